//! Bakes everything in `maps/` from public data. `maps/README.md` describes the results.

mod atlas;
mod corridors;
mod cost;
mod fetch;
mod gazetteer;
mod geography;
mod grid;
mod heights;
mod highways;
mod land;
mod line;
mod natural_earth;
mod sample_town;
mod shape;
mod sources;
mod states;
mod swamps;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use roads::albers as projection;

use crate::atlas::Atlas;
use crate::cost::Survey;
use crate::geography::Geography;
use crate::grid::Grid;
use crate::sources::Sources;

const USAGE: &str = "\
usage: mapmaker --out DIR [--sources DIR] [--cache DIR]

  --out DIR      where to write the maps
  --sources DIR  look for the source files anywhere below DIR and download nothing
  --cache DIR    where to keep downloaded packages (default: target/map-sources)";

fn main() -> Result<()> {
    let mut arguments = pico_args::Arguments::from_env();
    if arguments.contains(["-h", "--help"]) {
        println!("{USAGE}");
        return Ok(());
    }
    let out: PathBuf = arguments.value_from_str("--out").context(USAGE)?;
    let folder: Option<PathBuf> = arguments.opt_value_from_str("--sources").context(USAGE)?;
    let cache: Option<PathBuf> = arguments.opt_value_from_str("--cache").context(USAGE)?;
    if let Some(unknown) = arguments.finish().first() {
        bail!("unexpected argument {}\n\n{USAGE}", unknown.display());
    }
    let sources = match folder {
        Some(folder) => Sources::Folder(folder),
        None => Sources::Cache(cache.unwrap_or_else(|| "target/map-sources".into())),
    };
    bake(&sources, &out)
}

fn bake(sources: &Sources, out: &Path) -> Result<()> {
    let geography = Geography::load(sources)?;
    fs::create_dir_all(out).with_context(|| format!("cannot create {}", out.display()))?;
    let write = |name: &str, bytes: &[u8]| -> Result<()> {
        let path = out.join(name);
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        println!("{:>7} bytes  {}", bytes.len(), path.display());
        Ok(())
    };

    let survey = Survey::new(Grid::MAIN, &geography);
    write("us.pgm", &survey.to_pgm(cost::full))?;
    write("us-elevation.pgm", &survey.to_pgm(cost::elevation_only))?;
    write("us-fine.pgm", &Survey::new(Grid::FINE, &geography).to_pgm(cost::full))?;
    write("places.tsv", gazetteer::places()?.as_bytes())?;
    write("trails.tsv", gazetteer::trails()?.as_bytes())?;
    write("us-roads.bin", &highways::bake(sources)?)?;
    write("helsinki.osm.gz", &sample_town::bake(sources)?)?;

    let atlas = Atlas::new(sources, &geography)?;
    for edition in &atlas::EDITIONS {
        write(&format!("atlas-{}.webp", edition.width), &atlas.webp(edition)?)?;
    }
    Ok(())
}
