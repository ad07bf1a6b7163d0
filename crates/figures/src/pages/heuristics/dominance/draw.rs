//! The field, with the heuristic written in each cell.

use pathcore::{Algorithm, End, Standing};

use super::Dominance;
use crate::kit::{
    picture::{Face, Label, Lens, Pen, Point, Scene, Surface, palette::Theme},
    run::paint,
};

impl Dominance {
    pub(super) fn draw(&self, board: usize, surface: Surface) -> Scene {
        let (run, step, field) = (&self.runs[board], self.player.step(), &self.field);
        let (lens, theme) = (Lens::whole(&run.grid, surface), Theme::new(surface.dark));
        let (fill, strong) = (theme.fill(Algorithm::AStar), theme.text(Algorithm::AStar));
        let (mut scene, size) = (Scene::new(surface), lens.cell_size());
        let is_done = step >= run.steps();
        let route = if is_done { run.route() } else { &[] };

        let whole = [Point::new(0.0, 0.0), Point::new(surface.width, surface.height)];
        scene.boxes(vec![whole], theme.rule);
        for node in lens.nodes() {
            let square = |inset: f32| {
                vec![
                    [-1.0, 1.0]
                        .map(|side| side * (size / 2.0 - inset))
                        .map(|by| lens.centre(node).shifted(by, by)),
                ]
            };
            match run.replay.standing(node, step) {
                _ if field.walls.contains(&node) => scene.boxes(square(0.0), theme.wall),
                Standing::Closed => scene.boxes(square(0.5), theme.floor.mix(fill, 0.32)),
                Standing::Open if !is_done => {
                    scene.boxes(square(0.5), fill);
                    scene.boxes(square(0.5 + size * 0.07), theme.floor);
                }
                _ => scene.boxes(square(0.5), theme.floor),
            }
        }
        scene.line(lens.trail(route), Pen::new(strong, size * 0.18));
        scene.dots(route.iter().map(|&node| lens.centre(node)).collect(), size * 0.43, strong);

        for node in lens.nodes().filter(|node| !field.walls.contains(node)) {
            let at = lens.centre(node);
            if let Some(end) = field.end_at(node) {
                scene.dot(at, size * 0.56, theme.floor);
                scene.dot(at, size * 0.5, theme.ink);
                let name = if end == End::Start { "S" } else { "G" };
                scene.label(Label::new(name, at, size * 0.72, theme.floor).face(Face::Bold));
                continue;
            }
            let ink = match run.replay.standing(node, step) {
                _ if route.contains(&node) => theme.floor,
                Standing::Closed => theme.ink,
                _ => theme.faint,
            };
            let height = (size * 0.5).max(10.5).min(size * 0.72);
            scene.label(Label::new(field.heuristic(board, node).to_string(), at, height, ink));
        }
        if let Some(cell) = self.probe.cell() {
            paint::cursor(&mut scene, &lens, cell, &theme);
        }
        scene
    }
}
