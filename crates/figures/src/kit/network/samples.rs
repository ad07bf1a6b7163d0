//! The graphs that the prose talks about.

use pathcore::{Cost, Node};
use pathfiles::graphs::{NamedGraph, Vertex};
use serde::Deserialize;

use super::{Edge, Network, UNIT, USUAL_EXTENT};
use crate::kit::picture::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Sample {
    /// Drawn to scale. It has a dead end for depth-first, a costly short cut for breadth-first,
    /// paths that improve for Dijkstra, and a wrong side of town for A* to ignore.
    Town,
    /// The town with a free edge, which makes the straight line inadmissible.
    Tunnel,
    Triangle,
    /// Two paths are improved on here, and one of them is the goal's.
    Bypass,
    /// Its last edge is shown as negative.
    Refund,
}

type Place = (&'static str, u16, u16);
/// Two one-letter names, and a weight.
type Road = (&'static str, Cost);

#[rustfmt::skip]
const TOWN: (&[Place], &[Road]) = (
    &[("A", 45, 55), ("B", 42, 275), ("C", 190, 47), ("D", 255, 165), ("E", 195, 283),
      ("F", 335, 60), ("G", 438, 165), ("H", 345, 275), ("S", 125, 168)],
    &[("SA", 5), ("SB", 7), ("SC", 3), ("SD", 8), ("SE", 4), ("AB", 5), ("AC", 4), ("CD", 3),
      ("ED", 3), ("CF", 7), ("DF", 3), ("DG", 9), ("EH", 4), ("FG", 3), ("HG", 3)],
);
/// M comes before D, so that breadth-first is seen to reject the cheaper path.
const TRIANGLE: (&[Place], &[Road]) =
    (&[("S", 62, 122), ("M", 170, 30), ("D", 278, 122)], &[("SM", 1), ("MD", 2), ("SD", 10)]);
const BYPASS: (&[Place], &[Road]) = (
    &[("S", 55, 110), ("A", 220, 42), ("B", 260, 178), ("G", 425, 110)],
    &[("SA", 2), ("SB", 7), ("AB", 3), ("AG", 9), ("BG", 1)],
);
const REFUND: (&[Place], &[Road]) =
    (&[("S", 70, 100), ("A", 270, 42), ("B", 270, 158)], &[("SA", 2), ("SB", 3), ("BA", 2)]);

impl Sample {
    pub fn network(self) -> Network {
        let ((places, roads), extent, goal) = match self {
            Self::Town | Self::Tunnel => (TOWN, USUAL_EXTENT, "G"),
            Self::Triangle => (TRIANGLE, Point::new(340.0, 170.0), "D"),
            Self::Bypass => (BYPASS, Point::new(480.0, 224.0), "G"),
            Self::Refund => (REFUND, Point::new(340.0, 200.0), "A"),
        };
        let node = |name| places.iter().position(|place| place.0 == name).expect("a place") as Node;
        let edge = |(ends, weight): Road| {
            let [from, to] = [&ends[..1], &ends[1..]].map(node);
            Edge { from, to, weight: weight * UNIT, one_way: false }
        };
        let tunnel = (self == Self::Tunnel).then_some(("BH", 0));
        let graph = NamedGraph {
            vertices: places
                .iter()
                .map(|it| Vertex { name: it.0.into(), heuristic: None })
                .collect(),
            edges: roads.iter().copied().chain(tunnel).map(edge).collect(),
            is_fine: false,
        };
        let places = places.iter().map(|&(_, x, y)| Point::new(x.into(), y.into())).collect();
        let mut network =
            Network { graph, places, start: node("S"), goals: vec![node(goal)], extent };
        if matches!(self, Self::Town | Self::Tunnel) {
            network.use_straight_lines();
        }
        network
    }
}
