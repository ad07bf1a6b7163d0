//! Faults that pathfinding tools really ship, each with the smallest map that shows it.

use pathcore::{
    Algorithm::{self, *},
    Cell, Charge, Graph, Grid, Moves, Query, Rules, Search, Weight,
};

use crate::worlds::drawn;

const FOUR: Rules = Rules::FOUR_WAY;
const EIGHT: Rules = Rules { moves: Moves::Eight, charge: Charge::Enter };

fn open(width: u32, height: u32, rules: Rules) -> Grid {
    Grid::new(width, height, vec![Some(1); (width * height) as usize], rules).unwrap()
}

/// The result in words, with the count of cells searched apart.
fn solve(grid: &Grid, algorithm: Algorithm, from: (u32, u32), to: (u32, u32)) -> (String, usize) {
    match grid.solve(algorithm, Cell::new(from.0, from.1), Cell::new(to.0, to.1)) {
        Err(refusal) => (refusal.to_string(), 0),
        Ok(outcome) => {
            let words = outcome.route.map_or("no route".into(), |route| {
                let cost = (grid.real_cost(route.cost) * 1e6).round() / 1e6;
                format!("{cost} in {}", route.steps())
            });
            (words, outcome.searched)
        }
    }
}

#[track_caller]
fn check(grid: &Grid, from: (u32, u32), to: (u32, u32), expected: &str) {
    assert_eq!(solve(grid, AStar, from, to).0, expected);
    assert_eq!(solve(grid, Dijkstra, from, to).0, expected);
}

#[test]
fn the_heuristic_follows_the_move_rule() {
    check(&drawn("#...../..#.../..#.../....##", EIGHT), (0, 3), (5, 0), "6.828427 in 6");
}

#[test]
fn the_heuristic_allows_for_cells_cheaper_than_one() {
    let tenths = [[Some(10); 5], [Some(1); 5]].concat();
    check(&Grid::with_decimals(5, 2, tenths, 1, FOUR).unwrap(), (0, 0), (4, 0), "1.5 in 6");
}

#[test]
fn a_diagonal_never_slips_past_a_corner() {
    check(&drawn(".#/#.", EIGHT), (0, 0), (1, 1), "no route");
    check(&drawn(".#/..", EIGHT), (0, 0), (1, 1), "2 in 2");
    check(&open(2, 2, EIGHT).with_fences([(1, 3)]), (0, 0), (1, 1), "2 in 2");
    check(&open(1, 2, EIGHT).with_fences([(1, 0)]), (0, 0), (0, 1), "no route");
}

#[test]
fn a_diagonal_is_longer_than_a_straight_step() {
    check(&open(5, 3, EIGHT), (0, 1), (4, 1), "4 in 4");
    check(&open(5, 3, EIGHT), (0, 0), (4, 2), "4.828427 in 4");
}

#[test]
fn the_start_may_be_the_goal() {
    for &algorithm in Algorithm::CLASSIC {
        assert_eq!(solve(&open(3, 2, FOUR), algorithm, (1, 1), (1, 1)), ("0 in 0".into(), 1));
    }
}

#[test]
fn a_bad_end_is_refused_by_name() {
    let grid = drawn(".#.", FOUR);
    check(&grid, (1, 0), (2, 0), "the start, 1,0, is on a blocked cell");
    check(&grid, (0, 0), (1, 0), "the goal, 1,0, is on a blocked cell");
    check(&grid, (0, 0), (3, 0), "the goal, 3,0, is outside the 3×1 grid");
}

#[test]
fn an_unreachable_goal_ends_the_search() {
    for &algorithm in Algorithm::CLASSIC {
        let result = solve(&drawn("..#./..#.", FOUR), algorithm, (0, 0), (3, 1));
        assert_eq!(result, ("no route".into(), 4));
    }
}

#[test]
fn one_search_leaves_no_marks_on_the_next() {
    let grid = drawn(".../.#./...", FOUR);
    let mut search = Search::traced();
    for &algorithm in Algorithm::CLASSIC {
        let mut run = |from, to| {
            let outcome = search
                .run(&grid, &grid.heuristic(&[to]), &Query::new(algorithm, from, [to]))
                .unwrap();
            assert_eq!(outcome.route.as_ref().unwrap().steps(), 4);
            (outcome, search.listener().events().collect::<Vec<_>>())
        };
        let first = run(0, 8);
        assert_eq!(run(0, 8), first);
        run(8, 0);
        assert_eq!(run(0, 8), first);
    }
}

#[test]
fn columns_and_rows_are_not_confused_and_rows_do_not_wrap() {
    check(&open(5, 2, FOUR), (0, 0), (4, 1), "5 in 5");
    check(&open(5, 2, FOUR), (0, 0), (1, 4), "the goal, 1,4, is outside the 5×2 grid");
    check(&drawn(".#./.#.", FOUR), (2, 0), (0, 1), "no route");
}

#[test]
fn huge_sums_are_exact() {
    let costs = (0..4096 * 3).map(|at| (at / 4096 != 1 || at % 4096 == 4095).then_some(999_999));
    check(&Grid::new(4096, 3, costs, FOUR).unwrap(), (0, 0), (0, 2), "8191991808 in 8192");
}

#[test]
fn ties_do_not_flood_open_ground() {
    assert_eq!(solve(&open(20, 20, FOUR), AStar, (0, 0), (19, 19)).1, 39);
    assert_eq!(
        solve(&open(30, 12, EIGHT), AStar, (0, 0), (29, 11)),
        ("33.556349 in 29".into(), 30)
    );
}

#[test]
fn a_long_snake_needs_no_recursion() {
    let is_open = |x: u32, y: u32| y.is_multiple_of(2) || x == if y % 4 == 1 { 1000 } else { 0 };
    let costs = (0..1001 * 1001).map(|at| is_open(at % 1001, at / 1001).then_some(1));
    let grid = Grid::new(1001, 1001, costs, FOUR).unwrap();
    for &algorithm in Algorithm::CLASSIC {
        assert_eq!(solve(&grid, algorithm, (0, 0), (1000, 1000)).0, "502000 in 502000");
    }
}

#[test]
fn a_free_cell_is_no_wall_and_makes_no_loop() {
    check(&drawn("500/900/992", FOUR), (0, 0), (2, 2), "2 in 4");
}

#[test]
fn costs_and_sizes_past_the_limits_are_refused() {
    let refusal = |width, costs: &[u32]| {
        Grid::new(width, 1, costs.iter().copied().map(Some), FOUR).unwrap_err().to_string()
    };
    assert!(refusal(2, &[1, 1_000_001]).starts_with("cell 1,0 costs more"));
    assert!(refusal(2, &[u32::MAX, 1]).starts_with("cell 0,0 costs more"));
    assert!(refusal(4097, &[]).contains("outside the limits"));
    assert!(refusal(3, &[1, 1]).contains("was given 2 costs"));
}

#[test]
fn a_cheaper_path_replaces_the_first() {
    check(&drawn("15/15", Rules::EIGHT_WAY), (0, 0), (1, 1), "4 in 2");
}

#[test]
fn the_right_cell_is_charged() {
    check(&drawn("713", FOUR), (0, 0), (2, 0), "4 in 2");
    check(&drawn("713", FOUR), (2, 0), (0, 0), "8 in 2");
    check(&drawn("713", Rules::EIGHT_WAY), (0, 0), (2, 0), "6 in 2");
    check(&drawn("713", Rules::EIGHT_WAY), (2, 0), (0, 0), "6 in 2");
}

#[test]
fn a_weighted_or_inconsistent_heuristic_carries_no_guarantee() {
    let grid = drawn("111/151", FOUR);
    let query = Query::new(AStar, 3, [5]);
    assert!(Search::new().run(&grid, &grid.heuristic(&[5]), &query).unwrap().guaranteed_cheapest);
    let query = query.weighted(Weight::new(3.0).unwrap());
    let outcome = Search::new().run(&grid, &grid.heuristic(&[5]), &query).unwrap();
    assert!(!outcome.guaranteed_cheapest);
    assert_eq!(grid.real_cost(outcome.route.unwrap().cost), 6.0);

    let [s, a, b, g] = [0, 1, 2, 3];
    let mut graph = Graph::new(4);
    for (one, other, weight) in [(s, a, 4), (s, b, 1), (b, a, 1), (a, g, 4)] {
        graph.add_edge(one, other, weight);
    }
    let heuristic = |node| if node == b { 4 } else { 0 };
    let outcome = Search::new().run(&graph, &heuristic, &Query::new(AStar, s, [g])).unwrap();
    assert!(!outcome.guaranteed_cheapest);
    assert_eq!(outcome.route.unwrap().cost, 8);
}
