//! Builds the static site: `www/` and `maps/` in, `dist/` out.

mod engine;
mod files;
#[cfg(test)]
mod laws;
mod markup;
mod minify;
mod pack;
mod pages;
mod prose;
#[cfg(test)]
mod rules;
mod svg;
pub mod wasm;

use std::{fs, thread};

use anyhow::Result;

pub use files::{ASSETS, Files, Site, read_folder};

use crate::{notices, tools, vendor};

/// How the names of the maps that pages fetch end. The rest are compiled in.
const FETCHED: [&str; 4] = [".webp", "-fine.pgm", "-roads.bin", ".osm.gz"];

#[derive(Clone, Debug, Default, clap::Args)]
pub struct Options {
    /// Skip optimising and minifying: bigger and slower files, sooner
    #[arg(long)]
    pub draft: bool,
    /// The site's public address, which link previews need in full
    #[arg(long, value_name = "URL")]
    pub url: Option<String>,
}

/// Builds the site and writes it to `dist/`.
pub fn publish(options: &Options) -> Result<Site> {
    let (modules, vendored, site) = thread::scope(|scope| {
        let modules = scope.spawn(|| wasm::build(options.draft));
        // First, since the site lists their licences.
        let vendored = vendor::fetch();
        let site = assemble(options);
        (modules.join().expect("the modules' build panicked"), vendored, site)
    });
    let mut site = site?;
    site.assets.extend(modules?);
    if !options.draft {
        pack::pack(&mut site.assets)?;
        minify::minify(&mut site.pages)?;
        minify::minify(&mut site.assets)?;
    }
    site.assets.extend(vendored.editor);
    site.pages.extend(vendored.python);

    let dist = tools::root().join("dist");
    if dist.exists() {
        fs::remove_dir_all(&dist)?;
    }
    for (path, bytes) in site.files() {
        let path = dist.join(path);
        fs::create_dir_all(path.parent().unwrap_or(&dist))?;
        fs::write(path, bytes)?;
    }
    eprintln!("Built {}", dist.display());
    Ok(site)
}

/// The rendered pages, with all that they load but the WebAssembly.
fn assemble(options: &Options) -> Result<Site> {
    let (root, www) = (tools::root(), tools::root().join("www"));
    let mut site = pages::render(options)?;
    site.pages.extend(read_folder(&www.join("root"), "")?);
    site.assets.extend(read_folder(&www, "scripts")?);
    site.assets.extend(read_folder(&root.join("crates/checker"), "harness")?);
    let fonts = read_folder(&www, "fonts")?.into_iter();
    site.assets.extend(fonts.filter(|(path, _)| path.ends_with(".woff2")));
    let maps = read_folder(&root, "maps")?.into_iter();
    let maps = maps.filter(|(path, _)| FETCHED.iter().any(|ending| path.ends_with(ending)));
    // A host may gzip a file again, and WebKit does not undo that if the file's type is gzip too.
    site.assets.extend(maps.map(|(path, bytes)| (path.replace(".gz", ".bin"), bytes)));
    // The byte-order mark gives the encoding on hosts that do not.
    site.assets.insert("licences.txt".into(), format!("\u{feff}{}", notices::all()?).into());
    Ok(site)
}
