//! What makes a good heuristic.

pub mod dominance;
mod maps;
mod trips;
pub mod tuner;

use pathcore::{Cost, Graph, Node, Query};

pub use maps::HeuristicsMap;

use crate::{
    build::Build,
    kit::{
        atlas::{self, Atlas},
        solution::Solution,
    },
};

pub fn register(build: &mut impl Build) {
    atlas::facts::register(build);
    build.figure::<tuner::Tuner>("tuner");
    build.facts("census", tuner::census);
    build.figure::<dominance::Dominance>("dominance");
    build.figure::<Atlas<HeuristicsMap>>("heuristics_map");
    build.facts("all_trips", trips::all);
}

/// The small figures all search through this, so that the loop is compiled only once for them.
fn solve(graph: &Graph, heuristic: &dyn Fn(Node) -> Cost, query: Query) -> Solution {
    Solution::unjudged(graph, &heuristic, query).expect("A* suits a graph")
}
