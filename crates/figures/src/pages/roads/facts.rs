//! The numbers that the page's prose quotes, straight from the engine.

use std::collections::BTreeMap;

use pathcore::{Algorithm, Heuristic, Search};
use roads::{LatLon, METRES_IN_A_MILE, Projection, Spot};
use serde::Serialize;

use super::{
    Meeting, Removal, Tour, Town, Turning, country,
    places::{self, Named},
    stage::{Stage, time, to_the_metre},
    town,
};
use crate::build::Build;

/// How many trips the bill is averaged over.
const SAMPLE_TRIPS: usize = 100;
/// The river at Kearney, model-labelled.
const THE_PLATTE: LatLon = LatLon::new(40.66, -99.08);

pub fn register(build: &mut impl Build) {
    country::load(include_bytes!("../../../../../maps/us-roads.bin"));
    town::load_sample(include_bytes!("../../../../../maps/helsinki.osm.gz"));
    build.figure::<Tour>("tour");
    build.figure::<Town>("town");
    build.figure::<Meeting>("meeting");
    build.figure::<Removal>("removal");
    build.figure::<Turning>("turning");
    build.facts("drive", drive);
    build.facts("highways", highways);
}

#[derive(Serialize)]
struct DriveFacts {
    /// By each search's id.
    searched: BTreeMap<&'static str, usize>,
    time: String,
    seconds: f64,
    /// A*'s heuristic at the start.
    heuristic: String,
    heuristic_seconds: f64,
    /// How far Dijkstra has got, as the crow flies, when the hierarchy is done.
    head_start_miles: f64,
    /// How near the route passes to each named place, and how far south of it that is.
    miles: BTreeMap<&'static str, [f64; 2]>,
}

/// `drive(from, to)`: every search between two cities.
fn drive((from, to): (Named, Named)) -> Result<DriveFacts, String> {
    let stage = Stage::country(country::highways(), [from.0, to.0].map(to_the_metre));
    let (solution, space) = (&stage.quickest.solution, stage.prepared.router.space(&stage.trip));
    let (cost, drive) =
        solution.cost().zip(stage.quickest.drive.as_ref()).ok_or("there is no route")?;
    let heuristic = space.estimate(solution.route()[1]);
    let dijkstra = stage.search(Algorithm::Dijkstra).solution.replay;
    let reached = dijkstra
        .expansions(solution.steps())
        .map(|expansion| stage.spot_of(expansion.of.node).distance(from.0));
    let passing = |spot: Spot| {
        let nearest =
            drive.line.iter().min_by_key(|point| point.distance(spot) as u64).unwrap_or(&spot);
        [nearest.distance(spot), nearest.y - spot.y].map(|metres| metres / METRES_IN_A_MILE)
    };
    let platte = ("the Platte", Projection::Atlas.spot(THE_PLATTE));
    let landmarks = places::all().map(|place| (place.name, place.spot)).chain([platte]);
    Ok(DriveFacts {
        searched: roads::ALGORITHMS
            .into_iter()
            .map(|algorithm| (algorithm.id(), stage.search(algorithm).solution.steps()))
            .collect(),
        time: time(cost),
        seconds: cost as f64 / 1000.0,
        heuristic: time(heuristic),
        heuristic_seconds: heuristic as f64 / 1000.0,
        head_start_miles: reached.fold(0.0, f64::max) / METRES_IN_A_MILE,
        miles: landmarks.map(|(name, spot)| (name, passing(spot))).collect(),
    })
}

#[derive(Serialize)]
struct HighwayFacts {
    junctions: usize,
    roads: usize,
    miles: usize,
    /// Each counted once, though it runs both ways.
    shortcuts: usize,
    /// Junctions searched in preparing, when the order must be chosen and when it is known.
    preparation: usize,
    repair: usize,
    trips: usize,
    /// Junctions searched on the mean trip.
    dijkstra: usize,
    hierarchy: usize,
}

fn highways([]: [(); 0]) -> Result<HighwayFacts, String> {
    let country::Prepared { router, hierarchy } = country::highways();
    let (map, junctions) = (router.map(), router.map().junctions());
    let effort = |order| {
        let mut preparation = router.preparation(order);
        preparation.advance(usize::MAX);
        preparation.searched()
    };
    // Strides that share no factor with the count scatter the ends over the country.
    let ends =
        |trip: usize| [20_011, 33_469].map(|stride| junctions[trip * stride % junctions.len()]);
    let trips: Vec<_> =
        (1..=SAMPLE_TRIPS).map(ends).map(|[from, to]| router.trip(from, to)).collect();
    let mean = |algorithm| {
        let searched = |trip| {
            router
                .space(trip)
                .search(algorithm, Some(&hierarchy), &mut Search::new())
                .map_or(0, |it| it.searched)
        };
        trips.iter().map(searched).sum::<usize>() / SAMPLE_TRIPS
    };
    Ok(HighwayFacts {
        junctions: junctions.len(),
        roads: map.roads().len(),
        miles: (map.mean_metres() * map.roads().len() as f64 / METRES_IN_A_MILE) as usize,
        shortcuts: hierarchy.shortcut_count() / 2,
        preparation: effort(&[]),
        repair: effort(hierarchy.order()),
        trips: SAMPLE_TRIPS,
        dijkstra: mean(Algorithm::Dijkstra),
        hierarchy: mean(Algorithm::Hierarchy),
    })
}
