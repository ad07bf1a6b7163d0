use pathcore::{Algorithm, Heuristic, Landmarks, Query, Search, Space};
use proptest::{prelude::*, sample::Index};

use crate::{slow, worlds::*};

proptest! {
    #![proptest_config(seeded())]

    /// Landmarks land on any island, so many cannot see the start or the goal.
    #[test]
    fn the_heuristic_is_consistent_and_never_overestimates(world in world(), picks: [Index; 3]) {
        let (grid, (from, to)) = (world.grid(), world.ends());
        let open: Vec<_> = (0..grid.node_count() as u32).filter(|&it| grid.terrain(it).is_some()).collect();
        let mut landmarks = Landmarks::farthest_first(&grid, from, 2);
        for pick in picks {
            landmarks.add(&grid, *pick.get(&open));
        }
        let heuristic = landmarks.heuristic(&grid, &[to]);

        prop_assert_eq!(heuristic.estimate(to), 0);
        for &node in &open {
            prop_assert!(heuristic.estimate(node) >= grid.heuristic(&[to]).estimate(node));
            grid.for_each_successor(node, |next, step| {
                assert!(heuristic.estimate(node) <= step + heuristic.estimate(next));
            });
        }
        let route = Search::new().run(&grid, &heuristic, &Query::new(Algorithm::AStar, from, [to])).unwrap().route;
        let cheapest = slow::cheapest(&world);
        prop_assert_eq!(route.is_some(), cheapest.is_some());
        if let Some((route, cheapest)) = route.zip(cheapest) {
            prop_assert!(heuristic.estimate(from) <= route.cost);
            prop_assert!(slow::close(grid.real_cost(route.cost), cheapest));
        }
    }
}

#[test]
fn a_landmark_behind_the_start_sees_round_a_wall() {
    let grid = drawn("...../####./.....", pathcore::Rules::FOUR_WAY);
    let mut landmarks = Landmarks::new();
    landmarks.add(&grid, 0);
    assert_eq!(grid.real_cost(landmarks.heuristic(&grid, &[10]).estimate(1)), 9.0);
    assert_eq!(landmarks.preparation(), 11);
    landmarks.remove(0);
    assert_eq!(grid.real_cost(landmarks.heuristic(&grid, &[10]).estimate(1)), 3.0);
}
