//! A grid as a search sees it: the edges of each cell, and their costs.

use super::{
    Charge, Grid, Moves,
    rules::{DIAGONAL, DIRECTIONS},
};
use crate::{Cost, Node, Space};

impl Grid {
    /// The cost of a step between cells of these costs. Twice the rate is charged, so that a mean
    /// needs no division.
    #[inline(always)]
    fn price(&self, here: u32, there: u32, direction: usize) -> Cost {
        let (fixed, shift) = if self.rules.charge == Charge::Mean { (here, 0) } else { (0, 1) };
        (Cost::from(fixed) + (Cost::from(there) << shift)) * self.lengths[direction]
    }

    /// A bit for each direction that passes the test. Which ones do is close to random, so a
    /// branch for each would often be mispredicted; this has none.
    #[inline(always)]
    fn sift(&self, from: Node, passes: impl Fn(Node, usize) -> bool) -> u8 {
        macro_rules! bits {
            ($($direction:literal)*) => {0 $(| {
                let (dx, dy) = DIRECTIONS[$direction];
                let next = from.wrapping_add_signed(dx + dy * self.width as i32);
                u8::from(passes(next, $direction)) << $direction
            })*};
        }
        bits!(0 1 2 3) | if self.rules.moves == Moves::Four { 0 } else { bits!(4 5 6 7) }
    }

    #[inline(always)]
    fn walk(&self, from: Node, mut directions: u8, mut visit: impl FnMut(Node, Cost)) {
        // On a uniform grid the costs need not be in the cache at all.
        let cost =
            |node: Node| if self.is_uniform() { self.min_cost } else { self.costs[node as usize] };
        let here = cost(from);
        while directions != 0 {
            let direction = directions.trailing_zeros() as usize;
            let next = from.wrapping_add_signed(self.strides[direction]);
            visit(next, self.price(here, cost(next), direction));
            directions &= directions - 1;
        }
    }
}

impl Space for Grid {
    const IS_REVERSIBLE: bool = true;

    fn node_count(&self) -> usize {
        self.costs.len()
    }

    #[inline(always)]
    fn for_each_successor(&self, from: Node, visit: impl FnMut(Node, Cost)) {
        self.walk(from, self.exits[from as usize], visit);
    }

    /// Every legal step is legal the other way too, but may then pay for the other cell.
    fn for_each_predecessor(&self, to: Node, mut visit: impl FnMut(Node, Cost)) {
        let (mut directions, here) = (self.exits[to as usize], self.costs[to as usize]);
        while directions != 0 {
            let direction = directions.trailing_zeros() as usize;
            let from = to.wrapping_add_signed(self.strides[direction]);
            visit(from, self.price(self.costs[from as usize], here, direction));
            directions &= directions - 1;
        }
    }

    #[inline(always)]
    fn for_each_promising_successor(
        &self,
        from: Node,
        may_improve: impl Fn(Node, Cost) -> bool,
        visit: impl FnMut(Node, Cost),
    ) {
        let reach = self.width + 1;
        let promising = if from < reach || (from + reach) as usize >= self.costs.len() {
            // Some neighbours would be off the map.
            u8::MAX
        } else if self.is_uniform() {
            let here = self.min_cost;
            self.sift(
                from,
                #[inline(always)]
                |next, way| may_improve(next, self.price(here, here, way)),
            )
        } else {
            let here = self.costs[from as usize];
            self.sift(
                from,
                #[inline(always)]
                |next, way| may_improve(next, self.price(here, self.costs[next as usize], way)),
            )
        };
        self.walk(from, self.exits[from as usize] & promising, visit);
    }

    fn max_edge_cost(&self) -> Cost {
        2 * Cost::from(self.max_cost) * DIAGONAL
    }

    fn revision(&self) -> u64 {
        self.cache.revision
    }

    fn as_grid(&self) -> Option<&Grid> {
        Some(self)
    }
}
