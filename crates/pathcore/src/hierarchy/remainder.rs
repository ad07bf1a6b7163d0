//! The part of a graph that has not been removed yet, with its shortcuts.

use super::shortcuts::ShortcutId;
use crate::{Node, Space, frontier::Distance};

/// Taking one arc out of a list takes time as its length. From a longer list than this, arcs to
/// removed nodes are swept out many at once.
const LONGEST_TIDY: usize = 64;

/// It has no self-loops, and at most one arc from one node to another: the cheapest.
///
/// A hub may still list nodes that are gone, until it is [swept](Self::sweep). They lead nowhere.
#[derive(Clone, Debug)]
pub(super) struct Remainder {
    /// Cheapest first, so that a search with a budget can stop at the first that it cannot afford.
    pub leaving: Vec<Vec<Arc>>,
    pub entering: Vec<Vec<Arc>>,
    /// Whether every arc has a twin that runs back at the same cost. That halves the work.
    pub is_two_way: bool,
    pub is_gone: Vec<bool>,
    /// For each node, how many of its arcs are to or from nodes that are gone.
    stale: Vec<u32>,
}

/// An arc as one of its ends sees it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arc {
    pub cost: Distance,
    pub other: Node,
    pub meaning: ShortcutId,
}

impl Remainder {
    pub fn new(space: &impl Space) -> Self {
        let mut entering = vec![Vec::new(); space.node_count()];
        let plain = |other, cost| Arc { cost, other, meaning: ShortcutId::NONE };
        let arcs_from = |from| {
            let mut arcs = Vec::new();
            space.for_each_successor(from, |to, cost| {
                let cost = cost.try_into().expect("a hierarchy cannot take a negative edge");
                arcs.extend((to != from).then(|| plain(to, cost)));
            });
            arcs.sort_unstable_by_key(|arc| (arc.other, arc.cost));
            arcs.dedup_by_key(|arc| arc.other);
            arcs.iter().for_each(|arc| entering[arc.other as usize].push(plain(from, arc.cost)));
            arcs
        };
        let mut leaving: Vec<Vec<Arc>> = (0..space.node_count() as Node).map(arcs_from).collect();

        let key = |arc: &Arc| (arc.cost, arc.other);
        let is_two_way = (leaving.iter().zip(&entering))
            .all(|(out, back)| out.iter().map(key).eq(back.iter().map(key)));
        leaving.iter_mut().chain(&mut entering).for_each(|arcs| arcs.sort_unstable_by_key(key));
        let (is_gone, stale) = (vec![false; leaving.len()], vec![0; leaving.len()]);
        Self { leaving, entering, is_two_way, is_gone, stale }
    }

    /// Adds an arc, in place of any between the same nodes.
    pub fn add(&mut self, from: Node, to: Node, cost: Distance, meaning: ShortcutId) {
        let lists =
            [(&mut self.leaving[from as usize], to), (&mut self.entering[to as usize], from)];
        for (arcs, other) in lists {
            forget(arcs, other);
            arcs.insert(arcs.partition_point(|arc| arc.cost <= cost), Arc { cost, other, meaning });
        }
    }

    /// Takes out `node`, which has been swept, and returns the arcs that left it and those that entered it.
    pub fn remove(&mut self, node: Node) -> [Vec<Arc>; 2] {
        let leaving = std::mem::take(&mut self.leaving[node as usize]);
        let entering = std::mem::take(&mut self.entering[node as usize]);
        self.is_gone[node as usize] = true;
        for (arcs, lists) in [(&leaving, &mut self.entering), (&entering, &mut self.leaving)] {
            for other in arcs.iter().map(|arc| arc.other as usize) {
                match lists[other].len() {
                    ..=LONGEST_TIDY => forget(&mut lists[other], node),
                    _ => self.stale[other] += 1,
                }
            }
        }
        for other in leaving.iter().chain(&entering).map(|arc| arc.other) {
            if self.stale[other as usize] as usize * 4 > self.degree(other) {
                self.sweep(other);
            }
        }
        [leaving, entering]
    }

    /// How many arcs it lists, in and out.
    pub fn degree(&self, node: Node) -> usize {
        self.leaving[node as usize].len() + self.entering[node as usize].len()
    }

    /// Leaves `node` with only its arcs to and from nodes that are standing.
    pub fn sweep(&mut self, node: Node) {
        if std::mem::take(&mut self.stale[node as usize]) > 0 {
            for arcs in [&mut self.leaving[node as usize], &mut self.entering[node as usize]] {
                arcs.retain(|arc| !self.is_gone[arc.other as usize]);
            }
        }
    }
}

fn forget(arcs: &mut Vec<Arc>, other: Node) {
    if let Some(place) = arcs.iter().position(|arc| arc.other == other) {
        arcs.remove(place);
    }
}
