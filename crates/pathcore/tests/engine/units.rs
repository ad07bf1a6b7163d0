//! A unit's size, its range, the nearest cell and hexagons, all at once, against the slow search.

use pathcore::{
    Algorithm, Cell, Corners, End, Grid, GridError, Heuristic, Metric, MoveRange, Moves, Node,
    Places, Query, Reach, Route, Rules, Space, Stagger, Unit, Unsuited,
};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    slow::{self, close},
    worlds::{World, drawn, seeded, world},
};

const HEXAGONS: Rules = Rules { moves: Moves::Six(Stagger::OddRows), ..Rules::FOUR_WAY };

fn any_world() -> impl Strategy<Value = World> {
    (world(), select(&Moves::ALL[..]), select(&Corners::ALL[..])).prop_map(
        |(it, moves, corners)| World { rules: Rules { moves, ..it.rules }, corners, ..it },
    )
}

/// The world as a unit meets it, by looking at every cell of every place.
fn placed(world: &World, size: usize) -> World {
    let place = |x: usize, y: usize| {
        let mut cells =
            (0..size * size).map(|at| *world.rows.get(y + at / size)?.get(x + at % size)?);
        cells.try_fold(0, |most, cost| Some(most.max(cost?)))
    };
    let row = |y| (0..world.rows[0].len()).map(|x| place(x, y)).collect();
    World { rows: (0..world.rows.len()).map(row).collect(), ..world.clone() }
}

/// What a route costs by the slow rules, if every move is legal.
fn walked(world: &World, grid: &Grid, route: &Route) -> Option<f64> {
    let cost = |pair: &[Node]| slow::move_cost(world, grid.cell(pair[0]), grid.cell(pair[1]));
    route.nodes.windows(2).map(cost).sum()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, ..seeded() })]

    #[test]
    fn the_rules_combine_as_the_slow_search_has_them(
        mut ground in any_world(),
        size in 1..4_u32,
        range in prop::option::of(0..24_u32),
        goal_is_wall: bool,
    ) {
        if goal_is_wall && ground.from != ground.to {
            ground.rows[ground.to.y as usize][ground.to.x as usize] = None;
        }
        let range = range.map(|halves| f64::from(halves) / 2.0);
        let unit = Unit { size, range: range.and_then(MoveRange::new), nearest: true };
        let (world, ground) = (placed(&ground, size as usize), ground.grid());
        let grid = unit.places(&ground).unwrap();
        prop_assert_eq!(&*grid, &world.grid());
        let (start, goal) = world.ends();
        if grid.terrain(start).is_none() {
            let no_room = GridError::NoRoom { end: End::Start, cell: world.from, size };
            prop_assert_eq!(unit.end(&ground, &grid, End::Start, world.from), Err(no_room));
            return Ok(());
        }

        let all = slow::costs(&world);
        let mut within = all.clone();
        within.retain(|_, cost| range.is_none_or(|range| *cost <= range));
        let gap = |cell: Cell| slow::straight_line(&world, cell, world.to);
        let least = within.keys().map(|&cell| gap(cell)).fold(f64::MAX, f64::min);
        let as_near = within.iter().filter(|(cell, _)| close(gap(**cell), least));
        let cheapest = as_near.map(|(_, &cost)| cost).fold(f64::MAX, f64::min);

        for &algorithm in Algorithm::ON_GRIDS {
            let query = Query::new(algorithm, start, [goal]);
            let Ok(outcome) = grid.run(&query) else {
                prop_assert!(algorithm == Algorithm::JumpPoints || algorithm.is_any_angle());
                continue;
            };
            prop_assert_eq!(outcome.route.is_some(), all.contains_key(&world.to), "{}", algorithm);
            let Ok(reached) = unit.reached(&grid, &query, &outcome) else {
                prop_assert!(algorithm.is_any_angle());
                continue;
            };
            if let Some(route) = &outcome.route {
                let cost = walked(&world, &grid, route).unwrap();
                prop_assert!(close(cost, grid.real_cost(route.cost)));
                prop_assert!(!outcome.guaranteed_cheapest || close(cost, all[&world.to]));
            }
            prop_assert_eq!(reached.within_range.len(), range.map_or(0, |_| within.len()));
            for &(node, cost) in &reached.within_range {
                prop_assert!(close(grid.real_cost(cost), within[&grid.cell(node)]));
            }
            prop_assert_eq!(reached.arrives, within.contains_key(&world.to));
            prop_assert_eq!(reached.nearest.is_none(), reached.arrives);
            if let Some(route) = &reached.nearest {
                prop_assert_eq!(route.nodes[0], start);
                prop_assert!(close(gap(grid.cell(*route.nodes.last().unwrap())), least));
                prop_assert!(close(walked(&world, &grid, route).unwrap(), cheapest));
                prop_assert!(close(grid.real_cost(route.cost), cheapest));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn places_follow_a_repaint_and_never_lie_across_a_fence(
        (width, height, size) in (1..30_u32, 1..30_u32, 1..7_u32),
        moves in select(&Moves::ALL[..]),
        fences in vec((any::<Node>(), any::<bool>()), 0..6),
        strokes in vec(vec((any::<Node>(), prop::option::weighted(0.7, 1..9_u32)), 0..4), 1..6),
    ) {
        let count = width * height;
        let fences = fences.iter().map(|&(at, east)| (at % count, at % count + if east { 1 } else { width }));
        let open = Grid::new(width, height, vec![Some(1); count as usize], Rules { moves, ..HEXAGONS });
        let mut ground = open.unwrap().with_fences(fences);
        let mut places = Places::new(&ground, size).unwrap();
        for node in 0..count {
            let Cell { x, y } = ground.cell(node);
            let covers = |node| {
                let cell: Cell = ground.cell(node);
                (x..x + size).contains(&cell.x) && (y..y + size).contains(&cell.y)
            };
            let is_cut = ground.fences().iter().any(|&(one, other)| covers(one) && covers(other));
            let fits = x + size <= width && y + size <= height && !is_cut;
            prop_assert_eq!(places.grid().terrain(node).is_some(), fits);
        }
        for stroke in strokes {
            ground.repaint(stroke.iter().map(|&(node, cost)| (node % count, cost))).unwrap();
            let changed: Vec<_> = stroke.iter().map(|&(node, _)| node % count).collect();
            places.follow(&ground, &changed).unwrap();
            prop_assert_eq!(&places, &Places::new(&ground, size).unwrap());
        }
    }

    #[test]
    fn the_heuristic_is_exact_on_open_hexagons_and_consistent_for_many_goals(
        moves in select(&Moves::ALL[2..]),
        goals in vec(0..63_u32, 1..4),
    ) {
        let grid = Grid::new(9, 7, [Some(1); 63], Rules { moves, ..HEXAGONS }).unwrap();
        let (one, all, mut reach) = (grid.heuristic(&goals[..1]), grid.heuristic(&goals), Reach::new());
        reach.begin(&goals[..1], None, &[]);
        reach.finish(&grid);
        prop_assert_eq!(reach.searched(), 63);
        for (node, cost) in reach.cells() {
            prop_assert_eq!(one.estimate(node), cost);
            let steps = moves.stagger().unwrap().distance(grid.cell(node), grid.cell(goals[0]));
            prop_assert_eq!(f64::from(steps), grid.real_cost(cost));
            grid.for_each_successor(node, |next, edge| assert!(all.estimate(node) <= edge + all.estimate(next)));
        }
        prop_assert!(goals.iter().all(|&goal| all.estimate(goal) == 0));
    }
}

#[test]
fn a_rule_that_a_search_cannot_honour_is_refused_by_name() {
    let grid = drawn(".../...", HEXAGONS);
    for algorithm in [Algorithm::JumpPoints, Algorithm::ThetaStar, Algorithm::StringPulling] {
        let refusal = grid.run(&Query::new(algorithm, 0, [5])).unwrap_err();
        assert!(refusal.to_string().contains("cannot take hexagons"), "{refusal}");
    }
    let query = Query::new(Algorithm::AStar, 0, [5]).with_metric(Some(Metric::Octile));
    assert_eq!(grid.run(&query).unwrap_err().cause, Unsuited::SquareMetric(Metric::Octile));

    let refusal = |unit: Unit| unit.check(Algorithm::ThetaStar).unwrap_err().cause;
    assert_eq!(refusal(Unit { range: MoveRange::new(2.0), ..Unit::default() }), Unsuited::Range);
    assert_eq!(refusal(Unit { nearest: true, ..Unit::default() }), Unsuited::Nearest);
    assert_eq!(Places::new(&grid, 0), Err(GridError::UnitSize { size: 0 }));
}

#[test]
fn a_range_takes_in_a_cost_that_it_equals() {
    let tenths = Grid::with_decimals(4, 1, [Some(1); 4], 1, Rules::FOUR_WAY).unwrap();
    let mut reach = Reach::new();
    for (grid, range, count) in
        [(tenths, 0.3, 4), (drawn("../..", Rules::EIGHT_WAY), 2_f64.sqrt(), 4)]
    {
        reach.begin(&[0], MoveRange::new(range), &[]);
        reach.finish(&grid);
        assert_eq!(reach.searched(), count);
    }
}

#[test]
fn a_click_on_a_wall_close_by_searches_little_and_a_repaint_starts_it_again() {
    let mut grid = Grid::new(200, 200, vec![Some(1); 40_000], Rules::FOUR_WAY).unwrap();
    grid.repaint([(5, None)]).unwrap();
    let mut reach = Reach::new();
    reach.begin(&[0], None, &[5]);
    assert!(!reach.advance(&grid, 3));
    grid.repaint([(4, None)]).unwrap();
    while !reach.advance(&grid, 3) {}
    assert_eq!(reach.nearest().unwrap().nodes.last(), Some(&205));
    assert!(reach.searched() < 30);
}
