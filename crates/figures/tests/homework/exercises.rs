//! Exercises on the page, and what the new searches and shapes say there.

use figures::{
    kit::figure::{Export, Figure},
    pages::homework::{Example, Homework},
};
use serde_json::{Value, json};

fn after(example: Example, commands: Value) -> Homework {
    let mut homework = Homework::new(example);
    for command in commands.as_array().unwrap() {
        homework.apply(serde_json::from_value(command.clone()).unwrap());
    }
    homework
}

fn opened(link: &str) -> Homework {
    let mut homework = Homework::new(Example::Tie);
    homework.open_link(link);
    homework
}

#[test]
fn an_attempt_is_kept_but_never_shared() {
    let commands =
        json!([{"exercise": {"code": "1.42.3.7.astar"}}, {"cell": [0, 0, "G"]}, "check"]);
    let homework = after(Example::Tie, commands);
    let words = homework.view().attempt.unwrap().words;
    assert!(words.starts_with("Row 1: "), "{words}");
    let kept = opened(&homework.export(Export::Work).unwrap()).view();
    assert_eq!((kept.attempt.unwrap().words, kept.exercise.unwrap().number), (words, 3));
    assert!(opened(&homework.link().unwrap()).view().attempt.unwrap().is_blank);
}

#[test]
fn a_stored_attempt_opens_as_it_was() {
    let view = opened(include_str!("../fixtures/homework-link-5-attempt.txt").trim()).view();
    assert_eq!(view.exercise.unwrap().code, "1.42.3.7.astar");
    assert_eq!(view.attempt.unwrap().grade, "wrong");
}

#[test]
fn another_search_gets_its_own_exercise_and_a_changed_question_is_none() {
    let code = |commands| after(Example::Tie, commands).view().exercise.map(|it| it.code);
    assert_eq!(code(json!([{"another": 5}, {"algorithm": "beam"}])).unwrap(), "1.5.1.7.beam");
    assert_eq!(code(json!([{"another": 5}, {"preset": "cs188"}])).unwrap(), "1.5.1.7.cs188.astar");
    assert_eq!(code(json!([{"another": 5}, {"goal": "A"}])), None);
    assert_eq!(code(json!([{"another": 5}, {"goal": "A"}, "undo"])).unwrap(), "1.5.1.7.astar");
    let cut = after(Example::Tie, json!([{"exercise": {"code": "1.42.3.7.ast"}}])).view();
    assert!(cut.alert.unwrap().contains("not the whole code") && cut.example == Some(Example::Tie));
}

/// The page spreads a picture out until no label covers another.
#[test]
fn exercises_need_little_more_room_than_they_were_drawn_in() {
    for code in [
        "1.1.1.5.astar",
        "1.2.1.7.astar",
        "1.3.1.9.bellman-ford",
        "1.4.1.12.astar",
        "1.5.1.12.dijkstra",
    ] {
        let view = after(Example::Tie, json!([{"exercise": {"code": code}}])).view();
        assert!(view.exercise.is_some() && view.height < 330.0 * 1.4, "{code}: {}", view.height);
    }
}

#[test]
fn the_heuristic_for_bucharest_is_set_aside_on_the_way_to_iasi() {
    let [astar, dijkstra] = ["astar", "dijkstra"]
        .map(|it| after(Example::Romania, json!([{"goal": "Iasi"}, {"algorithm": it}])).view());
    assert!(
        astar.heuristic.unwrap().contains("are for a trip to Bucharest, and say nothing of Iasi")
    );
    assert_eq!(
        (astar.runs[0].searched, astar.runs[0].cost),
        (dijkstra.runs[0].searched, Some(737.0))
    );
}

#[test]
fn dijkstra_can_be_made_to_fail_on_a_negative_edge() {
    let mut commands = json!([{"text": "S -> A 2\nS -> B 3\nB -> A -2\nA -> G 2"}, {"goal": "G"}, {"algorithm": "dijkstra"}]);
    assert!(after(Example::Negative, commands.clone()).view().may_run_anyway);
    commands.as_array_mut().unwrap().push(json!({"rule": "negative=allow"}));
    let view = after(Example::Negative, commands).view();
    assert_eq!((view.runs[0].cost, view.runs[0].grade, view.is_sure), (Some(4.0), "over", false));
}

#[test]
fn the_boxes_hold_each_working_value_and_the_order_of_labelling() {
    let tables =
        after(Example::Distances, json!([{"shape": "boxes"}])).export(Export::Steps).unwrap();
    for row in ["| S | 1 | 0 | 0 |", "| A | 3 | 5 | 7, 5 |", "| C | 4 | 6 | 10, 6 |"] {
        assert!(tables.contains(row), "{tables}");
    }
}

#[test]
fn a_vertex_that_the_beam_dropped_is_not_called_unreached() {
    let commands = json!([{"text": "S A 1\nS B 1\nS C 1\nA G 1\nh(A) = 1\nh(B) = 2\nh(C) = 3"}, {"goal": "G"}, {"algorithm": "beam"}]);
    let tables = after(Example::Tie, commands).export(Export::Steps).unwrap();
    assert!(tables.contains("| C | ∞ | – | dropped |"), "{tables}");
}

#[test]
fn every_new_search_can_be_told_at_every_step() {
    for (algorithm, words) in [
        ("dls", "past the limit"),
        ("hill-climbing", "no lower heuristic"),
        ("beam", "dropped"),
        ("dag", "topological order"),
    ] {
        let mut homework = after(
            Example::Tie,
            json!([{"algorithm": algorithm}, {"another": 1}, {"hideAnswer": false}]),
        );
        let told = (0..=homework.view().player.length).map(|step| {
            homework.player().seek(step);
            homework.view().panes[0]
                .panels
                .narration
                .to_string()
                .rsplit_once("<p")
                .unwrap()
                .1
                .to_owned()
        });
        assert!(told.collect::<String>().contains(words), "{algorithm}");
    }
}
