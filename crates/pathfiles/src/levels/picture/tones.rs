//! Which of a picture's colours are likely to be walls.

use pathcore::Cell;

use super::{colour, robot};
use crate::levels::value::{CellValue, EMPTY};

/// What a mosaic keeps of the picture that it was cut from.
#[derive(Clone, Debug)]
pub struct Tones {
    pub is_robot_map: bool,
    /// Whether the picture's edges cut through cells, as a margin's do.
    pub is_off_lattice: bool,
    /// Whether what is transparent blocks, since the picture has a floor of its own.
    pub is_clear_unknown: bool,
    /// The cells that are marked green and red.
    pub ends: Option<[Cell; 2]>,
    /// Their cells' colours.
    pub marks: Vec<CellValue>,
    pub dark_below: i32,
    /// How far a shade may be from the colour that it was gathered into.
    pub reach: i32,
}

impl Tones {
    /// What is likely to block, and why.
    pub fn likely_walls(&self, census: &[(CellValue, usize)]) -> (Vec<CellValue>, String) {
        let is_mark = |colour, count| count == 1 && self.marks.contains(&colour);
        let is_wall = |&&(colour, count): &&(CellValue, usize)| {
            (colour::lightness(colour) < self.dark_below && !is_mark(colour, count))
                || (self.is_clear_unknown && colour == EMPTY)
                || (self.is_robot_map && robot::is_unseen(colour))
        };
        let walls: Vec<_> = census.iter().filter(is_wall).map(|&(colour, _)| colour).collect();
        let words = match walls[..] {
            [] => "Nothing in the picture is dark, so it has no walls.",
            _ if self.is_robot_map => "Black is wall, and so is what the robot has not seen.",
            _ if walls.contains(&EMPTY) => {
                "Dark was taken for wall, and so was what is transparent."
            }
            _ => "Dark was taken for wall.",
        };
        (walls, words.into())
    }

    /// The one of `colours` that `wanted` would have been gathered into, or else itself.
    pub fn stand_in(
        &self,
        wanted: CellValue,
        colours: impl Iterator<Item = CellValue>,
    ) -> CellValue {
        let near =
            colours.map(|colour| (colour::distance(colour, wanted), colour != wanted, colour));
        near.min()
            .filter(|&(distance, ..)| distance < self.reach)
            .map_or(wanted, |(.., colour)| colour)
    }
}
