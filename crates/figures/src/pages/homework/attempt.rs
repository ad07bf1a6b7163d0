//! The table that a student fills in while the answer is hidden.

use exercises::attempt::{Column, Marks, Row, mark};
use pathcore::Algorithm;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Homework, controls::option, draft::Draft};
use crate::kit::markup::{Element, element};

/// Past these, a table is no work for a hand.
const MOST_VERTICES: usize = 30;
pub const MOST_ROWS: usize = 60;
const LONGEST_CELL: usize = 30;

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct AttemptView {
    pub help: &'static str,
    pub table: Element,
    pub is_blank: bool,
    /// Empty until it is checked.
    pub words: String,
    /// `right`, `unfinished` or `wrong`.
    pub grade: &'static str,
}

impl Draft {
    pub fn fill_in(&mut self, row: usize, column: usize, text: &str) {
        if row < MOST_ROWS && column < 4 {
            self.attempt.resize(self.attempt.len().max(row + 1), Row::default());
            self.attempt[row][column] =
                text.chars().filter(|it| !it.is_control()).take(LONGEST_CELL).collect();
        }
        while self.attempt.last().is_some_and(|row| row.iter().all(String::is_empty)) {
            self.attempt.pop();
        }
        self.is_checked = false;
    }
}

impl AttemptView {
    pub(super) fn of(homework: &Homework) -> Option<Self> {
        let Homework { draft, case, .. } = homework;
        let (problem, record) = (case.problem(), &case.search.as_ref().ok()?.record);
        let is_by_hand =
            problem.graph.vertices.len() <= MOST_VERTICES && record.steps() <= MOST_ROWS;
        (draft.is_answer_hidden && is_by_hand).then_some(())?;
        let marks = mark(&problem, record, &draft.attempt).filter(|_| draft.is_checked);
        let slip = marks.as_ref().and_then(|marks| marks.slips.first());
        let (columns, is_by_vertex) =
            (Column::of(&problem), problem.algorithm == Algorithm::BellmanFord);
        let heading = |column: Column| match column {
            Column::Vertex if is_by_vertex => "Vertex",
            Column::Vertex => "Expanded",
            Column::Parent => "From",
            Column::G => "g",
            Column::F => "f = g + h",
        };
        let cell = |row: usize, column: Column| {
            let typed = draft.attempt.get(row).map_or("", |cells| &cells[column as usize]);
            let names = problem.graph.vertices.iter().map(|vertex| vertex.name.as_str());
            let options = [""].into_iter().chain(names).map(|it| option(it, it, it == typed));
            // A phone's pad of digits has no minus sign.
            let keys = if problem.graph.negative_edge().is_some() { "text" } else { "decimal" };
            let control = match column {
                Column::Vertex | Column::Parent => element("select").children(options),
                Column::G | Column::F => (element("input").set("type", "text").set("value", typed))
                    .set("inputmode", keys)
                    .set("autocomplete", "off"),
            };
            let is_slip = slip.is_some_and(|slip| (slip.row, slip.column) == (row, column));
            element("td").child(
                control
                    .set("aria-label", format_args!("Row {}: {}", row + 1, heading(column)))
                    .set("data-cell", format_args!("[{row},{}]", column as usize))
                    .set_if(is_slip, "aria-invalid", true),
            )
        };
        // One spare row at a time, so that the table does not give away its length.
        let is_done = marks.as_ref().is_some_and(|it| it.is_finished && it.slips.is_empty());
        let count = (draft.attempt.len() + usize::from(!is_done)).clamp(3, MOST_ROWS);
        let rows = (0..count).map(|row| {
            let is_right = marks.is_some() && row < slip.map_or(draft.attempt.len(), |it| it.row);
            element("tr")
                .set_if(is_right, "class", "right")
                .child(element("th").set("scope", "row").text(row + 1))
                .children(columns.iter().map(|&column| cell(row, column)))
        });
        let headings = ["Row"].into_iter().chain(columns.iter().map(|&column| heading(column)));
        let headings = headings.map(|text| element("th").set("scope", "col").text(text));
        Some(Self {
            help: match is_by_vertex {
                true => "Give each vertex a row, with its final cost, g, and where that came from.",
                false if columns.contains(&Column::G) => {
                    "A row for each vertex that you expand, the start first. g is its cost so far."
                }
                false => "A row for each vertex that you expand, the start first.",
            },
            table: element("table")
                .child(element("thead").child(element("tr").children(headings)))
                .child(element("tbody").children(rows)),
            is_blank: draft.attempt.is_empty(),
            words: marks.as_ref().map_or(String::new(), Marks::words),
            grade: match &marks {
                _ if slip.is_some() => "wrong",
                Some(marks) if marks.is_finished => "right",
                _ => "unfinished",
            },
        })
    }
}
