//! Searches of a named graph under a course's rules, with their tables and their marking.
//!
//! A [`Problem`] turns the rules into a `pathcore` query, and keeps its trace in a [`Record`].
//! Costs are in their graph's own unit, usually thousandths.
//!
//! ```
//! use course::{Rule, Problem};
//! use pathfiles::{Options, graphs::{self, Limits}};
//! use pathcore::Algorithm;
//!
//! let reading = graphs::read("A B 1\nB C 1\nA C 5", &Options::default(), &Limits::NONE)?;
//! let mut problem = Problem::new(&reading, Algorithm::Dijkstra, 0, &[2]);
//! assert_eq!(problem.solve()?.cost(), Some(2000));
//! problem.rules.set("goal-test=found".parse::<Rule>()?);
//! assert_eq!(problem.solve()?.cost(), Some(5000));
//! # Ok::<(), String>(())
//! ```

mod audit;
mod engine;
mod marking;
mod moment;
mod order;
mod presets;
mod problem;
mod record;
mod rules;
pub mod table;
mod verdict;

pub use audit::Audit;
pub use engine::lowest_costs;
pub use marking::{Grade, Marking};
pub use moment::Moment;
pub use presets::{PRESETS, Preset};
pub use problem::{ALGORITHMS, Problem};
pub use record::Record;
pub use rules::{CourseRules, Neighbours, Rule, Topic};
