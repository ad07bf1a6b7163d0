//! The engine against the `pathfinding` crate, and against itself.

use std::{hint::black_box, time::Instant};

use anyhow::{Result, ensure};

use pathcore::{Algorithm, Cell, Cost, Landmarks, Query, Search};

use crate::{
    contest::peer,
    workload::{self, Workload},
};

pub const ROUNDS: usize = 9;

/// Seconds for a whole workload: each trip's fastest round, summed.
#[derive(Clone, Copy, Default)]
pub struct Times {
    pub ours: f64,
    pub traced: f64,
    pub peer: f64,
    searched: usize,
}

impl Times {
    pub fn nanoseconds_a_cell(&self) -> f64 {
        self.ours * 1e9 / self.searched as f64
    }
}

/// Runs `work`, and lowers `fastest` if this was its fastest time.
pub fn timed<T>(fastest: &mut f64, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = black_box(work());
    *fastest = fastest.min(start.elapsed().as_secs_f64());
    result
}

pub fn race(Workload { name, grid, trips }: &Workload, algorithm: Algorithm) -> Result<Times> {
    let (mut plain, mut traced, mut times) = (Search::new(), Search::traced(), Times::default());
    for &[from, to] in trips {
        let (query, heuristic) = (Query::new(algorithm, from, [to]), grid.heuristic(&[to]));
        let [mut ours, mut with_trace, mut theirs] = [f64::MAX; 3];
        for _ in 0..ROUNDS {
            let outcome = timed(&mut ours, || plain.run(grid, &heuristic, &query))?;
            let answer = timed(&mut theirs, || peer(grid, algorithm, from, to));
            timed(&mut with_trace, || traced.run(grid, &heuristic, &query))?;
            let counts_moves = algorithm == Algorithm::BreadthFirst;
            let found = outcome
                .route
                .map(|route| if counts_moves { route.steps() as Cost } else { route.cost });
            ensure!(
                found == answer,
                "{name}, {algorithm}, {from} to {to}: {found:?}, not {answer:?}"
            );
        }
        times.searched += plain.searched();
        times.ours += ours;
        times.traced += with_trace;
        times.peer += theirs;
    }
    Ok(times)
}

pub fn landmark_saving(Workload { name, grid, .. }: &Workload) -> Result<f64> {
    let trips = workload::random_trips(grid, 200);
    let landmarks = Landmarks::farthest_first(grid, trips[0][0], 16);
    let (mut search, mut without, mut with) = (Search::new(), 0, 0);
    for [from, to] in trips {
        let query = Query::new(Algorithm::AStar, from, [to]);
        let plain = search.run(grid, &grid.heuristic(&[to]), &query)?;
        let informed = search.run(grid, &landmarks.heuristic(grid, &[to]), &query)?;
        (without, with) = (without + plain.searched, with + informed.searched);
        let [plain, informed] =
            [plain, informed].map(|outcome| outcome.route.map(|route| route.cost));
        ensure!(plain == informed, "{name}, {from} to {to}: landmarks changed the cost");
    }
    Ok(without as f64 / with as f64)
}

/// Corvallis to Jacksonville, each search in fresh memory as on the page.
pub fn four_traced(Workload { grid, .. }: &Workload) -> f64 {
    let scale = grid.width() / 160;
    let node =
        |x, y| grid.node(Cell::new(x * scale + scale / 2, y * scale + scale / 2)).unwrap_or(0);
    let (from, to) = (node(8, 17), node(128, 79));
    let racers =
        [Algorithm::BreadthFirst, Algorithm::Dijkstra, Algorithm::AStar, Algorithm::Greedy];
    let mut fastest = f64::MAX;
    for _ in 0..ROUNDS {
        let run = |algorithm| {
            Search::traced().run(grid, &grid.heuristic(&[to]), &Query::new(algorithm, from, [to]))
        };
        _ = timed(&mut fastest, || racers.map(run));
    }
    fastest
}
