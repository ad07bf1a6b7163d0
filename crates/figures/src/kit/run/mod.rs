//! A finished search on a grid, and everything that the pages say and draw about one.

pub mod outline;
pub mod paint;
mod report;
mod rings;
mod scanned;
mod scope;
pub mod steps;

use std::{cell::OnceCell, ops::Deref, rc::Rc};

use pathcore::{Algorithm, Cost, Grid, Heuristic, Landmarks, Node, Query, SearchError};

pub use report::{ground_card, refusal, result};
pub use scope::Scope;

use crate::kit::solution::Solution;
use crate::kit::words;

/// The four searches that race, in the order that every page shows them.
pub const RACERS: [Algorithm; 4] =
    [Algorithm::BreadthFirst, Algorithm::Dijkstra, Algorithm::AStar, Algorithm::Greedy];

#[derive(Debug)]
pub struct Run {
    /// The grid that was searched: for a wide unit, its places.
    pub grid: Rc<Grid>,
    /// `None` unless its unit has rules.
    pub scope: Option<Rc<Scope>>,
    solution: Solution,
    landmarks: Option<Rc<Landmarks>>,
    rings: OnceCell<Vec<rings::Piece>>,
    layers: OnceCell<Vec<u32>>,
    scanned: OnceCell<scanned::Scanned>,
}

impl Deref for Run {
    type Target = Solution;

    fn deref(&self) -> &Solution {
        &self.solution
    }
}

impl Run {
    /// Runs each query to its end. They must all be for the same trip, and need only edges.
    pub fn all(grid: &Rc<Grid>, queries: Vec<Query>) -> Vec<Self> {
        let heuristic = grid.heuristic(queries.first().map_or(&[], |query| &query.goals));
        let solutions = Solution::all(&**grid, &heuristic, queries);
        solutions.into_iter().map(|solution| Self::of(grid, solution)).collect()
    }

    pub fn new(grid: &Rc<Grid>, query: Query) -> Self {
        Self::all(grid, vec![query]).remove(0)
    }

    /// Any search at all, with the heuristic that it asks for.
    pub fn of_any(grid: &Rc<Grid>, query: Query) -> Result<Self, SearchError> {
        let solution = Solution::unjudged(&**grid, &grid.heuristic_for(&query), query)?;
        let Solution { query, outcome, .. } = &solution;
        let cheapest = query.reference_cost(&**grid, &grid.heuristic(&query.goals), [outcome]);
        Ok(Self::of(grid, Solution { cheapest, ..solution }))
    }

    pub fn with_landmarks(grid: &Rc<Grid>, query: Query, landmarks: &Rc<Landmarks>) -> Self {
        let heuristic = landmarks.heuristic(grid, &query.goals);
        let solution = Solution::all(&**grid, &heuristic, [query]).remove(0);
        Self { landmarks: Some(landmarks.clone()), ..Self::of(grid, solution) }
    }

    pub fn of(grid: &Rc<Grid>, solution: Solution) -> Self {
        Self {
            grid: grid.clone(),
            scope: None,
            solution,
            landmarks: None,
            rings: OnceCell::new(),
            layers: OnceCell::new(),
            scanned: OnceCell::new(),
        }
    }

    pub fn within(self, scope: Option<Rc<Scope>>) -> Self {
        Self { scope, ..self }
    }

    /// Its scope, if the unit cannot get to a goal.
    pub fn shortfall(&self) -> Option<&Scope> {
        self.scope.as_deref().filter(|scope| !scope.reached.arrives)
    }

    /// The way that the unit goes: the route or, if it cannot arrive, the way to the nearest place.
    pub fn walked(&self) -> &[Node] {
        self.shortfall().map_or(self.route(), Scope::nearest)
    }

    /// The heuristic as this search saw it, weight included.
    pub fn heuristic(&self) -> impl Fn(Node) -> Cost {
        let Query { goals, weight, .. } = &self.query;
        let plain = self.grid.heuristic_for(&self.query);
        let informed =
            self.landmarks.as_ref().map(|landmarks| landmarks.heuristic(&self.grid, goals));
        move |node| {
            weight.scale(informed.as_ref().map_or(plain.estimate(node), |best| best.estimate(node)))
        }
    }

    /// Every cell of a path from the replay, which may list only jump points.
    pub fn cells_along(&self, path: &[Node]) -> Vec<Node> {
        match self.algorithm() {
            Algorithm::JumpPoints => self.grid.cells_between_jumps(path),
            _ => path.to_vec(),
        }
    }

    /// In a search that expands the oldest first: how many moves from the start a node reached at
    /// `step` lies.
    pub fn moves_reached_at(&self, step: usize) -> usize {
        self.layers
            .get_or_init(|| self.find_layers())
            .partition_point(|&first| first as usize <= step)
    }

    /// The first step of each layer. A layer begins with the first node reached from the one before,
    /// and those come in order, so a huge search need not be read step by step.
    fn find_layers(&self) -> Vec<u32> {
        let after = |&first: &usize| {
            let is_beyond = |step| {
                self.replay.expansion(step).is_none_or(|expansion| expansion.of.step >= first)
            };
            let (mut last, mut stride) = (first, 1);
            while !is_beyond(last + stride) {
                (last, stride) = (last + stride, stride * 2);
            }
            while stride > 1 {
                stride /= 2;
                last += if is_beyond(last + stride) { 0 } else { stride };
            }
            Some(last + 1).filter(|&next| next <= self.steps())
        };
        std::iter::successors(Some(1), after).map(|step| step as u32).collect()
    }

    /// A cost as the pages print it: to a tenth, or as finely as the grid's own costs go.
    pub fn cost_text(&self, cost: Cost) -> String {
        words::number(self.grid.real_cost(cost), self.grid.decimals().max(1) as usize)
    }
}

/// The number of steps that the slowest of `runs` takes.
pub fn longest(runs: &[Run]) -> usize {
    runs.iter().map(|run| run.steps()).max().unwrap_or(0)
}
