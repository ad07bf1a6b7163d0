//! A search at one position of the player. Each step takes two: the expansion, then the relaxations.

use std::ops::Range;

use course::{Moment, Problem, Record, Topic};
use pathcore::{Algorithm, Ending, GoalTest, Id, Node, Relaxation, Standing};

use super::case::{Case, Search};
use crate::kit::{
    inspection::{Inspection, Question},
    readout::Readout,
    walkthrough::{Beat, way_back},
    words,
};

pub struct Stage<'a> {
    pub case: &'a Case,
    pub search: &'a Search,
    pub problem: Problem<'a>,
    pub record: &'a Record,
    pub beat: Beat,
    /// How many steps have begun.
    pub expanded: usize,
    pub moment: Moment,
}

impl Search {
    /// Whether the last step expands the goal, and so relaxes no edge.
    fn ends_on_expansion(&self) -> bool {
        Topic::GoalTest.moot(self.record.algorithm()).is_none()
            && self.record.cost().is_some()
            && self.record.rules.goal_test == GoalTest::Expanded
    }

    /// The player's last position.
    pub fn length(&self) -> usize {
        2 * self.record.steps() + usize::from(!self.ends_on_expansion())
    }
}

impl<'a> Stage<'a> {
    pub fn new(case: &'a Case, search: &'a Search, position: usize) -> Self {
        let (record, step) = (&search.record, position.div_ceil(2));
        let (beat, expanded) = match position {
            _ if position >= search.length() => (Beat::End, record.steps()),
            0 => (Beat::Begin, 0),
            _ if position % 2 == 1 => (Beat::Expand(step), step),
            _ => (Beat::Relax(step), step),
        };
        let moment = record.moment(expanded, !matches!(beat, Beat::Expand(_)));
        Self { case, search, problem: case.problem(), record, beat, expanded, moment }
    }

    pub fn is_over(&self) -> bool {
        self.beat == Beat::End
    }

    pub fn is_expanding_goal(&self) -> bool {
        self.beat == Beat::Expand(self.record.steps()) && self.search.ends_on_expansion()
    }

    /// The last step whose edges have been relaxed.
    pub fn relaxed(&self) -> usize {
        self.expanded
            - usize::from(matches!(self.beat, Beat::Expand(_)) && !self.is_expanding_goal())
    }

    /// The path that this beat is about.
    pub fn current(&self) -> Option<Id> {
        self.record.trace.expanded_path(self.expanded).filter(|_| !self.is_over())
    }

    /// The paths that this beat proposes.
    pub fn proposed(&self) -> Range<Id> {
        if let Beat::Relax(step) = self.beat { self.record.trace.proposed(step) } else { 0..0 }
    }

    pub fn relaxations(&self) -> impl Iterator<Item = (Id, Relaxation)> {
        self.proposed().map(|id| (id, self.record.trace.relaxation(id)))
    }

    /// The route and each path that leads up to it, once it is known.
    pub fn route(&self) -> Vec<Id> {
        let ends = if self.is_over() { self.record.route_paths() } else { Vec::new() };
        ends.into_iter().flat_map(|id| self.record.trace.lineage(id)).collect()
    }

    /// A negative cycle, once it is known.
    pub fn cycle(&self) -> &'a [Node] {
        match &self.record.outcome.ending {
            Ending::NegativeCycle(cycle) if self.is_over() => &cycle.nodes,
            _ => &[],
        }
    }

    /// Under Bellman–Ford nothing is closed before a pass has changed nothing.
    pub fn shown(&self, standing: Standing) -> Standing {
        match standing {
            _ if self.record.algorithm() != Algorithm::BellmanFord => standing,
            Standing::Unseen => standing,
            _ if self.is_over() && self.cycle().is_empty() => Standing::Closed,
            _ => Standing::Open,
        }
    }

    pub fn readout(&self) -> Readout {
        let (graph, record) = (self.problem.graph, self.record);
        let cost = record.cost().map(|cost| (cost as f64 / graph.unit() as f64, graph.text(cost)));
        let usual = Readout::new(&self.search.solution, cost, self.is_over());
        let (verdict, grade) = match record.outcome.ending {
            Ending::NegativeCycle(_) if self.is_over() => ("negative cycle".into(), "none"),
            Ending::GaveUp if self.is_over() => ("gave up".into(), "none"),
            Ending::Found if self.is_over() && self.search.solution.cheapest.is_none() => {
                ("negative cycle".into(), "over")
            }
            _ if record.was_cut_short && self.is_over() => ("stopped at the limit".into(), "none"),
            _ => (usual.verdict, usual.grade),
        };
        let steps = words::counted(self.expanded, "step");
        let count = match record.algorithm() {
            Algorithm::BellmanFord if self.is_over() => {
                format!("pass {}", record.trace.rounds().len())
            }
            Algorithm::BellmanFord => {
                format!("pass {}", self.moment.round + usize::from(self.expanded > 0))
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
        let (problem, record) = (&self.problem, self.record);
        let card = card.answering(&Question {
            solution: &self.search.solution,
            node,
            expanded: self.expanded,
            relaxed: self.relaxed(),
            heuristic: record.estimates[node as usize],
            cost_text: &|cost| problem.graph.text(cost),
            way_text: &|path| way_back(path, problem.start, &|nodes| problem.path_text(nodes)),
        });
        let Some((id, standing)) = self.moment.best(node) else { return card };
        match problem.algorithm {
            Algorithm::BellmanFord => {
                let status = match self.shown(standing) {
                    Standing::Closed => "Its cost is final: a whole pass changed nothing.",
                    _ if self.is_over() => {
                        "The search has found a negative cycle, and any cost that it leads to is still falling."
                    }
                    _ => "Its cost may yet fall.",
                };
                Inspection { status: status.into(), key: "so-far", ..card }
            }
            Algorithm::Topological => {
                let status = match standing {
                    Standing::Closed => "Its cost is final: every edge into it has been relaxed.",
                    _ => "Its cost may fall, until all that leads to it has been expanded.",
                };
                Inspection { status: status.into(), key: "so-far", ..card }
            }
            Algorithm::IdaStar => {
                let (cost, estimate) = (record.trace.relaxation(id).cost, record.estimate(node));
                let [so_far, estimate, sum] = [cost, estimate, cost.saturating_add(estimate)]
                    .map(|number| Some(problem.graph.text(number)));
                Inspection { so_far, heuristic: estimate, sum, key: "sum", ..card }
            }
            _ => card,
        }
    }
}

impl Case {
    /// A readout that tells nothing of a result.
    pub fn readout(&self, verdict: &str) -> Readout {
        let problem @ Problem { graph, algorithm, start, .. } = self.problem();
        Readout {
            run: algorithm.id(),
            name: algorithm.name(),
            from: graph.name(start).into(),
            to: problem.goal_names().unwrap_or_default(),
            verdict: verdict.into(),
            grade: "searching",
            ..Readout::default()
        }
    }
}
