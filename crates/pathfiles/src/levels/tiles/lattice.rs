//! From an editor's pixels to cells.

use pathcore::{Cell, Stagger};

/// A rectangle of cells in the editor's coordinates. The right and the bottom are just outside it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bounds {
    pub left: i32,
    pub top: i32,
    right: i32,
    bottom: i32,
}

impl Bounds {
    /// Far beyond any limit, and near enough that no sum overflows.
    const FAR: i32 = 1 << 29;

    pub fn new(left: i32, top: i32, width: u32, height: u32) -> Self {
        let [left, top] = [left, top].map(|at| at.clamp(-Self::FAR, Self::FAR));
        let [width, height] = [width, height].map(|side| side.min(Self::FAR as u32) as i32);
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn size(self) -> (u32, u32) {
        (self.right.abs_diff(self.left), self.bottom.abs_diff(self.top))
    }

    pub fn is_empty(self) -> bool {
        self.left == self.right || self.top == self.bottom
    }

    /// The least that holds both.
    #[inline]
    pub fn with(self, other: Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return if self.is_empty() { other } else { self };
        }
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    #[inline]
    pub fn cell(self, x: i32, y: i32) -> Option<Cell> {
        let is_inside =
            (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y);
        is_inside.then(|| Cell::new(x.abs_diff(self.left), y.abs_diff(self.top)))
    }

    /// A cell's number in reading order.
    #[inline]
    pub fn index(self, x: i32, y: i32) -> Option<usize> {
        self.cell(x, y).map(|cell| (cell.y * self.size().0 + cell.x) as usize)
    }
}

/// How the cells lie among the pixels that place objects.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lattice {
    pub tile: [f64; 2],
    /// From one column to the next, and one row. Lines of hexagons overlap.
    pub pitch: [f64; 2],
    pub stagger: Option<Stagger>,
    pub is_isometric: bool,
    /// Whether it is infinite and has ground to walk on, so that where there is no tile is a wall.
    pub has_ground: bool,
}

impl Lattice {
    pub fn of_squares(tile: [f64; 2]) -> Self {
        Self { tile, pitch: tile, ..Self::default() }
    }

    /// Tiled measures both of an isometric map's axes in tile heights.
    pub fn isometric([_, height]: [f64; 2]) -> Self {
        Self { is_isometric: true, ..Self::of_squares([height; 2]) }
    }

    /// Tiled rounds a hexagon's slopes down to whole pixels.
    pub fn of_hexagons(tile: [f64; 2], side: f64, stagger: Stagger) -> Self {
        let (axis, mut tile) = (usize::from(stagger.shifts_rows()), tile);
        let slope = ((tile[axis] - side) / 2.0).trunc();
        (tile[axis], tile[1 - axis]) = (side + 2.0 * slope, 2.0 * (tile[1 - axis] / 2.0).trunc());
        let mut pitch = tile.map(|side| side.max(1.0));
        pitch[axis] = (side + slope).max(1.0);
        Self { tile, pitch, stagger: Some(stagger), ..Self::default() }
    }

    /// A point in cells, where an unshifted cell's centre is half a cell in from its coordinates.
    pub fn in_cells(&self, point: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| (point[axis] - self.tile[axis] / 2.0) / self.pitch[axis] + 0.5)
    }

    /// How far a cell is shifted, in cells.
    pub fn shift(&self, x: i32, y: i32) -> [f64; 2] {
        match self.stagger.filter(|it| it.shifts(Cell::new(x as u32 & 1, y as u32 & 1))) {
            Some(stagger) if stagger.shifts_rows() => [0.5, 0.0],
            Some(_) => [0.0, 0.5],
            None => [0.0; 2],
        }
    }

    /// The top left of the box round a cell, in pixels.
    pub fn corner(&self, x: i32, y: i32) -> [f64; 2] {
        let [across, down] = self.shift(x, y);
        [(f64::from(x) + across) * self.pitch[0], (f64::from(y) + down) * self.pitch[1]]
    }

    /// The cell under a point. Of hexagons, that is the one whose centre is nearest.
    pub fn cell_at(&self, point: [f64; 2]) -> (i32, i32) {
        let [x, y] = self.in_cells(point).map(|at| (at + 1e-9).floor().clamp(-1e9, 1e9) as i32);
        if self.stagger.is_none() {
            return (x, y);
        }
        let gap = |&(x, y): &(i32, i32)| {
            let corner = self.corner(x, y);
            let [across, down] = [0, 1].map(|at| corner[at] + self.tile[at] / 2.0 - point[at]);
            across * across + down * down
        };
        let around = (0..9).map(|at| (x + at % 3 - 1, y + at / 3 - 1));
        around.min_by(|one, other| gap(one).total_cmp(&gap(other))).unwrap_or((x, y))
    }
}
