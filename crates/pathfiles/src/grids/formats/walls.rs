//! Which symbols of a maze are its walls. A symbol's usual meaning outranks its place.

use crate::{
    grids::{
        census::Census,
        ends::{flood, largest_region},
        reader::Reader,
        symbols::{SURE_MARKERS, SURE_WALLS, WALLS, is_in, is_stroke, is_value, plain},
        table::Table,
    },
    text::quoted,
};
use pathcore::{Cell, Grid, Rules};

/// In a 0/1 matrix: 1, unless the grid shows otherwise.
pub fn of_matrix<'a>(reader: &mut Reader, table: &Table, census: &Census<'a>) -> Option<&'a str> {
    if !census.has("0") && census.border() != Some("1") {
        announce(reader, "There is no 0, so 1 was taken for floor.", Some("1"));
        return None;
    } else if !census.has("0") || !census.has("1") {
        return census.has("1").then_some("1");
    }
    let (width, height) = table.size();
    let given = [reader.options.from, reader.options.to];
    let under_ends = table
        .cells()
        .take_while(|_| given != [None, None])
        .filter(|(cell, _)| given.contains(&Some(*cell)));
    let under_ends: Vec<_> =
        under_ends.map(|(_, it)| plain(it)).filter(|it| is_in("01", it)).collect();
    let corners_join = || {
        let grid = with_wall(table, "0")?;
        let mut seen = vec![false; (width * height) as usize];
        grid.terrain(0).map(|_| flood(&grid, 0, &mut seen))?;
        Some(seen[grid.node(Cell::new(width - 1, height - 1))? as usize])
    };
    let is_unmarked = census.kinds.len() == 2;
    let reason = match under_ends[..] {
        _ if census.border() == Some("1") => None,
        ["1"] | ["1", "1"] => Some("the trip ends on 1s"),
        [_, ..] => None,
        _ if encloses(table, census, "0") => Some("it closes the border round one open region"),
        _ => (is_unmarked && corners_join() == Some(true)).then_some("1s join the corners"),
    };
    let (wall, other) = if reason.is_some() { ("0", "1") } else { ("1", "0") };
    let reason = reason.unwrap_or("that is usual");
    announce(reader, &format!("{wall} was taken for the wall, since {reason}."), Some(other));
    Some(wall)
}

/// In a character maze, among the symbols that `is_free` of another role.
pub fn of_drawing<'a>(
    reader: &mut Reader,
    table: &Table,
    census: &Census<'a>,
    is_free: impl Fn(&str) -> bool,
) -> Vec<&'a str> {
    let strokes: Vec<_> = census.symbols().filter(|it| is_stroke(it)).collect();
    let mut sure: Vec<_> = census.among(SURE_WALLS).filter(|it| is_free(it)).take(1).collect();
    if strokes.len() > 1 && strokes.iter().any(|it| !is_in("+-_", it)) {
        if reader.options.format.is_none() && sure.is_empty() {
            reader.announce("The rooms are not of one size, so each character is a cell.");
        }
        sure.extend(strokes);
    }
    if !sure.is_empty() {
        return sure;
    }

    // A lone X or * is more likely an end, if one is lacking.
    let lone = census
        .kinds
        .iter()
        .filter(|it| it.count == 1 && !is_in(".", it.symbol) && !it.symbol.is_empty());
    let markers = census.symbols().filter(|it| is_in(SURE_MARKERS, it) || !is_free(it)).count();
    let lacks_end = markers < 2 && (lone.count() == 2 || census.among("SsA").next().is_some());
    let usual =
        census.among(WALLS).filter(|it| is_free(it) && (census.count(it) > 1 || !lacks_end));
    let usual = usual.min_by_key(|it| usize::MAX - census.count(it));
    let border = census.border().filter(|it| !it.is_empty() && !is_in(".·", it));
    let has_plain_floor = census.count("") + census.count(".") > 1;
    let digit = census.symbols().find(|it| is_value(it) && is_free(it) && census.count(it) > 1);
    let wall = match (usual, border) {
        (_, Some(border)) if is_in(WALLS, border) && is_free(border) => return vec![border],
        (Some(usual), Some(border)) if !is_in("Oo0_-", border) => {
            let [wall, other] =
                if encloses(table, census, border) { [border, usual] } else { [usual, border] };
            let words = format!(
                "{} runs round the edge. {} was taken for the wall.",
                quoted(border),
                quoted(wall)
            );
            announce(reader, &words, Some(other));
            return vec![wall];
        }
        (None, Some(border)) if !is_in("Oo0_-⬜", border) && census.kinds.len() > markers + 1 => {
            return vec![border];
        }
        (Some(usual), _) => usual,
        (None, _) => match border.or(digit).filter(|_| has_plain_floor) {
            Some(wall) => wall,
            None => return Vec::new(),
        },
    };
    if !(is_in("Xx*@+", wall) || (wall == "1" && census.has("."))) {
        let others = census.kinds.iter().filter(|it| it.symbol != wall && !it.symbol.is_empty());
        let other = others.max_by_key(|it| it.count).map(|it| it.symbol);
        announce(reader, &format!("{} was taken for the wall.", quoted(wall)), other);
    }
    vec![wall]
}

fn announce(reader: &mut Reader, words: &str, other: Option<&str>) {
    reader.announce(words);
    if let Some(wall) = other {
        reader.suggest(format!("Make {} the wall", quoted(wall)), |it| it.wall = Some(wall.into()));
    }
}

/// Whether `symbol` closes the border, round a region that is nine tenths of all else and over
/// two fifths of the inside. Open ground with a few obstacles has a ring of floor too.
fn encloses(table: &Table, census: &Census, symbol: &str) -> bool {
    let (width, height) = (table.width, table.rows.len());
    let is_closed =
        census.border() == Some(symbol) && (width.min(height) >= 5 || census.gaps_in(symbol) == 2);
    let grid = is_closed.then(|| with_wall(table, symbol)).flatten();
    let Some((largest, _)) = grid.as_ref().and_then(largest_region) else { return false };
    let rest = width * height - census.count(symbol);
    let inside = largest.saturating_sub(census.gaps_in(symbol));
    largest * 10 > rest * 9 && inside * 5 > (width - 2) * (height - 2) * 2
}

fn with_wall(table: &Table, wall: &str) -> Option<Grid> {
    let costs = table.cells().map(|(_, content)| (plain(content) != wall).then_some(1));
    Grid::new(table.size().0, table.size().1, costs, Rules::FOUR_WAY).ok()
}
