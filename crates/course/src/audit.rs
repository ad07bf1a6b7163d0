//! Whether a heuristic is admissible, and whether it is consistent.

use pathcore::{Cost, Graph, Node};

use crate::{Problem, lowest_costs};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Audit {
    /// The vertex at which the heuristic is furthest above the true cost, and that cost.
    pub overestimate: Option<(Node, Cost)>,
    /// The first edge along which it falls by more than the weight: from, to and weight.
    pub inconsistency: Option<(Node, Node, Cost)>,
}

impl Audit {
    /// No weight may be negative.
    pub fn new(graph: &Graph, estimates: &[Cost], goals: &[Node]) -> Self {
        let (estimate, arcs) = (|node: Node| estimates[node as usize], graph.arcs());
        let reversed = arcs.iter().map(|&(from, to, weight)| (to, from, weight));
        let costs = lowest_costs(&Graph::from_arcs(estimates.len(), reversed), goals, &[]);
        let true_costs = (0..).zip(costs).filter_map(|(node, cost)| Some((node, cost?)));
        Self {
            overestimate: true_costs
                .filter(|&(node, true_cost)| estimate(node) > true_cost)
                .max_by_key(|&(node, true_cost)| estimate(node) - true_cost),
            inconsistency: arcs
                .iter()
                .copied()
                .find(|&(from, to, weight)| estimate(from) > estimate(to) + weight),
        }
    }

    pub fn is_admissible(&self) -> bool {
        self.overestimate.is_none()
    }

    /// With no inconsistent edge, a heuristic is inadmissible only if it is not 0 at a goal.
    pub fn is_consistent(&self) -> bool {
        self.is_admissible() && self.inconsistency.is_none()
    }
}

impl Problem<'_> {
    /// What can be said of the heuristic, in sentences. `None` for a search that has none.
    pub fn heuristic_report(&self) -> Option<String> {
        let (graph, estimates) = (self.graph, self.estimates());
        if let Some(target) = self.other_target().filter(|_| self.algorithm.uses_heuristic()) {
            let (target, goal) = (graph.name(target), self.goal_names()?);
            return Some(format!(
                "The heuristic values are for a trip to {target}, and say nothing of {goal}. They are set aside, so h is 0 everywhere. To use your own, give h({}) = 0 and the rest to match.",
                graph.name(self.goals[0])
            ));
        }
        let Some(audit) = self.audit() else {
            let has_no_goal = self.algorithm.uses_heuristic() && self.goals.is_empty();
            return has_no_goal
                .then(|| "With no goal to aim at, the heuristic is 0 everywhere.".into());
        };
        let mut lacking = graph
            .vertices
            .iter()
            .zip(0..)
            .filter(|(vertex, node)| vertex.heuristic.is_none() && !self.goals.contains(node));
        if graph.vertices.iter().all(|vertex| vertex.heuristic.is_none()) {
            return Some(
                "No heuristic values were given, so each is 0. Add lines like h(A) = 4.".into(),
            );
        }
        let text = |cost: Cost| graph.text(cost);
        let estimate = |node: Node| estimates[node as usize];
        let admissible = match audit.overestimate {
            None => "The heuristic is admissible: it never overestimates.".into(),
            Some((node, true_cost)) => format!(
                "The heuristic is not admissible: from {} it says {}, but the true cost is {}.",
                graph.name(node),
                text(estimate(node)),
                text(true_cost)
            ),
        };
        let consistent = match audit.inconsistency {
            Some((from, to, weight)) => format!(
                "It is not consistent: from {} to {} it falls by {}, but the edge costs {}.",
                graph.name(from),
                graph.name(to),
                text(estimate(from) - estimate(to)),
                text(weight)
            ),
            None if audit.is_consistent() => "It is consistent too.".into(),
            None => {
                let goal = self.goals.iter().copied().max_by_key(|&goal| estimate(goal))?;
                format!("It is not consistent: at the goal, {}, it should be 0.", graph.name(goal))
            }
        };
        let lacking = lacking.next().map_or(String::new(), |(first, _)| match lacking.count() {
            0 => format!(" No value was given for {}, so 0 is used.", first.name),
            more => {
                format!(" No value was given for {} and {more} more, so 0 is used.", first.name)
            }
        });
        Some(format!("{admissible} {consistent}{lacking}"))
    }
}
