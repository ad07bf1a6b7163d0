//! The searches with one frontier: the classic five, and the two that run depth-first in rounds.

use graphfile::Signed;
use methods::{Engine, Method, Side};

use super::{Exits, Run};
use crate::{Bid, Ending, Fate, FirstLimit, GoalTest, Revisit};

/// How a round ended without an answer.
struct Unfinished {
    /// The lowest bound that would have let it go further.
    next_bound: Option<Signed>,
}

impl Run<'_> {
    pub(super) fn at_one_go(&mut self) -> Ending {
        self.round(&Exits::new(self.task.arcs()), Signed::MAX).unwrap_or(Ending::Exhausted)
    }

    pub(super) fn in_rounds(&mut self) -> Ending {
        let (task, exits) = (self.task, Exits::new(self.task.arcs()));
        let mut unvisited = exits.reach(vec![task.start], self.record.guesses.len());
        let mut bound = match task.rules.first_limit {
            FirstLimit::Zero => self.record.guess(task.start),
            FirstLimit::One => 1,
        };
        loop {
            let before = self.record.steps.len();
            match self.round(&exits, bound) {
                Ok(ending) => return ending,
                Err(Unfinished { next_bound: None }) => return Ending::Exhausted,
                Err(Unfinished { next_bound: Some(next) }) => bound = next,
            }
            // With no goal, going deeper could only find other ways to the same vertices.
            if task.goal.is_none() {
                let taken =
                    self.record.steps[before..].iter().map(|step| self.record.bid(step.taken));
                taken.for_each(|bid| unvisited[bid.node as usize] = false);
                if !unvisited.contains(&true) {
                    return Ending::Exhausted;
                }
            }
        }
    }

    fn round(&mut self, exits: &Exits, bound: Signed) -> Result<Ending, Unfinished> {
        let task = self.task;
        let is_goal_when = |test, node| task.rules.goal_test == test && task.goal == Some(node);
        let mut next_bound = None::<Signed>;
        if self.is_at_limit() {
            return Ok(self.stopped(exits));
        }
        self.begin_round(bound);
        let root = self.plant(Side::Start, task.start);
        if is_goal_when(GoalTest::Found, task.start) {
            return Ok(self.route_to(root));
        }
        while let Some(taken) = self.next(Side::Start) {
            if self.is_at_limit() {
                return Ok(self.stopped(exits));
            }
            self.take(taken);
            let node = self.record.bid(taken).node;
            if is_goal_when(GoalTest::Taken, node) {
                return Ok(self.route_to(taken));
            }
            for exit in exits.of(node) {
                let bid = self.extend(taken, exit);
                let (mut fate, reach) = (self.fate(&bid), self.reach(&bid));
                if fate.wins() && reach > bound {
                    fate = Fate::Beyond;
                    next_bound = Some(next_bound.map_or(reach, |next| next.min(reach)));
                }
                if let Some(id) = self.offer(bid, fate)
                    && is_goal_when(GoalTest::Found, bid.node)
                {
                    return Ok(self.route_to(id));
                }
            }
        }
        Err(Unfinished { next_bound })
    }

    /// What a round's bound is compared with.
    fn reach(&self, bid: &Bid) -> Signed {
        match self.task.method {
            Method::Deepening => bid.depth.into(),
            _ => bid.cost.saturating_add(self.record.guess(bid.node)),
        }
    }

    fn fate(&self, bid: &Bid) -> Fate {
        let (record, method) = (&self.record, self.task.method);
        let Some(old) = self.held(Side::Start, bid.node) else { return Fate::Joins };
        match self.task.rules.revisit {
            Revisit::Always => Fate::Joins,
            Revisit::Cheaper if method != Method::Deepening => self.if_cheaper(bid),
            Revisit::Cheaper if bid.depth < record.bid(old).depth => Fate::Reopens(old),
            Revisit::Cheaper => Fate::LosesTo(old),
            Revisit::Path => self.unless_looping(bid),
            Revisit::Never if record.engine() == Engine::Rounds => self.unless_looping(bid),
            Revisit::Never | Revisit::Pushed if !self.is_waiting(old) => Fate::Finished,
            Revisit::Never if method.order().reads_costs() => self.if_cheaper(bid),
            // Recursion would go there now, and not when the older offer's turn came.
            Revisit::Never if method == Method::DepthFirst && record.bid(old).made < bid.made => {
                Fate::Replaces(old)
            }
            Revisit::Never | Revisit::Pushed => Fate::LosesTo(old),
        }
    }

    fn unless_looping(&self, bid: &Bid) -> Fate {
        let mut path = bid.parent.into_iter().flat_map(|parent| self.record.lineage(parent));
        if path.any(|id| self.record.bid(id).node == bid.node) { Fate::Loops } else { Fate::Joins }
    }

    fn is_at_limit(&self) -> bool {
        let (record, limit) = (&self.record, self.task.limit);
        let can_repeat = !matches!(record.rules.revisit, Revisit::Never | Revisit::Pushed)
            || record.engine() == Engine::Rounds;
        let is_spent = record.steps.len() >= limit || record.bids.len() >= limit.saturating_mul(10);
        can_repeat && is_spent && !record.steps.is_empty()
    }

    fn stopped(&self, exits: &Exits) -> Ending {
        let reached = exits.reach(vec![self.task.start], self.record.guesses.len());
        Ending::Stopped { has_route: self.task.goal.is_none_or(|goal| reached[goal as usize]) }
    }
}
