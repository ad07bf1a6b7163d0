//! The marks that every picture of a grid search is made of.

use pathcore::{Cell, End, Node, Space, Standing};

use super::{Run, outline::MOST_CELLS_TRACED};
use crate::kit::picture::{Colour, Lens, Pen, Point, Scene, Window, palette::Theme};

/// The most cells that can be asked, one by one, whether they are waiting.
const MOST_CELLS_ASKED: u32 = 160 * 160;

/// A run at one step, seen through a lens.
#[derive(Clone, Copy)]
pub struct Painter<'a> {
    pub run: &'a Run,
    pub step: usize,
    pub lens: Lens,
    pub theme: Theme,
}

impl<'a> Painter<'a> {
    pub fn is_done(&self) -> bool {
        self.step >= self.run.steps()
    }

    /// For each searched cell, from 0 up to 255 for the one just expanded. The glow dies away
    /// as the search ends.
    pub fn freshness(&self) -> impl Fn(Node) -> Option<u8> + use<'a> {
        let (replay, step) = (&self.run.replay, self.step);
        let wake = if self.is_done() { 0 } else { (self.run.steps() / 14).max(3) };
        let per_step = (255_u64 << 20) / wake.max(1) as u64;
        move |node| {
            let age = step - replay.last_expanded(node, step)?;
            Some(((wake.saturating_sub(age) as u64 * per_step) >> 20) as u8)
        }
    }

    /// Washes the searched area in the algorithm's colour, over whatever lies beneath.
    pub fn wash(&self, scene: &mut Scene) {
        let [red, green, blue, _] = self.theme.fill(self.run.algorithm()).0;
        let freshness = self.freshness();
        scene.raster = Some(self.lens.raster(|node| {
            freshness(node).map_or([0; 4], |fresh| [red, green, blue, 100 + fresh / 2])
        }));
    }

    pub fn rings(&self, scene: &mut Scene) {
        let shown = self.run.rings().iter().filter(|piece| piece.step as usize <= self.step);
        let segments = shown.map(|piece| piece.ends.map(|end| self.lens.project(end))).collect();
        let width = (self.lens.surface.width / 600.0).clamp(0.6, 1.0);
        scene.segments(segments, Pen::new(Colour::WHITE.opacity(0.75), width));
    }

    /// The cells on show that are waiting. On a huge grid there are none until the reader zooms in.
    pub fn waiting(&self) -> Vec<Node> {
        let (replay, Window { cols, rows, .. }) = (&self.run.replay, self.lens.window);
        if self.run.grid.node_count() <= MOST_CELLS_TRACED {
            return replay
                .frontier(self.step)
                .into_iter()
                .filter(|&node| self.lens.shows(node))
                .collect();
        }
        let asked =
            self.lens.nodes().take(if cols * rows <= MOST_CELLS_ASKED { usize::MAX } else { 0 });
        let open = asked.filter(|&node| replay.last_expanded(node, self.step).is_none());
        open.filter(|&node| replay.standing(node, self.step) == Standing::Open).collect()
    }

    /// The stretches that the latest expansion looked along, as rays.
    pub fn scans(&self, scene: &mut Scene) {
        let rays = self
            .run
            .replay
            .scans(self.step)
            .into_iter()
            .map(|ends| ends.map(|node| self.lens.centre(node)));
        scene.segments(rays.collect(), Pen::new(self.theme.text(self.run.algorithm()), 1.5));
    }

    pub fn frontier(&self, scene: &mut Scene) {
        self.scans(scene);
        // Where cells are smaller than dots, a fixed scattering of them draws the same line.
        let size = self.lens.cell_size();
        let share = if size < 1.0 { size / 2.0 } else { 1.0 };
        let is_drawn = |node: Node| ((node.wrapping_mul(0x9e37_79b9) >> 24) as f32) < share * 256.0;
        let shown = self.waiting().into_iter().filter(|&node| is_drawn(node));
        let centres: Vec<Point> = shown.map(|node| self.lens.centre(node)).collect();
        let radius = (size * 0.62).min(size * 0.1 + 3.2).max(1.1);
        let colour = self.theme.fill(self.run.algorithm());
        if self.is_done() {
            // The route has the stage now.
            scene.dots(centres, radius * 0.55, colour);
        } else {
            scene.dots(centres.clone(), radius, self.theme.text(self.run.algorithm()));
            scene.dots(centres, radius * 0.62, colour.mix(Colour::WHITE, 0.92));
        }
    }

    pub fn route(&self, scene: &mut Scene) {
        if self.is_done() {
            let pen = Pen::new(self.theme.text(self.run.algorithm()), route_width(&self.lens));
            scene.cased_line(self.lens.trail(self.run.walked()), pen, self.theme.floor);
        }
    }

    /// The way back from an inspected cell.
    pub fn way_back(&self, scene: &mut Scene, node: Node) {
        let way = self.lens.trail(&self.run.cells_along(&self.run.replay.path_to(node, self.step)));
        let pen = Pen::new(self.theme.ink, route_width(&self.lens) * 0.55);
        scene.cased_line(way, pen, self.theme.floor.opacity(0.8));
    }
}

pub fn route_width(lens: &Lens) -> f32 {
    (lens.surface.width / 260.0 + 1.0).max(lens.cell_size() * 0.14).min(4.5)
}

/// The start is a ring and the goal a bull's-eye.
pub fn end(scene: &mut Scene, at: Point, end: End, radius: f32, theme: &Theme) {
    scene.dot(at, radius * 1.25, theme.floor);
    scene.dot(at, radius, theme.ink);
    scene.dot(at, radius * 0.64, theme.floor);
    if end == End::Goal {
        scene.dot(at, radius * 0.38, theme.ink);
    }
}

/// Outlines the cell under the pointer or the keyboard's cursor.
pub fn cursor(scene: &mut Scene, lens: &Lens, cell: Cell, theme: &Theme) {
    let mut outline = lens.corners(cell, (lens.cell_size() - 2.0).max(8.0) / lens.cell_size());
    outline.push(outline[0]);
    scene.cased_line(outline, Pen::new(theme.ink, 2.0), theme.floor);
}
