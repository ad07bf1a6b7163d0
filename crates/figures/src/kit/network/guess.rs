//! What A* guesses on a graph, and whether the guess can be trusted.

use pathcore::{Algorithm, Cost, Graph, NoHeuristic, Node, Query, Search};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Network, UNIT, weight_text};
use crate::kit::words::list;

/// The distance in the picture that counts as a cost of 1.
pub const STRIDE: f64 = 50.0;

/// What the page says about the guess.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Audit {
    pub broken: bool,
    pub words: String,
}

impl Network {
    pub fn straight_line(&self, from: Node, to: Node) -> Cost {
        (f64::from(self.at(from).distance(self.at(to))) / STRIDE * UNIT as f64) as Cost
    }

    /// A straight line is rounded down to the weights' last decimal place. That keeps the sums
    /// short, and unlike any coarser rounding it keeps a consistent guess consistent.
    pub fn guesses(&self) -> Vec<Cost> {
        let divides_all = |grain: &Cost| self.edges.iter().all(|edge| edge.weight % grain == 0);
        let grain = [UNIT, UNIT / 10, UNIT / 100].into_iter().find(divides_all).unwrap_or(1);
        let guess = |node: Node| match self.goal {
            Some(goal) if self.to_scale => self.straight_line(node, goal) / grain * grain,
            Some(_) => self.vertices[node as usize].guess.unwrap_or(0),
            None => 0,
        };
        self.nodes().map(guess).collect()
    }

    pub fn audit(&self) -> Audit {
        let sound = |words| Audit { broken: false, words };
        let Some(goal) = self.goal else {
            return sound("With no goal to aim at, A* guesses 0 and acts like Dijkstra.".into());
        };
        let subject = if self.to_scale { "The straight line" } else { "The guess" };
        if let Some(fault) = self.overshoot(goal).or_else(|| self.inconsistency()) {
            let words = format!("{subject} {fault} A* may miss the cheapest route.");
            return Audit { broken: true, words };
        }
        let lacking = self.nodes().filter(|&node| self.vertices[node as usize].guess.is_none());
        let lacking: Vec<&str> = lacking.map(|node| self.name(node)).collect();
        let promise = format!("{subject} never overshoots, and A* is sure of the cheapest route.");
        sound(match lacking.len() {
            count if self.to_scale || count == 0 => promise,
            count if count < self.vertices.len() => {
                format!("{promise} No guess was given for {}, so 0 is used.", list(&lacking))
            }
            _ => "No guesses were given, so A* acts like Dijkstra. Add lines like h(A) = 4.".into(),
        })
    }

    /// The worst case of a guess above the true cost.
    fn overshoot(&self, goal: Node) -> Option<String> {
        let mut backwards = Graph::new(self.vertices.len());
        self.steps().for_each(|(from, to, weight)| backwards.add_arc(to, from, weight));
        let mut search = Search::new();
        search.run(&backwards, &NoHeuristic, &Query::new(Algorithm::Dijkstra, goal, [])).ok()?;

        let cases = self.nodes().zip(self.guesses());
        let cases = cases.filter_map(|(node, guess)| Some((node, guess, search.cost_to(node)?)));
        let (node, guess, truth) =
            cases.filter(|case| case.1 > case.2).max_by_key(|case| case.1 - case.2)?;
        let [guess, truth] = [guess, truth].map(weight_text);
        let name = self.name(node);
        Some(format!("overshoots: from {name} it says {guess}, but the true cost is {truth}."))
    }

    fn inconsistency(&self) -> Option<String> {
        let guesses = self.guesses();
        self.steps().find_map(|(from, to, weight)| {
            let fall = guesses[from as usize] - guesses[to as usize];
            (fall > weight).then(|| {
                let [fall, weight] = [fall, weight].map(weight_text);
                let [from, to] = [from, to].map(|node| self.name(node));
                format!("is not consistent: from {from} to {to} it falls by {fall}, but the edge costs {weight}.")
            })
        })
    }
}
