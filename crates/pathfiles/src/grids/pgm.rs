//! The format of the baked terrain maps.

use pathcore::{Grid, Rules};

/// Reads a terrain map: the header `P5\n{width} {height}\n100\n`, then a byte for each cell,
/// its cost in tenths or 0 if it is blocked. `None` if the bytes are anything else.
pub fn from_pgm(bytes: &[u8]) -> Option<Grid> {
    let mut lines = bytes.strip_prefix(b"P5\n")?.splitn(2, |&byte| byte == b'\n');
    let (width, height) = str::from_utf8(lines.next()?).ok()?.split_once(' ')?;
    let cells = lines.next()?.strip_prefix(b"100\n")?;
    let tenths = cells.iter().map(|&tenths| (tenths > 0).then_some(tenths.into()));
    Grid::with_decimals(width.parse().ok()?, height.parse().ok()?, tenths, 1, Rules::EIGHT_WAY).ok()
}
