//! Decides which cells can be walked on.

use crate::geography::Geography;
use crate::grid::Grid;
use crate::projection::LatLon;
use crate::shape::Shape;

const CORVALLIS: LatLon = LatLon::new(44.565, -123.262);

/// For each cell, whether it is mostly dry and can be reached from Corvallis.
pub fn mainland(grid: Grid, geography: &Geography) -> Vec<bool> {
    let states = geography.states.iter().map(|state| &state.shape);
    let dry = mostly_inside(grid, states, &geography.lakes);
    let mut reached = vec![false; grid.cell_count()];
    let mut waiting = Vec::from_iter(grid.cell_at(CORVALLIS.project()));
    while let Some(cell) = waiting.pop() {
        if dry[cell] && !reached[cell] {
            reached[cell] = true;
            waiting.extend(grid.neighbours(cell));
        }
    }
    reached
}

/// For each cell, whether at least half of its samples are in some shape and in no hole.
pub fn mostly_inside<'a>(
    grid: Grid,
    shapes: impl Iterator<Item = &'a Shape>,
    holes: &[Shape],
) -> Vec<bool> {
    let sample_grid = grid.sample_grid();
    let mut inside = vec![false; sample_grid.cell_count()];
    shapes.for_each(|shape| shape.fill(sample_grid, &mut inside, true));
    holes.iter().for_each(|hole| hole.fill(sample_grid, &mut inside, false));
    (0..grid.cell_count())
        .map(|cell| grid.samples(cell).iter().filter(|&&sample| inside[sample]).count() >= 8)
        .collect()
}
