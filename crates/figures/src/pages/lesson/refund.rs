//! A still picture of the smallest graph on which a negative weight makes Dijkstra wrong.

use pathcore::Algorithm;
use serde::Serialize;

use crate::kit::{
    markup::{Element, layer, pill},
    network::{UNIT, samples::Sample, study::Study},
};

#[derive(Debug, Serialize)]
pub struct Refund {
    pub picture: Element,
    /// What the search settles A and B at.
    pub a: i64,
    pub b: i64,
    /// What the road from B to A pays.
    pub refund: i64,
}

impl Default for Refund {
    /// The engine has no negative weights, and needs none: A is settled before that road is tried.
    fn default() -> Self {
        let mut network = Sample::Refund.network();
        network.graph.edges.iter_mut().for_each(|edge| edge.one_way = true);
        network.goals.clear();
        let last = network.edges.len() - 1;
        let road = network.edges[last];
        let study = Study::new(network, Algorithm::Dijkstra);
        let last_beat = study.search.length();
        let end = study.search.slide(last_beat);
        let [a, b] =
            [road.to, road.from].map(|node| end.best(node).map_or(0, |held| held.cost / UNIT));
        let paid = format!("−{}", study.network.text(road.weight));
        let sign = pill("weight relaxing", study.placement.weights[last], &paid);
        let picture = study.picture(last_beat, 0);
        Self { picture: picture.child(layer("refund", [sign])), a, b, refund: road.weight / UNIT }
    }
}
