//! A start and a goal that slides can join.

use crate::Board;

/// Only a puzzle with a solution can be made, since IDA\* would search any other for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    start: Board,
    goal: Board,
}

/// Why no slides lead from one board to another. An inversion is a pair of tiles that one board
/// has in the opposite order to the other, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error("the board has {start} places and the goal has {goal}")]
    Sizes { start: usize, goal: usize },
    /// With three columns, a slide passes no tile or two.
    #[error(
        "read row by row, {} in the opposite order to the goal’s. That is an odd number of \
         inversions, and every slide leaves it odd",
        pairs(*.inversions)
    )]
    OddInversions { inversions: usize },
    /// With four, a slide that passes three tiles also moves the gap by a row.
    #[error(
        "read row by row, {} in the opposite order to the goal’s, and the gap is {rows} {} from \
         its place. The sum, {}, is odd, and every slide leaves it odd",
        pairs(*.inversions), if *.rows == 1 { "row" } else { "rows" }, .inversions + .rows
    )]
    OddSum { inversions: usize, rows: usize },
}

fn pairs(count: usize) -> String {
    if count == 1 { "1 pair of tiles is".into() } else { format!("{count} pairs of tiles are") }
}

impl Puzzle {
    pub fn new(start: Board, goal: Board) -> Result<Self, Impossible> {
        let side = start.side();
        if side != goal.side() {
            return Err(Impossible::Sizes { start: side * side, goal: goal.side().pow(2) });
        }
        let homes = start.tiles().filter(|&tile| tile != 0).map(|tile| goal.place_of(tile));
        let passed = |(at, home)| homes.clone().take(at).filter(|&other| other > home).count();
        let inversions: usize = homes.clone().enumerate().map(passed).sum();
        let rows = (start.gap() / side).abs_diff(goal.gap() / side);
        match side {
            3 if inversions % 2 == 1 => Err(Impossible::OddInversions { inversions }),
            4 if (inversions + rows) % 2 == 1 => Err(Impossible::OddSum { inversions, rows }),
            _ => Ok(Self { start, goal }),
        }
    }

    pub fn start(self) -> Board {
        self.start
    }

    pub fn goal(self) -> Board {
        self.goal
    }
}
