//! How a reading is overruled.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use pathcore::{Cell, Charge, Moves};

/// What the caller knows better than the reader. Whatever is `None` is worked out from the text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The kind of file.
    pub format: Option<Format>,
    /// The symbol that blocks, or several run together (`#T`), or one number or word (`-1`).
    pub wall: Option<String>,
    /// The symbol that marks the start.
    pub start: Option<String>,
    /// The symbol that marks the goal.
    pub goal: Option<String>,
    /// The start, whatever the file marks.
    pub from: Option<Cell>,
    /// The goal, whatever the file marks.
    pub to: Option<Cell>,
    /// Where one step can lead.
    pub moves: Option<Moves>,
    /// What a step pays.
    pub charge: Option<Charge>,
    /// How many characters wide each cell of a character maze is drawn.
    pub cell_width: Option<u8>,
    /// Whether a first row or column that counts 0, 1, 2… or 1, 2, 3… only labels the cells.
    pub labels: Option<bool>,
    /// Whether a comma in a number marks its decimals, and a point its thousands.
    pub decimal_comma: Option<bool>,
    /// The lines that hold the grid, counted from 1. None of them is taken for a title.
    pub lines: Option<RangeInclusive<usize>>,
    /// Whether two unknown symbols that each occur once mark the ends.
    pub odd_ends: Option<bool>,
}

/// A place where the text could mean more than one thing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The doubt and how it was settled, in full sentences.
    pub words: String,
    /// Other readings, if there are any: a label for a button, and the options to read again with.
    pub alternatives: Vec<(String, Options)>,
}

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A symbol for each cell, such as `#` and `.`.
    Characters,
    /// Rooms with thin walls, such as `+--+`.
    Boxes,
    /// One digit for wall and another for floor.
    Matrix,
    /// A cost for each cell.
    Numbers,
    /// A map from the Moving AI benchmarks.
    MovingAi,
    /// What [`export`](super::export) writes.
    Fourways,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Characters,
        Self::Boxes,
        Self::Matrix,
        Self::Numbers,
        Self::MovingAi,
        Self::Fourways,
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
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}

/// A name that is no [`Format::id`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "there is no format called “{0}”; use characters, boxes, matrix, numbers, movingai or fourways"
)]
pub struct UnknownFormat(String);

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        let known = Self::ALL.iter().copied().find(|format| format.id() == id);
        known.ok_or_else(|| UnknownFormat(id.to_owned()))
    }
}
