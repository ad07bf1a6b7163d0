//! What the reader of tables says, refuses and lets one choose.

use pathfiles::graphs::{self, INFINITE, Limits, Role};

use crate::{read, reading};

#[test]
fn each_doubt_says_what_was_taken_and_its_alternative_gives_the_other_reading() {
    #[rustfmt::skip]
    let cases = [
        ("from,to,minutes,fare\nA,B,3,9", "from “minutes”", "A-B 3", "A-B 9"),
        ("from,to,note,year\nA,B,old,1990", "from “year”", "A-B 1990", "A-B 1"),
        ("from,to,km\nA,B,3", "Nothing says", "A-B 3", "A>B 3"),
        ("A\tB\t1,200", "thousands", "A-B 1200", "A-B 1.2"),
        ("A;B;1,200", "decimal mark", "A-B 1.2", "A-B 1200"),
        ("Person,Friend\nAl,Bo\nBo,Cy", "headings", "Al-Bo 1; Bo-Cy 1", "Person-Friend 1; Al-Bo 1; Bo-Cy 1"),
        ("from,to,km\nA,B,3\nB,A,5", "both directions", "A>B 3; B>A 5", "A-B 3; B-A 5"),
        ("{'A': {'B': 4}, 'B': {'A': 4, 'C': 1}}", "one way", "A>B 4; B>A 4; B>C 1", "A-B 4; B-C 1"),
        ("A 1 2\nB 3 4\nA B 5", "coordinates", "A-B 5", "A-1 2; B-3 4; A-B 5"),
    ];
    for (text, words, taken, other) in cases {
        let doubts = reading(text, &[]).unwrap().doubts;
        let doubt = doubts.iter().find(|doubt| doubt.words.contains(words)).expect(text);
        assert_eq!([read(text, &[]), read(text, &[&crate::other(doubt)])], [taken, other]);
    }
}

#[test]
fn less_usual_layouts_are_read() {
    #[rustfmt::skip]
    let cases = [
        ("from,to,cost,heuristic\nS,A,1,5\nS,G,9,0", "S-A 1; S-G 9; A=5; G=0"),
        ("from,to,cost,h\nS,G,9,6\nA,G,1,1", "S-G 9; A-G 1; A=1; S=6"),
        ("from,to,km,note\nA,B,12 km,\"two\nlines\"\n,,,\nB,C,inf,\nSaved on Monday,,,", "A-B 12"),
        ("from,to,oneway,length\nA,B,yes,3\nB,C,no,4", "A>B 3; B-C 4"),
        ("# weight source target\n3 1 2\n4 2 3", "1-2 3; 2-3 4"),
        ("| To | From | Cost |\n|---|---|---|\n| A | B | 3 |", "B-A 3"),
        ("A,B,3\n#B,C,4\nB,C,7", "A-B 3; B-C 7"),
        ("A,B,4,C,2\nB,C,1", "A-B 4; A-C 2; B-C 1"),
        ("A, 10, 20, B, 4, C, 2\nB, 30, 5, C, 1\nC, 7, 7", "A-B 4; A-C 2; B-C 1"),
        ("IMAGE\nmap.jpg\n654\n\nVERTICES\nA;5;1\nB;3;9\n\nEDGES\nA;B;17", "A-B 17"),
        ("{'s': {'u': 1, 'v': 2}, 'u': {'v': 3}}", "s>u 1; s>v 2; u>v 3"),
        ("graph { a -- b [label=route66] }", "a-b 1"),
        ("1\t2\t3\t4\n2\t1\t3\n3\t1\t2\n4\t1", "1-2 1; 1-3 1; 1-4 1; 2-3 1"),
        ("3 2\n1 10 20\n2 30 40\n3 50 60\n1 2 3\n2 3 4", "1-2 3; 2-3 4"),
        ("S G 1\nEND OF INPUT\nS 1\nG 0\nEND OF INPUT", "S-G 1; G=0; S=1"),
        ("S G 1\nS=1, G=0", "S-G 1; G=0; S=1"),
        ("A B {'weight': 3}\nB C {'weight': 4}", "A-B 3; B-C 4"),
        ("G = nx.Graph()\nG.add_edge(1, 2, weight=3)\nG.add_edge(2, 1, weight=5)", "1-2 5"),
        ("adj[0].push_back({1, 4});\nadj[1].push_back(make_pair(2, 5));", "0>1 4; 1>2 5"),
        ("adj = [[(2, 4)], [(3, 5)], []]", "1>2 4; 2>3 5"),
        ("edges = List.of(new Edge(0, 1, 9), new Edge(1, 2, 2));", "0-1 9; 1-2 2"),
        ("digraph { node [h=5]; \"c\\d\" -> b [label=2]; b [h=0] }", "c\\d>b 2; b=0; c\\d=5"),
        ("graph { a [label=\"S\\nh=7\"]; b [label=<<b>G</b>>]; a -- b [label=\"w=2\"] }", "S-G 2; S=7"),
        ("graph { node [label=\"town\"]; a -- b [label=2] }", "a-b 2"),
    ];
    for (text, graph) in cases {
        assert_eq!(read(text, &[]), graph, "{text}");
    }
}

#[test]
fn a_heading_above_lists_without_weights_is_no_edge() {
    #[rustfmt::skip]
    let cases = [
        ("v,es,dir\nA,B,C\nB,C,D\nC,A,D", "A-B 1; A-C 1; B-C 1; B-D 1; C-D 1"),
        ("v,es,dir\n1,2,3\n2,1,3\n3,1,2", "1-2 1; 1-3 1; 2-3 1"),
        ("v,es,dir\nA,\"B,C\",true\nB,\"C,D\",false", "A>B 1; A>C 1; B-C 1; B-D 1"),
        ("v,es,dir\nA,B C,1\nB,C D,1\nC,D,1", "A>B 1; A>C 1; B>C 1; B>D 1; C>D 1"),
        ("Town,Roads\nA,B,C\nB,C\nC,D,A", "A-B 1; A-C 1; B-C 1; C-D 1"),
        ("ort,nachbarn\nA,B,C\nB,C\nC,D,A", "A-B 1; A-C 1; B-C 1; C-D 1"),
        ("node,neighbours\nNew York,\"Rye, New Haven\"\nRye,New York", "New York-Rye 1; New York-New Haven 1"),
        // These have weights, or no heading.
        ("node,neighbours\nA,B,4,C,2\nB,C,1", "A-B 4; A-C 2; B-C 1"),
        ("node,neighbours,km\n1,2,2\n2,1,1", "1>2 2; 2>1 1"),
        ("Hull,York,Leeds\nLyon,Nice,Metz\nNice,Metz,Lyon\nMetz,Nice,Lyon", "Hull-York 1; Hull-Leeds 1; Lyon-Nice 1; Lyon-Metz 1; Nice-Metz 1"),
    ];
    for (text, graph) in cases {
        assert_eq!(read(text, &[]), graph, "{text}");
    }
}

#[test]
fn a_refusal_names_the_true_cause() {
    #[rustfmt::skip]
    let cases = [
        ("from,to,cost\nA,B,4\nB,C,2,5", "Line 3, “B,C,2,5”, has 4 cells"),
        ("from,to,cost\nA,B,\nB,C,3", "Line 2, “A,B,”, has a weight that is empty"),
        ("from,to,cost\nA,B,3\nTotal,,3", "Line 3, “Total,,3”, names no vertex in “to”"),
        ("from,to,cost\nA,B,3\n#REF!,C,4", "Line 3, “#REF!,C,4”, has a spreadsheet’s error"),
        ("A,B,3\nB,#N/A,4", "Line 2, “B,#N/A,4”, has a spreadsheet’s error"),
        ("cost,from,to\n#DIV/0!,A,B\n4,B,C", "Line 2, “#DIV/0!,A,B”, has a weight that is not"),
        ("[{\"from\": null, \"to\": \"B\"}, {\"from\": \"B\", \"to\": \"C\"}]", "names no vertex in “from”"),
        ("from,to,distance\nA,B,12 km\nB,C,300 m", "Line 3, “B,C,300 m”, has a weight that is not"),
        ("from,to,cost\n\"A,B,3\nB,C,4", "Line 2, “\"A,B,3”, has a quote that never closes"),
        ("name,lat,lon\nA,1.5,2.5\nB,3.5,4.5", "names with coordinates"),
        ("x1,y1,x2,y2,cost\n0,0,1,1,3\n1,1,2,2,4", "it needs a from and a to"),
        ("A,1.5,2.5\nB,3.5,4.5\nC,1.2,2", "names with coordinates"),
        ("0,1,2,7\n1,1,3,4\n2,2,3,5\n3,3,4,5\n4,2,4,5", "could number the rows"),
        ("{\"A\": {\"B\": 1}, \"B\": {\"C\": 2", "cut off"),
        ("g = {'A': {'B': 1 + 2}}", "the program is not run"),
        ("{\"A\": {\"x\": 1, \"y\": 2}, \"B\": {\"x\": 3, \"y\": 4}}", "No table in the text is a graph"),
        ("[{\"from\": \"A\", \"to\": \"B\"}, {\"from\": \"B\"}]", "names no vertex in “to”"),
        ("{'source': ['A', 'B'], 'target': ['B', 'C'], 'weight': [1, 2]}", "No table in the text is a graph"),
        ("<?xml version='1.0'?><gexf/>", "not GraphML"),
        (&"[".repeat(100_000), "more than 50 deep"),
    ];
    for (text, cause) in cases {
        assert!(read(text, &[]).contains(cause), "{text}: {}", read(text, &[]));
    }
}

#[test]
fn columns_and_lines_can_be_named() {
    let text = "a,b,c,d\n7,X,Y,2\n8,Y,Z,3\nthe end";
    assert_eq!(read(text, &["columns=c,B,a", "lines=1-3"]), "Y-X 7; Z-Y 8");
    assert_eq!(read(text, &["columns=2,3", "lines=2-2"]), "X-Y 1");
    assert_eq!(read(text, &["columns=2,3,,4", "lines=1-3"]), "X-Y 1; Y-Z 1; X=2; Y=3");
    assert!(read(text, &["columns=a,e"]).contains("no column “e”. It has “a”, “b”, “c” and “d”"));
    assert!(read(text, &["columns=a,1"]).contains("names “a” twice"));
    assert!(read(text, &["lines=9-10"]).contains("ends before line 9"));
    let json = r#"[{"from": "A", "to": "B", "cost": 1, "toll": 5}]"#;
    assert_eq!(read(json, &["columns=to,from,toll"]), "B-A 5");
}

#[test]
fn a_preview_swaps_roles_and_outlasts_a_refusal() {
    let text = "from,to,km,toll\nA,B,3,9";
    let preview = |text, choices: &[&str]| {
        graphs::read_with_preview(text, &crate::options(choices), &Limits::NONE).1
    };
    let table = preview(text, &[]).unwrap();
    assert_eq!((table.role(2), table.role(3)), (Some(Role::Weight), None));
    assert_eq!(read(text, &[&table.with(1, Some(Role::From)).settings()[0].to_string()]), "B-A 3");
    let lacking = table.with(0, None).settings()[0].to_string();
    assert!(read(text, &[&lacking]).contains("needs a from and a to"));
    assert_eq!(preview(text, &[&lacking]).unwrap().rows, [["A", "B", "3", "9"]]);
    for text in ["A B 3\nB C 4", "A: B 4, C 2", "{'A': {'B': 4}}", "graph { a -- b [label=2] }"] {
        assert_eq!(preview(text, &[]), None, "{text}");
    }
}

#[test]
fn long_decimals_are_rounded_with_a_note() {
    for text in
        ["A B 0.1234567", "A,B,0.12345674", "{'A': {'B': 1.2345671e-1}, 'B': {'A': 0.123457}}"]
    {
        assert_eq!(read(text, &[]), "A-B 0.123457");
        assert!(reading(text, &[]).unwrap().summary.contains("rounded to six places"), "{text}");
    }
    assert!(!reading("A B 0.5000000000", &[]).unwrap().summary.contains("rounded"));
}

#[test]
fn a_heuristic_value_may_be_infinite() {
    for line in ["h(D) = inf", "h(D) = ∞", "h = {'D': float('inf')}", "h = {'D': math.inf}"] {
        let graph = reading(&format!("D G 1.5\n{line}"), &[]).unwrap().graph;
        assert_eq!(graph.vertices[0].heuristic, Some(INFINITE), "{line}");
        assert_eq!(graphs::write(&graph).0, "D G 1.5\nh(D) = ∞\n");
    }
}

#[test]
fn a_labelled_vertex_can_be_found_by_its_id() {
    let reading = reading("graph { a [label=Arad]; a -- b }", &[]).unwrap();
    assert_eq!(
        [reading.find("a"), reading.find("Arad"), reading.find("c")],
        [Some(0), Some(0), None]
    );
}
