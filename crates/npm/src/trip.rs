//! One unit's trip: its search, and after that or in place of it, the search for how near it can get.

use pathcore::{
    Algorithm, Grid, Metric, MoveRange, Node, Query, Reach, Route, Search, Setting, Space, Unit,
    Weight,
};

use crate::{Answer, Refusal, Status, Tray, WALL};

/// A search clears its tables as it starts. One that expands more cells than this starts again at
/// once, so that a short trip after it does not wait for that.
const LONG_SEARCH: usize = 200;

pub struct Request {
    pub ends: [Node; 2],
    pub algorithm: Algorithm,
    pub metric: Option<Metric>,
    pub weight: Option<Weight>,
    pub unit: Unit,
}

#[derive(Default)]
pub struct Trip {
    search: Search,
    reach: Option<Reach>,
    /// `None` if there is plainly no route.
    query: Option<Query>,
    unit: Unit,
    /// Once the turn has passed to `reach`, how many cells `search` had expanded.
    handed_over: Option<usize>,
}

impl Trip {
    pub fn size(&self) -> u32 {
        self.unit.size
    }

    pub fn begin(&mut self, places: &Grid, request: Request) -> Answer {
        let Request { ends: [start, goal], algorithm, metric, weight, unit } = request;
        let refuse = |why: &str| Err(Refusal(algorithm.in_prose().to_owned() + why));
        if metric.is_some() && !algorithm.has(Setting::Metric) {
            return refuse(" has no heuristic to choose");
        }
        if weight.is_some() && !algorithm.has(Setting::Weight) {
            return refuse(" takes no weight");
        }
        let query = Query::new(algorithm, start, [goal]).with_metric(metric);
        let query = query.weighted(weight.unwrap_or(Weight::ONE));
        unit.check(algorithm)?;
        query.check(places)?;
        let is_consistent = !metric.is_some_and(|it| it.can_overestimate(places.rules().moves));
        if unit.range.is_some() && !query.guarantees_cheapest(is_consistent) {
            return refuse(" cannot keep to a range, since its route may not be the cheapest");
        }

        let [can_start, can_arrive] = [start, goal].map(|end| places.terrain(end).is_some());
        self.search.begin(&query);
        self.query = Some(query).filter(|_| can_start && (can_arrive || unit.nearest));
        (self.unit, self.handed_over) = (unit, None);
        // Within a range Dijkstra's search gives the same cost, and never looks beyond it.
        if unit.range.is_some() || !can_arrive {
            self.hand_over(0);
        }
        Ok(Status::Done)
    }

    pub fn advance(&mut self, places: &Grid, mut steps: usize, tray: &mut Tray) -> Answer {
        tray.searched = 0;
        let Some(query) = &self.query else { return Ok(Status::NoRoute) };
        let goal = query.goals[0];
        if self.handed_over.is_none() {
            let before = self.search.searched();
            let outcome = self.search.advance(places, &places.heuristic_for(query), steps)?;
            tray.searched = self.search.searched();
            let Some(outcome) = outcome else { return Ok(Status::Paused) };
            if tray.searched > LONG_SEARCH {
                self.search.begin(query);
                self.search.advance(places, &places.heuristic_for(query), 0)?;
            }
            match (places.real_cost_of(query.algorithm, &outcome), outcome.route) {
                (Some(cost), Some(route)) => return Ok(tray.show(&route, cost, Status::Done)),
                _ if !self.unit.nearest => return Ok(Status::NoRoute),
                _ => self.hand_over(tray.searched),
            }
            steps -= tray.searched.saturating_sub(before);
        }

        let reach = self.reach.get_or_insert_default();
        let is_over = reach.advance(places, steps);
        tray.searched = self.handed_over.unwrap_or(0) + reach.searched();
        let Some(route) = is_over.then(|| reach.nearest()).flatten() else {
            return Ok(if is_over { Status::NoRoute } else { Status::Paused });
        };
        let status = match route.nodes.last() {
            Some(&end) if end == goal => Status::Done,
            _ if self.unit.nearest => Status::Partial,
            _ => Status::NoRoute,
        };
        Ok(tray.show(&route, places.real_cost(route.cost), status))
    }

    pub fn list_range(
        &mut self,
        places: &Grid,
        start: Node,
        range: Option<MoveRange>,
        tray: &mut Tray,
    ) -> Answer {
        let reach = self.reach.get_or_insert_default();
        reach.begin(&[start], range, &[]);
        reach.finish(places);
        tray.list(reach.cells().map(|(node, cost)| (node, places.real_cost(cost))));
        Ok(Status::Done)
    }

    /// A place with no way to the goal costs infinity, and neither it nor the goal has a move.
    pub fn list_flow(&mut self, places: &Grid, goal: Node, tray: &mut Tray) -> Answer {
        let (search, query) = (&mut self.search, Query::new(Algorithm::FlowField, goal, [goal]));
        search.begin(&query);
        if places.terrain(goal).is_some() {
            search.advance(places, &places.heuristic_for(&query), usize::MAX)?;
        }
        tray.list((0..places.node_count() as Node).map(|node| {
            let cost = search.cost_to(node).map_or(f64::INFINITY, |cost| places.real_cost(cost));
            (search.parent(node).unwrap_or(WALL), cost)
        }));
        Ok(Status::Done)
    }

    fn hand_over(&mut self, searched: usize) {
        if let Some(Query { starts, goals, .. }) = &self.query {
            self.reach.get_or_insert_default().begin(starts, self.unit.range, goals);
            self.handed_over = Some(searched);
        }
    }
}

impl Tray {
    fn show(&mut self, route: &Route, cost: f64, status: Status) -> Status {
        self.nodes.clone_from(&route.nodes);
        self.costs.clear();
        self.costs.push(cost);
        status
    }

    fn list(&mut self, priced: impl Iterator<Item = (Node, f64)>) {
        self.nodes.clear();
        self.costs.clear();
        for (node, cost) in priced {
            self.nodes.push(node);
            self.costs.push(cost);
        }
    }
}
