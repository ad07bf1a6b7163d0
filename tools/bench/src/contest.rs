//! The Rust contestants, which are built both natively and as WebAssembly.

use std::hint::black_box;

use arrayvec::ArrayVec;
use grid_pathfinding::PathingGrid;
use grid_util::{Point, ValueGrid};
use pathcore::{
    Algorithm, Cell, Cost, Grid, Heuristic, NoHeuristic, Node, Outcome, Query, Search, Space,
};
use pathfinding::prelude::{astar, bfs, dijkstra};

/// The peer gets our move masks, costs and heuristic, and a successor function that never allocates.
pub fn peer(grid: &Grid, algorithm: Algorithm, from: Node, to: Node) -> Option<Cost> {
    let steps = |&node: &Node| {
        let mut steps = ArrayVec::<(Node, Cost), 8>::new();
        grid.for_each_successor(node, |next, cost| steps.push((next, cost)));
        steps
    };
    let neighbours = |&node: &Node| {
        let mut neighbours = ArrayVec::<Node, 8>::new();
        grid.for_each_successor(node, |next, _| neighbours.push(next));
        neighbours
    };
    let (heuristic, is_goal) = (grid.heuristic(&[to]), |&node: &Node| node == to);
    match algorithm {
        Algorithm::BreadthFirst => {
            bfs(&from, neighbours, is_goal).map(|nodes| nodes.len() as Cost - 1)
        }
        Algorithm::Dijkstra => dijkstra(&from, steps, is_goal).map(|found| found.1),
        _ => astar(&from, steps, |&node| heuristic.estimate(node), is_goal).map(|found| found.1),
    }
}

/// Jump point search and its rivals, set up on one map.
pub struct Jumpers {
    ours: Search,
    theirs: PathingGrid,
}

impl Jumpers {
    /// `None` if the ground is not all alike.
    pub fn on(grid: &Grid) -> Option<Self> {
        Query::new(Algorithm::JumpPoints, 0, [0]).check(grid).ok()?;
        let mut theirs = PathingGrid::new(grid.width() as usize, grid.height() as usize, false);
        for node in 0..grid.node_count() as Node {
            theirs.grid.set_point(point(grid.cell(node)), grid.terrain(node).is_none());
        }
        theirs.initialize();
        theirs.generate_components();
        Some(Self { ours: Search::new(), theirs })
    }

    /// The cost of a route that has every cell filled in. Contestant 0 is our jump point search, 1
    /// the `pathfinding` crate's A*, and 2 the `grid_pathfinding` crate, which cuts corners.
    pub fn run(&mut self, grid: &Grid, contestant: usize, from: Node, to: Node) -> Option<f64> {
        match contestant {
            0 => Some(grid.real_cost(black_box(jump(&mut self.ours, grid, from, to)?).cost()?)),
            1 => Some(grid.real_cost(peer(grid, Algorithm::AStar, from, to)?)),
            _ => {
                let [from, to] = [from, to].map(|node| point(grid.cell(node)));
                let path = self.theirs.get_path_single_goal(from, to, false)?;
                let is_diagonal =
                    |step: &&[Point]| step[0].x != step[1].x && step[0].y != step[1].y;
                let diagonals = path.windows(2).filter(is_diagonal).count();
                Some((path.len() - 1) as f64 + diagonals as f64 * (2_f64.sqrt() - 1.0))
            }
        }
    }
}

pub fn jump(search: &mut Search, grid: &Grid, from: Node, to: Node) -> Option<Outcome> {
    search.run(grid, &NoHeuristic, &Query::new(Algorithm::JumpPoints, from, [to])).ok()
}

fn point(cell: Cell) -> Point {
    Point::new(cell.x as i32, cell.y as i32)
}
