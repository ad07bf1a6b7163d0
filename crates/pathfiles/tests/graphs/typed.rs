//! Edges, lists and matrices, as people type them.

use pathfiles::{
    Error, Options,
    graphs::{self, Edge, GraphFile, Limits},
};
use proptest::prelude::*;

const LIMITS: Limits = Limits {
    vertices: 26,
    edges: 100,
    name_length: 30,
    weight: 1_000_000,
    takes_fine: false,
    advice: "",
};

fn reading(text: &str, directed: bool) -> Result<GraphFile, Error> {
    graphs::read(text, &crate::options(&["directed"][..directed.into()]), &LIMITS)
}

/// The edges read, as `A–B 3000`, or else the refusal.
fn read(text: &str) -> String {
    let listed = reading(text, false).map(|GraphFile { graph, .. }| {
        let written = |&Edge { from, to, weight, one_way }: &Edge| {
            let join = if one_way { "→" } else { "–" };
            format!("{}{join}{} {weight}", graph.name(from), graph.name(to))
        };
        graph.edges.iter().map(written).collect::<Vec<_>>().join("; ")
    });
    listed.unwrap_or_else(String::from)
}

#[test]
fn the_usual_notations_all_give_the_same_edge() {
    #[rustfmt::skip]
    let notations = [
        "A B 3", "  A   B   3  ", "A\tB\t3", "A,B,3", "A, B, 3", "A;B;3", "A-B 3", "A-B: 3", "A-B,3",
        "A - B = 3", "A–B 3", "A -- B 3", "A <-> B 3", "A to B 3", "(A, B, 3),", "(A, B): 3",
        "('A', 'B', 3)", "[\"A\",\"B\",3]", "A B (3)", "| A | B | 3 |", "1. A B 3", "- A-B 3",
        "A B 3.0", "A B +3", "A B 3 # short", "A: B 3", "\u{feff}A\u{a0}B 3\r\n\r\n",
        "from,to,weight\r\nA,B,3", "// mine\n\nA B 3",
    ];
    for text in notations {
        assert_eq!(read(text), "A–B 3000", "{text:?}");
    }
}

#[test]
fn arrows_names_and_decimals_are_kept() {
    for (text, edges) in [
        ("A->B 3\nB → C 1\nC <- D 2", "A→B 3000; B→C 1000; D→C 2000"),
        ("A B 0.125\nB C .5\nC D 0", "A–B 125; B–C 500; C–D 0"),
        ("New York, Winston-Salem, 540", "New York–Winston-Salem 540000"),
        (
            "New York\tSt. Louis\t9\nO'Hare -> São Paulo 1",
            "New York–St. Louis 9000; O'Hare→São Paulo 1000",
        ),
        ("Gate 3, Gate 4, 5", "Gate 3–Gate 4 5000"),
        ("1 2 3\n2,10,4\nS 1 2\n1-2 7", "1–2 3000; 2–10 4000; S–1 2000; 1–2 7000"),
        ("A B -2\nB C −2\nC: D 3, E -0.4", "A–B -2000; B–C -2000; C–D 3000; C–E -400"),
        ("A A 1\nA B 2\nA B 3", "A–A 1000; A–B 2000; A–B 3000"),
        ("A B\nB-C\n1 -> 2", "A–B 1000; B–C 1000; 1→2 1000"),
    ] {
        assert_eq!(read(text), edges);
    }
}

#[test]
fn a_doubtful_line_is_refused_with_its_number_and_the_cause() {
    for (line, cause) in [
        ("B C", "has no weight"),
        ("B,C,", "has no weight"),
        ("BC 3", "lacks a name or a weight"),
        ("B C x", "where the weight should be"),
        ("B C 1e9", "where the weight should be"),
        ("B C NaN", "where the weight should be"),
        ("B C 0.0001", "three decimal places"),
        ("B C 99999999999999999999999", "over the limit of 1,000,000"),
        ("B C 2,5", "more than one number"),
        ("B, C, 1,200", "Line 3"),
        ("B,C 2,5", "more than one number"),
        ("B-C 3 4", "Line 3"),
        ("B -> C 3 4", "more than one number"),
        ("B 3 C", "where the weight should be"),
        ("B -> C -> D 3", "not two names and a weight"),
        ("B: C 3, D", "not a list of neighbours"),
        ("B: C, D 3", "not a list of neighbours"),
        ("1: 2 3", "could be neighbours alone"),
        ("B C - 3", "Line 3"),
        ("B-C-3", "Line 3"),
        ("New York Boston 215", "use commas"),
        ("B", "not two names and a weight"),
        ("B Llanfairpwllgwyngyllgogerychwyrndrobwll 1", "more than 30 characters"),
        ("h(Z) = 1", "which is on no edge"),
        ("h(A) = -1", "needs a heuristic value for A"),
        ("h(A) = 1, h(A) = 2", "a second heuristic value"),
    ] {
        let refusal = read(&format!("A B 1\r\n\r\n{line}"));
        assert!(refusal.starts_with("Line 3, ") && refusal.contains(cause), "{line}: {refusal}");
    }
    assert!(read("S M").contains("has no weight"));
    assert!(read(" \n").contains("no edges"));
}

#[test]
fn the_limits_name_the_line_that_breaks_them() {
    let chain: String = (0..26).map(|at| format!("v{at} v{} 1\n", at + 1)).collect();
    assert!(read(&chain).starts_with("Line 26, “v25 v26 1”, goes over the limit of 26 vertices"));
    assert!(read(&"A B 1\n".repeat(101)).starts_with("Line 101"));
}

#[test]
fn the_limits_are_the_callers() {
    let read = |text: &str| graphs::read(text, &Options::default(), &Limits::NONE).unwrap().graph;
    let ring = |at: usize| format!("v{at}: v{} 1, v{} 1\n", (at + 1) % 5000, (at + 4999) % 5000);
    let graph = read(&(0..5000).map(ring).collect::<String>());
    assert_eq!(
        (graph.vertices.len(), graph.edges.len(), graph.find("v10")),
        (5000, 5000, Some(10))
    );
    assert_eq!(read("A B 4294967295").edges[0].weight, 4_294_967_295_000);
    assert_eq!(read(&("1 ".repeat(30) + "\n").repeat(30)).name(29), "30");
}

#[test]
fn what_was_assumed_is_announced() {
    let summary = |text| reading(text, true).unwrap().summary;
    assert!(
        summary("A B\nB C").ends_with("directed. No weights were given, so each edge costs 1.")
    );
    assert!(summary("A B 1\nb C 1").contains("B and b are different vertices"));
}

const TRIANGLE: &str = "A–B 4000; A–C 2000; B–C 1000";

#[test]
fn a_matrix_is_read_with_or_without_its_names() {
    for text in [
        "0 4 2\n4 0 1\n2 1 0",
        "3\n0 4 2\n4 0 1\n2 1 0",
        "A B C\n0 4 2\n4 0 1\n2 1 0\nh(A) = 1",
        "  A B C\nA 0 4 2\nB 4 0 1\nC 2 1 0",
        "A: 0 4 2\nB: 4 0 1\nC: 2 1 0",
        "A | - 4 2\nB | 4 - 1\nC | 2 1 -",
        ",A,B,C\nA,,4,2\nB,4,,1\nC,2,1,",
        "\tA\tB\tC\nA\t0\t4\t2\nB\t4\t0\t1\nC\t2\t1\t0",
        "[[0, 4, 2],\n [4, 0, 1],\n [2, 1, 0]]",
        "| | A | B | C |\n|---|---|---|---|\n| A | 0 | 4 | 2 |\n| B | 4 | 0 | 1 |\n| C | 2 | 1 | 0 |",
    ] {
        assert_eq!(read(text), TRIANGLE, "{text:?}");
    }
    assert_eq!(read("  1 2\n1 0 5\n2 5 0"), "1–2 5000");
    assert_eq!(read("0 4 0\n0 0 1\n2 0 0"), "A→B 4000; B→C 1000; C→A 2000");
    assert_eq!(read("0 0 ∞\n0 0 1\ninf 1 0"), "A–B 0; B–C 1000");
}

#[test]
fn a_faulty_matrix_is_refused_with_the_cause() {
    for (text, cause) in [
        (
            "0 1 2 3\n1 0 2\n1 2 0 3\n1 2 3 0",
            "Line 2, “1 0 2”, has 3 values, in a matrix of 4 rows",
        ),
        ("A B C\n0 4 2\n4 0 1", "must be square"),
        ("A B A\n0 4 2\n4 0 1\n2 1 0", "names A twice"),
        ("A B C\nA 0 4 2\nC 4 0 1\nB 2 1 0", "should be the row of B"),
    ] {
        assert!(read(text).contains(cause), "{text:?}: {}", read(text));
    }
}

#[test]
fn numbers_that_could_be_a_matrix_or_edges_say_how_to_get_the_other() {
    let summary = |text| reading(text, false).unwrap().summary;
    let other = |text| crate::other(&reading(text, false).unwrap().doubts[0]);
    assert_eq!(other("0 4 2\n4 0 1\n2 1 0"), "format=edges");
    assert_eq!(other("0 1 5\n1 2 3\n0 2 9"), "format=matrix");
    assert_eq!(read("0 1 5\n1 2 3\n0 2 9"), "0–1 5000; 1–2 3000; 0–2 9000");
    assert_eq!(read("0-4 2\n4-0 1\n2-1 0"), "0–4 2000; 4–0 1000; 2–1 0");
    assert!(summary("A B C\n0 1 5\n1 2 3\n0 2 9").contains("taken as a matrix"));
}

#[test]
fn adjacency_lists_give_each_two_way_edge_once() {
    for text in [
        "A: B 4, C 2\nB: A 4, C 1\nC: A 2, B 1",
        "A: B 4 C 2\nB: C 1\nC:",
        "A: B(4), C(2)\nB: C(1)",
        "A: [(B, 4), (C, 2)]\nB: [(C, 1)]\nC: []",
        "graph = {\n  'A': {'B': 4, 'C': 2},\n  'B': {'A': 4, 'C': 1},\n  'C': {'A': 2, 'B': 1},\n}",
    ] {
        assert_eq!(read(text), TRIANGLE, "{text:?}");
    }
    for (text, edges) in [
        ("A -> B 4, C 2\nB -> C 1", "A→B 4000; A→C 2000; B→C 1000"),
        ("A: B 4\nB: A 5", "A→B 4000; B→A 5000"),
        ("A: B, C\nB: A C", "A–B 1000; A–C 1000; B–C 1000"),
        ("0: 1, 2\n1: 0 2", "0–1 1000; 0–2 1000; 1–2 1000"),
        ("0: 1 4, 2 2\n1: 2 1", "0–1 4000; 0–2 2000; 1–2 1000"),
        ("Le Mans: New York 5, Rome 2", "Le Mans–New York 5000; Le Mans–Rome 2000"),
    ] {
        assert_eq!(read(text), edges);
    }
    assert_eq!(crate::other(&reading("A: B 4, C 2", false).unwrap().doubts[0]), "directed");
    assert_eq!(reading("A: B 4\nB: A 4", true).unwrap().graph.edges.len(), 2);
}

#[test]
fn a_lone_vertex_and_edges_that_look_like_a_matrix_survive_writing() {
    for text in ["0 1 0\n1 0 0\n0 0 0", "0-4 2\n4-0 1\n2-1 0", "3-1 2\n1-2 5", "S:"] {
        let graph = reading(text, false).unwrap().graph;
        let (text, directed) = graphs::write(&graph);
        assert_eq!(reading(&text, directed).unwrap().graph, graph);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: prop::test_runner::RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

    /// A link keeps the graph and not the text, so the text has to be written again.
    #[test]
    fn whatever_is_read_can_be_written_and_read_again(
        lines in prop::collection::vec("[ABé1h'#<.(-]{1,3}( |,|-|->|\t| to )[AB2 '>é-]{1,3}[ ,:][0-9.]{1,2}", 1..3),
        directed: bool,
    ) {
        if let Ok(first) = reading(&lines.join("\n"), directed) {
            let (text, directed) = graphs::write(&first.graph);
            prop_assert_eq!(reading(&text, directed).map(|again| again.graph), Ok(first.graph));
        }
    }
}
