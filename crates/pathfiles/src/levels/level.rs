//! A file of any of these kinds, once it is decoded.

use super::{
    mosaic::{Mosaic, Origin},
    picture::{self, Cells, robot::RobotYaml},
    tiles,
};
use crate::{Doubt, Error, ErrorKind, Kind, Options, grids::GridFile};

pub struct Level {
    content: Content,
    /// The doubts about which lines of a CSV file are its rows.
    pub doubts: Vec<Doubt>,
}

enum Content {
    Map(tiles::Map),
    Project(tiles::ldtk::Project),
    Table(Box<Mosaic>),
    Picture(picture::Picture, Option<RobotYaml>),
}

impl Level {
    /// A text that is no map or picture is taken for rows of tile numbers, which `options` help to find.
    pub fn open(bytes: &[u8], options: &Options) -> Result<Self, Error> {
        let (kind, text) = Kind::of(bytes);
        let (text, is_text) = (&*text, Kind::of_bytes(bytes).is_none());
        let content = match kind.filter(|_| !is_text || options.lines.is_none()) {
            Some(Kind::Tmx) => Content::Map(tiles::tiled::read_xml(text)?),
            Some(Kind::TiledJson) => Content::Map(tiles::tiled::read_json(text)?),
            Some(Kind::Ldtk) => Content::Project(tiles::ldtk::Project::read(text)?),
            Some(Kind::Png) => Content::Picture(picture::decode::png(bytes)?, None),
            Some(Kind::Netpbm) => Content::Picture(picture::decode::netpbm(bytes, text)?, None),
            Some(kind) => return Err(kind.refusal()),
            None => {
                let (mosaic, doubts) = tiles::csv::read(text, options)?;
                return Ok(Self { content: Content::Table(mosaic.into()), doubts });
            }
        };
        Ok(Self { content, doubts: Vec::new() })
    }

    /// A picture that something else has decoded, at four bytes a pixel.
    pub fn of_rgba(width: u32, height: u32, samples: &[u8]) -> Result<Self, Error> {
        let picture = picture::decode::rgba(width, height, samples)?;
        Ok(Self { content: Content::Picture(picture, None), doubts: Vec::new() })
    }

    /// Makes a picture a robot's map, to be read as its YAML file says.
    pub fn describe(&mut self, yaml: RobotYaml) {
        if let Content::Picture(_, description) = &mut self.content {
            *description = Some(yaml);
        }
    }

    /// The paths, from its own folder, of the files that it names and has not been given: a Tiled
    /// map's tilesets and templates, or the file of the LDtk level that `options` ask for.
    pub fn wanted(&self, options: &Options) -> Vec<&str> {
        match &self.content {
            Content::Map(map) => map.wanted(),
            Content::Project(project) => project.wanted(options).into_iter().collect(),
            Content::Table(_) | Content::Picture(..) => Vec::new(),
        }
    }

    /// Takes the text of such a file, by its path or its name. Returns whether it was wanted.
    pub fn supply(&mut self, name: &str, text: &str) -> Result<bool, Error> {
        let text = text.trim_start_matches('\u{feff}');
        let taken = match &mut self.content {
            Content::Map(map) => map.supply(name, text),
            Content::Project(project) => project.supply(name, text),
            Content::Table(_) | Content::Picture(..) => Ok(false),
        };
        taken.map_err(|error| error.prefixed(&format!("{name}: ")))
    }

    /// The names of an LDtk project's levels.
    pub fn levels(&self) -> Vec<&str> {
        let Content::Project(project) = &self.content else { return Vec::new() };
        project.names().collect()
    }

    /// The names of the layers that could block, from the bottom up. Of a project, its first level's.
    pub fn layers(&self) -> Vec<&str> {
        self.map(&Options::default()).into_iter().flat_map(tiles::Map::names).collect()
    }

    pub(super) fn map(&self, options: &Options) -> Option<&tiles::Map> {
        match &self.content {
            Content::Map(map) => Some(map),
            Content::Project(project) => project.level(options).ok(),
            Content::Table(_) | Content::Picture(..) => None,
        }
    }

    pub fn is_picture(&self) -> bool {
        matches!(self.content, Content::Picture(..))
    }

    /// The grid and its trip.
    pub fn read(&self, options: &Options) -> Result<GridFile, Error> {
        let Options { start: None, goal: None, cell_width: None, .. } = options else {
            let cause = "--start, --goal and --cell-width are for text; a level takes --from, --to and --pixels";
            return Err(Error::new(ErrorKind::BadOption, cause));
        };
        let grid = self.mosaic(options)?.grid(options)?;
        let mut doubts = [&self.doubts[..], &grid.doubts].concat();
        // A wrong choice of walls may be why an end is refused.
        let mut file = grid.read(options).map_err(|error| error.with_doubts(doubts.clone()))?;
        doubts.append(&mut file.doubts);
        file.doubts = doubts;
        file.doubts.iter_mut().for_each(|doubt| doubt.rebase(options));
        Ok(file)
    }

    /// Its tiles or colours, before any is a wall.
    pub fn mosaic(&self, options: &Options) -> Result<Mosaic, Error> {
        if !self.is_picture() && (options.pixels.is_some() || options.crop.is_some()) {
            return Err(Error::new(ErrorKind::BadOption, "only a picture has pixels and a margin"));
        }
        match &self.content {
            Content::Project(project) => {
                let mut mosaic = project.level(options)?.mosaic(options)?;
                mosaic.doubts.splice(..0, project.doubt(options));
                Ok(mosaic)
            }
            _ if options.level.is_some() => {
                Err(Error::new(ErrorKind::BadOption, "only an LDtk project has levels"))
            }
            Content::Map(map) => map.mosaic(options),
            _ if options.layer.is_some() => Err(Error::new(
                ErrorKind::BadOption,
                "only a Tiled map has layers, or an LDtk project",
            )),
            Content::Table(mosaic) => mosaic.clone().priced(options),
            Content::Picture(picture, yaml) => {
                let Cells { size, colours, tones, doubts } =
                    picture.to_cells(options, yaml.as_ref());
                Mosaic { doubts, ..Mosaic::new(size, colours, Origin::Picture(tones)) }
                    .priced(options)
            }
        }
    }
}
