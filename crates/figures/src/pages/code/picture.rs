//! A failing input, with one search on it.

use checker::{Case, Walls};
use pathcore::{Algorithm, Node, Replay};
use pathfiles::graphs::{NamedGraph, Vertex};

use super::comparison::{Comparison, Side};
use crate::kit::{
    inspection::Inspection,
    markup::{Element, arrowhead, element, layer, pair, picture, pill, tile, towards},
    network::{
        Edge, Network, UNIT,
        diagram::{Diagram, Part, VertexLook},
        placement::{Placement, bearing},
    },
    picture::Point,
    walkthrough::Marks,
};

/// Of a cell, in the picture's units.
const SIDE: f32 = 48.0;
/// Round a grid, for the numbers of its rows and columns and for a route that leaves it.
const MARGIN: f32 = 30.0;
const BADGE: f32 = 22.0;

pub enum Stage {
    Graph(Network, Placement),
    Grid(Walls),
}

impl Stage {
    /// Whether two of it fit side by side on a phone.
    pub fn is_small(&self) -> bool {
        match self {
            Self::Graph(network, _) => network.vertices.len() <= 4,
            Self::Grid(walls) => walls.cols <= 6,
        }
    }

    pub fn of(case: &Case) -> Self {
        if let Some(walls) = &case.walls {
            return Self::Grid(walls.clone());
        }
        let vertices = case.names.iter().zip(&case.heuristic);
        let vertices = vertices
            .map(|(name, value)| Vertex { name: name.clone(), heuristic: Some(value * UNIT) });
        let edges = case.arcs.iter().filter_map(|arc| {
            let one_way = case.cost(arc.to, arc.from) != Some(arc.cost);
            let edge = Edge { from: arc.from, to: arc.to, weight: arc.cost * UNIT, one_way };
            (one_way || arc.from < arc.to).then_some(edge)
        });
        let graph =
            NamedGraph { vertices: vertices.collect(), edges: edges.collect(), is_fine: false };
        let mut network = Network::new(graph, case.start, vec![case.goal]);
        arrange_in_a_ring(&mut network);
        let placement = Placement::new(&network, BADGE);
        Self::Graph(network, placement)
    }
}

/// Two pictures must fit side by side, which is tighter than any general layout. The start
/// is on the left, and the others swap places while that shortens the edges.
fn arrange_in_a_ring(network: &mut Network) {
    let count = network.vertices.len();
    let side = 260.0 + 36.0 * count.saturating_sub(3) as f32;
    network.extent = Point::new(side, if count < 3 { 140.0 } else { side - 44.0 });
    let (centre, radius) = (Point::new(side / 2.0, network.extent.y / 2.0), side / 2.0 - 46.0);
    let mut ring = Vec::from_iter(network.nodes().filter(|&node| node != network.start));
    ring.insert(0, network.start);
    let goal = ring.iter().position(|node| network.goals.contains(node)).unwrap_or(0);
    let far = if goal == 0 { 0 } else { count.div_ceil(2) };
    ring.swap(goal, far);
    let place = |at: usize| {
        // With an odd number, this keeps the start and the goal level.
        let tilt = if count % 2 == 1 { -0.25 / count as f32 } else { 0.0 };
        let way = bearing(0.5 + tilt + at as f32 / count as f32);
        centre.shifted(way.x * radius, way.y * radius * 0.92)
    };
    let length = |ring: &[Node]| -> f32 {
        let at = |node| place(ring.iter().position(|&other| other == node).unwrap_or(0));
        network.edges.iter().map(|edge| at(edge.from).distance(at(edge.to))).sum()
    };
    let free = || (1..count).filter(|&at| at != far);
    for (one, other) in (0..count).flat_map(|_| free()).flat_map(|a| free().map(move |b| (a, b))) {
        let before = length(&ring);
        ring.swap(one, other);
        if length(&ring) > before - 1.0 {
            ring.swap(one, other);
        }
    }
    (0..).zip(ring).for_each(|(at, node)| network.place(node, place(at)));
}

impl Comparison {
    pub fn picture(&self, side: &Side, step: usize, cursor: Node, label: &str) -> Element {
        let case = &self.finding.case;
        let answer = if self.shows_route(side, step) { &side.answer[..] } else { &[] };
        let route = Vec::from_iter(answer.iter().filter_map(|name| case.node(name)));
        let marks = |node| Marks {
            is_current: step > 0 && side.expansions.get(step - 1) == Some(&node),
            is_on_route: case.walls.is_none() && side.is_done(step) && route.contains(&node),
            ..Marks::of(side.trace.standing(node, step))
        };
        let speech = |node| self.inspect(side, node, step).spoken();
        let (network, placement) = match &self.stage {
            Stage::Graph(network, placement) => (network, placement),
            Stage::Grid(walls) => {
                let cursor = if case.nodes().contains(&cursor) { cursor } else { case.start };
                let cell =
                    |node| cell(case, walls, node, marks(node), node == cursor, &speech(node));
                return grid(walls, case.nodes().map(cell), answer, label);
            }
        };
        let mut diagram = Diagram::new(network, placement, cursor);
        let shows_heuristic = self.finding.algorithm == Algorithm::AStar
            && case.heuristic.iter().any(|&value| value > 0);
        for node in network.nodes() {
            let (at, value) = (placement.badges[node as usize], case.heuristic[node as usize]);
            let badge = shows_heuristic.then(|| (at, format!("h {value}")));
            diagram.vertices[node as usize] =
                VertexLook { marks: marks(node), badge, speech: speech(node) };
        }
        for (edge, look) in network.edges.iter().zip(&mut diagram.edges) {
            if route.windows(2).any(|step| edge.leads(step[0], step[1])) {
                look.part = Part::Routed;
            }
        }
        diagram.draw(label)
    }

    pub fn inspect(&self, side: &Side, node: Node, step: usize) -> Inspection {
        let case = &self.finding.case;
        let status = side.status(node, step);
        match &self.stage {
            Stage::Graph(network, _) => {
                let value = case.heuristic[node as usize];
                let is_astar = self.finding.algorithm == Algorithm::AStar;
                let way =
                    if is_astar { format!("Its heuristic is {value}.") } else { String::new() };
                Inspection { status, way, ..network.card(node) }
            }
            Stage::Grid(walls) => {
                let ((row, col), extent) = (walls.cell(node), extent(walls));
                let at = centre(row as f32, col as f32);
                Inspection {
                    x: at.x / extent.x,
                    y: at.y / extent.y,
                    title: format!("Row {row}, column {col}"),
                    status: if walls.is_wall(row, col) { "A wall.".into() } else { status },
                    ..Inspection::default()
                }
            }
        }
    }
}

fn extent(walls: &Walls) -> Point {
    let side = |cells: u32| 2.0 * MARGIN + SIDE * cells as f32;
    // A grid of a few cells would otherwise be drawn huge.
    Point::new(side(walls.cols.max(4)), side(walls.rows))
}

fn centre(row: f32, col: f32) -> Point {
    Point::new(MARGIN + SIDE * (col + 0.5), MARGIN + SIDE * (row + 0.5))
}

fn cell(
    case: &Case,
    walls: &Walls,
    node: Node,
    marks: Marks,
    is_cursor: bool,
    speech: &str,
) -> Element {
    let (row, col) = walls.cell(node);
    let class = if walls.is_wall(row, col) { "wall".into() } else { marks.classes() };
    let ends =
        [(case.start, "S"), (case.goal, "G")].map(|(end, it)| if end == node { it } else { "" });
    let end = (ends != ["", ""]).then(|| pill("end", Point::new(-10.0, -10.0), &ends.concat()));
    element("g")
        .class(format_args!("square-cell {class}"))
        .at(centre(row as f32, col as f32))
        .set("data-spot", node)
        .set("role", "button")
        .set("tabindex", if is_cursor { 0 } else { -1 })
        .set("aria-label", speech)
        .children([tile("state", SIDE - 4.0, SIDE - 4.0, 5.0), tile("ring", SIDE, SIDE, 7.0)])
        .child(layer("ends", end))
}

fn grid(
    walls: &Walls,
    cells: impl Iterator<Item = Element>,
    answer: &[String],
    label: &str,
) -> Element {
    let number = |value: u32, at| element("text").at(at).text(value);
    let rows = (0..walls.rows).map(|row| number(row, centre(row as f32, -0.8)));
    let cols = (0..walls.cols).map(|col| number(col, centre(-0.8, col as f32)));
    // A cell that is off the grid is drawn just outside it.
    let within = |text: &str, count: u32| {
        Some((text.parse::<i32>().ok()? as f32).clamp(-0.8, count as f32 - 0.2))
    };
    let points = answer.iter().filter_map(|name| {
        let (row, col) = name.split_once(',')?;
        Some(centre(within(row, walls.rows)?, within(col, walls.cols)?).shifted(6.0, 6.0))
    });
    let points = Vec::from_iter(points);
    let line = Vec::from_iter(points.iter().map(|&point| pair(point))).join("L");
    let mut route = Vec::new();
    if let [.., before, last] = points[..] {
        let head = arrowhead(before, towards(last, before, -6.0), 14.0);
        route.push(element("path").set("d", format_args!("M{line}")));
        route.push(element("path").class("head").set("d", head));
    }
    let extent = extent(walls);
    picture(extent.x, extent.y, label)
        .child(layer("ruler", rows.chain(cols)))
        .child(element("g").children(cells))
        .child(layer("edge routed", route))
}
