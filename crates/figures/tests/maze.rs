//! The maze page's figures, worked as the page works them.

use figures::{
    kit::{
        figure::{Export, Figure, Key},
        link,
        overrule::Overrule,
        picture::{Shape, Surface},
        player::Control,
        pointer::{Phase, Pointer},
    },
    pages::maze::{
        Labyrinth,
        LabyrinthCommand::{Goal, Loops, NewMaze, Seed, Size, Weight},
        Part, Sample, Walkers, WalkersCommand,
    },
};

use pathcore::{Algorithm, Cell, Maze};
use proptest::{prelude::*, test_runner::RngSeed};

const SURFACE: Surface = Surface { width: 720.0, height: 480.0, dark: false };

fn press(figure: &mut impl Figure, name: &str, shift: bool) {
    figure.press(Key { board: 0, name: name.into(), shift });
}

/// At a position measured in rooms of a maze 18 wide.
fn point(figure: &mut Labyrinth, phases: &[Phase], x: f32, y: f32) {
    let Surface { width, height, .. } = SURFACE;
    for &phase in phases {
        let (x, y) = (x * 40.0, y * 40.0);
        figure.point(Pointer { phase, board: 0, x, y, width, height, touch: false, id: 1 });
    }
}

fn result(figure: &Labyrinth) -> (usize, Option<f64>) {
    let [run] = figure.view().runs;
    (run.searched, run.cost)
}

fn walkers_in(text: &str) -> Walkers {
    let mut figure = Walkers::new(Sample::Hashes);
    figure.apply(WalkersCommand::Open(text.into(), "maze.txt".into()));
    figure
}

#[test]
fn the_loops_figure_opens_on_a_guess_that_is_caught_out() {
    let mut figure = Labyrinth::new(Part::Loops);
    let view = figure.view();
    assert_eq!((result(&figure), view.shortest), ((86, Some(64.0)), 40));
    assert_eq!(view.runs[0].verdict, "60% over the cheapest");

    let dashed_lines = |figure: &Labyrinth| {
        let shapes = figure.scene(0, SURFACE).shapes;
        shapes.iter().filter(|it| matches!(it, Shape::Line(_, pen) if pen.dash.is_some())).count()
    };
    assert_eq!(dashed_lines(&figure), 1);
    // The prose points at this room.
    point(&mut figure, &[Phase::Move], 0.5, 1.5);
    assert_eq!(figure.view().inspection.unwrap().status, "On the frontier. It is never expanded.");

    figure.apply(Weight(1.0));
    assert_eq!((result(&figure), dashed_lines(&figure)), ((163, Some(40.0)), 0));
}

/// The prose sets this as a puzzle.
#[test]
fn a_single_hole_can_fool_the_search() {
    let mut figure = Labyrinth::new(Part::Loops);
    figure.apply(Loops(0));
    let perfect = figure.link().unwrap();
    let fools = |&(x, y): &(u8, u8)| {
        figure.open_link(&perfect);
        point(&mut figure, &[Phase::Down, Phase::Up], f32::from(x) + 0.95, f32::from(y) + 0.5);
        figure.player().finish();
        figure.view().runs[0].grade == "over"
    };
    assert!((0..18).flat_map(|x| (0..12).map(move |y| (x, y))).find(fools).is_some());
}

#[test]
fn a_wall_that_was_knocked_out_can_be_mended() {
    let mut figure = Labyrinth::new(Part::Loops);
    let walls = |figure: &Labyrinth| figure.export(Export::File).unwrap().matches('#').count();
    let before = walls(&figure);
    point(&mut figure, &[Phase::Down, Phase::Up], 3.5, 0.95);
    assert_eq!(walls(&figure), before - 1);
    point(&mut figure, &[Phase::Down, Phase::Up], 3.5, 1.05);
    assert_eq!((walls(&figure), figure.link()), (before, None));
}

#[test]
fn the_carving_flows_into_the_search_on_one_player() {
    let mut figure = Labyrinth::new(Part::Whole);
    figure.player().control(Control::Restart);
    let (mut acts, mut frames) = (vec![], 0);
    while figure.tick(20.0) {
        acts.push(figure.view().act);
        frames += 1;
    }
    acts.dedup();
    assert_eq!(acts, ["carving", "solving"]);
    assert_eq!(figure.view().player.step, 767 + 281 + 182);
    assert!((10..25).contains(&(frames / 50)), "it lasts {frames} frames");
}

#[test]
fn the_stack_is_told_push_by_push() {
    let mut figure = Labyrinth::new(Part::Thread);
    let mut at = |step| {
        figure.player().seek(step);
        let view = figure.view();
        format!("{} {}", view.narration, view.boards[1].label)
    };
    let stack = "The stack, bottom first: A, B, C, D, E";
    assert_eq!(at(6), format!("Push G. There is no rock beside it: a dead end. {stack}, F, G."));
    assert_eq!(at(8), format!("Pop F, and go back to E, which still has rock beside it. {stack}."));
}

#[test]
fn links_of_version_1_still_open() {
    let links: Vec<_> = include_str!("fixtures/maze-links-1.txt").lines().collect();
    let mut maze = Labyrinth::new(Part::Whole);
    maze.open_link(links[0]);
    let text = "\
#############
#S......#...#
#.#.#.#.#.#.#
#.#.#.#.....#
#.#.#.#.#.#.#
#...#...#.#G#
#.###.#.#.#.#
#...........#
#############
";
    assert_eq!(maze.export(Export::File).unwrap(), text);
    assert_eq!((maze.view().weight.as_str(), maze.link().as_deref()), ("2.5", Some(links[0])));

    let mut walkers = Walkers::new(Sample::Hashes);
    walkers.open_link(links[1]);
    assert_eq!(walkers.export(Export::Solved).unwrap(), "#####\n#A**#\n###B#\n#####\n");
}

#[test]
fn a_link_that_describes_no_maze_is_refused() {
    let payloads =
        ["6-4-1-0-10", "7-4-1-0-10-0", "6-4-1-101-10-0", "6-4-1-0-10-24", "75-50-1-0-10-0"];
    let outer_walls = ["6-4-1-0-10-0-10", "6-4-1-0-10-0-47", "6-4-1-0-10-0-4294967295"];
    for payload in payloads.into_iter().chain(outer_walls) {
        let mut figure = Labyrinth::new(Part::Whole);
        figure.open_link(&link::seal(1, payload));
        assert!(figure.view().alert.is_some() && figure.link().is_none(), "{payload}");
    }
}

#[test]
fn the_queue_is_in_order_and_within_one_move() {
    let mut figure = Walkers::new(Sample::Walkers);
    for step in 0..figure.view().runs[0].searched {
        figure.player().seek(step);
        let wide = Surface { width: 2000.0, ..SURFACE };
        let moves = figure.scene(1, wide).shapes.into_iter().filter_map(|shape| match shape {
            Shape::Label(label) => label.text.parse::<u32>().ok(),
            _ => None,
        });
        let moves: Vec<_> = moves.collect();
        assert!(moves.is_sorted() && moves[moves.len() - 1] - moves[0] <= 1, "{moves:?}");
    }
}

#[test]
fn each_sample_comes_back_in_its_own_symbols() {
    for (sample, cost) in [(Sample::Hashes, 32.0), (Sample::Boxes, 15.0), (Sample::Digits, 22.0)] {
        let figure = Walkers::new(sample);
        assert_eq!(figure.view().runs[0].cost, Some(cost));
        let (source, solved) = (sample.text(), figure.export(Export::Solved).unwrap());
        assert!(solved.contains('*') && solved.len() == source.len());
        assert!(source.chars().zip(solved.chars()).all(|(was, now)| now == was || now == '*'));
    }
}

#[test]
fn a_refusal_names_its_cause_and_keeps_the_last_maze() {
    let huge = Maze::carve(128, 4, 1).unwrap().to_text();
    for (text, cause) in [("#####\n#S.S#\n#..G#\n#####\n", "line 2"), (&huge, "257×9")] {
        let view = walkers_in(text).view();
        let alert = view.alert.unwrap();
        assert!(alert.starts_with("maze.txt") && alert.contains(cause), "{alert}");
        assert_eq!(view.runs[0].cost, Some(32.0));
    }
}

#[test]
fn a_refused_text_is_kept_as_typed_and_the_old_maze_is_not_its_answer() {
    let text = "#####\n#S.S#\n#..G#\n#####\n";
    let mut figure = walkers_in(text);
    figure.apply(WalkersCommand::Dismiss);
    assert_eq!(figure.view().answer, "Not solved");

    let mut reopened = Walkers::new(Sample::Hashes);
    reopened.open_link(&figure.export(Export::Work).unwrap());
    assert_eq!(reopened.export(Export::File).unwrap(), text);
    assert!(reopened.view().alert.unwrap().contains("line 2"));
}

#[test]
fn a_dear_route_through_a_grid_of_costs_is_explained() {
    let account = |text| walkers_in(text).view().reading.summary;
    assert!(account("S,9,9,G\n2,2,2,2\n").contains("never read costs"));
    assert!(!account("S,2,2,G\n9,9,9,9\n").contains("never read costs"));
}

#[test]
fn the_reader_can_choose_the_lines_and_a_revision_keeps_the_chosen_wall() {
    let overruled = |text, overrule| {
        let mut figure = walkers_in(text);
        figure.apply(WalkersCommand::Overrule(overrule));
        figure
    };
    let two = "S..G\n....\n\nS.#.\n..#.\n...G\n";
    assert_eq!(overruled(two, Overrule::Lines("4-6".into())).view().runs[0].cost, Some(5.0));
    assert!(overruled(two, Overrule::Lines("6-4".into())).view().alert.unwrap().contains("3-12"));

    let mut figure = overruled("S10\n010\n01G\n", Overrule::Wall("0".into()));
    figure.apply(WalkersCommand::Type("S11\n010\n01G\n".into()));
    assert_eq!(figure.export(Export::Solved).unwrap(), "S*1\n0*0\n0*G\n");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn weight_0_is_dijkstra(seed: u32, loops in 0..=100_u32) {
        let mut figure = Labyrinth::new(Part::Perfect);
        for command in [Seed(seed), Loops(loops), Weight(0.0)] {
            figure.apply(command);
        }
        let rooms = Maze::carve(18, 12, seed.into())?.with_loops(loops).rooms();
        let dijkstra = rooms.solve(Algorithm::Dijkstra, Cell::new(0, 0), Cell::new(17, 11))?;
        let moves = dijkstra.route.unwrap().steps() as f64;
        prop_assert_eq!(result(&figure), (dijkstra.searched, Some(moves)));
    }

    #[test]
    fn whatever_was_made_survives_its_link_and_its_text(
        size in 6..30_u32, loops in 0..40_u32, goal in (1..6_u32, 0..4_u32),
        keys in prop::collection::vec((0..4_usize, any::<bool>()), 0..12),
    ) {
        let mut figure = Labyrinth::new(Part::Whole);
        for command in [NewMaze, Size(size), Loops(loops), Weight(2.3), Goal(goal.0, goal.1)] {
            figure.apply(command);
        }
        for (arrow, shift) in keys {
            press(&mut figure, ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"][arrow], shift);
        }
        let text = figure.export(Export::File).unwrap();
        let mut reopened = Labyrinth::new(Part::Whole);
        reopened.open_link(&figure.link().unwrap());
        prop_assert_eq!((&reopened.export(Export::File).unwrap(), result(&reopened)), (&text, result(&figure)));
        // In text each move crosses a doorway and then a room.
        let moves = 2.0 * figure.view().shortest as f64;
        prop_assert_eq!(walkers_in(&text).view().runs[0].cost, Some(moves));
    }

    #[test]
    fn every_moment_can_be_drawn_on_any_surface(
        step in 0..1300_usize, width in 1.0..1500_f32, x in 0..18_u32, y in 0..12_u32,
    ) {
        for part in [Part::Whole, Part::Thread, Part::Loops] {
            let mut figure = Labyrinth::new(part);
            figure.apply(Goal(x, y));
            press(&mut figure, "Focus", false);
            figure.player().seek(step);
            for board in 0..figure.view().boards.len() {
                let scene = figure.scene(board, Surface { width, height: width / 1.5, dark: true });
                prop_assert!(!scene.shapes.is_empty());
            }
        }
    }
}
