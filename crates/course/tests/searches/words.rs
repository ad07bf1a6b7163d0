//! Tables, exports, heuristics and marking.

use course::{
    CourseRules, Grade, PRESETS, Problem, Rule,
    table::{Format, Shape},
};
use pathcore::{Algorithm, Ties};
use pathfiles::{
    Options,
    graphs::{self, GraphFile, Limits},
};

use crate::exports::exported;

const TRICKY: &str =
    "S -> A 4\nS -> B 1\nB -> A 1\nA -> G 4\nh(S) = 0\nh(A) = 0\nh(B) = 4\nh(G) = 0";
const DIAMOND: &str = "S A 1\nS B 1\nA G 2\nB G 2";

pub fn read(text: &str) -> GraphFile {
    graphs::read(text, &Options::default(), &Limits::NONE).unwrap()
}

/// From S to G, if there is a G.
pub fn problem<'a>(reading: &'a GraphFile, algorithm: Algorithm, rules: &[&str]) -> Problem<'a> {
    let rules = rules.iter().map(|rule| rule.parse::<Rule>().unwrap()).collect();
    let [start, goal] = ["S", "G"].map(|name| reading.graph.find(name));
    Problem {
        rules,
        keeps_rejections: true,
        ..Problem::new(reading, algorithm, start.unwrap(), Vec::from_iter(goal).leak())
    }
}

#[test]
fn the_verdict_on_an_inconsistent_heuristic_depends_on_the_rules() {
    let reading = read(TRICKY);
    for (rule, cost, is_sure) in [
        ("revisit=never", 8000, false),
        ("revisit=cheaper", 6000, true),
        ("revisit=always", 6000, true),
    ] {
        let problem = problem(&reading, Algorithm::AStar, &[rule]);
        assert_eq!((problem.solve().unwrap().cost(), problem.guarantee().0), (Some(cost), is_sure));
    }
    let report =
        |text: &str| problem(&read(text), Algorithm::AStar, &[]).heuristic_report().unwrap();
    assert_eq!(
        report(TRICKY),
        "The heuristic is admissible: it never overestimates. It is not consistent: from B to A it falls by 4, but the edge costs 1."
    );
    assert!(
        report("S G 2\nh(S) = 3")
            .contains("not admissible: from S it says 3, but the true cost is 2")
    );
    assert!(
        report("S G 2\nh(S) = 1\nh(G) = 1")
            .contains("not consistent: at the goal, G, it should be 0")
    );
}

#[test]
fn ida_star_takes_one_round_under_an_exact_heuristic_and_is_exact_under_a_fractional_one() {
    let edges = "S A 0.1\nA G 0.2\nS G 0.4\n";
    for (estimates, rounds) in [("h(S) = 0.3, h(A) = 0.2", 1), ("h(S) = 0.125, h(A) = 0.075", 3)] {
        let record = problem(&read(&format!("{edges}{estimates}")), Algorithm::IdaStar, &[])
            .solve()
            .unwrap();
        assert_eq!((record.cost(), record.trace.rounds().len()), (Some(300), rounds));
    }
}

#[test]
fn a_search_that_would_never_end_says_where_it_stopped_and_whether_there_is_a_route() {
    for (text, outlook) in
        [("S A 1\nA B 1\nS G 1", "There is a route"), ("S A 1\nG:", "There is no route to G")]
    {
        let reading = read(text);
        let problem =
            Problem { limit: 50, ..problem(&reading, Algorithm::DepthFirst, &["revisit=always"]) };
        let words = problem.conclusion(&problem.solve().unwrap());
        assert!(words.contains("limit of 50 steps") && words.contains(outlook), "{words}");
    }
}

#[test]
fn each_other_search_refuses_a_negative_weight_by_its_own_name() {
    let reading = read("S -> G -1");
    for algorithm in
        course::ALGORITHMS.into_iter().filter(|&algorithm| !algorithm.has_fixed_order())
    {
        let refusal = problem(&reading, algorithm, &[]).solve().unwrap_err();
        assert!(refusal.contains(algorithm.in_prose()) && refusal.ends_with("Bellman–Ford can."));
    }
}

#[test]
fn listed_neighbours_follow_each_vertexs_own_list() {
    let reading = read("A: S, C\nC: A\nS: B, A\nB: S");
    let record =
        problem(&reading, Algorithm::BreadthFirst, &["neighbours=listed"]).solve().unwrap();
    assert_eq!(record.order().map(|node| reading.graph.name(node)).collect::<String>(), "SBAC");
}

#[test]
fn the_frontier_is_listed_in_order_with_its_numbers() {
    let reading = read(TRICKY);
    let problem = problem(&reading, Algorithm::AStar, &["revisit=always"]);
    let text = exported(&problem, Shape::Frontier, Format::Markdown);
    assert!(text.starts_with(
        "A\\* from S to G. Ties go to the lower heuristic and then to the earlier name; any path"
    ));
    assert!(text.contains("| 2 | S→A | 4 | 0 | 4 | S→B (1+4=5), S→A→G (8+0=8) |\n"), "{text}");
    assert!(text.contains("| A | 2 | S → B → A | cheapest |\n"), "{text}");
}

#[test]
fn only_a_vertex_that_was_expanded_has_a_final_distance() {
    let reading = read("S G 1\nS A 5\nG A 1\nA B 1\nC:");
    let problem = problem(&reading, Algorithm::Dijkstra, &[]);
    let table = problem.results(&problem.solve().unwrap());
    let notes: Vec<_> = table.rows.iter().map(|row| row.cells[3].text()).collect();
    assert_eq!(notes, ["tentative", "not reached", "no route", "cheapest", "cheapest"]);
}

#[test]
fn names_stay_text_in_every_export() {
    let reading = read("S, @SUM, 1\nS, +a_b&c, 2\nS, <i>\\x*\"y, 3");
    let problem = problem(&reading, Algorithm::Dijkstra, &[]);
    for (format, head, row) in [
        (Format::Markdown, r#"| S | +a\_b\&c | \<i\>\\x\*"y | @SUM |"#, "| 0 | 2 via S |"),
        (Format::Csv, r#"S,'+a_b&c,"<i>\x*""y",'@SUM"#, "0,-,0,inf,inf,inf"),
        (
            Format::Latex,
            r#"S & +a\_b\&c & \textless{}i\textgreater{}\textbackslash{}x*"y & @SUM \\"#,
            r"0 & $\infty$",
        ),
    ] {
        let text = exported(&problem, Shape::Columns, format);
        assert!(text.contains(head) && text.contains(row), "{text}");
    }
}

#[test]
fn an_order_is_marked_however_it_is_written() {
    let reading = read(DIAMOND);
    let problem = problem(&reading, Algorithm::Dijkstra, &[]);
    let mark = |typed| problem.mark(&problem.solve().unwrap(), typed).unwrap();
    for typed in [
        "S A B G",
        "s,a,b,g",
        "SABG",
        "S -> A -> B",
        "['S', 'A', 'B', 'G']",
        "S-A-B-G.",
        "S => A => B => G",
        "S ⇒ A ⇒ B",
        "1. S 2. A 3. B 4. G",
        "1) S, 2) A, 3) B",
        "Step 0: S Step 1: A Step 2: B",
        "(1) S (2) A (3) B",
        "1.S 2.A 3.B",
        "1 S 2 A 3 B",
        "S(0) A(1) B(1) G(3)",
        "S (g=0, h=3), A (1+2=3), B [1]",
        "S:0 A:1 B:1",
        "(S, 0), (A, 1), (B, 1.5)",
        "S f=0, A f=1, B g = 1",
        "1. S(7) => 2. A(7) => 3. B(7)",
    ] {
        assert_eq!(mark(typed).grade, Grade::Right, "{typed}");
    }
    let grades = ["S A", "S A G", "S A B G S", "S X"].map(|typed| mark(typed).grade);
    assert_eq!(
        grades,
        [Grade::Unfinished, Grade::WrongAt(3), Grade::WrongAt(5), Grade::Unreadable]
    );
    let other = mark("S B A G");
    assert_eq!((other.grade, other.excuse.unwrap().ties), (Grade::WrongAt(2), Ties::Newest));
    assert_eq!(other.correction.unwrap(), "A and B tie at 1, and these rules expand A.");
    assert_eq!(mark("S G A").excuse, None);

    let towns = read("S, New York, 1\nNew York, Winston-Salem, 1\nNew, York, 1");
    let problem = self::problem(&towns, Algorithm::Dijkstra, &[]);
    assert_eq!(
        problem.mark(&problem.solve().unwrap(), "S New York Winston-Salem").unwrap().grade,
        Grade::Right
    );
}

#[test]
fn numbers_of_steps_and_costs_are_told_from_vertices_that_are_numbers() {
    let reading = read("1 - 3 1\n3 - 2 1\n2 - 4 1");
    let problem = Problem::new(&reading, Algorithm::Dijkstra, 0, &[]);
    let grade = |typed| problem.mark(&problem.solve().unwrap(), typed).unwrap().grade;
    for typed in [
        "1 3 2 4",
        "1.3.2.4",
        "1. 1 2. 3 3. 2 4. 4",
        "1(0) 3(1) 2(2) 4(3)",
        "1:0 3:1 2:2 4:3",
        "(1) (3) (2) (4)",
    ] {
        assert_eq!(grade(typed), Grade::Right, "{typed}");
    }
    assert_eq!(grade("1 3 7"), Grade::Unreadable);
}

#[test]
fn a_partial_order_that_another_rule_fits_is_right_so_far_under_it() {
    let reading = read("S A 1\nS B 1\nS C 1\nA G 2");
    let problem = problem(&reading, Algorithm::Dijkstra, &[]);
    let appeal = |typed| problem.mark(&problem.solve().unwrap(), typed).unwrap().appeal;
    assert_eq!(
        appeal("S C").unwrap(),
        "Your order is right so far if ties go to the newest entry."
    );
    assert!(appeal("S G A").unwrap().starts_with("No other"));
    assert_eq!(appeal("S"), None);
}

#[test]
fn a_preset_sets_only_rules_that_mean_something() {
    for algorithm in course::ALGORITHMS.into_iter() {
        for rules in PRESETS.iter().filter_map(|preset| preset.rules(algorithm)) {
            assert!(CourseRules::all(algorithm).contains(&rules));
        }
    }
}
