//! One search on forty cells, where each decision can be read.

mod draw;
mod view;

use std::rc::Rc;

use pathcore::{Algorithm, Charge, Cost, Grid, Moves, Node, Order, Query, Relaxation, Rules};
use serde::Deserialize;

use crate::kit::{
    figure::{Figure, Key},
    picture::{Lens, Scene, Surface},
    player::Player,
    pointer::{Gesture, Pointer, Tracker},
    probe::Probe,
    run::Run,
};

const COLS: u32 = 8;
const ROWS: u32 = 5;
const FIELD: &str = "\
    ........\
    ...^^#..\
    .S.^^#.G\
    ...^^...\
    ...^^...";
/// Odd, like flat ground's 1, so that the mean of two cells is a whole number.
const HILL: u32 = 5;
const STEPS_PER_SECOND: f64 = 1.2;

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Spec {
    pub search: Algorithm,
    /// The moment that it opens on.
    pub step: usize,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Reset,
}

pub struct CloseUp {
    spec: Spec,
    walls: Vec<Node>,
    run: Run,
    player: Player,
    /// Holds a wall, by its place in `walls`.
    hand: Tracker<usize>,
    probe: Probe,
}

fn marked(symbol: u8) -> impl Iterator<Item = Node> {
    (0..).zip(FIELD.bytes()).filter(move |cell| cell.1 == symbol).map(|cell| cell.0)
}

fn search(algorithm: Algorithm, walls: &[Node]) -> Run {
    let ground =
        |(node, symbol)| (!walls.contains(&node)).then_some(if symbol == b'^' { HILL } else { 1 });
    let rules = Rules { moves: Moves::Four, charge: Charge::Mean };
    let grid = Grid::new(COLS, ROWS, (0..).zip(FIELD.bytes()).map(ground), rules);
    let start = marked(b'S').next().expect("the field has a start");
    Run::new(
        &Rc::new(grid.expect("the field is whole")),
        Query::new(algorithm, start, marked(b'G')),
    )
}

/// As on a street map: `B3`.
fn name(node: Node) -> String {
    format!("{}{}", char::from(b'A' + (node % COLS) as u8), node / COLS + 1)
}

impl CloseUp {
    fn search_again(&mut self) {
        self.run = search(self.spec.search, &self.walls);
        self.player.load(self.run.steps(), STEPS_PER_SECOND);
    }

    fn has_room(&self, node: Node) -> bool {
        !self.walls.contains(&node) && !b"SG".contains(&FIELD.as_bytes()[node as usize])
    }

    fn toggle_wall(&mut self, node: Node) {
        if self.has_room(node) {
            self.walls.push(node);
        } else {
            self.walls.retain(|&wall| wall != node);
        }
        self.search_again();
    }

    fn whole(&self, cost: Cost) -> u64 {
        (cost / self.run.grid.unit()) as u64
    }

    /// The cost so far and the heuristic.
    fn parts(&self, path: &Relaxation) -> [u64; 2] {
        [path.cost, self.run.heuristic()(path.node)].map(|cost| self.whole(cost))
    }

    /// The number by which this search ranks a path.
    fn number(&self, path: &Relaxation) -> u64 {
        let [g, h] = self.parts(path);
        match self.run.order() {
            Order::Fifo | Order::Lifo => self.run.moves_reached_at(path.step) as u64,
            Order::LowestG => g,
            Order::LowestF => g + h,
            Order::LowestH => h,
        }
    }

    /// The frontier, with the next to be expanded first.
    fn queue(&self) -> Vec<Relaxation> {
        let (replay, step) = (&self.run.replay, self.player.step());
        let open = replay.frontier(step).into_iter();
        let mut waiting: Vec<_> = open.filter_map(|node| replay.best(node, step)).collect();
        match self.run.order() {
            Order::Fifo => {}
            Order::Lifo => waiting.reverse(),
            Order::LowestG => {
                tiny_sort::stable::sort_by_key(&mut waiting, |path| (path.cost, path.node))
            }
            Order::LowestF | Order::LowestH => {
                tiny_sort::stable::sort_by_key(&mut waiting, |path| {
                    (self.number(path), self.parts(path)[1], path.node)
                });
            }
        }
        waiting
    }
}

impl Figure for CloseUp {
    type Spec = Spec;
    type Command = Command;
    type View = view::View;

    fn new(spec: Spec) -> Self {
        let walls = Vec::from_iter(marked(b'#'));
        let run = search(spec.search, &walls);
        let mut player = Player::default();
        player.load(run.steps(), STEPS_PER_SECOND);
        player.seek(spec.step);
        Self { spec, walls, run, player, hand: Tracker::default(), probe: Probe::default() }
    }

    fn apply(&mut self, Command::Reset: Command) {
        self.reset();
    }

    fn reset(&mut self) {
        self.walls = marked(b'#').collect();
        self.hand.release();
        self.search_again();
    }

    fn view(&self) -> view::View {
        self.describe()
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }

    fn scene(&self, _: usize, surface: Surface) -> Scene {
        self.draw(surface)
    }

    fn point(&mut self, pointer: Pointer) -> bool {
        let lens = Lens::whole(&self.run.grid, pointer.surface());
        let cell = lens.cell_at(pointer.at());
        let (node, walls) = (cell.y * COLS + cell.x, &self.walls);
        match self.hand.follow(pointer, || walls.iter().position(|&wall| wall == node)) {
            Some(Gesture::Hover) => self.probe.hover(pointer, &lens),
            Some(Gesture::Tap(_)) => self.toggle_wall(node),
            Some(Gesture::Drag { held, .. }) if self.has_room(node) => {
                (self.walls[held], self.probe.focus) = (node, None);
                self.search_again();
            }
            Some(Gesture::Leave) => self.probe.focus = None,
            _ => {}
        }
        self.hand.is_holding()
    }

    fn press(&mut self, key: Key) -> bool {
        let grid = self.run.grid.clone();
        if let Some(node) = self.probe.node(&grid).filter(|_| key.name == "Enter") {
            self.hand.release();
            self.toggle_wall(node);
            return true;
        }
        self.probe.press(&key, &grid, grid.cell(self.run.query.starts[0]))
    }
}
