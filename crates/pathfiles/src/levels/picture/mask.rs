//! A set of cells, and the few operations of morphology that pictures need.

use pathcore::Cell;

use super::margin::Frame;

#[derive(Clone)]
pub struct Mask {
    pub width: u32,
    pub height: u32,
    pub cells: Vec<bool>,
}

/// Cells that adjoin.
pub struct Region {
    pub cells: Vec<Cell>,
    pub bounds: Frame,
}

const SIDES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const CORNERS: [(i32, i32); 4] = [(1, 1), (-1, 1), (-1, -1), (1, -1)];

/// Which cells adjoin.
#[derive(Clone, Copy, PartialEq)]
pub enum Joined {
    BySides,
    ByCornersToo,
}

/// A cell past the top or the left wraps round to one that no mask has.
pub fn neighbours(Cell { x, y }: Cell, joined: Joined) -> impl Iterator<Item = Cell> {
    let corners = if joined == Joined::BySides { &[][..] } else { &CORNERS };
    let step = move |&(across, down): &(i32, i32)| {
        Cell::new(x.wrapping_add_signed(across), y.wrapping_add_signed(down))
    };
    SIDES.iter().chain(corners).map(step)
}

impl Mask {
    pub fn from_fn(width: u32, height: u32, has: impl Fn(Cell) -> bool) -> Self {
        Self { width, height, cells: Frame::whole(width, height).cells().map(has).collect() }
    }

    /// One of the same size.
    pub fn like(&self, has: impl Fn(Cell) -> bool) -> Self {
        Self::from_fn(self.width, self.height, has)
    }

    pub fn has(&self, Cell { x, y }: Cell) -> bool {
        x < self.width && y < self.height && self.cells[(y * self.width + x) as usize]
    }

    pub fn set(&mut self, cells: &[Cell], has: bool) {
        cells.iter().for_each(|cell| self.cells[(cell.y * self.width + cell.x) as usize] = has);
    }

    pub fn count(&self) -> usize {
        self.cells.iter().filter(|&&has| has).count()
    }

    /// Removes the region that `first` lies in, and gives it.
    pub fn take(&mut self, first: Cell, joined: Joined) -> Region {
        let (mut cells, mut bounds, mut next) = (vec![first], Frame::at(first), 0);
        self.set(&cells, false);
        while let Some(&cell) = cells.get(next) {
            (bounds, next) = (bounds.with(cell), next + 1);
            for neighbour in neighbours(cell, joined) {
                if self.has(neighbour) {
                    self.set(&[neighbour], false);
                    cells.push(neighbour);
                }
            }
        }
        Region { cells, bounds }
    }

    pub fn regions(mut self, joined: Joined) -> impl Iterator<Item = Region> {
        let mut unseen = Frame::whole(self.width, self.height).cells();
        std::iter::from_fn(move || {
            let first = unseen.find(|&cell| self.has(cell))?;
            Some(self.take(first, joined))
        })
    }

    /// With every cell that is within `reach` columns and `reach` rows of it.
    pub fn dilated(mut self, reach: u32) -> Self {
        let spread = |has: &mut bool, left: &mut u32| {
            *left = if *has { reach + 1 } else { left.saturating_sub(1) };
            *has = *left > 0;
        };
        // Rightwards and down, then the same on the mask turned half round.
        for _ in 0..2 {
            let mut columns = vec![0; self.width as usize];
            for row in self.cells.chunks_mut(self.width as usize) {
                let mut left = 0;
                for (has, column) in row.iter_mut().zip(&mut columns) {
                    spread(has, &mut left);
                    spread(has, column);
                }
            }
            self.cells.reverse();
        }
        self
    }

    /// The median length of the gaps in its rows and columns.
    pub fn usual_gap(&self) -> Option<u32> {
        let (mut gaps, mut columns) = (Vec::new(), vec![None; self.width as usize]);
        for (row, y) in self.cells.chunks(self.width as usize).zip(0..) {
            let mut last = None;
            for x in (0..self.width).filter(|&x| row[x as usize]) {
                for (before, at) in [(&mut last, x), (&mut columns[x as usize], y)] {
                    gaps.extend(before.replace(at).map(|old| at - old - 1).filter(|&gap| gap > 0));
                }
            }
        }
        let middle = gaps.len() / 2;
        (!gaps.is_empty()).then(|| *gaps.select_nth_unstable(middle).1)
    }
}
