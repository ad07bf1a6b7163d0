//! Finds places for the vertices of a graph that came without a picture, and room for them.

use std::collections::HashMap;

use pathcore::{Graph, Node};

use crate::kit::{
    network::{
        Edge, Network, USUAL_EXTENT,
        placement::{Lozenge, Placement, RADIUS, Sizes, bearing},
    },
    picture::Point,
};

/// With more edges there is no room for every weight, and only those in play are shown.
pub const MOST_WEIGHTS: usize = 400;
pub const MAX_EXTENT: f32 = 12_000.0;
/// With more new vertices than this, a picture is laid out afresh even if it was tidied.
const MOST_NEWCOMERS: usize = 3;
/// More vertices than this are laid along their own length, wherever the start is.
const FEW: usize = 26;
const MOST_TRIES: usize = 24;
const ROUNDS: usize = 50;
const STRIDES: [f32; 3] = [40.0, 24.0, 12.0];
/// The room between two vertices, for a weight or a badge.
const ELBOW_ROOM: f32 = 48.0;
const GROWTH: f32 = 1.15;

/// Where the vertices lie, by name, so that it outlasts a change to the text.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub extent: Point,
    pub places: HashMap<String, Point>,
    /// Whether the places were chosen, so that they stay as they are.
    pub is_tidied: bool,
}

impl Default for Layout {
    fn default() -> Self {
        Self { extent: USUAL_EXTENT, places: HashMap::new(), is_tidied: false }
    }
}

impl Layout {
    pub fn of(network: &Network, is_tidied: bool) -> Self {
        let places = network.nodes().map(|node| (network.name(node).into(), network.at(node)));
        Self { extent: network.extent, places: places.collect(), is_tidied }
    }

    /// Gives each vertex its place, or finds it one, and brings the layout up to date.
    pub fn apply_to(&mut self, network: &mut Network, sizes: &Sizes) -> Placement {
        network.extent = self.extent;
        let mut newcomers = Vec::new();
        for node in network.nodes() {
            match self.places.get(network.name(node)) {
                Some(&at) => network.place(node, at),
                None => newcomers.push(node),
            }
        }
        let room = if self.is_tidied { MOST_NEWCOMERS.min(network.vertices.len() / 2) } else { 0 };
        if newcomers.len() > room {
            self.is_tidied = false;
            arrange(network, sizes);
        } else {
            for node in newcomers {
                network.place(node, Placement::rough(network, sizes.badge).emptiest(network));
            }
        }
        let placement =
            if self.is_tidied { placement(network, sizes) } else { make_room(network, sizes) };
        *self = Self::of(network, self.is_tidied);
        placement
    }
}

pub fn placement(network: &Network, sizes: &Sizes) -> Placement {
    match network.edges.len() {
        0..=MOST_WEIGHTS => Placement::sized(network, sizes),
        _ => Placement::rough(network, sizes.badge),
    }
}

/// Spreads the picture over a larger area until no label covers another, or until that has
/// plainly failed.
fn make_room(network: &mut Network, sizes: &Sizes) -> Placement {
    let widest = (3.0 * extent_for(network, sizes).x).min(MAX_EXTENT) / GROWTH;
    loop {
        let placement = placement(network, sizes);
        if network.extent.x > widest || !placement.has_overlap(network, sizes) {
            return placement;
        }
        let grown = |at: Point| Point::new((at.x * GROWTH).round(), (at.y * GROWTH).round());
        network.extent = grown(network.extent);
        network.places.iter_mut().for_each(|at| *at = grown(*at));
    }
}

/// An extent of the usual shape, with the area that the labels are likely to need.
fn extent_for(network: &Network, sizes: &Sizes) -> Point {
    let widths = network.lozenges().into_iter().map(|vertex| 2.0 * (vertex.spine + RADIUS));
    let vertices: f32 = widths.map(|width| (width + sizes.badge + 40.0) * 130.0).sum();
    let weights: f32 = sizes.weights.iter().map(|half| (2.0 * half + 14.0) * 68.0).sum();
    let scale = ((vertices + weights) / (USUAL_EXTENT.x * USUAL_EXTENT.y)).sqrt().max(1.0);
    Point::new((USUAL_EXTENT.x * scale).round(), (USUAL_EXTENT.y * scale).round())
}

/// Tries several starts, lets each settle so that distance follows the number of edges between
/// two vertices (stress majorisation), and keeps the tidiest.
fn arrange(network: &mut Network, sizes: &Sizes) {
    let hops = hops(network);
    let mut pairs: Vec<_> =
        network.edges.iter().map(Edge::pair).filter(|(low, high)| low != high).collect();
    tiny_sort::stable::sort(&mut pairs);
    pairs.dedup();
    let mut sketch = Sketch {
        vertices: network.lozenges(),
        edges: pairs.into_iter().map(|(low, high)| [low as usize, high as usize]).collect(),
        extent: extent_for(network, sizes),
    };
    let effort = (hops.len() + sketch.edges.len()).pow(2);
    let tries = (200_000 / effort).clamp(1, MOST_TRIES);
    let mut best = (f32::INFINITY, Vec::new());
    for attempt in 0..tries {
        let mut points = starting_points(&hops, attempt);
        (0..ROUNDS).for_each(|_| reduce_stress(&mut points, &hops));
        sketch.fit(&points, network.start as usize);
        sketch.part();
        let mess =
            if tries > 1 { (0..hops.len()).map(|node| sketch.mess(node)).sum() } else { 0.0 };
        if mess < best.0 {
            best = (mess, sketch.vertices.clone());
        }
    }
    sketch.vertices = best.1;
    for stride in STRIDES.into_iter().filter(|_| tries > 2) {
        (0..hops.len()).for_each(|node| sketch.nudge(node, stride));
    }
    network.extent = sketch.extent;
    (0..).zip(sketch.vertices).for_each(|(node, vertex)| network.place(node, vertex.at));
}

/// Edges between each pair of vertices. Separate pieces are held a little apart.
fn hops(network: &Network) -> Vec<Vec<f32>> {
    let mut graph = Graph::new(network.vertices.len());
    network.edges.iter().for_each(|edge| graph.add_edge(edge.from, edge.to, 1));
    let apart = (network.vertices.len() as f32).sqrt();
    let from = |node: Node| {
        let hops = course::lowest_costs(&graph, &[node], &[]);
        hops.into_iter().map(|hops| hops.map_or(apart, |hops| hops as f32)).collect()
    };
    network.nodes().map(from).collect()
}

/// The first attempt measures from four far-apart vertices, which unfolds a large graph. The others
/// scatter.
fn starting_points(hops: &[Vec<f32>], attempt: usize) -> Vec<Point> {
    let furthest = |from: &[usize]| {
        let nearest = |node: &usize| from.iter().map(|&pole| hops[pole][*node] as u32).min();
        (0..hops.len()).max_by_key(nearest).unwrap_or(0)
    };
    let west = furthest(&[0]);
    let east = furthest(&[west]);
    let north = furthest(&[west, east]);
    let south = furthest(&[north]);
    let point = |(node, hops): (usize, &Vec<f32>)| {
        let scattered =
            bearing(((node + 1).pow(2) * (attempt + 1) % 97) as f32 / 97.0 + node as f32 / 31.0);
        match attempt {
            0 => scattered.shifted(hops[west] - hops[east], hops[north] - hops[south]),
            _ => scattered,
        }
    };
    hops.iter().enumerate().map(point).collect()
}

fn reduce_stress(points: &mut [Point], hops: &[Vec<f32>]) {
    for (node, hops) in hops.iter().enumerate() {
        let (mut sum, mut total) = (Point::new(0.0, 0.0), 0.0);
        for (other, &wanted) in hops.iter().enumerate().filter(|&(other, _)| other != node) {
            let share = wanted / points[other].distance(points[node]).max(0.001);
            let (ideal, weight) =
                (points[other].towards(points[node], share), 1.0 / (wanted * wanted));
            (sum, total) = (sum.shifted(ideal.x * weight, ideal.y * weight), total + weight);
        }
        if total > 0.0 {
            points[node] = Point::new(sum.x / total, sum.y / total);
        }
    }
}

/// A picture in the making.
struct Sketch {
    vertices: Vec<Lozenge>,
    edges: Vec<[usize; 2]>,
    extent: Point,
}

impl Sketch {
    /// Leaves a margin for badges.
    fn place(&mut self, node: usize, to: Point) {
        let vertex = &mut self.vertices[node];
        let (side, top) = (vertex.spine + RADIUS + 22.0, 46.0);
        vertex.at = Point::new(
            to.x.clamp(side, self.extent.x - side),
            to.y.clamp(top, self.extent.y - top),
        );
    }

    /// Turns the points so that the start is on the left, and stretches them over the picture.
    fn fit(&mut self, points: &[Point], start: usize) {
        let start = points[start];
        let further = |one: Point, other: Point| {
            if other.distance(start) > one.distance(start) { other } else { one }
        };
        let far = points.iter().copied().fold(start, further);
        let away = Point::new(far.x - start.x, far.y - start.y);
        let way = if points.len() > FEW { long_axis(points) } else { away };
        let length =
            way.distance(Point::new(0.0, 0.0)).max(0.001).copysign(way.x * away.x + way.y * away.y);
        let (cosine, sine) = (way.x / length, way.y / length);
        let across = spread(points.iter().map(|at| at.x * cosine + at.y * sine).collect());
        let down = spread(points.iter().map(|at| at.y * cosine - at.x * sine).collect());
        for (node, (x, y)) in across.into_iter().zip(down).enumerate() {
            self.place(
                node,
                Point::new(41.0 + x * (self.extent.x - 82.0), 46.0 + y * (self.extent.y - 92.0)),
            );
        }
    }

    /// Pushes apart the vertices that are too close for a label to fit between them.
    fn part(&mut self) {
        let count = self.vertices.len();
        for _ in 0..ROUNDS {
            let mut has_moved = false;
            for (one, other) in (0..count).flat_map(|one| (0..one).map(move |other| (one, other))) {
                let lack = ELBOW_ROOM - self.vertices[one].gap(&self.vertices[other]);
                if lack > 1.0 {
                    // Two that lie on one line must be able to leave it.
                    let jolt = bearing((one * 7 + other) as f32 / 17.0);
                    let [here, there] = [one, other].map(|node| self.vertices[node].at);
                    let here = here.shifted(3.0 * jolt.x, 3.0 * jolt.y);
                    let share = -0.6 * lack / here.distance(there).max(0.001);
                    self.place(one, here.towards(there, share));
                    self.place(other, there.towards(here, share));
                    has_moved = true;
                }
            }
            if !has_moved {
                break;
            }
        }
    }

    /// Moves a vertex by `stride`, if some direction makes the picture clearly tidier.
    fn nudge(&mut self, node: usize, stride: f32) {
        let from = self.vertices[node].at;
        let mut best = (self.mess(node) - 0.2, from);
        for way in (0..8_u8).map(|step| bearing(f32::from(step) / 8.0)) {
            self.place(node, from.shifted(way.x * stride, way.y * stride));
            let mess = self.mess(node);
            if mess < best.0 {
                best = (mess, self.vertices[node].at);
            }
        }
        self.place(node, best.1);
    }

    /// Counts the crossings, and the weights and vertices that lie on one another, in which a
    /// vertex or one of its edges takes part.
    fn mess(&self, node: usize) -> f32 {
        let ends = |edge: &[usize; 2]| edge.map(|end| self.vertices[end].at);
        let side = |[from, to]: [Point; 2], point: Point| {
            (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x)
        };
        let splits = |line, [from, to]: [Point; 2]| side(line, from) * side(line, to) < 0.0;
        let middle = |[from, to]: [Point; 2]| from.towards(to, 0.5);
        let crowding = |gap: f32, wanted: f32| 4.0 * (1.0 - gap / wanted).max(0.0);
        let brushing = |vertex: usize, edge: &[usize; 2]| {
            let [from, to] = ends(edge);
            let gap = |share| self.vertices[vertex].gap(&Lozenge::dot(from.towards(to, share)));
            let least = [0.2, 0.35, 0.5, 0.65, 0.8].map(gap).into_iter().fold(f32::MAX, f32::min);
            if edge.contains(&vertex) { 0.0 } else { crowding(least, 14.0) }
        };

        let mut mess: f32 = self.edges.iter().map(|edge| brushing(node, edge)).sum();
        for edge in self.edges.iter().filter(|edge| edge.contains(&node)) {
            let line = ends(edge);
            for other in self.edges.iter().filter(|&other| other != edge).map(ends) {
                mess += f32::from(splits(line, other) && splits(other, line));
                mess += crowding(middle(line).distance(middle(other)), 26.0);
            }
            mess += (0..self.vertices.len()).map(|vertex| brushing(vertex, edge)).sum::<f32>();
        }
        let others = (0..self.vertices.len()).filter(|&other| other != node);
        let gaps = others.map(|other| self.vertices[other].gap(&self.vertices[node]));
        mess + gaps.map(|gap| 2.0 * crowding(gap + RADIUS, 70.0)).sum::<f32>()
    }
}

/// The direction in which the points spread furthest.
fn long_axis(points: &[Point]) -> Point {
    let mean =
        |of: &dyn Fn(&Point) -> f32| points.iter().map(of).sum::<f32>() / points.len() as f32;
    let (x, y) = (mean(&|at| at.x), mean(&|at| at.y));
    let lean = mean(&|at| 2.0 * (at.x - x) * (at.y - y));
    let stretch = mean(&|at| (at.x - x).powi(2) - (at.y - y).powi(2));
    bearing(lean.atan2(stretch) / 2.0 / std::f32::consts::TAU)
}

/// Each value as a share of their range. A range too narrow to stretch stays in the middle.
fn spread(values: Vec<f32>) -> Vec<f32> {
    let low = values.iter().copied().fold(f32::INFINITY, f32::min);
    let high = values.iter().copied().fold(f32::NEG_INFINITY, f32::max);
    values.iter().map(|value| 0.5 + (value - (low + high) / 2.0) / (high - low).max(0.8)).collect()
}
