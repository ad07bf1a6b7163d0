//! Reads the outlines of the lower 48 states and the District of Columbia from TopoJSON.

use anyhow::Result;
use serde::Deserialize;

use crate::line::subdivide;
use crate::projection::{LatLon, Point};
use crate::shape::Shape;

const ALASKA: u8 = 2;
const HAWAII: u8 = 15;
pub const WEST_VIRGINIA: u8 = 54;
/// Higher codes are territories.
const WYOMING: u8 = 56;

/// Borders that follow a parallel need extra points to curve with it once projected.
const LONGEST_EDGE_DEGREES: f64 = 0.2;

pub struct State {
    pub fips_code: u8,
    pub shape: Shape,
}

pub fn parse(json: &[u8]) -> Result<Vec<State>> {
    let topology: Topology = serde_json::from_slice(json)?;
    let mut states = Vec::new();
    for geometry in &topology.objects.states.geometries {
        let fips_code = geometry.id.parse()?;
        if fips_code == ALASKA || fips_code == HAWAII || fips_code > WYOMING {
            continue;
        }
        let rings = match &geometry.arcs {
            Rings::Polygon(rings) => rings.clone(),
            Rings::MultiPolygon(polygons) => polygons.concat(),
        };
        let rings = rings
            .iter()
            .map(|arcs| arcs.iter().flat_map(|&arc| topology.projected_arc(arc)).collect())
            .collect();
        states.push(State { fips_code, shape: Shape { rings } });
    }
    Ok(states)
}

#[derive(Deserialize)]
struct Topology {
    transform: Transform,
    /// Each point is an offset from the one before it.
    arcs: Vec<Vec<[f64; 2]>>,
    objects: Objects,
}

#[derive(Deserialize)]
struct Transform {
    scale: [f64; 2],
    translate: [f64; 2],
}

#[derive(Deserialize)]
struct Objects {
    states: Collection,
}

#[derive(Deserialize)]
struct Collection {
    geometries: Vec<Geometry>,
}

#[derive(Deserialize)]
struct Geometry {
    id: String,
    arcs: Rings,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Rings {
    Polygon(Vec<Vec<isize>>),
    MultiPolygon(Vec<Vec<Vec<isize>>>),
}

impl Topology {
    /// A negative index is the complement of an arc that is to be walked backwards.
    fn projected_arc(&self, index: isize) -> Vec<Point> {
        let Transform { scale, translate } = self.transform;
        let [mut x, mut y] = [0.0; 2];
        let mut degrees = Vec::new();
        for [dx, dy] in &self.arcs[index.max(!index) as usize] {
            (x, y) = (x + dx, y + dy);
            degrees.push([x * scale[0] + translate[0], y * scale[1] + translate[1]]);
        }
        if index < 0 {
            degrees.reverse();
        }
        let points = subdivide(&degrees, LONGEST_EDGE_DEGREES);
        points.into_iter().map(|[lon, lat]| LatLon { lat, lon }.project()).collect()
    }
}
