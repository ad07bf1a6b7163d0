//! How the four searches fare over many trips, for the article's table.

use pathcore::Verdict;
use serde::Serialize;

use super::{Trip, terrain::Map};
use crate::kit::run::RACERS;
use crate::kit::solution::Solution;

#[derive(Serialize)]
pub struct Record {
    search: &'static str,
    trips: usize,
    /// The median of the cells searched.
    usual_work: usize,
    /// On how many trips its route is a cheapest one.
    cheapest: usize,
    /// The trip on which it overpays most or, if it never does, on which it works hardest.
    worst: Fixture,
}

#[derive(Clone, Serialize)]
struct Fixture {
    ends: [String; 2],
    searched: usize,
    /// The excess over the cheapest, as a share.
    over: f64,
}

/// `tournament(cities)`: every trip from one of them to another.
pub fn play((cities,): (Vec<String>,)) -> Result<Vec<Record>, String> {
    let (grid, mut played) = (Map::Main.grid(), RACERS.map(|_| Vec::new()));
    let pairs = cities.iter().flat_map(|from| cities.iter().map(move |to| [from, to]));
    for [from, to] in pairs.filter(|[from, to]| from != to) {
        let trip = Trip::between(from, to).ok_or(format!("{from} or {to} is not on the map"))?;
        let queries = RACERS.map(|algorithm| trip.query(&grid, algorithm));
        let guess = grid.heuristic(&queries[0].goals);
        for (fixtures, run) in played.iter_mut().zip(Solution::all(&*grid, &guess, queries)) {
            let over = if let Verdict::Over(excess) = run.verdict() { excess } else { 0.0 };
            fixtures.push(Fixture {
                ends: [from.clone(), to.clone()],
                searched: run.outcome.searched,
                over,
            });
        }
    }
    let record = |(algorithm, mut fixtures): (pathcore::Algorithm, Vec<Fixture>)| {
        fixtures.sort_by_key(|fixture| fixture.searched);
        let worst = fixtures.iter().max_by(|one, other| one.over.total_cmp(&other.over));
        Ok(Record {
            search: algorithm.id(),
            trips: fixtures.len(),
            worst: worst.ok_or("a tournament needs two cities")?.clone(),
            usual_work: fixtures[fixtures.len() / 2].searched,
            cheapest: fixtures.iter().filter(|fixture| fixture.over == 0.0).count(),
        })
    };
    RACERS.into_iter().zip(played).map(record).collect()
}
