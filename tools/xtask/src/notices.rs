//! The licence notices that ship with the site. Those of its crates are gathered by
//! cargo-bundle-licenses and committed, so that a build does not need that tool.

use std::{collections::BTreeMap, fs};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::{
    tools::{self, WASM},
    vendor,
};

const CRATES: &str = "www/crate-licences.txt";
const RULE: &str = "------------------------------------------------------------------------";
const INTRODUCTION: &str = "\
The WebAssembly modules hold parts of Rust's standard library, which is copyright The Rust Project
Contributors and is used under the MIT licence, and of the crates below. Where a crate offers a
choice of licences that includes MIT, it is used under that one.
";

#[derive(Deserialize)]
struct Bundle {
    third_party_libraries: Vec<Library>,
}

#[derive(Deserialize)]
struct Library {
    package_name: String,
    package_version: String,
    licenses: Vec<Licence>,
}

#[derive(Deserialize)]
struct Licence {
    text: String,
}

/// The project's own licence, the fonts', the crates' and those of the packages from npm.
pub fn all() -> Result<String> {
    let read = |path| fs::read_to_string(tools::root().join(path)).context(path);
    let parts = [read("LICENSE")?, read("www/fonts/LICENSE.txt")?, read(CRATES)?];
    let parts = [parts.into(), vendor::notices()?].concat();
    Ok(format!("Four Ways to Florida\n\n{}", parts.join(&format!("\n{RULE}\n\n"))))
}

/// Remakes the committed notices.
pub fn run() -> Result<()> {
    tools::require(&["cargo-bundle-licenses"], "cargo install --locked cargo-bundle-licenses")?;
    let json = tools::output(&mut tools::cargo("bundle-licenses --format json --prefer MIT"))?;
    let libraries = serde_json::from_str::<Bundle>(&json)?.third_party_libraries;

    let mut crates_by_text = BTreeMap::<_, Vec<_>>::new();
    for name in linked_crates()? {
        let is_named = |library: &&Library| {
            name == format!("{} {}", library.package_name, library.package_version)
        };
        let library = libraries.iter().find(is_named).context(format!("{name} was not found"))?;
        ensure!(!library.licenses.is_empty(), "{name} names no licence");
        for Licence { text } in &library.licenses {
            let text = if text == "NOT FOUND" { &copied(&library.package_name)? } else { text };
            crates_by_text.entry(text.trim().replace('\r', "")).or_default().push(name.clone());
        }
    }
    let notices = crates_by_text
        .iter()
        .map(|(text, crates)| format!("\n{RULE}\n{}\n\n{text}\n", crates.join("\n")));
    fs::write(tools::root().join(CRATES), INTRODUCTION.to_owned() + &notices.collect::<String>())?;
    eprintln!("Wrote {CRATES}");
    Ok(())
}

/// The licence of a crate that is published without it, as its repository has it.
fn copied(package: &str) -> Result<String> {
    let path = format!("tools/xtask/licences/{package}.txt");
    fs::read_to_string(tools::root().join(&path))
        .with_context(|| format!("{package} comes without the text of its licence: add {path}"))
}

/// Other people's crates in the site's modules, each as "name version".
fn linked_crates() -> Result<Vec<String>> {
    let arguments = "tree --package web --edges normal,no-proc-macro --prefix none --no-dedupe";
    let tree = tools::output(tools::cargo(arguments).args(["--target", WASM]))?;
    // The project's own crates have their folder in brackets.
    let others = tree.lines().filter(|line| !line.contains('('));
    let mut crates: Vec<_> = others.map(|line| line.replacen(" v", " ", 1)).collect();
    crates.sort();
    crates.dedup();
    Ok(crates)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_crate_that_the_site_links_has_its_notice() {
        let (notices, mut crates) = (all().unwrap(), linked_crates().unwrap());
        assert!(crates.iter().any(|name| name.starts_with("wasm-bindgen ")));
        crates.retain(|name| !notices.lines().any(|line| line == name));
        assert!(crates.is_empty(), "run `cargo xtask notices` for {crates:?}");
    }
}
