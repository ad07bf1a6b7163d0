//! Additive pattern databases, after Korf and Felner.
//!
//! The tiles are split into groups. For each placement of a group, its table holds the fewest moves
//! *of that group's tiles* that bring it home. No move is counted in two tables, so their entries add.

use std::collections::VecDeque;

use crate::{Board, board::places_beside};

/// A set of places, one bit each.
type Places = u16;

/// Four bits for the place of each tile of a group. It indexes the group's table.
type Placement = u32;

const UNKNOWN: u8 = u8::MAX;

/// The places in an order that keeps each group compact, for a gap near the top left. Tiles that
/// are neighbours at the goal are the ones that get in each other's way.
const ORDER_OF_9: [u8; 9] = [0, 1, 2, 4, 5, 3, 6, 7, 8];
const ORDER_OF_16: [u8; 16] = [0, 1, 2, 3, 6, 7, 5, 4, 8, 9, 12, 13, 10, 11, 14, 15];

/// The tiles of each table: two groups of four, or three of five.
pub fn groups(goal: Board) -> Vec<Vec<u8>> {
    let side = goal.side();
    let mirrored = |at: usize, gap: usize| if 2 * gap < side { at } else { side - 1 - at };
    let tile = |&place: &u8| {
        let (x, y, gap) = (usize::from(place) % side, usize::from(place) / side, goal.gap());
        goal.tile_at(mirrored(y, gap / side) * side + mirrored(x, gap % side))
    };
    let order = if side == 3 { &ORDER_OF_9[..] } else { &ORDER_OF_16 };
    let tiles = Vec::from_iter(order.iter().map(tile).filter(|&tile| tile != 0));
    tiles.chunks(side + 1).map(<[u8]>::to_vec).collect()
}

/// The tables for one goal, which are built a slice at a time.
#[derive(Clone, Debug)]
pub struct Patterns {
    goal: Board,
    groups: Vec<Vec<u8>>,
    /// For each tile, where its place goes in a word that holds all the groups' placements.
    shifts: [u8; 16],
    bits_per_group: usize,
    tables: Vec<Vec<u8>>,
    filling: Option<Filling>,
    filled: usize,
}

impl Patterns {
    pub(crate) fn new(goal: Board) -> Self {
        let groups = groups(goal);
        // The gap goes above every group.
        let mut shifts = [60; 16];
        for (&tile, at) in groups.iter().flatten().zip(0..) {
            shifts[usize::from(tile)] = 4 * at;
        }
        let bits_per_group = 4 * groups[0].len();
        Self { goal, groups, shifts, bits_per_group, tables: Vec::new(), filling: None, filled: 0 }
    }

    pub(crate) fn build(&mut self, mut steps: usize) {
        while let Some(group) = self.groups.get(self.tables.len()) {
            let mut filling = self.filling.take().unwrap_or_else(|| Filling::new(self.goal, group));
            while steps > 0 && filling.expand() {
                steps -= 1;
            }
            if !filling.queue.is_empty() {
                self.filling = Some(filling);
                return;
            }
            self.filled += filling.filled;
            self.tables.push(filling.table);
        }
    }

    pub fn is_built(&self) -> bool {
        self.tables.len() == self.groups.len()
    }

    /// How many placements have been measured so far.
    pub fn filled(&self) -> usize {
        self.filled + self.filling.as_ref().map_or(0, |filling| filling.filled)
    }

    /// How many placements there are, in all the tables.
    pub fn entries(&self) -> usize {
        let places = self.goal.side().pow(2);
        let placements = |group: &Vec<u8>| (places + 1 - group.len()..=places).product::<usize>();
        self.groups.iter().map(placements).sum()
    }

    /// The memory that the finished tables take.
    pub fn bytes(&self) -> usize {
        self.groups.len() << self.bits_per_group
    }

    /// What each finished table says of a board, in the order of the [`groups`].
    #[inline(always)]
    pub fn estimates(&self, board: Board) -> impl Iterator<Item = u32> {
        let shifted = |place| (place as u64) << self.shifts[usize::from(board.tile_at(place))];
        let mut placements = (0..16).map(shifted).fold(0, |all, one| all | one);
        self.tables.iter().map(move |table| {
            let placement = placements as usize & (table.len() - 1);
            placements >>= self.bits_per_group;
            u32::from(table[placement])
        })
    }
}

/// A breadth-first search backwards from the goal, for one group.
///
/// The other tiles move for free, so the gap can be anywhere in the region that the group leaves it.
/// A state is a placement with such a region, and the table keeps the best over its regions.
#[derive(Clone, Debug)]
struct Filling {
    side: usize,
    tiles: usize,
    /// For each place, those beside it.
    beside: [Places; 16],
    table: Vec<u8>,
    filled: usize,
    /// For each placement, where the gap has been seen.
    seen: Vec<Places>,
    queue: VecDeque<(Placement, Places, u8)>,
}

impl Filling {
    fn new(goal: Board, group: &[u8]) -> Self {
        let (side, size) = (goal.side(), 1 << (4 * group.len()));
        let beside = |place| places_beside(place, side).map(|place| 1 << place).sum();
        let mut filling = Self {
            side,
            tiles: group.len(),
            beside: std::array::from_fn(beside),
            table: vec![UNKNOWN; size],
            filled: 0,
            seen: vec![0; size],
            queue: VecDeque::new(),
        };
        let homes = group.iter().rev().map(|&tile| goal.place_of(tile) as Placement);
        let home = homes.fold(0, |all, place| all << 4 | place);
        filling.reach(home, filling.free(home), 1 << goal.gap(), 0);
        filling
    }

    /// Returns whether there was a state left to expand.
    fn expand(&mut self) -> bool {
        let Some((placement, region, moves)) = self.queue.pop_front() else { return false };
        let free = self.free(placement);
        for shift in (0..self.tiles).map(|tile| 4 * tile) {
            let from = placement >> shift & 15;
            let mut targets = self.beside[from as usize] & region;
            while targets != 0 {
                let to = targets.trailing_zeros();
                targets &= targets - 1;
                let next = placement ^ (from ^ to) << shift;
                self.reach(next, free ^ 1 << from ^ 1 << to, 1 << from, moves + 1);
            }
        }
        true
    }

    #[inline(always)]
    fn reach(&mut self, placement: Placement, free: Places, gap: Places, moves: u8) {
        let seen = self.seen[placement as usize];
        if seen & gap != 0 {
            return;
        }
        if seen == 0 {
            self.table[placement as usize] = moves;
            self.filled += 1;
        }
        let region = self.region(gap, free);
        self.seen[placement as usize] |= region;
        self.queue.push_back((placement, region, moves));
    }

    fn free(&self, placement: Placement) -> Places {
        let all = Places::MAX >> (16 - self.side * self.side);
        (0..self.tiles).fold(all, |free, tile| free & !(1 << (placement >> (4 * tile) & 15)))
    }

    /// The free places that the gap can reach.
    #[inline(always)]
    fn region(&self, gap: Places, free: Places) -> Places {
        let left_edge: Places = if self.side == 3 { 0o1111 } else { 0x1111 };
        let mut region = gap;
        loop {
            let sideways = (region << 1 & !left_edge) | (region & !left_edge) >> 1;
            let grown = (region | sideways | region << self.side | region >> self.side) & free;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }
}
