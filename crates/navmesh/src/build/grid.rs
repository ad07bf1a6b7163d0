//! The walls of a grid.

use pathcore::{Cell, Grid, Node};

use crate::{Mesh, MeshError, Point};

const MOST_WALLS: usize = 2_000_000;

impl Mesh {
    /// The mesh of a grid's open cells, each [`Point::CELL`] wide. Its fences are walls too.
    pub fn of_grid(grid: &Grid) -> Result<Self, MeshError> {
        if grid.rules().moves.stagger().is_some() {
            return Err(MeshError::Hexagons);
        }
        if !grid.is_uniform() {
            return Err(MeshError::UnevenCosts);
        }
        let [east, south] = [Point::new(1, 0), Point::new(0, 1)];
        let mut walls = Vec::new();
        // Where the wall that runs south down each line of the grid began, and that along this row.
        let (mut down, mut across) = (vec![None; grid.width() as usize + 1], None);
        for y in 0..=grid.height() as i32 {
            for (x, down) in down.iter_mut().enumerate() {
                let at = Point::new(x as i32, y);
                let [above, here, beside] = [at - south, at, at - east].map(|it| open(grid, it));
                let (level, upright) = (parts(grid, above, here), parts(grid, beside, here));
                let corner = Point::new(Point::CELL * at.x, Point::CELL * at.y);
                // A wall is cut wherever another meets it.
                let is_met = [upright || down.is_some(), level || across.is_some()];
                for (began, goes_on, is_met) in
                    [(&mut across, level, is_met[0]), (down, upright, is_met[1])]
                {
                    if is_met || !goes_on {
                        walls.extend(began.take().map(|began| [began, corner]));
                    }
                    if goes_on {
                        began.get_or_insert(corner);
                    }
                }
            }
            if walls.len() > MOST_WALLS {
                return Err(MeshError::TooManyWalls);
            }
        }
        let cell = |tripled: i32| tripled / (3 * Point::CELL);
        Ok(Self::within(&walls, |inside| {
            open(grid, Point::new(cell(inside.x), cell(inside.y))).is_some()
        }))
    }
}

fn open(grid: &Grid, cell: Point) -> Option<Node> {
    grid.node(Cell::new(cell.x as u32, cell.y as u32)).filter(|&node| grid.terrain(node).is_some())
}

/// Whether a wall stands between two cells, given in reading order.
fn parts(grid: &Grid, one: Option<Node>, other: Option<Node>) -> bool {
    match one.zip(other) {
        Some(pair) => grid.fences().binary_search(&pair).is_ok(),
        None => one != other,
    }
}
