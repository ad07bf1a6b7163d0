//! The graph of legal moves.
//!
//! Where you may go from a junction can depend on how you came, so a node of this graph is a
//! junction and the last few roads driven. A node for every way into every junction would make a
//! hierarchy several times slower to prepare. So each junction has one node for all the arrivals
//! that do not matter, and a *copy* for each that does:
//!
//! - the beginning of a forbidden manoeuvre;
//! - a road along which a U-turn would pay, as [`u_turns`] finds out;
//! - a road for local traffic that meets an ordinary one.

mod u_turns;

use std::sync::Arc;

use pathcore::{Cost, Graph, Node, Space};

use crate::{Heading, Restriction, RestrictionKind, RoadMap};

/// What it costs to turn into roads that are for local traffic. It is more than any route, so one
/// does that only to reach its goal.
pub const LOCAL_PENALTY: Cost = 1 << 40;

/// What a cost comes to in time or distance.
pub fn without_penalties(cost: Cost) -> Cost {
    cost % LOCAL_PENALTY
}

#[derive(Clone, Debug)]
pub struct Turns {
    map: Arc<RoadMap>,
    /// For each heading. `None` if it is closed, or against a one-way street.
    costs: Vec<Option<Cost>>,
    u_turn: Cost,
    /// The open headings out of each junction, in place of the arcs' costs.
    leaving: Graph,
    /// For each junction, whether an ordinary road leads to it.
    is_public: Vec<bool>,
    /// The sequences of headings that are forbidden, sorted.
    bans: Vec<Vec<Heading>>,
    /// The headings after which a sign demands a U-turn, sorted.
    signed_u_turns: Vec<Heading>,
    /// The nodes after the junctions' own: a junction and the way into it, sorted.
    copies: Vec<(Node, Vec<Heading>)>,
    /// For each heading, the node that it leads to when nothing before it matters.
    arrivals: Vec<Node>,
}

impl Turns {
    /// `price` gives a heading's cost, or `None` to close it. Turning round costs `u_turn`.
    pub fn new(map: Arc<RoadMap>, price: impl Fn(Heading) -> Option<Cost>, u_turn: Cost) -> Self {
        // A road that cost nothing would make a U-turn on it a tie.
        let cost = |heading| Some(price(heading).filter(|_| map.allows(heading))?.max(1));
        let costs: Vec<_> = map.headings().map(cost).collect();
        let (mut arcs, mut is_public) = (Vec::new(), vec![false; map.junctions().len()]);
        for heading in map.headings().filter(|heading| costs[heading.index()].is_some()) {
            let [from, to] = map.ends(heading);
            arcs.push((from, to, heading.index() as Cost));
            is_public[to as usize] |= !map.is_local(heading);
        }
        let mut turns = Self {
            leaving: Graph::from_arcs(map.junctions().len(), arcs),
            arrivals: map.headings().map(|heading| map.ends(heading)[1]).collect(),
            map,
            costs,
            u_turn,
            is_public,
            bans: Vec::new(),
            signed_u_turns: Vec::new(),
            copies: Vec::new(),
        };
        turns.read_restrictions();
        turns.copy_junctions();
        turns
    }

    /// A sign that allows only one way on forbids each way of straying from it.
    fn read_restrictions(&mut self) {
        let mut bans = Vec::new();
        for Restriction { path, kind } in self.map.restrictions() {
            let junctions = match kind {
                RestrictionKind::No => {
                    bans.push(path.clone());
                    continue;
                }
                RestrictionKind::Only => path.len() - 1,
                RestrictionKind::OnlyIntoShutRoad => path.len(),
            };
            for driven in 1..=junctions {
                let (last, next) = (path[driven - 1], path.get(driven).copied());
                // Before a shut road, the usual rule decides whether a car may turn round.
                let spared = next.unwrap_or(last.reversed());
                let strays = self.headings_after(last).into_iter().filter(|&other| other != spared);
                bans.extend(strays.map(|other| [&path[..driven], &[other]].concat()));
                self.signed_u_turns.extend((next == Some(last.reversed())).then_some(last));
            }
        }
        tiny_sort::stable::sort(&mut bans);
        self.bans = bans;
        tiny_sort::stable::sort(&mut self.signed_u_turns);
    }

    fn copy_junctions(&mut self) {
        let map = &self.map;
        let meets_public = |&heading: &Heading| {
            map.is_local(heading) && self.is_public[map.ends(heading)[1] as usize]
        };
        let singles = map.headings().filter(meets_public).chain(u_turns::tempting(self));
        let beginnings =
            self.bans.iter().flat_map(|ban| (1..ban.len()).map(|driven| ban[..driven].to_vec()));
        let trails = singles.map(|heading| vec![heading]).chain(beginnings);
        let mut copies: Vec<_> =
            trails.map(|trail| (map.ends(trail[trail.len() - 1])[1], trail)).collect();
        tiny_sort::stable::sort(&mut copies);
        copies.dedup();
        for (node, (_, trail)) in (map.junctions().len() as Node..).zip(&copies) {
            if let [heading] = trail[..] {
                self.arrivals[heading.index()] = node;
            }
        }
        self.copies = copies;
    }

    pub fn map(&self) -> &Arc<RoadMap> {
        &self.map
    }

    /// The junctions keep their numbers, and the copies come after them.
    pub fn node_count(&self) -> usize {
        self.is_public.len() + self.copies.len()
    }

    /// `None` if there is no such node.
    pub fn junction(&self, node: Node) -> Option<Node> {
        match (node as usize).checked_sub(self.is_public.len()) {
            None => Some(node),
            Some(copy) => Some(self.copies.get(copy)?.0),
        }
    }

    /// A junction's own node, and its copies.
    pub fn nodes_at(&self, junction: Node) -> impl Iterator<Item = Node> + use<> {
        let [first, end] = [junction, junction + 1].map(|bound| {
            (self.is_public.len() + self.copies.partition_point(|copy| copy.0 < bound)) as Node
        });
        [junction].into_iter().chain(first..end)
    }

    /// `None` if it is closed, or against a one-way street.
    pub fn cost(&self, heading: Heading) -> Option<Cost> {
        self.costs[heading.index()]
    }

    /// The open headings out of a junction, whichever way you came.
    pub fn headings_from(&self, junction: Node) -> Vec<Heading> {
        let mut headings = Vec::new();
        self.leaving
            .for_each_successor(junction, |_, index| headings.push(Heading::at(index as usize)));
        headings
    }

    /// Calls `visit` with each legal way on from `node`, where it leads, and its whole cost.
    pub fn for_each_move(&self, node: Node, mut visit: impl FnMut(Heading, Node, Cost)) {
        let junction = self.junction(node).expect("it is a node");
        self.leaving.for_each_successor(junction, |_, index| {
            let heading = Heading::at(index as usize);
            if let Some(((next, turning), driving)) =
                self.turn(node, heading).zip(self.cost(heading))
            {
                visit(heading, next, turning + driving);
            }
        });
    }

    /// The node at which a trip arrives if it starts part of the way along `heading`.
    pub(crate) fn arrival(&self, heading: Heading) -> Node {
        self.arrivals[heading.index()]
    }

    /// If `heading` may be taken from `node`: the node that it leads to, and the cost of turning.
    pub(crate) fn turn(&self, node: Node, heading: Heading) -> Option<(Node, Cost)> {
        let penalty =
            |is_public| if is_public && self.map.is_local(heading) { LOCAL_PENALTY } else { 0 };
        let Some(copy) = (node as usize).checked_sub(self.is_public.len()) else {
            return Some((self.arrival(heading), penalty(self.is_public[node as usize])));
        };
        let trail = &self.copies[copy].1;
        let last = trail[trail.len() - 1];
        let cost = self.turning_cost(last, heading)? + penalty(!self.map.is_local(last));

        let driven = [trail, &[heading][..]].concat();
        let mut endings = (0..trail.len()).map(|first| &driven[first..]);
        if endings.clone().any(|ending| self.is_banned(ending)) {
            return None;
        }
        let junction = self.map.ends(heading)[1];
        let longest = endings.find_map(|ending| {
            self.copies
                .binary_search_by(|(at, trail)| (*at, &trail[..]).cmp(&(junction, ending)))
                .ok()
        });
        Some((
            longest.map_or(self.arrival(heading), |copy| (self.is_public.len() + copy) as Node),
            cost,
        ))
    }

    /// `None` for a U-turn, except at a dead end or where a sign demands it.
    fn turning_cost(&self, last: Heading, next: Heading) -> Option<Cost> {
        if next != last.reversed() {
            return Some(0);
        }
        let may_turn =
            self.headings_after(last) == [next] || self.signed_u_turns.binary_search(&last).is_ok();
        may_turn.then_some(self.u_turn)
    }

    fn headings_after(&self, heading: Heading) -> Vec<Heading> {
        self.headings_from(self.map.ends(heading)[1])
    }

    fn is_banned(&self, path: &[Heading]) -> bool {
        self.bans.binary_search_by(|ban| ban[..].cmp(path)).is_ok()
    }

    /// The junctions and open roads, with no regard to turns. Its costs mean nothing.
    pub(crate) fn junction_graph(&self) -> &Graph {
        &self.leaving
    }
}
