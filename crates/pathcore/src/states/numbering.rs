//! Gives each state a node number, in the order found.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use crate::Node;

#[derive(Debug)]
pub(super) struct Numbering<S, T> {
    /// Each state with what the search knows of it, side by side so that one fetch brings both.
    pub nodes: Vec<(S, T)>,
    /// A node with half of its hash, so that the table can grow without visiting the states.
    index: HashTable<(Node, u32)>,
}

impl<S, T> Default for Numbering<S, T> {
    fn default() -> Self {
        Self { nodes: Vec::new(), index: HashTable::new() }
    }
}

#[inline(always)]
pub(super) fn hash(state: &impl Hash) -> u32 {
    let whole = FixedState::default().hash_one(state);
    (whole ^ whole >> 32) as u32
}

/// The table takes a bucket from the low bits and a tag from the high ones.
#[inline(always)]
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl<S: Hash + Eq, T> Numbering<S, T> {
    /// The state's node, and whether it is new. If so, it is stored with `known`.
    #[inline(always)]
    pub fn number(&mut self, state: S, known: T) -> (Node, bool) {
        let (Self { nodes, index }, hash) = (self, hash(&state));
        if index.len() == index.capacity() {
            grow(nodes, index);
        }
        let is_it = |&(node, other): &(Node, u32)| other == hash && nodes[node as usize].0 == state;
        match index.entry(widened(hash), is_it, |&(_, hash)| widened(hash)) {
            hashbrown::hash_table::Entry::Occupied(old) => (old.get().0, false),
            hashbrown::hash_table::Entry::Vacant(free) => {
                let node = Node::try_from(nodes.len()).expect("fewer than 2³² states");
                free.insert((node, hash));
                nodes.push((state, known));
                (node, true)
            }
        }
    }
}

/// Fourfold while the table is small, since growing is much of a short search's time.
#[cold]
fn grow<K>(nodes: &mut Vec<K>, index: &mut HashTable<(Node, u32)>) {
    let more = if nodes.len() < 1 << 16 { (3 * nodes.len()).max(200) } else { nodes.len() };
    index.reserve(more, |&(_, hash)| widened(hash));
    nodes.reserve(index.capacity() - nodes.len());
}
