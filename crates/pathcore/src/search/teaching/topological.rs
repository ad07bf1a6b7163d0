//! Shortest paths in a graph with no cycle: each node's edges are relaxed once, in topological order.

use super::Run;
use crate::{Side, outcome::Finish};

impl Run<'_, '_> {
    pub(super) fn begin_topological(&mut self) {
        self.state.unexpanded = self.graph.topological_order().unwrap_or_default();
        self.state.unexpanded.reverse();
        self.open_ends(Side::Forward);
    }

    pub(super) fn in_topological_order(&mut self) -> Option<Finish> {
        while let Some(&node) = self.state.unexpanded.last() {
            if let Some(index) = self.latest(Side::Forward, node) {
                if !self.context.may_expand() {
                    return None;
                }
                self.expand(index);
                for edge in self.graph.edges(node, false) {
                    let path = self.extended(index, edge);
                    self.relax(path, self.if_cheaper(&path));
                }
            }
            self.state.unexpanded.pop();
        }
        Some(self.route_to_nearest_goal())
    }
}
