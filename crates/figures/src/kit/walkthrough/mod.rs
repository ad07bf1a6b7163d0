//! A search slowed down for teaching, on a grid or a graph alike.
//!
//! The engine's step takes a node and makes its offers. A walkthrough shows that as two beats, and
//! then walks the route back. Each beat is read from the trace: nothing is searched twice.

mod narration;
mod panels;
mod report;

use std::{ops::Deref, rc::Rc};

use pathcore::{Cost, Heuristic, Node, Query, Relaxation, Search, Space, Standing, Trace};

use crate::kit::solution::Solution;
use crate::kit::words;

pub use narration::sum;
pub use panels::{Panels, container, listing, narration};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    Begin,
    /// The node of this step leaves the frontier.
    Take(usize),
    /// The node of this step makes its offers.
    Offer(usize),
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
    pub guesses: Vec<Cost>,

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
        guess: &impl Heuristic,
        query: Query,
        words: Vocabulary,
    ) -> Self {
        let mut search = Search::with_listener(Trace::with_rejections());
        let outcome = search.run(space, guess, &query).expect("a classic search suits any space");
        let cheapest = query.reference_cost(space, guess, [&outcome]);
        let trace = Rc::new(search.into_listener());
        let solution = Solution { query, outcome, replay: trace.clone(), cheapest };
        let mut beats = vec![Beat::Begin];
        beats.extend((1..=solution.steps()).flat_map(|step| [Beat::Take(step), Beat::Offer(step)]));
        if solution.cost().is_some() {
            // The goal makes no offers.
            beats.pop();
            beats.extend((1..solution.moves()).map(Beat::Back));
        }
        beats.push(Beat::End);
        let mut made = Self {
            solution,
            trace,
            beats,
            guesses: (0..space.node_count() as Node).map(|node| guess.estimate(node)).collect(),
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

    /// Whether costs decide whose turn it is.
    pub fn reads_cost(&self) -> bool {
        self.order().reads_cost()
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

    /// The number by which a priority queue sorts this offer.
    pub fn priority(&self, offer: &Relaxation) -> Option<Cost> {
        self.query.priority(offer.node, offer.cost, &|node| self.guesses[node as usize])
    }
}

pub fn class_of(standing: Standing) -> &'static str {
    match standing {
        Standing::Unseen => "unfound",
        Standing::Open => "waiting",
        Standing::Closed => "settled",
    }
}

/// What is known at one beat.
#[derive(Clone, Copy, Debug)]
pub struct Slide<'a> {
    pub of: &'a Walkthrough,
    pub beat: Beat,
}

impl<'a> Slide<'a> {
    /// How many nodes have been taken.
    pub fn taken(self) -> usize {
        match self.beat {
            Beat::Begin => 0,
            Beat::Take(step) | Beat::Offer(step) => step,
            Beat::Back(_) | Beat::End => self.of.steps(),
        }
    }

    /// The last step whose offers have been made.
    fn offered(self) -> usize {
        if let Beat::Take(step) = self.beat { step - 1 } else { self.taken() }
    }

    /// The node that this beat is about.
    pub fn current(self) -> Option<Node> {
        match self.beat {
            Beat::Take(step) | Beat::Offer(step) => {
                self.of.replay.expansion(step).map(|turn| turn.of.node)
            }
            Beat::Back(_) => self.route().first().copied(),
            Beat::Begin | Beat::End => None,
        }
    }

    pub fn held(self, node: Node) -> Option<Relaxation> {
        self.of.replay.best(node, self.offered())
    }

    pub fn standing(self, node: Node) -> Standing {
        match self.beat {
            Beat::Take(_) if self.current() == Some(node) => Standing::Closed,
            _ => self.of.replay.standing(node, self.offered()),
        }
    }

    /// The offers of this beat, except those to settled nodes, which are past caring.
    pub fn offers(self) -> Vec<Relaxation> {
        let Beat::Offer(step) = self.beat else { return Vec::new() };
        let offers = self.of.replay.relaxations(step).into_iter();
        offers.filter(|offer| self.standing(offer.node) != Standing::Closed).collect()
    }

    /// The frontier, with the next to be taken first.
    pub fn waiting(self) -> Vec<Relaxation> {
        let Walkthrough { trace, solution, guesses, .. } = self.of;
        let open = trace.open_paths(self.offered());
        let in_turn = trace.in_turn(open, &solution.query, &|node| guesses[node as usize]);
        let waiting = in_turn.map(|id| trace.relaxation(id));
        waiting.filter(|path| self.standing(path.node) == Standing::Open).collect()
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

    /// How a node is drawn, as class names.
    pub fn classes(self, node: Node) -> String {
        let relaxed =
            self.offers().iter().any(|offer| offer.node == node && offer.effect.is_accepted());
        let marks = [
            (true, class_of(self.standing(node))),
            (relaxed, "relaxed"),
            (self.current() == Some(node), "current"),
            (self.route().contains(&node), "routed"),
        ];
        marks.iter().filter(|mark| mark.0).map(|mark| mark.1).collect::<Vec<_>>().join(" ")
    }
}
