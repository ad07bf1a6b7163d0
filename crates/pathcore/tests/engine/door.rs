//! What holds of every query: its refusals, its budget, its pauses and its several starts.

use pathcore::{
    Algorithm::{self, *},
    Cost, Ending, Graph, Hierarchy, NoHeuristic, Node, Query, Rules, Search, Space, Unsuited,
};
use proptest::{prelude::*, sample::select};

use crate::worlds::*;

/// A row of nodes whose edges all cost this much.
struct Row(Cost);

impl Space for Row {
    fn node_count(&self) -> usize {
        3
    }

    fn for_each_successor(&self, from: Node, mut visit: impl FnMut(Node, Cost)) {
        visit((from + 1) % 3, self.0);
    }
}

/// The searches that run on `space`, from node 0 to node 1. The rest must be refused.
fn suited(space: &impl Space) -> Vec<Algorithm> {
    let runs = |&algorithm: &Algorithm| {
        let query = Query::new(algorithm, 0, [1]);
        let result = Search::new().run(space, &|node: Node| Cost::from(node != 1), &query);
        assert_eq!(result.as_ref().err(), query.check(space).as_ref().err());
        result.is_ok_and(|outcome| outcome.path() == [0, 1])
    };
    Algorithm::ALL.iter().copied().filter(runs).collect()
}

fn refusal(space: &impl Space, query: Query) -> String {
    Search::new().run(space, &NoHeuristic, &query).unwrap_err().to_string()
}

#[test]
fn each_space_runs_its_own_searches_and_refuses_the_rest() {
    let graph = Graph::from_arcs(2, [(0, 1, 1)]);
    let beyond_classic = |algorithms: Vec<_>| algorithms[Algorithm::CLASSIC.len()..].to_vec();
    assert_eq!(suited(&Row(1)), Algorithm::CLASSIC);
    assert_eq!(suited(&drawn("..", Rules::EIGHT_WAY)), Algorithm::ON_GRIDS);
    assert_eq!(
        beyond_classic(suited(&graph)),
        [
            Bidirectional,
            IterativeDeepening,
            IdaStar,
            BellmanFord,
            DepthLimited,
            HillClimbing,
            Beam,
            Topological,
            FlowField
        ]
    );
    assert_eq!(
        beyond_classic(suited(&Hierarchy::new(&graph).over(&graph))),
        [Bidirectional, FlowField, Algorithm::Hierarchy]
    );
    assert_eq!(suited(&Graph::from_arcs(2, [(0, 1, -1)])), [BellmanFord, Topological]);
}

#[test]
fn a_refusal_names_the_search_and_the_cause() {
    assert_eq!(
        refusal(&Row(1), Query::new(JumpPoints, 0, [1])),
        "jump point search runs only on a grid"
    );
    assert_eq!(
        refusal(&Row(1), Query::new(AStar, 0, [3])),
        "A* was given node 3, which is not in its space"
    );
    assert_eq!(
        refusal(&Row(-1), Query::new(Dijkstra, 0, [2])),
        "Dijkstra cannot take the negative edge from node 0 to node 1"
    );
    let aimless = Query::new(Bidirectional, 0, []).check(&Graph::new(1));
    assert_eq!(aimless.unwrap_err().cause, Unsuited::NoGoal);
}

#[test]
fn a_negative_cycle_comes_back_with_its_negative_cost() {
    let graph = Graph::from_arcs(3, [(0, 1, 1), (1, 2, -3), (2, 1, 1)]);
    let outcome = Search::new().run(&graph, &NoHeuristic, &Query::new(BellmanFord, 0, [2]));
    let Ending::NegativeCycle(cycle) = outcome.unwrap().ending else { panic!("no cycle") };
    assert_eq!((cycle.nodes, cycle.cost), (vec![1, 2], -2));
}

#[test]
fn every_id_is_read_back() {
    assert!(Algorithm::ALL.iter().all(|&algorithm| algorithm.id().parse() == Ok(algorithm)));
}

#[cfg(feature = "serde")]
#[test]
fn a_grid_a_query_and_all_that_comes_of_them_survive_json() {
    use serde_json::{from_str, to_string};

    fn kept<T: serde::Serialize + serde::de::DeserializeOwned>(it: &T) -> T {
        from_str(&to_string(it).unwrap()).unwrap()
    }
    let grid = drawn(".#./.5.", Rules::EIGHT_WAY).with_fences([(0, 1)]);
    let (query, mut search) = (Query::new(AStar, 0, [2]), Search::traced());
    let outcome = search.run(&grid, &grid.heuristic(&[2]), &query).unwrap();
    let all = (Graph::of(&grid), grid, query, outcome, Vec::from_iter(search.listener().events()));
    assert_eq!(kept(&all), all);
    assert_eq!(to_string(&IdaStar).unwrap(), r#""idastar""#);
    assert!(from_str::<Graph>(r#"{"nodes": 1, "arcs": [[0, 1, 5]]}"#).is_err());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn pauses_change_nothing_and_a_budget_only_cuts_short(
        world in world(),
        algorithm in select(Algorithm::ON_GRIDS),
        steps in 1..9_usize,
    ) {
        let (grid, (from, to)) = (world.grid(), world.ends());
        let (query, heuristic) = (Query::new(algorithm, from, [to]), grid.heuristic(&[to]));
        let mut search = Search::new();
        let Ok(whole) = search.run(&grid, &heuristic, &query) else { return Ok(()) };
        search.begin(&query);
        let mut slices = 1;
        while search.advance(&grid, &heuristic, steps)?.is_none() {
            prop_assert_eq!(search.searched(), slices * steps);
            slices += 1;
        }
        prop_assert_eq!(search.advance(&grid, &heuristic, 0)?, Some(whole.clone()));

        let cut = search.run(&grid, &heuristic, &query.with_budget(steps))?;
        match cut.ending {
            Ending::OutOfBudget => prop_assert!(cut.searched == steps && steps <= whole.searched),
            _ => prop_assert_eq!(cut, whole),
        }
    }

    #[test]
    fn the_best_of_several_starts_wins(world in world(), other: prop::sample::Index) {
        let (grid, (from, to)) = (world.grid(), world.ends());
        let other = other.index(grid.node_count()) as Node;
        for algorithm in [Dijkstra, AStar, Bidirectional, JumpPoints, FlowField] {
            let cost = |starts: &[Node]| {
                let query = Query::from_starts(algorithm, starts.iter().copied(), [to]);
                Search::new().run(&grid, &grid.heuristic(&[to]), &query).ok()?.cost()
            };
            prop_assert_eq!(cost(&[from, other, from]), cost(&[from]).into_iter().chain(cost(&[other])).min());
        }
    }
}
