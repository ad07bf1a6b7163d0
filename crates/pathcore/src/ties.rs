//! Which of two open nodes goes first when their priorities are equal.

/// A tie rule. It changes the work, and which of the cheapest routes is found, but never their cost.
/// A queue or a stack leaves no ties, so breadth-first and depth-first ignore it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Ties {
    /// The lower heuristic, then the lower node.
    #[default]
    Heuristic,
    /// The lower node: on a grid, reading order.
    Name,
    /// The one that was pushed first.
    Oldest,
    /// The one that was pushed last.
    Newest,
    /// The lower cost so far, then the lower node.
    Cost,
    /// The lower cost so far, then, under [`Conventions`](crate::Conventions), whichever Python's
    /// `heapq` has on top.
    Heap,
    /// The lower of the query's [`tie_ranks`](crate::Query::tie_ranks).
    Ranked,
}

impl Ties {
    /// The rules that flags, links and files offer for a grid, the default first.
    pub const ON_GRIDS: [Self; 4] = [Self::Heuristic, Self::Name, Self::Oldest, Self::Newest];

    /// The short name used in flags, links and files.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Heuristic => "guess",
            Self::Name => "name",
            Self::Oldest => "oldest",
            Self::Newest => "newest",
            Self::Cost => "cost",
            Self::Heap => "heap",
            Self::Ranked => "ranked",
        }
    }

    /// The rule for a grid with that [`id`](Self::id). The default is also called `heuristic`.
    pub fn from_id(id: &str) -> Option<Self> {
        let id = if id == "heuristic" { Self::Heuristic.id() } else { id };
        Self::ON_GRIDS.into_iter().find(|ties| ties.id() == id)
    }

    /// What settles a tie for an entry that joins the queue after `pushes` others. The lower key
    /// goes first, and between equal keys the lower node.
    #[inline(always)]
    pub const fn key(self, g: u64, h: u64, pushes: usize) -> u64 {
        match self {
            Self::Heuristic => h,
            Self::Name | Self::Ranked => 0,
            Self::Oldest => pushes as u64,
            Self::Newest => !(pushes as u64),
            Self::Cost | Self::Heap => g,
        }
    }
}
