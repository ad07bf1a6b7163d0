//! The green dot and the red one that mark a picture's ends, where each covers many cells.

use pathcore::Cell;

use super::{
    colour,
    mask::{Joined, Mask},
    outline::middle,
    pixels::Picture,
};
use crate::levels::value::CellValue;

pub struct Dot {
    pub pixels: Mask,
    pub middle: Cell,
    /// A tint of its colour that is light enough for floor.
    pub pale: CellValue,
}

/// The start and the goal, if the picture has one small patch of each colour.
pub fn find(picture: &Picture) -> Option<[Dot; 2]> {
    Some([
        dot(picture, colour::is_green, 1, 0xb8_f0b8)?,
        dot(picture, colour::is_red, 0, 0xff_c0b4)?,
    ])
}

fn dot(
    picture: &Picture,
    is_vivid: fn(CellValue) -> bool,
    channel: usize,
    pale: CellValue,
) -> Option<Dot> {
    let Picture { width, height, .. } = *picture;
    let at = |cell: Cell| picture.at(cell.x as usize, cell.y as usize);
    let vivid = Mask::from_fn(width, height, |cell| is_vivid(at(cell)));
    let mut patches: Vec<_> = vivid.regions(Joined::ByCornersToo).collect();
    let largest = patches.iter().map(|patch| patch.cells.len()).max()?;
    patches.retain(|patch| patch.cells.len() * 4 > largest);
    let [patch] = &patches[..] else { return None };
    let (across, down) = patch.bounds.size();
    if across.max(down) * 4 > width.max(height) {
        return None;
    }

    // Its rim fades into the paper. What is darker than the dot is a wall that it has stained.
    let (middle, around) = (middle(&patch.cells), patch.bounds.padded(3));
    let is_tinted = |cell| {
        let channels = colour::channels(at(cell));
        (0..3).all(|other| other == channel || channels[channel] > channels[other] + 8)
            && colour::lightness(at(cell)) + 20 > colour::lightness(at(middle))
    };
    let is_dot = |cell| around.holds(cell) && (is_vivid(at(cell)) || is_tinted(cell));
    Some(Dot { pixels: Mask::from_fn(width, height, is_dot), middle, pale })
}
