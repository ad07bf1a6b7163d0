//! From walls to a mesh: triangulate, keep the open triangles, and merge them while they stay convex.

mod grid;
mod obstacles;

use spade::{ConstrainedDelaunayTriangulation, Point2, Triangulation};

use crate::{
    Mesh, Point,
    bridges::Beyond,
    index::Index,
    mesh::{Edge, NONE, Vertex},
};

/// Why there is no mesh. The message is a sentence with no full stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MeshError {
    #[error(
        "a navigation mesh needs all open cells to cost the same, since it measures only distance"
    )]
    UnevenCosts,
    #[error("a navigation mesh cannot take hexagons, since it follows the sides of squares")]
    Hexagons,
    #[error("a navigation mesh is limited to 2,000,000 straight stretches of wall")]
    TooManyWalls,
    #[error("two obstacles cross between whole coordinates, near {},{}", .0.x, .0.y)]
    Inexact(Point),
}

/// One side of a triangle, and later of a polygon. Sides 2n and 2n + 1 are the same line, both ways.
#[derive(Clone, Copy)]
struct Side {
    from: Point,
    next: usize,
    previous: usize,
    is_wall: bool,
    /// It borders open ground, and has not been merged away.
    is_kept: bool,
}

impl Mesh {
    /// The walls enclose the ground, and meet only at their ends. `is_open` is given a point inside
    /// each triangle, with its coordinates tripled.
    fn within(walls: &[[Point; 2]], is_open: impl Fn(Point) -> bool) -> Self {
        let mut sides = triangulate(walls, is_open);
        merge(&mut sides);
        let mut mesh = Self::default();
        mesh.list_polygons(&sides);
        mesh.list_vertices();
        mesh.find_bridges();
        mesh.index = Index::of(&mesh);
        mesh
    }

    fn list_polygons(&mut self, sides: &[Side]) {
        let mut edge_of = vec![NONE; sides.len()];
        for start in (0..sides.len()).filter(|&side| sides[side].is_kept) {
            if edge_of[start] != NONE {
                continue;
            }
            let (polygon, first) = (self.firsts.len() as u32, self.edges.len() as u32);
            self.firsts.push(first);
            let mut side = start;
            while edge_of[side] == NONE {
                let Side { from, next: after, .. } = sides[side];
                edge_of[side] = self.edges.len() as u32;
                let next = if after == start { first } else { edge_of[side] + 1 };
                let (vertex, twin, beyond) = (NONE, NONE, Beyond::NOTHING);
                self.edges.push(Edge { from, vertex, next, twin, polygon, beyond });
                side = after;
            }
        }
        self.firsts.push(self.edges.len() as u32);
        for side in (0..sides.len()).filter(|&side| sides[side].is_kept && !sides[side].is_wall) {
            self.edges[edge_of[side] as usize].twin = edge_of[side ^ 1];
        }
    }

    /// Swings round the end of each wall, through the open ground, to the wall that leaves it.
    fn list_vertices(&mut self) {
        for arriving in 0..self.edges.len() {
            let Edge { from: behind, next: mut edge, twin: NONE, .. } = self.edges[arriving] else {
                continue;
            };
            loop {
                self.edges[edge as usize].vertex = self.vertices.len() as u32;
                match self.edge(edge).twin {
                    NONE => break,
                    twin => edge = self.edge(twin).next,
                }
            }
            let (at, ahead) = (self.edge(edge).from, self.edge(self.edge(edge).next).from);
            self.vertices.push(Vertex { at, edge, walls: [ahead - at, behind - at] });
        }
    }
}

fn triangulate(walls: &[[Point; 2]], is_open: impl Fn(Point) -> bool) -> Vec<Side> {
    let mut points = walls.as_flattened().to_vec();
    points.sort_unstable();
    points.dedup();
    let number = |end| points.binary_search(&end).expect("every end is listed");
    let triangles = ConstrainedDelaunayTriangulation::<Point2<f64>>::bulk_load_cdt(
        points.iter().map(|point| Point2::new(point.x.into(), point.y.into())).collect(),
        walls.iter().map(|wall| wall.map(number)).collect(),
    );
    let triangles = triangles.expect("whole numbers are finite");
    let sides = triangles.directed_edges().map(|side| {
        let [from, to, apex] = [side, side.next(), side.prev()].map(|it| points[it.from().index()]);
        Side {
            from,
            next: side.next().index(),
            previous: side.prev().index(),
            is_wall: side.is_constraint_edge(),
            is_kept: !side.face().is_outer() && is_open(from + to + apex),
        }
    });
    sides.collect()
}

/// Hertel and Mehlhorn's way: drop each diagonal that no corner needs, here the longest first.
fn merge(sides: &mut [Side]) {
    let is_diagonal = |&side: &usize| sides[side].is_kept && !sides[side].is_wall;
    // As points, so that one sort serves for both this and the vertices.
    let ranked = |side: usize| {
        Point::new(-((sides[side ^ 1].from - sides[side].from).length() as i32), side as i32)
    };
    let mut diagonals: Vec<_> =
        (0..sides.len()).step_by(2).filter(is_diagonal).map(ranked).collect();
    diagonals.sort_unstable();
    for side in diagonals.into_iter().map(|ranked| ranked.y as usize) {
        let joints = [side, side ^ 1].map(|side| (sides[side].previous, sides[side ^ 1].next));
        let stays_convex = |&(before, after): &(usize, usize)| {
            let at = sides[after].from;
            let (arriving, leaving) = (at - sides[before].from, sides[after ^ 1].from - at);
            arriving.cross(leaving) > 0 || arriving.is_along(leaving)
        };
        if joints.iter().all(stays_convex) {
            for (before, after) in joints {
                (sides[before].next, sides[after].previous) = (after, before);
            }
            (sides[side].is_kept, sides[side ^ 1].is_kept) = (false, false);
        }
    }
}
