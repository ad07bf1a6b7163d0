//! The cells that a search looked at in passing, without expanding them.

use pathcore::{Algorithm, Cell, Node, Space};

use super::Run;

#[derive(Debug)]
pub struct Scanned {
    /// For each cell, the first step that scanned it.
    first: Vec<u32>,
    /// For each step, how many cells had been scanned by its end. A cell counts each time.
    totals: Vec<usize>,
}

impl Scanned {
    pub fn has(&self, node: Node, step: usize) -> bool {
        self.first[node as usize] as usize <= step.min(self.totals.len())
    }

    pub fn count(&self, step: usize) -> usize {
        self.totals[step.min(self.totals.len() - 1)]
    }
}

impl Run {
    /// `None` for a search that does not scan.
    pub fn scanned(&self) -> Option<&Scanned> {
        (self.algorithm() == Algorithm::JumpPoints)
            .then(|| self.scanned.get_or_init(|| self.gather_scans()))
    }

    fn gather_scans(&self) -> Scanned {
        let (mut first, mut totals) = (vec![u32::MAX; self.grid.node_count()], vec![0]);
        for step in 1..=self.steps() {
            let mut total = totals[step - 1];
            for [from, to] in self.replay.scans(step) {
                let [Cell { x, y }, end] = [from, to].map(|node| self.grid.cell(node));
                let length = x.abs_diff(end.x).max(y.abs_diff(end.y)) as i32;
                let stride = (to as i32 - from as i32) / length;
                for gone in 1..=length {
                    let first = &mut first[from.wrapping_add_signed(gone * stride) as usize];
                    *first = (*first).min(step as u32);
                }
                total += length as usize;
            }
            totals.push(total);
        }
        Scanned { first, totals }
    }
}
