//! Draws a drawing, and a search of it.

mod ground;
mod hexagons;
mod numbers;
mod search;
mod unit;

use pathcore::{End, Node};

pub use numbers::meaning;
pub use search::arrow;

use crate::kit::{
    drawing::{Drawing, Paint},
    picture::{Colour, Face, Label, Lens, Point, Raster, Scene, palette::Theme},
    probe::Probe,
    run::{
        Run,
        paint::{self, Painter},
    },
};

// The sizes of cell, in pixels, from which each kind of detail is worth drawing.
const RULED: f32 = 7.0;
const TEXTURED: f32 = 12.0;
const NUMBERED: f32 = 26.0;
const ANNOTATED: f32 = 62.0;

/// Its layers are drawn by [`ground`](Self::ground), [`search`](Self::search) and
/// [`finish`](Self::finish), and a figure may add its own between them.
pub struct Board<'a> {
    pub drawing: &'a Drawing,
    pub probe: &'a Probe,
    pub lens: Lens,
    pub theme: Theme,
    pub scene: Scene,
    pub painter: Option<Painter<'a>>,
    /// Paint that the drawing may not hold yet.
    pub wet: Option<&'a Paint>,
    /// Dotted in beside a costlier route.
    pub cheapest: &'a [Node],
    /// The cells that this one has searched too are greyed.
    pub rival: Option<&'a Run>,
    /// Whether cells carry their numbers. It starts true wherever they fit.
    pub is_numbered: bool,
    /// Whether the page shows a level's art beneath, which the cells must only veil.
    pub is_over_art: bool,
    /// The colour of each cell, once a numbered board's ground is drawn.
    pub tints: Option<Raster>,
}

impl<'a> Board<'a> {
    pub fn new(
        drawing: &'a Drawing,
        probe: &'a Probe,
        lens: Lens,
        run: Option<&'a Run>,
        step: usize,
    ) -> Self {
        let theme = Theme::new(lens.surface.dark);
        let has_room = run.is_none_or(|run| meaning(run.algorithm()).is_some());
        Self {
            drawing,
            probe,
            lens,
            theme,
            scene: Scene::new(lens.surface),
            painter: run.map(|run| Painter { run, step, lens, theme }),
            wet: None,
            cheapest: &[],
            rival: None,
            is_numbered: has_room && lens.cell_size() >= NUMBERED,
            is_over_art: false,
            tints: None,
        }
    }

    /// Numbers would hide the art.
    pub fn over_art(self, is_over_art: bool) -> Self {
        Self { is_over_art, is_numbered: self.is_numbered && !is_over_art, ..self }
    }

    pub fn ground(&mut self) {
        self.ground_with(|_, tint| tint);
    }

    /// The same, with a last word on each cell's colour.
    pub fn ground_with(&mut self, retint: impl Fn(Node, Colour) -> Colour) {
        self.cells_with(retint);
        self.lines();
    }

    pub fn search(&mut self) {
        if let Some(painter) = self.painter {
            self.marks(painter);
            self.frontier(painter);
            self.unit(painter);
            self.routes(painter);
            self.jump_points(painter);
        }
        if self.is_numbered {
            self.numbers();
        }
    }

    /// Adds the ends and the cursor.
    pub fn finish(mut self) -> Scene {
        let setup = &self.drawing.setup;
        setup.goals.iter().chain([&setup.start]).for_each(|&end| self.body(end));
        setup.goals.iter().for_each(|&goal| self.end(goal, End::Goal));
        self.end(setup.start, End::Start);
        self.with_cursor()
    }

    pub fn with_cursor(mut self) -> Scene {
        if let Some(cell) = self.probe.cell() {
            paint::cursor(&mut self.scene, &self.lens, cell, &self.theme);
        }
        self.scene
    }

    pub fn end(&mut self, node: Node, end: End) {
        let Self { lens, theme, .. } = *self;
        if !lens.shows(node) {
            return;
        }
        let radius = (lens.cell_size() * 0.42).clamp(7.0, 22.0);
        lettered_end(&mut self.scene, lens.centre(node), end, radius, &theme);
    }
}

pub fn lettered_end(scene: &mut Scene, at: Point, end: End, radius: f32, theme: &Theme) {
    let (name, face, letter) = match end {
        End::Start => ("S", theme.floor, theme.ink),
        End::Goal => ("G", theme.ink, theme.floor),
    };
    scene.dot(at, radius + 1.5, theme.floor);
    scene.dot(at, radius, theme.ink);
    scene.dot(at, radius * 0.84, face);
    scene.label(Label::new(name, at, radius * 1.3, letter).face(Face::Bold));
}
