//! Runs the map maker, which no ordinary build compiles.

use std::path::{self, Path};

use anyhow::Result;

use crate::tools;

pub fn run(sources: Option<&Path>) -> Result<()> {
    let mut baker =
        tools::cargo("run --release --manifest-path tools/mapmaker/Cargo.toml -- --out maps");
    baker.arg("--cache").arg(tools::target().join("map-sources"));
    if let Some(sources) = sources {
        baker.arg("--sources").arg(path::absolute(sources)?);
    }
    tools::run(&mut baker)
}
