//! Road maps from OpenStreetMap files: `.osm`, `.osm.gz` and `.osm.pbf`.
//!
//! A [`Reader`] keeps what a file says about roads as an [`Extract`], from which a map is cut for
//! each [`Mode`] of travel. `docs/formats.md` lists the rules.

mod access;
mod extract;
mod parts;
mod pbf;
mod profile;
mod restrictions;
mod tags;
mod town;
mod xml;

use std::io::{BufReader, Cursor};

pub use access::Mode;
pub use extract::Extract;
use flate2::bufread::MultiGzDecoder;
pub use town::Town;

/// The most that a file may hold, and the most that a `.gz` may unpack to.
pub const MAX_BYTES: u64 = 500_000_000;

/// Why a file gave no map. Each reads as the end of a sentence that starts with the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(
        "the file is larger than the limit of 500 MB; a .osm.pbf of the same area is far smaller"
    )]
    TooLarge,
    #[error("the file has more than the limit of 60 million points; take a smaller area")]
    TooManyPoints,
    #[error("this is not an OpenStreetMap file (.osm, .osm.gz or .osm.pbf)")]
    NotOsm,
    #[error("this is a {0} archive; unpack it first")]
    Archive(&'static str),
    #[error("the file is cut off before its end; download it again")]
    CutOff,
    #[error(
        "the file is cut off, because the Overpass server gave up (“{0}”); ask it for a smaller area, or take an extract from download.geofabrik.de"
    )]
    Abandoned(String),
    #[error(
        "this is OpenStreetMap’s refusal to export more than 50,000 points; zoom in, or use the Overpass API link below its Export button"
    )]
    TooManyToExport,
    #[error("the file is cut off or damaged {place}: {cause}")]
    Damaged { place: String, cause: String },
    #[error("the file needs the feature “{0}”, which a plain extract does not")]
    Unsupported(String),
    #[error("the file has no roads {}", .0.user())]
    NoRoads(Mode),
    #[error("the file lists roads, but not the points that they pass through")]
    NoPoints,
}

/// Reads a file a slice at a time, so that a page can stay awake.
pub struct Reader {
    format: Format,
    extract: Extract,
}

enum Format {
    Xml(Box<xml::Xml>),
    Pbf(pbf::Pbf),
}

impl Reader {
    /// The first bytes say which kind of file it is, whatever its name.
    pub fn new(bytes: Vec<u8>) -> Result<Self, Refusal> {
        if bytes.len() as u64 > MAX_BYTES {
            return Err(Refusal::TooLarge);
        }
        let format = match bytes[..] {
            [b'B', b'Z', b'h', ..] => return Err(Refusal::Archive("bzip2")),
            [b'P', b'K', 3, 4, ..] => return Err(Refusal::Archive("zip")),
            _ if bytes.starts_with(b"You requested too many nodes") => {
                return Err(Refusal::TooManyToExport);
            }
            [0x1f, 0x8b, ..] => {
                Format::Xml(xml::Xml::new(BufReader::new(MultiGzDecoder::new(Cursor::new(bytes)))))
            }
            _ if bytes.get(6..15) == Some(b"OSMHeader") => Format::Pbf(pbf::Pbf::new(bytes)),
            _ => Format::Xml(xml::Xml::new(Cursor::new(bytes))),
        };
        Ok(Self { format, extract: Extract::default() })
    }

    /// Reads on for a few milliseconds, and returns whether it has reached the end.
    pub fn advance(&mut self) -> Result<bool, Refusal> {
        let is_done = match &mut self.format {
            Format::Xml(xml) => xml.advance(&mut self.extract)?,
            Format::Pbf(pbf) => pbf.advance(&mut self.extract)?,
        };
        if self.points() > 60_000_000 { Err(Refusal::TooManyPoints) } else { Ok(is_done) }
    }

    /// How many points have been read, on their own and along roads.
    pub fn points(&self) -> usize {
        self.extract.points.len() + self.extract.visits.len()
    }

    /// Reads whatever is left.
    pub fn finish(mut self) -> Result<Extract, Refusal> {
        while !self.advance()? {}
        self.extract.keep_points_on_roads();
        Ok(self.extract)
    }
}
