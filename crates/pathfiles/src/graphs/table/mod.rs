//! Rows of cells under headings, from delimited text or from any format's fields.

pub mod columns;
pub mod delimited;
mod numbers;
mod preview;

use std::collections::HashMap;

use crate::{
    Error, ErrorKind,
    graphs::{
        Job,
        line::{self, TypedEdge, is_among},
        parts::{Mention, Parts, UNWEIGHTED},
        source::{Source, shortened},
    },
    text::counted,
};
pub use preview::{Preview, Role};

use columns::Columns;
use numbers::Notation;

/// Fields that every record has come early, and each row is as long as the headings.
const MOST_FIELDS: usize = 100;

/// A key and its value.
pub type Field = (String, String);

#[derive(Default)]
pub struct Table<'a> {
    /// Empty if there are none.
    pub heads: Vec<String>,
    pub rows: Vec<Row<'a>>,
    /// What parts the cells, if it is delimited text.
    pub delimiter: Option<u8>,
}

pub struct Row<'a> {
    pub source: Source<'a>,
    pub cells: Vec<String>,
}

impl Row<'_> {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

/// Text on one line, with no space at its ends.
pub fn cell(text: &str) -> String {
    text.trim().replace(char::is_control, " ")
}

impl<'a> Table<'a> {
    pub fn begin_row(&mut self, source: Source<'a>) {
        self.rows.push(Row { source, cells: Vec::new() });
    }

    /// Fills a cell of the last row. A new key makes a new column.
    pub fn set(&mut self, key: &str, value: &str) {
        let column = self.heads.iter().position(|head| head == key).unwrap_or(self.heads.len());
        let Some(Row { cells, .. }) = self.rows.last_mut().filter(|_| column < MOST_FIELDS) else {
            return;
        };
        self.heads.extend((column == self.heads.len()).then(|| key.into()));
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = cell(value);
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).fold(self.heads.len(), usize::max)
    }

    pub fn column(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(move |row| row.cell(column))
    }

    /// The column that the earliest of these words heads.
    pub fn headed(&self, words: &[&str]) -> Option<usize> {
        words
            .iter()
            .find_map(|word| self.heads.iter().position(|head| head.eq_ignore_ascii_case(word)))
    }

    /// Whether most of what it holds is numbers.
    pub fn is_numeric(&self, column: usize) -> bool {
        let filled = self.column(column).filter(|cell| !cell.is_empty()).take(200);
        let numbers = filled.clone().filter(|cell| numbers::is_measure(cell)).count();
        numbers > 0 && 2 * numbers >= filled.count()
    }

    /// "“miles”" or "column 3".
    fn title(&self, column: usize) -> String {
        match self.heads.get(column).filter(|head| !head.is_empty()) {
            Some(head) => format!("“{}”", shortened(head)),
            None => format!("column {}", column + 1),
        }
    }

    /// An edge for each row. All else that the rows say goes into `parts`.
    pub fn edges<'b>(
        &'b self,
        parts: &mut Parts<'b>,
        job: &mut Job,
    ) -> Result<Vec<(Source<'b>, TypedEdge<'b>)>, Error> {
        if self.rows.is_empty() {
            return Ok(Vec::new());
        }
        let columns = Columns::find(self, job.options, parts);
        // The three fields of a bare edge leave nothing to choose.
        let has_choice = self.heads.iter().filter(|head| *head != "directed").count() > 3;
        if self.delimiter.is_some() || has_choice || job.options.columns.is_some() {
            job.preview = Some(Preview::new(self, columns.clone().unwrap_or_default()));
        }
        let Columns([from, to, weight, heuristic]) = columns?;
        let (Some(from), Some(to)) = (from, to) else {
            return Err(Error::new(
                ErrorKind::Malformed,
                "The table lacks a column for one end of its edges: it needs a from and a to.",
            ));
        };
        let weights = weight.map(|column| (column, Notation::of(self, column, parts, job.options)));
        let direction = columns::direction(self);
        let mut edges = Vec::with_capacity(self.rows.len());
        for row in &self.rows {
            let (source, ends) = (row.source, [from, to].map(|column| row.cell(column)));
            let number =
                weights.as_ref().map(|(column, notation)| notation.plain(row.cell(*column)));
            // A field may be left out, but an empty cell is a slip.
            let number = number.filter(|number| !number.is_empty() || self.delimiter.is_some());
            if !job.is_earlier() && ends.into_iter().any(line::is_formula_error) {
                return Err(source.refusal("has a spreadsheet’s error in place of a name"));
            } else if ends.contains(&"") {
                let is_bare = row.cells.iter().filter(|cell| !cell.is_empty()).count() == 1;
                let is_unweighted = number.is_none_or(|number| number.is_empty());
                match self.delimiter.map(|_| ends[0]) {
                    Some(name) if is_bare && (name.is_empty() || name.contains(' ')) => {
                        parts.passed_over.push(source.0);
                    }
                    Some(name) if is_unweighted && !name.is_empty() => {
                        parts.vertices.push((source, name));
                    }
                    _ => {
                        let lacking = self.title(if ends[0].is_empty() { from } else { to });
                        return Err(source.refusal(&format!("names no vertex in {lacking}")));
                    }
                }
                continue;
            } else if number.as_deref().is_some_and(line::is_infinite) {
                parts.vertices.extend(ends.map(|name| (source, name)));
                continue;
            }
            parts.is_rounded |= number.as_deref().is_some_and(line::is_long);
            let weight = number.as_deref().map(line::weight).transpose();
            let weight = weight.map_err(|fault| source.bad_weight(fault))?;
            let one_way = direction.and_then(|(column, yes)| is_one_way(row.cell(column), yes));
            edges.push((source, TypedEdge { ends, weight, one_way }));
        }
        match edges.iter().filter(|(_, edge)| edge.weight.is_none()).count() {
            0 => {}
            bare if bare == edges.len() => parts.notes.push(UNWEIGHTED.into()),
            bare => parts.notes.push(format!(
                "Note that a cost of 1 went to {} with no weight.",
                counted(bare, "edge")
            )),
        }
        if let Some(heuristic) = heuristic {
            let owner = self.owner_of(heuristic, [from, to]);
            let [values, vertices] = [heuristic, owner].map(|column| self.title(column));
            parts.notes.push(format!("The heuristic is {values}, at the vertex in {vertices}."));
            self.add_heuristics(owner, heuristic, parts, job);
        }
        Ok(edges)
    }

    /// The end of an edge that a column of heuristic values belongs to: one that has a single value
    /// for each vertex.
    fn owner_of(&self, heuristic: usize, mut ends: [usize; 2]) -> usize {
        if self.heads.get(heuristic).is_some_and(|head| columns::speaks_of_target(head)) {
            ends.reverse();
        }
        let agrees = |&end: &usize| {
            let mut values = HashMap::new();
            let mut pairs =
                self.column(end).zip(self.column(heuristic)).filter(|pair| !pair.1.is_empty());
            pairs.all(|(name, value)| *values.entry(name).or_insert(value) == value)
        };
        ends.into_iter().find(agrees).unwrap_or(ends[0])
    }

    pub fn add_heuristics(&self, names: usize, values: usize, parts: &mut Parts<'a>, job: &Job) {
        let notation = Notation::of(self, values, parts, job.options);
        for row in self
            .rows
            .iter()
            .filter(|row| !row.cell(values).is_empty() && !row.cell(names).is_empty())
        {
            parts.heuristics.push((
                Mention::loose(row.source, row.cell(names)),
                notation.plain(row.cell(values)),
            ));
        }
    }
}

/// `yes` is what "true" means in this column, if anything.
fn is_one_way(cell: &str, yes: Option<bool>) -> Option<bool> {
    match cell {
        _ if is_among(&["directed", "one-way", "oneway"], cell) => Some(true),
        _ if is_among(&["undirected", "mutual", "two-way", "both"], cell) => Some(false),
        _ if is_among(&["true", "yes", "y", "1"], cell) => yes,
        _ if is_among(&["false", "no", "n", "0"], cell) => yes.map(|yes| !yes),
        _ => None,
    }
}
