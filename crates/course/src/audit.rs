//! Whether a guess is admissible, and whether it is consistent.

use pathcore::{Algorithm, Cost, Graph, NoHeuristic, Node, Query, Search};

use crate::Task;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Audit {
    /// The vertex at which the guess is furthest above the true cost, and that cost.
    pub overshoot: Option<(Node, Cost)>,
    /// The first step along which it falls by more than the weight: from, to and weight.
    pub cliff: Option<(Node, Node, Cost)>,
}

impl Audit {
    /// No weight may be negative.
    pub fn new(graph: &Graph, guesses: &[Cost], goal: Node) -> Self {
        let (guess, arcs) = (|node: Node| guesses[node as usize], graph.arcs());
        let mut search = Search::new();
        let everywhere = Query::new(Algorithm::FlowField, goal, [goal]);
        search.run(graph, &NoHeuristic, &everywhere).expect("no weight is negative");
        let truths =
            (0..guesses.len() as Node).filter_map(|node| Some((node, search.cost_to(node)?)));
        Self {
            overshoot: truths
                .filter(|&(node, truth)| guess(node) > truth)
                .max_by_key(|&(node, truth)| guess(node) - truth),
            cliff: arcs
                .iter()
                .copied()
                .find(|&(from, to, weight)| guess(from) > guess(to) + weight),
        }
    }

    pub fn is_admissible(&self) -> bool {
        self.overshoot.is_none()
    }

    /// A guess without a cliff overshoots only if it is not 0 at the goal.
    pub fn is_consistent(&self) -> bool {
        self.is_admissible() && self.cliff.is_none()
    }
}

impl Task<'_> {
    /// What can be said of the guess, in sentences. `None` for a search that has none.
    pub fn guess_report(&self) -> Option<String> {
        let (graph, guesses) = (self.graph, self.estimates());
        let Some((audit, goal)) = self.audit().zip(self.goal) else {
            let is_aimless = self.uses_guesses() && self.goal.is_none();
            return is_aimless.then(|| "With no goal to aim at, every guess is 0.".into());
        };
        let mut lacking = graph
            .vertices
            .iter()
            .zip(0..)
            .filter(|(vertex, node)| vertex.guess.is_none() && *node != goal);
        if graph.vertices.iter().all(|vertex| vertex.guess.is_none()) {
            return Some("No guesses were given, so each is 0. Add lines like h(A) = 4.".into());
        }
        let text = |cost: Cost| graph.text(cost);
        let guess = |node: Node| guesses[node as usize];
        let admissible = match audit.overshoot {
            None => "The guess is admissible: it never overshoots.".into(),
            Some((node, truth)) => format!(
                "The guess is not admissible: from {} it says {}, but the true cost is {}.",
                graph.name(node),
                text(guess(node)),
                text(truth)
            ),
        };
        let consistent = match audit.cliff {
            Some((from, to, weight)) => format!(
                "It is not consistent: from {} to {} it falls by {}, but the edge costs {}.",
                graph.name(from),
                graph.name(to),
                text(guess(from) - guess(to)),
                text(weight)
            ),
            None if audit.is_consistent() => "It is consistent too.".into(),
            None => {
                format!("It is not consistent: at the goal, {}, it should be 0.", graph.name(goal))
            }
        };
        let lacking = lacking.next().map_or(String::new(), |(first, _)| match lacking.count() {
            0 => format!(" No guess was given for {}, so 0 is used.", first.name),
            more => {
                format!(" No guess was given for {} and {more} more, so 0 is used.", first.name)
            }
        });
        Some(format!("{admissible} {consistent}{lacking}"))
    }
}
