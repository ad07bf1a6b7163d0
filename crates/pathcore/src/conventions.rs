//! The rules on which textbooks and courses differ.

/// A course's rules for a search of a [`Graph`](crate::Graph). The defaults are the rules of every
/// other search here. Neighbours are tried in the order of the graph's arcs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Conventions {
    pub revisit: Revisit,
    pub goal_test: GoalTest,
    pub first_limit: FirstLimit,
    pub stop: Stop,
    /// Whether the goal's side of a bidirectional search tries a node's predecessors in the order
    /// of that node's own successors, as code written for two-way graphs does.
    pub mirrors_successors: bool,
    /// The most edges on a path of depth-limited search: 3 by default.
    pub depth_limit: u32,
    /// How many paths of each depth beam search keeps: 2 by default.
    pub beam_width: u32,
    /// Whether Dijkstra's search may run on a negative edge, and so go wrong.
    pub allows_negative: bool,
}

impl Default for Conventions {
    fn default() -> Self {
        Self {
            revisit: Revisit::default(),
            goal_test: GoalTest::default(),
            first_limit: FirstLimit::default(),
            stop: Stop::default(),
            mirrors_successors: false,
            depth_limit: 3,
            beam_width: 2,
            allows_negative: false,
        }
    }
}

/// Whether a node can be expanded a second time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Revisit {
    /// Graph search. A search that deepens remembers only the path that it is on.
    #[default]
    Never,
    /// A cheaper path reopens a closed node.
    Cheaper,
    /// Tree search.
    Always,
    /// Graph search that marks a node as it is pushed, so that it keeps its place on the stack.
    Pushed,
    /// Tree search that avoids cycles.
    Path,
}

impl Revisit {
    /// Whether the frontier holds paths, of which several may end at one node.
    pub fn is_tree_search(self) -> bool {
        matches!(self, Self::Always | Self::Path)
    }
}

/// When a goal ends the search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum GoalTest {
    /// When it leaves the frontier.
    #[default]
    Expanded,
    /// When it joins the frontier.
    Generated,
}

/// The depth of iterative deepening's first round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs)]
pub enum FirstLimit {
    #[default]
    Zero,
    One,
}

/// When a bidirectional search stops, given each side's lowest cost and the best meeting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Stop {
    /// Their sum reaches it.
    #[default]
    Sum,
    /// Their sum passes it. A stale entry counts until it is popped, and the goal's side wins ties.
    Past,
    /// Both reach half of it, or one reaches all of it: Holte's MM, with no heuristic.
    Middle,
}
