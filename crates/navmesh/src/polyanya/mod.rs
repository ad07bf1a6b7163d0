//! Polyanya, by Cui, Harabor and Grastien: A\* over cones of sight, which finds the shortest route.
//!
//! A cone is pushed through one polygon at a time, and splits among its far edges. Where it grazes a
//! corner, that corner becomes a root, with cones of its own for the shadow behind it. The paper makes
//! those at once. Here the corner waits in the queue, so each is expanded once, at its least cost.
//!
//! A route that only brushes a corner is taken to turn there by no angle at all. So every leg has
//! room on at least one side, and no cone without width is ever needed.

mod cone;
mod trip;

use std::{cmp::Reverse, collections::BinaryHeap};

pub use cone::Cone;

use crate::{Mesh, Point, Route, mesh::NONE};
use trip::Trip;

/// What the search is doing, for a picture of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// It takes up the start or a corner, which it reached from `parent`.
    Root { at: Point, parent: Point },
    /// It pushes a cone through the next polygon.
    Advance(Cone),
    /// In either, it sees this far.
    See(Cone),
}

/// Used again, it keeps its memory, and takes time in proportion to what it searches.
#[derive(Debug, Default)]
pub struct Polyanya {
    /// For each vertex, and then for the start and the goal.
    labels: Vec<Label>,
    touched: Vec<u32>,
    queue: BinaryHeap<Reverse<Entry>>,
    /// The cones that the queue refers to.
    waiting: Vec<Waiting>,
    searched: usize,
}

/// The best way yet found to a vertex.
#[derive(Clone, Copy, Debug)]
struct Label {
    cost: f64,
    parent: u32,
    is_closed: bool,
}

const UNSEEN: Label = Label { cost: f64::INFINITY, parent: NONE, is_closed: false };

#[derive(Clone, Copy, Debug)]
struct Waiting {
    cone: Cone,
    /// The vertex at the cone's root.
    root: u32,
    /// Its edge, as the polygon that it is about to enter has it.
    entry: u32,
}

/// A priority, and the number of a vertex or, past those, of a waiting cone.
/// The bits of floats that are not negative sort as the floats do.
type Entry = (u64, u32);

impl Polyanya {
    /// The shortest route. `None` if there is none, or if an end is not on open ground.
    pub fn run(&mut self, mesh: &Mesh, from: Point, to: Point) -> Option<Route> {
        self.run_watched(mesh, from, to, |_| {})
    }

    /// The same, telling `watch` all that it does.
    pub fn run_watched(
        &mut self,
        mesh: &Mesh,
        from: Point,
        to: Point,
        watch: impl FnMut(Event),
    ) -> Option<Route> {
        self.touched.drain(..).for_each(|vertex| self.labels[vertex as usize] = UNSEEN);
        self.labels.resize(mesh.vertices.len() + 2, UNSEEN);
        self.queue.clear();
        self.waiting.clear();
        self.searched = 0;
        Trip::run(self, mesh, [from, to], watch)
    }

    /// How many roots and cones the last search expanded.
    pub fn searched(&self) -> usize {
        self.searched
    }
}
