//! Character mazes and 0/1 matrices: each cell is wall or floor.

use super::legend::Legend;
use crate::{
    Error, Format,
    grids::{
        census::Census,
        layout::Layout,
        reader::{Draft, Marks, Reader},
        symbols::plain,
        table::Table,
    },
};
use pathcore::{Grid, Rules};

pub fn draft<'a>(
    reader: &mut Reader<'a>,
    table: &Table<'a>,
    census: &Census<'a>,
    format: Format,
) -> Result<Draft<'a>, Error> {
    if census.has("") {
        check_blanks(reader, table, census, format)?;
    }
    let legend = Legend::of_maze(reader, table, census, format)?;

    let (mut starts, mut goals) = (Marks::default(), Marks::default());
    let is = |symbol: &str, other: &str| symbol.bytes().eq(other.bytes());
    let costs = table.cells().map(|(cell, content)| {
        let symbol = plain(content);
        if legend.start.is_some_and(|it| is(it, symbol)) {
            starts.add(cell, content);
        }
        if legend.goal.is_some_and(|it| is(it, symbol)) {
            goals.add(cell, content);
        }
        (!legend.walls.iter().any(|it| is(it, symbol))).then_some(1)
    });
    let (width, height) = table.size();
    let grid = Grid::new(width, height, costs, reader.rules(Rules::FOUR_WAY))?;
    let draft = Draft::new(format, grid, Layout::new(reader.text, table));
    Ok(Draft { walls: legend.walls, starts, goals, ..draft })
}

/// Blanks are floor, unless the floor has a symbol of its own: then cells are missing.
fn check_blanks(
    reader: &mut Reader,
    table: &Table,
    census: &Census,
    format: Format,
) -> Result<(), Error> {
    let padding: usize = table.rows.iter().map(|row| table.width - table.split.count(row)).sum();
    let is_only_padding = census.count("") == padding;
    let is_floor = |it| census.count(it) > 1;
    let has_floor = ["·", "⬜", "░", "O", "0", "_", "."].into_iter().any(is_floor);
    if (format == Format::Matrix || has_floor) && is_only_padding {
        return table.refuse_uneven_rows(reader.text);
    }
    if format == Format::Matrix
        && let Some((cell, blank)) = table.cells().find(|(_, it)| it.is_empty())
    {
        return Err(reader.refusal(blank, format!("cell {cell} is empty")));
    }

    let (top, bottom) = (table.rows[0], table.rows[table.rows.len() - 1]);
    let border = table.split.count(top);
    let is_solid =
        |row| table.split.cells(row).take(border).filter(|it| it.is_empty()).count() * 8 <= border;
    let overhang = table.rows.iter().find(|row| table.split.count(row) > border);
    if let Some(row) = overhang
        .filter(|_| border == table.split.count(bottom) && is_solid(top) && is_solid(bottom))
    {
        let line = reader.line_of(row);
        reader.announce(format!("Line {line} reaches past the border, so floor fills the rest."));
    }
    Ok(())
}
