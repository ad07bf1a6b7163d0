//! Interpreting cells as a grid. Each format has a module that drafts one.

pub mod boxes;
mod header;
pub mod intgrid;
mod legend;
mod maze;
pub mod moving_ai;
pub mod native;
mod numbers;
mod walls;

use super::{
    census::Census,
    reader::{Draft, Reader},
    symbols::{GOALS, STARTS, SURE_MARKERS, SURE_WALLS, is_cell, is_in, is_value},
    table::Table,
};
use crate::{
    Error, Format,
    text::{listed, quoted},
};

pub fn draft<'a>(reader: &mut Reader<'a>, table: &Table<'a>) -> Result<Draft<'a>, Error> {
    let census = Census::of(table);
    match reader.options.format.unwrap_or_else(|| judge(reader, table, &census)) {
        Format::Numbers => numbers::draft(reader, table, &census),
        Format::IntGrid => intgrid::draft(reader, table, &census),
        format => maze::draft(reader, table, &census, format),
    }
}

/// Whether a table holds symbols, a 0/1 maze or costs.
fn judge(reader: &mut Reader, table: &Table, census: &Census) -> Format {
    let (options, is_glyphs) = (reader.options, table.split.is_glyphs());
    let is_marker = |it: &&str| {
        census.count(it) == 1 && (is_in(STARTS, it) || is_in(GOALS, it)) || is_in(SURE_MARKERS, it)
    };
    let (values, signs): (Vec<_>, Vec<_>) = census.symbols().partition(|it| is_value(it));
    let (markers, terrain): (Vec<_>, Vec<_>) =
        signs.iter().copied().filter(|it| !it.is_empty()).partition(is_marker);
    let extras: Vec<_> = values.iter().copied().filter(|it| !["0", "1"].contains(it)).collect();
    let (cells, bits) = (table.width * table.rows.len(), census.count("0") + census.count("1"));
    let has_both_bits = census.has("0") && census.has("1");
    let is_lone = |it: &&str| it.len() == 1 && census.count(it) == 1;
    let (lone, common): (Vec<_>, Vec<_>) = values.iter().copied().partition(is_lone);
    let has_blank_floor = census.has("") && table.rows.iter().any(|row| row.trim().contains("  "))
        || census.count("") * 5 > cells;
    // What a maze would have for its wall and its floor, if the lone digits were its ends.
    let fabric = terrain.len() + common.len() + usize::from(has_blank_floor);
    let has_numbered_ends = !lone.is_empty()
        && lone.len() + markers.len() == 2
        && common.len() < fabric
        && (fabric == 2 || (fabric == 1 && is_glyphs));
    let is_drawn_in_a_digit =
        lone.is_empty() && terrain.is_empty() && (common.len(), fabric) == (1, 2);
    let is_mostly_drawn = terrain.iter().any(|it| !is_in(SURE_WALLS, it) && !is_in("Xx.", it))
        && values.iter().map(|it| census.count(it)).sum::<usize>() * 3 < cells;

    if values.is_empty() {
        return Format::Characters;
    } else if !census.is_complete || !terrain.iter().all(|it| is_cell(it)) {
        return Format::Numbers;
    } else if has_numbered_ends && options.odd_ends != Some(false) {
        return Format::Characters;
    } else if extras.is_empty() {
        return match terrain[..] {
            [] if census.has("") && !has_both_bits => Format::Characters,
            [] if signs.is_empty() && !census.has("0") => Format::Numbers,
            ["#"] if has_both_bits || (!is_glyphs && census.has("1")) => Format::Numbers,
            [_, ..] if !has_both_bits => Format::Characters,
            _ => Format::Matrix,
        };
    } else if [&options.start, &options.goal].into_iter().flatten().any(|it| is_value(it)) {
        return if terrain.is_empty() { Format::Matrix } else { Format::Characters };
    } else if is_glyphs && (is_drawn_in_a_digit || is_mostly_drawn) {
        return Format::Characters;
    }

    let ends = extras.len() + signs.len();
    let has_lone_ends =
        ends == 2 && extras.iter().all(is_lone) && options.from.and(options.to).is_none();
    if !has_lone_ends && intgrid::is_likely(table, census) {
        return Format::IntGrid;
    }
    if census.has("0")
        && (has_both_bits || bits > 6)
        && ends <= 2
        && signs == markers
        && extras.iter().all(is_lone)
    {
        let is_maze = census.border().is_some() || (ends == 2 && bits > 6);
        let [taken, other] = if is_maze {
            [Format::Matrix, Format::Numbers]
        } else {
            [Format::Numbers, Format::Matrix]
        };
        let lone = listed(extras.iter().map(|it| format!("one {}", quoted(it))));
        let doubt = format!("Among 0s and 1s, {lone} may mark the ends, or all may be costs.");
        reader.announce(format!("{doubt} It was read as a {taken}."));
        reader.suggest_format(other);
        return taken;
    }
    let is_mostly_bits = has_both_bits && bits * 10 >= cells * 8;
    let is_two_tone = census.has("0") && values.len() == 2;
    if !terrain.is_empty() || options.wall.is_some() {
        return Format::Numbers;
    }
    let is_like_a_maze = is_mostly_bits || is_two_tone;
    if is_like_a_maze {
        reader.announce("So few different numbers may draw a maze. They were read as costs.");
        let wall = census.border().unwrap_or(if is_two_tone { extras[0] } else { "1" });
        reader.suggest(format!("Read as a maze with {} as wall", quoted(wall)), |it| {
            (it.format, it.wall) = (Some(Format::Matrix), Some(wall.to_owned()));
        });
    }
    if !is_glyphs && has_both_bits && intgrid::is_like_a_level(table, census) {
        if !is_like_a_maze {
            reader.announce("These numbers may be kinds of cell. They were read as costs.");
        }
        reader.suggest("Read as an IntGrid from LDtk", |it| it.format = Some(Format::IntGrid));
    }
    Format::Numbers
}
