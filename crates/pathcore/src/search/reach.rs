//! Dijkstra's search outwards from a unit: how far it can go, and how near it can get.

use super::best_first::BestFirst;
use crate::{
    Cell, Cost, Grid, MoveRange, Node, Order, Route, Space,
    frontier::{Entry, Frontier},
};

/// The cells within a movement range, or the reachable cell that is nearest to a goal. Like a
/// [`Search`](crate::Search) it runs whole or in slices, starts again if the grid changes, and when
/// used again takes time in proportion to what it reaches.
///
/// ```
/// use pathcore::{Grid, MoveRange, Reach, Rules};
///
/// let grid = Grid::new(5, 1, [Some(1), Some(1), Some(3), None, Some(1)], Rules::FOUR_WAY)?;
/// let mut reach = Reach::new();
///
/// reach.begin(&[0], MoveRange::new(2.0), &[]);
/// reach.finish(&grid);
/// assert_eq!(reach.cells().count(), 2);
///
/// reach.begin(&[0], None, &[4]);
/// while !reach.advance(&grid, 1) {}
/// assert_eq!(reach.nearest().unwrap().nodes, [0, 1, 2]);
/// # Ok::<(), pathcore::GridError>(())
/// ```
#[derive(Debug, Default)]
pub struct Reach {
    starts: Vec<Node>,
    range: Option<MoveRange>,
    goals: Vec<Node>,
    /// That of the grid, once the loop has been set up.
    revision: Option<u64>,
    is_over: bool,
    search: BestFirst,
    closed: Vec<Node>,
    /// The closed cell that is nearest to a goal, after its gap.
    nearest: Option<(u64, Node)>,
    /// No open cell has a smaller gap. So a click on a wall does not search the whole map.
    least_gap: u64,
}

impl Reach {
    /// It has reached nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Forgets the last search. With no `goals` it will find all that is within `range`. With some,
    /// which may be walls, it stops as soon as it is sure of the nearest cell. An end outside the
    /// grid, or a start on a wall, counts for nothing.
    pub fn begin(&mut self, starts: &[Node], range: Option<MoveRange>, goals: &[Node]) {
        starts.clone_into(&mut self.starts);
        goals.clone_into(&mut self.goals);
        (self.range, self.revision, self.nearest) = (range, None, None);
        self.closed.clear();
    }

    /// Does all the work that is left.
    pub fn finish(&mut self, grid: &Grid) {
        self.advance(grid, usize::MAX);
    }

    /// Expands up to `steps` more cells, and says whether it has finished. Lend it the same grid
    /// each time.
    pub fn advance(&mut self, grid: &Grid, steps: usize) -> bool {
        if self.revision != Some(grid.revision()) {
            self.set_up(grid);
        }
        let limit = self.range.map_or(Cost::MAX, |range| range.on(grid));
        let (table, frontier) = (&self.search.table, &mut self.search.frontiers.priority);
        for _ in 0..steps {
            let next = (!self.is_over).then(|| frontier.pop(|node| table.is_closed(node)));
            let Some(node) = next.flatten() else {
                self.is_over = true;
                break;
            };
            let cost = table.close(node);
            self.closed.push(node);
            let gaps = self.goals.iter().map(|&goal| grid.gap(grid.cell(node), grid.cell(goal)));
            // Cells come cheapest first, so of two that are as near, the first stays.
            if let Some(gap) = gaps.min()
                && self.nearest.is_none_or(|(least, _)| gap < least)
            {
                (self.nearest, self.is_over) = (Some((gap, node)), gap <= self.least_gap);
            }
            grid.for_each_successor(node, |next, edge| {
                if cost + edge <= limit && table.relax(next, node, cost + edge).is_accepted() {
                    frontier.push(Entry { priority: (cost + edge) as u64, tie: 0, node: next });
                }
            });
        }
        self.is_over
    }

    /// The cells reached so far, each with its lowest cost, the cheapest first.
    pub fn cells(&self) -> impl Iterator<Item = (Node, Cost)> {
        self.closed.iter().filter_map(|&node| Some((node, self.search.table.cost(node)?)))
    }

    /// How many they are.
    pub fn searched(&self) -> usize {
        self.closed.len()
    }

    /// The lowest cost of a cell that has been reached.
    pub fn cost_to(&self, node: Node) -> Option<Cost> {
        self.revision.and(self.search.table.cost(node))
    }

    /// The cheapest route to one.
    pub fn route_to(&self, node: Node) -> Option<Route> {
        self.revision.and(self.search.route_to(node))
    }

    /// The route to the cell reached so far whose centre is nearest to a goal's in a straight line;
    /// of several, to the cheapest. That is a goal itself, if one can be reached.
    pub fn nearest(&self) -> Option<Route> {
        self.route_to(self.nearest?.1)
    }

    fn set_up(&mut self, grid: &Grid) {
        (self.revision, self.is_over, self.nearest) = (Some(grid.revision()), false, None);
        self.closed.clear();
        self.goals.retain(|&goal| (goal as usize) < grid.node_count());
        self.least_gap = self.goals.iter().map(|&goal| least_gap(grid, goal)).min().unwrap_or(0);
        let (table, frontier) = (&mut self.search.table, &mut self.search.frontiers.priority);
        table.reset(grid.node_count(), Order::LowestG);
        frontier.reset(grid.max_edge_cost() as u64);
        for &node in self.starts.iter().filter(|&&node| grid.terrain(node).is_some()) {
            if table.relax(node, node, 0).is_accepted() {
                frontier.push(Entry { priority: 0, tie: 0, node });
            }
        }
    }
}

/// A lower bound on the gap from `goal` to any open cell, which is exact if one is close by.
fn least_gap(grid: &Grid, goal: Node) -> u64 {
    const FARTHEST: u32 = 32;
    let (goal, mut radius) = (grid.cell(goal), 0);
    loop {
        let mut least = u64::MAX;
        for y in goal.y.saturating_sub(radius)..=goal.y + radius {
            for cell in (goal.x.saturating_sub(radius)..=goal.x + radius).map(|x| Cell::new(x, y)) {
                if grid.node(cell).and_then(|node| grid.terrain(node)).is_some() {
                    least = least.min(grid.gap(cell, goal));
                }
            }
        }
        // On squares and on hexagons, every cell beyond has a gap of at least this.
        let beyond = u64::from(radius + 1).pow(2);
        if least <= beyond || radius >= FARTHEST {
            return least.min(beyond);
        }
        radius = (2 * radius).max(1);
    }
}
