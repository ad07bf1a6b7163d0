//! Which portals can lead to which goals.
//!
//! A bridge is a portal that is the only way between its two sides, such as the door of a room with
//! no other. A shortest route crosses it only if the goal is on the far side. Ranked in depth-first
//! order, the polygons on one side of a bridge are a single run, so the test is one comparison.

use crate::mesh::{Mesh, NONE};

/// The ranks of the goals for which an edge is worth crossing. The run may wrap round.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Beyond {
    first: u32,
    count: u32,
}

impl Beyond {
    pub const NOTHING: Self = Self { first: 0, count: 0 };

    #[inline(always)]
    pub fn has(self, rank: u32) -> bool {
        rank.wrapping_sub(self.first) < self.count
    }

    fn others(self) -> Self {
        Self { first: self.first + self.count, count: self.count.wrapping_neg() }
    }
}

/// A polygon on the stack of Tarjan's search for bridges.
struct Visit {
    polygon: u32,
    /// Its own edge towards its parent.
    entry: u32,
    edges_left: std::ops::Range<u32>,
    /// The lowest rank that its subtree has a portal to.
    lowest: u32,
}

impl Mesh {
    /// Fills in `ranks`, and every portal's `beyond`.
    pub(crate) fn find_bridges(&mut self) {
        self.ranks = vec![NONE; self.polygon_count()];
        let mut ranked = 0;
        for polygon in 0..self.polygon_count() as u32 {
            if self.ranks[polygon as usize] == NONE {
                ranked += self.rank_island(polygon, ranked);
            }
        }
    }

    /// Returns how many polygons the island has.
    fn rank_island(&mut self, root: u32, first: u32) -> u32 {
        let (mut stack, mut loops, mut rank) = (Vec::new(), Vec::new(), first);
        let mut found = Some((root, NONE));
        loop {
            if let Some((polygon, entry)) = found.take() {
                self.ranks[polygon as usize] = rank;
                stack.push(Visit {
                    polygon,
                    entry,
                    edges_left: self.edges_of(polygon),
                    lowest: rank,
                });
                rank += 1;
            }
            let visit = stack.last_mut().expect("the root is the last to go");
            if let Some(edge) = visit.edges_left.next() {
                let twin = self.edge(edge).twin;
                if twin != NONE && edge != visit.entry {
                    let neighbour = self.edge(twin).polygon;
                    match self.ranks[neighbour as usize] {
                        NONE => found = Some((neighbour, twin)),
                        seen => {
                            visit.lowest = visit.lowest.min(seen);
                            loops.push(edge);
                        }
                    }
                }
                continue;
            }
            let Visit { polygon, entry, lowest, .. } = stack.pop().expect("it was just seen");
            let Some(parent) = stack.last_mut() else { break };
            parent.lowest = parent.lowest.min(lowest);
            let (own, twin) = (self.ranks[polygon as usize], self.edge(entry).twin);
            if lowest < own {
                loops.extend([entry, twin]);
            } else {
                let subtree = Beyond { first: own, count: rank - own };
                self.edges[twin as usize].beyond = subtree;
                self.edges[entry as usize].beyond = subtree.others();
            }
        }
        let island = Beyond { first, count: rank - first };
        loops.into_iter().for_each(|edge| self.edges[edge as usize].beyond = island);
        island.count
    }
}
