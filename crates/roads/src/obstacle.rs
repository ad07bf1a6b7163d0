//! Why a trip has no route.

use std::fmt;

use pathcore::Node;

use crate::{Heading, Router, Stop, Trip};

/// The mildest thing that keeps two ends apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    ForbiddenTurn,
    OneWay,
    Barrier,
    ClosedRoad,
    NoRoad,
}

/// Numbers that two junctions share if they are joined, whichever way the streets run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Regions {
    pub by_open_roads: u32,
    pub past_barriers: u32,
    pub by_any_way: u32,
}

impl Router {
    /// For a trip that has no route.
    pub fn obstacle(&self, trip: &Trip) -> Obstacle {
        let map = self.map();
        // The junctions that a stop leads to, or with `side` 0 is reached from.
        let beside = |stop: Stop, side: usize| -> Vec<Node> {
            let headings = Heading::both(stop.road).into_iter().filter(|&it| map.allows(it));
            stop.junction(map)
                .map_or_else(|| headings.map(|it| map.ends(it)[side]).collect(), |at| vec![at])
        };
        let (firsts, lasts) = (beside(trip.start, 1), beside(trip.goal, 0));
        let leads_there = |&first: &Node| {
            let is_reached = self.turns().junction_graph().reachable(&[first]);
            lasts.iter().any(|&last| is_reached[last as usize])
        };
        let [here, there] = [firsts[0], lasts[0]].map(|junction| map.regions(junction));
        if firsts.iter().any(leads_there) {
            Obstacle::ForbiddenTurn
        } else if here.by_open_roads == there.by_open_roads {
            Obstacle::OneWay
        } else if here.past_barriers == there.past_barriers {
            Obstacle::Barrier
        } else if here.by_any_way == there.by_any_way {
            Obstacle::ClosedRoad
        } else {
            Obstacle::NoRoad
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::ForbiddenTurn => "Every way there makes a turn that a turn restriction forbids, or a U-turn.",
            Self::OneWay => "Every way there goes the wrong way along a one-way street.",
            Self::Barrier => "A barrier, such as a bollard or a private gate, blocks every way there.",
            Self::ClosedRoad => {
                "The two ends are connected only by roads or paths to which you have no access."
            }
            Self::NoRoad => {
                "The two ends are not connected by any road in this file. A larger area may join them."
            }
        })
    }
}
