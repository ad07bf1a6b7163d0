//! Beam search, which keeps only the best few paths of each depth. Hill climbing keeps one.

use super::{Index, Queued, Run};
use crate::{Algorithm, Event, Side};

impl Run<'_, '_> {
    /// Queues the best of the paths that the last level reached, and drops the rest. Returns
    /// whether it dropped any.
    pub(super) fn begin_level(&mut self, depth: u32) -> bool {
        let width = match self.algorithm {
            Algorithm::Beam => self.rules.beam_width.max(1),
            _ => 1,
        };
        let level = (0..self.state.paths.len() as Index).rev();
        let mut waiting: std::collections::BinaryHeap<_> = level
            .take_while(|&index| self.path(index).depth == depth)
            .map(|index| Queued { key: self.key(index), index })
            .collect();
        let kept = (0..width).map_while(|_| waiting.pop());
        self.state.queues[Side::Forward as usize].extend(kept);
        for &Queued { index, .. } in &waiting {
            let path = &mut self.state.paths[index as usize];
            path.is_open = false;
            // A later level may reach it afresh.
            self.state.latest[Side::Forward as usize][path.node as usize] = None;
            self.context.listener.hear(Event::Drop { path: path.id });
        }
        !waiting.is_empty()
    }
}
