//! Finds the roads along which a U-turn must be forbidden in so many words.
//!
//! A junction's own node does not know how you came, so it cannot stop you turning back. Mostly it
//! need not: a route that goes out and comes back the same way is cheaper without that detour. The
//! detour pays only if it gets round a ban, and then only if it costs less than a legal loop, such
//! as once round the block. So the roads to watch are those near a ban, within half such a loop.

use std::{cmp::Reverse, collections::BinaryHeap};

use pathcore::Cost;

use super::Turns;
use crate::Heading;

/// A search for a legal loop gives up after this many roads. More are then watched than need be.
const SETTLE_LIMIT: usize = 200;

/// With these watched, no cheapest route makes a U-turn on any other.
pub(super) fn tempting(turns: &Turns) -> Vec<Heading> {
    let pairs = turns.bans.iter().flat_map(|ban| ban.windows(2));
    let mut ruled: Vec<[Heading; 2]> = pairs.map(|pair| [pair[0], pair[1]]).collect();
    if ruled.is_empty() {
        return Vec::new();
    }
    tiny_sort::stable::sort(&mut ruled);
    ruled.dedup();

    let (mut watched, mut is_queued) = (Vec::new(), vec![false; turns.costs.len()]);
    let (mut queue, mut is_settled) = (ruled.clone(), is_queued.clone());
    while let Some([from, to]) = queue.pop() {
        let detours = out_and_back(turns, from);
        if detours.is_empty() {
            continue;
        }
        let legal = |last| legal_moves(turns, &ruled, [from, to], last);
        let around = settle(&mut is_settled, legal(from), legal, |settled| {
            settled.len() == SETTLE_LIMIT || settled[settled.len() - 1].0 == to
        });
        match around.last() {
            Some(&(last, budget)) if last == to => {
                let is_over = |settled: &[(Heading, Cost)]| settled[settled.len() - 1].1 > budget;
                let near =
                    settle(&mut is_settled, detours, |last| out_and_back(turns, last), is_over);
                watched.extend(near.iter().filter(|found| found.1 <= budget).map(|found| found.0));
            }
            // Any detour may pay. What remains is to find how to turn round after its first road.
            _ => {
                for (first, _) in detours {
                    if !std::mem::replace(&mut is_queued[first.index()], true) {
                        watched.push(first);
                        queue.push([first, first.reversed()]);
                    }
                }
            }
        }
    }
    watched
}

/// The two-way roads that may follow `last`, and the cost of driving each there and back.
fn out_and_back(turns: &Turns, last: Heading) -> Vec<(Heading, Cost)> {
    let both_ways = |next: Heading| {
        turns.turning_cost(last, next).filter(|_| !turns.is_banned(&[last, next]))?;
        Some((next, turns.cost(next)? + turns.cost(next.reversed())?))
    };
    turns.headings_after(last).into_iter().filter_map(both_ways).collect()
}

/// The moves after `last`, on a loop between `from` and `to`, that are legal whatever came before
/// the loop and comes after it, and that add no penalty which a detour would be spared.
fn legal_moves(
    turns: &Turns,
    ruled: &[[Heading; 2]],
    [from, to]: [Heading; 2],
    last: Heading,
) -> Vec<(Heading, Cost)> {
    let is_local = |heading| turns.map.is_local(heading);
    let priced = |next: Heading| {
        let adds_penalty = !is_local(last) && is_local(next) && (next != to || is_local(from));
        if adds_penalty || ruled.binary_search(&[last, next]).is_ok() {
            return None;
        }
        let driving = if next == to { 0 } else { turns.cost(next)? };
        Some((next, turns.turning_cost(last, next)? + driving))
    };
    turns.headings_after(last).into_iter().filter_map(priced).collect()
}

/// Dijkstra's search over headings, until what it has settled `is_enough`. It leaves `is_settled`
/// all false, as it found it.
fn settle(
    is_settled: &mut [bool],
    firsts: Vec<(Heading, Cost)>,
    moves: impl Fn(Heading) -> Vec<(Heading, Cost)>,
    is_enough: impl Fn(&[(Heading, Cost)]) -> bool,
) -> Vec<(Heading, Cost)> {
    let mut frontier: BinaryHeap<_> =
        firsts.into_iter().map(|(heading, cost)| Reverse((cost, heading))).collect();
    let mut settled = Vec::new();
    while let Some(Reverse((cost, heading))) = frontier.pop() {
        if std::mem::replace(&mut is_settled[heading.index()], true) {
            continue;
        }
        settled.push((heading, cost));
        if is_enough(&settled) {
            break;
        }
        frontier
            .extend(moves(heading).into_iter().map(|(next, step)| Reverse((cost + step, next))));
    }
    settled.iter().for_each(|(heading, _)| is_settled[heading.index()] = false);
    settled
}
