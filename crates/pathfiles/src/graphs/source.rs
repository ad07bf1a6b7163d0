//! A place in a graph's text, and the errors that quote it.

use crate::{
    Error, ErrorKind,
    graphs::limits::{BadWeight, Limits},
    text::{self, grouped},
};

/// A line's number, and the text from some place on that line.
#[derive(Clone, Copy)]
pub struct Source<'a>(pub usize, pub &'a str);

impl<'a> Source<'a> {
    pub fn lines(text: &'a str) -> impl Iterator<Item = Self> {
        text::numbered_lines(text).map(|(number, line)| Self(number, line))
    }

    /// `reason` finishes a sentence that begins with the line.
    pub fn refusal(self, reason: &str) -> Error {
        let line = self.1.trim_start().lines().next().unwrap_or_default();
        let message = format!("Line {}, “{}”, {reason}.", self.0, shortened(line.trim_end()));
        Error::new(ErrorKind::Malformed, message).with_place(self.0, None)
    }

    pub fn cut_off(self, reason: &str) -> Error {
        self.refusal(reason).with_kind(ErrorKind::CutOff)
    }

    pub fn bad_weight(self, fault: BadWeight) -> Error {
        self.refusal(&format!("has a weight that {fault}"))
    }

    /// `what` is "vertices" or "edges".
    pub fn over_limit(self, most: usize, what: &str, limits: &Limits) -> Error {
        let error = self.refusal(&format!("goes over the limit of {} {what}", grouped(most)));
        Error::new(ErrorKind::TooLarge, format!("{error}{}", limits.advice))
            .with_place(self.0, None)
    }
}

pub fn shortened(part: &str) -> String {
    text::shortened(part, 40)
}
