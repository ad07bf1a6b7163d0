//! How far a unit gets: its range, and the nearest place to a goal that is out of reach.

use std::rc::Rc;

use pathcore::{Cost, Grid, Node, Reached, Space, Unit};

use crate::kit::{solution::Solution, words};

#[derive(Debug)]
pub struct Scope {
    pub unit: Unit,
    pub places: Rc<Grid>,
    pub reached: Reached,
    /// For each place, its cost if it is in range. Empty without a range.
    costs: Vec<Option<Cost>>,
}

impl Scope {
    /// After a search of its `places` that can honour the unit's rules. `None` if it has none.
    pub fn of(unit: Unit, places: &Rc<Grid>, solution: &Solution) -> Option<Rc<Self>> {
        let reached = unit.reached(places, &solution.query, &solution.outcome);
        let reached = reached.ok().filter(|_| unit != Unit::default())?;
        let mut costs = vec![None; if unit.range.is_some() { places.node_count() } else { 0 }];
        reached.within_range.iter().for_each(|&(node, cost)| costs[node as usize] = Some(cost));
        Some(Rc::new(Self { unit, places: places.clone(), reached, costs }))
    }

    /// The lowest cost of a place, if it is within a range.
    pub fn cost_in_range(&self, node: Node) -> Option<Cost> {
        *self.costs.get(node as usize)?
    }

    /// The route to the place that the unit settles for, or nothing.
    pub fn nearest(&self) -> &[Node] {
        self.reached.nearest.as_ref().map_or(&[], |route| &route.nodes)
    }

    /// Its range and where it stops, in up to two sentences.
    pub fn account(&self) -> String {
        let range = self.unit.range.map(|range| {
            let cells = words::counted(self.reached.within_range.len(), "cell");
            let goal =
                if self.reached.arrives { "and the goal is one" } else { "but not the goal" };
            format!("A range of {} covers {cells}, {goal}.", words::number(range.get(), 3))
        });
        let nearest = self.reached.nearest.as_ref().map(|route| {
            let cell = self.places.cell(route.nodes[route.steps()]);
            let cost = words::number(
                self.places.real_cost(route.cost),
                self.places.decimals().max(1) as usize,
            );
            format!("The nearest that the unit can get is {cell}, ringed, for a cost of {cost}.")
        });
        Vec::from_iter(range.into_iter().chain(nearest)).join(" ")
    }
}
