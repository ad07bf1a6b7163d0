//! The picture of the maze, and of the search in it.

use pathcore::{Algorithm, Verdict};

use super::Labyrinth;
use crate::{
    kit::{
        picture::{Lens, Pen, Scene, palette::Theme},
        run::paint,
    },
    pages::maze::{
        lattice,
        solving::{self, Solving},
    },
};

impl Labyrinth {
    pub(super) fn draw_maze(&self, scene: &mut Scene) {
        let lens = Lens::whole(&self.run.grid, scene.surface);
        let theme = Theme::new(scene.surface.dark);
        match self.solving() {
            Some(solving) => self.draw_search(scene, solving, lens, &theme),
            None => self.draw_carving(scene, &lens, &theme),
        }
        if let Some(cell) = self.probe.cell().filter(|_| self.aimed.is_none()) {
            paint::cursor(scene, &lens, cell, &theme);
        }
        let highlight =
            Pen::new(theme.fill(Algorithm::BreadthFirst), lattice::wall_width(&lens) + 4.0);
        lattice::walls(scene, &lens, self.aimed, highlight);
    }

    fn draw_search(&self, scene: &mut Scene, solving: Solving, lens: Lens, theme: &Theme) {
        solving.wash(scene, lens, |_| theme.floor);
        let (width, size) = (lattice::wall_width(&lens), lens.cell_size());
        let rubble = Pen::new(theme.wall.opacity(0.7), width).dashed(width, width * 1.5);
        lattice::walls(scene, &lens, self.recipe.knocked.iter().copied(), rubble);
        let standing = self.run.grid.fences().iter().copied();
        lattice::walls(scene, &lens, standing, Pen::new(theme.wall, width));

        if size >= 10.0 && !solving.is_done() {
            let links =
                solving.links().map(|(node, parent)| [node, parent].map(|room| lens.centre(room)));
            let pen = Pen::new(theme.floor.mix(theme.fill(Algorithm::AStar), 0.7), size / 16.0);
            scene.segments(links.collect(), pen);
        }
        let painter = solving.painter(lens);
        painter.frontier(scene);

        let is_beaten = matches!(self.run.verdict(), Verdict::Over(_));
        let aside = if is_beaten { size * 0.14 } else { 0.0 };
        if is_beaten && solving.is_done() {
            let width = solving::line_width(&lens) * 0.6;
            let pen = Pen::new(theme.ink, width).dashed(width * 0.9, width * 1.9);
            scene.line(solving::beside(&lens, &self.curve.shortest, aside), pen);
        }
        solving.route(scene, lens, aside);
        if let Some(node) = self.probe.node(&self.run.grid).filter(|_| self.aimed.is_none()) {
            painter.way_back(scene, node);
        }
        solving.ends(scene, lens, if is_beaten { &self.curve.shortest } else { &[] });
    }
}
