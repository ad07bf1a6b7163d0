//! Why a grid, or a trip across one, is refused.

use std::fmt;

use super::{Cell, Grid};
use crate::{Node, SearchError};

/// One end of a trip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Where it begins.
    Start,
    /// Where it should arrive.
    Goal,
}

impl fmt::Display for End {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(if *self == Self::Start { "start" } else { "goal" })
    }
}

/// Why a grid, or a trip across one, is refused. The message says it in full.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum GridError {
    #[error(
        "a grid of {width}×{height} cells is outside the limits, 1×1 to {0}×{0}",
        Grid::MAX_SIDE
    )]
    Size { width: u32, height: u32 },
    #[error("a grid of {width}×{height} cells was given {found} costs")]
    CellCount { width: u32, height: u32, found: usize },
    #[error("cell {cell} costs more than the limit of 1,000,000")]
    TooCostly { cell: Cell },
    #[error("these costs cannot be summed exactly to {decimals} decimal places")]
    TooPrecise { decimals: u32 },
    #[error("the {end}, {cell}, is outside the {width}×{height} grid")]
    Outside { end: End, cell: Cell, width: u32, height: u32 },
    #[error("the {end}, {cell}, is on a blocked cell")]
    Blocked { end: End, cell: Cell },
    #[error("a unit’s size is from 1 to {most} cells, and not {size}", most = Grid::MAX_SIDE)]
    UnitSize { size: u32 },
    #[error("a unit of size {size} does not fit at the {end}, {cell}, which is its top left cell")]
    NoRoom { end: End, cell: Cell, size: u32 },
    #[error("there is no node {node} in the {width}×{height} grid")]
    NoSuchNode { node: Node, width: u32, height: u32 },
    #[error(transparent)]
    Search(#[from] SearchError),
}
