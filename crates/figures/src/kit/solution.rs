//! A finished search with its replay, on a grid or a graph alike.

use std::rc::Rc;

use pathcore::{
    Algorithm, Cost, EdgesOnly, Heuristic, Node, Order, Outcome, Query, Replay, Search,
    SearchError, Space, Verdict,
};

#[derive(Clone, Debug)]
pub struct Solution {
    pub query: Query,
    pub outcome: Outcome,
    pub replay: Rc<dyn Replay>,
    /// The lowest cost for this trip, against which the verdict is given.
    pub cheapest: Option<Cost>,
}

impl Solution {
    /// Runs a query and records it. It is left for the caller to judge.
    pub fn unjudged(
        space: &impl Space,
        heuristic: &impl Heuristic,
        query: Query,
    ) -> Result<Self, SearchError> {
        let mut search = Search::traced();
        let outcome = search.run(space, heuristic, &query)?;
        Ok(Self { query, outcome, replay: Rc::new(search.into_listener()), cheapest: None })
    }

    /// Runs and judges queries that are all for one trip, and need nothing but its edges.
    pub fn all(
        space: &impl Space,
        heuristic: &impl Heuristic,
        queries: impl IntoIterator<Item = Query>,
    ) -> Vec<Self> {
        let solve = |query| {
            Self::unjudged(&EdgesOnly(space), heuristic, query).expect("it needs only edges")
        };
        let solutions: Vec<Self> = queries.into_iter().map(solve).collect();
        let outcomes = solutions.iter().map(|solution| &solution.outcome);
        let cheapest =
            solutions.first().and_then(|it| it.query.reference_cost(space, heuristic, outcomes));
        solutions.into_iter().map(|solution| Self { cheapest, ..solution }).collect()
    }

    pub fn algorithm(&self) -> Algorithm {
        self.query.algorithm
    }

    pub fn order(&self) -> Order {
        self.query.algorithm.order()
    }

    /// The number of the replay's last step.
    pub fn steps(&self) -> usize {
        self.replay.steps()
    }

    pub fn cost(&self) -> Option<Cost> {
        self.outcome.cost()
    }

    /// Start first, and empty if there is none.
    pub fn route(&self) -> &[Node] {
        self.outcome.path()
    }

    pub fn moves(&self) -> usize {
        self.route().len().saturating_sub(1)
    }

    /// The goal that was reached, or else the first.
    pub fn goal(&self) -> Option<Node> {
        self.route().last().or(self.query.goals.first()).copied()
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::new(self.algorithm(), self.cost(), self.cheapest)
    }
}
