//! What the stages of a reading share, and what they hand on.

use super::{Choice, Format, Options, ReadError, layout::Layout};
use crate::text;
use pathcore::{Cell, Grid, Rules};

/// The text, the caller's options, and the choices made so far.
pub struct Reader<'a> {
    pub text: &'a str,
    /// The part of the text that the options leave to be read.
    pub page: &'a str,
    pub options: &'a Options,
    pub choices: Vec<Choice>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, options: &'a Options) -> Result<Self, ReadError> {
        let page = options.lines.as_ref().map_or(Ok(text), |range| {
            let (first, last) = (*range.start(), *range.end());
            let mut lines = text::lines(text).take(last).skip(first.wrapping_sub(1));
            let page =
                lines.next().map(|top| text::spanning(text, top, lines.last().unwrap_or(top)));
            let cause = || format!("there is nothing on lines {first} to {last}, counting from 1");
            page.filter(|page| !text::is_blank(page)).ok_or_else(|| ReadError::new(cause()))
        })?;
        Ok(Self { text, page, options, choices: Vec::new() })
    }

    pub fn announce(&mut self, words: impl Into<String>) {
        self.choices.push(Choice { words: words.into(), alternatives: Vec::new() });
    }

    /// Adds an alternative to the choice announced last.
    pub fn offer(&mut self, label: impl Into<String>, change: impl FnOnce(&mut Options)) {
        let mut options = self.options.clone();
        change(&mut options);
        if let Some(choice) = self.choices.last_mut() {
            choice.alternatives.push((label.into(), options));
        }
    }

    pub fn offer_format(&mut self, format: Format) {
        self.offer(format!("Read as a {format}"), |it| it.format = Some(format));
    }

    pub fn offer_lines(&mut self, label: &str, (first, last): (usize, usize)) {
        let label = format!("{label} {}", text::line_range((first, last)));
        self.offer(label, |it| it.lines = Some(first..=last));
    }

    /// A refusal that points at `part`, a slice of the text.
    pub fn refusal(&self, part: &str, cause: impl Into<String>) -> ReadError {
        ReadError::at(self.text, part, cause)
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
    pub fn refuse_markers(&self, format: Format) -> Result<(), ReadError> {
        if self.options.start.is_some() || self.options.goal.is_some() {
            let cause = format!("a {format} has no start or goal symbols; give the cells instead");
            return Err(ReadError::new(cause));
        }
        Ok(())
    }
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
}

impl Draft<'_> {
    pub fn new(format: Format, grid: Grid, layout: Layout) -> Self {
        let (walls, starts, goals, openings, searches) = Default::default();
        Self { format, grid, layout, walls, starts, goals, openings, searches }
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
