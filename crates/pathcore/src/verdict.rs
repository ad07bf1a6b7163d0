//! How a route compares with the best there is, and how the best is found.

use crate::{Algorithm, Cost, EdgesOnly, Ending, Heuristic, Outcome, Query, Search, Space};

/// How a route compares with the cheapest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// It is as cheap.
    Cheapest,
    /// The excess as a share of the cheapest cost: infinite where the cheapest route is free.
    Over(f64),
    /// Of a route at any angle: the share of the cheapest cost along the grid that it saves.
    Under(f64),
    /// There is nothing to compare.
    NoRoute,
}

impl Verdict {
    /// For a route that `algorithm` found.
    pub fn new(algorithm: Algorithm, cost: Option<Cost>, cheapest: Option<Cost>) -> Self {
        match cost.zip(cheapest) {
            None => Self::NoRoute,
            Some((cost, cheapest)) if cost > cheapest => {
                Self::Over((cost - cheapest) as f64 / cheapest as f64)
            }
            Some((cost, along_grid)) if algorithm.is_any_angle() => {
                Self::Under((along_grid - cost) as f64 / along_grid.max(1) as f64)
            }
            Some(_) => Self::Cheapest,
        }
    }
}

impl Outcome {
    /// Whether it has the cheapest route for certain, or shows that there is none.
    pub fn is_conclusive(&self) -> bool {
        matches!(
            (&self.ending, self.guaranteed_cheapest),
            (Ending::Found, true) | (Ending::Exhausted, _)
        )
    }
}

impl Query {
    /// A query that is sure to find the cheapest route between the same ends with `heuristic`.
    pub fn reference(&self, heuristic: &impl Heuristic) -> Self {
        let sure = if heuristic.is_consistent() { Algorithm::AStar } else { Algorithm::Dijkstra };
        Self::from_starts(sure, self.starts.clone(), self.goals.clone())
    }

    /// The lowest cost between its ends. It searches only if none of the `known` outcomes is
    /// conclusive.
    pub fn reference_cost<'a>(
        &self,
        space: &impl Space,
        heuristic: &impl Heuristic,
        known: impl IntoIterator<Item = &'a Outcome>,
    ) -> Option<Cost> {
        match known.into_iter().find(|outcome| outcome.is_conclusive()) {
            Some(outcome) => outcome.cost(),
            None => {
                let query = self.reference(heuristic);
                query.check(space).ok()?;
                Search::new().run(&EdgesOnly(space), heuristic, &query).ok()?.cost()
            }
        }
    }
}
