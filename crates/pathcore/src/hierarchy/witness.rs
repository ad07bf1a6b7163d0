//! Finds which shortcuts the removal of a node calls for.
//!
//! A trip through the node needs none if some other way is no costlier. That way is its *witness*.

use super::remainder::{Arc, Remainder};
use crate::{
    Node,
    frontier::{Distance, Distances, FAR},
};

#[derive(Clone, Debug, Default)]
pub(super) struct Witnesses {
    /// An arc into the node and an arc out of it, for each trip that has no witness.
    pub missing: Vec<[Arc; 2]>,
    /// Whether a search reached its settle limit, so that `missing` may list too much.
    pub gave_up: bool,
    /// How many nodes all the searches so far have settled.
    pub searched: usize,
    distances: Distances,
    /// Every way on from the node, those that call for the widest search last.
    exits: Vec<Exit>,
    /// Those that still want a witness, in the same order.
    wanted: Vec<Exit>,
}

#[derive(Clone, Copy, Debug)]
struct Exit {
    arc: Arc,
    /// The cheapest other arc into the same place, or [`FAR`]. No witness can end for less.
    last_step: Distance,
}

impl Witnesses {
    /// Fills `missing` for `node`. In a two-way graph it lists each pair of neighbours one way only.
    ///
    /// Each search gives up after `settle_limit` nodes. It may then ask for a shortcut that was not
    /// needed, which costs a little time later and never a wrong answer.
    pub fn find_missing(&mut self, graph: &mut Remainder, node: Node, settle_limit: usize) {
        graph.sweep(node);
        self.missing.clear();
        self.gave_up = false;
        self.exits.clear();
        self.exits.extend(graph.leaving[node as usize].iter().map(|&arc| {
            let rival = graph.entering[arc.other as usize].iter().find(|rival| rival.other != node);
            Exit { arc, last_step: rival.map_or(FAR, |rival| rival.cost) }
        }));
        self.exits.sort_by_key(|exit| exit.arc.cost as i64 - exit.last_step as i64);

        for &first in &graph.entering[node as usize] {
            let Self { exits, wanted, .. } = self;
            let others = exits.iter().filter(|exit| exit.arc.other != first.other);
            wanted.clear();
            match graph.is_two_way {
                true => {
                    wanted.extend(exits.iter().take_while(|exit| exit.arc.other != first.other))
                }
                false => wanted.extend(others),
            }
            if !wanted.is_empty() {
                self.search(graph, first, node, settle_limit);
            }
        }
    }

    /// Dijkstra's search from the far end of `first`, which keeps off `avoided`.
    fn search(&mut self, graph: &Remainder, first: Arc, avoided: Node, settle_limit: usize) {
        let Self { distances, wanted, .. } = self;
        let trip = |exit: &Exit| first.cost + exit.arc.cost;
        let is_witnessed =
            |distances: &Distances, exit: &Exit| distances.cost(exit.arc.other) <= trip(exit);
        let budget = wanted.iter().map(trip).max().unwrap_or(0);
        distances.reset(graph.leaving.len());
        distances.relax(first.other, first.other, 0);

        for settled in 0.. {
            while wanted.pop_if(|widest| is_witnessed(distances, widest)).is_some() {}
            let cost = distances.next_cost();
            if wanted.last().is_none_or(|widest| cost + widest.last_step > trip(widest)) {
                break;
            } else if settled == settle_limit {
                self.gave_up = true;
                break;
            }
            let node = distances.pop();
            self.searched += 1;
            let arcs = graph.leaving[node as usize].iter();
            for arc in arcs.take_while(|arc| cost + arc.cost <= budget) {
                if arc.other != avoided {
                    distances.relax(arc.other, node, cost + arc.cost);
                }
            }
        }
        let unwitnessed = wanted.iter().filter(|exit| !is_witnessed(distances, exit));
        self.missing.extend(unwitnessed.map(|exit| [first, exit.arc]));
    }
}
