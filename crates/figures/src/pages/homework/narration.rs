//! What happens at each beat, in whole sentences.

use course::Topic;
use pathcore::{Algorithm, Effect, GoalTest, Id, Order, Revisit, Side};

use super::stage::Stage;
use crate::kit::{
    walkthrough::{Beat, Wording, by_neighbour},
    words,
};

impl Stage<'_> {
    pub fn narration(&self) -> String {
        let (conclusion, algorithm) = (&self.search.conclusion, self.record.algorithm());
        let compares_costs = self.problem.shown_order().reads_cost()
            || algorithm == Algorithm::Greedy && self.record.rules.revisit == Revisit::Cheaper;
        let cost_text = &|cost| self.problem.graph.text(cost);
        let wording = Wording { order: algorithm.order(), compares_costs, cost_text };
        match (self.beat, self.current()) {
            (Beat::Expand(_), Some(id)) if algorithm == Algorithm::BellmanFord => {
                self.passing_on(id)
            }
            (Beat::Expand(_), Some(id)) if algorithm == Algorithm::Topological => {
                let path = self.record.trace.relaxation(id);
                format!(
                    "{} is next in topological order. Every edge into it has been relaxed, so its cost of {} is final.",
                    self.problem.graph.name(path.node),
                    cost_text(path.cost)
                )
            }
            (Beat::Expand(_), Some(id)) => self.expanding(id, &wording),
            (Beat::Relax(_), Some(id)) => self.relaxing(id, &wording),
            (Beat::Begin, _) => self.beginning(),
            _ if !self.record.meetings().is_empty() => {
                format!("No route still unseen could beat the best meeting. {conclusion}")
            }
            _ if algorithm == Algorithm::BellmanFord && self.cycle().is_empty() => {
                format!("A whole pass has changed nothing, so every cost is final. {conclusion}")
            }
            _ => conclusion.clone(),
        }
    }

    fn beginning(&self) -> String {
        let start = self.problem.graph.name(self.problem.start);
        match (self.record.algorithm(), self.problem.goal_names()) {
            (Algorithm::BellmanFord, _) => format!(
                "Before the first pass the start, {start}, costs 0, and every other vertex costs ∞."
            ),
            (Algorithm::Bidirectional, Some(goal)) => format!(
                "Two searches begin, one at {start} and one at {goal}, each with a cost so far of 0."
            ),
            (Algorithm::IterativeDeepening | Algorithm::IdaStar, _) => format!(
                "Round 1 has a limit of {}. Only the start, {start}, is on the stack.",
                self.limit()
            ),
            _ => format!("The search has not begun. Only the start, {start}, is on the frontier."),
        }
    }

    /// The limit of the present round.
    fn limit(&self) -> String {
        let bound = self.record.trace.rounds()[self.moment.round].bound.unwrap_or(0);
        match self.problem.algorithm {
            Algorithm::IterativeDeepening | Algorithm::DepthLimited => {
                words::counted(bound as usize, "edge")
            }
            _ => self.problem.graph.text(bound),
        }
    }

    fn passing_on(&self, id: Id) -> String {
        let (graph, path) = (self.problem.graph, self.record.trace.relaxation(id));
        format!(
            "Pass {} comes to {}. It now costs {}, and these edges have not been relaxed since.",
            self.moment.round + 1,
            graph.name(path.node),
            graph.text(path.cost)
        )
    }

    fn expanding(&self, id: Id, wording: &Wording) -> String {
        let Self { problem, record, moment, .. } = self;
        let (path, name) = (record.trace.relaxation(id), |id| problem.path_name(record, id));
        let ending =
            if self.is_expanding_goal() { " It is the goal: the search stops." } else { "" };
        if path.from.is_none() && moment.round > 0 {
            return format!(
                "Nothing is left within the old limit. Round {} starts again from {}, with a limit of {}.",
                moment.round + 1,
                name(id),
                self.limit()
            );
        }
        // Beam search finishes one level before it looks at the next.
        let depth = |id| record.trace.lineage(id).count();
        let is_rival = |&other: &Id| !problem.algorithm.prunes() || depth(other) == depth(id);
        let rival = moment.frontier.first().copied().filter(is_rival);
        let priority = record.priority(&path);
        let tie = rival.filter(|&rival| {
            priority.is_some() && record.priority(&record.trace.relaxation(rival)) == priority
        });
        let lowest = rival.map(|rival| match tie {
            Some(_) => format!("ties with {} for the lowest", name(rival)),
            None => "has the lowest".into(),
        });
        let mut reason = wording.why_next(lowest.as_deref(), path.cost, record.estimate(path.node));
        if rival.is_none() && !moment.frontier.is_empty() {
            reason = "is the last of its level".into();
        } else if rival.is_some() && wording.order == Order::LowestG {
            reason += &format!(", {}", problem.graph.text(path.cost));
        }
        let again = if path.effect == Effect::Reopened { " again" } else { "" };
        let side = if path.side == Side::Backward { " on the goal’s side" } else { "" };
        let Some(rival) = tie else {
            return format!("{} {reason}, so it is expanded{again}{side}.{ending}", name(id));
        };
        let rule = match record.trace.relaxation(rival).side == path.side {
            true => record.rules.on(Topic::Ties).words(problem.algorithm),
            false if record.query.favoured_side() == Side::Backward => {
                "the goal’s side goes first".into()
            }
            false => "the start’s side goes first".into(),
        };
        format!("{} {reason}. It is expanded{again}{side}, since {rule}.{ending}", name(id))
    }

    fn relaxing(&self, expanded: Id, wording: &Wording) -> String {
        let name = |id| self.problem.graph.name(self.record.trace.end_of(id).0);
        let told = self.relaxations().filter(|(_, path)| path.effect != Effect::Closed);
        let told =
            told.map(|(id, _)| (name(id), [false, true].map(|it| self.effect(id, it, wording))));
        by_neighbour(name(expanded), told.collect()) + &self.upshot(wording)
    }

    /// The usual words for a relaxation, but for those of searches that have rounds or passes.
    fn effect(&self, id: Id, several: bool, wording: &Wording) -> String {
        let (mut path, record) = (self.record.trace.relaxation(id), self.record);
        match (path.effect, record.algorithm()) {
            (Effect::CutOff, Algorithm::IdaStar) => {
                let sum = wording.sum(path.cost, record.estimate(path.node));
                return format!("would have a sum of {sum}, past the limit of {}", self.limit());
            }
            (Effect::CutOff, Algorithm::HillClimbing) => {
                return format!("{} no lower heuristic", if several { "have" } else { "has" });
            }
            (Effect::Discovered, Algorithm::Topological) => path.effect = Effect::Improved,
            (Effect::NotBetter, Algorithm::IterativeDeepening | Algorithm::DepthLimited) => {
                let is = if several { "are" } else { "is" };
                return format!("{is} known already, by as few edges");
            }
            // It has no frontier for a vertex to join.
            (Effect::Discovered | Effect::Reopened, Algorithm::BellmanFord) => {
                path.effect = Effect::Improved
            }
            _ => {}
        }
        let words = wording.effect(&path, record.cost_before(id), several);
        if path.effect == Effect::CutOff { format!("{words} of {}", self.limit()) } else { words }
    }

    /// Whether this beat's relaxations end the search.
    pub fn is_generating_goal(&self) -> bool {
        let stops_early =
            self.record.rules.goal_test == GoalTest::Generated && self.record.cost().is_some();
        stops_early && self.beat == Beat::Relax(self.record.steps())
    }

    /// What this beat's relaxations mean for the whole search, if anything.
    fn upshot(&self, wording: &Wording) -> String {
        let Self { problem, record, .. } = self;
        match record.meetings().iter().rfind(|meeting| meeting.step == self.expanded) {
            Some(meeting) => {
                let ahead = record.trace.relaxation(record.halves(meeting)[0]);
                let name = problem.graph.name(ahead.node);
                format!(
                    " The sides meet at {name}: {} is the best route so far.",
                    wording.sum(ahead.cost, meeting.cost - ahead.cost)
                )
            }
            None if self.is_generating_goal() => {
                " The goal has been found, and under these rules that ends the search.".into()
            }
            None => self.pruning(),
        }
    }

    fn pruning(&self) -> String {
        let (trace, graph) = (&self.record.trace, self.problem.graph);
        let names = trace.dropped_at(self.expanded).map(|id| graph.name(trace.end_of(id).0));
        let dropped = Vec::from_iter(names);
        let kept = match self.moment.frontier_len {
            1 => "one with the lowest heuristic is".into(),
            count => format!("{count} with the lowest heuristics are"),
        };
        match dropped.len() {
            0 => String::new(),
            1 => format!(" Only the {kept} kept, so {} is dropped.", dropped[0]),
            2..=6 => format!(" Only the {kept} kept, so {} are dropped.", words::list(&dropped)),
            count => format!(" Only the {kept} kept, so {count} are dropped."),
        }
    }
}
