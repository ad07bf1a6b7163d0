//! How time and memory grow: searches of a whole grid, towards a goal that is walled in.

use anyhow::Result;
use pathcore::{Algorithm, Grid, Query, Rules, Search};
use peak_alloc::PeakAlloc;

use crate::{native::timed, table::Table};

#[global_allocator]
pub static MEMORY: PeakAlloc = PeakAlloc;

/// Each has ten times the cells of the last.
const SIDES: [u32; 3] = [200, 632, 2000];

pub fn report() -> Result<()> {
    println!("A* over a whole grid: ns a cell, its growth with ten times the cells, and the most");
    println!("memory held by the grid and the search together.\n");
    let mut table = Table::new(&["ns a cell", "Growth", "Bytes a cell"]);
    for (name, max_cost, rules) in [("rough", 9, Rules::EIGHT_WAY), ("flat", 1, Rules::FOUR_WAY)] {
        let mut last = None;
        for side in SIDES {
            let (nanoseconds, bytes) = measure(side, max_cost, rules)?;
            let growth = last.replace(nanoseconds).map(|last| nanoseconds / last);
            table.row(&format!("{name}, {side}×{side}"), &[Some(nanoseconds), growth, Some(bytes)]);
        }
    }
    table.finish();
    Ok(())
}

fn measure(side: u32, max_cost: u32, rules: Rules) -> Result<(f64, f64)> {
    let (goal, mut random) = (side * side - 1, fastrand::Rng::with_seed(1));
    let before = MEMORY.current_usage();
    MEMORY.reset_peak_usage();

    let is_open = |node| node != goal - 1 && node != goal - side;
    let costs = (0..=goal).map(|node| is_open(node).then(|| random.u32(1..=max_cost)));
    let grid = Grid::new(side, side, costs, rules)?;
    let (mut search, query) = (Search::new(), Query::new(Algorithm::AStar, 0, [goal]));
    let mut fastest = f64::MAX;
    for _ in 0..5 {
        timed(&mut fastest, || search.run(&grid, &grid.heuristic(&[goal]), &query))?;
    }
    let cells = f64::from(side * side);
    Ok((fastest * 1e9 / cells, (MEMORY.peak_usage() - before) as f64 / cells))
}
