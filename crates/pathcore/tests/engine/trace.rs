//! A trace, rewound, against a search that was stopped there.

use pathcore::{
    Algorithm, Conventions, Graph, Heuristic, Node, Query, Replay, Revisit, Search, Space, Trace,
};
use proptest::{prelude::*, sample::select};

use crate::{graphs::graphs, worlds::*};

fn traced(space: &impl Space, heuristic: &impl Heuristic, query: &Query, steps: usize) -> Trace {
    let mut search = Search::with_listener(Trace::with_rejections());
    search.begin(query);
    search.advance(space, heuristic, steps).unwrap();
    search.into_listener()
}

/// Every question has one answer, whether it is put to the whole trace, to a copy made from its
/// events, or to that of a search that was paused at the step.
fn check_rewinding(space: &impl Space, heuristic: &impl Heuristic, query: &Query) {
    let whole = traced(space, heuristic, query, usize::MAX);
    let copy = Trace::from_iter(whole.events());
    assert!(copy.events().eq(whole.events()));
    for step in 0..=whole.steps() {
        let paused = traced(space, heuristic, query, step);
        assert_eq!(paused.steps(), step);
        let moment = |trace: &Trace| {
            let nodes = (0..space.node_count() as Node).map(|node| {
                let is_tree = query.algorithm.deepens() || query.conventions.is_some();
                let path = (!is_tree).then(|| trace.path_to(node, step));
                (trace.standing(node, step), trace.last_expanded(node, step), path)
            });
            let turn = (trace.expansion(step), trace.relaxations(step), trace.scans(step));
            (nodes.collect::<Vec<_>>(), turn, trace.frontier(step), trace.meetings(step).to_vec())
        };
        assert_eq!(moment(&whole), moment(&paused), "{} at step {step}", query.algorithm);
        assert_eq!(moment(&whole), moment(&copy), "{} at step {step}", query.algorithm);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..seeded() })]

    #[test]
    fn every_search_of_a_grid_rewinds(world in world(), algorithm in select(Algorithm::ON_GRIDS)) {
        let (grid, (from, to)) = (world.grid(), world.ends());
        let query = Query::new(algorithm, from, [to]);
        if query.check(&grid).is_ok() {
            check_rewinding(&grid, &grid.heuristic(&[to]), &query);
        }
    }

    #[test]
    fn every_search_of_a_graph_rewinds(
        (count, arcs) in graphs(),
        revisit in select(&[Revisit::Never, Revisit::Cheaper, Revisit::Always, Revisit::Path][..]),
    ) {
        let graph = Graph::from_arcs(count as usize, arcs);
        for &algorithm in Algorithm::ALL {
            let mut query = Query::new(algorithm, 0, [count - 1]).with_budget(40);
            query.conventions.insert(Conventions::default()).revisit = revisit;
            if query.check(&graph).is_ok() {
                check_rewinding(&graph, &|node| i64::from(node % 3), &query);
            }
        }
    }

    #[test]
    fn a_trace_has_the_paths_and_costs_of_the_search_itself(world in world()) {
        let (grid, (from, to)) = (world.grid(), world.ends());
        for &algorithm in Algorithm::CLASSIC {
            let (query, heuristic) = (Query::new(algorithm, from, [to]), grid.heuristic(&[to]));
            let (trace, mut search) = (traced(&grid, &heuristic, &query, usize::MAX), Search::new());
            let end = search.run(&grid, &heuristic, &query)?.searched;
            for node in 0..grid.node_count() as Node {
                let told = trace.last_expanded(node, end).and(trace.best(node, end));
                let told = told.map(|best| (trace.path_to(node, end), best.cost));
                prop_assert_eq!(told, search.route_to(node).map(|route| (route.nodes, route.cost)));
            }
        }
    }

    #[test]
    fn the_first_in_turn_is_expanded_next_and_relaxes_every_edge(world in world()) {
        let (grid, (from, to)) = (world.grid(), world.ends());
        let heuristic = grid.heuristic(&[to]);
        for &algorithm in Algorithm::CLASSIC {
            let query = Query::new(algorithm, from, []);
            let trace = traced(&grid, &heuristic, &query, usize::MAX);
            for (before, node) in trace.order().enumerate() {
                let next = trace.in_turn(trace.open_paths(before), &query, &heuristic).next();
                prop_assert_eq!(next, trace.expanded_path(before + 1));
                let mut successors = Vec::new();
                grid.for_each_successor(node, |next, _| successors.push(next));
                let relaxed = trace.relaxations(before + 1).into_iter().map(|it| it.node);
                prop_assert_eq!(relaxed.collect::<Vec<_>>(), successors);
            }
        }
    }
}
