//! A problem's search, with all that its tables and its marking read.

use std::rc::Rc;

use pathcore::{
    Algorithm, Cost, Guarantee, Id, Meeting, Node, Outcome, Query, Relaxation, Replay, Side, Trace,
};

use crate::CourseRules;

#[derive(Clone, Debug)]
pub struct Record {
    pub query: Query,
    /// Those in force.
    pub rules: CourseRules,
    /// The heuristic at each vertex.
    pub estimates: Vec<Cost>,
    pub trace: Rc<Trace>,
    pub outcome: Outcome,
    /// Whether it was stopped at its limit with a route, or with no goal, still ahead.
    pub was_cut_short: bool,
}

impl Record {
    pub fn algorithm(&self) -> Algorithm {
        self.query.algorithm
    }

    pub fn steps(&self) -> usize {
        self.trace.steps()
    }

    /// Every vertex expanded, in order.
    pub fn order(&self) -> impl Iterator<Item = Node> {
        self.trace.order()
    }

    pub fn cost(&self) -> Option<Cost> {
        self.outcome.cost()
    }

    /// Empty if there is none.
    pub fn route(&self) -> &[Node] {
        self.outcome.path()
    }

    pub fn meetings(&self) -> &[Meeting] {
        self.trace.meetings(usize::MAX)
    }

    /// Each side's path to a meeting, the start's first.
    pub fn halves(&self, &Meeting { node, step, .. }: &Meeting) -> Vec<Id> {
        let half = |side| Some(self.trace.best_on(side, node, step)?.0);
        Side::BOTH.into_iter().filter_map(half).collect()
    }

    /// The paths that make up the route: one for each side that searched.
    pub fn route_paths(&self) -> Vec<Id> {
        let Some(&goal) = self.route().last() else { return Vec::new() };
        if let Some(meeting) = self.meetings().last() {
            return self.halves(meeting);
        }
        let leads_to_goal = |&id: &Id| {
            let path = self.trace.relaxation(id);
            path.node == goal && path.effect.is_accepted()
        };
        let last = self.trace.expanded_path(self.steps());
        let last = last.filter(|id| !self.algorithm().has_fixed_order() && leads_to_goal(id));
        Vec::from_iter(last.or_else(|| (0..self.trace.path_count()).rfind(leads_to_goal)))
    }

    /// The cost of the path that this one extends, or 0 for a start.
    pub fn cost_before(&self, id: Id) -> Cost {
        self.trace.parent(id).map_or(0, |parent| self.trace.relaxation(parent).cost)
    }

    pub fn estimate(&self, node: Node) -> Cost {
        self.estimates[node as usize]
    }

    /// The number by which a priority queue sorts this path.
    pub fn priority(&self, path: &Relaxation) -> Option<Cost> {
        self.query.priority(path.node, path.cost, &|node| self.estimate(node))
    }

    /// For each vertex, the path that stands as its answer, if the start's side expanded it: the
    /// cheapest or, for a search that is blind to costs, the first.
    pub fn answers(&self) -> Vec<Option<Id>> {
        let (trace, algorithm) = (&self.trace, self.algorithm());
        let is_blind = !algorithm.uses_heuristic() && algorithm.guarantee() != Guarantee::Cheapest;
        // A vertex with no way out is never expanded in a pass.
        let candidates: Vec<Id> = match algorithm {
            Algorithm::BellmanFord => (0..trace.path_count()).collect(),
            _ => (1..=self.steps()).filter_map(|step| trace.expanded_path(step)).collect(),
        };
        let mut answers = vec![None; self.estimates.len()];
        for id in candidates {
            let Relaxation { node, cost, side, effect, .. } = trace.relaxation(id);
            let answer: &mut Option<Id> = &mut answers[node as usize];
            let is_better = answer.is_none_or(|old| !is_blind && cost < trace.relaxation(old).cost);
            if side == Side::Forward && effect.is_accepted() && is_better {
                *answer = Some(id);
            }
        }
        answers
    }
}
