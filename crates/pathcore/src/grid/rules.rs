//! Which moves are allowed and what they cost.

use crate::{Cost, Stagger};

/// The lengths of a straight and a diagonal step. Their ratio is √2 to nine digits, and since
/// nothing is rounded along the way, routes that should tie do tie.
pub(crate) const STRAIGHT: Cost = 13_860;
pub(crate) const DIAGONAL: Cost = 19_601;

/// The order in which neighbours are tried: E, S, W, N, SE, SW, NW, NE.
pub(super) const DIRECTIONS: [(i32, i32); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

/// Where one step can lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Moves {
    /// East, south, west and north.
    Four,
    /// Diagonally too, but past the corner of a wall only as the grid's [`Corners`] allow.
    Eight,
    /// The cells are hexagons, and a step to any of the six neighbours has a length of 1.
    Six(Stagger),
}

impl Moves {
    /// Squares, then hexagons.
    pub const ALL: [Self; 6] = [
        Self::Four,
        Self::Eight,
        Self::Six(Stagger::OddRows),
        Self::Six(Stagger::EvenRows),
        Self::Six(Stagger::OddColumns),
        Self::Six(Stagger::EvenColumns),
    ];

    /// The short name used in flags, links and files.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Four => "4",
            Self::Eight => "8",
            Self::Six(Stagger::OddRows) => "6",
            Self::Six(Stagger::EvenRows) => "6-even-rows",
            Self::Six(Stagger::OddColumns) => "6-odd-columns",
            Self::Six(Stagger::EvenColumns) => "6-even-columns",
        }
    }

    /// The moves with that [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|moves| moves.id() == id)
    }

    /// How many neighbours a cell has.
    pub const fn count(self) -> u32 {
        match self {
            Self::Four => 4,
            Self::Eight => 8,
            Self::Six(_) => 6,
        }
    }

    /// How the cells lie, if they are hexagons.
    pub const fn stagger(self) -> Option<Stagger> {
        if let Self::Six(stagger) = self { Some(stagger) } else { None }
    }
}

/// When a diagonal step may pass walls. No rule lets it through a line of fences.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Corners {
    /// Both cells beside it must be open.
    #[default]
    Never,
    /// At least one must be.
    One,
    /// It may squeeze between two walls.
    Always,
}

impl Corners {
    /// Every rule, the strictest first.
    pub const ALL: [Self; 3] = [Self::Never, Self::One, Self::Always];

    /// The short name used in flags, links and files.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Never => "never",
            Self::One => "one",
            Self::Always => "always",
        }
    }

    /// The rule with that [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|corners| corners.id() == id)
    }
}

/// Whose cost a step pays, for each unit of its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Charge {
    /// The cell entered. The start is free.
    Enter,
    /// The mean of the two cells, so a route costs the same both ways.
    Mean,
}

/// The rules of movement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rules {
    /// Where one step can lead.
    pub moves: Moves,
    /// What it pays.
    pub charge: Charge,
}

impl Rules {
    /// Four moves, paying for the cell entered: mazes and number grids.
    pub const FOUR_WAY: Self = Self { moves: Moves::Four, charge: Charge::Enter };
    /// Eight moves, paying the mean of two cells: terrain.
    pub const EIGHT_WAY: Self = Self { moves: Moves::Eight, charge: Charge::Mean };
}
