//! The walkers, the arrows that they leave, and their queue.

use pathcore::{Algorithm, Node};

use super::Walkers;
use crate::{
    kit::{
        picture::{Face, Label, Lens, Pen, Point, Scene, palette::Theme},
        run::paint,
    },
    pages::maze::{lattice, strip::Strip},
};

const WALKER: Algorithm = Algorithm::BreadthFirst;
/// The smallest cells, in pixels, that have room for an arrow and for a number.
const ARROW_ROOM: f32 = 11.0;
const NUMBER_ROOM: f32 = 24.0;

impl Walkers {
    pub(super) fn draw_maze(&self, scene: &mut Scene) {
        let (grid, solving) = (&self.run.grid, self.solving());
        let (lens, theme) = (Lens::whole(grid, scene.surface), Theme::new(scene.surface.dark));
        let costs = || lens.nodes().filter_map(|node| grid.terrain(node));
        let (least, most) = (costs().min().unwrap_or(0), costs().max().unwrap_or(0));
        solving.wash(scene, lens, |node| match grid.terrain(node) {
            Some(cost) => {
                theme.floor.mix(theme.mud, (cost - least) as f32 / (most - least).max(1) as f32)
            }
            None => theme.wall.mix(theme.floor, if theme.dark { 0.45 } else { 0.0 }),
        });
        let pen = Pen::new(theme.wall, lattice::wall_width(&lens));
        lattice::walls(scene, &lens, grid.fences().iter().copied(), pen);

        if lens.cell_size() >= ARROW_ROOM {
            self.draw_arrows(scene, &lens, &theme);
        }
        solving.route(scene, lens, 0.0);
        let probed = self.probe.node(grid);
        if let Some(node) = probed {
            solving.painter(lens).way_back(scene, node);
        }
        solving.ends(scene, lens, &[]);
        if solving.is_searching() {
            self.draw_walkers(scene, &lens, &theme);
        } else {
            solving.painter(lens).frontier(scene);
        }
        if let Some(node) = probed {
            paint::cursor(scene, &lens, grid.cell(node), &theme);
        }
    }

    /// An arrow in each doorway, pointing from a cell back to its parent.
    fn draw_arrows(&self, scene: &mut Scene, lens: &Lens, theme: &Theme) {
        let mut strokes = Vec::new();
        for (node, parent) in self.solving().links() {
            let (from, to) = (lens.centre(node), lens.centre(parent));
            let [tail, neck, tip] = [0.22, 0.56, 0.7].map(|share| from.towards(to, share));
            let (dx, dy) = ((from.y - to.y) * 0.11, (to.x - from.x) * 0.11);
            strokes.extend(
                [tail, neck.shifted(dx, dy), neck.shifted(-dx, -dy)].map(|from| [from, tip]),
            );
        }
        let colour = theme.floor.mix(theme.text(WALKER), 0.75);
        scene.segments(strokes, Pen::new(colour, (lens.cell_size() / 30.0).clamp(1.0, 2.0)));
    }

    /// Each walker's place and distance. While playing, the one whose turn it is splits up and
    /// walks on.
    fn walkers(&self, lens: &Lens) -> Vec<(Point, u32)> {
        let (replay, step) = (&self.run.replay, self.player.step());
        let standing = |node: Node| (lens.centre(node), self.distance(node));
        let mut walkers: Vec<_> = replay.frontier(step).into_iter().map(standing).collect();
        if self.player.is_playing() && step + 1 < self.run.steps() {
            let ((from, _), share) = (walkers.remove(0), self.player.position().fract() as f32);
            let onward = replay
                .relaxations(step + 1)
                .into_iter()
                .map(|relaxation| standing(relaxation.node));
            walkers.splice(..0, onward.map(|(to, moves)| (from.towards(to, share), moves)));
        }
        walkers
    }

    fn draw_walkers(&self, scene: &mut Scene, lens: &Lens, theme: &Theme) {
        let (size, walkers) = (lens.cell_size(), self.walkers(lens));
        let radius = (size * 0.42).clamp(2.5, 19.0);
        let centres: Vec<_> = walkers.iter().map(|walker| walker.0).collect();
        scene.dots(centres.clone(), radius, theme.text(WALKER));
        // At rest, the front of the queue is the solid one, as it is in the queue's own picture.
        let solid = usize::from(!self.player.is_playing());
        scene.dots(centres[solid.min(centres.len())..].into(), radius * 0.8, theme.floor);
        for (place, &(at, moves)) in walkers.iter().enumerate().filter(|_| size >= NUMBER_ROOM) {
            let colour = if place < solid { theme.floor } else { theme.ink };
            scene.label(Label::new(moves.to_string(), at, radius * 1.05, colour).face(Face::Bold));
        }
    }

    pub(super) fn draw_queue(&self, scene: &mut Scene) {
        let tile = |node| (self.distance(node).to_string(), self.run.grid.cell(node).to_string());
        let strip = Strip {
            algorithm: WALKER,
            caption: "The queue: out at the left, in at the right",
            tiles: self.run.replay.frontier(self.player.step()).into_iter().map(tile).collect(),
            slots: ((scene.surface.width / 46.0) as usize).max(2),
        };
        strip.draw(scene);
    }
}
