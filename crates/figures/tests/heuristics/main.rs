//! The figures of the page on heuristics. Its prose's claims are checked as it is rendered.

mod dominance;
mod maps;
mod states;
mod tuner;

/// A link that readers hold. If a test of one fails, theirs no longer open.
fn released(key: &str) -> &'static str {
    let parts = include_str!("../fixtures/heuristics-1.txt").trim().split('&');
    parts.filter_map(|part| part.split_once('=')).find(|part| part.0 == key).unwrap().1
}
