//! Rasterises areas and lines into the fraction of each pixel that they cover.

use std::collections::BTreeMap;

use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Stroke, Transform};

use super::field::Field;
use crate::grid::Grid;
use crate::projection::Point;
use crate::shape::Shape;

/// The rasteriser's own anti-aliasing is too coarse for lines thinner than a pixel.
const OVERSAMPLING: usize = 3;

pub fn areas<'a>(grid: Grid, shapes: impl IntoIterator<Item = &'a Shape>) -> Field {
    let mut sheet = Sheet::new(grid);
    // As one path, so that no seam shows between shapes that share an edge.
    if let Some(path) = sheet.path(rings(shapes)) {
        sheet.mask.fill_path(&path, FillRule::Winding, true, Transform::identity());
    }
    sheet.coverage()
}

pub fn outlines<'a>(grid: Grid, shapes: impl IntoIterator<Item = &'a Shape>, width: f32) -> Field {
    let mut sheet = Sheet::new(grid);
    sheet.stroke(rings(shapes), width);
    sheet.coverage()
}

/// Straight strokes, each with a width of its own in pixels.
pub fn strokes(grid: Grid, strokes: impl Iterator<Item = ([Point; 2], f32)>) -> Field {
    let mut by_tenths_of_width = BTreeMap::<u32, Vec<_>>::new();
    for (ends, width) in strokes {
        by_tenths_of_width.entry((width * 10.0).round() as u32).or_default().push(ends);
    }
    let mut sheet = Sheet::new(grid);
    for (tenths, lines) in by_tenths_of_width {
        sheet.stroke(lines.iter().map(|ends| &ends[..]), tenths as f32 / 10.0);
    }
    sheet.coverage()
}

fn rings<'a>(shapes: impl IntoIterator<Item = &'a Shape>) -> impl Iterator<Item = &'a [Point]> {
    shapes.into_iter().flat_map(|shape| &shape.rings).map(Vec::as_slice)
}

struct Sheet {
    grid: Grid,
    oversampled: Grid,
    mask: Mask,
}

impl Sheet {
    fn new(grid: Grid) -> Self {
        let oversampled = Grid::with_width(grid.width * OVERSAMPLING);
        let mask = Mask::new(oversampled.width as u32, oversampled.height as u32);
        Self { grid, oversampled, mask: mask.expect("a grid has cells") }
    }

    fn path<'a>(&self, lines: impl Iterator<Item = &'a [Point]>) -> Option<Path> {
        let mut path = PathBuilder::new();
        for (index, &point) in lines.flat_map(|line| line.iter().enumerate()) {
            let (x, y) = self.oversampled.position(point);
            match index {
                0 => path.move_to(x as f32, y as f32),
                _ => path.line_to(x as f32, y as f32),
            }
        }
        path.finish()
    }

    fn stroke<'a>(&mut self, lines: impl Iterator<Item = &'a [Point]>, width: f32) {
        let pen = Stroke {
            width: width * OVERSAMPLING as f32,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(outline) = self.path(lines).and_then(|path| path.stroke(&pen, 1.0)) {
            self.mask.fill_path(&outline, FillRule::Winding, true, Transform::identity());
        }
    }

    fn coverage(&self) -> Field {
        let alpha = self.mask.data();
        Field::new(self.oversampled, |pixel| f32::from(alpha[pixel]) / 255.0).shrunk_to(self.grid)
    }
}
