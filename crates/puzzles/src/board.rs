//! A board and its moves.

use std::fmt;

use fastrand::Rng;

/// Nine or sixteen places, numbered in reading order. Each has four bits for its tile, and 0 is the gap.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board(u64);

/// The way that the gap moves, which is how textbooks name a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Right,
    Down,
    Left,
    Up,
}

/// For each side from 3, and each place: the places beside it, four bits each, and their count.
const NEIGHBOURS: [[(u16, u8); 16]; 2] = [neighbours(3), neighbours(4)];

const fn neighbours(side: u16) -> [(u16, u8); 16] {
    let (mut table, mut place) = ([(0, 0); 16], 0);
    while place < side * side {
        let (x, y) = (place % side, place / side);
        let is_open = [x + 1 < side, y + 1 < side, x > 0, y > 0];
        let beside = [place + 1, place + side, place.wrapping_sub(1), place.wrapping_sub(side)];
        let ((places, count), mut way) = (&mut table[place as usize], 0);
        while way < 4 {
            if is_open[way] {
                *places |= beside[way] << (4 * *count);
                *count += 1;
            }
            way += 1;
        }
        place += 1;
    }
    table
}

/// The places that share an edge with `place`: right, down, left and up.
#[inline(always)]
pub(crate) fn places_beside(place: usize, side: usize) -> impl Iterator<Item = usize> {
    let (places, count) = NEIGHBOURS[side - 3][place % 16];
    (0..count).map(move |way| usize::from(places >> (4 * way) & 15))
}

impl Board {
    /// The gap, and then the tiles in order.
    ///
    /// # Panics
    /// Unless `side` is 3 or 4.
    pub fn ordered(side: usize) -> Self {
        assert!(matches!(side, 3 | 4), "a board has 3 or 4 rows");
        Self::packed(0..(side * side) as u8)
    }

    /// The tiles in order, and then the gap.
    pub fn gap_last(side: usize) -> Self {
        Self(Self::ordered(side).0 >> 4)
    }

    /// The caller has checked that each tile is there once.
    pub(crate) fn packed(tiles: impl DoubleEndedIterator<Item = u8>) -> Self {
        Self(tiles.rev().fold(0, |bits, tile| bits << 4 | u64::from(tile)))
    }

    /// How many rows it has, and columns.
    #[inline(always)]
    pub fn side(self) -> usize {
        if self.0 >> 36 == 0 { 3 } else { 4 }
    }

    #[inline(always)]
    pub fn tile_at(self, place: usize) -> u8 {
        (self.0 >> (4 * place) & 15) as u8
    }

    /// In reading order, with the gap.
    pub fn tiles(self) -> impl DoubleEndedIterator<Item = u8> + Clone {
        (0..self.side().pow(2)).map(move |place| self.tile_at(place))
    }

    /// The place of a tile, or 16 if the board has no such tile.
    #[inline(always)]
    pub fn place_of(self, tile: u8) -> usize {
        const ONES: u64 = u64::MAX / 15;
        // Taking 1 from every place borrows first at the one that is 0.
        let others = self.0 ^ (ONES * u64::from(tile & 15));
        let zeros = others.wrapping_sub(ONES) & !others & (ONES << 3);
        if tile < 16 { zeros.trailing_zeros() as usize / 4 } else { 16 }
    }

    #[inline(always)]
    pub fn gap(self) -> usize {
        self.place_of(0)
    }

    /// The boards one move away, as the gap goes right, down, left and up.
    #[inline(always)]
    pub fn successors(self) -> impl Iterator<Item = Self> {
        let gap = self.gap();
        places_beside(gap, self.side()).map(move |place| self.swapped(gap, place))
    }

    /// After `tile` slides, if it is beside the gap.
    pub fn slid(self, tile: u8) -> Option<Self> {
        self.successors().find(|next| next.tile_at(self.gap()) == tile)
    }

    /// The tile that slides, and the way that the gap goes, to a board one move away.
    pub fn move_to(self, next: Self) -> (u8, Direction) {
        let direction = match next.gap() as isize - self.gap() as isize {
            1 => Direction::Right,
            -1 => Direction::Left,
            0.. => Direction::Down,
            _ => Direction::Up,
        };
        (self.tile_at(next.gap()), direction)
    }

    /// With two places' tiles lifted out and exchanged.
    #[inline(always)]
    pub(crate) fn swapped(self, one: usize, other: usize) -> Self {
        let difference = u64::from(self.tile_at(one) ^ self.tile_at(other));
        Self(self.0 ^ difference << (4 * one) ^ difference << (4 * other))
    }

    /// With its two highest tiles exchanged, which no slides can do.
    #[must_use]
    pub fn tampered(self) -> Self {
        let highest = self.side().pow(2) as u8 - 1;
        self.swapped(self.place_of(highest), self.place_of(highest - 1))
    }

    /// Any of the boards that can reach this one, each as likely as the next.
    #[must_use]
    pub fn scrambled(self, random: &mut Rng) -> Self {
        // Drawn as `u8`, since a `usize` is drawn differently in WebAssembly.
        let swap = |board: Self, place: u8| board.swapped(place.into(), random.u8(..=place).into());
        let board = (1..self.side().pow(2) as u8).fold(self, swap);
        if crate::Puzzle::new(board, self).is_ok() { board } else { board.tampered() }
    }

    /// After so many random moves, none of which undoes the last.
    #[must_use]
    pub fn wandered(self, moves: usize, random: &mut Rng) -> Self {
        let step = |(last, board): (Self, Self), _| {
            let onward = Vec::from_iter(board.successors().filter(|&next| next != last));
            (board, onward[usize::from(random.u8(..onward.len() as u8))])
        };
        (0..moves).fold((self, self), step).1
    }
}

impl Direction {
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
            Self::Up => "up",
        }
    }
}

/// The numbers on one line, as `parse` reads them.
impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.tile_at(0))?;
        self.tiles().skip(1).try_for_each(|tile| write!(out, " {tile}"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "[{self}]")
    }
}
