//! Finding the lines that hold the grid, among titles, legends and program text.

pub mod account;
mod block;
pub mod drawing;
mod literal;
mod pattern;
mod vote;

use super::{
    reader::Reader,
    table::{MAX_SIDE, Split},
};
use crate::{
    Error, ErrorKind, Format,
    grids::reader::{no_grid, too_many},
    text::{self, SIGNATURE, filled_lines, is_blank, key_and_value},
};
pub use pattern::figures;

/// Enough for the tallest box maze, and some prose beside it.
const MOST_LINES: usize = 2 * MAX_SIDE + 1000;
/// How far down a header may end, after a title or a code fence.
pub const HEADER_LINES: usize = 12;

pub enum Found<'a> {
    /// The header says where the rows are, here and in a Moving AI map.
    Export,
    MovingAi,
    Rooms(drawing::Rooms<'a>),
    Rows(Rows<'a>),
}

pub struct Rows<'a> {
    pub rows: Vec<&'a str>,
    /// What parts their cells.
    pub split: Split,
}

pub fn grid<'a>(reader: &mut Reader<'a>) -> Result<Found<'a>, Error> {
    let wanted = reader.options.format;
    let is = |format, looks_so: bool| wanted.map_or(looks_so, |wanted| wanted == format);
    let head = || filled_lines(reader.page).take(HEADER_LINES).map(str::trim_start);
    let has_key = |key| head().any(|line| key_and_value(line).0.eq_ignore_ascii_case(key));
    let is_octile = head().any(|line| key_and_value(line) == ("type", "octile"));
    if is(Format::Fourways, head().any(|line| line.starts_with(SIGNATURE))) {
        return Ok(Found::Export);
    } else if is(Format::MovingAi, is_octile || ["height", "width", "map"].into_iter().all(has_key))
    {
        return Ok(Found::MovingAi);
    }

    let page = literal::inside_triple_quotes(reader.page);
    let listed = literal::rows(reader, page)?;
    let is_listed = listed.is_some();
    let lines = listed.unwrap_or_else(|| lines(page));
    if lines.len() > MOST_LINES {
        return Err(too_many(reader.text, lines[MAX_SIDE], "rows"));
    }
    if is(Format::Boxes, reader.options.wall.is_none())
        && let Some(plan) = drawing::plan(&lines)
    {
        account::give(reader, &plan.lines, !is_listed);
        return Ok(Found::Rooms(plan));
    } else if wanted == Some(Format::Boxes) {
        return Err(Error::new(
            ErrorKind::Malformed,
            "no box maze was found: its rooms must be of one size",
        ));
    }
    let split = vote::likeliest_split(&lines).ok_or_else(no_grid)?;
    let rows = if is_listed { lines } else { block::rows(reader, lines, split)? };
    account::give(reader, &rows, !is_listed);
    Ok(Found::Rows(Rows { rows, split }))
}

/// The lines of `page`, without the empty ones at its ends and those that only double its spacing.
fn lines(page: &str) -> Vec<&str> {
    let all = || text::lines(page.trim_matches(['\n', '\r']));
    let touches = |(upper, lower)| !is_blank(upper) && !is_blank(lower);
    let is_double_spaced = filled_lines(page).nth(2).is_some()
        && !all().zip(all().skip(1)).take(MOST_LINES).any(touches)
        && all().take(MOST_LINES).all(|line| line.is_empty() || !is_blank(line));
    all().filter(|line| !is_double_spaced || !line.is_empty()).take(MOST_LINES + 1).collect()
}
