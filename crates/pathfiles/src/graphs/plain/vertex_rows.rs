//! Runs of lines that each give one vertex its heuristic value or its coordinates. They look much
//! like edges, but name every vertex once, and name the vertices that the other lines join.

use std::{collections::HashSet, ops::Range};

use super::sections::{Line, Topic};
use crate::{
    Doubt, Error, Format,
    graphs::{
        Job,
        line::{self, is_number, is_value},
        parts::{Mention, Parts},
        source::Source,
        table::{Table, columns},
    },
};

const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

/// The test of each reads all the other lines, and a file has few sections.
const MOST_RUNS: usize = 8;

/// A name, and from one to three numbers.
struct Facts<'a> {
    name: &'a str,
    numbers: Vec<&'a str>,
}

impl Facts<'_> {
    fn has_fraction(&self) -> bool {
        self.numbers.len() > 1 && self.numbers[0].contains('.') && !self.name.contains('.')
    }
}

/// Returns the lines that are left for edges.
pub fn set_aside<'a>(
    lines: &[Line<'a>],
    parts: &mut Parts<'a>,
    job: &Job,
) -> Result<Vec<Source<'a>>, Error> {
    let mut is_left = vec![true; lines.len()];
    if !job.is_earlier() && job.options.format.is_none() {
        take_runs(lines, &mut is_left, parts, job)?;
    }
    let is_under = |line: &Line, topic| line.is_titled && line.topic == Some(topic);
    let edges = lines.iter().filter(|line| is_under(line, Topic::Edges));
    let named: HashSet<_> = edges.flat_map(|line| words(line.source.1).take(4)).collect();
    let (has_edges, mut left) = (!named.is_empty(), Vec::new());
    let first_titled = lines.iter().find(|line| line.is_titled).map_or(0, |line| line.source.0);
    for (line @ &Line { source, .. }, _) in lines.iter().zip(is_left).filter(|pair| pair.1) {
        // What stands above a file's first title is its preamble, unless it could be an edge.
        let could_be_edge =
            || words(source.1).count() > 1 && words(source.1).take(1).all(|it| named.contains(it));
        if has_edges && source.0 < first_titled && !job.is_earlier() && !could_be_edge() {
            parts.passed_over.push(source.0);
            continue;
        } else if !has_edges || !is_under(line, Topic::Vertices) {
            left.push(source);
            continue;
        }
        let names: Vec<_> = pieces(source.1).collect();
        let is_name = |name: &&str| {
            line::name(name).is_some()
                && !name.contains(' ')
                && is_number(name) == is_number(names[0])
        };
        match names.iter().all(is_name) {
            true => parts.vertices.extend(names.iter().map(|&name| (source, name))),
            false => parts.passed_over.push(source.0),
        }
    }
    Ok(left)
}

fn take_runs<'a>(
    lines: &[Line<'a>],
    is_left: &mut [bool],
    parts: &mut Parts<'a>,
    job: &Job,
) -> Result<(), Error> {
    let facts: Vec<_> = lines.iter().map(|line| facts(line.source.1)).collect();
    let is_headed = lines.len() > 1
        && is_heading(lines[0].source.1, 3)
        && pieces(lines[0].source.1).skip(1).all(columns::speaks_of_place)
        && pieces(lines[0].source.1).count() > 1;
    if are_only_places(&facts)
        || is_headed
            && lines[1..].iter().zip(&facts[1..]).all(|(line, row)| row.is_some() && !line.is_first)
    {
        let first = lines[usize::from(is_headed)].source;
        return Err(
            first.refusal("and the rest are names with coordinates, and no line is an edge")
        );
    }
    // A file that counts its vertices and edges may have a line for each of both.
    let counts: Vec<_> = lines
        .iter()
        .take(1)
        .flat_map(|line| words(line.source.1))
        .map(str::parse::<usize>)
        .collect();
    let counted = match counts[..] {
        [Ok(vertices), Ok(edges)] if vertices.checked_add(edges) == Some(lines.len() - 1) => {
            1..1 + vertices
        }
        _ => 0..0,
    };
    for run in runs(lines, &facts, counted.end).into_iter().take(MOST_RUNS) {
        let (top, rows) =
            (lines[run.start], facts[run.clone()].iter().flatten().collect::<Vec<_>>());
        let above = run.start.checked_sub(1).filter(|&at| is_left[at] && !top.is_first);
        let heads = above.filter(|&at| is_heading(lines[at].source.1, rows[0].numbers.len() + 1));
        let count = above.filter(|&at| lines[at].source.1.trim().parse() == Ok(run.len()));
        let whole = heads.or(count).unwrap_or(run.start)..run.end;
        let others = (0..lines.len()).filter(|at| is_left[*at] && !whole.contains(at));
        let others = others.map(|at| (lines[at].source.1, facts[at].as_ref()));
        let heading = heads.map(|at| lines[at].source);
        let is_said = heading
            .is_some_and(|it| columns::speaks_of_place(it.1) || columns::speaks_of_heuristic(it.1))
            || run == counted
            || matches!(top.topic, Some(Topic::Vertices | Topic::Heuristics));
        let are_edges =
            top.is_titled && top.topic == Some(Topic::Edges) && rows[0].numbers.len() > 1;
        if !are_edges && are_about_vertices(&rows, &others.collect::<Vec<_>>(), is_said) {
            add(&lines[run], &rows, heading, is_said, parts, job)?;
            is_left[whole].fill(false);
        }
    }
    Ok(())
}

/// Lines of one shape, two or more together. None runs past the line `cut`.
fn runs(lines: &[Line], facts: &[Option<Facts>], cut: usize) -> Vec<Range<usize>> {
    let shape = |at: usize| facts[at].as_ref().map(|it| (it.numbers.len(), is_number(it.name)));
    // Nor past the last of vertices that are numbered in turn, beside what is no vertex's number.
    let number = |at: usize| facts[at].as_ref().and_then(|row| row.name.parse::<u32>().ok());
    let in_turn =
        (1..lines.len()).find(|&at| number(at) != number(at - 1).map(|last| last.wrapping_add(1)));
    let in_turn = in_turn.filter(|&end| facts[..end].iter().flatten().any(Facts::has_fraction));
    let (mut runs, mut first) = (Vec::new(), 0);
    for at in 1..=lines.len() {
        if [Some(lines.len()), Some(cut), in_turn].contains(&Some(at))
            || lines[at].is_first
            || shape(at) != shape(first)
        {
            runs.extend(
                shape(first).map(|_| first..at).filter(|run| (2..lines.len()).contains(&run.len())),
            );
            first = at;
        }
    }
    runs
}

/// Whether no two rows share a name, and hardly any share what would be their other end.
fn are_only_places(facts: &[Option<Facts>]) -> bool {
    let rows = facts.iter().flatten().filter(|row| {
        row.numbers.len() > 1 && !is_number(row.name) && !row.name.contains(['-', '–', ' '])
    });
    let names: HashSet<_> = rows.clone().map(|row| row.name).collect();
    let seconds: HashSet<_> = rows.clone().map(|row| row.numbers[0]).collect();
    // A matrix with names down its side has a 0 or a mark in its corner.
    let is_matrix = rows.take(1).all(|row| {
        row.numbers.len() == facts.len()
            || line::weight(row.numbers[0]).unwrap_or(0) == 0 && row.numbers.len() > 2
    });
    facts.len() > 2 && !is_matrix && names.len() == facts.len() && 2 * seconds.len() > facts.len()
}

/// `is_said` is whether a title, a comment or a heading says that they are.
fn are_about_vertices(rows: &[&Facts], others: &[(&str, Option<&Facts>)], is_said: bool) -> bool {
    let names: HashSet<_> = rows.iter().map(|row| row.name).collect();
    if names.len() < rows.len() {
        return false;
    }
    let (first, is_numbered) = (rows[0], is_number(rows[0].name));
    // Where names are words, lines with the shape of these are no evidence.
    let joining = others.iter().filter(|other| {
        is_numbered
            || other.1.is_none()
            || first.numbers.len() == 1 && other.1.is_some_and(|it| it.numbers.len() > 1)
    });
    let joining: Vec<_> =
        joining.map(|other| other.0).filter(|line| words(line).next().is_some()).collect();
    let mut named = HashSet::new();
    for line in &joining {
        match is_numbered {
            true if words(line).count() > 2 => named.extend(words(line).take(2)),
            true => {}
            false => {
                named.extend(words(line).chain(pieces(line)).chain(line.split([' ', ',', '\t'])))
            }
        }
    }
    let shared = names.iter().filter(|name| named.contains(*name)).count();
    let seconds: HashSet<_> = rows.iter().map(|row| row.numbers[0]).collect();
    match first.numbers.len() {
        _ if 2 * shared < names.len() => false,
        1 if !is_numbered || is_said => true,
        1 => {
            shared == names.len()
                && rows.len() > 2
                && seconds.iter().any(|it| line::weight(it) == Ok(0))
        }
        // The names along the top of a matrix are one line, with no number in it.
        _ if joining.len() == 1 && !words(joining[0]).any(is_number) => false,
        _ if is_numbered && !is_said && !rows.iter().any(|row| row.has_fraction()) => {
            let strangers = seconds.iter().filter(|second| !names.contains(*second)).count();
            shared == names.len()
                && named.len() <= shared + 1
                && 2 * strangers > rows.len()
                && rows.len() > 2
        }
        // In `S 1 4`, 1 is a vertex if an edge leaves it.
        _ => {
            is_said
                || others.iter().all(|other| {
                    words(other.0).count() < 3
                        || words(other.0).next().is_none_or(|word| !seconds.contains(word))
                })
        }
    }
}

fn add<'a>(
    lines: &[Line<'a>],
    rows: &[&Facts<'a>],
    heading: Option<Source<'a>>,
    is_said: bool,
    parts: &mut Parts<'a>,
    job: &Job,
) -> Result<(), Error> {
    let sources = || lines.iter().map(|line| line.source);
    let span = crate::text::line_range((lines[0].source.0, lines[lines.len() - 1].source.0));
    let mut table = Table::cut(&heading.into_iter().chain(sources()).collect::<Vec<_>>())?;
    if heading.is_some() {
        table.head_with(0);
    }
    let is_heuristic = rows[0].numbers.len() == 1 && lines[0].topic != Some(Topic::Vertices);
    let what = match columns::heuristic(&table) {
        Some(values) => {
            table.add_heuristics(0, values, parts, job);
            "heuristic values"
        }
        None if is_heuristic => {
            let heuristic = |(source, row): (_, &&Facts)| {
                (Mention::loose(source, row.name), row.numbers[0].replace(',', "."))
            };
            parts.heuristics.extend(sources().zip(rows).map(heuristic));
            "heuristic values"
        }
        None => "vertices with their coordinates, and not as edges",
    };
    if !is_heuristic {
        parts.vertices.extend(sources().zip(rows.iter().map(|row| row.name)));
    }
    let words = format!("L{} were taken as {what}.", &span[1..]);
    match is_said || rows[0].numbers.len() != 2 && !is_number(rows[0].name) {
        true => parts.notes.push(words),
        false => parts.doubts.push(
            Doubt::new(words).or("Read those lines as edges", |it| it.format = Some(Format::Edges)),
        ),
    }
    Ok(())
}

fn facts(line: &str) -> Option<Facts<'_>> {
    let line = line::uncommented(line).trim().trim_matches(DELIMITERS).trim();
    let is_gap = |letter: char| letter.is_whitespace() || ",;|:=()[]".contains(letter);
    // The name runs to the first mark that parts cells or, if there is none, to the first space.
    let end = match line.strip_prefix('"') {
        Some(rest) => rest.find('"')? + 2,
        None => line.find(|it| DELIMITERS.contains(&it) || ":=(".contains(it)).or_else(|| {
            line.match_indices(' ').map(|found| found.0).find(|&at| {
                line[at..].split_whitespace().all(is_value) && !line[..at].trim_end().contains(' ')
            })
        })?,
    };
    let (name, rest) = line.split_at(end);
    let has_decimal_commas = rest.starts_with([';', '\t']);
    let numbers = rest
        .split(|it| is_gap(it) && !(has_decimal_commas && it == ',') || it == '"')
        .filter(|it| !it.is_empty());
    let numbers: Vec<_> = numbers.take(4).collect();
    let name = if name.starts_with('"') { line::unquoted(name) } else { line::name(name)? };
    let are_numbers = numbers.iter().all(|it| is_value(it) || is_number(&it.replacen(',', ".", 1)));
    ((1..=3).contains(&numbers.len()) && are_numbers).then_some(Facts { name, numbers })
}

fn is_heading(line: &str, width: usize) -> bool {
    let is_as_wide = [pieces(line).count(), line.split_whitespace().count()].contains(&width);
    is_as_wide && !words(line).any(is_number)
}

/// What may be a name of one word.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|it: char| !it.is_alphanumeric() && !"_.".contains(it))
        .filter(|word| !word.is_empty())
}

/// What may be a name of several.
fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let pieces = line.split(|it| DELIMITERS.contains(&it) || ":>\"".contains(it));
    pieces.map(|piece| piece.trim_matches([' ', '-', '\''])).filter(|piece| !piece.is_empty())
}
