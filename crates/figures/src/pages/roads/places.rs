//! The gazetteer's cities and trails, on the painter that the highways are drawn on.

use std::sync::LazyLock;

use roads::{METRES_IN_A_MILE, Projection, Spot};
use serde::Deserialize;

use crate::kit::{gazetteer, picture::Point};

/// The side of a cell of the main map.
pub const CELL_METRES: f64 = 18.0 * METRES_IN_A_MILE;

#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub name: &'static str,
    pub spot: Spot,
    is_city: bool,
}

static PLACES: LazyLock<Vec<Place>> = LazyLock::new(|| {
    let place = |entry: gazetteer::Entry| Place {
        name: entry.name,
        // These two are where the command line has them, to the metre.
        spot: match entry.name {
            "Corvallis" => Projection::Atlas.spot(roads::CORVALLIS),
            "Jacksonville" => Projection::Atlas.spot(roads::JACKSONVILLE),
            _ => spot(entry.at),
        },
        is_city: entry.kind == "city",
    };
    gazetteer::entries().map(place).collect()
});

/// A place that a command names.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Named(pub Spot);

impl TryFrom<String> for Named {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        named(&name).map(Self).ok_or_else(|| format!("there is no place called “{name}”"))
    }
}

pub fn all() -> impl Iterator<Item = &'static Place> {
    PLACES.iter()
}

pub fn cities() -> impl Iterator<Item = &'static Place> {
    all().filter(|place| place.is_city)
}

pub fn named(name: &str) -> Option<Spot> {
    all().find(|place| place.name == name).map(|place| place.spot)
}

/// From the cells of the main map.
pub fn spot(at: Point) -> Spot {
    Spot::new(f64::from(at.x) * CELL_METRES, f64::from(at.y) * CELL_METRES)
}

pub fn city_at(spot: Spot) -> Option<&'static str> {
    cities().find(|city| city.spot.distance(spot) < CELL_METRES / 3.0).map(|city| city.name)
}

/// `Denver`, `near Denver` or `west of Denver`.
pub fn describe(spot: Spot) -> String {
    let in_cells =
        |spot: Spot| Point::new((spot.x / CELL_METRES) as f32, (spot.y / CELL_METRES) as f32);
    match (city_at(spot), cities().min_by_key(|city| city.spot.distance(spot) as u64)) {
        (None, Some(city)) => {
            format!("{}{}", gazetteer::relation(in_cells(spot), in_cells(city.spot)), city.name)
        }
        (city, _) => city.unwrap_or_default().into(),
    }
}
