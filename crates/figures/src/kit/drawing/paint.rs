//! The brushes, and what they do to a drawing.

use std::{cell::OnceCell, collections::BTreeMap, rc::Rc};

use pathcore::{Grid, GridError, Node};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Drawing;

/// How many times costlier than open ground mud is.
pub const MUD: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Brush {
    Wall,
    Mud,
    Erase,
    /// Moves the view, and paints nothing.
    Pan,
}

/// New costs for some cells. `None` is a wall.
pub type Paint = BTreeMap<Node, Option<u32>>;

pub fn is_plain(grid: &Grid) -> bool {
    let mut costs = (0..grid.width() * grid.height()).filter_map(|node| grid.terrain(node));
    grid.decimals() == 0 && costs.all(|cost| cost == 1 || cost == MUD)
}

impl Drawing {
    /// A cost of 1, in the grid's own digits.
    pub fn one(&self) -> u32 {
        10_u32.pow(self.grid.decimals())
    }

    /// What erasing leaves: 1, unless the map's own ground is cheaper.
    pub fn open_ground(&self) -> u32 {
        let cheapest = Some(self.grid.cost_range().0).filter(|&cost| cost > 0);
        cheapest.map_or(self.one(), |cost| cost.min(self.one()))
    }

    /// On a map with costs of its own, mud is never cheaper than any of them.
    pub fn mud(&self) -> u32 {
        let (cheapest, highest) = self.grid.cost_range();
        let limit = Grid::MAX_COST.saturating_mul(self.one()).min(u32::MAX / 2);
        let ground = if self.is_plain { 1 } else { cheapest.max(self.one()) };
        ground.saturating_mul(MUD).min(limit).max(highest)
    }

    /// Notes what `brush` does to a cell. The ends cannot be walled in.
    pub fn dab(&self, paint: &mut Paint, brush: Brush, node: Node) {
        match brush {
            Brush::Wall if !self.is_occupied(node) => paint.insert(node, None),
            Brush::Mud => paint.insert(node, Some(self.mud())),
            Brush::Erase => paint.insert(node, Some(self.open_ground())),
            Brush::Wall | Brush::Pan => None,
        };
    }

    /// Erasing also takes down the thin walls between the cells that the stroke covers.
    pub fn painted(&self, paint: &Paint) -> Result<Self, GridError> {
        let mut next = self.clone();
        next.repaint(paint)?;
        let erased = |node| paint.get(&node) == Some(&Some(self.open_ground()));
        let fences = self.grid.fences().iter().copied();
        let standing: Vec<_> =
            fences.filter(|&(low, high)| !(erased(low) && erased(high))).collect();
        Ok(if standing.len() < self.grid.fences().len() {
            next.with_fences(&standing)
        } else {
            next
        })
    }

    /// Changes the cells, without a copy if nothing else holds the grid. Returns the paint that
    /// would change them back.
    pub fn repaint(&mut self, paint: &Paint) -> Result<Paint, GridError> {
        let cells = || paint.iter().map(|(&node, &cost)| (node, cost));
        let changed = cells().filter(|&(node, cost)| self.grid.terrain(node) != cost);
        let before: Paint = changed.map(|(node, _)| (node, self.grid.terrain(node))).collect();
        if !before.is_empty() {
            Rc::make_mut(&mut self.grid).repaint(cells())?;
            self.packed.whole = OnceCell::new();
            if self.is_huge() {
                self.packed.repainted.extend(cells());
            }
        }
        Ok(before)
    }
}
