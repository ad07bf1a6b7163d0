//! What the maze page's template can ask of the engine.

use pathcore::{Algorithm, Maze, Query, Search, Weight};
use serde::Serialize;

use super::{Labyrinth, Sample, Walkers};
use crate::{
    build::Build,
    kit::figure::{Export, Figure},
};

const SURVEYED: usize = 501;

pub fn register(build: &mut impl Build) {
    build.figure::<Labyrinth>("labyrinth");
    build.figure::<Walkers>("walkers");
    build.facts("survey", survey);
    build.facts("maze_text", |(sample, kind): (Sample, Export)| {
        Walkers::new(sample).export(kind).ok_or("a maze has no such text".into())
    });
}

#[derive(Serialize)]
struct Survey {
    mazes: usize,
    /// The median share of Dijkstra's work that A\* saves.
    saved: f64,
    /// The share of the mazes in which its route is longer.
    longer: f64,
}

/// A\* against Dijkstra, corner to corner, in the mazes with the first few hundred seeds.
fn survey((width, height, loops, weight): (u32, u32, u32, f64)) -> Result<Survey, String> {
    let weight = Weight::new(weight).ok_or("that is not a weight")?;
    let (mut search, mut savings, mut longer) = (Search::new(), Vec::new(), 0);
    for seed in 1..=SURVEYED as u64 {
        let maze = Maze::carve(width, height, seed).map_err(|error| error.to_string())?;
        let (rooms, goals) = (maze.with_loops(loops).rooms(), [width * height - 1]);
        let [blind, aimed] = [Algorithm::Dijkstra, Algorithm::AStar].map(|algorithm| {
            search
                .run(
                    &rooms,
                    &rooms.heuristic(&goals),
                    &Query::new(algorithm, 0, goals).weighted(weight),
                )
                .expect("A* suits a grid")
        });
        savings.push(1.0 - aimed.searched as f64 / blind.searched as f64);
        longer += u32::from(aimed.cost() > blind.cost());
    }
    savings.sort_by(f64::total_cmp);
    Ok(Survey {
        mazes: SURVEYED,
        saved: savings[SURVEYED / 2],
        longer: f64::from(longer) / SURVEYED as f64,
    })
}
