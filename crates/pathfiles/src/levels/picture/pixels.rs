//! A decoded picture.

use std::ops::Range;

use super::colour;
use crate::levels::value::{CellValue, EMPTY, census};

pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<CellValue>,
}

impl Picture {
    pub fn at(&self, x: usize, y: usize) -> CellValue {
        self.pixels[y * self.width as usize + x]
    }

    /// Its colours, commonest first, or a sample of them if it is large.
    pub fn palette(&self) -> Vec<CellValue> {
        let stride = (self.pixels.len() >> 20) | 1;
        let sample: Vec<_> = self.pixels.iter().copied().step_by(stride).collect();
        census(&sample).into_iter().map(|(colour, _)| colour).collect()
    }

    pub fn recoloured(&self, change: impl Fn(CellValue) -> CellValue) -> Self {
        Self { pixels: self.pixels.iter().copied().map(change).collect(), ..*self }
    }

    /// Whether more of it is opaque white than is dark. If not, it is a drawing on nothing.
    pub fn has_white_floor(&self) -> bool {
        let opaque = self.pixels.iter().filter(|&&pixel| pixel != EMPTY);
        let vote = |&pixel: &CellValue| match colour::lightness(pixel) {
            250.. => 1,
            ..128 => -1,
            _ => 0,
        };
        opaque.map(vote).sum::<i32>() > 0
    }

    pub fn part(&self, [columns, rows]: [Range<usize>; 2]) -> Self {
        let pixels = rows.clone().flat_map(|y| columns.clone().map(move |x| self.at(x, y)));
        Self { width: columns.len() as u32, height: rows.len() as u32, pixels: pixels.collect() }
    }
}
