//! Searches over states that are made on demand: a puzzle's boards, a level with doors.

mod best_first;
mod cost;
mod deepening;
mod numbering;

use std::hash::Hash;

pub use cost::PathCost;

use crate::{Algorithm, Ending, Listener, Node, Outcome, Query, SearchError, Unsuited, Weight};
use best_first::BestFirst;
use deepening::Deepening;

/// Finds a route from `start` to a state that `is_goal`, by breadth-first, depth-first, Dijkstra,
/// A\*, greedy, iterative deepening or IDA\*.
///
/// `successors` gives each state one move away, with the cost of that move. `heuristic` estimates
/// the cost that is left, and only A\*, greedy and IDA\* call it. If it never overestimates, A\* and
/// IDA\* find a cheapest route. The route includes both of its ends.
///
/// ```
/// use pathcore::{Algorithm, search};
///
/// // From 1 to 100, where adding 1 costs 1 and doubling costs 2.5.
/// let moves = |&n: &u32| [(n + 1, 1.0), (n * 2, 2.5)];
/// let outcome = search(Algorithm::Dijkstra, 1, moves, |_| 0.0, |&n| n == 100)?;
/// assert_eq!(outcome.path(), [1, 2, 3, 6, 12, 24, 25, 50, 100]);
/// assert_eq!(outcome.cost(), Some(15.5));
/// # Ok::<(), pathcore::SearchError>(())
/// ```
///
/// # Errors
/// Any other algorithm, and a cost that is negative or too large for its type.
pub fn search<S, C, I>(
    algorithm: Algorithm,
    start: S,
    successors: impl FnMut(&S) -> I,
    heuristic: impl FnMut(&S) -> C,
    is_goal: impl FnMut(&S) -> bool,
) -> Result<Outcome<S, C>, SearchError>
where
    S: Clone + Hash + Eq,
    C: PathCost,
    I: IntoIterator<Item = (S, C)>,
{
    StateSearch::new(Query::new(algorithm, start, [])).run(successors, heuristic, is_goal)
}

/// What [`search`] does, with all that a [`Query`] can ask, a pause, and a listener.
///
/// It is lent its closures for each slice of work, so it can be kept in a game's state between
/// frames. The query's goals count as well as those that the closure accepts.
#[derive(Debug)]
pub struct StateSearch<S, C, L = ()> {
    context: Context<S, L>,
    engine: Engine<S, C>,
    result: Option<Result<Outcome<S, C>, SearchError>>,
}

#[derive(Debug)]
enum Engine<S, C> {
    BestFirst(Box<BestFirst<S, C>>),
    Deepening(Box<Deepening<S, C>>),
}

#[derive(Debug)]
struct Context<S, L> {
    query: Query<S>,
    searched: usize,
    pause_at: usize,
    listener: L,
}

/// The caller's closures.
struct Problem<N, H, G> {
    successors: N,
    heuristic: H,
    is_goal: G,
}

impl<S: Clone + Hash + Eq, C: PathCost> StateSearch<S, C> {
    /// A search that records nothing.
    pub fn new(query: Query<S>) -> Self {
        Self::with_listener(query, ())
    }
}

impl<S: Clone + Hash + Eq, C: PathCost, L: Listener<C>> StateSearch<S, C, L> {
    /// A search that tells `listener` all that it does. The events name states by
    /// [number](Self::state).
    pub fn with_listener(query: Query<S>, mut listener: L) -> Self {
        listener.begin(0);
        let algorithm = query.algorithm;
        let engine = match algorithm.deepens() {
            true => Engine::Deepening(Box::default()),
            false => Engine::BestFirst(Box::default()),
        };
        let cause = match query.conventions {
            _ if !algorithm.deepens() && !Algorithm::CLASSIC.contains(&algorithm) => {
                Some(Unsuited::States)
            }
            conventions => conventions.map(|_| Unsuited::NotAGraph),
        };
        let result = cause.map(|cause| Err(SearchError { algorithm, cause }));
        Self { context: Context { query, searched: 0, pause_at: 0, listener }, engine, result }
    }

    /// Searches to the end. See [`search`] for the closures and the errors.
    pub fn run<I: IntoIterator<Item = (S, C)>>(
        &mut self,
        successors: impl FnMut(&S) -> I,
        heuristic: impl FnMut(&S) -> C,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Outcome<S, C>, SearchError> {
        Ok(self.advance(usize::MAX, successors, heuristic, is_goal)?.expect("nothing pauses it"))
    }

    /// Expands up to `steps` more states, and gives the outcome once there is one.
    pub fn advance<I: IntoIterator<Item = (S, C)>>(
        &mut self,
        steps: usize,
        successors: impl FnMut(&S) -> I,
        mut heuristic: impl FnMut(&S) -> C,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Option<Outcome<S, C>>, SearchError> {
        let Self { context, engine, result } = self;
        if result.is_none() {
            let Query { algorithm, weight, budget, .. } = context.query;
            let budget = budget.unwrap_or(usize::MAX);
            context.pause_at = context.searched.saturating_add(steps).min(budget);
            let uses_heuristic = algorithm.uses_heuristic();
            let heuristic = |state: &S| match uses_heuristic {
                true => weighted(heuristic(state), weight),
                false => C::default(),
            };
            let problem = &mut Problem { successors, heuristic, is_goal };
            let finish = match engine {
                Engine::BestFirst(engine) => engine.advance(problem, context),
                Engine::Deepening(engine) => engine.advance(problem, context),
            };
            let out_of_budget =
                (context.searched >= budget).then_some(Ok(Err(Ending::OutOfBudget)));
            *result = finish.transpose().or(out_of_budget).map(|finish| {
                let finish = finish.map_err(|cause| SearchError { algorithm, cause })?;
                Ok(Outcome::new(finish, context.searched, context.query.guarantees_cheapest(false)))
            });
        }
        result.clone().transpose()
    }

    /// How many states have been expanded so far.
    pub fn searched(&self) -> usize {
        self.context.searched
    }

    /// How many states it holds now, for a caller that must keep within its memory.
    pub fn stored(&self) -> usize {
        match &self.engine {
            Engine::BestFirst(engine) => engine.stored(),
            Engine::Deepening(engine) => engine.stored(),
        }
    }

    /// The state that events call `node`. States are numbered from 0 as they are found.
    pub fn state(&self, node: Node) -> Option<&S> {
        match &self.engine {
            Engine::BestFirst(engine) => engine.state(node),
            Engine::Deepening(engine) => engine.state(node),
        }
    }

    /// Whatever has been listening, such as a trace.
    pub fn listener(&self) -> &L {
        &self.context.listener
    }
}

/// An estimate that is negative, or not a number, counts as 0.
#[inline(always)]
fn weighted<C: PathCost>(estimate: C, weight: Weight) -> C {
    if estimate >= C::default() { estimate.scaled(weight) } else { C::default() }
}

impl<S: Eq, L> Context<S, L> {
    #[inline(always)]
    fn is_goal(&self, state: &S, is_goal: &mut impl FnMut(&S) -> bool) -> bool {
        is_goal(state) || self.query.goals.contains(state)
    }
}
