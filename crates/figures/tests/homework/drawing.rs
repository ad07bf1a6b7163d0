//! The picture and the text are two views of one graph.

use figures::{
    kit::{
        figure::Figure,
        pointer::{Phase, Pointer},
    },
    pages::homework::{Command, Example, Homework, Stroke},
};

use crate::{after, reopened};

fn pointer(homework: &mut Homework, moves: &[(Phase, f32, f32)]) {
    for &(phase, x, y) in moves {
        homework.point(Pointer {
            phase,
            board: 0,
            x,
            y,
            width: 480.0,
            height: 330.0,
            touch: false,
            id: 1,
        });
    }
}

fn tap(homework: &mut Homework, x: f32, y: f32) {
    pointer(homework, &[(Phase::Down, x, y), (Phase::Up, x, y)]);
}

fn type_in(homework: &mut Homework, field: fn(String) -> Stroke, text: &str) {
    (0..=text.len()).for_each(|end| homework.apply(Command::Draw(field(text[..end].into()))));
}

fn has_vertex_at(homework: &Homework, x: u16, y: u16) -> bool {
    homework.view().panes[0].picture.to_string().contains(&format!("translate({x}.0 {y}.0)"))
}

#[test]
fn a_graph_can_be_drawn_from_nothing() {
    let mut homework = after(Example::Tie, [Command::Example(Example::Blank)]);
    tap(&mut homework, 240.0, 60.0);
    type_in(&mut homework, Stroke::Name, "New York");
    type_in(&mut homework, Stroke::Heuristic, "1.5");
    for (x, weight) in [(50.0, "2"), (430.0, "12")] {
        tap(&mut homework, 240.0, 60.0);
        homework.apply(Command::Draw(Stroke::Join));
        tap(&mut homework, x, 165.0);
        type_in(&mut homework, Stroke::Weight, weight);
    }
    let view = homework.view();
    assert_eq!(view.text, "New York, S, 2\nNew York, G, 12\nh(New York) = 1.5\n");
    assert!(view.runs[0].cost == Some(14.0) && has_vertex_at(&homework, 240, 60));
}

#[test]
fn typing_in_a_field_is_one_undo_and_a_refusal_leaves_nothing_behind() {
    let mut homework = after(Example::Tie, [Command::Drawing(true), Command::Pick(7)]);
    let text = homework.view().text;
    type_in(&mut homework, Stroke::Weight, "7,5");
    let view = homework.view();
    assert!(view.bench.fault.is_some() && view.text == text && !view.can_undo);
    type_in(&mut homework, Stroke::Weight, "7.25");
    assert!(homework.view().text.starts_with("S A 7.25\n"));
    homework.apply(Command::Undo);
    assert_eq!((homework.view().text, homework.view().can_undo), (text, false));
}

#[test]
fn a_dragged_vertex_stays_put_through_typing_and_links_until_it_is_undone() {
    let mut homework = Homework::new(Example::Tie);
    pointer(
        &mut homework,
        &[
            (Phase::Down, 272.0, 170.0),
            (Phase::Move, 260.0, 150.0),
            (Phase::Move, 250.0, 140.0),
            (Phase::Up, 250.0, 140.0),
        ],
    );
    homework.apply(Command::Text(homework.view().text + "G Z 1\n"));
    assert!(has_vertex_at(&reopened(&homework), 250, 140));
    homework.apply(Command::Undo);
    homework.apply(Command::Undo);
    assert!(has_vertex_at(&homework, 272, 170) && homework.link().is_none());
}
