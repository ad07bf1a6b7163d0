//! The wording and the kind of each of a town's errors.

use super::access::Mode;
use crate::{Error, ErrorKind};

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

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        use Refusal::*;
        let kind = match refusal {
            TooLarge | TooManyPoints | TooManyToExport => ErrorKind::TooLarge,
            NotOsm | Archive(_) | Unsupported(_) => ErrorKind::Unsupported,
            CutOff | Abandoned(_) => ErrorKind::CutOff,
            Damaged { .. } | NoPoints => ErrorKind::Malformed,
            NoRoads(_) => ErrorKind::Empty,
        };
        Self::new(kind, refusal.to_string())
    }
}
