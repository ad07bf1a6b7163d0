//! The mistakes that can be named, and what to say of each.

/// The public name of a kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    GoalTooEarly,
    NeverImproves,
    StaleParent,
    HeuristicAccumulates,
    NoCostSoFar,
    NoHeuristic,
    IgnoresWeights,
    WrongEndOfQueue,
    Overestimates,
    LeavesTheGrid,
    RowsForColumns,
    PathReversed,
    PathIncomplete,
    NeverEnds,
    Crash,
    Unknown,
}

impl Fault {
    pub fn id(self) -> &'static str {
        match self {
            Self::GoalTooEarly => "goal-too-early",
            Self::NeverImproves => "never-improves",
            Self::StaleParent => "stale-parent",
            Self::HeuristicAccumulates => "heuristic-accumulates",
            Self::NoCostSoFar => "no-cost-so-far",
            Self::NoHeuristic => "no-heuristic",
            Self::IgnoresWeights => "ignores-weights",
            Self::WrongEndOfQueue => "wrong-end-of-queue",
            Self::Overestimates => "overestimates",
            Self::LeavesTheGrid => "leaves-the-grid",
            Self::RowsForColumns => "rows-for-columns",
            Self::PathReversed => "path-reversed",
            Self::PathIncomplete => "path-incomplete",
            Self::NeverEnds => "never-ends",
            Self::Crash => "crash",
            Self::Unknown => "unknown",
        }
    }
}

/// Declares the enum and its table together.
macro_rules! mistakes {
    ($($mistake:ident: $fault:ident, $does:literal, $advice:literal;)*) => {
        /// One way of making a [`Fault`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Mistake { $($mistake),* }

        impl Mistake {
            pub fn fault(self) -> Fault {
                match self { $(Self::$mistake => Fault::$fault),* }
            }

            /// What follows "Your search".
            pub fn does(self) -> &'static str {
                match self { $(Self::$mistake => $does),* }
            }

            /// What to look for in the code. It is never the fix.
            pub fn advice(self) -> &'static str {
                match self { $(Self::$mistake => $advice),* }
            }
        }
    };
}

mistakes! {
    StopsEarly: GoalTooEarly,
        "stops as soon as it sees the goal, before a cheaper route has had its turn",
        "Find where you test for the goal. Is the cost of that vertex final at that moment?";
    IgnoresCheaperWay: NeverImproves,
        "ignores a cheaper way to a vertex that is already waiting",
        "Find where you skip a neighbour that you have met before. Has it been expanded, or only reached?";
    KeepsPriority: NeverImproves,
        "finds a cheaper way to a waiting vertex, but leaves it in the queue at its old priority",
        "Follow what happens when a neighbour is in the queue already. Does the queue hear of its new cost?";
    KeepsParent: StaleParent,
        "lowers the cost of a vertex but keeps its old parent",
        "Compare the places where you set a cost with the places where you set a parent.";
    Accumulates: HeuristicAccumulates,
        "carries f forward as g, so the heuristic piles up along the route",
        "Find the number to which you add an edge’s cost. Does it already hold an estimate?";
    RanksByHeuristic: NoCostSoFar,
        "ranks by the heuristic alone, and forgets the cost so far",
        "Find where you work out a priority. Which part of it tells how far the route has come?";
    RanksByLastEdge: NoCostSoFar,
        "counts only the last edge, and forgets the cost so far",
        "Find where you work out a priority. Does it hold the whole route, or one step of it?";
    NoHeuristic: NoHeuristic,
        "finds the cheapest route, but does Dijkstra’s work: the heuristic never changes its order",
        "Find what the queue is really sorted by. Is the heuristic part of it?";
    CountsSteps: IgnoresWeights,
        "counts steps, and ignores what the edges cost",
        "Find where a route grows by one edge. What is added to its cost?";
    TakesWorst: WrongEndOfQueue,
        "takes the worst entry from its queue, where it should take the best",
        "Find which way your queue is sorted, and which end you take from.";
    TakesOldest: WrongEndOfQueue,
        "takes the oldest entry from its queue, where it should take the best",
        "Find where you take the next vertex. What makes it the one with the lowest priority?";
    TakesNewest: WrongEndOfQueue,
        "takes the newest entry from its queue, where it should take the best",
        "Find where you take the next vertex. What makes it the one with the lowest priority?";
    TakesEndOfHeap: WrongEndOfQueue,
        "takes the last entry of its heap, where it should take the best",
        "Compare how you put entries into the heap with how you take them out.";
    StackForQueue: WrongEndOfQueue,
        "takes the newest entry from its queue, which makes it depth-first",
        "Compare the end that you add to with the end that you take from.";
    QueueForStack: WrongEndOfQueue,
        "takes the oldest entry from its stack, which makes it breadth-first",
        "Compare the end that you add to with the end that you take from.";
    Overestimates: Overestimates,
        "has a heuristic that overestimates, so it passes over the shortest route",
        "Work out your heuristic for a cell two steps from the goal. Can it be more than 2?";
    SquaresDistance: Overestimates,
        "uses squared distance as its heuristic, which overestimates",
        "Work out your heuristic for a cell two steps from the goal. Can it be more than 2?";
    LeavesTheGrid: LeavesTheGrid,
        "steps off the edge of the grid",
        "Find where you make a cell’s neighbours, and try all four edges. In Python, index −1 is no error: it is the far side.";
    SwapsAxes: RowsForColumns,
        "mixes up rows and columns",
        "A cell is (row, column). Follow each of the two into grid[…][…], and into the route.";
    SwapsBounds: RowsForColumns,
        "mixes up the number of rows and the number of columns, so it is right only on a square",
        "Find where you measure the grid, and which of the two sizes each coordinate is held to.";
    Reverses: PathReversed,
        "finds the right route, but returns it backwards",
        "Following parents leads from the goal to the start. Which way round is your list when you return it?";
    DropsAnEnd: PathIncomplete,
        "finds the right route, but leaves out an end of it",
        "Find the loop that builds the route. Which vertex does it begin with, and which stops it?";
    NeverAnswers: Unknown,
        "never returns a route, even where there is one",
        "Is the goal ever recognised? If it is, what does that line hand back? Printing a route does not return it.";
    MovesDiagonally: Unknown,
        "moves diagonally, where these grids allow only four moves",
        "That may be right for your own grids. To have the rest checked, find your list of moves.";
    Inflates: Unknown,
        "ranks as if the heuristic were multiplied, so it passes over the cheapest route",
        "Find where you work out a priority. How many times does the heuristic count?";
    EstimatesParent: Unknown,
        "ranks each neighbour by the heuristic of the vertex that it came from",
        "Find where you look up the heuristic. Of which vertex?";
    RanksByName: Unknown,
        "takes vertices in the order of their names, whatever they cost",
        "Find what your queue compares first when it looks at two entries.";
    CostForSteps: Unknown,
        "ranks by cost, where breadth-first search counts only edges",
        "If this is meant to be Dijkstra’s search, check it as that.";
}
