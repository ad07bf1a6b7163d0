//! Runs every test, after setting up what they need.

use std::thread;

use anyhow::{Context, Result};

use crate::{package, setup, site, tools};

/// How the names of the Rust tests that read `../shared` begin. They are `#[ignore]`d by default.
const NEED_SHARED: &str = "with_shared_data_";
/// The same for those that run another language's tools, and fail without it.
const NEED_PROGRAMS: &str = "with_another_language_";

pub fn run(native_only: bool) -> Result<()> {
    let mut skipped = Vec::new();
    if !tools::root().join("../shared").is_dir() {
        skipped.push((NEED_SHARED, "there is no ../shared folder of third-party data"));
    }
    if native_only {
        skipped.push((NEED_PROGRAMS, "--native runs nothing but Rust"));
        native(&skipped)?;
    } else {
        all(&skipped)?;
    }
    for (prefix, reason) in skipped {
        eprintln!("Skipped the tests named {prefix}*: {reason}");
    }
    Ok(())
}

fn all(skipped: &[(&str, &str)]) -> Result<()> {
    // This also builds the command line, with which a browser test compares a page.
    let compile = || test_each("--no-run", &[]);
    let chromium = alongside(compile, || {
        setup::prepare()
            .context("the tests could not be set up; `--native` runs those that need only Rust")
    })?;
    let build_site = || {
        tools::run(&mut tools::cargo("test --manifest-path tools/minify/Cargo.toml"))?;
        package::run(&site::Options::default())?;
        site::wasm::build_checks()
    };
    alongside(build_site, || native(skipped))?;

    let mut playwright = tools::command("node");
    playwright.current_dir(tools::root().join("tests")).env("CHROMIUM", chromium);
    tools::run(playwright.args(["node_modules/@playwright/test/cli.js", "test"]))
}

/// Installing, linking and the last test of a file each keep only one core busy.
fn alongside<T>(
    other: impl FnOnce() -> Result<()> + Send,
    job: impl FnOnce() -> Result<T>,
) -> Result<T> {
    thread::scope(|scope| {
        let other = scope.spawn(other);
        let result = job()?;
        other.join().expect("a chore panicked").map(|()| result)
    })
}

fn native(skipped: &[(&str, &str)]) -> Result<()> {
    test_each("-- --include-ignored", skipped)
}

fn test_each(flags: &str, skipped: &[(&str, &str)]) -> Result<()> {
    for workspace in ["--features pathcore/serde", "--manifest-path tools/mapmaker/Cargo.toml"] {
        let mut test = tools::cargo(&format!("test {workspace} {flags}"));
        tools::run(test.args(skipped.iter().flat_map(|(prefix, _)| ["--skip", prefix])))?;
    }
    Ok(())
}
