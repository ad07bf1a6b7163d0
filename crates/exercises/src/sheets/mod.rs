//! A class set as a document: a sheet for each student, and then the keys.

mod latex;

use std::fmt::Write;

use course::{
    Problem,
    table::{Format, Shape, Table},
};
use pathfiles::graphs::Edge;

use crate::{Exercise, Variant};

/// Every blank table of a set has this many more rows than its longest key, so that none gives its
/// length away.
const SPARE_ROWS: usize = 2;

/// The rows that a blank table needs, in this shape, for any of these.
pub fn blank_rows(set: &[Exercise], shape: Shape) -> usize {
    let rows = set.iter().map(|exercise| exercise.key().row_steps(shape).len());
    rows.max().unwrap_or(0) + SPARE_ROWS
}

impl Exercise {
    /// The question and its rules.
    pub fn question(&self) -> String {
        format!("{} {}", self.task(), self.problem().rules_sentence())
    }

    /// The question alone.
    pub fn task(&self) -> String {
        let ground = match self.code.request.variant {
            Variant::Grid => " Move up, down, left or right, for 1 a move, and not into a wall.",
            _ => "",
        };
        self.problem().question() + ground
    }

    /// The working, and the result in sentences.
    fn answer(&self, shape: Shape) -> (Table, String) {
        let (problem, record) = (self.problem(), self.key());
        let report = problem.heuristic_report().map_or(String::new(), |words| format!(" {words}"));
        (problem.working(&record, shape, 0..usize::MAX), problem.conclusion(&record) + &report)
    }
}

/// `page` is the address of the homework page.
pub fn latex(set: &[Exercise], shape: Shape, page: &str) -> String {
    latex::document(set, shape, page)
}

/// The drawings are Mermaid's, which most viewers lay out for themselves.
pub fn markdown(set: &[Exercise], shape: Shape, page: &str) -> String {
    let (format, rows, mut text) = (Format::Markdown, blank_rows(set, shape), String::new());
    for exercise in set {
        let (working, _) = exercise.answer(shape);
        let _ = write!(
            text,
            "# Exercise {}\n\nName:\n\n{}\n{}\n{}\nRoute:\n\nCost:\n\n[Try it online](<{}>)\n\n",
            exercise.code.number,
            format.paragraph(&exercise.question()),
            mermaid(&exercise.problem()),
            format.table(&working.blank(shape, rows), true),
            exercise.link(page),
        );
    }
    text += "# Keys\n";
    for exercise in set {
        let (working, result) = exercise.answer(shape);
        let (table, result) = (format.table(&working, true), format.paragraph(&result));
        let _ = write!(text, "\n## Key {}\n\n{table}\n{result}", exercise.code.number);
    }
    text
}

/// The drawing, and the same in words for a viewer that cannot draw it.
fn mermaid(problem: &Problem) -> String {
    let graph = problem.graph;
    let (mut drawing, mut edges, mut values) = (String::new(), Vec::new(), Vec::new());
    for vertex in &graph.vertices {
        let (name, value) = (&vertex.name, vertex.heuristic.map(|it| graph.text(it)));
        let below = value.as_ref().map_or(String::new(), |value| format!("<br>h={value}"));
        let _ = writeln!(drawing, "  {name}((\"{name}{below}\"))");
        values.extend(value.map(|value| format!("h({name}) = {value}")));
    }
    for &Edge { from, to, weight, one_way } in &graph.edges {
        let (from, to, weight) = (graph.name(from), graph.name(to), graph.text(weight));
        let (line, mark) = if one_way { ("-->", "→") } else { ("---", "–") };
        let _ = writeln!(drawing, "  {from} {line}|\"{weight}\"| {to}");
        edges.push(format!("{from}{mark}{to} {weight}"));
    }
    let values = if values.is_empty() {
        String::new()
    } else {
        format!("\nHeuristic: {}.\n", values.join(", "))
    };
    format!("```mermaid\nflowchart LR\n{drawing}```\n\nEdges: {}.\n{values}", edges.join(", "))
}
