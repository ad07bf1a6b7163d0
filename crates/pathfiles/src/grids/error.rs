//! Why a text is refused.

use std::fmt;

use pathcore::{Grid, GridError};

/// Why a text is refused. The message names the cause and, where it has one, its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    cause: String,
    place: Option<(usize, usize)>,
}

impl ReadError {
    /// The line and the column at fault, counted from 1 as an editor does.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.place
    }

    pub(super) fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), place: None }
    }

    /// A fault at `part`, which is a slice of `text`.
    pub(super) fn at(text: &str, part: &str, cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), place: Some(crate::text::place(text, part)) }
    }

    pub(super) fn no_grid() -> Self {
        Self::new(
            "no maze or grid was found; the kinds that can be read are character mazes, box \
             mazes, 0/1 matrices, number grids, Moving AI maps and exported grids",
        )
    }

    /// `what` is "rows" or "columns", and `part` is where the limit is passed.
    pub(super) fn too_many(text: &str, part: &str, what: &str) -> Self {
        let most = Grid::MAX_SIDE;
        Self::at(text, part, format!("there are too many {what}: the limit is {most}×{most} cells"))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some((line, column)) = self.place {
            write!(out, "line {line}, column {column}: ")?;
        }
        out.write_str(&self.cause)
    }
}

impl std::error::Error for ReadError {}

impl From<GridError> for ReadError {
    fn from(error: GridError) -> Self {
        Self::new(error.to_string())
    }
}
