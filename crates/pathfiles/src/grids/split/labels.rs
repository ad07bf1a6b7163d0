//! The labels of a table's rows and columns.

use crate::{
    grids::{
        reader::Reader,
        symbols::{is_cell, is_value, plain},
        table::{Split, Table},
    },
    text::offset,
};

/// Where `cells` begin, if they count up in ones from 0 or 1.
fn counts_from(cells: &[&str]) -> Option<usize> {
    let first = cells.first()?.parse().ok().filter(|&first| first < 2)?;
    cells.iter().zip(first..).all(|(cell, number)| cell.parse() == Ok(number)).then_some(first)
}

/// Whether `cells` are names: words, or A, B, C…
fn are_names(cells: &[&str]) -> bool {
    let is_letter = |(cell, letter): (&&str, u8)| cell.as_bytes().eq_ignore_ascii_case(&[letter]);
    let is_name = |cell: &&str| !is_cell(cell) && cell.starts_with(char::is_alphabetic);
    cells.len() > 1 && (cells.iter().zip(b'a'..=b'z').all(is_letter) || cells.iter().all(is_name))
}

fn is_series(cells: &[&str]) -> bool {
    are_names(cells) || (cells.len() > 1 && counts_from(cells).is_some())
}

fn drop_columns(table: &mut Table, count: usize) {
    for row in &mut table.rows {
        *row =
            &row[table.split.spans(row).nth(count).map_or(row.len(), |span| offset(row, span))..];
    }
}

/// Drops empty columns on the left, a row of column labels and a column of row labels.
/// `above` is the line before the rows, which may name the columns.
pub fn drop_labels<'a>(reader: &mut Reader, table: &mut Table<'a>, above: Option<&'a str>) {
    let split = table.split;
    let indent = |row: &&str| split.cells(row).take(99).position(|cell| !cell.is_empty());
    let margin = table.rows.iter().filter_map(indent).min().unwrap_or(0);
    drop_columns(table, margin);
    let cells = |row: &'a str| split.cells(row).take(split.count(row));
    let firsts = |rows: &[&'a str]| -> Vec<_> {
        rows.iter().map(|row| split.cells(row).next().unwrap_or("")).collect()
    };
    let [top, second, ..] = table.rows[..] else { return };
    let (heads, width): (Vec<_>, _) = (cells(top).collect(), split.count(second));
    let Some((corner, others)) = heads.split_first() else { return };

    // A corner that is empty, missing or a word shows that there are labels both ways.
    let is_corner = !is_value(corner) && (!is_cell(corner) || "yY#".contains(corner));
    let has_corner = heads.len() == width && is_corner && is_series(others);
    let lacks_corner = heads.len() + 1 == width && split == Split::Blanks && is_series(&heads);
    let is_framed = (has_corner || lacks_corner) && is_series(&firsts(&table.rows[1..]));
    let mut names: Vec<_> = above.iter().flat_map(|line| cells(line).skip(margin)).collect();
    let rest = table.rows[1..].iter().flat_map(|row| cells(row));
    if is_framed || (heads.len() == width && are_names(&heads) && cells(second).any(is_value)) {
        let line = reader.line_of(table.rows.remove(0));
        reader.announce(format!("The reader passed over line {line}, which names the columns."));
        names = heads;
    } else if (names.len() != width || !are_names(&names))
        && is_numbering(reader, "row", &heads, rest)
    {
        table.rows.remove(0);
    }

    let firsts = firsts(&table.rows);
    let index_names = ["", "id", "index", "row", "y", "#", "no", "unnamed: 0"];
    let is_index = (width > 2 && names.len() + 1 == width && are_names(&names))
        || (names.len() == width
            && index_names
                .iter()
                .any(|it| names.first().is_some_and(|name| name.eq_ignore_ascii_case(it))));
    let rest = table.rows.iter().flat_map(|row| cells(row).skip(1));
    if width > 1 && !is_framed && are_names(&firsts) {
        reader.announce("The first column holds names, and was left out.");
        drop_columns(table, 1);
    } else if width > 1
        && (is_framed
            || (is_index && is_series(&firsts))
            || is_numbering(reader, "column", &firsts, rest))
    {
        drop_columns(table, 1);
    }
}

/// Whether the first row or column, `cells`, only numbers the `rest`. It may as well be costs.
fn is_numbering<'a>(
    reader: &mut Reader,
    what: &str,
    cells: &[&str],
    rest: impl Iterator<Item = &'a str>,
) -> bool {
    let Some(first) = counts_from(cells) else { return false };
    if let Some(labels) = reader.options.labels {
        return labels && cells.len() > 1;
    }
    if first + 3 > cells.len() {
        return false;
    }
    let is_maze =
        rest.take(10_000).all(|cell| !is_value(cell) || ["0", "1"].contains(&plain(cell)));
    let are_labels = cells.len() > 3 && (is_maze || first == 0);
    let (taken, other) = if are_labels { ("labels", "cells") } else { ("cells", "labels") };
    let counting = format!("{first}, {}, {}…", first + 1, first + 2);
    let place = format!("The first {what}, from line {},", reader.line_of(cells[0]));
    reader.announce(format!("{place} counts {counting} It was read as {taken}."));
    reader.suggest(format!("Read it as {other}"), |it| it.labels = Some(!are_labels));
    are_labels
}
