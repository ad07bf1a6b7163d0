//! What a text leaves in doubt, and the reader's ways to settle it.

use std::{fmt, str::FromStr};

/// One decision about a text. Written out, it is its flag without the dashes, and links keep it so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// An edge without an arrow runs from its first vertex to its second.
    Directed,
    /// Every edge runs both ways, even an arrow.
    Undirected,
    Edges,
    Lists,
    /// Lists in which two coordinates follow each vertex's name.
    Places,
    Matrix,
    /// The first line counts the vertices and edges.
    Counts,
    /// The first line is an edge, and neither counts nor headings.
    NoCounts,
    Headings,
    /// A table's from, to, weight and heuristic: headings or numbers, with commas between.
    Columns(String),
    /// The first and last lines to read.
    Lines(usize, usize),
    DecimalComma,
    DecimalPoint,
    /// The conventions of the release that wrote homework's links up to version 3: lines are never
    /// a table, a program's neighbours are two-way, and all of a DOT file's edges count.
    Earlier,
    /// The numbers that mean no edge in a matrix, with commas between, or `none`.
    NoEdge(String),
}

const WORDS: [(Choice, &str); 12] = [
    (Choice::Directed, "directed"),
    (Choice::Undirected, "undirected"),
    (Choice::Edges, "format=edges"),
    (Choice::Lists, "format=lists"),
    (Choice::Places, "format=places"),
    (Choice::Matrix, "format=matrix"),
    (Choice::Counts, "first-line=counts"),
    (Choice::NoCounts, "first-line=edge"),
    (Choice::Headings, "first-line=headings"),
    (Choice::DecimalComma, "decimal=comma"),
    (Choice::DecimalPoint, "decimal=point"),
    (Choice::Earlier, "reader=1"),
];

impl Choice {
    /// Choices on one topic exclude each other.
    fn topic(&self) -> &'static str {
        match self {
            Self::Directed | Self::Undirected => "direction",
            Self::Edges | Self::Lists | Self::Places | Self::Matrix => "format",
            Self::Counts | Self::NoCounts | Self::Headings => "first-line",
            Self::Columns(_) => "columns",
            Self::Lines(..) => "lines",
            Self::DecimalComma | Self::DecimalPoint => "decimal",
            Self::Earlier => "reader",
            Self::NoEdge(_) => "no-edge",
        }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoEdge(numbers) => write!(out, "no-edge={numbers}"),
            Self::Columns(columns) => write!(out, "columns={columns}"),
            Self::Lines(first, last) => write!(out, "lines={first}-{last}"),
            _ => out
                .write_str(WORDS.iter().find(|known| known.0 == *self).map_or("", |known| known.1)),
        }
    }
}

impl FromStr for Choice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once('=') {
            Some(("no-edge", numbers)) => Ok(Self::NoEdge(numbers.into())),
            Some(("columns", columns)) => Ok(Self::Columns(columns.into())),
            Some(("lines", range)) => range
                .split_once(['-', '–'])
                .and_then(|(first, last)| first.parse().ok().zip(last.parse().ok()))
                .filter(|&(first, last)| 0 < first && first <= last)
                .map(|(first, last)| Self::Lines(first, last))
                .ok_or_else(|| format!("“{range}” is not a first and a last line, such as 3-12")),
            _ => WORDS
                .into_iter()
                .find_map(|(choice, word)| (word == text).then_some(choice))
                .ok_or_else(|| format!("“{text}” is no way to read a graph")),
        }
    }
}

/// The choices that the reader has made. The rest are made from the text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(Vec<Choice>);

impl Options {
    pub fn choose(&mut self, choice: Choice) {
        self.forget(&choice);
        self.0.push(choice);
    }

    /// Hands the topic of `choice` back.
    pub fn forget(&mut self, choice: &Choice) {
        self.0.retain(|made| made.topic() != choice.topic());
    }

    pub fn has(&self, choice: &Choice) -> bool {
        self.0.contains(choice)
    }

    pub fn choices(&self) -> &[Choice] {
        &self.0
    }

    pub(crate) fn columns(&self) -> Option<&str> {
        self.0.iter().find_map(|made| match made {
            Choice::Columns(columns) => Some(columns.as_str()),
            _ => None,
        })
    }

    /// The choice made on the same topic as `choice`.
    pub(crate) fn ruling_on(&self, choice: &Choice) -> Option<&Choice> {
        self.0.iter().find(|made| made.topic() == choice.topic())
    }
}

impl FromIterator<Choice> for Options {
    fn from_iter<T: IntoIterator<Item = Choice>>(choices: T) -> Self {
        let mut options = Self::default();
        choices.into_iter().for_each(|choice| options.choose(choice));
        options
    }
}

/// Something that could have been read another way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    /// What was taken, in a sentence.
    pub words: String,
    /// The other reading, as an order: "read 999 as a weight".
    pub offer: String,
    pub choice: Choice,
}

impl Doubt {
    pub(crate) fn new(words: impl Into<String>, offer: impl Into<String>, choice: Choice) -> Self {
        Self { words: words.into(), offer: offer.into(), choice }
    }

    /// For edges that were taken as two-way.
    pub(crate) fn one_way(words: &str) -> Self {
        Self::new(words, "make them one-way", Choice::Directed)
    }
}
