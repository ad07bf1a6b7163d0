//! Why a search cannot run.

use crate::{Algorithm, Metric, Node};

/// A search that does not suit its space. The message is a sentence with no full stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} {cause}", algorithm.in_prose())]
#[non_exhaustive]
pub struct SearchError {
    /// The search that was asked for.
    pub algorithm: Algorithm,
    /// What stood in its way.
    pub cause: Unsuited,
}

/// What would make a search's answer wrong. The message reads on from the search's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Unsuited {
    #[error(
        "needs all open cells to cost the same, since it never looks at the cost of the ground that it crosses"
    )]
    UnevenCosts,
    #[error("cannot take thin walls (fences), since its scans see only blocked cells")]
    ThinWalls,
    #[error("needs the corner rule “never”, since it takes every corner to be in the way")]
    CutCorners,
    #[error("cannot take hexagons, since it follows straight lines across squares")]
    Hexagons,
    #[error("cannot measure hexagons by {} distance, which is for squares", .0.name())]
    SquareMetric(Metric),
    #[error("cannot keep to a range, which is counted in steps from cell to cell")]
    Range,
    #[error("cannot settle for the nearest cell, which is found in steps from cell to cell")]
    Nearest,
    #[error("runs only on a grid")]
    NotAGrid,
    #[error("runs this way only on a graph")]
    NotAGraph,
    #[error("needs a space whose edges can be followed backwards")]
    NotReversible,
    #[error("needs a space that has been prepared")]
    NotPrepared,
    #[error("follows no course’s conventions")]
    Conventions,
    #[error("needs numbered nodes, and cannot search states that are made on demand")]
    States,
    #[error("needs a goal")]
    NoGoal,
    #[error("was given node {0}, which is not in its space")]
    NoSuchNode(Node),
    #[error("cannot take the negative edge from node {from} to node {to}")]
    NegativeEdge { from: Node, to: Node },
    #[error("needs a graph with no cycle, and node {0} is on one")]
    Cycle(Node),
    #[error("met a cost that is negative or not a number, or a sum too large for its type")]
    BadCost,
}
