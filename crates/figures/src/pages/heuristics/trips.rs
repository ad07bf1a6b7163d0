//! How A\* fares over many trips, for the prose and its table.

use pathcore::{Algorithm, EdgesOnly, Heuristic, Search, Weight};
use serde::Serialize;

use crate::kit::atlas::{Map, Trip};

#[derive(Serialize)]
pub struct Record {
    ends: [String; 2],
    /// The heuristic at the start, as a share of the true cost.
    foreseen: f64,
    /// The cells that A\* expands, as a share of Dijkstra's.
    work: f64,
    dijkstra: usize,
    astar: usize,
    /// The cells that weighted A\* expands.
    weighted: usize,
    /// How far its route is over the cheapest, as a share.
    excess: f64,
}

/// `all_trips(cities, weight)`: every trip from one city to another.
pub fn all((cities, weight): (Vec<String>, f64)) -> Result<Vec<Record>, String> {
    let weight = Weight::new(weight).ok_or("that is not a weight")?;
    let (grid, mut search) = (Map::Main.grid(), Search::new());
    let record = |[from, to]: [&String; 2]| {
        let trip = Trip::between(from, to).ok_or(format!("{from} or {to} is not on the map"))?;
        let query = trip.query(&grid, Algorithm::AStar);
        let heuristic = grid.heuristic(&query.goals);
        let estimate = heuristic.estimate(query.starts[0]) as f64;
        let queries =
            [trip.query(&grid, Algorithm::Dijkstra), query.clone(), query.weighted(weight)];
        let [dijkstra, astar, weighted] = queries.map(|query| {
            search.run(&EdgesOnly(&*grid), &heuristic, &query).expect("it suits a grid")
        });
        let (cheapest, paid) = dijkstra.cost().zip(weighted.cost()).ok_or("there is no route")?;
        Ok(Record {
            ends: [from.clone(), to.clone()],
            foreseen: estimate / cheapest as f64,
            work: astar.searched as f64 / dijkstra.searched as f64,
            dijkstra: dijkstra.searched,
            astar: astar.searched,
            weighted: weighted.searched,
            excess: (paid - cheapest) as f64 / cheapest as f64,
        })
    };
    let pairs = cities.iter().flat_map(|from| cities.iter().map(move |to| [from, to]));
    pairs.filter(|[from, to]| from != to).map(record).collect()
}
