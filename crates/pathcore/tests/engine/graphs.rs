//! Searches on node-link graphs against Floyd–Warshall, which has no frontier at all.

use pathcore::{Algorithm, Arc, Cost, Graph, Guarantee, NoHeuristic, Node, Query, Search, search};
use proptest::prelude::*;

use crate::worlds::seeded;

fn all_pairs(vertices: usize, arcs: &[Arc], price: fn(Cost) -> Cost) -> Vec<Vec<Option<Cost>>> {
    let row = |from| (0..vertices).map(|to| (from == to).then_some(0)).collect();
    let mut best: Vec<Vec<Option<Cost>>> = (0..vertices).map(row).collect();
    let lower = |known: Option<Cost>, new: Option<Cost>| known.into_iter().chain(new).min();
    for &(from, to, weight) in arcs {
        let known = &mut best[from as usize][to as usize];
        *known = lower(*known, Some(price(weight)));
    }
    for via in 0..vertices {
        let onward = best[via].clone();
        for row in &mut best {
            let there = row[via];
            for (known, rest) in row.iter_mut().zip(&onward) {
                *known = lower(*known, there.zip(*rest).map(|(there, rest)| there + rest));
            }
        }
    }
    best
}

/// Checks every search between every pair of vertices, as a graph and through closures.
fn check(vertices: usize, arcs: &[Arc]) {
    let graph = Graph::from_arcs(vertices, arcs.iter().copied());
    let (cheapest, fewest) = (all_pairs(vertices, arcs, |it| it), all_pairs(vertices, arcs, |_| 1));
    let mut reused = Search::new();
    for (from, to) in (0..vertices).flat_map(|from| (0..vertices).map(move |to| (from, to))) {
        // Half the true cost is consistent. A vertex with no way on must look worse still.
        let heuristic = |node: Node| cheapest[node as usize][to].map_or(1 << 40, |cost| cost / 2);
        let successors = |&node: &Node| {
            arcs.iter().filter(move |arc| arc.0 == node).map(|&(_, next, cost)| (next, cost))
        };
        for &algorithm in Algorithm::ALL {
            let (start, goal) = (from as Node, to as Node);
            let on_graph = reused.run(&graph, &heuristic, &Query::new(algorithm, start, [goal]));
            let on_states =
                search(algorithm, start, successors, |&it| heuristic(it), |&it| it == goal);
            if Algorithm::CLASSIC.contains(&algorithm) && cheapest[from][to].is_none() {
                let reachable = cheapest[from].iter().flatten().count();
                assert_eq!(on_graph.as_ref().unwrap().searched, reachable);
            }
            for outcome in [on_graph, on_states].into_iter().flatten() {
                let (path, cost) = (outcome.path(), outcome.cost());
                if cost.is_none() && !algorithm.is_complete() {
                    continue;
                }
                assert_eq!(cost.is_some(), cheapest[from][to].is_some(), "{algorithm}");
                assert!(cost.is_none() || [path[0], path[path.len() - 1]] == [start, goal]);
                assert!(path.windows(2).all(|pair| arcs.iter().any(|arc| [arc.0, arc.1] == pair)));
                match algorithm.guarantee() {
                    Guarantee::Cheapest | Guarantee::CheapestIfConsistent => {
                        assert_eq!(cost, cheapest[from][to], "{algorithm}")
                    }
                    Guarantee::FewestEdges => {
                        assert_eq!(outcome.route.map(|it| it.steps() as Cost), fewest[from][to])
                    }
                    Guarantee::AnyRoute | Guarantee::AnyAngle => {
                        assert!(cost >= cheapest[from][to])
                    }
                }
            }
        }
    }
}

#[test]
fn zero_weights_parallel_edges_self_loops_and_an_unreachable_goal() {
    let arcs = [(0, 0, 0), (0, 1, 5), (0, 1, 2), (1, 2, 0), (2, 1, 0), (2, 2, 3), (3, 0, 1)];
    assert_eq!(all_pairs(4, &arcs, |it| it)[0], [Some(0), Some(2), Some(2), None]);
    check(4, &arcs);
}

#[test]
fn a_two_way_edge_is_walked_both_ways() {
    let mut graph = Graph::new(2);
    graph.add_edge(0, 1, 7);
    let outcome =
        Search::new().run(&graph, &NoHeuristic, &Query::new(Algorithm::Dijkstra, 1, [0])).unwrap();
    assert_eq!(outcome.route.unwrap().cost, 7);
}

pub fn graphs() -> impl Strategy<Value = (Node, Vec<Arc>)> {
    (1..8_u32).prop_flat_map(|vertices| {
        let weight = prop_oneof![3 => 0..4_i64, 1 => 0..1_000_000_000_i64];
        (Just(vertices), prop::collection::vec((0..vertices, 0..vertices, weight), 0..16))
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_search_agrees_with_all_pairs((vertices, arcs) in graphs()) {
        check(vertices as usize, &arcs);
    }
}
