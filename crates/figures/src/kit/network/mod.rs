//! A graph as the reader sees it: a named graph with its ends, and a place for each vertex.

pub mod demo;
pub mod diagram;
pub mod placement;
pub mod samples;
pub mod study;

use std::ops::{Deref, Range};

use pathcore::{Cost, Node};
use pathfiles::graphs::NamedGraph;

use crate::kit::{inspection::Inspection, picture::Point, words};

pub use demo::Demo;
pub use pathfiles::graphs::{Edge, UNIT};

/// The width and height of a picture, unless its graph needs more room.
pub const USUAL_EXTENT: Point = Point::new(480.0, 330.0);
/// In a graph that is drawn to scale, the length that counts as a cost of 1.
pub const SCALE: f64 = 50.0;

#[derive(Clone, Debug)]
pub struct Network {
    pub graph: NamedGraph,
    pub places: Vec<Point>,
    pub start: Node,
    pub goals: Vec<Node>,
    pub extent: Point,
}

impl Deref for Network {
    type Target = NamedGraph;

    fn deref(&self) -> &NamedGraph {
        &self.graph
    }
}

impl Network {
    /// Its vertices have yet to be placed.
    pub fn new(graph: NamedGraph, start: Node, goals: Vec<Node>) -> Self {
        let places = vec![Point::new(0.0, 0.0); graph.vertices.len()];
        Self { graph, places, start, goals, extent: USUAL_EXTENT }
    }

    pub fn nodes(&self) -> Range<Node> {
        0..self.vertices.len() as Node
    }

    pub fn at(&self, node: Node) -> Point {
        self.places[node as usize]
    }

    /// `A–B`, or `A→B` for a one-way edge.
    pub fn edge_name(&self, edge: &Edge) -> String {
        [self.name(edge.from), if edge.one_way { "→" } else { "–" }, self.name(edge.to)].concat()
    }

    /// `9 vertices and 15 edges`
    pub fn size_text(&self) -> String {
        let vertices = self.vertices.len();
        let noun = if vertices == 1 { "vertex" } else { "vertices" };
        format!("{vertices} {noun} and {}", words::counted(self.edges.len(), "edge"))
    }

    /// The inspector's card, with only its title and place.
    pub fn card(&self, node: Node) -> Inspection {
        let role = match self.goals[..] {
            _ if node == self.start => ", the start",
            [goal] if node == goal => ", the goal",
            _ if self.goals.contains(&node) => ", a goal",
            _ => "",
        };
        Inspection {
            x: self.at(node).x / self.extent.x,
            y: self.at(node).y / self.extent.y,
            title: format!("Vertex {}{role}", self.name(node)),
            ..Inspection::default()
        }
    }

    pub fn straight_line(&self, from: Node, to: Node) -> Cost {
        (f64::from(self.at(from).distance(self.at(to))) / SCALE * UNIT as f64) as Cost
    }

    /// Makes the heuristic the straight line to the nearest goal, rounded down to the weights' last
    /// decimal place. That keeps the sums short, and a consistent heuristic consistent.
    pub fn use_straight_lines(&mut self) {
        let divides_all = |grain: &Cost| self.edges.iter().all(|edge| edge.weight % grain == 0);
        let grain = [UNIT, UNIT / 10, UNIT / 100].into_iter().find(divides_all).unwrap_or(1);
        for node in self.nodes() {
            let nearest = self.goals.iter().map(|&goal| self.straight_line(node, goal)).min();
            self.graph.vertices[node as usize].heuristic = nearest.map(|line| line / grain * grain);
        }
    }
}
