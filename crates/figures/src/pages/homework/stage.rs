//! A search at one position of the player. Each step takes two: the taking, and then the offers.

use std::ops::Range;

use course::{Moment, Record, Task};
use pathcore::{Algorithm, Ending, GoalTest, Id, Node, Relaxation, Standing};

use super::case::{Case, Search};
use crate::kit::{
    inspection::{Inspection, Question},
    readout::Readout,
    walkthrough::Beat,
    words,
};

/// The inspector spells out no longer a way.
const LONGEST_WAY: usize = 12;

pub struct Stage<'a> {
    pub case: &'a Case,
    pub search: &'a Search,
    pub task: Task<'a>,
    pub record: &'a Record,
    pub beat: Beat,
    /// How many steps have begun.
    pub taken: usize,
    pub moment: Moment,
}

impl Search {
    /// Whether the last step takes the goal, which makes no offers.
    fn ends_on_taking(&self) -> bool {
        let has_one_frontier =
            !matches!(self.record.algorithm(), Algorithm::Bidirectional | Algorithm::BellmanFord);
        has_one_frontier
            && self.record.cost().is_some()
            && self.record.rules.goal_test == GoalTest::Expanded
    }

    /// The player's last position.
    pub fn length(&self) -> usize {
        2 * self.record.steps() + usize::from(!self.ends_on_taking())
    }
}

impl<'a> Stage<'a> {
    pub fn new(case: &'a Case, search: &'a Search, position: usize) -> Self {
        let (record, step) = (&search.record, position.div_ceil(2));
        let (beat, taken) = match position {
            _ if position >= search.length() => (Beat::End, record.steps()),
            0 => (Beat::Begin, 0),
            _ if position % 2 == 1 => (Beat::Take(step), step),
            _ => (Beat::Offer(step), step),
        };
        let moment = record.moment(taken, !matches!(beat, Beat::Take(_)));
        Self { case, search, task: case.task(), record, beat, taken, moment }
    }

    pub fn is_over(&self) -> bool {
        self.beat == Beat::End
    }

    pub fn is_taking_goal(&self) -> bool {
        self.beat == Beat::Take(self.record.steps()) && self.search.ends_on_taking()
    }

    /// The last step whose offers have been made.
    pub fn offered(&self) -> usize {
        self.taken - usize::from(matches!(self.beat, Beat::Take(_)) && !self.is_taking_goal())
    }

    /// The bid that this beat is about.
    pub fn current(&self) -> Option<Id> {
        self.record.trace.expanded_path(self.taken).filter(|_| !self.is_over())
    }

    /// The offers of this beat.
    pub fn offers(&self) -> Range<Id> {
        if let Beat::Offer(step) = self.beat { self.record.trace.proposed(step) } else { 0..0 }
    }

    pub fn bids(&self, ids: impl Iterator<Item = Id>) -> impl Iterator<Item = Relaxation> {
        ids.map(|id| self.record.trace.relaxation(id))
    }

    /// The bids of the route, once it is known.
    pub fn route(&self) -> Vec<Id> {
        let finishers = if self.is_over() { self.record.route_paths() } else { Vec::new() };
        finishers.into_iter().flat_map(|id| self.record.trace.lineage(id)).collect()
    }

    /// A negative cycle, once it is known.
    pub fn cycle(&self) -> &'a [Node] {
        match &self.record.outcome.ending {
            Ending::NegativeCycle(cycle) if self.is_over() => &cycle.nodes,
            _ => &[],
        }
    }

    /// Under Bellman–Ford nothing is settled before a pass has changed nothing.
    pub fn in_truth(&self, standing: Standing) -> Standing {
        match standing {
            _ if self.record.algorithm() != Algorithm::BellmanFord => standing,
            Standing::Unseen => standing,
            _ if self.is_over() && self.cycle().is_empty() => Standing::Closed,
            _ => Standing::Open,
        }
    }

    pub fn readout(&self) -> Readout {
        let (graph, record) = (self.task.graph, self.record);
        let cost = record.cost().map(|cost| (cost as f64 / graph.unit() as f64, graph.text(cost)));
        let usual = Readout::new(&self.search.solution, cost, self.is_over());
        let (verdict, grade) = match record.outcome.ending {
            Ending::NegativeCycle(_) if self.is_over() => ("negative cycle".into(), "none"),
            _ if record.was_cut_short && self.is_over() => ("stopped at the limit".into(), "none"),
            _ => (usual.verdict, usual.grade),
        };
        let steps = words::counted(self.taken, "step");
        let count = match record.algorithm() {
            Algorithm::BellmanFord if self.is_over() => {
                format!("pass {}", record.trace.rounds().len())
            }
            Algorithm::BellmanFord => {
                format!("pass {}", self.moment.round + usize::from(self.taken > 0))
            }
            Algorithm::IterativeDeepening | Algorithm::IdaStar => {
                format!("{steps}, round {}", self.moment.round + 1)
            }
            _ => steps,
        };
        Readout {
            searched: usual.searched,
            cost: usual.cost,
            cost_text: usual.cost_text,
            count,
            verdict,
            grade,
            ..self.case.readout("")
        }
    }

    /// Adds what the search knows of `node` to a card that has its title and place.
    pub fn inspect(&self, node: Node, card: Inspection) -> Inspection {
        let (task, record) = (&self.task, self.record);
        let way_text = |way: &[Node]| match way {
            [end] if *end == task.start => "This is the start.".into(),
            [_] => "This is the goal.".into(),
            _ => {
                let back: Vec<_> = way.iter().rev().take(LONGEST_WAY).copied().collect();
                let ending = if way.len() > LONGEST_WAY { " → …" } else { "." };
                format!("The way back: {}{ending}", task.way_text(&back))
            }
        };
        let card = card.answering(&Question {
            solution: &self.search.solution,
            node,
            taken: self.taken,
            offered: self.offered(),
            guess: record.estimates[node as usize],
            cost_text: &|cost| task.graph.text(cost),
            way_text: &way_text,
        });
        let Some((id, standing)) = self.moment.best(node) else { return card };
        match task.algorithm {
            Algorithm::BellmanFord => {
                let status = match self.in_truth(standing) {
                    Standing::Closed => "Its cost is final: a whole pass changed nothing.",
                    _ if self.is_over() => {
                        "The search has found a negative cycle, and any cost that it leads to is still falling."
                    }
                    _ => "Its cost may yet fall.",
                };
                Inspection { status: status.into(), key: "so-far", ..card }
            }
            Algorithm::IdaStar => {
                let (cost, guess) = (record.trace.relaxation(id).cost, record.estimate(node));
                let [so_far, guess, sum] = [cost, guess, cost.saturating_add(guess)]
                    .map(|number| Some(task.graph.text(number)));
                Inspection { so_far, guess, sum, key: "sum", ..card }
            }
            _ => card,
        }
    }
}

impl Case {
    /// A readout that tells nothing of a result.
    pub fn readout(&self, verdict: &str) -> Readout {
        let Task { graph, algorithm, start, goal, .. } = self.task();
        Readout {
            run: algorithm.id(),
            name: algorithm.name(),
            from: graph.name(start).into(),
            to: goal.map_or("", |goal| graph.name(goal)).into(),
            verdict: verdict.into(),
            grade: "searching",
            ..Readout::default()
        }
    }
}
