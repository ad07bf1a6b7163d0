//! One number for each pixel of a picture.

use std::ops::Index;

use crate::grid::Grid;

pub struct Field {
    grid: Grid,
    values: Vec<f32>,
}

impl Field {
    pub fn new(grid: Grid, value_at: impl Fn(usize) -> f32) -> Self {
        Self { grid, values: (0..grid.cell_count()).map(value_at).collect() }
    }

    /// A Gaussian blur with a standard deviation of `sigma` pixels.
    pub fn blurred(&self, sigma: f32) -> Self {
        let radius = (3.0 * sigma).ceil() as isize;
        let bell = |offset: isize| (-0.5 * (offset as f32 / sigma).powi(2)).exp();
        let total: f32 = (-radius..=radius).map(bell).sum();
        let weights: Vec<_> = (-radius..=radius).map(|o| (o, bell(o) / total)).collect();
        let pass = |field: &Self, dx: isize, dy: isize| {
            Self::new(self.grid, |pixel| {
                let (x, y) = self.coordinates(pixel);
                weights.iter().map(|(o, weight)| weight * field.at(x + o * dx, y + o * dy)).sum()
            })
        };
        pass(&pass(self, 1, 0), 0, 1)
    }

    /// The change per pixel towards the east and towards the south.
    pub fn slope(&self, pixel: usize) -> (f32, f32) {
        let (x, y) = self.coordinates(pixel);
        (
            (self.at(x + 1, y) - self.at(x - 1, y)) / 2.0,
            (self.at(x, y + 1) - self.at(x, y - 1)) / 2.0,
        )
    }

    /// The same field on a grid that is no finer, each new pixel the mean of the area it covers.
    pub fn shrunk_to(&self, grid: Grid) -> Self {
        let ratio = self.grid.width as f32 / grid.width as f32;
        let overlaps = |index: usize| {
            let (from, to) = (index as f32 * ratio, (index + 1) as f32 * ratio);
            (from as isize..to.ceil() as isize)
                .map(move |old| (old, (to.min(old as f32 + 1.0) - from.max(old as f32)) / ratio))
        };
        Self::new(grid, |pixel| {
            let row_mean =
                |y| overlaps(pixel % grid.width).map(|(x, w)| w * self.at(x, y)).sum::<f32>();
            overlaps(pixel / grid.width).map(|(y, weight)| weight * row_mean(y)).sum()
        })
    }

    fn coordinates(&self, pixel: usize) -> (isize, isize) {
        ((pixel % self.grid.width) as isize, (pixel / self.grid.width) as isize)
    }

    /// Beyond the edge, the edge repeats.
    fn at(&self, x: isize, y: isize) -> f32 {
        let Grid { width, height } = self.grid;
        self.values
            [(y.max(0) as usize).min(height - 1) * width + (x.max(0) as usize).min(width - 1)]
    }
}

impl Index<usize> for Field {
    type Output = f32;

    fn index(&self, pixel: usize) -> &f32 {
        &self.values[pixel]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blurring_and_shrinking_spread_a_dot_but_keep_its_weight() {
        let dot = Field::new(Grid::MAIN, |pixel| f32::from(pixel == 50 * 160 + 52));
        let total = |field: &Field| field.values.iter().sum::<f32>();
        let blurred = dot.blurred(2.0);
        assert!((total(&blurred) - 1.0).abs() < 1e-4);
        assert!((blurred[50 * 160 + 54] / blurred[50 * 160 + 52] - (-0.5f32).exp()).abs() < 1e-4);
        assert!((total(&dot.shrunk_to(Grid::with_width(100))) * 1.6 * 1.6 - 1.0).abs() < 1e-4);
    }
}
