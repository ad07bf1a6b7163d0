//! A question as a course sets it: a graph, two ends, a search and its rules.

use std::collections::HashMap;

use graphfile::{NamedGraph, Reading, Signed};
use methods::{Engine, Method};
use pathcore::{Cost, Node};

use crate::{Audit, Neighbours, Record, Rules, search};

/// From, to and weight.
pub(crate) type Arc = (Node, Node, Signed);

#[derive(Clone, Copy, Debug)]
pub struct Task<'a> {
    pub graph: &'a NamedGraph,
    /// Each vertex and neighbour in the order of the text, if that is not the order of the edges.
    pub listed: &'a [[Node; 2]],
    pub method: Method,
    pub rules: Rules,
    pub start: Node,
    pub goal: Option<Node>,
    /// A search that can revisit stops after this many steps, or ten times as many offers.
    pub limit: usize,
    /// Whether to record the offers that lose, which only a narration needs.
    pub keeps_lost: bool,
}

impl<'a> Task<'a> {
    pub const USUAL_LIMIT: usize = 1_000_000;

    pub fn new(reading: &'a Reading, method: Method, start: Node, goal: Option<Node>) -> Self {
        let Reading { graph, listed, .. } = reading;
        let (rules, limit) = (Rules::default(), Self::USUAL_LIMIT);
        Self { graph, listed, method, rules, start, goal, limit, keeps_lost: false }
    }

    /// The error is a sentence.
    pub fn solve(&self) -> Result<Record, String> {
        self.check()?;
        if self.method.row().engine == Engine::BothEnds && self.goal.is_none() {
            return Err("A search from both ends needs a goal.".into());
        }
        Ok(search::run(&Self { rules: self.rules.in_force(self.method), ..*self }))
    }

    /// Refuses a negative weight, to any search that cannot take one.
    pub fn check(&self) -> Result<(), String> {
        let is_fussy = self.method.row().engine != Engine::Passes;
        let Some(edge) = self.graph.negative_edge().filter(|_| is_fussy) else { return Ok(()) };
        let [from, to] = [edge.from, edge.to].map(|node| self.graph.name(node));
        Err(format!(
            "The edge from {from} to {to} has a negative weight, {}, which {} cannot take. Bellman–Ford can.",
            self.graph.text(edge.weight),
            self.method.row().in_prose,
        ))
    }

    pub fn uses_guesses(&self) -> bool {
        self.method.order().reads_guesses() || self.method == Method::IdaStar
    }

    /// All 0 for a search that has no use for them, or no goal.
    pub fn guesses(&self) -> Vec<Cost> {
        let is_aimed = self.uses_guesses() && self.goal.is_some();
        self.graph
            .vertices
            .iter()
            .map(|vertex| vertex.guess.filter(|_| is_aimed).unwrap_or(0))
            .collect()
    }

    /// `None` unless the search is guided by a guess.
    pub fn audit(&self) -> Option<Audit> {
        let goal = self.goal.filter(|_| self.uses_guesses())?;
        let unsigned = |(from, to, weight): Arc| Some((from, to, Cost::try_from(weight).ok()?));
        let arcs: Option<Vec<_>> = self.arcs().into_iter().map(unsigned).collect();
        Some(Audit::new(&arcs?, &self.guesses(), goal))
    }

    pub fn rules_sentence(&self) -> String {
        self.rules.sentence(self.method, self.goal.is_some())
    }

    /// `S → M → D`
    pub fn way_text(&self, way: &[Node]) -> String {
        way.iter().map(|&node| self.graph.name(node)).collect::<Vec<_>>().join(" → ")
    }

    /// Each vertex's place in Python's order. Names that are all whole numbers would be integers
    /// there, which sort as the vertices do.
    pub(crate) fn codepoint_places(&self) -> Vec<Node> {
        let mut sorted: Vec<_> = (0..self.graph.vertices.len() as Node).collect();
        if sorted.iter().any(|&node| self.graph.name(node).parse::<u64>().is_err()) {
            tiny_sort::stable::sort_by_key(&mut sorted, |&node| self.graph.name(node));
        }
        let mut places = vec![0; sorted.len()];
        (0..).zip(sorted).for_each(|(place, node)| places[node as usize] = place);
        places
    }

    /// Every step that can be walked, in the order of the rules. Of parallel edges in name order,
    /// the cheaper comes first.
    pub(crate) fn arcs(&self) -> Vec<Arc> {
        let mut arcs = Vec::with_capacity(self.graph.edges.len());
        for edge in &self.graph.edges {
            arcs.push((edge.from, edge.to, edge.weight));
            arcs.extend((!edge.one_way && edge.from != edge.to).then_some((
                edge.to,
                edge.from,
                edge.weight,
            )));
        }
        match self.rules.neighbours {
            Neighbours::Name => tiny_sort::stable::sort(&mut arcs),
            Neighbours::Reverse => {
                tiny_sort::stable::sort_by_key(&mut arcs, |&(from, to, weight)| {
                    (!from, !to, weight)
                })
            }
            Neighbours::Listed | Neighbours::ReverseListed => {
                let places: HashMap<_, _> = self
                    .listed
                    .iter()
                    .enumerate()
                    .rev()
                    .map(|(place, ends)| (ends, place))
                    .collect();
                tiny_sort::stable::sort_by_key(&mut arcs, |&(from, to, _)| {
                    places.get(&[from, to]).copied().unwrap_or(usize::MAX)
                });
                if self.rules.neighbours == Neighbours::ReverseListed {
                    arcs.reverse();
                }
            }
        }
        arcs
    }
}
