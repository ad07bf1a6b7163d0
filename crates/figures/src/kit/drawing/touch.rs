//! What a pointer on a drawing takes hold of, and which cells its stroke covers.

use pathcore::{Cell, End, Node};

use super::{Brush, Drawing, Paint, Setup};
use crate::kit::{
    picture::{Lens, Point},
    pointer::Pointer,
};

impl Drawing {
    pub fn node(&self, cell: Cell) -> Node {
        cell.y * self.grid.width() + cell.x
    }

    /// The end in the cell under the pointer or, where cells are too small to aim at, near it.
    pub fn end_under(&self, lens: &Lens, pointer: Pointer) -> Option<End> {
        let Setup { start, goals, .. } = &self.setup;
        let near =
            |node: &&Node| lens.centre(**node).distance(pointer.at()) < pointer.reach() * 0.6;
        let nearby = goals.iter().chain([start]).find(near).filter(|_| lens.cell_size() < 12.0);
        let under = self.end_at(self.node(lens.cell_at(pointer.at())));
        under.or(nearby.and_then(|&node| self.end_at(node)))
    }

    /// Notes what `brush` does on its way from one point of a board to another.
    pub fn dab_along(&self, paint: &mut Paint, brush: Brush, lens: &Lens, stretch: [Point; 2]) {
        let [from, to] = stretch;
        let cells: Vec<_> = match lens.stagger {
            None => cells_between(lens.locate(from), lens.locate(to)).collect(),
            // Points this close lie in one hexagon, or in two that share a side.
            Some(_) => {
                let count = (3.0 * from.distance(to) / lens.cell_size()).ceil().clamp(1.0, 1e5);
                (0..=count as u32)
                    .map(|at| lens.locate(from.towards(to, at as f32 / count)))
                    .collect()
            }
        };
        let cells = cells.into_iter().map(|(x, y)| Cell::new(x as u32, y as u32));
        for cell in cells.filter(|&cell| lens.window.contains(cell)) {
            self.dab(paint, brush, self.node(cell));
        }
    }
}

/// Every cell from one to the other, each sharing a side with the last, so that a wall has no
/// leak and an erased path no pinch.
fn cells_between(from: (i32, i32), to: (i32, i32)) -> impl Iterator<Item = (i32, i32)> {
    let (across, down) = (i64::from(to.0 - from.0).abs(), i64::from(to.1 - from.1).abs());
    std::iter::successors(Some(from), move |&(x, y)| {
        let (gone_x, gone_y) = (i64::from(x - from.0).abs(), i64::from(y - from.1).abs());
        match (2 * gone_x + 1) * down < (2 * gone_y + 1) * across {
            _ if (x, y) == to => None,
            true => Some((x + (to.0 - x).signum(), y)),
            false => Some((x, y + (to.1 - y).signum())),
        }
    })
}
