//! What a search reports as it goes.

use crate::{Cost, Node};

/// The number of an [`Event::Start`] or an [`Event::Relax`] among those of its search, from 0. It
/// names one path: the one that the event proposed.
pub type Id = u32;

/// One thing that a search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "event", rename_all = "snake_case"))]
#[allow(missing_docs)]
pub enum Event<C = Cost> {
    /// A search that deepens forgets all that it has found, and begins again. The bound is on cost
    /// plus heuristic or, for iterative deepening, on edges.
    Round { bound: C },
    /// Bellman–Ford begins another pass over the edges.
    Pass,
    /// An end of the search joins the frontier, at a cost of 0.
    Start { node: Node, side: Side },
    /// A node leaves the frontier. Where several paths to it are open, `path` says by which.
    Expand { node: Node, side: Side, path: Option<Id> },
    /// The node being expanded tries its edge to `node`, which makes a path of this whole `cost`.
    /// In Theta\* the edge may run `from_parent` of the node being expanded.
    Relax { node: Node, cost: C, effect: Effect, from_parent: bool },
    /// An open path leaves the frontier unexpanded, and is forgotten.
    Drop { path: Id },
    /// The node being expanded looks along a line of cells, without expanding them.
    Scan { from: Node, to: Node },
    /// The two sides join at `node`, into a route that is cheaper than any before.
    Meet { node: Node, cost: C },
}

/// What became of a path when its last edge was relaxed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Effect {
    /// It joins the frontier, and displaces nothing.
    Discovered,
    /// It takes the place of an open path to its node.
    Improved,
    /// It brings a node back to the frontier.
    Reopened,
    /// Its node keeps the path that it has.
    NotBetter,
    /// Its node is closed for good.
    Closed,
    /// Its node is already on it.
    Cycle,
    /// It lies past the round's bound or, in hill climbing, is no nearer the goal.
    CutOff,
}

impl Effect {
    /// Whether the path joins the frontier.
    #[inline(always)]
    pub fn is_accepted(self) -> bool {
        matches!(self, Self::Discovered | Self::Improved | Self::Reopened)
    }
}

/// The end that a frontier grows from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Side {
    /// From the start, with the edges.
    Forward,
    /// From the goal, against them.
    Backward,
}

impl Side {
    /// Forward, then backward.
    pub const BOTH: [Self; 2] = [Self::Forward, Self::Backward];

    /// The side that this one hopes to meet.
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::Forward { Self::Backward } else { Self::Forward }
    }
}

/// Hears a search: `()` for nothing and at no cost, a [`Trace`](crate::Trace) to keep it all, or
/// any `FnMut(Event)`.
pub trait Listener<C = Cost> {
    /// A new search begins, of this many nodes as far as is known.
    fn begin(&mut self, _node_count: usize) {}

    /// It did something.
    fn hear(&mut self, event: Event<C>);

    /// Whether to be told of the relaxations that are not accepted. Most are not, and a search is
    /// quicker if it may skip them. Jump points, Theta\* and the fast bidirectional searches always do.
    fn wants_rejections(&self) -> bool {
        false
    }

    /// Whether it ignores everything, so that a search need not number its states.
    fn is_deaf(&self) -> bool {
        false
    }
}

impl<C> Listener<C> for () {
    #[inline(always)]
    fn hear(&mut self, _: Event<C>) {}

    #[inline(always)]
    fn is_deaf(&self) -> bool {
        true
    }
}

impl<C, F: FnMut(Event<C>)> Listener<C> for F {
    fn hear(&mut self, event: Event<C>) {
        self(event);
    }
}
