//! Theta\*: A\* in which a cell's edges run from its parent wherever the parent can see.

use super::{Context, best_first::BestFirst};
use crate::{
    Ending, Event, Grid, Listener, Route, Side, Space, frontier::Frontier, grid::Sight,
    outcome::Finish,
};

impl BestFirst {
    /// The route is never costlier than the cheapest along the grid, and may not be the shortest.
    pub(super) fn theta(
        &mut self,
        grid: &Grid,
        sight: &Sight,
        context: &mut Context<dyn Listener + '_>,
    ) -> Option<Finish> {
        let heuristic = grid.heuristic_for(&context.query);
        while context.may_expand() {
            let (table, frontier) = (&self.table, &mut self.frontiers.priority);
            let Some(node) = frontier.pop(|node| table.is_closed(node)) else {
                return Some(Err(Ending::Exhausted));
            };
            let cost = table.close(node);
            context.expand(node, Side::Forward);
            if context.query.is_goal(node) {
                let Route { nodes, cost } = self.route_to(node)?;
                return Some(Ok(Route { nodes: grid.turning_points(&nodes), cost }));
            }

            let parent = table.parent(node).unwrap_or(node);
            let parent_cost = table.cost(parent)?;
            let leg_improves = table.may_improve(parent_cost, false);
            grid.for_each_successor(node, |next, edge| {
                // The leg is the cheaper of the two paths, so if it would lose, both do.
                if table.is_closed(next) || !leg_improves(next, grid.leg_cost(parent, next)) {
                    return;
                }
                let from_parent = sight.sees(grid, parent, next);
                let (from, cost) = match from_parent {
                    true => (parent, parent_cost + grid.leg_cost(parent, next)),
                    false => (node, cost + edge),
                };
                let effect = table.relax(next, from, cost);
                if effect.is_accepted() {
                    frontier.push(context.query.rank(next, cost, &heuristic, table.writes()));
                    context.listener.hear(Event::Relax { node: next, cost, effect, from_parent });
                }
            });
        }
        None
    }
}
