//! One search: its loop, and its three kinds of expansion.

use std::{cmp::Reverse, iter::successors};

use super::{Cone, Event, Label, Polyanya, Waiting};
use crate::{
    Mesh, Point, Route,
    mesh::{Edge, NONE, Vertex},
};

/// One way counts as shorter than another only by more than rounding could explain.
const SHORTER: f64 = 1.0 - 1e-12;

pub(super) struct Trip<'a, W> {
    memory: &'a mut Polyanya,
    mesh: &'a Mesh,
    ends: [Point; 2],
    /// The start's number among the vertices. The goal has the next.
    start: u32,
    goal_polygon: u32,
    goal_rank: u32,
    watch: W,
}

/// The point that the cones in hand spread from.
#[derive(Clone, Copy)]
struct Root {
    vertex: u32,
    at: Point,
    cost: f64,
}

impl<'a, W: FnMut(Event)> Trip<'a, W> {
    pub fn run(
        memory: &'a mut Polyanya,
        mesh: &'a Mesh,
        ends: [Point; 2],
        watch: W,
    ) -> Option<Route> {
        let (polygon, goal_polygon) = (mesh.locate(ends[0])?, mesh.locate(ends[1])?);
        let (start, goal_rank) = (mesh.vertices.len() as u32, mesh.ranks[goal_polygon as usize]);
        let mut trip = Self { memory, mesh, ends, start, goal_polygon, goal_rank, watch };
        trip.expand_start(polygon);
        loop {
            let Reverse((_, item)) = trip.memory.queue.pop()?;
            match item.checked_sub(start + 1) {
                None => trip.expand_corner(item),
                Some(0) => return Some(trip.route()),
                Some(cone) => trip.follow(trip.memory.waiting[cone as usize - 1]),
            }
        }
    }

    fn route(&self) -> Route {
        let parent = |&vertex: &u32| Some(self.label(vertex).parent).filter(|&it| it != NONE);
        let back: Vec<_> = successors(Some(self.start + 1), parent).collect();
        Route::through(back.into_iter().rev().map(|vertex| self.place(vertex)))
    }

    /// The start sees the whole of its polygon, or of both if it lies on a portal.
    fn expand_start(&mut self, polygon: u32) {
        let (mesh, at) = (self.mesh, self.ends[0]);
        let root = Root { vertex: self.start, at, cost: 0.0 };
        self.memory.searched += 1;
        (self.watch)(Event::Root { at, parent: at });
        let other =
            mesh.portals(polygon).find(|(_, portal)| at.is_between(portal.right, portal.left));
        for polygon in [polygon].into_iter().chain(other.map(|it| it.0)) {
            if polygon == self.goal_polygon {
                self.see_goal(root);
            }
            for edge in mesh.edges_of(polygon).map(|edge| mesh.edge(edge)) {
                self.see_vertex(root, edge);
                self.see_edge(root, edge, [edge.from - at, mesh.edge(edge.next).from - at]);
            }
        }
    }

    /// Goes round the far edges of the polygons that meet at a corner, and looks at those in its
    /// shadow: between the way that the route was heading, and the wall that it bends round.
    fn expand_corner(&mut self, vertex: u32) {
        let label = &mut self.memory.labels[vertex as usize];
        if std::mem::replace(&mut label.is_closed, true) {
            return;
        }
        let (mesh, Label { cost, parent, .. }) = (self.mesh, *label);
        let corner @ Vertex { at, edge, .. } = mesh.vertices[vertex as usize];
        let (root, parent) = (Root { vertex, at, cost }, self.place(parent));
        let (heading, [goes_right, goes_left]) = (at - parent, corner.turns(at - parent));
        self.memory.searched += 1;
        (self.watch)(Event::Root { at, parent });

        let (mut spoke, mut is_past) = (edge, false);
        while spoke != NONE && (goes_left || !is_past) {
            if mesh.edge(spoke).polygon == self.goal_polygon {
                self.see_goal(root);
            }
            let mut edge = mesh.edge(mesh.edge(spoke).next);
            loop {
                let (next, right) = (mesh.edge(edge.next), edge.from - at);
                let is_in_shadow = if is_past { goes_left } else { goes_right };
                if is_in_shadow || heading.is_along(right) {
                    self.see_vertex(root, edge);
                }
                if next.vertex == vertex {
                    break;
                }
                let left = next.from - at;
                if !is_past && heading.cross(right) <= 0 && heading.cross(left) > 0 {
                    is_past = true;
                    let bound = |goes: bool, end: Point| if goes { end } else { heading };
                    self.see_edge(root, edge, [bound(goes_right, right), bound(goes_left, left)]);
                } else if is_in_shadow {
                    self.see_edge(root, edge, [right, left]);
                }
                edge = next;
            }
            spoke = edge.twin;
        }
    }

    /// Pushes a cone on for as long as it does not split, since that needs no queue.
    fn follow(&mut self, mut waiting: Waiting) {
        let cost = if waiting.root == self.start { 0.0 } else { self.label(waiting.root).cost };
        let root = Root { vertex: waiting.root, at: waiting.cone.root, cost };
        while let Some(only) = self.advance(root, waiting) {
            waiting = only;
        }
    }

    /// Takes a cone through one polygon. If just one cone comes out, it is returned and not queued.
    #[inline(always)]
    fn advance(&mut self, root: Root, Waiting { cone, entry, .. }: Waiting) -> Option<Waiting> {
        let (mesh, [right_ray, left_ray]) = (self.mesh, cone.rays);
        self.memory.searched += 1;
        (self.watch)(Event::Advance(cone));
        let entry = mesh.edge(entry);
        if entry.polygon == self.goal_polygon {
            let goal = self.ends[1] - root.at;
            if right_ray.cross(goal) >= 0 && left_ray.cross(goal) <= 0 {
                self.see_goal(root);
            }
        }

        // The far edges run from the right of the cone to its left.
        let mut edge = mesh.edge(entry.next);
        let mut next = mesh.edge(edge.next);
        while right_ray.cross(next.from - root.at) <= 0 {
            (edge, next) = (next, mesh.edge(next.next));
            if right_ray.cross(edge.from - root.at) == 0 {
                self.see_vertex(root, edge);
            }
        }
        let (mut ray, mut only, mut has_split) = (right_ray, None, false);
        loop {
            let left = next.from - root.at;
            let overshoot = left_ray.cross(left);
            if overshoot <= 0 && next.vertex != entry.vertex {
                self.see_vertex(root, next);
            }
            if let Some(found) =
                self.pass(root, edge, [ray, if overshoot < 0 { left } else { left_ray }])
                && let Some(earlier) = only.replace(found)
            {
                self.enqueue(root, earlier);
                has_split = true;
            }
            if overshoot >= 0 {
                break;
            }
            (ray, edge, next) = (left, next, mesh.edge(next.next));
        }
        if has_split {
            self.enqueue(root, only.take()?);
        }
        only
    }

    fn see_goal(&mut self, root: Root) {
        let cost = root.cost + (self.ends[1] - root.at).length();
        if self.improve(self.start + 1, root, cost) {
            self.memory.queue.push(Reverse((cost.to_bits(), self.start + 1)));
        }
    }

    /// The vertex where `edge` begins is in sight.
    #[inline(always)]
    fn see_vertex(&mut self, root: Root, &Edge { from: at, vertex, .. }: &Edge) {
        let cost = root.cost + (at - root.at).length();
        if self.improve(vertex, root, cost) {
            let can_turn = self.mesh.vertices[vertex as usize].turns(at - root.at) != [false; 2];
            // A way that cannot turn here still shows that no longer one should.
            self.memory.labels[vertex as usize].is_closed = !can_turn;
            if can_turn {
                let priority = cost + (self.ends[1] - at).length();
                self.memory.queue.push(Reverse((priority.to_bits(), vertex)));
            }
        }
    }

    #[inline(always)]
    fn improve(&mut self, vertex: u32, root: Root, cost: f64) -> bool {
        let label = &mut self.memory.labels[vertex as usize];
        let is_better = cost < label.cost * SHORTER;
        if is_better {
            (label.cost, label.parent) = (cost, root.vertex);
            self.memory.touched.push(vertex);
        }
        is_better
    }

    fn see_edge(&mut self, root: Root, edge: &Edge, rays: [Point; 2]) {
        if rays[0].cross(rays[1]) > 0
            && let Some(waiting) = self.pass(root, edge, rays)
        {
            self.enqueue(root, waiting);
        }
    }

    /// The cone on `edge`, if the goal could lie beyond it.
    #[inline(always)]
    fn pass(&mut self, root: Root, edge: &Edge, rays: [Point; 2]) -> Option<Waiting> {
        let ends = [edge.from - root.at, self.mesh.edge(edge.next).from - root.at];
        let cone = Cone { root: root.at, rays, edge: ends };
        (self.watch)(Event::See(cone));
        edge.beyond.has(self.goal_rank).then_some(Waiting {
            cone,
            root: root.vertex,
            entry: edge.twin,
        })
    }

    /// Drops a cone if it is shorter to reach all of it along the edge, from one of the edge's ends.
    /// That is Xin and Wang's filter, from the shortest paths on surfaces.
    fn enqueue(&mut self, root: Root, waiting: Waiting) {
        let (cone, entry) = (&waiting.cone, self.mesh.edge(waiting.entry));
        let (measured, width) = (cone.measure(), (cone.edge[1] - cone.edge[0]).length());
        let by_right =
            self.label(self.mesh.edge(entry.next).vertex).cost + measured.shares[1] * width;
        let by_left = self.label(entry.vertex).cost + (1.0 - measured.shares[0]) * width;
        let [to_right, to_left] =
            measured.distances.map(|distance| (root.cost + distance) * SHORTER);
        if by_right < to_left || by_left < to_right {
            return;
        }
        let priority = root.cost + cone.estimate(&measured, self.ends[1]);
        let item = self.start + 2 + self.memory.waiting.len() as u32;
        self.memory.waiting.push(waiting);
        self.memory.queue.push(Reverse((priority.to_bits(), item)));
    }

    #[inline(always)]
    fn label(&self, vertex: u32) -> Label {
        self.memory.labels[vertex as usize]
    }

    fn place(&self, vertex: u32) -> Point {
        match vertex.checked_sub(self.start) {
            Some(end) => self.ends[end as usize],
            None => self.mesh.vertices[vertex as usize].at,
        }
    }
}

impl Vertex {
    /// Whether a taut route that arrives with this heading can go on to the right, and to the left.
    #[inline(always)]
    fn turns(&self, heading: Point) -> [bool; 2] {
        let [first, last] = self.walls;
        if first.cross(last) > 0 {
            return [false; 2];
        }
        // In line with a fence, at its tip, the heading does not say which side the route is on.
        if heading.cross(first) == 0 && first.is_along(last) {
            return [true; 2];
        }
        [
            heading.cross(first) < 0 || heading.is_along(first),
            heading.cross(last) > 0 || heading.is_along(last),
        ]
    }
}
