//! The walls as bits, four times over: the map turned so that each heading reads along a row.

use crate::{Cell, Grid};

/// East, south, west or north. Each is a right turn from the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    East,
    South,
    West,
    North,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    #[inline(always)]
    pub fn turned_right(self, times: usize) -> Self {
        match (self as usize + times) % 4 {
            0 => Self::East,
            1 => Self::South,
            2 => Self::West,
            _ => Self::North,
        }
    }

    #[inline(always)]
    pub fn walk(self, from: Cell, steps: u32) -> Cell {
        static STEPS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
        let (across, down) = STEPS[self as usize];
        let along = |at: u32, way: i32| at.wrapping_add_signed(way * steps as i32);
        Cell::new(along(from.x, across), along(from.y, down))
    }
}

/// Where one turned copy lies among the bits. The next bit is a step ahead, and the next row is on
/// the right hand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plane {
    origin: u32,
    per_x: i32,
    per_y: i32,
    /// Bits from one row to the next: a whole number of bytes.
    pub row: u32,
}

impl Plane {
    #[inline(always)]
    pub fn bit(&self, cell: Cell) -> u32 {
        self.origin.wrapping_add_signed(cell.x as i32 * self.per_x + cell.y as i32 * self.per_y)
    }
}

/// A set bit is a wall. Each copy has a border of wall, so that no scan needs to test for the edge.
#[derive(Clone, Debug)]
pub(crate) struct Walls {
    bytes: Vec<u8>,
    planes: [Plane; 4],
}

/// How far a scan got.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    /// To the cell that stopped it.
    pub steps: u32,
    /// If not, a wall beside the scan has just ended there.
    pub is_wall: bool,
}

/// A word is read from a whole byte, so this many of its bits are sure to lie ahead.
const SURE_BITS: u32 = 56;

impl Walls {
    pub fn of(grid: &Grid) -> Self {
        let (width, height, mut used) = (grid.width(), grid.height(), 64);
        let planes = Heading::ALL.map(|heading| {
            let is_level = matches!(heading, Heading::East | Heading::West);
            let (length, rows) = if is_level { (width, height) } else { (height, width) };
            let row = (length + 1).next_multiple_of(8);
            let (first, last_row) = (used + row, (rows - 1) * row);
            used += (rows + 2) * row;
            let (origin, per_x, per_y) = match heading {
                Heading::East => (first, 1, row as i32),
                Heading::South => (first + last_row, -(row as i32), 1),
                Heading::West => (first + last_row + length - 1, -1, -(row as i32)),
                Heading::North => (first + length - 1, row as i32, -1),
            };
            Plane { origin, per_x, per_y, row }
        });
        let mut walls = Self { bytes: vec![u8::MAX; used as usize / 8 + 16], planes };
        for y in 0..height {
            let open = (0..width).filter(|x| grid.terrain(y * width + x).is_some());
            open.for_each(|x| walls.set(Cell::new(x, y), false));
        }
        walls
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, is_wall: bool) {
        for bit in self.planes.map(|plane| plane.bit(cell)) {
            let byte = &mut self.bytes[bit as usize / 8];
            *byte = *byte & !(1 << (bit % 8)) | u8::from(is_wall) << (bit % 8);
        }
    }

    #[inline(always)]
    pub fn plane(&self, heading: Heading) -> &Plane {
        &self.planes[heading as usize]
    }

    #[inline(always)]
    pub fn is_wall(&self, bit: u32) -> bool {
        self.bytes[bit as usize / 8] >> (bit % 8) & 1 != 0
    }

    /// Whether the cell at `bit` is open and the one behind it is a wall.
    #[inline(always)]
    pub fn wall_ends_at(&self, bit: u32) -> bool {
        self.word((bit - 1) / 8) >> ((bit - 1) % 8) & 0b11 == 0b01
    }

    /// Looks ahead from `bit`, a word at a time, for a wall or the end of a wall on either hand.
    #[inline(always)]
    pub fn scan(&self, bit: u32, row: u32) -> Reach {
        let (mut at, beside, behind) = (bit / 8, row / 8, bit % 8 + 1);
        let mut steps = 1;
        loop {
            let (left, ahead, right) =
                (self.word(at - beside), self.word(at), self.word(at + beside));
            let stops = (ahead | (left << 1) & !left | (right << 1) & !right) >> behind;
            if stops != 0 {
                let more = stops.trailing_zeros();
                return Reach { steps: steps + more, is_wall: ahead >> behind >> more & 1 != 0 };
            }
            (at, steps) = (at + SURE_BITS / 8, steps + SURE_BITS);
        }
    }

    #[inline(always)]
    fn word(&self, at: u32) -> u64 {
        let at = at as usize;
        u64::from_le_bytes(self.bytes[at..at + 8].try_into().expect("eight bytes"))
    }
}
