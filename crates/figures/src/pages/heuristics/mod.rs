//! What makes a good heuristic.

mod maps;
mod trips;

pub use maps::HeuristicsMap;

use crate::{
    build::Build,
    kit::atlas::{self, Atlas},
};

pub fn register(build: &mut impl Build) {
    atlas::facts::register(build);
    build.figure::<Atlas<HeuristicsMap>>("heuristics_map");
    build.facts("all_trips", trips::all);
}
