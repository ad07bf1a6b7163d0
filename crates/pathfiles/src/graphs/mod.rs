//! Graphs with named vertices, read from text.
//!
//! ```
//! use pathfiles::graphs::{Limits, Options};
//!
//! let reading = pathfiles::graphs::read("S M 1.5\nM -> G 2", &Options::default(), &Limits::NONE)?;
//! let names: Vec<_> = reading.graph.vertices.iter().map(|vertex| &vertex.name).collect();
//! assert_eq!(names, ["G", "M", "S"]);
//! assert_eq!(reading.summary, "Read 3 vertices and 2 edges, 1 of them directed.");
//! # Ok::<(), String>(())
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
mod options;
mod parts;
mod plain;
mod program;
mod records;
mod table;
mod tokens;
mod typed;
mod write;

use std::borrow::Cow;

use crate::text;
pub use graph::{Edge, INFINITE, NamedGraph, UNIT, Vertex, name_order, plain_weight};
pub use limits::Limits;
pub use options::{Choice, Doubt, Options};
use parts::Parts;
use pathcore::Node;
pub use table::{Preview, Role};
pub use typed::{line::is_infinite, name, weight};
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
        self.options.has(&Choice::Earlier)
    }
}

/// An error is a sentence that names its line.
pub fn read(text: &str, options: &Options, limits: &Limits) -> Result<GraphFile, String> {
    read_with_preview(text, options, limits).0
}

/// The same, with the top of the text's table if it has one, even if it was refused.
pub fn read_with_preview(
    text: &str,
    options: &Options,
    limits: &Limits,
) -> (Result<GraphFile, String>, Option<Preview>) {
    let mut job = Job { options, limits, preview: None };
    let reading = tidied(text, options).and_then(|text| read_any(&text, &mut job));
    (reading.map(|reading| settled(reading, options)), job.preview)
}

fn read_any(text: &str, job: &mut Job) -> Result<GraphFile, String> {
    if dimacs::is_graph(text) {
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
fn tidied<'a>(text: &'a str, options: &Options) -> Result<Cow<'a, str>, String> {
    let text = text::admitted(text).map_err(|cause| format!("The graph was not read: {cause}."))?;
    // Text copied from a web page brings spaces that cannot be seen.
    let is_odd = |letter| ['\r', '\u{a0}', '\u{feff}', '\u{200b}'].contains(&letter);
    let wanted = match options.ruling_on(&Choice::Lines(0, 0)) {
        Some(&Choice::Lines(first, last)) => first..=last,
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
        return Err(format!("The text ends before line {}.", wanted.start()));
    }
    Ok(tidy.into())
}

/// Applies the choices that hold for any form.
fn settled(mut reading: GraphFile, options: &Options) -> GraphFile {
    let edges = &mut reading.graph.edges;
    if options.has(&Choice::Undirected) && edges.iter().any(|edge| edge.one_way) {
        edges.iter_mut().for_each(|edge| edge.one_way = false);
        reading.summary += " Every edge was then made two-way.";
    }
    if edges.iter().any(|edge| edge.weight < 0 && !edge.one_way && edge.from != edge.to) {
        reading.doubts.retain(|doubt| doubt.choice != Choice::Directed);
        reading.doubts.push(Doubt::one_way(
            "The edges were taken as two-way, and a two-way edge of negative weight is a negative cycle.",
        ));
    }
    // What the reader has decided is no longer in doubt.
    for doubt in reading.doubts.extract_if(.., |doubt| options.ruling_on(&doubt.choice).is_some()) {
        reading.summary += &format!(" {}", doubt.words);
    }
    if options.has(&Choice::Earlier) {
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

    /// Replaces the guesses with those of another text: a table, a dict, or lines like `h(A) = 4`.
    pub fn take_heuristics(&mut self, text: &str, limits: &Limits) -> Result<(), String> {
        let options = Options::default();
        let (text, job) =
            (tidied(text, &options)?, Job { options: &options, limits, preview: None });
        let mut parts = match program::is_program(&text) {
            true => program::heuristics(&text)?,
            false => plain::heuristics(&text, &job)?,
        };
        if parts.guesses.iter().all(|guess| self.find(&guess.0.name).is_none()) {
            return Err(match parts.guesses.first() {
                Some((mention, _)) => {
                    mention.source.refusal("and the rest name no vertex of the graph")
                }
                None => "There are no heuristic values. Write one a line, like “A 4”.".into(),
            });
        }
        parts.is_rounded = parts.guesses.iter().any(|guess| typed::line::is_long(&guess.1));
        self.graph.refine_weights();
        parts.finish(self, limits)
    }
}
