//! What a search knows about each node: its cost so far, its parent, and whether it is closed.

use std::cell::Cell;

use crate::{Cost, Effect, Node, Order, space::MAX_ROUTE_COST};

/// Its entries are `Cell`s so that the loop can lend it to a question and an action at once.
#[derive(Debug, Default)]
pub(super) struct NodeTable {
    /// [`UNSEEN`], or the cost so far, with its bits flipped once the node is closed. That makes it
    /// negative, so one comparison rejects any path to a closed node.
    costs: Vec<Cell<Cost>>,
    /// Left over from earlier searches, except where `costs` shows that a node has been seen.
    parents: Vec<Cell<Node>>,
    /// The nodes written to, as many as fit, so that a reset can undo just those.
    touched: Vec<Cell<Node>>,
    writes: Cell<usize>,
    keeps: Keeps,
}

/// Once a search has written to one node in this many, wiping a whole table is the quicker reset.
pub(crate) const WIPE_SHARE: usize = 16;

/// Which of the paths to an open node it holds on to.
#[derive(Clone, Copy, Debug, Default)]
enum Keeps {
    First,
    Latest,
    #[default]
    Cheapest,
}

/// Above any route with an edge added. Its bytes are all alike, which makes a reset quick.
const UNSEEN: Cost = Cost::from_ne_bytes([0x7f; 8]);

impl NodeTable {
    pub fn reset(&mut self, node_count: usize, order: Order) {
        match self.touched.get(..self.writes.take()) {
            Some(touched) => {
                touched.iter().for_each(|it| self.costs[it.get() as usize].set(UNSEEN))
            }
            None => self.costs.clear(),
        }
        self.costs.resize(node_count, Cell::new(UNSEEN));
        self.parents.resize(node_count, Cell::new(0));
        self.touched.resize(node_count / WIPE_SHARE, Cell::new(0));
        self.keeps = match order {
            Order::Fifo | Order::LowestH => Keeps::First,
            Order::Lifo => Keeps::Latest,
            Order::LowestG | Order::LowestF => Keeps::Cheapest,
        };
    }

    /// Tries a path to `node` through `parent`. A start is its own parent.
    #[inline(always)]
    pub fn relax(&self, node: Node, parent: Node, cost: Cost) -> Effect {
        let slot = &self.costs[node as usize];
        let old = slot.get();
        let is_accepted = match self.keeps {
            Keeps::First => old == UNSEEN,
            Keeps::Latest => old >= 0,
            Keeps::Cheapest => old > cost,
        };
        if !is_accepted {
            return if old < 0 { Effect::Closed } else { Effect::NotBetter };
        }
        slot.set(cost);
        self.parents[node as usize].set(parent);
        if let Some(touched) = self.touched.get(self.writes.replace(self.writes.get() + 1)) {
            touched.set(node);
        }
        if old == UNSEEN { Effect::Discovered } else { Effect::Improved }
    }

    /// How many paths have been accepted.
    #[inline(always)]
    pub fn writes(&self) -> usize {
        self.writes.get()
    }

    /// A quick test of the edges from a node reached at `cost`. It passes every one that would be
    /// accepted, and few others, unless it is told to `pass_all`.
    #[inline(always)]
    pub fn may_improve(&self, cost: Cost, pass_all: bool) -> impl Fn(Node, Cost) -> bool {
        let base = match self.keeps {
            _ if pass_all => Cost::MIN,
            Keeps::First => MAX_ROUTE_COST,
            Keeps::Latest => Cost::MIN,
            Keeps::Cheapest => cost,
        };
        let costs = &self.costs[..];
        #[inline(always)]
        move |node, edge| base.wrapping_add(edge) < costs[node as usize].get()
    }

    /// Closes an open node, and returns its cost.
    #[inline(always)]
    pub fn close(&self, node: Node) -> Cost {
        let slot = &self.costs[node as usize];
        slot.replace(!slot.get())
    }

    #[inline(always)]
    pub fn is_closed(&self, node: Node) -> bool {
        self.costs[node as usize].get() < 0
    }

    /// The cost of a closed node.
    pub fn cost(&self, node: Node) -> Option<Cost> {
        Some(!self.costs.get(node as usize)?.get()).filter(|&cost| cost >= 0)
    }

    /// The parent of a closed node, unless it is a start.
    pub fn parent(&self, node: Node) -> Option<Node> {
        self.cost(node)?;
        Some(self.parents[node as usize].get()).filter(|&parent| parent != node)
    }
}
