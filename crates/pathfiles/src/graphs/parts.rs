//! What a text says, in whichever form it came, and the graph that this makes.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

use crate::{
    Doubt, Error, ErrorKind,
    graphs::{
        GraphFile,
        graph::{Edge, FINE_UNIT, INFINITE, NamedGraph, Vertex, name_order},
        limits::Limits,
        line::{self, TypedEdge},
        source::{Source, shortened},
    },
    text::{self, counted, grouped},
};
use pathcore::Node;

/// A count alone could otherwise ask for any amount of memory.
pub const MOST_COUNTED: usize = 10_000_000;

pub const UNWEIGHTED: &str = "No weights were given, so each edge costs 1.";

/// For edges that were taken as two-way.
pub fn two_way_doubt(words: &str) -> Doubt {
    Doubt::new(words).or("Make them one-way", |it| it.directed = Some(true))
}

/// A vertex that is named apart from the edges.
#[derive(Clone)]
pub struct Mention<'a> {
    pub source: Source<'a>,
    pub name: String,
    /// Whether the text is refused if there is no such vertex.
    is_strict: bool,
}

impl<'a> Mention<'a> {
    /// For what was typed for us.
    pub fn strict(source: Source<'a>, name: &str) -> Self {
        Self { source, name: name.into(), is_strict: true }
    }

    /// For a table or a program, which may speak of more than this graph.
    pub fn loose(source: Source<'a>, name: &str) -> Self {
        Self { is_strict: false, ..Self::strict(source, name) }
    }

    /// `verb` goes before the name in a refusal.
    fn find(&self, reading: &GraphFile, verb: &str) -> Result<Option<Node>, Error> {
        let fault = || format!("{verb} {}, which is on no edge", shortened(&self.name));
        match reading.find(&self.name) {
            None if self.is_strict => Err(self.source.refusal(&fault())),
            found => Ok(found),
        }
    }
}

#[derive(Clone, Default)]
pub struct Parts<'a> {
    /// Those that have a list or a row, and so exist even without an edge.
    pub vertices: Vec<(Source<'a>, &'a str)>,
    pub edges: Vec<(Source<'a>, TypedEdge<'a>)>,
    /// Vertices that exist because the text counts them.
    pub numbered: Option<(Source<'a>, Range<usize>)>,
    /// A vertex, and its heuristic as it was typed.
    pub heuristics: Vec<(Mention<'a>, String)>,
    /// The start and the goal.
    pub ends: [Option<Mention<'a>>; 2],
    /// The goals after the first.
    pub more_goals: Vec<Mention<'a>>,
    /// Each vertex and neighbour, as lists give them.
    pub listed: Vec<[&'a str; 2]>,
    /// The ids of the vertices that go by a label, each with that label.
    pub ids: Vec<(&'a str, &'a str)>,
    /// The numbers of the lines that are no part of the graph.
    pub passed_over: Vec<usize>,
    pub is_rounded: bool,
    /// What had to be assumed, in sentences.
    pub notes: Vec<String>,
    pub doubts: Vec<Doubt>,
}

impl Parts<'_> {
    /// `directed` applies to the edges that do not say.
    pub fn assemble(self, directed: bool, limits: &Limits) -> Result<GraphFile, Error> {
        if self.edges.is_empty() && self.vertices.is_empty() {
            return Err(Error::new(
                ErrorKind::Empty,
                "There are no edges yet. Type one a line, like “A B 3”.",
            ));
        } else if let Some((source, _)) = self.edges.get(limits.edges) {
            return Err(source.over_limit(limits.edges, "edges", limits));
        }
        let numbers = self.numbers(limits)?;
        let names = self.names(&numbers, limits)?;
        let nodes: HashMap<&str, Node> = names.iter().copied().zip(0..).collect();
        let edge = |(source, edge): &(Source, TypedEdge)| {
            let [from, to] = edge.ends.map(|name| nodes[name]);
            let weight = limits
                .weigh(edge.weight.unwrap_or(FINE_UNIT))
                .map_err(|fault| source.bad_weight(fault))?;
            Ok(Edge { from, to, weight, one_way: edge.one_way.unwrap_or(directed) })
        };
        let graph = NamedGraph {
            vertices: names
                .iter()
                .map(|&name| Vertex { name: name.into(), heuristic: None })
                .collect(),
            edges: self.edges.iter().map(edge).collect::<Result<_, Error>>()?,
            is_fine: true,
        };
        let mut reading = GraphFile {
            listed: self.listed.iter().map(|ends| ends.map(|name| nodes[name])).collect(),
            ids: self.ids.iter().map(|&(id, label)| (id.into(), nodes[label])).collect(),
            summary: self.summary(&graph),
            doubts: self.doubts.clone(),
            graph,
            ..GraphFile::default()
        };
        let end = |end: &Option<Mention>| {
            end.as_ref().map_or(Ok(None), |end| end.find(&reading, "names"))
        };
        let (start, mut goals) = (end(&self.ends[0])?, Vec::from_iter(end(&self.ends[1])?));
        for goal in &self.more_goals {
            goals.extend(goal.find(&reading, "names")?.filter(|goal| !goals.contains(goal)));
        }
        (reading.start, reading.goals) = (start, goals);
        self.finish(&mut reading, limits)?;
        Ok(reading)
    }

    /// Adds the heuristics to a graph that is in millionths, and the notes on all but its edges.
    pub fn finish(&self, reading: &mut GraphFile, limits: &Limits) -> Result<(), Error> {
        let mut strangers = Vec::new();
        for (mention, number) in &self.heuristics {
            let (short, most) = (shortened(&mention.name), grouped(limits.weight));
            let finite = line::weight(number).and_then(|heuristic| limits.weigh(heuristic)).ok();
            let heuristic = finite.filter(|&heuristic| heuristic >= 0);
            let refusal = |fault: &str| mention.source.refusal(fault);
            let heuristic =
                heuristic.or(line::is_infinite(number).then_some(INFINITE)).ok_or_else(|| {
                    refusal(&format!(
                        "needs a heuristic value for {short} from 0 to {most}, or inf"
                    ))
                })?;
            let Some(node) = mention.find(reading, "has a heuristic value for")? else {
                strangers.push(short);
                continue;
            };
            let old = reading.graph.vertices[node as usize].heuristic.replace(heuristic);
            if old.is_some_and(|old| old != heuristic) {
                return Err(refusal(&format!("gives {short} a second heuristic value")));
            }
        }
        let GraphFile { graph, summary, .. } = reading;
        graph.coarsen();
        let total = graph.edges.iter().fold(0, |sum, edge| edge.weight.abs().saturating_add(sum));
        if graph.is_infinite(total) {
            return Err(Error::new(
                ErrorKind::TooLarge,
                "The weights are too large to go with a heuristic value of inf.",
            ));
        }
        if !strangers.is_empty() {
            let names = some_of(strangers.into_iter());
            *summary += &format!(" Note that the heuristic names {names}, which the graph lacks.");
        }
        if self.is_rounded || self.heuristics.iter().any(|(_, value)| line::is_long(value)) {
            *summary += " Note that long decimals were rounded to six places.";
        }
        let mut lines = self.passed_over.clone();
        tiny_sort::stable::sort(&mut lines);
        lines.dedup();
        let named = some_of(lines.iter().map(usize::to_string));
        *summary += &match lines.len() {
            0 => String::new(),
            1 => format!(" Note that line {named} is no part of the graph, and was passed over."),
            _ => {
                format!(" Note that lines {named} are no part of the graph, and were passed over.")
            }
        };
        Ok(())
    }

    fn numbers(&self, limits: &Limits) -> Result<Vec<(Source<'_>, String)>, Error> {
        let Some((source, numbers)) = self.numbered.clone() else { return Ok(Vec::new()) };
        let most = limits.vertices.min(MOST_COUNTED);
        if numbers.len() > most {
            return Err(source.over_limit(most, "vertices", limits));
        }
        Ok(numbers.map(|number| (source, number.to_string())).collect())
    }

    /// Every vertex once, in order.
    fn names<'a>(
        &'a self,
        numbers: &'a [(Source, String)],
        limits: &Limits,
    ) -> Result<Vec<&'a str>, Error> {
        let numbers = numbers.iter().map(|(source, name)| (*source, name.as_str()));
        let ends = self.edges.iter().flat_map(|(source, edge)| edge.ends.map(|end| (*source, end)));
        let mut names = HashSet::new();
        for (source, name) in ends.chain(self.vertices.iter().copied()).chain(numbers) {
            let longest = limits.name_length;
            if name.chars().count() > longest {
                return Err(
                    source.refusal(&format!("has a name of more than {longest} characters"))
                );
            }
            names.insert(name);
            if names.len() > limits.vertices {
                return Err(source.over_limit(limits.vertices, "vertices", limits));
            }
        }
        let mut ordered: Vec<_> = names.into_iter().map(name_order).collect();
        tiny_sort::stable::sort(&mut ordered);
        Ok(ordered.into_iter().map(|(.., name)| name).collect())
    }

    /// How the text was understood, in sentences.
    fn summary(&self, graph: &NamedGraph) -> String {
        let ways = match graph.edges.iter().filter(|edge| edge.one_way).count() {
            0 => "undirected".into(),
            count if count == graph.edges.len() => "directed".into(),
            count => format!("{count} of them directed"),
        };
        let vertices = counted(graph.vertices.len(), "vertex");
        let edges = counted(graph.edges.len(), "edge");
        let mut sentences = vec![format!("Read {vertices} and {edges}, {ways}.")];
        sentences.extend(self.notes.iter().cloned());
        let mut neighbours = graph.vertices.windows(2).map(|pair| (&pair[0].name, &pair[1].name));
        if let Some((one, other)) = neighbours.find(|(one, other)| one.eq_ignore_ascii_case(other))
        {
            sentences.push(format!("Note that {one} and {other} are different vertices."));
        }
        sentences.join(" ")
    }
}

/// "a, b and c", or the first few and how many more.
fn some_of(items: impl ExactSizeIterator<Item = String>) -> String {
    const MOST_NAMED: usize = 6;
    let more = items.len().saturating_sub(MOST_NAMED);
    text::listed(items.take(MOST_NAMED).chain((more > 0).then(|| counted(more, "other"))))
}
