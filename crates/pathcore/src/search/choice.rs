//! Which loop answers a query, if any can.

use crate::{Algorithm, Corners, Grid, Metric, Moves, Query, SearchError, Space, Unsuited};

/// All but the first three need a view of the space that most spaces lack, and the compiler can see
/// that. So a program carries only the loops that its own spaces could use.
#[derive(Clone, Copy)]
pub(super) enum Loop {
    BestFirst,
    Bidirectional,
    FlowField,
    JumpPoints,
    Theta,
    StringPulling,
    Upward,
    Teaching,
}

impl Loop {
    pub fn choose<S: Space>(space: &S, query: &Query) -> Result<Self, Unsuited> {
        let grid = || space.as_grid().ok_or(Unsuited::NotAGrid);
        let teaching = || space.as_graph().map(|_| Self::Teaching).ok_or(Unsuited::NotAGraph);
        let backwards = |chosen| match (S::IS_REVERSIBLE, query.goals.is_empty()) {
            (false, _) => Err(Unsuited::NotReversible),
            (true, true) => Err(Unsuited::NoGoal),
            (true, false) => Ok(chosen),
        };
        use Algorithm::*;
        match (query.algorithm, query.conventions) {
            (BreadthFirst | DepthFirst | Dijkstra | AStar | Greedy, None) => Ok(Self::BestFirst),
            (BreadthFirst | DepthFirst | Dijkstra | AStar | Greedy, Some(_)) => teaching(),
            (IterativeDeepening | IdaStar | DepthLimited, _) => teaching(),
            (BellmanFord | Topological | HillClimbing | Beam, _) => teaching(),
            (Bidirectional, None) => backwards(Self::Bidirectional),
            (Bidirectional, Some(_)) => backwards(teaching()?),
            (JumpPoints | ThetaStar | StringPulling | FlowField | Hierarchy, Some(_)) => {
                Err(Unsuited::Conventions)
            }
            (JumpPoints, None) => unfenced(uniform(grid()?)?).map(|_| Self::JumpPoints),
            (ThetaStar, None) => uniform(grid()?).map(|_| Self::Theta),
            (StringPulling, None) => uniform(grid()?).map(|_| Self::StringPulling),
            (FlowField, None) => backwards(Self::FlowField),
            (Hierarchy, None) => {
                backwards(space.hierarchy().map(|_| Self::Upward).ok_or(Unsuited::NotPrepared)?)
            }
        }
    }
}

fn uniform(grid: &Grid) -> Result<&Grid, Unsuited> {
    if grid.rules().moves.stagger().is_some() {
        Err(Unsuited::Hexagons)
    } else if !grid.is_uniform() {
        Err(Unsuited::UnevenCosts)
    } else if grid.rules().moves == Moves::Eight && grid.corners() != Corners::Never {
        Err(Unsuited::CutCorners)
    } else {
        Ok(grid)
    }
}

fn unfenced(grid: &Grid) -> Result<&Grid, Unsuited> {
    if grid.fences().is_empty() { Ok(grid) } else { Err(Unsuited::ThinWalls) }
}

impl Query {
    /// Whether it can run on `space`, without running it.
    pub fn check(&self, space: &impl Space) -> Result<(), SearchError> {
        let refuse = |cause| SearchError { algorithm: self.algorithm, cause };
        Loop::choose(space, self).map_err(refuse)?;
        if let Some(Moves::Six(_)) = space.as_grid().map(|grid| grid.rules().moves)
            && let Some(metric) = self.metric.filter(|&metric| metric != Metric::Chebyshev)
        {
            return Err(refuse(Unsuited::SquareMetric(metric)));
        }
        let mut ends = self.starts.iter().chain(&self.goals);
        if let Some(&end) = ends.find(|&&end| end as usize >= space.node_count()) {
            return Err(refuse(Unsuited::NoSuchNode(end)));
        }
        let Some(graph) = space.as_graph() else { return Ok(()) };
        match graph.negative_arc() {
            _ if self.algorithm == Algorithm::Topological => {
                graph.topological_order().map(drop).map_err(|it| refuse(Unsuited::Cycle(it[0])))
            }
            Some((from, to, _)) if !self.takes_negative_edges() => {
                Err(refuse(Unsuited::NegativeEdge { from, to }))
            }
            _ => Ok(()),
        }
    }
}
