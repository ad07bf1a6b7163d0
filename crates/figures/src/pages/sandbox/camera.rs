//! Which part of a large grid is on show.

use pathcore::{Cell, Grid};

use crate::kit::picture::{Point, Window};

/// Zooming stops at this many cells across or down.
const FEWEST_CELLS: u32 = 8;

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    size: (u32, u32),
    zoom: f32,
    /// The window's top left corner, in cells and not rounded, so that slow pans add up.
    corner: Point,
}

impl Camera {
    pub fn over(grid: &Grid) -> Self {
        Self { size: (grid.width(), grid.height()), zoom: 1.0, corner: Point::new(0.0, 0.0) }
    }

    pub fn fits(&self, grid: &Grid) -> bool {
        self.size == (grid.width(), grid.height())
    }

    pub fn can_zoom_in(&self) -> bool {
        self.zoom < self.closest()
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    pub fn window(&self) -> Window {
        let (cols, rows) = self.span();
        Window { left: self.corner.x.round() as u32, top: self.corner.y.round() as u32, cols, rows }
    }

    /// Zooms, keeping still the point at these shares of the window's width and height.
    pub fn zoom(&mut self, factor: f32, about: Point) {
        let (cols, rows) = self.span();
        self.zoom = (self.zoom * factor).max(1.0).min(self.closest());
        let (new_cols, new_rows) = self.span();
        self.pan(
            about.x * (cols as f32 - new_cols as f32),
            about.y * (rows as f32 - new_rows as f32),
        );
    }

    pub fn pan(&mut self, cols: f32, rows: f32) {
        let (span, at) = (self.span(), self.corner.shifted(cols, rows));
        let within = |at: f32, room: u32| at.max(0.0).min(room as f32);
        self.corner =
            Point::new(within(at.x, self.size.0 - span.0), within(at.y, self.size.1 - span.1));
    }

    /// Pans no further than it must to show `cell`.
    pub fn follow(&mut self, cell: Cell) {
        let nearest = self.window().clamp(cell.x as i32, cell.y as i32);
        self.pan(cell.x as f32 - nearest.x as f32, cell.y as f32 - nearest.y as f32);
    }

    /// The zoom in thousandths, and the window's corner.
    pub fn pose(&self) -> Vec<u64> {
        let Window { left, top, .. } = self.window();
        let pose = [(self.zoom * 1000.0).round() as u64, left.into(), top.into()];
        if self.is_zoomed() { pose.into() } else { Vec::new() }
    }

    pub fn set_pose(&mut self, pose: &[u64]) {
        if let [zoom, left, top] = *pose {
            self.zoom = (zoom as f32 / 1000.0).clamp(1.0, self.closest());
            self.pan(left as f32 - self.corner.x, top as f32 - self.corner.y);
        }
    }

    fn closest(&self) -> f32 {
        let (long, short) = (self.size.0.max(self.size.1), self.size.0.min(self.size.1));
        // A thin strip has no shape worth keeping, so only its length counts.
        let side = if long > 4 * short { long / 4 } else { short };
        (side as f32 / FEWEST_CELLS as f32).max(1.0)
    }

    fn span(&self) -> (u32, u32) {
        let span =
            |side: u32| ((side as f32 / self.zoom).round() as u32).max(FEWEST_CELLS).min(side);
        (span(self.size.0), span(self.size.1))
    }
}
