//! The margins of a maze drawn in characters, and the width of its cells.

use crate::{
    Error,
    grids::{
        reader::{Reader, too_many},
        symbols::{FLOORS, is_in, is_wall},
        table::{MAX_SIDE, Split, Table},
    },
    text::{first_glyph, gcd, glyphs, is_blank},
};

/// The most glyphs that one cell is taken to span.
const WIDEST_CELL: usize = 4;

pub fn frame(reader: &mut Reader, table: &mut Table) -> Result<(), Error> {
    let most = WIDEST_CELL * MAX_SIDE;
    let is_endless = |row: &&&str| row.len() > most && glyphs(row.trim_end()).nth(most).is_some();
    if let Some(row) = table.rows.iter().find(is_endless) {
        return Err(too_many(reader.text, row, "columns"));
    }
    drop_quote_marks(&mut table.rows);
    drop_row_numbers(&mut table.rows);
    let spacing = spacing(reader, &table.rows);
    drop_indent(&mut table.rows, spacing > 1);
    if let Some(tab) = table.rows.iter().find_map(|row| row.trim_end().matches('\t').next()) {
        return Err(reader.refusal(tab, "a tab stands for an unknown number of cells; use spaces"));
    }

    let cell_width = match reader.options.cell_width {
        Some(width) => width.max(1),
        None if spacing > 1 => spacing as u8,
        None => doubling(reader, &table.rows),
    };
    table.split = Split::Glyphs(cell_width);
    table.width = width_with_blank_columns(table);
    Ok(())
}

/// Whether the floor is blank and no wall runs round it, so that blanks at its sides are cells.
fn is_open_field(rows: &[&str]) -> bool {
    let blanks = [' ', '\u{a0}', '\u{3000}'];
    let symbols = rows.iter().take(9).flat_map(|row| glyphs(row));
    let has_floor =
        symbols.filter(|it| is_in(FLOORS, it) || is_in("123456789", it)).nth(2).is_some();
    let has_blank_floor = !has_floor || rows.iter().any(|row| row.trim().contains(blanks));
    has_blank_floor && !is_bordered(rows)
}

/// Whether the first and last rows are mostly wall.
fn is_bordered(rows: &[&str]) -> bool {
    let indent = rows.iter().filter_map(|row| glyphs(row).position(|it| !is_blank(it))).min();
    let right = rows.iter().take(99).map(|row| glyphs(row.trim_end()).count()).max();
    let width = right.unwrap_or(0).saturating_sub(indent.unwrap_or(0)).max(4);
    let is_solid =
        |row| glyphs(row).filter(|it| is_wall(it) || *it == "0").count() * 3 >= width * 2;
    rows.len() > 2 && is_solid(rows[0]) && is_solid(rows[rows.len() - 1])
}

/// Drops what a quoted message or a comment puts before every line.
fn drop_quote_marks(rows: &mut Vec<&str>) {
    for mark in ["> ", "// "] {
        let bare = rows.iter().map(|row| row.trim_start().strip_prefix(mark));
        if let Some(bare) = bare.collect::<Option<Vec<_>>>().filter(|it| it.len() > 1) {
            *rows = bare;
        }
    }
}

/// Drops numbers that count the rows, as a book or an editor prints them.
fn drop_row_numbers(rows: &mut Vec<&str>) {
    let numbered = |first: usize| {
        let bare = rows.iter().zip(first..).map(|(row, number)| {
            let rest = row.trim_start().strip_prefix(&number.to_string())?;
            rest.strip_prefix(':').unwrap_or(rest).strip_prefix([' ', '\t'])
        });
        bare.collect::<Option<Vec<_>>>()
    };
    if let Some(bare) = numbered(0).or_else(|| numbered(1)).filter(|it| it.len() > 2) {
        *rows = bare;
    }
}

/// The distance between cells that are set apart by blanks, as in `# . #`, or else 1.
fn spacing(reader: &mut Reader, rows: &[&str]) -> usize {
    let columns = |row| glyphs(row).enumerate().filter(|(_, it)| !is_blank(it)).map(|(x, _)| x);
    let mut all = rows.iter().flat_map(|row| columns(row));
    let first = all.next().unwrap_or(0);
    let spacing =
        all.try_fold(0, |so_far, x| Some(gcd(so_far, x.abs_diff(first))).filter(|&it| it != 1));
    let Some(spacing @ 2..=WIDEST_CELL) = spacing else { return 1 };
    let slots = rows.iter().filter_map(|row| columns(row).last()).max().unwrap_or(0) / spacing + 1;
    let is_border = |row| columns(row).count() > 2 && columns(row).count() * 3 >= slots * 2;
    let has_floor =
        rows.iter().flat_map(|row| glyphs(row)).any(|it| it != "o" && is_in(FLOORS, it));
    if has_floor || (is_border(rows[0]) && is_border(rows[rows.len() - 1]) && rows.len() > 2) {
        return spacing;
    }
    // A few lone walls on a floor of spaces may line up by chance.
    if rows.iter().flat_map(|row| columns(row)).nth(7).is_none() {
        return 1;
    }
    if reader.options.cell_width.is_none() {
        reader.announce("No two symbols touch, so the blanks between columns are not cells.");
        reader.suggest("One character a cell", |it| it.cell_width = Some(1));
    }
    spacing
}

/// Drops the blanks that all rows begin with, unless they are a column of floor.
fn drop_indent(rows: &mut [&str], is_spaced: bool) {
    let indent = |row: &str| row.chars().take_while(|it| it.is_whitespace()).count();
    let shared = rows.iter().filter(|row| !is_blank(row)).map(|row| indent(row)).min().unwrap_or(0);
    let cut = |row: &str| row.char_indices().nth(shared).map_or(row.len(), |(at, _)| at);
    let is_even = rows.iter().all(|row| glyphs(row).count() == glyphs(rows[0]).count());
    if is_spaced || rows[0].starts_with('\t') || (shared > 3 && !is_even) || !is_open_field(rows) {
        rows.iter_mut().for_each(|row| *row = &row[cut(row)..]);
    }
}

fn pairs(row: &str) -> impl Iterator<Item = (&str, &str)> {
    Split::Glyphs(2).spans(row.trim_end()).map(|pair| pair.split_at(first_glyph(pair).len()))
}

/// 2 if each cell is drawn twice side by side, as in `██`, to look square, or else 1.
fn doubling(reader: &mut Reader, rows: &[&str]) -> u8 {
    let walls_pair_up = rows
        .iter()
        .flat_map(|row| pairs(row))
        .all(|(left, right)| left == right || !(is_wall(left) || is_wall(right)));
    let is_thick = |two: &[&str]| {
        two.len() == 2 && glyphs(two[0]).map(is_wall).eq(glyphs(two[1]).map(is_wall))
    };
    if !walls_pair_up
        || rows[0].contains(['0', '1'])
        || glyphs(rows[0]).nth(5).is_none()
        || rows.chunks(2).all(is_thick)
    {
        return 1;
    }
    // Each time that wall meets floor, it does so between two pairs by chance half of the time.
    let meetings = |row: &&str| {
        pairs(row)
            .zip(pairs(row).skip(1))
            .filter(|(one, next)| is_wall(one.0) != is_wall(next.0))
            .count()
    };
    let evidence = rows.iter().take(99).map(meetings).sum::<usize>();
    let has_twin_markers =
        rows.iter().any(|row| pairs(row).any(|(left, right)| left == right && is_in("SsAP", left)));
    let is_bordered = is_bordered(rows);
    if has_twin_markers && evidence > 0 || evidence >= if is_bordered { 6 } else { 12 } {
        reader.announce("Every wall is two characters wide, so each pair was read as one cell.");
        reader.suggest("One character a cell", |it| it.cell_width = Some(1));
        return 2;
    } else if is_bordered {
        reader.announce("The few walls come in pairs, but each character was read as a cell.");
        reader.suggest("Two characters a cell", |it| it.cell_width = Some(2));
    }
    1
}

/// The width, where blanks at the end of every row are floor and not strays. Otherwise 0.
fn width_with_blank_columns(table: &Table) -> usize {
    let width = |row: &str| table.split.spans(row).take(MAX_SIDE + 1).count();
    let first = width(table.rows[0]);
    let is_even = || table.rows.iter().all(|row| width(row) == first);
    let is_field = table.split == Split::Glyphs(1) && is_open_field(&table.rows);
    if is_field && first <= MAX_SIDE && is_even() { first } else { 0 }
}
