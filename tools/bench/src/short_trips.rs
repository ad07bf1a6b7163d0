//! Whether a search costs only what it searches: the same short trips on a small map and a large one.

use anyhow::{Result, ensure};
use pathcore::{Algorithm, Grid, Listener, Query, Rules, Search};

use crate::{native::timed, table::Table};

const SIDES: [u32; 2] = [200, 2000];
const STEPS: u32 = 60;
const TRIPS: u32 = 100;

pub fn report() -> Result<()> {
    println!("A* over {STEPS} columns, with a search that is used again: µs a trip.\n");
    let mut table = Table::new(&["200×200", "2000×2000", "Growth", "Growth with a trace"]);
    for (name, max_cost) in [("rough", 9), ("flat", 1)] {
        let [small, large] = SIDES.map(|side| tiled(side, max_cost));
        let grids = [small?, large?];
        let [small, large] = measure(&grids, Search::new)?;
        let [small_traced, large_traced] = measure(&grids, Search::traced)?;
        table.row(name, &[small, large, large / small, large_traced / small_traced].map(Some));
    }
    table.finish();
    Ok(())
}

/// The small map, repeated.
fn tiled(side: u32, max_cost: u32) -> Result<Grid> {
    let (tile, mut random) = (SIDES[0], fastrand::Rng::with_seed(1));
    let costs: Vec<u32> = (0..tile * tile).map(|_| random.u32(1..=max_cost)).collect();
    let cost = |node| Some(costs[(node / side % tile * tile + node % tile) as usize]);
    Ok(Grid::new(side, side, (0..side * side).map(cost), Rules::EIGHT_WAY)?)
}

/// Each trip is on another of the tiles, so that the large map gains nothing from the last trip's cache.
fn measure<L: Listener>(grids: &[Grid; 2], new: fn() -> Search<L>) -> Result<[f64; 2]> {
    let mut microseconds = [0.0; 2];
    for (grid, microseconds) in grids.iter().zip(&mut microseconds) {
        let (mut search, mut fastest) = (new(), f64::MAX);
        let (side, tile) = (grid.width(), SIDES[0]);
        let mut arrives = |trip: u32| {
            let (x, y) = (trip * tile % side + 70, trip * tile / side * tile % side + 50 + trip);
            let (from, to) = (y * side + x, y * side + x + STEPS);
            let query = Query::new(Algorithm::AStar, from, [to]);
            search.run(grid, &grid.heuristic(&[to]), &query).is_ok_and(|it| it.route.is_some())
        };
        for _ in 0..20 {
            ensure!(timed(&mut fastest, || (0..TRIPS).all(&mut arrives)), "a trip has no route");
        }
        *microseconds = fastest * 1e6 / f64::from(TRIPS);
    }
    Ok(microseconds)
}
