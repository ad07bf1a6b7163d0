//! Routes that leave the grid's eight directions: Theta\*, and a grid route pulled tight.

mod sight;

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::{
    Algorithm, Cost, Grid, Guess, Metric, Node, Outcome, Query, Route, Space, Trace, Unfit,
    frontier::Entry, grid::STRAIGHT, trace::Listener,
};
use sight::Sight;

/// A grid that is crossed in straight legs between the centres of cells. A leg may not touch a wall,
/// even at a corner. Its routes list only their turning points.
///
/// ```
/// use pathcore::{AnyAngle, Grid, Rules};
///
/// let field = Grid::new(5, 4, [Some(1); 20], Rules::EIGHT_WAY)?;
/// let route = AnyAngle::new(&field)?.theta(0, &[19]).route.unwrap();
/// assert_eq!((field.real_cost(route.cost), route.nodes), (5.0, vec![0, 19]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct AnyAngle<'a> {
    grid: &'a Grid,
}

impl<'a> AnyAngle<'a> {
    /// # Errors
    /// Uneven costs, which a leg would ignore, or cut corners, which it may not touch.
    pub fn new(grid: &'a Grid) -> Result<Self, Unfit> {
        Unfit::for_any_angle(grid).map(|()| Self { grid })
    }

    /// Theta\*: A\* in which a cell's offers come from its parent wherever the parent can see. The
    /// route is never dearer than the cheapest along the grid, and not certain to be the shortest.
    ///
    /// # Panics
    /// If the start is not a node of the grid.
    pub fn theta(&self, start: Node, goals: &[Node]) -> Outcome {
        self.search(start, goals, &mut ()).0
    }

    /// The same, with its trace and the parent of each cell taken. The trace names the cell whose
    /// turn it was as an offer's maker, even where the leg runs from that cell's parent.
    pub fn theta_traced(&self, start: Node, goals: &[Node]) -> (Outcome, Trace, Vec<Node>) {
        let mut trace = Trace::new(false);
        let query = Query::new(Algorithm::AStar, start, goals.iter().copied());
        trace.began(self.grid.node_count(), &query);
        let (outcome, parents) = self.search(start, goals, &mut trace);
        (outcome, trace, parents)
    }

    /// Walks a grid route, and drops each cell that the last one kept can see past.
    pub fn pull_tight(&self, route: &Route) -> Route {
        let mut nodes: Vec<Node> = route.nodes.first().copied().into_iter().collect();
        let sight = Sight::new(self.grid);
        for pair in route.nodes.windows(2) {
            if !sight.sees(nodes[nodes.len() - 1], pair[1]) {
                nodes.push(pair[0]);
            }
        }
        nodes.extend(route.nodes.iter().skip(1).next_back());
        let cost = nodes.windows(2).map(|leg| self.leg(leg[0], leg[1])).sum();
        Route { nodes, cost }
    }

    /// What a route through these turning points costs, as a plain number. A search rounds each leg
    /// up to a whole cost, by less than a ten-thousandth of a cell; this does not.
    pub fn real_cost(&self, nodes: &[Node]) -> f64 {
        let lengths = nodes.windows(2).map(|leg| (self.squared(leg[0], leg[1]) as f64).sqrt());
        let price = self.grid.real_cost(2 * STRAIGHT * Cost::from(self.grid.cost_range().0));
        lengths.fold(0.0, |sum, length| sum + length) * price
    }

    fn squared(&self, from: Node, to: Node) -> u64 {
        let (from, to) = (self.grid.cell(from), self.grid.cell(to));
        u64::from(from.x.abs_diff(to.x).pow(2) + from.y.abs_diff(to.y).pow(2))
    }

    /// Rounded up, so that no leg costs more than a way round by two others.
    fn leg(&self, from: Node, to: Node) -> Cost {
        let square = self.squared(from, to) * (2 * STRAIGHT).pow(2);
        let length = square.checked_sub(1).map_or(0, |under| under.isqrt() + 1);
        length * Cost::from(self.grid.cost_range().0)
    }

    fn search(
        &self,
        start: Node,
        goals: &[Node],
        listener: &mut impl Listener,
    ) -> (Outcome, Vec<Node>) {
        let (grid, count) = (self.grid, self.grid.node_count());
        let guess = grid.guess_by(Some(Metric::Euclidean), goals);
        let sight = Sight::new(grid);
        let mut goals = goals.to_vec();
        goals.sort_unstable();
        let (mut costs, mut parents) = (vec![Cost::MAX; count], vec![start; count]);
        let mut is_taken = vec![false; count];
        let mut frontier =
            BinaryHeap::from([Reverse(Entry { priority: 0, guess: 0, node: start })]);
        let mut outcome = Outcome { route: None, searched: 0, guaranteed_cheapest: false };
        costs[start as usize] = 0;

        while let Some(Reverse(Entry { node, .. })) = frontier.pop() {
            if std::mem::replace(&mut is_taken[node as usize], true) {
                continue;
            }
            outcome.searched += 1;
            listener.took(node);
            if goals.binary_search(&node).is_ok() {
                let nodes = self.turning_points(&parents, node);
                outcome.route = Some(Route { nodes, cost: costs[node as usize] });
                break;
            }
            let parent = parents[node as usize];
            grid.for_each_step(node, |next, step| {
                if is_taken[next as usize] {
                    return;
                }
                let direct = costs[parent as usize] + self.leg(parent, next);
                // The leg is the better of the two offers, so if it would lose there is no need to look.
                if direct >= costs[next as usize] {
                    return;
                }
                let (from, cost) = match sight.sees(parent, next) {
                    true => (parent, direct),
                    false => (node, costs[node as usize] + step),
                };
                if cost < costs[next as usize] {
                    (costs[next as usize], parents[next as usize]) = (cost, from);
                    let guess = guess.remaining(next);
                    frontier.push(Reverse(Entry { priority: cost + guess, guess, node: next }));
                    listener.won(next, cost);
                }
            });
        }
        (outcome, parents)
    }

    /// From the start to `goal`, less any parent that lies on the line between its neighbours.
    fn turning_points(&self, parents: &[Node], goal: Node) -> Vec<Node> {
        let up = |&node: &Node| Some(parents[node as usize]).filter(|&parent| parent != node);
        let mut nodes: Vec<Node> = Vec::new();
        for node in std::iter::successors(Some(goal), up) {
            if let [.., first, middle] = nodes[..] {
                let [a, b, c] = [first, middle, node].map(|node| self.grid.cell(node));
                let span = |from: u32, to: u32| i64::from(to) - i64::from(from);
                if span(a.x, b.x) * span(a.y, c.y) == span(a.y, b.y) * span(a.x, c.x) {
                    nodes.pop();
                }
            }
            nodes.push(node);
        }
        nodes.reverse();
        nodes
    }
}
