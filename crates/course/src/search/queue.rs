//! The frontier. A bid that is replaced stays in it until it comes to the top.

use std::{cmp::Ordering, collections::BinaryHeap};

use crate::{Id, Record, Ties, record::Rank};

/// `BinaryHeap` sifts as Python's `heapq` does, so equal keys leave both in the same order. The
/// tests hold it to that.
pub type Queue = BinaryHeap<Entry>;

pub struct Entry {
    key: Rank,
    pub id: Id,
}

impl Entry {
    pub fn new(record: &Record, id: Id) -> Self {
        let rank = record.rank(id);
        let is_left_to_heap = record.rules.ties == Ties::Heap;
        Self { key: if is_left_to_heap { (rank.0, rank.1, rank.2, 0, 0) } else { rank }, id }
    }
}

impl Ord for Entry {
    fn cmp(&self, other: &Self) -> Ordering {
        other.key.cmp(&self.key)
    }
}

impl PartialOrd for Entry {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Entry {}
