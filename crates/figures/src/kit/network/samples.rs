//! The graphs that the prose talks about.

use serde::Deserialize;

use super::{Edge, Network, SHEET, UNIT, Vertex};
use crate::kit::picture::Point;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Sample {
    /// Has a dead end for depth-first, a dear short cut for breadth-first, offers that improve for
    /// Dijkstra, and a wrong side of town for A* to ignore.
    Town,
    Triangle,
    /// Two offers are beaten here, and one of them is the goal's.
    Bypass,
    /// Its last road is the one that pays.
    Refund,
}

type Place = (&'static str, u16, u16);
/// Two one-letter names, and a weight.
type Road = (&'static str, i64);

#[rustfmt::skip]
const TOWN: (&[Place], &[Road]) = (
    &[("A", 45, 55), ("B", 42, 275), ("C", 190, 47), ("D", 255, 165), ("E", 195, 283),
      ("F", 335, 60), ("G", 438, 165), ("H", 345, 275), ("S", 125, 168)],
    &[("SA", 5), ("SB", 7), ("SC", 3), ("SD", 8), ("SE", 4), ("AB", 5), ("AC", 4), ("CD", 3),
      ("ED", 3), ("CF", 7), ("DF", 3), ("DG", 9), ("EH", 4), ("FG", 3), ("HG", 3)],
);
/// M comes before D, so that breadth-first is seen to turn down the better offer.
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
        let ((places, roads), sheet, goal) = match self {
            Self::Town => (TOWN, SHEET, "G"),
            Self::Triangle => (TRIANGLE, Point::new(340.0, 170.0), "D"),
            Self::Bypass => (BYPASS, Point::new(480.0, 224.0), "G"),
            Self::Refund => (REFUND, Point::new(340.0, 200.0), "A"),
        };
        let vertex = |&(name, x, y): &Place| Vertex {
            name: name.into(),
            at: Point::new(x.into(), y.into()),
            guess: None,
        };
        let mut network = Network {
            vertices: places.iter().map(vertex).collect(),
            sheet,
            ..Network::empty(matches!(self, Self::Town))
        };
        (network.start, network.goal) = (network.find("S").expect("a start"), network.find(goal));
        for &(ends, weight) in roads {
            let [from, to] =
                [&ends[..1], &ends[1..]].map(|name| network.find(name).expect("a place"));
            network.edges.push(Edge { from, to, weight: weight * UNIT, one_way: false });
        }
        network
    }
}
