//! What a reading yields: vertices with names, and edges with weights.

use crate::decimal;
use pathcore::{Arc, Cost, Graph, Node};

/// Weights are kept as whole numbers, exact to this many decimal places.
pub const PLACES: u32 = 3;
/// What a search counts for a weight of 1.
pub const UNIT: Cost = 10_i64.pow(PLACES);
/// A text is read to this many places, and its graph keeps them only if it needs them.
pub const FINE_PLACES: u32 = 6;
pub const FINE_UNIT: Cost = 10_i64.pow(FINE_PLACES);
const GRAIN: Cost = 10_i64.pow(FINE_PLACES - PLACES);

/// A heuristic value of ∞, in any unit. The weights of a graph that has one add up to less than
/// half of it, so a sum is infinite just if it is over that half.
pub const INFINITE: Cost = 4 * 10_i64.pow(18);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NamedGraph {
    /// In [`name_order`]. A vertex's place here is its node.
    pub vertices: Vec<Vertex>,
    /// As the text lists them.
    pub edges: Vec<Edge>,
    /// Whether its numbers are in millionths, and not the usual thousandths.
    pub is_fine: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vertex {
    pub name: String,
    pub heuristic: Option<Cost>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub from: Node,
    pub to: Node,
    pub weight: Cost,
    pub one_way: bool,
}

impl NamedGraph {
    pub fn name(&self, node: Node) -> &str {
        &self.vertices[node as usize].name
    }

    /// A cost as it is typed: `1200.5`.
    pub fn text(&self, cost: Cost) -> String {
        match self.is_fine {
            _ if self.is_infinite(cost) => "∞".into(),
            true => fine_weight(cost),
            false => plain_weight(cost),
        }
    }

    /// Whether a heuristic value of ∞ went into this sum.
    pub fn is_infinite(&self, sum: Cost) -> bool {
        sum > INFINITE / 2 && self.vertices.iter().any(|vertex| vertex.heuristic == Some(INFINITE))
    }

    /// What its numbers count for a weight of 1.
    pub fn unit(&self) -> Cost {
        if self.is_fine { FINE_UNIT } else { UNIT }
    }

    pub fn negative_edge(&self) -> Option<&Edge> {
        self.edges.iter().find(|edge| edge.weight < 0)
    }

    /// Goes over to thousandths, if that loses nothing. Sums can then be a thousand times as large.
    pub(crate) fn coarsen(&mut self) {
        let weights = self.edges.iter().map(|edge| edge.weight);
        let heuristics = self.vertices.iter().filter_map(|vertex| vertex.heuristic);
        self.is_fine = !weights.chain(heuristics).all(|number| number % GRAIN == 0);
        if !self.is_fine {
            self.edges.iter_mut().for_each(|edge| edge.weight /= GRAIN);
            let heuristics = self.vertices.iter_mut().flat_map(|vertex| &mut vertex.heuristic);
            heuristics
                .filter(|heuristic| **heuristic != INFINITE)
                .for_each(|heuristic| *heuristic /= GRAIN);
        }
    }

    /// Undoes [`coarsen`](Self::coarsen), and forgets the heuristics.
    pub(crate) fn refine_weights(&mut self) {
        let factor = FINE_UNIT / self.unit();
        self.edges.iter_mut().for_each(|edge| edge.weight *= factor);
        self.vertices.iter_mut().for_each(|vertex| vertex.heuristic = None);
        self.is_fine = true;
    }

    /// Every way that an edge can be walked, as listed.
    pub fn arcs(&self) -> Vec<Arc> {
        let mut arcs = Vec::with_capacity(self.edges.len());
        for &Edge { from, to, weight, one_way } in &self.edges {
            arcs.push((from, to, weight));
            arcs.extend((!one_way && from != to).then_some((to, from, weight)));
        }
        arcs
    }

    /// Each vertex has its successors in name order.
    pub fn network(&self) -> Graph {
        let mut arcs = self.arcs();
        tiny_sort::stable::sort(&mut arcs);
        Graph::from_arcs(self.vertices.len(), arcs)
    }

    pub fn find(&self, name: &str) -> Option<Node> {
        let key = name_order(name);
        let place = self.vertices.binary_search_by(|vertex| name_order(&vertex.name).cmp(&key));
        place.ok().map(|place| place as Node)
    }
}

impl Edge {
    pub fn leads(&self, from: Node, to: Node) -> bool {
        (self.from, self.to) == (from, to) || (!self.one_way && (self.to, self.from) == (from, to))
    }

    /// Two-way, then one way, then the other.
    pub fn turn(&mut self) {
        let (low, high) = self.pair();
        (self.from, self.to, self.one_way) = match (self.one_way, self.from == low && low != high) {
            (false, _) => (low, high, true),
            (true, true) => (high, low, true),
            (true, false) => (low, high, false),
        };
    }

    /// Its ends, whichever way it runs.
    pub fn pair(&self) -> (Node, Node) {
        (self.from.min(self.to), self.from.max(self.to))
    }
}

/// Alphabetical, except that `v2` comes before `v10`.
pub fn name_order(name: &str) -> (String, usize, &str) {
    let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    (stem.to_ascii_lowercase(), name.len(), name)
}

/// A weight in thousandths, as it is typed: `1200.5`.
pub fn plain_weight(weight: impl Into<i128>) -> String {
    written(weight.into(), PLACES)
}

pub fn fine_weight(weight: Cost) -> String {
    written(weight.into(), FINE_PLACES)
}

fn written(weight: i128, places: u32) -> String {
    let sign = if weight < 0 { "-" } else { "" };
    format!("{sign}{}", decimal::written(weight.unsigned_abs() as u64, places))
}
