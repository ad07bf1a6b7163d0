//! Each vertex's distance and path, and whether that is final.

use std::collections::HashSet;

use pathcore::{Cost, Ending, Id, Node, Side};

use super::{Cell, Kind, Row, Table};
use crate::{Problem, Record};

/// A search that goes round in circles can hold a longer path, which then loses its middle.
const LONGEST_PATH: usize = 200;

impl Problem<'_> {
    pub fn results(&self, record: &Record) -> Table {
        let (graph, step) = (self.graph, record.steps());
        let (answers, last, cheapest) =
            (record.answers(), record.moment(step, true), self.true_costs(record, &[]));
        let is_in_doubt = matches!(record.outcome.ending, Ending::NegativeCycle(_));
        let paths = (0..record.trace.path_count()).filter(|_| self.algorithm.prunes());
        let was_found = HashSet::<Node>::from_iter(paths.map(|id| record.trace.end_of(id).0));
        let row = |node: Node| {
            let (answer, lowest) = (answers[node as usize], cheapest[node as usize]);
            let best = answer.or(last.best_on(Side::Forward, node).map(|best| best.0));
            let found = match record.cost() {
                Some(cost) if record.route().last() == Some(&node) => {
                    Some((cost, self.path_text(record.route()), true))
                }
                _ => best.map(|id| {
                    (
                        record.trace.relaxation(id).cost,
                        self.shortened_path(record, id),
                        answer.is_some(),
                    )
                }),
            };
            let (cost, path, note) = match (found, lowest) {
                (Some(_), None) if is_in_doubt => ("–".into(), "–".into(), "still falling".into()),
                (Some((cost, path, false)), _) => (graph.text(cost), path, "tentative".into()),
                (Some((cost, path, _)), Some(lowest)) if lowest < cost => {
                    (graph.text(cost), path, format!("the cheapest is {}", graph.text(lowest)))
                }
                (Some((cost, path, _)), None) => {
                    (graph.text(cost), path, "none is cheapest".into())
                }
                (Some((cost, path, _)), _) => (graph.text(cost), path, "cheapest".into()),
                (None, _) if was_found.contains(&node) => {
                    ("∞".into(), "–".into(), "dropped".into())
                }
                (None, _) if is_in_doubt || lowest.is_some() => {
                    ("∞".into(), "–".into(), "not reached".to_owned())
                }
                (None, _) => ("∞".into(), "–".into(), "no route".into()),
            };
            let cells = vec![
                Cell::plain(graph.name(node)),
                Cell::plain(cost),
                Cell::new(Kind::Names, path),
                Cell::plain(note),
            ];
            Row { step, cells }
        };
        Table {
            head: ["Vertex", "Distance", "Path", "Status"].map(String::from).into(),
            rows: (0..graph.vertices.len() as Node).map(row).collect(),
            stub: 1,
        }
    }

    /// For each vertex, the cost at which it was expanded. After a negative cycle, only the costs that
    /// the cycle cannot touch.
    pub fn distances(&self, record: &Record) -> Vec<Option<Cost>> {
        let mut costs: Vec<_> = record
            .answers()
            .into_iter()
            .map(|id| Some(record.trace.relaxation(id?).cost))
            .collect();
        if matches!(record.outcome.ending, Ending::NegativeCycle(_)) {
            // A cost that could still fall is not final, and nor is any that it leads to.
            let graph = self.graph.network();
            let cost = |node: Node| costs[node as usize];
            let falls = |&&(from, to, weight): &&_| {
                cost(from).is_some_and(|so_far| {
                    cost(to).is_none_or(|old| so_far.saturating_add(weight) < old)
                })
            };
            let falling: Vec<Node> = graph.arcs().iter().filter(falls).map(|arc| arc.1).collect();
            let spoiled = graph.reachable(&falling);
            costs
                .iter_mut()
                .zip(spoiled)
                .filter(|&(_, is_spoiled)| is_spoiled)
                .for_each(|(cost, _)| *cost = None);
        }
        costs
    }

    fn shortened_path(&self, record: &Record, id: Id) -> String {
        match record.trace.nodes(id) {
            nodes if nodes.len() <= LONGEST_PATH => self.path_text(&nodes),
            nodes => format!(
                "{} → … → {}",
                self.path_text(&nodes[..3]),
                self.path_text(&nodes[nodes.len() - 3..])
            ),
        }
    }
}
