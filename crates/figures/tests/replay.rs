//! The inspector, the picture and the export read any replay.

use std::rc::Rc;

use figures::kit::{
    picture::{Lens, Scene, Shape, Surface, Window, palette::Theme},
    run::{
        Run,
        outline::{Outline, Tables},
        paint::Painter,
        steps,
    },
    solution::Solution,
};
use pathcore::{Algorithm, Effect, Event, Grid, Query, Replay, Rules, Side, Trace};
use proptest::{prelude::*, test_runner::RngSeed};

#[test]
fn two_frontiers_a_second_expansion_rounds_and_scans_all_come_through() {
    let step = |from, side, node, effect| {
        let relax = Event::Relax { node, cost: 0, effect, from_parent: false };
        vec![Event::Expand { node: from, side, path: None }, Event::Scan { from, to: node }, relax]
    };
    let events = [
        vec![Event::Start { node: 0, side: Side::Forward }],
        vec![Event::Start { node: 8, side: Side::Backward }],
        step(0, Side::Forward, 2, Effect::Discovered),
        step(8, Side::Backward, 6, Effect::Discovered),
        step(2, Side::Forward, 3, Effect::Discovered),
        vec![Event::Pass],
        step(3, Side::Forward, 2, Effect::Reopened),
        step(2, Side::Forward, 4, Effect::Discovered),
    ];
    let grid = Rc::new(Grid::new(9, 1, [Some(1); 9], Rules::FOUR_WAY).unwrap());
    let query = Query::new(Algorithm::Dijkstra, 0, [8]);
    let (outcome, replay) = (grid.run(&query).unwrap(), Rc::new(Trace::from_iter(events.concat())));
    let run = Run::of(&grid, Solution { query, outcome, replay, cheapest: None });

    let status = |node, step| run.inspect(node, step, 0, Window::whole(&grid)).status;
    assert_eq!(status(8, 2), "Expanded 2nd, from the goal’s side: it is the goal.");
    assert!(status(2, 3).ends_with("It will be expanded again, 5th."));
    assert_eq!(status(2, 4), "Back on the frontier. It will be expanded 5th.");
    assert!(status(2, 5).starts_with("Expanded 5th, in round 2:"));
    assert_eq!(run.replay.path_to(4, 5), [0, 2, 3, 2, 4]);

    let lens = Lens::whole(&grid, Surface { width: 90.0, height: 10.0, dark: false });
    let (painter, mut scene) =
        (Painter { run: &run, step: 2, lens, theme: Theme::LIGHT }, Scene::new(lens.surface));
    painter.frontier(&mut scene);
    assert_eq!(painter.waiting(), [2, 6]);
    assert!(
        matches!(&scene.shapes[0], Shape::Segments(rays, _) if rays[..] == [[lens.centre(8), lens.centre(6)]])
    );

    let table = steps::csv(&[run]);
    assert!(
        table.contains("\ndijkstra,2,8,0,0,0,0,,,goal,1\r") && table.ends_with(",3,0,start,2\r\n"),
        "{table}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() })]

    #[test]
    fn an_outline_tells_what_a_trace_would(
        mut costs in prop::collection::vec(prop::option::weighted(0.8, 0..5_u32), 42),
        rules in prop::sample::select(&[Rules::FOUR_WAY, Rules::EIGHT_WAY][..]),
        [start, goal] in [0..42_u32, 0..42_u32],
    ) {
        (costs[start as usize], costs[goal as usize]) = (Some(1), Some(1));
        let (grid, mut tables) = (Rc::new(Grid::new(7, 6, costs, rules)?), Tables::default());
        for &algorithm in Algorithm::CLASSIC {
            let run = Run::new(&grid, Query::new(algorithm, start, [goal]));
            prop_assert_eq!(&tables.run(&*grid, &grid.heuristic(&[goal]), &run.query)?, &run.outcome);
            let outline = Outline { grid: grid.clone(), query: run.query.clone(), tables };
            for step in 0..=run.steps() {
                let told = |replay: &dyn Replay| {
                    let nodes = (0..42).map(|node| (replay.best(node, step), replay.standing(node, step), replay.path_to(node, step)));
                    (replay.expansion(step), std::collections::BTreeSet::from_iter(replay.frontier(step)), nodes.collect::<Vec<_>>())
                };
                prop_assert_eq!(told(&outline), told(&*run.replay), "{} at {}", algorithm, step);
                if let Some(expansion) = outline.expansion(step).filter(|_| algorithm == Algorithm::BreadthFirst) {
                    prop_assert_eq!(run.moves_reached_at(expansion.of.step) + 1, outline.path_to(expansion.of.node, step).len());
                }
            }
            tables = outline.tables;
        }
    }
}
