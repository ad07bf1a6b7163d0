//! The journey that all the maps on a page share.

use pathcore::{Algorithm, Cell, End, Grid, Query};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{places, terrain::Map};
use crate::kit::{
    link::{self, LinkError},
    run::Run,
};

const LINK_VERSION: u32 = 1;

/// Its ends are cells of the main map, whichever map it is searched on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
pub struct Trip {
    from: [u32; 2],
    to: [u32; 2],
    pub map: Map,
}

/// What the maps on a page pass to one another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
pub struct Journey {
    pub trip: Trip,
    /// The last trip that the reader chose. A phrase may show another, but never forgets this one.
    pub own: Option<Trip>,
    pub dragging: bool,
}

impl Default for Trip {
    fn default() -> Self {
        Self::between("Corvallis", "Jacksonville").expect("both are in maps/places.tsv")
    }
}

impl Trip {
    pub fn between(from: &str, to: &str) -> Option<Self> {
        let [from, to] = [places::named(from)?.cell, places::named(to)?.cell];
        Some(Self { from: [from.x, from.y], to: [to.x, to.y], map: Map::Main })
    }

    pub fn end(&self, end: End) -> Cell {
        let [x, y] = if end == End::Start { self.from } else { self.to };
        Cell::new(x, y)
    }

    pub fn with_end(mut self, end: End, cell: Cell) -> Self {
        *if end == End::Start { &mut self.from } else { &mut self.to } = [cell.x, cell.y];
        self
    }

    pub fn on(self, map: Map) -> Self {
        Self { map, ..self }
    }

    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    pub fn query(&self, grid: &Grid, algorithm: Algorithm) -> Query {
        let [start, goal] = [End::Start, End::Goal].map(|end| places::node(grid, self.end(end)));
        Query::new(algorithm, start, [goal])
    }

    /// Each search of this trip, on its own map.
    pub fn run(&self, algorithms: &[Algorithm]) -> Vec<Run> {
        let grid = self.map.grid();
        Run::all(&grid, algorithms.iter().map(|&algorithm| self.query(&grid, algorithm)).collect())
    }

    /// `Corvallis to Jacksonville`
    pub fn title(&self) -> String {
        let [from, to] = [End::Start, End::Goal].map(|end| places::describe(self.end(end)));
        format!("{}{} to {to}", from[..1].to_ascii_uppercase(), &from[1..])
    }

    pub fn link(&self) -> String {
        let map = Map::ALL.iter().position(|&map| map == self.map).unwrap_or(0) as u32;
        let numbers = self.from.into_iter().chain(self.to).chain([map]);
        link::seal(LINK_VERSION, &link::join_numbers(numbers.map(u64::from)))
    }

    pub fn from_link(text: &str) -> Result<Self, LinkError> {
        let numbers: Vec<u32> = link::split_numbers(link::open(LINK_VERSION, text)?)?;
        let [from_x, from_y, to_x, to_y, map] = numbers[..] else { return Err(LinkError::Damaged) };
        let map = *Map::ALL.get(map as usize).ok_or(LinkError::Damaged)?;
        let trip = Self { from: [from_x, from_y], to: [to_x, to_y], map };
        for end in [End::Start, End::Goal] {
            Map::Main.grid().end(end, trip.end(end)).map_err(|_| LinkError::Damaged)?;
        }
        Ok(trip)
    }
}
