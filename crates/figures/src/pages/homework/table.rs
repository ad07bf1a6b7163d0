//! The tables as markup. A long one is shown a leaf at a time.

use std::{cell::RefCell, ops::Range, rc::Rc};

use course::table::{Cell, Entry, Kind, Paper, Row, Shape, Table};

use super::stage::Stage;
use crate::kit::{
    markup::{Element, element},
    words,
};

/// More would make each step slow to draw.
const MOST_CELLS: usize = 1600;
const MOST_ROWS: usize = 40;
const MOST_ENTRIES: usize = 24;
/// A printed figure is 600 px wide, and a cell takes less than its text, which spells out “via”.
const PAPER: Paper = Paper { width: 56.0, narrowest: 0.0 };
/// Room to write a cost and a letter by hand, for as many vertices as an exercise has.
const BLANK_PAPER: Paper = Paper { width: 53.0, narrowest: 3.5 };

/// The rows round the present step.
pub struct Leaf {
    /// For each row of the whole table, the step after which it can be written.
    steps: Vec<usize>,
    /// The row that the present step belongs to.
    now: usize,
    rows: Range<usize>,
}

/// The leaf that was last worked out.
pub type Cache = RefCell<Option<(Range<usize>, Rc<Table>)>>;

impl Leaf {
    pub fn new(stage: &Stage, shape: Shape) -> Self {
        let steps = stage.record.row_steps(shape);
        let size = match shape {
            Shape::Columns => (MOST_CELLS / stage.record.estimates.len()).min(MOST_ROWS),
            Shape::Frontier => MOST_ROWS,
            Shape::Boxes => steps.len(),
        };
        let now = if stage.is_over() {
            steps.len() - 1
        } else {
            steps.partition_point(|&step| step < stage.expanded)
        };
        let first = now / size * size;
        Self { rows: first..steps.len().min(first + size), now, steps }
    }

    /// `None` if it is the whole table.
    pub fn caption(&self) -> Option<String> {
        let [first, last, all] =
            [self.rows.start, self.rows.end - 1, self.steps.len() - 1].map(words::count);
        (self.rows.len() < self.steps.len()).then(|| format!("Rows {first} to {last}, of {all}."))
    }

    /// The step that shows all of the leaf before this one, or of the one after.
    pub fn neighbour(&self, is_later: bool) -> Option<usize> {
        let row = match is_later {
            true if self.rows.end == self.steps.len() => return None,
            true => (self.rows.end + self.rows.len()).min(self.steps.len()) - 1,
            false => self.rows.start.checked_sub(1)?,
        };
        Some(self.steps[row])
    }

    /// Rows that the player has not reached keep their room but are not shown, so that a student can
    /// work each one out before seeing it.
    /// With it come its parts for paper, if it is too wide for that and `may_print`.
    pub fn markup(
        &self,
        stage: &Stage,
        shape: Shape,
        cache: &Cache,
        may_print: bool,
    ) -> (Element, Option<Element>) {
        let known = cache.take().filter(|(rows, _)| *rows == self.rows).map(|(_, table)| table);
        let table = known.unwrap_or_else(|| {
            Rc::new(stage.problem.working(stage.record, shape, self.rows.clone()))
        });
        cache.replace(Some((self.rows.clone(), table.clone())));
        let class = |index: usize| match self.rows.start + index {
            _ if stage.is_over() => "",
            row if row > self.now => "later",
            row if row < self.now => "",
            row if self.steps[row] > stage.relaxed() => "now begun",
            _ => "now",
        };
        let parts = if may_print { table.split(PAPER) } else { Vec::new() };
        let printed = (parts.len() > 1).then(|| stacked(&parts, |part| with_classes(part, class)));
        (with_classes(&table, class), printed)
    }
}

pub fn whole(table: &Table) -> Element {
    with_classes(table, |_| "")
}

/// In as many parts as it takes to fit on paper.
pub fn printed(table: &Table) -> Element {
    stacked(&table.split(PAPER), whole)
}

/// Its headings and first row, and rows to fill in. Its parts tell nothing of what the cells would hold.
pub fn blank(table: &Table, shape: Shape, rows: usize) -> Element {
    let class = if shape == Shape::Columns { "blank" } else { "blank with-list" };
    let empty = table.blank(shape, rows);
    let parts = if shape == Shape::Columns { empty.split(BLANK_PAPER) } else { vec![empty] };
    stacked(&parts, |part| whole(part).class(class).set("style", format_args!("--rows:{rows}")))
}

fn stacked(parts: &[Table], markup: impl Fn(&Table) -> Element) -> Element {
    let boxed = |part| element("div").class("working").child(markup(part));
    element("div").class("parts").children(parts.iter().map(boxed))
}

fn head(table: &Table) -> Element {
    let headings = table.head.iter().map(|text| element("th").set("scope", "col").text(text));
    element("thead").child(element("tr").children(headings))
}

fn with_classes(table: &Table, class: impl Fn(usize) -> &'static str) -> Element {
    let row = |(index, row): (usize, &Row)| {
        let heading = element("th").set("scope", "row").text(row.cells[0].text());
        element("tr").class(class(index)).child(heading).children(row.cells[1..].iter().map(cell))
    };
    let rows = table.rows.iter().enumerate().map(row);
    element("table").child(head(table)).child(element("tbody").children(rows))
}

fn cell(cell: &Cell) -> Element {
    let class = match cell.kind {
        Kind::Plain => "",
        Kind::Expanded => "expanded",
        Kind::Names => "names",
        Kind::Unfound => "unfound",
        Kind::Relaxed => "relaxed",
        Kind::Current => "current",
        Kind::Settled => "settled",
    };
    let add = |made: Element, (index, entry): (usize, &Entry)| {
        let made = made.text(if index > 0 { ", " } else { "" });
        match cell.kind {
            Kind::Names if cell.entries.len() > 1 || entry.is_new => made
                .child(element("span").set_if(entry.is_new, "class", "relaxed").text(&entry.text)),
            _ => made
                .text(&entry.text)
                .children(entry.via.iter().map(|via| element("sub").text(format_args!(" {via}")))),
        }
    };
    let made =
        cell.entries.iter().take(MOST_ENTRIES).enumerate().fold(element("td").class(class), add);
    made.text(if cell.entries.len() > MOST_ENTRIES { ", …" } else { "" })
}
