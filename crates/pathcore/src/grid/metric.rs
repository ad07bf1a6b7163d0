//! The four ways of measuring a distance that games use for a heuristic.

use super::Moves;

/// A way to measure how far the goal is, from the columns and rows between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Metric {
    /// Their sum: exact on open ground with four moves.
    Manhattan,
    /// The larger, plus √2 − 1 times the smaller: exact on open ground with eight.
    Octile,
    /// The straight line.
    Euclidean,
    /// The larger. On hexagons it is the largest of three, one for each axis, and is exact.
    Chebyshev,
}

impl Metric {
    /// From the highest heuristic to the lowest.
    pub const ALL: [Self; 4] = [Self::Manhattan, Self::Octile, Self::Euclidean, Self::Chebyshev];

    /// The short name used in flags, links and files.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Manhattan => "manhattan",
            Self::Octile => "octile",
            Self::Euclidean => "euclidean",
            Self::Chebyshev => "chebyshev",
        }
    }

    /// The one with that [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|metric| metric.id() == id)
    }

    /// Its name in the middle of a sentence.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Manhattan => "Manhattan",
            Self::Octile => "octile",
            Self::Euclidean => "Euclidean",
            Self::Chebyshev => "Chebyshev",
        }
    }

    /// The highest that never overestimates with these moves. It is the one that [`Grid::heuristic`](crate::Grid::heuristic)
    /// uses.
    pub const fn fitting(moves: Moves) -> Self {
        match moves {
            Moves::Four => Self::Manhattan,
            Moves::Eight => Self::Octile,
            Moves::Six(_) => Self::Chebyshev,
        }
    }

    /// Whether it can be higher than the true cost, so that A\* may miss the cheapest route.
    pub const fn can_overestimate(self, moves: Moves) -> bool {
        matches!((self, moves), (Self::Manhattan, Moves::Eight))
    }
}
