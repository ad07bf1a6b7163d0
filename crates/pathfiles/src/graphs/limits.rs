//! How large a graph the caller can take.

use crate::{
    graphs::graph::{FINE_PLACES, FINE_UNIT, PLACES},
    text::grouped,
};
use pathcore::{Cost, Node};

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub vertices: usize,
    pub edges: usize,
    /// In characters.
    pub name_length: usize,
    /// The greatest weight or heuristic, as it is typed.
    pub weight: u32,
    /// Whether a weight may have six decimal places, and not only three.
    pub takes_fine: bool,
    /// What to do with a graph of too many vertices or edges, as a sentence after a space.
    pub advice: &'static str,
}

impl Limits {
    /// As much as the types hold.
    pub const NONE: Self = Self {
        vertices: Node::MAX as usize,
        edges: usize::MAX,
        name_length: usize::MAX,
        weight: u32::MAX,
        takes_fine: true,
        advice: "",
    };

    pub(crate) fn weigh(&self, weight: Cost) -> Result<Cost, BadWeight> {
        if weight.abs() > Cost::from(self.weight) * FINE_UNIT {
            return Err(BadWeight::OverLimit(self.weight));
        } else if !self.takes_fine && weight % 10_i64.pow(FINE_PLACES - PLACES) != 0 {
            return Err(BadWeight::TooPrecise);
        }
        Ok(weight)
    }
}

/// Why a text is no weight. Each finishes a sentence that begins "The weight".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadWeight {
    #[error("is empty. Every edge needs one, even if it is 0")]
    Empty,
    #[error("is not a plain number, like 3 or 2.5")]
    NotANumber,
    #[error("is over the limit of {}", grouped(.0))]
    OverLimit(u32),
    #[error("has more than three decimal places")]
    TooPrecise,
}
