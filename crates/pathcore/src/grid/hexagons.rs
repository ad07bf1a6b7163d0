//! Hexagons, kept in the same rows and columns as squares: every other line is shifted.

use super::Cell;

/// Which lines of a hexagonal grid are shifted by half a cell: rows to the right, or columns down.
/// These are Tiled's stagger axis and stagger index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Stagger {
    /// Pointed tops, with rows 1, 3, 5… shifted.
    OddRows,
    /// Pointed tops, with rows 0, 2, 4… shifted.
    EvenRows,
    /// Flat tops, with columns 1, 3, 5… shifted.
    OddColumns,
    /// Flat tops, with columns 0, 2, 4… shifted.
    EvenColumns,
}

impl Stagger {
    /// Whether it is rows that are shifted, and not columns.
    pub const fn shifts_rows(self) -> bool {
        matches!(self, Self::OddRows | Self::EvenRows)
    }

    /// Whether `cell` lies in a shifted line.
    #[inline]
    pub const fn shifts(self, cell: Cell) -> bool {
        let line = if self.shifts_rows() { cell.y } else { cell.x };
        (line % 2 == 1) == matches!(self, Self::OddRows | Self::OddColumns)
    }

    /// The fewest moves between two cells on open ground.
    pub fn distance(self, from: Cell, to: Cell) -> u32 {
        let gaps = self.axes(from).into_iter().zip(self.axes(to));
        gaps.fold(0, |most, (from, to)| most.max(from.abs_diff(to))) / 2
    }

    /// How far a cell is along its line, in half cells, and the number of that line.
    #[inline]
    pub(super) fn doubled(self, cell: Cell) -> (i32, i32) {
        let (along, line) = if self.shifts_rows() { (cell.x, cell.y) } else { (cell.y, cell.x) };
        (2 * along as i32 + i32::from(self.shifts(cell)), line as i32)
    }

    /// Cube coordinates, in half cells. No move changes any of the three by more than a cell.
    #[inline]
    pub(super) fn axes(self, cell: Cell) -> [i32; 3] {
        let (along, line) = self.doubled(cell);
        [2 * line, along + line, along - line]
    }
}
