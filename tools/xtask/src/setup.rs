//! The programs that the tests need: installed on Debian, and named elsewhere.

use std::{env, fs, path::PathBuf, process::Command};

use anyhow::{Context, Result, ensure};

use crate::{node, tools};

/// A program by its names on the PATH, and the Debian packages that hold it.
type Program = (&'static [&'static str], &'static [&'static str]);

const CHROMIUM: Program = (&["chromium", "chromium-browser", "google-chrome"], &["chromium"]);
/// Off Debian, the tests in Firefox and WebKit are reported as skipped without them.
const OTHERS: [Program; 11] = [
    (&["python3"], &["python3"]),
    (&["c++"], &["g++"]),
    (&["mcs"], &["mono-mcs"]),
    (&["godot3-server"], &["godot3-server"]),
    (&["node"], &["nodejs"]),
    (&["npm"], &["npm"]),
    (&["firefox-esr", "firefox"], &["firefox-esr"]),
    (&["WebKitWebDriver"], &["webkit2gtk-driver"]),
    (&["xvfb-run"], &["xvfb", "xauth"]),
    (&["pdflatex"], &["texlive-latex-base"]),
    (&["pdftoppm"], &["poppler-utils"]),
];

/// It has the widths of Arial, which stands in for a late font. The folder, and its package.
const FONT: (&str, &str) = ("/usr/share/fonts/truetype/liberation", "fonts-liberation");

/// Returns the path of Chromium.
pub fn prepare() -> Result<PathBuf> {
    let chosen = env::var_os("CHROMIUM").map(PathBuf::from);
    // Not its descendants: Ubuntu's browsers are snaps, under other names.
    let release = fs::read_to_string("/etc/os-release").unwrap_or_default();
    if release.lines().any(|line| line == "ID=debian") {
        let programs = OTHERS.into_iter().chain(chosen.is_none().then_some(CHROMIUM));
        let missing = programs.filter(|(names, _)| tools::find(names).is_none());
        let mut packages: Vec<_> = missing.flat_map(|(_, packages)| packages).copied().collect();
        packages.extend((!fs::exists(FONT.0)?).then_some(FONT.1));
        install(&packages)?;
    }

    let needs = "the tests need Python, a C++ compiler, Mono, Godot 3's server, Node with npm, pdfLaTeX, \
                 Poppler, and Chromium or Chrome. They also use Firefox, and WebKitWebDriver with \
                 xvfb-run, if installed";
    node::prepare().context(needs)?;
    let chromium = chosen.or_else(|| tools::find(CHROMIUM.0));
    let absent = "chromium is not on the PATH. Install it, or set CHROMIUM to a Chrome binary";
    let chromium = chromium.context(absent).context(needs)?;
    tools::add_wasm_target()?;
    node::install_packages(&tools::root().join("tests"))?;
    Ok(chromium)
}

fn install(packages: &[&str]) -> Result<()> {
    if packages.is_empty() {
        return Ok(());
    }
    eprintln!("Installing Debian's {} for the tests.", packages.join(", "));
    let is_root = tools::output(Command::new("id").arg("-u"))?.trim() == "0";
    let by_hand = format!("as root, run: apt-get install {}", packages.join(" "));
    ensure!(is_root || tools::find(&["sudo"]).is_some(), by_hand);
    let apt = |verb: &str| {
        let mut apt = Command::new(if is_root { "env" } else { "sudo" });
        apt.args((!is_root).then_some("env"));
        apt.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", verb, "-qq"]);
        apt
    };
    tools::run(&mut apt("update"))
        .and_then(|()| {
            tools::run(apt("install").args(["-y", "--no-install-recommends"]).args(packages))
        })
        .context(by_hand)
}
