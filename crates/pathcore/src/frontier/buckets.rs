//! A priority queue that pops in exactly a heap's order, but sooner.
//!
//! In Dijkstra's search and A\*, a new priority is only a little above the last one popped. So
//! entries drop unsorted into a ring of narrow buckets, and a bucket is sorted when its turn
//! comes. Whatever fits no bucket goes to a plain heap, so any priorities at all stay in order.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Entry, Frontier};
use crate::Node;

/// 64 words of 64 bits mark the buckets in use, and one more word marks the words.
const RING: usize = 64 * 64;
const END: u32 = u32::MAX;
/// How deep an entry is inserted into the sorted bucket before the heap is quicker.
const LONGEST_WALK: usize = 16;
/// Tests sweep early, so that small cases reach it.
const FIRST_SWEEP: usize = if cfg!(test) { 8 } else { 8000 };

#[derive(Debug)]
pub(crate) struct Buckets {
    /// A priority's bucket is the priority shifted right by this.
    shift: u32,
    /// The bucket being emptied. The ring holds only later ones.
    current: u64,
    /// The current bucket, sorted with the next entry last.
    front: Vec<Entry>,
    overflow: BinaryHeap<Reverse<Entry>>,
    heads: Box<[u32; RING]>,
    used: [u64; 64],
    used_words: u64,
    /// Every bucket is a linked list in here, and so is the free space.
    links: Vec<Link>,
    free: u32,
    sweep_at: usize,
}

/// An [`Entry`] spelled out, so that `next` fits in its padding.
#[derive(Clone, Copy, Debug)]
struct Link {
    priority: u64,
    tie: u64,
    node: Node,
    next: u32,
}

impl Default for Buckets {
    fn default() -> Self {
        Self {
            shift: 0,
            current: 0,
            front: Vec::new(),
            overflow: BinaryHeap::new(),
            heads: Box::new([END; RING]),
            used: [0; 64],
            used_words: 0,
            links: Vec::new(),
            free: END,
            sweep_at: FIRST_SWEEP,
        }
    }
}

impl Buckets {
    /// Empties the queue. The ring will span `rise`, the most that a priority usually exceeds the
    /// last one popped.
    pub fn reset(&mut self, rise: u64) {
        self.shift = shift_for(rise);
        self.current = 0;
        self.front.clear();
        self.overflow.clear();
        while self.used_words != 0 {
            self.empty_slot(self.next_slot());
        }
        self.links.clear();
        self.free = END;
        self.sweep_at = FIRST_SWEEP;
    }

    /// Sizes the buckets afresh, and keeps the entries.
    #[cold]
    pub fn retune(&mut self, rise: u64) {
        if shift_for(rise) != self.shift {
            let entries: Vec<_> = std::iter::from_fn(|| self.pop_entry(|_| false)).collect();
            self.reset(rise);
            self.current = entries.first().map_or(0, |first| first.priority >> self.shift);
            entries.into_iter().rev().for_each(|entry| self.push(entry));
        }
    }

    /// The lowest entry that is not stale.
    #[inline(always)]
    pub fn pop_entry(&mut self, is_stale: impl Fn(Node) -> bool) -> Option<Entry> {
        if self.links.len() >= self.sweep_at {
            self.sweep(&is_stale);
        }
        loop {
            while self.front.is_empty() && self.refill_front(&is_stale) {}
            let entry = match self.overflow.peek() {
                Some(spilled) if self.front.last().is_none_or(|first| spilled.0 < *first) => {
                    self.overflow.pop()?.0
                }
                _ => self.front.pop()?,
            };
            if !is_stale(entry.node) {
                return Some(entry);
            }
        }
    }

    #[inline(always)]
    fn push_to_ring(&mut self, slot: usize, Entry { priority, tie, node }: Entry) {
        let link = Link { priority, tie, node, next: self.heads[slot] };
        if let Some(reused) = self.links.get_mut(self.free as usize) {
            self.heads[slot] = self.free;
            self.free = reused.next;
            *reused = link;
        } else {
            self.heads[slot] = self.links.len() as u32;
            self.links.push(link);
        }
        self.used[slot / 64] |= 1 << (slot % 64);
        self.used_words |= 1 << (slot / 64);
    }

    #[inline(always)]
    fn push_outside_ring(&mut self, entry: Entry) {
        let is_current = entry.priority >> self.shift == self.current;
        if is_current && self.front.last().is_none_or(|first| entry < *first) {
            // The usual case: a step straight towards the goal, which is expanded next.
            self.front.push(entry);
        } else {
            self.push_slowly(entry.priority, entry.tie, entry.node);
        }
    }

    #[inline(never)]
    fn push_slowly(&mut self, priority: u64, tie: u64, node: Node) {
        let entry = Entry { priority, tie, node };
        let deepest = self.front.len().checked_sub(LONGEST_WALK).map(|at| self.front[at]);
        if entry.priority >> self.shift != self.current
            || deepest.is_some_and(|deepest| deepest < entry)
        {
            self.overflow.push(Reverse(entry));
        } else {
            insert_sorted(&mut self.front, entry);
        }
    }

    /// The first slot in use, going round from the current bucket. The ring must not be empty.
    #[inline(always)]
    fn next_slot(&self) -> usize {
        let from = self.current as usize % RING;
        let rest_of_word = self.used[from / 64] >> (from % 64);
        if rest_of_word != 0 {
            return from + rest_of_word.trailing_zeros() as usize;
        }
        let after = from / 64 + 1;
        let skipped = self.used_words.rotate_right(after as u32).trailing_zeros() as usize;
        let word = (after + skipped) % 64;
        word * 64 + self.used[word].trailing_zeros() as usize
    }

    /// Returns the first link that the slot held.
    #[inline(always)]
    fn empty_slot(&mut self, slot: usize) -> u32 {
        self.used[slot / 64] &= !(1 << (slot % 64));
        self.used_words &= !(u64::from(self.used[slot / 64] == 0) << (slot / 64));
        std::mem::replace(&mut self.heads[slot], END)
    }

    /// Moves on to the next bucket that holds anything, in the ring or among the overflow.
    /// Returns whether it was in the ring.
    #[inline(always)]
    fn refill_front(&mut self, is_stale: &impl Fn(Node) -> bool) -> bool {
        let spilled = self.overflow.peek().map(|first| first.0.priority >> self.shift);
        if self.used_words == 0 {
            self.current = spilled.unwrap_or(self.current);
            return false;
        }
        let slot = self.next_slot() % RING;
        let bucket = self.current + (slot.wrapping_sub(self.current as usize) % RING) as u64;
        if let Some(spilled) = spilled.filter(|&spilled| spilled < bucket) {
            self.current = self.current.max(spilled);
            return false;
        }

        self.current = bucket;
        let mut at = self.empty_slot(slot);
        while let Some(link) = self.links.get_mut(at as usize) {
            let Link { priority, tie, node, .. } = *link;
            if !is_stale(node) {
                self.front.push(Entry { priority, tie, node });
            }
            let next = std::mem::replace(&mut link.next, self.free);
            self.free = at;
            at = next;
        }
        if self.front.len() > 1 {
            self.front.sort_unstable_by_key(|&entry| Reverse(entry));
        }
        true
    }

    /// Frees the stale entries in the ring. Where a whole map ties, they would outnumber its cells.
    #[cold]
    fn sweep(&mut self, is_stale: &dyn Fn(Node) -> bool) {
        let mut kept = Vec::new();
        for head in self.heads.iter_mut() {
            let mut at = std::mem::replace(head, END);
            while let Some(&link) = self.links.get(at as usize) {
                if !is_stale(link.node) {
                    kept.push(Link { next: std::mem::replace(head, kept.len() as u32), ..link });
                }
                at = link.next;
            }
        }
        self.links.clear();
        self.links.extend(kept);
        self.free = END;
        self.sweep_at = FIRST_SWEEP.max(2 * self.links.len());
    }
}

fn shift_for(rise: u64) -> u32 {
    u64::BITS - (rise / (RING as u64 - 2)).leading_zeros()
}

#[inline(always)]
fn insert_sorted(descending: &mut Vec<Entry>, entry: Entry) {
    let mut at = descending.len();
    descending.push(entry);
    while at > 0 && descending[at - 1] < entry {
        descending[at] = descending[at - 1];
        at -= 1;
    }
    descending[at] = entry;
}

impl Frontier for Buckets {
    #[inline(always)]
    fn push(&mut self, entry: Entry) {
        let bucket = entry.priority >> self.shift;
        if bucket > self.current && bucket - self.current < RING as u64 {
            self.push_to_ring(bucket as usize % RING, entry);
        } else {
            self.push_outside_ring(entry);
        }
    }

    #[inline(always)]
    fn pop(&mut self, is_stale: impl Fn(Node) -> bool) -> Option<Node> {
        self.pop_entry(is_stale).map(|entry| entry.node)
    }

    fn is_empty(&self) -> bool {
        self.used_words == 0 && self.front.is_empty() && self.overflow.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    /// How a pushed priority differs from the last one popped.
    fn change() -> impl Strategy<Value = i128> {
        prop_oneof![
            3 => Just(0_i128),
            6 => 0..40_i128,
            6 => 0..20_000_i128,
            1 => -5_000..0_i128,
            1 => any::<i64>().prop_map(|huge| i128::from(huge) * 2),
        ]
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn pops_in_exactly_a_heaps_order(
            rise in prop_oneof![Just(0), 0..50_000_u64, any::<u64>(), Just(u64::MAX)],
            turns in prop::collection::vec(prop::option::weighted(0.6, (change(), 0..3_u64, 0..500_u32)), 0..600),
        ) {
            let mut buckets = Buckets::default();
            buckets.reset(rise);
            let mut heap = BinaryHeap::new();
            let (mut last, mut taken) = (0, std::collections::HashSet::new());
            let drain = vec![None; turns.len()];
            for turn in turns.into_iter().chain(drain) {
                if let Some((change, tie, node)) = turn {
                    let priority = (i128::from(last) + change).clamp(0, u64::MAX.into()) as u64;
                    heap.push(Reverse((priority, tie, node)));
                    buckets.push(Entry { priority, tie, node });
                } else {
                    let is_stale = |node| taken.contains(&node);
                    let mut entries = std::iter::from_fn(|| heap.pop().map(|entry| entry.0));
                    let expected = entries.find(|entry| !is_stale(entry.2));
                    last = expected.map_or(last, |entry| entry.0);
                    prop_assert_eq!(buckets.pop(is_stale), expected.map(|entry| entry.2));
                    taken.extend(expected.map(|entry| entry.2));
                }
                prop_assert!(!buckets.is_empty() || heap.iter().all(|entry| taken.contains(&entry.0.2)));
            }
            prop_assert!(buckets.pop(|node| taken.contains(&node)).is_none() && buckets.is_empty());
        }
    }
}
