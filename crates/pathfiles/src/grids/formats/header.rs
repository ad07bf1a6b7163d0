//! What the formats with a header share: `key value` lines, then as many rows as they promise.

use crate::{
    Error,
    grids::{
        reader::Reader,
        table::{Split, Table},
    },
    text::quoted,
};
use pathcore::{Grid, GridError};

/// Says that `value` should be `what`.
pub fn expected(reader: &Reader, value: &str, what: &str) -> Error {
    reader.refusal(value, format!("{} should be {what}", quoted(value)))
}

/// Takes the `height` rows of `width` cells that a header promises in the line `promise`.
pub fn rows<'a>(
    reader: &Reader,
    lines: impl Iterator<Item = &'a str>,
    split: Split,
    (width, height): (u32, u32),
    promise: &str,
) -> Result<Table<'a>, Error> {
    if [width, height].iter().any(|side| !(1..=Grid::MAX_SIDE).contains(side)) {
        return Err(reader.refusal(promise, GridError::Size { width, height }.to_string()));
    }
    let rows: Vec<_> = lines.take(height as usize).map(str::trim).collect();
    if rows.len() < height as usize {
        let cause = format!("the header promises {height} rows, and only {} are there", rows.len());
        return Err(reader.refusal(promise, cause));
    }
    for row in &rows {
        if split.count(row) != width as usize {
            let found = split.spans(row).count();
            let cause =
                format!("the header promises {width} cells in a row, and this one has {found}");
            return Err(reader.refusal(row, cause));
        }
    }
    Ok(Table { rows, split, width: width as usize })
}
