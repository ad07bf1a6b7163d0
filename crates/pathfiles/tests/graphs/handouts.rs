//! What courses hand out: contest files, DOT, and tables pasted from programs.

use std::collections::BTreeSet;

use pathfiles::graphs::GraphFile;
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{read, reading};

#[test]
fn each_doubt_says_what_was_taken_and_its_alternative_gives_the_other_reading() {
    #[rustfmt::skip]
    let cases = [
        ("4 1 1\n1 2 5", "taken as counts", "1-2 5", "4-1 1; 1-2 5"),
        ("3 2\n1 2\n2 3", "taken as counts", "1-2 1; 2-3 1", "3-2 1; 1-2 1; 2-3 1"),
        ("3\n1\n0 2 0.06238", "two-way", "0-2 0.06238", "0>2 0.06238"),
        ("A B\n0 2\n99999 0", "99999 was taken as no edge", "A>B 2", "A>B 2; B>A 99999"),
        ("A B\n0 2\n-1 0", "-1 was taken as no edge", "A>B 2", "A>B 2; B>A -1"),
        ("A B C\n0 2 inf\n-1 0 3\ninf 1 0", "-1 was taken as a weight", "A>B 2; B>A -1; B>C 3; C>B 1", "A>B 2; B>C 3; C>B 1"),
        ("A B C\n0 0 inf\n0 0 3\ninf 3 0", "0 was taken as a weight", "A-B 0; B-C 3", "B-C 3"),
        ("A B C\n0 4 0\n- 0 2\n- - 0", "half", "A-B 4; B-C 2", "A>B 4; B>C 2"),
        ("A 0\nB 4 0\nC 0 2 0", "half", "A-B 4; B-C 2", "B>A 4; C>B 2"),
        ("A B C\n0 4 0\n0 0 2\n0 0 0", "row to column", "A>B 4; B>C 2", "A-B 4; B-C 2"),
        ("A B -2", "negative cycle", "A-B -2", "A>B -2"),
    ];
    for (text, words, taken, other) in cases {
        let doubts = reading(text, &[]).unwrap().doubts;
        let doubt = doubts.iter().find(|doubt| doubt.words.contains(words)).expect(text);
        let choice = [&*crate::other(doubt)];
        assert_eq!([read(text, &[]), read(text, &choice)], [taken, other], "{text}");
        assert!(!reading(text, &choice).unwrap().doubts.contains(doubt), "{text}");
    }
}

#[test]
fn coordinates_do_not_become_an_edge() {
    assert_eq!(read("A 10 20 B 4 C 2\nB 30 5 C 1\nC 7 7", &[]), "A-B 4; A-C 2; B-C 1");
    assert_eq!(read("1 10 20 2 4 3 2\n2 30 5 3 1\n3 7 7", &[]), "1-2 4; 1-3 2; 2-3 1");
    let both = "1 2 2 2 4\n2 1 3";
    assert_eq!(crate::other(reading(both, &[]).unwrap().doubts.last().unwrap()), "format=places");
    assert_eq!(read(both, &["format=places"]), "1-2 4");
}

#[test]
fn dot_may_have_attributes_comments_chains_and_no_semicolons() {
    let text = "/* trips */ Digraph \"my trips\" { rankdir=LR graph [size=\"4,4\"] // a\tb\n\
                edge [weight=2] São -> b -> c c -> d [label=-1.5] b -> d [label=\"7\" dir=both]\n\
                subgraph s { d [h=3] } }";
    assert_eq!(read(text, &[]), "São>b 2; b>c 2; c>d -1.5; b-d 7; d=3");
}

#[test]
fn the_ends_the_heuristic_and_the_lone_vertices_are_kept() {
    let GraphFile { graph, start, goals, .. } = reading("5 2\n1 2 3\n2 3 4\n3 1", &[]).unwrap();
    let goal = goals.first().copied();
    assert_eq!((graph.vertices.len(), start, goal), (5, Some(2), Some(0)));
    for text in [
        "import math\ng = dict(A=dict(B=4))\nh = {'A': 3, 'B': 0}\nstart = 'B'\nprint(g)",
        "Edges:\nA B 4\nHeuristics\nA 3\nB: 0\nstart = B\nEND",
    ] {
        let GraphFile { start, summary, .. } = reading(text, &[]).unwrap();
        assert_eq!(
            (read(text, &[]).as_str(), start),
            (if text.contains("dict") { "A>B 4; A=3; B=0" } else { "A-B 4; A=3; B=0" }, Some(1))
        );
        assert!(
            summary.contains("Note that lines 1") && summary.contains("passed over"),
            "{summary}"
        );
    }
}

#[test]
fn what_a_spreadsheet_or_numpy_saves_reads_as_a_clean_text_does() {
    for text in [
        "```csv\n\"from\",\"to\",\"weight\"\n\"A\",\"B\",\"45\"\n\"B\",\"C\",\"0.15\"\n```",
        "sep=,\n,A,B,C,\nA,0,45,0,\n,,,,\nB,45,0,0.15,\nC,0,0.15,0,\n,,,,",
        "0.000e+00 4.500e+01 0.000e+00\n4.500e+01 0.000e+00 1.500e-01\n0.000e+00 1.500e-01 0.000e+00",
    ] {
        assert_eq!(read(text, &[]), "A-B 45; B-C 0.15");
    }
    assert_eq!(read("1e2 2e2 -1.5E1", &[]), "1e2-2e2 -15");
}

#[test]
fn two_column_heads_are_no_edge_unless_they_name_vertices() {
    for heads in ["from,to", "\"Source\",\"Target\"", "src dst", "Origin;Destination"] {
        let text = format!("{heads}\n1,2\n2,3");
        assert_eq!(read(&text, &[]), "1-2 1; 2-3 1", "{heads}");
    }
    assert_eq!(read("source target\nsource A", &[]), "source-target 1; source-A 1");
}

#[test]
fn a_refusal_names_its_cause() {
    for (text, cause) in [
        (",A,B,C\nA,0,4,1\nB,n/a,0,2\nC,1,2,0", "Line 3, “B,n/a,0,2”, has “n/a”, which is neither"),
        ("4 3\n1 2 5\n2 3 5", "Line 1, “4 3”, promises 3 edges, but the file is cut off after 2"),
        ("99999999999 1\n1 2 5", "limit of 10,000,000 vertices"),
        (
            "g = [[0, 4, 0, 9],\n[4, 0, 1],\n[0, 1, 0, 1],\n[9, 0, 1, 0]]",
            "Line 2, “[4, 0, 1]”, has 3 values",
        ),
        ("graph {\na -- b\nb -- ;\nc -- d\n}", "Line 3, “;”, is where the DOT stops"),
        ("graph {\na -- b", "cut off"),
        ("graph { a -- b [label=\"5/7\"] }", "has a weight that is not a plain"),
        (&format!("graph {}", "{".repeat(100_000)), "more than 50 deep"),
    ] {
        assert!(read(text, &[]).contains(cause), "{}", read(text, &[]));
    }
}

type Arcs = BTreeSet<(usize, usize, i64)>;

/// The graph in every form, each with the choices that it needs. Vertices count from 0.
fn forms(size: usize, arcs: &Arcs) -> Vec<(String, Vec<&'static str>)> {
    let each = |gap: &str, line: &dyn Fn(usize, usize, i64) -> String| {
        arcs.iter().map(|&(from, to, weight)| line(from, to, weight)).collect::<Vec<_>>().join(gap)
    };
    let rows =
        |gap: &str, row: &dyn Fn(usize) -> String| (0..size).map(row).collect::<Vec<_>>().join(gap);
    let list = |from: usize, gap: &str, step: &dyn Fn(usize, i64) -> String| {
        arcs.iter()
            .filter(|arc| arc.0 == from)
            .map(|arc| step(arc.1, arc.2))
            .collect::<Vec<_>>()
            .join(gap)
    };
    let row = |from: usize, gap: &str, none: &str| {
        rows(gap, &|to| match arcs.iter().find(|arc| (arc.0, arc.1) == (from, to)) {
            Some(arc) => arc.2.to_string(),
            None => if from == to { "0" } else { none }.to_owned(),
        })
    };
    let (count, plain) = (arcs.len(), each("\n", &|a, b, w| format!("{a} {b} {w}")));
    let directed = [
        format!("{size} {count}\n{plain}"),
        format!("{size} {count} 0\n{plain}"),
        format!("{size} {count} 0 1\n{plain}\n"),
        format!("1\n{size} {count}\n{plain}\n0"),
        format!("{size}\n{count}\n{plain}"),
        format!("{}\nEND OF INPUT", each("\n", &|a, b, w| format!("v{a} v{b} {w}"))),
        each(", ", &|a, b, w| format!("(v{a},v{b},{w})")),
        format!("edges = [{}]", each(",\n  ", &|a, b, w| format!("('v{a}', 'v{b}', {w})"))),
        format!(
            "g = Graph()\n{}",
            each("\n", &|a, b, w| format!("g.add_edge('v{a}', 'v{b}', weight={w})"))
        ),
        rows("\n", &|a| format!("{a}\t{}", list(a, "\t", &|b, w| format!("{b},{w}")))),
        rows("\n", &|a| format!("v{a} 12 7.5 {}", list(a, " ", &|b, w| format!("v{b} {w}")))),
        format!(
            "g = {{{}}}",
            rows(", ", &|a| format!("{a}: [{}]", list(a, ", ", &|b, w| format!("({b}, {w})"))))
        ),
        format!(
            "{{\n{}\n}}",
            rows(",\n", &|a| format!(
                "\"v{a}\": {{\n{}\n}}",
                list(a, ",\n", &|b, w| format!("\"v{b}\": {w}"))
            ))
        ),
        format!(
            "adj = [{}]",
            rows(",\n", &|a| format!("[{}]", list(a, ", ", &|b, w| format!("({b}, {w})"))))
        ),
        format!("graph = [{}]", rows(",\n  ", &|a| format!("[{}]", row(a, ", ", "0")))),
        format!("m = np.array([{}])", rows(",", &|a| format!("[{}]", row(a, ",", "float('inf')")))),
        format!("[{}]", rows("\n ", &|a| format!("[{}]", row(a, " ", "0")))),
        format!(
            "#define V {size}\nint g[V][V] =\n{{\n{}\n}};",
            rows(",\n", &|a| format!("{{{}}}", row(a, ", ", "INF")))
        ),
        format!(
            "int[][] g = new int[][] {{{}}};",
            rows(",\n", &|a| format!("{{ {} }}", row(a, ", ", "99999")))
        ),
        rows("\n", &|a| row(a, " ", "-1")),
        rows("\n", &|a| row(a, "\t", "x")),
    ];
    let explicit = [
        format!("digraph {{ {} }}", each(" ", &|a, b, w| format!("{a}->{b} [label=\"{w}\"]"))),
        format!(
            "digraph g {{\n{}\n}}",
            each("\n", &|a, b, w| format!("v{a} -> v{b} [weight={w}];"))
        ),
        format!(
            "p sp {size} {count}\n{}",
            each("\n", &|a, b, w| format!("a {} {} {w}", a + 1, b + 1))
        ),
    ];
    let directed = directed.into_iter().map(|text| (text, vec!["directed"]));
    directed.chain(explicit.into_iter().map(|text| (text, vec![]))).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_seeded_graph_reads_the_same_in_every_form(
        size in 4..9_usize,
        extra in prop::collection::btree_map((0..9_usize, 0..9_usize), 1..60_i64, 0..20),
        line_end in prop::sample::select(&["\n", "\r\n", " \n\n"][..]),
    ) {
        let mut weights = extra;
        weights.retain(|&(from, to), _| from != to && from.max(to) < size);
        weights.extend((1..size).map(|to| ((to - 1, to), 7)).chain([((0, 2), 11)]));
        let arcs: Arcs = weights.into_iter().map(|((from, to), weight)| (from, to, weight)).collect();
        for (text, choices) in forms(size, &arcs) {
            let graph = reading(&text.replace('\n', line_end), &choices).map_err(|refusal| TestCaseError::fail(format!("{text}\n{refusal}")))?.graph;
            let found = graph.edges.iter().map(|edge| (edge.from as usize, edge.to as usize, edge.weight / 1000));
            prop_assert_eq!((graph.vertices.len(), found.collect::<Arcs>()), (size, arcs.clone()), "{}", text);
            prop_assert!(graph.edges.iter().all(|edge| edge.one_way), "{}", text);
        }
    }
}
