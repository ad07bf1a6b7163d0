//! Where a unit of some size can stand.

use super::{Cell, Grid, GridError, costs::BLOCKED};
use crate::Node;

/// A grid as a unit of N×N cells meets it. Each cell stands for the place whose top left it is. A
/// place costs as much as the costliest cell that it covers, and is blocked if it covers a wall or
/// a fence, or hangs over the edge. So every search runs on it unchanged, and as fast.
///
/// ```
/// use pathcore::{Grid, Places, Rules};
///
/// let mut ground = Grid::new(3, 2, [1, 1, 1, 1, 1, 5].map(Some), Rules::FOUR_WAY)?;
/// let mut places = Places::new(&ground, 2)?;
/// assert_eq!([0, 1, 2].map(|node| places.grid().terrain(node)), [Some(1), Some(5), None]);
///
/// ground.repaint([(5, None)])?;
/// places.follow(&ground, &[5])?;
/// assert_eq!(places.grid().terrain(1), None);
/// # Ok::<(), pathcore::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Places {
    size: u32,
    grid: Grid,
}

impl Places {
    /// The places on `ground` for a unit `size` cells wide, under the same rules of movement.
    pub fn new(ground: &Grid, size: u32) -> Result<Self, GridError> {
        if !(1..=Grid::MAX_SIDE).contains(&size) {
            return Err(GridError::UnitSize { size });
        }
        let Grid { width, height, decimals, rules, corners, .. } = *ground;
        let grid = if size == 1 {
            ground.clone()
        } else {
            let costs = costs(ground, size, Cell::new(0, 0), width, height);
            Grid::checked(width, height, costs, decimals, rules)?.with_corners(corners)
        };
        Ok(Self { size, grid })
    }

    /// How many cells wide the unit is.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The grid to search.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The same, to keep.
    pub fn into_grid(self) -> Grid {
        self.grid
    }

    /// Catches up after the `changed` cells of `ground` were [repainted](Grid::repaint), with work
    /// in proportion to the places that cover them.
    pub fn follow(&mut self, ground: &Grid, changed: &[Node]) -> Result<(), GridError> {
        let (size, width, height) = (self.size, ground.width, ground.height);
        let mut changes = Vec::new();
        let mut renew = |low: Cell, high: Cell| {
            let across = (high.x + size).min(width) - low.x;
            let costs = costs(ground, size, low, across, (high.y + size).min(height) - low.y);
            for y in low.y..=high.y {
                for x in low.x..=high.x {
                    let cost = costs[((y - low.y) * across + x - low.x) as usize];
                    changes.push((y * width + x, Some(cost).filter(|&cost| cost != BLOCKED)));
                }
            }
        };
        if changed.len() as u64 * u64::from(2 * size).pow(2) > u64::from(width * height) {
            renew(Cell::new(0, 0), Cell::new(width - 1, height - 1));
        } else {
            for &node in changed.iter().filter(|&&node| node < width * height) {
                let Cell { x, y } = ground.cell(node);
                let low = Cell::new(x.saturating_sub(size - 1), y.saturating_sub(size - 1));
                renew(low, Cell::new(x, y));
            }
        }
        self.grid.repaint(changes)
    }
}

/// The cost of each place in a window of `ground`, beyond which all counts as wall. A wall is the
/// highest cost, so one running maximum finds both, and each pass nearly doubles the size.
fn costs(ground: &Grid, size: u32, corner: Cell, across: u32, down: u32) -> Vec<u32> {
    let (size, width) = (size as usize, ground.width as usize);
    let (across, down) = (across as usize, down as usize);
    let first = corner.y as usize * width + corner.x as usize;
    let mut costs = Vec::with_capacity(across * down);
    (0..down).for_each(|y| costs.extend_from_slice(&ground.costs[first + y * width..][..across]));

    let mut covered = 1;
    while covered < size {
        // The places that are joined overlap, so that no fence can lie between them.
        let step = (covered - 1).clamp(1, size - covered);
        costs.chunks_mut(across).for_each(|row| widen(row, step));
        widen(&mut costs, step * across);
        // A fence inside a larger place is inside one of its blocks of four.
        if covered == 1 && !ground.fences.is_empty() {
            for (at, cost) in costs.iter_mut().enumerate().filter(|(_, cost)| **cost != BLOCKED) {
                if !ground.is_open_block(first + at / across * width + at % across) {
                    *cost = BLOCKED;
                }
            }
        }
        covered += step;
    }
    costs
}

/// Raises each cost to the one `step` further on.
fn widen(costs: &mut [u32], step: usize) {
    let inside = costs.len().saturating_sub(step);
    (0..inside).for_each(|at| costs[at] = costs[at].max(costs[at + step]));
    costs[inside..].fill(BLOCKED);
}
