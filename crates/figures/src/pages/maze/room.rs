//! What the card says of a room.

use pathcore::{Grid, Node, Space};

use crate::kit::words;

/// The ways out of a cell, for those who cannot see its walls.
pub fn exits(grid: &Grid, node: Node) -> String {
    let (from, mut sides) = (grid.cell(node), Vec::new());
    grid.for_each_successor(node, |next, _| {
        let to = grid.cell(next);
        match (i64::from(to.x) - i64::from(from.x), i64::from(to.y) - i64::from(from.y)) {
            (1, 0) => sides.push("east"),
            (0, 1) => sides.push("south"),
            (-1, 0) => sides.push("west"),
            (0, -1) => sides.push("north"),
            _ => {}
        }
    });
    if sides.is_empty() { String::new() } else { format!("Open to the {}.", words::list(&sides)) }
}
