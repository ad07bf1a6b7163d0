//! A grid as `serde` stores it: what it was made from, and nothing that follows from that.

use serde::{Deserialize, Serialize};

use super::{Corners, GridError, Rules};
use crate::{Node, Space};

#[derive(Serialize, Deserialize)]
pub struct Grid {
    width: u32,
    height: u32,
    costs: Vec<Option<u32>>,
    decimals: u32,
    rules: Rules,
    corners: Corners,
    fences: Vec<(Node, Node)>,
}

impl From<super::Grid> for Grid {
    fn from(grid: super::Grid) -> Self {
        let costs = (0..grid.node_count() as Node).map(|node| grid.terrain(node)).collect();
        let super::Grid { width, height, decimals, rules, corners, fences, .. } = grid;
        Self { width, height, costs, decimals, rules, corners, fences }
    }
}

impl TryFrom<Grid> for super::Grid {
    type Error = GridError;

    fn try_from(saved: Grid) -> Result<Self, GridError> {
        let Grid { width, height, costs, decimals, rules, corners, fences } = saved;
        let grid = Self::with_decimals(width, height, costs, decimals, rules)?;
        Ok(grid.with_corners(corners).with_fences(fences))
    }
}
