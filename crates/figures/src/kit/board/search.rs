//! The frontier, the routes, and the marks that only some searches leave.

use pathcore::{Algorithm, Node, Verdict};

use super::{ANNOTATED, Board, RULED, TEXTURED, numbers::bead_radius};
use crate::kit::{
    picture::{Pen, Point},
    run::paint::Painter,
};

/// A longer search shows only the scans of its latest step.
const MOST_STEPS_RAYED: usize = 100;

impl Board<'_> {
    pub(super) fn marks(&mut self, painter: Painter) {
        let Painter { run, step, lens, theme } = painter;
        let (size, algorithm) = (lens.cell_size(), run.algorithm());
        if size < RULED {
            return;
        }
        let expanded =
            || lens.nodes().filter(|&node| run.replay.last_expanded(node, step).is_some());
        let parents =
            || expanded().filter_map(|node| Some((node, run.replay.best(node, step)?.from?)));
        if algorithm == Algorithm::FlowField {
            self.arrows(
                parents(),
                Pen::new(theme.text(algorithm).opacity(0.8), (size / 24.0).max(1.0)),
            );
        } else if algorithm == Algorithm::ThetaStar {
            let sights = parents().map(|(node, parent)| [node, parent].map(|end| lens.centre(end)));
            self.scene
                .segments(sights.collect(), Pen::new(theme.text(algorithm).opacity(0.35), 1.0));
        } else if algorithm == Algorithm::JumpPoints && run.steps() <= MOST_STEPS_RAYED {
            let scans = (1..=step.min(run.steps())).flat_map(|step| run.replay.scans(step));
            let rays = scans.map(|ends| ends.map(|end| lens.centre(end)));
            self.scene.segments(rays.collect(), Pen::new(theme.text(algorithm).opacity(0.4), 1.0));
        }
    }

    /// Over the route, which would otherwise hide them.
    pub(super) fn jump_points(&mut self, Painter { run, step, lens, theme }: Painter) {
        if run.algorithm() == Algorithm::JumpPoints
            && !self.is_numbered
            && lens.cell_size() >= RULED
        {
            let expanded =
                lens.nodes().filter(|&node| run.replay.last_expanded(node, step).is_some());
            let (points, radius) = (
                expanded.map(|node| lens.centre(node)).collect::<Vec<_>>(),
                lens.cell_size() * 0.22,
            );
            self.scene.dots(points.clone(), radius + 1.5, theme.floor);
            self.scene.dots(points, radius.max(2.2), theme.text(run.algorithm()));
        }
    }

    /// In each first cell, an arrow that points at the second.
    pub fn arrows(&mut self, steps: impl Iterator<Item = (Node, Node)>, pen: Pen) {
        let (lens, reach) = (self.lens, self.lens.cell_size() * 0.27);
        let strokes = steps.flat_map(|(node, next)| {
            let (at, aim) = (lens.centre(node), lens.centre(next));
            let share = reach / at.distance(aim);
            arrow(at.towards(aim, -share), at.towards(aim, share), reach * 0.75)
        });
        self.scene.segments(strokes.collect(), pen);
    }

    pub(super) fn frontier(&mut self, painter: Painter) {
        let size = self.lens.cell_size();
        if size < TEXTURED {
            return painter.frontier(&mut self.scene);
        }
        let outline = |node| painter.lens.sides(painter.lens.cell(node), 1.0 - 5.0 / size);
        painter.scans(&mut self.scene);
        let waiting = painter.waiting().into_iter();
        let fill = self.theme.fill(painter.run.algorithm());
        let pen =
            if painter.is_done() { Pen::new(fill.opacity(0.5), 1.0) } else { Pen::new(fill, 2.2) };
        self.scene.segments(waiting.flat_map(outline).collect(), pen);
    }

    pub(super) fn routes(&mut self, painter: Painter) {
        let size = self.lens.cell_size();
        let is_over = matches!(painter.run.verdict(), Verdict::Over(_));
        if painter.is_done() && is_over && painter.run.shortfall().is_none() {
            let pen = Pen::new(self.theme.ink.opacity(0.75), (size * 0.07).clamp(1.5, 2.5))
                .dashed(2.0, 5.0);
            self.scene.line(self.lens.trail(self.cheapest), pen);
        }
        if painter.is_done() && self.is_numbered {
            // Beads on a string, each big enough to carry its number.
            let (colour, route) = (self.theme.text(painter.run.algorithm()), painter.run.walked());
            let string = if size < ANNOTATED { size * 0.17 } else { 3.5 };
            self.scene.line(self.lens.trail(route), Pen::new(colour, string));
            let has_number = |node| painter.run.replay.best(node, painter.step).is_some();
            let shown = route.iter().filter(|&&node| self.lens.shows(node) && has_number(node));
            let beads = shown.map(|&node| self.lens.centre(node)).collect();
            self.scene.dots(beads, bead_radius(size), colour);
        } else {
            painter.route(&mut self.scene);
        }
        if let Some(node) = self.probe.node(&painter.run.grid) {
            painter.way_back(&mut self.scene, node);
        }
    }
}

/// A shaft, and two barbs of about this length.
pub fn arrow(tail: Point, tip: Point, barb: f32) -> [[Point; 2]; 3] {
    let back = tip.towards(tail, barb / tail.distance(tip));
    let (dx, dy) = ((back.y - tip.y) * 0.6, (tip.x - back.x) * 0.6);
    [[tail, tip], [back.shifted(dx, dy), tip], [back.shifted(-dx, -dy), tip]]
}
