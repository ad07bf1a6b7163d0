//! Searches through closures against the `pathfinding` crate. Both sides get the very same closures.

use std::hash::Hash;

use anyhow::{Result, ensure};
use arrayvec::ArrayVec;
use pathcore::{Algorithm, Grid, Heuristic, Node, Rules, Space, search};
use pathfinding::prelude::{astar, idastar};
use puzzles::{Board, Estimator};

use crate::{
    native::timed,
    table::Table,
    workload::{Workload, random_trips},
};

const ROUNDS: usize = 5;

pub fn report(workloads: &[Workload]) -> Result<()> {
    println!("Through closures: the `pathfinding` crate's time ÷ ours, and our ns an expansion.\n");
    let mut table = Table::new(&["A*", "IDA*", "A*, ns", "IDA*, ns"]);
    let mut row = |name: &str, astar: Times, ida: Option<Times>| {
        let (lead, each) =
            (|it: Times| it.theirs / it.ours, |it: Times| it.ours * 1e9 / it.searched);
        table.row(name, &[Some(lead(astar)), ida.map(lead), Some(each(astar)), ida.map(each)]);
    };
    let both = [Algorithm::AStar, Algorithm::IdaStar];
    let [astar, ida] = both.map(|algorithm| puzzles(algorithm, 3, 200, 1000));
    row("8-puzzle", astar?, Some(ida?));
    let [astar, ida] = both.map(|algorithm| puzzles(algorithm, 4, 20, 50));
    row("15-puzzle", astar?, Some(ida?));

    // IDA* tries every path within its bound, so it can only take a small grid.
    let mut random = fastrand::Rng::with_seed(1);
    let cells = (0..16 * 16).map(|_| (random.u32(..5) > 0).then_some(1));
    let small = Grid::new(16, 16, cells, Rules::FOUR_WAY)?;
    let [astar, ida] = both.map(|algorithm| on_grid(algorithm, &small, &random_trips(&small, 200)));
    row("16×16, a fifth walls", astar?, Some(ida?));
    for Workload { name, grid, trips } in workloads {
        row(name, on_grid(Algorithm::AStar, grid, trips)?, None);
    }
    table.finish();
    Ok(())
}

#[derive(Clone, Copy, Default)]
struct Times {
    ours: f64,
    theirs: f64,
    searched: f64,
}

impl Times {
    /// Adds each side's fastest round.
    fn race<S: Clone + Hash + Eq, I: IntoIterator<Item = (S, i64)>>(
        &mut self,
        algorithm: Algorithm,
        [start, goal]: [S; 2],
        successors: impl Fn(&S) -> I + Copy,
        heuristic: impl Fn(&S) -> i64 + Copy,
    ) -> Result<()> {
        let ([mut ours, mut theirs], is_goal) = ([f64::MAX; 2], |state: &S| *state == goal);
        for _ in 0..ROUNDS {
            let found = timed(&mut ours, || {
                search(algorithm, start.clone(), successors, heuristic, is_goal)
            })?;
            let peer = timed(&mut theirs, || match algorithm {
                Algorithm::AStar => astar(&start, successors, heuristic, is_goal),
                _ => idastar(&start, successors, heuristic, is_goal),
            });
            ensure!(found.cost() == peer.map(|route| route.1), "the two disagree on a cost");
            self.searched += found.searched as f64 / ROUNDS as f64;
        }
        (self.ours, self.theirs) = (self.ours + ours, self.theirs + theirs);
        Ok(())
    }
}

fn on_grid(algorithm: Algorithm, grid: &Grid, trips: &[[Node; 2]]) -> Result<Times> {
    let successors = |&node: &Node| {
        let mut edges = ArrayVec::<_, 8>::new();
        grid.for_each_successor(node, |next, cost| edges.push((next, cost)));
        edges
    };
    let mut times = Times::default();
    for &trip in trips {
        let heuristic = grid.heuristic(&trip[1..]);
        times.race(algorithm, trip, successors, |&node| heuristic.estimate(node))?;
    }
    Ok(times)
}

/// So many boards, each shuffled by so many slides that do not undo the last.
fn puzzles(algorithm: Algorithm, side: usize, boards: usize, slides: usize) -> Result<Times> {
    let goal = Board::ordered(side);
    let manhattan = Estimator::built(puzzles::Heuristic::Manhattan, goal);
    let (mut random, mut times) = (fastrand::Rng::with_seed(1), Times::default());
    for _ in 0..boards {
        times.race(
            algorithm,
            [goal.wandered(slides, &mut random), goal],
            |board| board.successors().map(|next| (next, 1)),
            |&board| manhattan.estimate(board).into(),
        )?;
    }
    Ok(times)
}
