//! The cells' costs: their limits, their range, and changing them in place.

use std::mem::replace;

use super::{Grid, GridError, rules::DIAGONAL};
use crate::{Node, space::MAX_ROUTE_COST};

pub(super) const BLOCKED: u32 = u32::MAX;
/// How many cells share a [`Tally`].
pub(super) const CHUNK: usize = 256;

/// Capped one short, so that an absurd cost is refused and not taken for a wall.
#[inline]
pub(super) fn stored(cost: Option<u32>) -> u32 {
    cost.map_or(BLOCKED, |cost| cost.min(BLOCKED - 1))
}

/// A summary of some open cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tally {
    min_cost: u32,
    max_cost: u32,
    total: u64,
}

impl Tally {
    const EMPTY: Self = Self { min_cost: BLOCKED, max_cost: 0, total: 0 };

    pub fn of(costs: &[u32]) -> Self {
        costs.iter().fold(Self::EMPTY, |tally, &cost| {
            let paid = if cost == BLOCKED { 0 } else { cost };
            tally.and(Self { min_cost: cost, max_cost: paid, total: paid.into() })
        })
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self {
            min_cost: self.min_cost.min(other.min_cost),
            max_cost: self.max_cost.max(other.max_cost),
            total: self.total + other.total,
        }
    }
}

impl Grid {
    /// Gives cells new costs, in the constructor's units; `None` blocks a cell. The result is the
    /// grid that would be built from the new costs, with the same rules and fences, but the work
    /// is in proportion to the changes. If a node is named twice, its last cost stands.
    ///
    /// # Errors
    /// What the constructor would refuse, and a node outside the grid. Nothing has changed then.
    pub fn repaint(
        &mut self,
        changes: impl IntoIterator<Item = (Node, Option<u32>)>,
    ) -> Result<(), GridError> {
        let (width, height) = (self.width, self.height);
        let mut former = Vec::new();
        let painted = changes.into_iter().try_for_each(|(node, cost)| {
            let outside = GridError::NoSuchNode { node, width, height };
            let cell = self.costs.get_mut(node as usize).ok_or(outside)?;
            if *cell != stored(cost) {
                former.push((node, replace(cell, stored(cost))));
            }
            Ok(())
        });
        self.recount(&former);
        if let Err(refusal) = painted.and_then(|()| self.admit_costs()) {
            former.iter().rev().for_each(|&(node, cost)| self.costs[node as usize] = cost);
            self.recount(&former);
            return Err(refusal);
        }
        self.mend_exits(former.iter().map(|&(node, _)| node));
        if let Some(mut walls) = self.cache.walls.take() {
            for &(node, _) in &former {
                walls.set(self.cell(node), self.terrain(node).is_none());
            }
            self.cache.walls = walls.into();
        }
        self.cache.revision += u64::from(!former.is_empty());
        Ok(())
    }

    fn recount(&mut self, changed: &[(Node, u32)]) {
        let mut is_fresh = vec![false; self.tallies.len()];
        for chunk in changed.iter().map(|&(node, _)| node as usize / CHUNK) {
            if !replace(&mut is_fresh[chunk], true) {
                let rest = &self.costs[chunk * CHUNK..];
                self.tallies[chunk] = Tally::of(&rest[..CHUNK.min(rest.len())]);
            }
        }
    }

    /// Notes the range of the tallied costs, unless they break a limit.
    pub(super) fn admit_costs(&mut self) -> Result<(), GridError> {
        let decimals = self.decimals;
        let Tally { min_cost, max_cost, total } =
            self.tallies.iter().copied().fold(Tally::EMPTY, Tally::and);
        let limit = u64::from(Self::MAX_COST) * 10_u64.pow(decimals.min(9));
        let is_too_costly = |&cost: &u32| cost != BLOCKED && u64::from(cost) > limit;
        if is_too_costly(&max_cost)
            && let Some(node) = self.costs.iter().position(is_too_costly)
        {
            return Err(GridError::TooCostly { cell: self.cell(node as Node) });
        }
        // A route pays for no cell more than twice.
        let most = total.saturating_mul(2 * DIAGONAL as u64);
        if decimals > 9 || max_cost == BLOCKED - 1 || most >= MAX_ROUTE_COST as u64 {
            return Err(GridError::TooPrecise { decimals });
        }
        (self.min_cost, self.max_cost) = (min_cost.min(max_cost), max_cost);
        Ok(())
    }
}
