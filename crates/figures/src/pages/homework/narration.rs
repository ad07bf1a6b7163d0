//! What happens at each beat, in whole sentences.

use course::{Bid, Fate, GoalTest, Id, Revisit, Topic};
use methods::{Engine, Method, Order, Side};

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
            (Beat::Take(_), Some(id)) if self.record.engine() == Engine::Passes => {
                self.passing_on(id)
            }
            (Beat::Take(_), Some(id)) => self.taking(id),
            (Beat::Offer(_), Some(id)) => self.offering(id) + &self.upshot(),
            (Beat::Begin, _) => self.beginning(),
            _ if !self.record.meetings.is_empty() => {
                format!("No route still unseen could beat the best meeting. {conclusion}")
            }
            _ if self.record.engine() == Engine::Passes && self.cycle().is_empty() => {
                format!("A whole pass has changed nothing, so every cost is final. {conclusion}")
            }
            _ => conclusion.clone(),
        }
    }

    fn beginning(&self) -> String {
        let (graph, start) = (self.task.graph, self.task.graph.name(self.task.start));
        match (self.record.engine(), self.task.goal) {
            (Engine::Passes, _) => format!(
                "Before the first pass the start, {start}, costs 0, and every other vertex costs ∞."
            ),
            (Engine::BothEnds, Some(goal)) => format!(
                "Two searches begin, one at {start} and one at {}, each with a cost so far of 0.",
                graph.name(goal)
            ),
            (Engine::Rounds, _) => format!(
                "Round 1 has a limit of {}. Only the start, {start}, is on the stack.",
                self.limit()
            ),
            _ => format!("The search has not begun. Only the start, {start}, is on the frontier."),
        }
    }

    /// The present round's.
    fn limit(&self) -> String {
        let bound = self.record.rounds[self.moment.round].bound;
        match self.task.method {
            Method::Deepening => words::counted(bound as usize, "edge"),
            _ => self.task.graph.text(bound),
        }
    }

    fn passing_on(&self, id: Id) -> String {
        let (graph, bid) = (self.task.graph, self.record.bid(id));
        format!(
            "Pass {} comes to {}. It now costs {}, and has not yet offered that along these edges.",
            self.moment.round + 1,
            graph.name(bid.node),
            graph.text(bid.cost)
        )
    }

    fn taking(&self, id: Id) -> String {
        let Self { task, record, moment, .. } = self;
        let (bid, name) = (record.bid(id), |id| task.bid_name(record, id));
        let ending = if self.is_taking_goal() { " It is the goal: the search stops." } else { "" };
        if bid.parent.is_none() && moment.round > 0 {
            return format!(
                "Nothing is left within the old limit. Round {} starts again from {}, with a limit of {}.",
                moment.round + 1,
                name(id),
                self.limit()
            );
        }
        let rival = moment.frontier.first().copied();
        let priority = record.priority(bid);
        let tie = rival
            .filter(|&rival| priority.is_some() && record.priority(record.bid(rival)) == priority);
        let lowest = tie.map_or("has the lowest".into(), |rival| {
            format!("ties with {} for the lowest", name(rival))
        });
        let [cost, guess, key] = [bid.cost, record.guess(bid.node), priority.unwrap_or(0)]
            .map(|number| task.graph.text(number));
        let reason = match task.method.order() {
            _ if rival.is_none() => "is alone on the frontier".into(),
            Order::Oldest => "is at the front of the queue".into(),
            Order::Newest => "is on top of the stack".into(),
            Order::Sum => format!("{lowest} sum, {}", sum(&cost, &guess, &key)),
            Order::Cost => format!("{lowest} cost so far, {cost}"),
            Order::Guess => format!("{lowest} guess, {guess}"),
        };
        let again = if matches!(bid.fate, Fate::Reopens(_)) { " again" } else { "" };
        let side = if bid.side == Side::Goal { " on the goal’s side" } else { "" };
        let Some(rival) = tie else {
            return format!("{} {reason}, so it is taken{again}{side}.{ending}", name(id));
        };
        let rule = match record.bid(rival).side == bid.side {
            true => record.rules.on(Topic::Ties).words(task.method),
            false if record.favoured_side() == Side::Goal => "the goal’s side goes first",
            false => "the start’s side goes first",
        };
        format!("{} {reason}. It is taken{again}{side}, since {rule}.{ending}", name(id))
    }

    fn offering(&self, taken: Id) -> String {
        // Neighbours to which the same thing happens share a sentence.
        let mut groups: Vec<(String, &Bid, Vec<&str>)> = Vec::new();
        for bid in self.bids(self.offers()).filter(|bid| bid.fate != Fate::Finished) {
            let (fate, name) = (self.fate(bid, false), self.task.graph.name(bid.node));
            match groups.iter_mut().find(|group| group.0 == fate) {
                Some((.., names)) if names.contains(&name) => {}
                Some((.., names)) => names.push(name),
                None => groups.push((fate, bid, vec![name])),
            }
        }
        if groups.is_empty() {
            let name = self.task.graph.name(self.record.bid(taken).node);
            return format!("{name} has no neighbour left to take, so it makes no offers.");
        }
        let untold: usize = groups.iter().skip(MOST_SENTENCES).map(|group| group.2.len()).sum();
        let sentence = |(_, bid, names): &(String, &Bid, Vec<&str>)| {
            let others = words::counted(names.len().saturating_sub(MOST_NAMES), "other");
            let named = match names.split_at_checked(MOST_NAMES) {
                Some((first, [_, ..])) => list(&[first, &[&others]].concat()),
                _ => list(names),
            };
            format!("{named} {}.", self.fate(bid, names.len() > 1))
        };
        let rest = (untold > 0).then(|| format!("Offers go to {} more.", words::count(untold)));
        groups.iter().take(MOST_SENTENCES).map(sentence).chain(rest).collect::<Vec<_>>().join(" ")
    }

    /// Whether costs decide what becomes of an offer.
    pub fn weighs_offers(&self) -> bool {
        match self.task.method {
            Method::IdaStar | Method::BellmanFord => true,
            Method::Greedy => self.record.rules.revisit == Revisit::Cheaper,
            method => method.order().reads_costs(),
        }
    }

    /// What an offer does to one neighbour, or to `several`: the rest of their sentence.
    fn fate(&self, bid: &Bid, several: bool) -> String {
        let Self { task, record, .. } = self;
        let (is, s, they) = if several { ("are", "", "they") } else { ("is", "s", "it") };
        let (text, order) = (|number| task.graph.text(number), task.method.order());
        let so_far = bid.parent.map_or(0, |parent| record.bid(parent).cost);
        let step = match bid.cost - so_far {
            weight @ ..0 => format!("({})", text(weight)),
            weight => text(weight),
        };
        let offered = format!("{is} offered {}", sum(&text(so_far), &step, &text(bid.cost)));
        let held = |old| text(record.bid(old).cost);
        let is_in_passes = record.engine() == Engine::Passes;
        let joins = match order {
            Order::Oldest => format!("join{s} the back of the queue"),
            Order::Newest => format!("{is} put on the stack"),
            Order::Cost | Order::Sum | Order::Guess => format!("join{s} the frontier"),
        };
        match (bid.fate, self.weighs_offers()) {
            (Fate::Loops | Fate::Finished, _) => format!("{is} on this path already"),
            (Fate::Beyond, true) => {
                let guess = record.guess(bid.node);
                let [g, h, f] = [bid.cost, guess, bid.cost.saturating_add(guess)].map(text);
                format!(
                    "would have a sum of {}, past the limit of {}",
                    sum(&g, &h, &f),
                    self.limit()
                )
            }
            (Fate::Beyond, false) => format!("lie{s} past the limit of {}", self.limit()),
            (Fate::Joins, true) if is_in_passes => format!("{offered}, which beats ∞"),
            (Fate::Joins, true) => format!("{offered} and {joins}"),
            (Fate::Joins, false) => joins,
            (Fate::Reopens(old), true) if !is_in_passes => {
                format!("{offered}, which beats the {} {they} held, and {is} reopened", held(old))
            }
            (Fate::Replaces(old) | Fate::Reopens(old), true) => {
                format!("{offered}, which beats the {} {they} held", held(old))
            }
            (Fate::Replaces(_), false) => format!("{is} found again, and {is} stacked afresh"),
            (Fate::Reopens(_), false) => {
                format!("{is} found by fewer edges, and {is} stacked again")
            }
            (Fate::LosesTo(old), true) => {
                format!("{offered} but keep{s} the {} {they} hold{s}", held(old))
            }
            (Fate::LosesTo(_), false) if task.method == Method::Deepening => {
                format!("{is} known already, by as few edges")
            }
            (Fate::LosesTo(_), false) => format!("{is} on the frontier already, and stay{s} put"),
        }
    }

    /// Whether this beat's offers end the search.
    pub fn is_finding_goal(&self) -> bool {
        let is_hasty =
            self.record.rules.goal_test == GoalTest::Found && self.record.cost().is_some();
        is_hasty && self.beat == Beat::Offer(self.record.steps.len())
    }

    /// What this beat's offers mean for the whole search, if anything.
    fn upshot(&self) -> String {
        let Self { task, record, .. } = self;
        match record.meetings.iter().rfind(|meeting| meeting.step == self.taken) {
            Some(meeting) => {
                let [ahead, behind] = meeting.bids.map(|id| record.bid(id));
                let [one, other, total] =
                    [ahead.cost, behind.cost, meeting.cost].map(|cost| task.graph.text(cost));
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
