//! What a search found, and what its rules let it promise.

use pathcore::{Algorithm, Cost, Ending, GoalTest, Guarantee, Node, Revisit, Route};
use pathfiles::text::{counted, grouped};

use crate::{Problem, Record, lowest_costs};

impl Problem<'_> {
    /// Whether these rules are sure to give the cheapest route, and why, in a sentence.
    pub fn guarantee(&self) -> (bool, String) {
        let (algorithm, rules) = (self.algorithm, self.rules.in_force(self.algorithm));
        let stops_early = rules.goal_test == GoalTest::Generated
            && !self.goals.is_empty()
            && !algorithm.deepens();
        let (admissible, consistent) = self
            .audit()
            .map_or((true, true), |audit| (audit.is_admissible(), audit.is_consistent()));
        let never_reopens = rules.revisit == Revisit::Never && algorithm == Algorithm::AStar;
        let (is_sure, words) = match algorithm.guarantee() {
            _ if !algorithm.is_complete() => {
                (false, "may find no route at all, even if there is one")
            }
            _ if !algorithm.has_fixed_order() && self.graph.negative_edge().is_some() => {
                (false, "may miss the cheapest route, because an edge is negative")
            }
            Guarantee::AnyRoute | Guarantee::AnyAngle => {
                (false, "promises some route, and not the cheapest")
            }
            Guarantee::FewestEdges => (false, "promises the fewest edges, and not the lowest cost"),
            _ if stops_early => (
                false,
                "may miss the cheapest route, because it stops when the goal is first generated",
            ),
            Guarantee::Cheapest if algorithm == Algorithm::BellmanFord => {
                (true, "is sure of the cheapest route, unless it meets a negative cycle")
            }
            Guarantee::Cheapest => (true, "is sure of the cheapest route"),
            Guarantee::CheapestIfConsistent if !admissible => {
                (false, "may miss the cheapest route, because its heuristic overestimates")
            }
            Guarantee::CheapestIfConsistent if consistent => {
                (true, "is sure of the cheapest route, because its heuristic is consistent")
            }
            Guarantee::CheapestIfConsistent if never_reopens => (
                false,
                "may miss the cheapest route, because it never reopens a vertex and its heuristic is not consistent",
            ),
            Guarantee::CheapestIfConsistent => (
                true,
                "is sure of the cheapest route, because it can revisit a vertex and its heuristic is admissible",
            ),
        };
        (is_sure, format!("Under these rules {} {words}.", algorithm.in_prose()))
    }

    /// The lowest cost of the trip, if the search found a route.
    pub fn cheapest(&self, record: &Record) -> Option<Cost> {
        record.cost().and_then(|_| self.reference_cost(record))
    }

    /// `None` if there is no route, or a negative cycle makes none the cheapest.
    fn reference_cost(&self, record: &Record) -> Option<Cost> {
        let costs = self.true_costs(record, self.goals);
        self.goals.iter().filter_map(|&goal| costs[goal as usize]).min()
    }

    /// The lowest cost of each vertex, at least as far as the nearest of `goals`.
    pub(crate) fn true_costs(&self, record: &Record, goals: &[Node]) -> Vec<Option<Cost>> {
        if record.algorithm().has_fixed_order() {
            return self.distances(record);
        } else if self.graph.negative_edge().is_none() {
            return lowest_costs(&self.graph.network(), &[self.start], goals);
        }
        let sure = Self { algorithm: Algorithm::BellmanFord, keeps_rejections: false, ..*self };
        sure.distances(&sure.solve().expect("Bellman–Ford takes any graph"))
    }

    /// The result, in sentences.
    pub fn conclusion(&self, record: &Record) -> String {
        let (graph, algorithm) = (self.graph, self.algorithm);
        let work = match record.algorithm() {
            Algorithm::BellmanFord => {
                format!("made {}", counted(record.trace.rounds().len(), "pass"))
            }
            Algorithm::IterativeDeepening | Algorithm::IdaStar => format!(
                "took {} in {}",
                counted(record.steps(), "step"),
                counted(record.trace.rounds().len(), "round")
            ),
            _ => format!("took {}", counted(record.steps(), "step")),
        };
        let (first, rest) = algorithm.in_prose().split_at(1);
        let algorithm = first.to_ascii_uppercase() + rest;
        let no_route = self.goal_names().map(|goal| format!("There is no route to {goal}."));
        match (&record.outcome.ending, record.cost()) {
            (_, Some(cost)) => {
                let judgement = match self.cheapest(record) {
                    Some(cheapest) if cheapest < cost => {
                        format!("The cheapest costs {}.", graph.text(cheapest))
                    }
                    Some(_) => "It is the cheapest.".into(),
                    None => "A negative cycle makes other routes as cheap as you like.".into(),
                };
                format!(
                    "{algorithm} {work} and found {}, which costs {}. {judgement}",
                    self.path_text(record.route()),
                    graph.text(cost)
                )
            }
            (Ending::Found | Ending::Exhausted, _) => match no_route {
                Some(no_route) => {
                    format!("{algorithm} {work}, and ran out of places to go. {no_route}")
                }
                None => format!("{algorithm} {work}, and reached all that it can."),
            },
            (Ending::GaveUp, _) => {
                let last = graph.name(record.order().last().unwrap_or(self.start));
                let reason = match self.algorithm {
                    Algorithm::HillClimbing => {
                        format!("stuck at {last}, where no neighbour has a lower heuristic")
                    }
                    Algorithm::Beam => "ran out of the paths that it had kept".into(),
                    _ => "tried every path within its limit".into(),
                };
                let outlook = match self.reference_cost(record) {
                    Some(cost) => format!(" There is a route, which costs {}.", graph.text(cost)),
                    None => no_route.map_or(String::new(), |words| format!(" {words}")),
                };
                format!("{algorithm} {work}, and {reason}.{outlook}")
            }
            (Ending::OutOfBudget, _) => {
                let outlook = match no_route {
                    Some(no_route) if !record.was_cut_short => format!(" {no_route}"),
                    Some(_) => " There is a route, but these rules had not found it.".into(),
                    None => String::new(),
                };
                format!(
                    "{algorithm} {work}, and was stopped at the limit of {} steps or {} relaxations.{outlook}",
                    grouped(self.limit),
                    grouped(self.limit.saturating_mul(10))
                )
            }
            (Ending::NegativeCycle(Route { nodes: cycle, cost: weight, .. }), _) => format!(
                "{algorithm} {work} and found a negative cycle, {} → {}, which weighs {}. Each lap makes a trip cheaper, so no route by way of it is the cheapest.",
                self.path_text(cycle),
                graph.name(cycle[0]),
                graph.text(*weight)
            ),
        }
    }
}
