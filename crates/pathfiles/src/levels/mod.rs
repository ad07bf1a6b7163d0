//! Grids read from Tiled maps, pictures and robots' maps.
//!
//! A file goes one way. It opens as a [`Level`]; one layer of that, or the picture cut into cells,
//! is a [`Sheet`] of tiles or colours; and with its walls chosen that is a [`Plan`], whose text
//! `pathcore` reads. [`Picks`] overrule each step, and each guess leaves a [`Note`].

mod picker;
mod picks;
mod picture;
mod plan;
mod sheet;
mod tiles;

use crate::grids::{Choice, Options, ReadError, level::Kind};
use pathcore::Grid;

pub use picker::{Command, Picker};
pub use picks::{Note, Picks, Walls};
pub use picture::robot::RobotYaml;
pub use plan::Plan;
pub use sheet::Sheet;

/// Why a file is refused. The message names the cause and, where it has one, its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        Self(error.to_string())
    }
}

pub struct Level {
    content: Content,
    /// The doubts about which lines of a CSV file are its rows.
    pub choices: Vec<Choice>,
}

enum Content {
    Map(tiles::Map),
    Table(Sheet),
    Picture(picture::Picture, Option<RobotYaml>),
}

impl Level {
    /// `text` is `bytes` decoded. A file that is no map or picture is taken for rows of tile
    /// numbers, which `options` help to find.
    pub fn open(bytes: &[u8], text: &str, options: &Options) -> Result<Self, Refusal> {
        let text = text.trim_start_matches('\u{feff}');
        let content = match Kind::of(text).filter(|_| options.lines.is_none()) {
            Some(Kind::Tmx) => Content::Map(tiles::tmx::read(text)?),
            Some(Kind::Json) => Content::Map(tiles::json::read(text)?),
            Some(Kind::Png) => Content::Picture(picture::decode::png(bytes)?, None),
            Some(Kind::Netpbm) => Content::Picture(picture::decode::netpbm(bytes, text)?, None),
            Some(kind @ (Kind::OtherPicture | Kind::RobotYaml | Kind::Other(_))) => {
                return Err(kind.refusal().into());
            }
            None => {
                let (sheet, choices) = tiles::csv::read(text, options)?;
                return Ok(Self { content: Content::Table(sheet), choices });
            }
        };
        Ok(Self { content, choices: Vec::new() })
    }

    /// A picture that something else has decoded, at four bytes a pixel.
    pub fn of_rgba(width: u32, height: u32, samples: &[u8]) -> Result<Self, Refusal> {
        let picture = picture::decode::rgba(width, height, samples)?;
        Ok(Self { content: Content::Picture(picture, None), choices: Vec::new() })
    }

    /// Makes a picture a robot's map, to be read as its YAML file says.
    pub fn describe(&mut self, yaml: RobotYaml) {
        if let Content::Picture(_, description) = &mut self.content {
            *description = Some(yaml);
        }
    }

    /// The names of a map's tile layers, from the bottom up.
    pub fn layers(&self) -> Vec<&str> {
        match &self.content {
            Content::Map(map) => map.names().collect(),
            Content::Table(_) | Content::Picture(..) => Vec::new(),
        }
    }

    pub fn is_picture(&self) -> bool {
        matches!(self.content, Content::Picture(..))
    }

    pub fn sheet(&self, picks: &Picks) -> Result<Sheet, Refusal> {
        if !self.is_picture() && (picks.pixels.is_some() || picks.crop.is_some()) {
            return Err(Refusal("only a picture has pixels and a margin".into()));
        }
        match &self.content {
            Content::Map(map) => map.sheet(picks),
            _ if picks.layer.is_some() => Err(Refusal("only a Tiled map has layers".into())),
            Content::Table(sheet) => Ok(sheet.clone()),
            Content::Picture(picture, yaml) => Ok(picture.sheet(picks, yaml.as_ref())),
        }
    }
}

/// Checks a size that a header gives, before anything is unpacked. Gives its area.
fn admitted(what: &str, (width, height): (u32, u32), units: &str) -> Result<usize, Refusal> {
    let most = Grid::MAX_SIDE;
    if width.min(height) == 0 || width.max(height) > most {
        let limits = format!("outside the limits, 1×1 to {most}×{most}");
        return Err(Refusal(format!("{what} has {width}×{height} {units}, which is {limits}")));
    }
    Ok((width * height) as usize)
}
