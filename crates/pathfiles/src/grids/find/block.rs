//! Telling the rows of a grid from the title above them and the legend below.

use super::pattern::{Pattern, Verdict, figures};
use crate::{
    Error,
    grids::{
        reader::{Reader, no_grid},
        symbols::{SURE_MARKERS, is_cell, is_wall},
        table::Split,
    },
    text::{first_glyph, has_word, is_blank, is_rule, quoted, sample},
};

/// The heaviest run of lines without words sets the pattern, and the grid grows from its middle
/// for as long as lines fit that pattern.
pub fn rows<'a>(
    reader: &mut Reader,
    mut lines: Vec<&'a str>,
    split: Split,
) -> Result<Vec<&'a str>, Error> {
    // In a table, a rule parts rows, unless its dashes are cells.
    let has_cells = |line| split != Split::At(b'|') && split.cells(line).all(is_cell);
    lines.retain(|line| split.is_glyphs() || !is_rule(line) || has_cells(line));
    let is_chosen = reader.options.lines.is_some();
    let is_drawn = |line: &str| {
        let is_spacer = is_blank(line) && (line.is_empty() || !split.is_glyphs());
        !is_spacer && (is_chosen || !super::vote::is_prose(line, split))
    };
    let weight = |line: &&str| if is_rule(line) { 1 } else { line.len() };
    let runs = lines.split(|line| !is_drawn(line)).rev();
    let core = runs.max_by_key(|run| run.iter().map(weight).sum::<usize>()).unwrap_or_default();
    let pattern = Pattern::of(core, &lines, split).ok_or_else(no_grid)?;

    let middle = lines.iter().position(|line| line.as_ptr() == pattern.model.as_ptr()).unwrap_or(0);
    let (above, below) = (&lines[..middle], &lines[middle + 1..]);
    let (up, is_top_doubtful) = reach(&pattern, above.iter().rev(), true);
    let (down, is_bottom_doubtful) = reach(&pattern, below.iter(), false);
    let rows = if is_chosen { &lines } else { &lines[middle - up..=middle + down] };
    let is_stray = rows.len() == 1 && lines.iter().any(|line| has_word(line));
    if is_stray && !is_chosen && (is_rule(rows[0]) || pattern.width < 4) {
        return Err(no_grid());
    }

    let (top, bottom) = (rows[0], rows[rows.len() - 1]);
    let (first, last) = (reader.line_of(top), reader.line_of(bottom));
    let could_be_size = figures(top).is_some_and(|sizes| {
        rows.len() > 2
            && !split.is_glyphs()
            && sizes.contains(&(rows.len() - 1))
            && sizes.contains(&pattern.width)
    });
    for (is_doubtful, line, number, rest) in [
        (is_top_doubtful || (could_be_size && pattern.width == 2), top, first, (first + 1, last)),
        (is_bottom_doubtful, bottom, last, (first, last - 1)),
    ] {
        if is_doubtful && !is_chosen {
            let line = quoted(line.trim());
            reader.announce(format!(
                "The reader took line {number} ({line}) for a row, not a caption."
            ));
            reader.suggest_lines("Read only", rest);
        }
    }
    Ok(settle_blank_lines(reader, rows, &pattern))
}

/// How many of `lines`, going outwards, belong to the grid, and whether the last is in doubt.
fn reach<'a>(
    pattern: &Pattern,
    lines: impl Iterator<Item = &'a &'a str>,
    is_upward: bool,
) -> (usize, bool) {
    let (mut reached, mut neighbour, mut is_apart) = ((0, false), pattern.model, false);
    for (&line, count) in lines.zip(1..) {
        if is_blank(line) && !pattern.is_floor(line) {
            is_apart |= !pattern.is_short_floor(line, neighbour);
            continue;
        }
        match pattern.judge(line, neighbour, is_upward) {
            Verdict::Row if is_apart && !pattern.continues(neighbour, line) => break,
            Verdict::Row => reached = (count, false),
            Verdict::Doubtful if !is_apart => reached = (count, true),
            Verdict::Text => break,
            Verdict::Doubtful | Verdict::RowIfInside => {}
        }
        (neighbour, is_apart) = (line, false);
    }
    reached
}

/// An empty line among the rows is a stray, or a row of floor that an editor has trimmed.
fn settle_blank_lines<'a>(
    reader: &mut Reader,
    rows: &[&'a str],
    pattern: &Pattern,
) -> Vec<&'a str> {
    let drawn = rows.iter().filter(|row| !is_blank(row));
    let indent = drawn.map(|row| row.len() - row.trim_start_matches(' ').len()).min().unwrap_or(0);
    let is_spaces = |row: &str| row.len() > indent && row.bytes().all(|byte| byte == b' ');
    let takes_spaces = pattern.split.is_glyphs() && pattern.has_blank_floor;
    let is_gap =
        |row: &&str| is_blank(row) && !pattern.is_floor(row) && !(takes_spaces && is_spaces(row));
    let Some(gap) = rows.iter().copied().find(is_gap) else { return rows.to_vec() };
    let filled: Vec<_> = rows.iter().copied().filter(|row| !is_gap(row)).collect();
    let is_open = |row: &&&str| !is_wall(first_glyph(row.get(indent..).unwrap_or_default()));
    let open_rows = filled.iter().filter(is_open).count();
    // A corridor straight across is a maze's two openings, if it has no other ends.
    let has_ends = open_rows > 0
        || [filled[0], filled[filled.len() - 1]].iter().any(|row| row.trim().contains(' '))
        || filled.iter().any(|row| sample(row).contains(|it| SURE_MARKERS.contains(it)));
    let is_floor = takes_spaces && (open_rows * 3 > filled.len() || !has_ends);

    let [first, line, last] = [rows[0], gap, rows[rows.len() - 1]].map(|row| reader.line_of(row));
    let fate = if is_floor { "read as a row of floor" } else { "passed over" };
    let others = if rows.len() > filled.len() + 1 { ", like the other blank lines" } else { "" };
    reader.announce(format!("Inside the grid, line {line} is blank. It was {fate}{others}."));
    for half in [(first, line - 1), (line + 1, last)].into_iter().filter(|half| half.0 <= half.1) {
        reader.suggest_lines("Read only", half);
    }
    if is_floor { rows.to_vec() } else { filled }
}
