//! Ends that a text gives as coordinates beside its grid, such as `start = (0, 0)`.

use super::reader::Reader;
use crate::text;
use pathcore::{Cell, Grid};

const STARTS: [&str; 4] = ["start", "s", "source", "src"];
const GOALS: [&str; 8] = ["goal", "g", "end", "e", "target", "dest", "destination", "finish"];

/// Both ends, if each is stated once and they are open cells. Programs index a grid by row and then
/// column, so that order is tried first.
pub fn ends(reader: &mut Reader, grid: &Grid) -> Option<(Cell, Cell)> {
    let stated = [pair(reader.text, &STARTS)?, pair(reader.text, &GOALS)?];
    let readings = [
        ("row, column", stated.map(|(row, column)| Cell::new(column, row))),
        ("x, y", stated.map(|(x, y)| Cell::new(x, y))),
    ];
    let is_open = |&cell: &Cell| grid.node(cell).and_then(|node| grid.terrain(node)).is_some();
    let mut fitting = readings.into_iter().filter(|(_, ends)| ends.iter().all(is_open));
    let (order, [start, goal]) = fitting.next()?;
    reader.announce(format!(
        "The text gives the ends as coordinates. Read as {order}, they are the cells {start} and {goal}."
    ));
    if let Some((order, [from, to])) = fitting.find(|(_, other)| *other != [start, goal]) {
        reader.suggest(format!("Read them as {order}"), |it| {
            (it.from, it.to) = (Some(from), Some(to))
        });
    }
    Some((start, goal))
}

/// The two numbers on the only line that gives them one of these names.
fn pair(text: &str, names: &[&str]) -> Option<(u32, u32)> {
    let mut pairs = text::lines(text).filter(|line| line.len() < 80).filter_map(|line| {
        let (name, value) = line.split_once([':', '='])?;
        names.iter().find(|known| name.trim().eq_ignore_ascii_case(known))?;
        let bare = value.split('#').next()?.trim_matches(|it| " \t()[],;".contains(it));
        let (first, second) = bare.split_once([',', ' '])?;
        Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
    });
    pairs.next().filter(|_| pairs.next().is_none())
}
