//! The questions that a trace answers. Its paths, each extending another, are the search tree.

use std::{
    cmp::Reverse,
    collections::BinaryHeap,
    iter::{from_fn, successors},
    ops::Range,
};

use super::{
    Effect, Expansion, Id, Meeting, NONE, Origin, Path, Relaxation, Replay, Round, Side, Standing,
    Trace,
};
use crate::{Algorithm, Heuristic, Node, Query, frontier::SortKey};

impl<C: Copy + Default> Trace<C> {
    /// The path that was expanded at `step`, from 1.
    pub fn expanded_path(&self, step: usize) -> Option<Id> {
        Some(self.steps.get(step.checked_sub(1)?)?.path)
    }

    /// Every node expanded, in turn.
    pub fn order(&self) -> impl DoubleEndedIterator<Item = Node> + ExactSizeIterator {
        self.steps.iter().map(|step| self.paths[step.path as usize].node)
    }

    /// The paths proposed at `step`, in order. At step 0, the starts.
    pub fn proposed(&self, step: usize) -> Range<Id> {
        let Range { start, end } = self.logged_during(step);
        let next_round = self.rounds.get(self.round_of(step) + 1);
        match next_round.filter(|round| round.bound.is_some() && round.after == step) {
            Some(round) => start..round.first_path,
            None => start..end,
        }
    }

    /// How many paths were proposed in all. Their ids are the numbers below it.
    pub fn path_count(&self) -> Id {
        self.paths.len() as Id
    }

    /// The relaxation that proposed a path.
    pub fn relaxation(&self, id: Id) -> Relaxation<C> {
        let Path { cost, node, side, effect, .. } = self.paths[id as usize];
        let from = self.parent(id).map(|parent| self.paths[parent as usize].node);
        let old_cost = self.rival(id).map(|rival| self.paths[rival as usize].cost);
        Relaxation { node, from, cost, step: self.step_of(id), side, effect, old_cost }
    }

    /// Only a path's last node and its side, which are quicker to find.
    pub fn end_of(&self, id: Id) -> (Node, Side) {
        (self.paths[id as usize].node, self.paths[id as usize].side)
    }

    /// The path that this one extends by an edge.
    pub fn parent(&self, id: Id) -> Option<Id> {
        match self.paths[id as usize].origin {
            Origin::Nothing => None,
            Origin::Expanded => self.expanded_path(self.step_of(id)),
            Origin::ParentOfExpanded => {
                Some(self.far_parents[self.far_parents.partition_point(|far| far[0] < id)][1])
            }
        }
    }

    /// A path, its parent, and so on to a start.
    pub fn lineage(&self, id: Id) -> impl Iterator<Item = Id> {
        successors(Some(id), |&id| self.parent(id))
    }

    /// The nodes of a path, from its side's end.
    pub fn nodes(&self, id: Id) -> Vec<Node> {
        let mut nodes: Vec<_> = self.lineage(id).map(|id| self.paths[id as usize].node).collect();
        nodes.reverse();
        nodes
    }

    /// The path to the same node that this one beat, or lost to.
    pub fn rival(&self, id: Id) -> Option<Id> {
        let Path { earlier, side, effect, .. } = self.paths[id as usize];
        let has_one = matches!(effect, Effect::Improved | Effect::Reopened | Effect::NotBetter);
        self.newest_on(side, if has_one { earlier } else { NONE })
    }

    /// The step at which a path left the frontier, by being expanded, improved on or dropped.
    pub fn left_at(&self, id: Id) -> Option<usize> {
        let Path { left, effect, .. } = self.paths[id as usize];
        (left != NONE && effect.is_accepted()).then_some(left as usize)
    }

    /// The paths that were dropped from the frontier at `step`.
    pub fn dropped_at(&self, step: usize) -> impl Iterator<Item = Id> {
        self.dropped.iter().copied().filter(move |&id| self.left_at(id) == Some(step))
    }

    /// The rounds or passes. There is at least one.
    pub fn rounds(&self) -> &[Round<C>] {
        &self.rounds
    }

    /// The index of the round that `step` belongs to.
    pub fn round_of(&self, step: usize) -> usize {
        let step = step.min(self.steps.len());
        self.rounds.partition_point(|round| round.after < step).saturating_sub(1)
    }

    /// The meetings up to `step`. Each is cheaper than the one before.
    pub fn meetings(&self, step: usize) -> &[Meeting<C>] {
        &self.meetings[..self.meetings.partition_point(|meeting| meeting.step <= step)]
    }

    /// The paths on the frontier at `step`, the oldest first.
    pub fn open_paths(&self, step: usize) -> impl Iterator<Item = Id> {
        let step = step.min(self.steps.len());
        self.remembered(step).filter(move |&id| self.paths[id as usize].left as usize > step)
    }

    /// The path that one side had for `node` at `step`: the open one that is expanded soonest, or
    /// else the one last expanded.
    pub fn best_on(&self, side: Side, node: Node, step: usize) -> Option<(Id, Standing)> {
        let step = step.min(self.steps.len());
        let (remembered, path) = (self.remembered(step), |id: Id| &self.paths[id as usize]);
        let known = |id: Id| (id != NONE && id >= remembered.start).then_some(id);
        let chain =
            successors(known(*self.latest.get(node as usize)?), |&id| known(path(id).earlier));
        let candidates = chain.filter(|&id| id < remembered.end && path(id).side == side);
        let is_open = |id: Id| path(id).left as usize > step;
        let is_kept = |id: &Id| is_open(*id) || self.dropped.binary_search(id).is_err();
        let best = candidates.filter(is_kept).min_by_key(|&id| match is_open(id) {
            true => (false, path(id).left, id),
            false => (true, !path(id).left, !id),
        })?;
        Some((best, if is_open(best) { Standing::Open } else { Standing::Closed }))
    }

    /// The path of a side that has closed `node` by `step`, or else of one on which it is open.
    pub fn best_path(&self, node: Node, step: usize) -> Option<(Id, Standing)> {
        let sides = Side::BOTH.into_iter().filter_map(|side| self.best_on(side, node, step));
        sides.min_by_key(|&(_, standing)| standing == Standing::Open)
    }

    /// The step at which one side first expanded `node`, if ever.
    pub fn expanded_on(&self, side: Side, node: Node) -> Option<usize> {
        let is_on_side =
            |&step: &usize| self.paths[self.steps[step - 1].path as usize].side == side;
        self.expansions_of(node).filter(is_on_side).last()
    }

    /// The steps that expanded `node`, the latest first.
    #[inline(always)]
    fn expansions_of(&self, node: Node) -> impl Iterator<Item = usize> {
        let known = |step: u32| (step != 0).then_some(step as usize);
        let latest = self.expanded.get(node as usize).copied().and_then(known);
        successors(latest, move |&step| {
            if self.has_repeats { known(self.steps[step - 1].earlier) } else { None }
        })
    }

    #[inline(never)]
    fn last_expanded_in_round(&self, node: Node, step: usize) -> Option<usize> {
        let last = self.expansions_of(node).find(|&expanded| expanded <= step)?;
        let round = &self.rounds[self.round_of(step)];
        (round.bound.is_none() || last > round.after).then_some(last)
    }

    fn step_of(&self, id: Id) -> usize {
        self.steps.partition_point(|step| step.first_relaxation <= id)
    }

    /// The paths proposed up to `step`, less any that a new round has made it forget.
    pub fn remembered(&self, step: usize) -> Range<Id> {
        self.rounds[self.round_of(step)].first_path..self.proposed(step).end
    }

    /// The paths proposed at `step`, and the starts of any round that follows it.
    pub(super) fn logged_during(&self, step: usize) -> Range<Id> {
        let logged_by = |step: usize| {
            self.steps.get(step).map_or(self.path_count(), |next| next.first_relaxation)
        };
        step.checked_sub(1).map_or(0, logged_by)..logged_by(step)
    }

    pub(super) fn scans_at(&self, step: usize) -> impl Iterator<Item = [Node; 2]> {
        let later = &self.scans[self.scans.partition_point(|scan| (scan.0 as usize) < step)..];
        later.iter().take_while(move |scan| scan.0 as usize == step).map(|scan| scan.1)
    }
}

impl Trace {
    /// Open paths in the order that the frontier holds them, the next to be expanded first. Lend it
    /// the query and the heuristic that the search used.
    pub fn in_turn<P: IntoIterator<Item = Id>, H: Heuristic>(
        &self,
        paths: P,
        query: &Query,
        heuristic: &H,
    ) -> impl Iterator<Item = Id> + use<P, H> {
        let key = |id: Id| {
            let Path { node, cost, side, left, .. } = self.paths[id as usize];
            let mut key = SortKey::new(query, heuristic, id, node, cost, side, self.step_of(id));
            // A heap's choice follows no rule, and is known only from when each path left it.
            if SortKey::is_left_to_heap(query) {
                let was_expanded = self.expanded_path(left as usize) == Some(id);
                key.node = left.saturating_mul(2) - u32::from(was_expanded);
            }
            let stage = match query.algorithm {
                Algorithm::Beam => self.lineage(id).count(),
                Algorithm::Topological => self.expanded[node as usize] as usize,
                _ => 0,
            };
            Reverse((stage, key))
        };
        let mut queue: BinaryHeap<_> = paths.into_iter().map(key).collect();
        from_fn(move || queue.pop().map(|Reverse((_, key))| key.id))
    }
}

impl<C: Copy + Default> Replay<C> for Trace<C> {
    fn steps(&self) -> usize {
        self.steps.len()
    }

    fn expansion(&self, step: usize) -> Option<Expansion<C>> {
        let of = self.relaxation(self.expanded_path(step)?);
        Some(Expansion { of, round: self.round_of(step) + 1 })
    }

    fn relaxations(&self, step: usize) -> Vec<Relaxation<C>> {
        self.proposed(step).map(|id| self.relaxation(id)).collect()
    }

    fn scans(&self, step: usize) -> Vec<[Node; 2]> {
        self.scans_at(step).collect()
    }

    fn last_expanded(&self, node: Node, step: usize) -> Option<usize> {
        // A picture asks this of every cell in every frame.
        if !self.has_repeats && self.rounds.len() == 1 {
            let only = *self.expanded.get(node as usize)? as usize;
            return (only != 0 && only <= step).then_some(only);
        }
        self.last_expanded_in_round(node, step)
    }

    fn next_expanded(&self, node: Node, step: usize) -> Option<usize> {
        self.expansions_of(node).take_while(|&expanded| expanded > step).last()
    }

    fn best(&self, node: Node, step: usize) -> Option<Relaxation<C>> {
        self.best_path(node, step).map(|(id, _)| self.relaxation(id))
    }

    fn frontier(&self, step: usize) -> Vec<Node> {
        let mut starts = self.proposed(0).map(|id| self.paths[id as usize].side);
        let has_one_side = starts.all(|side| side == self.paths[0].side);
        let node = |id: Id| self.paths[id as usize].node;
        // A node that one side has closed, or that both have open, is not listed a second time.
        let stands_for_node =
            |&id: &Id| has_one_side || self.best_path(node(id), step).is_some_and(|it| it.0 == id);
        self.open_paths(step).filter(stands_for_node).map(node).collect()
    }

    fn standing(&self, node: Node, step: usize) -> Standing {
        self.best_path(node, step).map_or(Standing::Unseen, |(_, standing)| standing)
    }

    fn path_to(&self, node: Node, step: usize) -> Vec<Node> {
        self.best_path(node, step).map_or(Vec::new(), |(id, _)| self.nodes(id))
    }
}
