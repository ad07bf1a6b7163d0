//! The searches with one frontier: the classic five, those that run depth-first within a limit, and
//! those that prune.

use super::{Index, Path, Run};
use crate::{
    Algorithm, Cost, Effect, Ending, Event, FirstLimit, GoalTest, Revisit, Side, outcome::Finish,
};

/// A tree search can propose far more paths than it expands. Its budget also allows it only this
/// many for each expansion, which bounds its memory.
const PATHS_AN_EXPANSION: usize = 10;

#[derive(Debug, Default)]
pub(super) struct Deepening {
    bound: Cost,
    /// The lowest bound that would have let this round go further. There is one if anything was cut.
    next_bound: Option<Cost>,
    /// In a search with no goal, the nodes that can be reached and have not been expanded.
    is_unvisited: Vec<bool>,
}

impl Run<'_, '_> {
    pub(super) fn begin_first_round(&mut self) {
        let query = &self.context.query;
        let bound = match (self.algorithm, self.rules.first_limit) {
            (Algorithm::IterativeDeepening, FirstLimit::Zero) => 0,
            (Algorithm::IterativeDeepening, FirstLimit::One) => 1,
            (Algorithm::DepthLimited, _) => self.rules.depth_limit.into(),
            (Algorithm::IdaStar, _) => {
                query.starts.iter().map(|&start| (self.heuristic)(start)).min().unwrap_or(0)
            }
            _ => Cost::MAX,
        };
        self.state.deepening.is_unvisited = match query.goals[..] {
            [] if self.algorithm.deepens() => self.graph.reachable(&query.starts),
            _ => Vec::new(),
        };
        self.begin_round(bound);
    }

    fn begin_round(&mut self, bound: Cost) {
        self.state.forget();
        (self.state.deepening.bound, self.state.deepening.next_bound) = (bound, None);
        if self.algorithm.has_limit() {
            self.context.listener.hear(Event::Round { bound });
        }
        self.open_ends(Side::Forward);
    }

    pub(super) fn on_one_frontier(&mut self) -> Option<Finish> {
        let mut starts = (0..self.state.paths.len() as Index)
            .take_while(|&index| self.path(index).parent.is_none());
        if let Some(start) = starts.find(|&start| self.is_goal_when(GoalTest::Generated, start)) {
            return Some(Ok(self.route(start)));
        }
        loop {
            let next = self.next(Side::Forward);
            let Deepening { next_bound, is_unvisited, .. } = &self.state.deepening;
            // With no goal, going deeper could only find other paths to the same nodes.
            let has_visited_all =
                || self.context.query.goals.is_empty() && !is_unvisited.contains(&true);
            if next.is_none() && (next_bound.is_none() || has_visited_all()) {
                return Some(Err(Ending::Exhausted));
            } else if next.is_none() && !self.algorithm.is_complete() {
                return Some(Err(Ending::GaveUp));
            } else if self.has_too_many_paths() {
                return Some(Err(Ending::OutOfBudget));
            } else if !self.context.may_expand() {
                return None;
            }
            match (next, *next_bound) {
                (Some(index), _) => {
                    if let Some(goal) = self.expand_and_relax(index) {
                        return Some(Ok(self.route(goal)));
                    }
                }
                (None, bound) => self.begin_round(bound?),
            }
        }
    }

    /// Returns the path to a goal, if this step ends the search.
    fn expand_and_relax(&mut self, index: Index) -> Option<Index> {
        self.expand(index);
        let node = self.path(index).node;
        if let Some(is_unvisited) = self.state.deepening.is_unvisited.get_mut(node as usize) {
            *is_unvisited = false;
        }
        if self.is_goal_when(GoalTest::Expanded, index) {
            return Some(index);
        }
        let goal = self.graph.edges(node, false).find_map(|edge| {
            let path = self.extended(index, edge);
            let (mut effect, reach) = (self.effect(&path), self.reach(&path));
            let is_no_nearer = self.algorithm == Algorithm::HillClimbing
                && (self.heuristic)(path.node) >= (self.heuristic)(node);
            let Deepening { bound, next_bound, .. } = &mut self.state.deepening;
            if effect.is_accepted() && (reach > *bound || is_no_nearer) {
                effect = Effect::CutOff;
                *next_bound = Some(next_bound.map_or(reach, |next| next.min(reach)));
            }
            self.relax(path, effect).filter(|&new| self.is_goal_when(GoalTest::Generated, new))
        });
        let ends_level = self.algorithm.prunes() && self.top(Side::Forward).is_none();
        if goal.is_none() && ends_level && self.begin_level(self.path(index).depth + 1) {
            self.state.deepening.next_bound = Some(Cost::MAX);
        }
        goal
    }

    fn is_goal_when(&self, test: GoalTest, index: Index) -> bool {
        self.rules.goal_test == test && self.context.query.is_goal(self.path(index).node)
    }

    /// What a round's bound is compared with.
    fn reach(&self, path: &Path) -> Cost {
        match self.algorithm {
            Algorithm::IdaStar => path.cost.saturating_add((self.heuristic)(path.node)),
            _ => path.depth.into(),
        }
    }

    fn effect(&self, path: &Path) -> Effect {
        let algorithm = self.algorithm;
        let counts_edges = algorithm.has_limit() && algorithm != Algorithm::IdaStar;
        let Some(old) = self.latest(path.side, path.node).map(|old| self.path(old)) else {
            return Effect::Discovered;
        };
        match self.rules.revisit {
            _ if algorithm.prunes() && old.is_open => Effect::NotBetter,
            _ if algorithm.prunes() => Effect::Closed,
            Revisit::Always => Effect::Discovered,
            Revisit::Cheaper if !counts_edges => self.if_cheaper(path),
            Revisit::Cheaper if path.depth < old.depth => Effect::Reopened,
            Revisit::Cheaper => Effect::NotBetter,
            Revisit::Path => self.unless_cycle(path),
            Revisit::Never | Revisit::Pushed if algorithm.has_limit() => self.unless_cycle(path),
            Revisit::Never | Revisit::Pushed if !old.is_open => Effect::Closed,
            Revisit::Never if algorithm.order().reads_cost() => self.if_cheaper(path),
            // Recursion would go there now, and not when the older path came off the stack.
            Revisit::Never if algorithm == Algorithm::DepthFirst && old.step < path.step => {
                Effect::Improved
            }
            Revisit::Never | Revisit::Pushed => Effect::NotBetter,
        }
    }

    fn unless_cycle(&self, path: &Path) -> Effect {
        let mut before = path.parent.into_iter().flat_map(|parent| self.lineage(parent));
        if before.any(|it| it.node == path.node) { Effect::Cycle } else { Effect::Discovered }
    }

    fn has_too_many_paths(&self) -> bool {
        let most = self.context.query.budget.map(|it| it.saturating_mul(PATHS_AN_EXPANSION));
        most.is_some_and(|most| self.state.logged as usize >= most)
    }
}
