//! A draft worked out: its graph read, searched and laid out.

use std::{cell::OnceCell, rc::Rc};

use course::{CourseRules, Problem, Record, table::Shape};
use exercises::Exercise;
use pathcore::{Algorithm, Id, Node, Order, Side};
use pathfiles::graphs::{GraphFile, Limits};

use super::{
    boxes,
    draft::Draft,
    layout::{self, MOST_WEIGHTS},
};
use crate::kit::{
    markup::Element,
    network::{
        Network,
        placement::{Placement, Sizes, half_pill},
    },
    solution::Solution,
};

pub const LIMITS: Limits = Limits {
    vertices: 200,
    edges: 2000,
    name_length: 30,
    weight: u32::MAX,
    takes_fine: true,
    advice: " The command line, fourways graph, reads the same text at any size.",
};
/// A search that can revisit is stopped here.
pub const MOST_STEPS: usize = 2000;
/// With more edges, labels find their best places only when a drag is over.
const MOST_EDGES_DRAGGED: usize = 80;

#[derive(Debug)]
pub struct Case {
    pub reading: Rc<GraphFile>,
    algorithm: Algorithm,
    rules: CourseRules,
    pub network: Network,
    pub sizes: Sizes,
    pub placement: Placement,
    /// For each vertex, the edges that touch it.
    touching: Vec<Vec<usize>>,
    /// The error is why this search cannot run on this graph.
    pub search: Result<Search, String>,
    /// The exercise that it is, if it is one.
    pub exercise: Option<Rc<Exercise>>,
    /// Every edge of a crowded graph, drawn once.
    pub backdrop: OnceCell<Element>,
}

#[derive(Debug)]
pub struct Search {
    pub record: Record,
    pub solution: Solution,
    pub conclusion: String,
}

impl Case {
    /// Brings the draft's layout up to date.
    pub fn new(reading: Rc<GraphFile>, draft: &mut Draft) -> Self {
        let graph = &reading.graph;
        let (start, goals) = ends(&reading, draft);
        let mut network = Network::new(graph.clone(), start, goals.clone());
        let mut touching = vec![Vec::new(); graph.vertices.len()];
        for (index, edge) in graph.edges.iter().enumerate() {
            touching[edge.from as usize].push(index);
            touching[edge.to as usize].push(index);
        }
        let problem = on_page(Problem::new(&reading, draft.algorithm, start, &goals), draft.rules);
        let search = problem.solve().map(|record| Search {
            solution: Solution {
                query: record.query.clone(),
                outcome: record.outcome.clone(),
                replay: record.trace.clone(),
                cheapest: problem.cheapest(&record),
            },
            conclusion: problem.conclusion(&record),
            record,
        });
        let sizes = sizes(&problem, search.as_ref().ok());
        let placement = draft.layout.apply_to(&mut network, &sizes);
        let Draft { algorithm, rules, .. } = *draft;
        Self {
            reading,
            algorithm,
            rules,
            network,
            sizes,
            placement,
            touching,
            search,
            exercise: None,
            backdrop: OnceCell::new(),
        }
    }

    pub fn set_exercise(&mut self, exercise: Option<Rc<Exercise>>) {
        // A grid's edges are not drawn, so its labels need not dodge them.
        if exercise.as_ref().is_some_and(|it| it.cells().next().is_some()) {
            self.placement = Placement::rough(&self.network, self.sizes.badge);
        }
        self.exercise = exercise;
    }

    pub fn problem(&self) -> Problem<'_> {
        let Network { start, ref goals, .. } = self.network;
        on_page(Problem::new(&self.reading, self.algorithm, start, goals), self.rules)
    }

    pub fn question(&self) -> String {
        self.exercise.as_ref().map_or_else(|| self.problem().question(), |it| it.task())
    }

    pub fn draws_boxes(&self, shape: Shape) -> bool {
        shape == Shape::Boxes && self.network.vertices.len() <= boxes::MOST_VERTICES
    }

    pub fn is_crowded(&self) -> bool {
        self.network.edges.len() > MOST_WEIGHTS
    }

    /// Places the labels again after a vertex has moved.
    pub fn relabel(&mut self, is_dragging: bool) {
        self.backdrop = OnceCell::new();
        self.placement = match self.network.edges.len() {
            MOST_EDGES_DRAGGED.. if is_dragging => {
                Placement::rough(&self.network, self.sizes.badge)
            }
            _ => layout::placement(&self.network, &self.sizes),
        };
    }

    pub fn edges_leading(&self, from: Node, to: Node) -> impl Iterator<Item = usize> {
        let touching = self.touching[from as usize].iter().copied();
        touching.filter(move |&index| self.network.edges[index].leads(from, to))
    }

    /// The last edge of a path. Only its cost tells parallel edges apart.
    pub fn last_edge(&self, record: &Record, id: Id) -> Option<usize> {
        let (path, parent) =
            (record.trace.relaxation(id), record.trace.relaxation(record.trace.parent(id)?));
        let (from, to) = match path.side {
            Side::Forward => (parent.node, path.node),
            Side::Backward => (path.node, parent.node),
        };
        self.edges_leading(from, to)
            .find(|&index| self.network.edges[index].weight == path.cost - parent.cost)
    }
}

/// Those that the reader chose, or else that the text names or implies.
fn ends(reading: &GraphFile, draft: &Draft) -> (Node, Vec<Node>) {
    let graph = &reading.graph;
    let usual = ["S", "s", "start", "Start"].into_iter().find_map(|name| graph.find(name));
    let first = graph.edges.first().map_or(0, |edge| edge.from);
    // A heuristic is no use without a goal, and the goal is where it is 0.
    let mut zeros = (0..).zip(&graph.vertices).filter(|(_, vertex)| vertex.heuristic == Some(0));
    let implied = zeros.next().filter(|_| zeros.next().is_none()).map(|(node, _)| node);
    let goals = match &draft.goals {
        Some(names) => names.iter().filter_map(|name| graph.find(name)).collect(),
        None if reading.goals.is_empty() => Vec::from_iter(implied),
        None => reading.goals.clone(),
    };
    let chosen = draft.start.as_ref().and_then(|name| graph.find(name));
    (chosen.or(reading.start).or(usual).unwrap_or(first), goals)
}

/// Under the page's limit on steps, and with all that the narration reads.
fn on_page(problem: Problem, rules: CourseRules) -> Problem {
    Problem { rules, limit: MOST_STEPS, keeps_rejections: true, ..problem }
}

/// Room for the longest badge that this search will show.
fn sizes(problem: &Problem, search: Option<&Search>) -> Sizes {
    let graph = problem.graph;
    let length = |number| graph.text(number).len();
    let traces = search.iter().map(|search| &search.record.trace);
    let paths = traces.flat_map(|trace| (0..trace.path_count()).map(|id| trace.relaxation(id)));
    let mut costs: Vec<_> =
        paths.filter(|path| path.effect.is_accepted()).map(|path| path.cost).collect();
    tiny_sort::stable::sort(&mut costs);
    costs.dedup();
    let cost = costs.into_iter().map(length).max().unwrap_or(1);
    let estimate = problem.estimates().into_iter().map(length).max().unwrap_or(1);
    let badge = match problem.shown_order() {
        _ if problem.algorithm == Algorithm::Bidirectional => 2 * cost + 2,
        Order::LowestF => cost + 1 + estimate,
        Order::LowestG => cost,
        Order::LowestH => estimate + 2,
        Order::Fifo | Order::Lifo => {
            crate::kit::words::ordinal(search.map_or(1, |search| search.record.steps())).len()
        }
    };
    let shown = if graph.edges.len() > MOST_WEIGHTS { &[][..] } else { &graph.edges };
    let weights = shown.iter().map(|edge| half_pill(length(edge.weight)));
    Sizes { badge: half_pill(badge), weights: weights.collect() }
}
