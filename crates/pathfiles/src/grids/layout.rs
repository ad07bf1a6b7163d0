//! Drawing a route into the text that a grid came from.

use std::ops::Range;

use super::{
    sort::{reading_order, sorted, sorted_by},
    table::{Split, Table},
};
use crate::text::{lines, offset};
use pathcore::Cell;

/// The lines of a file that hold its grid, and where each cell stands in them.
#[derive(Clone, Debug)]
pub struct Layout {
    text: String,
    rows: Vec<Range<usize>>,
    split: Split,
    /// The column and row of the table that show cell 0,0, and the distance to the next cell.
    origin: (usize, usize),
    pitch: (usize, usize),
    /// Cells that a route leaves as they are, in reading order.
    spared: Vec<Cell>,
    route_symbol: char,
}

impl Layout {
    /// `table` is made of slices of `file`, in order.
    pub fn new(file: &str, table: &Table) -> Self {
        let range = |row: &&str| offset(file, row)..offset(file, row) + row.len();
        let top = table.rows.first().map_or(0, |row| range(row).start);
        let bottom = table.rows.last().map_or(0, |row| range(row).end);
        let start = file[..top].rfind(['\n', '\r']).map_or(0, |at| at + 1);
        let end = file[bottom..].find(['\n', '\r']).map_or(file.len(), |at| bottom + at);
        Self {
            text: file[start..end].to_owned(),
            rows: table.rows.iter().map(range).map(|it| it.start - start..it.end - start).collect(),
            split: table.split,
            origin: (0, 0),
            pitch: (1, 1),
            spared: Vec::new(),
            route_symbol: unused_symbol(file, &file[top..bottom]),
        }
    }

    /// For rooms, which are several glyphs apart.
    pub fn spread(self, origin: (usize, usize), pitch: (usize, usize)) -> Self {
        Self { origin, pitch, ..self }
    }

    pub fn spare(&mut self, cells: &[Cell]) {
        self.spared = sorted_by(cells, reading_order);
    }

    pub fn route_symbol(&self) -> char {
        self.route_symbol
    }

    pub fn marked(&self, route: &[Cell]) -> String {
        let mut marked = String::with_capacity(self.text.len() + 1);
        let mut copied = 0;
        for spots in self.spots(route).chunk_by(|one, other| one.0 == other.0) {
            let Some(row) = self.rows.get(spots[0].0) else { break };
            marked.push_str(&self.text[copied..row.start]);
            self.mark_row(&self.text[row.clone()], spots.iter().map(|it| it.1), &mut marked);
            copied = row.end;
        }
        marked.push_str(&self.text[copied..]);
        lines(&marked).flat_map(|line| [line, "\n"]).collect()
    }

    /// The rows and columns of the table to mark, sorted.
    fn spots(&self, route: &[Cell]) -> Vec<(usize, usize)> {
        let spot = |cell: &Cell| {
            let (x, y) = (cell.x as usize, cell.y as usize);
            (self.origin.1 + y * self.pitch.1, self.origin.0 + x * self.pitch.0)
        };
        let is_spared = |cell: &Cell| {
            self.spared.binary_search_by_key(&(cell.y, cell.x), |it| (it.y, it.x)).is_ok()
        };
        let mut spots: Vec<_> = route.iter().filter(|it| !is_spared(it)).map(spot).collect();
        if self.pitch.1 > 1 {
            // A mark in each doorway joins the rooms into a line.
            let steps = route.windows(2).map(|step| (spot(&step[0]), spot(&step[1])));
            spots.extend(steps.map(|(from, to)| (from.0.midpoint(to.0), from.1.midpoint(to.1))));
        }
        let mut spots = sorted(spots);
        spots.dedup();
        spots
    }

    fn mark_row(&self, row: &str, columns: impl Iterator<Item = usize> + Clone, out: &mut String) {
        // An editor may have trimmed the very cells that the route crosses.
        let wanted = columns.clone().last().map_or(0, |last| last + 1);
        let mut row = row.to_owned();
        let missing = wanted.saturating_sub(self.split.spans(&row).count());
        row.extend(match self.split {
            Split::Glyphs(width) => std::iter::repeat_n(' ', missing * usize::from(width)),
            Split::At(delimiter) => std::iter::repeat_n(delimiter.into(), missing),
            Split::Blanks => std::iter::repeat_n(' ', 0),
        });

        let mut columns = columns.peekable();
        let mut copied = 0;
        for (x, span) in self.split.spans(&row).enumerate().take(wanted) {
            if columns.next_if_eq(&x).is_none() {
                continue;
            }
            let old = match self.split.content(span) {
                "" if span.contains(['"', '\'']) => span.trim().trim_matches(['"', '\'']),
                "" => crate::text::first_glyph(span),
                _ if self.split.is_glyphs() => crate::text::first_glyph(span.trim()),
                content => content,
            };
            out.push_str(&row[copied..offset(&row, old)]);
            if !self.split.is_glyphs() {
                out.extend(old.chars().skip(1).map(|_| ' '));
            }
            out.push(self.route_symbol);
            if self.pitch.0 > 1 && ["_", "─"].contains(&old) {
                // Here a room shares its glyph with the wall below it, so underline the mark.
                out.push('\u{332}');
            }
            copied = offset(&row, old) + old.len();
        }
        out.push_str(&row[copied..]);
    }
}

fn unused_symbol(file: &str, grid: &str) -> char {
    // Emoji are twice as wide as letters, so only another keeps the columns straight.
    let is_emoji = |it: char| matches!(it, '⬛' | '⬜' | '\u{1f300}'..);
    let liked = if grid.chars().take(8).any(is_emoji) { "🟡🔵🟣🟠" } else { "*o+@•×" };
    let mut symbols = liked.chars().chain('◆'..='◗');
    symbols.find(|&symbol| !file.contains(symbol)).unwrap_or('\u{fffd}')
}
