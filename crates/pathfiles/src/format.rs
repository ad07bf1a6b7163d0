//! The layouts that a text can be read in.

use std::{fmt, str::FromStr};

use crate::{Error, ErrorKind, text};

/// The layout of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A symbol for each cell, such as `#` and `.`.
    Characters,
    /// Rooms with thin walls, such as `+--+`.
    Boxes,
    /// One digit for wall and another for floor; in a graph, an adjacency matrix.
    Matrix,
    /// A cost for each cell.
    Numbers,
    /// A map from the Moving AI benchmarks.
    MovingAi,
    /// What [`export`](crate::grids::export) writes.
    Fourways,
    /// One layer of a tile map, as rows of numbers.
    Tiles,
    /// The CSV of an IntGrid layer from LDtk: 1 is wall, and every other value floor.
    IntGrid,
    /// An edge on each line.
    Edges,
    /// Adjacency lists.
    Lists,
    /// Adjacency lists with two coordinates after each vertex's name.
    Places,
}

impl Format {
    /// Those that the reader of graphs can be told to use.
    pub const OF_GRAPHS: &[Self] = &[Self::Edges, Self::Lists, Self::Places, Self::Matrix];

    /// Those that [`grids::read`](crate::grids::read) reads.
    pub const OF_GRIDS: &[Self] = &[
        Self::Characters,
        Self::Boxes,
        Self::Matrix,
        Self::Numbers,
        Self::MovingAi,
        Self::Fourways,
        Self::IntGrid,
    ];

    /// The short name used in flags and JSON. `str::parse` reads it back.
    pub fn id(self) -> &'static str {
        match self {
            Self::Characters => "characters",
            Self::Boxes => "boxes",
            Self::Matrix => "matrix",
            Self::Numbers => "numbers",
            Self::MovingAi => "movingai",
            Self::Fourways => "fourways",
            Self::Tiles => "tiles",
            Self::IntGrid => "intgrid",
            Self::Edges => "edges",
            Self::Lists => "lists",
            Self::Places => "places",
        }
    }

    /// The name for people, as it stands after "a" in a sentence.
    pub fn name(self) -> &'static str {
        match self {
            Self::Characters => "character maze",
            Self::Boxes => "box maze",
            Self::Matrix => "0/1 matrix",
            Self::Numbers => "number grid",
            Self::MovingAi => "Moving AI map",
            Self::Fourways => "Four Ways grid",
            Self::Tiles => "layer of tiles",
            Self::IntGrid => "grid from LDtk",
            Self::Edges => "list of edges",
            Self::Lists => "list of neighbours",
            Self::Places => "list of places",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        let mut all = Self::OF_GRIDS.iter().chain(&[Self::Tiles]).chain(Self::OF_GRAPHS);
        all.find(|format| format.id() == id).copied().ok_or_else(|| {
            Error::new(
                ErrorKind::BadOption,
                format!("there is no format called {}", text::quoted(id)),
            )
        })
    }
}
