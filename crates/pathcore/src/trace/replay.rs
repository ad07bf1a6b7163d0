//! Any moment of a search that has been run.

use std::fmt;

use super::{Effect, Side};
use crate::{Cost, Node};

/// What a player, an inspector or an export reads. A [`Trace`](crate::Trace) is one.
///
/// Step `n` is the moment after `n` expansions and their relaxations. At step 0 only the starts are
/// open, and steps past the end read as the end. Every question names its step, because a node may
/// be expanded many times.
pub trait Replay<C: Copy = Cost> {
    /// The number of the last step.
    fn steps(&self) -> usize;

    /// What was expanded at `step`, from 1.
    fn expansion(&self, step: usize) -> Option<Expansion<C>>;

    /// The edges relaxed at `step`, in order. At step 0, the starts.
    fn relaxations(&self, step: usize) -> Vec<Relaxation<C>>;

    /// The lines of cells that `step` looked along, each by its first and last.
    fn scans(&self, _step: usize) -> Vec<[Node; 2]> {
        Vec::new()
    }

    /// The latest step up to `step`, and in its round, at which `node` was expanded.
    fn last_expanded(&self, node: Node, step: usize) -> Option<usize>;

    /// The first step after `step` at which `node` is expanded.
    fn next_expanded(&self, node: Node, step: usize) -> Option<usize>;

    /// The relaxation that gave `node` the path that it had at `step`, if it had been found.
    fn best(&self, node: Node, step: usize) -> Option<Relaxation<C>>;

    /// The nodes that were open at `step`, on either side.
    fn frontier(&self, step: usize) -> Vec<Node>;

    /// Where `node` stood at `step`.
    fn standing(&self, node: Node, step: usize) -> Standing {
        match (self.best(node, step), self.last_expanded(node, step)) {
            (None, _) => Standing::Unseen,
            (Some(best), Some(expanded)) if expanded > best.step => Standing::Closed,
            (Some(_), _) => Standing::Open,
        }
    }

    /// The path to `node` from its side's end, as it was known at `step`: empty if there was none.
    fn path_to(&self, node: Node, step: usize) -> Vec<Node>;
}

// As a supertrait, `Debug` would link the printing of every field into each program.
impl<C: Copy> fmt::Debug for dyn Replay<C> + '_ {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Replay").field("steps", &self.steps()).finish_non_exhaustive()
    }
}

impl<C: Copy> dyn Replay<C> + '_ {
    /// Every expansion up to `step`.
    pub fn expansions(&self, step: usize) -> impl Iterator<Item = Expansion<C>> {
        (1..=step).map_while(|step| self.expansion(step))
    }
}

/// A node taken off the frontier to have its edges relaxed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expansion<C = Cost> {
    /// The node, and the relaxation that had put it on the frontier.
    pub of: Relaxation<C>,
    /// From 1: the round of a search that deepens, or Bellman–Ford's pass.
    pub round: usize,
}

/// A path to a node, proposed by another as it was expanded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relaxation<C = Cost> {
    /// Where the path ends.
    pub node: Node,
    /// The node before that. A start has none.
    pub from: Option<Node>,
    /// The whole cost from its side's end.
    pub cost: C,
    /// When it was proposed. For a start, that is the last step before its round.
    pub step: usize,
    /// Where the path begins.
    pub side: Side,
    /// What became of it.
    pub effect: Effect,
    /// The cost that the node had before, if this one beat it or lost to it.
    pub old_cost: Option<C>,
}

impl<C: Default> Relaxation<C> {
    /// The path that is only a start.
    pub fn start(node: Node) -> Self {
        let (cost, side, effect) = (C::default(), Side::Forward, Effect::Discovered);
        Self { node, from: None, cost, step: 0, side, effect, old_cost: None }
    }
}

/// Where a node stands in a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// No path to it is known.
    Unseen,
    /// It is on the frontier.
    Open,
    /// It has been expanded.
    Closed,
}
