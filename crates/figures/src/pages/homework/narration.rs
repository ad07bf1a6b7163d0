//! What happens at each beat, in whole sentences.

use course::Topic;
use pathcore::{Algorithm, Effect, GoalTest, Id, Order, Revisit, Side};

use super::stage::Stage;
use crate::kit::{
    walkthrough::{Beat, sum},
    words::{self, list},
};

/// A vertex with many neighbours has the rest of them counted.
const MOST_SENTENCES: usize = 5;
const MOST_NAMES: usize = 6;

impl Stage<'_> {
    pub fn narration(&self) -> String {
        let conclusion = &self.search.conclusion;
        match (self.beat, self.current()) {
            (Beat::Take(_), Some(id)) if self.record.algorithm() == Algorithm::BellmanFord => {
                self.passing_on(id)
            }
            (Beat::Take(_), Some(id)) => self.taking(id),
            (Beat::Offer(_), Some(id)) => self.offering(id) + &self.upshot(),
            (Beat::Begin, _) => self.beginning(),
            _ if !self.record.meetings().is_empty() => {
                format!("No route still unseen could beat the best meeting. {conclusion}")
            }
            _ if self.record.algorithm() == Algorithm::BellmanFord && self.cycle().is_empty() => {
                format!("A whole pass has changed nothing, so every cost is final. {conclusion}")
            }
            _ => conclusion.clone(),
        }
    }

    fn beginning(&self) -> String {
        let (graph, start) = (self.task.graph, self.task.graph.name(self.task.start));
        match (self.record.algorithm(), self.task.goal) {
            (Algorithm::BellmanFord, _) => format!(
                "Before the first pass the start, {start}, costs 0, and every other vertex costs ∞."
            ),
            (Algorithm::Bidirectional, Some(goal)) => format!(
                "Two searches begin, one at {start} and one at {}, each with a cost so far of 0.",
                graph.name(goal)
            ),
            (Algorithm::IterativeDeepening | Algorithm::IdaStar, _) => format!(
                "Round 1 has a limit of {}. Only the start, {start}, is on the stack.",
                self.limit()
            ),
            _ => format!("The search has not begun. Only the start, {start}, is on the frontier."),
        }
    }

    /// The present round's.
    fn limit(&self) -> String {
        let bound = self.record.trace.rounds()[self.moment.round].bound.unwrap_or(0);
        match self.task.algorithm {
            Algorithm::IterativeDeepening => words::counted(bound as usize, "edge"),
            _ => self.task.graph.text(bound),
        }
    }

    fn passing_on(&self, id: Id) -> String {
        let (graph, bid) = (self.task.graph, self.record.trace.relaxation(id));
        format!(
            "Pass {} comes to {}. It now costs {}, and has not yet offered that along these edges.",
            self.moment.round + 1,
            graph.name(bid.node),
            graph.text(bid.cost)
        )
    }

    fn taking(&self, id: Id) -> String {
        let Self { task, record, moment, .. } = self;
        let (bid, name) = (record.trace.relaxation(id), |id| task.path_name(record, id));
        let ending = if self.is_taking_goal() { " It is the goal: the search stops." } else { "" };
        if bid.from.is_none() && moment.round > 0 {
            return format!(
                "Nothing is left within the old limit. Round {} starts again from {}, with a limit of {}.",
                moment.round + 1,
                name(id),
                self.limit()
            );
        }
        let rival = moment.frontier.first().copied();
        let priority = record.priority(&bid);
        let tie = rival.filter(|&rival| {
            priority.is_some() && record.priority(&record.trace.relaxation(rival)) == priority
        });
        let lowest = tie.map_or("has the lowest".into(), |rival| {
            format!("ties with {} for the lowest", name(rival))
        });
        let [cost, guess, key] = [bid.cost, record.estimate(bid.node), priority.unwrap_or(0)]
            .map(|number| task.graph.text(number));
        let reason = match task.algorithm.order() {
            _ if rival.is_none() => "is alone on the frontier".into(),
            Order::Fifo => "is at the front of the queue".into(),
            Order::Lifo => "is on top of the stack".into(),
            Order::LowestF => format!("{lowest} sum, {}", sum(&cost, &guess, &key)),
            Order::LowestG => format!("{lowest} cost so far, {cost}"),
            Order::LowestH => format!("{lowest} guess, {guess}"),
        };
        let again = if bid.effect == Effect::Reopened { " again" } else { "" };
        let side = if bid.side == Side::Backward { " on the goal’s side" } else { "" };
        let Some(rival) = tie else {
            return format!("{} {reason}, so it is taken{again}{side}.{ending}", name(id));
        };
        let rule = match record.trace.relaxation(rival).side == bid.side {
            true => record.rules.on(Topic::Ties).words(task.algorithm),
            false if record.query.favoured_side() == Side::Backward => "the goal’s side goes first",
            false => "the start’s side goes first",
        };
        format!("{} {reason}. It is taken{again}{side}, since {rule}.{ending}", name(id))
    }

    fn offering(&self, taken: Id) -> String {
        // Neighbours to which the same thing happens share a sentence.
        let mut groups: Vec<(String, Id, Vec<&str>)> = Vec::new();
        for (id, bid) in
            self.offers().zip(self.bids(self.offers())).filter(|it| it.1.effect != Effect::Closed)
        {
            let (fate, name) = (self.fate(id, false), self.task.graph.name(bid.node));
            match groups.iter_mut().find(|group| group.0 == fate) {
                Some((.., names)) if names.contains(&name) => {}
                Some((.., names)) => names.push(name),
                None => groups.push((fate, id, vec![name])),
            }
        }
        if groups.is_empty() {
            let name = self.task.graph.name(self.record.trace.relaxation(taken).node);
            return format!("{name} has no neighbour left to take, so it makes no offers.");
        }
        let untold: usize = groups.iter().skip(MOST_SENTENCES).map(|group| group.2.len()).sum();
        let sentence = |&(_, id, ref names): &(String, Id, Vec<&str>)| {
            let others = words::counted(names.len().saturating_sub(MOST_NAMES), "other");
            let named = match names.split_at_checked(MOST_NAMES) {
                Some((first, [_, ..])) => list(&[first, &[&others]].concat()),
                _ => list(names),
            };
            format!("{named} {}.", self.fate(id, names.len() > 1))
        };
        let rest = (untold > 0).then(|| format!("Offers go to {} more.", words::count(untold)));
        groups.iter().take(MOST_SENTENCES).map(sentence).chain(rest).collect::<Vec<_>>().join(" ")
    }

    /// Whether costs decide what becomes of an offer.
    pub fn weighs_offers(&self) -> bool {
        match self.task.algorithm {
            Algorithm::IdaStar | Algorithm::BellmanFord => true,
            Algorithm::Greedy => self.record.rules.revisit == Revisit::Cheaper,
            algorithm => algorithm.order().reads_cost(),
        }
    }

    /// What an offer does to one neighbour, or to `several`: the rest of their sentence.
    fn fate(&self, id: Id, several: bool) -> String {
        let Self { task, record, .. } = self;
        let (is, s, they) = if several { ("are", "", "they") } else { ("is", "s", "it") };
        let (text, order) = (|number| task.graph.text(number), task.algorithm.order());
        let (bid, so_far) = (record.trace.relaxation(id), record.cost_before(id));
        let step = match bid.cost - so_far {
            weight @ ..0 => format!("({})", text(weight)),
            weight => text(weight),
        };
        let offered = format!("{is} offered {}", sum(&text(so_far), &step, &text(bid.cost)));
        let held = text(bid.old_cost.unwrap_or(0));
        let is_in_passes = record.algorithm() == Algorithm::BellmanFord;
        let joins = match order {
            Order::Fifo => format!("join{s} the back of the queue"),
            Order::Lifo => format!("{is} put on the stack"),
            Order::LowestG | Order::LowestF | Order::LowestH => format!("join{s} the frontier"),
        };
        match (bid.effect, self.weighs_offers()) {
            (Effect::Cycle | Effect::Closed, _) => format!("{is} on this path already"),
            (Effect::CutOff, true) => {
                let guess = record.estimate(bid.node);
                let [g, h, f] = [bid.cost, guess, bid.cost.saturating_add(guess)].map(text);
                format!(
                    "would have a sum of {}, past the limit of {}",
                    sum(&g, &h, &f),
                    self.limit()
                )
            }
            (Effect::CutOff, false) => format!("lie{s} past the limit of {}", self.limit()),
            (Effect::Discovered, true) if is_in_passes => format!("{offered}, which beats ∞"),
            (Effect::Discovered, true) => format!("{offered} and {joins}"),
            (Effect::Discovered, false) => joins,
            (Effect::Reopened, true) if !is_in_passes => {
                format!("{offered}, which beats the {held} {they} held, and {is} reopened")
            }
            (Effect::Improved | Effect::Reopened, true) => {
                format!("{offered}, which beats the {held} {they} held")
            }
            (Effect::Improved, false) => format!("{is} found again, and {is} stacked afresh"),
            (Effect::Reopened, false) => {
                format!("{is} found by fewer edges, and {is} stacked again")
            }
            (Effect::NotBetter, true) => {
                format!("{offered} but keep{s} the {held} {they} hold{s}")
            }
            (Effect::NotBetter, false) if task.algorithm == Algorithm::IterativeDeepening => {
                format!("{is} known already, by as few edges")
            }
            (Effect::NotBetter, false) => format!("{is} on the frontier already, and stay{s} put"),
        }
    }

    /// Whether this beat's offers end the search.
    pub fn is_finding_goal(&self) -> bool {
        let is_hasty =
            self.record.rules.goal_test == GoalTest::Generated && self.record.cost().is_some();
        is_hasty && self.beat == Beat::Offer(self.record.steps())
    }

    /// What this beat's offers mean for the whole search, if anything.
    fn upshot(&self) -> String {
        let Self { task, record, .. } = self;
        match record.meetings().iter().rfind(|meeting| meeting.step == self.taken) {
            Some(meeting) => {
                let ahead = record.trace.relaxation(record.halves(meeting)[0]);
                let [one, other, total] = [ahead.cost, meeting.cost - ahead.cost, meeting.cost]
                    .map(|cost| task.graph.text(cost));
                let name = task.graph.name(ahead.node);
                format!(
                    " The sides meet at {name}: {} is the best route so far.",
                    sum(&one, &other, &total)
                )
            }
            None if self.is_finding_goal() => {
                " The goal has been found, and under these rules that ends the search.".into()
            }
            None => String::new(),
        }
    }
}
