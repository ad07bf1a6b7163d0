//! Routes of straight legs between the centres of cells, on ground that all costs the same.

use super::{Grid, STRAIGHT, Sight};
use crate::{Algorithm, Cost, Node, Outcome, Route};

impl Grid {
    /// What the route that `algorithm` found costs, as a plain number.
    pub fn real_cost_of(&self, algorithm: Algorithm, outcome: &Outcome) -> Option<f64> {
        let Route { nodes, cost } = outcome.route.as_ref()?;
        Some(if algorithm.is_any_angle() {
            self.real_cost_of_legs(nodes)
        } else {
            self.real_cost(*cost)
        })
    }

    /// What a route through these turning points costs, as a plain number. A search rounds each leg
    /// up to a whole cost, by less than a ten-thousandth of a cell; this does not.
    pub fn real_cost_of_legs(&self, nodes: &[Node]) -> f64 {
        let lengths = nodes.windows(2).map(|leg| (self.squared(leg[0], leg[1]) as f64).sqrt());
        let price = self.real_cost(2 * STRAIGHT * Cost::from(self.min_cost));
        lengths.fold(0.0, |sum, length| sum + length) * price
    }

    /// Rounded up, so that no leg costs more than a way round by two others.
    pub(crate) fn leg_cost(&self, from: Node, to: Node) -> Cost {
        let square = self.squared(from, to) * (2 * STRAIGHT as u64).pow(2);
        let length = square.checked_sub(1).map_or(0, |under| under.isqrt() + 1);
        length as Cost * Cost::from(self.min_cost)
    }

    /// String pulling: walks a path of cells, and drops each that the last one kept can see past.
    pub(crate) fn pull_string(&self, cells: &[Node]) -> Route {
        let (mut nodes, sight) = (cells[..1].to_vec(), Sight::default());
        for pair in cells.windows(2) {
            if !sight.sees(self, nodes[nodes.len() - 1], pair[1]) {
                nodes.push(pair[0]);
            }
        }
        nodes.extend(cells[1..].last());
        let cost = nodes.windows(2).map(|leg| self.leg_cost(leg[0], leg[1])).sum();
        Route { nodes, cost }
    }

    /// The same legs, less any point that lies on the line between its neighbours.
    pub(crate) fn turning_points(&self, points: &[Node]) -> Vec<Node> {
        let mut nodes: Vec<Node> = Vec::new();
        for &node in points {
            if let [.., first, middle] = nodes[..] {
                let [a, b, c] = [first, middle, node].map(|node| self.cell(node));
                let span = |from: u32, to: u32| i64::from(to) - i64::from(from);
                if span(a.x, b.x) * span(a.y, c.y) == span(a.y, b.y) * span(a.x, c.x) {
                    nodes.pop();
                }
            }
            nodes.push(node);
        }
        nodes
    }

    fn squared(&self, from: Node, to: Node) -> u64 {
        self.gap(self.cell(from), self.cell(to))
    }
}
