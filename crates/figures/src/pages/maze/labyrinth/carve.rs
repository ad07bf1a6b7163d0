//! The picture of the carving: rock, tunnels, the thread and its head.

use pathcore::{Algorithm, Node};

use super::{Labyrinth, Part};
use crate::{
    kit::picture::{
        Face, Label, Lens, Pen, Point, Scene,
        palette::{Colour, Theme},
    },
    pages::maze::{carving::Room, lattice, solving::line_width, strip::Strip},
};

const CARVER: Algorithm = Algorithm::DepthFirst;

/// Between the floor and the walls in either theme, so that it looks solid.
fn rock(theme: &Theme) -> Colour {
    theme.rule.mix(theme.wall, if theme.dark { 0.24 } else { 0.42 })
}

impl Labyrinth {
    pub(super) fn draw_carving(&self, scene: &mut Scene, lens: &Lens, theme: &Theme) {
        self.draw_tunnels(scene, lens, theme);
        if self.part == Part::Thread {
            self.draw_tracks(scene, lens, theme);
        }
        self.draw_dead_ends(scene, lens, theme);
        self.draw_thread(scene, lens, theme);
        if self.part == Part::Thread {
            self.draw_letters(scene, lens, theme);
        }
    }

    /// From 1 at the step that popped a room, fading to 0 in about a second of playing.
    fn afterglow(&self, room: Room) -> Option<f32> {
        let age = self.player.step().checked_sub(room.popped)?;
        let wake = if self.player.is_at_end() { 0.0 } else { 1.0 };
        Some(wake * (1.0 - age as f32 / (self.carving.steps() as f32 / 12.0)).max(0.0))
    }

    fn draw_tunnels(&self, scene: &mut Scene, lens: &Lens, theme: &Theme) {
        let (carving, step) = (&self.carving, self.player.step());
        let (rock, floor) = (rock(theme), theme.floor);
        let colour = |room: Room| match self.afterglow(room) {
            _ if room.pushed > step => rock,
            Some(glow) => floor.mix(theme.mud, 0.75 * glow),
            None => floor.mix(theme.fill(CARVER), 0.2),
        };
        scene.raster = Some(lens.raster(|node| colour(carving.room(node)).0));

        let is_rock = |node: Node| carving.room(node).pushed > step;
        let unbroken = carving.order[carving.carved(step).len()..].iter().filter_map(|&node| {
            carving.room(node).parent.map(|parent| (node.min(parent), node.max(parent)))
        });
        let (buried, exposed): (Vec<_>, Vec<_>) = carving
            .maze
            .walls()
            .chain(unbroken)
            .partition(|wall| is_rock(wall.0) && is_rock(wall.1));
        lattice::walls(scene, lens, buried, Pen::new(rock.mix(theme.wall, 0.14), 1.0));
        lattice::walls(scene, lens, exposed, Pen::new(theme.wall, lattice::wall_width(lens)));
    }

    /// Where the thread has lain, which in the end is the whole maze as a tree.
    fn draw_tracks(&self, scene: &mut Scene, lens: &Lens, theme: &Theme) {
        let pen = Pen::new(theme.floor.mix(theme.fill(CARVER), 0.3), line_width(lens) * 0.6);
        for &node in self.carving.carved(self.player.step()) {
            let room = self.carving.room(node);
            if let Some(parent) = room.parent.filter(|_| room.popped <= self.player.step()) {
                scene.line(lens.trail(&[node, parent]), pen);
            }
        }
    }

    fn draw_dead_ends(&self, scene: &mut Scene, lens: &Lens, theme: &Theme) {
        let is_lettered = self.part == Part::Thread;
        let arm = (lens.cell_size() * if is_lettered { 0.09 } else { 0.17 }).max(1.5);
        for node in self.carving.dead_ends() {
            let glow = self.afterglow(self.carving.room(node));
            let Some(glow) = glow.filter(|&glow| is_lettered || glow > 0.0) else { continue };
            let at = lens.centre(node);
            let cross = [arm, -arm].map(|dy| [at.shifted(-arm, -dy), at.shifted(arm, dy)]);
            let ink = theme.ink.opacity(if is_lettered { 0.8 } else { glow });
            scene.segments(cross.into(), Pen::new(ink, (arm * 0.4).min(2.5)));
        }
    }

    fn draw_thread(&self, scene: &mut Scene, lens: &Lens, theme: &Theme) {
        let (carving, step) = (&self.carving, self.player.step());
        let Some(head) = carving.head(step) else { return };
        // While playing, the head slides in from the room that it was in a step ago.
        let share = if self.player.is_playing() { self.player.position().fract() } else { 1.0 };
        let share = (share as f32 * if self.part == Part::Thread { 3.0 } else { 1.0 }).min(1.0);
        let before = carving.head(step.saturating_sub(1)).unwrap_or(head);
        let at = lens.centre(before).towards(lens.centre(head), share);
        let to_head =
            |way: &[Node]| -> Vec<Point> { lens.trail(way).into_iter().chain([at]).collect() };

        let (pen, rewinds) =
            (Pen::new(theme.text(CARVER), line_width(lens)), carving.rewinds(step));
        if let [wound_in @ .., _] = carving.rewound(step) {
            let dots = Pen::new(theme.ink, pen.width * 0.6).dashed(0.1, pen.width * 1.3);
            scene.line(to_head(wound_in), dots);
        }
        let laid = carving.path_to(if rewinds { head } else { before });
        scene.line(to_head(&laid), pen);

        let radius = (lens.cell_size() * 0.36).clamp(4.5, 17.0);
        scene.dot(at, radius * 1.7, theme.fill(CARVER).opacity(0.3));
        scene.dot(at, radius, pen.colour);
        if rewinds {
            scene.dot(at, radius * 0.62, theme.floor);
        }
    }

    fn draw_letters(&self, scene: &mut Scene, lens: &Lens, theme: &Theme) {
        let (step, size) = (self.player.step(), lens.cell_size());
        for &node in self.carving.carved(step) {
            let is_stacked = self.carving.room(node).popped > step;
            let colour = if is_stacked { theme.ink } else { theme.faint };
            let at = lens.centre(node).shifted(-size * 0.3, -size * 0.29);
            let label = Label::new(self.carving.letter(node), at, 9.0 + size * 0.1, colour);
            scene.label(label.face(if is_stacked { Face::Bold } else { Face::Plain }));
        }
    }

    pub(super) fn draw_stack(&self, scene: &mut Scene) {
        let carving = &self.carving;
        let thread = carving.thread(self.player.step());
        let strip = Strip {
            algorithm: CARVER,
            caption: "The stack: rooms come and go at the right",
            tiles: thread
                .iter()
                .map(|&room| (carving.letter(room).into(), String::new()))
                .collect(),
            slots: carving.dead_ends().map(|room| carving.path_to(room).len()).max().unwrap_or(1),
        };
        strip.draw(scene);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rock_stands_out_from_the_page_the_floor_and_the_walls() {
        for theme in [Theme::LIGHT, Theme::DARK] {
            for other in [theme.paper, theme.floor, theme.wall] {
                assert!(rock(&theme).0[1].abs_diff(other.0[1]) > 40, "{other}");
            }
        }
    }
}
