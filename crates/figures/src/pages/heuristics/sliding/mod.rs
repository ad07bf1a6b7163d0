//! Sliding puzzles: searches with no map.

mod eight;
mod fifteen;
mod growth;
mod lane;
mod miniature;
mod tray;
mod tree;

pub use eight::Eight;
pub use fifteen::Fifteen;
pub use growth::{Growth, measure};

use pathcore::Algorithm;
use puzzles::Heuristic;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The three searches of the 8-puzzle that textbooks compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Bfs,
    Misplaced,
    Manhattan,
}

impl Method {
    /// A link names one by its place here.
    const ALL: [Self; 3] = [Self::Bfs, Self::Misplaced, Self::Manhattan];

    fn algorithm(self) -> Algorithm {
        if self == Self::Bfs { Algorithm::BreadthFirst } else { Algorithm::AStar }
    }

    fn heuristic(self) -> Option<Heuristic> {
        match self {
            Self::Bfs => None,
            Self::Misplaced => Some(Heuristic::Misplaced),
            Self::Manhattan => Some(Heuristic::Manhattan),
        }
    }

    /// Breadth-first never asks it.
    fn estimator(self, goal: puzzles::Board) -> puzzles::Estimator {
        puzzles::Estimator::new(self.heuristic().unwrap_or(Heuristic::Misplaced), goal)
    }
}
