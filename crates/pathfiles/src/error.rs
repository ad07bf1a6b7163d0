//! Why a file is refused.

use std::{fmt, io};

use pathcore::GridError;

use crate::Doubt;

/// Why a file is refused. Its message names the cause and, where it has one, the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    place: Option<Place>,
    message: String,
    doubts: Vec<Doubt>,
}

/// The causes that a program may want to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The file could not be opened or read.
    Io,
    /// It holds nothing to search.
    Empty,
    /// It is of another kind, or uses a feature that is not read.
    Unsupported,
    /// It breaks the rules of its format.
    Malformed,
    /// It ends too soon.
    CutOff,
    /// It is past a limit.
    TooLarge,
    /// An option has a bad value, or does not suit the file.
    BadOption,
    /// The start or the goal is off the grid, or on a wall.
    BadEnd,
}

/// A place in a text, counted from 1 as an editor does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    /// `None` if the whole line is at fault.
    pub column: Option<usize>,
}

impl Error {
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    pub fn place(&self) -> Option<Place> {
        self.0.place
    }

    /// Doubts whose other readings may get round the error.
    pub fn doubts(&self) -> &[Doubt] {
        &self.0.doubts
    }

    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details { kind, place: None, message: message.into(), doubts: Vec::new() }))
    }

    pub(crate) fn with_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    /// The message must name the place already.
    pub(crate) fn with_place(mut self, line: usize, column: Option<usize>) -> Self {
        self.0.place = Some(Place { line, column });
        self
    }

    pub(crate) fn with_doubts(mut self, doubts: Vec<Doubt>) -> Self {
        self.0.doubts = doubts;
        self
    }

    pub(crate) fn prefixed(mut self, words: &str) -> Self {
        self.0.message.insert_str(0, words);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}

impl From<Error> for String {
    fn from(error: Error) -> Self {
        error.0.message
    }
}

impl From<GridError> for Error {
    fn from(error: GridError) -> Self {
        Self::new(ErrorKind::TooLarge, error.to_string())
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::new(ErrorKind::Io, error.to_string())
    }
}
