//! Opening a file by its path. The path `-` is standard input.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

#[cfg(feature = "graphs")]
use crate::graphs::{self, GraphFile, Limits};
#[cfg(feature = "towns")]
use crate::towns::{self, Mode, Town};
#[cfg(feature = "levels")]
use crate::{
    Doubt,
    levels::{Level, RobotYaml},
};
use crate::{
    Error, ErrorKind, Format, Kind, Options,
    grids::{self, GridFile},
    kind, text,
};

/// Opens a maze or a grid of costs or, with the feature `levels`, a level or a picture. A Tiled
/// map's tilesets are looked for where it says, and then beside it.
/// A robot's map is two files, and `path` may be either.
pub fn open_grid(path: impl AsRef<Path>, options: &Options) -> Result<GridFile, Error> {
    let bytes = grid_bytes(path.as_ref())?;
    let (kind, text) = Kind::of(&bytes);
    let is_told = options.format.is_some() || options.lines.is_some();
    let is_of_tiles = options.format.map_or(options.tile_cost.is_some(), |it| it == Format::Tiles);
    if is_of_tiles || kind.is_some() && !is_told {
        return open_level(path.as_ref(), &bytes, kind, options);
    } else if let Some(kind) = Kind::of_bytes(&bytes) {
        return Err(kind.not_text());
    }
    let Options {
        floor: None,
        layer: None,
        tile_cost: None,
        level: None,
        pixels: None,
        crop: None,
        ..
    } = options
    else {
        let cause = "--floor, --layer, --tile-cost, --level, --pixels and --crop are for levels and \
                     pictures; rows of tile numbers need --format tiles";
        return Err(Error::new(ErrorKind::BadOption, cause));
    };
    grids::read(&text, options)
}

/// Opens a graph of any size.
#[cfg(feature = "graphs")]
pub fn open_graph(path: impl AsRef<Path>, options: &Options) -> Result<GraphFile, Error> {
    graphs::read(&open_text(path)?, options, &Limits::NONE)
}

/// Opens an OpenStreetMap file, as the roads that one mode of travel can use.
#[cfg(feature = "towns")]
pub fn open_town(path: impl AsRef<Path>, mode: Mode) -> Result<Town, Error> {
    let bytes = bytes(path.as_ref(), towns::MAX_BYTES)?.ok_or_else(towns::too_large)?;
    towns::Reader::new(bytes)?.finish()?.town(mode)
}

/// The text of a file in UTF-8 or UTF-16. A binary file is refused before it is decoded.
pub fn open_text(path: impl AsRef<Path>) -> Result<String, Error> {
    let bytes = grid_bytes(path.as_ref())?;
    Kind::of_bytes(&bytes)
        .map_or_else(|| Ok(kind::decoded(&bytes).into()), |kind| Err(kind.not_text()))
}

#[cfg(not(feature = "levels"))]
fn open_level(_: &Path, _: &[u8], _: Option<Kind>, _: &Options) -> Result<GridFile, Error> {
    Err(Error::new(ErrorKind::Unsupported, "this is no text grid, and the feature “levels” is off"))
}

#[cfg(feature = "levels")]
fn open_level(
    path: &Path,
    bytes: &[u8],
    kind: Option<Kind>,
    options: &Options,
) -> Result<GridFile, Error> {
    if kind == Some(Kind::RobotYaml) {
        let yaml = RobotYaml::read(&kind::decoded(bytes))?;
        // A map that has been copied from its robot still names the folder that it had there.
        let named = Some(path.with_file_name("").join(&yaml.image)).filter(|it| it.is_file());
        let image = named.unwrap_or_else(|| path.with_file_name(yaml.image_name()));
        let named = |error: Error| error.prefixed(&format!("its picture, {}: ", image.display()));
        let mut level = Level::open(&grid_bytes(&image).map_err(named)?, options)?;
        level.describe(yaml);
        return level.read(options);
    }
    let mut level = Level::open(bytes, options)?;
    supply_files(&mut level, path, options)?;
    let beside = ["yaml", "yml"].into_iter().filter(|_| level.is_picture()).find_map(|extension| {
        let path = path.with_extension(extension);
        let text =
            open_text(&path).ok().filter(|text| Kind::of_text(text) == Some(Kind::RobotYaml))?;
        Some((path, text))
    });
    if let Some((beside, text)) = beside {
        let beside = beside.display();
        let yaml =
            RobotYaml::read(&text).map_err(|error| error.prefixed(&format!("{beside}: ")))?;
        if path.file_name().is_some_and(|name| name == yaml.image_name()) {
            level.doubts.push(Doubt::new(format!("The map was read as {beside} says.")));
            level.describe(yaml);
        }
    }
    level.read(options)
}

/// Gives a level the files that it names, where they can be found.
#[cfg(feature = "levels")]
fn supply_files(level: &mut Level, path: &Path, options: &Options) -> Result<(), Error> {
    let wanted = Vec::from_iter(level.wanted(options).into_iter().map(str::to_owned));
    if wanted.len() > 1000 {
        let cause = "the map names more tilesets and templates than the limit of 1,000";
        return Err(Error::new(ErrorKind::TooLarge, cause));
    }
    for name in wanted.iter().filter(|_| path != "-") {
        let named = path.with_file_name("").join(name.replace('\\', "/"));
        let beside = named.file_name().map(|file| path.with_file_name(file));
        if let Some(found) = [Some(named), beside].into_iter().flatten().find(|it| it.is_file()) {
            let text = open_text(found).map_err(|error| error.prefixed(&format!("{name}: ")))?;
            level.supply(name, &text)?;
        }
    }
    Ok(())
}

fn grid_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let cause = "the file is larger than the limit of 64 MB, or 256 MB for an exported grid";
    let bytes = bytes(path, text::MAX_EXPORT_BYTES as u64)?;
    let bytes = bytes.ok_or_else(|| Error::new(ErrorKind::TooLarge, cause))?;
    text::admitted_size(&bytes).map(|()| bytes)
}

/// `None` if there are more than `limit`.
fn bytes(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        let file = File::open(path)?;
        if file.metadata()?.len() > limit {
            return Ok(None);
        }
        Box::new(file)
    };
    // A pipe has no length to check, and may never end.
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= limit).then_some(bytes))
}
