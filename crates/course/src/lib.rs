//! Searches as courses teach them: every tie, revisit and goal test open to choice.
//!
//! `pathcore` is built for speed and keeps one set of rules. These searches are built to be
//! compared with a student's, so they record every offer, and their costs may be negative.
//! Costs are in thousandths, as their graph has them.
//!
//! ```
//! use course::{Rule, Task};
//! use graphfile::{Limits, Options};
//! use methods::Method;
//!
//! let reading = graphfile::read("A B 1\nB C 1\nA C 5", &Options::default(), &Limits::NONE)?;
//! let mut task = Task::new(&reading, Method::Dijkstra, 0, Some(2));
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
mod replay;
mod rules;
mod search;
pub mod table;
mod task;
mod verdict;

pub use audit::Audit;
pub use marking::{Grade, Marking};
pub use moment::Moment;
pub use presets::{PRESETS, Preset};
pub use record::{Bid, Ending, Fate, Id, Meeting, Record, Round, Step};
pub use rules::{FirstLimit, GoalTest, Neighbours, Revisit, Rule, Rules, Stop, Ties, Topic};
pub use task::Task;
