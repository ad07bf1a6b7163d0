//! The one way to run a query on numbered nodes, and the loops behind it.

mod best_first;
mod bidirectional;
mod choice;
mod jump;
mod node_table;
mod reach;
mod teaching;
mod theta;

use std::{collections::BinaryHeap, mem::take};

pub(crate) use bidirectional::Bidirectional;
pub(crate) use node_table::WIPE_SHARE;
pub use reach::Reach;

use crate::{
    Algorithm, Cost, Effect, Ending, Event, Heuristic, Listener, Node, Outcome, Query, Reversed,
    Route, SearchError, Side, Space, Trace, Unsuited, grid::Sight, outcome::Finish,
};
use best_first::BestFirst;
use choice::Loop;
use jump::JumpPoints;
use teaching::Teaching;

/// Runs any [`Query`] on any [`Space`] that suits it, whole or a slice at a time. Used again, it
/// keeps its memory, and takes time in proportion to what it searches, however large the space.
///
/// ```
/// use pathcore::{Algorithm, Graph, NoHeuristic, Query, Replay, Search};
///
/// let mut graph = Graph::new(3);
/// graph.add_edge(0, 2, 10);
/// graph.add_edge(0, 1, 1);
/// graph.add_edge(1, 2, 2);
///
/// let mut search = Search::traced();
/// let outcome = search.run(&graph, &NoHeuristic, &Query::new(Algorithm::Dijkstra, 0, [2]))?;
/// assert_eq!(outcome.cost(), Some(3));
///
/// // After one step, the best path to node 2 was still the direct edge.
/// assert_eq!(search.listener().best(2, 1).unwrap().cost, 10);
/// # Ok::<(), pathcore::SearchError>(())
/// ```
#[derive(Debug)]
pub struct Search<L = ()> {
    context: Context<L>,
    /// That of the space, once the loop has been set up.
    revision: Option<u64>,
    outcome: Option<Outcome>,
    /// Whether `best_first` holds the present search.
    has_table: bool,
    best_first: BestFirst,
    bidirectional: Bidirectional,
    jump_points: JumpPoints,
    sight: Sight,
    teaching: Teaching,
}

impl Search {
    /// A search that records nothing, and pays nothing for it.
    pub fn new() -> Self {
        Self::default()
    }
}

impl Search<Trace> {
    /// A search that keeps a [`Trace`].
    pub fn traced() -> Self {
        Self::default()
    }
}

impl<L: Listener + Default> Default for Search<L> {
    fn default() -> Self {
        Self::with_listener(L::default())
    }
}

impl<L: Listener> Search<L> {
    /// A search that tells `listener` all that it does.
    pub fn with_listener(listener: L) -> Self {
        let query = Query::from_starts(Algorithm::Dijkstra, [], []);
        Self {
            context: Context { query, searched: 0, pause_at: 0, refusal: None, listener },
            revision: None,
            outcome: None,
            has_table: false,
            best_first: BestFirst::default(),
            bidirectional: Bidirectional::default(),
            jump_points: JumpPoints::default(),
            sight: Sight::default(),
            teaching: Teaching::default(),
        }
    }

    /// Searches from start to finish. Jump points and Theta\* bring their own heuristic.
    pub fn run(
        &mut self,
        space: &impl Space,
        heuristic: &impl Heuristic,
        query: &Query,
    ) -> Result<Outcome, SearchError> {
        self.begin(query);
        Ok(self.work(space, heuristic, usize::MAX)?.expect("nothing pauses it"))
    }

    /// Forgets the last search. The work is done by [`advance`](Self::advance).
    pub fn begin(&mut self, query: &Query) {
        let own = &mut self.context.query;
        let (mut starts, mut goals) = (take(&mut own.starts), take(&mut own.goals));
        starts.clone_from(&query.starts);
        goals.clone_from(&query.goals);
        // A heap's sort is a sixth of the standard one's code, in every download.
        let goals = BinaryHeap::from(goals).into_sorted_vec();
        *own = Query { starts, goals, tie_ranks: query.tie_ranks.clone(), ..*query };
        (self.revision, self.outcome, self.has_table) = (None, None, false);
        self.context.searched = 0;
    }

    /// Expands up to `steps` more nodes, and gives the outcome once there is one. Lend it the same
    /// space and heuristic each time. If the space has [changed](Space::revision), it starts again.
    pub fn advance(
        &mut self,
        space: &impl Space,
        heuristic: &impl Heuristic,
        steps: usize,
    ) -> Result<Option<Outcome>, SearchError> {
        if self.outcome.is_none() || self.revision != Some(space.revision()) {
            self.outcome = None;
            self.outcome = self.work(space, heuristic, steps)?;
        }
        Ok(self.outcome.clone())
    }

    /// How many nodes have been expanded so far.
    pub fn searched(&self) -> usize {
        self.context.searched
    }

    /// The cost at which `node` was closed, if it was. Only the searches that keep one table of
    /// nodes can say: the classic five without conventions, Theta\* and a flow field.
    pub fn cost_to(&self, node: Node) -> Option<Cost> {
        self.table()?.table.cost(node)
    }

    /// Likewise, the node before a closed one on its path. In a flow field that is its next move.
    pub fn parent(&self, node: Node) -> Option<Node> {
        self.table()?.table.parent(node)
    }

    /// Likewise, the route by which `node` was closed.
    pub fn route_to(&self, node: Node) -> Option<Route> {
        self.table()?.route_to(node)
    }

    /// Whatever has been listening, such as the trace.
    pub fn listener(&self) -> &L {
        &self.context.listener
    }

    /// Keeps the listener and frees the rest.
    pub fn into_listener(self) -> L {
        self.context.listener
    }

    fn table(&self) -> Option<&BestFirst> {
        self.has_table.then_some(&self.best_first)
    }

    fn work(
        &mut self,
        space: &impl Space,
        heuristic: &impl Heuristic,
        steps: usize,
    ) -> Result<Option<Outcome>, SearchError> {
        let algorithm = self.context.query.algorithm;
        let refuse = |cause| SearchError { algorithm, cause };
        let chosen = Loop::choose(space, &self.context.query).map_err(refuse)?;
        if self.revision != Some(space.revision()) {
            self.context.query.check(space)?;
            self.revision = Some(space.revision());
            self.set_up(chosen, space, heuristic);
        }

        let budget = self.context.query.budget.unwrap_or(usize::MAX);
        self.context.pause_at = self.context.searched.saturating_add(steps).min(budget);
        let finish = self.resume(chosen, space, heuristic);

        let Context { query, searched, refusal, .. } = &mut self.context;
        if let Some(cause) = refusal.take() {
            self.revision = None;
            return Err(refuse(cause));
        }
        let finish = finish.or((*searched >= budget).then_some(Err(Ending::OutOfBudget)));
        let is_sure = query.guarantees_cheapest(heuristic.is_consistent());
        Ok(finish.map(|finish| Outcome::new(finish, *searched, is_sure)))
    }

    #[inline(always)]
    fn set_up(&mut self, chosen: Loop, space: &impl Space, heuristic: &impl Heuristic) {
        let Self { context, best_first, bidirectional, .. } = self;
        let count = space.node_count();
        context.searched = 0;
        context.listener.begin(count);
        self.has_table =
            matches!(chosen, Loop::BestFirst | Loop::StringPulling | Loop::FlowField | Loop::Theta);
        match chosen {
            Loop::BestFirst | Loop::StringPulling => {
                best_first.begin(space, heuristic, Side::Forward, context);
            }
            Loop::FlowField => best_first.begin(space, heuristic, Side::Backward, context),
            Loop::Theta => {
                let Some(grid) = space.as_grid() else { return };
                self.sight = Sight::default();
                best_first.begin(grid, &grid.heuristic_for(&context.query), Side::Forward, context);
            }
            Loop::JumpPoints => {
                let Some(grid) = space.as_grid() else { return };
                self.jump_points.begin(grid, &mut best_first.frontiers.priority, context);
            }
            Loop::Bidirectional => bidirectional.begin(count, |node| node, context),
            Loop::Upward => {
                let Some(hierarchy) = space.hierarchy() else { return };
                bidirectional.begin(count, |node| hierarchy.index(node), context);
            }
            Loop::Teaching => {
                let Some(graph) = space.as_graph() else { return };
                self.teaching.begin(graph, &|node| heuristic.estimate(node), context);
            }
        }
    }

    #[inline(always)]
    fn resume(
        &mut self,
        chosen: Loop,
        space: &impl Space,
        heuristic: &impl Heuristic,
    ) -> Option<Finish> {
        let Self { context, best_first, bidirectional, .. } = self;
        match chosen {
            Loop::BestFirst => best_first.advance(space, heuristic, context),
            Loop::StringPulling => {
                let grid = space.as_grid()?;
                let finish = best_first.advance(space, heuristic, context)?;
                Some(finish.map(|route| grid.pull_string(&route.nodes)))
            }
            Loop::FlowField => best_first.flood(&Reversed(space), context),
            Loop::Theta => best_first.theta(space.as_grid()?, &self.sight, context),
            Loop::JumpPoints => self.jump_points.advance(
                space.as_grid()?,
                &mut best_first.frontiers.priority,
                context,
            ),
            Loop::Bidirectional => bidirectional.advance(space, context),
            Loop::Upward => space.hierarchy()?.search_upwards(space, bidirectional, context),
            Loop::Teaching => {
                self.teaching.advance(space.as_graph()?, &|node| heuristic.estimate(node), context)
            }
        }
    }
}

/// What every loop is lent: the query, a count of its work, and the listener.
#[derive(Debug)]
pub(crate) struct Context<L: ?Sized> {
    /// With its goals sorted.
    pub query: Query,
    searched: usize,
    pause_at: usize,
    refusal: Option<Unsuited>,
    pub listener: L,
}

impl<L: Listener + ?Sized> Context<L> {
    #[inline(always)]
    pub fn may_expand(&self) -> bool {
        self.searched < self.pause_at
    }

    #[inline(always)]
    pub fn expand(&mut self, node: Node, side: Side) {
        self.searched += 1;
        self.listener.hear(Event::Expand { node, side, path: None });
    }

    #[inline(always)]
    pub fn relax(&mut self, node: Node, cost: Cost, effect: Effect) {
        self.listener.hear(Event::Relax { node, cost, effect, from_parent: false });
    }

    /// Stops the search at a negative edge, which it met in expanding `node`.
    #[cold]
    pub fn refuse_edge(&mut self, node: Node, next: Node, side: Side) {
        let (from, to) = if side == Side::Forward { (node, next) } else { (next, node) };
        (self.refusal, self.pause_at) = (Some(Unsuited::NegativeEdge { from, to }), 0);
    }
}

impl Query {
    /// The nodes that `side` grows from.
    fn ends(&self, side: Side) -> &[Node] {
        if side == Side::Forward { &self.starts } else { &self.goals }
    }
}
