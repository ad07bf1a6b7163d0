//! The board that the reader slides, scrambles or types, and on which a solution is played.

use fastrand::Rng;
use puzzles::{Board, Impossible, Puzzle};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::miniature;
use crate::kit::{
    figure::Key,
    link::{self, LinkError},
    markup::{Element, element},
    words,
};

const LINK_VERSION: u32 = 1;
const MOVE_MS: f64 = 240.0;

#[derive(Debug)]
pub struct Tray {
    usual: [Board; 2],
    start: Board,
    goal: Board,
    /// Every board of the solution, once a search has found it.
    route: Vec<Board>,
    /// How many of its moves are on show.
    pub walked: usize,
    /// While the solution plays, the milliseconds until its next move.
    wait: Option<f64>,
    random: Rng,
    typing: Typing,
    alert: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    /// Slides a tile, and any between it and the gap.
    Slide(u8),
    Scramble,
    Swap,
    Start(String),
    Goal(String),
    /// Plays the solution, or stops it, or at its end goes back to the start.
    Walk,
    Usual,
}

/// What stands in the two text boxes, which need not be boards yet.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Typing {
    start: String,
    goal: String,
    problem: String,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TrayView {
    tiles: Element,
    goal: Element,
    /// What the button that plays the solution does now.
    action: &'static str,
    has_route: bool,
    is_usual: bool,
    impossible: Option<String>,
    typing: Typing,
    alert: Option<String>,
}

/// How a figure dresses a tile.
pub struct Look {
    pub class: &'static str,
    /// What it adds to the heuristic, or 0 to show nothing.
    pub share: u32,
}

impl Tray {
    pub fn new(start: Board) -> Self {
        let goal = Board::ordered(start.side());
        let mut tray = Self {
            usual: [start, goal],
            start,
            goal,
            route: Vec::new(),
            walked: 0,
            wait: None,
            random: Rng::with_seed(1),
            typing: Typing::default(),
            alert: None,
        };
        tray.reset();
        tray
    }

    pub fn reset(&mut self) {
        self.random.seed(1);
        self.set(self.usual);
    }

    pub fn ends(&self) -> [Board; 2] {
        [self.start, self.goal]
    }

    pub fn puzzle(&self) -> Result<Puzzle, Impossible> {
        Puzzle::new(self.start, self.goal)
    }

    pub fn shown(&self) -> Board {
        self.route.get(self.walked).copied().unwrap_or(self.start)
    }

    pub fn set_route(&mut self, route: &[Board]) {
        self.route = route.to_vec();
        if route.is_empty() {
            (self.walked, self.wait) = (0, None);
        }
    }

    /// Returns whether the puzzle is a new one.
    pub fn edit(&mut self, edit: Edit) -> bool {
        let (before, goal) = (self.ends(), self.goal);
        match edit {
            Edit::Slide(tile) => self.slide(tile),
            Edit::Scramble => {
                let start = goal.scrambled(&mut self.random);
                self.set([start, goal]);
            }
            Edit::Swap => self.set([self.shown().tampered(), goal]),
            Edit::Start(start) => self.read(Typing { start, ..self.typing.clone() }),
            Edit::Goal(goal) => self.read(Typing { goal, ..self.typing.clone() }),
            Edit::Walk if self.wait.is_some() => self.wait = None,
            Edit::Walk if self.is_walk_over() => self.walked = 0,
            Edit::Walk => self.wait = Some(0.0),
            Edit::Usual => self.set(self.usual),
        }
        before != self.ends()
    }

    /// The slide that an arrow key asks for.
    pub fn slide_for(&self, key: &Key) -> Option<Edit> {
        let (board, way) = (self.shown(), key.arrow()?);
        let mover = board.tiles().find(|&tile| way_to_gap(board, tile) == way);
        Some(Edit::Slide(mover.unwrap_or(0)))
    }

    /// Returns whether the solution is still playing.
    pub fn tick(&mut self, elapsed: f64) -> bool {
        if let Some(wait) = self.wait {
            let is_due = wait <= elapsed;
            self.walked += usize::from(is_due);
            let wait = if is_due { MOVE_MS } else { wait - elapsed };
            self.wait = (!self.is_walk_over()).then_some(wait);
        }
        self.wait.is_some()
    }

    fn is_walk_over(&self) -> bool {
        self.walked.saturating_add(1) >= self.route.len()
    }

    fn slide(&mut self, tile: u8) {
        let mut board = self.shown();
        let (across, down) = way_to_gap(board, tile);
        let stride = (across.signum() + down.signum() * board.side() as i32) as isize;
        for _ in 0..(across + down).abs() {
            let next = board.tile_at(board.gap().wrapping_add_signed(-stride));
            board = board.slid(next).unwrap_or(board);
        }
        if stride != 0 {
            self.set([board, self.goal]);
        }
    }

    fn set(&mut self, [start, goal]: [Board; 2]) {
        (self.start, self.goal, self.walked, self.wait, self.alert) = (start, goal, 0, None, None);
        self.typing =
            Typing { start: start.to_string(), goal: goal.to_string(), problem: String::new() };
    }

    fn read(&mut self, typing: Typing) {
        let places = self.goal.side().pow(2);
        let board = |name: &str, text: &str| match text.parse::<Board>() {
            Ok(board) if board.side() == self.goal.side() => Ok(board),
            Ok(_) => Err(format!("{name}: this figure takes {places} numbers.")),
            Err(error) => Err(format!("{name}: {error}.")),
        };
        let start = board("Start", &typing.start);
        let ends = start.and_then(|start| Ok([start, board("Goal", &typing.goal)?]));
        let problem = ends.map(|ends| self.set(ends)).err().unwrap_or_default();
        self.typing = Typing { problem, ..typing };
    }

    /// The figure's `setting`, and then the tiles of the start and of the goal.
    pub fn link(&self, setting: u64, usual_setting: u64) -> Option<String> {
        let tiles = self.ends().into_iter().flat_map(Board::tiles).map(u64::from);
        (self.ends() != self.usual || setting != usual_setting).then(|| {
            link::seal(LINK_VERSION, &link::join_numbers([setting].into_iter().chain(tiles)))
        })
    }

    /// Gives the link's setting, which must be below `settings`, or else raises the alert.
    pub fn open_link(&mut self, text: &str, settings: usize) -> Option<usize> {
        let places = self.goal.side().pow(2);
        let read = |numbers: Vec<u32>| {
            let (&setting, tiles) = numbers.split_first()?;
            let (start, goal) = tiles.split_at_checked(places).filter(|it| it.1.len() == places)?;
            let ends = [Board::new(start).ok()?, Board::new(goal).ok()?];
            ((setting as usize) < settings).then_some((setting as usize, ends))
        };
        let numbers = link::open(LINK_VERSION, text).and_then(link::split_numbers);
        let opened = numbers.and_then(|numbers| read(numbers).ok_or(LinkError::Damaged));
        self.alert = opened.err().map(|error| error.to_string());
        let (setting, ends) = opened.ok()?;
        self.set(ends);
        Some(setting)
    }

    pub fn dismiss(&mut self) {
        self.alert = None;
    }

    pub fn view(&self, look: &dyn Fn(u8) -> Look) -> TrayView {
        let board = self.shown();
        // In the order of their numbers, so that each keeps its element as it moves.
        let tiles = (1..board.side().pow(2) as u8).map(|tile| button(board, tile, look(tile)));
        let label = format!("The board reads {board}, where 0 is the gap");
        TrayView {
            tiles: element("div").set("role", "group").set("aria-label", label).children(tiles),
            goal: miniature::markup(self.goal, "The goal", look),
            action: match self.wait {
                Some(_) => "Stop sliding",
                None if self.walked > 0 && self.is_walk_over() => "Back to start",
                None => "Slide it home",
            },
            has_route: self.route.len() > 1,
            is_usual: self.ends() == self.usual,
            impossible: self.puzzle().err().map(|reason| words::sentence(&reason.to_string())),
            typing: self.typing.clone(),
            alert: self.alert.clone(),
        }
    }
}

/// The columns and rows from a tile to the gap, or zeros unless they are in line.
fn way_to_gap(board: Board, tile: u8) -> (i32, i32) {
    let (side, from, to) = (board.side() as i32, board.place_of(tile) as i32, board.gap() as i32);
    let (across, down) = (to % side - from % side, to / side - from / side);
    if from < side * side && across * down == 0 { (across, down) } else { (0, 0) }
}

fn button(board: Board, tile: u8, Look { class, share }: Look) -> Element {
    let (side, place, (across, down)) =
        (board.side(), board.place_of(tile), way_to_gap(board, tile));
    let is_stuck = (across, down) == (0, 0);
    element("button")
        .set("type", "button")
        .class(class)
        .set("style", format_args!("--x:{};--y:{}", place % side, place / side))
        .set("data-send", format_args!(r#"{{"tray":{{"slide":{tile}}}}}"#))
        .set_if(across != 0, "data-across", across)
        .set_if(down != 0, "data-down", down)
        .set_if(share != 0, "data-share-of-h", share)
        .set_if(is_stuck, "aria-disabled", true)
        .set_if(is_stuck, "tabindex", -1)
        .text(tile)
}
