//! Square cells laid over the projected map, numbered row by row from the north-west.

use crate::line::subdivide;
use crate::projection::{LatLon, Point};

const WEST_MILES: f64 = -1471.0;
const NORTH_MILES: f64 = 1005.0;
const WIDTH_MILES: f64 = 2880.0;

/// Every grid covers the same extent; they differ only in how finely they cut it.
#[derive(Clone, Copy)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
}

impl Grid {
    pub const MAIN: Self = Self::with_width(160);
    pub const FINE: Self = Self::with_width(640);

    pub const fn with_width(width: usize) -> Self {
        Self { width, height: width * 104 / 160 }
    }

    pub fn cell_count(self) -> usize {
        self.width * self.height
    }

    pub fn cell_miles(self) -> f64 {
        WIDTH_MILES / self.width as f64
    }

    /// Where a point is, in cells right of and below the top left corner.
    pub fn position(self, point: Point) -> (f64, f64) {
        ((point.x - WEST_MILES) / self.cell_miles(), (NORTH_MILES - point.y) / self.cell_miles())
    }

    pub fn cell_at(self, point: Point) -> Option<usize> {
        let (x, y) = self.position(point);
        let inside =
            (0.0..self.width as f64).contains(&x) && (0.0..self.height as f64).contains(&y);
        inside.then(|| y as usize * self.width + x as usize)
    }

    pub fn centre(self, cell: usize) -> Point {
        Point {
            x: WEST_MILES + ((cell % self.width) as f64 + 0.5) * self.cell_miles(),
            y: NORTH_MILES - ((cell / self.width) as f64 + 0.5) * self.cell_miles(),
        }
    }

    /// The grid whose cell centres are this grid's samples, four by four to a cell.
    pub fn sample_grid(self) -> Self {
        Self::with_width(self.width * 4)
    }

    /// A cell's samples, as cells of [`Self::sample_grid`].
    pub fn samples(self, cell: usize) -> [usize; 16] {
        let (column, row) = (cell % self.width * 4, cell / self.width * 4);
        std::array::from_fn(|i| (row + i / 4) * self.width * 4 + column + i % 4)
    }

    /// The up to four cells that share a side with this one.
    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        let (column, row) = (cell % self.width, cell / self.width);
        [
            (column > 0).then(|| cell - 1),
            (column + 1 < self.width).then(|| cell + 1),
            (row > 0).then(|| cell - self.width),
            (row + 1 < self.height).then(|| cell + self.width),
        ]
        .into_iter()
        .flatten()
    }

    /// For each cell, whether someone walking the lines in steps of at most a mile lands in it.
    pub fn touched_by<'a>(self, lines: impl IntoIterator<Item = &'a [LatLon]>) -> Vec<bool> {
        let mut touched = vec![false; self.cell_count()];
        for line in lines {
            let vertices: Vec<_> = line.iter().map(|v| v.project()).map(|p| [p.x, p.y]).collect();
            for [x, y] in subdivide(&vertices, 1.0) {
                if let Some(cell) = self.cell_at(Point { x, y }) {
                    touched[cell] = true;
                }
            }
        }
        touched
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_just_off_the_map_have_no_cell() {
        let cell = |x, y| Grid::MAIN.cell_at(Point { x, y });
        assert_eq!(cell(-1471.0, 1005.0), Some(0));
        assert_eq!(cell(1408.9, -866.9), Some(160 * 104 - 1));
        for (x, y) in [(-1471.1, 0.0), (1409.0, 0.0), (0.0, 1005.1), (0.0, -867.0)] {
            assert_eq!(cell(x, y), None, "({x}, {y})");
        }
    }

    #[test]
    fn samples_sit_at_the_odd_eighths_of_their_cell() {
        let grid = Grid::MAIN;
        let positions = grid.samples(161).map(|s| grid.position(grid.sample_grid().centre(s)));
        assert_eq!(positions[0], (1.125, 1.125));
        assert_eq!(positions[6], (1.625, 1.375));
        assert_eq!(positions[15], (1.875, 1.875));
    }

    #[test]
    fn neighbours_do_not_wrap_round_the_edge() {
        assert_eq!(Grid::MAIN.neighbours(159).collect::<Vec<_>>(), [158, 319]);
    }
}
