//! The article's figures. The prose's own claims are checked as the pages are rendered.

use figures::{
    kit::{
        figure::{Figure, Key},
        link,
        picture::{Shape, Surface},
        player::Control,
        pointer::{Phase, Pointer},
        run::Run,
    },
    pages::article::{
        Atlas, Command, Spec, Trip,
        places::{self, Named},
        terrain::Map,
    },
};
use pathcore::Algorithm;
use proptest::{prelude::*, test_runner::RngSeed};

fn results(atlas: &Atlas) -> Vec<(usize, String)> {
    let runs = atlas.view().runs;
    runs.iter().map(|run| (run.searched, format!("{:.1}", run.cost.unwrap()))).collect()
}

#[test]
fn the_race_to_jacksonville() {
    let expected = [(8372, "342.6"), (8736, "169.2"), (1932, "169.2"), (121, "387.6")];
    assert_eq!(results(&Atlas::new(Spec::Race)), expected.map(|it| (it.0, it.1.into())));
}

#[test]
fn the_route_crosses_oregon_north_of_the_meek_cutoff() {
    let grid = Map::Main.grid();
    let run = Run::new(&grid, Trip::default().query(&grid, Algorithm::AStar));
    // Across the high desert, until the party gave up and turned north.
    for stop in &figures::kit::gazetteer::trail("Meek Cutoff")[3..6] {
        let route = run.route().iter().map(|&node| grid.cell(node));
        let row = route.filter(|cell| cell.x == stop.x as u32).map(|cell| cell.y).max();
        assert!(row.unwrap() < stop.y as u32, "{stop:?}");
    }
}

#[test]
fn landmarks_change_the_work_and_never_the_cost() {
    let mut atlas = Atlas::new(Spec::Landmarks);
    atlas.apply(Command::Landmarks(0));
    assert_eq!(results(&atlas), [(6494, "169.2".into()), (6494, "169.2".into())]);
    atlas.apply(Command::Landmarks(8));
    assert_eq!(results(&atlas)[1], (1232, "169.2".into()));
}

/// Readers hold these. If this fails, their links no longer open.
#[test]
fn version_1_links_still_open() {
    let specs = [Spec::Race, Spec::Weight, Spec::Landmarks];
    let expected = [
        ["Denver to San Francisco, on elevation only", ""],
        ["Corvallis to Jacksonville", "1.5"],
        ["Jacksonville to Corvallis", "3 landmarks"],
    ];
    let links = include_str!("fixtures/article-1.txt").trim().split('&');
    for ((spec, link), expected) in specs.into_iter().zip(links).zip(expected) {
        let (mut atlas, link) = (Atlas::new(spec), link.split_once('=').unwrap().1);
        atlas.open_link(link);
        let view = atlas.view();
        assert_eq!([view.title, view.facts.setting], expected);
        assert_eq!(atlas.link().as_deref(), Some(link));
    }
}

fn city(name: &str) -> Named {
    Named(places::named(name).unwrap().cell)
}

fn between(spec: Spec, from: &str, to: &str) -> Atlas {
    let mut atlas = Atlas::new(spec);
    atlas.apply(Command::From(city(from)));
    atlas.apply(Command::To(city(to)));
    atlas.player().finish();
    atlas
}

/// A finger, at a cell and some pixels to the right of it, on a map of two pixels a cell. Returns whether it is held.
fn touch(
    atlas: &mut Atlas,
    phases: &[Phase],
    board: usize,
    cell: pathcore::Cell,
    aside: f32,
) -> bool {
    let (x, y) = (cell.x as f32 * 2.0 + 1.0 + aside, cell.y as f32 * 2.0 + 1.0);
    let pointers = phases.iter().map(|&phase| Pointer {
        phase,
        board,
        x,
        y,
        width: 320.0,
        height: 208.0,
        touch: true,
        id: 1,
    });
    pointers.fold(false, |_, pointer| atlas.point(pointer))
}

#[test]
fn a_phrase_puts_the_readers_trip_aside_and_never_forgets_it() {
    let mut atlas = between(Spec::Solo(Algorithm::Dijkstra), "Chicago", "Phoenix");
    for phrase in [Command::Reset, Command::Visit(city("Fargo"), city("Houston"))] {
        atlas.apply(phrase);
        assert!(atlas.view().has_own);
    }
    atlas.apply(Command::YourTrip);
    assert_eq!((atlas.view().title.as_str(), atlas.view().has_own), ("Chicago to Phoenix", false));
}

#[test]
fn every_figure_names_the_map_that_it_searched() {
    let title = |spec, map| {
        let mut atlas = Atlas::new(spec);
        atlas.apply(Command::Map(map));
        (atlas.view().map, atlas.view().title)
    };
    assert_eq!(
        title(Spec::Scoreboard, Map::Elevation),
        (Map::Elevation, "Corvallis to Jacksonville, on elevation only".into())
    );
    assert_eq!(
        title(Spec::Weight, Map::Elevation),
        (Map::Main, "Corvallis to Jacksonville, on full terrain".into())
    );
    assert_eq!(
        title(Spec::Race, Map::Fine),
        (Map::Main, "Fetching the fine map… This is full terrain.".into())
    );
}

#[test]
fn the_scoreboards_card_answers_for_all_four() {
    let mut atlas = Atlas::new(Spec::Scoreboard);
    let grid = Map::Main.grid();
    let greedy = Run::new(&grid, Trip::default().query(&grid, Algorithm::Greedy));
    atlas.apply(Command::Inspect(true));
    touch(&mut atlas, &[Phase::Down, Phase::Up], 0, grid.cell(greedy.route()[60]), 0.0);
    let status = atlas.view().inspection.unwrap().status;
    assert!(status.ends_with("A*: not reached.\nGreedy: taken 61st, on its route."), "{status}");
}

#[test]
fn a_card_has_only_the_numbers_that_its_search_has_and_outlasts_a_step() {
    let mut atlas = between(Spec::Race, "Denver", "Boston");
    atlas.apply(Command::Inspect(true));
    for (board, numbers) in
        [(false, false), (false, false), (true, true), (true, false)].into_iter().enumerate()
    {
        touch(&mut atlas, &[Phase::Down, Phase::Up, Phase::Leave], board, city("Denver").0, 0.0);
        atlas.press(Key { board: board.saturating_sub(1), name: "Blur".into(), shift: false });
        atlas.player().control(Control::Back);
        let card = atlas.view().inspection.unwrap();
        assert_eq!((card.board, (card.heuristic.is_some(), card.sum.is_some())), (board, numbers));
    }
}

#[test]
fn a_finger_beside_a_marker_is_free_to_scroll() {
    for (aside, is_held) in [(6.0, true), (13.0, false)] {
        assert_eq!(
            touch(&mut Atlas::new(Spec::Race), &[Phase::Down], 0, city("Corvallis").0, aside),
            is_held
        );
    }
}

#[test]
fn the_buttons_for_landmarks_stop_at_their_limits() {
    let mut atlas = Atlas::new(Spec::Landmarks);
    for (count, limits) in [(0, [true, false]), (15, [false, false]), (16, [false, true])] {
        atlas.apply(Command::Landmarks(count));
        assert_eq!(atlas.view().facts.limits, limits);
    }
}

fn assert_labels_apart(atlas: &Atlas, board: usize, width: f32) {
    let scene = atlas.scene(board, Surface { width, height: width * 0.65, dark: false });
    let labels: Vec<_> = scene
        .shapes
        .iter()
        .filter_map(|shape| if let Shape::Label(label) = shape { Some(label) } else { None })
        .collect();
    for (index, label) in labels.iter().enumerate() {
        let hidden = labels[..index].iter().find(|other| label.touches(other.bounds(), -1.0));
        assert!(hidden.is_none(), "{label:?} covers {hidden:?}");
    }
}

#[test]
fn no_name_covers_another() {
    for (from, to) in [
        ("Chicago", "Phoenix"),
        ("Corvallis", "Miami"),
        ("Miami", "Jacksonville"),
        ("Corvallis", "Jacksonville"),
    ] {
        for width in [304.0, 374.0, 860.0] {
            assert_labels_apart(&between(Spec::Scoreboard, from, to), 0, width);
        }
    }
    let mut weighing = Atlas::new(Spec::Weight);
    for notch in 0..40 {
        weighing.apply(Command::Weight(f64::from(notch) / 20.0));
        assert_labels_apart(&weighing, 1, 540.0);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn a_link_of_any_numbers_is_followed_or_refused(numbers in prop::collection::vec(prop_oneof![0..3_u64, 30..70_u64, any::<u64>()], 0..7)) {
        let link = link::seal(1, &link::join_numbers(numbers));
        for spec in [Spec::Race, Spec::Landmarks] {
            let mut atlas = Atlas::new(spec);
            atlas.open_link(&link);
            prop_assert_ne!(atlas.view().alert.is_some(), atlas.link().is_some());
        }
    }
}

#[test]
fn the_race_names_its_winners_only_once_they_have_finished() {
    let mut race = Atlas::new(Spec::Race);
    let mut said_at = |step| {
        race.player().seek(step);
        race.view().result
    };
    assert_eq!(said_at(120), "They’re off.");
    assert_eq!(said_at(121), "Greedy finished first. Nobody has the cheapest route yet.");
    assert_eq!(said_at(1932), "Greedy finished first. A* found the cheapest route.");
    assert_eq!(said_at(8736), "Greedy finished first. Dijkstra and A* found the cheapest route.");
}
