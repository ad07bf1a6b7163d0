//! Searches of a named graph under a course's rules, with their tables and their marking.
//!
//! A [`Task`] turns the rules into a `pathcore` query, and keeps its trace in a [`Record`]. Costs
//! are in their graph's own unit, usually thousandths.
//!
//! ```
//! use course::{Rule, Task};
//! use pathfiles::graphs::{Limits, Options};
//! use algorithms::{Algorithm};
//!
//! let reading = pathfiles::graphs::read("A B 1\nB C 1\nA C 5", &Options::default(), &Limits::NONE)?;
//! let mut task = Task::new(&reading, Algorithm::Dijkstra, 0, Some(2));
//! assert_eq!(task.solve()?.cost(), Some(2000));
//! task.rules.set("goal-test=found".parse::<Rule>()?);
//! assert_eq!(task.solve()?.cost(), Some(5000));
//! # Ok::<(), String>(())
//! ```

mod audit;
mod marking;
mod moment;
mod order;
mod presets;
mod record;
mod rules;
pub mod table;
mod task;
mod verdict;

pub use audit::Audit;
pub use marking::{Grade, Marking};
pub use moment::Moment;
pub use presets::{PRESETS, Preset};
pub use record::Record;
pub use rules::{Neighbours, Rule, Rules, Topic};
pub use task::{ALGORITHMS, Task};
