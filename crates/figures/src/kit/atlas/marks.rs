//! Marks that belong to the map of the United States. It is a light picture in either theme.

use pathcore::{Cell, End, Grid};

use super::{Trip, places, terrain};
use crate::kit::{
    gazetteer,
    picture::{Align, Colour, Face, Label, Lens, Pen, Point, Scene, Window, palette::Theme},
    run::{
        Run,
        paint::{self, Painter},
    },
};

pub const THEME: Theme = Theme::LIGHT;
/// As `.key.corridor` shows it.
const CORRIDOR: Colour = Colour::hex(0x12a594).opacity(0.7);
const HALO: Colour = THEME.paper.opacity(0.9);

/// The way from a mark to its name, as -1, 0 or 1 on each axis.
pub type Side = (i8, i8);
const LEFT: Side = (-1, 0);
const RIGHT: Side = (1, 0);
const ABOVE: Side = (0, -1);
pub const BELOW: Side = (0, 1);

/// One board of a figure, at one moment.
#[derive(Clone, Copy)]
pub struct Frame {
    pub board: usize,
    pub step: usize,
    /// Over the cells of the main map.
    pub lens: Lens,
}

impl Frame {
    /// The same window over any of the maps.
    pub fn lens_for(&self, grid: &Grid) -> Lens {
        let scale = terrain::fineness(grid) as u32;
        let Window { left, top, cols, rows } = self.lens.window;
        let [left, top, cols, rows] = [left, top, cols, rows].map(|cells| cells * scale);
        Lens::new(grid, Window { left, top, cols, rows }, self.lens.surface)
    }

    pub fn painter<'a>(&self, run: &'a Run) -> Painter<'a> {
        Painter { run, step: self.step, lens: self.lens_for(&run.grid), theme: THEME }
    }

    /// A search in full: its area, rings, frontier and route.
    pub fn search(&self, scene: &mut Scene, run: &Run) {
        let painter = self.painter(run);
        painter.wash(scene);
        painter.rings(scene);
        painter.frontier(scene);
        painter.route(scene);
    }

    /// The ways through the mountains that the main map makes cheap by decree.
    pub fn corridors(&self, scene: &mut Scene) {
        let pen = Pen::new(CORRIDOR, (self.lens.cell_size() * 1.5).max(5.0));
        for corridor in gazetteer::corridors() {
            scene.line(corridor.into_iter().map(|at| self.lens.project(at)).collect(), pen);
        }
    }

    pub fn text_size(&self) -> f32 {
        (8.5 + self.lens.surface.width / 120.0).clamp(10.0, 16.0)
    }

    /// A dot and a name.
    pub fn place(&self, scene: &mut Scene, name: &str, side: Side) {
        let Some(place) = places::named(name) else { return };
        let (at, size) = (self.lens.project(place.at), self.text_size());
        scene.dot(at, size * 0.27, THEME.floor);
        scene.dot(at, size * 0.18, THEME.ink);
        let align = alignment(side);
        let at = at.shifted(f32::from(side.0) * size * 0.45, f32::from(side.1) * size * 0.9);
        self.write(scene, Label::new(name, at, size, THEME.ink).face(Face::Italic).align(align));
    }

    pub fn write(&self, scene: &mut Scene, label: Label) {
        scene.label(label.halo(HALO).kept_on(self.lens.surface));
    }

    pub fn ends(&self, scene: &mut Scene, trip: Trip) {
        let [start, goal] = [End::Start, End::Goal].map(|end| trip.end(end));
        let [from, to] = [start, goal].map(|cell| self.lens.cell_centre(cell));
        let (size, width) = (self.text_size(), self.lens.surface.width);
        // On a short trip the names stand clear of the search: to each side if there is room.
        let is_short = from.distance(to) < size * 14.0;
        let has_room = from.x.min(to.x) > size * 7.0 && from.x.max(to.x) < width - size * 7.0;
        let [start_side, goal_side] = match (is_short && has_room, is_short) {
            (true, _) if from.x <= to.x => [LEFT, RIGHT],
            (true, _) => [RIGHT, LEFT],
            (_, true) if from.y <= to.y => [ABOVE, BELOW],
            (_, true) => [BELOW, ABOVE],
            _ => [BELOW, BELOW],
        };
        self.end(scene, End::Start, start, start_side, &[from, to]);
        self.end(scene, End::Goal, goal, goal_side, &[from, to]);
    }

    /// The name goes on its `side` unless it would cover another name there, or one of the `marks`.
    pub fn end(&self, scene: &mut Scene, end: End, cell: Cell, side: Side, marks: &[Point]) {
        if !self.lens.window.contains(cell) {
            return;
        }
        let (at, size) = (self.lens.cell_centre(cell), self.text_size());
        paint::end(scene, at, end, size * 0.45, &THEME);
        let names = [side, BELOW, ABOVE, LEFT, RIGHT].map(|side| {
            let at = at.shifted(f32::from(side.0) * size, f32::from(side.1) * size * 1.25);
            let name = Label::new(places::describe(cell), at, size, THEME.ink);
            name.face(Face::Bold).align(alignment(side)).kept_on(self.lens.surface)
        });
        self.write(scene, self.clear_of(scene, marks, names.clone()).unwrap_or(names[0].clone()));
    }

    /// The first of `labels` that covers no other, and none of the `marks`.
    pub fn clear_of(
        &self,
        scene: &Scene,
        marks: &[Point],
        labels: impl IntoIterator<Item = Label>,
    ) -> Option<Label> {
        let covers_mark = |label: &Label| {
            marks.iter().any(|&mark| label.touches([mark; 2], self.text_size() * 0.6))
        };
        labels.into_iter().find(|label| scene.has_room_for(label) && !covers_mark(label))
    }
}

fn alignment(side: Side) -> Align {
    [Align::Right, Align::Centre, Align::Left][(side.0 + 1) as usize]
}
