//! Finding the project, and running the programs that its chores need.

use std::{
    env,
    ffi::OsStr,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

pub const WASM: &str = "wasm32-unknown-unknown";

pub fn root() -> PathBuf {
    // Read at run time, so that a copied target folder does not point at the old checkout.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).ancestors().nth(2).expect("xtask is two folders down").to_owned()
}

pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// A program, run at the root. Every workspace shares one target folder, and a Node that
/// `node::prepare` installed comes before the system's.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let system = env::var_os("PATH").unwrap_or_default();
    let folders = [target().join("node/node_modules/.bin")].into_iter();
    let path = env::join_paths(folders.chain(env::split_paths(&system))).unwrap_or(system);
    let mut command = Command::new(program);
    command.current_dir(root()).env("CARGO_TARGET_DIR", target()).env("PATH", path);
    command
}

/// Cargo, with `arguments` split at spaces.
pub fn cargo(arguments: &str) -> Command {
    let mut cargo = command(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(arguments.split(' '));
    cargo
}

pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("could not start {}", line(command)))?;
    ensure!(status.success(), "{} failed", line(command));
    Ok(())
}

/// Runs `command` and returns what it prints.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("could not start {}", line(command)))?;
    ensure!(output.status.success(), "{} failed", line(command));
    Ok(String::from_utf8(output.stdout)?)
}

/// The command as it would be typed, without its environment.
fn line(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    Vec::from_iter(words.map(OsStr::to_string_lossy)).join(" ")
}

/// The first of `names` on the PATH.
pub fn find(names: &[&str]) -> Option<PathBuf> {
    names.iter().find_map(|name| which::which(name).ok())
}

/// The same, or an error that says how to install it.
pub fn require(names: &[&str], install: &str) -> Result<PathBuf> {
    find(names)
        .with_context(|| format!("{} is not on the PATH. Install it with: {install}", names[0]))
}

pub fn add_wasm_target() -> Result<()> {
    let library =
        output(Command::new("rustc").args(["--print", "target-libdir", "--target", WASM]))?;
    if !Path::new(library.trim()).exists() {
        run(Command::new("rustup").args(["target", "add", WASM]))
            .with_context(|| format!("Rust's {WASM} target is missing"))?;
    }
    Ok(())
}
