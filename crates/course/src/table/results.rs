//! Each vertex's distance and path, and whether that is the last word.

use graphfile::Signed;
use methods::{Engine, Errand, Method, Searcher, Side};
use pathcore::{NoGuess, Node};

use super::{Cell, Kind, Row, Table};
use crate::{Ending, Id, Record, Task, search::Exits};

/// A search that goes round in circles can hold a longer path, which then loses its middle.
const LONGEST_PATH: usize = 200;

impl Task<'_> {
    pub fn results(&self, record: &Record) -> Table {
        let (graph, step) = (self.graph, record.steps.len());
        let (answers, last, cheapest) =
            (record.answers(), record.moment(step, true), self.lowest_costs(record));
        let is_in_doubt = matches!(record.ending, Ending::NegativeCycle { .. });
        let row = |node: Node| {
            let (answer, lowest) = (answers[node as usize], cheapest[node as usize]);
            let held = answer.or(last.held_by(Side::Start, node).map(|held| held.0));
            let found = match &record.ending {
                Ending::Route { way, cost } if self.goal == Some(node) => {
                    Some((*cost, self.way_text(way), true))
                }
                _ => held
                    .map(|id| (record.bid(id).cost, self.path_text(record, id), answer.is_some())),
            };
            let (cost, path, note) = match (found, lowest) {
                (Some(_), None) if is_in_doubt => ("–".into(), "–".into(), "still falling".into()),
                (Some((cost, path, false)), _) => (graph.text(cost), path, "tentative".into()),
                (Some((cost, path, _)), Some(lowest)) if lowest < cost => {
                    (graph.text(cost), path, format!("the cheapest is {}", graph.text(lowest)))
                }
                (Some((cost, path, _)), _) => (graph.text(cost), path, "cheapest".into()),
                (None, None) if is_in_doubt => ("∞".into(), "–".into(), "not reached".to_owned()),
                (None, Some(_)) => ("∞".into(), "–".into(), "not reached".to_owned()),
                (None, None) => ("∞".into(), "–".into(), "no route".into()),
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

    /// For each vertex, the cost at which it was taken. After a negative cycle, only the costs that
    /// the cycle cannot touch.
    pub fn distances(&self, record: &Record) -> Vec<Option<Signed>> {
        let mut costs: Vec<_> =
            record.answers().into_iter().map(|id| Some(record.bid(id?).cost)).collect();
        if matches!(record.ending, Ending::NegativeCycle { .. }) {
            // A cost that could still fall is not final, and nor is any that it leads to.
            let arcs = self.arcs();
            let cost = |node: Node| costs[node as usize];
            let falls = |&&(from, to, weight): &&_| {
                cost(from).is_some_and(|so_far| {
                    cost(to).is_none_or(|old| so_far.saturating_add(weight) < old)
                })
            };
            let falling: Vec<Node> = arcs.iter().filter(falls).map(|arc| arc.1).collect();
            let spoiled = Exits::new(arcs).reach(falling, costs.len());
            costs
                .iter_mut()
                .zip(spoiled)
                .filter(|&(_, is_spoiled)| is_spoiled)
                .for_each(|(cost, _)| *cost = None);
        }
        costs
    }

    fn lowest_costs(&self, record: &Record) -> Vec<Option<Signed>> {
        if record.engine() == Engine::Passes {
            return self.distances(record);
        }
        let mut search = Searcher::default();
        search.run(&self.graph.network(), &NoGuess, &Errand::new(Method::Dijkstra, self.start, []));
        (0..self.graph.vertices.len() as Node)
            .map(|node| search.cost_to(node).map(u64::cast_signed))
            .collect()
    }

    fn path_text(&self, record: &Record, id: Id) -> String {
        match record.way(id) {
            way if way.len() <= LONGEST_PATH => self.way_text(&way),
            way => format!(
                "{} → … → {}",
                self.way_text(&way[..3]),
                self.way_text(&way[way.len() - 3..])
            ),
        }
    }
}
