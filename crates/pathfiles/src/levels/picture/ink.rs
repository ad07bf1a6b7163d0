//! Which pixels are the dark that a picture is drawn in. Coloured marks are not.

use std::ops::Range;

use super::{colour, pixels::Picture};
use crate::levels::value::{CellValue, census};

pub struct Ink<'a> {
    pub picture: &'a Picture,
    is_inked: Vec<bool>,
}

impl<'a> Ink<'a> {
    pub fn of(picture: &'a Picture, dark_below: i32) -> Self {
        let is_dark = |colour| colour::lightness(colour) < dark_below;
        let sample = picture.pixels.iter().copied().filter(|&pixel| is_dark(pixel)).step_by(7);
        let usual =
            census(&sample.take(200_000).collect::<Vec<_>>()).first().map_or(0, |&(ink, _)| ink);
        let is_ink = |&pixel: &CellValue| {
            is_dark(pixel) && colour::vividness(pixel) < colour::vividness(usual) + 80
        };
        Self { picture, is_inked: picture.pixels.iter().map(is_ink).collect() }
    }

    pub fn at(&self, x: usize, y: usize) -> bool {
        self.is_inked[y * self.picture.width as usize + x]
    }

    /// How often the ink changes before each column, and before each row.
    pub fn weights(&self) -> [Vec<u32>; 2] {
        let (width, height) = (self.picture.width as usize, self.picture.height as usize);
        let (mut across, mut down) = (vec![0; width], vec![0; height]);
        for (y, changes_down) in down.iter_mut().enumerate() {
            for (x, changes_across) in across.iter_mut().enumerate() {
                *changes_across += u32::from(self.at(x, y) != self.at(x.saturating_sub(1), y));
                *changes_down += u32::from(self.at(x, y) != self.at(x, y.saturating_sub(1)));
            }
        }
        [across, down]
    }

    /// The columns and rows from the first long stroke to the last. A title or an arrow has none.
    pub fn between_long_strokes(&self) -> Option<[Range<usize>; 2]> {
        let (width, height) = (self.picture.width as usize, self.picture.height as usize);
        // For each column and each row, its present stroke and its longest.
        let (mut columns, mut rows) = (vec![(0, 0); width], vec![(0, 0); height]);
        for (at, &is_inked) in self.is_inked.iter().enumerate() {
            for (stroke, longest) in [&mut columns[at % width], &mut rows[at / width]] {
                *stroke = if is_inked { *stroke + 1 } else { 0 };
                *longest = usize::max(*longest, *stroke);
            }
        }
        let span = |lines: Vec<(usize, usize)>| {
            let most = lines.iter().map(|&(_, longest)| longest).max()?;
            let is_long = |&(_, longest): &(usize, usize)| 3 * longest > most;
            Some(lines.iter().position(is_long)?..lines.iter().rposition(is_long)? + 1)
        };
        Some([span(columns)?, span(rows)?])
    }
}
