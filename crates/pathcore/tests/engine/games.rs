//! The heuristics, corner rules and tie rules, and the searches that games use.

use pathcore::{
    Algorithm, Cell, Corners, Grid, Heuristic, Metric, Moves, Node, Outcome, Query, Replay, Route,
    Rules, Search, Space, Ties, Unsuited,
};
use proptest::{prelude::*, sample::select};

use crate::{slow, worlds::*};

/// Even ground whose long side lies round the size of a byte, a scan's stride or a word.
fn level() -> impl Strategy<Value = World> {
    let long = prop_oneof![1..20_u32, 54..67_u32, 110..131_u32];
    let open = select(&[0.6, 0.75, 0.9, 0.98, 0.997][..]);
    let rules = select(&[Rules::FOUR_WAY, Rules::EIGHT_WAY][..]);
    (long, 1..16_u32, any::<bool>(), open, select(&[1, 1, 7, 0][..]), rules).prop_flat_map(
        |(long, short, is_wide, open, price, rules)| {
            let (width, height) = if is_wide { (long, short) } else { (short, long) };
            let row =
                prop::collection::vec(prop::option::weighted(open, Just(price)), width as usize);
            let cell = || (0..width, 0..height).prop_map(|(x, y)| Cell::new(x, y));
            (prop::collection::vec(row, height as usize), cell(), cell()).prop_map(
                move |(mut rows, from, to)| {
                    [from, to]
                        .iter()
                        .for_each(|end| rows[end.y as usize][end.x as usize] = Some(price));
                    World { rows, rules, corners: Corners::Never, from, to }
                },
            )
        },
    )
}

fn solve(grid: &Grid, algorithm: Algorithm, start: Node, goals: &[Node]) -> Outcome {
    let query = Query::new(algorithm, start, goals.iter().copied());
    Search::new().run(grid, &grid.heuristic(goals), &query).unwrap()
}

fn dijkstra(grid: &Grid, start: Node, goals: &[Node]) -> Option<Route> {
    solve(grid, Algorithm::Dijkstra, start, goals).route
}

fn walks_and_adds_up(world: &World, route: &Route) -> bool {
    let grid = world.grid();
    let cells: Vec<_> = route.nodes.iter().map(|&node| grid.cell(node)).collect();
    let moves = cells.windows(2).map(|pair| slow::move_cost(world, pair[0], pair[1]));
    let sum: Option<f64> = moves.sum();
    cells[0] == world.from && sum.is_some_and(|sum| slow::close(sum, grid.real_cost(route.cost)))
}

/// A segment meets a closed square unless their boxes are apart or all four corners lie to one side.
fn touches_a_wall(grid: &Grid, from: Node, to: Node) -> bool {
    let doubled = |node| {
        let Cell { x, y } = grid.cell(node);
        (2 * i64::from(x) + 1, 2 * i64::from(y) + 1)
    };
    let ((x0, y0), (x1, y1)) = (doubled(from), doubled(to));
    let mut walls = (0..grid.node_count() as Node).filter(|&node| grid.terrain(node).is_none());
    walls.any(|wall| {
        let (x, y) = doubled(wall);
        let sides = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
            .map(|(dx, dy)| (x1 - x0) * (y + dy - y0) - (y1 - y0) * (x + dx - x0));
        (x0.min(x1)..=x0.max(x1)).contains(&x)
            && (y0.min(y1)..=y0.max(y1)).contains(&y)
            && sides.iter().any(|&side| side <= 0)
            && sides.iter().any(|&side| side >= 0)
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_corner_rule_tie_rule_or_safe_heuristic_changes_the_cheapest_cost(
        world in world(),
        corners in select(&Corners::ALL[..]),
        ties in select(&Ties::ON_GRIDS[..]),
        metric in select(&Metric::ALL[..]),
    ) {
        let world = World { corners, ..world };
        let (grid, (from, to)) = (world.grid(), world.ends());
        let query = Query::new(Algorithm::AStar, from, [to]).with_ties(ties).with_metric(Some(metric));
        let outcome = Search::new().run(&grid, &grid.heuristic_for(&query), &query).unwrap();
        let is_safe = (metric, world.rules.moves) != (Metric::Manhattan, Moves::Eight);
        let expected = slow::cheapest(&world);
        prop_assert_eq!((outcome.guaranteed_cheapest, outcome.route.is_some()), (is_safe, expected.is_some()));
        if let Some((route, expected)) = outcome.route.zip(expected) {
            prop_assert!(walks_and_adds_up(&world, &route));
            prop_assert!(!is_safe || slow::close(grid.real_cost(route.cost), expected));
        }
    }

    #[test]
    fn each_heuristic_is_its_formula(world in world()) {
        let (grid, (from, to)) = (world.grid(), world.ends());
        let gaps = [world.from.x.abs_diff(world.to.x), world.from.y.abs_diff(world.to.y)].map(f64::from);
        let (long, short) = (gaps[0].max(gaps[1]), gaps[0].min(gaps[1]));
        let formulas = [long + short, long + (2_f64.sqrt() - 1.0) * short, long.hypot(short), long];
        let price = f64::from(grid.cost_range().0);
        for (metric, formula) in Metric::ALL.into_iter().zip(formulas) {
            let query = Query::new(Algorithm::AStar, from, [to]).with_metric(Some(metric));
            let heuristic = grid.real_cost(grid.heuristic_for(&query).estimate(from));
            prop_assert!((heuristic - formula * price).abs() <= 1e-4 * price, "{metric:?}");
        }
    }

    #[test]
    fn each_tie_rule_takes_the_node_that_it_names(world in world(), ties in select(&Ties::ON_GRIDS[..])) {
        let (grid, (from, to)) = (world.grid(), world.ends());
        let (mut search, heuristic) = (Search::traced(), grid.heuristic(&[to]));
        let query = Query::new(Algorithm::AStar, from, [to]).with_ties(ties);
        search.run(&grid, &heuristic, &query)?;
        let trace = search.listener();
        for (step, expanded) in trace.order().enumerate() {
            let made: Vec<_> = (0..=step).flat_map(|step| trace.relaxations(step)).collect();
            let first = trace.frontier(step).into_iter().min_by_key(|&node| {
                let at = made.iter().rposition(|it| it.node == node).unwrap();
                let key = match ties {
                    Ties::Heuristic => heuristic.estimate(node),
                    Ties::Oldest => at as i64,
                    Ties::Newest => -(at as i64),
                    _ => 0,
                };
                (made[at].cost + heuristic.estimate(node), key, node)
            });
            let next = trace.in_turn(trace.open_paths(step), &query, &heuristic).next();
            prop_assert_eq!((first, next), (Some(expanded), trace.expanded_path(step + 1)));
        }
    }

    #[test]
    fn repainting_keeps_to_the_corner_rule(world in world(), corners in select(&Corners::ALL[..])) {
        let mut world = World { corners, ..world };
        let mut grid = world.grid();
        grid.repaint([(world.ends().0, None)])?;
        world.rows[world.from.y as usize][world.from.x as usize] = None;
        prop_assert_eq!(grid, world.grid());
    }

    #[test]
    fn every_arrow_of_a_flow_field_starts_a_cheapest_route(world in world(), other: prop::sample::Index) {
        let grid = world.grid();
        let open: Vec<_> = (0..grid.node_count() as Node).filter(|&node| grid.terrain(node).is_some()).collect();
        let goals = [world.ends().1, *other.get(&open)];
        let mut field = Search::new();
        for start in open {
            let outcome = field.run(&grid, &grid.heuristic(&[]), &Query::new(Algorithm::FlowField, start, goals))?;
            let cheapest = dijkstra(&grid, start, &goals).map(|route| route.cost);
            prop_assert_eq!([outcome.cost(), field.cost_to(start)], [cheapest; 2]);
            if let Some(route) = outcome.route {
                let world = World { from: grid.cell(start), ..world.clone() };
                prop_assert!(walks_and_adds_up(&world, &route));
                prop_assert_eq!(field.parent(start), route.nodes.get(1).copied());
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, ..seeded() })]

    #[test]
    fn jump_points_find_dijkstras_cost_by_legal_moves(world in level(), others: [prop::sample::Index; 6]) {
        let (grid, (from, to)) = (world.grid(), world.ends());
        let open: Vec<_> = (0..grid.node_count() as Node).filter(|&node| grid.terrain(node).is_some()).collect();
        let others = others.map(|index| *index.get(&open));
        let mut search = Search::traced();
        for goals in others.chunks(1).chain([&[to][..], &others[..3], &[]]) {
            let query = Query::new(Algorithm::JumpPoints, from, goals.iter().copied());
            let outcome = search.run(&grid, &grid.heuristic(goals), &query)?;
            let trace = search.listener();
            prop_assert_eq!(&outcome, &solve(&grid, Algorithm::JumpPoints, from, goals));
            prop_assert_eq!(trace.steps(), outcome.searched);
            prop_assert_eq!(outcome.cost(), dijkstra(&grid, from, goals).map(|route| route.cost));
            if let Some(route) = outcome.route {
                let goal = route.nodes[route.steps()];
                prop_assert!(walks_and_adds_up(&world, &route) && goals.contains(&goal));
                prop_assert_eq!(grid.cells_between_jumps(&trace.path_to(goal, usize::MAX)), route.nodes);
            }
            for step in 1..=trace.steps() {
                let scans = trace.scans(step);
                prop_assert!(scans.iter().all(|&[first, last]| grid.sees(first, last)));
                let mut points = trace.relaxations(step).into_iter().filter(|it| !goals.contains(&it.node));
                prop_assert!(points.all(|point| scans.iter().any(|scan| scan.contains(&point.node))));
            }
        }
    }

    #[test]
    fn a_repainted_grid_is_searched_as_a_fresh_one_is_even_in_mid_search(
        mut world in level(),
        flipped: [prop::sample::Index; 9],
        algorithm in select(Algorithm::ON_GRIDS),
        steps in 0..5_usize,
    ) {
        let (mut grid, (from, to)) = (world.grid(), world.ends());
        let (mut search, heuristic) = (Search::new(), grid.heuristic(&[to]));
        search.begin(&Query::new(algorithm, from, [to]));
        search.advance(&grid, &heuristic, steps)?;
        for node in flipped.map(|index| index.index(grid.node_count()) as Node) {
            if ![from, to].contains(&node) {
                let (Cell { x, y }, cost) = (grid.cell(node), grid.terrain(node).xor(grid.terrain(from)));
                grid.repaint([(node, cost)])?;
                world.rows[y as usize][x as usize] = cost;
            }
        }
        let fresh = solve(&world.grid(), algorithm, from, &[to]);
        prop_assert_eq!(search.advance(&grid, &heuristic, usize::MAX)?, Some(fresh));
    }

    #[test]
    fn sight_is_the_exact_test_of_a_segment_against_every_square(world in world()) {
        let (grid, (from, _)) = (world.grid(), world.ends());
        for to in 0..grid.node_count() as Node {
            prop_assert_eq!([grid.sees(from, to), grid.sees(to, from)], [!touches_a_wall(&grid, from, to); 2]);
        }
    }

    #[test]
    fn any_angle_routes_touch_no_wall_and_beat_or_match_the_grid(world in level()) {
        let (grid, (from, to)) = (world.grid(), world.ends());
        let along_grid = dijkstra(&grid, from, &[to]);
        for algorithm in [Algorithm::ThetaStar, Algorithm::StringPulling] {
            let route = solve(&grid, algorithm, from, &[to]).route;
            prop_assert_eq!(route.is_some(), along_grid.is_some());
            let Some((route, along_grid)) = route.zip(along_grid.as_ref()) else { continue };
            prop_assert_eq!((route.nodes[0], route.nodes[route.steps()]), (from, to));
            prop_assert!(route.nodes.windows(2).all(|leg| leg[0] != leg[1] && !touches_a_wall(&grid, leg[0], leg[1])));
            prop_assert!(route.cost <= along_grid.cost);
            prop_assert!((grid.real_cost_of_legs(&route.nodes) - grid.real_cost(route.cost)).abs() < 0.01);
        }
    }
}

#[test]
fn scans_cross_the_widest_field_without_recursion() {
    for rules in [Rules::FOUR_WAY, Rules::EIGHT_WAY] {
        for (width, height) in [(4096, 40), (40, 4096)] {
            let field = Grid::new(width, height, vec![Some(1); 4096 * 40], rules).unwrap();
            let goal = 4096 * 40 - 1;
            let outcome = solve(&field, Algorithm::JumpPoints, 0, &[goal]);
            let cost = outcome.route.map(|route| route.cost);
            assert_eq!((outcome.searched, cost), (2, Some(field.heuristic(&[goal]).estimate(0))));
        }
    }
}

#[test]
fn a_grid_that_would_give_a_wrong_answer_is_refused_by_its_fault() {
    let plain = drawn("../..", Rules::EIGHT_WAY);
    let faults = |grid: Grid| {
        let fault = |algorithm| Some(Query::new(algorithm, 0, [3]).check(&grid).err()?.cause);
        (fault(Algorithm::JumpPoints), fault(Algorithm::ThetaStar))
    };
    let [uneven, cut] = [Unsuited::UnevenCosts, Unsuited::CutCorners].map(Some);
    assert_eq!(faults(drawn(".5/..", Rules::EIGHT_WAY)), (uneven, uneven));
    assert_eq!(faults(plain.clone().with_corners(Corners::One)), (cut, cut));
    assert_eq!(faults(plain.clone().with_fences([(0, 1)])), (Some(Unsuited::ThinWalls), None));
    assert_eq!(faults(plain.with_corners(Corners::One).with_rules(Rules::FOUR_WAY)), (None, None));
}

#[test]
fn neither_a_cut_corner_nor_a_line_of_sight_passes_a_line_of_fences() {
    let plain = drawn("../..", Rules::EIGHT_WAY);
    for corners in Corners::ALL {
        let moves = |fences: &[(Node, Node)]| {
            let grid = plain.clone().with_corners(corners).with_fences(fences.iter().copied());
            (dijkstra(&grid, 0, &[3]).map(|route| route.steps()), grid.sees(0, 3))
        };
        assert_eq!(moves(&[(0, 1), (2, 3)]), (None, false));
        assert_eq!(moves(&[(0, 1)]), (Some(if corners == Corners::Never { 2 } else { 1 }), false));
    }
}
