//! What outlasts a change of the text, and what the store is told to keep.

use figures::{
    kit::{
        figure::{Export, Figure},
        link,
    },
    pages::homework::{Command, Example, Homework, Parsed, Stroke},
};

use crate::{after, reopened, typed};

fn text(text: &str) -> Command {
    Command::Text(text.into())
}

#[test]
fn a_choice_of_direction_belongs_to_the_graph_that_it_was_made_for() {
    let next = "X Y 1\nY Z 2";
    for first in ["from,to,km\nA,B,3\nB,C,4", "[[\"A\", \"B\", 3], [\"B\", \"C\", 4]]", "A B -3"] {
        for arrival in [text(next), Command::Open(next.into(), "next.txt".into())] {
            let mut homework = typed(first);
            homework.apply(Command::Read(Parsed("directed".parse().unwrap()).into()));
            homework.apply(text(&first.replace('3', "5")));
            assert!(homework.view().directed, "{first}");
            homework.apply(arrival);
            assert!(!homework.view().directed, "{first}");
        }
    }
    assert!(after(Example::Tie, [Command::Directed(true), text(next)]).view().directed);
}

#[test]
fn changing_many_lines_at_once_keeps_the_ends_and_the_answer_hidden() {
    for revised in
        ["A B 5\nB C 6\nC D 3\nA D 9", "A B 1\nB C 2\nC E 3\nE D 9", "A B 2\nB C 3\nC D 4\nA D 8"]
    {
        let (start, goal) = (Command::Start("B".into()), Command::Goal("D".into()));
        let graph = text("A B 1\nB C 2\nC D 3\nA D 9");
        let view =
            after(Example::Tie, [graph, start, goal, Command::HideAnswer(true), text(revised)])
                .view();
        assert!(view.is_answer_hidden && view.question.contains("from B to D"), "{revised}");
    }
}

#[test]
fn a_menu_says_what_its_column_is_and_the_link_remembers() {
    let mut homework = typed("from,to,km,toll\nS,A,3,9\nA,G,4,1");
    homework.apply(Command::Goal("G".into()));
    assert_eq!(homework.view().runs[0].cost, Some(7.0));
    homework.apply(Command::Column(Parsed("3=weight".parse().unwrap())));
    let view = reopened(&homework).view();
    assert_eq!(view.runs[0].cost, Some(10.0));
    assert!(view.account.columns.unwrap().to_string().contains(r#"value="2=ignore" selected"#));
}

#[test]
fn drawing_on_a_typed_text_leaves_that_text_in_the_store() {
    let mut homework = typed("A B 1 # the bridge");
    let mut pieces = vec![homework.view().stamp.piece];
    for _ in 0..2 {
        homework.apply(Command::Draw(Stroke::AddVertex));
        pieces.push(homework.view().stamp.piece);
    }
    assert!(pieces[0] != pieces[1] && pieces[1] == pieces[2], "{pieces:?}");
}

#[test]
fn an_attempt_is_kept_and_stays_out_of_the_problems_link() {
    let mut homework = Homework::new(Example::Distances);
    let problem = after(Example::Tie, [Command::HideAnswer(true)]).export(Export::Link).unwrap();
    homework.open_link(&problem);
    homework.apply(Command::Answer("S B D A G".into()));
    assert_eq!((homework.view().stamp.edits, homework.export(Export::Link)), (1, Some(problem)));
    assert_eq!(reopened(&homework).view().answer, "S B D A G");
}

#[test]
fn every_search_takes_an_infinite_heuristic_value() {
    for algorithm in course::ALGORITHMS.into_iter() {
        let graph =
            text("S -> D 1\nD -> X 1\nS -> G 5\nh(S) = 2, h(D) = inf, h(X) = inf, h(G) = 0");
        let view = after(Example::Tie, [graph, Command::Algorithm(algorithm)]).view();
        assert_eq!(view.runs[0].cost, Some(5.0), "{algorithm:?}");
        assert!(!format!("{view:?}").replace(',', "").contains("000000000000"), "{algorithm:?}");
    }
}

#[test]
fn an_earlier_releases_link_keeps_its_graph_until_the_reader_asks_for_todays() {
    for (text, then, now) in [
        ("{'S': {'A': 1}, 'G': {'A': 2}}", 3.0, None),
        ("{'S': {'A': 1}, 'A': {'G': 2}, 'G':", 3.0, Some(3.0)),
        ("strict graph { S -- G [label=1]; S -- G [label=5] }", 1.0, Some(5.0)),
        ("graph { S -- G [label=1, style=invis]; S -- G [label=5] }", 1.0, Some(5.0)),
    ] {
        let lines = format!("search\tdijkstra\nstart\tS\ngoal\tG\n\n{text}");
        let mut homework = Homework::new(Example::Distances);
        homework.open_link(&link::seal(3, &link::pack(lines.as_bytes())));
        let mut homework = reopened(&homework);
        assert_eq!((homework.view().refusal, homework.view().runs[0].cost), (None, Some(then)));
        homework.apply(Command::Reread);
        assert_eq!(homework.view().runs[0].cost, now, "{text}");
        assert_eq!(homework.view().refusal.is_some(), text.ends_with(':'), "{text}");
    }
}
