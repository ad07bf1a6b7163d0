//! A drive, for people and for programs.

use pathfiles::text::counted;
use roads::{Drive, LatLon, Obstacle, RoadMap, Spot, Trip, Units};
use serde::Serialize;

use super::Args;

pub struct Directions<'a> {
    pub args: &'a Args,
    pub map: &'a RoadMap,
    pub trip: Trip,
    pub drive: Result<Drive, Obstacle>,
    pub searched: usize,
    pub units: Units,
}

#[derive(Serialize)]
pub struct Json<'a> {
    algorithm: &'static str,
    found: bool,
    reason: Option<String>,
    metres: Option<f64>,
    minutes: Option<f64>,
    searched: usize,
    legs: Vec<JsonLeg<'a>>,
    path: Vec<[f64; 2]>,
}

#[derive(Serialize)]
struct JsonLeg<'a> {
    road: &'a str,
    metres: f64,
}

impl Directions<'_> {
    pub fn json(&self) -> Json<'_> {
        let drive = self.drive.as_ref().ok();
        let legs = drive.into_iter().flat_map(|drive| drive.legs(self.map));
        let places = drive.into_iter().flat_map(|drive| &drive.line).map(|&spot| self.place(spot));
        Json {
            algorithm: self.args.algo.id(),
            found: drive.is_some(),
            reason: self.drive.as_ref().err().map(Obstacle::to_string),
            metres: drive.map(|drive| rounded(drive.metres, 3)),
            minutes: drive.map(|drive| rounded(drive.seconds / 60.0, 5)),
            searched: self.searched,
            legs: legs
                .map(|leg| JsonLeg { road: leg.road, metres: rounded(leg.metres, 3) })
                .collect(),
            path: places
                .map(|place| [place.lat, place.lon].map(|angle| rounded(angle, 7)))
                .collect(),
        }
    }

    pub fn words(&self) -> String {
        let [from, to] =
            [self.trip.start, self.trip.goal].map(|stop| written(self.place(stop.spot)));
        let best = if self.args.shortest { "shortest" } else { "fastest" };
        let journey = if self.args.on_foot { "walk" } else { "drive" };
        let work = format!("{}: {} searched.", self.args.algo, counted(self.searched, "junction"));
        let drive = match &self.drive {
            Ok(drive) => drive,
            Err(obstacle) => {
                return format!(
                    "No route: there is no way to {journey} from {from} to {to}.\n{obstacle}\n{work}\n"
                );
            }
        };
        let mut words = format!("From {from} to {to}:\n");
        for leg in drive.legs(self.map) {
            // A name from a file must not be able to steer the terminal.
            let road = if leg.road.is_empty() { "(no name)" } else { leg.road }
                .replace(char::is_control, " ");
            words += &format!("{:>12}  {road}\n", self.units.distance(leg.metres));
        }
        let (distance, time) = (self.units.distance(drive.metres), roads::duration(drive.seconds));
        format!("{words}\nThe {best} {journey} is {distance}, and takes {time}.\n{work}\n")
    }

    fn place(&self, spot: Spot) -> LatLon {
        self.map.projection().place(spot)
    }
}

/// As `--from` takes it.
pub fn written(place: LatLon) -> String {
    format!("{},{}", rounded(place.lat, 7), rounded(place.lon, 7))
}

fn rounded(number: f64, places: i32) -> f64 {
    // Adding 0 turns −0 into 0.
    (number * 10_f64.powi(places)).round() / 10_f64.powi(places) + 0.0
}
