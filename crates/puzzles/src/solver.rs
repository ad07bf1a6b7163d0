//! One search of one puzzle, in slices and within a limit on memory.

use pathcore::{Algorithm, Event, Listener, Node, Query, StateSearch, Trace};

use crate::{Board, Estimator, Puzzle};

/// The searches that need no map.
pub const ALGORITHMS: [Algorithm; 7] = [
    Algorithm::BreadthFirst,
    Algorithm::DepthFirst,
    Algorithm::Dijkstra,
    Algorithm::AStar,
    Algorithm::Greedy,
    Algorithm::IterativeDeepening,
    Algorithm::IdaStar,
];

/// A board has at most four successors.
const MOST_SUCCESSORS: usize = 4;

#[derive(Debug)]
pub struct Solver {
    algorithm: Algorithm,
    puzzle: Puzzle,
    limit: usize,
    search: StateSearch<Board, u32, Log>,
    /// For each round, how many expansions came before it.
    round_starts: Vec<usize>,
    latest: Board,
    ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Every board from the start to the goal.
    Solved(Vec<Board>),
    /// One more expansion could have passed the limit.
    OutOfMemory,
}

/// A round of a search that deepens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub bound: u32,
    pub searched: usize,
}

#[derive(Debug)]
struct Log {
    bounds: Vec<u32>,
    trace: Option<Trace<u32>>,
}

impl Listener<u32> for Log {
    #[inline(always)]
    fn hear(&mut self, event: Event<u32>) {
        if let Event::Round { bound } = event {
            self.bounds.push(bound);
        }
        if let Some(trace) = &mut self.trace {
            trace.hear(event);
        }
    }

    #[inline(always)]
    fn is_deaf(&self) -> bool {
        self.trace.is_none()
    }
}

impl Solver {
    /// It will hold no more than `limit` boards. A search that deepens holds only its path, and
    /// has no limit.
    ///
    /// # Panics
    /// Unless the algorithm is one of [`ALGORITHMS`].
    pub fn new(algorithm: Algorithm, puzzle: Puzzle, limit: usize) -> Self {
        Self::logged(algorithm, puzzle, limit, None)
    }

    /// One that keeps its search tree, and has no limit.
    pub fn traced(algorithm: Algorithm, puzzle: Puzzle) -> Self {
        Self::logged(algorithm, puzzle, usize::MAX, Some(Trace::new()))
    }

    fn logged(
        algorithm: Algorithm,
        puzzle: Puzzle,
        limit: usize,
        trace: Option<Trace<u32>>,
    ) -> Self {
        assert!(ALGORITHMS.contains(&algorithm), "{algorithm} needs a map");
        let query = Query::new(algorithm, puzzle.start(), []);
        Self {
            algorithm,
            puzzle,
            limit: if algorithm.deepens() { usize::MAX } else { limit },
            search: StateSearch::with_listener(query, Log { bounds: Vec::new(), trace }),
            round_starts: Vec::new(),
            latest: puzzle.start(),
            ending: None,
        }
    }

    /// Expands up to `steps` more boards. Returns whether the search has ended.
    ///
    /// # Panics
    /// Unless the estimator is ready, and for this goal.
    pub fn advance(&mut self, steps: usize, estimator: &Estimator) -> bool {
        assert!(estimator.is_ready() && estimator.goal() == self.puzzle.goal());
        let pause_at = self.searched().saturating_add(steps);
        while self.ending.is_none() && self.searched() < pause_at {
            self.ending = match self.limit.saturating_sub(self.stored()) / MOST_SUCCESSORS {
                0 => Some(Ending::OutOfMemory),
                room => self.expand(room.min(pause_at - self.searched()), estimator),
            };
        }
        self.ending.is_some()
    }

    fn expand(&mut self, steps: usize, estimator: &Estimator) -> Option<Ending> {
        let (start, goal, mut searched) =
            (self.puzzle.start(), self.puzzle.goal(), self.searched());
        // Every board expanded is tested, and only a new round comes back to the start.
        let is_goal = |&board: &Board| {
            if board == start {
                self.round_starts.push(searched);
            }
            (self.latest, searched) = (board, searched + 1);
            board == goal
        };
        let successors = |board: &Board| board.successors().map(|next| (next, 1));
        let outcome = self.search.advance(steps, successors, |&it| estimator.estimate(it), is_goal);
        let route = outcome.expect("the search suits states, and each move costs 1")?.route;
        Some(Ending::Solved(route.expect("a puzzle has a solution").nodes))
    }

    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// Every board of the solution, or none until there is one.
    pub fn route(&self) -> &[Board] {
        if let Some(Ending::Solved(route)) = &self.ending { route } else { &[] }
    }

    /// The number of moves in the solution.
    pub fn cost(&self) -> Option<usize> {
        self.route().len().checked_sub(1)
    }

    /// How many boards it has expanded, the goal included.
    pub fn searched(&self) -> usize {
        self.search.searched()
    }

    /// How many boards it holds now.
    pub fn stored(&self) -> usize {
        // A search that deepens hands its path over as the route.
        self.search.stored() + if self.algorithm.deepens() { self.route().len() } else { 0 }
    }

    /// The board that it expanded last.
    pub fn latest(&self) -> Board {
        self.latest
    }

    /// The rounds so far. A search that does not deepen has none.
    pub fn rounds(&self) -> impl Iterator<Item = Round> {
        let ends = self.round_starts.iter().copied().skip(1).chain([self.searched()]);
        let spans = self.round_starts.iter().zip(ends);
        let round = |(&bound, (start, end))| Round { bound, searched: end - start };
        self.search.listener().bounds.iter().zip(spans).map(round)
    }

    /// The log of a [`traced`](Self::traced) search.
    pub fn trace(&self) -> Option<&Trace<u32>> {
        self.search.listener().trace.as_ref()
    }

    /// The board that the trace calls `node`.
    pub fn board(&self, node: Node) -> Option<Board> {
        self.search.state(node).copied()
    }
}
