use pathcore::{Algorithm, Charge, Query, Search, Weight};
use proptest::prelude::*;

use crate::{slow, worlds::*};

fn cost(world: &World, algorithm: Algorithm, weight: f64) -> Option<f64> {
    let (grid, (from, to)) = (world.grid(), world.ends());
    let query = Query::new(algorithm, from, [to]).weighted(Weight::new(weight).unwrap());
    let route = Search::new().run(&grid, &grid.heuristic(&[to]), &query).unwrap().route;
    route.map(|route| grid.real_cost(route.cost))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn dijkstra_and_astar_find_the_cheapest_cost(world in world(), weight in 0.0..1.0) {
        let expected = slow::cheapest(&world);
        for (algorithm, weight) in [(Algorithm::Dijkstra, 1.0), (Algorithm::AStar, 1.0), (Algorithm::AStar, weight)] {
            let found = cost(&world, algorithm, weight);
            prop_assert_eq!(found.is_some(), expected.is_some());
            prop_assert!(slow::close(found.unwrap_or(0.0), expected.unwrap_or(0.0)));
        }
    }

    #[test]
    fn breadth_first_finds_the_fewest_moves(world in world()) {
        let outcome = world.grid().solve(Algorithm::BreadthFirst, world.from, world.to).unwrap();
        prop_assert_eq!(outcome.route.map(|route| route.steps()), slow::fewest_moves(&world));
    }

    #[test]
    fn every_route_is_legal_and_adds_up(world in world()) {
        let grid = world.grid();
        let reachable = slow::fewest_moves(&world).is_some();
        for &algorithm in Algorithm::CLASSIC {
            let route = grid.solve(algorithm, world.from, world.to).unwrap().route;
            prop_assert_eq!(route.is_some(), reachable);
            let Some(route) = route else { continue };
            let cells: Vec<_> = route.nodes.iter().map(|&node| grid.cell(node)).collect();
            prop_assert_eq!((cells[0], cells[cells.len() - 1]), (world.from, world.to));
            let moves = cells.windows(2).map(|pair| slow::move_cost(&world, pair[0], pair[1]));
            let sum: Option<f64> = moves.sum();
            prop_assert!(sum.is_some_and(|sum| slow::close(sum, grid.real_cost(route.cost))));
        }
    }

    #[test]
    fn mean_costs_are_the_same_both_ways(mut world in world()) {
        world.rules.charge = Charge::Mean;
        let back = World { from: world.to, to: world.from, ..world.clone() };
        prop_assert_eq!(cost(&world, Algorithm::AStar, 1.0), cost(&back, Algorithm::AStar, 1.0));
    }

    #[test]
    fn weight_w_stays_within_w_times_the_cheapest(world in world(), hundredths in 100..600) {
        let weight = f64::from(hundredths) / 100.0;
        if let Some(cheapest) = slow::cheapest(&world) {
            let found = cost(&world, Algorithm::AStar, weight).unwrap();
            prop_assert!(found <= weight * cheapest * (1.0 + 1e-8));
        }
    }

    #[test]
    fn weight_zero_is_dijkstra_step_for_step(world in world()) {
        let (grid, (from, to)) = (world.grid(), world.ends());
        let order = |algorithm| {
            let query = Query::new(algorithm, from, [to]).weighted(Weight::new(0.0).unwrap());
            let mut search = Search::traced();
            search.run(&grid, &grid.heuristic(&[to]), &query).unwrap();
            search.listener().order().collect::<Vec<_>>()
        };
        prop_assert_eq!(order(Algorithm::AStar), order(Algorithm::Dijkstra));
    }

    #[test]
    fn the_nearest_of_several_goals_wins(world in world(), other: prop::sample::Index) {
        let (grid, (from, to)) = (world.grid(), world.ends());
        let other = other.index(world.rows.concat().len()) as u32;
        let second = slow::cheapest(&World { to: grid.cell(other), ..world.clone() });
        let expected = slow::cheapest(&world).into_iter().chain(second).reduce(f64::min);
        let query = Query::new(Algorithm::AStar, from, [to, other]);
        let route = Search::new().run(&grid, &grid.heuristic(&query.goals), &query).unwrap().route;
        prop_assert_eq!(route.is_some(), expected.is_some());
        let found = route.map_or(0.0, |route| grid.real_cost(route.cost));
        prop_assert!(slow::close(found, expected.unwrap_or(0.0)));
    }
}
