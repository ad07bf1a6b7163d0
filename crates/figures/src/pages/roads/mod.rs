//! The roads page: real highways, search from both ends, shortcuts, traffic and the reader's town.
//!
//! Every figure on a road map is a [`Tour`]: a stage that holds the trip, and a subject that makes
//! something of it. The small graphs are `sketches`.

pub mod country;
mod facts;
mod map;
mod numbers;
mod places;
mod sketches;
mod stage;
mod steering;
mod subjects;
mod tour;
pub mod town;
mod view;

pub use facts::register;
pub use sketches::{Meeting, Removal, Turning};
pub use tour::{Command, Tour};
pub use town::Town;
