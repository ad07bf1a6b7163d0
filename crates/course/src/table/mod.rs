//! The tables that homework asks for.

mod boxes;
mod export;
mod latex;
mod paper;
mod results;
mod steps;

pub use boxes::Label;
pub use export::Format;
pub use paper::Paper;
pub use steps::Shape;

#[derive(Clone, Debug)]
pub struct Table {
    pub head: Vec<String>,
    pub rows: Vec<Row>,
    /// How many columns, from the left, say which row this is.
    pub stub: usize,
}

#[derive(Clone, Debug)]
pub struct Row {
    /// The step after which it can be written.
    pub step: usize,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug)]
pub struct Cell {
    pub entries: Vec<Entry>,
    pub kind: Kind,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub text: String,
    /// The vertex that it came from.
    pub via: Option<String>,
    /// Whether this row's step made it.
    pub is_new: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Plain,
    /// The name of the vertex expanded.
    Expanded,
    /// A list or a path, which may be long.
    Names,
    // The rest are the states of a vertex in its column.
    Unfound,
    Relaxed,
    Current,
    Settled,
}

impl Table {
    /// So many rows to fill in. Row 0 only holds the start, and stays as an example. A table of
    /// boxes keeps its own rows, and their names.
    pub fn blank(&self, shape: Shape, rows: usize) -> Self {
        let (given, names) = match shape {
            Shape::Boxes => (None, self.rows.iter().map(|row| row.cells[0].text()).collect()),
            _ => (self.rows.first().cloned(), Vec::from_iter((1..rows).map(|row| row.to_string()))),
        };
        let row = |name: String| {
            let mut cells = vec![Cell::plain(""); self.head.len()];
            cells[0] = Cell::plain(name);
            Row { step: 0, cells }
        };
        Self {
            head: self.head.clone(),
            rows: given.into_iter().chain(names.into_iter().map(row)).collect(),
            stub: self.stub,
        }
    }
}

impl Cell {
    fn new(kind: Kind, text: impl ToString) -> Self {
        Self { entries: vec![Entry::new(text)], kind }
    }

    fn plain(text: impl ToString) -> Self {
        Self::new(Kind::Plain, text)
    }

    /// With nothing left to small type or colour.
    pub fn text(&self) -> String {
        let entry = |Entry { text, via, .. }: &Entry| match via {
            Some(via) => format!("{text} via {via}"),
            None => text.clone(),
        };
        self.entries.iter().map(entry).collect::<Vec<_>>().join(", ")
    }
}

impl Entry {
    fn new(text: impl ToString) -> Self {
        Self { text: text.to_string(), via: None, is_new: false }
    }
}
