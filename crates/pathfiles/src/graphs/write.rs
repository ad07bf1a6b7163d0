//! A graph as text that reads back the same.

use std::fmt::Write;

use pathcore::Node;

use crate::graphs::{
    graph::{Edge, NamedGraph},
    line,
};

/// The text, and whether to read it as directed.
pub fn write(graph: &NamedGraph) -> (String, bool) {
    let directed = !graph.edges.is_empty() && graph.edges.iter().all(|edge| edge.one_way);
    let are_made_of = |marks: &str| {
        let mut letters = graph.vertices.iter().flat_map(|vertex| vertex.name.chars());
        letters.all(|letter| letter.is_alphanumeric() || marks.contains(letter))
    };
    let text = match are_made_of("_") {
        true => lines(graph, " ", directed),
        false if are_made_of("_ ") => lines(graph, ", ", directed),
        false => dot(graph, directed),
    };
    (text, directed)
}

fn lines(graph: &NamedGraph, gap: &str, directed: bool) -> String {
    // Bare numbers could pass for counts, a matrix or coordinates.
    let has_numbers = graph.vertices.iter().any(|vertex| line::is_number(&vertex.name));
    let mut text = String::new();
    for &Edge { from, to, weight, one_way } in &graph.edges {
        let join = match one_way && !directed {
            true => " -> ",
            false if has_numbers => " -- ",
            false => gap,
        };
        let [from, to] = [from, to].map(|node| graph.name(node));
        let _ = writeln!(text, "{from}{join}{to}{gap}{}", graph.text(weight));
    }
    for node in 0..graph.vertices.len() as Node {
        if !graph.edges.iter().any(|edge| edge.from == node || edge.to == node) {
            let _ = writeln!(text, "{}:", graph.name(node));
        }
    }
    for vertex in &graph.vertices {
        if let Some(heuristic) = vertex.heuristic {
            let _ = writeln!(text, "h({}) = {}", vertex.name, graph.text(heuristic));
        }
    }
    text
}

/// DOT can quote any name.
fn dot(graph: &NamedGraph, directed: bool) -> String {
    // The space, which is not read back, keeps a last backslash from escaping the quote.
    let quoted = |name: &str| {
        let end = if name.ends_with('\\') { " " } else { "" };
        format!("\"{}{end}\"", name.replace('"', "\\\""))
    };
    let (mut text, join) = match directed {
        true => (String::from("digraph {\n"), "->"),
        false => (String::from("graph {\n"), "--"),
    };
    for &Edge { from, to, weight, one_way } in &graph.edges {
        let [from, to] = [from, to].map(|node| quoted(graph.name(node)));
        let way = if one_way && !directed { ", dir=forward" } else { "" };
        let _ = writeln!(text, "  {from} {join} {to} [label={}{way}]", graph.text(weight));
    }
    for vertex in &graph.vertices {
        let heuristic = vertex.heuristic.map(|heuristic| format!(" [h={}]", graph.text(heuristic)));
        let _ = writeln!(text, "  {}{}", quoted(&vertex.name), heuristic.unwrap_or_default());
    }
    text + "}\n"
}
