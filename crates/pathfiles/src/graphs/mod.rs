//! Graphs with named vertices, read from text.
//!
//! ```
//! use pathfiles::{Options, graphs::{self, Limits}};
//!
//! let reading = graphs::read("S M 1.5\nM -> G 2", &Options::default(), &Limits::NONE)?;
//! let names: Vec<_> = reading.graph.vertices.iter().map(|vertex| &vertex.name).collect();
//! assert_eq!(names, ["G", "M", "S"]);
//! assert_eq!(reading.summary, "Read 3 vertices and 2 edges, 1 of them directed.");
//! # Ok::<(), pathfiles::Error>(())
//! ```

// A format with fields yields `Records`, whose tables have their columns found in one way. Every
// form yields `Parts`, which are assembled into a graph in one way.
mod berkeley;
pub mod dimacs;
mod dot;
mod gml;
mod graph;
mod graphml;
mod limits;
mod line;
mod parts;
mod plain;
mod program;
mod records;
mod source;
mod table;
mod tokens;
mod typed;
mod write;

use std::borrow::Cow;

use crate::{Doubt, Error, ErrorKind, Format, Options, graphs::parts::two_way_doubt, text};
pub use graph::{Edge, INFINITE, NamedGraph, UNIT, Vertex, name_order, plain_weight};
pub use limits::{BadWeight, Limits};
pub use line::{is_infinite, name};
use parts::Parts;
use pathcore::Node;
pub use table::{Preview, Role};
pub use typed::weight;
pub use write::write;

/// A graph, and an account of how its text was understood.
#[derive(Clone, Debug, Default)]
pub struct GraphFile {
    pub graph: NamedGraph,
    /// In sentences.
    pub summary: String,
    pub doubts: Vec<Doubt>,
    /// The ends, if the text names them.
    pub start: Option<Node>,
    pub goals: Vec<Node>,
    /// Each vertex and neighbour, in the order that adjacency lists give them.
    pub listed: Vec<[Node; 2]>,
    /// The file's own ids for the vertices that go by their labels.
    pub ids: Vec<(String, Node)>,
}

/// One reading of a text.
struct Job<'a> {
    options: &'a Options,
    limits: &'a Limits,
    preview: Option<Preview>,
}

impl Job<'_> {
    fn is_earlier(&self) -> bool {
        self.options.earlier == Some(true)
    }
}

/// Reads a graph in any form. An error is a sentence that names its line.
pub fn read(text: &str, options: &Options, limits: &Limits) -> Result<GraphFile, Error> {
    read_with_preview(text, options, limits).0
}

/// The same, with the top of the text's table if it has one, even if it was refused.
pub fn read_with_preview(
    text: &str,
    options: &Options,
    limits: &Limits,
) -> (Result<GraphFile, Error>, Option<Preview>) {
    let mut job = Job { options, limits, preview: None };
    let reading = tidied(text, options).and_then(|text| read_any(&text, &mut job));
    (reading.map(|reading| settled(reading, options)), job.preview)
}

fn read_any(text: &str, job: &mut Job) -> Result<GraphFile, Error> {
    if let Some(format) = job.options.format.filter(|it| !Format::OF_GRAPHS.contains(it)) {
        return Err(Error::new(ErrorKind::BadOption, format!("A {format} is no graph.")));
    } else if dimacs::is_graph(text) {
        return dimacs::graph(text, job.limits);
    }
    let parsed = graphml::parse(text)
        .or_else(|| berkeley::parse(text))
        .or_else(|| dot::parse(text, job))
        .or_else(|| gml::parse(text));
    match parsed {
        Some(records) => records?.read(Parts::default(), job),
        None if program::is_program(text) => program::read(text, job),
        None => plain::read(text, Parts::default(), job),
    }
}

/// With one kind of line end, and with the lines that are not to be read left empty.
fn tidied<'a>(text: &'a str, options: &Options) -> Result<Cow<'a, str>, Error> {
    let text = text::admitted(text)
        .map_err(|error| Error::new(error.kind(), format!("The graph was not read: {error}.")))?;
    // Text copied from a web page brings spaces that cannot be seen.
    let is_odd = |letter| ['\r', '\u{a0}', '\u{feff}', '\u{200b}'].contains(&letter);
    let wanted = match &options.lines {
        Some(lines) => lines.clone(),
        _ if text.contains(is_odd) || text.contains("```") => 1..=usize::MAX,
        _ => return Ok(text.into()),
    };
    let (mut tidy, mut count) = (String::with_capacity(text.len()), 0);
    for line in text::lines(text) {
        count += 1;
        if wanted.contains(&count) && !line.starts_with("```") {
            let line = line.chars().map(|letter| if letter == '\u{a0}' { ' ' } else { letter });
            tidy.extend(line.filter(|&letter| !is_odd(letter)));
        }
        tidy.push('\n');
    }
    if count < *wanted.start() {
        return Err(Error::new(
            ErrorKind::BadOption,
            format!("The text ends before line {}.", wanted.start()),
        ));
    }
    Ok(tidy.into())
}

/// Applies the options that hold for any form.
fn settled(mut reading: GraphFile, options: &Options) -> GraphFile {
    let edges = &mut reading.graph.edges;
    if options.directed == Some(false) && edges.iter().any(|edge| edge.one_way) {
        edges.iter_mut().for_each(|edge| edge.one_way = false);
        reading.summary += " Every edge was then made two-way.";
    }
    if edges.iter().any(|edge| edge.weight < 0 && !edge.one_way && edge.from != edge.to) {
        reading.doubts.retain(|doubt| !doubt.alternatives.iter().any(|it| it.1.is_directed()));
        reading.doubts.push(two_way_doubt(
            "The edges were taken as two-way, and a two-way edge of negative weight is a negative cycle.",
        ));
    }
    // What the caller has decided is no longer in doubt.
    let is_decided = |change: &Options| {
        let is_set = |setting: &crate::Setting| options.get(setting.name).is_some();
        change.directed.and(options.directed).is_some() || change.settings().iter().any(is_set)
    };
    for doubt in
        reading.doubts.extract_if(.., |doubt| doubt.alternatives.iter().any(|it| is_decided(&it.1)))
    {
        reading.summary += &format!(" {}", doubt.words);
    }
    reading.doubts.iter_mut().for_each(|doubt| doubt.rebase(options));
    if options.earlier == Some(true) {
        reading.summary += " It was saved by an earlier release, and is read as it was then.";
    }
    reading
}

impl GraphFile {
    /// By its name or, failing that, its id.
    pub fn find(&self, name: &str) -> Option<Node> {
        let by_id = || self.ids.iter().find(|known| known.0 == name).map(|known| known.1);
        self.graph.find(name).or_else(by_id)
    }

    /// Replaces the heuristics with those of another text: a table, a dict, or lines like `h(A) = 4`.
    pub fn take_heuristics(&mut self, text: &str, limits: &Limits) -> Result<(), Error> {
        let options = Options::default();
        let (text, job) =
            (tidied(text, &options)?, Job { options: &options, limits, preview: None });
        let parts = match program::is_program(&text) {
            true => program::heuristics(&text)?,
            false => plain::heuristics(&text, &job)?,
        };
        if parts.heuristics.iter().all(|heuristic| self.find(&heuristic.0.name).is_none()) {
            return Err(match parts.heuristics.first() {
                Some((mention, _)) => {
                    mention.source.refusal("and the rest name no vertex of the graph")
                }
                None => Error::new(
                    ErrorKind::Empty,
                    "There are no heuristic values. Write one a line, like “A 4”.",
                ),
            });
        }
        self.graph.refine_weights();
        parts.finish(self, limits)
    }
}
