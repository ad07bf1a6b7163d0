//! What the reader has made: a grid, a trip across it, and the search to run.

pub mod file;
pub mod link;
mod paint;
mod plan;
mod touch;
mod unit;

use std::{cell::OnceCell, rc::Rc};

use pathcore::{Algorithm, Cell, Corners, End, Grid, GridError, Node, Query, Rules, Unit};

pub use paint::{Brush, MUD, Paint};
pub use plan::Plan;

use crate::kit::{
    run::{RACERS, outline::MOST_CELLS_TRACED},
    stamp::Piece,
};
use file::Account;

/// A larger grid takes too long to copy or to pack after every stroke.
const MOST_CELLS_COPIED: u32 = 600 * 600;

#[derive(Clone, Debug)]
pub struct Drawing {
    pub grid: Rc<Grid>,
    pub setup: Setup,
    pub piece: Piece,
    /// How the file that it came from was read.
    pub account: Option<Rc<Account>>,
    /// It holds no cost but those of open ground and mud.
    pub is_plain: bool,
    packed: link::Packed,
}

/// All that is chosen about a drawing, beyond its grid.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub start: Node,
    /// Never empty. The nearest wins.
    pub goals: Vec<Node>,
    pub plan: Plan,
    /// A second search, to show beside the first. It always names its algorithm.
    pub rival: Option<Plan>,
    /// Whether the cells that both searched are grey. Never without a rival.
    pub shows_differences: bool,
    /// If it settles for the nearest place, a goal may be a wall. It need not fit at either end.
    pub unit: Unit,
}

impl PartialEq for Drawing {
    fn eq(&self, other: &Self) -> bool {
        (&self.setup, &self.grid) == (&other.setup, &other.grid)
    }
}

impl Drawing {
    pub fn new(grid: Grid, start: Cell, goals: &[Cell]) -> Result<Self, GridError> {
        Self::for_unit(Unit::default(), grid, start, goals)
    }

    pub fn for_unit(
        unit: Unit,
        grid: Grid,
        start: Cell,
        goals: &[Cell],
    ) -> Result<Self, GridError> {
        let goal = |&goal| unit.end(&grid, &grid, End::Goal, goal);
        let setup = Setup {
            start: grid.end(End::Start, start)?,
            goals: goals.iter().map(goal).collect::<Result<_, _>>()?,
            plan: Plan::of(Algorithm::AStar),
            rival: None,
            shows_differences: false,
            unit,
        };
        let is_plain = paint::is_plain(&grid);
        Ok(Self {
            grid: Rc::new(grid),
            setup,
            piece: 0,
            account: None,
            is_plain,
            packed: link::Packed::default(),
        })
    }

    /// A copy with its setup changed.
    pub fn with(&self, change: impl FnOnce(&mut Setup)) -> Self {
        let mut next = self.clone();
        next.packed.whole = OnceCell::new();
        change(&mut next.setup);
        next.setup.shows_differences &= next.setup.rival.is_some();
        next
    }

    /// This drawing, searched as `other` is.
    pub fn searched_like(&self, other: &Self) -> Self {
        let Setup { start, goals, .. } = self.setup.clone();
        self.with(|setup| *setup = Setup { start, goals, ..other.setup })
    }

    pub fn cells(&self) -> u32 {
        self.grid.width() * self.grid.height()
    }

    /// A huge drawing is changed in place, and undone and stored by its changes.
    pub fn is_huge(&self) -> bool {
        self.cells() > MOST_CELLS_COPIED
    }

    pub fn start_cell(&self) -> Cell {
        self.grid.cell(self.setup.start)
    }

    pub fn goal_cells(&self) -> Vec<Cell> {
        self.setup.goals.iter().map(|&goal| self.grid.cell(goal)).collect()
    }

    /// One for each board. The largest grids have room for only one.
    pub fn queries(&self) -> Vec<Query> {
        let Setup { start, ref goals, plan, rival, .. } = self.setup;
        let plans = match (plan.algorithm, rival) {
            _ if self.cells() as usize > MOST_CELLS_TRACED => vec![plan],
            (None, None) => RACERS.map(|racer| Plan { algorithm: Some(racer), ..plan }).into(),
            _ => [plan].into_iter().chain(rival).collect(),
        };
        plans.iter().map(|plan| plan.query(start, goals)).collect()
    }

    pub fn end_at(&self, node: Node) -> Option<End> {
        let start = (node == self.setup.start).then_some(End::Start);
        self.setup.goals.contains(&node).then_some(End::Goal).or(start)
    }

    /// `None` where the end cannot stand: on a wall, too near one, or on the other end.
    pub fn with_end(&self, end: End, node: Node) -> Option<Self> {
        let is_free = self.end_at(node).is_none();
        let may_stand = end == End::Goal && self.setup.unit.nearest || self.has_room(node);
        (is_free && may_stand).then(|| {
            self.with(|setup| match end {
                End::Start => setup.start = node,
                End::Goal => setup.goals = vec![node],
            })
        })
    }

    pub fn with_rules(&self, rules: Rules) -> Self {
        if rules == self.grid.rules() {
            return self.clone();
        }
        let grid = Rc::new(Grid::clone(&self.grid).with_rules(rules));
        Self { grid, packed: link::Packed::default(), ..self.clone() }
    }

    pub fn with_corners(&self, corners: Corners) -> Self {
        if corners == self.grid.corners() {
            return self.clone();
        }
        let grid = Rc::new(Grid::clone(&self.grid).with_corners(corners));
        Self { grid, packed: link::Packed::default(), ..self.clone() }
    }

    pub fn with_fences(self, fences: &[(Node, Node)]) -> Self {
        let grid = Rc::new(Rc::unwrap_or_clone(self.grid).with_fences(fences.iter().copied()));
        Self { grid, packed: link::Packed::default(), ..self }
    }

    /// Crops or extends at the right and the bottom. An end that is cut off moves inside.
    pub fn resized(&self, width: u32, height: u32) -> Result<Self, GridError> {
        let old = &self.grid;
        let inside =
            |cell: Cell| Cell::new(cell.x.min(width.max(1) - 1), cell.y.min(height.max(1) - 1));
        let start = inside(self.start_cell());
        let mut goals: Vec<Cell> = self.goal_cells().into_iter().map(inside).collect();
        goals.retain(|&goal| goal != start);
        if goals.is_empty() {
            goals.push(if start == Cell::new(0, 0) {
                inside(Cell::new(width, height))
            } else {
                Cell::new(0, 0)
            });
        }

        let open = Some(self.open_ground());
        let cost = |cell: Cell| match old.node(cell).map(|node| old.terrain(node)) {
            Some(None) if cell == start || goals.contains(&cell) => open,
            kept => kept.unwrap_or(open),
        };
        let costs = (0..height).flat_map(|y| (0..width).map(move |x| Cell::new(x, y))).map(cost);
        let grid = Grid::with_decimals(width, height, costs, old.decimals(), old.rules())?;
        let moved =
            |&(low, high): &(Node, Node)| grid.node(old.cell(low)).zip(grid.node(old.cell(high)));
        let fences: Vec<_> = old.fences().iter().filter_map(moved).collect();
        let grid = grid.with_corners(old.corners()).with_fences(fences);
        let resized = Self::new(grid, start, &goals)?.searched_like(self);
        Ok(Self { piece: self.piece, ..resized })
    }
}
