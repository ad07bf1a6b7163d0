//! How far a unit gets: its range, and the nearest place to a goal that is out of reach.

use std::rc::Rc;

use pathcore::{Cell, Cost, Grid, Node, Reached, Space, Unit};

use crate::kit::{solution::Solution, words};

#[derive(Debug)]
pub struct Scope {
    pub unit: Unit,
    pub places: Rc<Grid>,
    pub reached: Reached,
    /// The places in range that touch one that is not.
    pub rim: Vec<Cell>,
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
        let scope = Self { unit, places: places.clone(), reached, rim: Vec::new(), costs };
        let is_on_rim = |cell: &Cell| {
            let beside = |at: u32, step: u32| (at + step).wrapping_sub(1);
            !(0..9).all(|at| {
                scope.is_in_range(Cell::new(beside(cell.x, at % 3), beside(cell.y, at / 3)))
            })
        };
        let cells = scope.reached.within_range.iter().map(|it| places.cell(it.0));
        let rim = cells.filter(is_on_rim).collect();
        Some(Rc::new(Self { rim, ..scope }))
    }

    pub fn is_in_range(&self, cell: Cell) -> bool {
        self.places.node(cell).and_then(|node| self.cost_in_range(node)).is_some()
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
            let goal = if self.reached.arrives { "including the goal" } else { "but not the goal" };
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
