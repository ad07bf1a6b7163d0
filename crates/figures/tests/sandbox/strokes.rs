use std::rc::Rc;

use figures::{
    kit::{
        drawing::Brush,
        figure::{Export, Figure, Key},
        named::Named,
    },
    pages::sandbox::{Command, Lineup, Preset, Sandbox},
};
use pathcore::{Algorithm, Moves};
use proptest::prelude::*;

use crate::{drag, empty, opened, readout, seeded};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn one_jump_from_top_to_bottom_makes_a_wall_with_no_leak(top in 3..21_u32, bottom in 3..21_u32) {
        let mut sandbox = empty();
        drag(&mut sandbox, &[(top, 0), (bottom, 14)]);
        prop_assert_eq!(readout(&sandbox).cost, None);
    }

    #[test]
    fn undo_and_redo_retrace_any_strokes_one_at_a_time(
        strokes in prop::collection::vec(prop::collection::vec((0..24_u32, 0..15_u32), 1..4), 1..6),
    ) {
        let mut sandbox = empty();
        let mut states = vec![sandbox.drawing().clone()];
        for stroke in strokes {
            drag(&mut sandbox, &stroke);
            states.push(sandbox.drawing().clone());
        }
        states.dedup();
        for state in states.iter().rev().skip(1) {
            sandbox.apply(Command::Undo);
            prop_assert_eq!(sandbox.drawing(), state);
        }
        for state in &states[1..] {
            sandbox.apply(Command::Redo);
            prop_assert_eq!(sandbox.drawing(), state);
        }
    }
}

#[test]
fn undo_covers_presets_and_opened_files() {
    let mut sandbox = opened("S.#\n..G\n");
    let file = sandbox.drawing().clone();
    sandbox.apply(Command::Preset(Preset::Swamp));
    sandbox.apply(Command::Undo);
    assert_eq!(sandbox.drawing(), &file);
    sandbox.apply(Command::Undo);
    assert_eq!(sandbox.drawing(), crate::fresh().drawing());
}

#[test]
fn the_heuristic_follows_the_cheapest_cell_after_an_edit() {
    let mut sandbox = opened("9,9,9,9,9\n9,9,9,9,9\n9,9,9,9,9\n");
    sandbox.apply(Command::Brush(Brush::Erase));
    drag(&mut sandbox, &[(0, 1), (0, 2), (3, 2)]);
    assert_eq!(readout(&sandbox).cost, Some(14.0));
}

#[test]
fn a_large_search_is_sliced_and_can_be_stopped() {
    let mut sandbox = empty();
    for command in [
        Command::Algorithm(Lineup(Some(Algorithm::Dijkstra))),
        Command::Width(600),
        Command::Height(600),
    ] {
        sandbox.apply(command);
    }
    drag(&mut sandbox, &[(21, 7), (599, 599)]);
    let frames = (1..).take_while(|_| sandbox.view().busy && sandbox.tick(16.0)).count();
    assert_eq!((frames, readout(&sandbox).searched), (6, 360_000));

    sandbox.apply(Command::Moves(Named(Moves::Four)));
    sandbox.apply(Command::Stop);
    assert!(!sandbox.view().busy && sandbox.export(Export::Steps).is_none());
}

#[test]
fn the_steps_are_what_a_student_would_write() {
    let steps = opened("1,5\n2,1\n").export(Export::Steps).unwrap();
    let rows = ["astar,1,0,0,0,2,2,,", "astar,2,0,1,2,1,3,0,0", "astar,3,1,1,3,0,3,0,1"];
    assert_eq!(steps.lines().skip(1).collect::<Vec<_>>(), rows);
}

#[test]
fn mud_is_never_cheaper_than_the_ground_and_erasing_never_dearer() {
    for (text, mud, erased) in [
        ("1,1,1\n1,5,1\n", 5, 1),
        ("10,20,12\n30,90,10\n", 90, 1),
        ("8,8,8\n8,8,8\n", 40, 1),
        ("0.2,0.5,0.4\n0.3,0.9,0.2\n", 50, 2),
    ] {
        for (brush, cost) in [(Brush::Mud, mud), (Brush::Erase, erased)] {
            let mut sandbox = opened(text);
            sandbox.apply(Command::Brush(brush));
            for (cell, node) in [((1, 0), 1), ((0, 1), 3)] {
                drag(&mut sandbox, &[cell]);
                assert_eq!(sandbox.drawing().grid.terrain(node), Some(cost), "{text} {brush:?}");
            }
        }
    }
}

#[test]
fn pan_is_put_down_when_the_keyboard_zooms_out() {
    let mut sandbox = empty();
    sandbox.apply(Command::Zoom(2.0, 0.5, 0.5));
    sandbox.apply(Command::Brush(Brush::Pan));
    assert_eq!(sandbox.view().brush, Brush::Pan);
    sandbox.press(Key { board: 0, name: "-".into(), shift: false });
    assert_eq!(sandbox.view().brush, Brush::Wall);
}

#[test]
fn a_huge_drawing_is_changed_in_place_and_still_undone_and_stored_whole() {
    let mut sandbox = empty();
    sandbox.apply(Command::Width(700));
    sandbox.apply(Command::Height(700));
    let copy = |sandbox: &Sandbox| {
        (pathcore::Grid::clone(&sandbox.drawing().grid), sandbox.drawing().setup.clone())
    };
    let (place, mut states) = (Rc::as_ptr(&sandbox.drawing().grid), vec![copy(&sandbox)]);
    for stroke in [[(40, 3), (40, 600)], [(21, 7), (650, 650)], [(30, 30), (300, 30)]] {
        drag(&mut sandbox, &stroke);
        states.push(copy(&sandbox));
    }
    for (command, state) in [
        (Command::Undo, 2),
        (Command::Undo, 1),
        (Command::Undo, 0),
        (Command::Redo, 1),
        (Command::Redo, 2),
    ] {
        sandbox.apply(command);
        assert!(copy(&sandbox) == states[state], "{state}");
        let mut later = crate::fresh();
        later.open_link(&sandbox.export(Export::Work).unwrap());
        assert!(later.drawing() == sandbox.drawing());
    }
    assert_eq!(Rc::as_ptr(&sandbox.drawing().grid), place);
}
