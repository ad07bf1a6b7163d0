//! Turns a pointer over a graph into picks and moves.

use pathcore::Node;

use crate::kit::{
    network::{
        Network,
        diagram::Spot,
        placement::{Placement, clearance},
    },
    picture::Point,
    pointer::{GRIP, Gesture, Pointer, Tracker},
};

/// It holds a vertex, with the place where that lay.
pub type Hand = Tracker<(Node, Point)>;

#[derive(Clone, Copy, Debug)]
pub enum Handling {
    /// A click or tap, on a spot or on nothing, and where it fell.
    Pick(Option<Spot>, Point),
    Move {
        vertex: Node,
        to: Point,
        is_first: bool,
    },
}

pub fn follow(
    hand: &mut Hand,
    pointer: Pointer,
    network: &Network,
    placement: &Placement,
) -> Option<Handling> {
    let scale = network.extent.x / pointer.width.max(1.0);
    let at = Point::new(pointer.x * scale, pointer.y * scale);
    let grab = || {
        let gaps = network.nodes().map(|node| clearance(network.shape(node), at));
        let near =
            |(node, gap)| gap <= 2.0 * scale || network.at(node).distance(at) <= GRIP * scale;
        let vertex = nearest(gaps).filter(|&found| near(found))?.0;
        Some((vertex, network.at(vertex)))
    };
    match hand.follow(pointer, grab)? {
        Gesture::Tap(_) => Some(Handling::Pick(
            spot_at(network, placement, at, pointer.reach() * 0.75 * scale),
            at,
        )),
        Gesture::Drag { held: (vertex, from), origin, is_first, .. } => {
            let to = from.shifted((pointer.x - origin.x) * scale, (pointer.y - origin.y) * scale);
            Some(Handling::Move { vertex, to, is_first })
        }
        _ => None,
    }
}

/// The vertex or weight nearest to `at` or, if none is within `reach`, the line of an edge.
fn spot_at(network: &Network, placement: &Placement, at: Point, reach: f32) -> Option<Spot> {
    let vertices = network.nodes().map(|node| clearance(network.shape(node), at));
    let weights = placement.weights.iter().map(|weight| weight.distance(at) - 10.0);
    let marked = nearest(vertices.chain(weights)).filter(|&(_, gap)| gap <= reach);
    let line = nearest(placement.curves.iter().map(|curve| curve.distance(at)));
    let line =
        line.filter(|&(_, gap)| gap <= reach).map(|(edge, gap)| (network.nodes().end + edge, gap));
    // A press beside a vertex is for the vertex, unless it is squarely on a line.
    match (marked, line) {
        (Some((_, off_mark)), Some((edge, off_line))) if off_mark > off_line + reach / 2.0 => {
            Some(edge)
        }
        _ => marked.or(line).map(|(spot, _)| spot),
    }
}

/// The number of the least of the `gaps`, and that gap.
fn nearest(gaps: impl Iterator<Item = f32>) -> Option<(u32, f32)> {
    (0..).zip(gaps).min_by(|one, other| one.1.total_cmp(&other.1))
}
