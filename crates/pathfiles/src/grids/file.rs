//! The result of reading a text.

use super::{
    SavedSearch, ends,
    layout::Layout,
    reader::{Draft, Marks, Reader},
};
use crate::{
    Doubt, Error, Format,
    text::{listed, quoted},
};
use pathcore::{Cell, Charge, Grid, Node, Unit};

/// A grid, the trip across it, and an account of how the text was understood.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GridFile {
    /// The cells and the rules of movement.
    pub grid: Grid,
    /// Where the trip begins.
    pub start: Cell,
    /// The trip ends at the nearest of these. There is always at least one.
    pub goals: Vec<Cell>,
    /// The kind of file.
    pub format: Format,
    /// The search that an exported grid was saved with, and then any that it was being compared
    /// with. Empty for other formats.
    pub searches: Vec<SavedSearch>,
    /// The rules of whatever is to walk it. It may not fit at the ends.
    pub unit: Unit,
    /// Each place where the reader had to choose. Show them to the user.
    pub doubts: Vec<Doubt>,
    summary: String,
    layout: Layout,
}

impl GridFile {
    pub(super) fn new(mut reader: Reader, draft: Draft) -> Result<Self, Error> {
        let unit = reader.options.unit(draft.unit);
        let (start, goals) = ends::decide(&mut reader, &draft, unit)?;
        let summary = summarise(&draft, start, &goals);
        let Draft { format, grid, mut layout, searches, .. } = draft;
        // Markers stay visible under a route. The ends of an export are in its header instead.
        if format != Format::Fourways {
            layout.spare(&[draft.starts.cells, draft.goals.cells].concat());
        }
        let doubts = reader.doubts;
        Ok(Self { grid, start, goals, format, searches, unit, doubts, summary, layout })
    }

    /// How the text was read, in two sentences: format, size, walls and moves, then the ends.
    pub fn summary(&self) -> String {
        self.summary.clone()
    }

    /// For a grid that was made from a level: `sentence` takes the place of the summary's first,
    /// and no search was saved with it.
    #[doc(hidden)]
    #[must_use]
    pub fn retold(mut self, sentence: &str) -> Self {
        let ends = self.summary.rfind(" The start is ").unwrap_or(self.summary.len());
        self.summary.replace_range(..ends, sentence);
        self.searches.clear();
        self
    }

    /// The grid in the symbols and layout that it came in, without any title or legend, and with
    /// [`route_symbol`](Self::route_symbol) on each cell of `route` that holds no marker.
    pub fn marked(&self, route: &[Node]) -> String {
        let cells: Vec<_> = route.iter().map(|&node| self.grid.cell(node)).collect();
        self.layout.marked(&cells)
    }

    /// The symbol that marks a route. The file does not use it.
    pub fn route_symbol(&self) -> char {
        self.layout.route_symbol()
    }
}

fn summarise(draft: &Draft, start: Cell, goals: &[Cell]) -> String {
    let Draft { format, grid, .. } = draft;
    let (width, height) = (grid.width(), grid.height());
    let units = if *format == Format::Boxes { "rooms" } else { "cells" };
    let walls = match &draft.walls[..] {
        [] => String::new(),
        walls => format!("{} as wall and ", listed(walls.iter().map(|it| quoted(it)))),
    };
    let moves = grid.rules().moves.count();
    let charge = match grid.rules().charge {
        _ if grid.is_uniform() => "",
        Charge::Enter => "; a step pays for the cell entered",
        Charge::Mean => "; a step pays the mean of its two cells",
    };
    let goal = match goals {
        [only] => end_in_words(*only, &draft.goals),
        _ => format!("the nearest of {} {units}", goals.len()),
    };
    let start = end_in_words(start, &draft.starts);
    format!(
        "Read as a {format} of {width}×{height} {units}, with {walls}{moves} moves{charge}. \
         The start is {start} and the goal is {goal}."
    )
}

fn end_in_words(cell: Cell, marks: &Marks) -> String {
    match marks.seen.first() {
        Some(marker) if marks.cells.contains(&cell) => format!("{} at {cell}", quoted(marker)),
        _ => cell.to_string(),
    }
}
