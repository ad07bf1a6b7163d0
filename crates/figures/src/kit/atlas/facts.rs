//! The numbers that prose quotes about the map, straight from the engine.

use std::{collections::BTreeMap, rc::Rc};

use pathcore::{Algorithm, End, Landmarks, Node, Verdict, Weight};
use serde::{Deserialize, Serialize};

use super::{
    Trip,
    places::{self, Named},
    terrain::{self, Map},
};
use crate::{build::Build, kit::run::Run};

pub fn register(build: &mut impl Build) {
    Map::load_fine(include_bytes!("../../../../../maps/us-fine.pgm"));
    build.facts("run", run);
    build.facts("map", map);
    build.facts("cities", |[]: [(); 0]| {
        let mut cities: Vec<_> = places::cities().map(|city| city.name).collect();
        cities.sort_unstable();
        Ok(cities)
    });
}

#[derive(Deserialize)]
struct Asked(Map, Algorithm, #[serde(default)] Details);

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Details {
    start: Option<Named>,
    goal: Option<Named>,
    weight: Option<f64>,
    landmarks: Option<usize>,
}

#[derive(Serialize)]
struct RunFacts {
    searched: usize,
    moves: usize,
    cost: f64,
    heuristic: f64,
    /// The excess over the cheapest, as a share.
    over: f64,
    route: Vec<Node>,
    preparation: usize,
    /// How near the route passes to each named place.
    miles: BTreeMap<&'static str, f32>,
    expanded: BTreeMap<&'static str, bool>,
}

/// `run(map, algorithm, start=, goal=, weight=, landmarks=)`: one search, to Florida unless it says otherwise.
fn run(Asked(map, algorithm, details): Asked) -> Result<RunFacts, String> {
    let grid = Some(map.grid()).filter(|_| map.is_loaded()).ok_or("maps/us-fine.pgm is damaged")?;
    let ends = [(End::Start, details.start), (End::Goal, details.goal)];
    let trip = ends.into_iter().fold(Trip::default(), |trip, (end, place)| {
        place.map_or(trip, |Named(cell)| trip.with_end(end, cell))
    });
    let weight = Weight::new(details.weight.unwrap_or(1.0)).ok_or("that is not a weight")?;
    let query = trip.query(&grid, algorithm).weighted(weight);
    let landmarks =
        Rc::new(Landmarks::farthest_first(&grid, query.starts[0], details.landmarks.unwrap_or(0)));
    let run = Run::with_landmarks(&grid, query, &landmarks);
    let expanded = |cell| run.replay.last_expanded(places::node(&grid, cell), usize::MAX).is_some();
    Ok(RunFacts {
        searched: run.steps(),
        moves: run.moves(),
        cost: grid.real_cost(run.cost().ok_or("there is no route")?),
        heuristic: grid.real_cost(run.heuristic()(run.query.starts[0])),
        over: if let Verdict::Over(excess) = run.verdict() { excess } else { 0.0 },
        route: run.route().into(),
        preparation: landmarks.preparation(),
        miles: places::all()
            .map(|place| (place.name, terrain::miles_from(&grid, run.route(), place.at)))
            .collect(),
        expanded: places::all().map(|place| (place.name, expanded(place.cell))).collect(),
    })
}

#[derive(Serialize)]
struct MapFacts {
    cols: u32,
    rows: u32,
    miles: f32,
    land: usize,
    cheapest: f64,
    dearest: f64,
    /// Of the cell at each named place.
    cost: BTreeMap<&'static str, Option<f64>>,
}

fn map((map,): (Map,)) -> Result<MapFacts, String> {
    let (grid, real) = (map.grid(), |tenths| f64::from(tenths) / 10.0);
    let cost = |cell| grid.terrain(places::node(&grid, cell)).map(real);
    Ok(MapFacts {
        cols: grid.width(),
        rows: grid.height(),
        miles: terrain::MILES_PER_CELL / terrain::fineness(&grid),
        land: (0..grid.width() * grid.height()).filter_map(|node| grid.terrain(node)).count(),
        cheapest: real(grid.cost_range().0),
        dearest: real(grid.cost_range().1),
        cost: places::all().map(|place| (place.name, cost(place.cell))).collect(),
    })
}
