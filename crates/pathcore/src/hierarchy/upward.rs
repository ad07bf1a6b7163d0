//! A trip through a hierarchy: both ends search upwards only.

use std::collections::HashMap;

use super::Hierarchy;
use crate::{
    Cost, Listener, Node, Route, Side, Space,
    frontier::Distances,
    outcome::Finish,
    search::{Bidirectional, Context},
};

/// A space with its hierarchy, which [`Algorithm::Hierarchy`](crate::Algorithm::Hierarchy) needs.
/// Made by [`Hierarchy::over`].
#[derive(Clone, Copy, Debug)]
pub struct Prepared<'a, S> {
    space: &'a S,
    hierarchy: &'a Hierarchy,
}

impl Hierarchy {
    /// Pairs it with the space that it was prepared from. The space may since have gained nodes
    /// for the ends of a trip, such as the middle of a road, if no route passes through them.
    pub fn over<'a, S: Space>(&'a self, space: &'a S) -> Prepared<'a, S> {
        Prepared { space, hierarchy: self }
    }

    /// A node that it does not know keeps its number.
    #[inline(always)]
    pub(crate) fn index(&self, node: Node) -> Node {
        self.ranks.get(node as usize).copied().unwrap_or(node)
    }

    #[inline(always)]
    fn node_at(&self, rank: Node) -> Node {
        self.order.get(rank as usize).copied().unwrap_or(rank)
    }

    pub(crate) fn search_upwards<L: Listener>(
        &self,
        space: &impl Space,
        search: &mut Bidirectional,
        context: &mut Context<L>,
    ) -> Option<Finish> {
        let name = |rank| self.node_at(rank);
        loop {
            let [forward, backward] = search.sides.each_mut().map(Distances::next_cost);
            // The usual rule adds the two. Here the top of the best route may be nearly all the
            // way from one end, and that side must get there by itself.
            let cost = forward.min(backward);
            if cost >= search.best.0 {
                return Some(search.route().map(|route| self.unfold(route)));
            } else if !context.may_expand() {
                return None;
            }
            let side = if forward <= backward { Side::Forward } else { Side::Backward };
            let distances = &mut search.sides[side as usize];
            let rank = distances.pop();
            context.expand(name(rank), side);
            if rank as usize >= self.order.len() {
                search.relax_edges(space, side, rank, |node| self.index(node), context);
                continue;
            }

            // If it is cheaper to go higher and come down again, no cheapest route rises through
            // here. This is called stalling.
            let (links, back) = (self.links_of(rank), side.other() as usize);
            if !links.iter().any(|link| distances.cost(link.above) + link.costs[back] < cost) {
                for link in links {
                    let cost = cost + link.costs[side as usize];
                    search.relax(side, link.above, rank, cost, name, context);
                }
            }
        }
    }

    /// The nodes of a route that is given as ranks, with shortcuts between them.
    fn unfold(&self, Route { nodes: ranks, cost }: Route) -> Route {
        let mut nodes = Vec::with_capacity(256);
        nodes.push(self.node_at(ranks[0]));
        for pair in ranks.windows(2) {
            if (pair[0].max(pair[1]) as usize) < self.order.len() {
                let meaning = self.meaning(pair[0], pair[1]).expect("the search followed an arc");
                self.shortcuts.unfold(meaning, &mut nodes);
            }
            nodes.push(self.node_at(pair[1]));
        }
        Route { nodes: if self.has_free_arcs { without_loops(&nodes) } else { nodes }, cost }
    }
}

/// A loop that costs nothing can hide in the shortcuts of a cheapest route.
fn without_loops(nodes: &[Node]) -> Vec<Node> {
    let last_visit: HashMap<Node, usize> = nodes.iter().copied().zip(0..).collect();
    let onward = |node: &Node| nodes.get(last_visit[node] + 1).copied();
    std::iter::successors(Some(nodes[0]), onward).collect()
}

impl<S: Space> Space for Prepared<'_, S> {
    const IS_REVERSIBLE: bool = S::IS_REVERSIBLE;

    fn node_count(&self) -> usize {
        self.space.node_count()
    }

    #[inline(always)]
    fn for_each_successor(&self, from: Node, visit: impl FnMut(Node, Cost)) {
        self.space.for_each_successor(from, visit);
    }

    #[inline(always)]
    fn for_each_predecessor(&self, to: Node, visit: impl FnMut(Node, Cost)) {
        self.space.for_each_predecessor(to, visit);
    }

    fn max_edge_cost(&self) -> Cost {
        self.space.max_edge_cost()
    }

    fn hierarchy(&self) -> Option<&Hierarchy> {
        Some(self.hierarchy).filter(|it| it.order.len() <= self.node_count())
    }
}
