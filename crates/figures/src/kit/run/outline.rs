//! The replay of a search too large to trace. It keeps only the order in which cells were expanded,
//! and works out any relaxation again from the cell's neighbours.

use std::rc::Rc;

use pathcore::{
    Cost, Effect, Event, Expansion, Grid, Listener, Node, Order, Query, Relaxation, Replay, Search,
    Space,
};

/// Beyond this, four traces would not fit in a phone's memory, and soon nor would one.
pub const MOST_CELLS_TRACED: usize = 1200 * 1200;

/// The tables of an outline, which the next search of a grid uses again.
pub type Tables = Search<ExpansionOrder>;

#[derive(Debug, Default)]
pub struct ExpansionOrder {
    expanded: Vec<Node>,
    /// For each cell, the step at which it was expanded, or 0.
    steps: Vec<u32>,
}

impl Listener for ExpansionOrder {
    fn begin(&mut self, cells: usize) {
        if self.steps.len() == cells && self.expanded.len() < cells / 32 {
            self.expanded.iter().for_each(|&node| self.steps[node as usize] = 0);
        } else {
            self.steps.clear();
            self.steps.resize(cells, 0);
        }
        self.expanded.clear();
        self.expanded.reserve_exact(cells);
    }

    #[inline(always)]
    fn hear(&mut self, event: Event) {
        if let Event::Expand { node, .. } = event {
            self.expanded.push(node);
            self.steps[node as usize] = self.expanded.len() as u32;
        }
    }
}

/// Only for the five classic searches.
#[derive(Debug)]
pub struct Outline {
    pub grid: Rc<Grid>,
    pub query: Query,
    /// They have run the query.
    pub tables: Tables,
}

impl Outline {
    fn expanded_at(&self, node: Node) -> Option<usize> {
        Some(*self.tables.listener().steps.get(node as usize)? as usize).filter(|&step| step > 0)
    }

    fn expanded(&self, step: usize) -> Option<Node> {
        self.tables.listener().expanded.get(step.checked_sub(1)?).copied()
    }

    /// The path that an expanded cell proposed to its neighbour `node`, if that was not yet closed.
    fn relaxation(&self, from: Node, node: Node, edge: Cost) -> Option<Relaxation> {
        let is_earlier = |&step: &usize| self.expanded_at(node).is_none_or(|own| step < own);
        let step = self.expanded_at(from).filter(is_earlier)?;
        let cost = self.tables.cost_to(from)? + edge;
        let relaxation = Relaxation { from: Some(from), cost, step, ..Relaxation::start(node) };
        Some(relaxation).filter(|_| !self.query.goals.contains(&from))
    }
}

impl Replay for Outline {
    fn steps(&self) -> usize {
        self.tables.searched()
    }

    fn expansion(&self, step: usize) -> Option<Expansion> {
        Some(Expansion { of: self.best(self.expanded(step)?, step)?, round: 1 })
    }

    fn relaxations(&self, step: usize) -> Vec<Relaxation> {
        let mut accepted = Vec::new();
        if let Some(from) = self.expanded(step) {
            self.grid.for_each_successor(from, |next, _| accepted.extend(self.best(next, step)));
        }
        accepted.retain(|relaxation| relaxation.step == step);
        accepted
    }

    fn last_expanded(&self, node: Node, step: usize) -> Option<usize> {
        self.expanded_at(node).filter(|&expanded| expanded <= step)
    }

    fn next_expanded(&self, node: Node, step: usize) -> Option<usize> {
        self.expanded_at(node).filter(|&expanded| expanded > step)
    }

    fn best(&self, node: Node, step: usize) -> Option<Relaxation> {
        if self.query.starts.contains(&node) {
            return Some(Relaxation::start(node));
        }
        let mut paths = Vec::new();
        self.grid.for_each_predecessor(node, |from, edge| {
            paths.extend(self.relaxation(from, node, edge))
        });
        paths.retain(|path| path.step <= step);
        tiny_sort::stable::sort_by_key(&mut paths, |path| path.step);
        paths.into_iter().reduce(|best, path| {
            let improves = match self.query.algorithm.order() {
                Order::Fifo | Order::LowestH => false,
                Order::Lifo => true,
                Order::LowestG | Order::LowestF => path.cost < best.cost,
            };
            let improved =
                Relaxation { effect: Effect::Improved, old_cost: Some(best.cost), ..path };
            if improves { improved } else { best }
        })
    }

    fn frontier(&self, step: usize) -> Vec<Node> {
        let paths = (1..=step.min(self.steps())).flat_map(|step| self.relaxations(step));
        let found = paths.filter(|path| path.effect == Effect::Discovered).map(|path| path.node);
        let found = self.query.starts.iter().copied().chain(found);
        found.filter(|&node| self.last_expanded(node, step).is_none()).collect()
    }

    /// The search still knows the route to every cell that it expanded.
    fn path_to(&self, node: Node, step: usize) -> Vec<Node> {
        let Some(best) = self.best(node, step) else { return Vec::new() };
        let before = best.from.and_then(|from| self.tables.route_to(from));
        before.into_iter().flat_map(|route| route.nodes).chain([node]).collect()
    }
}
