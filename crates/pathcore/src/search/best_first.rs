//! The one loop behind the five classic searches.

use super::{Context, node_table::NodeTable};
use crate::{
    Cost, Effect, Ending, Heuristic, Listener, Node, Order, Route, Side, Space,
    frontier::{Frontier, Frontiers},
    outcome::{Finish, path_by_parents},
};

#[derive(Debug, Default)]
pub(super) struct BestFirst {
    pub table: NodeTable,
    pub frontiers: Frontiers,
}

impl BestFirst {
    /// Forgets the last search, and opens the ends that `side` grows from.
    pub fn begin<L: Listener + ?Sized>(
        &mut self,
        space: &impl Space,
        heuristic: &impl Heuristic,
        side: Side,
        context: &mut Context<L>,
    ) {
        let Context { query, listener, .. } = context;
        let (order, edge) = (query.algorithm.order(), space.max_edge_cost());
        self.table.reset(space.node_count(), order);
        // An edge adds its own cost to a priority, and may add as much again to the heuristic.
        self.frontiers.reset(order, edge.saturating_add(query.weight.scale(edge)) as u64);
        for &node in query.ends(side) {
            if self.table.relax(node, node, 0) == Effect::Discovered {
                self.frontiers.push(order, query.rank(node, 0, heuristic, self.table.writes()));
                listener.hear(crate::Event::Start { node, side });
            }
        }
    }

    /// Works until the search is over, or must pause.
    pub fn advance<L: Listener>(
        &mut self,
        space: &impl Space,
        heuristic: &impl Heuristic,
        context: &mut Context<L>,
    ) -> Option<Finish> {
        let (Self { table, frontiers }, side) = (&mut *self, Side::Forward);
        let goal = match context.query.algorithm.order() {
            Order::Fifo => explore(space, heuristic, table, &mut frontiers.queue, side, context),
            Order::Lifo => explore(space, heuristic, table, &mut frontiers.stack, side, context),
            Order::LowestG | Order::LowestF | Order::LowestH => {
                explore(space, heuristic, table, &mut frontiers.priority, side, context)
            }
        }?;
        Some(goal.and_then(|goal| self.route_to(goal)).ok_or(Ending::Exhausted))
    }

    /// Dijkstra's search of all of a reversed space. The route is that of the cheapest start.
    pub fn flood<L: Listener>(
        &mut self,
        reversed: &impl Space,
        context: &mut Context<L>,
    ) -> Option<Finish> {
        let (table, frontier) = (&self.table, &mut self.frontiers.priority);
        explore(reversed, &crate::NoHeuristic, table, frontier, Side::Backward, context)?;
        let reached = context.query.starts.iter().filter_map(|&it| Some((table.cost(it)?, it)));
        let route = reached.min().and_then(|(_, start)| self.route_to(start));
        Some(route.ok_or(Ending::Exhausted).map(|mut route| {
            route.nodes.reverse();
            route
        }))
    }

    pub fn route_to(&self, node: Node) -> Option<Route> {
        let cost = self.table.cost(node)?;
        Some(Route { cost, nodes: path_by_parents(node, |node| self.table.parent(node)) })
    }
}

/// Returns the goal that was reached or `Some(None)` if there is none, and `None` on a pause.
fn explore<L: Listener>(
    space: &impl Space,
    heuristic: &impl Heuristic,
    table: &NodeTable,
    frontier: &mut impl Frontier,
    side: Side,
    context: &mut Context<L>,
) -> Option<Option<Node>> {
    while context.may_expand() {
        // An improved node is on the frontier twice, and its second entry is stale.
        let Some(node) = frontier.pop(|node| table.is_closed(node)) else { return Some(None) };
        let cost = table.close(node);
        context.expand(node, side);
        if side == Side::Forward && context.query.is_goal(node) {
            return Some(Some(node));
        }

        let wants_rejections = context.listener.wants_rejections();
        space.for_each_promising_successor(
            node,
            table.may_improve(cost, wants_rejections),
            #[inline(always)]
            |next, edge: Cost| {
                if edge < 0 {
                    return context.refuse_edge(node, next, side);
                }
                let effect = table.relax(next, node, cost + edge);
                if effect.is_accepted() {
                    frontier.push(context.query.rank(next, cost + edge, heuristic, table.writes()));
                }
                if effect.is_accepted() || wants_rejections {
                    context.relax(next, cost + edge, effect);
                }
            },
        );
    }
    frontier.is_empty().then_some(None)
}
