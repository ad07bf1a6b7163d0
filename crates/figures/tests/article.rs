//! The figures on the map of the United States. The prose's own claims are checked as the pages are rendered.

use figures::{
    kit::{
        atlas::{
            Atlas, Command, Map, Spec, Trip,
            places::{self, Named},
        },
        figure::{Figure, Key},
        link,
        picture::{Shape, Surface},
        player::Control,
        pointer::{Phase, Pointer},
        run::Run,
    },
    pages::{article::ArticleMap, heuristics::HeuristicsMap},
};
use pathcore::Algorithm;
use proptest::{prelude::*, test_runner::RngSeed};

fn results(atlas: &Atlas<impl Spec>) -> Vec<(usize, String)> {
    let runs = atlas.view().runs;
    runs.iter().map(|run| (run.searched, format!("{:.1}", run.cost.unwrap()))).collect()
}

#[test]
fn the_race_to_jacksonville() {
    let expected = [(8372, "342.6"), (8736, "169.2"), (1932, "169.2"), (121, "387.6")];
    assert_eq!(results(&Atlas::new(ArticleMap::Race)), expected.map(|it| (it.0, it.1.into())));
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

/// Readers hold these. If this fails, their links no longer open.
#[test]
fn a_version_1_trip_still_opens() {
    let address = include_str!("fixtures/article-1.txt");
    let link = address.split(['=', '&']).nth(1).unwrap();
    let mut atlas = Atlas::new(ArticleMap::Race);
    atlas.open_link(link);
    assert_eq!(atlas.view().title, "Denver to San Francisco, on elevation only");
    assert_eq!(atlas.link().as_deref(), Some(link));
}

fn city(name: &str) -> Named {
    Named(places::named(name).unwrap().cell)
}

fn between<S: Spec>(spec: S, from: &str, to: &str) -> Atlas<S> {
    let mut atlas = Atlas::new(spec);
    atlas.apply(Command::From(city(from)));
    atlas.apply(Command::To(city(to)));
    atlas.player().finish();
    atlas
}

/// A finger, at a cell and some pixels to the right of it, on a map of two pixels a cell. Returns whether it is held.
fn touch(
    atlas: &mut Atlas<impl Spec>,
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
    let mut atlas = between(ArticleMap::Solo(Algorithm::Dijkstra), "Chicago", "Phoenix");
    for phrase in [Command::Reset, Command::Visit(city("Fargo"), city("Houston"))] {
        atlas.apply(phrase);
        assert!(atlas.view().has_own);
    }
    atlas.apply(Command::YourTrip);
    assert_eq!((atlas.view().title.as_str(), atlas.view().has_own), ("Chicago to Phoenix", false));
}

#[test]
fn every_figure_names_the_map_that_it_searched() {
    fn title(spec: impl Spec, map: Map) -> (Map, String) {
        let mut atlas = Atlas::new(spec);
        atlas.apply(Command::Map(map));
        (atlas.view().map, atlas.view().title)
    }
    assert_eq!(
        title(ArticleMap::Scoreboard, Map::Elevation),
        (Map::Elevation, "Corvallis to Jacksonville, on elevation only".into())
    );
    assert_eq!(
        title(HeuristicsMap::Weight, Map::Elevation),
        (Map::Main, "Corvallis to Jacksonville, on full terrain".into())
    );
    assert_eq!(
        title(ArticleMap::Race, Map::Fine),
        (Map::Main, "Fetching the fine map… This is full terrain.".into())
    );
}

#[test]
fn the_scoreboards_card_answers_for_all_four() {
    let mut atlas = Atlas::new(ArticleMap::Scoreboard);
    let grid = Map::Main.grid();
    let greedy = Run::new(&grid, Trip::default().query(&grid, Algorithm::Greedy));
    atlas.apply(Command::Inspect(true));
    touch(&mut atlas, &[Phase::Down, Phase::Up], 0, grid.cell(greedy.route()[60]), 0.0);
    let status = atlas.view().inspection.unwrap().status;
    assert!(status.ends_with("A*: not reached.\nGreedy: expanded 61st, on its route."), "{status}");
}

#[test]
fn a_card_has_only_the_numbers_that_its_search_has_and_outlasts_a_step() {
    let mut atlas = between(ArticleMap::Race, "Denver", "Boston");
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
            touch(&mut Atlas::new(ArticleMap::Race), &[Phase::Down], 0, city("Corvallis").0, aside),
            is_held
        );
    }
}

fn assert_labels_apart(atlas: &Atlas<impl Spec>, board: usize, width: f32) {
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
            assert_labels_apart(&between(ArticleMap::Scoreboard, from, to), 0, width);
        }
    }
    let mut weighted = Atlas::new(HeuristicsMap::Weight);
    for notch in 0..40 {
        weighted.apply(Command::Weight(f64::from(notch) / 20.0));
        assert_labels_apart(&weighted, 1, 540.0);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn a_link_of_any_numbers_is_followed_or_refused(numbers in prop::collection::vec(prop_oneof![0..3_u64, 30..70_u64, any::<u64>()], 0..7)) {
        let link = link::seal(1, &link::join_numbers(numbers));
        let (mut race, mut landmarks) = (Atlas::new(ArticleMap::Race), Atlas::new(HeuristicsMap::Landmarks));
        race.open_link(&link);
        landmarks.open_link(&link);
        prop_assert_ne!(race.view().alert.is_some(), race.link().is_some());
        prop_assert_ne!(landmarks.view().alert.is_some(), landmarks.link().is_some());
    }
}

#[test]
fn the_race_names_its_winners_only_once_they_have_finished() {
    let mut race = Atlas::new(ArticleMap::Race);
    let mut said_at = |step| {
        race.player().seek(step);
        race.view().result
    };
    assert_eq!(said_at(120), "They’re off.");
    assert_eq!(said_at(121), "Greedy finished first. Nobody has the cheapest route yet.");
    assert_eq!(said_at(1932), "Greedy finished first. A* found the cheapest route.");
    assert_eq!(said_at(8736), "Greedy finished first. Dijkstra and A* found the cheapest route.");
}
