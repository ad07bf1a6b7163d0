//! The baked maps of the United States.

use std::{cell::OnceCell, rc::Rc};

use pathcore::{Cell, Grid, Node};
use pathfiles::grids;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::kit::picture::Point;

/// Places and trips are measured in the cells of the main map.
pub const COLS: u32 = 160;
pub const ROWS: u32 = 104;
pub const MILES_PER_CELL: f32 = 18.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
pub enum Map {
    #[serde(rename = "us")]
    Main,
    #[serde(rename = "us-elevation")]
    Elevation,
    #[serde(rename = "us-fine")]
    Fine,
}

thread_local! {
    static MAIN: Rc<Grid> = baked(include_bytes!("../../../../../maps/us.pgm"));
    static ELEVATION: Rc<Grid> = baked(include_bytes!("../../../../../maps/us-elevation.pgm"));
    static FINE: OnceCell<Rc<Grid>> = const { OnceCell::new() };
}

fn baked(bytes: &[u8]) -> Rc<Grid> {
    Rc::new(grids::from_pgm(bytes).expect("a baked map"))
}

impl Map {
    /// Links store a map by its place in this list.
    pub const ALL: [Self; 3] = [Self::Main, Self::Elevation, Self::Fine];

    /// Which of the maps a grid is.
    pub fn of(grid: &Rc<Grid>) -> Self {
        Self::ALL.into_iter().find(|map| Rc::ptr_eq(&map.grid(), grid)).unwrap_or(Self::Main)
    }

    /// As the list of maps has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Main => "full terrain",
            Self::Elevation => "elevation only",
            Self::Fine => "fine terrain",
        }
    }

    /// The fine map is too big to send to every reader, so it arrives later, if at all.
    pub fn is_loaded(self) -> bool {
        self != Self::Fine || FINE.with(|fine| fine.get().is_some())
    }

    /// Returns whether the bytes were a map.
    pub fn load_fine(bytes: &[u8]) -> bool {
        let grid = grids::from_pgm(bytes);
        grid.map(|grid| FINE.with(|fine| fine.set(Rc::new(grid)))).is_some()
    }

    /// The main map stands in for the fine one until that is loaded.
    pub fn grid(self) -> Rc<Grid> {
        let grid = match self {
            Self::Main => None,
            Self::Elevation => Some(ELEVATION.with(Rc::clone)),
            Self::Fine => FINE.with(|fine| fine.get().cloned()),
        };
        grid.unwrap_or_else(|| MAIN.with(Rc::clone))
    }
}

pub fn centre(cell: Cell) -> Point {
    Point::new(cell.x as f32 + 0.5, cell.y as f32 + 0.5)
}

/// How many of the grid's cells span one cell of the main map.
pub fn fineness(grid: &Grid) -> f32 {
    (grid.width() / COLS) as f32
}

/// The land cell of `grid` nearest to a position on the main map.
pub fn nearest_land(grid: &Grid, at: Point) -> Node {
    let at = Point::new(at.x * fineness(grid), at.y * fineness(grid));
    let is_land = |&node: &Node| grid.terrain(node).is_some();
    grid.node(Cell::new(at.x as u32, at.y as u32)).filter(is_land).unwrap_or_else(|| {
        let land = (0..grid.width() * grid.height()).filter(is_land);
        land.min_by_key(|&node| centre(grid.cell(node)).distance(at).to_bits()).unwrap_or(0)
    })
}

/// The cell of the main map that a reader means by pointing here.
pub fn landing(at: Point) -> Cell {
    let grid = Map::Main.grid();
    grid.cell(nearest_land(&grid, at))
}

/// How close a route passes to a position on the main map, in miles.
pub fn miles_from(grid: &Grid, route: &[Node], at: Point) -> f32 {
    let scale = fineness(grid);
    let at = Point::new(at.x * scale, at.y * scale);
    let gaps = route.iter().map(|&node| centre(grid.cell(node)).distance(at));
    gaps.fold(f32::INFINITY, f32::min) / scale * MILES_PER_CELL
}
