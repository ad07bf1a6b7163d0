//! The named places, each with its cell of the main map.

use std::sync::LazyLock;

use pathcore::{Cell, Grid, Node};
use serde::Deserialize;

use super::terrain;
use crate::kit::{
    gazetteer::{self, Entry},
    picture::Point,
};

#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub kind: &'static str,
    pub name: &'static str,
    pub at: Point,
    /// The land cell that holds it, or the nearest.
    pub cell: Cell,
}

static PLACES: LazyLock<Vec<Place>> = LazyLock::new(|| {
    let place = |Entry { kind, name, at }| Place { kind, name, at, cell: terrain::landing(at) };
    gazetteer::entries().map(place).collect()
});

/// A place that a command names.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Named(pub Cell);

impl TryFrom<String> for Named {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        named(&name)
            .map(|place| Self(place.cell))
            .ok_or_else(|| format!("there is no place called “{name}”"))
    }
}

pub fn all() -> impl Iterator<Item = &'static Place> {
    PLACES.iter()
}

pub fn named(name: &str) -> Option<&'static Place> {
    all().find(|place| place.name == name)
}

pub fn cities() -> impl Iterator<Item = &'static Place> {
    all().filter(|place| place.kind == "city")
}

pub fn city_in(cell: Cell) -> Option<&'static Place> {
    cities().find(|city| city.cell == cell)
}

/// The node of any map that stands for a cell of the main one. A city keeps its exact place.
pub fn node(grid: &Grid, cell: Cell) -> Node {
    let city = city_in(cell).filter(|_| terrain::fineness(grid) > 1.0);
    terrain::nearest_land(grid, city.map_or(terrain::centre(cell), |city| city.at))
}

/// `Denver`, `near Denver` or `west of Denver`.
pub fn describe(cell: Cell) -> String {
    let at = terrain::centre(cell);
    let nearest = cities().min_by_key(|city| city.at.distance(at).to_bits());
    let Some(city) = city_in(cell).or(nearest) else { return cell.to_string() };
    let relation = if city.cell == cell { "" } else { gazetteer::relation(at, city.at) };
    format!("{relation}{}", city.name)
}
