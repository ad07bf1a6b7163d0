//! Which search a drawing is given, and how it is set.

use pathcore::{Algorithm, Metric, Node, Query, Setting, Ties, Weight};
use pathfiles::grids::SavedSearch;

/// A setting that its search lacks is kept, for when the reader goes back to one that has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    /// `None` is the four racers side by side, or A\* where there is room for only one.
    pub algorithm: Option<Algorithm>,
    pub weight: Weight,
    /// `None` is the heuristic that fits the moves.
    pub metric: Option<Metric>,
    pub ties: Ties,
}

impl Plan {
    pub const fn of(algorithm: Algorithm) -> Self {
        Self {
            algorithm: Some(algorithm),
            weight: Weight::ONE,
            metric: None,
            ties: Ties::Heuristic,
        }
    }

    pub fn query(&self, start: Node, goals: &[Node]) -> Query {
        let query = Query::new(self.algorithm.unwrap_or(Algorithm::AStar), start, goals.to_vec());
        query.weighted(self.weight).with_metric(self.metric).with_ties(self.ties)
    }

    /// Whether its search, or any of the four, has this setting.
    pub fn has(&self, setting: Setting) -> bool {
        self.algorithm.unwrap_or(Algorithm::AStar).has(setting)
    }

    pub fn saved(&self) -> SavedSearch {
        let mut saved = SavedSearch::default();
        (saved.algorithm, saved.weight) = (self.algorithm, Some(self.weight));
        (saved.metric, saved.ties) = (self.metric, self.ties);
        saved
    }
}

impl From<&SavedSearch> for Plan {
    fn from(&SavedSearch { algorithm, weight, metric, ties, .. }: &SavedSearch) -> Self {
        Self { algorithm, weight: weight.unwrap_or(Weight::ONE), metric, ties }
    }
}
