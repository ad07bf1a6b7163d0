//! The editor and Python for the code page, which come from npm. The site builds without them.

use std::{collections::BTreeMap, fs, path::PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::{
    node,
    site::{Files, read_folder},
    tools,
};

const PYODIDE: [&str; 5] = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
];

#[derive(Default)]
pub struct Vendored {
    /// Minified already, to go among the assets.
    pub editor: Files,
    /// In a folder named for its version, so that a new build of the site need not fetch it again.
    pub python: Files,
}

fn folder() -> PathBuf {
    tools::root().join("www/vendor")
}

fn json(name: &str) -> Result<Value> {
    Ok(serde_json::from_slice(&fs::read(folder().join(name))?)?)
}

pub fn python_folder() -> Result<String> {
    let version = &json("package.json")?["dependencies"]["pyodide"];
    Ok(format!("python-{}", version.as_str().context("Pyodide has no version")?))
}

/// Whether a path of the site is one of Python's, which are large and seldom change.
pub fn is_python(path: &str) -> bool {
    path.starts_with("python-")
}

/// Nothing, with a warning, if npm cannot supply them.
pub fn fetch() -> Vendored {
    try_to_fetch().unwrap_or_else(|error| {
        eprintln!(
            "warning: code.html will have no Python, and a plain box for its editor, since they \
             could not be got from npm: {error:#}. Every other page is whole."
        );
        Vendored::default()
    })
}

fn try_to_fetch() -> Result<Vendored> {
    node::install_packages(&folder())?;
    let bundled = tools::target().join("vendor");
    fs::remove_dir_all(&bundled).ok();
    let mut esbuild = tools::command("node");
    esbuild.current_dir(folder()).args(["node_modules/esbuild/bin/esbuild", "editor.js"]);
    esbuild.args(["--bundle", "--splitting", "--minify", "--format=esm", "--log-level=warning"]);
    esbuild.arg("--target=chrome111,firefox121,safari16.4");
    tools::run(esbuild.arg(format!("--outdir={}", bundled.join("editor").display())))?;

    let (mut python, mut sizes, place) = (Files::new(), BTreeMap::new(), python_folder()?);
    for name in PYODIDE {
        let bytes = fs::read(folder().join("node_modules/pyodide").join(name))?;
        sizes.insert(name, bytes.len());
        python.insert(format!("{place}/{name}"), bytes);
    }
    python.insert(format!("{place}/sizes.json"), serde_json::to_vec(&sizes)?);
    Ok(Vendored { editor: read_folder(&bundled, "editor")?, python })
}

/// For each licence of what has been installed, the packages under it and its text.
pub fn notices() -> Result<Vec<String>> {
    let mut packages_by_text = BTreeMap::<_, Vec<_>>::new();
    let lock = json("package-lock.json")?;
    for (path, package) in lock["packages"].as_object().context("no packages")? {
        let Some(name) = path.strip_prefix("node_modules/") else { continue };
        // Pyodide's own dependencies are for Node and for types.
        let is_shipped = package["dev"] != true && name != "ws" && !name.starts_with("@types/");
        let own = folder().join(path).join("LICENSE");
        let licence = if name == "pyodide" { folder().join("pyodide-licences.txt") } else { own };
        if is_shipped && folder().join(path).exists() {
            let text = fs::read_to_string(licence).context(format!("{name} has no licence"))?;
            let version = package["version"].as_str().unwrap_or_default();
            packages_by_text.entry(text).or_default().push(format!("{name} {version}"));
        }
    }
    let notice =
        |(text, names): (String, Vec<_>)| format!("{}\n\n{}\n", names.join("\n"), text.trim());
    Ok(packages_by_text.into_iter().map(notice).collect())
}
