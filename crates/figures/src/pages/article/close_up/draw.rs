//! The close-up's cells, with their numbers.

use pathcore::{End, Node, Order, Relaxation, Standing};

use super::{CloseUp, HILL};
use crate::kit::{
    picture::{Colour, Face, Label, Lens, Pen, Point, Scene, Surface, palette::Theme},
    run::paint,
};

impl CloseUp {
    pub(super) fn draw(&self, surface: Surface) -> Scene {
        let (mut scene, grid) = (Scene::new(surface), &self.run.grid);
        let (lens, theme) = (Lens::whole(grid, surface), Theme::new(surface.dark));
        let (size, step) = (lens.cell_size(), self.player.step());
        let (fill, strong) = (theme.fill(self.run.algorithm()), theme.text(self.run.algorithm()));

        scene.boxes(
            vec![[Point::new(0.0, 0.0), Point::new(surface.width, surface.height)]],
            theme.rule,
        );
        for node in lens.nodes() {
            let ground = match grid.terrain(node) {
                None => theme.wall,
                Some(HILL) => theme.floor.mix(theme.mud, 0.75),
                Some(_) => theme.floor,
            };
            let (at, half) = (lens.centre(node), size / 2.0 - 0.5);
            scene.boxes(vec![[at.shifted(-half, -half), at.shifted(half, half)]], ground);
        }

        let paths =
            Vec::from_iter(lens.nodes().filter_map(|node| self.run.replay.best(node, step)));
        let ways = paths
            .iter()
            .filter_map(|path| Some([path.from?, path.node].map(|end| lens.centre(end))));
        scene.segments(ways.collect(), Pen::new(theme.floor.mix(strong, 0.6), size * 0.04));
        let route = if self.player.is_at_end() { self.run.route() } else { &[] };
        scene.line(lens.trail(route), Pen::new(strong, size * 0.2));

        let next = self.run.replay.expansion(step + 1).map(|next| next.of.node);
        for path in &paths {
            let at = lens.centre(path.node);
            let ink = if Some(path.node) == next || route.contains(&path.node) {
                scene.dot(at, size * 0.42, strong);
                theme.floor
            } else if self.run.replay.standing(path.node, step) == Standing::Open {
                scene.dot(at, size * 0.42, strong);
                scene.dot(at, size * 0.37, theme.floor);
                theme.ink
            } else {
                scene.dot(at, size * 0.39, theme.floor.mix(fill, 0.27));
                theme.ink
            };
            self.write_number(&mut scene, &lens, path, ink);
        }

        let goal = self.run.query.goals[0];
        if self.run.replay.best(goal, step).is_none() {
            paint::end(&mut scene, lens.centre(goal), End::Goal, size * 0.2, &theme);
        }
        name_end(&mut scene, &lens, self.run.query.starts[0], "start");
        name_end(&mut scene, &lens, goal, "goal");
        if let Some(cell) = self.probe.cell() {
            paint::cursor(&mut scene, &lens, cell, &theme);
        }
        scene
    }

    fn write_number(&self, scene: &mut Scene, lens: &Lens, path: &Relaxation, ink: Colour) {
        let (mut at, size) = (lens.centre(path.node), lens.cell_size());
        let mut height = size * 0.4;
        if self.run.order() == Order::LowestF {
            let [g, h] = self.parts(path);
            let under = at.shifted(0.0, size * 0.15);
            scene.label(Label::new(format!("{g}+{h}"), under, size * 0.24, ink));
            (at, height) = (at.shifted(0.0, -size * 0.13), size * 0.35);
        }
        scene.label(Label::new(self.number(path).to_string(), at, height, ink).face(Face::Bold));
    }
}

/// A tag on the cell's top edge, clear of its number.
fn name_end(scene: &mut Scene, lens: &Lens, node: Node, name: &str) {
    let (theme, size) = (Theme::new(lens.surface.dark), lens.cell_size());
    let at = lens.centre(node).shifted(0.0, -size * 0.48);
    let ends = [-0.24, 0.24].map(|share| at.shifted(size * share, 0.0));
    scene.line(ends.into(), Pen::new(theme.ink, size * 0.29));
    scene.label(
        Label::new(name, at.shifted(0.0, -size * 0.02), size * 0.24, theme.floor).face(Face::Bold),
    );
}
