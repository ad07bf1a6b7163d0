//! Writes a failing input as a test, below the reader's own code, so that the file runs as it is.

use askama::Template;
use pathcore::{Algorithm, Node};

use crate::{Case, Form, Language, Program, Subject, symptom::Trial};

/// What the test holds the search to, beyond a right route.
pub enum Expectation {
    RightRoute,
    Avoids(Node),
    /// It must not look at these in this order.
    OtherOrder(Vec<Node>),
}

/// Each value is a literal in the test's language.
struct Test<'a> {
    source: &'a str,
    function: &'a str,
    is_grid: bool,
    is_problem: bool,
    is_astar: bool,
    /// The graph or the grid.
    map: String,
    heuristic: String,
    start: String,
    goal: String,
    has_route: bool,
    steps: Option<i64>,
    cost: Option<i64>,
    avoided: Option<String>,
    wrong_order: Option<String>,
}

#[derive(Template)]
#[template(path = "test.py.jinja", escape = "none")]
struct Python<'a> {
    t: Test<'a>,
}

#[derive(Template)]
#[template(path = "test.js.jinja", escape = "none")]
struct JavaScript<'a> {
    t: Test<'a>,
}

pub fn write(program: &Program, subject: Subject, trial: &Trial, expected: &Expectation) -> String {
    let case = &trial.case;
    let literal = |node: Node| match (&case.walls, program.language) {
        (None, _) => format!("\"{}\"", case.name(node)),
        (Some(_), Language::Python) => case.label(case.name(node)),
        (Some(_), Language::JavaScript) => format!("[{}]", case.name(node).replace(',', ", ")),
    };
    let counts_steps = subject.algorithm == Algorithm::BreadthFirst || case.walls.is_some();
    let best = trial.best().filter(|_| subject.algorithm != Algorithm::DepthFirst);
    let t = Test {
        source: program.source.trim_end(),
        function: subject.function(),
        is_grid: subject.form == Form::Grid,
        is_problem: subject.form == Form::Problem,
        is_astar: subject.algorithm == Algorithm::AStar,
        map: case.map_literal(),
        heuristic: case.heuristic_literal(),
        start: literal(case.start),
        goal: literal(case.goal),
        has_route: trial.best().is_some(),
        steps: best.filter(|_| counts_steps),
        cost: best.filter(|_| !counts_steps),
        avoided: if let Expectation::Avoids(node) = expected { Some(literal(*node)) } else { None },
        wrong_order: match expected {
            Expectation::OtherOrder(nodes) => Some(joined(nodes.iter().map(|&it| literal(it)))),
            _ => None,
        },
    };
    let text = match program.language {
        Language::Python => Python { t }.render(),
        Language::JavaScript => JavaScript { t }.render(),
    };
    text.expect("a string can be written to") + "\n"
}

impl Case {
    /// The graph or the grid, as both Python and JavaScript write it.
    pub fn map_literal(&self) -> String {
        let Some(walls) = &self.walls else {
            let entry = |node| {
                let edge = |arc: &crate::Arc| format!("\"{}\": {}", self.name(arc.to), arc.cost);
                format!("\"{}\": {{{}}}", self.name(node), joined(self.arcs_from(node).map(edge)))
            };
            return format!("{{{}}}", joined(self.nodes().map(entry)));
        };
        let row =
            |row: &[bool]| format!("[{}]", joined(row.iter().map(|&it| u8::from(it).to_string())));
        format!("[{}]", joined(walls.cells.chunks(walls.cols as usize).map(row)))
    }

    pub fn heuristic_literal(&self) -> String {
        let entries = self.names.iter().zip(&self.heuristic);
        format!("{{{}}}", joined(entries.map(|(name, value)| format!("\"{name}\": {value}"))))
    }
}

fn joined(items: impl Iterator<Item = String>) -> String {
    Vec::from_iter(items).join(", ")
}
