//! The file `maps/us-roads.bin`: the highways of the lower 48, and an order for their hierarchy.
//!
//! It is a line that names its version, then [`Columns`] in the `postcard` format, deflated. Each
//! number is a small difference from what could be expected, which is what makes the file small.

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec};
use pathcore::Node;
use serde::{Deserialize, Serialize};

use crate::{Grade, METRES_IN_A_MILE, Part, Projection, Road, RoadMap, Spot, map::length};

const HEADER: &[u8] = b"Four Ways to Florida roads 1\n";
/// In metres.
const JUNCTION_STEP: f64 = 50.0;
const BEND_STEP: f64 = 200.0;
const LENGTH_STEP: f64 = 40.0;

pub struct Highways {
    pub map: RoadMap,
    /// The junctions in the order in which the engine chose to remove them, for the fastest routes.
    pub order: Vec<Node>,
}

#[derive(Default, Serialize, Deserialize)]
struct Columns {
    /// For each junction, from the one before: across, and down.
    junctions: [Vec<i32>; 2],
    /// For each road, its first end less the last road's, and its second end less its first.
    ends: [Vec<u32>; 2],
    grades: Vec<Grade>,
    /// For each road: 0 for the next of `names`, or 1 for the name used last, 2 for the one before…
    recent_names: Vec<u32>,
    names: Vec<String>,
    bend_counts: Vec<u32>,
    /// For each bend, from an even step towards the end of its road.
    bends: [Vec<i32>; 2],
    /// For each road, its true length less that of its shape.
    extra_lengths: Vec<i32>,
    /// For each junction, the high and low bytes of its place in the order.
    ranks: [Vec<u8>; 2],
}

/// The speeds are model-labelled. They were set before any route was seen, and never tuned.
pub fn miles_an_hour(grade: Grade) -> f64 {
    match grade {
        Grade::Freeway => 70.0,
        Grade::Primary => 55.0,
        Grade::Secondary => 50.0,
        Grade::Minor => 40.0,
        Grade::Track => 25.0,
        Grade::Ferry => 10.0,
    }
}

/// A two-way highway, whose time is rounded up to whole seconds.
pub fn highway(ends: [Node; 2], metres: f64, grade: Grade, name: u32) -> Road {
    let seconds = (metres / METRES_IN_A_MILE / miles_an_hour(grade) * 3600.0).ceil() as u64;
    Road {
        ends,
        is_one_way: false,
        metres,
        milliseconds: [seconds * 1000; 2],
        is_local: [false; 2],
        grade,
        part: Part::Main,
        name,
    }
}

/// `None` if the bytes are not a whole file of this version.
pub fn read(bytes: &[u8]) -> Option<Highways> {
    Some(Decoder::new(&inflate(bytes)?)?.finish())
}

/// The first step of [`read`], for a page that must pause between the steps.
pub fn inflate(bytes: &[u8]) -> Option<Vec<u8>> {
    decompress_to_vec(bytes.strip_prefix(HEADER)?).ok()
}

/// The other steps of [`read`]: a map that has only its first roads so far.
pub struct Decoder {
    columns: Columns,
    map: RoadMap,
    bends_read: usize,
    /// The names met so far, the one used last at the end.
    recent: Vec<u32>,
}

impl Decoder {
    pub fn new(inflated: &[u8]) -> Option<Self> {
        let mut columns: Columns = postcard::from_bytes(inflated).ok()?;
        let mut last = Spot::new(0.0, 0.0);
        let junctions = pairs(&columns.junctions).map(|steps| {
            last = shifted(last, steps, JUNCTION_STEP);
            last
        });
        let names = std::mem::take(&mut columns.names);
        let map = RoadMap::new(Projection::Atlas, junctions.collect(), names);
        Some(Self { columns, map, bends_read: 0, recent: Vec::new() })
    }

    /// Adds up to `count` roads, and returns whether all are there.
    pub fn advance(&mut self, count: usize) -> bool {
        let mut shape = Vec::new();
        for id in (self.map.roads().len()..self.columns.grades.len()).take(count) {
            self.add_road(id, &mut shape);
        }
        self.map.roads().len() == self.columns.grades.len()
    }

    pub fn finish(mut self) -> Highways {
        self.advance(usize::MAX);
        let mut order = vec![0; self.columns.ranks[0].len()];
        for (node, rank) in (0..).zip(pairs(&self.columns.ranks)) {
            order[usize::from(u16::from_be_bytes(rank))] = node;
        }
        Highways { map: self.map, order }
    }

    fn add_road(&mut self, id: usize, shape: &mut Vec<Spot>) {
        let Self { columns, map, bends_read, recent } = self;
        let first = map.roads().last().map_or(0, |road| road.ends[0]) + columns.ends[0][id];
        let ends = [first, first + columns.ends[1][id]];
        let [from, to] = ends.map(|end| map.junction(end));
        shape.clear();
        shape.push(from);
        for left in (1..=columns.bend_counts[id]).rev() {
            let steps = [columns.bends[0][*bends_read], columns.bends[1][*bends_read]];
            shape.push(shifted(expected(shape, to, left), steps, BEND_STEP));
            *bends_read += 1;
        }
        shape.push(to);

        let name = match columns.recent_names[id] {
            0 => recent.len() as u32,
            age => recent.remove(recent.len() - age as usize),
        };
        recent.push(name);
        let metres = length(shape) + f64::from(columns.extra_lengths[id]) * LENGTH_STEP;
        let road = highway(ends, metres.max(from.distance(to)), columns.grades[id], name);
        map.add(road, shape[1..shape.len() - 1].iter().copied());
    }
}

/// Positions and lengths are rounded. The roads must be sorted by their ends, the lower one first.
///
/// # Panics
/// If the order has more than 65,536 junctions.
pub fn write(Highways { map, order }: &Highways) -> Vec<u8> {
    let mut columns = Columns::default();
    let mut junctions: Vec<Spot> = Vec::new();
    for &junction in map.junctions() {
        let last = junctions.last().copied().unwrap_or(Spot::new(0.0, 0.0));
        junctions.push(note(&mut columns.junctions, last, junction, JUNCTION_STEP));
    }

    let (mut first, mut recent) = (0, Vec::new());
    for (id, road) in map.roads().iter().enumerate() {
        columns.ends[0].push(road.ends[0] - first);
        columns.ends[1].push(road.ends[1] - road.ends[0]);
        first = road.ends[0];
        columns.grades.push(road.grade);

        let age =
            recent.iter().rev().position(|&name| name == road.name).map_or(0, |newer| newer + 1);
        match age {
            0 => columns.names.push(map.name(id).to_owned()),
            _ => _ = recent.remove(recent.len() - age),
        }
        recent.push(road.name);
        columns.recent_names.push(age as u32);

        let bends = &map.shape(id)[1..map.shape(id).len() - 1];
        let [from, to] = road.ends.map(|end| junctions[end as usize]);
        let mut shape = vec![from];
        for (&bend, left) in bends.iter().zip((1..=bends.len() as u32).rev()) {
            shape.push(note(&mut columns.bends, expected(&shape, to, left), bend, BEND_STEP));
        }
        shape.push(to);
        columns.bend_counts.push(bends.len() as u32);
        columns.extra_lengths.push(((road.metres - length(&shape)) / LENGTH_STEP).round() as i32);
    }

    columns.ranks = [vec![0; order.len()], vec![0; order.len()]];
    for (rank, &node) in order.iter().enumerate() {
        let bytes = u16::try_from(rank).expect("a rank fits in two bytes").to_be_bytes();
        columns.ranks.iter_mut().zip(bytes).for_each(|(column, byte)| column[node as usize] = byte);
    }
    let packed = postcard::to_allocvec(&columns).expect("plain lists can be written");
    [HEADER, &compress_to_vec(&packed, 10)].concat()
}

fn pairs<T: Copy>([firsts, seconds]: &[Vec<T>; 2]) -> impl Iterator<Item = [T; 2]> {
    firsts.iter().zip(seconds).map(|(&first, &second)| [first, second])
}

/// Where the next bend would be if the `left` bends still to come were evenly spaced in a line.
fn expected(shape: &[Spot], end: Spot, left: u32) -> Spot {
    shape[shape.len() - 1].towards(end, 1.0 / f64::from(left + 1))
}

fn shifted(spot: Spot, [across, down]: [i32; 2], step: f64) -> Spot {
    Spot::new(spot.x + f64::from(across) * step, spot.y + f64::from(down) * step)
}

/// Adds the steps from `expected` to `actual`, and returns the spot that a reader will get.
fn note(columns: &mut [Vec<i32>; 2], expected: Spot, actual: Spot, step: f64) -> Spot {
    let steps =
        [actual.x - expected.x, actual.y - expected.y].map(|gap| (gap / step).round() as i32);
    columns.iter_mut().zip(steps).for_each(|(column, steps)| column.push(steps));
    shifted(expected, steps, step)
}
