//! What a search knew at one of its steps.

use pathcore::{Id, Node, Replay, Side, Standing};

use crate::Record;

/// Only a tree search has a longer frontier, on a graph that a page can show.
const LONGEST_FRONTIER: usize = 400;

#[derive(Clone, Debug)]
pub struct Moment {
    /// Its front, with the next to be expanded first.
    pub frontier: Vec<Id>,
    /// The length of the whole frontier.
    pub frontier_len: usize,
    /// From 0.
    pub round: usize,
    /// For each vertex and side, the path that is next in line or else the one last expanded.
    best: Vec<[Option<(Id, Standing)>; 2]>,
}

impl Record {
    /// At `step`, before or after it relaxes its edges.
    pub fn moment(&self, step: usize, has_relaxed: bool) -> Moment {
        let (trace, round) = (&self.trace, self.trace.round_of(step));
        let expanded = trace.expanded_path(step);
        let open: Vec<Id> = match expanded.filter(|_| !has_relaxed) {
            Some(id) => trace.open_paths(step - 1).filter(|&other| other != id).collect(),
            None => trace.open_paths(step).collect(),
        };
        let frontier_len = open.len();
        let mut frontier =
            Vec::from_iter(trace.in_turn(open, &self.query, &|node| self.estimate(node)));

        let since = if self.algorithm().deepens() { trace.rounds()[round].after } else { 0 };
        let closed = (since + 1..=step.min(trace.steps())).filter_map(|it| trace.expanded_path(it));
        let open = frontier.iter().rev().map(|&id| (id, Standing::Open));
        let mut best = vec![[None; 2]; self.estimates.len()];
        for (id, standing) in closed.map(|id| (id, Standing::Closed)).chain(open) {
            let (node, side) = trace.end_of(id);
            best[node as usize][side as usize] = Some((id, standing));
        }
        frontier.truncate(LONGEST_FRONTIER);
        Moment { frontier, frontier_len, round, best }
    }
}

impl Moment {
    pub fn best_on(&self, side: Side, node: Node) -> Option<(Id, Standing)> {
        self.best[node as usize][side as usize]
    }

    /// The path of each side that has one, the start's first.
    pub fn paths_to(&self, node: Node) -> impl Iterator<Item = (Id, Standing)> {
        self.best[node as usize].into_iter().flatten()
    }

    /// The path of a side that has closed the vertex, or else of one on which it is open.
    pub fn best(&self, node: Node) -> Option<(Id, Standing)> {
        self.paths_to(node).min_by_key(|path| path.1 == Standing::Open)
    }

    pub fn standing(&self, node: Node) -> Standing {
        self.best(node).map_or(Standing::Unseen, |path| path.1)
    }
}
