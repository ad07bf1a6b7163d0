//! The searches that games use, their settings, and two searches side by side.

use figures::{
    kit::{
        drawing::{Brush, Drawing},
        figure::{Export, Figure},
        named::Named,
        picture::Surface,
        player::Control,
        readout::Status,
    },
    pages::sandbox::{Change, Command, Lineup, Preset, Sandbox},
};
use pathcore::{Algorithm, Corners, Metric, Moves, Query, Ties};

use crate::{drag, empty, fresh, opened, readout};

fn search(algorithm: Algorithm) -> Change {
    Change::Algorithm(Lineup(Some(algorithm)))
}

fn heuristic(metric: Metric) -> Change {
    Change::Heuristic(Named(Some(metric)))
}

fn after(mut sandbox: Sandbox, commands: impl IntoIterator<Item = Command>) -> Sandbox {
    for command in commands {
        sandbox.apply(command);
    }
    while sandbox.view().busy {
        sandbox.tick(16.0);
    }
    sandbox
}

fn compared() -> Sandbox {
    let rival =
        [search(Algorithm::AStar), heuristic(Metric::Chebyshev), Change::Ties(Named(Ties::Newest))];
    let first = [Command::Corners(Named(Corners::One)), Command::Compare(true)];
    after(fresh(), first.into_iter().chain(rival.map(Command::Rival)))
}

#[test]
fn every_search_gives_the_engines_answer_and_can_be_drawn_and_inspected_at_any_step() {
    for algorithm in Algorithm::ON_GRIDS.iter().copied() {
        let mut sandbox = after(fresh(), [Command::Plan(search(algorithm))]);
        let (grid, query) = (sandbox.drawing().grid.clone(), sandbox.drawing().queries().remove(0));
        let (answer, shown) = (grid.run(&query).unwrap(), readout(&sandbox));
        assert_eq!(
            (shown.searched, shown.cost),
            (answer.searched, grid.real_cost_of(algorithm, &answer))
        );
        assert_eq!(sandbox.export(Export::Steps).unwrap().lines().count(), 1 + answer.searched);
        for step in [0, 1, 5, usize::MAX] {
            sandbox.player().control(Control::Seek(step));
            for name in ["ArrowRight", "ArrowDown", "ArrowRight", "End"] {
                sandbox.press(figures::kit::figure::Key {
                    board: 0,
                    name: name.into(),
                    shift: false,
                });
                assert!(sandbox.view().inspection.is_some());
                for width in [120.0, 300.0, 1800.0] {
                    let surface = Surface { width, height: width * 0.625, dark: false };
                    assert!(sandbox.scene(0, surface).raster.is_some());
                }
            }
        }
    }
}

#[test]
fn mud_stops_jump_points_by_name_but_not_the_search_beside_them() {
    let commands = [
        Command::Plan(search(Algorithm::JumpPoints)),
        Command::Compare(true),
        Command::Brush(Brush::Mud),
    ];
    let mut sandbox = after(empty(), commands);
    drag(&mut sandbox, &[(5, 5), (5, 6)]);
    let view = sandbox.view();
    assert!(view.warnings.starts_with("Jump point search needs all open cells to cost the same"));
    assert!(
        matches!(&view.runs[..], [Status::Working { .. }, Status::Done(other)] if other.cost == Some(19.0))
    );

    let alone = after(sandbox, [Command::Compare(false), Command::Explain(Export::Steps)]);
    assert_eq!(alone.view().alert, Some(view.warnings));
    let mended = after(alone, [Command::Undo, Command::Undo]);
    assert_eq!((readout(&mended).cost, &*mended.view().warnings), (Some(19.0), ""));
}

#[test]
fn a_heuristic_that_can_overestimate_says_so_only_under_rules_that_let_it() {
    let sandbox = after(empty(), [Command::Plan(heuristic(Metric::Manhattan))]);
    assert!(sandbox.view().warnings.contains("Manhattan can overestimate"));
    assert_eq!(readout(&sandbox).verdict, "cheapest, by luck");
    let sandbox = after(sandbox, [Command::Moves(Named(Moves::Four))]);
    assert_eq!((&*sandbox.view().warnings, &*readout(&sandbox).verdict), ("", "cheapest"));
}

#[test]
fn the_cells_that_only_one_searched_are_counted() {
    let sandbox = after(opened("..S..G"), [Command::Compare(true), Command::Differences(true)]);
    let legend = sandbox.view().legend;
    assert!(legend.contains("0 cells that only the first searched, and 2 that only"), "{legend}");
    let pixels =
        sandbox.scene(1, Surface { width: 60.0, height: 10.0, dark: false }).raster.unwrap().pixels;
    assert!(pixels[0] == pixels[1] && pixels[1] != pixels[2] && pixels[2] == pixels[5]);
}

#[test]
fn settings_outlast_an_example_and_a_new_size_and_all_four_ends_a_comparison() {
    let sandbox = after(compared(), [Command::Preset(Preset::Maze), Command::Width(30)]);
    assert_eq!((sandbox.view().corners, sandbox.view().labels), ("one", compared().view().labels));
    assert_eq!(after(sandbox, [Command::Algorithm(Lineup(None))]).view().runs.len(), 4);
}

/// Readers hold these. If this fails, their links no longer open.
#[test]
fn version_2_links_still_open() {
    let link = include_str!("../fixtures/sandbox-2.txt").trim();
    assert_eq!(Drawing::from_link(link).as_ref(), Ok(compared().drawing()));
}

#[test]
fn a_huge_drawing_keeps_its_settings_and_names_the_searches_that_it_is_too_large_for() {
    let huge = after(empty(), [Command::Width(1300), Command::Height(1300)]);
    huge.export(Export::Work);
    let huge = after(huge, [Command::Plan(search(Algorithm::ThetaStar))]);
    assert!(huge.view().warnings.contains("Theta* on up to 1,200×1,200"));
    assert_eq!(
        Drawing::from_link(&huge.export(Export::Work).unwrap()).as_ref(),
        Ok(huge.drawing())
    );
}

#[test]
fn a_grid_too_large_to_trace_is_searched_with_the_heuristic_that_was_chosen() {
    let sizes = [Command::Width(1300), Command::Height(1300)];
    let sandbox = after(after(fresh(), [Command::Plan(heuristic(Metric::Chebyshev))]), sizes);
    let query: Query = sandbox.drawing().queries().remove(0);
    let answer = sandbox.drawing().grid.run(&query).unwrap();
    assert_eq!(readout(&sandbox).searched, answer.searched);
}
