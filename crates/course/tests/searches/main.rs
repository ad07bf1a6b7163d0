//! Every search under every rule, against slower ones written separately.

mod courses;
mod exports;
mod incomplete;
mod slow;
mod words;

use course::{CourseRules, Problem, table::Shape};
use pathcore::{Algorithm, Ending, Guarantee, Query, Search};
use pathfiles::graphs::{Edge, GraphFile, NamedGraph, Vertex};
use proptest::{prelude::*, test_runner::RngSeed};
use slow::Reference;

const SIZE: u32 = 7;
/// No vertex has ten edges, so the steps run out before the relaxations.
const LIMIT: usize = 60;

/// Few weights and few heuristic values, so that ties abound.
fn graphs(weights: std::ops::Range<i64>) -> impl Strategy<Value = GraphFile> {
    let edge =
        (0..SIZE, 0..SIZE, weights, any::<bool>()).prop_map(|(from, to, weight, one_way)| Edge {
            from,
            to,
            weight: weight * 1000,
            one_way: one_way || weight < 0,
        });
    let vertex = |(number, estimate): (usize, i64)| Vertex {
        name: format!("v{}", 3 * number),
        heuristic: Some(estimate * 1000),
    };
    (prop::collection::vec(edge, 4..14), prop::collection::vec(0..3_i64, SIZE as usize)).prop_map(
        move |(edges, mut estimates)| {
            // With a second 0 they cannot be taken for the values of another goal.
            (estimates[SIZE as usize - 1], estimates[1]) = (0, 0);
            let vertices = estimates.into_iter().enumerate().map(vertex).collect();
            GraphFile {
                graph: NamedGraph { vertices, edges, is_fine: false },
                ..GraphFile::default()
            }
        },
    )
}

fn goals() -> impl Strategy<Value = &'static [u32]> {
    const LAST: u32 = SIZE - 1;
    const SETS: &[&[u32]] = &[&[LAST], &[LAST], &[3, LAST], &[3], &[0], &[]];
    prop::sample::select(SETS)
}

fn reference(problem: &Problem) -> Reference {
    let both_ways = |edge: &Edge| {
        let back =
            (!edge.one_way && edge.from != edge.to).then_some((edge.to, edge.from, edge.weight));
        [(edge.from, edge.to, edge.weight)].into_iter().chain(back)
    };
    Reference {
        arcs: problem.graph.edges.iter().flat_map(both_ways).collect(),
        names: problem.graph.vertices.iter().map(|vertex| vertex.name.clone()).collect(),
        estimates: problem.graph.vertices.iter().map(|vertex| vertex.heuristic.unwrap()).collect(),
        goals: problem.goals.to_vec(),
        algorithm: problem.algorithm,
        rules: problem.rules,
        limit: LIMIT,
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_search_expands_the_same_vertices_in_the_same_order_and_keeps_its_promise(reading in graphs(0..4), goals in goals()) {
        let best = |algorithm| Problem::new(&reading, algorithm, 0, goals).solve().unwrap();
        let (cheapest, fewest) = (best(Algorithm::BellmanFord).cost(), best(Algorithm::BreadthFirst).route().len());
        let has_frontier = |&algorithm: &Algorithm| !algorithm.has_fixed_order() && algorithm.is_complete() && (!goals.is_empty() || algorithm != Algorithm::Bidirectional);
        for algorithm in course::ALGORITHMS.into_iter().filter(has_frontier) {
            for rules in CourseRules::all(algorithm) {
                let problem = Problem { rules, limit: LIMIT, ..Problem::new(&reading, algorithm, 0, goals) };
                let record = problem.solve().unwrap();
                let route = record.cost().map(|cost| (record.route().to_vec(), cost));
                prop_assert_eq!((record.order().collect(), route), reference(&problem).solve(), "{} {:?}", algorithm, rules);
                match record.outcome.ending {
                    Ending::OutOfBudget => prop_assert_eq!(record.was_cut_short, cheapest.is_some() || goals.is_empty()),
                    _ if problem.guarantee().0 => prop_assert_eq!(record.cost(), cheapest, "{} {:?}", algorithm, rules),
                    _ if algorithm.guarantee() == Guarantee::FewestEdges => prop_assert_eq!(record.route().len(), fewest),
                    _ => prop_assert_eq!(record.cost().is_some(), cheapest.is_some()),
                }
                // The frontier is listed in the order that it will be expanded.
                for step in (1..=record.steps().min(8)).filter(|&step| record.trace.round_of(step) == 0) {
                    prop_assert_eq!(Some(record.moment(step - 1, true).frontier[0]), record.trace.expanded_path(step));
                }
            }
        }
    }

    #[test]
    fn the_default_rules_are_those_of_the_fast_engine(reading in graphs(0..4)) {
        let estimate = |node: u32| reading.graph.vertices[node as usize].heuristic.unwrap();
        for algorithm in Algorithm::CLASSIC.iter().copied().chain([Algorithm::Bidirectional]) {
            let mut search = Search::traced();
            let answer = search.run(&reading.graph.network(), &estimate, &Query::new(algorithm, 0, [SIZE - 1]))?;
            let order: Vec<_> = search.listener().order().collect();
            let record = Problem::new(&reading, algorithm, 0, &[SIZE - 1]).solve().unwrap();
            prop_assert_eq!((record.order().collect(), record.route()), (order, answer.path()), "{}", algorithm);
        }
    }

    #[test]
    fn bellman_ford_has_the_table_of_one_that_tries_every_edge(reading in graphs(-2..5)) {
        for rules in CourseRules::all(Algorithm::BellmanFord) {
            let problem = Problem { rules, ..Problem::new(&reading, Algorithm::BellmanFord, 0, &[]) };
            let (record, slow) = (problem.solve().unwrap(), reference(&problem));
            let (rows, has_cycle) = slow.passes();
            let table = problem.working(&record, Shape::Columns, 0..usize::MAX);
            let cost = |cell: &course::table::Cell| cell.entries[0].text.parse().ok().map(|cost: i64| cost * 1000);
            let shown: Vec<Vec<_>> = table.rows.iter().map(|row| row.cells[1..].iter().map(cost).collect()).collect();
            // A vertex that lowers its own cost relaxes its edges with the old one until the next pass.
            if slow.arcs.iter().all(|arc| arc.0 != arc.1 || arc.2 >= 0) {
                prop_assert_eq!(&shown, &rows);
            }
            prop_assert_eq!(matches!(record.outcome.ending, Ending::NegativeCycle(_)), has_cycle);
            if let Ending::NegativeCycle(pathcore::Route { nodes: cycle, cost: weight, .. }) = &record.outcome.ending {
                let step = |at: usize| slow.arcs.iter().filter(|arc| (arc.0, arc.1) == (cycle[at], cycle[(at + 1) % cycle.len()])).map(|arc| arc.2).min().unwrap();
                prop_assert!(*weight < 0 && (0..cycle.len()).map(step).sum::<i64>() <= *weight);
                prop_assert!(cycle.iter().all(|&node| problem.distances(&record)[node as usize].is_none()));
            }
        }
    }
}
