//! The state of one of Dijkstra's searches, for running two at once or very many in a row.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::Node;

/// A cost that is known not to be negative.
pub(crate) type Distance = u64;

/// The cost of what cannot be reached. It is above any route, and two of it still add up.
pub(crate) const FAR: Distance = Distance::MAX / 2;

/// Starting afresh costs as much as the last search touched, however large the space is.
#[derive(Clone, Debug, Default)]
pub(crate) struct Distances {
    costs: Vec<Distance>,
    parents: Vec<Node>,
    touched: Vec<Node>,
    /// A cost above a node, so that one comparison orders by both.
    open: BinaryHeap<Reverse<u128>>,
}

impl Distances {
    pub fn reset(&mut self, node_count: usize) {
        for node in self.touched.drain(..) {
            self.costs[node as usize] = FAR;
        }
        self.costs.resize(node_count, FAR);
        self.parents.resize(node_count, 0);
        self.open.clear();
    }

    /// The lowest cost known for `node`, or [`FAR`].
    #[inline(always)]
    pub fn cost(&self, node: Node) -> Distance {
        self.costs[node as usize]
    }

    /// Returns whether a path through `parent` at `cost` improves on what `node` has.
    #[inline(always)]
    pub fn relax(&mut self, node: Node, parent: Node, cost: Distance) -> bool {
        let improves = cost < self.cost(node);
        if improves {
            self.costs[node as usize] = cost;
            self.parents[node as usize] = parent;
            self.touched.push(node);
            self.open.push(Reverse(u128::from(cost) << 64 | u128::from(node)));
        }
        improves
    }

    /// The cost of the node to expand next, or [`FAR`] if none is open.
    #[inline(always)]
    pub fn next_cost(&mut self) -> Distance {
        while let Some(&Reverse(entry)) = self.open.peek() {
            let cost = (entry >> 64) as Distance;
            // An improved node is in the heap twice, and its costlier entry is stale.
            if cost == self.cost(entry as Node) {
                return cost;
            }
            self.open.pop();
        }
        FAR
    }

    /// Removes the node that [`next_cost`](Self::next_cost) has just priced.
    #[inline(always)]
    pub fn pop(&mut self) -> Node {
        self.open.pop().expect("a node is open").0 as Node
    }

    /// The nodes from `node` back to its root, which is its own parent.
    pub fn path_back(&self, node: Node) -> impl Iterator<Item = Node> {
        let parent = |&node: &Node| Some(self.parents[node as usize]).filter(|&up| up != node);
        std::iter::successors(Some(node), parent)
    }
}
