//! The heuristic in every open cell, over a search that uses it.

use crate::kit::{
    board::Board,
    picture::{Face, Label},
};

pub fn draw(Board { scene, lens, theme, drawing, painter, .. }: &mut Board) {
    let Some(painter) = painter else { return };
    let (run, size) = (painter.run, lens.cell_size());
    let (heuristic, route) = (run.heuristic(), if painter.is_done() { run.route() } else { &[] });
    let beads = route.iter().map(|&node| lens.centre(node)).collect();
    scene.dots(beads, size * 0.38, theme.text(run.algorithm()));
    for node in lens.nodes().filter(|&node| drawing.grid.terrain(node).is_some()) {
        let (ink, face) = if route.contains(&node) {
            (theme.floor, Face::Bold)
        } else {
            (theme.ink, Face::Plain)
        };
        let text = run.cost_text(heuristic(node));
        scene.label(Label::new(text, lens.centre(node), (size * 0.48).min(19.0), ink).face(face));
    }
}
