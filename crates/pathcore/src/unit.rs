//! The rules of whatever is walking: its size, its range, and what it does when it cannot arrive.

use std::borrow::Cow;

use crate::{
    Algorithm, Cell, Cost, End, Grid, GridError, Node, Outcome, Places, Query, Reach, Route,
    SearchError, Unsuited,
};

/// A unit's rules. They combine with each other, and with any grid's costs and moves.
///
/// ```
/// use pathcore::{Algorithm, Cell, Grid, MoveRange, Query, Rules, Unit, End};
///
/// let ground = Grid::new(6, 2, [Some(1); 12], Rules::FOUR_WAY)?;
/// let unit = Unit { size: 2, range: MoveRange::new(3.0), nearest: true };
///
/// let places = unit.places(&ground)?;
/// let start = unit.end(&ground, &places, End::Start, Cell::new(0, 0))?;
/// let goal = unit.end(&ground, &places, End::Goal, Cell::new(5, 1))?;
/// let query = Query::new(Algorithm::AStar, start, [goal]);
/// let reached = unit.reached(&places, &query, &places.run(&query)?)?;
///
/// assert_eq!(reached.within_range.len(), 4);
/// assert_eq!(reached.nearest.unwrap().nodes, [0, 1, 2, 3]);
/// # Ok::<(), pathcore::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    /// It covers this many cells each way, and is placed by the top left one. See [`Places`].
    pub size: u32,
    /// The most that it may spend on one move. See [`Reach`].
    pub range: Option<MoveRange>,
    /// Whether it settles for the nearest place when the goal has no route, or is out of range.
    pub nearest: bool,
}

impl Default for Unit {
    fn default() -> Self {
        Self { size: 1, range: None, nearest: false }
    }
}

/// What a unit's rules add to a search's outcome.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reached {
    /// With a range: the start and every place within it, with their costs, the cheapest first.
    pub within_range: Vec<(Node, Cost)>,
    /// Whether it can get to a goal, and without going beyond its range.
    pub arrives: bool,
    /// If it cannot, and settles for the nearest place: the cheapest route there.
    pub nearest: Option<Route>,
}

impl Unit {
    /// The grid that it searches: `ground` itself, unless it is larger than a cell.
    pub fn places<'a>(&self, ground: &'a Grid) -> Result<Cow<'a, Grid>, GridError> {
        Ok(match self.size {
            1 => Cow::Borrowed(ground),
            size => Cow::Owned(Places::new(ground, size)?.into_grid()),
        })
    }

    /// The node for one end of its trip, or why it cannot stand there. A unit that settles for the
    /// nearest place may be sent to any cell, even a wall.
    pub fn end(
        &self,
        ground: &Grid,
        places: &Grid,
        end: End,
        cell: Cell,
    ) -> Result<Node, GridError> {
        match ground.node(cell) {
            Some(node) if self.nearest && end == End::Goal => Ok(node),
            _ => {
                ground.end(end, cell)?;
                places.end(end, cell).map_err(|_| GridError::NoRoom { end, cell, size: self.size })
            }
        }
    }

    /// Whether `algorithm` can honour these rules.
    pub fn check(&self, algorithm: Algorithm) -> Result<(), SearchError> {
        let cause = match (self.range, self.nearest) {
            _ if !algorithm.is_any_angle() => return Ok(()),
            (None, false) => return Ok(()),
            (Some(_), _) => Unsuited::Range,
            (None, true) => Unsuited::Nearest,
        };
        Err(SearchError { algorithm, cause })
    }

    /// Its range and its nearest place, after `query` has had this `outcome` on its `places`. To
    /// spread that work over frames, or to keep its memory, use a [`Reach`].
    pub fn reached(
        &self,
        places: &Grid,
        query: &Query,
        outcome: &Outcome,
    ) -> Result<Reached, SearchError> {
        self.check(query.algorithm)?;
        let (mut reach, mut reached) = (Reach::new(), Reached::default());
        reached.arrives = outcome.route.is_some();
        if self.range.is_some() {
            reach.begin(&query.starts, self.range, &[]);
            reach.finish(places);
            reached.within_range = reach.cells().collect();
            reached.arrives = query.goals.iter().any(|&goal| reach.cost_to(goal).is_some());
        }
        if self.nearest && !reached.arrives {
            reach.begin(&query.starts, self.range, &query.goals);
            reach.finish(places);
            reached.nearest = reach.nearest();
        }
        Ok(reached)
    }
}

/// A movement range, in the plain numbers of a grid's costs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoveRange(f64);

/// It is always a number.
impl Eq for MoveRange {}

impl MoveRange {
    /// `None` unless `cost` is finite and at least 0.
    pub fn new(cost: f64) -> Option<Self> {
        (cost.is_finite() && cost >= 0.0).then_some(Self(cost.abs()))
    }

    /// The range as a plain number.
    pub fn get(self) -> f64 {
        self.0
    }

    /// The most that a search on `grid` may count. A diagonal is √2 to nine digits only, and 0.3
    /// is not a float, so a cost that is over by no more than that is let in.
    pub fn on(self, grid: &Grid) -> Cost {
        let limit = self.0 * grid.unit() as f64;
        (limit + (limit * 2e-9).min(0.5)) as Cost
    }
}
