//! The file that a drawing came from, and how it was read.

use std::rc::Rc;

use pathcore::Stagger;
use pathfiles::{Doubt, Format, Options};
use serde::Deserialize;

/// A file, and how the reader has asked for it to be read.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    pub text: Rc<str>,
    pub options: Options,
    /// The level that the text was made from, if it was.
    pub level: Option<Level>,
}

/// A level or a picture, which the page's picker holds.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Level {
    /// By which the picker knows it.
    pub ticket: u32,
    /// Which of the picker's lists of picks made this grid, so that the picker can follow undo.
    pub picks: u32,
    /// How it was read.
    pub sentence: String,
    /// Whether the page has its art, to put under the search.
    #[serde(default)]
    pub has_art: bool,
}

#[derive(Debug)]
pub struct Account {
    pub source: Source,
    pub format: Format,
    /// How the file's cells lie, if they are hexagons.
    pub stagger: Option<Stagger>,
    pub summary: String,
    pub doubts: Vec<Doubt>,
}

impl Account {
    pub fn bytes(&self) -> usize {
        self.source.text.len()
    }
}
