//! A run in words: its readout, its summary and "why this cell?".

use pathcore::{Algorithm, Grid, Node, SearchError, Side, Verdict};

use super::Run;
use crate::kit::{
    inspection::{Inspection, Question},
    picture::Window,
    readout::Readout,
    words,
};

/// What can be said of a cell without any search.
pub fn ground_card(grid: &Grid, node: Node, board: usize, window: Window) -> Inspection {
    let cell = grid.cell(node);
    let ground = grid.terrain(node).map_or("blocked".into(), |cost| {
        let places = grid.decimals();
        let cost = f64::from(cost) / f64::from(10_u32.pow(places));
        format!("ground costs {}", words::number(cost, places as usize))
    });
    Inspection {
        board,
        x: (cell.x as f32 - window.left as f32 + 0.5) / window.cols as f32,
        y: (cell.y as f32 - window.top as f32 + 0.5) / window.rows as f32,
        title: format!("Cell {cell}: {ground}"),
        ..Inspection::default()
    }
}

/// Why a search cannot take a grid, as a sentence.
pub fn refusal(error: SearchError) -> String {
    words::sentence(&error.to_string())
}

/// Who finished first and who found a cheapest route, of those that have finished by `step`.
pub fn result(runs: &[Run], step: usize) -> String {
    let who = |is_one: &dyn Fn(&Run) -> bool| {
        let done = runs.iter().filter(|run| run.steps() <= step && is_one(run));
        let names = Vec::from_iter(done.map(|run| run.algorithm().in_prose()));
        let mut names = if names.len() == 4 { "all four".into() } else { words::list(&names) };
        names.get_mut(..1)?.make_ascii_uppercase();
        Some(names)
    };
    let fewest = runs.iter().map(|run| run.steps()).min();
    let Some(first) = who(&|run| Some(run.steps()) == fewest) else {
        return "They’re off.".into();
    };
    match who(&|run| run.verdict() == Verdict::Cheapest) {
        Some(best) if best == first => format!("{first} finished first, with the cheapest route."),
        Some(best) => format!("{first} finished first. {best} found the cheapest route."),
        None if runs.iter().all(|run| run.cost().is_none()) => "There is no route.".into(),
        None => format!("{first} finished first. Nobody has the cheapest route yet."),
    }
}

impl Run {
    pub fn readout(&self, step: usize) -> Readout {
        let cost = self
            .grid
            .real_cost_of(self.algorithm(), &self.outcome)
            .zip(self.cost().map(|cost| self.cost_text(cost)));
        let (is_done, expanded) = (step >= self.steps(), step.min(self.steps()));
        let readout = Readout::new(self, cost, is_done);
        let is_lucky = is_done && self.verdict() == Verdict::Cheapest && self.warning().is_some();
        let (verdict, grade) = match self.shortfall().and(self.cost()) {
            Some(_) if is_done => ("out of range".into(), "none"),
            _ if is_lucky => ("cheapest, by luck".into(), readout.grade),
            _ => (readout.verdict, readout.grade),
        };
        Readout {
            from: self.grid.cell(self.query.starts[0]).to_string(),
            to: self.goal().map(|goal| self.grid.cell(goal).to_string()).unwrap_or_default(),
            count: match self.scanned() {
                Some(scanned) => format!(
                    "{}, {} scanned",
                    words::counted(expanded, "point"),
                    words::count(scanned.count(step))
                ),
                None => words::counted(expanded, "cell"),
            },
            verdict,
            grade,
            ..readout
        }
    }

    /// Says so if its heuristic can overestimate under the rules in force.
    pub fn warning(&self) -> Option<String> {
        let warning = self.grid.overestimate_in(&self.query)?;
        Some(format!("{warning}, so {} carries no guarantee.", self.algorithm()))
    }

    /// The final result in a sentence, for those who cannot see the picture.
    pub fn summary(&self) -> String {
        let unit = if self.algorithm() == Algorithm::JumpPoints { "jump point" } else { "cell" };
        let work = format!("{} searched {}", self.algorithm(), words::counted(self.steps(), unit));
        let verdict = words::verdict(self.verdict());
        match self.cost() {
            Some(cost) if self.shortfall().is_some() => {
                format!("{work} and found a route costing {}: out of range.", self.cost_text(cost))
            }
            Some(cost) => {
                format!("{work} and found a route costing {}: {verdict}.", self.cost_text(cost))
            }
            None => format!("{work} and found no route."),
        }
    }

    pub fn inspect(&self, node: Node, step: usize, board: usize, window: Window) -> Inspection {
        let mut ground = ground_card(&self.grid, node, board, window);
        if self.scope.as_ref().is_some_and(|scope| scope.unit.size > 1) {
            ground.title =
                ground.title.replace("blocked", "no room").replace("ground", "this place");
        }
        if self.grid.terrain(node).is_none() {
            return ground;
        }
        let held = self.replay.best(node, step);
        let end = if held.is_some_and(|held| held.side == Side::Backward) {
            "on to the goal"
        } else {
            "back to the start"
        };
        let unit = if self.algorithm() == Algorithm::ThetaStar { "leg" } else { "move" };
        let mut card = ground.answering(&Question {
            solution: self,
            node,
            expanded: step,
            relaxed: step,
            heuristic: self.heuristic()(node),
            cost_text: &|cost| self.cost_text(cost),
            way_text: &|way| {
                format!("{} {end}.", words::counted(self.cells_along(way).len() - 1, unit))
            },
        });
        if held.is_none() && self.scanned().is_some_and(|scanned| scanned.has(node, step)) {
            card.status = "Scanned in passing, with no reason to stop here.".into();
        }
        card
    }
}
