//! Draws the base picture: a quiet atlas page for the searches to be painted over.

mod colour;
mod encode;
mod field;
mod ink;
mod relief;
mod rivers;
mod world_image;

use anyhow::{Context, Result};

use self::colour::Colour;
use self::field::Field;
use self::relief::Relief;
use self::rivers::Reach;
use crate::geography::Geography;
use crate::grid::Grid;
use crate::natural_earth;
use crate::projection::Point;
use crate::shape::Shape;
use crate::sources::{COUNTRIES, Sources};

/// One size of the picture.
pub struct Edition {
    pub width: usize,
    most_bytes: usize,
    /// The width of a state border, in pixels. All other line widths are multiples of it.
    pen: f32,
    /// Smaller streams would only be clutter at this size.
    least_upstream_miles: f32,
}

pub const EDITIONS: [Edition; 4] = [
    Edition { width: 640, most_bytes: 22_000, pen: 0.7, least_upstream_miles: 220.0 },
    Edition { width: 1120, most_bytes: 55_000, pen: 0.8, least_upstream_miles: 70.0 },
    Edition { width: 1760, most_bytes: 130_000, pen: 1.0, least_upstream_miles: 0.0 },
    Edition { width: 2880, most_bytes: 330_000, pen: 1.25, least_upstream_miles: 0.0 },
];

const WIDEST_RIVER_PENS: f32 = 2.2;

const OPEN_WATER: Colour = Colour::hex(0xd7e5e8);
const SHORE_WATER: Colour = Colour::hex(0xb4cfd9);
const SHORELINE: Colour = Colour::hex(0x7597a6);
const LAKE: Colour = Colour::hex(0xc3d9e0);
const RIVER: Colour = Colour::hex(0x8aadbf);
const PAPER: Colour = Colour::hex(0xf0ece2);
const BORDER: Colour = Colour::hex(0x877d6e);

pub struct Atlas<'a> {
    geography: &'a Geography,
    relief: Relief,
    reaches: Vec<Reach>,
    united_states: Shape,
    neighbours: Vec<Shape>,
}

impl<'a> Atlas<'a> {
    pub fn new(sources: &Sources, geography: &'a Geography) -> Result<Self> {
        let mut neighbours = natural_earth::countries(&sources.read(&COUNTRIES)?)?;
        let home = neighbours.iter().position(holds_kansas).context("no country holds Kansas")?;
        Ok(Self {
            geography,
            relief: Relief::new(sources, &geography.heights)?,
            reaches: rivers::reaches(&geography.rivers, |place| geography.heights.height(place)),
            united_states: neighbours.swap_remove(home),
            neighbours,
        })
    }

    pub fn webp(&self, edition: &Edition) -> Result<Vec<u8>> {
        let grid = Grid::with_width(edition.width);
        encode::best_webp_within(edition.most_bytes, grid, &self.paint(grid, edition))
    }

    fn paint(&self, grid: Grid, edition: &Edition) -> Vec<Colour> {
        let pen = edition.pen;
        let pixels_per_mile = 1.0 / grid.cell_miles() as f32;
        let state_shapes = || self.geography.states.iter().map(|state| &state.shape);
        let states = ink::areas(grid, state_shapes());
        let lakes = ink::areas(grid, &self.geography.lakes);
        let home = ink::areas(grid, [&self.united_states]);
        let neighbours = ink::areas(grid, &self.neighbours);
        // The two sources draw the national border a little differently, so the neighbours are
        // grown across it; otherwise the sea would show through the cracks.
        let margin = ink::outlines(grid, &self.neighbours, 10.0 * pixels_per_mile);
        let abroad =
            Field::new(grid, |i| (neighbours[i] + margin[i] * home[i]).min(1.0 - states[i]));
        let land = Field::new(grid, |i| (states[i] + abroad[i]) * (1.0 - lakes[i]));

        let at_shore = land.blurred(0.8 * pen);
        let near_shore = land.blurred(7.0 * pixels_per_mile);
        let off_shore = land.blurred(30.0 * pixels_per_mile);
        let near_states = states.blurred(3.0 * pen);
        let water = |i| {
            // Foreign shores are drawn more faintly.
            let emphasis = (0.45 + 1.1 * near_states[i]).min(1.0);
            OPEN_WATER
                .mix(SHORE_WATER, 0.65 * near_shore[i] + 0.6 * off_shore[i])
                .mix(LAKE, 0.55 * lakes[i])
                .mix(SHORELINE, (2.4 * at_shore[i]).min(0.7) * emphasis)
        };

        let terrain = self.relief.colours(grid);
        let rivers = self.river_ink(grid, edition);
        let borders = ink::outlines(grid, state_shapes(), pen);
        let channels = ink::outlines(grid, state_shapes(), WIDEST_RIVER_PENS * pen);
        let ground = |i| {
            // A state's outline is a border only where there is land on both sides of it.
            let inland = (at_shore[i] - 0.85).max(0.0) / 0.15;
            // Natural Earth ends the Columbia near Portland and calls the rest sea, which the
            // states file calls land. There the border stands in for the river.
            let sea = 1.0 - home[i] - neighbours[i];
            let river = rivers[i].max(channels[i] * inland * (3.0 * sea).min(1.0));
            let paper = PAPER.mix(BORDER, 0.3 * near_states[i]);
            terrain[i]
                .mix(RIVER, 0.8 * river)
                .mix(paper, abroad[i] / (states[i] + abroad[i]).max(f32::EPSILON))
                .mix(BORDER, 0.55 * borders[i] * inland * (1.0 - 0.6 * river))
        };
        (0..grid.cell_count()).map(|i| water(i).mix(ground(i), land[i])).collect()
    }

    fn river_ink(&self, grid: Grid, edition: &Edition) -> Field {
        let strokes = self.reaches.iter().filter_map(|reach| {
            let miles = reach.upstream_miles - edition.least_upstream_miles;
            let pens = (0.2 * miles.powf(0.29)).min(WIDEST_RIVER_PENS);
            (miles > 0.0).then_some((reach.ends, pens * edition.pen))
        });
        ink::strokes(grid, strokes)
    }
}

fn holds_kansas(country: &Shape) -> bool {
    let mut inside = vec![false; Grid::MAIN.cell_count()];
    country.fill(Grid::MAIN, &mut inside, true);
    Grid::MAIN.cell_at(Point { x: 0.0, y: 0.0 }).is_some_and(|kansas| inside[kansas])
}
