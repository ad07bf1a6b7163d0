//! Dijkstra's search from the start and from the goal at once.

use super::Context;
use crate::{
    Cost, Effect, Ending, Event, Listener, Node, Route, Side, Space,
    frontier::{Distance, Distances, FAR},
    outcome::Finish,
};

/// The side whose next node is cheaper goes next, and on a tie the forward one. Within a side, ties
/// go to the lower node. A node that both sides expand is counted twice.
///
/// A hierarchy indexes its tables by rank, so each method is told the `name` of an index.
#[derive(Debug, Default)]
pub(crate) struct Bidirectional {
    pub sides: [Distances; 2],
    /// The cost of the cheapest route so far, or [`FAR`], and where its halves join.
    pub best: (Distance, Node),
}

impl Bidirectional {
    pub fn begin<L: Listener>(
        &mut self,
        node_count: usize,
        index: impl Fn(Node) -> Node,
        Context { query, listener, .. }: &mut Context<L>,
    ) {
        self.best = (FAR, 0);
        self.sides.iter_mut().for_each(|side| side.reset(node_count));
        for side in Side::BOTH {
            for &node in query.ends(side) {
                if self.sides[side as usize].relax(index(node), index(node), 0) {
                    listener.hear(Event::Start { node, side });
                    self.look_for_meeting(side, index(node), 0, |_| node, listener);
                }
            }
        }
    }

    pub(super) fn advance<L: Listener>(
        &mut self,
        space: &impl Space,
        context: &mut Context<L>,
    ) -> Option<Finish> {
        loop {
            let [forward, backward] = self.sides.each_mut().map(Distances::next_cost);
            // The first meeting need not be the best. But a route not yet seen has an open node on
            // each side, so it costs at least this much.
            if forward + backward >= self.best.0 {
                return Some(self.route());
            } else if !context.may_expand() {
                return None;
            }
            let side = if forward <= backward { Side::Forward } else { Side::Backward };
            let node = self.sides[side as usize].pop();
            context.expand(node, side);
            self.relax_edges(space, side, node, |node| node, context);
        }
    }

    /// `node` is its own index.
    #[inline(always)]
    pub fn relax_edges<L: Listener>(
        &mut self,
        space: &impl Space,
        side: Side,
        node: Node,
        index: impl Fn(Node) -> Node,
        context: &mut Context<L>,
    ) {
        let cost = self.sides[side as usize].cost(node);
        let relax = |next, edge| match Distance::try_from(edge) {
            Ok(edge) => self.relax(side, index(next), node, cost + edge, |_| next, context),
            Err(_) => context.refuse_edge(node, next, side),
        };
        match side {
            Side::Forward => space.for_each_successor(node, relax),
            Side::Backward => space.for_each_predecessor(node, relax),
        }
    }

    #[inline(always)]
    pub fn relax<L: Listener>(
        &mut self,
        side: Side,
        index: Node,
        parent: Node,
        cost: Distance,
        name: impl Fn(Node) -> Node,
        context: &mut Context<L>,
    ) {
        let distances = &mut self.sides[side as usize];
        let effect =
            if distances.cost(index) == FAR { Effect::Discovered } else { Effect::Improved };
        if distances.relax(index, parent, cost) {
            if !context.listener.is_deaf() {
                context.relax(name(index), cost as Cost, effect);
            }
            self.look_for_meeting(side, index, cost, name, &mut context.listener);
        }
    }

    #[inline(always)]
    fn look_for_meeting(
        &mut self,
        side: Side,
        index: Node,
        cost: Distance,
        name: impl Fn(Node) -> Node,
        listener: &mut impl Listener,
    ) {
        let whole = cost + self.sides[side.other() as usize].cost(index);
        if whole < self.best.0 {
            self.best = (whole, index);
            listener.hear(Event::Meet { node: name(index), cost: whole as Cost });
        }
    }

    /// The indices from the start to the best meeting, and on to the goal.
    pub fn route(&self) -> Finish {
        let ([forward, backward], (cost, meeting)) = (&self.sides, self.best);
        if cost >= FAR {
            return Err(Ending::Exhausted);
        }
        let mut nodes = Vec::with_capacity(32);
        nodes.extend(forward.path_back(meeting));
        nodes.reverse();
        nodes.extend(backward.path_back(meeting).skip(1));
        Ok(Route { nodes, cost: cost as Cost })
    }
}
