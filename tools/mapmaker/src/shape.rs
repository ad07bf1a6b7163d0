//! Outlines, and the cells inside them.

use crate::grid::Grid;
use crate::projection::Point;

/// An area bounded by closed rings (last point equal to first), under the even-odd rule.
pub struct Shape {
    pub rings: Vec<Vec<Point>>,
}

impl Shape {
    /// Sets to `value` every cell of `mask` whose centre is inside the shape.
    pub fn fill(&self, grid: Grid, mask: &mut [bool], value: bool) {
        // Casting saturates, which clips everything above or left of the grid.
        let first_centre_from = |position: f64| (position - 0.5).ceil() as usize;
        let mut crossings = vec![Vec::new(); grid.height];
        for edge in self.rings.iter().flat_map(|ring| ring.windows(2)) {
            let ((x0, y0), (x1, y1)) = (grid.position(edge[0]), grid.position(edge[1]));
            let rows = crossings.iter_mut().enumerate().take(first_centre_from(y0.max(y1)));
            for (row, columns) in rows.skip(first_centre_from(y0.min(y1))) {
                let x = x0 + (row as f64 + 0.5 - y0) / (y1 - y0) * (x1 - x0);
                columns.push(first_centre_from(x).min(grid.width));
            }
        }
        for (row, mut columns) in mask.chunks_mut(grid.width).zip(crossings) {
            columns.sort_unstable();
            for span in columns.chunks_exact(2) {
                row[span[0]..span[1]].fill(value);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_inner_ring_is_a_hole_and_overhang_is_clipped() {
        let grid = Grid::MAIN;
        let square = |from: f64, to: f64| {
            [(from, from), (to, from), (to, to), (from, to), (from, from)]
                .map(|(x, y)| Point { x: -1471.0 + 18.0 * x, y: 1005.0 - 18.0 * y })
                .to_vec()
        };
        let mut mask = vec![false; grid.cell_count()];
        Shape { rings: vec![square(-5.0, 3.4), square(1.0, 2.0)] }.fill(grid, &mut mask, true);
        let filled: Vec<_> = (0..mask.len()).filter(|&cell| mask[cell]).collect();
        assert_eq!(filled, [0, 1, 2, 160, 162, 320, 321, 322]);
    }
}
