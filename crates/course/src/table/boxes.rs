//! The box that A-level exams draw at each vertex for Dijkstra's algorithm.

use std::ops::Range;

use pathcore::{Cost, Node};

use super::{Cell, Entry, Kind, Row, Table};
use crate::{Problem, Record};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    /// Each tentative cost that the vertex has held.
    pub working_values: Vec<Cost>,
    /// Its place in the order of labelling, from 1, and its final value.
    pub settled: Option<(usize, Cost)>,
}

impl Record {
    /// Each vertex's box, once so many steps have `expanded` their vertex and `relaxed` its edges.
    pub fn labels(&self, expanded: usize, relaxed: usize) -> Vec<Label> {
        let mut labels = vec![Label::default(); self.estimates.len()];
        let paths = (0..self.trace.proposed(relaxed).end).map(|id| self.trace.relaxation(id));
        for path in paths.filter(|path| path.effect.is_accepted()) {
            labels[path.node as usize].working_values.push(path.cost);
        }
        for (step, id) in (1..=expanded).map_while(|it| Some((it, self.trace.expanded_path(it)?))) {
            let path = self.trace.relaxation(id);
            labels[path.node as usize].settled.get_or_insert((step, path.cost));
        }
        labels
    }
}

impl Problem<'_> {
    /// The finished boxes, one in each row.
    pub(super) fn boxes(&self, record: &Record, rows: Range<usize>) -> Table {
        let (graph, step) = (self.graph, record.steps());
        let row = |(node, Label { working_values, settled }): (Node, Label)| {
            let (order, last) = settled.map(|it| (it.0.to_string(), graph.text(it.1))).unzip();
            let [order, last] = [order, last].map(|text| Cell::plain(text.unwrap_or("–".into())));
            let mut entries =
                Vec::from_iter(working_values.into_iter().map(|it| Entry::new(graph.text(it))));
            entries.extend(entries.is_empty().then(|| Entry::new("–")));
            let values = Cell { entries, kind: Kind::Names };
            Row { step, cells: vec![Cell::plain(graph.name(node)), order, last, values] }
        };
        let labels = (0..).zip(record.labels(step, step)).skip(rows.start).take(rows.len());
        let head = ["Vertex", "Order of labelling", "Final value", "Working values"];
        Table { head: head.map(String::from).into(), rows: labels.map(row).collect(), stub: 1 }
    }
}
