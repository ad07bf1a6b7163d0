//! Vertices and weighted edges.

use std::sync::OnceLock;

use std::{cmp::Reverse, collections::BinaryHeap, iter::successors};

use crate::{Cost, Node, Space};

/// A one-way edge: from, to and cost.
pub type Arc = (Node, Node, Cost);

/// A node-link graph, for a handful of arcs or for millions. A node's arcs are tried in the order
/// added. Costs of 0, parallel arcs and self-loops are allowed, and Bellman–Ford takes negative costs.
///
/// An arc takes 16 bytes, and 12 more for each direction in which the graph has been searched.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "saved::Graph", try_from = "saved::Graph"))]
pub struct Graph {
    node_count: usize,
    arcs: Vec<Arc>,
    max_cost: Cost,
    first_negative: Option<Arc>,
    /// Packed on first use.
    successors: OnceLock<Adjacency>,
    predecessors: OnceLock<Adjacency>,
}

impl Graph {
    /// A graph of `node_count` nodes, numbered from 0, and no edges.
    pub fn new(node_count: usize) -> Self {
        Self { node_count, ..Self::default() }
    }

    /// A graph with these one-way arcs.
    ///
    /// # Panics
    /// If an arc's end is not a node.
    pub fn from_arcs(node_count: usize, arcs: impl IntoIterator<Item = Arc>) -> Self {
        let (mut graph, arcs) = (Self::new(node_count), arcs.into_iter());
        graph.arcs.reserve(arcs.size_hint().0);
        arcs.for_each(|(from, to, cost)| graph.add_arc(from, to, cost));
        graph
    }

    /// A copy of any space.
    pub fn of(space: &impl Space) -> Self {
        let mut graph = Self::new(space.node_count());
        for from in 0..space.node_count() as Node {
            space.for_each_successor(from, |to, cost| graph.add_arc(from, to, cost));
        }
        graph
    }

    /// Adds a one-way edge.
    ///
    /// # Panics
    /// If either end is not a node.
    #[inline]
    pub fn add_arc(&mut self, from: Node, to: Node, cost: Cost) {
        assert!((from.max(to) as usize) < self.node_count, "there is no node {}", from.max(to));
        self.arcs.push((from, to, cost));
        self.max_cost = self.max_cost.max(cost);
        if cost < 0 {
            self.first_negative.get_or_insert((from, to, cost));
        }
        self.successors.take();
        self.predecessors.take();
    }

    /// Adds an edge that can be walked both ways.
    ///
    /// # Panics
    /// If either end is not a node.
    pub fn add_edge(&mut self, one: Node, other: Node, cost: Cost) {
        self.add_arc(one, other, cost);
        if one != other {
            self.add_arc(other, one, cost);
        }
    }

    /// Every arc, in the order added.
    pub fn arcs(&self) -> &[Arc] {
        &self.arcs
    }

    /// The first arc that costs less than 0.
    pub fn negative_arc(&self) -> Option<Arc> {
        self.first_negative
    }

    /// For each node, whether any path leads there from the `starts`.
    pub fn reachable(&self, starts: &[Node]) -> Vec<bool> {
        let (mut is_reached, mut stack) = (vec![false; self.node_count], starts.to_vec());
        while let Some(node) = stack.pop() {
            if !std::mem::replace(&mut is_reached[node as usize], true) {
                self.for_each_successor(node, |next, _| stack.push(next));
            }
        }
        is_reached
    }

    /// Every node, each before all that it leads to, and otherwise the lowest first. If there is no
    /// such order, the error is the nodes of a cycle.
    pub fn topological_order(&self) -> Result<Vec<Node>, Vec<Node>> {
        let mut waits = vec![0_usize; self.node_count()];
        self.arcs().iter().for_each(|&(_, to, _)| waits[to as usize] += 1);
        let mut nodes = 0..self.node_count() as Node;
        let sources = nodes.clone().filter(|&node| waits[node as usize] == 0);
        let (mut ready, mut order) = (BinaryHeap::from_iter(sources.map(Reverse)), Vec::new());
        while let Some(Reverse(node)) = ready.pop() {
            order.push(node);
            for (next, _) in self.edges(node, false) {
                waits[next as usize] -= 1;
                ready.extend((waits[next as usize] == 0).then_some(Reverse(next)));
            }
        }
        // Each node that is left waits for another, so going backwards must come round.
        let is_left = |node: &Node| waits[*node as usize] > 0;
        let back = |&node: &Node| self.edges(node, true).map(|edge| edge.0).find(is_left);
        let on_cycle = successors(nodes.find(is_left), back).nth(self.node_count());
        let Some(first) = on_cycle else { return Ok(order) };
        let mut cycle =
            Vec::from_iter(successors(back(&first), back).take_while(|&it| it != first));
        cycle.push(first);
        cycle.reverse();
        Err(cycle)
    }

    /// The far end and the cost of each arc out of `node`, or into it.
    #[inline(always)]
    pub(crate) fn edges(&self, node: Node, backwards: bool) -> impl Iterator<Item = (Node, Cost)> {
        let lists = if backwards { &self.predecessors } else { &self.successors };
        let Adjacency { starts, neighbours, costs } =
            lists.get_or_init(|| Adjacency::new(self, backwards));
        let list = starts[node as usize] as usize..starts[node as usize + 1] as usize;
        neighbours[list.clone()].iter().copied().zip(costs[list].iter().copied())
    }
}

impl Space for Graph {
    const IS_REVERSIBLE: bool = true;

    fn node_count(&self) -> usize {
        self.node_count
    }

    #[inline(always)]
    fn for_each_successor(&self, from: Node, mut visit: impl FnMut(Node, Cost)) {
        for (to, cost) in self.edges(from, false) {
            visit(to, cost);
        }
    }

    #[inline(always)]
    fn for_each_predecessor(&self, to: Node, mut visit: impl FnMut(Node, Cost)) {
        for (from, cost) in self.edges(to, true) {
            visit(from, cost);
        }
    }

    fn max_edge_cost(&self) -> Cost {
        self.max_cost
    }

    fn revision(&self) -> u64 {
        self.arcs.len() as u64
    }

    fn as_graph(&self) -> Option<&Graph> {
        Some(self)
    }
}

impl PartialEq for Graph {
    fn eq(&self, other: &Self) -> bool {
        (self.node_count, &self.arcs) == (other.node_count, &other.arcs)
    }
}

impl Eq for Graph {}

/// Every node's list of neighbours, end to end.
#[derive(Clone, Debug)]
struct Adjacency {
    /// Where each node's list starts, and at last where they all end.
    starts: Vec<u32>,
    neighbours: Vec<Node>,
    costs: Vec<Cost>,
}

impl Adjacency {
    fn new(Graph { node_count, arcs, .. }: &Graph, backwards: bool) -> Self {
        assert!(u32::try_from(arcs.len()).is_ok(), "there are too many arcs");
        let ends = |&(from, to, _): &Arc| if backwards { (to, from) } else { (from, to) };
        let mut starts = vec![0; node_count + 1];
        arcs.iter().for_each(|arc| starts[ends(arc).0 as usize + 1] += 1);
        for node in 0..*node_count {
            starts[node + 1] += starts[node];
        }
        let (mut neighbours, mut costs) = (vec![0; arcs.len()], vec![0; arcs.len()]);
        let mut free = starts.clone();
        for arc in arcs {
            let (owner, neighbour) = ends(arc);
            let slot = &mut free[owner as usize];
            (neighbours[*slot as usize], costs[*slot as usize]) = (neighbour, arc.2);
            *slot += 1;
        }
        Self { starts, neighbours, costs }
    }
}

#[cfg(feature = "serde")]
mod saved {
    #[derive(serde::Serialize, serde::Deserialize)]
    pub struct Graph {
        nodes: usize,
        arcs: Vec<super::Arc>,
    }

    impl From<super::Graph> for Graph {
        fn from(graph: super::Graph) -> Self {
            Self { nodes: graph.node_count, arcs: graph.arcs }
        }
    }

    impl TryFrom<Graph> for super::Graph {
        type Error = String;

        fn try_from(Graph { nodes, arcs }: Graph) -> Result<Self, String> {
            match arcs.iter().map(|arc| arc.0.max(arc.1)).find(|&end| end as usize >= nodes) {
                Some(end) => Err(format!("there is no node {end}")),
                None => Ok(Self::from_arcs(nodes, arcs)),
            }
        }
    }
}
