//! Junctions, and the roads between them.

use std::ops::Range;

use pathcore::{Cost, Node};

use crate::{Projection, Regions, Spot};

/// A road's place in its map's list.
pub type RoadId = usize;

/// Roads that are listed together mostly lie together, so this many can be ruled out at once.
const BUNDLE: usize = 32;

#[derive(Clone, Debug)]
pub struct RoadMap {
    projection: Projection,
    junctions: Vec<Spot>,
    roads: Vec<Road>,
    names: Vec<String>,
    metres: f64,
    /// Every road's shape, end to end, and where each starts.
    points: Vec<Spot>,
    shape_starts: Vec<u32>,
    /// The box round each [`BUNDLE`] of roads.
    boxes: Vec<[Spot; 2]>,
    restrictions: Vec<Restriction>,
    /// For each junction, or empty if all are joined.
    regions: Vec<Regions>,
}

/// A stretch of road between two different junctions, with none on the way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Road {
    pub ends: [Node; 2],
    /// Whether it runs only from its first end to its second.
    pub is_one_way: bool,
    /// The true length, which a simplified shape may fall short of.
    pub metres: f64,
    /// From its first end to its second, and back.
    pub milliseconds: [u64; 2],
    /// Each way, whether it is only for trips that begin or end nearby.
    pub is_local: [bool; 2],
    pub grade: Grade,
    pub part: Part,
    /// Its place among the map's names.
    pub name: u32,
}

/// A road, in one of its two directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Heading(u32);

impl Heading {
    pub fn new(road: RoadId, is_backward: bool) -> Self {
        Self::at(road * 2 + usize::from(is_backward))
    }

    /// Forwards, and backwards.
    pub fn both(road: RoadId) -> [Self; 2] {
        [false, true].map(|is_backward| Self::new(road, is_backward))
    }

    pub fn road(self) -> RoadId {
        self.index() / 2
    }

    pub fn reversed(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// The shares of its road at which it begins and ends.
    pub(crate) fn shares(self) -> [f64; 2] {
        [self.side() as f64, 1.0 - self.side() as f64]
    }

    pub(crate) fn at(index: usize) -> Self {
        Self(index as u32)
    }

    /// Its place among its map's headings.
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }

    fn side(self) -> usize {
        self.index() % 2
    }
}

/// A sign about a manoeuvre.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Restriction {
    /// Roads, each of which begins where the last one ends.
    pub path: Vec<Heading>,
    pub kind: RestrictionKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RestrictionKind {
    /// Nobody may drive the whole path.
    No,
    /// Whoever drives its first road must drive the rest.
    Only,
    /// Likewise, and then on into a road that is shut, so there is no way on.
    OnlyIntoShutRoad,
}

/// How big a road is, the biggest first.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub enum Grade {
    Freeway,
    Primary,
    Secondary,
    Minor,
    /// Unpaved, or not for cars.
    Track,
    Ferry,
}

/// How a road stands to the rest of its map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// In the largest network where every road can be reached from every other.
    Main,
    /// A stub or fragment, such as the edge of a map leaves behind.
    Scrap,
    /// In a network of some size that is apart from the main one.
    Island,
}

impl RoadMap {
    pub fn new(projection: Projection, junctions: Vec<Spot>, names: Vec<String>) -> Self {
        Self {
            projection,
            junctions,
            names,
            metres: 0.0,
            roads: Vec::new(),
            points: Vec::new(),
            shape_starts: vec![0],
            boxes: Vec::new(),
            restrictions: Vec::new(),
            regions: Vec::new(),
        }
    }

    /// `bends` are the points of its shape between the two junctions.
    pub fn add(&mut self, road: Road, bends: impl IntoIterator<Item = Spot>) {
        let [from, to] = road.ends.map(|end| self.junction(end));
        self.points.extend([from].into_iter().chain(bends).chain([to]));
        self.shape_starts.push(self.points.len() as u32);
        self.metres += road.metres;
        self.roads.push(road);

        let id = self.roads.len() - 1;
        let so_far = self.boxes.get(id / BUNDLE).into_iter().flatten();
        let widened = Spot::bounds(so_far.chain(self.shape(id)).copied());
        self.boxes.truncate(id / BUNDLE);
        self.boxes.push(widened);
    }

    pub fn restrict(&mut self, restriction: Restriction) {
        self.restrictions.push(restriction);
    }

    /// Takes a part for each road, and regions for each junction.
    pub fn divide(&mut self, parts: Vec<Part>, regions: Vec<Regions>) {
        self.roads.iter_mut().zip(parts).for_each(|(road, part)| road.part = part);
        self.regions = regions;
    }

    /// All the roads in small bundles, each with the top left and bottom right of the box round it.
    pub fn bundles(&self) -> impl Iterator<Item = ([Spot; 2], Range<RoadId>)> {
        let ids = |bundle: usize| bundle * BUNDLE..self.roads.len().min((bundle + 1) * BUNDLE);
        self.boxes.iter().enumerate().map(move |(bundle, &corners)| (corners, ids(bundle)))
    }

    pub fn projection(&self) -> Projection {
        self.projection
    }

    pub fn junctions(&self) -> &[Spot] {
        &self.junctions
    }

    pub fn junction(&self, node: Node) -> Spot {
        self.junctions[node as usize]
    }

    pub fn roads(&self) -> &[Road] {
        &self.roads
    }

    pub fn restrictions(&self) -> &[Restriction] {
        &self.restrictions
    }

    pub(crate) fn regions(&self, junction: Node) -> Regions {
        self.regions.get(junction as usize).copied().unwrap_or_default()
    }

    /// Both of every road, even of one that is one-way.
    pub fn headings(&self) -> impl Iterator<Item = Heading> + use<> {
        (0..self.roads.len() * 2).map(Heading::at)
    }

    /// The junction that it leaves, and the one that it reaches.
    pub fn ends(&self, heading: Heading) -> [Node; 2] {
        let ends = self.roads[heading.road()].ends;
        [ends[heading.side()], ends[1 - heading.side()]]
    }

    /// Whether it is not against a one-way street.
    pub fn allows(&self, heading: Heading) -> bool {
        heading.side() == 0 || !self.roads[heading.road()].is_one_way
    }

    pub fn is_local(&self, heading: Heading) -> bool {
        self.roads[heading.road()].is_local[heading.side()]
    }

    pub fn milliseconds(&self, heading: Heading) -> Cost {
        self.roads[heading.road()].milliseconds[heading.side()] as Cost
    }

    /// The length of the mean road.
    pub fn mean_metres(&self) -> f64 {
        self.metres / self.roads.len() as f64
    }

    /// Empty if it has none.
    pub fn name(&self, road: RoadId) -> &str {
        &self.names[self.roads[road].name as usize]
    }

    /// From its first end to its second, both included.
    #[inline]
    pub fn shape(&self, road: RoadId) -> &[Spot] {
        &self.points[self.shape_starts[road] as usize..self.shape_starts[road + 1] as usize]
    }

    /// The top left and bottom right of all the roads.
    pub fn bounds(&self) -> [Spot; 2] {
        Spot::bounds(self.boxes.as_flattened().iter().copied())
    }

    /// Two junctions of the main network that lie far apart, the left one first.
    pub fn far_apart(&self) -> [Spot; 2] {
        let is_main = |road: &&Road| road.part == Part::Main;
        // One-way roads alone may make no network at all.
        if !self.roads.iter().any(|road| is_main(&road)) {
            return self.roads[0].ends.map(|end| self.junction(end));
        }
        let main = self.roads.iter().filter(is_main);
        let junctions = main.flat_map(|road| road.ends).map(|end| self.junction(end));
        let farthest_from = |spot: Spot| {
            let farther =
                |one: &Spot, other: &Spot| spot.distance(*one).total_cmp(&spot.distance(*other));
            junctions.clone().max_by(farther).unwrap_or(spot)
        };
        let one = farthest_from(self.junctions[0]);
        let other = farthest_from(one);
        if one.x <= other.x { [one, other] } else { [other, one] }
    }
}

pub(crate) fn length(line: &[Spot]) -> f64 {
    line.windows(2).map(|piece| piece[0].distance(piece[1])).sum()
}
