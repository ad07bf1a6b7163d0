//! What makes a good heuristic.

pub mod dominance;
mod floors;
mod maps;
mod sliding;
mod trips;
pub mod tuner;

use pathcore::{Cost, Graph, Node, Query};

pub use floors::Floors;
pub use maps::HeuristicsMap;
pub use sliding::{Eight, Fifteen, Growth};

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
    build.figure::<Eight>("eight_puzzle");
    build.figure::<Growth>("puzzle_growth");
    build.facts("measure_growth", sliding::measure);
    build.figure::<Fifteen>("fifteen_puzzle");
    build.figure::<Floors>("key_and_door");
}

/// The small figures all search through this, so that the loop is compiled only once for them.
fn solve(graph: &Graph, heuristic: &dyn Fn(Node) -> Cost, query: Query) -> Solution {
    Solution::unjudged(graph, &heuristic, query).expect("A* suits a graph")
}
