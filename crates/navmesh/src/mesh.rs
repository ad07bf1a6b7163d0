//! The mesh itself, as half-edges.

use std::ops::Range;

use crate::{Point, Portal, bridges::Beyond, index::Index};

/// In place of an index: a wall has no twin, and the start no parent.
pub(crate) const NONE: u32 = u32::MAX;

/// Convex polygons that cover the open ground and meet edge to edge. Every vertex is on a wall.
#[derive(Clone, Debug, Default)]
pub struct Mesh {
    /// Each polygon's lie together, anticlockwise.
    pub(crate) edges: Vec<Edge>,
    /// Each polygon's first edge, and then the number of edges.
    pub(crate) firsts: Vec<u32>,
    pub(crate) vertices: Vec<Vertex>,
    /// Each polygon's place in the order that [`Beyond`] refers to.
    pub(crate) ranks: Vec<u32>,
    pub(crate) index: Index,
}

/// One side of a polygon, which lies to its left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub from: Point,
    /// The vertex at `from`.
    pub vertex: u32,
    pub next: u32,
    /// The same side as the neighbouring polygon has it.
    pub twin: u32,
    pub polygon: u32,
    pub beyond: Beyond,
}

/// A wedge of open ground between two walls. Walls that touch leave two vertices at one point, and
/// that is all that keeps a route from slipping between them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Vertex {
    pub at: Point,
    /// The wall that leaves it.
    pub edge: u32,
    /// The directions of its walls. The wedge runs anticlockwise from the first to the second.
    pub walls: [Point; 2],
}

impl Mesh {
    pub fn polygon_count(&self) -> usize {
        self.firsts.len() - 1
    }

    /// A polygon's corners, anticlockwise.
    pub fn outline(&self, polygon: u32) -> impl Iterator<Item = Point> {
        self.edges_of(polygon).map(|edge| self.edge(edge).from)
    }

    /// The number of the vertex at each of those corners.
    pub fn vertices_of(&self, polygon: u32) -> impl Iterator<Item = u32> {
        self.edges_of(polygon).map(|edge| self.edge(edge).vertex)
    }

    /// Each neighbour of a polygon, and the way into it.
    pub fn portals(&self, polygon: u32) -> impl Iterator<Item = (u32, Portal)> {
        let edges = self.edges_of(polygon).map(|edge| self.edge(edge));
        edges.filter(|edge| edge.twin != NONE).map(|edge| {
            let twin = self.edge(edge.twin);
            (twin.polygon, Portal { right: edge.from, left: twin.from })
        })
    }

    /// The polygon that holds `point`, unless that is in a wall or on one.
    pub fn locate(&self, point: Point) -> Option<u32> {
        self.index.near(point).iter().copied().find(|&polygon| {
            self.edges_of(polygon).map(|edge| self.edge(edge)).all(|edge| {
                let (one, other) = (edge.from - point, self.edge(edge.next).from - point);
                let is_touching =
                    || if edge.twin == NONE { one.dot(other) <= 0 } else { edge.from == point };
                one.cross(other) > 0 || (one.cross(other) == 0 && !is_touching())
            })
        })
    }

    #[inline(always)]
    pub(crate) fn edge(&self, edge: u32) -> &Edge {
        &self.edges[edge as usize]
    }

    pub(crate) fn edges_of(&self, polygon: u32) -> Range<u32> {
        self.firsts[polygon as usize]..self.firsts[polygon as usize + 1]
    }
}
