//! The searches that an exported grid remembers.

use pathcore::{Algorithm, Metric, Ties, Weight};

/// A search and its settings. What is left at its default is left out of a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SavedSearch {
    /// One of [`Algorithm::ON_GRIDS`].
    pub algorithm: Option<Algorithm>,
    /// The weight of the heuristic.
    pub weight: Option<Weight>,
    /// The heuristic, unless it is the one that fits the moves.
    pub metric: Option<Metric>,
    /// The tie rule.
    pub ties: Ties,
}
