//! The maps of the Moving AI benchmarks.

use super::header;
use crate::{
    Error, ErrorKind, Format,
    grids::{
        census::Census,
        find::{HEADER_LINES, account},
        layout::Layout,
        reader::{Draft, Reader},
        symbols::{is_in, names},
        table::Split,
    },
    text::{filled_lines, key_and_value, quoted, spanning},
};
use pathcore::{Grid, Rules};

const GROUND: &str = ".GS";
const BLOCKED: &str = "@OTW";

pub fn draft<'a>(reader: &mut Reader<'a>) -> Result<Draft<'a>, Error> {
    reader.refuse_markers(Format::MovingAi)?;
    let head: Vec<_> = filled_lines(reader.page).take(HEADER_LINES).collect();
    let line_with = |key: &str| {
        let missing = format!("the header of this Moving AI map has no “{key}” line");
        let has_key = |line: &&str| key_and_value(line).0.eq_ignore_ascii_case(key);
        head.iter().rposition(has_key).ok_or(Error::new(ErrorKind::Malformed, missing))
    };
    let side = |at: usize| {
        let (_, value) = key_and_value(head[at]);
        value.parse().map_err(|_| header::expected(reader, value, "a whole number"))
    };
    let (height_line, width_line) = (line_with("height")?, line_with("width")?);
    let (height, width) = (side(height_line)?, side(width_line)?);

    let mut lines = filled_lines(reader.page).skip(line_with("map")? + 1);
    let table =
        header::rows(reader, &mut lines, Split::Glyphs(1), (width, height), head[height_line])?;
    if let Some(extra) = lines.next().filter(|line| line.trim().len() == width as usize) {
        let cause = format!("the header promises {height} rows, and here is one more");
        return Err(reader.refusal(extra, cause));
    }
    let top = head[height_line.min(width_line).min(line_with("type").unwrap_or(usize::MAX))];
    account::give(reader, &[spanning(reader.text, top, table.rows[table.rows.len() - 1])], false);

    let census = Census::of(&table);
    let is_wall = |symbol: &&str| match &reader.options.wall {
        Some(option) => names(option, symbol),
        None => is_in(BLOCKED, symbol),
    };
    let is_known = |symbol| is_in(GROUND, symbol) || is_in(BLOCKED, symbol) || is_wall(&symbol);
    if let Some(kind) = census.kinds.iter().find(|kind| !is_known(kind.symbol)) {
        let cause = "is no symbol of a Moving AI map: . G S are ground, @ O T W block";
        return Err(reader.refusal(kind.first, format!("{} {cause}", quoted(kind.symbol))));
    }
    let walls: Vec<_> = census.symbols().filter(is_wall).collect();
    let costs = table.cells().map(|(_, symbol)| (!walls.contains(&symbol)).then_some(1));
    let grid = Grid::new(width, height, costs, reader.rules(Rules::EIGHT_WAY))?;
    Ok(Draft { walls, ..Draft::new(Format::MovingAi, grid, Layout::new(reader.text, &table)) })
}
