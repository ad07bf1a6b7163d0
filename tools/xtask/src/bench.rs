//! Builds the benchmark, which no ordinary build compiles, and runs it.

use std::{
    fs,
    path::{self, Path},
};

use anyhow::Result;

use crate::{
    node,
    package::npm,
    tools::{self, WASM},
};

/// `only` is the flag of one part, to run that alone.
pub fn run(maps: Option<&Path>, only: Option<&str>) -> Result<()> {
    let (root, target) = (tools::root(), tools::target().join("bench"));
    node::prepare()?;
    node::install_packages(&root.join("tools/bench/npm"))?;
    tools::add_wasm_target()?;
    let cargo = |arguments: &str| {
        let mut cargo =
            tools::cargo(&format!("{arguments} --manifest-path tools/bench/Cargo.toml"));
        cargo.arg("--target-dir").arg(&target);
        cargo
    };

    let module = if only == Some("--npm") {
        for (path, bytes) in npm::files()? {
            fs::create_dir_all(target.join(&path).with_file_name(""))?;
            fs::write(target.join(path), bytes)?;
        }
        target.join("package/index.js")
    } else {
        tools::run(&mut cargo(&format!("build --lib --profile site --target {WASM}")))?;
        target.join(WASM).join("site/engine.wasm")
    };
    let mut bench = cargo("run --release");
    bench.args((only == Some("--meshes")).then_some("--features=meshes"));
    bench.arg("--").arg(&root).arg(module);
    tools::run(bench.args(maps.map(path::absolute).transpose()?).args(only))
}
