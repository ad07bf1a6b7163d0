//! Where each part of a graph's picture goes. It is worked out once, so that nothing wanders
//! while a search plays.

use std::collections::HashMap;

use pathcore::Node;

use super::{Edge, Network};
use crate::kit::picture::Point;

pub const RADIUS: f32 = 19.0;
/// How far apart the middles of parallel edges lie.
const LANE: f32 = 30.0;
/// How far an edge keeps from the vertices that it passes, where there is room.
const BERTH: f32 = 16.0;
const LONGEST_LABEL: usize = 16;
/// Half the height of a weight or a badge.
const PILL: f32 = 10.0;
const TAG: f32 = 17.0;

#[derive(Clone, Debug)]
pub struct Placement {
    pub curves: Vec<Curve>,
    /// For each edge, where its weight goes.
    pub weights: Vec<Point>,
    /// For each vertex, where its numbers go.
    pub badges: Vec<Point>,
    /// The words "start" and "goal".
    pub tags: Vec<(&'static str, Point)>,
}

/// Half the widths of a picture's labels.
#[derive(Clone, Debug)]
pub struct Sizes {
    /// That of the widest.
    pub badge: f32,
    pub weights: Vec<f32>,
}

/// The outline of a vertex or a label: all that lies within `radius` of a level line.
#[derive(Clone, Copy, Debug)]
pub struct Lozenge {
    pub at: Point,
    /// Half the length of that line.
    pub spine: f32,
    pub radius: f32,
}

impl Lozenge {
    pub fn vertex((at, name): (Point, &str)) -> Self {
        Self { at, spine: half_width(name) - RADIUS, radius: RADIUS }
    }

    /// `half` is half its width.
    pub fn pill(at: Point, half: f32) -> Self {
        Self { at, spine: half - PILL, radius: PILL }
    }

    pub fn dot(at: Point) -> Self {
        Self { at, spine: 0.0, radius: 0.0 }
    }

    /// Negative if they overlap.
    pub fn gap(&self, other: &Self) -> f32 {
        let across = ((self.at.x - other.at.x).abs() - self.spine - other.spine).max(0.0);
        let down = self.at.y - other.at.y;
        (across * across + down * down).sqrt() - self.radius - other.radius
    }
}

/// Half the width of a pill of so many characters.
pub fn half_pill(characters: usize) -> f32 {
    PILL.max(5.0 + 4.25 * characters as f32)
}

/// A cubic Bézier curve from the centre of one vertex to the centre of another.
#[derive(Clone, Copy, Debug)]
pub struct Curve(pub [Point; 4]);

impl Curve {
    pub fn at(&self, share: f32) -> Point {
        let [a, b, c, d] = self.0;
        let [a, b, c] = [a.towards(b, share), b.towards(c, share), c.towards(d, share)];
        a.towards(b, share).towards(b.towards(c, share), share)
    }

    pub fn distance(&self, point: Point) -> f32 {
        (0..=200_u8)
            .map(|step| self.at(f32::from(step) / 200.0).distance(point))
            .fold(f32::MAX, f32::min)
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        (1..20_u8).map(|step| self.at(f32::from(step) / 20.0))
    }

    /// The nearest point to the curve's end, or else its beginning, that is `gap` clear of the
    /// vertex there.
    pub fn clear_of(&self, vertex: (Point, &str), at_end: bool, gap: f32) -> Point {
        let shares = (0..200_u8).map(|step| f32::from(step) / 400.0);
        let mut points = shares.map(|share| self.at(if at_end { 1.0 - share } else { share }));
        points.find(|&point| clearance(vertex, point) >= gap).unwrap_or(self.at(0.5))
    }
}

/// As much of a name as fits on a vertex.
pub fn label(name: &str) -> String {
    if name.chars().count() <= LONGEST_LABEL {
        return name.into();
    }
    name.chars().take(LONGEST_LABEL - 1).chain(['…']).collect()
}

pub fn half_width(name: &str) -> f32 {
    RADIUS.max(9.0 + 4.3 * name.chars().count().min(LONGEST_LABEL) as f32)
}

/// How far `point` lies outside the vertex of this centre and name.
pub fn clearance(vertex: (Point, &str), point: Point) -> f32 {
    Lozenge::vertex(vertex).gap(&Lozenge::dot(point))
}

/// The unit vector `turns` of the way round a circle.
pub fn bearing(turns: f32) -> Point {
    let (sine, cosine) = (turns * std::f32::consts::TAU).sin_cos();
    Point::new(cosine, sine)
}

impl Network {
    pub fn shape(&self, node: Node) -> (Point, &str) {
        (self.at(node), self.name(node))
    }

    /// Moves a vertex to the whole-numbered point nearest `to` that keeps it in the picture.
    pub fn place(&mut self, node: Node, to: Point) {
        let (across, down) = (half_width(self.name(node)) + 4.0, RADIUS + 4.0);
        let x = to.x.clamp(across, self.extent.x - across).round();
        let y = to.y.clamp(down, self.extent.y - down).round();
        self.places[node as usize] = Point::new(x, y);
    }

    pub fn lozenges(&self) -> Vec<Lozenge> {
        self.nodes().map(|node| Lozenge::vertex(self.shape(node))).collect()
    }

    /// Each goes round those `obstacles` that are not its own ends.
    fn curves(&self, obstacles: &[Lozenge]) -> Vec<Curve> {
        let mut twins = HashMap::<_, f32>::new();
        let mut next_lane = |edge: &Edge| {
            let lanes = twins.entry(edge.pair()).or_default();
            std::mem::replace(lanes, *lanes + 1.0)
        };
        let lanes: Vec<f32> = self.edges.iter().map(&mut next_lane).collect();
        let curve =
            |(edge, lane): (&Edge, f32)| self.curve(edge, [lane, twins[&edge.pair()]], obstacles);
        self.edges.iter().zip(lanes).map(curve).collect()
    }

    fn curve(&self, edge: &Edge, [lane, lanes]: [f32; 2], obstacles: &[Lozenge]) -> Curve {
        let (from, to) = (self.at(edge.from), self.at(edge.to));
        if edge.from == edge.to {
            let size = 72.0 + LANE * lane;
            let rise = if from.y > size { -size } else { size };
            return Curve([from, from.shifted(-52.0, rise), from.shifted(52.0, rise), from]);
        }
        // Twins that run opposite ways must still agree on which side is which.
        let side = if edge.from < edge.to { 1.0 } else { -1.0 };
        let bent = |lanes: f32| {
            let bend = side * lanes * LANE / 0.75 / from.distance(to).max(1.0);
            let pull = |share| {
                from.towards(to, share).shifted((to.y - from.y) * bend, (from.x - to.x) * bend)
            };
            Curve([from, pull(1.0 / 3.0), pull(2.0 / 3.0), to])
        };
        if lanes > 1.0 || obstacles.is_empty() {
            return bent(lane - (lanes - 1.0) / 2.0);
        }
        // An edge that ran behind a vertex, or brushed it, would pass for two edges. It goes round.
        let is_near = |other: &Lozenge| {
            other.gap(&Lozenge::dot(from.towards(to, 0.5)))
                < from.distance(to) / 2.0 + 2.0 * LANE + BERTH
        };
        let others = (0..).zip(obstacles).filter(|&(node, _)| node != edge.from && node != edge.to);
        let others: Vec<_> = others.map(|(_, other)| *other).filter(is_near).collect();
        let is_clear = |curve: &Curve, gap: f32| {
            curve.points().all(|point| {
                (6.0..self.extent.x - 6.0).contains(&point.x)
                    && (6.0..self.extent.y - 6.0).contains(&point.y)
                    && others.iter().all(|other| other.gap(&Lozenge::dot(point)) > gap)
            })
        };
        let curves = [0.0, 0.6, -0.6, 1.2, -1.2, 1.8, -1.8].map(bent);
        let clear_by = |gap| curves.into_iter().find(|curve| is_clear(curve, gap));
        clear_by(BERTH).or_else(|| clear_by(6.0)).unwrap_or(curves[0])
    }
}

impl Placement {
    /// `badge` is half the width of the widest badge.
    pub fn new(network: &Network, badge: f32) -> Self {
        let half = |edge: &Edge| half_pill(network.text(edge.weight).len());
        Self::sized(network, &Sizes { badge, weights: network.edges.iter().map(half).collect() })
    }

    pub fn sized(network: &Network, sizes: &Sizes) -> Self {
        let vertices = network.lozenges();
        let curves = network.curves(&vertices);
        let lines: Vec<Vec<Point>> = curves.iter().map(|curve| curve.points().collect()).collect();
        let mut labels = Vec::new();
        for (curve, &half) in curves.iter().zip(&sizes.weights) {
            labels.push(weight_place(curve, half, &vertices, &lines, &labels));
        }
        let weights = labels.iter().map(|label| label.at).collect();
        let (badges, tags) = beside_vertices(network, sizes.badge, labels, &lines.concat());
        Self { curves, weights, badges, tags }
    }

    /// Far quicker: edges run straight, and nothing makes way for them or their weights.
    pub fn rough(network: &Network, badge: f32) -> Self {
        let curves = network.curves(&[]);
        let (badges, tags) = beside_vertices(network, badge, Vec::new(), &[]);
        Self { weights: curves.iter().map(|curve| curve.at(0.5)).collect(), curves, badges, tags }
    }

    /// The outlines of the badges and the tags.
    pub fn labels(&self, badge: f32) -> impl Iterator<Item = Lozenge> {
        let tags = self.tags.iter().map(|&(_, at)| Lozenge::pill(at, TAG));
        self.badges.iter().map(move |&at| Lozenge::pill(at, badge)).chain(tags)
    }

    /// Whether any name, weight or badge covers part of another.
    pub fn has_overlap(&self, network: &Network, sizes: &Sizes) -> bool {
        let mut all = network.lozenges();
        all.extend(
            self.weights.iter().zip(&sizes.weights).map(|(&at, &half)| Lozenge::pill(at, half)),
        );
        all.extend(self.labels(sizes.badge));
        (0..all.len()).any(|one| all[..one].iter().any(|other| all[one].gap(other) < 0.0))
    }

    /// For a one-way edge, a point behind its arrowhead and the tip.
    pub fn arrow(&self, network: &Network, index: usize) -> Option<[Point; 2]> {
        let edge = network.edges.get(index).filter(|edge| edge.one_way)?;
        Some([14.0, 2.0].map(|gap| self.curves[index].clear_of(network.shape(edge.to), true, gap)))
    }

    /// The place that is furthest from every vertex and edge.
    pub fn emptiest(&self, network: &Network) -> Point {
        let on_edges =
            self.curves.iter().flat_map(|curve| [0.25, 0.5, 0.75].map(|share| curve.at(share)));
        let occupied: Vec<Point> = network.places.iter().copied().chain(on_edges).collect();
        let room = |at: &Point| occupied.iter().map(|other| other.distance(*at) as u32).min();
        let stride = network.extent.x / 24.0;
        let places = (2..23_u8)
            .flat_map(|x| (2..15_u8).map(move |y| [x, y].map(|steps| f32::from(steps) * stride)));
        places
            .map(|[x, y]| Point::new(x.round(), y.round()))
            .max_by_key(room)
            .unwrap_or(network.extent)
    }
}

/// Where along an edge its weight may go, the best first.
pub const SHARES: [f32; 7] = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74];

/// The middle of an edge or, if something else is there, the nearest place with more room. The
/// edges before it have been `placed`.
fn weight_place(
    curve: &Curve,
    half: f32,
    vertices: &[Lozenge],
    lines: &[Vec<Point>],
    placed: &[Lozenge],
) -> Lozenge {
    let trouble = |pill: &Lozenge| {
        let is_within = |others: &[Lozenge], gap| others.iter().any(|other| other.gap(pill) < gap);
        let is_hidden = is_within(placed, 6.0) || is_within(vertices, 2.0);
        let others = lines.iter().enumerate().filter(|&(index, _)| index != placed.len());
        let mut points =
            others.flat_map(|(_, line)| line).filter(|point| (point.y - pill.at.y).abs() < 15.0);
        let is_crossed = is_hidden || points.any(|&point| pill.gap(&Lozenge::dot(point)) < 5.0);
        (is_hidden, is_within(vertices, 18.0), is_crossed)
    };
    let places = SHARES.map(|share| Lozenge::pill(curve.at(share), half));
    if trouble(&places[0]) == (false, false, false) {
        return places[0];
    }
    places.into_iter().min_by_key(trouble).unwrap_or(places[0])
}

/// The places of the badges and the tags, among the `labels` so far and the points of the `lines`.
fn beside_vertices(
    network: &Network,
    badge: f32,
    mut labels: Vec<Lozenge>,
    lines: &[Point],
) -> (Vec<Point>, Vec<(&'static str, Point)>) {
    labels.extend(network.lozenges());
    let mut settle = |node, half: f32| {
        let pill =
            roomiest(Lozenge::vertex(network.shape(node)), half, network.extent, &labels, lines);
        labels.push(pill);
        pill.at
    };
    let badges = network.nodes().map(|node| settle(node, badge)).collect();
    let ends =
        [("start", network.start)].into_iter().chain(network.goals.iter().map(|&it| ("goal", it)));
    (badges, ends.map(|(word, end)| (word, settle(end, TAG))).collect())
}

/// The place beside a vertex where a label is furthest from everything else. It covers a line
/// sooner than another label.
fn roomiest(
    vertex: Lozenge,
    half: f32,
    extent: Point,
    labels: &[Lozenge],
    lines: &[Point],
) -> Lozenge {
    const AMPLE: f32 = 16.0;
    let is_near =
        |other: &Lozenge| other.at != vertex.at && other.gap(&vertex) < 2.0 * half + 2.0 * AMPLE;
    let labels: Vec<_> = labels.iter().copied().filter(is_near).collect();
    let lines: Vec<_> = lines.iter().copied().map(Lozenge::dot).filter(is_near).collect();
    let places = (0..24_u8).map(|step| {
        let (way, rise) = (bearing(f32::from(step) / 24.0 - 0.25), RADIUS + 14.0);
        let at = |down: f32| {
            Lozenge::pill(
                vertex.at.shifted(way.x * (vertex.spine + RADIUS + half + 3.0), down * rise),
                half,
            )
        };
        // A long name has corners, which the ellipse would cut.
        if at(way.y).gap(&vertex) < 1.0 { at(way.y.signum()) } else { at(way.y) }
    });
    let room = |pill: &Lozenge| {
        let least =
            |others: &[Lozenge]| others.iter().map(|other| other.gap(pill)).fold(AMPLE, f32::min);
        let Point { x, y } = pill.at;
        let margin = (x.min(extent.x - x) - half).min(y.min(extent.y - y) - PILL);
        match least(&labels) - 2.0 {
            _ if margin < 0.0 => margin - 200.0,
            gap if gap < 0.0 => gap - 100.0,
            // One that strays from its vertex could pass for another's.
            gap => least(&lines).min(gap).min(AMPLE - 2.0) - (pill.gap(&vertex) - 8.0).max(0.0),
        }
    };
    let scored = places.map(|pill| (pill, room(&pill)));
    scored
        .reduce(|best, next| if next.1 > best.1 { next } else { best })
        .map_or(vertex, |best| best.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::network::samples::Sample;

    #[test]
    fn the_tunnel_keeps_well_clear_of_the_vertex_that_it_passes() {
        let town = Sample::Tunnel.network();
        let passed = town.find("E").unwrap();
        let tunnel = town.curves(&town.lozenges()).pop().unwrap();
        assert!(tunnel.points().all(|point| clearance(town.shape(passed), point) > 15.0));
    }
}
