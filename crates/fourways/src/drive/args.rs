//! The flags of `fourways drive`.

use std::path::PathBuf;

use pathcore::Algorithm;
use roads::LatLon;

use crate::parsers::algorithm;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source").args(["file", "map"]).required(true))]
pub struct Args {
    /// A town from OpenStreetMap: .osm, .osm.gz or .osm.pbf; - for standard input
    pub file: Option<PathBuf>,
    /// The highways of the lower 48, crossed from Corvallis to Jacksonville
    #[arg(long, value_parser = ["us-roads"], conflicts_with = "on_foot")]
    pub map: Option<String>,
    /// Start at the nearest point of road to this
    #[arg(long, value_name = "LAT,LON", value_parser = place, allow_hyphen_values = true)]
    pub from: Option<LatLon>,
    /// End at the nearest point of road to this
    #[arg(long, value_name = "LAT,LON", value_parser = place, allow_hyphen_values = true)]
    pub to: Option<LatLon>,
    /// Save distance, not time
    #[arg(long)]
    pub shortest: bool,
    /// Walk: paths are open, motorways are shut, and one-way streets do not bind
    #[arg(long)]
    pub on_foot: bool,
    /// The search; all find a route of the same cost
    #[arg(long, default_value = "astar", value_parser = algorithm(&roads::ALGORITHMS))]
    pub algo: Algorithm,
    /// Print one JSON object in place of the directions
    #[arg(long)]
    pub json: bool,
}

fn place(text: &str) -> Result<LatLon, &'static str> {
    let degrees = |text: &str| text.trim().replace('−', "-").parse::<f64>().ok();
    match text.split_once(',').and_then(|(lat, lon)| degrees(lat).zip(degrees(lon))) {
        Some((lat, lon)) if lat.abs() <= 90.0 && lon.abs() <= 180.0 => Ok(LatLon::new(lat, lon)),
        Some(_) => {
            Err("the latitude comes first, from -90 to 90, then the longitude, from -180 to 180")
        }
        None => Err("a place is a latitude and a longitude in degrees, such as 44.5646,-123.262"),
    }
}
