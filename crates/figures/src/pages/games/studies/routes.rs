//! All the routes that tie for cheapest, and the one that jump point search follows.

use pathcore::{Algorithm, Cost, Grid, Node, Query, Space};

use crate::kit::{
    board::Board,
    drawing::Drawing,
    picture::{Face, Label, Pen},
    run::Run,
    words,
};

pub struct Routes {
    /// For each cell, the cells before it on a cheapest route. A straight step is listed first.
    ways_in: Vec<Vec<Node>>,
    /// How many of those routes' beginnings lead to each cell.
    counts: Vec<u64>,
    goal: Node,
    pub cheapest: Option<f64>,
    /// Where jump point search would go if it took mud for open ground, and what that would cost.
    pub blind: Option<(Vec<Node>, f64)>,
}

impl Routes {
    pub fn of(drawing: &Drawing, shows_blind: bool) -> Self {
        let (grid, start, goal) = (&*drawing.grid, drawing.setup.start, drawing.setup.goals[0]);
        let field = super::flow_field(grid, &[goal]);
        let mut cells: Vec<_> =
            (0..drawing.cells()).filter_map(|node| Some((field.cost_to(node)?, node))).collect();
        tiny_sort::stable::sort(&mut cells);
        let (mut ways_in, mut counts) =
            (vec![Vec::new(); grid.node_count()], vec![0; grid.node_count()]);
        counts[start as usize] = u64::from(field.cost_to(start).is_some());
        // The farthest first, so that a cell's count is complete before it is passed on.
        for &(left, node) in cells.iter().rev() {
            let count = counts[node as usize];
            grid.for_each_successor(node, |next, step| {
                if count > 0 && field.cost_to(next).is_some_and(|rest| rest + step == left) {
                    counts[next as usize] += count;
                    ways_in[next as usize].insert(0, node);
                }
            });
        }
        let cheapest = field.cost_to(start).map(|cost| grid.real_cost(cost));
        let blind = shows_blind.then(|| blind_route(grid, start, goal)).flatten();
        Self { ways_in, counts, goal, cheapest, blind }
    }

    pub fn count(&self) -> u64 {
        self.counts[self.goal as usize]
    }

    /// How many of them the player steps through.
    pub fn shown(&self) -> usize {
        if self.blind.is_some() { 0 } else { self.count() as usize }
    }

    /// One of the routes, from 1. On open ground the last makes all its diagonal moves first.
    pub fn nth(&self, number: usize) -> Vec<Node> {
        let (mut skipped, mut route) = (self.count() - number as u64, vec![self.goal]);
        loop {
            let mut ways_in = self.ways_in[route[route.len() - 1] as usize].iter();
            let before = ways_in.find(|&&before| {
                let rest = skipped.checked_sub(self.counts[before as usize]);
                skipped = rest.unwrap_or(skipped);
                rest.is_none()
            });
            let Some(&before) = before else { break };
            route.push(before);
        }
        route.reverse();
        route
    }

    pub fn caption(&self, step: usize) -> String {
        let Some(cheapest) = self.cheapest.map(|cost| words::number(cost, 1)) else {
            return "There is no route.".into();
        };
        let count = words::count(self.count() as usize);
        let all = match self.count() {
            1 => format!("One route is cheapest, at {cheapest}."),
            _ => format!("{count} routes tie for cheapest, at {cheapest}."),
        };
        match (&self.blind, step.min(self.shown())) {
            (Some((_, cost)), _) if Some(*cost) == self.cheapest => {
                format!("{all} The dotted one, with its diagonals first, is no costlier.")
            }
            (Some((_, cost)), _) => format!(
                "{all} The dotted one, with its diagonals first, costs {}.",
                words::number(*cost, 1)
            ),
            (None, 0) => all,
            (None, number) => format!("{all} This is number {}.", words::count(number)),
        }
    }

    pub fn draw(&self, Board { scene, lens, theme, .. }: &mut Board, step: usize) {
        let (size, colour) = (lens.cell_size(), theme.text(Algorithm::JumpPoints));
        let steps = (0..)
            .zip(&self.ways_in)
            .flat_map(|(node, ways)| ways.iter().map(move |&way| [way, node]));
        let lattice = steps.map(|ends| ends.map(|end| lens.centre(end))).collect();
        scene.segments(lattice, Pen::new(theme.faint.opacity(0.55), 1.5));
        let route = if step > 0 { self.nth(step) } else { Vec::new() };
        scene.line(lens.trail(&route), Pen::new(colour, size * 0.14));
        if let Some((blind, _)) = &self.blind {
            let pen = Pen::new(colour, size * 0.08).dashed(size * 0.06, size * 0.14);
            scene.line(lens.trail(blind), pen);
        }

        for node in lens.nodes().filter(|&node| self.counts[node as usize] > 0) {
            let (at, text) = (lens.centre(node), self.counts[node as usize].to_string());
            let (face, ink) = if route.contains(&node) {
                (colour, theme.floor)
            } else {
                (theme.floor, theme.ink)
            };
            let (radius, letters) = (size * 0.3, text.len().max(2) as f32);
            scene.dot(at, radius + 1.0, theme.faint.opacity(0.55));
            scene.dot(at, radius, face);
            scene.label(
                Label::new(text, at, (radius * 3.3 / letters).min(radius * 1.25), ink)
                    .face(Face::Bold),
            );
        }
    }
}

fn blind_route(grid: &Grid, start: Node, goal: Node) -> Option<(Vec<Node>, f64)> {
    let costs = (0..grid.node_count() as Node).map(|node| grid.terrain(node).map(|_| 1));
    let dry = Grid::new(grid.width(), grid.height(), costs, grid.rules()).ok()?;
    let run = Run::of_any(&dry.into(), Query::new(Algorithm::JumpPoints, start, [goal])).ok()?;
    let route = run.outcome.route.clone()?.nodes;
    let mut paid: Cost = 0;
    for pair in route.windows(2) {
        grid.for_each_successor(pair[0], |next, step| {
            paid += if next == pair[1] { step } else { 0 }
        });
    }
    Some((route, grid.real_cost(paid)))
}
