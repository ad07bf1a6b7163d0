//! Which steps are legal from each cell: a bit for each of the `DIRECTIONS`.

use super::{Cell, Corners, Grid, Moves, costs::BLOCKED};
use crate::Node;

pub(super) const EAST: u8 = 1;
pub(super) const SOUTH: u8 = 1 << 1;
pub(super) const WEST: u8 = 1 << 2;
pub(super) const NORTH: u8 = 1 << 3;
const SOUTH_EAST: u8 = 1 << 4;
const SOUTH_WEST: u8 = 1 << 5;
const NORTH_WEST: u8 = 1 << 6;
const NORTH_EAST: u8 = 1 << 7;

/// Once one cell in this many has changed, it is quicker to find all the exits afresh.
const AFRESH_SHARE: usize = 8;

impl Grid {
    pub(super) fn find_exits(&mut self) {
        let (width, count) = (self.width as usize, self.costs.len());
        self.cache.revision += 1;
        self.exits.clear();
        self.exits.resize(count, 0);
        let exits = &mut self.exits[..];

        let is_open = |at: usize| self.costs.get(at).is_some_and(|&cost| cost != BLOCKED);
        for row in (0..count).step_by(width) {
            for at in (row..row + width).filter(|&at| is_open(at)) {
                if at + 1 < row + width && is_open(at + 1) {
                    set_side(exits, width, at, at + 1, true);
                }
                if is_open(at + width) {
                    set_side(exits, width, at, at + width, true);
                }
            }
        }
        for &(low, high) in &self.fences {
            set_side(exits, width, low as usize, high as usize, false);
        }
        match (self.rules.moves, self.corners) {
            (Moves::Four, _) => {}
            (Moves::Eight, Corners::Never) => {
                for corner in 0..count {
                    if is_open_block(exits, width, corner) {
                        set_diagonals(exits, width, corner, [true; 2]);
                    }
                }
            }
            (Moves::Eight, Corners::One | Corners::Always) | (Moves::Six(_), _) => {
                for row in (0..count - width).step_by(width) {
                    (row..row + width - 1).for_each(|corner| self.mend_diagonals(corner));
                }
            }
        }
    }

    /// Brings the exits round each of the `changed` cells into line with the costs.
    pub(super) fn mend_exits(&mut self, changed: impl ExactSizeIterator<Item = Node>) {
        if changed.len() > self.costs.len() / AFRESH_SHARE {
            self.find_exits();
        } else {
            changed.for_each(|node| self.mend_exits_round(node));
        }
    }

    fn mend_exits_round(&mut self, node: Node) {
        let (Cell { x, y }, width) = (self.cell(node), self.width as usize);
        let (left, up) = (x.wrapping_sub(1), y.wrapping_sub(1));
        for (x, y) in [(x + 1, y), (x, y + 1), (left, y), (x, up)] {
            let Some(next) = self.node(Cell::new(x, y)) else { continue };
            let (low, high) = (node.min(next), node.max(next));
            let is_legal = self.terrain(low).and(self.terrain(high)).is_some()
                && self.fences.binary_search(&(low, high)).is_err();
            set_side(&mut self.exits, width, low as usize, high as usize, is_legal);
        }
        if self.rules.moves != Moves::Four {
            for (x, y) in [(x, y), (left, y), (x, up), (left, up)] {
                if x < self.width - 1 && y < self.height - 1 {
                    self.mend_diagonals((y * self.width + x) as usize);
                }
            }
        }
    }

    /// Whether the block of four cells whose top left is `corner` has no wall or fence in it.
    pub(super) fn is_open_block(&self, corner: usize) -> bool {
        is_open_block(&self.exits, self.width as usize, corner)
    }

    /// Sets both diagonals of the block of four cells whose top left is `corner`.
    fn mend_diagonals(&mut self, corner: usize) {
        let width = self.width as usize;
        let [a, b, c, d] = [corner, corner + 1, corner + width, corner + width + 1];
        // Of the two, hexagons have the one whose cells share a side, and it passes no corner.
        let (corners, [has_falling, has_rising]) = match self.rules.moves {
            Moves::Six(stagger) => {
                let falls = stagger.shifts(self.cell(corner as Node));
                (Corners::Always, [falls, !falls])
            }
            Moves::Four | Moves::Eight => (self.corners, [true; 2]),
        };
        let is_open = |at: usize| self.costs[at] != BLOCKED;
        let has_no_fence = |one: usize, other: usize| {
            self.fences.binary_search(&(one.min(other) as Node, one.max(other) as Node)).is_err()
        };
        let is_legal = |from, to, beside: [usize; 2]| {
            let can_pass = |by| {
                (corners == Corners::Always || is_open(by))
                    && has_no_fence(from, by)
                    && has_no_fence(by, to)
            };
            match corners {
                Corners::Never => self.is_open_block(corner),
                Corners::One | Corners::Always => {
                    is_open(from) && is_open(to) && beside.into_iter().any(can_pass)
                }
            }
        };
        let diagonals =
            [has_falling && is_legal(a, d, [b, c]), has_rising && is_legal(b, c, [a, d])];
        set_diagonals(&mut self.exits, width, corner, diagonals);
    }
}

#[inline(always)]
fn set(exits: &mut u8, direction: u8, is_legal: bool) {
    *exits = if is_legal { *exits | direction } else { *exits & !direction };
}

#[inline(always)]
fn set_side(exits: &mut [u8], width: usize, low: usize, high: usize, is_legal: bool) {
    let (out, back) = if high - low == width { (SOUTH, NORTH) } else { (EAST, WEST) };
    set(&mut exits[low], out, is_legal);
    set(&mut exits[high], back, is_legal);
}

/// Whether all four sides of a block of four cells are legal. `corner` is its top left.
#[inline(always)]
fn is_open_block(exits: &[u8], width: usize, corner: usize) -> bool {
    let has = |at: usize, both: u8| exits[at] & both == both;
    has(corner, EAST | SOUTH) && has(corner + width + 1, WEST | NORTH)
}

#[inline(always)]
fn set_diagonals(exits: &mut [u8], width: usize, corner: usize, [falling, rising]: [bool; 2]) {
    set(&mut exits[corner], SOUTH_EAST, falling);
    set(&mut exits[corner + 1], SOUTH_WEST, rising);
    set(&mut exits[corner + width + 1], NORTH_WEST, falling);
    set(&mut exits[corner + width], NORTH_EAST, rising);
}
