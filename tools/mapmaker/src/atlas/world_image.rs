//! A JPEG of the whole globe, in plain latitude and longitude.

use anyhow::{Context, Result};

use crate::projection::LatLon;

pub struct WorldImage {
    width: usize,
    rgb: Vec<u8>,
}

impl WorldImage {
    pub fn decode(jpeg: &[u8]) -> Result<Self> {
        let mut decoder = jpeg_decoder::Decoder::new(jpeg);
        let rgb = decoder.decode()?;
        Ok(Self { width: decoder.info().context("the JPEG has no size")?.width.into(), rgb })
    }

    /// Reads `measure` of the red, green and blue at a place away from the poles and date line.
    /// The interpolation is cubic, because a linear one would blunt the ridges.
    pub fn sample(&self, place: LatLon, measure: impl Fn([f32; 3]) -> f32) -> f32 {
        let pixels_per_degree = self.width as f64 / 360.0;
        let columns = catmull_rom((place.lon + 180.0) * pixels_per_degree - 0.5);
        let rows = catmull_rom((90.0 - place.lat) * pixels_per_degree - 0.5);
        let (pixels, _) = self.rgb.as_chunks::<3>();
        let at =
            |column: usize, row: usize| measure(pixels[row * self.width + column].map(f32::from));
        let along = |row| columns.iter().map(|&(column, w)| w * at(column, row)).sum::<f32>();
        rows.iter().map(|&(row, weight)| weight * along(row)).sum()
    }
}

/// The four whole positions round `position`, each with its weight.
fn catmull_rom(position: f64) -> [(usize, f32); 4] {
    let (whole, t) = (position as usize, position.fract() as f32);
    [
        (whole - 1, t * (t * (2.0 - t) - 1.0) / 2.0),
        (whole, (t * t * (3.0 * t - 5.0) + 2.0) / 2.0),
        (whole + 1, t * (t * (4.0 - 3.0 * t) + 1.0) / 2.0),
        (whole + 2, t * t * (t - 1.0) / 2.0),
    ]
}
