//! What symbols usually mean. Each list runs from the surest to the least sure.

use crate::{decimal, text::glyphs};

/// Wherever one of these appears, it is wall.
pub const SURE_WALLS: &str = "#█%▓■🧱";
pub const WALLS: &str = "#█%▓■🧱⬛◼▒▉▇▮Xx*@WwH+|=🟫🟥🟦🌲🌳❌T1";
pub const FLOORS: &str = ".·⬜◻□▫░Oo0_-,";
pub const STARTS: &str = "SsAP@aMRI^><v☺🟢🟩🐭🐁🤖🚶🙂😀🏃🚗";
pub const GOALS: &str = "GEFgefBDTZbXx$*C!🏁🎯🧀🚩🔴🟥⭐🏆💎🚪🏠";
/// The markers that need no remark.
pub const SURE_MARKERS: &str = "SsAPGEFgefB🏁🎯🧀🚩🐭🐁🤖🚶";

pub fn is_in(list: &str, symbol: &str) -> bool {
    let mut chars = symbol.chars();
    chars.next().is_some_and(|it| list.contains(it)) && chars.next().is_none()
}

pub fn is_box_drawing(symbol: char) -> bool {
    matches!(symbol, '\u{2500}'..='\u{257f}')
}

/// Whether `symbol` is a stroke of a drawn wall.
pub fn is_stroke(symbol: &str) -> bool {
    is_in("+-|_", symbol) || symbol.starts_with(is_box_drawing)
}

/// Whether `symbol` is usually a wall, or a stroke of one.
pub fn is_wall(symbol: &str) -> bool {
    is_in(WALLS, symbol) || is_stroke(symbol)
}

/// Whether `cell` could stand in a grid: a blank, a symbol, a number, or a word in place of one.
pub fn is_cell(cell: &str) -> bool {
    glyphs(cell).nth(1).is_none() || is_value(cell)
}

/// Whether `cell` is a number, or a word that programs write in place of one.
pub fn is_value(cell: &str) -> bool {
    let words = ["true", "false", "nan", "inf", "-inf", "infinity", "null", "none", "n/a"];
    decimal::is_numeric(cell) || words.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

/// One spelling for each small number, so that `1`, `1.0` and `True` are the same symbol.
#[inline]
pub fn plain(cell: &str) -> &str {
    if cell.len() < 2 {
        return cell;
    }
    let digit = match decimal::parse(cell, '.').or_else(|_| decimal::parse(cell, ',')) {
        Ok(value) if value % decimal::ONE == 0 => (value / decimal::ONE) as usize,
        _ if cell.eq_ignore_ascii_case("false") => 0,
        _ if cell.eq_ignore_ascii_case("true") => 1,
        _ => return cell,
    };
    "0123456789".get(digit..=digit).unwrap_or(cell)
}

/// Whether an option such as `#T` or `-1` names `symbol`.
pub fn names(option: &str, symbol: &str) -> bool {
    let is_named = |name: &str| plain(name.trim().trim_end_matches('\u{fe0f}')) == plain(symbol);
    is_named(option) || (!is_value(option) && glyphs(option).any(is_named))
}
