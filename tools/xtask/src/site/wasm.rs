//! Compiles each of the `web` crate's binaries to a module and the script that binds it.

use std::{
    fs,
    path::{Path, PathBuf},
    thread,
};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use super::files::{Files, read_folder};
use crate::tools::{self, WASM};

pub fn build(draft: bool) -> Result<Files> {
    let (settings, folder) = match draft {
        true => ("--config tools/xtask/draft.toml", "debug"),
        false => ("--profile site", "site"),
    };
    tools::add_wasm_target()?;
    tools::run(&mut tools::cargo(&format!("build --package web --target {WASM} {settings}")))?;

    let compiled = tools::target().join(WASM).join(folder);
    thread::scope(|scope| {
        let mut jobs = Vec::new();
        for source in fs::read_dir(tools::root().join("crates/web/src/bin"))? {
            let module = compiled.join(source?.file_name()).with_extension("wasm");
            jobs.push(scope.spawn(move || bind_if_changed(&module, draft)));
        }
        let mut files = Files::new();
        for job in jobs {
            files.extend(read_folder(&job.join().expect("wasm-bindgen panicked")?, "wasm")?);
        }
        Ok(files)
    })
}

/// The module that `tests/site/wasm.spec.js` runs. It is built as the site's are, to share their work.
pub fn build_checks() -> Result<()> {
    let arguments = "build --package web --example in_browser --profile site --target";
    tools::run(tools::cargo(arguments).arg(WASM))?;
    let module = tools::target().join(WASM).join("site/examples/in_browser.wasm");
    bind(&module, &tools::target().join("in-browser"), true)
}

/// Returns the folder of the results. An edit to one figure relinks every module, but changes few.
fn bind_if_changed(module: &Path, draft: bool) -> Result<PathBuf> {
    let bound = module.with_extension("bound");
    let (bytes, last_input) = (fs::read(module)?, bound.join("input"));
    if fs::read(&last_input).ok().as_ref() != Some(&bytes) {
        fs::remove_dir_all(&bound).ok();
        bind(module, &bound.join("wasm"), draft)?;
        fs::write(last_input, bytes)?;
    }
    Ok(bound)
}

fn bind(module: &Path, folder: &Path, keeps_names: bool) -> Result<()> {
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(false)
        .remove_name_section(!keeps_names)
        .remove_producers_section(true)
        .generate(folder)
}
