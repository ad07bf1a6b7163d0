//! Seeded graphs, saved as spreadsheets, libraries and courses save them.

use std::collections::{BTreeMap, BTreeSet};

use pathfiles::{
    Options,
    graphs::{self, GraphFile, Limits},
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use serde_json::{Value, json};

const WORDS: &[&str] = &["Alder", "Birch", "Cedar", "Dogwood", "Elder", "Fir", "Gum", "Hazel"];
const LETTERS: &[&str] = &["S", "A", "B", "C", "D", "E", "H", "G"];
const NUMBERS: &[&str] = &["1", "2", "3", "4", "5", "6", "7", "8"];
const SPACED: &[&str] =
    &["Gate 1", "Gate 2", "Le Mans", "1. Bezirk", "Winston-Salem", "Zürich", "O'Hare", "Room 101"];
const WILD: &[&str] =
    &["Washington, DC", "Frankfurt (Oder)", "#1", "a;b", "x -> y", "6\" & up", "<北京>", "c\\d 🌲"];

/// Each pair of vertices is joined at most once, and each vertex is on an edge.
#[derive(Clone, Debug)]
struct Graph {
    names: Vec<&'static str>,
    edges: Vec<(&'static str, &'static str, f64)>,
    /// One for each name. The last is 0.
    heuristic: Vec<u32>,
}

fn graphs(kinds: &'static [&'static [&'static str]]) -> impl Strategy<Value = Graph> {
    let extra = prop::collection::vec((0..8_usize, 0..8_usize), 2..12);
    let numbers = prop::collection::vec(1..60_u32, 40);
    (select(kinds), 5..9_usize, extra, numbers, select(&[1.0, 0.25][..])).prop_map(
        |(names, size, extra, numbers, scale)| {
            let mut joined = BTreeSet::new();
            let pairs = [(0, 2)].into_iter().chain((1..size).map(|to| (to - 1, to))).chain(extra);
            let mut pairs: Vec<_> = pairs
                .filter(|&(a, b)| a != b && a.max(b) < size && joined.insert((a.min(b), a.max(b))))
                .collect();
            pairs.sort_unstable();
            let edge = |((a, b), &weight): ((usize, usize), &u32)| {
                (names[a], names[b], f64::from(weight) * scale)
            };
            Graph {
                names: names[..size].into(),
                edges: pairs.into_iter().zip(&numbers).map(edge).collect(),
                heuristic: numbers[30..29 + size].iter().copied().chain([0]).collect(),
            }
        },
    )
}

impl Graph {
    fn each(&self, line: impl Fn(&str, &str, f64) -> String) -> String {
        self.edges.iter().map(|&(from, to, weight)| line(from, to, weight) + "\n").collect()
    }

    /// A line for each vertex, from its place, name and heuristic value.
    fn vertices(&self, line: impl Fn(usize, &str, u32) -> String) -> String {
        let rows = self.names.iter().zip(&self.heuristic).enumerate();
        rows.map(|(at, (name, &value))| line(at, name, value) + "\n").collect()
    }

    fn place(&self, name: &str) -> usize {
        self.names.iter().position(|known| *known == name).unwrap()
    }

    fn neighbours(&self, list: impl Fn(Vec<(&str, f64)>) -> Value) -> Value {
        let from = |name| {
            self.edges.iter().filter(move |edge| edge.0 == name).map(|edge| (edge.1, edge.2))
        };
        self.names.iter().map(|&name| (name, list(from(name).collect()))).collect()
    }

    /// Checks the edges, their way, and whether the heuristic came too.
    fn check(&self, text: &str, is_one_way: bool, has_heuristic: bool) {
        let read = graphs::read(text, &Options::default(), &Limits::NONE);
        let GraphFile { graph, .. } = read.unwrap_or_else(|refusal| panic!("{text}\n{refusal}"));
        let found = graph.edges.iter().map(|edge| {
            (graph.name(edge.from), graph.name(edge.to), graph.text(edge.weight), edge.one_way)
        });
        let wanted = self.edges.iter().map(|edge| (edge.0, edge.1, edge.2.to_string(), is_one_way));
        assert_eq!(found.collect::<BTreeSet<_>>(), wanted.collect(), "{text}");
        assert_eq!(graph.edges.len(), self.edges.len(), "{text}");
        let found = graph.vertices.iter().map(|vertex| (&vertex.name[..], vertex.heuristic));
        let values =
            self.heuristic.iter().map(|&value| has_heuristic.then_some(i64::from(value) * 1000));
        let wanted = self.names.iter().copied().zip(values);
        assert_eq!(found.collect::<BTreeMap<_, _>>(), wanted.collect(), "{text}");
    }
}

/// As the `csv` crate writes rows.
fn delimited(rows: &[Vec<String>], delimiter: u8, quotes_all: bool) -> String {
    let style = if quotes_all { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary };
    let mut writer =
        csv::WriterBuilder::new().delimiter(delimiter).quote_style(style).from_writer(Vec::new());
    rows.iter().for_each(|row| writer.write_record(row).unwrap());
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

#[rustfmt::skip]
const HEADS: &[[&str; 3]] = &[
    ["from", "to", "weight"], ["Source", "Target", "Weight"], ["u", "v", "length_m"],
    ["fromStop", "toStop", "cost"], ["node1", "node2", "Distance (km)"], ["City A", "City B", "miles"],
    ["origin_id", "destination_id", "distance"], ["Start", "End", "Cost"], ["src", "dst", "w"],
];

const FOREIGN_HEADS: &[&[&str]] =
    &[&[], &["откуда", "куда", "цена", "имя"], &["lähtö", "määränpää", "hinta", "nimi"]];

fn xml(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&#34;")
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn columns_are_found_by_their_headings_in_any_order_among_others(
        graph in graphs(&[WORDS, LETTERS, NUMBERS, SPACED, WILD]),
        heads in select(HEADS),
        order in Just((0..8).collect::<Vec<usize>>()).prop_shuffle(),
        width in 3..9_usize,
        delimiter in select(&b",;\t"[..]),
        (quotes_all, has_title, is_windows) in any::<(bool, bool, bool)>(),
    ) {
        let mut rows = vec![[&heads[..], &["id", "road name", "from_lat", "lanes", "Type"]].concat().into_iter().map(String::from).collect::<Vec<_>>()];
        for (at, &(from, to, weight)) in graph.edges.iter().enumerate() {
            let weight = weight.to_string().replace('.', if delimiter == b';' { "," } else { "." });
            rows.push([from, to, &weight, &at.to_string(), "High St, part \"b\"", "-3.25", "2", "Directed"].map(String::from).into());
        }
        let kept = |row: &Vec<String>| order.iter().filter(|&&at| at < width).map(|&at| row[at].clone()).collect();
        let table = delimited(&rows.iter().map(kept).collect::<Vec<_>>(), delimiter, quotes_all);
        let text = format!("{}{table}", if has_title { "\u{feff}Roads of the county\n\n" } else { "" });
        graph.check(&text.replace('\n', if is_windows { "\r\n" } else { "\n" }), width == 8, false);
    }

    #[test]
    fn a_table_needs_no_headings_or_may_have_them_in_any_language(
        graph in graphs(&[WORDS, LETTERS, NUMBERS, SPACED, WILD]),
        heads in select(FOREIGN_HEADS),
        width in 3..5_usize,
        delimiter in select(&b",;\t"[..]),
    ) {
        let cells = |row: &[&str]| row.iter().take(width).map(|&cell| cell.into()).collect::<Vec<String>>();
        let rows = graph.edges.iter().map(|&(from, to, weight)| cells(&[from, to, &weight.to_string(), "a lane"]));
        let rows: Vec<_> = [cells(heads)].into_iter().filter(|row| !row.is_empty()).chain(rows).collect();
        graph.check(&delimited(&rows, delimiter, false), false, false);
    }

    #[test]
    fn coordinates_and_heuristic_values_are_never_edges(
        graph in graphs(&[WORDS, LETTERS, NUMBERS]),
        gap in select(&[" ", ",", ", ", "\t", ";"][..]),
        (titles, between) in (0..3_usize, select(&["", "\n"][..])),
    ) {
        let edges = graph.each(|from, to, weight| format!("{from}{gap}{to}{gap}{weight}"));
        let values = graph.vertices(|_, name, value| format!("{name}{gap}{value}"));
        let places = graph.vertices(|at, name, value| format!("{name}{gap}43.{}{gap}-{value}.5", at % 3));
        let [places_title, edges_title, values_title] = [
            ["", "", ""],
            ["# places\n", "# roads\n", "# heuristic\n"],
            ["Nodes:\n", "Edges:\n", "Heuristic values:\n"],
        ][titles];
        let edges = format!("{edges_title}{edges}{between}");
        graph.check(&format!("{edges}{values_title}{values}"), false, true);
        graph.check(&format!("{places_title}{places}{between}{edges}"), false, false);
        graph.check(&format!("{places_title}{places}\n{edges}{values_title}{values}"), false, true);

        let mut reading = graphs::read(&edges, &Options::default(), &Limits::NONE).unwrap();
        let together = graphs::read(&format!("{edges}{values}"), &Options::default(), &Limits::NONE).unwrap();
        let dict: Value = graph.names.iter().copied().zip(graph.heuristic.iter().copied()).collect();
        let wide = graph.vertices(|at, name, value| format!("{at},{name},{value}"));
        for file in [format!("name{gap}h\n{values}"), values, dict.to_string(), format!("x,node,heuristic\n{wide}")] {
            prop_assert_eq!(reading.take_heuristics(&file, &Limits::NONE), Ok(()), "{}", file);
            prop_assert_eq!(&reading.graph, &together.graph, "{}", file);
        }
    }

    #[test]
    fn json_is_read_in_each_of_its_shapes(graph in graphs(&[WORDS, LETTERS, NUMBERS, SPACED, WILD]), is_pretty: bool) {
        let records = |record: &dyn Fn(&str, &str, f64) -> Value| graph.edges.iter().map(|it| record(it.0, it.1, it.2)).collect::<Value>();
        let values = || graph.names.iter().copied().zip(graph.heuristic.iter().copied());
        let nested = graph.neighbours(|list| list.into_iter().collect());
        for (value, is_one_way, has_heuristic) in [
            (nested.clone(), true, false),
            (graph.neighbours(|list| if list.is_empty() { Value::Null } else { json!(list) }), true, false),
            (graph.neighbours(|list| list.into_iter().map(|(to, weight)| (to, json!({"weight": weight, "lanes": 2}))).collect()), true, false),
            (graph.neighbours(|list| list.into_iter().map(|(to, weight)| json!({"node": to, "cost": weight})).collect()), true, false),
            (json!({"graph": nested, "heuristic": values().collect::<Value>()}), true, true),
            (json!(graph.edges), false, false),
            (records(&|from, to, weight| json!({"from": from, "to": to, "distance": weight, "id": 7})), false, false),
            (json!({
                "directed": true, "graph": {},
                "nodes": values().map(|(name, value)| json!({"id": name, "h": value, "x": 3})).collect::<Value>(),
                "links": records(&|from, to, weight| json!({"source": from, "target": to, "weight": weight})),
            }), true, true),
            (json!({
                "nodes": graph.names.iter().map(|name| json!({"name": name, "group": 1})).collect::<Value>(),
                "links": records(&|from, to, weight| json!({"source": graph.place(from), "target": graph.place(to), "value": weight})),
            }), false, false),
        ] {
            let text = if is_pretty { format!("{value:#}") } else { value.to_string() };
            // As Python's `json.dumps` escapes what is not ASCII.
            let escape = |unit: u16| if unit < 128 { char::from(unit as u8).to_string() } else { format!("\\u{unit:04x}") };
            graph.check(&text.encode_utf16().map(escape).collect::<String>(), is_one_way, has_heuristic);
            for share in 1..8 {
                let cut = &text[..text.floor_char_boundary((text.len() - 1) * share / 7)];
                prop_assert!(graphs::read(cut, &Options::default(), &Limits::NONE).is_err(), "{}", cut);
            }
        }
    }

    #[test]
    fn a_program_means_what_it_would_mean_if_it_ran(graph in graphs(&[WORDS, LETTERS, NUMBERS, SPACED])) {
        let tuples = graph.each(|from, to, weight| format!("    ({from:?}, {to:?}, {weight}),"));
        let dict = graph.neighbours(|list| list.into_iter().collect());
        let values = graph.vertices(|_, name, value| format!("  {name:?}: {value},  # km"));
        let places = graph.vertices(|at, name, value| format!("  {name:?}: ({at}, {value}),"));
        let search = "def search(start, goal):\n    queue = [(0, start, [start])]\n    dist = {v: 0 for v in graph}\n    return len(queue) // 2\n";
        for (text, is_one_way, has_heuristic) in [
            (format!("\"\"\"Bob's roads\"\"\"\ngraph: dict[str, dict] = {dict:#}\nxy = {{\n{places}}}\nH = {{\n{values}}}\n{search}"), true, true),
            (format!("roads = UndirectedGraph({dict})"), false, false),
            (format!("import networkx as nx\narcs = [\n{tuples}]\nG = nx.DiGraph()\nG.add_weighted_edges_from(arcs)"), true, false),
            (format!("G = nx.Graph()\nG.add_weighted_edges_from([\n{tuples}])\n{search}"), false, false),
            (graph.each(|from, to, weight| format!("G.add_edge({from:?}, {to:?}, capacity=70, weight={weight})")), false, false),
            (graph.each(|from, to, weight| format!("graph[{from:?}][{to:?}] = {weight};")), true, false),
        ] {
            graph.check(&text, is_one_way, has_heuristic);
        }
    }

    #[test]
    fn graphml_gml_and_dot_keep_their_labels_and_their_way(graph in graphs(&[WORDS, NUMBERS, SPACED, WILD]), is_one_way: bool) {
        let id = |name: &str| graph.place(name);
        let graphml = format!(
            "<?xml version='1.0'?>\n<graphml xmlns='http://graphml.graphdrawing.org/xmlns'>\n\
             <key id='d0' for='node' attr.name='label'/><key id='d1' for='edge' attr.name='osmid'/>\n\
             <key id='d2' for='edge' attr.name='length'/><key id='d3' for='node' attr.name='h'><default>0</default></key>\n\
             <graph edgedefault='{}directed'>\n{}{}</graph></graphml>",
            if is_one_way { "" } else { "un" },
            graph.vertices(|at, name, value| {
                let value = if value > 0 { format!("<data key='d3'>{value}</data>") } else { String::new() };
                format!("<node id='n{at}'><data key='d0'>{}</data>{value}</node>", xml(name))
            }),
            graph.each(|from, to, weight| format!("<edge source='n{}' target='n{}'><data key='d1'>5</data><data key='d2'>{weight}</data></edge>", id(from), id(to))),
        );
        let gml = format!(
            "Creator \"us\"\ngraph\n[\ndirected {}\n{}{}]",
            u8::from(is_one_way),
            graph.vertices(|at, name, value| format!("node [ id {at} label \"{}\" h {value} graphics [ x -1.5 ] ]", xml(name))),
            graph.each(|from, to, weight| format!("edge [ source {} target {} value {weight} ]", id(from), id(to))),
        );
        let (kind, join) = if is_one_way { ("digraph", "->") } else { ("graph", "--") };
        let dot = format!(
            "strict {kind} G {{ node [h=0]\n{}{}{}n4 {join} n0:s [style=invis] }}",
            graph.vertices(|at, name, value| format!("n{at} [label=\"{}\"]{}", name.replace('"', "\\\""), if value > 0 { format!("[h={value}]") } else { String::new() })),
            graph.each(|from, to, _| format!("n{} {join} n{} [label=99]", id(from), id(to))),
            graph.each(|from, to, weight| format!("n{} {join} {{ n{} }} [label={weight}];", id(from), id(to))),
        );
        let is_joined = graph.edges.iter().any(|edge| id(edge.0) + id(edge.1) == 4 && id(edge.0) * id(edge.1) == 0);
        for text in [graphml, gml].into_iter().chain((!is_joined).then_some(dot)) {
            graph.check(&text, is_one_way, true);
            let reading = graphs::read(&text, &Options::default(), &Limits::NONE).unwrap();
            let (written, is_directed) = graphs::write(&reading.graph);
            let options = crate::options(&["directed"][..is_directed.into()]);
            prop_assert_eq!(graphs::read(&written, &options, &Limits::NONE).map(|again| again.graph), Ok(reading.graph));
            let cut = &text[..text.floor_char_boundary(text.len() * 4 / 5)];
            prop_assert!(graphs::read(cut, &Options::default(), &Limits::NONE).is_err(), "{}", cut);
        }
    }

    #[test]
    fn a_berkeley_test_is_one_way_and_its_actions_are_no_vertices(graph in graphs(&[WORDS, LETTERS, NUMBERS])) {
        let text = format!(
            "class: \"GraphSearchTest\"\ndiagram: \"\"\"\n*A --> [G] 3\n\"\"\"\ngraph: \"\"\"\nstart_state: {}\ngoal_states: {}\n{}\"\"\"\nheuristic: \"\"\"\n{}\"\"\"\n",
            graph.names[0], graph.names[4],
            graph.each(|from, to, weight| format!("{from} 0:{from}->{to} {to} {weight:.2}")),
            graph.vertices(|_, name, value| format!("{name} {value}.0")),
        );
        graph.check(&text, true, true);
    }
}
