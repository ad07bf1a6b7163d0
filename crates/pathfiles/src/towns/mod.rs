//! Road maps from OpenStreetMap files: `.osm`, `.osm.gz` and `.osm.pbf`.
//!
//! A [`Reader`] keeps what a file says about roads as an [`Extract`], from which a map is cut for
//! each [`Mode`] of travel. The project's manual of formats lists the rules.

mod access;
mod extract;
mod parts;
mod pbf;
mod profile;
mod refusal;
mod restrictions;
mod tags;
mod town;
mod xml;

use std::io::{BufReader, Cursor};

pub use access::Mode;
pub use extract::Extract;
use flate2::bufread::MultiGzDecoder;
use refusal::Refusal;
pub use town::Town;

use crate::{Error, Kind};

/// The most that a file may hold, and the most that a `.gz` may unpack to.
pub const MAX_BYTES: u64 = 500_000_000;

/// The error for a file of more than [`MAX_BYTES`].
pub fn too_large() -> Error {
    Refusal::TooLarge.into()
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
    pub fn new(bytes: Vec<u8>) -> Result<Self, Error> {
        if bytes.len() as u64 > MAX_BYTES {
            return Err(Refusal::TooLarge.into());
        }
        let format = match Kind::of_bytes(&bytes) {
            Some(Kind::Archive(name)) => return Err(Refusal::Archive(name).into()),
            _ if bytes.starts_with(b"You requested too many nodes") => {
                return Err(Refusal::TooManyToExport.into());
            }
            Some(Kind::Gzip) => {
                Format::Xml(xml::Xml::new(BufReader::new(MultiGzDecoder::new(Cursor::new(bytes)))))
            }
            Some(Kind::OsmPbf) => Format::Pbf(pbf::Pbf::new(bytes)),
            _ => Format::Xml(xml::Xml::new(Cursor::new(bytes))),
        };
        Ok(Self { format, extract: Extract::default() })
    }

    /// Reads on for a few milliseconds, and returns whether it has reached the end.
    pub fn advance(&mut self) -> Result<bool, Error> {
        let is_done = match &mut self.format {
            Format::Xml(xml) => xml.advance(&mut self.extract)?,
            Format::Pbf(pbf) => pbf.advance(&mut self.extract)?,
        };
        if self.points() > 60_000_000 { Err(Refusal::TooManyPoints.into()) } else { Ok(is_done) }
    }

    /// How many points have been read, on their own and along roads.
    pub fn points(&self) -> usize {
        self.extract.points.len() + self.extract.visits.len()
    }

    /// Reads whatever is left.
    pub fn finish(mut self) -> Result<Extract, Error> {
        while !self.advance()? {}
        self.extract.keep_points_on_roads();
        Ok(self.extract)
    }
}
