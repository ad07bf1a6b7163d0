//! IDA\* and iterative deepening, over states. They remember only the path that they are on, and
//! the moves along it that are still to be tried.

use std::hash::Hash;

use super::{
    Context, PathCost, Problem,
    numbering::{Numbering, hash},
};
use crate::{
    Algorithm, Effect, Ending, Event, Id, Listener, Node, Route, Side, Unsuited, outcome::Finish,
};

const SLOTS: usize = 1024;

#[derive(Debug)]
pub(super) struct Deepening<S, C> {
    stack: Vec<Open<S, C>>,
    /// Each state with its slot in `on_path`.
    path: Vec<(S, usize)>,
    /// How many states of the path hash to each slot. A zero spares a walk along the path.
    on_path: [u32; SLOTS],
    /// What a path's cost plus heuristic, or its count of edges, may reach. `None` before round one.
    bound: Option<C>,
    /// The lowest bound that would have let this round go further.
    next_bound: Option<C>,
    /// Only for a listener.
    states: Numbering<S, ()>,
    logged: Id,
}

#[derive(Debug)]
struct Open<S, C> {
    state: S,
    cost: C,
    depth: u32,
    slot: u16,
    id: Id,
}

impl<S, C> Default for Deepening<S, C> {
    fn default() -> Self {
        Self {
            stack: Vec::with_capacity(64),
            path: Vec::with_capacity(64),
            on_path: [0; SLOTS],
            bound: None,
            next_bound: None,
            states: Numbering::default(),
            logged: 0,
        }
    }
}

impl<S: Clone + Hash + Eq, C: PathCost> Deepening<S, C> {
    pub fn state(&self, node: Node) -> Option<&S> {
        self.states.nodes.get(node as usize).map(|known| &known.0)
    }

    pub fn stored(&self) -> usize {
        self.path.len() + self.stack.len() + self.states.nodes.len()
    }

    pub fn advance<I: IntoIterator<Item = (S, C)>>(
        &mut self,
        problem: &mut Problem<impl FnMut(&S) -> I, impl FnMut(&S) -> C, impl FnMut(&S) -> bool>,
        context: &mut Context<S, impl Listener<C>>,
    ) -> Result<Option<Finish<S, C>>, Unsuited> {
        let counts_edges = context.query.algorithm == Algorithm::IterativeDeepening;
        while context.searched < context.pause_at {
            let (Some(Open { state, cost, depth, slot, id }), Some(bound)) =
                (self.stack.pop(), self.bound)
            else {
                if self.begin_round(&mut problem.heuristic, context) {
                    continue;
                }
                return Ok(Some(Err(Ending::Exhausted)));
            };
            while self.path.len() > depth as usize
                && let Some((_, slot)) = self.path.pop()
            {
                self.on_path[slot % SLOTS] -= 1;
            }
            context.searched += 1;
            let (side, path) = (Side::Forward, Some(id));
            self.tell(&mut context.listener, &state, |node| Event::Expand { node, side, path });
            if context.is_goal(&state, &mut problem.is_goal) {
                let nodes = self.path.drain(..).map(|on_path| on_path.0).chain([state]).collect();
                return Ok(Some(Ok(Route { nodes, cost })));
            }

            let (successors, first) = ((problem.successors)(&state), self.stack.len());
            self.on_path[usize::from(slot) % SLOTS] += 1;
            self.path.push((state, slot.into()));
            for (next, edge) in successors {
                let cost = cost.plus(edge).ok_or(Unsuited::BadCost)?;
                let reach = |state: &S| match counts_edges {
                    true => Some(C::of_edges(depth + 1)),
                    false => cost.plus((problem.heuristic)(state)),
                };
                let (effect, slot) = self.effect(&next, bound, reach);
                let id = self.logged;
                if effect.is_accepted() || context.listener.wants_rejections() {
                    let from_parent = false;
                    let event = |node| Event::Relax { node, cost, effect, from_parent };
                    self.tell(&mut context.listener, &next, event);
                    self.logged = id.wrapping_add(1);
                }
                if effect.is_accepted() {
                    self.stack.push(Open { state: next, cost, depth: depth + 1, slot, id });
                }
            }
            // The first successor is to be popped first.
            if self.stack.len() > first + 1 {
                self.stack[first..].reverse();
            }
        }
        Ok(None)
    }

    /// What becomes of a move from the end of the path and, if it is accepted, its state's slot.
    #[inline(always)]
    fn effect(
        &mut self,
        state: &S,
        bound: C,
        reach: impl FnOnce(&S) -> Option<C>,
    ) -> (Effect, u16) {
        // Most moves can be undone, so this cycle is caught before the heuristic is asked.
        if matches!(&self.path[..], [.., (parent, _), _] if parent == state) {
            return (Effect::Cycle, 0);
        }
        // A sum too large for its type is past every bound.
        let Some(reach) = reach(state) else { return (Effect::CutOff, 0) };
        if reach > bound {
            if self.next_bound.is_none_or(|next| reach < next) {
                self.next_bound = Some(reach);
            }
            return (Effect::CutOff, 0);
        }
        let slot = hash(state) as usize % SLOTS;
        let is_cycle = self.on_path[slot] > 0
            && self.path.iter().rev().any(|on_path| on_path.1 == slot && on_path.0 == *state);
        (if is_cycle { Effect::Cycle } else { Effect::Discovered }, slot as u16)
    }

    /// Returns whether there is anything left to search.
    #[cold]
    fn begin_round(
        &mut self,
        heuristic: &mut impl FnMut(&S) -> C,
        Context { query, listener, .. }: &mut Context<S, impl Listener<C>>,
    ) -> bool {
        let estimates: Vec<C> = query.starts.iter().map(heuristic).collect();
        let lowest = |costs: &mut dyn Iterator<Item = &C>| {
            costs.copied().reduce(|one, other| if other < one { other } else { one })
        };
        let next =
            if self.bound.is_none() { lowest(&mut estimates.iter()) } else { self.next_bound };
        let Some(bound) = next else { return false };
        self.bound = Some(bound);
        self.next_bound = lowest(&mut estimates.iter().filter(|&&estimate| estimate > bound));
        listener.hear(Event::Round { bound });
        for (start, _) in query.starts.iter().zip(estimates).filter(|start| start.1 <= bound) {
            self.tell(listener, start, |node| Event::Start { node, side: Side::Forward });
            let (slot, id) = ((hash(start) as usize % SLOTS) as u16, self.logged);
            self.logged = id.wrapping_add(1);
            self.stack.push(Open { state: start.clone(), cost: C::default(), depth: 0, slot, id });
        }
        self.stack.reverse();
        true
    }

    #[inline(always)]
    fn tell(
        &mut self,
        listener: &mut impl Listener<C>,
        state: &S,
        event: impl Fn(Node) -> Event<C>,
    ) {
        if !listener.is_deaf() {
            listener.hear(event(self.states.number(state.clone(), ()).0));
        }
    }
}
