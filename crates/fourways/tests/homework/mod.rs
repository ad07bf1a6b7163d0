//! `graph` on what courses hand out, and under their rules.

use regex_lite::Regex;
use serde_json::json;

use crate::{Run, run_in};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/homework/cases");

fn piped(flags: &str, input: &str) -> Run {
    run_in(CASES, &format!("graph - {flags}"), input)
}

#[test]
fn every_case_gives_its_cost() {
    for line in include_str!("cases/expected.tsv").lines().skip(1) {
        let [file, _, flags, cost, says, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let run = run_in(CASES, &format!("graph {file} {flags} --json"), "");
        let wanted = if cost == "none" { (1, "null") } else { (0, cost) };
        assert_eq!((run.status, run.json()["cost"].to_string().as_str()), wanted, "{file}");
        let is_said = says == "-" || Regex::new(says).unwrap().is_match(&run.err);
        assert!(is_said, "{file}: {}", run.err);
    }
}

#[test]
fn columns_lines_and_a_file_of_heuristic_values_reach_the_reader() {
    let table = "Tolls\na,b,km,toll\nS,A,1,7\nA,G,1,7\nS,G,5,9\nS,G,0,0";
    for (columns, cost) in [("a,b,km", 2), ("1,2,4", 9), ("b,a", 1)] {
        let json = piped(&format!("--from S --to G --lines 2-5 --columns {columns} --json"), table);
        assert_eq!(json.json()["cost"], cost, "{columns}");
    }
    let line = "graph graphs/one-way.dot --algo greedy --heuristics - --json";
    assert!(run_in(CASES, line, "Nowhere 3").err.contains("name no vertex of the graph"));
    let line = "graph - --to G --algo greedy --heuristics heuristic.csv --json";
    assert_eq!(
        run_in(CASES, line, "S A 1\nS B 2\nA G 1\nB G 2").json()["path"],
        json!(["S", "B", "G"])
    );
}

#[test]
fn the_flag_in_a_note_gives_the_other_reading() {
    for (line, cost) in [
        ("graphs/matrix-big-number.txt --from A --to D", 99999),
        ("graphs/n-m-s.in --from 1 --to 6", 6),
    ] {
        let run = |flag: &str| run_in(CASES, &format!("graph {line} --json{flag}"), "");
        let note = run("").err;
        let flag = note.lines().nth(1).unwrap().rsplit_once(':').unwrap().1;
        assert_eq!(run(flag).json()["cost"], cost, "{note}");
    }
}

#[test]
fn each_rule_reaches_the_search() {
    for (flags, order) in [
        ("--ties name", "SABG"),
        ("--ties newest", "SBAG"),
        ("--goal-test found", "SA"),
        ("--algo dfs --neighbours reverse", "SBG"),
        ("--algo bfs --revisit always", "SABG"),
        ("--algo iddfs", "SSABSAG"),
    ] {
        let json = piped(&format!("--to G --json {flags}"), "S A 1\nS B 1\nA G 2\nB G 2").json();
        assert_eq!(json["order"], json!(order.chars().collect::<Vec<_>>()), "{flags}");
    }
    assert!(piped("--algo bfs --ties newest", "A B 1").err.contains("A queue leaves no ties"));
}

#[test]
fn negative_weights_are_for_bellman_ford() {
    let edges = "A -> B 2\nB -> C -3.5\n";
    let refusal = piped("--algo astar", edges);
    assert!(refusal.status == 2 && refusal.err.contains("A* cannot take. Bellman–Ford can."));
    assert_eq!(
        piped("--algo bellman-ford --json", edges).json()["distances"],
        json!({"A": 0, "B": 2, "C": -1.5})
    );
    let cycle = piped("--algo bellman-ford --json", &format!("{edges}C -> B 3"));
    assert_eq!((cycle.status, &cycle.json()["negative_cycle"]), (1, &json!(["B", "C"])));
    assert_eq!(cycle.json()["distances"], json!({"A": 0, "B": null, "C": null}));
}

#[test]
fn only_an_unreachable_goal_is_reported_as_no_route() {
    let flags = "--to G --algo dfs --revisit always --limit 100 --json";
    for (edges, status) in [("S A 1\nS G 1", 2), ("S A 1\nB G 1", 1)] {
        let run = piped(flags, edges);
        assert_eq!((run.status, &run.json()["stopped"]), (status, &json!(true)));
        assert!(run.err.contains("limit of 100 steps"));
    }
}

#[test]
fn a_course_sets_every_rule_and_a_flag_overrules_it() {
    let edges = "A -> B 1\nA -> G 2\nA -> D 4\nD -> G 8";
    for (flags, path) in [
        ("--course cs188", "ADG"),
        ("--course cs188 --neighbours listed", "AG"),
        ("--course cs188 --revisit pushed", "AG"),
        ("--course aima3", "AG"),
        ("--course aima3 --revisit never", "ADG"),
    ] {
        let json = piped(&format!("--to G --algo dfs --json {flags}"), edges).json();
        assert_eq!(json["path"], json!(path.chars().collect::<Vec<_>>()), "{flags}");
    }
    assert!(piped("--course cs188 --algo iddfs", edges).err.contains("has no --algo iddfs"));
}

#[test]
fn an_export_of_a_search_without_end_is_refused_and_prints_nothing() {
    let run = piped("--algo bfs --revisit always --limit 20000 --export markdown", "A B 1\nB C 1");
    assert!(
        run.status == 2 && run.out.is_empty() && run.err.contains("limit of an export is 10,000")
    );
}

#[test]
fn a_search_ends_at_the_nearest_of_several_goals() {
    let text = "start_state: S\ngoal_states: Far Near\nS a M 1\nM b Far 5\nS c Near 2\n";
    assert!(piped("--from S", text).out.contains("add --to Far --to Near."));
    for algorithm in ["dijkstra", "astar", "idastar", "bellman-ford", "bidirectional", "hierarchy"]
    {
        let json = piped(&format!("--to Far --to Near --algo {algorithm} --json"), text).json();
        assert_eq!(
            (&json["cost"], &json["path"]),
            (&json!(2), &json!(["S", "Near"])),
            "{algorithm}"
        );
    }
}
