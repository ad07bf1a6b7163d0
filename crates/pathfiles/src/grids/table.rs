//! Rows of cells, left where they stand in the text.

use std::iter;

use super::sort::sorted;
use crate::{
    Error,
    text::{self, first_glyph},
};
use pathcore::{Cell, Grid};

pub const MAX_SIDE: usize = Grid::MAX_SIDE as usize;

/// How a row is cut into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// Every so many glyphs.
    Glyphs(u8),
    /// At this character, outside quotes.
    At(u8),
    /// At each run of blanks.
    Blanks,
}

impl Split {
    pub fn is_glyphs(self) -> bool {
        matches!(self, Self::Glyphs(_))
    }

    /// Each cell of `row`, with its padding and quotes.
    pub fn spans(self, row: &str) -> impl Iterator<Item = &str> + Clone {
        let mut rest = Some(row);
        iter::from_fn(move || {
            let text = rest?;
            let (text, end) = match self {
                Self::Glyphs(count) => {
                    (text, (0..count).fold(0, |end, _| end + first_glyph(&text[end..]).len()))
                }
                Self::At(delimiter) => {
                    let end = field_end(text, |it| it == delimiter);
                    rest = text.get(end + 1..);
                    return Some(&text[..end]);
                }
                Self::Blanks => {
                    let text = text.trim_start();
                    (text, field_end(text, |it| it.is_ascii_whitespace()))
                }
            };
            rest = Some(&text[end..]);
            (end > 0).then(|| &text[..end])
        })
    }

    /// What a span holds: nothing, if it is blank.
    #[inline]
    pub fn content(self, span: &str) -> &str {
        if let [b'!'..=b'~'] = span.as_bytes() {
            return span;
        }
        let bare = span.trim();
        let bare = match bare.as_bytes() {
            _ if self.is_glyphs() => first_glyph(bare),
            [open @ (b'"' | b'\''), .., close] if open == close => bare[1..bare.len() - 1].trim(),
            _ => bare,
        };
        bare.trim_end_matches(['\u{fe0e}', '\u{fe0f}'])
    }

    pub fn cells(self, row: &str) -> impl Iterator<Item = &str> + Clone {
        self.spans(row).map(move |span| self.content(span))
    }

    /// The number of cells up to the last that is not blank. Counting stops soon after the limit.
    pub fn count(self, row: &str) -> usize {
        let is_filler = |it: char| it.is_whitespace() || u8::try_from(it).map(Self::At) == Ok(self);
        let cells = self.cells(row.trim_end_matches(is_filler)).take(2 * MAX_SIDE).enumerate();
        let filled = cells.filter(|&(x, cell)| !cell.is_empty() || x + 1 == 2 * MAX_SIDE);
        filled.last().map_or(0, |(x, _)| x + 1)
    }
}

fn field_end(text: &str, is_delimiter: impl Fn(u8) -> bool) -> usize {
    let bytes = text.as_bytes();
    let indent = bytes.iter().take_while(|&&it| it == b' ').count();
    let closing_quote = match &bytes[indent..] {
        [quote @ (b'"' | b'\''), rest @ ..] => rest.iter().take(64).position(|it| it == quote),
        _ => None,
    };
    let from = closing_quote.map_or(0, |at| indent + at + 2);
    bytes[from..].iter().position(|&it| is_delimiter(it)).map_or(bytes.len(), |at| from + at)
}

/// A rectangle of cells. Rows that stop short are filled with blanks.
#[derive(Clone, Debug)]
pub struct Table<'a> {
    pub rows: Vec<&'a str>,
    pub split: Split,
    pub width: usize,
}

impl<'a> Table<'a> {
    pub fn size(&self) -> (u32, u32) {
        (self.width as u32, self.rows.len() as u32)
    }

    /// Every cell in reading order, with its content.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, &'a str)> {
        self.rows.iter().zip(0..).flat_map(move |(&row, y)| {
            let padded =
                self.split.cells(row).chain(iter::repeat(&row[row.len()..])).take(self.width);
            padded.zip(0..).map(move |(content, x)| (Cell::new(x, y), content))
        })
    }

    /// Names the first row whose length is not the usual one.
    pub fn refuse_uneven_rows(&self, text: &str) -> Result<(), Error> {
        let lengths: Vec<_> = self.rows.iter().map(|row| self.split.count(row)).collect();
        let usual = sorted(lengths.iter().copied())[lengths.len() / 2];
        let Some(odd) = lengths.iter().position(|&length| length != usual) else { return Ok(()) };
        let (row, length) = (self.rows[odd].trim_end(), lengths[odd]);
        let fault = if length < usual { "short" } else { "long" };
        let cause = format!("its length is {length}, where others have {usual} cells");
        Err(text::error_at(text, &row[row.len()..], format!("this row is too {fault}: {cause}")))
    }
}
