//! The built-in maps of the United States.

use clap::{ValueEnum, builder::PossibleValue};
use pathcore::{Cell, Grid, Node};
use pathfiles::{graphs, grids};
use roads::{
    Measure, Router,
    baked::{self, Highways},
};

#[derive(Clone, Copy, ValueEnum)]
pub enum Map {
    /// The article's map, 160×104
    Us,
    /// The same land, priced by roughness alone
    UsElevation,
    /// Four times as fine, 640×416
    UsFine,
}

/// What `fourways map` prints.
#[derive(Clone, Copy)]
pub enum Printable {
    Grid(Map),
    Roads,
}

impl ValueEnum for Printable {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Grid(Map::Us), Self::Grid(Map::UsElevation), Self::Grid(Map::UsFine), Self::Roads]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Self::Grid(map) => map.to_possible_value(),
            Self::Roads => Some(PossibleValue::new("us-roads").help("The highways, in seconds")),
        }
    }
}

impl Printable {
    pub fn text(self) -> String {
        match self {
            Self::Grid(map) => map.csv(),
            Self::Roads => {
                let router = Router::new(highways().map.into(), Measure::Time);
                let title =
                    "The highways of the lower 48, in seconds. From Natural Earth, public domain.";
                graphs::dimacs::write(title, router.network(), |milliseconds| milliseconds / 1000)
            }
        }
    }
}

pub fn highways() -> Highways {
    baked::read(include_bytes!("../../../maps/us-roads.bin"))
        .expect("the baked roads are well formed")
}

pub const ROUTE_SYMBOL: char = '*';

impl Map {
    pub fn grid(self) -> Grid {
        let bytes: &[u8] = match self {
            Self::Us => include_bytes!("../../../maps/us.pgm"),
            Self::UsElevation => include_bytes!("../../../maps/us-elevation.pgm"),
            Self::UsFine => include_bytes!("../../../maps/us-fine.pgm"),
        };
        grids::from_pgm(bytes).expect("the baked maps are well formed")
    }

    /// The cells of Corvallis and Jacksonville.
    pub fn trip(self) -> (Cell, Cell) {
        let scale = if matches!(self, Self::UsFine) { 4.0 } else { 1.0 };
        let city = |name| {
            let places = include_str!("../../../maps/places.tsv").lines();
            let mut places = places.map(|line| line.split('\t').collect::<Vec<_>>());
            let place = places.find(|place| place[1] == name).expect("both cities are listed");
            let along = |at: usize| place[at].parse::<f64>().expect("a position") * scale;
            Cell::new(along(2) as u32, along(3) as u32)
        };
        (city("Corvallis"), city("Jacksonville"))
    }

    fn csv(self) -> String {
        let grid = self.grid();
        rows(&grid, ",", |node| match grid.terrain(node) {
            Some(tenths) => format!("{}.{}", tenths / 10, tenths % 10),
            None => "#".to_owned(),
        })
    }
}

/// A character for each cell: `#` if it is blocked, and a dot for land that `route` misses.
pub fn picture(grid: &Grid, route: &[Node]) -> String {
    let mut route = route.to_vec();
    route.sort_unstable();
    rows(grid, "", |node| {
        let land = if route.binary_search(&node).is_ok() { ROUTE_SYMBOL } else { '.' };
        grid.terrain(node).map_or('#', |_| land).to_string()
    })
}

fn rows(grid: &Grid, gap: &str, cell: impl Fn(Node) -> String) -> String {
    let row = |y| (y * grid.width()..(y + 1) * grid.width()).map(&cell).collect::<Vec<_>>();
    (0..grid.height()).map(|y| row(y).join(gap) + "\n").collect()
}
