//! One heuristic at every cell, beside what the trip really costs.

use std::f32::consts::TAU;

use pathcore::{Algorithm, GridHeuristic, Heuristic, Metric, Node, Query, Search};

use crate::kit::{
    board::Board,
    drawing::Drawing,
    picture::{Face, Label, Pen, Point},
    words,
};

/// A multiple of 8, so that each corner of an octagon falls on a point.
const POINTS_ROUND: u16 = 64;

pub struct Contours {
    drawing: Drawing,
    metric: Metric,
    heuristic: GridHeuristic,
    truth: Search,
}

impl Contours {
    pub fn of(drawing: &Drawing) -> Self {
        let Drawing { grid, setup, .. } = drawing;
        let metric = setup.plan.metric.unwrap_or(Metric::fitting(grid.rules().moves));
        let heuristic = grid.heuristic_for(
            &Query::new(Algorithm::AStar, setup.start, setup.goals.clone())
                .with_metric(Some(metric)),
        );
        Self {
            drawing: drawing.clone(),
            metric,
            heuristic,
            truth: super::flow_field(grid, &setup.goals),
        }
    }

    pub fn overestimates(&self) -> usize {
        (0..self.drawing.cells()).filter(|&node| self.is_too_high(node)).count()
    }

    fn is_too_high(&self, node: Node) -> bool {
        self.truth.cost_to(node).is_some_and(|cost| self.heuristic.estimate(node) > cost)
    }

    pub fn caption(&self) -> String {
        let Drawing { grid, setup, .. } = &self.drawing;
        let (from, to) = (grid.cell(setup.start), grid.cell(setup.goals[0]));
        let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        let sum = match self.metric {
            Metric::Manhattan => format!("{across} + {down}"),
            Metric::Octile => format!("{} + 0.414 × {}", across.max(down), across.min(down)),
            Metric::Euclidean => format!("√({across}² + {down}²)"),
            Metric::Chebyshev => format!("the larger of {across} and {down}"),
        };
        let text = |cost| words::number(grid.real_cost(cost), 2);
        let truth = self.truth.cost_to(setup.start).map_or("there is no route".into(), |cost| {
            format!("the cheapest route costs {}", text(cost))
        });
        let verdict = match self.overestimates() {
            0 => "It is too high nowhere.".into(),
            cells => format!("It is too high in {}, underlined.", words::counted(cells, "cell")),
        };
        format!(
            "From S the heuristic is {sum} = {}, and {truth}. {verdict}",
            text(self.heuristic.estimate(setup.start))
        )
    }

    pub fn draw(&self, Board { scene, lens, theme, drawing, .. }: &mut Board) {
        let Drawing { grid, setup, .. } = drawing;
        let (goal, size, colour) =
            (lens.centre(setup.goals[0]), lens.cell_size(), theme.fill(Algorithm::AStar));
        let ring = |heuristic: f32| {
            let point = |turn| {
                let (down, across) = (f32::from(turn) * TAU / f32::from(POINTS_ROUND)).sin_cos();
                let reach = heuristic * size / measure(self.metric, across.abs(), down.abs());
                goal.shifted(across * reach, down * reach)
            };
            (0..=POINTS_ROUND).map(point).collect()
        };
        // Half a unit off, so that no ring runs through a whole row of numbers.
        for heuristic in 1..grid.width() + grid.height() {
            scene.line(ring(heuristic as f32 + 0.5), Pen::new(colour.opacity(0.42), 1.5));
        }
        let route = self.truth.route_to(setup.start).map(|route| lens.trail(&route.nodes));
        scene.line(route.unwrap_or_default(), Pen::new(theme.ink.opacity(0.22), size * 0.2));

        let mut underlines: Vec<[Point; 2]> = Vec::new();
        for node in lens.nodes().filter(|&node| grid.terrain(node).is_some()) {
            let (text, at) = (
                words::number(grid.real_cost(self.heuristic.estimate(node)), 1),
                lens.centre(node),
            );
            let label = Label::new(text, at, (size * 0.4).min(19.0), theme.ink).halo(theme.floor);
            if self.is_too_high(node) {
                underlines.push(
                    [-0.55, 0.55].map(|side| at.shifted(side * label.size, label.size * 0.62)),
                );
                scene.label(
                    Label { colour: theme.text(Algorithm::AStar), ..label }.face(Face::Bold),
                );
            } else {
                scene.label(label);
            }
        }
        scene.segments(underlines, Pen::new(theme.text(Algorithm::AStar), 2.0));
    }
}

/// The heuristic between the cells, where the engine has none.
fn measure(metric: Metric, across: f32, down: f32) -> f32 {
    match metric {
        Metric::Manhattan => across + down,
        Metric::Octile => across.max(down) + (2_f32.sqrt() - 1.0) * across.min(down),
        Metric::Euclidean => across.hypot(down),
        Metric::Chebyshev => across.max(down),
    }
}
