//! The graphs whose heuristic the reader sets. Their vertices stand in a row, with the goal last.

use pathcore::{Arc, Cost, Graph, Node};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Example {
    /// Two vertices lie the wrong way, and two short cuts cost more than they save.
    Detours,
    /// The smallest graph on which an inadmissible heuristic hurts.
    Admissible,
    /// The smallest on which an admissible but inconsistent one does.
    Consistent,
}

#[derive(Debug)]
pub struct Row {
    /// A letter for each vertex, from left to right.
    pub names: &'static str,
    /// Each goes from left to right.
    pub edges: &'static [Arc],
    pub is_directed: bool,
    /// What the page opens on.
    pub heuristic: &'static [Cost],
    /// The top of each slider.
    pub highest: Cost,
}

impl Example {
    pub fn row(self) -> &'static Row {
        match self {
            Self::Detours => &Row {
                names: "ABSCDG",
                edges: &[
                    (0, 1, 2),
                    (0, 2, 2),
                    (1, 2, 1),
                    (2, 3, 2),
                    (2, 5, 8),
                    (3, 4, 2),
                    (3, 5, 5),
                    (4, 5, 2),
                ],
                is_directed: false,
                heuristic: &[3, 2, 3, 2, 1, 0],
                highest: 9,
            },
            Self::Admissible => &Row {
                names: "SAG",
                edges: &[(0, 1, 2), (0, 2, 5), (1, 2, 2)],
                is_directed: true,
                heuristic: &[3, 4, 0],
                highest: 6,
            },
            Self::Consistent => &Row {
                names: "SABG",
                edges: &[(0, 1, 1), (0, 2, 3), (1, 2, 1), (2, 3, 3)],
                is_directed: true,
                heuristic: &[3, 4, 1, 0],
                highest: 6,
            },
        }
    }
}

impl Row {
    pub fn nodes(&self) -> std::ops::Range<Node> {
        0..self.names.len() as Node
    }

    pub fn name(&self, node: Node) -> &'static str {
        &self.names[node as usize..][..1]
    }

    pub fn start(&self) -> Node {
        self.names.find('S').expect("each row has a start") as Node
    }

    pub fn goal(&self) -> Node {
        self.nodes().end - 1
    }

    pub fn arcs(&self) -> impl Iterator<Item = Arc> {
        let back = self.edges.iter().filter(|_| !self.is_directed);
        self.edges.iter().copied().chain(back.map(|&(from, to, cost)| (to, from, cost)))
    }

    pub fn graph(&self) -> Graph {
        Graph::from_arcs(self.names.len(), self.arcs())
    }

    /// The cost of the cheapest route from each vertex to the goal.
    pub fn true_costs(&self) -> Vec<Cost> {
        let reversed = self.arcs().map(|(from, to, cost)| (to, from, cost));
        let graph = Graph::from_arcs(self.names.len(), reversed);
        let costs = course::lowest_costs(&graph, &[self.goal()], &[]);
        costs.into_iter().map(|cost| cost.expect("each vertex reaches the goal")).collect()
    }
}
