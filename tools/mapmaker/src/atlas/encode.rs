//! Compresses a picture to fit a budget of bytes.

use anyhow::{Result, anyhow, bail};
use webp::{Encoder, WebPConfig};

use super::colour::Colour;
use crate::grid::Grid;

pub fn best_webp_within(most_bytes: usize, grid: Grid, pixels: &[Colour]) -> Result<Vec<u8>> {
    let rgb: Vec<u8> = pixels.iter().flat_map(|colour| colour.bytes()).collect();
    let encoder = Encoder::from_rgb(&rgb, grid.width as u32, grid.height as u32);
    let mut config = WebPConfig::new().map_err(|()| anyhow!("cannot set up the WebP encoder"))?;
    config.method = 6;
    // Keeps thin blue rivers blue although colour is stored at half resolution.
    config.use_sharp_yuv = 1;
    for quality in (50..=92u8).rev().step_by(2) {
        config.quality = quality.into();
        let webp = encoder.encode_advanced(&config).map_err(|error| anyhow!("WebP: {error:?}"))?;
        if webp.len() <= most_bytes {
            return Ok(webp.to_vec());
        }
    }
    bail!("the {}-pixel picture does not fit in {most_bytes} bytes", grid.width)
}
