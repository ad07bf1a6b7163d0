//! Cutting rows into cells, without their margins and labels.

mod labels;
mod picture;

use super::{
    find::{Rows, figures},
    reader::Reader,
    table::{MAX_SIDE, Table},
};
use crate::{
    Error,
    grids::reader::{no_grid, too_many},
    text::{filled_lines, offset},
};

pub fn table<'a>(reader: &mut Reader<'a>, found: Rows<'a>) -> Result<Table<'a>, Error> {
    let above = filled_lines(&reader.page[..offset(reader.page, found.rows[0])]).last();
    let mut table = Table { rows: found.rows, split: found.split, width: 0 };
    if table.split.is_glyphs() {
        picture::frame(reader, &mut table)?;
    } else {
        labels::drop_labels(reader, &mut table, above);
    }
    if let Some(row) = table.rows.get(MAX_SIDE) {
        return Err(too_many(reader.text, row, "rows"));
    }
    for row in &table.rows {
        table.width = table.width.max(table.split.count(row));
        if table.width > MAX_SIDE {
            return Err(too_many(reader.text, row, "columns"));
        }
    }
    // A file that was cut off has fewer rows than it says.
    let found = table.rows.len();
    if let Some(size @ [one, other]) = above.and_then(figures).as_deref()
        && size.contains(&table.width)
        && !size.contains(&found)
    {
        reader.announce(format!(
            "The size is given as {one} by {other}, but there are {found} rows."
        ));
    }
    if table.width == 0 { Err(no_grid()) } else { Ok(table) }
}
