//! The baked highways, against figures from a graph made apart from ours by the same recipe.

use std::sync::LazyLock;

use pathcore::{Algorithm, Hierarchy, Outcome, Preparation, Search};
use roads::{Drive, LatLon, METRES_IN_A_MILE, Measure, Projection, Router, Trip, baked};

const FILE: &[u8] = include_bytes!("../../../maps/us-roads.bin");

static COUNTRY: LazyLock<(Router, Hierarchy)> = LazyLock::new(|| {
    let highways = baked::read(FILE).unwrap();
    let router = Router::new(highways.map.into(), Measure::Time);
    let hierarchy = Preparation::in_order(router.network(), &highways.order).finish();
    (router, hierarchy)
});

/// Between the nearest junctions, as the other graph's figures are.
fn trip(from: LatLon, to: LatLon) -> Trip {
    let router = &COUNTRY.0;
    let [from, to] = [from, to].map(|place| {
        let spot = Projection::Atlas.spot(place);
        let junctions = router.map().junctions().iter();
        *junctions.min_by_key(|junction| junction.distance(spot) as u64).unwrap()
    });
    router.trip(from, to)
}

fn search(trip: &Trip, algorithm: Algorithm) -> Outcome {
    COUNTRY.0.space(trip).search(algorithm, Some(&COUNTRY.1), &mut Search::new()).unwrap()
}

fn drive(trip: &Trip) -> Drive {
    COUNTRY.0.drive(trip, search(trip, Algorithm::Hierarchy).path())
}

#[track_caller]
fn assert_near(found: f64, expected: f64, share: f64) {
    assert!((found / expected - 1.0).abs() <= share, "{found} is not near {expected}");
}

#[test]
fn the_graph_is_the_size_that_the_recipe_gives() {
    let map = COUNTRY.0.map();
    assert_near(map.junctions().len() as f64, 54_151.0, 0.03);
    assert_near(map.roads().len() as f64, 86_025.0, 0.03);
    assert_near(
        map.roads().iter().map(|road| road.metres).sum::<f64>() / METRES_IN_A_MILE,
        436_600.0,
        0.03,
    );
}

#[test]
fn four_trips_take_their_known_times_by_every_search() {
    for (from, to, hours, miles) in [
        ((44.5646, -123.262), (30.3322, -81.6557), 43.6, 3023.0),
        ((39.7392, -104.9903), (37.7749, -122.4194), 18.2, 1267.0),
        ((42.3601, -71.0589), (38.9072, -77.0369), 6.3, 437.0),
        ((32.7767, -96.797), (29.7604, -95.3698), 3.43, 240.0),
    ] {
        let trip = trip(LatLon::new(from.0, from.1), LatLon::new(to.0, to.1));
        let drive = drive(&trip);
        assert_near(drive.seconds / 3600.0, hours, 0.01);
        assert_near(drive.metres / METRES_IN_A_MILE, miles, 0.01);
        for algorithm in roads::ALGORITHMS.into_iter() {
            assert_eq!(
                search(&trip, algorithm).cost(),
                Some((drive.seconds * 1000.0) as i64),
                "{algorithm}"
            );
        }
    }
}

#[test]
fn the_way_to_florida_is_found_with_two_hundred_times_less_work() {
    let trip = trip(roads::CORVALLIS, roads::JACKSONVILLE);
    let searched = |algorithm| search(&trip, algorithm).searched;
    assert_near(searched(Algorithm::Dijkstra) as f64, 49_722.0, 0.03);
    assert_near(searched(Algorithm::AStar) as f64, 20_166.0, 0.03);
    assert!(searched(Algorithm::Hierarchy) * 200 < searched(Algorithm::Dijkstra));

    let legs = drive(&trip).legs(COUNTRY.0.map());
    let mut roads = legs.iter().map(|leg| leg.road);
    for road in [
        "I-5",
        "I-84",
        "I-80",
        "Nebraska 2",
        "I-29",
        "I-70",
        "I-64",
        "I-57",
        "I-24",
        "I-75",
        "I-10",
    ] {
        assert!(roads.any(|found| found == road), "{road} is not in its place in {legs:?}");
    }
}

#[test]
fn repaired_shortcuts_give_dijkstras_answers() {
    let (usual, hierarchy) = &*COUNTRY;
    let traffic = |road, cost| [None, Some(cost * 5)].get(road % 23).copied().unwrap_or(Some(cost));
    let router = Router::with_traffic(usual.map().clone(), Measure::Time, traffic);
    let repaired = Preparation::in_order(router.network(), hierarchy.order()).finish();
    let junctions = router.map().junctions();
    for seed in 1..40 {
        let [from, to] = [7919, 104_729].map(|stride| junctions[seed * stride % junctions.len()]);
        let space = router.space(&router.trip(from.towards(to, 0.01), to.towards(from, 0.01)));
        let cost = |algorithm| {
            space.search(algorithm, Some(&repaired), &mut Search::new()).unwrap().cost()
        };
        assert_eq!(
            [cost(Algorithm::Hierarchy), cost(Algorithm::AStar)],
            [cost(Algorithm::Dijkstra); 2]
        );
    }
}

#[test]
fn the_baked_order_is_the_one_that_the_engine_chooses() {
    let (router, hierarchy) = &*COUNTRY;
    assert!(
        Hierarchy::new(router.network()).order() == hierarchy.order(),
        "run `cargo xtask bake`"
    );
}

#[test]
fn a_file_that_is_cut_off_is_not_read() {
    assert!(baked::read(&FILE[..FILE.len() - 9]).is_none());
}

#[test]
fn the_nearest_road_is_no_further_than_any_point_of_any_other() {
    let map = COUNTRY.0.map();
    let [low, high] = map.bounds();
    for seed in 0..40 {
        let share = |stride: u32| f64::from(seed * stride % 41) / 30.0 - 0.15;
        let spot = roads::Spot::new(low.towards(high, share(7)).x, low.towards(high, share(17)).y);
        let points = (0..map.roads().len()).flat_map(|road| map.shape(road));
        let least = points.map(|point| point.distance(spot)).fold(f64::MAX, f64::min);
        assert!(map.nearest(spot, |_| true).unwrap().spot.distance(spot) <= least + 1e-6);
    }
}
