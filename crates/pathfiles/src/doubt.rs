//! What a file leaves open.

use crate::{Format, Options};

/// A place where a file could mean more than one thing. Show each to the user.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Doubt {
    /// The doubt and how it was settled, in full sentences.
    pub words: String,
    /// Other readings, if there are any: a label for a button, and the options to read again with.
    pub alternatives: Vec<(String, Options)>,
}

impl Doubt {
    /// Whether one of the other readings is in this format.
    pub fn suggests(&self, format: Format) -> bool {
        self.alternatives.iter().any(|(_, options)| options.format == Some(format))
    }

    pub(crate) fn new(words: impl Into<String>) -> Self {
        Self { words: words.into(), alternatives: Vec::new() }
    }

    /// Adds an alternative that holds only what `change` sets, until [`rebase`](Self::rebase).
    pub(crate) fn or(
        mut self,
        label: impl Into<String>,
        change: impl FnOnce(&mut Options),
    ) -> Self {
        let mut options = Options::default();
        change(&mut options);
        self.alternatives.push((label.into(), options));
        self
    }

    /// Completes each alternative with the options that the file was read with.
    pub(crate) fn rebase(&mut self, given: &Options) {
        for (_, options) in &mut self.alternatives {
            *options = given.with(options);
        }
    }
}
