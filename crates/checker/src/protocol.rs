//! What passes between the checker and a harness, as JSON.

use pathcore::Cost;
use serde::{Deserialize, Serialize, Serializer, ser::SerializeMap};

use crate::{Case, Form};

/// Loads the program and, if there is a `call`, makes it.
#[derive(Clone, Debug, Serialize)]
pub struct Request {
    /// Sent first, and again after a harness has been stopped.
    pub source: Option<String>,
    pub call: Option<Call>,
    /// How many turns of loops, calls and looks the code may make.
    pub fuel: u32,
    /// How long it may take. A host that has heard nothing well after this answers `Stalled`.
    pub milliseconds: u32,
}

#[derive(Clone, Debug, Serialize)]
pub struct Call {
    pub function: &'static str,
    pub form: Form,
    pub input: Input,
    /// Whether the file is run again first, so that nothing is left from the last call.
    pub afresh: bool,
}

/// A case as the code gets it: `graph`, `start`, `goal` and `h`, or `grid`, `start` and `goal`.
#[derive(Clone, Debug)]
pub struct Input(pub Case);

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Reply {
    pub ending: Ending,
    /// In order, each vertex whose neighbours were looked up, or each cell that was read, by its
    /// number. A cell off the grid is -1.
    pub looks: Vec<i32>,
    pub read_heuristic: bool,
    /// The beginning of it.
    pub printed: String,
    /// Of the exception, or of the loop that was stopped.
    pub line: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    Loaded(Vec<Function>),
    /// Names, cells as `row,column`, or actions as `from->to`.
    Returned(Vec<String>),
    ReturnedNothing,
    /// What it was instead, as in `a number`.
    ReturnedOther(String),
    /// The exception's type and message.
    Raised(String, String),
    OutOfFuel,
    OutOfTime,
    /// From the host: the harness did not answer, and has been stopped.
    Stalled,
    /// From the host: the harness is gone, most likely for want of memory.
    #[default]
    Died,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Function {
    pub name: String,
    pub parameters: Vec<String>,
}

impl From<Ending> for Reply {
    fn from(ending: Ending) -> Self {
        Self { ending, ..Self::default() }
    }
}

impl Ending {
    pub(crate) fn is_endless(&self) -> bool {
        matches!(self, Self::OutOfFuel | Self::OutOfTime | Self::Stalled)
    }
}

/// A map that keeps its order.
struct Ordered<'a, T>(Vec<(&'a str, T)>);

impl<T: Serialize> Serialize for Ordered<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl Serialize for Input {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(case) = self;
        let mut map = serializer.serialize_map(None)?;
        if let Some(walls) = &case.walls {
            let cells = Vec::from_iter(walls.cells.iter().map(|&is_wall| u8::from(is_wall)));
            map.serialize_entry("grid", &Vec::from_iter(cells.chunks(walls.cols as usize)))?;
            map.serialize_entry("start", &walls.cell(case.start))?;
            map.serialize_entry("goal", &walls.cell(case.goal))?;
            return map.end();
        }
        let names = || case.names.iter().map(String::as_str);
        let mut graph = Vec::from_iter(names().map(|name| (name, Ordered::<Cost>(Vec::new()))));
        for arc in &case.arcs {
            graph[arc.from as usize].1.0.push((case.name(arc.to), arc.cost));
        }
        map.serialize_entry("graph", &Ordered(graph))?;
        map.serialize_entry("start", case.name(case.start))?;
        map.serialize_entry("goal", case.name(case.goal))?;
        map.serialize_entry("h", &Ordered(names().zip(case.heuristic.iter().copied()).collect()))?;
        map.end()
    }
}
