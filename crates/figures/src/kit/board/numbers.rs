//! The numbers in the cells.

use pathcore::{Algorithm, Node, Order};

use super::{ANNOTATED, Board};
use crate::kit::{
    picture::{Colour, Face, Label, Point},
    run::{Run, paint::Painter},
    words,
};

/// What the number in a searched cell means. Arrows and lines of sight leave no room for one.
pub fn meaning(algorithm: Algorithm) -> Option<&'static str> {
    (![Algorithm::FlowField, Algorithm::ThetaStar].contains(&algorithm)).then(|| {
        match algorithm.order() {
            Order::Fifo => "moves from the start",
            Order::LowestG => "cost so far",
            Order::LowestF => "cost so far + heuristic",
            Order::LowestH => "the heuristic",
            Order::Lifo => "the order expanded",
        }
    })
}

impl Board<'_> {
    pub(super) fn numbers(&mut self) {
        let Self { drawing, lens, theme, painter, .. } = *self;
        let size = lens.cell_size();
        let route =
            painter.filter(Painter::is_done).map_or(&[][..], |painter| painter.run.walked());
        let on_route: Vec<Node> = route.iter().copied().filter(|&node| lens.shows(node)).collect();
        let bead = bead_radius(size);
        let fitted = |text: &str| (bead * 0.9).min(bead * 3.66 / text.len() as f32);
        // Above or below the middle of a cell.
        let note = |text: String, at: Point, side: f32| {
            let at = at.shifted(0.0, side * (size / 2.0 - 10.0).min(bead + 12.0));
            Label::new(text, at, (size * 0.19).min(16.0), theme.ink).halo(theme.floor.opacity(0.9))
        };

        for node in lens.nodes().filter(|&node| drawing.end_at(node).is_none()) {
            let Some(cost) = drawing.grid.terrain(node) else { continue };
            let at = lens.centre(node);
            let ground = words::number(f64::from(cost) / f64::from(drawing.one()), 3);
            // Its halo clears the ripples of mud, and any line that crosses the cell.
            let tint = self
                .tints
                .as_ref()
                .map_or(theme.floor, |cells| Colour(cells.pixels[lens.pixel(node)]));
            let written = |text: &str, ink: Colour| {
                Label::new(text, at, fitted(text), ink.legible_on(tint)).halo(tint)
            };
            let found = painter
                .and_then(|painter| Some((painter, number(painter.run, node, painter.step)?)));
            let Some((painter, text)) = found else {
                if !drawing.is_plain {
                    self.scene.label(written(&ground, theme.faint).face(Face::Italic));
                }
                continue;
            };

            self.scene.label(if on_route.contains(&node) {
                Label::new(&text, at, fitted(&text), theme.floor).face(Face::Bold)
            } else {
                written(&text, theme.ink)
            });
            if size >= ANNOTATED && !drawing.is_plain {
                self.scene.label(note(ground, at, 1.0).face(Face::Italic));
            }
            let relaxation = painter.run.replay.best(node, painter.step);
            if let Some(relaxation) =
                relaxation.filter(|_| size >= ANNOTATED && painter.run.order() == Order::LowestF)
            {
                let [cost, heuristic] = [relaxation.cost, painter.run.heuristic()(node)]
                    .map(|part| painter.run.cost_text(part));
                self.scene.label(note(format!("{cost} + {heuristic}"), at, -1.0));
            }
        }
    }
}

/// A large cell keeps room for notes round its number.
pub fn bead_radius(cell_size: f32) -> f32 {
    if cell_size < ANNOTATED {
        (cell_size * 0.41).min(19.0)
    } else {
        (cell_size * 0.22).clamp(14.0, 26.0)
    }
}

/// The number by which the search orders a cell that it has found.
fn number(run: &Run, node: Node, step: usize) -> Option<String> {
    let relaxation = run.replay.best(node, step)?;
    Some(match run.order() {
        Order::Fifo => run.moves_reached_at(relaxation.step).to_string(),
        Order::LowestG => run.cost_text(relaxation.cost),
        Order::LowestF => run.cost_text(relaxation.cost.saturating_add(run.heuristic()(node))),
        Order::LowestH => run.cost_text(run.heuristic()(node)),
        Order::Lifo => run.replay.last_expanded(node, step)?.to_string(),
    })
}
