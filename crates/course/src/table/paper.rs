//! Paper cannot scroll, so a wide table is cut into several that fit.

use super::{Cell, Kind, Row, Table};

/// Lengths are in ems.
#[derive(Clone, Copy, Debug)]
pub struct Paper {
    pub width: f32,
    /// The least for a column past the stub.
    pub narrowest: f32,
}

/// On both sides of a cell together.
pub(super) const PADDING: f32 = 1.0;
/// A longer text is expected to wrap.
pub(super) const WIDEST: f32 = 13.0;

/// A little over its width in a usual text face.
pub(super) fn ems(text: &str) -> f32 {
    let width = |letter| match letter {
        'i' | 'l' | 'j' | 't' | 'f' | 'r' | ' ' | '.' | ',' | '(' | ')' => 0.4,
        'm' | 'w' => 0.85,
        'a'..='z' | '0'..='9' => 0.57,
        '!'..='~' if !matches!(letter, 'M' | 'W') => 0.8,
        _ => 1.05,
    };
    text.chars().map(width).sum()
}

impl Table {
    /// What each column would need if nothing wrapped.
    pub(super) fn widths(&self) -> Vec<f32> {
        let width = |(column, heading): (usize, &String)| {
            let cells = self.rows.iter().map(|row| ems(&row.cells[column].text()));
            cells.fold(ems(heading), f32::max)
        };
        self.head.iter().enumerate().map(width).collect()
    }

    /// Each part repeats the stub. A table with a list in it stays whole, since the list can wrap.
    pub fn split(&self, paper: Paper) -> Vec<Self> {
        let is_list = |cell: &Cell| cell.kind == Kind::Names;
        if self.rows.first().is_some_and(|row| row.cells.iter().any(is_list)) {
            return vec![self.clone()];
        }
        let widths: Vec<_> =
            self.widths().iter().map(|width| width.min(WIDEST) + PADDING).collect();
        let room = paper.width - widths[..self.stub].iter().sum::<f32>();
        let (mut cuts, mut used) = (vec![self.stub], 0.0);
        for (column, width) in widths.iter().enumerate().skip(self.stub) {
            let width = width.max(paper.narrowest);
            if used > 0.0 && used + width > room {
                cuts.push(column);
                used = 0.0;
            }
            used += width;
        }
        cuts.push(widths.len());
        let part = |cut: &[usize]| {
            let row = |row: &Row| Row {
                step: row.step,
                cells: [&row.cells[..self.stub], &row.cells[cut[0]..cut[1]]].concat(),
            };
            Self {
                head: [&self.head[..self.stub], &self.head[cut[0]..cut[1]]].concat(),
                rows: self.rows.iter().map(row).collect(),
                stub: self.stub,
            }
        };
        cuts.windows(2).map(part).collect()
    }
}
