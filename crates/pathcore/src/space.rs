//! What a search needs to know about the world.

use crate::{Graph, Grid, Hierarchy};

/// A place to stand, numbered from 0 with no gaps.
pub type Node = u32;

/// A cost in a space's own units. Whole numbers keep ties exact on every platform.
pub type Cost = i64;

pub(crate) const MAX_ROUTE_COST: Cost = 9 * 10_i64.pow(18);

/// Numbered nodes with weighted edges between them. For states that are made on demand, and have
/// no numbers, see [`search`](crate::search()).
///
/// Any route that repeats no node must cost under 9 × 10¹⁸, and any edge under 10¹⁷.
pub trait Space {
    /// Set this if [`for_each_predecessor`](Self::for_each_predecessor) is implemented. The
    /// searches that work back from the goal refuse a space without it.
    const IS_REVERSIBLE: bool = false;

    /// How many nodes there are.
    fn node_count(&self) -> usize;

    /// Calls `visit` with the far end and the cost of each edge out of `from`, always in the same
    /// order.
    fn for_each_successor(&self, from: Node, visit: impl FnMut(Node, Cost));

    /// Calls `visit` with the near end and the cost of each edge into `to`.
    fn for_each_predecessor(&self, _to: Node, _visit: impl FnMut(Node, Cost)) {}

    /// The successors again, but free to skip those that fail `may_improve`. Most edges improve
    /// nothing, and a space may have a quick way to weed them out. It may also ask about edges
    /// that do not exist.
    #[inline(always)]
    fn for_each_promising_successor(
        &self,
        from: Node,
        _may_improve: impl Fn(Node, Cost) -> bool,
        visit: impl FnMut(Node, Cost),
    ) {
        self.for_each_successor(from, visit);
    }

    /// It only tunes the queue: a wrong answer costs time, no more.
    fn max_edge_cost(&self) -> Cost {
        1
    }

    /// A number that changes whenever the space does. A paused search then starts again.
    fn revision(&self) -> u64 {
        0
    }

    /// The grid that this is, for the searches that need one.
    #[inline(always)]
    fn as_grid(&self) -> Option<&Grid> {
        None
    }

    /// The graph that this is, for the searches that need its list of edges.
    #[inline(always)]
    fn as_graph(&self) -> Option<&Graph> {
        None
    }

    /// Its contraction hierarchy, if it is [`Prepared`](crate::Prepared).
    #[inline(always)]
    fn hierarchy(&self) -> Option<&Hierarchy> {
        None
    }
}

/// A reversible space with every edge turned round.
#[derive(Clone, Copy, Debug)]
pub struct Reversed<'a, S>(pub(crate) &'a S);

impl<'a, S: Space> Reversed<'a, S> {
    /// Does not compile unless `space` [is reversible](Space::IS_REVERSIBLE).
    pub fn new(space: &'a S) -> Self {
        const { assert!(S::IS_REVERSIBLE) };
        Self(space)
    }
}

impl<S: Space> Space for Reversed<'_, S> {
    fn node_count(&self) -> usize {
        self.0.node_count()
    }

    #[inline(always)]
    fn for_each_successor(&self, from: Node, visit: impl FnMut(Node, Cost)) {
        self.0.for_each_predecessor(from, visit);
    }

    fn max_edge_cost(&self) -> Cost {
        self.0.max_edge_cost()
    }
}

/// A space seen only through its edges. A program that searches a grid or a graph through this
/// carries no code for jump points, any angles or a course's conventions.
#[derive(Clone, Copy, Debug)]
pub struct EdgesOnly<'a, S>(pub &'a S);

impl<S: Space> Space for EdgesOnly<'_, S> {
    const IS_REVERSIBLE: bool = S::IS_REVERSIBLE;

    fn node_count(&self) -> usize {
        self.0.node_count()
    }

    #[inline(always)]
    fn for_each_successor(&self, from: Node, visit: impl FnMut(Node, Cost)) {
        self.0.for_each_successor(from, visit);
    }

    #[inline(always)]
    fn for_each_predecessor(&self, to: Node, visit: impl FnMut(Node, Cost)) {
        self.0.for_each_predecessor(to, visit);
    }

    #[inline(always)]
    fn for_each_promising_successor(
        &self,
        from: Node,
        may_improve: impl Fn(Node, Cost) -> bool,
        visit: impl FnMut(Node, Cost),
    ) {
        self.0.for_each_promising_successor(from, may_improve, visit);
    }

    fn max_edge_cost(&self) -> Cost {
        self.0.max_edge_cost()
    }

    fn revision(&self) -> u64 {
        self.0.revision()
    }
}

/// An estimate of the cost from a node to the goal. Any `Fn(Node) -> Cost` is one.
pub trait Heuristic {
    /// The estimate at `node`. Below 0 counts as 0.
    fn estimate(&self, node: Node) -> Cost;

    /// Whether it is 0 at the goal and never falls by more than an edge costs. By default a closed
    /// node is never reopened, so only then is A\*'s route sure to be the cheapest.
    fn is_consistent(&self) -> bool {
        false
    }
}

impl<F: Fn(Node) -> Cost> Heuristic for F {
    fn estimate(&self, node: Node) -> Cost {
        self(node)
    }
}

/// The heuristic that is always 0.
#[derive(Clone, Copy, Debug)]
pub struct NoHeuristic;

impl Heuristic for NoHeuristic {
    fn estimate(&self, _: Node) -> Cost {
        0
    }

    fn is_consistent(&self) -> bool {
        true
    }
}
