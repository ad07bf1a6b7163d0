//! Adjacency lists with no mark after the vertex, rewritten to have one.
//!
//! ```text
//! 1  2,14  3,5        pairs
//! A  B 4  C 2         names and weights in turn
//! A  10 20  B 4  C 2  the same, after the vertex's coordinates
//! ```

use std::collections::HashSet;

use super::Line;
use crate::{
    Doubt, Format, Options,
    graphs::{
        line::{self, is_number},
        source::Source,
    },
};

/// Whether each line is a vertex and pairs like `2,14`, and some line has several.
pub fn are_pairs(lines: &[Source]) -> bool {
    let pairs = |source: &Source| {
        let mut words = line::uncommented(source.1).split_whitespace();
        let head = line::name(words.next()?)?;
        // In `A 2,5 0,5` the commas are decimal marks.
        let is_like = |name: &str| line::name(name).is_some() && is_number(name) == is_number(head);
        let is_pair = |word: &str| {
            word.split_once(',').is_some_and(|halves| is_like(halves.0) && is_number(halves.1))
        };
        words.try_fold(0, |count, word| is_pair(word).then_some(count + 1))
    };
    lines.iter().try_fold(0, |most: usize, source| Some(most.max(pairs(source)?))) > Some(1)
}

/// The lists, and what to say of them. `None` unless every line is one.
pub fn as_lists(lines: &[Source], options: &Options) -> Option<(Vec<Line>, Option<Doubt>)> {
    let words = |source: &Source<'_>| line::uncommented(source.1).split_whitespace().count();
    let is_forced = options.format == Some(Format::Lists) || options.format == Some(Format::Places);
    let has_pairs = are_pairs(lines);
    if !is_forced && !has_pairs && !lines.iter().any(|source| words(source) > 4) {
        return None;
    }
    let rows: Vec<Vec<&str>> = lines
        .iter()
        .map(|source| line::uncommented(source.1).split_whitespace().collect())
        .collect();
    let heads: HashSet<_> =
        rows.iter().map(|row| line::name(row.first()?)).collect::<Option<_>>()?;
    let rewritten = |skip: usize| {
        let list = |(source, row): (&Source, &Vec<&str>)| {
            let neighbours = row[skip..].join(" ").replace(',', " ");
            let neighbours: Vec<_> =
                neighbours.split(' ').filter(|word| !word.is_empty()).collect();
            let pairs: Vec<_> =
                neighbours.chunks(2).map(|pair| format!("({})", pair.join(", "))).collect();
            (source.0, format!("{}: [{}]", row[0], pairs.join(", ")))
        };
        lines.iter().zip(&rows).map(list).collect()
    };

    if has_pairs {
        return Some((rewritten(1), None));
    }
    // Where names are numbers too, only having a line of its own marks one out from a coordinate.
    let is_name = |word: &str| {
        line::name(word).is_some() && (!is_number(word) || heads.contains(word) || is_forced)
    };
    let fits = |skip: usize| {
        let is_step =
            |pair: &[&str]| matches!(pair, [name, weight] if is_name(name) && is_number(weight));
        let is_list = |row: &Vec<&str>| {
            row.get(1..skip).is_some_and(|place| place.iter().all(|word| is_number(word)))
                && row[skip..].chunks(2).all(is_step)
        };
        heads.len() == rows.len() && rows.iter().all(is_list)
    };
    let (as_steps, as_places) = (fits(1) && options.format != Some(Format::Places), fits(3));
    if as_steps {
        let words = "Each line was taken as a vertex, and then its neighbours with their weights.";
        let doubt = Doubt::new(words)
            .or("Read the first two numbers as coordinates", |it| it.format = Some(Format::Places));
        return Some((rewritten(1), as_places.then_some(doubt)));
    }
    let words = "The two numbers after each name were taken as coordinates, and not used.";
    let doubt = Doubt::new(words)
        .or("Read them as a neighbour and a weight", |it| it.format = Some(Format::Lists));
    (as_places && options.format != Some(Format::Lists)).then(|| (rewritten(3), Some(doubt)))
}
