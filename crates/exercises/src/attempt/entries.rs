//! A student's rows as numbers, and the frontier that those numbers imply.

use course::{Problem, Record};
use pathcore::{Algorithm, Cost, Node, Order, Revisit, Side};
use pathfiles::decimal;

use super::Row;

/// A row, as far as it can be read.
#[derive(Clone, Copy)]
pub struct Entry {
    pub vertex: Option<Node>,
    pub parent: Option<Node>,
    pub g: Option<Cost>,
    pub f: Option<Cost>,
}

impl Entry {
    fn read(problem: &Problem, [vertex, parent, g, f]: &Row) -> Self {
        let number = |text: &str| {
            let size = text.trim().trim_start_matches(['-', '−', '–']);
            let sign = if size == text.trim() { 1.0 } else { -1.0 };
            let number = sign * decimal::real(&size.replace(',', "."))?;
            Some((number * problem.graph.unit() as f64).round() as Cost)
        };
        let [vertex, parent] = [vertex, parent].map(|name| problem.graph.find(name));
        Self { vertex, parent, g: number(g), f: number(f) }
    }
}

/// The cost of a way into a vertex, where it comes from, and the weight of its last edge.
pub type Way = (Cost, Node, Cost);

pub struct Entries<'a> {
    problem: &'a Problem<'a>,
    record: &'a Record,
    pub entries: Vec<Entry>,
}

impl<'a> Entries<'a> {
    pub fn read(problem: &'a Problem, record: &'a Record, rows: &[Row]) -> Self {
        let entries = rows.iter().map(|row| Entry::read(problem, row)).collect();
        Self { problem, record, entries }
    }

    pub fn is_waiting(&self, row: usize, node: Node) -> bool {
        let best = self.ways(row, node).min();
        let Some(expanded) = self.entries[..row].iter().rfind(|it| it.vertex == Some(node)) else {
            return self.entries[..row]
                .iter()
                .any(|it| it.vertex.is_some_and(|from| self.weight(from, node).is_some()));
        };
        self.record.rules.revisit == Revisit::Cheaper
            && best.zip(expanded.g).is_some_and(|(best, g)| best.0 < g)
    }

    /// What the frontier sorts `node` by, before `row`. Where the student goes on to give it a row,
    /// their number there is taken to be the one that they had for it all along.
    pub fn priority(&self, row: usize, node: Node) -> Option<Cost> {
        let (order, h) = (self.problem.shown_order(), self.record.estimate(node));
        if order == Order::LowestH {
            return Some(h);
        }
        let later = self.entries[row..].iter().find(|it| it.vertex == Some(node));
        let own = later.filter(|it| self.given(row).any(|earlier| earlier == it.parent));
        let g = own.and_then(|it| it.g).or_else(|| Some(self.ways(row, node).min()?.0))?;
        match order {
            Order::LowestF => Some(own.and_then(|it| it.f).unwrap_or(g.saturating_add(h))),
            _ => Some(g),
        }
    }

    /// The ways into `node` from the rows before `row`.
    pub fn ways(&self, row: usize, node: Node) -> impl Iterator<Item = Way> {
        self.entries[..row].iter().filter_map(move |entry| {
            let (from, g) = entry.vertex.zip(entry.g)?;
            self.weight(from, node).map(|weight| (g + weight, from, weight))
        })
    }

    /// The goal's side of a bidirectional search follows edges backwards.
    pub fn weight(&self, from: Node, to: Node) -> Option<Cost> {
        let goes_back = self.record.algorithm() == Algorithm::Bidirectional
            && self.record.trace.expanded_on(Side::Backward, from).is_some();
        let (from, to) = if goes_back { (to, from) } else { (from, to) };
        let edges = self.problem.graph.edges.iter().filter(|edge| edge.leads(from, to));
        edges.map(|edge| edge.weight).min()
    }

    pub fn given(&self, rows: usize) -> impl Iterator<Item = Option<Node>> {
        self.entries[..rows].iter().map(|entry| entry.vertex)
    }
}
