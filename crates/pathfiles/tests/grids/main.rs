//! The readers, through their public interface.

mod accounts;
mod export;
mod generated;
mod kinds;
mod laws;
mod marking;
mod refusals;
mod samples;

use pathcore::{Algorithm, Query, Route, Search};
use pathfiles::{
    Options,
    grids::{self, GridFile},
};

fn opened(text: &str) -> GridFile {
    grids::read(text, &Options::default()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// The notes, without those that every 0/1 grid and every file with a title gets.
fn doubts(reading: &GridFile) -> Vec<&str> {
    let is_routine = |words: &&str| {
        ["The reader found the grid on", "which names the columns", "for the wall, since"]
            .iter()
            .any(|routine| words.contains(routine))
    };
    reading.doubts.iter().map(|doubt| &*doubt.words).filter(|it| !is_routine(it)).collect()
}

fn with(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

fn route(reading: &GridFile) -> Option<Route> {
    let GridFile { grid, start, goals, .. } = reading;
    let goals = goals.iter().map(|&goal| grid.node(goal).unwrap());
    let query = Query::new(Algorithm::AStar, grid.node(*start).unwrap(), goals);
    Search::new().run(grid, &grid.heuristic(&query.goals), &query).unwrap().route
}

fn cost(reading: &GridFile) -> Option<f64> {
    route(reading).map(|route| reading.grid.real_cost(route.cost))
}
