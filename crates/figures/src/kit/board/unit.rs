//! The marks of a unit's rules: its body, its range, and where it stops short.

use pathcore::{Cell, Node};

use super::{Board, RULED};
use crate::kit::{
    picture::{Colour, Pen},
    run::{
        Scope,
        paint::{Painter, route_width},
    },
};

impl Board<'_> {
    pub(super) fn unit(&mut self, painter: Painter) {
        let (run, Some(scope)) = (painter.run, &painter.run.scope) else { return };
        let colour = self.theme.text(run.algorithm());
        self.range(scope);
        if !painter.is_done() {
            return;
        }
        if scope.unit.size > 1 && !run.algorithm().is_any_angle() {
            self.swathe(run.walked(), colour);
        }
        if run.shortfall().is_some() {
            let pen = Pen::new(colour, route_width(&self.lens) * 0.6).dashed(4.0, 6.0);
            self.scene.line(self.lens.trail(run.route()), pen);
            self.stop(scope, colour);
        }
    }

    /// The line round all that is in range.
    pub fn range(&mut self, scope: &Scope) {
        let Self { lens, theme, .. } = *self;
        let cells = scope.rim.iter().copied().filter(|&cell| lens.window.contains(cell));
        let sides = lens.boundary(cells, |cell| scope.is_in_range(cell));
        let width = (lens.cell_size() * 0.1).clamp(1.5, 3.0);
        if self.is_over_art {
            self.scene.segments(sides.clone(), Pen::new(theme.floor, width + 2.0));
        }
        self.scene.segments(sides, Pen::new(theme.ink, width));
    }

    /// Rings the place that the unit settles for.
    pub fn stop(&mut self, scope: &Scope, colour: Colour) {
        let Some(&place) = scope.nearest().last() else { return };
        let (at, radius) =
            (self.lens.centre(place), (self.lens.cell_size() * 0.52).clamp(7.0, 25.0));
        self.body(place);
        self.scene.dot(at, radius, colour);
        self.scene.dot(at, radius - 2.0, self.theme.floor);
    }

    /// Outlines a unit that is wider than a cell.
    pub(super) fn body(&mut self, place: Node) {
        let Self { drawing, lens, theme, .. } = *self;
        if drawing.setup.unit.size > 1 {
            let is_inside = |cell| drawing.covers(place, cell);
            let cells = drawing.body(place).filter(|&cell| lens.window.contains(cell));
            let sides = lens.boundary(cells, is_inside);
            self.scene.segments(sides.clone(), Pen::new(theme.floor, 4.5));
            self.scene.segments(sides, Pen::new(theme.ink, 2.0));
        }
    }

    /// Shades all that such a unit covers on its way.
    fn swathe(&mut self, route: &[Node], colour: Colour) {
        let Self { drawing, lens, .. } = *self;
        if lens.cell_size() < RULED / 2.0 {
            return;
        }
        let mut is_covered = vec![false; drawing.cells() as usize];
        let mut cover = |cell: Cell| is_covered[drawing.node(cell) as usize] = true;
        route.iter().for_each(|&place| drawing.body(place).for_each(&mut cover));
        let cells = lens.nodes().filter(|&node| is_covered[node as usize]);
        let cells = cells.map(|node| lens.corners(lens.cell(node), 1.0));
        self.scene.areas(cells.collect(), colour.opacity(0.26));
    }
}
