//! Cells that are hexagons.

use pathcore::{Cell, Stagger};

use super::{Board, RULED};
use crate::kit::picture::{Colour, Pen, Raster, Window};

impl Board<'_> {
    /// `tints` has a pixel for each cell.
    pub(super) fn hexagons(&mut self, tints: &Raster, stagger: Stagger) {
        let lens = self.lens;
        if lens.cell_size() < RULED {
            self.scene.raster = Some(bricks(tints, lens.window, stagger));
            return;
        }
        let tint = |node: &_| tints.pixels[lens.pixel(*node)];
        let mut nodes = Vec::from_iter(lens.nodes().filter(|node| tint(node)[3] > 0));
        tiny_sort::stable::sort_by_key(&mut nodes, tint);
        for alike in nodes.chunk_by(|one, other| tint(one) == tint(other)) {
            let hexagons = alike.iter().map(|&node| lens.corners(lens.cell(node), 1.0));
            self.scene.areas(hexagons.collect(), Colour(tint(&alike[0])));
        }
    }

    /// Each hexagon rules its first three sides, which are its neighbours' last three.
    pub(super) fn honeycomb(&mut self, pen: Pen) {
        let lens = self.lens;
        let cells = || lens.nodes().map(move |node| lens.cell(node));
        let mut sides = lens.boundary(cells(), |cell| lens.window.contains(cell));
        sides.extend(cells().flat_map(|cell| lens.sides(cell, 1.0).take(3)));
        self.scene.segments(sides, pen);
    }
}

/// Hexagons that are too small to show their corners, as bricks of two pixels.
fn bricks(tints: &Raster, window: Window, stagger: Stagger) -> Raster {
    let (by_rows, cols, rows) = (stagger.shifts_rows(), tints.width, tints.height);
    let (width, height) = if by_rows { (2 * cols + 1, rows) } else { (cols, 2 * rows + 1) };
    let pixel = |(x, y): (u32, u32)| {
        let is_shifted = stagger.shifts(Cell::new(window.left + x, window.top + y));
        let halved = |at: u32| at.wrapping_sub(is_shifted.into()) / 2;
        let (x, y) = if by_rows { (halved(x), y) } else { (x, halved(y)) };
        if x < cols && y < rows { tints.pixels[(y * cols + x) as usize] } else { [0; 4] }
    };
    let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    Raster { width, height, pixels: places.map(pixel).collect() }
}
