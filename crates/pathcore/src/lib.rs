#![doc = include_str!("../README.md")]
//!
//! Start reading at [`Search`], which hands a [`Query`] to the loop that suits it.
#![warn(missing_docs)]

mod algorithm;
mod conventions;
mod dice;
mod error;
mod frontier;
mod graph;
mod grid;
mod hierarchy;
mod maze;
mod outcome;
mod query;
mod search;
mod space;
mod states;
mod ties;
mod trace;
mod unit;
mod verdict;

pub use algorithm::{Algorithm, Guarantee, Order, Setting, UnknownAlgorithm};
pub use conventions::{Conventions, FirstLimit, GoalTest, Revisit, Stop};
pub use dice::Dice;
pub use error::{SearchError, Unsuited};
pub use graph::{Arc, Graph};
pub use grid::{
    Cell, Charge, Corners, End, Grid, GridError, GridHeuristic, LandmarkHeuristic, Landmarks,
    Metric, Moves, Places, Rules, Stagger,
};
pub use hierarchy::{Hierarchy, Preparation, Prepared};
pub use maze::{Maze, MazeSizeError};
pub use outcome::{Ending, Outcome, Route};
pub use query::{Query, Weight};
pub use search::{Reach, Search};
pub use space::{Cost, EdgesOnly, Heuristic, NoHeuristic, Node, Reversed, Space};
pub use states::{PathCost, StateSearch, search};
pub use ties::Ties;
pub use trace::{
    Effect, Event, Expansion, Id, Listener, Meeting, Relaxation, Replay, Round, Side, Standing,
    Trace,
};
pub use unit::{MoveRange, Reached, Unit};
pub use verdict::Verdict;
