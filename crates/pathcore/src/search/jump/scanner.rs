//! The successor rule: which ways a jump point looks, and what stops it.
//!
//! Of all the equally short routes, only the one that makes its diagonal moves first is followed
//! (with four moves, its moves up and down). So a straight run may turn only where a wall beside it
//! has just ended, and that cell is a jump point. A diagonal run sends a straight scan ahead on
//! each hand from every cell, and is never itself put on the frontier.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::{
    Cell, Grid, Moves, Node,
    grid::walls::{Heading, Reach, Walls},
};

/// Hears what a jump point sees.
pub(super) trait Sink {
    /// A jump point or a goal, so many moves away.
    fn found(&mut self, cell: Cell, arrival: Heading, straights: u32, diagonals: u32);
    fn looked(&mut self, from: Cell, to: Cell);
}

/// Scanning breaks off when it meets the only goal. It came by the shortest way that open ground
/// allows, so the goal is the best node on the frontier, and no other will be expanded.
type Scanning<T = ()> = ControlFlow<(), T>;

pub(super) struct Scanner<'a> {
    walls: &'a Walls,
    moves: Moves,
    /// A single goal's bit for each heading.
    goal: [u32; 4],
    /// With any other number of goals: their bits for all headings, sorted.
    several: Option<Vec<u32>>,
}

impl<'a> Scanner<'a> {
    pub fn new(grid: &'a Grid, goals: &[Node]) -> Self {
        let walls = grid.walls();
        let bits = |goal| Heading::ALL.map(|heading| walls.plane(heading).bit(grid.cell(goal)));
        let (goal, several) = match *goals {
            [goal] => (bits(goal), None),
            _ => {
                let mut all: Vec<_> = goals.iter().flat_map(|&goal| bits(goal)).collect();
                tiny_sort::stable::sort(&mut all);
                ([0; 4], Some(all))
            }
        };
        Self { walls, moves: grid.rules().moves, goal, several }
    }

    #[inline(always)]
    pub fn expand(&self, cell: Cell, arrival: Option<Heading>, sink: &mut impl Sink) {
        let _ = match arrival {
            Some(ahead) => self.look_on(cell, ahead, sink),
            None => self.look_all_round(cell, sink),
        };
    }

    #[inline(always)]
    fn look_on(&self, cell: Cell, ahead: Heading, sink: &mut impl Sink) -> Scanning {
        let plane = self.walls.plane(ahead);
        let bit = plane.bit(cell);
        let is_clear = self.straight(cell, ahead, bit, [0, 0], sink)?;
        let right = u32::from(self.walls.wall_ends_at(bit + plane.row));
        let mut forced = right | u32::from(self.walls.wall_ends_at(bit - plane.row)) << 1;
        while forced != 0 {
            let is_right = forced & 1 != 0;
            forced &= forced - 1;
            let side = ahead.turned_right(if is_right { 1 } else { 3 });
            if self.moves == Moves::Four {
                self.upright(cell, side, sink)?;
                continue;
            }
            self.straight(cell, side, self.walls.plane(side).bit(cell), [0, 0], sink)?;
            if is_clear {
                self.diagonal(cell, if is_right { ahead } else { side }, sink)?;
            }
        }
        Continue(())
    }

    #[inline(never)]
    fn look_all_round(&self, cell: Cell, sink: &mut impl Sink) -> Scanning {
        let mut is_clear = [false; 4];
        for heading in Heading::ALL {
            if self.moves == Moves::Four && matches!(heading, Heading::South | Heading::North) {
                self.upright(cell, heading, sink)?;
            } else {
                let bit = self.walls.plane(heading).bit(cell);
                is_clear[heading as usize] = self.straight(cell, heading, bit, [0, 0], sink)?;
            }
        }
        for heading in Heading::ALL {
            if is_clear[heading as usize] && is_clear[heading.turned_right(1) as usize] {
                self.diagonal(cell, heading, sink)?;
            }
        }
        Continue(())
    }

    /// Scans from a cell that is `gone` straight and diagonal moves from the jump point. Returns
    /// whether the first step is open.
    #[inline(always)]
    fn straight(
        &self,
        from: Cell,
        heading: Heading,
        bit: u32,
        gone: [u32; 2],
        sink: &mut impl Sink,
    ) -> Scanning<bool> {
        let Reach { steps, is_wall } = self.walls.scan(bit, self.walls.plane(heading).row);
        let to_goal = match &self.several {
            None => self.goal[heading as usize].wrapping_sub(bit),
            Some(bits) => nearest_ahead(bits, bit),
        };
        let open = steps - u32::from(is_wall);
        let end = to_goal.min(open);
        sink.looked(from, heading.walk(from, end));
        if !is_wall | (to_goal <= open) {
            sink.found(heading.walk(from, end), heading, gone[0] + end, gone[1]);
            if to_goal <= open && self.several.is_none() {
                return Break(());
            }
        }
        Continue(open > 0)
    }

    /// Runs between `left` and the heading on its right, both of which are open from `origin`.
    #[inline(always)]
    fn diagonal(&self, origin: Cell, left: Heading, sink: &mut impl Sink) -> Scanning {
        let right = left.turned_right(1);
        let (one, other) = (self.walls.plane(left), self.walls.plane(right));
        let (mut cell, mut bits, mut gone) = (origin, [one.bit(origin), other.bit(origin)], 0);
        let scanning = loop {
            bits = [bits[0] + 1 + one.row, bits[1] + 1 - other.row];
            if self.walls.is_wall(bits[0]) {
                break Continue(());
            }
            (cell, gone) = (right.walk(left.walk(cell, 1), 1), gone + 1);
            let Continue(is_left_clear) = self.straight(cell, left, bits[0], [0, gone], sink)
            else {
                break Break(());
            };
            match self.straight(cell, right, bits[1], [0, gone], sink) {
                Continue(true) if is_left_clear => {}
                ended => break ended.map_continue(drop),
            }
        };
        sink.looked(origin, cell);
        scanning
    }

    /// With four moves, a run up or down plays the diagonal's part.
    #[inline(never)]
    fn upright(&self, origin: Cell, heading: Heading, sink: &mut impl Sink) -> Scanning {
        let (first, mut gone) = (self.walls.plane(heading).bit(origin), 0);
        let mut scanning = Continue(());
        while scanning.is_continue() && !self.walls.is_wall(first + gone + 1) {
            gone += 1;
            let cell = heading.walk(origin, gone);
            scanning = [Heading::East, Heading::West].into_iter().try_for_each(|across| {
                let bit = self.walls.plane(across).bit(cell);
                self.straight(cell, across, bit, [gone, 0], sink).map_continue(drop)
            });
        }
        sink.looked(origin, heading.walk(origin, gone));
        scanning
    }
}

/// How far from `bit` the next of the sorted `bits` is.
#[inline(never)]
fn nearest_ahead(bits: &[u32], bit: u32) -> u32 {
    bits.get(bits.partition_point(|&other| other < bit)).map_or(u32::MAX, |next| next - bit)
}
