//! The unit's rules, and hexagons.

use figures::{
    kit::{
        figure::{Export, Figure, Key},
        named::Named,
        picture::{Lens, Surface},
        pointer::{Phase, Pointer},
    },
    pages::sandbox::{Command, Lineup, Sandbox, UnitChange},
};
use pathcore::{Algorithm, Cell, MoveRange, Moves, Stagger, Unit};
use proptest::prelude::*;

use crate::{
    drag, empty,
    keeping::{drawing, visit},
    opened, readout, seeded,
};

const SURFACE: Surface = Surface { width: 700.0, height: 400.0, dark: false };

/// A narrow gap on the straight way, and a wide one below.
fn gaps() -> Sandbox {
    opened("S....G.\n...#...\n.......\n.......\n")
}

fn set(sandbox: &mut Sandbox, changes: &[UnitChange]) {
    changes.iter().for_each(|&change| sandbox.apply(Command::Unit(change)));
}

#[test]
fn a_wide_unit_goes_round_and_one_that_does_not_fit_is_refused_by_name() {
    let mut sandbox = gaps();
    assert_eq!(readout(&sandbox).cost, Some(5.0));
    set(&mut sandbox, &[UnitChange::Size(2)]);
    assert_eq!(readout(&sandbox).cost, Some(9.0));
    drag(&mut sandbox, &[(1, 1)]);
    assert!(sandbox.drawing().grid.terrain(8).is_some(), "the unit is walled in");
    set(&mut sandbox, &[UnitChange::Size(3)]);
    assert!(sandbox.view().warnings.starts_with("A unit of size 3 does not fit at the goal"));
    sandbox.apply(Command::Undo);
    assert_eq!(readout(&sandbox).cost, Some(9.0));
}

#[test]
fn a_range_stops_short_and_a_goal_may_be_a_wall_while_the_nearest_will_do() {
    let mut sandbox = gaps();
    set(&mut sandbox, &[UnitChange::Range(2.0), UnitChange::Nearest(true)]);
    assert_eq!(readout(&sandbox).verdict, "out of range");
    let legend = sandbox.view().legend;
    assert!(legend.contains("covers 6 cells") && legend.contains("is 2,0, ringed"), "{legend}");

    set(&mut sandbox, &[UnitChange::HasRange(false)]);
    drag(&mut sandbox, &[(5, 0), (3, 1)]);
    assert_eq!((readout(&sandbox).cost, &*readout(&sandbox).to), (None, "3,1"));
    assert!(sandbox.view().legend.contains("for a cost of 3."));
    set(&mut sandbox, &[UnitChange::Nearest(false)]);
    assert_eq!((readout(&sandbox).cost, &*readout(&sandbox).to), (Some(3.0), "3,0"));
}

#[test]
fn a_search_that_cannot_honour_a_rule_says_which() {
    for (algorithm, command, cause) in [
        (Algorithm::ThetaStar, Command::Unit(UnitChange::HasRange(true)), "keep to a range"),
        (Algorithm::StringPulling, Command::Unit(UnitChange::Nearest(true)), "nearest cell"),
        (Algorithm::JumpPoints, Command::Cells(Named(Some(Stagger::OddRows))), "hexagons"),
    ] {
        let mut sandbox = gaps();
        sandbox.apply(Command::Algorithm(Lineup(Some(algorithm))));
        sandbox.apply(command);
        let warnings = sandbox.view().warnings;
        assert!(
            warnings.contains(cause)
                && warnings.to_lowercase().contains(&algorithm.in_prose().to_lowercase()),
            "{warnings}"
        );
    }
}

#[test]
fn a_stroke_across_hexagons_paints_those_under_it_and_does_not_leak() {
    for moves in &Moves::ALL[2..] {
        let mut sandbox = empty();
        sandbox.apply(Command::Cells(Named(moves.stagger())));
        let grid = sandbox.drawing().grid.clone();
        let lens = Lens::whole(&grid, SURFACE);
        for cell in lens.nodes().map(|node| grid.cell(node)) {
            assert!(lens.corners(cell, 0.9).into_iter().all(|at| lens.cell_at(at) == cell));
        }
        let ends = [Cell::new(7, 0), Cell::new(16, grid.height() - 1)];
        let [from, to] = ends.map(|cell| lens.cell_centre(cell));
        for (phase, at) in [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)] {
            let (x, y, Surface { width, height, .. }) = (at.x, at.y, SURFACE);
            sandbox.point(Pointer { phase, board: 0, x, y, width, height, touch: false, id: 1 });
        }
        assert_eq!(readout(&sandbox).verdict, "no route", "{moves:?}");
    }
}

#[test]
fn a_version_4_link_and_a_version_3_file_open_with_their_hexagons_and_their_unit() {
    let filed = opened(include_str!("../../../pathfiles/tests/grids/fixtures/version-3.txt"));
    let linked = visit(include_str!("../fixtures/sandbox-4.txt").trim());
    assert_eq!(linked.drawing(), filed.drawing());
    assert_eq!(
        linked.drawing().setup.unit,
        Unit { size: 2, range: MoveRange::new(2.5), nearest: true }
    );
    assert_eq!(linked.drawing().stagger(), Some(Stagger::EvenColumns));
    assert!(linked.export(Export::File).unwrap().starts_with("fourways grid 3\n"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_rules_are_honoured_or_refused_and_can_be_drawn(drawing in drawing(), width in 30.0..700.0_f32) {
        let mut sandbox = visit(&drawing.stored());
        sandbox.press(Key { board: 0, name: "ArrowDown".into(), shift: false });
        let (unit, query) = (drawing.setup.unit, drawing.queries().remove(0));
        let places = drawing.places().ok().filter(|_| unit.check(query.algorithm).is_ok());
        match places.and_then(|places| places.run(&query).ok()) {
            Some(outcome) => prop_assert_eq!(readout(&sandbox).searched, outcome.searched),
            None => prop_assert!(!sandbox.view().warnings.is_empty()),
        }
        let scene = sandbox.scene(0, Surface { width, height: width, dark: true });
        let shapes = format!("{:?}", scene.shapes);
        prop_assert!(!shapes.contains("NaN"));
    }
}
