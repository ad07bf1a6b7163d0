//! One trip as the searches see it: a router's network, with the two ends added.

use pathcore::{
    Algorithm, Cost, Heuristic, Hierarchy, Listener, Node, Outcome, Query, Search, SearchError,
    Space,
};

use crate::{Heading, Router, Spot, Stop, Trip, turns::LOCAL_PENALTY};

/// The searches that drive.
pub const ALGORITHMS: [Algorithm; 4] =
    [Algorithm::Dijkstra, Algorithm::AStar, Algorithm::Bidirectional, Algorithm::Hierarchy];

/// A network, and two more nodes for the ends of a trip. It is also the heuristic for A*: the
/// straight line to the goal, at the best rate of any road.
#[derive(Clone, Debug)]
pub struct TripSpace<'a> {
    router: &'a Router,
    from_start: Vec<(Node, Cost)>,
    to_goal: Vec<(Node, Cost)>,
    /// If both ends are on one road, and it leads from the start to the goal.
    direct: Option<Cost>,
    /// The junctions from which the goal is reached, and what the rest of the way costs.
    approaches: Vec<(Spot, Cost)>,
    /// If the goal is on a road for local traffic, which nodes are among such roads with it.
    is_near_goal: Option<Vec<bool>>,
}

impl Router {
    pub fn space(&self, trip: &Trip) -> TripSpace<'_> {
        let (Trip { start, goal }, map, turns) = (*trip, self.map(), self.turns());
        let headings =
            |stop: Stop| Heading::both(stop.road).into_iter().filter(|&it| map.allows(it));
        let mut from_start: Vec<_> =
            start.junction(map).map(|node| (node, 0)).into_iter().collect();
        for heading in headings(start).filter(|_| start.junction(map).is_none()) {
            let rest = self.cost_along(heading, heading.shares()[1] - start.share);
            from_start.push((turns.arrival(heading), rest));
        }

        let (mut to_goal, mut approaches) = (Vec::new(), Vec::new());
        if let Some(junction) = goal.junction(map) {
            to_goal.extend(turns.nodes_at(junction).map(|node| (node, 0)));
            approaches.push((map.junction(junction), 0));
        }
        for heading in headings(goal).filter(|_| goal.junction(map).is_none()) {
            let (junction, rest) =
                (map.ends(heading)[0], self.cost_along(heading, goal.share - heading.shares()[0]));
            let finish = |node| Some((node, turns.turn(node, heading)?.1 + rest));
            to_goal.extend(turns.nodes_at(junction).filter_map(finish));
            approaches.push((map.junction(junction), rest));
        }

        let heading = Heading::new(start.road, goal.share < start.share);
        let is_direct =
            start.road == goal.road && start.junction(map).is_none() && map.allows(heading);
        let direct = is_direct.then(|| self.cost_along(heading, goal.share - start.share));
        let mut space =
            TripSpace { router: self, from_start, to_goal, direct, approaches, is_near_goal: None };
        if headings(goal).any(|heading| map.is_local(heading)) {
            space.is_near_goal = Some(space.nodes_near_goal());
        }
        space
    }

    /// Of a share of a road. Whoever is on a closed road may still drive off it.
    fn cost_along(&self, heading: Heading, share: f64) -> Cost {
        let whole = self.turns().cost(heading).unwrap_or(self.measure.of(self.map(), heading));
        (whole as f64 * share.abs()).ceil() as Cost
    }
}

impl TripSpace<'_> {
    pub fn start(&self) -> Node {
        self.router.network().node_count() as Node
    }

    pub fn goal(&self) -> Node {
        self.start() + 1
    }

    /// Only the search of that name needs the `hierarchy`, prepared from the router's network.
    pub fn search<L: Listener>(
        &self,
        algorithm: Algorithm,
        hierarchy: Option<&Hierarchy>,
        search: &mut Search<L>,
    ) -> Result<Outcome, SearchError> {
        let query = self.query(algorithm);
        let Some(hierarchy) = hierarchy.filter(|_| algorithm == Algorithm::Hierarchy) else {
            return search.run(self, self, &query);
        };
        // The hierarchy has the network's own costs, so the ends must too.
        let unshifted = Self { is_near_goal: None, ..self.clone() };
        let mut outcome = search.run(&hierarchy.over(&unshifted), self, &query)?;
        if let Some(route) = &mut outcome.route {
            route.cost = self.for_this_trip(self.start(), self.goal(), route.cost);
        }
        Ok(outcome)
    }

    pub fn query(&self, algorithm: Algorithm) -> Query {
        Query::new(algorithm, self.start(), [self.goal()])
    }

    /// Those from which the goal is reached without a penalty.
    fn nodes_near_goal(&self) -> Vec<bool> {
        let (mut is_near, mut stack) = (vec![false; self.node_count()], vec![self.goal()]);
        while let Some(node) = stack.pop() {
            if !std::mem::replace(&mut is_near[node as usize], true) {
                self.for_each_predecessor(node, |from, cost| {
                    stack.extend((cost < LOCAL_PENALTY).then_some(from))
                });
            }
        }
        is_near
    }

    /// Moves the penalty for entering the goal's own roads to leaving them. That changes every
    /// route by the same amount, and spares a search from trying the whole map before it goes in.
    #[inline]
    fn for_this_trip(&self, from: Node, to: Node, cost: Cost) -> Cost {
        let Some(is_near) = &self.is_near_goal else { return cost };
        let penalty = |node: Node| Cost::from(is_near[node as usize]) * LOCAL_PENALTY;
        cost + penalty(from) - penalty(to)
    }
}

impl Space for TripSpace<'_> {
    const IS_REVERSIBLE: bool = true;

    fn node_count(&self) -> usize {
        self.goal() as usize + 1
    }

    #[inline]
    fn for_each_successor(&self, from: Node, mut visit: impl FnMut(Node, Cost)) {
        let mut visit = |to, cost| visit(to, self.for_this_trip(from, to, cost));
        if from < self.start() {
            self.router.network().for_each_successor(from, &mut visit);
            let last_steps = self.to_goal.iter().filter(|&&(node, _)| node == from);
            last_steps.for_each(|&(_, cost)| visit(self.goal(), cost));
        } else if from == self.start() {
            let direct = self.direct.map(|cost| (self.goal(), cost));
            self.from_start.iter().chain(&direct).for_each(|&(to, cost)| visit(to, cost));
        }
    }

    /// Without penalties, which are rare, and would make the queue's buckets far too wide.
    fn max_edge_cost(&self) -> Cost {
        self.router.highest_cost
    }

    #[inline]
    fn for_each_predecessor(&self, to: Node, mut visit: impl FnMut(Node, Cost)) {
        let mut visit = |from, cost| visit(from, self.for_this_trip(from, to, cost));
        if to < self.start() {
            self.router.network().for_each_predecessor(to, &mut visit);
            let first_steps = self.from_start.iter().filter(|&&(node, _)| node == to);
            first_steps.for_each(|&(_, cost)| visit(self.start(), cost));
        } else if to == self.goal() {
            let direct = self.direct.map(|cost| (self.start(), cost));
            self.to_goal.iter().chain(&direct).for_each(|&(from, cost)| visit(from, cost));
        }
    }
}

impl Heuristic for TripSpace<'_> {
    fn estimate(&self, node: Node) -> Cost {
        let Some(junction) = self.router.turns().junction(node) else { return 0 };
        let here = self.router.map().junction(junction);
        let by = |&(spot, rest): &(Spot, Cost)| {
            rest.saturating_add((here.distance(spot) * self.router.best_rate) as Cost)
        };
        self.approaches.iter().map(by).min().unwrap_or(0)
    }

    fn is_consistent(&self) -> bool {
        true
    }
}
