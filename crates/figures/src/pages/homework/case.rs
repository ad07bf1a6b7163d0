//! A draft worked out: its graph read, searched and laid out.

use std::{cell::OnceCell, rc::Rc};

use course::{Record, Rules, Task};
use pathcore::{Algorithm, Id, Node, Order, Side};
use pathfiles::graphs::{self, GraphFile, Limits, NamedGraph};

use super::{
    draft::Draft,
    layout::{self, MOST_WEIGHTS},
};
use crate::kit::{
    markup::Element,
    network::{
        LONGEST_NAME, Network, Vertex,
        placement::{Placement, Sizes, half_pill},
    },
    picture::Point,
    solution::Solution,
};

pub const LIMITS: Limits = Limits {
    vertices: 200,
    edges: 2000,
    name_length: LONGEST_NAME,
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
    rules: Rules,
    /// Only for the picture. Its weights are all 0: the true ones, which may be negative, are in
    /// the reading.
    pub network: Network,
    pub sizes: Sizes,
    pub placement: Placement,
    /// For each vertex, the edges that touch it.
    touching: Vec<Vec<usize>>,
    /// The error is why this search cannot run on this graph.
    pub search: Result<Search, String>,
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
    /// Brings the draft's plan up to date.
    pub fn new(reading: Rc<GraphFile>, draft: &mut Draft) -> Self {
        let graph = &reading.graph;
        let (start, goal) = ends(&reading, draft);
        let unplaced = |vertex: &graphs::Vertex| Vertex {
            name: vertex.name.clone(),
            at: Point::new(0.0, 0.0),
            guess: None,
        };
        let mut network = Network {
            vertices: graph.vertices.iter().map(unplaced).collect(),
            edges: graph.edges.iter().map(|edge| edge.weighing(0)).collect(),
            start,
            goal,
            ..Network::empty(false)
        };
        let mut touching = vec![Vec::new(); graph.vertices.len()];
        for (index, edge) in graph.edges.iter().enumerate() {
            touching[edge.from as usize].push(index);
            touching[edge.to as usize].push(index);
        }
        let task = task(&reading, draft.algorithm, draft.rules, &network);
        let search = task.solve().map(|record| Search {
            solution: Solution {
                query: record.query.clone(),
                outcome: record.outcome.clone(),
                replay: record.trace.clone(),
                cheapest: task.cheapest(&record),
            },
            conclusion: task.conclusion(&record),
            record,
        });
        let sizes = sizes(&task, search.as_ref().ok());
        let placement = draft.plan.carry_out(&mut network, &sizes);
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
            backdrop: OnceCell::new(),
        }
    }

    pub fn graph(&self) -> &NamedGraph {
        &self.reading.graph
    }

    pub fn task(&self) -> Task<'_> {
        task(&self.reading, self.algorithm, self.rules, &self.network)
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

    pub fn edges_at(&self, node: Node) -> impl Iterator<Item = usize> {
        self.touching[node as usize].iter().copied()
    }

    pub fn edges_leading(&self, from: Node, to: Node) -> impl Iterator<Item = usize> {
        self.edges_at(from).filter(move |&index| self.graph().edges[index].leads(from, to))
    }

    /// The last edge of a path. Only its cost tells parallel edges apart.
    pub fn carrier(&self, record: &Record, id: Id) -> Option<usize> {
        let (bid, parent) =
            (record.trace.relaxation(id), record.trace.relaxation(record.trace.parent(id)?));
        let (from, to) = match bid.side {
            Side::Forward => (parent.node, bid.node),
            Side::Backward => (bid.node, parent.node),
        };
        self.edges_leading(from, to)
            .find(|&index| self.graph().edges[index].weight == bid.cost - parent.cost)
    }
}

fn task<'a>(
    reading: &'a GraphFile,
    algorithm: Algorithm,
    rules: Rules,
    network: &Network,
) -> Task<'a> {
    let usual = Task::new(reading, algorithm, network.start, network.goal);
    Task { rules, limit: MOST_STEPS, keeps_rejections: true, ..usual }
}

/// Those that the reader chose, or else that the text names or implies.
fn ends(reading: &GraphFile, draft: &Draft) -> (Node, Option<Node>) {
    let graph = &reading.graph;
    let named = |name: &Option<String>| graph.find(name.as_ref()?);
    let usual = ["S", "s", "start", "Start"].into_iter().find_map(|name| graph.find(name));
    let first = graph.edges.first().map_or(0, |edge| edge.from);
    // Guesses are no use without a goal, and the goal is where the guess is 0.
    let mut zeros = (0..).zip(&graph.vertices).filter(|(_, vertex)| vertex.guess == Some(0));
    let implied = zeros.next().filter(|_| zeros.next().is_none()).map(|(node, _)| node);
    let goal = if draft.goal.is_some() { named(&draft.goal) } else { reading.goal.or(implied) };
    (named(&draft.start).or(reading.start).or(usual).unwrap_or(first), goal)
}

/// Room for the longest badge that this search will show.
fn sizes(task: &Task, search: Option<&Search>) -> Sizes {
    let graph = task.graph;
    let length = |number| graph.text(number).len();
    let traces = search.iter().map(|search| &search.record.trace);
    let bids = traces.flat_map(|trace| (0..trace.path_count()).map(|id| trace.relaxation(id)));
    let mut costs: Vec<_> =
        bids.filter(|bid| bid.effect.is_accepted()).map(|bid| bid.cost).collect();
    tiny_sort::stable::sort(&mut costs);
    costs.dedup();
    let cost = costs.into_iter().map(length).max().unwrap_or(1);
    let guess = task.estimates().into_iter().map(|guess| length(guess)).max().unwrap_or(1);
    let badge = match (task.algorithm, task.algorithm.order()) {
        (Algorithm::Bidirectional, _) => 2 * cost + 2,
        (Algorithm::IdaStar, _) | (_, Order::LowestF) => cost + 1 + guess,
        (Algorithm::BellmanFord, _) | (_, Order::LowestG) => cost,
        (_, Order::LowestH) => guess + 2,
        (_, Order::Fifo | Order::Lifo) => {
            crate::kit::words::ordinal(search.map_or(1, |search| search.record.steps())).len()
        }
    };
    let shown = if graph.edges.len() > MOST_WEIGHTS { &[][..] } else { &graph.edges };
    let weights = shown.iter().map(|edge| half_pill(length(edge.weight)));
    Sizes { badge: half_pill(badge), weights: weights.collect() }
}
