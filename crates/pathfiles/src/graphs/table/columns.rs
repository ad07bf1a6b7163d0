//! Which column is which, by the words of its heading and else by its place.

use std::collections::HashSet;

use crate::{
    Doubt, Error, ErrorKind, Options,
    graphs::{line::is_among, parts::Parts},
    text,
};

use super::Table;

#[rustfmt::skip]
const FROM: [&str; 18] = [
    "from", "source", "src", "origin", "start", "u", "tail", "parent", "orig", "departure", "begin",
    "von", "origen", "origem", "origine", "desde", "départ", "asal",
];
#[rustfmt::skip]
const TO: [&str; 22] = [
    "to", "target", "dst", "dest", "destination", "end", "v", "head", "child", "neighbor", "neighbour",
    "arrival", "tgt", "sink", "next", "nach", "ziel", "destino", "hasta", "arrivée", "tujuan", "goal",
];
/// Best first.
#[rustfmt::skip]
const WEIGHTS: [&[&str]; 3] = [
    &["weight", "cost", "weights", "costs", "peso", "poids", "gewicht", "costo", "custo", "kosten"],
    &["distance", "length", "dist", "len", "w", "km", "miles", "distancia", "distanz", "jarak"],
    &["value", "time", "minutes", "duration", "label"],
];
const HEURISTICS: [&str; 9] =
    ["h", "heuristic", "heuristics", "heur", "guess", "estimate", "sld", "heuristica", "heuristik"];
/// What a vertex's list may be called, in a heading or as a key.
#[rustfmt::skip]
pub const NEIGHBOURS: [&str; 11] = [
    "neighbors", "neighbours", "edges", "adj", "adjacent", "connections", "children", "links", "successors", "roads", "es",
];
const COORDINATES: [&str; 9] =
    ["x", "y", "z", "lat", "lon", "lng", "long", "latitude", "longitude"];
const SERIALS: [&str; 8] = ["id", "index", "idx", "no", "key", "osmid", "unnamed", "fid"];
/// The fields that name a vertex in a table of vertices, best first.
pub const IDS: [&str; 6] = ["id", "key", "node", "vertex", "node_id", "city"];
pub const LABELS: [&str; 2] = ["label", "name"];

/// The column of each [`Role`](super::Role).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Columns(pub [Option<usize>; 4]);

impl Columns {
    /// What was taken goes into `parts`.
    pub fn find(table: &Table, options: &Options, parts: &mut Parts) -> Result<Self, Error> {
        let columns = match options.columns.as_deref() {
            Some(list) => Self::named(table, list)?,
            None if table.heads.is_empty()
                && table.width() > 3
                && counts_rows(table)
                && table.is_numeric(1) =>
            {
                return Err(Error::new(
                    ErrorKind::Malformed,
                    "The table has no headings, and its first column could be vertices or could number the rows. Say which column is which.",
                ));
            }
            None => Self::infer(table, parts),
        };
        if let Self([Some(from), Some(to), weight, _]) = columns {
            let is_headed = |at, words: &[&str]| table.headed(&words[..2]) == Some(at);
            let is_plain = table.width() <= 3 && [from, to] == [0, 1]
                || is_headed(from, &FROM) && is_headed(to, &TO);
            let [from, to] = [from, to].map(|column| table.title(column));
            let cost = weight.map(|column| format!(", at the cost in {}", table.title(column)));
            let note = format!("Edges go from {from} to {to}{}.", cost.unwrap_or_default());
            parts.notes.extend((!is_plain).then_some(note));
        }
        Ok(columns)
    }

    fn named(table: &Table, list: &str) -> Result<Self, Error> {
        let mut columns = Self::default();
        if list.split(',').count() > columns.0.len() {
            return Err(Error::new(
                ErrorKind::BadOption,
                format!("“{list}” names more columns than from, to, weight and heuristic."),
            ));
        }
        for (role, name) in list.split(',').map(str::trim).enumerate().filter(|it| !it.1.is_empty())
        {
            let numbered = name.parse().ok().filter(|number| (1..=table.width()).contains(number));
            let column = numbered.map(|number: usize| number - 1).or(table.headed(&[name]));
            let column = column.ok_or_else(|| {
                let known = text::listed((0..table.width().min(20)).map(|at| table.title(at)));
                Error::new(
                    ErrorKind::BadOption,
                    format!("The table has no column “{name}”. It has {known}."),
                )
            })?;
            if columns.0.contains(&Some(column)) {
                return Err(Error::new(
                    ErrorKind::BadOption,
                    format!("“{list}” names {} twice.", table.title(column)),
                ));
            }
            columns.0[role] = Some(column);
        }
        Ok(columns)
    }

    fn infer(table: &Table, parts: &mut Parts) -> Self {
        let (heuristic, direction) = (heuristic(table), direction(table).map(|found| found.0));
        let has = |column: usize, words: &[&str]| {
            table.heads.get(column).is_some_and(|head| says(head, words))
        };
        let rank = |column| WEIGHTS.iter().position(|words| has(column, words));
        let is_serial = |column: usize| match table.heads.get(column) {
            Some(head) => !head.contains(char::is_alphanumeric) || has(column, &SERIALS),
            None => {
                table.heads.is_empty() && column == 0 && table.width() > 3 && counts_rows(table)
            }
        };
        let mut free: Vec<_> = (0..table.width())
            .filter(|&at| ![heuristic, direction].contains(&Some(at)))
            .filter(|&at| table.column(at).any(|cell| !cell.is_empty()))
            .collect();

        let mut ends = ends(&table.heads);
        if table.heads.is_empty()
            && table.width() > 2
            && [0, 1, 2].map(|at| table.is_numeric(at)) == [true, false, false]
        {
            ends = [Some(1), Some(2)];
        }
        let is_unique = |at| table.column(at).collect::<HashSet<_>>().len() == table.rows.len();
        for end in 0..2 {
            free.retain(|&at| !ends.contains(&Some(at)));
            let is_measure =
                |at| rank(at).is_some() && table.is_numeric(at) || has(at, &COORDINATES);
            let fit = free.iter().copied().filter(|&at| !is_measure(at));
            ends[end] = ends[end].or_else(|| fit.min_by_key(|&at| is_serial(at) && is_unique(at)));
        }
        // A column that is headed "weight" is the weight, whatever is wrong with its cells.
        free.retain(|&at| {
            let is_aside = is_serial(at) || has(at, &COORDINATES);
            !ends.contains(&Some(at))
                && (rank(at) == Some(0) && words(&table.heads[at]).len() == 1
                    || table.is_numeric(at) && (rank(at).is_some() || !is_aside))
        });
        let order = |&at: &usize| {
            rank(at).map_or((WEIGHTS.len(), 0), |rank| (rank, words(&table.heads[at]).len()))
        };
        let weight = free.iter().copied().min_by_key(order);
        let columns = Self([ends[0], ends[1], weight, heuristic]);
        if let Some(taken) = weight.filter(|&at| order(&at) != (0, 1)) {
            let other = free.iter().copied().filter(|&at| at != taken).min_by_key(order);
            let label = match other {
                Some(other) => Some(format!("Take it from {}", table.title(other))),
                None => {
                    (rank(taken).is_none() && table.width() > 3).then(|| "Use no weights".into())
                }
            };
            let words = format!("The weight was taken from {}.", table.title(taken));
            let list = Self([ends[0], ends[1], other, heuristic]).list();
            parts.doubts.extend(
                label.map(|label| Doubt::new(words).or(label, |it| it.columns = Some(list))),
            );
        }
        columns
    }

    /// As the option `columns` takes them.
    pub fn list(&self) -> String {
        let numbers = self.0.map(|column| column.map_or(String::new(), |at| (at + 1).to_string()));
        numbers.join(",").trim_end_matches(',').into()
    }
}

/// Whether the first column counts up, and not just because each edge leads to the next vertex.
fn counts_rows(table: &Table) -> bool {
    let counts =
        |column, first| table.column(column).zip(first..).all(|(cell, at)| cell.parse() == Ok(at));
    table.rows.len() > 2
        && [0_usize, 1].into_iter().any(|first| counts(0, first) && !counts(1, first + 1))
}

/// The columns whose headings say that they are an edge's two ends.
pub fn ends(heads: &[String]) -> [Option<usize>; 2] {
    let all: Vec<_> = heads.iter().map(|head| words(head)).collect();
    let is_measure = |at: usize| {
        [WEIGHTS[0], WEIGHTS[1], &["time", "date"], &COORDINATES, &HEURISTICS]
            .iter()
            .any(|list| says(&heads[at], list))
    };
    let candidates = || (0..heads.len()).filter(|&at| !is_measure(at));
    let named = [&FROM[..], &TO].map(|list| {
        let rank =
            |at: usize| list.iter().position(|known| all[at].iter().any(|word| word == known));
        let ranked = candidates().filter_map(|at| Some((all[at].len(), rank(at)?, at)));
        ranked.min().map(|found| found.2)
    });
    // `node1` and `node2`, or `City A` and `City B`.
    let paired = |one: usize| {
        let (last, stem) = all[one].split_last()?;
        let next = [("1", "2"), ("a", "b"), ("i", "j")].into_iter().find(|pair| pair.0 == last)?.1;
        let is_twin = |&at: &usize| {
            !stem.is_empty() && all[at].split_last().is_some_and(|it| it.0 == next && it.1 == stem)
        };
        Some([Some(one), Some(candidates().find(is_twin)?)])
    };
    match named {
        [Some(from), Some(to)] if from != to => named,
        // Without a `u`, a `v` that comes first stands for "vertex".
        [None, Some(0)] if all[0] == ["v"] => [None, None],
        [from, to] => candidates().find_map(paired).unwrap_or([from, to.filter(|_| from != to)]),
    }
}

pub fn heuristic(table: &Table) -> Option<usize> {
    let is_one = |&at: &usize| {
        let head = &table.heads[at];
        // The `h` of `time_h` and `km/h` is hours.
        let is_hours = words(head).len() > 1
            && words(head).last().is_some_and(|last| last == "h")
            && !says(head, &FROM)
            && !says(head, &TO);
        says(head, &HEURISTICS) && !is_hours && (table.delimiter.is_none() || table.is_numeric(at))
    };
    (0..table.heads.len()).find(is_one)
}

/// The column that says which edges are one-way, and what "true" means there.
pub fn direction(table: &Table) -> Option<(usize, Option<bool>)> {
    let flag = |words: &[&str], yes| Some((table.headed(words)?, yes));
    flag(&["directed", "oneway", "one_way", "one-way", "one way", "is_directed"], Some(true))
        .or(flag(&["bidirectional", "undirected", "two_way", "two-way"], Some(false)))
        .or(flag(&["direction", "type"], None))
}

pub fn speaks_of_target(head: &str) -> bool {
    says(head, &TO[..10])
}

pub fn speaks_of_heuristic(head: &str) -> bool {
    says(head, &HEURISTICS)
}

pub fn speaks_of_weight(head: &str) -> bool {
    WEIGHTS.iter().any(|words| says(head, words))
}

pub fn speaks_of_place(head: &str) -> bool {
    says(head, &COORDINATES)
}

pub fn says(head: &str, known: &[&str]) -> bool {
    words(head).iter().any(|word| is_among(known, word))
}

/// `fromStop_2` as `from`, `stop` and `2`.
pub fn words(head: &str) -> Vec<String> {
    let (mut words, mut last) = (Vec::<String>::new(), ' ');
    for letter in text::sample(head).chars() {
        let begins = !last.is_alphanumeric()
            || last.is_ascii_digit() != letter.is_ascii_digit()
            || last.is_ascii_lowercase() && letter.is_ascii_uppercase();
        if letter.is_alphanumeric() {
            words.extend(begins.then(String::new));
            words.last_mut().into_iter().for_each(|word| word.push(letter.to_ascii_lowercase()));
        }
        last = letter;
    }
    words
}
