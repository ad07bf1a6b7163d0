//! The five classic searches, over states. Unlike the loop for numbered nodes, A\* here reopens a
//! state when it finds a cheaper path, since it cannot ask whether a closure is consistent.

use std::hash::Hash;

use super::{Context, PathCost, Problem, numbering::Numbering};
use crate::{
    Effect, Ending, Event, Listener, Node, Order, Route, Side, Unsuited,
    frontier::{Entry, Frontiers},
    outcome::{Finish, path_by_parents},
};

#[derive(Debug)]
pub(super) struct BestFirst<S, C> {
    states: Numbering<S, Known<C>>,
    frontiers: Frontiers,
    pushes: usize,
    /// The most that a priority has lately exceeded its parent's, which tunes the queue.
    rise: u64,
}

#[derive(Clone, Copy, Debug)]
struct Known<C> {
    cost: C,
    /// A start is its own.
    parent: Node,
    is_closed: bool,
}

impl<S, C> Default for BestFirst<S, C> {
    fn default() -> Self {
        Self { states: Numbering::default(), frontiers: Frontiers::default(), pushes: 0, rise: 0 }
    }
}

impl<S: Clone + Hash + Eq, C: PathCost> BestFirst<S, C> {
    pub fn state(&self, node: Node) -> Option<&S> {
        self.states.nodes.get(node as usize).map(|known| &known.0)
    }

    pub fn stored(&self) -> usize {
        self.states.nodes.len()
    }

    pub fn advance<I: IntoIterator<Item = (S, C)>>(
        &mut self,
        problem: &mut Problem<impl FnMut(&S) -> I, impl FnMut(&S) -> C, impl FnMut(&S) -> bool>,
        context: &mut Context<S, impl Listener<C>>,
    ) -> Result<Option<Finish<S, C>>, Unsuited> {
        let (order, side) = (context.query.algorithm.order(), Side::Forward);
        for start in std::mem::take(&mut context.query.starts) {
            let known = Known { cost: C::default(), parent: self.pushes as Node, is_closed: false };
            if let (node, true) = self.states.number(start, known) {
                self.push(node, 0, &mut problem.heuristic, context);
                context.listener.hear(Event::Start { node, side });
            }
        }

        while context.searched < context.pause_at {
            let Some(Entry { node, priority, .. }) = self.pop(order) else {
                return Ok(Some(Err(Ending::Exhausted)));
            };
            context.searched += 1;
            context.listener.hear(Event::Expand { node, side, path: None });
            let (state, Known { cost, parent, .. }) = &self.states.nodes[node as usize];
            if context.is_goal(state, &mut problem.is_goal) {
                return Ok(Some(Ok(self.route_to(node))));
            }

            let (so_far, parent) = (*cost, *parent);
            let wants_rejections = context.listener.wants_rejections();
            for (next, edge) in (problem.successors)(state) {
                let cost = so_far.plus(edge).ok_or(Unsuited::BadCost)?;
                // Most moves can be undone, and this spares that one a lookup.
                if !wants_rejections && next == self.states.nodes[parent as usize].0 {
                    continue;
                }
                let (next, effect) =
                    self.relax(next, Known { cost, parent: node, is_closed: false }, order);
                if effect.is_accepted() {
                    self.push(next, priority, &mut problem.heuristic, context);
                }
                if effect.is_accepted() || wants_rejections {
                    let event = Event::Relax { node: next, cost, effect, from_parent: false };
                    context.listener.hear(event);
                }
            }
            if context.searched.is_power_of_two() {
                self.frontiers.priority.retune(self.rise);
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn relax(&mut self, state: S, new: Known<C>, order: Order) -> (Node, Effect) {
        let (node, is_new) = self.states.number(state, new);
        if is_new {
            return (node, Effect::Discovered);
        }
        let old = &mut self.states.nodes[node as usize].1;
        let effect = match (order.reads_cost() && new.cost < old.cost, old.is_closed) {
            (true, true) => Effect::Reopened,
            (true, false) => Effect::Improved,
            (false, true) => Effect::Closed,
            // Recursion would go there now, and not when the older path came off the stack.
            (false, false) if order == Order::Lifo => Effect::Improved,
            (false, false) => Effect::NotBetter,
        };
        if effect.is_accepted() {
            *old = new;
        }
        (node, effect)
    }

    #[inline(always)]
    fn push<L>(
        &mut self,
        node: Node,
        parents_priority: u64,
        heuristic: &mut impl FnMut(&S) -> C,
        Context { query, .. }: &Context<S, L>,
    ) {
        let (state, Known { cost, .. }) = &self.states.nodes[node as usize];
        let (order, h) = (query.algorithm.order(), heuristic(state));
        let f = if order == Order::LowestH { Some(h) } else { cost.plus(h) };
        let priority = f.map_or(u64::MAX, C::key);
        if parents_priority > 0 && priority < u64::MAX {
            self.rise = self.rise.max(priority.saturating_sub(parents_priority));
        }
        self.pushes += 1;
        let tie = query.ties.key(cost.key(), h.key(), self.pushes);
        self.frontiers.push(order, Entry { priority, tie, node });
    }

    /// Closes the next open state. An improved one is on the frontier twice.
    #[inline(always)]
    fn pop(&mut self, order: Order) -> Option<Entry> {
        loop {
            let entry = self.frontiers.pop(order)?;
            let known = &mut self.states.nodes[entry.node as usize].1;
            if !std::mem::replace(&mut known.is_closed, true) {
                return Some(entry);
            }
        }
    }

    fn route_to(&self, goal: Node) -> Route<S, C> {
        let known = |node: Node| &self.states.nodes[node as usize];
        let path =
            path_by_parents(goal, |node| Some(known(node).1.parent).filter(|&up| up != node));
        let nodes = path.into_iter().map(|node| known(node).0.clone()).collect();
        Route { nodes, cost: known(goal).1.cost }
    }
}
