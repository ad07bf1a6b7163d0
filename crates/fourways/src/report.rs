//! The result of `fourways solve`, for people and for programs.

use pathcore::{
    Algorithm, Cell, Corners, Cost, Grid, Landmarks, Moves, Node, Outcome, Query, Verdict, Weight,
};
use pathfiles::text::{self, counted};
use serde::Serialize;

pub struct Report<'a> {
    pub grid: &'a Grid,
    pub query: &'a Query,
    pub outcome: &'a Outcome,
    pub landmarks: &'a Landmarks,
}

#[derive(Serialize)]
pub struct Json {
    algorithm: &'static str,
    found: bool,
    cost: Option<f64>,
    steps: Option<usize>,
    searched: usize,
    guaranteed: bool,
    preparation: usize,
    reading: String,
    path: Vec<[u32; 2]>,
}

impl Report<'_> {
    pub fn json(&self, reading: String) -> Json {
        let Outcome { route, searched, .. } = self.outcome;
        let cells = self.outcome.path().iter().map(|&node| self.grid.cell(node));
        Json {
            algorithm: self.query.algorithm.id(),
            found: route.is_some(),
            cost: self.grid.real_cost_of(self.query.algorithm, self.outcome),
            steps: route.as_ref().map(|route| route.steps()),
            searched: *searched,
            guaranteed: self.outcome.guaranteed_cheapest,
            preparation: self.landmarks.preparation(),
            reading,
            path: cells.map(|cell| [cell.x, cell.y]).collect(),
        }
    }

    pub fn words(&self) -> String {
        let Query { algorithm, weight, .. } = self.query;
        let name = match *weight {
            Weight::ONE => algorithm.to_string(),
            _ => format!("{algorithm} with a weight of {}", weight.get()),
        };
        let searched = counted(self.outcome.searched, unit_of_work(*algorithm));
        let mut words = match self
            .outcome
            .cost()
            .zip(self.grid.real_cost_of(self.query.algorithm, self.outcome))
        {
            None if !Algorithm::CLASSIC.contains(algorithm) => {
                format!("No route. {name} searched {searched}.\n")
            }
            None => {
                format!("No route. {name} searched {searched}, all that the start can reach.\n")
            }
            Some((cost, real_cost)) => format!(
                "{name} searched {searched} and found a route of {} that costs {}. {}\n",
                counted(
                    self.outcome.path().len() - 1,
                    if algorithm.is_any_angle() { "leg" } else { "step" }
                ),
                rounded(real_cost),
                self.verdict(cost),
            ),
        };
        words += match (self.grid.rules().moves, self.grid.corners()) {
            (Moves::Four, _) | (_, Corners::Never) => "",
            (_, Corners::One) => "A diagonal may pass one wall.\n",
            (_, Corners::Always) => "A diagonal may pass between two walls.\n",
        };
        if let Some(warning) = self.grid.overestimate_in(self.query) {
            words += &format!("{warning}, so this search carries no guarantee.\n");
        }
        if !self.landmarks.nodes().is_empty() {
            words += &format!(
                "Preparing {} searched {} beforehand.\n",
                counted(self.landmarks.nodes().len(), "landmark"),
                counted(self.landmarks.preparation(), "cell"),
            );
        }
        words
    }

    /// The route cell by cell, for the picture: a leg at any angle gets the cells nearest to it.
    pub fn cells_crossed(&self) -> Vec<Node> {
        let Self { grid, outcome, .. } = *self;
        let legs = outcome.path().windows(2).flat_map(|leg| {
            let (from, to) = (grid.cell(leg[0]), grid.cell(leg[1]));
            let moves = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y));
            (1..=moves).filter_map(move |gone| {
                let along =
                    |from, to| (2 * (from * (moves - gone) + to * gone) + moves) / (2 * moves);
                grid.node(Cell::new(along(from.x, to.x), along(from.y, to.y)))
            })
        });
        outcome.path().first().copied().into_iter().chain(legs).collect()
    }

    fn verdict(&self, cost: Cost) -> String {
        let Self { grid, query, outcome, .. } = *self;
        let best =
            query.reference_cost(grid, &grid.heuristic(&query.goals), [outcome]).unwrap_or(cost);
        match Verdict::new(query.algorithm, Some(cost), Some(best)) {
            Verdict::Cheapest | Verdict::NoRoute => "It is the cheapest.".to_owned(),
            Verdict::Under(_) => format!(
                "The cheapest along the grid costs {}. A shorter route at any angle may exist.",
                rounded(grid.real_cost(best))
            ),
            Verdict::Over(f64::INFINITY) => "The cheapest costs 0.".to_owned(),
            Verdict::Over(excess) => {
                let percent = excess * 100.0;
                let over = if percent < 0.1 {
                    "less than 0.1".to_owned()
                } else {
                    rounded((percent * 10.0).round() / 10.0)
                };
                format!("It is {over}% over the cheapest, {}.", rounded(grid.real_cost(best)))
            }
        }
    }
}

/// What `searched` counts.
pub fn unit_of_work(algorithm: Algorithm) -> &'static str {
    if algorithm == Algorithm::JumpPoints { "jump point" } else { "cell" }
}

/// A cost, to six decimal places at most.
pub fn rounded(cost: f64) -> String {
    text::rounded(cost, 6)
}
