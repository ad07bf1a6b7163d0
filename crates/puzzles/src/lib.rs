//! Sliding puzzles, searched through [`pathcore::StateSearch`].
//!
//! ```
//! use pathcore::Algorithm;
//! use puzzles::{Board, Estimator, Heuristic, Puzzle, Solver};
//!
//! let puzzle = Puzzle::new("7 2 4 5 0 6 8 3 1".parse()?, Board::ordered(3))?;
//! let estimator = Estimator::built(Heuristic::Manhattan, puzzle.goal());
//! let mut solver = Solver::new(Algorithm::AStar, puzzle, 100_000);
//! solver.advance(usize::MAX, &estimator);
//! assert_eq!(solver.cost(), Some(26));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod heuristic;
mod parse;
mod patterns;
mod puzzle;
mod solver;

pub use board::{Board, Direction};
pub use heuristic::{Estimator, Heuristic};
pub use parse::BoardError;
pub use patterns::{Patterns, groups};
pub use puzzle::{Impossible, Puzzle};
pub use solver::{ALGORITHMS, Ending, Round, Solver};
