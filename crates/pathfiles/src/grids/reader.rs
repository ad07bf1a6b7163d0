//! What the stages of a reading share, and what they hand on.

use super::layout::Layout;
use crate::{Doubt, Error, ErrorKind, Format, Options, text};
use pathcore::{Cell, Grid, Rules, Unit};

/// The text, the caller's options, and the doubts made so far.
pub struct Reader<'a> {
    pub text: &'a str,
    /// The part of the text that the options leave to be read.
    pub page: &'a str,
    pub options: &'a Options,
    pub doubts: Vec<Doubt>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, options: &'a Options) -> Result<Self, Error> {
        let page = options.lines.as_ref().map_or(Ok(text), |range| {
            let (first, last) = (*range.start(), *range.end());
            let mut lines = text::lines(text).take(last).skip(first.wrapping_sub(1));
            let page =
                lines.next().map(|top| text::spanning(text, top, lines.last().unwrap_or(top)));
            let cause = || format!("there is nothing on lines {first} to {last}, counting from 1");
            page.filter(|page| !text::is_blank(page))
                .ok_or_else(|| Error::new(ErrorKind::BadOption, cause()))
        })?;
        Ok(Self { text, page, options, doubts: Vec::new() })
    }

    pub fn announce(&mut self, words: impl Into<String>) {
        self.doubts.push(Doubt::new(words));
    }

    /// Adds an alternative to the doubt announced last.
    pub fn suggest(&mut self, label: impl Into<String>, change: impl FnOnce(&mut Options)) {
        let mut options = self.options.clone();
        change(&mut options);
        if let Some(doubt) = self.doubts.last_mut() {
            doubt.alternatives.push((label.into(), options));
        }
    }

    pub fn suggest_format(&mut self, format: Format) {
        self.suggest(format!("Read as a {format}"), |it| it.format = Some(format));
    }

    pub fn suggest_lines(&mut self, label: &str, (first, last): (usize, usize)) {
        let label = format!("{label} {}", text::line_range((first, last)));
        self.suggest(label, |it| it.lines = Some(first..=last));
    }

    /// A refusal that points at `part`, a slice of the text.
    pub fn refusal(&self, part: &str, cause: impl Into<String>) -> Error {
        text::error_at(self.text, part, cause)
    }

    pub fn line_of(&self, part: &str) -> usize {
        text::place(self.text, part).0
    }

    /// The format's `usual` rules, as far as the options leave them.
    pub fn rules(&self, usual: Rules) -> Rules {
        Rules {
            moves: self.options.moves.unwrap_or(usual.moves),
            charge: self.options.charge.unwrap_or(usual.charge),
        }
    }

    /// For formats that have no markers for the options to name.
    pub fn refuse_markers(&self, format: Format) -> Result<(), Error> {
        if self.options.start.is_some() || self.options.goal.is_some() {
            let cause = format!("a {format} has no start or goal symbols; give the cells instead");
            return Err(Error::new(ErrorKind::BadOption, cause));
        }
        Ok(())
    }
}

pub fn no_grid() -> Error {
    let cause = "no maze or grid was found; the kinds that can be read are character mazes, box \
                 mazes, 0/1 matrices, number grids, Moving AI maps and exported grids";
    Error::new(ErrorKind::Unsupported, cause)
}

/// `what` is "rows" or "columns", and `part` is where the limit is passed.
pub fn too_many(text: &str, part: &str, what: &str) -> Error {
    let most = Grid::MAX_SIDE;
    let cause = format!("there are too many {what}: the limit is {most}×{most} cells");
    text::error_at(text, part, cause).with_kind(ErrorKind::TooLarge)
}

/// A grid whose trip is still to be decided.
pub struct Draft<'a> {
    pub format: Format,
    pub grid: Grid,
    pub layout: Layout,
    /// The symbols that block.
    pub walls: Vec<&'a str>,
    pub starts: Marks<'a>,
    pub goals: Marks<'a>,
    /// The gaps in the border, where the cells themselves do not show them.
    pub openings: Option<Vec<Vec<Cell>>>,
    /// The searches that it was saved with.
    pub searches: Vec<super::SavedSearch>,
    /// The unit that it was saved with.
    pub unit: Unit,
}

impl Draft<'_> {
    pub fn new(format: Format, grid: Grid, layout: Layout) -> Self {
        let (walls, starts, goals, openings, searches, unit) = Default::default();
        Self { format, grid, layout, walls, starts, goals, openings, searches, unit }
    }
}

/// The cells that carry one marker.
#[derive(Default)]
pub struct Marks<'a> {
    /// In reading order.
    pub cells: Vec<Cell>,
    /// The first two markers, as slices of the text.
    pub seen: Vec<&'a str>,
}

impl<'a> Marks<'a> {
    pub fn add(&mut self, cell: Cell, marker: &'a str) {
        if self.cells.last() != Some(&cell) {
            self.cells.push(cell);
            if self.seen.len() < 2 {
                self.seen.push(marker);
            }
        }
    }
}
