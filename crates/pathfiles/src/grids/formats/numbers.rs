//! Number grids: each cell is a cost, or blocked.

use super::legend::Legend;
use crate::{
    Doubt, Error, Format,
    decimal::{self, Fault, ONE, PLACES},
    grids::{
        census::Census,
        layout::Layout,
        reader::{Draft, Marks, Reader},
        symbols::{SURE_WALLS, is_in, is_value, names},
        table::{Split, Table},
    },
    text::quoted,
};
use pathcore::{Cell, Grid, GridError, Rules};

pub fn draft<'a>(
    reader: &mut Reader<'a>,
    table: &Table<'a>,
    census: &Census<'a>,
) -> Result<Draft<'a>, Error> {
    // Digits scattered over a drawn maze are its rough ground.
    let is_drawn = table.split.is_glyphs() && (census.has(".") || census.has("#"));
    let is_floor =
        |it: &str| (it == "." && census.count(".") > 1) || (is_drawn && [".", ""].contains(&it));
    let has_blank_floor = is_drawn && table.rows.iter().any(|row| row.trim().contains("  "));
    if !has_blank_floor {
        table.refuse_uneven_rows(reader.text)?;
    }
    let legend = legend(reader, table)?;
    if census.symbols().any(is_floor) && reader.options.format.is_none() {
        reader.announce("Numbers stand among plain floor. They are costs, and the floor costs 1.");
        reader.suggest_format(Format::Characters);
    }

    let mark = decimal_mark(reader, table);
    let cost = |content: &str| match decimal::parse(content, mark) {
        _ if legend.walls.contains(&content) => Ok(None),
        Err(_) if !legend.is_free(content) || is_floor(content) => Ok(Some(ONE)),
        parsed => parsed.map(Some),
    };
    let (mut starts, mut goals) = (Marks::default(), Marks::default());
    let (mut needed, mut highest) = (0, 0);
    for (cell, content) in table.cells() {
        let value = cost(content).map_err(|fault| refusal(reader, cell, content, fault))?;
        let value = value.unwrap_or(0);
        highest = value.max(highest);
        while value % 10_u64.pow(PLACES - needed) != 0 {
            needed += 1;
        }
        for (marker, marks) in [(legend.start, &mut starts), (legend.goal, &mut goals)] {
            if marker == Some(content) {
                marks.add(cell, content);
            }
        }
    }

    // Costs are kept as whole numbers of 32 bits, and their sum must fit too.
    let fits = |places: &u32| highest / 10_u64.pow(PLACES - places) < u64::from(u32::MAX - 2);
    let (width, height) = table.size();
    let rules = reader.rules(Rules::FOUR_WAY);
    let build = |places: u32| {
        let unit = 10_u64.pow(PLACES - places);
        let costs = table.cells().map(|(_, it)| Some(((cost(it).ok()?? + unit / 2) / unit) as u32));
        Grid::with_decimals(width, height, costs, places, rules)
    };
    let mut attempts = (1..=needed.min(9)).rev().filter(fits).map(build);
    let grid = attempts.find(|it| !matches!(it, Err(GridError::TooPrecise { .. })));
    let grid = grid.unwrap_or_else(|| build(0))?;
    if grid.decimals() < needed {
        let places = grid.decimals();
        reader.announce(format!("Costs were rounded to {places} decimal places, for exact sums."));
    }
    let is_told = reader.options.format.is_some() || !legend.walls.is_empty();
    if !is_told && table.split == Split::At(b',') && may_be_tiles(census) {
        reader.doubts.push(tiles_doubt(
            reader,
            "These numbers may be the tiles of a level. They were read as costs.",
        ));
    }
    let draft = Draft::new(Format::Numbers, grid, Layout::new(reader.text, table));
    Ok(Draft { walls: legend.walls, starts, goals, ..draft })
}

/// Tiles are whole numbers that repeat. Unlike most costs they frame the grid, or lie far apart.
fn may_be_tiles(census: &Census) -> bool {
    let Ok(tiles) = census.symbols().map(str::parse).collect::<Result<Vec<usize>, _>>() else {
        return false;
    };
    let counts = || census.kinds.iter().map(|kind| kind.count);
    let repeats = counts().sum::<usize>() >= 3 * tiles.len() && counts().max() > Some(8);
    let is_framed = census.border().is_some_and(|border| border != "1");
    let highest = tiles.iter().copied().max().unwrap_or(0);
    repeats && (is_framed || highest > 10.max(2 * tiles.len()))
}

pub fn refusal(reader: &Reader, cell: Cell, content: &str, fault: Fault) -> Error {
    let value = quoted(content);
    let hint = "; if it stands for a blocked cell, name it as the wall";
    let cause = match fault {
        _ if content.is_empty() => format!("cell {cell} is empty"),
        Fault::NotANumber => format!("cell {cell} holds {value}, which is not a number{hint}"),
        Fault::Negative => format!("cell {cell} has a negative cost, {value}{hint}"),
        Fault::TooLarge => format!("cell {cell} costs {value}, more than the limit of 1,000,000"),
    };
    // Tiled writes -1 for an empty cell, and flips a tile with the top bits of its number.
    let may_be_tile = content.parse().is_ok_and(|tile: i64| tile == -1 || tile.abs() > 1 << 28);
    if !may_be_tile {
        return reader.refusal(content, cause);
    }
    let doubt = tiles_doubt(reader, "These numbers may be the tiles of a level.");
    let cause = cause + "; if this is a layer from Tiled, its format is “tiles”";
    reader.refusal(content, cause).with_doubts(vec![doubt])
}

fn tiles_doubt(reader: &Reader, words: &str) -> Doubt {
    let mut doubt = Doubt::new(words).or("Read as tiles", |it| it.format = Some(Format::Tiles));
    doubt.rebase(reader.options);
    doubt
}

/// The walls and markers among the numbers.
fn legend<'a>(reader: &mut Reader, table: &Table<'a>) -> Result<Legend<'a>, Error> {
    let options = reader.options;
    let named = [&options.wall, &options.start, &options.goal].map(Option::as_ref);
    let is_named = |cell: &str| named.iter().flatten().any(|option| names(option, cell));
    let mut signs: Vec<(&str, usize)> = Vec::new();
    let is_sign = |it: &&str| !it.starts_with(|it: char| it.is_ascii_digit()) && !is_value(it);
    for content in table.cells().map(|(_, it)| it).filter(|it| is_sign(it) || is_named(it)) {
        match signs.iter().position(|(sign, _)| *sign == content) {
            Some(at) => signs[at].1 += 1,
            None if signs.len() < 20 => signs.push((content, 1)),
            None => break,
        }
    }
    let symbols: Vec<_> = signs.iter().map(|(sign, _)| *sign).collect();
    let mut legend = Legend::given(reader, symbols.iter().copied())?;
    let sure: Vec<_> =
        symbols.iter().filter(|it| is_in(SURE_WALLS, it) && legend.is_free(it)).collect();
    legend.walls.extend(sure);
    if legend.walls.is_empty()
        && let Some(cross) = symbols.iter().find(|it| is_in("Xx", it) && legend.is_free(it))
    {
        reader.announce(format!("{} was read as a blocked cell.", quoted(cross)));
        legend.walls.push(cross);
    }

    // One stray letter is more likely a slip than a marker, so they count only as a pair.
    let (start, goal) = (legend.start, legend.goal);
    let count = |symbol: &str| signs.iter().find(|(sign, _)| *sign == symbol).map_or(0, |it| it.1);
    legend.find_markers(reader, &symbols, count, &[]);
    if legend.start.is_none() || legend.goal.is_none() {
        (legend.start, legend.goal) = (start, goal);
    }
    if let Some(goal) = legend.goal.filter(|it| !is_value(it) && count(".") == 0) {
        reader.announce(format!("The cell marked {} shows no cost, so it costs 1.", quoted(goal)));
    }
    Ok(legend)
}

/// The decimal mark. One number such as `0,5` settles it, while `1,234` could go either way.
fn decimal_mark(reader: &mut Reader, table: &Table) -> char {
    let mark = |is_comma| if is_comma { ',' } else { '.' };
    if table.split.is_glyphs() || reader.options.decimal_comma.is_some() {
        return mark(reader.options.decimal_comma == Some(true));
    }
    let (mut doubtful, mut has_bare_numbers) = (None, false);
    for (_, content) in table.cells() {
        if !content.contains(['.', ',']) {
            has_bare_numbers |= content.starts_with(|it: char| it.is_ascii_digit());
            continue;
        }
        match ['.', ','].map(|mark| decimal::parse(content, mark) != Err(Fault::NotANumber)) {
            [true, true] => doubtful = doubtful.or(Some(content)),
            [false, false] => {}
            [_, is_comma] => return mark(is_comma),
        }
    }
    let Some(example) = doubtful else { return '.' };
    let has_comma = example.contains(',');
    if !has_comma && (table.split == Split::At(b',') || !has_bare_numbers) {
        return '.';
    }
    // Semicolons part the cells in the countries that write a decimal comma.
    let is_comma = table.split == Split::At(b';') && !(has_comma && has_bare_numbers);
    let (taken, other) =
        if is_comma == has_comma { ("decimals", "thousands") } else { ("thousands", "decimals") };
    let doubt = format!("The mark in {} may set off {other} or {taken}.", quoted(example));
    reader.announce(format!("{doubt} It was read as {taken}."));
    reader.suggest(format!("Read it as {other}"), |it| it.decimal_comma = Some(!is_comma));
    mark(is_comma)
}
