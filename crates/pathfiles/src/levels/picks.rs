//! How the reading of a level is overruled.

/// What the caller knows better than the reader. Whatever is `None` is worked out from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picks {
    pub layer: Option<String>,
    pub walls: Option<Walls>,
    /// The side of a picture's cells.
    pub pixels: Option<u32>,
    /// Whether the floor round a walled picture is cut off.
    pub crop: Option<bool>,
}

/// A list of tiles or colours, such as `17,20-23` or `#000000,#ff0000`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Walls {
    These(String),
    AllBut(String),
}

/// A guess and how it was settled, in full sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub words: String,
    /// Other readings: a label, and the picks to add for it.
    pub alternatives: Vec<(String, Picks)>,
}

impl Note {
    pub(crate) fn new(words: impl Into<String>) -> Self {
        Self { words: words.into(), alternatives: Vec::new() }
    }

    pub(crate) fn offer(mut self, label: impl Into<String>, picks: Picks) -> Self {
        self.alternatives.push((label.into(), picks));
        self
    }
}
