//! Lines as people type them: edges, adjacency lists or a matrix, perhaps after their counts.

mod counts;
mod gaps;
pub mod list;
pub mod matrix;
mod rows;

use crate::{
    Error, ErrorKind, Format, Options,
    graphs::{
        GraphFile,
        graph::{FINE_PLACES, PLACES},
        limits::{BadWeight, Limits},
        line::{self, TypedEdge, is_number},
        parts::{Mention, Parts, UNWEIGHTED},
        source::Source,
    },
    text,
};
use pathcore::Cost;

use counts::Counts;
use list::List;
use matrix::Matrix;

/// A line's number, and what it is taken to say.
pub type Line = (usize, String);

/// `parts` has what stood round the lines.
pub fn read(
    lines: &[Source],
    parts: Parts,
    options: &Options,
    limits: &Limits,
) -> Result<GraphFile, Error> {
    let matrix = Matrix::find(lines);
    let format = options.format;
    let is_matrix = match (format, &matrix) {
        (None, _) if rows::are_pairs(lines) => false,
        (None, Some(matrix)) => matrix.has_empty_diagonal() || !matrix.could_be_edges(),
        _ => format == Some(Format::Matrix),
    };
    let lists = (!is_matrix && format != Some(Format::Edges))
        .then(|| rows::as_lists(lines, options))
        .flatten();
    let (lines, doubt) = match &lists {
        Some((lists, doubt)) => (&lists.iter().map(source).collect::<Vec<_>>()[..], doubt.clone()),
        None => (lines, None),
    };
    let misshapen = |refusal| matrix::misshapen(lines).unwrap_or(refusal);
    let mut parts = parts;
    match &matrix {
        Some(matrix) if is_matrix => matrix.add_to(&mut parts, options, limits)?,
        _ if is_matrix => {
            return Err(misshapen(Error::new(
                ErrorKind::Malformed,
                "The lines do not make a square matrix.",
            )));
        }
        _ if lists.is_some() => add_lines(&mut parts, lines, options, limits)?,
        _ if options.format == Some(Format::Places) => {
            return Err(Error::new(
                ErrorKind::BadOption,
                "Not every line is a name, two coordinates, and neighbours with weights.",
            ));
        }
        _ => {
            add_counted(&mut parts, lines, options, limits).map_err(misshapen)?;
            parts.doubts.extend(matrix.as_ref().and_then(Matrix::passed_over));
        }
    }
    parts.doubts.extend(doubt);
    let is_gap = |letter: char| !letter.is_ascii_alphanumeric() && !".+-".contains(letter);
    let pointed = lines.iter().filter(|source| source.1.contains('.'));
    parts.is_rounded |= pointed.flat_map(|source| source.1.split(is_gap)).any(line::is_long);
    parts.assemble(options.is_directed(), limits)
}

/// Whether the lines have a layout of their own, though they might be cut into columns.
pub fn claims(lines: &[Source], options: &Options) -> bool {
    let is_counted = |counts: Counts| counts.judge(options) != (false, None);
    Matrix::find(lines).map_or_else(|| matrix::has_diagonal(lines), |matrix| matrix.is_likely())
        || rows::are_pairs(lines)
        || Counts::find(lines).is_some_and(is_counted)
}

/// For a line like `h(A) = 4, h(B) = 2`.
pub fn add_heuristics<'a>(parts: &mut Parts<'a>, source: Source<'a>) -> Result<(), Error> {
    let found = line::heuristics(source.1)
        .ok_or_else(|| source.refusal("is not a heuristic value, like “h(A) = 4”"))?;
    let heuristic = |(name, number): (&str, &str)| (Mention::strict(source, name), number.into());
    parts.heuristics.extend(found.into_iter().map(heuristic));
    Ok(())
}

/// One weight, typed alone, in thousandths.
pub fn weight(text: &str, limits: &Limits) -> Result<Cost, BadWeight> {
    let weight = Limits { takes_fine: false, ..*limits }.weigh(line::weight(text)?)?;
    Ok(weight / 10_i64.pow(FINE_PLACES - PLACES))
}

pub fn source(line: &Line) -> Source<'_> {
    Source(line.0, &line.1)
}

/// Edges and lists, perhaps after their counts.
fn add_counted<'a>(
    parts: &mut Parts<'a>,
    lines: &'a [Source<'a>],
    options: &Options,
    limits: &Limits,
) -> Result<(), Error> {
    let counts = Counts::find(lines);
    let (is_counted, doubt) = counts.as_ref().map_or((false, None), |counts| counts.judge(options));
    let counts = counts.filter(|_| is_counted);
    add_lines(parts, counts.as_ref().map_or(lines, |counts| counts.body), options, limits)?;
    parts.doubts.extend(doubt);
    counts.map_or(Ok(()), |counts| counts.account(parts, options))
}

/// The lines that say anything.
pub fn sources(text: &str) -> impl Iterator<Item = Source<'_>> {
    Source::lines(text).filter(|source| !text::is_blank(line::uncommented(source.1)))
}

/// Each line is an edge or a vertex's list.
fn add_lines<'a>(
    parts: &mut Parts<'a>,
    lines: &[Source<'a>],
    options: &Options,
    limits: &Limits,
) -> Result<(), Error> {
    let lists: Vec<Option<List>> = lines.iter().map(|source| List::find(source.1)).collect();
    let known = lists.iter().flatten().map(|list| list.vertex).collect();
    let weighted = lists.iter().flatten().find_map(List::is_weighted);
    let mut listed = Vec::new();
    for (&source, list) in lines.iter().zip(&lists) {
        if let Some(list) = list {
            let edges = list.edges(source, weighted, &known)?;
            listed.extend(edges.into_iter().map(|edge| (source, edge)));
            parts.vertices.push((source, list.vertex));
        } else if let Some(edge) = line::read(source)? {
            parts.edges.push((source, edge));
        }
        // Lists may name each edge twice.
        if parts.edges.len() + listed.len() / 2 > limits.edges {
            return Err(source.over_limit(limits.edges, "edges", limits));
        }
    }
    list::merge(parts, listed, options.is_directed());
    if is_unweighted(&parts.edges)? {
        parts.notes.push(UNWEIGHTED.into());
    }
    Ok(())
}

/// Whether the whole text is plainly meant to have no weights. One weight left out is an error.
fn is_unweighted(edges: &[(Source, TypedEdge)]) -> Result<bool, Error> {
    let Some((source, _)) = edges.iter().find(|(_, edge)| edge.weight.is_none()) else {
        return Ok(false);
    };
    let lacks_name = |edge: &TypedEdge| !is_number(edge.ends[0]) && is_number(edge.ends[1]);
    match edges.iter().find(|(_, edge)| edge.weight.is_none() && lacks_name(edge)) {
        Some((source, _)) => {
            Err(source.refusal("lacks a name or a weight. An edge looks like “A B 3”"))
        }
        None if edges.len() > 1 && edges.iter().all(|(_, edge)| edge.weight.is_none()) => Ok(true),
        None => Err(source.refusal("has no weight. Every edge needs one, even if it is 0")),
    }
}
