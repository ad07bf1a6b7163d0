//! A\* on one small field with two heuristics, with the larger of the two, and with their sum.

mod draw;
mod view;

use std::{collections::BTreeSet, rc::Rc};

use pathcore::{Algorithm, Cell, Charge, Cost, End, Graph, Grid, Moves, Node, Query, Rules};
use serde::Deserialize;

use crate::kit::{
    figure::{Figure, Key},
    link::{self, LinkError},
    named::Named,
    picture::{Lens, Scene, Surface},
    player::Player,
    pointer::{GRIP, Gesture, Pointer, Tracker},
    probe::Probe,
    run::{self, Run},
    solution::Solution,
};

const COLS: u32 = 12;
const ROWS: u32 = 8;
const FIELD: &str = "\
    ............\
    .........G..\
    .....#......\
    .....#......\
    .....#......\
    ....S.......\
    ............\
    ............";
const LINK_VERSION: u32 = 1;
const STEPS_PER_SECOND: f64 = 8.0;

/// Each board's name, and its heuristic from the columns and the rows left to go.
type Formula = (&'static str, fn(u32, u32) -> u32);
const FORMULAS: [Formula; 4] = [
    ("Columns", |columns, _| columns),
    ("Rows", |_, rows| rows),
    ("The larger", u32::max),
    ("The sum", |columns, rows| columns + rows),
];

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Moves(Named<Moves>),
    Inspect(bool),
    Reset,
    Dismiss,
}

/// All that the reader can change.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Field {
    moves: Moves,
    start: Node,
    goal: Node,
    walls: BTreeSet<Node>,
}

pub struct Dominance {
    field: Field,
    /// One for each formula.
    runs: Vec<Run>,
    player: Player,
    hand: Tracker<End>,
    probe: Probe,
    alert: Option<String>,
}

impl Default for Field {
    fn default() -> Self {
        let marked = |symbol| FIELD.match_indices(symbol).map(|(node, _)| node as Node);
        let [start, goal] = ['S', 'G'].map(|end| marked(end).next().expect("it has both ends"));
        Self { moves: Moves::Eight, start, goal, walls: marked('#').collect() }
    }
}

impl Field {
    /// In straight moves.
    fn heuristic(&self, board: usize, node: Node) -> u32 {
        let columns = (node % COLS).abs_diff(self.goal % COLS);
        FORMULAS[board].1(columns, (node / COLS).abs_diff(self.goal / COLS))
    }

    fn search(&self) -> Vec<Run> {
        let ground = (0..COLS * ROWS).map(|node| (!self.walls.contains(&node)).then_some(1));
        let rules = Rules { moves: self.moves, charge: Charge::Mean };
        let grid = Rc::new(Grid::new(COLS, ROWS, ground, rules).expect("the field is whole"));
        let (graph, query) =
            (Graph::of(&*grid), Query::new(Algorithm::AStar, self.start, [self.goal]));
        let cheapest = course::lowest_costs(&graph, &[self.start], &[])[self.goal as usize];
        let run = |board| {
            let heuristic = |node| Cost::from(self.heuristic(board, node)) * grid.unit();
            Run::of(&grid, Solution { cheapest, ..super::solve(&graph, &heuristic, query.clone()) })
        };
        (0..FORMULAS.len()).map(run).collect()
    }

    fn end_at(&self, node: Node) -> Option<End> {
        [(self.start, End::Start), (self.goal, End::Goal)]
            .into_iter()
            .find(|it| it.0 == node)
            .map(|it| it.1)
    }

    fn link(&self) -> String {
        let numbers = [Node::from(self.moves == Moves::Eight), self.start, self.goal];
        let numbers = numbers.into_iter().chain(self.walls.iter().copied());
        link::seal(LINK_VERSION, &link::join_numbers(numbers.map(u64::from)))
    }

    fn from_link(text: &str) -> Result<Self, LinkError> {
        let numbers: Vec<Node> = link::split_numbers(link::open(LINK_VERSION, text)?)?;
        let [is_eight @ 0..=1, start, goal, ref walls @ ..] = numbers[..] else {
            return Err(LinkError::Damaged);
        };
        let cells = BTreeSet::from_iter(&numbers[1..]);
        if cells.len() + 1 < numbers.len() || cells.iter().any(|&&node| node >= COLS * ROWS) {
            return Err(LinkError::Damaged);
        }
        let moves = if is_eight == 1 { Moves::Eight } else { Moves::Four };
        Ok(Self { moves, start, goal, walls: walls.iter().copied().collect() })
    }
}

impl Dominance {
    fn search_again(&mut self) {
        (self.runs, self.alert) = (self.field.search(), None);
        self.player.load(run::longest(&self.runs), STEPS_PER_SECOND);
        self.player.finish();
    }

    fn grid(&self) -> &Rc<Grid> {
        &self.runs[0].grid
    }

    fn toggle_wall(&mut self, node: Node) {
        if self.field.end_at(node).is_none() && !self.field.walls.remove(&node) {
            self.field.walls.insert(node);
        }
        self.search_again();
    }

    fn move_end(&mut self, end: End, node: Node) {
        let field = &mut self.field;
        if field.end_at(node).is_none() && !field.walls.contains(&node) {
            *if end == End::Start { &mut field.start } else { &mut field.goal } = node;
            self.search_again();
        }
    }
}

impl Figure for Dominance {
    type Spec = ();
    type Command = Command;
    type View = view::View;

    fn new((): ()) -> Self {
        let (hand, probe, player) = Default::default();
        let mut figure =
            Self { field: Field::default(), runs: Vec::new(), player, hand, probe, alert: None };
        figure.search_again();
        figure
    }

    fn apply(&mut self, command: Command) {
        match command {
            Command::Moves(Named(moves)) => {
                self.field.moves = moves;
                self.search_again();
            }
            Command::Inspect(on) => self.probe.set_inspecting(on),
            Command::Reset => self.reset(),
            Command::Dismiss => self.alert = None,
        }
    }

    fn reset(&mut self) {
        self.field = Field::default();
        self.search_again();
    }

    fn view(&self) -> view::View {
        self.describe()
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }

    fn scene(&self, board: usize, surface: Surface) -> Scene {
        self.draw(board, surface)
    }

    fn point(&mut self, pointer: Pointer) -> bool {
        let lens = Lens::whole(self.grid(), pointer.surface());
        let Cell { x, y } = lens.cell_at(pointer.at());
        let ends = [(self.field.start, End::Start), (self.field.goal, End::Goal)];
        let reach = (lens.cell_size() * 0.6).max(GRIP);
        let near = ends.into_iter().find(|it| lens.centre(it.0).distance(pointer.at()) <= reach);
        match self.hand.follow(pointer, || near.map(|it| it.1)) {
            Some(Gesture::Hover) => self.probe.hover(pointer, &lens),
            Some(Gesture::Leave) => self.probe.focus = None,
            Some(Gesture::Tap(_)) if self.probe.tap(pointer, &lens) => {
                self.toggle_wall(y * COLS + x)
            }
            Some(Gesture::Drag { held, .. }) => {
                self.probe.focus = None;
                self.move_end(held, y * COLS + x);
            }
            _ => {}
        }
        self.hand.is_holding()
    }

    fn press(&mut self, key: Key) -> bool {
        let grid = self.grid().clone();
        match (key.name.as_str(), self.probe.node(&grid)) {
            ("Enter", Some(node)) => self.toggle_wall(node),
            ("s", Some(node)) => self.move_end(End::Start, node),
            ("g", Some(node)) => self.move_end(End::Goal, node),
            _ if !self.probe.press(&key, &grid, grid.cell(self.field.start)) => return false,
            _ => self.probe.focus.iter_mut().for_each(|focus| focus.board = key.board),
        }
        true
    }

    fn link(&self) -> Option<String> {
        (self.field != Field::default()).then(|| self.field.link())
    }

    fn open_link(&mut self, text: &str) {
        match Field::from_link(text) {
            Ok(field) => {
                self.field = field;
                self.search_again();
            }
            Err(error) => self.alert = Some(format!("{error} The figure has ignored it.")),
        }
    }
}
