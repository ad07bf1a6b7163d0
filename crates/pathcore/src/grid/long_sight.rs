//! Long lines of sight, tested a rectangle at a time.
//!
//! Theta\* tests a line for every cell that it reaches. Walking each one would make an open field
//! cost the cube of its side.

use std::{ops::RangeInclusive, sync::OnceLock};

use crate::{Cell, Grid, Node};

/// A shorter line is quicker to walk.
const LONG: u32 = 24;

/// Columns, then rows.
type Rectangle = [RangeInclusive<u32>; 2];

/// Gives the answers of [`Grid::sees`], for one grid as it stands.
#[derive(Debug, Default)]
pub(crate) struct Sight {
    /// Built for the first long line.
    obstacles: OnceLock<SummedArea>,
}

impl Sight {
    pub fn sees(&self, grid: &Grid, from: Node, to: Node) -> bool {
        let line = Line::new(grid.cell(from), grid.cell(to));
        if line.long < LONG {
            return grid.sees(from, to);
        }
        let obstacles = self.obstacles.get_or_init(|| SummedArea::of(grid));
        line.is_clear(0, line.long, &mut |rectangle| obstacles.is_empty(rectangle))
            // A line may pass through a fenced cell without crossing its fence.
            || (!grid.fences().is_empty() && grid.sees(from, to))
    }
}

/// For each corner of a cell, how many cells above it and to its left are walls or have a fence.
#[derive(Debug)]
struct SummedArea {
    stride: usize,
    sums: Vec<u32>,
}

impl SummedArea {
    fn of(grid: &Grid) -> Self {
        let (width, height) = (grid.width() as usize, grid.height() as usize);
        let stride = width + 1;
        let mut sums = vec![0; stride * (height + 1)];
        for &(node, _) in grid.fences() {
            let Cell { x, y } = grid.cell(node);
            sums[(y as usize + 1) * stride + x as usize + 1] = 1;
        }
        for y in 0..height {
            let mut in_row = 0;
            for x in 0..width {
                let corner = (y + 1) * stride + x + 1;
                in_row += sums[corner] | u32::from(grid.terrain((y * width + x) as Node).is_none());
                sums[corner] = sums[corner - stride] + in_row;
            }
        }
        Self { stride, sums }
    }

    fn is_empty(&self, [columns, rows]: Rectangle) -> bool {
        let sum = |x: u32, y: u32| self.sums[y as usize * self.stride + x as usize];
        let above = |y| sum(columns.end() + 1, y) - sum(*columns.start(), y);
        above(rows.end() + 1) == above(*rows.start())
    }
}

/// A segment between two cells' centres, measured along its longer axis and across it.
struct Line {
    from: Cell,
    to: Cell,
    long: u32,
    short: u32,
    is_steep: bool,
}

impl Line {
    fn new(from: Cell, to: Cell) -> Self {
        let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        Self { from, to, long: across.max(down), short: across.min(down), is_steep: down > across }
    }

    /// Whether the cells that it touches, from `first` to `last` along it, are all empty. Halves
    /// the stretch until its bounds are empty, or are exactly the cells touched.
    fn is_clear(
        &self,
        first: u32,
        last: u32,
        is_empty: &mut impl FnMut(Rectangle) -> bool,
    ) -> bool {
        let middle = first.midpoint(last);
        is_empty(self.bounds(first, last))
            || (first < last
                && self.is_clear(middle + 1, last, is_empty)
                && self.is_clear(first, middle, is_empty))
    }

    /// The smallest rectangle round the cells that it touches, if only at a corner.
    fn bounds(&self, first: u32, last: u32) -> Rectangle {
        let Self { from, to, long, short, is_steep } = *self;
        // It enters step `first` half a cell early and leaves step `last` half a cell late.
        let near = (2 * first * short).saturating_sub(short + long).div_ceil(2 * long);
        let far = (((2 * last + 1) * short + long) / (2 * long)).min(short);
        let [across, down] =
            if is_steep { [(near, far), (first, last)] } else { [(first, last), (near, far)] };
        let span = |from: u32, to: u32, (near, far): (u32, u32)| match from <= to {
            true => from + near..=from + far,
            false => from - far..=from - near,
        };
        [span(from.x, to.x, across), span(from.y, to.y, down)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    fn field(side: u32, is_wall: impl Fn(u32, u32) -> bool) -> Grid {
        let cells = (0..side * side).map(|node| (!is_wall(node % side, node / side)).then_some(1));
        Grid::new(side, side, cells, Rules::EIGHT_WAY).unwrap()
    }

    #[test]
    fn every_line_gets_the_answer_of_a_walk_along_it() {
        let walled = field(45, |x, y| (x * x * 31 + y * y * 17 + x * y) % 67 == 5);
        let fences =
            (0..2000).step_by(97).flat_map(|node| [(node, node + 1), (node + 9, node + 54)]);
        for grid in [walled.clone(), walled.with_fences(fences)] {
            let sight = Sight::default();
            for from in (0..45 * 45).step_by(4) {
                for to in 0..45 * 45 {
                    assert_eq!(sight.sees(&grid, from, to), grid.sees(from, to), "{from} to {to}");
                }
            }
        }
    }

    #[test]
    fn a_line_past_a_long_wall_takes_a_few_rectangles_however_long_it_is() {
        let obstacles = SummedArea::of(&field(1024, |x, y| x == 1000 && y > 0));
        for y in 1..40 {
            let (line, mut tested) = (Line::new(Cell::new(0, y), Cell::new(1001, 0)), 0);
            let is_clear = line.is_clear(0, line.long, &mut |rectangle| {
                tested += 1;
                obstacles.is_empty(rectangle)
            });
            assert!(is_clear && tested <= 21, "{tested} from row {y}");
        }
    }
}
