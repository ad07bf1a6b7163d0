//! Jump point search: A\* that expands only the cells where a shortest route may have to turn.
//!
//! It has a loop of its own because a cell's successors depend on the way in, which a
//! [`Space`](crate::Space) is never told.

mod scanner;

use super::Context;
use crate::{
    Cell, Cost, Effect, Ending, Event, Grid, GridHeuristic, Listener, Moves, Node, Route, Side,
    Space,
    frontier::{Buckets, Entry, Frontier},
    grid::{DIAGONAL, STRAIGHT, walls::Heading},
    outcome::Finish,
};
use scanner::{Scanner, Sink};

#[derive(Debug, Default)]
pub(super) struct JumpPoints {
    /// For each cell, `Cost::MAX` less its lowest cost, so that fresh memory means unseen.
    slack: Vec<Cost>,
    /// Every jump that was accepted. The queue holds their indices.
    jumps: Vec<Jump>,
}

#[derive(Clone, Copy, Debug)]
struct Jump {
    cost: Cost,
    node: Node,
    /// The index of the jump that this one extends.
    parent: u32,
    x: u16,
    y: u16,
    /// A start has none.
    arrival: Option<Heading>,
}

/// The queue is tuned for jumps that raise a priority by up to this many straight steps.
const USUAL_RISE: Cost = 128;

/// The pruning relies on shorter being cheaper, so free ground is searched as if it cost 1.
fn price(grid: &Grid) -> Cost {
    2 * Cost::from(grid.cost_range().0).max(1)
}

impl JumpPoints {
    pub fn begin<L: Listener>(
        &mut self,
        grid: &Grid,
        queue: &mut Buckets,
        context: &mut Context<L>,
    ) {
        let Context { query, listener, .. } = context;
        self.jumps.drain(..).for_each(|jump| self.slack[jump.node as usize] = 0);
        if self.slack.len() != grid.node_count() {
            self.slack = vec![0; grid.node_count()];
        }
        queue.reset((USUAL_RISE * STRAIGHT * price(grid)) as u64);
        let heuristic = grid.heuristic(&query.goals);
        for &node in &query.starts {
            let (cell, index) = (grid.cell(node), self.jumps.len() as u32);
            if std::mem::replace(&mut self.slack[node as usize], Cost::MAX) == 0 {
                let (x, y) = (cell.x as u16, cell.y as u16);
                self.jumps.push(Jump { cost: 0, node, parent: index, x, y, arrival: None });
                queue.push(Entry { priority: heuristic.at(cell) as u64, tie: 0, node: index });
                listener.hear(Event::Start { node, side: Side::Forward });
            }
        }
    }

    /// The route has every cell filled in, and `searched` counts the jump points.
    pub fn advance<L: Listener>(
        &mut self,
        grid: &Grid,
        queue: &mut Buckets,
        context: &mut Context<L>,
    ) -> Option<Finish> {
        let scanner = Scanner::new(grid, &context.query.goals);
        let mut relaxer = Relaxer {
            queue,
            slack: &mut self.slack,
            jumps: &mut self.jumps,
            heuristic: grid.heuristic(&context.query.goals),
            context,
            width: grid.width(),
            prices: [STRAIGHT, DIAGONAL].map(|length| length * price(grid)),
            is_free: grid.cost_range().0 == 0,
            expanding: (0, 0),
        };
        while relaxer.context.may_expand() {
            let Some(index) = relaxer.pop() else { return Some(Err(Ending::Exhausted)) };
            let Jump { cost, node, x, y, arrival, .. } = relaxer.jumps[index as usize];
            relaxer.context.expand(node, Side::Forward);
            if relaxer.context.query.is_goal(node) {
                let cost = if relaxer.is_free { 0 } else { cost };
                return Some(Ok(Route { nodes: cells_to(grid, relaxer.jumps, index), cost }));
            }
            relaxer.expanding = (index, cost);
            if arrival.is_some() || grid.terrain(node).is_some() {
                scanner.expand(Cell::new(x.into(), y.into()), arrival, &mut relaxer);
            }
        }
        None
    }
}

/// Relaxes the edge to each jump point that a scan finds.
struct Relaxer<'a, L> {
    queue: &'a mut Buckets,
    slack: &'a mut [Cost],
    jumps: &'a mut Vec<Jump>,
    context: &'a mut Context<L>,
    heuristic: GridHeuristic,
    width: u32,
    /// Of a straight step and a diagonal one.
    prices: [Cost; 2],
    is_free: bool,
    /// The index of the jump being expanded, and its cost.
    expanding: (u32, Cost),
}

impl<L> Relaxer<'_, L> {
    #[inline(always)]
    fn pop(&mut self) -> Option<u32> {
        let (slack, jumps) = (&*self.slack, &self.jumps[..]);
        self.queue.pop(|index| {
            let jump = &jumps[index as usize];
            slack[jump.node as usize] != Cost::MAX - jump.cost
        })
    }
}

impl<L: Listener> Sink for Relaxer<'_, L> {
    #[inline(always)]
    fn found(&mut self, cell: Cell, arrival: Heading, straights: u32, diagonals: u32) {
        let (node, (parent, so_far)) = (cell.y * self.width + cell.x, self.expanding);
        let cost = so_far
            + Cost::from(straights) * self.prices[0]
            + Cost::from(diagonals) * self.prices[1];
        let slack = &mut self.slack[node as usize];
        if Cost::MAX - cost > *slack {
            let effect = if *slack == 0 { Effect::Discovered } else { Effect::Improved };
            *slack = Cost::MAX - cost;
            let (h, index) = (self.heuristic.at(cell) as u64, self.jumps.len() as u32);
            self.queue.push(Entry { priority: cost as u64 + h, tie: h, node: index });
            let (x, y) = (cell.x as u16, cell.y as u16);
            self.jumps.push(Jump { cost, node, parent, x, y, arrival: Some(arrival) });
            self.context.relax(node, if self.is_free { 0 } else { cost }, effect);
        }
    }

    #[inline(always)]
    fn looked(&mut self, from: Cell, to: Cell) {
        if from != to {
            let [from, to] = [from, to].map(|cell| cell.y * self.width + cell.x);
            self.context.listener.hear(Event::Scan { from, to });
        }
    }
}

impl Grid {
    /// Every cell along a path of jump points, such as a trace of jump point search gives.
    pub fn cells_between_jumps(&self, points: &[Node]) -> Vec<Node> {
        let mut cells = Vec::from_iter(points.last().copied());
        for jump in points.windows(2).rev() {
            walk_back(self, self.cell(jump[0]), self.cell(jump[1]), &mut cells);
        }
        cells.reverse();
        cells
    }
}

/// Every cell from a start to the jump at `index`.
fn cells_to(grid: &Grid, jumps: &[Jump], index: u32) -> Vec<Node> {
    let cell = |jump: &Jump| Cell::new(jump.x.into(), jump.y.into());
    let mut jump = &jumps[index as usize];
    let mut cells = Vec::with_capacity((jump.cost / (STRAIGHT * price(grid))) as usize + 1);
    cells.push(jump.node);
    while jump.arrival.is_some() {
        let parent = &jumps[jump.parent as usize];
        walk_back(grid, cell(parent), cell(jump), &mut cells);
        jump = parent;
    }
    cells.reverse();
    cells
}

/// Adds the cells of a jump, from the one before `end` back to `start`. A jump runs diagonally and
/// then straight or, with four moves, up or down and then across. Either part may be empty.
#[inline(always)]
fn walk_back(grid: &Grid, start: Cell, end: Cell, cells: &mut Vec<Node>) {
    let shorter = start.x.abs_diff(end.x).min(start.y.abs_diff(end.y));
    let towards = |from: u32, to: u32| if to > from { from + shorter } else { from - shorter };
    let bend = match grid.rules().moves {
        Moves::Four | Moves::Six(_) => Cell::new(start.x, end.y),
        Moves::Eight => Cell::new(towards(start.x, end.x), towards(start.y, end.y)),
    };
    for (from, to) in [(end, bend), (bend, start)] {
        let (across, down) = (to.x as i32 - from.x as i32, to.y as i32 - from.y as i32);
        let stride = across.signum() + down.signum() * grid.width() as i32;
        let first = from.y * grid.width() + from.x;
        let moves = 1..across.abs().max(down.abs()) + 1;
        cells.extend(moves.map(|gone| first.wrapping_add_signed(gone * stride)));
    }
}
