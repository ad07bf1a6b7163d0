//! The homework figure, driven as the page drives it.

mod drawing;
mod exercises;
mod graphs_page;
mod layout;
mod problems;
mod revision;
mod searches;

use figures::{
    kit::figure::{Export, Figure},
    pages::homework::{Command, Example, Homework, Parsed},
};
use pathcore::Algorithm;

/// The words in some markup, with a space for each tag.
fn words_of(markup: impl ToString) -> String {
    let markup = markup.to_string();
    let texts = markup.split('<').filter_map(|part| Some(part.split_once('>')?.1));
    texts.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ").replace(" ,", ",")
}

fn after(example: Example, commands: impl IntoIterator<Item = Command>) -> Homework {
    let mut homework = Homework::new(example);
    commands.into_iter().for_each(|command| homework.apply(command));
    homework
}

fn rule(text: &str) -> Command {
    Command::Rule(Parsed(text.parse().unwrap()))
}

fn reopened(homework: &Homework) -> Homework {
    let mut restored = Homework::new(Example::Distances);
    restored.open_link(&homework.export(Export::Work).unwrap());
    restored
}

fn typed(text: &str) -> Homework {
    let mut homework = Homework::new(Example::Distances);
    homework.apply(Command::Text(text.into()));
    homework
}

fn rows(homework: &Homework) -> Vec<String> {
    homework
        .view()
        .working
        .unwrap()
        .table
        .to_string()
        .split("<tr")
        .skip(1)
        .map(|row| words_of(format!("<{row}")))
        .collect()
}

#[test]
fn the_table_gives_each_distance_and_where_it_came_from_after_each_step() {
    assert_eq!(
        rows(&typed("S M 1\nM D 2\nS D 10")),
        ["Step Expanded S D M", "0 – 0 ∞ ∞", "1 S 0 10 S 1 S", "2 M 0 3 M 1 S", "3 D 0 3 M 1 S",]
    );
}

#[test]
fn the_opening_graph_starts_at_s() {
    assert_eq!(Homework::new(Example::Distances).view().runs[0].from, "S");
}

#[test]
fn direction_decides_what_can_be_reached() {
    let mut homework = typed("S A 0.1\nA B 0.2\nC S 1");
    assert_eq!(rows(&homework).pop().unwrap(), "4 C 0 0.1 S 0.3 A 1 S");
    homework.apply(Command::Directed(true));
    assert_eq!(rows(&homework).pop().unwrap(), "3 B 0 0.1 S 0.3 A ∞");
}

#[test]
fn ties_go_to_the_earlier_name_and_a_queue_is_listed_front_first() {
    let mut homework = typed("S v10 1\nS v2 1\nS v1 1");
    homework.apply(Command::Algorithm(Algorithm::BreadthFirst));
    assert_eq!(rows(&homework)[2..4], ["1 S 0 v1, v2, v10", "2 v1 1 v2, v10"]);
}

#[test]
fn an_inconsistent_heuristic_is_called_out() {
    let mut homework = Homework::new(Example::Distances);
    homework.apply(Command::Example(Example::Inconsistent));
    let view = homework.view();
    assert!(view.heuristic.unwrap().contains("from B to A it falls by 4, but the edge costs 1"));
    assert_eq!((view.runs[0].cost, view.runs[0].grade), (Some(8.0), "over"));
}

#[test]
fn a_link_brings_back_the_text_the_heuristic_and_the_ends() {
    let mut homework = typed("Le Mans -> Paris 2.5\nParis, Lyon, 1200\nh(Paris)=4, h(Lyon)=0");
    homework.apply(Command::Algorithm(Algorithm::AStar));
    let mut restored = Homework::new(Example::Distances);
    restored.open_link(&homework.link().unwrap());
    let view = restored.view();
    assert_eq!(view.text, homework.view().text);
    assert_eq!((view.runs[0].to.as_str(), view.runs[0].cost), ("Lyon", Some(1202.5)));
    assert_eq!(rows(&restored), rows(&homework));
}

#[test]
fn undo_brings_back_the_graph_that_the_example_replaced() {
    let mut homework = typed("X Y 1\nY Z 2 # mine");
    let (table, link) = (rows(&homework), homework.link());
    homework.apply(Command::Example(Example::Inconsistent));
    homework.apply(Command::Example(Example::Inconsistent));
    assert!(!homework.view().directed);
    homework.apply(Command::Undo);
    assert_eq!(homework.view().text, "X Y 1\nY Z 2 # mine");
    assert_eq!((rows(&homework), homework.link()), (table, link));
    homework.apply(Command::Redo);
    assert!(homework.view().text.starts_with("S -> A 4"));
}

#[test]
fn a_link_holds_the_text_as_it_was_typed_even_if_it_is_refused() {
    for text in
        ["A B 4\nB C -2\nA C 3", "  A B C\nA 0 1 4\nB 1 0 2\nC 4 2 0\n", "\n\n# mine\r\nA B 1\n\n"]
    {
        let (homework, mut restored) = (typed(text), Homework::new(Example::Distances));
        restored.open_link(&homework.link().unwrap());
        assert_eq!(
            (restored.view().text.as_str(), restored.view().refusal),
            (text, homework.view().refusal)
        );
        assert_eq!(restored.link(), homework.link());
    }
}

#[test]
fn the_goal_of_an_example_does_not_cut_the_next_graph_short() {
    let mut homework = Homework::new(Example::Distances);
    homework.apply(Command::Example(Example::Inconsistent));
    homework.apply(Command::Text("S G 1\nG X 1\nX Y 1".into()));
    assert_eq!(homework.view().runs[0].searched, 4);
}

/// Readers hold these. If this fails, their links and stored homework no longer open.
#[test]
fn links_of_every_version_still_open() {
    for (link, text, cost) in [
        (include_str!("../fixtures/graph-link-1.txt"), "S A 5\n", 10.0),
        (include_str!("../fixtures/homework-link-2.txt"), "# week 3\nS: M 1, D 10\nM: D 2\n", 3.0),
        (include_str!("../fixtures/homework-link-3.txt"), "h(S) = 8", 10.0),
        (include_str!("../fixtures/homework-link-5.txt"), "S Near 2", 2.0),
    ] {
        let mut homework = Homework::new(Example::Distances);
        homework.open_link(link.trim());
        assert!(homework.view().text.contains(text), "{}", homework.view().text);
        assert_eq!(homework.view().runs[0].cost, Some(cost));
    }
}

#[test]
fn a_link_of_version_3_keeps_every_setting() {
    let mut homework = Homework::new(Example::Distances);
    homework.open_link(include_str!("../fixtures/homework-link-3.txt").trim());
    let view = homework.view();
    assert!(view.rules.sentence.starts_with("Ties go to the oldest entry"));
    assert!(view.rules.presets.contains(r#"value="cs188" selected"#));
    assert_eq!((view.directed, view.shape, view.answer.as_str()), (true, "columns", "S A B"));
    assert!(view.panes[0].picture.to_string().contains("translate(272.0 170.0)"));
}

#[test]
fn a_link_keeps_its_own_rules_until_the_reader_asks_for_the_courses() {
    let opened = |link: &str, order: &str| {
        let mut homework = Homework::new(Example::Distances);
        homework.open_link(link.trim());
        homework.apply(Command::Answer(order.into()));
        assert_eq!(homework.view().marking.unwrap().grade, "right", "{link}");
        homework
    };
    for line in include_str!("../fixtures/homework-presets-3.txt").lines() {
        let (order, link) = line.split_once(' ').unwrap();
        let mut homework = reopened(&opened(link, order));
        let has_preset = homework.view().rules.presets.contains("selected");
        assert_eq!(homework.view().rules.is_outdated, has_preset);
        homework.apply(Command::FollowPreset);
        assert!(!homework.view().rules.is_outdated);
    }
    assert!(
        !opened(include_str!("../fixtures/homework-link-4.txt"), "SBAG").view().rules.is_outdated
    );
}

#[test]
fn a_doubt_is_settled_by_its_button_and_the_link_remembers() {
    let mut homework = typed("A B\n0 2\n99999 0");
    assert!(homework.view().account.doubts.contains("{&quot;read&quot;:&quot;no-edge=none&quot;}"));
    homework.apply(Command::Read(Parsed("no-edge=none".parse().unwrap()).into()));
    let account = reopened(&homework).view().account;
    assert!(
        account.summary.contains("2 edges")
            && account.reread.is_some()
            && !account.doubts.contains("99999")
    );
    homework.apply(Command::Reread);
    assert!(homework.view().account.summary.contains("1 edge,"));
}

#[test]
fn past_its_limits_the_page_points_to_the_command_line() {
    let chain: String = (0..200).map(|at| format!("v{at} v{} 1\n", at + 1)).collect();
    for (text, limit) in [(chain, "200 vertices"), ("A B 1\n".repeat(2001), "2,000 edges")] {
        let refusal = typed(&text).view().refusal.unwrap();
        assert!(refusal.contains(limit) && refusal.contains("fourways graph"), "{refusal}");
    }
}
