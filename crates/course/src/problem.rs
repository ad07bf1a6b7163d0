//! A question as a course sets it: a graph, its ends, a search and its rules.

use std::{collections::HashMap, rc::Rc};

use pathcore::{
    Algorithm, Arc, Conventions, Cost, Ending, Graph, Node, Order, Query, Revisit, Search, Ties,
    Trace,
};
use pathfiles::graphs::{GraphFile, NamedGraph};

use crate::{Audit, CourseRules, Neighbours, Record, engine};

/// The searches that a problem can ask for.
pub const ALGORITHMS: [Algorithm; 13] = [
    Algorithm::BreadthFirst,
    Algorithm::DepthFirst,
    Algorithm::Dijkstra,
    Algorithm::AStar,
    Algorithm::Greedy,
    Algorithm::Bidirectional,
    Algorithm::IterativeDeepening,
    Algorithm::IdaStar,
    Algorithm::BellmanFord,
    Algorithm::DepthLimited,
    Algorithm::HillClimbing,
    Algorithm::Beam,
    Algorithm::Topological,
];

#[derive(Clone, Copy, Debug)]
pub struct Problem<'a> {
    pub graph: &'a NamedGraph,
    /// Each vertex and neighbour in the order of the text, if that is not the order of the edges.
    pub listed: &'a [[Node; 2]],
    pub algorithm: Algorithm,
    pub rules: CourseRules,
    pub start: Node,
    /// Any one of them ends the search. With none, it expands all that it can reach.
    pub goals: &'a [Node],
    /// A search that can revisit stops after this many steps, or ten times as many relaxations.
    pub limit: usize,
    /// Whether to record the relaxations that are rejected, which only a narration needs.
    pub keeps_rejections: bool,
}

impl<'a> Problem<'a> {
    pub const USUAL_LIMIT: usize = 1_000_000;

    pub fn new(
        reading: &'a GraphFile,
        algorithm: Algorithm,
        start: Node,
        goals: &'a [Node],
    ) -> Self {
        let GraphFile { graph, listed, .. } = reading;
        let (rules, limit) = (CourseRules::default(), Self::USUAL_LIMIT);
        Self { graph, listed, algorithm, rules, start, goals, limit, keeps_rejections: false }
    }

    /// The error is a sentence.
    pub fn solve(&self) -> Result<Record, String> {
        self.check()?;
        if self.algorithm == Algorithm::Bidirectional && self.goals.is_empty() {
            return Err("A search from both ends needs a goal.".into());
        } else if self.algorithm.prunes() && self.goals.is_empty() {
            return Err("This search is led by its heuristic, so it needs a goal.".into());
        } else if self.algorithm == Algorithm::Topological {
            self.graph.network().topological_order().map_err(|cycle| self.cycle_refusal(&cycle))?;
        }
        let problem = Self { rules: self.rules.in_force(self.algorithm), ..*self };
        let (graph, query, estimates) =
            (problem.ordered_graph(), problem.query(), self.estimates());
        let trace = if self.keeps_rejections { Trace::with_rejections() } else { Trace::new() };
        let mut search = Search::with_listener(trace);
        let outcome = engine::run(&mut search, &graph, &estimates, &query);
        let outcome = outcome.map_err(|refusal| format!("It cannot run: {refusal}."))?;
        let has_route = || {
            let reachable = graph.reachable(&[self.start]);
            self.goals.is_empty() || self.goals.iter().any(|&goal| reachable[goal as usize])
        };
        let was_cut_short = outcome.ending == Ending::OutOfBudget && has_route();
        let trace = Rc::new(search.into_listener());
        Ok(Record { query, rules: problem.rules, estimates, trace, outcome, was_cut_short })
    }

    fn query(&self) -> Query {
        let CourseRules { ties, neighbours, revisit, goal_test, first_limit, stop, .. } =
            self.rules;
        let mut query = Query::new(self.algorithm, self.start, self.goals.to_vec());
        let rules = query.conventions.insert(Conventions::default());
        (rules.revisit, rules.goal_test) = (revisit, goal_test);
        (rules.first_limit, rules.stop) = (first_limit, stop);
        (rules.depth_limit, rules.beam_width) = (self.rules.depth, self.rules.width);
        rules.allows_negative = self.rules.allows_negative && self.graph.negative_edge().is_some();
        rules.mirrors_successors =
            matches!(neighbours, Neighbours::Listed | Neighbours::ReverseListed);
        query.ties = ties;
        if ties == Ties::Ranked {
            query.tie_ranks = self.codepoint_places();
        }
        let can_repeat =
            self.algorithm.has_limit() || !matches!(revisit, Revisit::Never | Revisit::Pushed);
        query.budget = can_repeat.then_some(self.limit.max(1));
        query
    }

    /// Refuses a negative weight, to any search that cannot handle one.
    pub fn check(&self) -> Result<(), String> {
        let needs_no_negatives = !self.algorithm.has_fixed_order()
            && !self.rules.in_force(self.algorithm).allows_negative;
        let Some(edge) = self.graph.negative_edge().filter(|_| needs_no_negatives) else {
            return Ok(());
        };
        let [from, to] = [edge.from, edge.to].map(|node| self.graph.name(node));
        Err(format!(
            "The edge from {from} to {to} has a negative weight, {}, which {} cannot take. Bellman–Ford can.",
            self.graph.text(edge.weight),
            self.algorithm.in_prose(),
        ))
    }

    fn cycle_refusal(&self, cycle: &[Node]) -> String {
        let has_two_way_edge = self.graph.edges.iter().any(|edge| !edge.one_way);
        let hint = if has_two_way_edge { " Any two-way edge is one." } else { "" };
        let (shown, rest) = cycle.split_at(cycle.len().min(12));
        format!(
            "There is no topological order, because {}{} → {} is a cycle.{hint}",
            self.path_text(shown),
            if rest.is_empty() { "" } else { " → …" },
            self.graph.name(cycle[0])
        )
    }

    /// The vertex that the heuristic values lead to, if that is plainly not a goal: it is their only
    /// 0, and every goal has more.
    pub fn other_target(&self) -> Option<Node> {
        let vertices = &self.graph.vertices;
        let mut zeros = (0..).zip(vertices).filter(|(_, vertex)| vertex.heuristic == Some(0));
        let is_far = |&goal: &Node| vertices[goal as usize].heuristic.is_some_and(|it| it > 0);
        let (target, _) = zeros.next().filter(|_| zeros.next().is_none())?;
        (!self.goals.is_empty() && self.goals.iter().all(is_far)).then_some(target)
    }

    fn has_heuristic(&self) -> bool {
        self.algorithm.uses_heuristic() && !self.goals.is_empty() && self.other_target().is_none()
    }

    /// The order whose numbers are shown beside a vertex. IDA* has a stack, but its limit is on f.
    pub fn shown_order(&self) -> Order {
        match self.algorithm {
            Algorithm::IdaStar => Order::LowestF,
            algorithm if algorithm.has_fixed_order() => Order::LowestG,
            algorithm => algorithm.order(),
        }
    }

    /// `G`, or `G or H`. `None` without a goal.
    pub fn goal_names(&self) -> Option<String> {
        let names: Vec<_> = self.goals.iter().map(|&goal| self.graph.name(goal)).collect();
        (!names.is_empty()).then(|| names.join(" or "))
    }

    /// All 0 without a goal, if they are [another goal's](Self::other_target), or for a search that
    /// has no heuristic.
    pub fn estimates(&self) -> Vec<Cost> {
        let has_heuristic = self.has_heuristic();
        self.graph
            .vertices
            .iter()
            .map(|vertex| vertex.heuristic.filter(|_| has_heuristic).unwrap_or(0))
            .collect()
    }

    /// `None` unless the search uses a heuristic.
    pub fn audit(&self) -> Option<Audit> {
        (self.has_heuristic() && self.graph.negative_edge().is_none())
            .then(|| Audit::new(&self.ordered_graph(), &self.estimates(), self.goals))
    }

    pub fn rules_sentence(&self) -> String {
        self.rules.sentence(self.algorithm, !self.goals.is_empty())
    }

    /// `S → M → D`
    pub fn path_text(&self, nodes: &[Node]) -> String {
        nodes.iter().map(|&node| self.graph.name(node)).collect::<Vec<_>>().join(" → ")
    }

    /// Each vertex's place in Python's order. Names that are all whole numbers would be integers
    /// there, which sort as the vertices do.
    fn codepoint_places(&self) -> Vec<Node> {
        let mut sorted: Vec<_> = (0..self.graph.vertices.len() as Node).collect();
        if sorted.iter().any(|&node| self.graph.name(node).parse::<u64>().is_err()) {
            tiny_sort::stable::sort_by_key(&mut sorted, |&node| self.graph.name(node));
        }
        let mut places = vec![0; sorted.len()];
        (0..).zip(sorted).for_each(|(place, node)| places[node as usize] = place);
        places
    }

    /// The graph with its arcs in the order of the rules. Of parallel edges in name order, the
    /// cheaper comes first.
    pub(crate) fn ordered_graph(&self) -> Graph {
        let mut arcs: Vec<Arc> = self.graph.arcs();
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
        Graph::from_arcs(self.graph.vertices.len(), arcs)
    }
}
