//! The searches that have a limit, prune, or go in topological order, against plainer versions.

use course::{CourseRules, Problem};
use pathcore::{Algorithm, Ending};
use pathfiles::graphs::GraphFile;
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{SIZE, graphs};

const GOAL: u32 = SIZE - 1;

/// In name order, and the cheaper of parallel edges first.
fn neighbours(reading: &GraphFile, node: u32) -> Vec<(u32, i64)> {
    let mut arcs = reading.graph.arcs();
    arcs.sort();
    arcs.into_iter().filter(|arc| arc.0 == node).map(|arc| (arc.1, arc.2)).collect()
}

fn h(reading: &GraphFile, node: u32) -> i64 {
    reading.graph.vertices[node as usize].heuristic.unwrap()
}

fn depth_limited(
    reading: &GraphFile,
    path: &[u32],
    left: u32,
    order: &mut Vec<u32>,
) -> Option<Vec<u32>> {
    let here = path[path.len() - 1];
    order.push(here);
    if here == GOAL {
        return Some(path.to_vec());
    }
    let mut next =
        neighbours(reading, here).into_iter().filter(|it| left > 0 && !path.contains(&it.0));
    next.find_map(|(to, _)| depth_limited(reading, &[path, &[to]].concat(), left - 1, order))
}

fn hill_climbing(reading: &GraphFile) -> Vec<u32> {
    let mut path = vec![0];
    loop {
        let here = path[path.len() - 1];
        let best = neighbours(reading, here).into_iter().map(|it| (h(reading, it.0), it.0)).min();
        match best {
            Some((lowest, next)) if here != GOAL && lowest < h(reading, here) => path.push(next),
            _ => return path,
        }
    }
}

fn beam(reading: &GraphFile, width: usize, order: &mut Vec<u32>) -> Option<Vec<u32>> {
    let mut level = vec![vec![0]];
    while !level.is_empty() {
        let mut next: Vec<Vec<u32>> = Vec::new();
        for path in &level {
            order.push(path[path.len() - 1]);
            if path.ends_with(&[GOAL]) {
                return Some(path.clone());
            }
            for (to, _) in neighbours(reading, path[path.len() - 1]) {
                if !order.contains(&to) && !level.iter().chain(&next).any(|it| it.ends_with(&[to]))
                {
                    next.push([&path[..], &[to]].concat());
                }
            }
        }
        next.sort_by_key(|path| (h(reading, path[path.len() - 1]), path[path.len() - 1]));
        next.truncate(width);
        level = next;
    }
    None
}

/// The cheapest of all paths that repeat no vertex.
fn cheapest(reading: &GraphFile, path: &[u32]) -> Option<i64> {
    let here = path[path.len() - 1];
    let next = neighbours(reading, here).into_iter().filter(|it| !path.contains(&it.0));
    let costs =
        next.filter_map(|(to, weight)| Some(weight + cheapest(reading, &[path, &[to]].concat())?));
    if here == GOAL { Some(0) } else { costs.min() }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn each_has_the_order_and_route_of_its_plain_version(reading in graphs(0..4), depth in 0..4_u32, width in 1..4_u32) {
        let rules = CourseRules { depth, width, ..CourseRules::default() };
        let (mut limited, mut pruned, climbed) = (Vec::new(), Vec::new(), hill_climbing(&reading));
        for (algorithm, route, order) in [
            (Algorithm::DepthLimited, depth_limited(&reading, &[0], depth, &mut limited), &limited.clone()),
            (Algorithm::Beam, beam(&reading, width as usize, &mut pruned), &pruned.clone()),
            (Algorithm::HillClimbing, climbed.ends_with(&[GOAL]).then(|| climbed.clone()), &climbed),
        ] {
            let record = Problem { rules, ..Problem::new(&reading, algorithm, 0, &[GOAL]) }.solve().unwrap();
            prop_assert_eq!((&record.order().collect(), record.route()), (order, &route.unwrap_or_default()[..]), "{}", algorithm);
            // It may say that there is no route only if there is none.
            prop_assert!(record.outcome.ending != Ending::Exhausted || cheapest(&reading, &[0]).is_none());
            for step in 1..=record.steps() {
                prop_assert_eq!(Some(record.moment(step - 1, true).frontier[0]), record.trace.expanded_path(step));
            }
        }
    }

    #[test]
    fn topological_order_finds_the_cheapest_route_with_negative_edges(mut reading in graphs(-3..4), names in Just(Vec::from_iter(1..GOAL)).prop_shuffle()) {
        let has_two_way_edge = reading.graph.edges.iter().any(|edge| !edge.one_way);
        let refusal = Problem::new(&reading, Algorithm::Topological, 0, &[GOAL]).solve().err();
        prop_assert!(!has_two_way_edge || refusal.is_some_and(|words| words.contains("is a cycle")));

        let names = [&[0], &names[..], &[GOAL]].concat();
        reading.graph.edges.retain(|edge| edge.from != edge.to);
        for edge in &mut reading.graph.edges {
            let (low, high) = edge.pair();
            (edge.from, edge.to, edge.one_way) = (names[low as usize], names[high as usize], true);
        }
        let record = Problem::new(&reading, Algorithm::Topological, 0, &[GOAL]).solve().unwrap();
        prop_assert_eq!(record.cost(), cheapest(&reading, &[0]));
        let place = |node| record.order().position(|it| it == node);
        prop_assert!(reading.graph.edges.iter().all(|edge| place(edge.from).is_none() || place(edge.from) < place(edge.to)));
    }

    #[test]
    fn dijkstra_on_negative_edges_closes_the_lowest_cost_for_good(reading in graphs(-3..5)) {
        let (mut costs, mut order) = (vec![None; SIZE as usize], Vec::new());
        costs[0] = Some(0);
        while let Some((cost, node)) = (0..SIZE).filter(|it| !order.contains(it)).filter_map(|it| Some((costs[it as usize]?, it))).min() {
            order.push(node);
            for (to, weight) in neighbours(&reading, node).into_iter().filter(|it| !order.contains(&it.0)) {
                costs[to as usize] = Some(costs[to as usize].unwrap_or(i64::MAX).min(cost + weight));
            }
        }
        let rules = CourseRules { allows_negative: true, ..CourseRules::default() };
        let problem = Problem { rules, ..Problem::new(&reading, Algorithm::Dijkstra, 0, &[]) };
        let record = problem.solve().unwrap();
        prop_assert_eq!((record.order().collect(), problem.distances(&record)), (order, costs));
        prop_assert_eq!(problem.guarantee().0, reading.graph.negative_edge().is_none());
    }
}
