//! `cargo xtask bench` runs this with: the checkout, the wasm module, and perhaps a folder of
//! Moving AI files and DIMACS graphs, and the flag of one part to run alone.
//! `docs/performance.md` has the method.

mod class_sets;
mod contest;
mod fifteen;
mod growth;
mod hierarchies;
mod jumps;
#[cfg(feature = "meshes")]
mod meshes;
mod native;
mod node;
mod short_trips;
mod states;
mod table;
mod workload;

use std::path::PathBuf;

use anyhow::{Result, bail};
use pathcore::Algorithm;

use table::Table;

fn main() -> Result<()> {
    let mut arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let only = arguments.pop_if(|last| last.to_string_lossy().starts_with("--"));
    let only = only.as_ref().and_then(|flag| flag.to_str());
    let [root, module, folders @ ..] = &arguments[..] else { bail!("run `cargo xtask bench`") };
    let mut workloads = workload::united_states(root)?;
    for folder in folders {
        workloads.extend(workload::moving_ai(folder)?);
    }

    match only {
        None => jumps::report(root, module, &workloads)?,
        Some("--jumps") => return jumps::report(root, module, &workloads),
        Some("--closures") => return states::report(&workloads),
        Some("--hierarchies") => return hierarchies::report(root, folders),
        Some("--puzzles") => return fifteen::report(),
        Some("--exercises") => return class_sets::report(),
        #[cfg(feature = "meshes")]
        Some("--meshes") => return meshes::report(&workloads),
        Some("--npm") => return node::report_package(root, module, &workloads),
        Some(flag) => bail!("this build has no {flag}"),
    }

    println!("Natively: the `pathfinding` crate's time ÷ ours, and ours with a trace ÷ without.\n");
    let mut table = Table::new(&["A*, ns a cell", "A*", "Dijkstra", "Breadth-first", "Trace"]);
    let mut native_seconds = Vec::new();
    for workload in &workloads {
        let astar = native::race(workload, Algorithm::AStar)?;
        let dijkstra = native::race(workload, Algorithm::Dijkstra)?;
        let breadth_first = native::race(workload, Algorithm::BreadthFirst)?;
        let [astar_lead, dijkstra, breadth_first] =
            [astar, dijkstra, breadth_first].map(|times| times.peer / times.ours);
        let row = [
            astar.nanoseconds_a_cell(),
            astar_lead,
            dijkstra,
            breadth_first,
            astar.traced / astar.ours,
        ];
        table.row(&workload.name, &row.map(Some));
        native_seconds.push(astar.ours);
    }
    table.finish();

    println!("A* in WebAssembly under Node: its time ÷ native, and each peer's time ÷ its.\n");
    let mut table = Table::new(&["Wasm ÷ native", "ngraph.path", "npm pathfinding"]);
    for (workload, native) in workloads.iter().zip(native_seconds) {
        let node::Seconds { wasm, ngraph, pathfinding } = node::race(root, module, workload)?;
        let row = [Some(wasm / native), Some(ngraph / wasm), pathfinding.map(|peer| peer / wasm)];
        table.row(&workload.name, &row);
    }
    table.finish();

    println!("Cells that A* searches without landmarks ÷ with 16, over random trips.\n");
    let mut table = Table::new(&["Fewer cells"]);
    let maze = workload::carved_maze()?;
    for workload in workloads.iter().chain([&maze]) {
        table.row(&workload.name, &[Some(native::landmark_saving(workload)?)]);
    }
    table.finish();

    states::report(&workloads)?;
    fifteen::report()?;
    class_sets::report()?;
    hierarchies::report(root, folders)?;
    growth::report()?;
    short_trips::report()?;
    for workload in &workloads[..2] {
        let milliseconds = native::four_traced(workload) * 1000.0;
        println!("The race's four traced searches on {}: {milliseconds:.1} ms", workload.name);
    }
    Ok(())
}
