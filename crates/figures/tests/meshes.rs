//! The games page's navigation meshes. The searches themselves are checked in `navmesh`.

use figures::{
    kit::{
        figure::{Figure, Key},
        link,
        picture::Surface,
        pointer::{Phase, Pointer},
    },
    pages::games::meshes::{Command, Meshes, Method, Part},
};
use serde_json::{Value, json};

fn view(figure: &Meshes) -> Value {
    serde_json::to_value(figure.view()).unwrap()
}

/// At ten pixels to a column of the yard.
fn point(figure: &mut Meshes, phase: Phase, [x, y]: [f32; 2]) {
    let (width, height) = (960.0, 720.0);
    figure.point(Pointer { phase, board: 0, x, y, width, height, touch: false, id: 1 });
}

fn drag(figure: &mut Meshes, from: [f32; 2], to: [f32; 2]) {
    for (phase, at) in [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)] {
        point(figure, phase, at);
    }
}

fn opened(part: Part, numbers: impl IntoIterator<Item = u64>) -> Meshes {
    let mut figure = Meshes::new(part);
    figure.open_link(&link::seal(1, &link::join_numbers(numbers)));
    figure
}

#[test]
fn wherever_the_pieces_lie_each_search_is_no_longer_than_the_one_before_and_every_step_is_drawn() {
    let (mut routes, mut misled) = (0, 0);
    for seed in 0..300 {
        let mut dice = fastrand::Rng::with_seed(seed);
        let places = (0..7).flat_map(|_| [dice.u64(2..=94), dice.u64(2..=70)]);
        let mut yard = opened(Part::Yard, [0].into_iter().chain(places));
        assert_eq!(view(&yard)["alert"], Value::Null);
        let lengths = [Method::Polygons, Method::Funnel, Method::Polyanya].map(|method| {
            yard.apply(Command::Method(method));
            for step in 0..=yard.player().view().length {
                yard.player().seek(step);
                yard.view();
                yard.scene(0, Surface { width: 320.0, height: 240.0, dark: false });
            }
            view(&yard)["runs"][0]["cost"].as_f64()
        });
        let [Some(hopped), Some(pulled), Some(shortest)] = lengths else {
            assert_eq!(lengths, [None; 3], "seed {seed}");
            continue;
        };
        // The middles of portals are rounded, by a sixtieth of a column at most.
        assert!(hopped + 0.1 > pulled && pulled + 1e-9 > shortest, "seed {seed}: {lengths:?}");
        yard.apply(Command::Method(Method::Funnel));
        yard.player().finish();
        let is_shortest = view(&yard)["runs"][0]["verdict"] == "shortest";
        assert_eq!(is_shortest, pulled - shortest < 1e-6, "seed {seed}");
        (routes, misled) = (routes + 1, misled + usize::from(!is_shortest));
    }
    assert!(routes > 150 && misled > 5, "{routes}, {misled}");
}

#[test]
fn an_obstacle_dropped_on_an_end_says_so() {
    let mut yard = Meshes::new(Part::Yard);
    drag(&mut yard, [540.0, 180.0], [80.0, 440.0]);
    let seen = view(&yard);
    assert_eq!(seen["caption"], "The start is in an obstacle, where there is no mesh.");
    assert_eq!(
        [&seen["runs"][0]["verdict"], &seen["isUsual"]],
        [&json!("no route"), &json!(false)]
    );
    yard.apply(Command::Usual);
    assert_eq!(yard.link(), None);
}

#[test]
fn a_polygon_says_why_it_was_expanded() {
    let mut yard = Meshes::new(Part::Yard);
    point(&mut yard, Phase::Move, [80.0, 400.0]);
    assert_eq!(view(&yard)["inspection"]["status"], "Expanded first: it is the start.");
}

#[test]
fn the_keyboard_moves_an_end_as_far_as_the_castle_wall() {
    let mut castle = Meshes::new(Part::Castle);
    for name in ["s"].into_iter().chain(["ArrowRight"; 20]) {
        assert!(castle.press(Key { board: 0, name: name.into(), shift: false }));
    }
    assert_eq!(view(&castle)["runs"][1]["from"], "13,66");
}

#[test]
fn a_link_that_no_reader_could_have_made_is_refused() {
    for numbers in
        [&[0, 5, 66][..], &[0, 5, 66, 18, 18], &[3, 5, 66, 60, 6], &[0, 5, 66, 60, 6, 9, 9]]
    {
        let castle = opened(Part::Castle, numbers.iter().copied());
        assert!(view(&castle)["alert"].is_string() && castle.link().is_none(), "{numbers:?}");
    }
}

#[test]
fn released_links_still_open() {
    let parts = include_str!("fixtures/meshes-1.txt").trim().split('&');
    let links = parts.map(|part| part.split_once('=').unwrap().1);
    for ((part, ends), link) in
        [(Part::Yard, ["9,9", "80,60"]), (Part::Castle, ["4,4", "66,67"])].into_iter().zip(links)
    {
        let mut figure = Meshes::new(part);
        figure.open_link(link);
        let run = &view(&figure)["runs"][0];
        assert_eq!([&run["from"], &run["to"]], ends);
        assert_eq!(figure.link().as_deref(), Some(link));
    }
}
