//! Searches through closures. `graphs` checks their costs against all pairs.

use pathcore::{
    Algorithm::{self, *},
    Ending, Graph, Node, Query, Replay, Search, Space, StateSearch, Trace, Unsuited, search,
};
use proptest::{prelude::*, sample::select};

use crate::{graphs::graphs, slow, worlds::*};

const SEARCHES: &[Algorithm] =
    &[BreadthFirst, DepthFirst, Dijkstra, AStar, Greedy, IterativeDeepening, IdaStar];

fn edges(space: &impl Space, node: Node) -> Vec<(Node, i64)> {
    let mut edges = Vec::new();
    space.for_each_successor(node, |next, cost| edges.push((next, cost)));
    edges
}

#[test]
fn an_admissible_heuristic_that_is_not_consistent_still_gives_the_cheapest() {
    let arcs = [('s', 'a', 4), ('s', 'b', 1), ('b', 'a', 1), ('a', 'g', 4)];
    let moves = |&from: &char| arcs.iter().filter(move |it| it.0 == from).map(|it| (it.1, it.2));
    for algorithm in [AStar, IdaStar] {
        let heuristic = |&it: &char| if it == 'b' { 4 } else { 0 };
        let outcome = search(algorithm, 's', moves, heuristic, |&it| it == 'g').unwrap();
        assert_eq!((outcome.path(), outcome.cost()), (&['s', 'b', 'a', 'g'][..], Some(6)));
    }
}

#[test]
fn a_cost_that_would_mislead_is_refused() {
    fn cause<C: pathcore::PathCost>(algorithm: Algorithm, cost: C) -> Option<Unsuited> {
        let outcome = search(algorithm, 0, |n| [(n + 1, cost)], |_| C::default(), |&n| n == 3);
        outcome.err().map(|error| error.cause)
    }
    for &algorithm in SEARCHES {
        let causes = [cause(algorithm, -1), cause(algorithm, f64::NAN), cause(algorithm, 100_u8)];
        assert_eq!(causes, [Some(Unsuited::BadCost); 3], "{algorithm}");
        assert_eq!(cause(algorithm, 85_u8), None);
    }
    assert_eq!(cause(JumpPoints, 1), Some(Unsuited::States));
}

#[test]
fn a_budget_ends_a_search_of_endless_states() {
    for &algorithm in SEARCHES {
        let mut search = StateSearch::new(Query::new(algorithm, 0_u64, []).with_budget(500));
        let outcome = search.run(|n| [(n + 1, 1), (n + 2, 1)], |_| 0, |_| false).unwrap();
        assert_eq!((outcome.ending, outcome.searched), (Ending::OutOfBudget, 500));
    }
}

#[test]
fn a_very_deep_path_needs_no_recursion() {
    let left = |&n: &u32| 200_000 - n;
    let outcome = search(IdaStar, 0, |n| [(n + 1, 1)], left, |&n| n == 200_000).unwrap();
    assert_eq!(outcome.cost(), Some(200_000));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn fractional_costs_give_the_cheapest_route(world in world(), algorithm in select(&[Dijkstra, AStar][..])) {
        let moves = |&from: &pathcore::Cell| {
            let near = |at: u32| at.saturating_sub(1)..=at + 1;
            let cells = near(from.y).flat_map(|y| near(from.x).map(move |x| pathcore::Cell::new(x, y)));
            Vec::from_iter(cells.filter_map(|to| Some((to, slow::move_cost(&world, from, to)?))))
        };
        let cheapest_cell = f64::from(*world.rows.iter().flatten().flatten().min().unwrap());
        let heuristic = |at: &pathcore::Cell| f64::from(at.x.abs_diff(world.to.x)) * cheapest_cell;
        let found = search(algorithm, world.from, moves, heuristic, |&at| at == world.to)?.cost();
        let expected = slow::cheapest(&world);
        prop_assert_eq!(found.is_some(), expected.is_some());
        prop_assert!(slow::close(found.unwrap_or(0.0), expected.unwrap_or(0.0)));
    }

    /// With states that are numbered as they are found, only the priority searches may tie otherwise.
    #[test]
    fn the_unsorted_searches_expand_as_they_do_on_a_graph(
        (count, mut arcs) in graphs(),
        algorithm in select(&[BreadthFirst, DepthFirst, IterativeDeepening, IdaStar][..]),
    ) {
        arcs.sort();
        arcs.dedup_by_key(|arc| (arc.0, arc.1));
        let (graph, query) = (Graph::from_arcs(count as usize, arcs), Query::new(algorithm, 0, [count - 1]));
        let mut numbered = Search::traced();
        let expected = numbered.run(&graph, &|_| 0, &query)?;
        let mut states = StateSearch::with_listener(query, Trace::new());
        let outcome = states.run(|&node| edges(&graph, node), |_| 0, |_| false)?;
        prop_assume!(outcome.route.is_some() || !algorithm.deepens());
        let order = states.listener().order().map(|node| *states.state(node).unwrap());
        // A cycle past the bound is not looked for, and may cost a round that finds nothing new.
        prop_assert!(algorithm == IdaStar || order.eq(numbered.listener().order()));
        prop_assert_eq!(outcome.route, expected.route);
    }

    #[test]
    fn pauses_change_nothing_and_the_trace_has_the_route(
        (count, arcs) in graphs(),
        algorithm in select(SEARCHES),
        steps in 1..4_usize,
    ) {
        let graph = Graph::from_arcs(count as usize, arcs);
        let query = Query::from_starts(algorithm, [0, count / 2], [count - 1]);
        let (moves, heuristic, never) = (|&node: &Node| edges(&graph, node), |&node: &Node| i64::from(node % 2), |_: &Node| false);
        let whole = StateSearch::new(query.clone()).run(moves, heuristic, never)?;
        let mut paused = StateSearch::with_listener(query, Trace::with_rejections());
        while paused.advance(steps, moves, heuristic, never)?.is_none() {}
        prop_assert_eq!(&paused.run(moves, heuristic, never)?, &whole);

        let trace = paused.listener();
        prop_assert_eq!(trace.steps(), whole.searched);
        if whole.route.is_some() {
            let nodes = trace.nodes(trace.expanded_path(trace.steps()).unwrap());
            prop_assert!(nodes.iter().map(|&node| paused.state(node).unwrap()).eq(whole.path()));
        }
    }
}
