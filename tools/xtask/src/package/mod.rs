//! Writes the site in the two forms that can be handed to someone, and the engine for npm.

pub mod npm;
mod one_file;

use std::{
    fs,
    io::{Cursor, Write},
};

use anyhow::Result;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{
    notices,
    site::{self, Files},
    tools, vendor,
};

const NAME: &str = "four-ways-to-florida";
pub const ONE_FILE: &str = "four-ways-to-florida.html";

/// Writes `dist/`, with the one file that its pages offer.
fn publish(options: &site::Options) -> Result<Files> {
    let site = site::publish(options)?;
    let mut served = site.files();
    let whole = one_file::write(&site, &notices::all()?)?;
    fs::write(tools::root().join("dist").join(ONE_FILE), &whole)?;
    served.insert(ONE_FILE.into(), whole.into_bytes());
    Ok(served)
}

/// Packing the one file is slow, so a draft goes without.
pub fn build(options: &site::Options) -> Result<()> {
    if options.draft { site::publish(options).map(drop) } else { publish(options).map(drop) }
}

pub fn run(options: &site::Options) -> Result<()> {
    let mut served = publish(options)?;
    served.insert("LICENSE.txt".into(), notices::all()?.into_bytes());

    write(&format!("{NAME}.zip"), &archive(&served)?)?;
    write(ONE_FILE, &served[ONE_FILE])?;
    for_npm()
}

pub fn for_npm() -> Result<()> {
    write(&npm::name(), &npm::tarball()?)
}

fn write(name: &str, bytes: &[u8]) -> Result<()> {
    let folder = tools::target().join("package-site");
    fs::create_dir_all(&folder)?;
    fs::write(folder.join(name), bytes)?;
    eprintln!("Wrote {} ({} kB)", folder.join(name).display(), bytes.len() / 1000);
    Ok(())
}

/// One folder that holds every file.
fn archive(files: &Files) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        // Python is 13 MB, and xtask is not optimised.
        let level = vendor::is_python(path).then_some(1);
        let options = SimpleFileOptions::default().compression_level(level);
        zip.start_file(format!("{NAME}/{path}"), options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
