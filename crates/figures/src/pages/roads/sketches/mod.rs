//! Graphs small enough to read, on which an idea is met before it is let loose on a country.

mod meeting;
mod removal;
mod turning;

pub use meeting::Meeting;
use pathcore::{Cost, Graph, Node};
pub use removal::Removal;
use schemars::JsonSchema;
use serde::Serialize;
pub use turning::Turning;

use crate::kit::{
    figure::BoardView,
    picture::{Colour, Face, Label, Pen, Point, Scene, Surface, palette::Theme},
    player::PlayerView,
};

/// Named vertices on a lattice, and two-way edges.
struct Sketch {
    shape: [u32; 2],
    vertices: &'static [(&'static str, f32, f32)],
    edges: &'static [(Node, Node, Cost)],
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SketchView {
    boards: [BoardView; 1],
    player: PlayerView,
    /// The score so far.
    tally: String,
    narration: String,
    /// The value of its own control.
    setting: &'static str,
    /// The numbers behind them, for the prose.
    numbers: Vec<u64>,
    alert: Option<String>,
    spoken: String,
}

impl Sketch {
    fn arcs(&self) -> impl Iterator<Item = (Node, Node, Cost)> {
        self.edges.iter().flat_map(|&(one, other, cost)| [(one, other, cost), (other, one, cost)])
    }

    fn network(&self) -> Graph {
        Graph::from_arcs(self.vertices.len(), self.arcs())
    }

    fn name(&self, node: Node) -> &'static str {
        self.vertices[node as usize].0
    }

    fn nodes(&self) -> impl Iterator<Item = Node> + use<> {
        0..self.vertices.len() as Node
    }

    fn board(&self, cursor: &'static str, label: String) -> [BoardView; 1] {
        [BoardView { cols: self.shape[0], rows: self.shape[1], cursor, label }]
    }

    fn on(&'static self, surface: Surface) -> Pad {
        let radius = (surface.width / 34.0).clamp(12.5, 19.0);
        Pad { sketch: self, scene: Scene::new(surface), theme: Theme::new(surface.dark), radius }
    }
}

/// A sketch being drawn.
struct Pad {
    sketch: &'static Sketch,
    scene: Scene,
    theme: Theme,
    radius: f32,
}

impl Pad {
    fn at(&self, node: Node) -> Point {
        let (_, x, y) = self.sketch.vertices[node as usize];
        let unit = self.scene.surface.width / self.sketch.shape[0] as f32;
        Point::new(x * unit, y * unit)
    }

    fn edge(&mut self, one: Node, other: Node, pen: Pen) {
        self.scene.line(vec![self.at(one), self.at(other)], pen);
    }

    fn number_size(&self) -> f32 {
        self.radius * 0.45 + 7.5
    }

    fn number(&mut self, value: Cost, at: Point, colour: Colour, face: Face) {
        let size = self.number_size();
        self.scene.dot(at, size * 0.68, self.theme.floor);
        self.scene.label(Label::new(value.to_string(), at, size, colour).face(face));
    }

    fn vertex(&mut self, node: Node, ring: Colour, fill: Colour, ink: Colour) {
        let at = self.at(node);
        self.scene.dot(at, self.radius, ring);
        self.scene.dot(at, self.radius - 2.0, fill);
        self.scene.label(
            Label::new(self.sketch.name(node), at, self.radius * 1.05, ink).face(Face::Bold),
        );
    }
}
