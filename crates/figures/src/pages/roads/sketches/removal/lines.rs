//! Where the edges and their costs are drawn, so that shortcuts hide nothing.

use super::{Edge, Pad, SKETCH};
use crate::kit::picture::{Point, Surface};

/// How many straight pieces an edge is drawn in.
const PIECES: u8 = 32;

/// A road is straight. A shortcut bows, to whichever side keeps it clear of the other vertices.
pub fn shape(pad: &Pad, edge: Edge) -> Vec<Point> {
    let (from, to) = (pad.at(edge.0), pad.at(edge.1));
    let bowed = |bend: f32| -> Vec<Point> {
        let pull = from.towards(to, 0.5).shifted((to.y - from.y) * bend, (from.x - to.x) * bend);
        let at = |share: f32| from.towards(pull, share).towards(pull.towards(to, share), share);
        (0..=PIECES).map(|piece| at(f32::from(piece) / f32::from(PIECES))).collect()
    };
    let clearance = |line: &Vec<Point>| {
        let others = SKETCH.nodes().filter(|&node| node != edge.0 && node != edge.1);
        let gaps = others.flat_map(|node| line.iter().map(move |at| at.distance(pad.at(node))));
        let margins = line.iter().map(|&at| margin(pad, at) * 2.0);
        gaps.chain(margins).fold(pad.radius * 2.0, f32::min) as u32
    };
    let bends: &[f32] =
        if SKETCH.edges.contains(&edge) { &[0.0] } else { &[-0.5, 0.5, -0.35, 0.35, -0.2, 0.2] };
    bends.iter().map(|&bend| bowed(bend)).max_by_key(clearance).unwrap_or_default()
}

/// How far a point is from the nearest side of the board.
fn margin(pad: &Pad, at: Point) -> f32 {
    let Surface { width, height, .. } = pad.scene.surface;
    at.x.min(at.y).min(width - at.x).min(height - at.y)
}

/// Where on each line its cost goes: clear of the vertices and the other costs, then clear of the
/// other lines, and then near its middle.
pub fn cost_places(pad: &Pad, lines: &[Vec<Point>]) -> Vec<Point> {
    let (size, mut places) = (pad.number_size(), Vec::<Point>::new());
    let mut by_length: Vec<usize> = (0..lines.len()).collect();
    // Short lines have the least choice, and choose first.
    tiny_sort::stable::sort_by_key(&mut by_length, |&line| {
        lines[line][0].distance(lines[line][usize::from(PIECES)]) as u32
    });
    for &line in &by_length {
        let trouble = |&(piece, at): &(usize, &Point)| {
            let overlap = |other: Point, room: f32| (room - at.distance(other)).max(0.0);
            let vertices =
                SKETCH.nodes().map(|node| overlap(pad.at(node), pad.radius + size * 0.7));
            let costs = places.iter().map(|&place| overlap(place, size * 1.4));
            let others = lines.iter().enumerate().filter(|other| other.0 != line);
            let crossings = others.map(|(_, other)| {
                other.iter().map(|&it| overlap(it, size * 0.9)).fold(0.0, f32::max)
            });
            let off_centre = piece.abs_diff(usize::from(PIECES) / 2) as f32;
            (vertices.chain(costs).sum::<f32>() * 1000.0
                + crossings.sum::<f32>() * 10.0
                + off_centre * 4.0) as u32
        };
        let best = lines[line].iter().enumerate().min_by_key(trouble);
        places.extend(best.map(|(_, &at)| at));
    }
    let place_of =
        |line| by_length.iter().position(|&other| other == line).map(|turn| places[turn]);
    (0..lines.len()).filter_map(place_of).collect()
}
