//! Builds a hierarchy by removing one node after another.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    Hierarchy, Link,
    remainder::{Arc, Remainder},
    shortcuts::{ShortcutId, Shortcuts},
    witness::Witnesses,
};
use crate::{Cost, Node, Side, Space, frontier::FAR};

/// How many nodes a search for witnesses may settle: to judge a candidate, and to remove it.
const SETTLE_LIMIT_TO_JUDGE: usize = 20;
const SETTLE_LIMIT_TO_REMOVE: usize = 300;

/// Trying out a node takes time as the square of its arcs. With more than this, it is left until
/// its neighbours have gone.
const CROWDED: usize = 200;

/// A [`Hierarchy`] in the making. As a [`Space`], it is the graph that is still standing.
///
/// ```
/// use pathcore::{Graph, Preparation};
///
/// let graph = Graph::from_arcs(3, [(0, 1, 2), (1, 2, 3)]);
/// let mut preparation = Preparation::new(&graph);
/// assert_eq!(preparation.remove(1), [(0, 2, 5)]);
///
/// while !preparation.advance(1000) {
///     println!("{} of 3 nodes removed", preparation.removed());
/// }
/// assert_eq!(preparation.finish().via(0, 2), Some(1));
/// ```
#[derive(Clone, Debug)]
pub struct Preparation {
    graph: Remainder,
    witnesses: Witnesses,
    /// Until the end, its links name nodes and not ranks.
    hierarchy: Hierarchy,
    /// Nodes to remove before any is chosen, the first one last.
    dictated: Vec<Node>,
    /// The nodes by their priority for removal, the lowest first, as it was last worked out.
    candidates: BinaryHeap<Reverse<(u64, Node)>>,
    /// For each node, the longest upward path that leads to it.
    levels: Vec<u32>,
}

impl Preparation {
    /// Gets ready to remove the nodes in an order of its own choosing.
    pub fn new(space: &impl Space) -> Self {
        Self::in_order(space, &[])
    }

    /// Gets ready to remove these nodes first, in this order. Any order gives right answers.
    ///
    /// Choosing is most of the work. So after a few costs have changed, the old hierarchy's
    /// [`order`](Hierarchy::order) gives a new one several times sooner.
    ///
    /// # Panics
    /// If an edge is negative, or when it comes to an entry of `order` that is not a node.
    pub fn in_order(space: &impl Space, order: &[Node]) -> Self {
        let (graph, count) = (Remainder::new(space), space.node_count());
        let hierarchy = Hierarchy {
            order: Vec::with_capacity(count),
            ranks: vec![0; count],
            starts: vec![0],
            links: Vec::new(),
            meanings: Vec::new(),
            shortcuts: Shortcuts::new(),
            has_free_arcs: graph.leaving.iter().flatten().any(|arc| arc.cost == 0),
        };
        Self {
            graph,
            witnesses: Witnesses::default(),
            hierarchy,
            dictated: order.iter().rev().copied().collect(),
            candidates: BinaryHeap::new(),
            levels: vec![0; count],
        }
    }

    /// Works until it has searched about `effort` more nodes, and returns whether all are removed.
    pub fn advance(&mut self, effort: usize) -> bool {
        let pause_at = self.witnesses.searched.saturating_add(effort);
        while self.removed() < self.node_count() {
            if self.witnesses.searched >= pause_at {
                return false;
            }
            self.witnesses.searched += 1;
            match self.dictated.pop() {
                Some(node) if self.is_standing(node) => {
                    self.witnesses.find_missing(&mut self.graph, node, SETTLE_LIMIT_TO_REMOVE);
                    self.contract(node);
                }
                Some(_) => {}
                None => self.try_best_candidate(),
            }
        }
        true
    }

    /// Removes `node` now, if it is standing, and returns the shortcuts added: from, to, cost.
    pub fn remove(&mut self, node: Node) -> Vec<(Node, Node, Cost)> {
        if !self.is_standing(node) {
            return Vec::new();
        }
        self.witnesses.find_missing(&mut self.graph, node, SETTLE_LIMIT_TO_REMOVE);
        self.contract(node);
        let mut added = Vec::new();
        for [first, second] in &self.witnesses.missing {
            let cost = (first.cost + second.cost) as Cost;
            added.push((first.other, second.other, cost));
            added.extend(self.graph.is_two_way.then_some((second.other, first.other, cost)));
        }
        added
    }

    /// How many nodes have been removed.
    pub fn removed(&self) -> usize {
        self.hierarchy.order.len()
    }

    /// How many nodes have been searched, in looking for witnesses and in choosing the order.
    pub fn searched(&self) -> usize {
        self.witnesses.searched
    }

    /// Removes whatever is still standing.
    pub fn finish(mut self) -> Hierarchy {
        self.advance(usize::MAX);
        let Hierarchy { links, ranks, .. } = &mut self.hierarchy;
        links.iter_mut().for_each(|link| link.above = ranks[link.above as usize]);
        self.hierarchy
    }

    fn is_standing(&self, node: Node) -> bool {
        !self.graph.is_gone[node as usize]
    }

    /// Every removal changes the priority of its neighbours. Rather than keep them all up to date, this
    /// looks again at the best candidate alone, and removes it if it is still the best.
    fn try_best_candidate(&mut self) {
        let Some(Reverse((_, node))) = self.candidates.pop() else {
            self.candidates =
                (0..self.node_count() as Node).map(|node| Reverse((0, node))).collect();
            return;
        };
        if !self.is_standing(node) {
            return;
        }
        self.graph.sweep(node);
        let arcs = self.graph.degree(node);
        if arcs > CROWDED && self.candidates.peek().is_some_and(|next| next.0.0 < u64::MAX / 2) {
            return self.candidates.push(Reverse((u64::MAX / 2 + arcs as u64, node)));
        }
        self.witnesses.find_missing(&mut self.graph, node, SETTLE_LIMIT_TO_JUDGE);
        let priority = self.priority(node);
        match self.candidates.peek() {
            Some(&Reverse((next, _))) if next < priority => {
                self.candidates.push(Reverse((priority, node)))
            }
            _ => {
                if self.witnesses.gave_up {
                    self.witnesses.find_missing(&mut self.graph, node, SETTLE_LIMIT_TO_REMOVE);
                }
                self.contract(node);
            }
        }
    }

    /// In thousandths: the node's level, which spreads the removals evenly, plus the arcs added for
    /// each one removed, plus the same counted in arcs of the original graph.
    fn priority(&self, node: Node) -> u64 {
        let length = |arc: &Arc| u64::from(self.hierarchy.shortcuts.skipped(arc.meaning)) + 1;
        let removed =
            self.graph.leaving[node as usize].iter().chain(&self.graph.entering[node as usize]);
        let added = &self.witnesses.missing;
        let scale = if self.graph.is_two_way { 2000 } else { 1000 };
        let in_arcs = scale * added.len() as u64 / removed.clone().count().max(1) as u64;
        let in_length = scale * added.as_flattened().iter().map(length).sum::<u64>()
            / removed.map(length).sum::<u64>().max(1);
        1000 * u64::from(self.levels[node as usize]) + in_arcs + in_length
    }

    /// Moves `node` from the graph to the hierarchy. The witnesses must have just been searched for it.
    fn contract(&mut self, node: Node) {
        let Self { graph, hierarchy, levels, .. } = self;
        let Hierarchy { links, meanings, shortcuts, .. } = hierarchy;
        let start = links.len();
        for (side, arcs) in Side::BOTH.into_iter().zip(graph.remove(node)) {
            for Arc { cost, other, meaning } in arcs {
                let known = links[start..].iter().position(|link| link.above == other);
                let place = known.map_or(links.len(), |place| start + place);
                if known.is_none() {
                    links.push(Link { above: other, costs: [FAR; 2] });
                    meanings.push([ShortcutId::NONE; 2]);
                }
                (links[place].costs[side as usize], meanings[place][side as usize]) =
                    (cost, meaning);
                levels[other as usize] = levels[other as usize].max(levels[node as usize] + 1);
            }
        }

        let meaning = |other: Node, side: Side| {
            let place = links[start..].iter().position(|link| link.above == other);
            meanings[start + place.expect("a neighbour has a link")][side as usize]
        };
        for [first, second] in &self.witnesses.missing {
            let (from, to, cost) = (first.other, second.other, first.cost + second.cost);
            graph.add(from, to, cost, shortcuts.join(first.meaning, node, second.meaning));
            if graph.is_two_way {
                let back =
                    shortcuts.join(meaning(to, Side::Backward), node, meaning(from, Side::Forward));
                graph.add(to, from, cost, back);
            }
        }
        hierarchy.starts.push(links.len() as u32);
        hierarchy.ranks[node as usize] = hierarchy.order.len() as Node;
        hierarchy.order.push(node);
    }
}

impl Space for Preparation {
    fn node_count(&self) -> usize {
        self.levels.len()
    }

    fn for_each_successor(&self, from: Node, mut visit: impl FnMut(Node, Cost)) {
        let arcs = self.graph.leaving[from as usize].iter();
        arcs.filter(|arc| self.is_standing(arc.other))
            .for_each(|arc| visit(arc.other, arc.cost as Cost));
    }
}
