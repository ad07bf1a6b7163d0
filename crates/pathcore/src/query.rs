//! The question put to a search.

use crate::{
    Algorithm, Conventions, Cost, GoalTest, Guarantee, Heuristic, Metric, Node, Order, Revisit,
    Setting, Side, Stop, Ties, frontier::Entry,
};

/// What to search for, and how. Its ends are nodes, or states for a
/// [`StateSearch`](crate::StateSearch).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Query<N = Node> {
    /// The search to run.
    pub algorithm: Algorithm,
    /// Where to begin, each at a cost of 0.
    pub starts: Vec<N>,
    /// The first of these to be expanded ends the search. With none, it expands all it can reach.
    pub goals: Vec<N>,
    /// What the heuristic is multiplied by.
    pub weight: Weight,
    /// Which of two equal priorities goes first.
    pub ties: Ties,
    /// For [`Ties::Ranked`], a rank for each node.
    pub tie_ranks: Vec<u32>,
    /// What [`Grid::heuristic_for`](crate::Grid::heuristic_for) measures by. `None` fits the moves.
    pub metric: Option<Metric>,
    /// The most nodes to expand before giving up.
    pub budget: Option<usize>,
    /// On a [`Graph`](crate::Graph), a course's rules. They run in a slower loop.
    pub conventions: Option<Conventions>,
}

impl<N> Query<N> {
    /// A query with a weight of 1, ties to the lower heuristic, and no budget.
    pub fn new(algorithm: Algorithm, start: N, goals: impl IntoIterator<Item = N>) -> Self {
        Self::from_starts(algorithm, [start], goals)
    }

    /// The same from several starts. The route leaves from whichever is best.
    pub fn from_starts(
        algorithm: Algorithm,
        starts: impl IntoIterator<Item = N>,
        goals: impl IntoIterator<Item = N>,
    ) -> Self {
        Self {
            algorithm,
            starts: starts.into_iter().collect(),
            goals: goals.into_iter().collect(),
            weight: Weight::ONE,
            ties: Ties::Heuristic,
            tie_ranks: Vec::new(),
            metric: None,
            budget: None,
            conventions: None,
        }
    }

    /// With another weight, if its search [has](Algorithm::has) one.
    #[must_use]
    pub fn weighted(self, weight: Weight) -> Self {
        if self.algorithm.has(Setting::Weight) { Self { weight, ..self } } else { self }
    }

    /// With another tie rule, if its search has one.
    #[must_use]
    pub fn with_ties(self, ties: Ties) -> Self {
        if self.algorithm.has(Setting::Ties) { Self { ties, ..self } } else { self }
    }

    /// With another metric, if its search has one.
    #[must_use]
    pub fn with_metric(self, metric: Option<Metric>) -> Self {
        if self.algorithm.has(Setting::Metric) { Self { metric, ..self } } else { self }
    }

    /// With a limit on the nodes expanded.
    #[must_use]
    pub fn with_budget(self, expansions: usize) -> Self {
        Self { budget: Some(expansions), ..self }
    }

    /// Whether it would run on a graph with a negative edge.
    pub fn takes_negative_edges(&self) -> bool {
        let is_allowed = self.conventions.is_some_and(|rules| rules.allows_negative);
        self.algorithm.has_fixed_order() || is_allowed && self.algorithm == Algorithm::Dijkstra
    }

    /// Whether its route is sure to be the cheapest, given whether its heuristic is consistent.
    pub fn guarantees_cheapest(&self, is_consistent: bool) -> bool {
        let Conventions { revisit, goal_test, .. } = self.conventions.unwrap_or_default();
        let has_frontier = self.algorithm.order().reads_cost();
        let is_hasty = revisit == Revisit::Pushed || goal_test == GoalTest::Generated;
        !(has_frontier && (is_hasty || self.takes_negative_edges()))
            && match self.algorithm.guarantee() {
                Guarantee::Cheapest => true,
                Guarantee::CheapestIfConsistent => self.weight <= Weight::ONE && is_consistent,
                Guarantee::AnyRoute | Guarantee::FewestEdges | Guarantee::AnyAngle => false,
            }
    }
}

impl Query {
    /// The number by which a priority queue sorts a node that was reached at `cost`. A plain queue
    /// or a stack has none.
    pub fn priority(&self, node: Node, cost: Cost, heuristic: &impl Heuristic) -> Option<Cost> {
        let priority = || Cost::try_from(self.rank(node, cost, heuristic, 0).priority);
        match self.algorithm.order() {
            Order::Fifo | Order::Lifo => None,
            Order::LowestG => Some(cost),
            Order::LowestF | Order::LowestH => Some(priority().unwrap_or(Cost::MAX)),
        }
    }

    /// The side of a bidirectional search that moves when the two are level.
    pub fn favoured_side(&self) -> Side {
        match self.conventions {
            Some(Conventions { stop: Stop::Past, .. }) => Side::Backward,
            _ => Side::Forward,
        }
    }

    /// The goals must be sorted.
    #[inline(always)]
    pub(crate) fn is_goal(&self, node: Node) -> bool {
        match self.goals[..] {
            [goal] => node == goal,
            _ => self.goals.binary_search(&node).is_ok(),
        }
    }

    /// The node's place in a priority queue, after `pushes` others have joined it. This is all that
    /// parts Dijkstra, A\* and greedy.
    #[inline(always)]
    pub(crate) fn rank(
        &self,
        node: Node,
        cost: Cost,
        heuristic: &impl Heuristic,
        pushes: usize,
    ) -> Entry {
        let estimate = || heuristic.estimate(node).max(0);
        let (priority, h) = match self.algorithm.order() {
            Order::LowestF => {
                let h = self.weight.scale(estimate()) as u64;
                (h.wrapping_add(cost as u64), h)
            }
            Order::LowestH => (estimate() as u64, 0),
            Order::Fifo | Order::Lifo | Order::LowestG => (cost as u64, 0),
        };
        // Asked first, so that the usual rule costs one well-predicted branch.
        let is_usual = self.ties == Ties::Heuristic;
        Entry { priority, tie: if is_usual { h } else { self.other_tie(node, cost, pushes) }, node }
    }

    #[cold]
    #[inline(never)]
    fn other_tie(&self, node: Node, cost: Cost, pushes: usize) -> u64 {
        match self.ties {
            Ties::Ranked => self.tie_ranks.get(node as usize).map_or(u64::MAX, |&it| it.into()),
            ties => ties.key(cost as u64, 0, pushes),
        }
    }
}

/// How far A\* trusts its heuristic, to a thousandth.
///
/// At 0 the search is Dijkstra's. Above 1 a route may cost up to that many times the cheapest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Weight {
    thousandths: u32,
}

impl Weight {
    /// Plain A\*.
    pub const ONE: Self = Self { thousandths: 1000 };

    /// The weight nearest to `value`, or `None` unless it lies from 0 to 1,000.
    pub fn new(value: f64) -> Option<Self> {
        let thousandths = (value * 1000.0).round() as u32;
        (0.0..=1000.0).contains(&value).then_some(Self { thousandths })
    }

    /// The weight as a plain number.
    pub fn get(self) -> f64 {
        f64::from(self.thousandths) / 1000.0
    }

    /// `estimate` times the weight, rounded down.
    #[inline]
    pub fn scale(self, estimate: Cost) -> Cost {
        if self == Self::ONE {
            return estimate;
        }
        let factor = Cost::from(self.thousandths);
        (estimate / 1000).saturating_mul(factor).saturating_add(estimate % 1000 * factor / 1000)
    }
}
