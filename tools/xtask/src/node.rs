//! Node and npm, for the browser tests and the benchmark.

use std::{env::consts, fs, path::Path, process::Command};

use anyhow::{Context, Result, bail, ensure};

use crate::tools;

const OLDEST: u32 = 20;
const FETCHED: &str = "22.20.0";

/// Makes sure that `tools::command("node")` is new enough. Debian 12 has only Node 18, so on Linux
/// a newer one is installed in the target folder, from npm.
pub fn prepare() -> Result<()> {
    if is_new_enough() {
        return Ok(());
    }
    let by_hand = format!("install Node {OLDEST} or later, from https://nodejs.org");
    let processor = match (consts::OS, consts::ARCH) {
        ("linux", "x86_64") => "x64",
        ("linux", "aarch64") => "arm64",
        _ => bail!(by_hand),
    };
    let folder = tools::target().join("node");
    eprintln!("The tests need Node {OLDEST}. Installing {FETCHED} in {}.", folder.display());
    fs::create_dir_all(&folder)?;
    let package = format!("node-linux-{processor}@{FETCHED}");
    npm(&folder, &["install", "--prefix", ".", "--ignore-scripts", &package])
        .context(by_hand.clone())?;
    ensure!(is_new_enough(), by_hand);
    Ok(())
}

fn is_new_enough() -> bool {
    let version = tools::output(tools::command("node").arg("--version")).unwrap_or_default();
    version.split(['v', '.']).nth(1).and_then(|major| major.parse().ok()) >= Some(OLDEST)
}

/// Installs a folder's locked packages, unless they are there already.
pub fn install_packages(folder: &Path) -> Result<()> {
    let (lock, stamp) = (folder.join("package-lock.json"), folder.join("node_modules/.installed"));
    if fs::read(&stamp).ok() != Some(fs::read(&lock)?) {
        npm(folder, &["ci"])?;
        fs::copy(lock, stamp)?;
    }
    Ok(())
}

/// Runs under the system's Node, since Debian's npm finds its own modules under no other.
fn npm(folder: &Path, arguments: &[&str]) -> Result<()> {
    let npm = tools::require(&["npm"], "apt-get install npm (or: brew install node)")?;
    let quiet = ["--no-audit", "--no-fund", "--loglevel=error"];
    tools::run(Command::new(npm).current_dir(folder).args(arguments).args(quiet))
}
