//! Breadth-first search as a crowd of walkers, in a maze read from text.

mod draw;
mod source;
mod version_1;
mod view;
mod written;

use std::rc::Rc;

use pathcore::{Algorithm, Node, Query};
use pathfiles::grids::GridFile;
use serde::Deserialize;

use super::solving::{self, Solving};
use crate::kit::{
    figure::{Export, Figure, Key},
    overrule::Overrule,
    picture::{Lens, Scene, Surface},
    player::{Control, Player},
    pointer::{Gesture, Pointer, Tracker},
    probe::Probe,
    run::Run,
    stamp::{self, Piece, Tally},
};

pub use source::Sample;
pub use written::Written;

const LONGEST_LINK: usize = 1800;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// A maze as text, and what to call it if it is refused.
    Open(String, String),
    Type(String),
    Sample(Sample),
    Overrule(Overrule),
    /// The page could not hand over a file, for this reason.
    Refuse(String),
    /// `export` had nothing of this kind to give.
    Explain(Export),
    Dismiss,
}

pub struct Walkers {
    usual: Sample,
    /// What stands in the box, whether or not it is a maze.
    written: Written,
    link: Option<String>,
    /// Of the last text that was a maze.
    reading: GridFile,
    is_refused: bool,
    /// What there is to say of the old link that the text came in.
    caveat: Option<&'static str>,
    tally: Tally,
    piece: Piece,
    run: Run,
    crowds: Vec<usize>,
    hand: Tracker<()>,
    player: Player,
    probe: Probe,
    alert: Option<String>,
}

impl Walkers {
    /// Shows the text, and the maze in it. A refusal leaves the old maze on the board.
    fn show(&mut self, written: Written, name: &str) {
        let reading = written.read();
        (self.is_refused, self.caveat) = (reading.is_err(), None);
        self.alert = reading.as_ref().err().map(|cause| format!("{name} was not solved: {cause}."));
        let link = (written.text.len() <= source::MAX_BYTES).then(|| written.link());
        (self.link, self.written) = (link, written);
        if let Ok(reading) = reading {
            (self.run, self.crowds) = search(&reading);
            (self.reading, self.probe.focus) = (reading, None);
            self.pace();
            self.player.control(Control::Autoplay);
        }
    }

    /// Shows a text that is no revision of the one before, so that the store keeps both.
    fn begin(&mut self, written: Written, name: &str) {
        self.piece = self.tally.new_piece();
        self.tally.change();
        self.show(written, name);
    }

    fn retype(&mut self, text: String) {
        if stamp::is_rewrite(&self.written.text, &text) {
            self.begin(text.as_str().into(), "Your maze");
        } else {
            // Places in the old text may mean nothing in the new.
            let mut options = self.written.options.clone();
            (options.from, options.to, options.lines) = (None, None, None);
            self.show(Written { text, options }, "Your maze");
        }
        self.tally.edit();
    }

    fn overrule(&mut self, overrule: Overrule) {
        let mut written = self.written.clone();
        match overrule.apply(&mut written.options, &self.reading.doubts) {
            Ok(()) => self.show(written, "Read that way, the maze"),
            Err(refusal) => self.alert = Some(refusal),
        }
        self.tally.change();
    }

    fn solving(&self) -> Solving<'_> {
        Solving { run: &self.run, step: self.player.step() }
    }

    fn distance(&self, node: Node) -> u32 {
        let held = self.run.replay.best(node, usize::MAX);
        held.map_or(0, |held| self.run.moves_reached_at(held.step) as u32)
    }

    /// The walkers take turns, so the more of them there are, the faster the turns must go for
    /// each to keep its pace.
    fn pace(&mut self) {
        let moves_per_second = ((self.crowds.len() - 1) as f64 / 7.0).max(1.2);
        let next = self.run.replay.expansion(self.player.step() + 1);
        let steps_per_move =
            next.map_or(4, |expansion| self.crowds[self.run.moves_reached_at(expansion.of.step)]);
        self.player.load(solving::length(&self.run), moves_per_second * steps_per_move as f64);
    }
}

/// The search, and how many walkers stood at each distance from the start.
fn search(reading: &GridFile) -> (Run, Vec<usize>) {
    let grid = Rc::new(reading.grid.clone());
    let start = grid.node(reading.start).expect("a reading's ends are on its grid");
    let goals = reading.goals.iter().filter_map(|&cell| grid.node(cell));
    let run = Run::new(&grid, Query::new(Algorithm::BreadthFirst, start, goals));
    let mut crowds = vec![0; run.steps()];
    run.replay
        .expansions(usize::MAX)
        .for_each(|expansion| crowds[run.moves_reached_at(expansion.of.step)] += 1);
    crowds.retain(|&crowd| crowd > 0);
    (run, crowds)
}

impl Figure for Walkers {
    type Spec = Sample;
    type Command = Command;
    type View = view::View;

    fn new(sample: Sample) -> Self {
        let written = Written::from(sample.text());
        let reading = written.read().expect("the samples are mazes");
        let (run, crowds) = search(&reading);
        let mut walkers = Self {
            usual: sample,
            link: Some(written.link()),
            written,
            reading,
            is_refused: false,
            caveat: None,
            tally: Tally::default(),
            piece: 0,
            run,
            crowds,
            hand: Tracker::default(),
            player: Player::default(),
            probe: Probe::default(),
            alert: None,
        };
        walkers.probe.inspecting = true;
        walkers.pace();
        walkers
    }

    fn apply(&mut self, command: Command) {
        match command {
            Command::Open(text, name) => {
                self.begin(text.as_str().into(), &name);
                self.tally.edit();
            }
            Command::Type(text) => self.retype(text),
            Command::Sample(sample) => self.begin(sample.text().into(), "The sample"),
            Command::Overrule(overrule) => self.overrule(overrule),
            Command::Refuse(reason) => self.alert = Some(reason),
            Command::Explain(_) => {
                let cause = self.written.read().err().unwrap_or_default();
                self.alert = Some(format!("There is no solved maze to hand back: {cause}."));
            }
            Command::Dismiss => self.alert = None,
        }
    }

    fn view(&self) -> view::View {
        self.describe()
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }

    fn tick(&mut self, elapsed: f64) -> bool {
        self.pace();
        self.player.tick(elapsed)
    }

    fn scene(&self, board: usize, surface: Surface) -> Scene {
        let mut scene = Scene::new(surface);
        if board == 0 {
            self.draw_maze(&mut scene);
        } else {
            self.draw_queue(&mut scene);
        }
        scene
    }

    fn point(&mut self, pointer: Pointer) -> bool {
        let lens = Lens::whole(&self.run.grid, pointer.surface());
        match self.hand.follow(pointer, || None).filter(|_| pointer.board == 0) {
            Some(Gesture::Hover) => self.probe.hover(pointer, &lens),
            Some(Gesture::Tap(_)) => _ = self.probe.tap(pointer, &lens),
            Some(Gesture::Leave) => self.probe.focus = None,
            _ => {}
        }
        false
    }

    fn press(&mut self, key: Key) -> bool {
        self.probe.press(&key, &self.run.grid, self.reading.start)
    }

    fn link(&self) -> Option<String> {
        let is_usual = self.written == self.usual.text().into();
        self.link.clone().filter(|link| !is_usual && link.len() <= LONGEST_LINK)
    }

    fn open_link(&mut self, link: &str) {
        match Written::from_link(link, source::MAX_BYTES) {
            Ok((written, caveat)) => {
                self.begin(written, "This maze");
                self.caveat = caveat;
            }
            Err(error) => self.alert = Some(format!("{error} This is not the maze that it held.")),
        }
    }

    fn export(&self, kind: Export) -> Option<String> {
        match kind {
            Export::Work if self.written.text.trim().is_empty() => Some(String::new()),
            Export::Work => self.link.clone(),
            Export::File => Some(self.written.text.clone()),
            Export::Solved => (!self.is_refused).then(|| self.reading.marked(self.run.route())),
            _ => None,
        }
    }
}
