//! The result of one search of a graph, for people and for programs.

use course::{Problem, Record, table::Shape};
use pathcore::{Cost, Ending, Node, Outcome, Trace};
use pathfiles::graphs::NamedGraph;
use pathfiles::text::counted;
use serde::{Serialize, Serializer};
use serde_json::Number;

/// A larger graph gets no table of steps.
const SMALL: usize = 40;
const MOST_ROWS: usize = 200;

pub struct Finding<'a> {
    problem: &'a Problem<'a>,
    order: Vec<Node>,
    pub outcome: Outcome,
    pub conclusion: String,
    /// A hierarchy leaves none.
    pub record: Option<Record>,
}

#[derive(Serialize)]
pub struct Json<'a> {
    algorithm: &'static str,
    found: bool,
    cost: Option<Number>,
    steps: Option<usize>,
    searched: usize,
    reading: &'a str,
    path: Vec<&'a str>,
    order: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    distances: Option<Distances<'a>>,
    negative_cycle: Option<Vec<&'a str>>,
    stopped: bool,
    rules: Option<String>,
    guaranteed: bool,
    admissible: Option<bool>,
    consistent: Option<bool>,
}

/// An object whose keys stay in name order.
struct Distances<'a>(&'a NamedGraph, Vec<Option<Cost>>);

impl Serialize for Distances<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(graph, costs) = self;
        let costs = costs.iter().map(|cost| cost.and_then(|cost| number(graph, cost)));
        serializer.collect_map(graph.vertices.iter().map(|vertex| &vertex.name).zip(costs))
    }
}

/// A whole cost stays exact, however large.
pub fn number(graph: &NamedGraph, cost: Cost) -> Option<Number> {
    graph.text(cost).parse().ok()
}

impl<'a> Finding<'a> {
    pub fn of_course(problem: &'a Problem, record: Record) -> Self {
        let (order, outcome) = (record.order().collect(), record.outcome.clone());
        Self {
            problem,
            order,
            outcome,
            conclusion: problem.conclusion(&record),
            record: Some(record),
        }
    }

    pub fn of_hierarchy(problem: &'a Problem, outcome: Outcome, trace: &Trace) -> Self {
        let work = format!("The hierarchy took {}", counted(outcome.searched, "step"));
        let conclusion = match outcome.cost() {
            Some(cost) => format!(
                "{work} and found {}, which costs {}. It is the cheapest.",
                problem.path_text(outcome.path()),
                problem.graph.text(cost)
            ),
            None => format!("{work}. There is no route."),
        };
        Self { problem, order: trace.order().collect(), outcome, conclusion, record: None }
    }

    pub fn is_found(&self) -> bool {
        match self.outcome.ending {
            Ending::Found => true,
            Ending::Exhausted | Ending::GaveUp => self.problem.goals.is_empty(),
            Ending::OutOfBudget | Ending::NegativeCycle(_) => false,
        }
    }

    pub fn json(&self, reading: &'a str) -> Json<'_> {
        let (problem, audit) = (self.problem, self.problem.audit());
        let names = |nodes: &[Node]| nodes.iter().map(|&node| problem.graph.name(node)).collect();
        let (way, cost) = (self.outcome.path(), self.outcome.cost());
        Json {
            algorithm: problem.algorithm.id(),
            found: self.is_found(),
            cost: cost.and_then(|cost| number(problem.graph, cost)),
            steps: way.len().checked_sub(1),
            searched: self.order.len(),
            reading,
            path: names(way),
            order: names(&self.order),
            distances: self.distances(),
            negative_cycle: match &self.outcome.ending {
                Ending::NegativeCycle(cycle) => Some(names(&cycle.nodes)),
                _ => None,
            },
            stopped: self.outcome.ending == Ending::OutOfBudget,
            rules: self.record.as_ref().map(|_| problem.rules_sentence()),
            guaranteed: problem.guarantee().0,
            admissible: audit.map(|audit| audit.is_admissible()),
            consistent: audit.map(|audit| audit.is_consistent()),
        }
    }

    pub fn words(&self, reading: &str, shape: Shape) -> String {
        let problem = self.problem;
        let mut words = String::new();
        if let Some(record) = self.record.as_ref().filter(|_| problem.graph.vertices.len() <= SMALL)
        {
            words += &problem.working(record, shape, 0..MOST_ROWS).aligned();
            let unprinted = record.row_steps(shape).len().saturating_sub(MOST_ROWS);
            if unprinted > 0 {
                words += &format!("… and {}.\n", counted(unprinted, "more row"));
            }
            words += &format!("\n{}\n", problem.results(record).aligned());
        } else if let Some(Distances(graph, costs)) = self.distances() {
            for (vertex, cost) in graph.vertices.iter().zip(costs) {
                words += &format!(
                    "{}: {}\n",
                    vertex.name,
                    cost.map_or("none".into(), |cost| graph.text(cost))
                );
            }
            words += "\n";
        }
        let rules = self
            .record
            .as_ref()
            .map(|_| format!("{} {}", problem.rules_sentence(), problem.guarantee().1));
        let lines = [
            Some(reading.into()),
            problem.heuristic_report(),
            rules,
            Some(self.conclusion.clone()),
        ];
        lines.into_iter().flatten().fold(words, |words, line| words + &line + "\n")
    }

    fn distances(&self) -> Option<Distances<'_>> {
        let record = self.record.as_ref().filter(|_| self.problem.goals.is_empty())?;
        Some(Distances(self.problem.graph, self.problem.distances(record)))
    }
}
