//! Lower bounds on the moves that a board needs. Each is the exact answer to an easier puzzle.

use crate::{Board, Patterns};

/// Each is admissible, and at least as high as the one before on every board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heuristic {
    /// As if a tile could jump anywhere.
    Misplaced,
    /// As if tiles could slide over one another.
    Manhattan,
    /// As if only the moves of one group of tiles counted, summed over the groups.
    Patterns,
}

impl Heuristic {
    pub const ALL: [Self; 3] = [Self::Misplaced, Self::Manhattan, Self::Patterns];

    /// The short name used in flags and JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Misplaced => "misplaced",
            Self::Manhattan => "manhattan",
            Self::Patterns => "patterns",
        }
    }

    /// The name in the middle of a sentence.
    pub fn in_prose(self) -> &'static str {
        match self {
            Self::Misplaced => "misplaced tiles",
            Self::Manhattan => "Manhattan distance",
            Self::Patterns => "pattern databases",
        }
    }
}

/// A heuristic, set up for one goal.
#[derive(Clone, Debug)]
pub struct Estimator {
    goal: Board,
    tables: Tables,
}

#[derive(Clone, Debug)]
enum Tables {
    /// For each place and tile, what that tile adds from there.
    PerTile(Box<[[u8; 16]; 16]>),
    Patterns(Box<Patterns>),
}

impl Estimator {
    /// Pattern databases are still to be [built](Self::build).
    pub fn new(heuristic: Heuristic, goal: Board) -> Self {
        let side = goal.side();
        let per_tile = |most: usize| {
            let mut table = Box::new([[0; 16]; 16]);
            for (home, tile) in goal.tiles().enumerate().filter(|&(_, tile)| tile != 0) {
                for (place, row) in table.iter_mut().enumerate().take(side * side) {
                    let across = (place % side).abs_diff(home % side);
                    let down = (place / side).abs_diff(home / side);
                    row[usize::from(tile)] = (across + down).min(most) as u8;
                }
            }
            Tables::PerTile(table)
        };
        let tables = match heuristic {
            Heuristic::Misplaced => per_tile(1),
            Heuristic::Manhattan => per_tile(usize::MAX),
            Heuristic::Patterns => Tables::Patterns(Patterns::new(goal).into()),
        };
        Self { goal, tables }
    }

    /// One that is ready to use.
    pub fn built(heuristic: Heuristic, goal: Board) -> Self {
        let mut estimator = Self::new(heuristic, goal);
        estimator.build(usize::MAX);
        estimator
    }

    /// Does up to `steps` of the work that it needs before use. Returns whether it is ready.
    pub fn build(&mut self, steps: usize) -> bool {
        if let Tables::Patterns(patterns) = &mut self.tables {
            patterns.build(steps);
        }
        self.is_ready()
    }

    pub fn is_ready(&self) -> bool {
        self.patterns().is_none_or(Patterns::is_built)
    }

    pub fn goal(&self) -> Board {
        self.goal
    }

    pub fn patterns(&self) -> Option<&Patterns> {
        match &self.tables {
            Tables::PerTile(_) => None,
            Tables::Patterns(patterns) => Some(patterns),
        }
    }

    /// What one tile adds to the estimate. Patterns count only whole groups.
    pub fn share(&self, board: Board, tile: u8) -> Option<u32> {
        let Tables::PerTile(table) = &self.tables else { return None };
        Some(table.get(board.place_of(tile))?[usize::from(tile)].into())
    }

    /// For a board of the goal's size, once it is ready.
    #[inline(always)]
    pub fn estimate(&self, board: Board) -> u32 {
        match &self.tables {
            Tables::PerTile(table) => {
                let adds = |place: usize| table[place][usize::from(board.tile_at(place))];
                (0..16).map(|place| u32::from(adds(place))).sum()
            }
            Tables::Patterns(patterns) => patterns.estimates(board).sum(),
        }
    }
}
