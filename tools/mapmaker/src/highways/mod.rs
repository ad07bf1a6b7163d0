//! Turns Natural Earth's drawing of the highways into a graph.
//!
//! Its lines cross without a shared point, stop just short of each other, and overlap where two
//! routes share a road. Everything here is in metres on the atlas.

mod junctions;
mod lines;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use anyhow::{Context, Result};
use geo::{Coord, Euclidean, Length, LineString, Simplify};
use pathcore::{Hierarchy, Node};
use petgraph::unionfind::UnionFind;
use roads::baked::{self, Highways};
use roads::{METRES_IN_A_MILE, Measure, Projection, Road, RoadMap, Router, Spot};

use crate::sources::{ROAD_ATTRIBUTES, ROADS, Sources};
use junctions::Junctions;
use lines::Highway;

/// How far a simplified shape may stray from the true one.
const SIMPLIFIED_TO: f64 = 0.35 * METRES_IN_A_MILE;

/// A piece of a highway between two junctions.
struct Piece<'a> {
    highway: &'a Highway,
    shape: LineString,
}

pub fn bake(sources: &Sources) -> Result<Vec<u8>> {
    let highways = lines::read(&sources.read(&ROADS)?, &sources.read(&ROAD_ATTRIBUTES)?)?;
    let junctions = Junctions::find(&highways);
    let map = assemble(
        &junctions.places,
        largest_part(cut(&highways, &junctions), junctions.places.len()),
    );

    // The order must suit the lengths as the file rounds them.
    let rounded = baked::read(&baked::write(&Highways { map: map.clone(), order: Vec::new() }));
    let router =
        Router::new(Arc::new(rounded.context("the roads do not read back")?.map), Measure::Time);
    let order = Hierarchy::new(router.network()).order().to_vec();
    Ok(baked::write(&Highways { map, order }))
}

/// The fastest piece between each pair of junctions, from the lower to the higher.
fn cut<'a>(highways: &'a [Highway], junctions: &Junctions) -> BTreeMap<[usize; 2], Piece<'a>> {
    let mut pieces: BTreeMap<[usize; 2], Piece> = BTreeMap::new();
    for (highway, stops) in highways.iter().zip(&junctions.along) {
        for (from, to) in
            stops.iter().zip(&stops[1..]).filter(|(from, to)| from.junction != to.junction)
        {
            let mut shape = vec![junctions.places[from.junction]];
            let inner = (from.at.floor() as usize + 1)..(to.at.ceil() as usize);
            shape.extend(inner.map(|point| highway.line[point]));
            shape.push(junctions.places[to.junction]);
            let mut ends = [from.junction, to.junction];
            if ends[0] > ends[1] {
                ends.reverse();
                shape.reverse();
            }
            let piece = Piece { highway, shape: LineString(shape) };
            if pieces.get(&ends).is_none_or(|known| piece.merit() < known.merit()) {
                pieces.insert(ends, piece);
            }
        }
    }
    pieces
}

fn largest_part(
    mut pieces: BTreeMap<[usize; 2], Piece>,
    junction_count: usize,
) -> BTreeMap<[usize; 2], Piece> {
    let mut parts = UnionFind::new(junction_count);
    pieces.keys().for_each(|&[one, other]| _ = parts.union(one, other));
    let parts = parts.into_labeling();
    let mut sizes = vec![0; junction_count];
    parts.iter().for_each(|&part| sizes[part] += 1);
    let largest = (0..junction_count).max_by_key(|&part| sizes[part]);
    pieces.retain(|ends, _| Some(parts[ends[0]]) == largest);
    pieces
}

/// Numbers the junctions along a Hilbert curve, so that near ones have near numbers.
fn assemble(places: &[Coord], pieces: BTreeMap<[usize; 2], Piece>) -> RoadMap {
    let mut used: Vec<usize> = pieces.keys().flatten().copied().collect();
    let along_curve = |Coord { x, y }: Coord| fast_hilbert::xy2h(x as u32, y as u32, 23);
    used.sort_by_key(|&junction| (along_curve(places[junction]), junction));
    used.dedup();
    let nodes: HashMap<usize, Node> = used.iter().copied().zip(0..).collect();
    let mut names: Vec<String> = pieces.values().map(|piece| piece.highway.name.clone()).collect();
    names.sort();
    names.dedup();

    let spot = |Coord { x, y }| Spot::new(x, y);
    let mut roads: Vec<(Road, Vec<Spot>)> = Vec::new();
    for (ends, piece) in pieces {
        let name = names.partition_point(|name| *name < piece.highway.name);
        let mut road = piece.road(ends.map(|end| nodes[&end]), name as u32);
        let shape = piece.shape.simplify(SIMPLIFIED_TO).0;
        let mut bends: Vec<Spot> = shape[1..shape.len() - 1].iter().copied().map(spot).collect();
        if road.ends[0] > road.ends[1] {
            road.ends.reverse();
            bends.reverse();
        }
        roads.push((road, bends));
    }
    roads.sort_by_key(|(road, _)| road.ends);

    let junctions = used.iter().map(|&junction| spot(places[junction])).collect();
    let mut map = RoadMap::new(Projection::Atlas, junctions, names);
    roads.into_iter().for_each(|(road, bends)| map.add(road, bends));
    map
}

impl Piece<'_> {
    fn road(&self, ends: [Node; 2], name: u32) -> Road {
        baked::highway(ends, Euclidean.length(&self.shape), self.highway.grade, name)
    }

    /// The lower the better. Where routes share a road, it goes by its grandest name.
    fn merit(&self) -> impl Ord + use<> {
        (self.road([0, 0], 0).milliseconds[0], self.highway.class)
    }
}
