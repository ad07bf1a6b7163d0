//! The result of `fourways solve`, for people and for programs.

use pathcore::{
    Algorithm, Cell, Corners, Cost, Grid, Landmarks, Moves, Node, Outcome, Query, Reached, Unit,
    Verdict, Weight,
};
use pathfiles::text::{self, counted};
use serde::Serialize;

pub struct Report<'a> {
    pub grid: &'a Grid,
    pub query: &'a Query,
    pub outcome: &'a Outcome,
    pub landmarks: &'a Landmarks,
    pub unit: Unit,
    pub reached: &'a Reached,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    in_range: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reachable: Option<Vec<(u32, u32, f64)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nearest: Option<Nearest>,
}

#[derive(Serialize)]
struct Nearest {
    cost: f64,
    path: Vec<[u32; 2]>,
}

impl Report<'_> {
    pub fn json(&self, reading: String) -> Json {
        let Outcome { route, searched, .. } = self.outcome;
        let Self { grid, reached, unit, .. } = *self;
        let cells = |nodes: &[Node]| {
            nodes.iter().map(|&node| grid.cell(node)).map(|cell| [cell.x, cell.y]).collect()
        };
        let priced = |&(node, cost): &(Node, Cost)| {
            (grid.cell(node).x, grid.cell(node).y, grid.real_cost(cost))
        };
        Json {
            algorithm: self.query.algorithm.id(),
            found: route.is_some(),
            cost: self.grid.real_cost_of(self.query.algorithm, self.outcome),
            steps: route.as_ref().map(|route| route.steps()),
            searched: *searched,
            guaranteed: self.outcome.guaranteed_cheapest,
            preparation: self.landmarks.preparation(),
            reading,
            path: cells(self.outcome.path()),
            in_range: unit.range.map(|_| reached.arrives),
            reachable: unit.range.map(|_| reached.within_range.iter().map(priced).collect()),
            nearest: reached.nearest.as_ref().map(|route| Nearest {
                cost: grid.real_cost(route.cost),
                path: cells(&route.nodes),
            }),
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
            (Moves::Four | Moves::Six(_), _) | (_, Corners::Never) => "",
            (_, Corners::One) => "A diagonal may pass one wall.\n",
            (_, Corners::Always) => "A diagonal may pass between two walls.\n",
        };
        words += &self.unit_words();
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

    fn unit_words(&self) -> String {
        let Self { grid, reached, unit: Unit { size, range, .. }, .. } = *self;
        let size = (size > 1).then(|| {
            format!("The unit covers {size}×{size} cells, and the route is of its top left one.\n")
        });
        let range = range.map(|range| {
            let cells = counted(reached.within_range.len(), "cell");
            let goal = if reached.arrives { "within it" } else { "out of range" };
            format!("A range of {} covers {cells}. The goal is {goal}.\n", rounded(range.get()))
        });
        let nearest = reached.nearest.as_ref().map(|route| {
            let (cell, cost) = (grid.cell(route.nodes[route.steps()]), grid.real_cost(route.cost));
            format!("The nearest that it can get is {cell}, for a cost of {}.\n", rounded(cost))
        });
        [size, range, nearest].into_iter().flatten().collect()
    }

    /// The route cell by cell, for the picture: a leg at any angle gets the cells nearest to it.
    pub fn cells_crossed(&self) -> Vec<Node> {
        let Self { grid, outcome, reached, .. } = *self;
        let path = reached.nearest.as_ref().map_or(outcome.path(), |route| &route.nodes);
        let legs = path.windows(2).flat_map(|leg| {
            let (from, to) = (grid.cell(leg[0]), grid.cell(leg[1]));
            let moves = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y));
            (1..=moves).filter_map(move |gone| {
                let along =
                    |from, to| (2 * (from * (moves - gone) + to * gone) + moves) / (2 * moves);
                grid.node(Cell::new(along(from.x, to.x), along(from.y, to.y)))
            })
        });
        path.first().copied().into_iter().chain(legs).collect()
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
