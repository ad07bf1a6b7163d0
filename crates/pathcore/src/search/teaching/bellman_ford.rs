//! Bellman–Ford. Arcs in a row that leave one node are relaxed as one step.

use std::iter::successors;

use super::{Index, Run};
use crate::{Ending, Event, Node, Route, Side, Space, outcome::Finish};

/// A textbook looks for a negative cycle after as many passes as there are nodes. On a large graph
/// that takes too long, so from this pass on, every pass looks.
const FIRST_CYCLE_CHECK: usize = 30;

#[derive(Debug, Default)]
pub(super) struct Passes {
    finished: usize,
    next_arc: usize,
    has_changed: bool,
    /// For the first arc of each step, the path that it last extended. To do so again would change
    /// nothing.
    extended: Vec<Option<Index>>,
}

impl Run<'_, '_> {
    pub(super) fn begin_passes(&mut self) {
        let extended = vec![None; self.graph.arcs().len()];
        self.state.passes = Passes { extended, ..Passes::default() };
        self.open_ends(Side::Forward);
    }

    pub(super) fn in_passes(&mut self) -> Option<Finish> {
        loop {
            let rest = &self.graph.arcs()[self.state.passes.next_arc..];
            for arcs in rest.chunk_by(|one, other| one.0 == other.0) {
                let first = self.state.passes.next_arc;
                let latest = self.latest(Side::Forward, arcs[0].0);
                if let Some(index) = latest.filter(|_| latest != self.state.passes.extended[first])
                {
                    if !self.context.may_expand() {
                        return None;
                    }
                    self.state.passes.extended[first] = latest;
                    self.expand(index);
                    for &(_, to, cost) in arcs {
                        let path = self.extended(index, (to, cost));
                        let is_accepted = self.relax(path, self.if_cheaper(&path)).is_some();
                        self.state.passes.has_changed |= is_accepted;
                    }
                }
                self.state.passes.next_arc += arcs.len();
            }

            let passes = &mut self.state.passes;
            (passes.finished, passes.next_arc) = (passes.finished + 1, 0);
            if !std::mem::take(&mut passes.has_changed) {
                return Some(self.route_to_nearest_goal());
            } else if passes.finished >= self.graph.node_count().min(FIRST_CYCLE_CHECK)
                && let Some(cycle) = self.negative_cycle()
            {
                return Some(Err(Ending::NegativeCycle(cycle)));
            }
            self.context.listener.hear(Event::Pass);
        }
    }

    /// The parents can only form a cycle if its cost is negative.
    fn negative_cycle(&self) -> Option<Route> {
        let edge_into = |node: Node| {
            let path = self.path(self.latest(Side::Forward, node)?);
            let parent = self.path(path.parent?);
            Some((parent.node, path.cost - parent.cost))
        };
        let back = |&node: &Node| edge_into(node).map(|edge| edge.0);
        let mut walked_from = vec![Node::MAX; self.graph.node_count()];
        let on_cycle = (0..walked_from.len() as Node).find_map(|origin| {
            let met = successors(Some(origin), back).find(|&node| {
                let mark = &mut walked_from[node as usize];
                let is_met = *mark != Node::MAX;
                *mark = origin.min(*mark);
                is_met
            })?;
            (walked_from[met as usize] == origin).then_some(met)
        })?;
        let before = successors(back(&on_cycle), back).take_while(|&node| node != on_cycle);
        let mut nodes: Vec<_> = before.chain([on_cycle]).collect();
        nodes.reverse();
        let lowest = (0..nodes.len()).min_by_key(|&at| nodes[at])?;
        nodes.rotate_left(lowest);
        let cost = nodes.iter().filter_map(|&node| edge_into(node)).map(|edge| edge.1).sum();
        Some(Route { nodes, cost })
    }
}
