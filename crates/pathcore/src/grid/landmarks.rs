//! A better heuristic, from distances measured beforehand (the method known as ALT).
//!
//! If a landmark is 70 from the goal and 20 from you, you are at least 50 from the goal.

use crate::{
    Algorithm, Charge, Cost, EdgesOnly, Grid, GridHeuristic, Heuristic, Node, Query, Search, Space,
};

/// The exact cost from each of a few cells to every other. It holds for one grid only, and
/// takes 8 bytes a cell for each landmark.
#[derive(Clone, Debug, Default)]
pub struct Landmarks {
    nodes: Vec<Node>,
    /// For each landmark, a cost for each cell.
    tables: Vec<Vec<Cost>>,
    searched: Vec<usize>,
}

const UNREACHED: Cost = Cost::MAX;

impl Landmarks {
    /// No landmarks.
    pub fn new() -> Self {
        Self::default()
    }

    /// Up to `count` landmarks among the cells that `seed` can reach, each as far as it can be
    /// from those before it.
    pub fn farthest_first(grid: &Grid, seed: Node, count: usize) -> Self {
        let mut landmarks = Self::new();
        for _ in 0..count {
            let Some(node) = landmarks.farthest(grid, seed) else { break };
            landmarks.add(grid, node);
        }
        landmarks
    }

    /// The cell farthest from every landmark, or from `seed` while there are none.
    /// `None` if all the cells in reach are no distance away.
    pub fn farthest(&self, grid: &Grid, seed: Node) -> Option<Node> {
        let from_seed = self.tables.is_empty().then(|| measure(grid, seed).0);
        let gap = |node: Node| {
            self.tables.iter().chain(&from_seed).map(|table| table[node as usize]).min()
        };
        let gaps = (0..grid.node_count() as Node).filter_map(|node| Some((gap(node)?, node)));
        gaps.filter(|&(gap, _)| gap != UNREACHED && gap > 0).max().map(|(_, node)| node)
    }

    /// Adds a landmark, at the price of one search of everything it can reach.
    pub fn add(&mut self, grid: &Grid, node: Node) {
        let (table, searched) = measure(grid, node);
        self.nodes.push(node);
        self.tables.push(table);
        self.searched.push(searched);
    }

    /// Removes the landmark at `node`, if there is one.
    pub fn remove(&mut self, node: Node) {
        if let Some(index) = self.nodes.iter().position(|&placed| placed == node) {
            self.nodes.remove(index);
            self.tables.remove(index);
            self.searched.remove(index);
        }
    }

    /// Where the landmarks stand, oldest first.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// How many cells were searched to fill the tables.
    pub fn preparation(&self) -> usize {
        self.searched.iter().sum()
    }

    /// The heuristic for a search that ends at any of `goals`: the largest of the landmarks' bounds
    /// and the plain heuristic.
    pub fn heuristic(&self, grid: &Grid, goals: &[Node]) -> LandmarkHeuristic<'_> {
        // A landmark behind the goal helps only where a route costs the same both ways.
        let symmetric = grid.rules().charge == Charge::Mean || grid.is_uniform();
        let landmarks = self.tables.iter().filter_map(|table| {
            let to_goals = goals.iter().map(|&goal| table[goal as usize]);
            let reached = to_goals.filter(|&cost| cost != UNREACHED);
            let nearest_goal = reached.clone().min()?;
            let farthest_goal = if symmetric { reached.max()? } else { UNREACHED };
            Some(Bounds { table, nearest_goal, farthest_goal })
        });
        LandmarkHeuristic { plain: grid.heuristic(goals), landmarks: landmarks.collect() }
    }
}

fn measure(grid: &Grid, from: Node) -> (Vec<Cost>, usize) {
    let mut search = Search::new();
    // Dijkstra ignores the heuristic. Lending the usual kind saves compiling the loop again.
    let query = Query::new(Algorithm::Dijkstra, from, []);
    let searched =
        search.run(&EdgesOnly(grid), &grid.heuristic(&[]), &query).map_or(0, |it| it.searched);
    let costs =
        (0..grid.node_count() as Node).map(|node| search.cost_to(node).unwrap_or(UNREACHED));
    (costs.collect(), searched)
}

/// A consistent heuristic that is never lower than the plain one. Made by [`Landmarks::heuristic`].
#[derive(Clone, Debug)]
pub struct LandmarkHeuristic<'a> {
    plain: GridHeuristic,
    landmarks: Vec<Bounds<'a>>,
}

/// One landmark's costs to every cell, and to the goals.
#[derive(Clone, Debug)]
struct Bounds<'a> {
    table: &'a [Cost],
    nearest_goal: Cost,
    farthest_goal: Cost,
}

impl Heuristic for LandmarkHeuristic<'_> {
    fn estimate(&self, node: Node) -> Cost {
        let bounds = self.landmarks.iter().map(|landmark| match landmark.table[node as usize] {
            UNREACHED => 0,
            here => (landmark.nearest_goal - here).max(here - landmark.farthest_goal),
        });
        bounds.fold(self.plain.estimate(node), Cost::max)
    }

    fn is_consistent(&self) -> bool {
        true
    }
}
