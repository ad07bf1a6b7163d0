//! A graph as the reader sees it: named vertices with places, and edges with weights.

pub mod demo;
pub mod diagram;
pub mod guess;
pub mod hand;
pub mod link;
pub mod placement;
pub mod samples;
pub mod study;

use pathcore::{Cost, Graph, Node};
use pathfiles::graphs::{self, NamedGraph, name_order};

use crate::kit::{picture::Point, words};

pub use pathfiles::graphs::{Edge, UNIT, plain_weight};

pub use demo::Demo;

pub const HEAVIEST: Cost = 1_000_000 * UNIT;
pub const MOST_VERTICES: usize = 26;
pub const MOST_EDGES: usize = 100;
pub const LONGEST_NAME: usize = 30;
/// Names for new vertices. I and O come last, since they pass for numbers.
pub const LETTERS: &str = "ABCDEFGHJKLMNPQRSTUVWXYZIO";
/// The size of the picture in which a reader's graph lies.
pub const SHEET: Point = Point::new(480.0, 330.0);

#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    /// In the order in which ties are broken. [`insert`](Self::insert) keeps it alphabetical.
    pub vertices: Vec<Vertex>,
    pub edges: Vec<Edge>,
    pub start: Node,
    pub goal: Option<Node>,
    pub sheet: Point,
    /// Whether distance in the picture means anything. If not, guesses have to be given.
    pub to_scale: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Vertex {
    pub name: String,
    pub at: Point,
    pub guess: Option<Cost>,
}

impl Network {
    pub fn empty(to_scale: bool) -> Self {
        Self { vertices: vec![], edges: vec![], start: 0, goal: None, sheet: SHEET, to_scale }
    }

    pub fn nodes(&self) -> std::ops::Range<Node> {
        0..self.vertices.len() as Node
    }

    pub fn name(&self, node: Node) -> &str {
        &self.vertices[node as usize].name
    }

    pub fn at(&self, node: Node) -> Point {
        self.vertices[node as usize].at
    }

    pub fn find(&self, name: &str) -> Option<Node> {
        self.nodes().find(|&node| self.name(node) == name)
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

    /// A vertex's adjacency list, in the order of the vertices, as textbooks take them.
    pub fn steps_from(&self, from: Node) -> impl Iterator<Item = (Node, Cost)> {
        self.nodes().flat_map(move |to| {
            let edges = self.edges.iter().filter(move |edge| edge.leads(from, to));
            edges.map(move |edge| (to, edge.weight))
        })
    }

    /// Every step that can be walked: from, to, weight.
    pub fn steps(&self) -> impl Iterator<Item = (Node, Node, Cost)> {
        self.nodes().flat_map(|from| self.steps_from(from).map(move |(to, cost)| (from, to, cost)))
    }

    pub fn graph(&self) -> Graph {
        let mut graph = Graph::new(self.vertices.len());
        self.steps().for_each(|(from, to, weight)| graph.add_arc(from, to, weight));
        graph
    }

    /// The same without its picture, as a text would give it.
    pub fn named(&self) -> NamedGraph {
        let unplaced =
            |vertex: &Vertex| graphs::Vertex { name: vertex.name.clone(), guess: vertex.guess };
        NamedGraph {
            vertices: self.vertices.iter().map(unplaced).collect(),
            edges: self.edges.iter().map(|edge| edge.weighing(edge.weight)).collect(),
            is_fine: false,
        }
    }

    /// Adds a vertex in its place among the names, and returns its number.
    pub fn insert(&mut self, name: &str, at: Point) -> Node {
        let place =
            self.vertices.partition_point(|other| name_order(&other.name) < name_order(name));
        if !self.vertices.is_empty() {
            self.renumber(|node| node + Node::from(node >= place as Node));
        }
        self.vertices.insert(place, Vertex { name: name.into(), at, guess: None });
        place as Node
    }

    /// Removes a vertex that is neither the start nor the goal, and its edges.
    pub fn remove(&mut self, gone: Node) {
        self.vertices.remove(gone as usize);
        self.edges.retain(|edge| edge.from != gone && edge.to != gone);
        self.renumber(|node| node - Node::from(node > gone));
    }

    fn renumber(&mut self, new: impl Fn(Node) -> Node) {
        for edge in &mut self.edges {
            (edge.from, edge.to) = (new(edge.from), new(edge.to));
        }
        (self.start, self.goal) = (new(self.start), self.goal.map(&new));
    }
}

pub fn weight_text(weight: Cost) -> String {
    words::number(weight as f64 / UNIT as f64, 3)
}
