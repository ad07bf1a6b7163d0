//! All that a search did. Its offers, each pointing to the one that it extends, are the search tree.

use std::{iter::successors, ops::Range};

use graphfile::Signed;
use methods::{Engine, Method, Order, Side};
use pathcore::{Cost, Node};

use crate::{Rules, Stop, Ties};

/// A bid's place in [`Record::bids`]. A later bid has a higher one.
pub type Id = u32;

#[derive(Clone, Debug)]
pub struct Record {
    pub method: Method,
    /// Those in force.
    pub rules: Rules,
    pub guesses: Vec<Cost>,
    /// Empty unless ties go by [`Ties::Codepoint`].
    pub(crate) codepoint_places: Vec<Node>,
    pub bids: Vec<Bid>,
    /// Step 1 comes first.
    pub steps: Vec<Step>,
    /// Bellman–Ford's passes, or the rounds of a search that deepens. Any other search has one.
    pub rounds: Vec<Round>,
    /// Each is cheaper than the one before.
    pub meetings: Vec<Meeting>,
    pub ending: Ending,
}

/// An offer of one path to a vertex.
#[derive(Clone, Copy, Debug)]
pub struct Bid {
    pub node: Node,
    pub parent: Option<Id>,
    pub cost: Signed,
    /// In edges.
    pub depth: u32,
    pub side: Side,
    pub fate: Fate,
    /// The step that made it. That of a root is the last before its round.
    pub made: u32,
    /// The step at which it was taken or replaced, or else `u32::MAX`.
    pub left: u32,
}

/// What became of a bid as it was made. An id is that of the bid that its vertex held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Joins,
    Replaces(Id),
    Reopens(Id),
    LosesTo(Id),
    /// Its vertex has been taken for good.
    Finished,
    /// Its vertex is already on its path.
    Loops,
    /// It lies past the round's bound.
    Beyond,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub taken: Id,
    /// From 0.
    pub round: u32,
    pub offers: Range<Id>,
}

#[derive(Clone, Copy, Debug)]
pub struct Round {
    /// How many steps came before it.
    pub after: usize,
    /// The oldest bid that it remembers.
    pub first_bid: Id,
    /// The most edges, or the highest sum, for a search that deepens.
    pub bound: Signed,
}

/// A bid from each side for one vertex, the start's first.
#[derive(Clone, Copy, Debug)]
pub struct Meeting {
    pub bids: [Id; 2],
    pub cost: Signed,
    pub step: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Route {
        way: Vec<Node>,
        cost: Signed,
    },
    /// It ran out of vertices. If there is a goal, there is no route to it.
    Exhausted,
    /// It was stopped at the limit.
    Stopped {
        has_route: bool,
    },
    /// The cycle names its first vertex, the earliest by name, only once.
    NegativeCycle {
        cycle: Vec<Node>,
        weight: Signed,
    },
}

impl Fate {
    pub fn wins(self) -> bool {
        matches!(self, Self::Joins | Self::Replaces(_) | Self::Reopens(_))
    }
}

impl Record {
    pub fn engine(&self) -> Engine {
        self.method.row().engine
    }

    pub fn bid(&self, id: Id) -> &Bid {
        &self.bids[id as usize]
    }

    /// From 1.
    pub fn step(&self, step: usize) -> Option<&Step> {
        self.steps.get(step.checked_sub(1)?)
    }

    /// Every vertex taken, in turn.
    pub fn order(&self) -> impl Iterator<Item = Node> {
        self.steps.iter().map(|step| self.bid(step.taken).node)
    }

    pub fn cost(&self) -> Option<Signed> {
        if let Ending::Route { cost, .. } = self.ending { Some(cost) } else { None }
    }

    /// Empty if there is none.
    pub fn route(&self) -> &[Node] {
        if let Ending::Route { way, .. } = &self.ending { way } else { &[] }
    }

    /// The bids whose paths make up the route: one for each side that searched.
    pub fn finishers(&self) -> Vec<Id> {
        let Some(&goal) = self.route().last() else { return Vec::new() };
        let is_winner = |&id: &Id| self.bid(id).node == goal && self.bid(id).fate.wins();
        match (self.meetings.last(), self.steps.last()) {
            (Some(meeting), _) => meeting.bids.into(),
            (_, Some(step)) if self.engine() != Engine::Passes && is_winner(&step.taken) => {
                vec![step.taken]
            }
            _ => (0..self.bids.len() as Id).rfind(is_winner).into_iter().collect(),
        }
    }

    /// A bid, its parent, and so on to the root.
    pub fn lineage(&self, id: Id) -> impl Iterator<Item = Id> {
        successors(Some(id), |&id| self.bid(id).parent)
    }

    /// The bid's path, from its side's end.
    pub fn way(&self, id: Id) -> Vec<Node> {
        let mut way: Vec<_> = self.lineage(id).map(|id| self.bid(id).node).collect();
        way.reverse();
        way
    }

    pub fn guess(&self, node: Node) -> Signed {
        self.guesses[node as usize] as Signed
    }

    /// The number by which a priority queue sorts this bid.
    pub fn priority(&self, bid: &Bid) -> Option<Signed> {
        match self.method.order() {
            Order::Cost => Some(bid.cost),
            Order::Sum => Some(bid.cost.saturating_add(self.guess(bid.node))),
            Order::Guess => Some(self.guess(bid.node)),
            Order::Oldest | Order::Newest => None,
        }
    }

    /// The side that moves when the two are level.
    pub fn favoured_side(&self) -> Side {
        if self.rules.stop == Stop::Past { Side::Goal } else { Side::Start }
    }

    /// The lowest is taken first.
    pub(crate) fn rank(&self, id: Id) -> Rank {
        let bid = self.bid(id);
        let tie = match self.rules.ties {
            Ties::Guess => self.guesses[bid.node as usize],
            Ties::Name => 0,
            Ties::Oldest => id.into(),
            Ties::Newest => (!id).into(),
            Ties::Cost | Ties::Heap => bid.cost.cast_unsigned(),
            Ties::Codepoint => self.codepoint_places[bid.node as usize].into(),
        };
        // A heap's choice follows no rule, and is known only from when each bid left it.
        let last_resort = match self.rules.ties {
            Ties::Heap => {
                let was_taken = self.step(bid.left as usize).is_some_and(|step| step.taken == id);
                bid.left.saturating_mul(2) - u32::from(was_taken)
            }
            _ => bid.node,
        };
        match (self.priority(bid), self.method.order()) {
            (Some(priority), _) => {
                (priority, bid.side != self.favoured_side(), tie, last_resort, id)
            }
            // One vertex's neighbours leave a stack in the order that recursion would visit them.
            (None, Order::Newest) => (-Signed::from(bid.made), false, 0, 0, id),
            (None, _) => (0, false, 0, 0, id),
        }
    }

    /// For each vertex, the bid that stands as its answer, if the start's side took it: the cheapest
    /// or, for a search that is blind to costs, the first.
    pub fn answers(&self) -> Vec<Option<Id>> {
        let is_blind =
            matches!(self.method, Method::BreadthFirst | Method::DepthFirst | Method::Deepening);
        let mut answers = vec![None; self.guesses.len()];
        // A vertex with no way out is never taken in a pass.
        let candidates: Vec<Id> = match self.engine() {
            Engine::Passes => {
                (0..self.bids.len() as Id).filter(|&id| self.bid(id).fate.wins()).collect()
            }
            _ => self.steps.iter().map(|step| step.taken).collect(),
        };
        for id in candidates.into_iter().filter(|&id| self.bid(id).side == Side::Start) {
            let answer: &mut Option<Id> = &mut answers[self.bid(id).node as usize];
            if answer.is_none_or(|old| !is_blind && self.bid(id).cost < self.bid(old).cost) {
                *answer = Some(id);
            }
        }
        answers
    }
}

/// The priority, whether its side yields, two things that settle a tie, and the bid.
pub(crate) type Rank = (Signed, bool, Cost, Node, Id);
