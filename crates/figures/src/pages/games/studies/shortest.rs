//! The shortest route of straight legs between the centres of cells, found by trying every leg.

use pathcore::{Algorithm, Cost, Grid, NoHeuristic, Node, Query, Search, Space};

use crate::kit::{board::Board, drawing::Drawing, picture::Pen, run::Run, words};

/// What a cell's width costs: fine enough that rounding cannot reorder two routes.
const UNIT: f64 = 1e9;

pub struct Shortest {
    route: Vec<Node>,
    pub length: f64,
    /// The share by which Theta\*'s route is longer.
    excess: f64,
}

/// Every cell is a neighbour of all that it can see.
struct Sightlines<'a>(&'a Grid);

impl Space for Sightlines<'_> {
    fn node_count(&self) -> usize {
        self.0.node_count()
    }

    fn for_each_successor(&self, from: Node, mut visit: impl FnMut(Node, Cost)) {
        for to in (0..self.node_count() as Node).filter(|&to| self.0.sees(from, to)) {
            let [here, there] = [from, to].map(|node| self.0.cell(node));
            let square = here.x.abs_diff(there.x).pow(2) + here.y.abs_diff(there.y).pow(2);
            visit(to, (f64::from(square).sqrt() * UNIT) as Cost);
        }
    }

    fn max_edge_cost(&self) -> Cost {
        Cost::from(self.0.width() + self.0.height()) * UNIT as Cost
    }
}

impl Shortest {
    pub fn of(Drawing { grid, setup, .. }: &Drawing) -> Self {
        let solve = || {
            let query = |algorithm| Query::new(algorithm, setup.start, setup.goals.clone());
            let theta = Run::of_any(grid, query(Algorithm::ThetaStar)).ok()?;
            let theta = grid.real_cost_of_legs(theta.route());
            let shortest =
                Search::new().run(&Sightlines(grid), &NoHeuristic, &query(Algorithm::Dijkstra));
            let route = shortest.ok()?.route?.nodes;
            let length = grid.real_cost_of_legs(&route);
            Some(Self { route, length, excess: theta / length - 1.0 })
        };
        solve().unwrap_or(Self { route: Vec::new(), length: 0.0, excess: 0.0 })
    }

    fn beats_theta(&self) -> bool {
        self.excess > 1e-7
    }

    pub fn caption(&self) -> String {
        match self.beats_theta() {
            _ if self.route.is_empty() => "There is no route of straight legs.".into(),
            false => "No route that turns at the centres of cells is shorter than Theta*’s.".into(),
            true => format!(
                "Theta*’s route is {} longer than the dotted one, which costs {}.",
                words::percent(self.excess),
                words::number(self.length, 1)
            ),
        }
    }

    pub fn draw(&self, Board { scene, lens, theme, painter, cheapest, .. }: &mut Board) {
        let Some(painter) = painter.filter(|painter| painter.is_done()) else { return };
        match painter.run.algorithm() {
            Algorithm::StringPulling => scene.line(
                lens.trail(cheapest),
                Pen::new(theme.text(Algorithm::AStar).opacity(0.6), 1.2),
            ),
            Algorithm::ThetaStar if self.beats_theta() => {
                scene.line(lens.trail(&self.route), Pen::new(theme.ink, 2.2).dashed(1.0, 5.0))
            }
            _ => {}
        }
        if painter.run.algorithm().is_any_angle() {
            let turns = painter.run.route().iter().map(|&node| lens.centre(node)).collect();
            scene.dots(turns, lens.cell_size() * 0.2, theme.text(painter.run.algorithm()));
        }
    }
}
