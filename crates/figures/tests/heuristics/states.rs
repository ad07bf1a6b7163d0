//! The two puzzles, and the maze with a key.

use std::collections::{HashMap, VecDeque};

use figures::{
    kit::{
        figure::Figure,
        link,
        picture::{Shape, Surface},
        player::Control,
        pointer::{Phase, Pointer},
        pose,
    },
    pages::heuristics::{Eight, Fifteen, Floors},
};
use serde_json::{Value, from_value, json, to_value};

use crate::released;

const SURFACE: Surface = Surface { width: 600.0, height: 400.0, dark: false };

fn send(figure: &mut impl Figure, command: Value) {
    figure.apply(from_value(command).unwrap());
}

fn view(figure: &impl Figure) -> Value {
    to_value(figure.view()).unwrap()
}

fn rest(figure: &mut impl Figure) -> Value {
    while figure.tick(30.0) {}
    view(figure)
}

fn opened<F: Figure<Spec = ()>>(link: &str) -> F {
    let mut figure = F::new(());
    figure.open_link(link);
    figure
}

fn says(value: &Value, words: &str) -> bool {
    value.as_str().is_some_and(|text| text.contains(words))
}

#[test]
fn released_links_open() {
    let eight = view(&opened::<Eight>(released("puzzle")));
    assert_eq!([&eight["method"], &eight["runs"][0]["cost"]], [&json!("misplaced"), &json!(5.0)]);
    let fifteen = view(&opened::<Fifteen>(released("fifteen")));
    assert_eq!(fifteen["manhattan"], 2);
    let floors = view(&opened::<Floors>(released("floors")));
    assert_eq!([&floors["heuristic"], &floors["isAdmissible"]], [&json!("byKey"), &json!(false)]);
}

#[test]
fn a_link_to_no_board_or_level_says_so_and_changes_nothing() {
    for payload in
        ["", "2-1-1-2-3-4-5-6-7-8-0-1-2-3-4-5-6-7-8", "0-1-1-2-3-0", "9-0-1-2-3-0", "0-0-1-2-99-0"]
    {
        let link = link::seal(1, payload);
        let (eight, floors) = (view(&opened::<Eight>(&link)), view(&opened::<Floors>(&link)));
        assert!(says(&eight["tray"]["alert"], "damaged") && says(&floors["alert"], "damaged"));
        assert_eq!([&eight["tray"]["isUsual"], &floors["isUsual"]], [true; 2]);
    }
}

#[test]
fn a_tile_in_line_with_the_gap_pushes_those_between_and_no_other_moves() {
    let mut figure = Eight::new(());
    for (tile, board) in [
        (7, "7 2 4 5 0 6 8 3 1"),
        (5, "7 2 4 0 5 6 8 3 1"),
        (6, "7 2 4 5 6 0 8 3 1"),
        (99, "7 2 4 5 6 0 8 3 1"),
    ] {
        send(&mut figure, json!({"tray": {"slide": tile}}));
        assert_eq!(view(&figure)["runs"][0]["from"], board);
    }
}

#[test]
fn the_solution_plays_to_the_goal_and_keeps_the_start() {
    let mut figure = Eight::new(());
    send(&mut figure, json!({"tray": "walk"}));
    let walked = rest(&mut figure);
    assert!(says(&walked["tray"]["tiles"], "reads 0 1 2 3 4 5 6 7 8"));
    assert_eq!((&walked["estimate"], figure.link()), (&json!(0), None));
}

#[test]
fn typing_names_the_fault_and_a_swap_has_no_solution() {
    let mut figure = Eight::new(());
    send(&mut figure, json!({"tray": {"start": "1 1 2 3 4 5 6 7 0"}}));
    assert!(says(&view(&figure)["tray"]["typing"]["problem"], "Start: tile 1 is there twice"));
    send(&mut figure, json!({"tray": {"start": "012345687"}}));
    let swapped = view(&figure);
    assert!(says(&swapped["tray"]["impossible"], "1 pair of tiles"));
    assert_eq!(
        [&swapped["runs"][0]["cost"], &swapped["runs"][0]["searched"]],
        [&json!(null), &json!(0)]
    );
}

#[test]
fn the_tree_stays_in_its_picture_and_its_boards_answer_for_themselves() {
    let mut figure = Eight::new(());
    for step in [0, 1, 7, 100, usize::MAX] {
        figure.player().seek(step);
        for shape in figure.scene(0, SURFACE).shapes {
            let (Shape::Segments(pairs, _) | Shape::Boxes(pairs, _)) = shape else { continue };
            let mut points = pairs.iter().flatten();
            assert!(
                points.all(|at| (0.0..=600.0).contains(&at.x) && (0.0..=400.0).contains(&at.y))
            );
        }
    }
    figure.player().seek(1);
    let (phase, Surface { width, height, .. }) = (Phase::Move, SURFACE);
    figure.point(Pointer {
        phase,
        board: 0,
        x: 100.0,
        y: 340.0,
        width,
        height,
        touch: false,
        id: 1,
    });
    let card = &view(&figure)["inspection"];
    assert_eq!(
        [&card["title"], &card["soFar"], &card["sum"]],
        ["Board 7 2 4 5 6 0 8 3 1", "1", "18"]
    );
}

#[test]
fn a_race_can_be_stopped_and_its_link_runs_to_the_same_moment() {
    let mut sender = Fifteen::new(());
    sender.player().control(Control::Autoplay);
    let mut seen_building = false;
    while view(&sender)["facts"][1]["searched"].as_u64() < Some(20_000) {
        assert!(sender.tick(30.0));
        seen_building |= says(&view(&sender)["lanes"], "tables 5");
    }
    send(&mut sender, json!("toggle"));
    let stopped = rest(&mut sender);
    assert!(seen_building && says(&stopped["lanes"], "stopped") && stopped["action"] == "Go on");

    let mut receiver = Fifteen::new(());
    pose::open(&mut receiver, &pose::write(&mut sender).unwrap());
    assert_eq!(rest(&mut receiver), stopped);
}

/// The fewest moves to the goal from each state that the start can reach.
fn true_costs([start, goal, key, door]: [i64; 4], walls: u64) -> HashMap<(i64, bool), Option<i64>> {
    let spread = |from: (i64, bool)| {
        let (mut costs, mut queue) = (HashMap::from([(from, 0)]), VecDeque::from([from]));
        while let Some(state @ (cell, has_key)) = queue.pop_front() {
            for next in (0..60).filter(|&next| apart(cell, next) == 1 && walls >> next & 1 == 0) {
                let after = (next, has_key || next == key);
                if (has_key || next != door) && !costs.contains_key(&after) {
                    costs.insert(after, costs[&state] + 1);
                    queue.push_back(after);
                }
            }
        }
        costs
    };
    let to_goal = |from| spread(from).into_iter().filter(|it| it.0.0 == goal).map(|it| it.1).min();
    spread((start, false)).into_keys().map(|state| (state, to_goal(state))).collect()
}

fn apart(one: i64, other: i64) -> i64 {
    (one % 10 - other % 10).abs() + (one / 10 - other / 10).abs()
}

#[test]
fn a_heuristic_is_caught_out_just_when_it_overestimates_and_by_a_state_that_proves_it() {
    let (mut random, mut caught) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..25 {
        let mut cells = Vec::from_iter(0..60_i64);
        random.shuffle(&mut cells);
        let pieces @ [start, goal, key, _] = [cells[0], cells[1], cells[2], cells[3]];
        let walls: u64 = cells[4..22].iter().map(|cell| 1 << cell).sum();
        let costs = true_costs(pieces, walls);
        for heuristic in 0..4 {
            let estimate = |(cell, has_key): (i64, bool)| match (heuristic, has_key) {
                (0, _) => 0,
                (2, false) => apart(cell, key) + apart(key, goal),
                (3, false) => apart(cell, key) + apart(cell, goal),
                _ => apart(cell, goal),
            };
            let numbers = [heuristic].into_iter().chain(pieces.map(|it| it as u64)).chain([walls]);
            let shown = view(&opened::<Floors>(&link::seal(1, &link::join_numbers(numbers))));
            let over = costs.iter().filter_map(|(&state, &cost)| {
                Some((state, cost.filter(|&it| it < estimate(state))?))
            });
            let proofs = Vec::from_iter(over.map(|(state @ (cell, _), cost)| {
                let (column, row, h) = (cell % 10 + 1, cell / 10 + 1, estimate(state));
                format!("column {column}, row {row} without the key it says {h}, but {cost} move")
            }));
            assert_eq!(
                [&shown["isAdmissible"], &shown["states"]],
                [&json!(proofs.is_empty()), &json!(costs.len())]
            );
            if proofs.is_empty() {
                assert_eq!(
                    shown["runs"][0]["cost"].as_f64(),
                    costs[&(start, false)].map(|it| it as f64)
                );
            } else {
                assert!(proofs.iter().any(|proof| says(&shown["evidence"], proof)));
                assert!(says(&shown["evidence"], &format!("in {} state", proofs.len())));
                caught += 1;
            }
        }
    }
    assert!(caught > 10);
}
