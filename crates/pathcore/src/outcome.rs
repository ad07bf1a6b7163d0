//! What a search found.

use crate::{Cost, Node};

/// What a search found, and how hard it worked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Outcome<N = Node, C = Cost> {
    /// The route, if it found one.
    pub route: Option<Route<N, C>>,
    /// How many nodes were expanded, the goal included.
    pub searched: usize,
    /// Whether such a query always finds the cheapest route. Others may, by luck.
    pub guaranteed_cheapest: bool,
    /// Why it ended.
    pub ending: Ending<N, C>,
}

/// Why a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Ending<N = Node, C = Cost> {
    /// It reached a goal.
    Found,
    /// It ran out of nodes. If there is a goal, there is no route to it.
    Exhausted,
    /// A search that is not [complete](crate::Algorithm::is_complete) ran out of the nodes that it
    /// had kept. There may be a route.
    GaveUp,
    /// It spent its [budget](crate::Query::budget).
    OutOfBudget,
    /// Bellman–Ford met this cycle, which names its first node, the lowest, only once.
    NegativeCycle(Route<N, C>),
}

/// A way from a start to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Route<N = Node, C = Cost> {
    /// The start, the goal, and everything between, in walking order.
    pub nodes: Vec<N>,
    /// The sum of its edges.
    pub cost: C,
}

/// How a loop ends: with a route, or with the reason that it has none.
pub(crate) type Finish<N = Node, C = Cost> = Result<Route<N, C>, Ending<N, C>>;

impl<N, C: Copy> Outcome<N, C> {
    pub(crate) fn new(finish: Finish<N, C>, searched: usize, guaranteed_cheapest: bool) -> Self {
        let (route, ending) = match finish {
            Ok(route) => (Some(route), Ending::Found),
            Err(ending) => (None, ending),
        };
        Self { route, searched, guaranteed_cheapest, ending }
    }

    /// The route's cost, if there is a route.
    pub fn cost(&self) -> Option<C> {
        self.route.as_ref().map(|route| route.cost)
    }

    /// The route's nodes, start first, or none if there is no route.
    pub fn path(&self) -> &[N] {
        self.route.as_ref().map_or(&[], |route| &route.nodes)
    }
}

impl<N, C> Route<N, C> {
    /// The number of moves.
    pub fn steps(&self) -> usize {
        self.nodes.len() - 1
    }
}

/// The nodes from a root down to `node`.
pub(crate) fn path_by_parents(node: Node, parent: impl Fn(Node) -> Option<Node>) -> Vec<Node> {
    let mut nodes: Vec<_> = std::iter::successors(Some(node), |&node| parent(node)).collect();
    nodes.reverse();
    nodes
}
