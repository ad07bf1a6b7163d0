//! The unit's rules, and the shape of the cells.

use pathcore::{Charge, Grid, MoveRange, Moves, Rules, Stagger, Unit};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Sandbox;
use crate::kit::drawing::Drawing;

/// The range that a unit is first given.
const USUAL_RANGE: f64 = 8.0;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum UnitChange {
    Size(u32),
    HasRange(bool),
    Range(f64),
    Nearest(bool),
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct UnitView {
    pub size: u32,
    pub has_range: bool,
    pub range: f64,
    pub nearest: bool,
}

impl UnitView {
    pub(super) fn of(Unit { size, range, nearest }: Unit) -> Self {
        Self {
            size,
            has_range: range.is_some(),
            range: range.map_or(USUAL_RANGE, MoveRange::get),
            nearest,
        }
    }
}

impl Sandbox {
    pub(super) fn change_unit(&mut self, change: UnitChange) {
        let mut unit = self.drawing.setup.unit;
        match change {
            UnitChange::Size(size) => unit.size = size.clamp(1, Grid::MAX_SIDE),
            UnitChange::HasRange(is_on) => {
                unit.range = unit.range.or(MoveRange::new(USUAL_RANGE)).filter(|_| is_on)
            }
            UnitChange::Range(cost) => unit.range = MoveRange::new(cost).or(unit.range),
            UnitChange::Nearest(is_on) => unit.nearest = is_on,
        }
        self.commit(self.drawing.with_unit(unit));
    }

    /// Squares come back with the moves that usually go with the way that a step pays.
    pub(super) fn change_cells(&mut self, stagger: Option<Stagger>) {
        let rules = self.drawing.grid.rules();
        if stagger != self.drawing.stagger() {
            let squares = if rules.charge == Charge::Enter { Moves::Four } else { Moves::Eight };
            let moves = stagger.map_or(squares, Moves::Six);
            self.commit(self.drawing.with_rules(Rules { moves, ..rules }));
        }
    }

    /// What the unit's marks mean, since nothing else says so while the settings are folded away.
    pub(super) fn unit_note(&self) -> String {
        let Drawing { setup, .. } = &self.drawing;
        let size = (setup.unit.size > 1).then(|| {
            format!(
                "The unit covers {0}×{0} cells. The route is of its top left one, which cannot stand on grey.",
                setup.unit.size
            )
        });
        let scope = self.job.runs().first().and_then(|run| run.scope.as_ref());
        let notes = size.into_iter().chain(scope.map(|scope| scope.account()));
        notes.filter(|note| !note.is_empty()).flat_map(|note| [" ".into(), note]).collect()
    }
}
