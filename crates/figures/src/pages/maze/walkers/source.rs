//! The sample mazes, and the limits on a written one.

use pathfiles::grids::{self, GridFile};
use serde::Deserialize;

use super::written::Written;
use crate::kit::words;

/// Beyond these a maze could no longer be searched and drawn between two frames.
pub const MAX_SIDE: u32 = 256;
pub const MAX_BYTES: usize = 500_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Sample {
    /// Small enough to follow each walker.
    Walkers,
    Hashes,
    Boxes,
    Digits,
}

impl Sample {
    pub fn text(self) -> &'static str {
        match self {
            Self::Walkers => include_str!("samples/walkers.txt"),
            Self::Hashes => include_str!("samples/hashes.txt"),
            Self::Boxes => include_str!("samples/boxes.txt"),
            Self::Digits => include_str!("samples/digits.txt"),
        }
    }
}

impl Written {
    /// The error is a sentence that names the cause and, where it has one, its place.
    pub fn read(&self) -> Result<GridFile, String> {
        let too_big = |size: String| {
            format!(
                "{size}, and this figure stops at {MAX_SIDE}×{MAX_SIDE} cells or {} kB. \
                 The sandbox takes far bigger ones",
                MAX_BYTES / 1000
            )
        };
        if self.text.len() > MAX_BYTES {
            let kilobytes = words::count(self.text.len().div_ceil(1000));
            return Err(too_big(format!("it holds {kilobytes} kB")));
        }
        let reading = grids::read(&self.text, &self.options).map_err(|error| error.to_string())?;
        let (width, height) = (reading.grid.width(), reading.grid.height());
        if width.max(height) > MAX_SIDE {
            return Err(too_big(format!("it has {width}×{height} cells")));
        }
        if reading.grid.rules().moves.stagger().is_some()
            || reading.unit != pathcore::Unit::default()
        {
            return Err(
                "this grid has hexagons or a unit’s rules, so open it in the sandbox".into()
            );
        }
        Ok(reading)
    }
}

impl From<&str> for Written {
    fn from(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}
