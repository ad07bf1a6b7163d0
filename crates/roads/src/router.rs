//! A map as the searches see it: a network with a price on every legal move.

use std::sync::Arc;

use pathcore::{Cost, Graph, Node, Preparation};

use crate::{Heading, RoadId, RoadMap, Turns};

/// What turning round at a dead end takes, as in OSRM's car profile.
pub(crate) const U_TURN_MILLISECONDS: Cost = 20_000;

/// What a route should use least of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Costs are milliseconds.
    Time,
    /// Costs are millimetres.
    Distance,
}

#[derive(Clone, Debug)]
pub struct Router {
    pub(crate) measure: Measure,
    turns: Turns,
    network: Graph,
    /// The least that any road charges for a metre as the crow flies.
    pub(crate) best_rate: f64,
    /// The most that any road charges.
    pub(crate) highest_cost: Cost,
}

impl Measure {
    pub fn of(self, map: &RoadMap, heading: Heading) -> Cost {
        match self {
            Self::Time => map.milliseconds(heading),
            Self::Distance => (map.roads()[heading.road()].metres * 1000.0).ceil() as Cost,
        }
    }
}

impl Router {
    pub fn new(map: Arc<RoadMap>, measure: Measure) -> Self {
        Self::with_traffic(map, measure, |_, cost| Some(cost))
    }

    /// `traffic` is given each road and its usual cost, and returns today's, or `None` to close it.
    pub fn with_traffic(
        map: Arc<RoadMap>,
        measure: Measure,
        traffic: impl Fn(RoadId, Cost) -> Option<Cost>,
    ) -> Self {
        let price = |heading: Heading| traffic(heading.road(), measure.of(&map, heading));
        let u_turn = if measure == Measure::Time { U_TURN_MILLISECONDS } else { 0 };
        let turns = Turns::new(map.clone(), price, u_turn);
        let mut arcs = Vec::with_capacity(map.roads().len() * 2);
        for node in 0..turns.node_count() as Node {
            turns.for_each_move(node, |_, next, cost| arcs.push((node, next, cost)));
        }
        let (mut best_rate, mut highest_cost) = (f64::MAX, 0);
        for heading in map.headings() {
            let Some(cost) = turns.cost(heading) else { continue };
            let [from, to] = map.ends(heading).map(|end| map.junction(end));
            best_rate = best_rate.min(cost as f64 / from.distance(to));
            highest_cost = highest_cost.max(cost);
        }
        let network = Graph::from_arcs(turns.node_count(), arcs);
        // A hair less, so that no rounding can make the heuristic overestimate.
        Self { measure, turns, network, best_rate: best_rate * (1.0 - 1e-7), highest_cost }
    }

    pub fn map(&self) -> &Arc<RoadMap> {
        self.turns.map()
    }

    /// What the network's nodes and arcs stand for.
    pub fn turns(&self) -> &Turns {
        &self.turns
    }

    /// The legal moves alone, from which to prepare a hierarchy.
    pub fn network(&self) -> &Graph {
        &self.network
    }

    /// The start of a hierarchy that removes these nodes first. Made here, its generic code is
    /// compiled for speed on the site, as this crate is.
    pub fn preparation(&self, order: &[Node]) -> Preparation {
        Preparation::in_order(&self.network, order)
    }

    /// The cheapest legal move that leads straight from one node to another.
    pub fn heading_between(&self, from: Node, to: Node) -> Option<Heading> {
        let mut cheapest: Option<(Cost, Heading)> = None;
        self.turns.for_each_move(from, |heading, next, cost| {
            if next == to && cheapest.is_none_or(|known| cost < known.0) {
                cheapest = Some((cost, heading));
            }
        });
        cheapest.map(|(_, heading)| heading)
    }
}
