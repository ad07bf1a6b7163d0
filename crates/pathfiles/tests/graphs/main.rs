//! Graphs as people type them and programs save them.

mod dimacs;
mod handouts;
mod saved;
mod tables;
mod typed;

use pathfiles::{
    Doubt, Error, Options,
    graphs::{self, GraphFile, Limits},
};

fn options(settings: &[&str]) -> Options {
    settings.iter().fold(Options::default(), |all, setting| all.with(&setting.parse().unwrap()))
}

fn reading(text: &str, settings: &[&str]) -> Result<GraphFile, Error> {
    graphs::read(text, &options(settings), &Limits::NONE)
}

/// The setting that gives a doubt's other reading.
fn other(doubt: &Doubt) -> String {
    doubt.alternatives[0].1.settings()[0].to_string()
}

/// The edges as `A-B 3`, and the heuristic as `A=4`; or else the refusal.
fn read(text: &str, settings: &[&str]) -> String {
    let listed = reading(text, settings).map(|GraphFile { graph, .. }| {
        let edges = graph.edges.iter().map(|edge| {
            let [from, to] = [edge.from, edge.to].map(|node| graph.name(node));
            format!(
                "{from}{}{to} {}",
                if edge.one_way { ">" } else { "-" },
                graph.text(edge.weight)
            )
        });
        let values = graph.vertices.iter().filter_map(|vertex| {
            Some(format!("{}={}", vertex.name, graph.text(vertex.heuristic?)))
        });
        edges.chain(values).collect::<Vec<_>>().join("; ")
    });
    listed.unwrap_or_else(String::from)
}
