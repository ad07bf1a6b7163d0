//! The searches, and the bookkeeping that they share.

mod both_ends;
mod one_end;
mod passes;
mod queue;

use graphfile::Signed;
use methods::{Engine, Side};
use pathcore::Node;

use crate::{Bid, Ending, Fate, Id, Record, Round, Step, Task, Ties, task::Arc};
use queue::{Entry, Queue};

pub fn run(task: &Task) -> Record {
    let record = Record {
        method: task.method,
        rules: task.rules,
        guesses: task.guesses(),
        codepoint_places: match task.rules.ties {
            Ties::Codepoint => task.codepoint_places(),
            _ => Vec::new(),
        },
        bids: Vec::new(),
        steps: Vec::new(),
        rounds: Vec::new(),
        meetings: Vec::new(),
        ending: Ending::Exhausted,
    };
    let mut run = Run { task, record, held: Default::default(), waiting: Default::default() };
    let ending = match task.method.row().engine {
        Engine::Passes => run.in_passes(),
        Engine::BothEnds => run.with_both_ends(),
        Engine::Rounds => run.in_rounds(),
        _ => run.at_one_go(),
    };
    Record { ending, ..run.record }
}

struct Run<'a> {
    task: &'a Task<'a>,
    record: Record,
    /// For each side and vertex, its latest winning bid.
    held: [Vec<Option<Id>>; 2],
    waiting: [Queue; 2],
}

/// Each vertex's steps, in the order given.
pub struct Exits(Vec<Arc>);

impl Exits {
    pub fn new(mut arcs: Vec<Arc>) -> Self {
        tiny_sort::stable::sort_by_key(&mut arcs, |arc| arc.0);
        Self(arcs)
    }

    fn of(&self, node: Node) -> impl Iterator<Item = (Node, Signed)> {
        let later = &self.0[self.0.partition_point(|arc| arc.0 < node)..];
        later.iter().take_while(move |arc| arc.0 == node).map(|arc| (arc.1, arc.2))
    }

    /// For each of `count` vertices, whether any path leads there from the `starts`.
    pub fn reach(&self, starts: Vec<Node>, count: usize) -> Vec<bool> {
        let (mut reached, mut stack) = (vec![false; count], starts);
        while let Some(node) = stack.pop() {
            if !std::mem::replace(&mut reached[node as usize], true) {
                stack.extend(self.of(node).map(|exit| exit.0));
            }
        }
        reached
    }
}

impl Run<'_> {
    /// Forgets all that has been found.
    fn begin_round(&mut self, bound: Signed) {
        let Record { rounds, steps, bids, guesses, .. } = &mut self.record;
        let first_bid = rounds.last().map_or(0, |round| round.first_bid);
        for held in &mut self.held {
            held.resize(guesses.len(), None);
            bids[first_bid as usize..].iter().for_each(|bid| held[bid.node as usize] = None);
        }
        rounds.push(Round { after: steps.len(), first_bid: bids.len() as Id, bound });
    }

    fn held(&self, side: Side, node: Node) -> Option<Id> {
        self.held[side as usize][node as usize]
    }

    fn now(&self) -> u32 {
        self.record.steps.len() as u32
    }

    fn is_waiting(&self, id: Id) -> bool {
        self.record.bid(id).left == u32::MAX
    }

    fn plant(&mut self, side: Side, node: Node) -> Id {
        let (made, left) = (self.now(), u32::MAX);
        self.enter(Bid {
            node,
            parent: None,
            cost: 0,
            depth: 0,
            side,
            fate: Fate::Joins,
            made,
            left,
        })
    }

    /// The bid that goes one step further than `parent`. Its fate is still to be decided.
    fn extend(&self, parent: Id, (node, weight): (Node, Signed)) -> Bid {
        let from = self.record.bid(parent);
        let (cost, depth) = (from.cost.saturating_add(weight), from.depth + 1);
        Bid {
            node,
            parent: Some(parent),
            cost,
            depth,
            fate: Fate::Joins,
            made: self.now(),
            left: u32::MAX,
            ..*from
        }
    }

    /// Records an offer of the present step, and returns its id if it won.
    fn offer(&mut self, bid: Bid, fate: Fate) -> Option<Id> {
        if !fate.wins() && !self.task.keeps_lost {
            return None;
        }
        let id = self.enter(Bid { fate, ..bid });
        self.record.steps.last_mut()?.offers.end = id + 1;
        fate.wins().then_some(id)
    }

    fn enter(&mut self, bid: Bid) -> Id {
        let id = self.record.bids.len() as Id;
        self.record.bids.push(bid);
        if let Fate::Replaces(old) = bid.fate {
            self.leave(old);
        }
        if bid.fate.wins() {
            self.held[bid.side as usize][bid.node as usize] = Some(id);
            if self.record.engine() != Engine::Passes {
                self.waiting[bid.side as usize].push(Entry::new(&self.record, id));
            }
        }
        id
    }

    fn leave(&mut self, id: Id) {
        let now = self.now();
        let left = &mut self.record.bids[id as usize].left;
        *left = now.min(*left);
    }

    /// It may have been replaced.
    fn top(&self, side: Side) -> Option<Id> {
        self.waiting[side as usize].peek().map(|entry| entry.id)
    }

    /// The bid whose turn it is on this side.
    fn next(&mut self, side: Side) -> Option<Id> {
        loop {
            let id = self.top(side)?;
            if self.is_waiting(id) {
                return Some(id);
            }
            self.waiting[side as usize].pop();
        }
    }

    /// `taken` is on top of its side's queue, if the search has one.
    fn take(&mut self, taken: Id) {
        self.waiting[self.record.bid(taken).side as usize].pop();
        let Record { steps, rounds, bids, .. } = &mut self.record;
        let next = bids.len() as Id;
        steps.push(Step { taken, round: rounds.len() as u32 - 1, offers: next..next });
        self.leave(taken);
    }

    /// What becomes of a bid where only a cheaper one counts.
    fn if_cheaper(&self, bid: &Bid) -> Fate {
        match self.held(bid.side, bid.node) {
            None => Fate::Joins,
            Some(old) if bid.cost >= self.record.bid(old).cost => Fate::LosesTo(old),
            Some(old) if self.is_waiting(old) => Fate::Replaces(old),
            Some(old) => Fate::Reopens(old),
        }
    }

    fn route_to(&self, id: Id) -> Ending {
        Ending::Route { way: self.record.way(id), cost: self.record.bid(id).cost }
    }
}
