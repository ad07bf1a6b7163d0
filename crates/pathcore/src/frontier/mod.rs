//! The containers in which open nodes wait to be expanded.

mod buckets;
mod distances;

use std::collections::VecDeque;

use crate::{Cost, Heuristic, Id, Node, Order, Query, Side, Ties};
pub(crate) use buckets::Buckets;
pub(crate) use distances::{Distance, Distances, FAR};

/// An open node. The order of the fields is the order of the queue. Priorities have no sign, so
/// that the highest cost and the highest heuristic still add up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Entry {
    pub priority: u64,
    pub tie: u64,
    pub node: Node,
}

/// A path's place on any kind of frontier, for the code that need not be fast. The lowest is next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SortKey {
    priority: u64,
    yields_to_other_side: bool,
    tie: u64,
    pub node: Node,
    pub id: Id,
}

impl SortKey {
    /// For the path `id`, which was proposed at `step`.
    pub fn new(
        query: &Query,
        heuristic: &impl Heuristic,
        id: Id,
        node: Node,
        cost: Cost,
        side: Side,
        step: usize,
    ) -> Self {
        let by_arrival = Self { priority: 0, yields_to_other_side: false, tie: 0, node: 0, id };
        match query.algorithm.order() {
            Order::Fifo => by_arrival,
            // One node's successors leave a stack in the order that recursion would visit them.
            Order::Lifo => Self { priority: !(step as u64), ..by_arrival },
            Order::LowestG | Order::LowestF | Order::LowestH => {
                let Entry { priority, tie, node } = query.rank(node, cost, heuristic, id as usize);
                // Flipping the sign bit sorts negative costs first.
                let sign = u64::from(query.takes_negative_edges()) << 63;
                Self {
                    priority: priority ^ sign,
                    yields_to_other_side: side != query.favoured_side(),
                    tie,
                    node,
                    id,
                }
            }
        }
    }

    /// Whether `node` and `id` are no part of the order, and the heap settles what is left.
    pub fn is_left_to_heap(query: &Query) -> bool {
        let is_sorted = !matches!(query.algorithm.order(), Order::Fifo | Order::Lifo);
        is_sorted && query.ties == Ties::Heap && query.conventions.is_some()
    }
}

pub(crate) trait Frontier {
    fn push(&mut self, entry: Entry);
    /// The next node that is not stale. A node that is stale once must stay so.
    fn pop(&mut self, is_stale: impl Fn(Node) -> bool) -> Option<Node>;
    fn is_empty(&self) -> bool;
}

/// One of each kind, so that a search keeps their memory from one query to the next.
#[derive(Debug, Default)]
pub(crate) struct Frontiers {
    pub queue: Queue,
    pub stack: Stack,
    pub priority: Buckets,
}

impl Frontiers {
    /// Empties the one that `order` uses. See [`Buckets::reset`] for `rise`.
    pub fn reset(&mut self, order: Order, rise: u64) {
        match order {
            Order::Fifo => self.queue.0.clear(),
            Order::Lifo => {
                self.stack.nodes.clear();
                self.stack.in_order = 0;
            }
            Order::LowestG | Order::LowestF | Order::LowestH => self.priority.reset(rise),
        }
    }

    /// Stale entries included. A queue and a stack keep no priorities, and give 0.
    #[inline(always)]
    pub fn pop(&mut self, order: Order) -> Option<Entry> {
        let unsorted = |node| Entry { priority: 0, tie: 0, node };
        match order {
            Order::Fifo => self.queue.pop(|_| false).map(unsorted),
            Order::Lifo => self.stack.pop(|_| false).map(unsorted),
            Order::LowestG | Order::LowestF | Order::LowestH => self.priority.pop_entry(|_| false),
        }
    }

    #[inline(always)]
    pub fn push(&mut self, order: Order, entry: Entry) {
        match order {
            Order::Fifo => self.queue.push(entry),
            Order::Lifo => self.stack.push(entry),
            Order::LowestG | Order::LowestF | Order::LowestH => self.priority.push(entry),
        }
    }
}

/// First in, first out. No node joins it twice, so none goes stale.
#[derive(Debug, Default)]
pub(crate) struct Queue(VecDeque<Node>);

impl Frontier for Queue {
    #[inline(always)]
    fn push(&mut self, entry: Entry) {
        self.0.push_back(entry.node);
    }

    #[inline(always)]
    fn pop(&mut self, _: impl Fn(Node) -> bool) -> Option<Node> {
        self.0.pop_front()
    }

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Last in, first out, except that one node's successors come out in the order they went in.
/// That is the order in which recursion would visit them.
#[derive(Debug, Default)]
pub(crate) struct Stack {
    nodes: Vec<Node>,
    in_order: usize,
}

impl Frontier for Stack {
    #[inline]
    fn push(&mut self, entry: Entry) {
        self.nodes.push(entry.node);
    }

    #[inline]
    fn pop(&mut self, is_stale: impl Fn(Node) -> bool) -> Option<Node> {
        self.nodes[self.in_order..].reverse();
        let node = std::iter::from_fn(|| self.nodes.pop()).find(|&node| !is_stale(node));
        self.in_order = self.nodes.len();
        node
    }

    fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }
}
