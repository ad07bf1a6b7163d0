//! The graph as A-level exams draw it for Dijkstra's algorithm, with a box at each vertex.

use course::table::Label;

use super::case::Case;
use crate::kit::{
    markup::{Element, arrowhead, element, layer, pair, picture, pill, tile},
    network::placement::label,
    picture::Point,
};

/// A larger graph gets its boxes as rows of a table.
pub const MOST_VERTICES: usize = 26;
pub const KEY: &str = "Along the top of each box are its vertex, its order of labelling and its final value. Its working values go below.";
const SIZE: Point = Point::new(99.0, 52.0);
/// Between two boxes, for a weight.
const GAP: f32 = 46.0;
const MOST_SPREAD: f32 = 3.0;

/// `labels` may be empty, for boxes to fill in.
pub fn draw(case: &Case, labels: &[Label]) -> Element {
    let Case { network, placement, .. } = case;
    let spread = spread(&network.places);
    let moved = |at: Point| Point::new(at.x * spread, at.y * spread);
    let edges = network.edges.iter().zip(&placement.curves).map(|(edge, curve)| {
        let [from, to] = [edge.from, edge.to].map(|node| pair(moved(network.at(node))));
        let [first, one, other, last] = curve.0.map(|at| pair(moved(at)));
        let line = format!("M{from}L{first}C{one} {other} {last}L{to}");
        let head = arrowhead(moved(curve.at(0.7)), moved(curve.at(0.78)), 12.0);
        element("g")
            .class("edge")
            .child(element("path").set("d", line))
            .children(edge.one_way.then(|| element("path").class("head").set("d", head)))
    });
    let weights = network
        .edges
        .iter()
        .zip(&placement.curves)
        .map(|(edge, curve)| pill("weight", moved(curve.at(0.5)), &network.text(edge.weight)));
    let boxes = network.nodes().map(|node| {
        let Label { working_values, settled } =
            labels.get(node as usize).cloned().unwrap_or_default();
        let (order, last) = settled.map(|it| (it.0.to_string(), network.text(it.1))).unzip();
        let values = Vec::from_iter(working_values.into_iter().map(|cost| network.text(cost)));
        let top = [Some(label(network.name(node))), order, last].map(Option::unwrap_or_default);
        vertex(top, &values.join("  "), settled.is_some()).at(moved(network.at(node)))
    });
    let extent = moved(network.extent);
    picture(
        extent.x,
        extent.y,
        "The graph, with each vertex’s order of labelling, final value and working values",
    )
    .class("boxes")
    .set("style", format_args!("--width:{}px", extent.x))
    .child(layer("edges", edges))
    .children(weights)
    .children(boxes)
}

/// How far the picture must be stretched, for no two boxes to crowd each other.
fn spread(places: &[Point]) -> f32 {
    let needed = |one: Point, other: Point| {
        let across = (SIZE.x + GAP) / (one.x - other.x).abs();
        across.min((SIZE.y + GAP) / (one.y - other.y).abs())
    };
    let pairs = (0..places.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let most = pairs.map(|(one, other)| needed(places[one], places[other])).fold(1.2, f32::max);
    most.min(MOST_SPREAD)
}

fn vertex(top: [String; 3], values: &str, is_settled: bool) -> Element {
    let (left, third, half) = (-SIZE.x / 2.0, SIZE.x / 3.0, SIZE.y / 2.0);
    // A text that is too long for its part of the box is squeezed.
    let text = |text: &str, x: f32, y: f32, room: f32| {
        let is_long = text.chars().count() as f32 * 7.5 > room;
        (element("text").set("x", x).set("y", y).text(text))
            .set_if(is_long, "textLength", room - 4.0)
            .set_if(is_long, "lengthAdjust", "spacingAndGlyphs")
    };
    let rules = format!("M{left} 0h{}M-{1} 0v-{half}M{1} 0v-{half}", SIZE.x, third / 2.0);
    let cells =
        (0..).zip(&top).map(|(at, it)| text(it, (at - 1) as f32 * third, -half / 2.0, third));
    element("g")
        .class(if is_settled { "box settled" } else { "box" })
        .child(tile("face", SIZE.x, SIZE.y, 0.0))
        .child(element("path").set("d", rules))
        .children(cells)
        .child(text(values, 0.0, half / 2.0, SIZE.x))
}
