//! Hands a workload to the scripts in `npm/`, which time the wasm engine and the JavaScript peers.

use std::{
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use pathcore::{Node, Space};
use serde_json::{Value, json};

use crate::{table::Table, workload::Workload};

pub struct Seconds {
    pub wasm: f64,
    /// The faster of its two exact finders.
    pub ngraph: f64,
    /// It has no costs, so it runs on uniform maps only.
    pub pathfinding: Option<f64>,
}

pub fn race(root: &Path, module: &Path, workload: &Workload) -> Result<Seconds> {
    let times = run(root, module, workload, "astar")?;
    let seconds = |who: &str| times[who].as_f64().with_context(|| format!("no time for {who}"));
    Ok(Seconds {
        wasm: seconds("wasm")?,
        ngraph: seconds("aStar")?.min(seconds("nba")?),
        pathfinding: seconds("pathfinding").ok(),
    })
}

/// The seconds of each of the [`Jumpers`](crate::contest::Jumpers).
pub fn race_jumps(root: &Path, module: &Path, workload: &Workload) -> Result<[f64; 3]> {
    let times = run(root, module, workload, "jumps")?;
    Ok(serde_json::from_value(json!([times["ours"], times["astar"], times["cutting"]]))?)
}

/// Here `module` is the package's script.
pub fn report_package(root: &Path, module: &Path, workloads: &[Workload]) -> Result<()> {
    println!("The npm package: PathFinding.js's time for A* ÷ ours.\n");
    let mut table = Table::new(&[
        "A*",
        "With its copy",
        "Our jump points",
        "Ten cells, µs",
        "The worst",
        "Cold",
    ]);
    for workload in workloads.iter().filter(|it| it.grid.is_uniform()) {
        let row: [f64; 6] = serde_json::from_value(run(root, module, workload, "package")?)?;
        table.row(&workload.name, &row.map(Some));
    }
    table.finish();
    Ok(())
}

fn run(root: &Path, module: &Path, workload: &Workload, contest: &str) -> Result<Value> {
    let Workload { name, grid, trips } = workload;
    let cost = |node| grid.terrain(node).map_or(-1, i64::from);
    let request = json!({
        "width": grid.width(),
        "height": grid.height(),
        "decimals": grid.decimals(),
        "costs": (0..grid.node_count() as Node).map(cost).collect::<Vec<_>>(),
        "uniform": grid.is_uniform(),
        "trips": trips,
        "contest": contest,
    });
    let mut node = Command::new("node");
    let script = if contest == "package" { "package-race.js" } else { "race.js" };
    node.arg("--max-old-space-size=4096")
        .arg(root.join("tools/bench/npm").join(script))
        .arg(module);
    let mut node = node.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    serde_json::to_writer(
        std::io::BufWriter::new(node.stdin.take().context("no pipe")?),
        &request,
    )?;
    let output = node.wait_with_output()?;
    ensure!(output.status.success(), "the race in Node failed on {name}");

    Ok(serde_json::from_slice(&output.stdout)?)
}
