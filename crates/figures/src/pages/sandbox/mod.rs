//! The sandbox: draw a grid, search it, keep it and share it.

mod camera;
mod changes;
mod command;
mod hands;
mod job;
mod level;
mod opening;
mod presets;
mod program;
mod scenarios;
mod settings;
mod unit;
mod view;

use pathcore::Rules;
use pathfiles::grids;

pub use command::{Command, Lineup, Spec};
pub use presets::Preset;
pub use settings::Change;
pub use unit::UnitChange;
pub use view::View;

use crate::{
    build::Build,
    kit::{
        board::Board,
        drawing::{Brush, Drawing, file::Source},
        figure::{Export, Figure, Key},
        history::{History, Way},
        named::Named,
        picture::{Lens, Point, Scene, Surface},
        player::Player,
        pointer::{Pointer, Tracker},
        probe::Probe,
        run::steps,
        stamp::Tally,
    },
};

pub fn register(build: &mut impl Build) {
    build.figure::<Sandbox>("sandbox");
}

pub struct Sandbox {
    drawing: Drawing,
    history: History<changes::Step>,
    tally: Tally,
    /// Whether the last command came from a weight's slider, whose whole slide is one undo.
    is_sliding: bool,
    job: job::Job,
    player: Player,
    camera: camera::Camera,
    brush: Brush,
    hand: Tracker<hands::Tool>,
    stroke: Option<hands::Stroke>,
    probe: Probe,
    /// Its words, and the remedy that it offers.
    alert: Option<(String, &'static str)>,
    /// The last file that could not be read, in case the reader can explain it.
    refused: Option<Source>,
    for_picker: Option<level::ForPicker>,
    scenarios: Option<scenarios::Scenarios>,
    upright: bool,
    mazes_made: u64,
}

impl Sandbox {
    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    fn refuse(&mut self, words: String) {
        self.alert = Some((words, ""));
    }

    fn preset(&mut self, preset: Preset, like: &Drawing) {
        self.mazes_made += u64::from(matches!(preset, Preset::Maze));
        self.scenarios = None;
        self.begin(preset.drawing(like, self.upright, self.mazes_made));
    }

    fn resize(&mut self, width: u32, height: u32) {
        match self.drawing.resized(width, height) {
            Ok(drawing) => self.commit(drawing),
            Err(error) => self.refuse(format!("That size is refused: {error}.")),
        }
    }

    fn explain(&mut self, kind: Export) {
        self.alert = Some(match kind {
            Export::Link => {
                ("This drawing is too big for a link. Save it as a file instead.".into(), "file")
            }
            _ if self.job.queries.is_empty() => (self.warnings(), ""),
            _ if self.job.runs().is_empty() => ("The search has not finished.".into(), ""),
            _ => {
                ("There are over a million steps, which is too many for a spreadsheet.".into(), "")
            }
        });
    }

    /// Panning a grid that is all on show would be a brush that does nothing.
    fn put_down_idle_pan(&mut self) {
        if self.brush == Brush::Pan && !self.camera.is_zoomed() {
            self.brush = Brush::Wall;
        }
    }
}

impl Figure for Sandbox {
    type Spec = Spec;
    type Command = Command;
    type View = View;

    fn new(Spec { upright }: Spec) -> Self {
        let drawing = presets::trap(upright, Rules::EIGHT_WAY);
        let mut sandbox = Self {
            history: History::default(),
            tally: Tally::default(),
            is_sliding: false,
            job: job::Job::default(),
            player: Player::default(),
            camera: camera::Camera::over(&drawing.grid),
            drawing,
            brush: Brush::Wall,
            hand: Tracker::pinching(),
            stroke: None,
            probe: Probe::default(),
            alert: None,
            refused: None,
            for_picker: None,
            scenarios: None,
            upright,
            mazes_made: 0,
        };
        sandbox.search_again();
        sandbox
    }

    fn apply(&mut self, command: Command) {
        self.let_go();
        self.for_picker = None;
        let was_sliding = std::mem::take(&mut self.is_sliding);
        let drawing = &self.drawing;
        let (width, height, rules) =
            (drawing.grid.width(), drawing.grid.height(), drawing.grid.rules());
        match command {
            Command::Brush(brush) => (self.brush, self.probe.inspecting) = (brush, false),
            Command::Preset(preset) => self.preset(preset, &drawing.clone()),
            Command::Show(preset, Lineup(algorithm)) => {
                let usual = presets::trap(self.upright, Rules::EIGHT_WAY);
                self.preset(preset, &usual.with(|setup| setup.plan.algorithm = algorithm));
            }
            Command::Undo if self.history.can_undo() => self.travel(Way::Undo),
            Command::Redo if self.history.can_redo() => self.travel(Way::Redo),
            Command::Undo | Command::Redo => {}
            Command::Algorithm(lineup) => self.adjust(false, Change::Algorithm(lineup), false),
            Command::Weight(weight) => self.adjust(false, Change::Weight(weight), was_sliding),
            Command::Plan(change) => self.adjust(false, change, was_sliding),
            Command::Rival(change) => self.adjust(true, change, was_sliding),
            Command::Compare(is_on) => self.compare(is_on),
            Command::Differences(is_on) => {
                self.commit(drawing.with(|setup| setup.shows_differences = is_on))
            }
            Command::Corners(Named(corners)) => self.commit(drawing.with_corners(corners)),
            Command::Moves(Named(moves)) => {
                self.commit(drawing.with_rules(Rules { moves, ..rules }))
            }
            Command::Cells(Named(stagger)) => self.change_cells(stagger),
            Command::Unit(change) => self.change_unit(change),
            Command::Charge(charge) => self.commit(drawing.with_rules(Rules { charge, ..rules })),
            Command::Width(width) => self.resize(width, height),
            Command::Height(height) => self.resize(width, height),
            Command::Zoom(factor, x, y) => self.camera.zoom(factor, Point::new(x, y)),
            Command::Inspect(on) => self.probe.set_inspecting(on),
            Command::Stop => self.job.stopped = true,
            Command::Open(name, text) => self.open_any(name, text),
            Command::ReadAsTiles => self.read_as_tiles(),
            Command::OpenLevel(name, text, level) => self.open_level(name, text, level),
            Command::RecallLevel(name, text, level) => self.recall_level(name, text, level),
            Command::Overrule(overrule) => self.overrule(overrule),
            Command::Scenario(number) => self.pick_scenario(number),
            Command::CloseScenarios => self.scenarios = None,
            Command::Refuse(words) => self.refuse(words),
            Command::Explain(kind) => self.explain(kind),
            Command::Dismiss => (self.alert, self.refused) = (None, None),
        }
        self.put_down_idle_pan();
    }

    fn view(&self) -> View {
        View::of(self)
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }

    fn tick(&mut self, elapsed: f64) -> bool {
        if self.job.is_busy() {
            self.search();
            return true;
        }
        self.player.tick(elapsed)
    }

    fn scene(&self, index: usize, surface: Surface) -> Scene {
        let Self { drawing, probe, job, .. } = self;
        let lens = Lens::new(&drawing.grid, self.camera.window(), surface);
        let pair = self.pair().filter(|_| drawing.setup.shows_differences);
        let mut board = Board {
            wet: self.stroke.as_ref().map(|stroke| &stroke.paint),
            cheapest: job.cheapest_route(),
            rival: pair.map(|pair| pair[usize::from(index == 0)]),
            ..Board::new(drawing, probe, lens, job.run(index), self.player.step())
        }
        .over_art(self.shows_art());
        board.ground();
        board.search();
        board.finish()
    }

    fn point(&mut self, pointer: Pointer) -> bool {
        self.handle_pointer(pointer);
        self.put_down_idle_pan();
        self.hand.is_holding()
    }

    fn press(&mut self, key: Key) -> bool {
        let is_known = self.handle_key(&key);
        self.put_down_idle_pan();
        is_known
    }

    fn link(&self) -> Option<String> {
        (self.tally.has_changed() && !self.drawing.is_huge()).then(|| self.export(Export::Link))?
    }

    fn open_link(&mut self, link: &str) {
        self.let_go();
        match Drawing::from_link(link) {
            Ok(drawing) => {
                let is_first = !self.tally.has_changed();
                self.scenarios = None;
                self.begin(drawing);
                if is_first {
                    self.history = History::default();
                }
            }
            Err(error) => {
                self.alert =
                    Some((format!("{error} This is not the drawing that it held."), "fresh"));
            }
        }
        self.put_down_idle_pan();
    }

    fn pose(&self) -> Vec<u64> {
        self.camera.pose()
    }

    fn set_pose(&mut self, pose: &[u64]) {
        self.camera.set_pose(pose);
    }

    fn export(&self, kind: Export) -> Option<String> {
        let (drawing, runs) = (&self.drawing, self.job.runs());
        let rows: usize = runs.iter().map(|run| run.steps()).sum();
        match kind {
            Export::Link => drawing.link().map(str::to_owned),
            Export::Work => Some(drawing.stored()),
            Export::File => Some(grids::export_for(
                drawing.setup.unit,
                &drawing.grid,
                drawing.start_cell(),
                &drawing.goal_cells(),
                drawing.setup.plan.saved(),
                drawing.setup.rival.map(|rival| rival.saved()),
            )),
            Export::Steps => (1..=steps::MOST_ROWS).contains(&rows).then(|| steps::csv(runs)),
            Export::Program(language) => self.program(language),
            Export::Solved | Export::Markdown | Export::Latex | Export::Test => None,
        }
    }
}
