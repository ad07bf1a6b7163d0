//! A Moving AI scenario file: trips to pick from, on one map.

use pathcore::End;
use pathfiles::{
    Format,
    grids::{self, Scenario},
};
use schemars::JsonSchema;
use serde::Serialize;

use super::Sandbox;
use crate::kit::{stamp::Piece, words};

#[derive(Debug)]
pub struct Scenarios {
    list: Vec<Scenario>,
    chosen: usize,
    /// The drawing that is taken for their map. They wait for one, and leave every other alone.
    map: Option<Piece>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ScenarioView {
    number: usize,
    count: usize,
    words: String,
}

impl Sandbox {
    pub(super) fn open_scenarios(&mut self, name: &str, text: &str) {
        match grids::scenarios(text) {
            Ok(list) => {
                (self.scenarios, self.alert) =
                    (Some(Scenarios { list, chosen: 0, map: None }), None);
                self.offer_map_to_scenarios();
            }
            Err(error) => self.refuse(format!("{name}: {error}.")),
        }
    }

    /// After a file is opened. One that is not their map closes the scenarios, unless they still wait.
    pub(super) fn offer_map_to_scenarios(&mut self) {
        let Some(Scenarios { list, chosen, map }) = &mut self.scenarios else { return };
        let (Scenario { map: name, width, height, .. }, grid) =
            (&list[*chosen], &self.drawing.grid);
        let account = self.drawing.account.as_deref();
        let is_named = account.is_some_and(|account| account.source.name == *name);
        let is_like = account.is_some_and(|account| account.format == Format::MovingAi);
        if is_named
            || (map.is_none() && is_like && (*width, *height) == (grid.width(), grid.height()))
        {
            *map = Some(self.drawing.piece);
            self.pick_scenario(1);
        } else if map.is_some() {
            self.scenarios = None;
        }
    }

    /// `number` counts from 1.
    pub(super) fn pick_scenario(&mut self, number: usize) {
        let Some(scenarios) = &mut self.scenarios else { return };
        scenarios.chosen = number.clamp(1, scenarios.list.len()) - 1;
        let (Scenario { start, goal, line, width, height, .. }, grid) =
            (&scenarios.list[scenarios.chosen], &self.drawing.grid);
        if scenarios.map != Some(self.drawing.piece)
            || (*width, *height) != (grid.width(), grid.height())
        {
            return;
        }
        match grid
            .end(End::Start, *start)
            .and_then(|start| Ok((start, vec![grid.end(End::Goal, *goal)?])))
        {
            Ok(ends) => self.commit(self.drawing.with(|setup| (setup.start, setup.goals) = ends)),
            Err(error) => {
                let words = format!("The scenario on line {line} does not fit this grid: {error}.");
                self.refuse(words);
            }
        }
    }

    pub(super) fn scenario_view(&self) -> Option<ScenarioView> {
        let scenarios = self.scenarios.as_ref()?;
        let scenario @ Scenario { map, width, height, start, goal, length, .. } =
            &scenarios.list[scenarios.chosen];
        let (drawing, grid) = (&self.drawing, &self.drawing.grid);
        let wanted = format!("These trips are for {map}, which is {width}×{height}");
        let trip =
            format!("From {start} to {goal}, the file says, costs {}.", words::number(*length, 5));
        let on_trip = drawing.start_cell() == *start && drawing.goal_cells() == [*goal];
        let cheapest =
            self.job.runs().first().map(|run| run.cheapest.map(|cost| grid.real_cost(cost)));
        let words = match cheapest {
            _ if scenarios.map != Some(drawing.piece) => format!("{wanted}. Open that file next."),
            _ if (*width, *height) != (grid.width(), grid.height()) => {
                format!("{wanted}, but this grid is {}×{}.", grid.width(), grid.height())
            }
            Some(Some(cost)) if on_trip && scenario.matches(cost) => trip + " The search agrees.",
            Some(_) if on_trip => trip + " On this grid, with these moves, it does not.",
            _ => trip,
        };
        Some(ScenarioView { number: scenarios.chosen + 1, count: scenarios.list.len(), words })
    }
}
