//! An IntGrid layer as LDtk exports it, where a number is a kind of cell and not a cost.

use crate::{
    Error, Format,
    grids::{
        census::Census,
        layout::Layout,
        reader::{Draft, Reader},
        table::{Split, Table},
    },
    text::listed,
};
use pathcore::{Grid, Rules};

/// LDtk ends every row but the last with a comma. So does an array in a program, which may hold
/// costs, so the numbers must look like a level too.
pub fn is_likely(table: &Table, census: &Census) -> bool {
    let [rows @ .., last] = &table.rows[..] else { return false };
    let ends_in_comma = |row: &&str| row.trim_end().ends_with(',');
    table.split == Split::At(b',')
        && rows.len() > 1
        && rows.iter().all(ends_in_comma)
        && !ends_in_comma(last)
        && !last.trim().contains(' ')
        && is_like_a_level(table, census)
}

/// A spreadsheet drops those commas, and then only the reader can tell.
pub fn is_like_a_level(table: &Table, census: &Census) -> bool {
    let cells = table.width * table.rows.len();
    let is_framed = census.border() == Some("1") && table.width.min(table.rows.len()) >= 5;
    census.is_complete
        && census.symbols().all(|it| it.parse::<u8>().is_ok())
        && census.has("1")
        && (is_framed || census.has("0") && (census.count("0") + census.count("1")) * 3 >= cells)
}

/// A table that has been through floats writes 1 as `1.0`.
fn whole(text: &str) -> Option<u32> {
    let number = crate::decimal::real(text.trim()).filter(|it| it.fract() == 0.0)?;
    Some(number as u32)
}

pub fn draft<'a>(
    reader: &mut Reader<'a>,
    table: &Table<'a>,
    census: &Census<'a>,
) -> Result<Draft<'a>, Error> {
    reader.refuse_markers(Format::IntGrid)?;
    table.refuse_uneven_rows(reader.text)?;
    if let Some((cell, content)) = table.cells().find(|it| whole(it.1).is_none()) {
        return Err(reader.refusal(content, format!("cell {cell} holds no value of an IntGrid")));
    }
    let named = reader.options.wall.as_deref().unwrap_or("1");
    let wall_values = Vec::from_iter(named.split(',').filter_map(whole));
    let is_wall = |value: &str| whole(value).is_some_and(|it| wall_values.contains(&it));
    let (walls, floors): (Vec<_>, Vec<_>) = census.symbols().partition(|&value| is_wall(value));
    if reader.options.wall.is_none() {
        let all = listed(floors.iter().take(8).map(|&value| value.to_owned()));
        reader.announce(format!(
            "As in an IntGrid from LDtk, 1 was read as wall, and {all} as floor."
        ));
        let values =
            Vec::from_iter(census.symbols().filter(|&value| whole(value) != Some(0))).join(",");
        reader.suggest("Make all but 0 walls", |it| {
            (it.format, it.wall) = (Some(Format::IntGrid), Some(values))
        });
        reader.suggest_format(Format::Numbers);
        reader.suggest("Read as tiles", |it| it.format = Some(Format::Tiles));
    }
    let (width, height) = table.size();
    let costs = table.cells().map(|(_, value)| (!is_wall(value)).then_some(1));
    let grid = Grid::new(width, height, costs, reader.rules(Rules::FOUR_WAY))?;
    Ok(Draft { walls, ..Draft::new(Format::IntGrid, grid, Layout::new(reader.text, table)) })
}
