//! Dijkstra's search from each end.

use std::collections::HashMap;

use graphfile::Signed;
use methods::Side;
use pathcore::Node;

use super::{Exits, Run};
use crate::{Ending, Fate, Meeting, Neighbours, Stop};

const SIDES: [Side; 2] = [Side::Start, Side::Goal];

impl Run<'_> {
    pub(super) fn with_both_ends(&mut self) -> Ending {
        let (arcs, start) = (self.task.arcs(), self.task.start);
        let mut backwards: Vec<_> =
            arcs.iter().map(|&(from, to, weight)| (to, from, weight)).collect();
        if matches!(self.task.rules.neighbours, Neighbours::Listed | Neighbours::ReverseListed) {
            // The goal's side goes by each vertex's own list too, where that has the neighbour.
            let places: HashMap<_, _> =
                arcs.iter().enumerate().rev().map(|(place, arc)| ([arc.0, arc.1], place)).collect();
            tiny_sort::stable::sort_by_key(&mut backwards, |arc| {
                places.get(&[arc.0, arc.1]).copied().unwrap_or(usize::MAX)
            });
        }
        let lightest = arcs.iter().map(|arc| arc.2).min().unwrap_or(0);
        let exits = [Exits::new(arcs), Exits::new(backwards)];
        self.begin_round(Signed::MAX);
        self.plant(Side::Start, start);
        self.plant(Side::Goal, self.task.goal.unwrap_or(start));
        self.look_for_meeting(start);

        let stop = self.task.rules.stop;
        while let [Some(forward), Some(backward)] =
            SIDES.map(|side| if stop == Stop::Past { self.top(side) } else { self.next(side) })
        {
            let [ahead, behind] = [forward, backward].map(|id| self.record.bid(id).cost);
            // A route not yet seen has a vertex waiting on each side, so it costs at least their sum.
            let is_unbeatable = |best: &Meeting| match stop {
                Stop::Sum => best.cost <= ahead.saturating_add(behind),
                Stop::Past => best.cost < ahead.saturating_add(behind),
                Stop::Middle => {
                    best.cost
                        <= ahead.min(behind).saturating_mul(2).max(ahead.max(behind)).max(lightest)
                }
            };
            if self.record.meetings.last().is_some_and(is_unbeatable) {
                break;
            }
            let taken = std::cmp::min_by_key(forward, backward, |&id| self.record.rank(id));
            if !self.is_waiting(taken) {
                self.waiting[self.record.bid(taken).side as usize].pop();
                continue;
            }
            self.take(taken);
            let from = *self.record.bid(taken);
            for exit in exits[from.side as usize].of(from.node) {
                let bid = self.extend(taken, exit);
                let is_finished =
                    self.held(bid.side, bid.node).is_some_and(|old| !self.is_waiting(old));
                let fate = if is_finished { Fate::Finished } else { self.if_cheaper(&bid) };
                if self.offer(bid, fate).is_some() {
                    self.look_for_meeting(bid.node);
                }
            }
        }
        self.record.meetings.last().map_or(Ending::Exhausted, |&Meeting { bids, cost, .. }| {
            let onward = self.record.way(bids[1]).into_iter().rev().skip(1);
            Ending::Route {
                way: self.record.way(bids[0]).into_iter().chain(onward).collect(),
                cost,
            }
        })
    }

    fn look_for_meeting(&mut self, node: Node) {
        let [Some(forward), Some(backward)] = SIDES.map(|side| self.held(side, node)) else {
            return;
        };
        let record = &mut self.record;
        let cost = record.bid(forward).cost.saturating_add(record.bid(backward).cost);
        if record.meetings.last().is_none_or(|best| cost < best.cost) {
            record.meetings.push(Meeting {
                bids: [forward, backward],
                cost,
                step: record.steps.len(),
            });
        }
    }
}
