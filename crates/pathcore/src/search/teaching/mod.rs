//! Searches of a graph as courses teach them, with every tie, revisit and goal test open to choice.
//!
//! The frontier holds paths and not nodes, so that a tree search can have several to one node.

mod beam;
mod bellman_ford;
mod bidirectional;
mod one_frontier;
mod topological;

use std::{cmp::Ordering, collections::BinaryHeap, iter::successors};

use super::Context;
use crate::{
    Algorithm, Conventions, Cost, Effect, Ending, Event, Graph, Id, Listener, Node, Route, Side,
    Space, frontier::SortKey, outcome::Finish,
};

/// An index into [`Teaching::paths`].
type Index = u32;

#[derive(Debug, Default)]
pub(super) struct Teaching {
    /// Every path that joined the frontier in this round.
    paths: Vec<Path>,
    /// How many paths the listener has been told of.
    logged: Id,
    /// For each side and node, its latest path.
    latest: [Vec<Option<Index>>; 2],
    /// A path that is improved on stays in its queue until it comes to the top.
    queues: [BinaryHeap<Queued>; 2],
    deepening: one_frontier::Deepening,
    passes: bellman_ford::Passes,
    /// In a topological search, the next is last.
    unexpanded: Vec<Node>,
    /// The cost of the best meeting, and each side's path to it.
    meeting: Option<(Cost, [Index; 2])>,
}

#[derive(Clone, Copy, Debug)]
struct Path {
    node: Node,
    parent: Option<Index>,
    cost: Cost,
    /// In edges.
    depth: u32,
    side: Side,
    /// The step that proposed it.
    step: usize,
    id: Id,
    is_open: bool,
}

/// A search at work.
struct Run<'a, 'b> {
    state: &'a mut Teaching,
    graph: &'a Graph,
    heuristic: &'a dyn Fn(Node) -> Cost,
    context: &'a mut Context<dyn Listener + 'b>,
    algorithm: Algorithm,
    rules: Conventions,
}

impl Teaching {
    pub fn begin(
        &mut self,
        graph: &Graph,
        heuristic: &dyn Fn(Node) -> Cost,
        context: &mut Context<dyn Listener + '_>,
    ) {
        self.forget();
        self.latest.iter_mut().for_each(|latest| latest.resize(graph.node_count(), None));
        (self.logged, self.meeting) = (0, None);
        let mut run = self.run(graph, heuristic, context);
        match run.algorithm {
            Algorithm::BellmanFord => run.begin_passes(),
            Algorithm::Topological => run.begin_topological(),
            Algorithm::Bidirectional => run.begin_both_sides(),
            _ => run.begin_first_round(),
        }
    }

    pub fn advance(
        &mut self,
        graph: &Graph,
        heuristic: &dyn Fn(Node) -> Cost,
        context: &mut Context<dyn Listener + '_>,
    ) -> Option<Finish> {
        let mut run = self.run(graph, heuristic, context);
        match run.algorithm {
            Algorithm::BellmanFord => run.in_passes(),
            Algorithm::Topological => run.in_topological_order(),
            Algorithm::Bidirectional => run.on_both_sides(),
            _ => run.on_one_frontier(),
        }
    }

    fn run<'a, 'b>(
        &'a mut self,
        graph: &'a Graph,
        heuristic: &'a dyn Fn(Node) -> Cost,
        context: &'a mut Context<dyn Listener + 'b>,
    ) -> Run<'a, 'b> {
        let (algorithm, rules) = (context.query.algorithm, context.query.conventions);
        Run { state: self, graph, heuristic, context, algorithm, rules: rules.unwrap_or_default() }
    }

    fn forget(&mut self) {
        for path in self.paths.drain(..) {
            self.latest[path.side as usize][path.node as usize] = None;
        }
        self.queues.iter_mut().for_each(BinaryHeap::clear);
    }
}

impl Run<'_, '_> {
    fn path(&self, index: Index) -> &Path {
        &self.state.paths[index as usize]
    }

    fn latest(&self, side: Side, node: Node) -> Option<Index> {
        self.state.latest[side as usize][node as usize]
    }

    fn lineage(&self, index: Index) -> impl Iterator<Item = &Path> {
        successors(Some(self.path(index)), |path| Some(self.path(path.parent?)))
    }

    fn route(&self, index: Index) -> Route {
        let mut nodes: Vec<_> = self.lineage(index).map(|path| path.node).collect();
        nodes.reverse();
        Route { nodes, cost: self.path(index).cost }
    }

    /// Once every cost is final.
    fn route_to_nearest_goal(&self) -> Finish {
        let goals = self.context.query.goals.iter();
        let reached = goals.filter_map(|&goal| self.latest(Side::Forward, goal));
        let nearest = reached.min_by_key(|&index| self.path(index).cost);
        nearest.map(|index| self.route(index)).ok_or(Ending::Exhausted)
    }

    fn open_ends(&mut self, side: Side) {
        for node in self.context.query.ends(side).to_vec() {
            if self.latest(side, node).is_none() {
                let (step, id) = (self.context.searched, self.state.logged);
                self.context.listener.hear(Event::Start { node, side });
                self.open(Path {
                    node,
                    parent: None,
                    cost: 0,
                    depth: 0,
                    side,
                    step,
                    id,
                    is_open: true,
                });
            }
        }
    }

    /// The path that goes one edge further than `parent`.
    fn extended(&self, parent: Index, (node, edge): (Node, Cost)) -> Path {
        let from = self.path(parent);
        Path {
            node,
            parent: Some(parent),
            cost: from.cost.saturating_add(edge),
            depth: from.depth + 1,
            side: from.side,
            step: self.context.searched,
            id: self.state.logged,
            is_open: true,
        }
    }

    /// What becomes of a path where only a cheaper one counts.
    fn if_cheaper(&self, path: &Path) -> Effect {
        match self.latest(path.side, path.node).map(|old| self.path(old)) {
            None => Effect::Discovered,
            Some(old) if path.cost >= old.cost => Effect::NotBetter,
            Some(old) if old.is_open => Effect::Improved,
            Some(_) => Effect::Reopened,
        }
    }

    /// Carries out `effect`, and returns the path's index if it was accepted.
    fn relax(&mut self, path: Path, effect: Effect) -> Option<Index> {
        if effect.is_accepted() || self.context.listener.wants_rejections() {
            self.context.relax(path.node, path.cost, effect);
            self.state.logged += u32::from(!effect.is_accepted());
        }
        if effect == Effect::Improved {
            let old = self.latest(path.side, path.node)?;
            self.state.paths[old as usize].is_open = false;
        }
        effect.is_accepted().then(|| self.open(path))
    }

    fn open(&mut self, path: Path) -> Index {
        let index = self.state.paths.len() as Index;
        self.state.paths.push(path);
        self.state.logged += 1;
        self.state.latest[path.side as usize][path.node as usize] = Some(index);
        let waits_for_level = self.algorithm.prunes() && path.depth > 0;
        if !self.algorithm.has_fixed_order() && !waits_for_level {
            let mut key = self.key(index);
            if SortKey::is_left_to_heap(&self.context.query) {
                (key.node, key.id) = (0, 0);
            }
            self.state.queues[path.side as usize].push(Queued { key, index });
        }
        index
    }

    fn key(&self, index: Index) -> SortKey {
        let Path { id, node, cost, side, step, .. } = *self.path(index);
        SortKey::new(&self.context.query, &self.heuristic, id, node, cost, side, step)
    }

    /// It may be stale.
    fn top(&self, side: Side) -> Option<Index> {
        self.state.queues[side as usize].peek().map(|queued| queued.index)
    }

    /// The open path that is next on this side.
    fn next(&mut self, side: Side) -> Option<Index> {
        while !self.path(self.top(side)?).is_open {
            self.state.queues[side as usize].pop();
        }
        self.top(side)
    }

    /// The path is on top of its side's queue, if the search has one.
    fn expand(&mut self, index: Index) {
        let path = &mut self.state.paths[index as usize];
        path.is_open = false;
        self.state.queues[path.side as usize].pop();
        self.context.searched += 1;
        let event = Event::Expand { node: path.node, side: path.side, path: Some(path.id) };
        self.context.listener.hear(event);
    }
}

/// `BinaryHeap` sifts as Python's `heapq` does, so equal keys leave both in the same order. The
/// tests hold it to that.
#[derive(Debug)]
struct Queued {
    key: SortKey,
    index: Index,
}

impl Ord for Queued {
    fn cmp(&self, other: &Self) -> Ordering {
        other.key.cmp(&self.key)
    }
}

impl PartialOrd for Queued {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Queued {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Queued {}
