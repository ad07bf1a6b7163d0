//! Jump point search against the `pathfinding` and `grid_pathfinding` crates.

use std::path::Path;

use anyhow::{Result, ensure};
use pathcore::{Grid, Node, Search, Space};

use crate::{
    contest::{Jumpers, jump},
    native::{ROUNDS, timed},
    node,
    table::Table,
    workload::Workload,
};

pub fn report(root: &Path, module: &Path, workloads: &[Workload]) -> Result<()> {
    println!("Jump point search: each crate's time ÷ ours, natively and then in WebAssembly.\n");
    let mut table = Table::new(&[
        "µs a trip",
        "ns a point",
        "Packing, µs",
        "pathfinding",
        "grid_pathfinding",
        "Wasm ÷ native",
        "pathfinding, wasm",
        "grid_pathfinding, wasm",
    ]);
    for workload @ Workload { name, grid, trips } in workloads {
        let Some([ours, astar, theirs]) = race(workload)? else { continue };
        let (mut search, mut packing) = (Search::new(), f64::MAX);
        for _ in 1..ROUNDS {
            let costs = (0..grid.node_count() as Node).map(|node| grid.terrain(node));
            let unpacked = Grid::new(grid.width(), grid.height(), costs, grid.rules())?;
            timed(&mut packing, || jump(&mut search, &unpacked, trips[0][0], trips[0][0]));
        }
        let outcomes = trips.iter().filter_map(|&[from, to]| jump(&mut search, grid, from, to));
        let points: usize = outcomes.map(|outcome| outcome.searched).sum();
        let [wasm, wasm_astar, wasm_theirs] = node::race_jumps(root, module, workload)?;
        let row = [
            ours * 1e6 / trips.len() as f64,
            ours * 1e9 / points as f64,
            packing * 1e6,
            astar / ours,
            theirs / ours,
            wasm / ours,
            wasm_astar / wasm,
            wasm_theirs / wasm,
        ];
        table.row(name, &row.map(Some));
    }
    table.finish();
    Ok(())
}

/// Each contestant's seconds for the workload, unless its map is unfit.
fn race(Workload { name, grid, trips }: &Workload) -> Result<Option<[f64; 3]>> {
    let Some(mut jumpers) = Jumpers::on(grid) else { return Ok(None) };
    let mut totals = [0.0; 3];
    for &[from, to] in trips {
        let mut fastest = [f64::MAX; 3];
        for _ in 0..ROUNDS {
            let [ours, astar, cutting] =
                [0, 1, 2].map(|who| timed(&mut fastest[who], || jumpers.run(grid, who, from, to)));
            ensure!(
                ours == astar
                    && cutting.zip(ours).is_some_and(|(cutting, ours)| cutting <= ours * 1.001),
                "{name}, {from} to {to}: {ours:?}, {astar:?} and {cutting:?}"
            );
        }
        totals = std::array::from_fn(|who| totals[who] + fastest[who]);
    }
    Ok(Some(totals))
}
