//! Dijkstra's search from each end, under any of the rules for stopping.

use std::collections::{BinaryHeap, HashMap};

use super::Run;
use crate::{Cost, Effect, Ending, Event, Node, Side, Stop, outcome::Finish};

impl Run<'_, '_> {
    pub(super) fn begin_both_sides(&mut self) {
        Side::BOTH.into_iter().for_each(|side| self.open_ends(side));
        self.context.query.starts.clone().into_iter().for_each(|it| self.look_for_meeting(it));
    }

    pub(super) fn on_both_sides(&mut self) -> Option<Finish> {
        let stop = self.rules.stop;
        let lightest = self.graph.arcs().iter().map(|arc| arc.2).min().unwrap_or(0);
        while let [Some(forward), Some(backward)] =
            Side::BOTH.map(|side| if stop == Stop::Past { self.top(side) } else { self.next(side) })
        {
            let [ahead, behind] = [forward, backward].map(|index| self.path(index).cost);
            // A route not yet seen has an open node on each side, so it costs at least their sum.
            let is_unbeatable = |best: Cost| match stop {
                Stop::Sum => best <= ahead.saturating_add(behind),
                Stop::Past => best < ahead.saturating_add(behind),
                Stop::Middle => {
                    best <= ahead.min(behind).saturating_mul(2).max(ahead.max(behind)).max(lightest)
                }
            };
            if self.state.meeting.is_some_and(|(best, _)| is_unbeatable(best)) {
                break;
            } else if !self.context.may_expand() {
                return None;
            }
            let index = std::cmp::min_by_key(forward, backward, |&index| self.key(index));
            let from = *self.path(index);
            if !from.is_open {
                self.state.queues[from.side as usize].pop();
                continue;
            }
            self.expand(index);
            for edge in self.edges(from.node, from.side) {
                let path = self.extended(index, edge);
                let is_closed =
                    self.latest(path.side, path.node).is_some_and(|old| !self.path(old).is_open);
                let effect = if is_closed { Effect::Closed } else { self.if_cheaper(&path) };
                if self.relax(path, effect).is_some() {
                    self.look_for_meeting(path.node);
                }
            }
        }
        Some(self.state.meeting.ok_or(Ending::Exhausted).map(|(cost, [forward, backward])| {
            let mut route = self.route(forward);
            route.nodes.extend(self.lineage(backward).skip(1).map(|path| path.node));
            route.cost = cost;
            route
        }))
    }

    fn edges(&self, node: Node, side: Side) -> Vec<(Node, Cost)> {
        let edges = self.graph.edges(node, side == Side::Backward);
        if side == Side::Forward || !self.rules.mirrors_successors {
            return edges.collect();
        }
        let mut places = HashMap::new();
        for (place, (next, _)) in self.graph.edges(node, false).enumerate() {
            places.entry(next).or_insert(place);
        }
        let place = |other: Node| places.get(&other).copied().unwrap_or(usize::MAX);
        let placed = edges.enumerate().map(|(index, edge)| (place(edge.0), index, edge));
        BinaryHeap::from_iter(placed).into_sorted_vec().into_iter().map(|it| it.2).collect()
    }

    fn look_for_meeting(&mut self, node: Node) {
        let [Some(forward), Some(backward)] = Side::BOTH.map(|side| self.latest(side, node)) else {
            return;
        };
        let cost = self.path(forward).cost.saturating_add(self.path(backward).cost);
        if self.state.meeting.is_none_or(|(best, _)| cost < best) {
            self.state.meeting = Some((cost, [forward, backward]));
            self.context.listener.hear(Event::Meet { node, cost });
        }
    }
}
