//! What games do. Every figure is a small level to draw on, and its [`Part`] says what is shown of it.

mod hands;
mod levels;
pub mod meshes;
mod part;
mod studies;
mod view;

use pathcore::{Metric, MoveRange, Moves, Rules, Unit};
use serde::Deserialize;

pub use part::Part;
pub use studies::{Study, crowd, flow_field, pruning, routes};
pub use view::View;

use crate::{
    build::Build,
    kit::{
        board::Board,
        drawing::{Brush, Drawing},
        figure::{Export, Figure, Key},
        history::{History, Way},
        named::Named,
        picture::{Lens, Scene, Surface},
        player::Player,
        pointer::{Pointer, Tracker},
        probe::Probe,
        run::{self, Run, Scope},
        stamp::Tally,
        words,
    },
};

pub fn register(build: &mut impl Build) {
    build.figure::<Level>("level");
    build.figure::<meshes::Meshes>("meshes");
    build.facts("crowd_work", |(part,): (Part,)| Ok(crowd::work(&part.usual())));
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Reset,
    /// One of the part's samples, from 0.
    Sample(usize),
    Moves(Named<Moves>),
    Heuristic(Named<Option<Metric>>),
    /// Of the unit, in cells.
    Size(u32),
    Range(u32),
    Brush(Brush),
    /// Whether a finger draws, and so cannot scroll the page.
    Draw(bool),
    Inspect(bool),
    Undo,
    Redo,
    Dismiss,
}

pub struct Level {
    part: Part,
    drawing: Drawing,
    /// The part's samples as they come, the usual one first.
    samples: Vec<Drawing>,
    panels: Vec<Panel>,
    study: Study,
    history: History<Drawing>,
    tally: Tally,
    player: Player,
    probe: Probe,
    hand: Tracker<hands::Tool>,
    /// The drawing as it was when the press under way began.
    before: Option<Drawing>,
    brush: Brush,
    finger_draws: bool,
    alert: Option<String>,
    /// The address that opens the drawing in the sandbox.
    sandbox: String,
}

/// A board with a search on it.
struct Panel {
    /// The drawing, as this board sets it up.
    drawing: Drawing,
    /// Or why there can be none.
    run: Result<Run, String>,
}

impl Panel {
    fn of(drawing: Drawing) -> Self {
        let places = drawing.places().map_err(|error| words::sentence(&error.to_string()));
        let run = places.and_then(|places| {
            let run = Run::of_any(&places, drawing.queries().remove(0)).map_err(run::refusal)?;
            let scope = Scope::of(drawing.setup.unit, &places, &run);
            Ok(run.within(scope))
        });
        Self { drawing, run }
    }
}

impl Level {
    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    pub fn study(&self) -> &Study {
        &self.study
    }

    fn run(&self, board: usize) -> Option<&Run> {
        self.panels.get(board)?.run.as_ref().ok()
    }

    /// Puts a drawing on screen, with no thought for undo.
    fn show(&mut self, drawing: Drawing) {
        self.panels = self.part.setups(&drawing).into_iter().map(Panel::of).collect();
        self.study.follow(self.part, &drawing);
        let opened = self.part.for_sandbox(&drawing);
        self.sandbox = format!("sandbox.html#grid={}", opened.link().unwrap_or_default());
        (self.drawing, self.alert) = (drawing, None);
        let steps = self.panels.iter().flat_map(|panel| &panel.run).map(|run| run.steps());
        match &self.study {
            Study::Crowd(_) => crowd::wind(&mut self.player),
            Study::Routes(routes) => self.player.load_for(routes.shown(), 25.0, 4.0),
            _ => self.player.load_for(steps.max().unwrap_or(0), 7.0, self.part.slowest_pace()),
        }
    }

    fn commit(&mut self, drawing: Drawing) {
        if drawing != self.drawing {
            self.history.record(self.drawing.clone());
            self.show(drawing);
            self.tally.change();
        }
    }

    /// Commits what the reader has drawn.
    fn edit(&mut self, drawing: Drawing) {
        if drawing != self.drawing {
            self.commit(drawing);
            self.tally.edit();
        }
    }

    /// Commits a sample or a link, which is stored apart from what it replaces.
    fn begin(&mut self, mut drawing: Drawing) {
        drawing.piece = self.tally.new_piece();
        self.commit(drawing);
    }

    fn travel(&mut self, way: Way) {
        let mut drawing = self.drawing.clone();
        self.history.travel(way, |other| std::mem::replace(&mut drawing, other));
        self.show(drawing);
        self.tally.change();
    }

    /// Whether a reader could have drawn it here.
    fn fits(&self, drawing: &Drawing) -> bool {
        let shape = |Drawing { grid, setup, is_plain, .. }: &Drawing| {
            let fixed = (self.part == Part::Pruning).then(|| (setup.goals[0], grid.rules()));
            let ground = (*is_plain, grid.fences().len(), grid.corners(), grid.rules().charge);
            let ends = (setup.goals.len(), setup.goals[0] == setup.start);
            (grid.width(), grid.height(), ground, ends, fixed, setup.plan.algorithm, setup.rival)
        };
        let rules = |drawing: &Drawing| {
            let Unit { size, range, nearest } = drawing.setup.unit;
            (size == 1 || self.part == Part::Sizes, range.is_some(), nearest, drawing.stagger())
        };
        (shape(drawing), rules(drawing)) == (shape(&self.samples[0]), rules(&self.samples[0]))
    }
}

impl Figure for Level {
    type Spec = Part;
    type Command = Command;
    type View = View;

    fn new(part: Part) -> Self {
        let mut level = Self {
            part,
            drawing: part.usual(),
            samples: part.samples().iter().map(|sample| sample.drawing()).collect(),
            panels: Vec::new(),
            study: Study::None,
            history: History::default(),
            tally: Tally::default(),
            player: Player::default(),
            probe: Probe::default(),
            hand: Tracker::default(),
            before: None,
            brush: if part == Part::Mud { Brush::Mud } else { Brush::Wall },
            finger_draws: false,
            alert: None,
            sandbox: String::new(),
        };
        level.show(level.drawing.clone());
        level.player.finish();
        level
    }

    fn apply(&mut self, command: Command) {
        self.let_go();
        let drawing = &self.drawing;
        match command {
            Command::Reset => self.begin(self.samples[0].clone()),
            Command::Sample(index) => {
                self.begin(self.samples.get(index).unwrap_or(drawing).clone())
            }
            Command::Moves(Named(moves)) => {
                self.commit(drawing.with_rules(Rules { moves, ..drawing.grid.rules() }))
            }
            Command::Heuristic(Named(metric)) => {
                self.commit(drawing.with(|setup| setup.plan.metric = metric))
            }
            Command::Size(size) => {
                self.commit(drawing.with_unit(Unit { size, ..drawing.setup.unit }))
            }
            Command::Range(cost) => {
                let range = MoveRange::new(cost.into());
                self.commit(drawing.with_unit(Unit { range, ..drawing.setup.unit }))
            }
            Command::Brush(brush) => self.brush = brush,
            Command::Draw(is_on) => {
                self.finger_draws = is_on;
                self.probe.set_inspecting(false);
            }
            Command::Inspect(is_on) => {
                self.finger_draws = false;
                self.probe.set_inspecting(is_on);
            }
            Command::Undo => self.travel(Way::Undo),
            Command::Redo => self.travel(Way::Redo),
            Command::Dismiss => self.alert = None,
        }
    }

    fn reset(&mut self) {
        self.apply(Command::Reset);
        self.player.finish();
    }

    fn view(&self) -> View {
        View::of(self)
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }

    fn tick(&mut self, elapsed: f64) -> bool {
        let before = self.player.position();
        let is_playing = self.player.tick(elapsed);
        if let Study::Crowd(crowd) = &mut self.study {
            crowd.walk(self.player.position() - before);
        }
        is_playing
    }

    fn scene(&self, index: usize, surface: Surface) -> Scene {
        let drawing = self.panels.get(index).map_or(&self.drawing, |panel| &panel.drawing);
        let (lens, step) = (Lens::whole(&drawing.grid, surface), self.player.step());
        let run = self.run(index);
        let sure = self
            .panels
            .iter()
            .flat_map(|panel| &panel.run)
            .find(|run| run.outcome.guaranteed_cheapest);
        let mut board = Board {
            cheapest: sure.map_or(&[], |run| run.route()),
            is_numbered: false,
            ..Board::new(drawing, &self.probe, lens, run, step)
        };
        self.study.ground(&mut board);
        board.search();
        self.study.draw(self.part, &mut board, step);
        match self.part {
            Part::Opening => board.end(drawing.setup.goals[0], pathcore::End::Goal),
            Part::Pruning => board.end(drawing.setup.start, pathcore::End::Start),
            _ => return board.finish(),
        }
        board.with_cursor()
    }

    fn point(&mut self, pointer: Pointer) -> bool {
        self.handle_pointer(pointer);
        self.hand.is_holding()
    }

    fn press(&mut self, key: Key) -> bool {
        self.handle_key(&key)
    }

    fn link(&self) -> Option<String> {
        (self.drawing != self.samples[0]).then(|| self.export(Export::Link))?
    }

    fn open_link(&mut self, link: &str) {
        self.let_go();
        match Drawing::from_link(link) {
            Ok(drawing) if self.fits(&drawing) => self.begin(drawing),
            Ok(_) => self.alert = Some("This link holds a drawing for another figure.".into()),
            Err(error) => self.alert = Some(error.to_string()),
        }
    }

    fn export(&self, kind: Export) -> Option<String> {
        match kind {
            Export::Link => self.drawing.link().map(str::to_owned),
            Export::Work => Some(self.drawing.stored()),
            _ => None,
        }
    }
}
