//! Every search, and all that is fixed about it.

use std::{fmt, str::FromStr};

/// Declares the enum and its table together, so that neither can lack what the other has.
macro_rules! algorithms {
    ($(
        $(#[$doc:meta])*
        $algorithm:ident: $id:literal, $name:literal, $in_prose:literal,
            $order:ident, $guarantee:ident, [$($setting:ident),*];
    )*) => {
        /// A way of searching.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(into = "&str", try_from = "String"))]
        #[non_exhaustive]
        pub enum Algorithm { $($(#[$doc])* $algorithm),* }

        impl Algorithm {
            /// Every one, whatever space it needs.
            pub const ALL: &[Self] = &[$(Self::$algorithm),*];

            /// The short name used in flags, links and JSON. `str::parse` reads it back.
            pub const fn id(self) -> &'static str {
                match self { $(Self::$algorithm => $id),* }
            }

            /// The name for people, capitalised.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$algorithm => $name),* }
            }

            /// The name in the middle of a sentence.
            pub const fn in_prose(self) -> &'static str {
                match self { $(Self::$algorithm => $in_prose),* }
            }

            /// Which open node it expands next.
            #[inline(always)]
            pub const fn order(self) -> Order {
                match self { $(Self::$algorithm => Order::$order),* }
            }

            /// What it promises of its route.
            pub const fn guarantee(self) -> Guarantee {
                match self { $(Self::$algorithm => Guarantee::$guarantee),* }
            }

            /// Whether `setting` means anything to it.
            pub fn has(self, setting: Setting) -> bool {
                match self { $(Self::$algorithm => [$(Setting::$setting),*].contains(&setting)),* }
            }
        }
    };
}

algorithms! {
    /// Expands the node that has waited longest.
    BreadthFirst: "bfs", "Breadth-first", "breadth-first", Fifo, FewestEdges, [];
    /// Expands the node found last, as recursion would.
    DepthFirst: "dfs", "Depth-first", "depth-first", Lifo, AnyRoute, [];
    /// Expands the node with the lowest cost so far. Also called uniform-cost search.
    Dijkstra: "dijkstra", "Dijkstra", "Dijkstra", LowestG, Cheapest, [Ties];
    /// Expands the node with the lowest cost so far plus heuristic.
    AStar: "astar", "A*", "A*", LowestF, CheapestIfConsistent, [Weight, Landmarks, Metric, Ties];
    /// Expands the node with the lowest heuristic. Also called greedy best-first search.
    Greedy: "greedy", "Greedy", "greedy", LowestH, AnyRoute, [Metric, Ties];
    /// Dijkstra's search from the start and from the goal at once, on a reversible space.
    Bidirectional: "bidirectional", "From both ends", "the search from both ends",
        LowestG, Cheapest, [];
    /// Depth-first within a limit on edges that grows, on a graph or on states.
    IterativeDeepening: "iddfs", "Iterative deepening", "iterative deepening",
        Lifo, FewestEdges, [];
    /// Depth-first within a limit on cost plus heuristic that grows, on a graph or on states.
    IdaStar: "idastar", "IDA*", "IDA*", Lifo, CheapestIfConsistent, [];
    /// Relaxes every edge of a graph until nothing changes. Weights may be negative.
    BellmanFord: "bellman-ford", "Bellman–Ford", "Bellman–Ford", Fifo, Cheapest, [];
    /// Depth-first within one [limit](crate::Conventions::depth_limit) on edges, on a graph.
    DepthLimited: "dls", "Depth-limited", "depth-limited search", Lifo, AnyRoute, [];
    /// Moves to the neighbour with the lowest heuristic while that is lower, on a graph.
    HillClimbing: "hill-climbing", "Hill climbing", "hill climbing", LowestH, AnyRoute, [Ties];
    /// Breadth-first on a graph, but keeps only [the best few](crate::Conventions::beam_width) of
    /// each depth, by their heuristic.
    Beam: "beam", "Beam", "beam search", LowestH, AnyRoute, [Ties];
    /// Relaxes the edges of a graph with no cycle, in topological order. Weights may be negative.
    Topological: "dag", "Topological order", "the search in topological order", Fifo, Cheapest, [];
    /// A\* that expands only the cells where a shortest route may turn, on a uniform grid.
    JumpPoints: "jps", "Jump points", "jump point search", LowestF, Cheapest, [];
    /// A\* whose edges run from a cell's parent wherever that can see, on a uniform grid.
    ThetaStar: "theta", "Theta*", "Theta*", LowestF, AnyAngle, [];
    /// A\*, with its route straightened afterwards, on a uniform grid.
    StringPulling: "tight", "Pulled tight", "pulling a route tight", LowestF, AnyAngle, [Ties];
    /// Dijkstra's search backwards from the goals over the whole of a reversible space. Afterwards
    /// [`Search::parent`](crate::Search::parent) gives every node its next move.
    FlowField: "flow", "Flow field", "the flow field", LowestG, Cheapest, [];
    /// An upward search from both ends of a [`Prepared`](crate::Prepared) space.
    Hierarchy: "hierarchy", "Hierarchy", "the hierarchy", LowestG, Cheapest, [];
}

/// What decides which open node is expanded next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// First in, first out: a queue.
    Fifo,
    /// Last in, first out: a stack.
    Lifo,
    /// The lowest cost so far.
    LowestG,
    /// The lowest cost so far plus heuristic.
    LowestF,
    /// The lowest heuristic.
    LowestH,
}

/// Something that can be set for some searches, and means nothing to the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// A [`Weight`](crate::Weight) on the heuristic.
    Weight,
    /// A heuristic from [`Landmarks`](crate::Landmarks).
    Landmarks,
    /// The [`Metric`](crate::Metric) of a grid's heuristic.
    Metric,
    /// A rule for [`Ties`](crate::Ties).
    Ties,
}

/// What a search promises of its route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guarantee {
    /// Nothing of its cost. If the search [is complete](Algorithm::is_complete), it finds one.
    AnyRoute,
    /// The fewest edges, whatever they cost.
    FewestEdges,
    /// The cheapest, while the heuristic is consistent and its weight is at most 1.
    CheapestIfConsistent,
    /// The cheapest.
    Cheapest,
    /// Straight legs, no costlier than the cheapest route along the grid, and perhaps not the
    /// shortest. The route lists only their ends.
    AnyAngle,
}

impl Algorithm {
    /// The five that run on any space.
    pub const CLASSIC: &[Self] = Self::ALL.split_at(5).0;

    /// Those that run on a [`Grid`](crate::Grid), if its ground suits them.
    pub const ON_GRIDS: &[Self] = &[
        Self::BreadthFirst,
        Self::DepthFirst,
        Self::Dijkstra,
        Self::AStar,
        Self::Greedy,
        Self::Bidirectional,
        Self::JumpPoints,
        Self::ThetaStar,
        Self::StringPulling,
        Self::FlowField,
    ];

    /// Whether it searches depth-first in rounds, and forgets everything between them.
    pub const fn deepens(self) -> bool {
        matches!(self, Self::IterativeDeepening | Self::IdaStar)
    }

    /// Whether it searches depth-first within a limit, and remembers only the path that it is on.
    pub const fn has_limit(self) -> bool {
        self.deepens() || matches!(self, Self::DepthLimited)
    }

    /// Whether it searches a level at a time, and drops all but the best of each.
    pub const fn prunes(self) -> bool {
        matches!(self, Self::HillClimbing | Self::Beam)
    }

    /// Whether it relaxes edges in a fixed order, whatever they cost. It then finds the cost of
    /// every node, and takes negative weights.
    pub const fn has_fixed_order(self) -> bool {
        matches!(self, Self::BellmanFord | Self::Topological)
    }

    /// Whether it is sure to find a route, if there is one.
    pub const fn is_complete(self) -> bool {
        !self.prunes() && !matches!(self, Self::DepthLimited)
    }

    /// Whether the heuristic has any effect on it.
    pub const fn uses_heuristic(self) -> bool {
        self.order().reads_heuristic() || matches!(self, Self::IdaStar)
    }

    /// Whether its route is straight legs at any angle, and lists only their ends.
    pub const fn is_any_angle(self) -> bool {
        matches!(self.guarantee(), Guarantee::AnyAngle)
    }
}

impl Order {
    /// Whether the cost so far is part of a node's priority.
    pub const fn reads_cost(self) -> bool {
        matches!(self, Self::LowestG | Self::LowestF)
    }

    /// Whether the heuristic is.
    pub const fn reads_heuristic(self) -> bool {
        matches!(self, Self::LowestF | Self::LowestH)
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}

/// A name that is no [`Algorithm::id`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no search called “{0}”")]
pub struct UnknownAlgorithm(String);

impl FromStr for Algorithm {
    type Err = UnknownAlgorithm;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        let known = Self::ALL.iter().copied().find(|algorithm| algorithm.id() == id);
        known.ok_or_else(|| UnknownAlgorithm(id.to_owned()))
    }
}

impl TryFrom<String> for Algorithm {
    type Error = UnknownAlgorithm;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        id.parse()
    }
}

impl From<Algorithm> for &str {
    fn from(algorithm: Algorithm) -> Self {
        algorithm.id()
    }
}
