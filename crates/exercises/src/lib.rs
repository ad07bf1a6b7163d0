//! Sets exercises in graph search from a seed, writes their sheets, and marks a student's table.
//!
//! Candidates are drawn at random until one holds its search's lesson, has no tie, and takes about
//! as many steps as is usual for its kind. One seed must give the same exercises in every release,
//! so any change to `sketch.rs`, `lesson.rs` or `setter.rs` needs a new version of [`Code`].
//!
//! ```
//! use exercises::{Request, Setter};
//! use pathcore::Algorithm;
//!
//! let exercise = Setter::new(Request::new(Algorithm::AStar, 42))?.exercise(1)?;
//! assert_eq!(exercise.reading.graph.vertices.len(), 7);
//! assert_eq!(exercise.code.to_string(), "1.42.1.7.astar");
//! # Ok::<(), exercises::Refusal>(())
//! ```

pub mod attempt;
mod lesson;
mod mistake;
mod request;
mod setter;
pub mod sheets;
mod sketch;

pub use mistake::mark_order;
pub use request::{Code, MOST_EXERCISES, Refusal, Request, VERTICES, Variant};
pub use setter::{Exercise, Setter};
pub use sketch::{CELL, Place};
