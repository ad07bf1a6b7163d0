//! Searches from both ends, plain and up a hierarchy, against the one loop.

use std::collections::HashSet;

use pathcore::{
    Algorithm, Arc, Cell, Cost, Graph, Hierarchy, NoHeuristic, Node, Outcome, Preparation, Query,
    Replay, Rules, Search, Side, Space, Standing, Trace,
};
use proptest::prelude::*;

use crate::worlds::{drawn, seeded, world};

fn graph_of(node_count: usize, arcs: &[Arc]) -> Graph {
    Graph::from_arcs(node_count, arcs.iter().copied())
}

fn both_ways(space: &impl Space, from: Node, goals: &[Node]) -> Outcome {
    let query = Query::new(Algorithm::Bidirectional, from, goals.iter().copied());
    Search::traced().run(space, &NoHeuristic, &query).unwrap()
}

fn upwards(graph: &Graph, hierarchy: &Hierarchy, from: Node, to: Node) -> (Outcome, Trace) {
    let (mut search, query) = (Search::traced(), Query::new(Algorithm::Hierarchy, from, [to]));
    (search.run(&hierarchy.over(graph), &NoHeuristic, &query).unwrap(), search.into_listener())
}

fn two_way(edges: &[Arc]) -> Vec<Arc> {
    edges.iter().flat_map(|&(one, other, cost)| [(one, other, cost), (other, one, cost)]).collect()
}

fn cheapest(space: &impl Space, from: Node, goals: &[Node]) -> Option<Cost> {
    let query = Query::new(Algorithm::Dijkstra, from, goals.iter().copied());
    Search::new().run(space, &NoHeuristic, &query).unwrap().route.map(|route| route.cost)
}

/// The route is as cheap as Dijkstra's, repeats no node, and is made of real arcs that add up.
fn check(space: &impl Space, from: Node, goals: &[Node], outcome: &Outcome) {
    assert_eq!(outcome.route.as_ref().map(|route| route.cost), cheapest(space, from, goals));
    let Some(route) = &outcome.route else { return };
    assert!(route.nodes[0] == from && goals.contains(&route.nodes[route.steps()]));
    assert_eq!(route.nodes.iter().collect::<HashSet<_>>().len(), route.nodes.len());
    let step = |pair: &[Node]| {
        let mut costs = Vec::new();
        space.for_each_successor(pair[0], |to, cost| costs.extend((to == pair[1]).then_some(cost)));
        costs.into_iter().min().expect("every step is an arc")
    };
    assert_eq!(route.nodes.windows(2).map(step).sum::<Cost>(), route.cost);
}

fn check_every_trip(graph: &Graph, hierarchy: &Hierarchy) {
    let count = graph.node_count() as Node;
    for (from, to) in (0..count).flat_map(|from| (0..count).map(move |to| (from, to))) {
        check(graph, from, &[to], &both_ways(graph, from, &[to]));
        check(graph, from, &[to], &upwards(graph, hierarchy, from, to).0);
    }
}

#[test]
fn the_first_meeting_is_not_the_answer() {
    let graph = graph_of(4, &two_way(&[(0, 1, 5), (1, 3, 6), (0, 2, 7), (2, 3, 3)]));
    let mut search = Search::traced();
    search.run(&graph, &NoHeuristic, &Query::new(Algorithm::Bidirectional, 0, [3])).unwrap();
    let trace = search.listener();
    let meetings = trace.meetings(usize::MAX).iter().map(|meeting| (meeting.node, meeting.cost));
    assert_eq!(meetings.collect::<Vec<_>>(), [(1, 11), (2, 10)]);
}

#[test]
fn a_free_edge_beside_a_removed_node_in_every_order() {
    let graph = graph_of(4, &two_way(&[(0, 1, 1), (1, 2, 1), (2, 3, 0)]));
    for code in 0..256 {
        let order = [0, 2, 4, 6].map(|shift| code >> shift & 3);
        check_every_trip(&graph, &Preparation::in_order(&graph, &order).finish());
    }
}

#[test]
fn across_an_empty_field_a_row_is_followed() {
    let grid = drawn("......../......../........", Rules::FOUR_WAY);
    let route = both_ways(&grid, 8, &[15]).route.unwrap();
    assert!(route.nodes.iter().map(|&node| grid.cell(node)).eq((0..8).map(|x| Cell::new(x, 1))));
}

#[test]
fn shortcuts_nested_very_deep_unfold() {
    let count = 200_000;
    let ring: Vec<Arc> =
        (0..count).map(|node| (node, (node + 1) % count, u32::MAX.into())).collect();
    let graph = graph_of(count as usize, &ring);
    let order: Vec<Node> = (1..count).collect();
    let hierarchy = Preparation::in_order(&graph, &order).finish();
    let route = upwards(&graph, &hierarchy, 0, count - 1).0.route.unwrap();
    assert!(route.nodes.into_iter().eq(0..count));
}

#[test]
fn a_hub_is_left_until_last() {
    let spokes: Vec<Arc> = (1..3000).map(|leaf| (0, leaf, 1)).collect();
    let mut preparation = Preparation::new(&graph_of(3000, &two_way(&spokes)));
    assert!(preparation.advance(20_000));
    assert_eq!(preparation.finish().shortcut_count(), 0);
}

#[test]
fn hubs_that_still_list_removed_nodes_give_the_right_costs() {
    let (count, mut arcs) = (300, Vec::new());
    for node in 3..count {
        let cost = |salt| Cost::from(node * salt % 13 + 1);
        arcs.extend([(node % 2, node, cost(7)), (node, node % 3, cost(11))]);
        arcs.extend((node % 4 > 0).then_some((node - 1, node, cost(5))));
    }
    for graph in [two_way(&arcs), arcs].map(|arcs| graph_of(count as usize, &arcs)) {
        let mut preparation = Preparation::new(&graph);
        preparation.remove(4);
        preparation.for_each_successor(0, |next, _| assert_ne!(next, 4));
        let hubs_halfway: Vec<Node> = (100..120).chain([1, 0]).collect();
        for hierarchy in
            [preparation, Preparation::in_order(&graph, &hubs_halfway)].map(Preparation::finish)
        {
            for (from, to) in (0..count).map(|from| (from, from * 77 % count)) {
                check(&graph, from, &[to], &upwards(&graph, &hierarchy, from, to).0);
            }
        }
    }
}

#[test]
fn a_witness_saves_a_shortcut() {
    let square = |side| graph_of(4, &two_way(&[(0, 1, 2), (1, 2, 2), (0, 3, 2), (3, 2, side)]));
    assert_eq!(Preparation::new(&square(2)).remove(1), []);
    assert_eq!(Preparation::new(&square(3)).remove(1), [(0, 2, 4), (2, 0, 4)]);
}

#[test]
fn a_town_of_one_way_streets_prepared_in_slices() {
    let side = 40;
    let mut arcs = Vec::new();
    for node in 0..side * side {
        let (x, y, cost) = (node % side, node / side, Cost::from(node * 7919 % 23 + 1));
        arcs.extend((x + 1 < side).then_some((node, node + 1, cost)));
        arcs.extend((x > 0 && y % 3 > 0).then(|| (node, node - 1, cost)));
        arcs.extend((y + 1 < side && x % 2 == 0).then_some((node, node + side, cost)));
        arcs.extend((y > 0 && x % 2 == 1).then(|| (node, node - side, cost)));
    }
    let graph = graph_of((side * side) as usize, &arcs);
    let mut preparation = Preparation::new(&graph);
    assert!((0..).take_while(|_| !preparation.advance(500)).count() > 10);
    let hierarchy = preparation.finish();
    assert_eq!(hierarchy.order(), Hierarchy::new(&graph).order());
    for trip in 0..200 {
        let (from, to) = (trip * 389 % (side * side), trip * 977 % (side * side));
        let outcome = upwards(&graph, &hierarchy, from, to).0;
        check(&graph, from, &[to], &outcome);
        assert!(outcome.searched < 300);
    }
}

/// With one-way, free, parallel and self edges, and separate parts.
fn graphs() -> impl Strategy<Value = (Node, Vec<Arc>)> {
    (1..14_u32, any::<bool>()).prop_flat_map(|(count, is_two_way)| {
        let cost = prop_oneof![4 => 0..4_i64, 2 => 0..30_i64, 1 => 0..=i64::from(u32::MAX)];
        let arcs = prop::collection::vec((0..count, 0..count, cost), 0..36);
        (Just(count), arcs.prop_map(move |arcs| if is_two_way { two_way(&arcs) } else { arcs }))
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_order_gives_dijkstras_costs(
        (count, arcs) in graphs(),
        order in prop::collection::vec(0..14_u32, 0..20),
    ) {
        let graph = graph_of(count as usize, &arcs);
        let order: Vec<Node> = order.iter().map(|node| node % count).collect();
        check_every_trip(&graph, &Hierarchy::new(&graph));
        check_every_trip(&graph, &Preparation::in_order(&graph, &order).finish());
    }

    #[test]
    fn a_shortcut_costs_what_its_halves_do((count, arcs) in graphs()) {
        let hierarchy = Hierarchy::new(&graph_of(count as usize, &arcs));
        let cost = |from, to| hierarchy.arcs().find(|arc| (arc.0, arc.1) == (from, to)).unwrap().2;
        for (from, to, whole) in hierarchy.arcs() {
            match hierarchy.via(from, to) {
                Some(via) => assert_eq!(cost(from, via) + cost(via, to), whole),
                None => assert!(arcs.contains(&(from, to, whole))),
            }
        }
    }

    #[test]
    fn places_beside_nodes_are_like_two_more_nodes(
        (count, mut arcs) in graphs(),
        beside in prop::array::uniform4((0..14_u32, 0..9_i64)),
    ) {
        let hierarchy = Hierarchy::new(&graph_of(count as usize, &arcs));
        let beside = beside.map(|(node, cost)| (node % count, cost));
        let (start, goal) = beside.split_at(2);
        arcs.extend(start.iter().map(|&(node, cost)| (count, node, cost)));
        arcs.extend(goal.iter().map(|&(node, cost)| (node, count + 1, cost)));
        let graph = graph_of(count as usize + 2, &arcs);
        check(&graph, count, &[count + 1], &upwards(&graph, &hierarchy, count, count + 1).0);
    }

    #[test]
    fn an_upward_search_is_recorded_on_one_clock_and_only_rises((count, arcs) in graphs()) {
        let graph = graph_of(count as usize, &arcs);
        let hierarchy = Hierarchy::new(&graph);
        let (outcome, trace) = upwards(&graph, &hierarchy, 0, count - 1);
        assert_eq!(trace.steps(), outcome.searched);
        assert_eq!(trace.meetings(trace.steps()).last().map(|meeting| meeting.cost), outcome.cost());
        for step in 1..=trace.steps() {
            let (path, of) = (trace.expanded_path(step).unwrap(), trace.expansion(step).unwrap().of);
            assert_eq!(trace.expanded_on(of.side, of.node), Some(step));
            assert_eq!(trace.standing(of.node, step), Standing::Closed);
            assert!(!trace.frontier(step).contains(&of.node));
            assert_eq!(trace.nodes(path)[0], if of.side == Side::Forward { 0 } else { count - 1 });
            assert!(trace.nodes(path).is_sorted_by_key(|&node| hierarchy.rank(node)));
            assert!(trace.relaxations(step).iter().all(|it| (it.from, it.side, it.step) == (Some(of.node), of.side, step)));
        }
    }

    #[test]
    fn on_grids_both_ends_agree_with_one(world in world()) {
        let (grid, (from, to)) = (world.grid(), world.ends());
        let last = (0..grid.node_count() as Node).rfind(|&node| grid.terrain(node).is_some());
        for goals in [vec![to], vec![to, last.unwrap()]] {
            check(&grid, from, &goals, &both_ways(&grid, from, &goals));
        }
    }
}
