//! What one cell of a level holds.

use std::cmp::Reverse;

use pathcore::Grid;
use rustc_hash::FxHashMap;

use crate::{Error, ErrorKind};

/// What a cell holds: a tile's number, a colour as `0xRRGGBB`, or [`EMPTY`].
pub type CellValue = i32;
/// No tile, or a transparent pixel.
pub const EMPTY: CellValue = -1;

/// The four bits above these say how a tile is flipped or turned.
pub const NUMBER_BITS: u32 = 0x0fff_ffff;

/// A tile's number, without its flips. CSV gives those as a signed number, and the rest unsigned.
pub fn parse_tile(text: &str) -> Option<CellValue> {
    match text.strip_suffix(".0").unwrap_or(text).parse::<i64>().ok()? {
        small @ -0xffff..0 => Some(small as CellValue),
        flipped @ -0x8000_0000..=0xffff_ffff => Some((flipped as u32 & NUMBER_BITS) as CellValue),
        _ => None,
    }
}

/// Each value and its number of cells, the commonest first.
pub fn census(cells: &[CellValue]) -> Vec<(CellValue, usize)> {
    let mut counts = FxHashMap::default();
    for run in cells.chunk_by(PartialEq::eq) {
        *counts.entry(run[0]).or_default() += run.len();
    }
    let mut census: Vec<_> = counts.into_iter().collect();
    census.sort_unstable_by_key(|&(value, count)| (Reverse(count), value));
    census
}

/// Checks a size that a header gives, before anything is unpacked. Gives its area.
pub fn admitted(what: &str, (width, height): (u32, u32), units: &str) -> Result<usize, Error> {
    let most = Grid::MAX_SIDE;
    if width.min(height) == 0 || width.max(height) > most {
        let limits = format!("outside the limits, 1×1 to {most}×{most}");
        return Err(Error::new(
            ErrorKind::TooLarge,
            format!("{what} has {width}×{height} {units}, which is {limits}"),
        ));
    }
    Ok((width * height) as usize)
}
