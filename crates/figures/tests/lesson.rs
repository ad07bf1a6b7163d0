//! The lesson's moments and sentences, against the search worked out by hand.

use figures::{
    kit::figure::Figure,
    pages::lesson::{Answer, Command, Lesson, Moment, Quiz},
};

fn narration_at(moment: Moment) -> String {
    let mut lesson = Lesson::new(());
    lesson.apply(Command::Show(moment));
    lesson.view().panels.narration.to_string().replace('\u{a0}', " ")
}

#[test]
fn each_moment_is_narrated_with_its_real_numbers() {
    for (moment, sentence) in [
        (
            Moment::FirstRelaxations,
            "c3, b4, a3 and b2 are reached at 0 + 1 = 1 and join the frontier.",
        ),
        (Moment::RoughReached, "d3 is reached at 1 + 4 = 5 and joins the frontier."),
        (Moment::NoImprovement, "d4 is reached at 4 + 4 = 8 but keeps the 6 it holds."),
        (
            Moment::RoughExpanded,
            "d3 ties for the lowest cost so far, so it is expanded and settled at 5.",
        ),
        (Moment::GoalExpanded, "settled at 9. It is the goal: the search stops."),
    ] {
        let narration = narration_at(moment);
        let (_, shown) = narration.split_once("<p").unwrap();
        assert!(shown.contains(sentence), "{moment:?}: {shown}");
    }
}

#[test]
fn the_chapters_moments_come_in_the_order_of_the_chapters() {
    use Moment::*;
    let lesson = Lesson::new(());
    let chapters = [Beginning, FirstRelaxations, RoughReached, NoImprovement, RoughExpanded, End];
    let positions = chapters.map(|moment| lesson.position_of(moment).unwrap());
    assert!(positions.is_sorted_by(|one, next| one < next), "{positions:?}");
}

#[test]
fn a_detour_beats_the_straight_line_and_no_offer_is_ever_improved() {
    let lesson = Lesson::new(());
    assert_eq!((lesson.view().runs[0].cost, lesson.straight_cost()), (Some(9.0), Some(14)));
    assert_eq!(lesson.improvements(), 0);
}

#[test]
fn scrolling_to_another_chapter_ends_the_tour() {
    let mut lesson = Lesson::new(());
    lesson.apply(Command::StartTour);
    lesson.apply(Command::Chapter(Moment::RoughExpanded));
    assert!(lesson.view().tour.is_none());
    assert_eq!(Some(lesson.view().player.step), lesson.position_of(Moment::RoughExpanded));
}

#[test]
fn each_kind_of_wrong_answer_has_its_own_reason() {
    let mut quiz = Quiz::new(());
    quiz.apply(Answer::Pick(7));
    for (cell, reason) in [
        (0, "No. a1 is a wall."),
        (6, "No. S is settled already"),
        (10, "No. G has not been reached yet."),
        (8, "No. c2 holds 5, but a3 holds only 1."),
    ] {
        quiz.apply(Answer::Pick(cell));
        assert!(quiz.view().feedback.starts_with(reason), "{}", quiz.view().feedback);
    }
    assert_eq!(quiz.view().score, "1 right, 4 slips");
}

#[test]
fn a_double_tap_is_no_slip() {
    let mut quiz = Quiz::new(());
    quiz.apply(Answer::Pick(7));
    quiz.apply(Answer::Pick(7));
    assert_eq!(quiz.view().score, "1 right, 0 slips");
}

#[test]
fn dijkstras_card_has_no_heuristic_and_no_sum() {
    let mut lesson = Lesson::new(());
    lesson.apply(Command::Pick(18));
    let card = lesson.view().inspection.unwrap();
    assert_eq!((card.so_far.as_deref(), card.heuristic, card.sum), (Some("1"), None, None));
}
