//! A search slowed down for teaching, on a grid or a graph alike.
//!
//! The engine's step expands a node and relaxes its edges. A walkthrough shows that as two beats,
//! and then walks the route back. Each beat is read from the trace: nothing is searched twice.

mod narration;
mod panels;
mod report;

use std::{ops::Deref, rc::Rc};

use pathcore::{
    Cost, EdgesOnly, Heuristic, Node, Order, Query, Relaxation, Search, Space, Standing, Trace,
};

use crate::kit::{solution::Solution, words};

pub use narration::{Wording, by_neighbour};
pub use panels::{Pane, Panels, container, listing, narration};
pub use report::way_back;

pub const BEATS_PER_SECOND: f64 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    Begin,
    /// The node of this step leaves the frontier.
    Expand(usize),
    /// The node of this step relaxes its edges.
    Relax(usize),
    /// This many moves of the route have been walked back from the goal.
    Back(usize),
    End,
}

/// How the things searched are spoken of.
#[derive(Clone, Debug)]
pub struct Vocabulary {
    pub names: Vec<String>,
    /// What the search counts for a cost of 1.
    pub unit: Cost,
    pub noun: &'static str,
    pub plural: &'static str,
}

#[derive(Clone, Debug)]
pub struct Walkthrough {
    solution: Solution,
    trace: Rc<Trace>,
    pub beats: Vec<Beat>,
    pub estimates: Vec<Cost>,
    pub vocabulary: Vocabulary,
    /// The page keeps room for this sentence, so that nothing moves as the search plays.
    longest_narration: String,
}

impl Deref for Walkthrough {
    type Target = Solution;

    fn deref(&self) -> &Solution {
        &self.solution
    }
}

impl Walkthrough {
    pub fn new(
        space: &impl Space,
        heuristic: &impl Heuristic,
        query: Query,
        words: Vocabulary,
    ) -> Self {
        let mut search = Search::with_listener(Trace::with_rejections());
        let outcome = search
            .run(&EdgesOnly(space), heuristic, &query)
            .expect("a classic search suits any space");
        let cheapest = query.reference_cost(space, heuristic, [&outcome]);
        let trace = Rc::new(search.into_listener());
        let solution = Solution { query, outcome, replay: trace.clone(), cheapest };
        let mut beats = vec![Beat::Begin];
        beats.extend(
            (1..=solution.steps()).flat_map(|step| [Beat::Expand(step), Beat::Relax(step)]),
        );
        if solution.cost().is_some() {
            // The goal's edges are not relaxed.
            beats.pop();
            beats.extend((1..solution.moves()).map(Beat::Back));
        }
        beats.push(Beat::End);
        let mut made = Self {
            solution,
            trace,
            beats,
            estimates: (0..space.node_count() as Node)
                .map(|node| heuristic.estimate(node))
                .collect(),
            vocabulary: words,
            longest_narration: String::new(),
        };
        let sentences = made.slides().map(|slide| slide.narration());
        made.longest_narration = sentences.max_by_key(String::len).unwrap_or_default();
        made
    }

    /// The player's last position.
    pub fn length(&self) -> usize {
        self.beats.len() - 1
    }

    pub fn slide(&self, position: usize) -> Slide<'_> {
        self.slide_of(self.beats[position.min(self.length())])
    }

    pub fn slide_of(&self, beat: Beat) -> Slide<'_> {
        Slide { of: self, beat }
    }

    pub fn slides(&self) -> impl Iterator<Item = Slide<'_>> {
        self.beats.iter().map(|&beat| self.slide_of(beat))
    }

    /// The position of the first slide in which something happens.
    pub fn first(&self, happens: impl Fn(Slide) -> bool) -> Option<usize> {
        self.slides().position(happens)
    }

    pub fn start(&self) -> Node {
        self.query.starts[0]
    }

    pub fn name(&self, node: Node) -> &str {
        &self.vocabulary.names[node as usize]
    }

    pub fn real(&self, cost: Cost) -> f64 {
        cost as f64 / self.vocabulary.unit as f64
    }

    pub fn cost_text(&self, cost: Cost) -> String {
        words::number(self.real(cost), 3)
    }

    /// The number by which a priority queue sorts this path.
    pub fn priority(&self, path: &Relaxation) -> Option<Cost> {
        self.query.priority(path.node, path.cost, &|node| self.estimates[node as usize])
    }
}

/// How a node is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Marks {
    /// The class for its standing.
    pub state: &'static str,
    pub is_relaxed: bool,
    pub is_current: bool,
    pub is_on_route: bool,
}

impl Marks {
    pub fn of(standing: Standing) -> Self {
        let state = match standing {
            Standing::Unseen => "unfound",
            Standing::Open => "waiting",
            Standing::Closed => "settled",
        };
        Self { state, ..Self::default() }
    }

    pub fn classes(self) -> String {
        let marks = [
            (true, self.state),
            (self.is_relaxed, " relaxed"),
            (self.is_current, " current"),
            (self.is_on_route, " routed"),
        ];
        marks.into_iter().filter_map(|(holds, class)| holds.then_some(class)).collect()
    }
}

/// What stands beside a vertex: the numbers that order the frontier or, for a queue or a stack,
/// the `step` that expanded it.
pub fn badge(order: Order, cost: String, estimate: String, step: Option<usize>) -> Option<String> {
    match order {
        Order::LowestF => Some(format!("{cost}+{estimate}")),
        Order::LowestG => Some(cost),
        Order::LowestH => Some(estimate),
        Order::Fifo | Order::Lifo => step.map(words::ordinal),
    }
}

/// What is known at one beat.
#[derive(Clone, Copy, Debug)]
pub struct Slide<'a> {
    pub of: &'a Walkthrough,
    pub beat: Beat,
}

impl<'a> Slide<'a> {
    /// How many nodes have been expanded.
    pub fn expanded(self) -> usize {
        match self.beat {
            Beat::Begin => 0,
            Beat::Expand(step) | Beat::Relax(step) => step,
            Beat::Back(_) | Beat::End => self.of.steps(),
        }
    }

    /// The last step whose edges have been relaxed.
    fn relaxed(self) -> usize {
        if let Beat::Expand(step) = self.beat { step - 1 } else { self.expanded() }
    }

    /// The node that this beat is about.
    pub fn current(self) -> Option<Node> {
        match self.beat {
            Beat::Expand(step) | Beat::Relax(step) => {
                self.of.replay.expansion(step).map(|expansion| expansion.of.node)
            }
            Beat::Back(_) => self.route().first().copied(),
            Beat::Begin | Beat::End => None,
        }
    }

    pub fn best(self, node: Node) -> Option<Relaxation> {
        self.of.replay.best(node, self.relaxed())
    }

    pub fn standing(self, node: Node) -> Standing {
        match self.beat {
            Beat::Expand(_) if self.current() == Some(node) => Standing::Closed,
            _ => self.of.replay.standing(node, self.relaxed()),
        }
    }

    /// The relaxations of this beat, except those of edges to closed nodes.
    pub fn relaxations(self) -> Vec<Relaxation> {
        let Beat::Relax(step) = self.beat else { return Vec::new() };
        let relaxations = self.of.replay.relaxations(step).into_iter();
        relaxations.filter(|path| self.standing(path.node) != Standing::Closed).collect()
    }

    /// The frontier, with the next to be expanded first.
    pub fn frontier(self) -> Vec<Relaxation> {
        let Walkthrough { trace, solution, estimates, .. } = self.of;
        let open = trace.open_paths(self.relaxed());
        let in_turn = trace.in_turn(open, &solution.query, &|node| estimates[node as usize]);
        let frontier = in_turn.map(|id| trace.relaxation(id));
        frontier.filter(|path| self.standing(path.node) == Standing::Open).collect()
    }

    /// As much of the route's end as has been walked back.
    pub fn route(self) -> &'a [Node] {
        let route = self.of.route();
        match self.beat {
            Beat::Back(moves) => &route[route.len() - 1 - moves..],
            Beat::End => route,
            _ => &[],
        }
    }

    pub fn marks(self, node: Node) -> Marks {
        let improves = |path: &Relaxation| path.node == node && path.effect.is_accepted();
        Marks {
            is_relaxed: self.relaxations().iter().any(improves),
            is_current: self.current() == Some(node),
            is_on_route: self.route().contains(&node),
            ..Marks::of(self.standing(node))
        }
    }
}
