//! A rectangle of cells, each blocked or with a cost.

mod costs;
mod edges;
mod error;
mod exits;
mod heuristic;
mod hexagons;
mod landmarks;
mod legs;
mod long_sight;
mod metric;
mod places;
mod rules;
#[cfg(feature = "serde")]
mod saved;
mod sight;
pub(crate) mod walls;

use std::{fmt, sync::OnceLock};

pub use error::{End, GridError};
pub use heuristic::GridHeuristic;
pub use hexagons::Stagger;
pub use landmarks::{LandmarkHeuristic, Landmarks};
pub(crate) use long_sight::Sight;
pub use metric::Metric;
pub use places::Places;
pub use rules::{Charge, Corners, Moves, Rules};
pub(crate) use rules::{DIAGONAL, STRAIGHT};

use crate::{Algorithm, Cost, Node, Outcome, Query, Search, SearchError};
use costs::{BLOCKED, CHUNK, Tally};
use rules::DIRECTIONS;
use walls::Walls;

/// A column and a row, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// The column.
    pub x: u32,
    /// The row.
    pub y: u32,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{},{}", self.x, self.y)
    }
}

/// A map. Its nodes are its cells in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "saved::Grid", try_from = "saved::Grid"))]
pub struct Grid {
    width: u32,
    height: u32,
    rules: Rules,
    corners: Corners,
    decimals: u32,
    costs: Vec<u32>,
    /// One for each [`CHUNK`] of `costs`, so that a change to a few cells recounts only a few.
    tallies: Vec<Tally>,
    /// For each cell, a bit for each direction in which a step is legal.
    exits: Vec<u8>,
    /// What a step in each direction adds to a node.
    strides: [i32; 8],
    /// The length of a step in each direction.
    lengths: [Cost; 8],
    fences: Vec<(Node, Node)>,
    min_cost: u32,
    max_cost: u32,
    cache: Cache,
}

/// What follows from a grid's past, and has no bearing on whether two grids are equal.
#[derive(Clone, Debug, Default)]
struct Cache {
    revision: u64,
    /// Packed by the first jump point search, and kept up to date by [`Grid::repaint`].
    walls: OnceLock<Walls>,
}

impl PartialEq for Cache {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Cache {}

impl Grid {
    /// The most columns, and the most rows.
    pub const MAX_SIDE: u32 = 4096;
    /// The highest cost of a cell.
    pub const MAX_COST: u32 = 1_000_000;

    /// A grid of whole-number costs, row by row. `None` is a blocked cell.
    pub fn new(
        width: u32,
        height: u32,
        costs: impl IntoIterator<Item = Option<u32>>,
        rules: Rules,
    ) -> Result<Self, GridError> {
        Self::with_decimals(width, height, costs, 0, rules)
    }

    /// A grid whose costs have `decimals` places, up to 9: with one place, 25 means 2.5.
    pub fn with_decimals(
        width: u32,
        height: u32,
        costs: impl IntoIterator<Item = Option<u32>>,
        decimals: u32,
        rules: Rules,
    ) -> Result<Self, GridError> {
        if [width, height].iter().any(|side| !(1..=Self::MAX_SIDE).contains(side)) {
            return Err(GridError::Size { width, height });
        }
        let mut stored = Vec::with_capacity((width * height) as usize);
        stored.extend(costs.into_iter().map(costs::stored));
        Self::checked(width, height, stored, decimals, rules)
    }

    fn checked(
        width: u32,
        height: u32,
        costs: Vec<u32>,
        decimals: u32,
        rules: Rules,
    ) -> Result<Self, GridError> {
        if costs.len() != (width * height) as usize {
            return Err(GridError::CellCount { width, height, found: costs.len() });
        }
        let mut grid = Self {
            width,
            height,
            rules,
            corners: Corners::Never,
            decimals,
            tallies: costs.chunks(CHUNK).map(Tally::of).collect(),
            costs,
            exits: Vec::new(),
            strides: DIRECTIONS.map(|(dx, dy)| dx + dy * width as i32),
            lengths: [STRAIGHT; 8],
            fences: Vec::new(),
            min_cost: 0,
            max_cost: 0,
            cache: Cache::default(),
        };
        grid.admit_costs()?;
        Ok(grid.with_rules(rules))
    }

    /// The same cells under other rules.
    #[must_use]
    pub fn with_rules(mut self, rules: Rules) -> Self {
        self.rules = rules;
        self.lengths[4..].fill(if rules.moves == Moves::Eight { DIAGONAL } else { STRAIGHT });
        self.find_exits();
        self
    }

    /// The same cells under another corner rule, which matters only with eight moves.
    #[must_use]
    pub fn with_corners(mut self, corners: Corners) -> Self {
        if std::mem::replace(&mut self.corners, corners) != corners {
            self.find_exits();
        }
        self
    }

    /// The same cells with these thin walls, as in a maze of rooms, in place of any it had.
    /// Each stands between two cells that share a side; other pairs are ignored.
    #[must_use]
    pub fn with_fences(mut self, fences: impl IntoIterator<Item = (Node, Node)>) -> Self {
        let (width, count) = (self.width, self.costs.len() as Node);
        let share_a_side = |&(low, high): &(Node, Node)| {
            high < count && (high - low == width || (high - low == 1 && high % width != 0))
        };
        let ordered = fences.into_iter().map(|(one, other)| (one.min(other), one.max(other)));
        self.fences = ordered.filter(share_a_side).collect();
        tiny_sort::stable::sort(&mut self.fences);
        self.fences.dedup();
        self.find_exits();
        self
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The rules of movement.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// When a diagonal may pass walls.
    pub fn corners(&self) -> Corners {
        self.corners
    }

    /// How many decimal places the cells' costs have.
    pub fn decimals(&self) -> u32 {
        self.decimals
    }

    /// Whether every open cell costs the same.
    #[inline]
    pub fn is_uniform(&self) -> bool {
        self.min_cost == self.max_cost
    }

    /// The costs of the cheapest and the costliest open cell, or zeros if none is open.
    pub fn cost_range(&self) -> (u32, u32) {
        (self.min_cost, self.max_cost)
    }

    /// The thin walls, sorted, each with its lower node first.
    pub fn fences(&self) -> &[(Node, Node)] {
        &self.fences
    }

    /// The node at `cell`, blocked or not, or `None` outside the grid.
    #[inline]
    pub fn node(&self, cell: Cell) -> Option<Node> {
        (cell.x < self.width && cell.y < self.height).then(|| cell.y * self.width + cell.x)
    }

    /// The cell of `node`.
    #[inline]
    pub fn cell(&self, node: Node) -> Cell {
        Cell::new(node % self.width, node / self.width)
    }

    /// A cell's cost as it was given to the constructor, or `None` if it is blocked.
    #[inline]
    pub fn terrain(&self, node: Node) -> Option<u32> {
        self.costs.get(node as usize).copied().filter(|&cost| cost != BLOCKED)
    }

    /// What a search on this grid counts for a real cost of 1.
    pub fn unit(&self) -> Cost {
        2 * STRAIGHT * 10_i64.pow(self.decimals)
    }

    /// A cost from a search on this grid, as a plain number.
    pub fn real_cost(&self, cost: Cost) -> f64 {
        // Dividing first keeps large costs exact for as long as a float can hold them.
        let per_digit = 2 * STRAIGHT;
        let digits = (cost / per_digit) as f64 + (cost % per_digit) as f64 / per_digit as f64;
        digits / 10_u64.pow(self.decimals) as f64
    }

    /// The node for one end of a trip, or why the trip cannot end there.
    pub fn end(&self, end: End, cell: Cell) -> Result<Node, GridError> {
        let outside = GridError::Outside { end, cell, width: self.width, height: self.height };
        let node = self.node(cell).ok_or(outside)?;
        self.terrain(node).map(|_| node).ok_or(GridError::Blocked { end, cell })
    }

    /// Runs one search. To run many, keep a [`Search`] and save its allocations.
    pub fn solve(&self, algorithm: Algorithm, from: Cell, to: Cell) -> Result<Outcome, GridError> {
        let query = Query::new(algorithm, self.end(End::Start, from)?, [self.end(End::Goal, to)?]);
        Ok(self.run(&query)?)
    }

    /// The same for any query, with the [heuristic](Self::heuristic_for) that it asks for.
    pub fn run(&self, query: &Query) -> Result<Outcome, SearchError> {
        Search::new().run(self, &self.heuristic_for(query), query)
    }

    /// The square of the straight line between two centres, in a unit that makes it whole.
    pub(crate) fn gap(&self, from: Cell, to: Cell) -> u64 {
        let Moves::Six(stagger) = self.rules.moves else {
            return u64::from(from.x.abs_diff(to.x).pow(2) + from.y.abs_diff(to.y).pow(2));
        };
        let (from, to) = (stagger.doubled(from), stagger.doubled(to));
        // Lines of hexagons are √3 half cells apart.
        u64::from(from.0.abs_diff(to.0).pow(2) + 3 * from.1.abs_diff(to.1).pow(2))
    }

    pub(crate) fn walls(&self) -> &Walls {
        self.cache.walls.get_or_init(|| Walls::of(self))
    }
}
