//! The unit that walks a drawing: the cells that it covers, and where it can stand.

use std::rc::Rc;

use pathcore::{Cell, End, Grid, GridError, Node, Places, Stagger, Unit};

use super::{Drawing, Setup};

impl Drawing {
    pub fn stagger(&self) -> Option<Stagger> {
        self.grid.rules().moves.stagger()
    }

    /// The grid that its searches run on, unless the unit does not fit at an end.
    pub fn places(&self) -> Result<Rc<Grid>, GridError> {
        let Setup { start, ref goals, unit, .. } = self.setup;
        if unit.size == 1 {
            return Ok(self.grid.clone());
        }
        let places = Places::new(&self.grid, unit.size)?.into_grid();
        let check = |end, node| unit.end(&self.grid, &places, end, self.grid.cell(node));
        check(End::Start, start)?;
        goals.iter().try_for_each(|&goal| check(End::Goal, goal).map(drop))?;
        Ok(Rc::new(places))
    }

    /// A goal that may no longer be a wall moves to the nearest open cell.
    pub fn with_unit(&self, unit: Unit) -> Self {
        let (grid, start) = (&self.grid, self.setup.start);
        let beside = |wall: Node| {
            let open = (0..self.cells()).filter(|&it| it != start && grid.terrain(it).is_some());
            let (wall, gap) = (grid.cell(wall), |one: u32, other| one.abs_diff(other).pow(2));
            let cells = open.map(|node| (node, grid.cell(node)));
            cells
                .min_by_key(|(_, it)| gap(it.x, wall.x) + gap(it.y, wall.y))
                .map_or(start, |it| it.0)
        };
        self.with(|setup| {
            setup.unit = unit;
            for goal in setup.goals.iter_mut().filter(|_| !unit.nearest) {
                *goal = if grid.terrain(*goal).is_some() { *goal } else { beside(*goal) };
            }
        })
    }

    /// The cells that the unit covers at a place, with the first beyond any edge.
    pub fn body(&self, place: Node) -> impl Iterator<Item = Cell> + use<> {
        let (Cell { x, y }, size) = (self.grid.cell(place), self.setup.unit.size);
        let (right, bottom) =
            ((x + size).min(self.grid.width() + 1), (y + size).min(self.grid.height() + 1));
        (y..bottom).flat_map(move |y| (x..right).map(move |x| Cell::new(x, y)))
    }

    pub fn covers(&self, place: Node, cell: Cell) -> bool {
        let Cell { x, y } = self.grid.cell(place);
        cell.x.wrapping_sub(x).max(cell.y.wrapping_sub(y)) < self.setup.unit.size
    }

    /// Whether the unit covers a cell when it stands at either end.
    pub(super) fn is_occupied(&self, node: Node) -> bool {
        let mut ends = self.setup.goals.iter().chain([&self.setup.start]);
        ends.any(|&end| self.covers(end, self.grid.cell(node)))
    }

    pub(super) fn has_room(&self, place: Node) -> bool {
        self.body(place)
            .all(|cell| self.grid.node(cell).and_then(|it| self.grid.terrain(it)).is_some())
    }
}
