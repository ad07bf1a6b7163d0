//! Runs a model on a case, one expansion at a time.

use pathcore::{Cost, Node};

use super::{CostSoFar, Estimate, GoalTest, Model, Order, Revisit, Run, Take};
use crate::Case;

pub fn follow(model: Model, case: &Case, order: Order) -> Run {
    let mut walk = Walk::new(model, case, order);
    while let Some(node) = walk.take() {
        if walk.expand(node) {
            break;
        }
    }
    let mut route = Vec::new();
    let mut next = walk.labels[case.goal as usize].map(|_| case.goal);
    while let Some(node) = next.filter(|_| route.len() < case.names.len()) {
        route.insert(0, node);
        next = walk.labels[node as usize].and_then(|label| label.parent);
    }
    Run { route, ..walk.run }
}

#[derive(Clone, Copy)]
struct Label {
    /// What the model takes for the cost so far.
    cost: f64,
    parent: Option<Node>,
}

#[derive(Clone, Copy)]
struct Entry {
    node: Node,
    priority: f64,
    /// How many expansions came before it.
    age: usize,
}

/// A model part of the way through a case.
struct Walk<'a> {
    model: Model,
    case: &'a Case,
    order: Order<'a>,
    /// How much of the order has been followed.
    followed: usize,
    labels: Vec<Option<Label>>,
    frontier: Vec<Entry>,
    run: Run,
}

impl<'a> Walk<'a> {
    fn new(model: Model, case: &'a Case, order: Order<'a>) -> Self {
        let mut labels = vec![None; case.names.len()];
        labels[case.start as usize] = Some(Label { cost: 0.0, parent: None });
        let frontier = vec![Entry { node: case.start, priority: 0.0, age: 0 }];
        Self { model, case, order, followed: 0, labels, frontier, run: Run::default() }
    }

    /// What is left of the order.
    fn rest(&self) -> &'a [Node] {
        match self.order {
            Order::Expansions(nodes) | Order::Discoveries(nodes) => &nodes[self.followed..],
            Order::Unknown => &[],
        }
    }

    fn take(&mut self) -> Option<Node> {
        let choices = self.choices();
        let node = |&index: &usize| self.frontier[index].node;
        let next =
            choices.iter().rev().filter_map(|index| Some((*index, self.advances(node(index))?)));
        let next = next.max_by_key(|&(_, length)| length);
        let unseen = choices.iter().find(|index| self.leaves_no_trace(node(index))).copied();
        let goal = choices.iter().find(|index| node(index) == self.case.goal).copied();
        let index = match (next, unseen) {
            (Some((index, length)), _) => {
                self.followed += length;
                index
            }
            (None, Some(index)) if !self.rest().is_empty() => index,
            _ => {
                if !self.rest().is_empty() {
                    (self.run.parted_after, self.order) = (Some(self.followed), Order::Unknown);
                }
                let is_settled = goal.is_some() && !matches!(self.order, Order::Unknown);
                self.run.guessed |= choices.len() > 1 && !is_settled;
                goal.or(choices.first().copied())?
            }
        };
        Some(self.frontier.remove(index).node)
    }

    /// The places in the frontier that it may take from, the likeliest first.
    fn choices(&self) -> Vec<usize> {
        let rank = |index: usize| {
            let Entry { node, priority, age } = self.frontier[index];
            let is_earlier = |name: &&String| name.as_str() < self.case.name(node);
            match self.model.take {
                Take::Lowest => priority,
                Take::Highest => -priority,
                Take::Oldest => age as f64,
                Take::Newest => -(age as f64),
                Take::EndOfHeap => -(index as f64),
                Take::FirstByName => self.case.names.iter().filter(is_earlier).count() as f64,
            }
        };
        let places = 0..self.frontier.len();
        let lowest = places.clone().map(rank).fold(f64::INFINITY, f64::min);
        places.filter(|&index| rank(index) < lowest + 1e-9).collect()
    }

    fn discoveries(&self, node: Node) -> Vec<Node> {
        let is_new = |&to: &Node| self.labels[to as usize].is_none() && to != self.case.goal;
        self.case.arcs_from(node).map(|arc| arc.to).filter(is_new).collect()
    }

    /// How much of the order is explained by expanding `node` now, if any.
    fn advances(&self, node: Node) -> Option<usize> {
        let rest = self.rest();
        let Order::Discoveries(_) = self.order else {
            return (rest.first() == Some(&node)).then_some(1);
        };
        let found = self.discoveries(node);
        let next = &rest[..found.len().min(rest.len())];
        (!next.is_empty() && next.iter().all(|node| found.contains(node))).then_some(next.len())
    }

    /// Whether an order may leave its expansion out.
    fn leaves_no_trace(&self, node: Node) -> bool {
        match self.order {
            _ if node == self.case.goal => true,
            Order::Discoveries(_) => self.discoveries(node).is_empty(),
            // On a grid, an expansion is seen only by the cells that it reads.
            _ if self.case.walls.is_some() && self.discoveries(node).is_empty() => true,
            _ => self.run.expansions.contains(&node) || self.case.arcs_from(node).next().is_none(),
        }
    }

    /// Returns whether the search is over.
    fn expand(&mut self, node: Node) -> bool {
        let Self { model, case, .. } = *self;
        self.run.expansions.push(node);
        if node == case.goal && model.goal_test != GoalTest::Never {
            return true;
        }
        for arc in case.arcs_from(node) {
            self.relax(node, arc.to, arc.cost);
            if arc.to == case.goal && model.goal_test == GoalTest::Generated {
                return true;
            }
        }
        false
    }

    fn relax(&mut self, from: Node, node: Node, edge: Cost) {
        let Self { model, case, .. } = *self;
        let (before, edge) = (self.labels[from as usize].map_or(0.0, |it| it.cost), edge as f64);
        let cost = match model.cost {
            CostSoFar::Steps => before + 1.0,
            CostSoFar::Accumulated => before + model.estimate(case, from) + edge,
            _ => before + edge,
        };
        let mut label = Label { cost, parent: Some(from) };
        let waiting = self.frontier.iter().position(|entry| entry.node == node);
        if let Some(old) = self.labels[node as usize] {
            let is_closed = waiting.is_none() && !model.reopens;
            if cost >= old.cost || is_closed || model.revisit == Revisit::Ignore {
                return;
            }
            if model.revisit == Revisit::KeepParent {
                label.parent = old.parent;
            }
        }
        self.labels[node as usize] = Some(label);
        match waiting {
            Some(_) if model.revisit == Revisit::KeepPriority => return,
            Some(index) => drop(self.frontier.remove(index)),
            None => {}
        }
        let counted = match model.cost {
            CostSoFar::Nothing => 0.0,
            CostSoFar::LastEdge => edge,
            _ => cost,
        };
        let estimated = if model.estimate == Estimate::OfParent { from } else { node };
        let priority = counted + model.estimate(case, estimated);
        self.frontier.push(Entry { node, priority, age: self.run.expansions.len() });
        let mut index = self.frontier.len() - 1;
        while model.take == Take::EndOfHeap && index > 0 {
            let above = (index - 1) / 2;
            if self.frontier[above].priority == priority {
                // From here on, the heap's shape depends on a rule for ties.
                (self.run.guessed, self.order) = (true, Order::Unknown);
            }
            if self.frontier[above].priority <= priority {
                break;
            }
            self.frontier.swap(above, index);
            index = above;
        }
    }
}
