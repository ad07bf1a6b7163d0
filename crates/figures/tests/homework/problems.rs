//! Marking a student's order, and setting a problem.

use figures::{
    kit::figure::{Export, Figure},
    pages::homework::{Command, Example},
};
use pathcore::Algorithm;

use crate::{after, reopened, words_of};

#[test]
fn an_order_that_another_tie_rule_would_give_can_have_that_rule() {
    let mut homework = after(Example::Tie, [Command::Answer("S A B D C G".into())]);
    let marking = homework.view().marking.unwrap();
    assert_eq!(
        marking.words,
        "Step 2 is the first that differs: you have A. B and A tie at 9, and these rules expand B. Your order is right if ties go to the earlier name."
    );
    homework.apply(Command::Excuse);
    assert_eq!(homework.view().marking.unwrap().grade, "right");
}

#[test]
fn a_problem_link_shows_nothing_of_the_answer_until_it_is_asked_for() {
    let mut homework = reopened(&after(
        Example::Romania,
        [Command::Answer("Arad Sibiu".into()), Command::HideAnswer(true)],
    ));
    assert_eq!(homework.view().answer, "");
    homework.apply(Command::Answer("Arad Zerind".into()));
    let view = homework.view();
    let all = format!("{view:?}");
    assert!(!all.contains("418") && !all.contains("edge routed") && !all.contains("→ Sibiu"));
    assert_eq!(
        (view.player.length, view.runs[0].searched, homework.export(Export::Steps)),
        (0, 0, None)
    );
    assert!(!view.marking.unwrap().words.contains("Sibiu"));
    homework.apply(Command::HideAnswer(false));
    assert_eq!(homework.view().runs[0].cost_text, "cost 418");
}

#[test]
fn the_sheets_blank_table_does_not_give_away_its_length() {
    let pages = |algorithm| {
        let homework = after(
            Example::Romania,
            [Command::Algorithm(algorithm), Command::HideAnswer(true), Command::Handout],
        );
        let extent = homework.view().handout.unwrap().to_string();
        let (problem, key) = extent.split_once("</section>").unwrap();
        (problem.matches("<tr").count(), words_of(problem), words_of(key))
    };
    let (short, long) = (pages(Algorithm::Greedy), pages(Algorithm::AStar));
    assert_eq!(short.0, long.0);
    assert!(
        long.1.contains("Rules: Ties go to") && long.1.contains("h=366") && !long.1.contains("418")
    );
    assert!(long.2.contains("which costs 418"));
}
