//! What stands round the edges in a course's file: comments, titles, ends and heuristic values.

use std::collections::HashSet;

use crate::{
    Error,
    graphs::{
        Job,
        line::{self, is_among, is_value},
        parts::{Mention, Parts},
        source::Source,
        table::{Row, Table, columns, delimited::SAMPLE},
        typed::{self, list::List},
    },
    text,
};

use super::vertex_rows::words;

const STARTS: [&str; 5] = ["start", "source", "src", "initial", "origin"];
const GOALS: [&str; 7] = ["goal", "target", "dest", "destination", "end", "goals", "destinations"];
const HEURISTICS: [&str; 4] = ["heuristic", "heuristics", "guesses", "estimates"];
const EDGES: [&str; 8] =
    ["edges", "graph", "adjacency", "roads", "links", "arcs", "connections", "distances"];
#[rustfmt::skip]
const VERTICES: [&str; 8] =
    ["nodes", "vertices", "coordinates", "places", "positions", "cities", "locations", "towns"];
/// What else a title may say.
#[rustfmt::skip]
const FILLERS: [&str; 11] =
    ["list", "lists", "matrix", "values", "of", "the", "weighted", "node", "vertex", "state", "city"];
const LAST_WORDS: [&str; 3] = ["end", "eof", "-1 -1 -1"];
/// The most lines that a quoted cell runs over.
const TALLEST_CELL: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Heuristics,
    Edges,
    Vertices,
    /// 0 for the start, and 1 for the goal.
    End(usize),
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub source: Source<'a>,
    /// Whether a blank line, a comment or a title stands above it.
    pub is_first: bool,
    /// What the title or comment above its section speaks of.
    pub topic: Option<Topic>,
    /// Whether that is a title, and so leaves no doubt.
    pub is_titled: bool,
}

pub struct Sections<'a> {
    /// Those that are left for edges, and for rows about vertices.
    pub lines: Vec<Line<'a>>,
    /// The comment just above the first of them, without its mark.
    pub remark: Option<Source<'a>>,
}

impl<'a> Sections<'a> {
    pub fn find(text: &'a str, parts: &mut Parts<'a>, job: &Job) -> Result<Self, Error> {
        let mut all = records(text);
        let hashed = hashed_rows(&all, parts, job);
        let is_comment = |source: &Source| {
            let is_percent = source.1.starts_with("% ") || source.1.starts_with("%%");
            hashed.binary_search(&source.0).is_err()
                && (is_percent || text::is_blank(line::uncommented(source.1)))
        };
        let mut said: Vec<_> = all.iter().copied().filter(|source| !is_comment(source)).collect();
        take_stated(&mut said, parts, true)?;
        if !job.is_earlier() {
            take_keyed(&mut said, parts);
        }
        let last =
            said.pop_if(|last| is_among(&LAST_WORDS, last.1.trim().trim_end_matches([',', ';'])));
        parts.passed_over.extend(last.map(|last| last.0));
        all.retain(|source| {
            is_comment(source) || said.binary_search_by_key(&source.0, |it| it.0).is_ok()
        });

        let (mut lines, mut remark) = (Vec::<Line>::new(), None);
        let (mut topic, mut is_titled, mut is_first) = (None, false, true);
        for (at, &source) in all.iter().enumerate() {
            let next = || all[at + 1..].iter().find(|source| !is_comment(source));
            if is_comment(&source) {
                let words = source.1.trim().trim_start_matches(['#', '/', '%', ' ']);
                let about = spoken_of(words).filter(|topic| !matches!(topic, Topic::End(_)));
                if !is_titled || about.is_some() && !job.is_earlier() {
                    (topic, is_titled) = (about.or(topic.filter(|_| is_first)), false);
                }
                remark = if lines.is_empty() && !words.is_empty() {
                    Some(Source(source.0, words))
                } else {
                    remark
                };
                is_first = true;
            } else if source.1.starts_with("sep=") && source.1.len() <= 5
                || is_among(&["end of input"], source.1.trim().trim_end_matches([',', ';']))
            {
                is_first = true;
                parts.passed_over.push(source.0);
            } else if let Some(about) = title(source.1, next(), job) {
                parts.passed_over.push(source.0);
                (topic, is_titled, is_first) = (Some(about), true, true);
            } else if let Some(Topic::End(end)) = topic {
                let mut names = source.1.split([';', ',']).map(|name| line::unquoted(name.trim()));
                parts.ends[end] = names.next().map(|name| Mention::strict(source, name));
                let more_goals = names.filter(|name| end == 1 && !name.is_empty());
                parts.more_goals.extend(more_goals.map(|name| Mention::loose(source, name)));
                (topic, is_titled) = (None, false);
            } else if !(is_titled
                && topic == Some(Topic::Heuristics)
                && add_pairs(source, source.1, parts))
            {
                lines.extend(tuples(source).into_iter().map(|source| Line {
                    source,
                    is_first,
                    topic,
                    is_titled,
                }));
                is_first = false;
            }
        }
        Ok(Self { lines, remark })
    }
}

/// The text's lines, but for one thing: a quoted cell keeps its line breaks.
fn records(text: &str) -> Vec<Source<'_>> {
    let lines: Vec<_> = text.split('\n').collect();
    let is_open = |line: &&str| line.matches('"').count() % 2 == 1;
    let (mut records, mut at) = (Vec::with_capacity(lines.len()), 0);
    while let Some(first) = lines.get(at) {
        let opens_cell = is_open(first)
            && !first.starts_with('#')
            && first
                .rsplit_once('"')
                .is_some_and(|halves| halves.0.is_empty() || halves.0.ends_with([',', ';', '\t']));
        let closing = opens_cell
            .then(|| lines[at + 1..].iter().take(TALLEST_CELL).position(is_open))
            .flatten();
        let last = closing.map_or(at, |more| at + 1 + more);
        records.push(Source(at + 1, text::spanning(text, first, lines[last])));
        at = last + 1;
    }
    records
}

/// The lines that begin with `#` and are rows all the same: they have the shape of the others,
/// and are not an edge of the graph with a `#` put before it.
fn hashed_rows(all: &[Source], parts: &mut Parts, job: &Job) -> Vec<usize> {
    let is_hashed = |line: &str| {
        line.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_alphanumeric))
    };
    if job.is_earlier() || !all.iter().any(|source| is_hashed(source.1)) {
        return Vec::new();
    }
    let is_said = |it: &Source| is_hashed(it.1) || !text::is_blank(line::uncommented(it.1));
    let table = Table::cut(&all.iter().copied().filter(is_said).collect::<Vec<_>>());
    let rows = table.ok().filter(|it| it.delimiter != Some(b' ')).unwrap_or_default().rows;
    let (hashed, plain): (Vec<_>, Vec<_>) = rows.iter().partition(|row| is_hashed(row.source.1));
    let shape = |row: &&Row| (row.cells.len(), row.cells.iter().any(|it| line::is_number(it)));
    let shapes: Vec<_> = plain.iter().take(SAMPLE).map(shape).collect();
    let known: HashSet<_> = plain.iter().flat_map(|row| &row.cells).map(String::as_str).collect();
    let has_hashed_names = known.iter().any(|name| is_hashed(name));
    let mut taken = Vec::new();
    let is_broken = |row: &Row| line::is_formula_error(row.cell(0));
    for row in hashed.iter().filter(|row| is_broken(row) || shapes.contains(&shape(row))) {
        let (name, at) = (row.cell(0), row.source.0);
        let is_struck_out = plain.iter().take(SAMPLE).any(|other| other.cell(0) == &name[1..]);
        if is_broken(row)
            || known.contains(name)
            || has_hashed_names && !is_struck_out && shape(row).1
        {
            taken.push(at);
        } else if shape(row).1 {
            parts.passed_over.push(at);
        }
    }
    taken
}

/// Takes out the lines like `h(A) = 4` and `start = A`, which may go with any text.
/// If `is_strict`, an end must be in the graph.
pub fn take_stated<'a>(
    lines: &mut Vec<Source<'a>>,
    parts: &mut Parts<'a>,
    is_strict: bool,
) -> Result<(), Error> {
    let is_stated = |source: &mut Source| {
        line::is_heuristics(source.1) && (is_strict || source.1.contains(['=', ':']))
    };
    for source in lines.extract_if(.., is_stated) {
        typed::add_heuristics(parts, source)?;
    }
    lines.retain(|&source| {
        let Some((end, name)) =
            stated_end(source.1, '=').filter(|found| parts.ends[found.0].is_none())
        else {
            return true;
        };
        parts.ends[end] = Some(if is_strict {
            Mention::strict(source, name)
        } else {
            Mention::loose(source, name)
        });
        false
    });
    Ok(())
}

/// Takes out the lines like `start: A` and `h: A=4, B=2`, unless they could be adjacency lists.
fn take_keyed<'a>(lines: &mut Vec<Source<'a>>, parts: &mut Parts<'a>) {
    let heuristic = |source: &Source<'a>| {
        let (key, rest) = source.1.split_once([':', '='])?;
        let is_named = is_among(&HEURISTICS, key.trim()) || is_among(&["h"], key.trim());
        // No edge is written like `S=3, A=2`.
        let is_bare = rest.contains('=') && !source.1.contains([':', '-', '>']);
        is_named.then_some((key.trim(), rest)).or(is_bare.then_some(("", source.1)))
    };
    let lists_vertices = |source: &Source| {
        source.1.split_once([':', '=']).is_some_and(|(key, rest)| {
            is_among(&VERTICES[..2], key.trim()) && !text::is_blank(rest)
        })
    };
    parts
        .passed_over
        .extend(lines.extract_if(.., |source| lists_vertices(source)).map(|source| source.0));
    let is_keyed =
        |source: &Source<'a>| heuristic(source).is_some() || stated_end(source.1, ':').is_some();
    if !lines.iter().any(is_keyed) {
        return;
    }
    let others: Vec<_> = lines.iter().copied().filter(|source| !is_keyed(source)).collect();
    let is_vertex = |key: &str| others.iter().any(|source| words(source.1).any(|word| word == key));
    let lists: Vec<_> =
        others.iter().filter_map(|source| List::find(source.1)?.is_weighted()).collect();
    lines.retain(|&source| {
        if let Some((key, rest)) = heuristic(&source) {
            // The goal's value is 0, and a weight seldom is.
            let is_list =
                key.len() == 1 && !lists.is_empty() && !words(rest).any(|word| word == "0");
            return is_vertex(key) || is_list || !add_pairs(source, rest, parts);
        }
        let key = source.1.split(':').next().unwrap_or_default().trim();
        let Some((end, name)) =
            stated_end(source.1, ':').filter(|_| !lists.contains(&false) && !is_vertex(key))
        else {
            return true;
        };
        parts.ends[end] = Some(Mention::strict(source, name));
        false
    });
}

/// Which end a line names, and its name.
fn stated_end(line: &str, mark: char) -> Option<(usize, &str)> {
    let (key, name) = line::uncommented(line).split_once(mark)?;
    let name = line::name(name.trim().trim_end_matches(';'))?;
    (mark == '=' || !line::ends_in_number(name)).then_some((end_named(key)?, name))
}

/// 0 for words like `start_node`, and 1 for words like `Goal state`.
pub fn end_named(key: &str) -> Option<usize> {
    let words = columns::words(key);
    let (first, rest) = words.split_first()?;
    let end = [&STARTS[..], &GOALS].iter().position(|known| is_among(known, first));
    end.filter(|_| rest.len() <= 1 && rest.iter().all(|word| is_among(&FILLERS, word)))
}

/// Takes `text` as names with their heuristic values, if that is all it is: `A 4` or `S=3, A=2`.
pub fn add_pairs<'a>(source: Source<'a>, text: &str, parts: &mut Parts<'a>) -> bool {
    let pair = |text: &str| {
        let is_gap = |letter: char| letter.is_whitespace() || ",;:=|".contains(letter);
        let (name, value) = line::bare(text).rsplit_once(is_gap)?;
        let name = name.trim_end_matches(is_gap);
        let name = if name.starts_with('"') { line::unquoted(name) } else { line::name(name)? };
        is_value(value).then(|| (Mention::loose(source, name), value.to_owned()))
    };
    let pieces = |gaps: &[char]| {
        text.split(gaps).filter(|it| !text::is_blank(it)).map(pair).collect::<Option<Vec<_>>>()
    };
    let found = pair(text)
        .map(|pair| vec![pair])
        .or_else(|| pieces(&[',', ';']))
        .or_else(|| pieces(&[' ']));
    let count = parts.heuristics.len();
    parts.heuristics.extend(found.into_iter().flatten());
    parts.heuristics.len() > count
}

fn spoken_of(words: &str) -> Option<Topic> {
    let topics = [
        (&HEURISTICS[..], Topic::Heuristics),
        (&EDGES, Topic::Edges),
        (&VERTICES, Topic::Vertices),
    ];
    let topic = topics.into_iter().find(|(known, _)| columns::says(words, known));
    topic.map(|found| found.1).or_else(|| end_named(words).map(Topic::End))
}

/// What a line such as `Edges:` or `[Heuristic values]` is the title of.
fn title(line: &str, next: Option<&Source>, job: &Job) -> Option<Topic> {
    let bare = line.trim().trim_end_matches([',', ';', '\t']);
    let inner = bare.trim_matches([':', '*', '=', '-', '[', ']', ' ', '"']);
    if inner.len() > 60 || inner.contains(|it: char| it.is_ascii_digit()) {
        return None;
    }
    let (topic, words) = (spoken_of(inner)?, columns::words(inner));
    let is_known = |word: &String| {
        is_among(&FILLERS, word) || spoken_of(word).is_some_and(|it| !matches!(it, Topic::End(_)))
    };
    let is_title = match topic {
        Topic::End(_) => {
            let is_name = |source: &Source| {
                source.1.split([';', ',']).all(|name| !name.trim().contains([' ', ':', '\t']))
            };
            bare.ends_with(':')
                && next.is_some_and(|next| is_name(next) && next.1.matches(',').count() != 2)
        }
        _ => {
            !inner.contains([',', ';', '\t']) && words.iter().all(is_known)
                || bare.ends_with(':') && words.len() > 1
        }
    };
    // An earlier release knew fewer titles, and took `Nodes:` for a vertex.
    let was_known = topic == Topic::Heuristics || columns::says(inner, &EDGES[..3]);
    (is_title && (was_known || !job.is_earlier())).then_some(topic)
}

/// `(A, B, 4), (B, C, 2)` as its tuples, and any other line as it is.
fn tuples(source: Source) -> Vec<Source> {
    let line = line::uncommented(source.1).trim();
    let pieces: Vec<_> = line
        .split_inclusive([')', ']', '}'])
        .map(|it| it.trim_start_matches([',', ';', ' ']))
        .filter(|it| !it.is_empty())
        .take_while(|_| line.starts_with(['(', '[', '{']))
        .collect();
    let is_tuple = |piece: &&str| {
        piece.starts_with(['(', '[', '{'])
            && piece.contains([',', ' '])
            && piece.ends_with([')', ']', '}'])
    };
    match pieces.len() > 1 && pieces.iter().all(is_tuple) {
        true => pieces.into_iter().map(|piece| Source(source.0, piece)).collect(),
        false => vec![source],
    }
}
