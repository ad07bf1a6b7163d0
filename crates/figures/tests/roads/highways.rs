use figures::{
    kit::{
        figure::Figure,
        link,
        picture::{Point, Shape, Surface},
        pointer::{Phase::*, Pointer},
    },
    pages::roads::{Tour, country},
};
use serde_json::{Value, from_value, json};

use crate::{BOARD, costs, mouse, press, recorded_link, send, view, wait};

const JACKSONVILLE: [f32; 2] = [633.0, 393.0];

fn tours<const N: usize>(topics: [Value; N]) -> [Tour; N] {
    assert!(country::load(include_bytes!("../../../../maps/us-roads.bin")));
    topics.map(|topic| {
        let spec = json!({"topic": topic, "ends": ["Corvallis", "Jacksonville"]});
        let mut tour = Tour::new(from_value(spec).unwrap());
        tour.player().finish();
        tour
    })
}

fn race() -> Value {
    json!({"race": ["dijkstra", "astar", "bidirectional", "hierarchy"]})
}

#[test]
fn the_hierarchy_follows_a_dragged_end_and_the_others_agree_when_it_is_dropped() {
    let [mut race] = tours([race()]);
    let mut last = costs(&race)[3];
    mouse(&mut race, &[Down], JACKSONVILLE);
    for x in [560.0, 440.0, 320.0] {
        mouse(&mut race, &[Move], [x, 280.0]);
        let now = costs(&race);
        assert!(now[..3] == [None; 3] && now[3].is_some() && now[3] < last, "{now:?}");
        last = now[3];
    }
    mouse(&mut race, &[Up], [320.0, 280.0]);
    assert_eq!(costs(&race), [last; 4]);
    assert_eq!(view(&race)["isUsual"], false);
}

#[test]
fn keys_and_fingers_steer() {
    let [mut race] = tours([race()]);
    press(&mut race, &["Focus", "ArrowLeft", "ArrowUp"]);
    assert!(view(&race)["spoken"].as_str().unwrap().contains("Expanded"));
    press(&mut race, &["s", "g"]);
    assert_eq!(costs(&race), [Some(0.0); 4]);
    send(&mut race, json!("reset"));
    assert_eq!(race.link(), None);

    let mut finger = |phase, id, x| {
        let (width, height) = (BOARD.width, BOARD.height);
        race.point(Pointer { phase, board: 0, x, y: 300.0, width, height, touch: true, id })
    };
    assert!(!finger(Down, 1, 380.0), "one finger scrolls the page");
    assert!(finger(Down, 2, 420.0) && finger(Move, 2, 500.0));
    assert_eq!(view(&race)["isZoomed"], true);
}

#[test]
fn stale_shortcuts_are_caught_out_and_a_repair_agrees_with_dijkstra() {
    let [mut traffic] = tours([json!("traffic")]);
    let grade = |traffic: &Tour| view(traffic)["runs"][0]["grade"].clone();
    assert_eq!(grade(&traffic), "wrong");
    for (tool, spot) in
        [("jam", [585.0, 335.0]), ("close", [140.0, 120.0]), ("close", [470.0, 252.0])]
    {
        let before = costs(&traffic);
        send(&mut traffic, json!({"tool": tool}));
        mouse(&mut traffic, &[Down, Up], spot);
        let stale = costs(&traffic);
        assert!(stale[0] == before[0] && stale[1] >= before[1]);
        assert_eq!(grade(&traffic) == "wrong", stale[0] != stale[1]);

        send(&mut traffic, json!("repair"));
        assert!(wait(&mut traffic).len() > 5, "it works in slices");
        assert_eq!(costs(&traffic), [stale[1]; 2]);
        assert_eq!(grade(&traffic), "cheapest");
    }
    send(&mut traffic, json!("reopen"));
    let clear = costs(&traffic);
    assert!(clear[0] == clear[1] && clear[0] < Some(44.0 * 3600.0));
}

#[test]
fn version_1_links_still_open_and_damaged_ones_change_nothing() {
    let [mut race, mut traffic] = tours([race(), json!("traffic")]);
    for damaged in [&recorded_link("drive")[..20], &link::seal(1, "1-2-3-4")] {
        race.open_link(damaged);
        assert!(view(&race)["alert"].is_string() && view(&race)["isUsual"] == true);
    }
    race.open_link(recorded_link("drive"));
    assert_eq!(view(&race)["title"], "Denver to San Francisco");

    traffic.open_link(recorded_link("traffic"));
    let signs = traffic.scene(0, BOARD).shapes.into_iter().filter_map(|shape| match shape {
        Shape::Label(label) if label.text.starts_with("I-") => Some(label.text),
        _ => None,
    });
    assert_eq!(signs.collect::<Vec<_>>(), ["I-80 closed", "I-75 jammed"]);
    assert_eq!(view(&traffic)["runs"][0]["grade"], "wrong");
}

#[test]
fn a_link_keeps_what_the_shortcuts_know() {
    let [mut sent, mut opened] = tours([json!("traffic"), json!("traffic")]);
    send(&mut sent, json!("repair"));
    let early = sent.link();
    wait(&mut sent);
    assert_eq!(sent.link(), early, "one that is copied during the repair is the same");
    for _ in 0..2 {
        opened.open_link(&sent.link().unwrap());
        assert_eq!(
            [costs(&opened), costs(&sent)].map(|costs| costs[0] > Some(44.0 * 3600.0)),
            [true; 2]
        );
        assert_eq!(
            (costs(&opened), &view(&opened)["caption"]),
            (costs(&sent), &view(&sent)["caption"])
        );
        // The next closure is news to the repaired shortcuts.
        mouse(&mut sent, &[Down, Up], [585.0, 335.0]);
    }
}

#[test]
fn a_finger_closes_the_route_that_it_is_on() {
    let [mut traffic] = tours([json!("traffic")]);
    let lines = traffic.scene(0, crate::SMALL).shapes.into_iter().filter_map(|shape| match shape {
        Shape::Line(points, _) => Some(points),
        _ => None,
    });
    let [_, dijkstra, _, violet, ..] = &lines.collect::<Vec<_>>()[..] else { panic!("no routes") };
    let gap = |at: &&Point, line: &[Point]| {
        line.iter().map(|it| it.distance(**at)).fold(f32::MAX, f32::min)
    };
    // Each is within a finger's reach of the other, and east of the snow.
    for (line, other, slows_dijkstra) in [(violet, dijkstra, false), (dijkstra, violet, true)] {
        let at = line.iter().rfind(|at| (8.0..14.0).contains(&gap(at, other))).unwrap();
        let (before, Surface { width, height, .. }) = (costs(&traffic)[1], crate::SMALL);
        for phase in [Down, Up] {
            traffic.point(Pointer {
                phase,
                board: 0,
                x: at.x,
                y: at.y,
                width,
                height,
                touch: true,
                id: 1,
            });
        }
        assert_eq!(costs(&traffic)[1] > before, slows_dijkstra);
        assert!(traffic.link().is_some());
        send(&mut traffic, json!("reset"));
    }
}

#[test]
fn the_race_has_one_winner_and_its_directions_add_up() {
    let [mut race] = tours([race()]);
    let seen = view(&race);
    let verdicts: Vec<_> = seen["runs"]
        .as_array()
        .unwrap()
        .iter()
        .map(|run| run["verdict"].as_str().unwrap())
        .collect();
    assert!(
        verdicts[..3].iter().all(|verdict| verdict.ends_with("× the work"))
            && verdicts[3] == "wins",
        "{verdicts:?}"
    );
    assert!(seen["caption"].to_string().contains("ierarchy wins"));
    race.player().seek(5);
    assert!(!view(&race)["caption"].to_string().contains("wins"));

    let miles = |text: &str| {
        let (before, _) = text.rsplit_once(" mi")?;
        before.rsplit(' ').next()?.replace(',', "").parse::<f64>().ok()
    };
    let listed: f64 = seen["legs"].as_str().unwrap().split("</li>").filter_map(miles).sum();
    assert!((listed - miles(seen["summary"].as_str().unwrap()).unwrap()).abs() < 4.0, "{listed}");
}

#[test]
fn a_short_trip_is_seen_from_near_and_a_long_one_from_afar() {
    let [mut race] = tours([race()]);
    for (command, is_zoomed) in [
        (json!({"from": "Boston"}), false),
        (json!({"to": "New York"}), true),
        (json!("reset"), false),
    ] {
        send(&mut race, command);
        assert_eq!(view(&race)["isZoomed"], is_zoomed);
    }
}

#[test]
fn every_subject_draws_any_trip_from_any_height() {
    let topics = [race(), json!("measures"), json!("peel"), json!("upward"), json!("traffic")];
    for mut tour in tours(topics) {
        for command in [
            json!({"to": "Corvallis"}),
            json!({"zoom": [1e9, 0.0, 0.0]}),
            json!({"peel": 100}),
            json!({"from": "Bangor"}),
        ] {
            send(&mut tour, command);
            tour.player().finish();
            for board in 0..view(&tour)["boards"].as_array().unwrap().len() {
                let drawn = format!("{:?}", tour.scene(board, crate::SMALL).shapes);
                assert!(!drawn.contains("NaN") && !drawn.contains("inf"), "{drawn}");
            }
        }
    }
}

#[test]
fn a_route_unfolds_a_round_at_a_time_into_its_roads() {
    let [mut upward] = tours([json!("upward")]);
    let [hops, roads, found_at]: [f64; 3] = from_value(view(&upward)["numbers"].clone()).unwrap();
    let mut drawn = Vec::new();
    for step in found_at as usize..upward.player().view().length {
        upward.player().seek(step);
        let joints = |shape| match shape {
            Shape::Line(points, _) => Some(points.len() - 1),
            _ => None,
        };
        drawn.extend(upward.scene(1, BOARD).shapes.into_iter().find_map(joints));
    }
    assert_eq!(drawn[0], hops as usize);
    assert!(drawn.windows(2).all(|pair| pair[0] < pair[1] && pair[1] <= 2 * pair[0]), "{drawn:?}");
    assert!(drawn.len() > 4 && (500.0..600.0).contains(&roads));
}
