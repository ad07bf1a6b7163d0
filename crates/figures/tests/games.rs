//! The games page's figures, worked as the page works them.

use std::collections::HashSet;

use figures::{
    kit::{
        drawing::{Brush, Drawing},
        figure::{Figure, Key},
        picture::{Point, Surface},
        player::Control,
        pointer::{Phase, Pointer},
    },
    pages::games::{
        Command, Level, Part, Study, flow_field,
        pruning::{Fate, MIDDLE, Pruning},
        routes::Routes,
    },
};
use pathcore::{Algorithm, Cell, Grid, NoHeuristic, Node, Query, Replay, Rules, Search, Space};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

const PARTS: [Part; 16] = {
    use Part::*;
    [
        Opening, Contours, Heuristics, Ties, Corners, Routes, Pruning, Scans, Jumps, Mud, Angles,
        Flow, Crowd, Sizes, Range, Hexagons,
    ]
};

fn stroke(level: &mut Level, touch: bool, cells: &[(u32, u32)]) {
    let grid = &level.drawing().grid;
    let (width, height) = (grid.width() as f32 * 30.0, grid.height() as f32 * 30.0);
    let moves = cells[1..].iter().map(|cell| (Phase::Move, cell));
    let ends = [(Phase::Down, &cells[0]), (Phase::Up, &cells[cells.len() - 1])];
    for (phase, cell) in [ends[0]].into_iter().chain(moves).chain([ends[1]]) {
        let [x, y] = [cell.0, cell.1].map(|index| index as f32 * 30.0 + 15.0);
        level.point(Pointer { phase, board: 0, x, y, width, height, touch, id: 1 });
    }
}

fn walls(level: &Level) -> usize {
    (0..level.drawing().cells())
        .filter(|&node| level.drawing().grid.terrain(node).is_none())
        .count()
}

fn places(level: &Level) -> Vec<Point> {
    let Study::Crowd(crowd) = level.study() else { panic!("no crowd") };
    crowd.places().collect()
}

/// Every route from `node` that never pays more than it must.
fn cheapest_routes(grid: &Grid, field: &Search, node: Node) -> Vec<Vec<Node>> {
    let mut routes = if field.cost_to(node) == Some(0) { vec![vec![]] } else { Vec::new() };
    grid.for_each_successor(node, |next, step| {
        if field.cost_to(next).is_some_and(|rest| Some(rest + step) == field.cost_to(node)) {
            routes.extend(cheapest_routes(grid, field, next));
        }
    });
    routes.iter_mut().for_each(|route| route.insert(0, node));
    routes
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn whatever_is_drawn_can_be_shown_linked_opened_in_the_sandbox_and_undone(
        part in select(&PARTS[..]),
        strokes in prop::collection::vec((prop::collection::vec((0..18_u32, 0..11_u32), 1..4), any::<bool>()), 1..5),
        step in 0..30_usize,
    ) {
        let mut level = Level::new(part);
        for (cells, is_mud) in &strokes {
            level.apply(Command::Brush(if *is_mud { Brush::Mud } else { Brush::Wall }));
            stroke(&mut level, false, cells);
        }
        level.player().control(Control::Seek(step));
        level.press(Key { board: 0, name: "ArrowDown".into(), shift: false });
        let view = level.view();
        prop_assert!(view.inspection.is_some());
        for board in 0..view.boards.len() {
            let scene = level.scene(board, Surface { width: 400.0, height: 250.0, dark: true });
let shapes = format!("{:?}", scene.shapes);
prop_assert!(scene.raster.is_some() != (part == Part::Hexagons) && !shapes.contains("NaN"));
        }

        let mut visitor = Level::new(part);
        level.link().inspect(|link| visitor.open_link(link));
        prop_assert_eq!(visitor.drawing(), level.drawing());
        let opened = Drawing::from_link(view.sandbox.split_once('=').unwrap().1).unwrap();
        let ground = |drawing: &Drawing| (0..drawing.cells()).map(|node| drawing.grid.terrain(node)).collect::<Vec<_>>();
        prop_assert_eq!(ground(&opened), ground(level.drawing()));

        strokes.iter().for_each(|_| level.apply(Command::Undo));
        prop_assert!(level.view().is_usual && level.link().is_none());
    }

    #[test]
    fn the_player_shows_each_cheapest_route_once(
        mut costs in prop::collection::vec(prop::option::weighted(0.9, select(&[1, 1, 1, 1, 5][..])), 40),
    ) {
        (costs[0], costs[39]) = (Some(1), Some(1));
        let grid = Grid::new(10, 4, costs, Rules::EIGHT_WAY)?;
        let expected = cheapest_routes(&grid, &flow_field(&grid, &[39]), 0);
        let routes = Routes::of(&Drawing::new(grid, Cell::new(0, 0), &[Cell::new(9, 3)])?, false);
        prop_assert_eq!(routes.shown(), expected.len());
        let shown: HashSet<_> = (1..=routes.shown()).map(|number| routes.nth(number)).collect();
        prop_assert_eq!(shown, HashSet::from_iter(expected));
    }
}

#[test]
fn the_last_route_across_the_room_is_the_one_that_jump_points_find() {
    let room = Part::Routes.usual();
    let found = room
        .grid
        .run(&Query::new(Algorithm::JumpPoints, room.setup.start, room.setup.goals.clone()))
        .unwrap();
    let routes = Routes::of(&room, false);
    assert_eq!(routes.nth(routes.shown()), found.route.unwrap().nodes);
}

/// The figure prunes by the definition, and the engine by looking at bits.
#[test]
fn after_a_straight_step_the_3x3_keeps_the_neighbours_that_the_engine_scans() {
    for (walls, start) in (0..512).flat_map(|walls| [1, 3, 5, 7].map(|start| (walls, start))) {
        let grid = Grid::new(
            3,
            3,
            (0..9).map(|node| (walls >> node & 1 == 0).then_some(1)),
            Rules::EIGHT_WAY,
        )
        .unwrap();
        let Ok(drawing) = Drawing::new(grid.clone(), grid.cell(start), &[grid.cell(MIDDLE)]) else {
            continue;
        };
        let (pruning, mut search) = (Pruning::of(&drawing), Search::traced());
        search.run(&grid, &NoHeuristic, &Query::new(Algorithm::JumpPoints, start, [])).unwrap();
        let (trace, case) = (search.listener(), format!("{walls:09b} from {start}"));
        let step = trace.next_expanded(MIDDLE, 0);
        assert_eq!(step.is_some(), pruning.count(Fate::Forced) > 0, "{case}");
        let Some(step) = step else { continue };
        let neighbours = pruning.neighbours.unwrap().into_iter();
        let kept: HashSet<_> =
            neighbours.filter(|it| it.1 != Fate::Pruned).map(|it| it.0).collect();
        assert_eq!(kept, trace.scans(step).into_iter().map(|[_, last]| last).collect(), "{case}");
    }
}

#[test]
fn a_finger_taps_a_wall_in_or_out_and_draws_only_when_asked_to() {
    let mut level = Level::new(Part::Ties);
    stroke(&mut level, true, &[(3, 3), (3, 6)]);
    assert_eq!(walls(&level), 0);
    stroke(&mut level, true, &[(3, 3)]);
    assert_eq!((walls(&level), level.view().is_usual), (1, false));
    stroke(&mut level, true, &[(3, 3)]);
    level.apply(Command::Draw(true));
    stroke(&mut level, true, &[(5, 3), (5, 6)]);
    assert_eq!(walls(&level), 4);
}

#[test]
fn mud_in_the_race_stops_jump_points_by_name() {
    let mut level = Level::new(Part::Jumps);
    level.apply(Command::Brush(Brush::Mud));
    stroke(&mut level, false, &[(3, 3)]);
    assert!(level.view().warnings.contains("cost the same"));
}

#[test]
fn a_link_for_another_figure_is_refused() {
    let mut level = Level::new(Part::Pruning);
    level.open_link(Part::Ties.usual().link().unwrap());
    assert!(level.view().alert.is_some() && level.view().is_usual);
}

#[test]
fn no_walker_ever_stands_in_a_wall_and_those_shut_in_wait() {
    let mut level = Level::new(Part::Crowd);
    level.player().control(Control::Toggle);
    let began = places(&level);
    for frame in 0..600 {
        // A wall is built across the whole level, a cell at a time.
        if frame % 10 == 0 && frame < 210 {
            stroke(&mut level, false, &[(13, frame / 10)]);
        }
        assert!(level.tick(17.0));
        let grid = &level.drawing().grid;
        for Point { x, y } in places(&level) {
            let ground =
                grid.node(Cell::new(x as u32, y as u32)).and_then(|node| grid.terrain(node));
            assert!(ground.is_some(), "{x},{y} in frame {frame}");
        }
    }
    let Study::Crowd(crowd) = level.study() else { panic!("no crowd") };
    let ended = places(&level);
    assert_eq!(crowd.cut_off(), ended.iter().filter(|place| place.x < 13.0).count());
    assert!(crowd.cut_off() > 0 && ended.len() == 500 && ended != began);
}

#[test]
fn the_pages_formula_for_hexagons_is_the_heuristic() {
    use pathcore::Heuristic;
    let grid = Part::Hexagons.usual().grid;
    let place = |node| {
        let Cell { x, y } = grid.cell(node);
        (f64::from(x) + f64::from(y % 2) / 2.0, f64::from(y))
    };
    let nodes = 0..grid.node_count() as Node;
    for (from, to) in nodes.clone().flat_map(|from| nodes.clone().map(move |to| (from, to))) {
        let (x, y) = ((place(from).0 - place(to).0).abs(), (place(from).1 - place(to).1).abs());
        assert_eq!(
            grid.real_cost(grid.heuristic(&[to]).estimate(from)),
            y + (x - y / 2.0).max(0.0)
        );
    }
}

#[test]
fn the_range_follows_its_slider_and_its_goal_may_be_a_wall() {
    let mut level = Level::new(Part::Range);
    level.apply(Command::Range(1));
    assert!(level.view().caption.starts_with("A range of 1 covers 5 cells, but not the goal."));
    level.apply(Command::Range(14));
    assert!(level.view().caption.ends_with("including the goal."));
    stroke(&mut level, false, &[(11, 1), (6, 3)]);
    assert!(level.view().caption.ends_with("is 5,3, ringed, for a cost of 1."));
}
