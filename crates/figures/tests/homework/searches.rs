//! Each search on the page: its answers, its words and its tree.

use course::{CourseRules, Neighbours};
use figures::{
    kit::figure::{Export, Figure},
    pages::homework::{Command, Example, Homework, TableFormat},
};
use pathcore::{Algorithm, Ties};

use crate::{after, rows, rule, typed, words_of};

fn narration_at(homework: &mut Homework, position: usize) -> String {
    homework.player().seek(position);
    words_of(&homework.view().panes[0].panels.narration)
}

#[test]
fn romania_gives_the_textbooks_answers() {
    for (algorithm, cost, order) in [
        (Algorithm::AStar, 418.0, "Arad, Sibiu, Rimnicu Vilcea, Fagaras, Pitesti, Bucharest"),
        (Algorithm::Greedy, 450.0, "Arad, Sibiu, Fagaras, Bucharest"),
    ] {
        let view =
            after(Example::Romania, [Command::Algorithm(algorithm), Command::Answer(order.into())])
                .view();
        assert_eq!((view.runs[0].cost, view.marking.unwrap().grade), (Some(cost), "right"));
        assert!(view.heuristic.unwrap().ends_with("It is consistent too."));
    }
}

#[test]
fn every_beat_of_every_search_has_words_a_line_of_code_and_a_tree() {
    for algorithm in course::ALGORITHMS.into_iter() {
        // Ties and neighbours change only the order, so one of each will do with each of the rest.
        let is_plain = |rules: &CourseRules| {
            rules.neighbours == Neighbours::Name
                && [Ties::Heuristic, Ties::Heap].contains(&rules.ties)
        };
        for rules in CourseRules::all(algorithm).into_iter().filter(is_plain) {
            let rules = rules.each().map(|each| rule(&each.to_string()));
            let mut homework = after(
                Example::Inconsistent,
                [Command::Algorithm(algorithm)].into_iter().chain(rules),
            );
            for position in 0..=homework.view().player.length {
                assert!(narration_at(&mut homework, position).ends_with('.'));
                let view = homework.view();
                assert!(
                    view.panes[0].panels.code.to_string().contains("aria-current"),
                    "{algorithm} at {position}"
                );
                assert!(
                    words_of(view.working.unwrap().tree).contains('S'),
                    "{algorithm} at {position}"
                );
            }
        }
    }
}

#[test]
fn the_narration_gives_the_rule_that_settled_a_tie() {
    assert_eq!(
        narration_at(&mut after(Example::Tie, [rule("ties=oldest")]), 3),
        "A ties with B for the lowest sum, 2 + 7 = 9. It is expanded, since ties go to the oldest entry."
    );
}

#[test]
fn tree_search_draws_a_vertex_once_for_each_path_and_deepening_starts_its_tree_again() {
    let count = |homework: &Homework, name: &str| {
        words_of(homework.view().working.unwrap().tree)
            .split(' ')
            .filter(|&word| word == name)
            .count()
    };
    assert_eq!(count(&after(Example::Romania, [rule("revisit=always")]), "Sibiu"), 3);
    let mut deepening = after(Example::Tie, [Command::Algorithm(Algorithm::IterativeDeepening)]);
    assert!(
        narration_at(&mut deepening, 3)
            .contains("Round 2 starts again from S, with a limit of 1 edge")
    );
    assert_eq!((count(&deepening, "S"), count(&deepening, "A")), (1, 0));
}

#[test]
fn a_negative_weight_is_refused_by_name_and_bellman_ford_takes_it_pass_by_pass() {
    let view = after(Example::Negative, [Command::Algorithm(Algorithm::AStar)]).view();
    assert!(
        view.objection.unwrap().contains("A* cannot take")
            && view.needs_bellman_ford
            && view.working.is_none()
    );
    let passes = rows(&Homework::new(Example::Negative));
    assert_eq!((passes.len(), passes[5].as_str()), (6, "4 0 1 B 4 S 4 A 2 C 4 D"));
    let cycle = Homework::new(Example::Cycle).view();
    assert_eq!(cycle.panes[0].picture.to_string().matches("edge routed cycle").count(), 4);
    assert_eq!((cycle.runs[0].cost, cycle.runs[0].verdict.as_str()), (None, "negative cycle"));

    let mut refund = typed("S -> G -1.5\nG -> X 0.00001");
    refund.apply(Command::Algorithm(Algorithm::BellmanFord));
    refund.apply(Command::Goal("X".into()));
    assert_eq!(refund.view().runs[0].cost_text, "cost -1.49999");
}

#[test]
fn a_search_that_is_stopped_says_so_and_its_table_comes_a_leaf_at_a_time() {
    let commands = [
        Command::Algorithm(Algorithm::DepthFirst),
        rule("revisit=always"),
        rule("neighbours=reverse"),
    ];
    let mut homework = after(Example::Romania, commands);
    assert_eq!(homework.view().runs[0].verdict, "stopped at the limit");
    homework.apply(Command::LaterRows(false));
    assert_eq!(homework.view().working.unwrap().rows.unwrap(), "Rows 1,960 to 1,999, of 2,000.");
    homework.apply(Command::Format(TableFormat::Csv));
    assert!(homework.export(Export::Steps).unwrap().contains("\n2000,"));
}

#[test]
fn a_preset_follows_the_search_and_a_rule_that_means_nothing_says_why() {
    let mut homework = after(
        Example::Tie,
        [Command::Preset("aima3".into()), Command::Algorithm(Algorithm::BreadthFirst)],
    );
    let rules = homework.view().rules;
    assert!(rules.sentence.ends_with("as soon as it joins the frontier."));
    assert_eq!((rules.topics[0].is_moot, rules.topics[0].note), (true, "A queue leaves no ties."));
    homework.apply(Command::Algorithm(Algorithm::BellmanFord));
    assert!(homework.view().rules.source.contains("does not have"));
}

#[test]
fn the_third_editions_depth_first_order_from_arad_is_right() {
    let order = "Arad, Timisoara, Lugoj, Mehadia, Drobeta, Craiova, Pitesti, Bucharest";
    let commands = [
        Command::Preset("aima3".into()),
        Command::Algorithm(Algorithm::DepthFirst),
        Command::Answer(order.into()),
    ];
    assert_eq!(after(Example::Romania, commands).view().marking.unwrap().grade, "right");
}

#[test]
fn an_export_past_its_limit_is_refused_with_the_reason() {
    let mut homework = typed(&"S A 1\n".repeat(9));
    homework.apply(Command::Algorithm(Algorithm::BreadthFirst));
    homework.apply(rule("revisit=always"));
    assert_eq!(homework.export(Export::Steps), None);
    homework.apply(Command::Explain(Export::Steps));
    assert!(homework.view().alert.unwrap().contains("limit of an export"));
}

#[test]
fn every_search_ends_at_the_nearest_of_the_goals_that_a_text_names() {
    let berkeley = "start_state: S\ngoal_states: Far Near\nS a M 1\nM b Far 5\nS c Near 2\n";
    let titled = "Start:\nS\n\nGoals:\nFar, Near\n\nEdges:\nS M 1\nM Far 5\nS Near 2\n";
    let is_sure = |it: Algorithm| {
        it.is_complete() && ![Algorithm::DepthFirst, Algorithm::Topological].contains(&it)
    };
    for text in [berkeley, titled] {
        let mut homework = crate::typed(text);
        // Drawing writes the text afresh, without its goals.
        homework.apply(Command::Draw(figures::pages::homework::Stroke::AddVertex));
        for algorithm in course::ALGORITHMS.into_iter().filter(|&it| is_sure(it)) {
            homework.apply(Command::Algorithm(algorithm));
            let run = &crate::reopened(&homework).view().runs[0];
            let cost = if algorithm == Algorithm::Greedy { 6.0 } else { 2.0 };
            assert_eq!((run.to.as_str(), run.cost), ("Far or Near", Some(cost)), "{algorithm}");
        }
        homework.apply(Command::Goal("Far".into()));
        assert_eq!(homework.view().runs[0].cost, Some(6.0));
    }
}
