//! Tables as text to hand in. A name stays text in each format.

use std::iter::{once, once_with};

use pathcore::Algorithm;
use pathfiles::text::grouped;

use super::{Shape, Table, latex};
use crate::{Problem, Record};

// Each row is worked out from all that came before it, so these bound the time as well as the size.
const MOST_STEPS: usize = 10_000;
const MOST_VERTICES: usize = 100_000;
/// The cells of the columns, or the lengths of all the frontiers.
const MOST_ENTRIES: usize = 5_000_000;
/// As many as LaTeX has room for on a page.
const ROWS_AT_ONCE: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Markdown,
    Csv,
    Latex,
}

impl Problem<'_> {
    /// `A* from S to G`
    pub fn title(&self) -> String {
        let to = self.goal_names().map_or(String::new(), |goal| format!(" to {goal}"));
        let comma = if self.algorithm.name().starts_with("From") { "," } else { "" };
        format!("{}{comma} from {}{to}", self.algorithm, self.graph.name(self.start))
    }

    /// What a student is asked to do, in two sentences.
    pub fn question(&self) -> String {
        let goal = self.goal_names().unwrap_or("every vertex".into());
        let wanted = match self.algorithm {
            Algorithm::BellmanFord => "the cost of each vertex after each pass",
            _ => "the order in which the vertices are expanded",
        };
        let route = if !self.goals.is_empty() {
            ", and the route that it finds, if any, with its cost"
        } else {
            ""
        };
        let comma = if self.algorithm == Algorithm::Bidirectional { "," } else { "" };
        format!(
            "Run {}{comma} from {} to {goal}. Give {wanted}{route}.",
            self.algorithm.in_prose(),
            self.graph.name(self.start)
        )
    }

    /// The question and its rules, the working, each vertex's distance and path, and the result,
    /// a few rows at a time. The error is a sentence.
    pub fn export(
        &self,
        record: &Record,
        shape: Shape,
        format: Format,
    ) -> Result<impl Iterator<Item = String>, String> {
        record.check_export(shape)?;
        let (opening, closing) = match format {
            Format::Markdown => ("", ""),
            // Without the byte-order mark, Excel does not take the file for UTF-8.
            Format::Csv => ("\u{feff}", ""),
            Format::Latex => (latex::OPENING, latex::CLOSING),
        };
        let question = format.paragraph(&format!("{}. {}", self.title(), self.rules_sentence()));
        let working = (0..record.row_steps(shape).len()).step_by(ROWS_AT_ONCE).map(move |first| {
            format.table(&self.working(record, shape, first..first + ROWS_AT_ONCE), first == 0)
        });
        let ending = once_with(move || {
            let results = format.table(&self.results(record), true);
            format!("\n{results}\n{}{closing}", format.paragraph(&self.conclusion(record)))
        });
        Ok(once(format!("{opening}{question}\n")).chain(working).chain(ending))
    }
}

impl Record {
    /// Refuses tables that are past a limit. The error is a sentence.
    pub fn check_export(&self, shape: Shape) -> Result<(), String> {
        let (steps, vertices) = (self.steps(), self.estimates.len());
        let (trace, paths) = (&self.trace, 0..self.trace.path_count());
        let rows_open = |id| match trace.relaxation(id) {
            path if path.effect.is_accepted() => trace.left_at(id).unwrap_or(steps + 1) - path.step,
            _ => 0,
        };
        let (entries, advice) = match shape {
            Shape::Columns => (
                self.row_steps(shape).len().saturating_mul(vertices),
                " The table of the frontier may be smaller.",
            ),
            Shape::Boxes => (paths.len(), ""),
            Shape::Frontier if self.algorithm() == Algorithm::BellmanFord => (paths.len(), ""),
            Shape::Frontier => (paths.map(rows_open).fold(0, usize::saturating_add), ""),
        };
        let measures = [
            (steps, MOST_STEPS, "steps", ""),
            (vertices, MOST_VERTICES, "vertices", ""),
            (entries, MOST_ENTRIES, "entries", advice),
        ];
        measures.into_iter().find(|(count, most, ..)| count > most).map_or(
            Ok(()),
            |(count, most, what, advice)| {
                let [count, most] = [count, most].map(grouped);
                Err(format!("These tables have {count} {what}, and the limit of an export is {most}.{advice}"))
            },
        )
    }
}

impl Format {
    pub fn paragraph(self, text: &str) -> String {
        self.escaped(text) + "\n"
    }

    /// Unless it `is_first`, it goes on from the last.
    pub fn table(self, table: &Table, is_first: bool) -> String {
        let (rule, [left, between, right]) = match self {
            Self::Markdown => {
                (format!("|{}\n", "---|".repeat(table.head.len())), ["| ", " | ", " |"])
            }
            Self::Csv => (String::new(), ["", ",", ""]),
            Self::Latex => return latex::tables(table),
        };
        let line = |cells: &Vec<String>| {
            let cells: Vec<_> = cells.iter().map(|cell| self.escaped(cell)).collect();
            format!("{left}{}{right}\n", cells.join(between))
        };
        let head = is_first.then(|| line(&table.head) + &rule);
        head.into_iter().chain(table.texts().map(|cells| line(&cells))).collect()
    }

    pub fn escaped(self, text: &str) -> String {
        match self {
            Self::Markdown => text
                .chars()
                .flat_map(|letter| {
                    "\\`*_[]<>|&~$#".contains(letter).then_some('\\').into_iter().chain([letter])
                })
                .collect(),
            Self::Csv => csv(text),
            Self::Latex => latex::escaped(text),
        }
    }
}

fn csv(text: &str) -> String {
    // Programs read these too, so our own symbols are spelt in ASCII.
    let text = match text {
        "∞" => "inf".into(),
        "–" => "-".into(),
        _ => text.replace('→', "->").replace('←', "<-").replace('…', "..."),
    };
    let is_harmless = text
        .strip_prefix('-')
        .is_some_and(|rest| rest.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.'));
    let guard = if text.starts_with(['=', '+', '-', '@']) && !is_harmless { "'" } else { "" };
    if text.contains([',', ';', '"']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

impl Table {
    pub fn texts(&self) -> impl Iterator<Item = Vec<String>> {
        self.rows.iter().map(|row| row.cells.iter().map(super::Cell::text).collect())
    }

    /// In columns, for a terminal.
    pub fn aligned(&self) -> String {
        let lines: Vec<_> = [self.head.clone()].into_iter().chain(self.texts()).collect();
        let width = |column: usize| {
            lines.iter().map(|line| line[column].chars().count()).max().unwrap_or(0)
        };
        let widths: Vec<_> = (0..self.head.len()).map(width).collect();
        let line = |cells: &Vec<String>| {
            let padded: String =
                cells.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}  ")).collect();
            padded.trim_end().to_owned() + "\n"
        };
        lines.iter().map(line).collect()
    }
}
