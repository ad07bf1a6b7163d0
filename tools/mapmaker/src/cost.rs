//! Turns what is known about each cell into the cost of crossing it.

use crate::corridors::CORRIDORS;
use crate::geography::Geography;
use crate::grid::Grid;
use crate::land;
use crate::states::WEST_VIRGINIA;
use crate::swamps::is_swamp;

const MIN_COST: f64 = 1.0;
const MAX_COST: f64 = 10.0;

// These four were tuned while looking for the Oregon Trail: see maps/README.md.
const FLAT_METRES: f64 = 15.0;
const FLAT_TO_COSTLIEST_METRES: f64 = 105.0;
const RIVER_DISCOUNT_METRES: f64 = 120.0;
const HIGHEST_USEFUL_RIVER_METRES: f64 = 2400.0;

const SWAMP_SURCHARGE: f64 = 3.0;
/// A joke, not terrain.
const WEST_VIRGINIA_SURCHARGE: f64 = 4.0;

/// The cost in tenths on the full map.
pub fn full(cell: &LandCell) -> u8 {
    let in_valley = cell.has_river && cell.height < HIGHEST_USEFUL_RIVER_METRES;
    let roughness = cell.roughness - if in_valley { RIVER_DISCOUNT_METRES } else { 0.0 };
    let ground = if cell.has_corridor { MIN_COST } else { cost_of(roughness) };
    let joke = if cell.in_west_virginia { WEST_VIRGINIA_SURCHARGE } else { 0.0 };
    (tenths(ground + SWAMP_SURCHARGE * cell.swamp_fraction) + tenths(joke)).min(tenths(MAX_COST))
}

/// The cost in tenths on the map that knows nothing but the shape of the ground.
pub fn elevation_only(cell: &LandCell) -> u8 {
    tenths(cost_of(cell.roughness))
}

fn cost_of(roughness: f64) -> f64 {
    let difficulty = ((roughness - FLAT_METRES) / FLAT_TO_COSTLIEST_METRES).clamp(0.0, 1.0);
    MIN_COST + (MAX_COST - MIN_COST) * difficulty
}

fn tenths(cost: f64) -> u8 {
    (cost * 10.0).round() as u8
}

#[derive(Clone, Copy, Default)]
pub struct LandCell {
    height: f64,
    roughness: f64,
    swamp_fraction: f64,
    has_river: bool,
    has_corridor: bool,
    in_west_virginia: bool,
}

/// The facts about every cell of a grid. Water and other countries are `None`.
pub struct Survey {
    grid: Grid,
    cells: Vec<Option<LandCell>>,
}

impl Survey {
    pub fn new(grid: Grid, geography: &Geography) -> Self {
        let Geography { heights, states, rivers, .. } = geography;
        let mainland = land::mainland(grid, geography);
        let rivers = grid.touched_by(rivers.iter().map(Vec::as_slice));
        let corridors = grid.touched_by(CORRIDORS);
        let west_virginia = states.iter().filter(|state| state.fips_code == WEST_VIRGINIA);
        let west_virginia = land::mostly_inside(grid, west_virginia.map(|state| &state.shape), &[]);

        let survey = |cell| {
            let places = grid.samples(cell).map(|s| grid.sample_grid().centre(s).unproject());
            let mean = |values: [f64; 16]| values.iter().sum::<f64>() / 16.0;
            LandCell {
                height: mean(places.map(|place| heights.height(place))),
                roughness: mean(places.map(|place| heights.roughness(place))),
                swamp_fraction: mean(places.map(|place| is_swamp(place).into())),
                has_river: rivers[cell],
                has_corridor: corridors[cell],
                in_west_virginia: west_virginia[cell],
            }
        };
        let cells = (0..grid.cell_count()).map(|cell| mainland[cell].then(|| survey(cell)));
        Self { grid, cells: cells.collect() }
    }

    pub fn to_pgm(&self, tenths_of: fn(&LandCell) -> u8) -> Vec<u8> {
        let Grid { width, height } = self.grid;
        let mut pgm = format!("P5\n{width} {height}\n{}\n", tenths(MAX_COST)).into_bytes();
        pgm.extend(self.cells.iter().map(|cell| cell.as_ref().map_or(0, tenths_of)));
        pgm
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_river_helps_only_below_2400_metres_and_only_on_the_full_map() {
        let canyon = LandCell { roughness: 170.0, has_river: true, ..LandCell::default() };
        assert_eq!(full(&canyon), 40);
        assert_eq!(full(&LandCell { height: 2400.0, ..canyon }), 100);
        assert_eq!(elevation_only(&canyon), 100);
    }

    #[test]
    fn a_corridor_flattens_the_ground_but_not_a_swamp_and_halves_round_up() {
        let pass = LandCell { roughness: 500.0, has_corridor: true, ..LandCell::default() };
        assert_eq!(full(&pass), 10);
        assert_eq!(full(&LandCell { swamp_fraction: 0.75, ..pass }), 33);
    }

    #[test]
    fn west_virginia_costs_four_more_up_to_the_cap() {
        let flat = LandCell { in_west_virginia: true, ..LandCell::default() };
        assert_eq!(full(&flat), 50);
        assert_eq!(full(&LandCell { roughness: 100.0, ..flat }), 100);
    }
}
