//! Contraction hierarchies.
//!
//! [`preparation`] removes the nodes one at a time, the least useful first. Wherever that would
//! make a trip costlier, as [`witness`] finds out, it adds a shortcut. A node's *rank* is its place in
//! that order. Afterwards every trip has a cheapest route whose ranks only rise and then only fall,
//! so [`upward`] searches upwards from both ends, and [`shortcuts`] unfolds what it finds.

mod preparation;
mod remainder;
mod shortcuts;
mod upward;
mod witness;

pub use preparation::Preparation;
pub use upward::Prepared;

use crate::{
    Cost, Node, Side, Space,
    frontier::{Distance, FAR},
};
use shortcuts::{ShortcutId, Shortcuts};

/// A graph prepared so that a trip searches a few hundred nodes, however far it goes.
///
/// It is exact on any directed graph, and quick on those that are like roads.
///
/// ```
/// use pathcore::{Algorithm, Graph, Hierarchy, NoHeuristic, Query, Search};
///
/// let graph = Graph::from_arcs(4, [(0, 1, 2), (1, 2, 2), (2, 3, 2), (0, 3, 7)]);
/// let hierarchy = Hierarchy::new(&graph);
///
/// let query = Query::new(Algorithm::Hierarchy, 0, [3]);
/// let outcome = Search::new().run(&hierarchy.over(&graph), &NoHeuristic, &query)?;
/// assert_eq!((outcome.cost(), outcome.path()), (Some(6), &[0, 1, 2, 3][..]));
/// # Ok::<(), pathcore::SearchError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Hierarchy {
    /// The node of each rank. Everything below goes by rank, so that the few nodes at the top,
    /// which every trip visits, lie together in memory.
    order: Vec<Node>,
    ranks: Vec<Node>,
    /// Where each rank's links start, and at last where they all end.
    starts: Vec<u32>,
    links: Vec<Link>,
    /// What each link stands for, up and down. Only unfolding reads it.
    meanings: Vec<[ShortcutId; 2]>,
    shortcuts: Shortcuts,
    has_free_arcs: bool,
}

/// The arcs between a node and one of higher rank.
#[derive(Clone, Copy, Debug)]
struct Link {
    above: Node,
    /// Of the arc up and of the arc down, which are what each [`Side`] follows. [`FAR`] for none.
    costs: [Distance; 2],
}

impl Hierarchy {
    /// Prepares `space` in one go. A [`Preparation`] can pause, and can be told the order.
    pub fn new(space: &impl Space) -> Self {
        Preparation::new(space).finish()
    }

    /// The nodes in the order of their removal.
    pub fn order(&self) -> &[Node] {
        &self.order
    }

    /// How many nodes were removed before `node`.
    pub fn rank(&self, node: Node) -> usize {
        self.ranks[node as usize] as usize
    }

    /// Every arc that a search may use, shortcuts included: from, to, cost. They come in the order
    /// in which their lower ends were removed.
    pub fn arcs(&self) -> impl Iterator<Item = (Node, Node, Cost)> {
        (0..).zip(&self.order).flat_map(move |(rank, &node)| {
            self.links_of(rank).iter().flat_map(move |&Link { above, costs: [up, down] }| {
                let above = self.order[above as usize];
                let arcs = [(node, above, up), (above, node, down)].into_iter();
                arcs.filter(|arc| arc.2 < FAR).map(|(from, to, cost)| (from, to, cost as Cost))
            })
        })
    }

    /// How many of the arcs are shortcuts.
    pub fn shortcut_count(&self) -> usize {
        self.meanings.as_flattened().iter().filter(|&&id| id != ShortcutId::NONE).count()
    }

    /// If the arc between these nodes is a shortcut, the node whose removal made it. Its halves
    /// are the arcs to that node and from it.
    pub fn via(&self, from: Node, to: Node) -> Option<Node> {
        let meaning = self.meaning(self.ranks[from as usize], self.ranks[to as usize])?;
        self.shortcuts.via(meaning)
    }

    #[inline(always)]
    fn links_of(&self, rank: Node) -> &[Link] {
        &self.links[self.starts[rank as usize] as usize..self.starts[rank as usize + 1] as usize]
    }

    /// What the arc between two ranks stands for.
    fn meaning(&self, from: Node, to: Node) -> Option<ShortcutId> {
        let (below, above) = (from.min(to), from.max(to));
        let side = if from < to { Side::Forward } else { Side::Backward };
        let place = self.links_of(below).iter().position(|link| link.above == above)?;
        Some(self.meanings[self.starts[below as usize] as usize + place][side as usize])
    }
}
