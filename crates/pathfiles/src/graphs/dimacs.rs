//! The formats of the ninth DIMACS challenge, in which road networks are passed round: `.gr` for
//! a graph and `.p2p` for trips on it.

use std::fmt::Write;

use crate::{
    Error, ErrorKind,
    graphs::{
        Edge, GraphFile, Limits, NamedGraph, Vertex,
        graph::FINE_UNIT,
        line,
        parts::MOST_COUNTED,
        source::{Source, shortened},
    },
    text::{counted, grouped},
};
use pathcore::{Cost, Graph, Node, Space};

/// Whether it starts with a header, or with an arc as only DIMACS writes one.
pub(crate) fn is_graph(text: &str) -> bool {
    let Some(Source(_, first)) = sources(text).next() else { return false };
    match first.split_whitespace().collect::<Vec<_>>()[..] {
        ["p", "sp", _, _, ..] => true,
        ["a", from, to, weight] => {
            [from, to, weight].iter().all(|word| word.parse::<i64>().is_ok())
        }
        _ => false,
    }
}

pub(crate) fn graph(text: &str, limits: &Limits) -> Result<GraphFile, Error> {
    let most_vertices = limits.vertices.min(MOST_COUNTED);
    let (mut header, mut edges) = (None, Vec::new());
    let (mut highest, mut has_zero) = (0, false);
    for source in sources(text) {
        match words(source.1) {
            ["p", "sp", vertices, arcs, ""] if header.is_none() && edges.is_empty() => {
                header = Some([count(source, vertices)?, count(source, arcs)?]);
            }
            ["a", from, to, weight, ""] if !weight.is_empty() => {
                let [from, to] = [count(source, from)?, count(source, to)?];
                (highest, has_zero) = (highest.max(from).max(to), has_zero || from.min(to) == 0);
                let weight = match weight.parse::<u32>() {
                    Ok(whole) => limits.weigh(Cost::from(whole) * FINE_UNIT),
                    Err(_) => line::weight(weight).and_then(|weight| limits.weigh(weight)),
                };
                let weight = weight.map_err(|fault| source.bad_weight(fault))?;
                edges.push(Edge { from: from as Node, to: to as Node, weight, one_way: true });
            }
            _ => return Err(source.refusal("is not an arc, which in DIMACS looks like “a 1 2 15”")),
        }
        let (vertices, numbered) =
            (header.map_or(0, |[vertices, _]| vertices), highest.saturating_add(has_zero.into()));
        if vertices.max(numbered) > most_vertices {
            return Err(source.over_limit(most_vertices, "vertices", limits));
        } else if edges.len() > limits.edges {
            return Err(source.over_limit(limits.edges, "edges", limits));
        } else if header.is_some() && numbered > vertices {
            return Err(
                source.refusal(&format!("makes more vertices than the header's {vertices}"))
            );
        }
    }

    let first = usize::from(!has_zero);
    let [vertices, arcs] = header.unwrap_or([highest + 1 - first, edges.len()]);
    let (listed, promised) = (counted(edges.len(), "arc"), grouped(arcs));
    if edges.len() < arcs {
        return Err(Error::new(
            ErrorKind::CutOff,
            format!("The file is cut off: it has {listed}, and its header promises {promised}."),
        ));
    } else if vertices == 0 {
        return Err(Error::new(ErrorKind::Empty, "The header says that there are no vertices."));
    }
    let mut summary =
        format!("Read {} and {listed} as DIMACS, directed.", counted(vertices, "vertex"));
    if edges.len() > arcs {
        summary += &format!(" Note that the header counts only {promised}; all were read.");
    }
    if has_zero {
        summary += " The vertices are numbered from 0.";
    }
    for edge in &mut edges {
        (edge.from, edge.to) = (edge.from - first as Node, edge.to - first as Node);
    }
    let vertex = |number: usize| Vertex { name: number.to_string(), heuristic: None };
    let vertices = (first..first + vertices).map(vertex).collect();
    let mut graph = NamedGraph { vertices, edges, is_fine: true };
    graph.coarsen();
    Ok(GraphFile { graph, summary, ..GraphFile::default() })
}

/// A line `q FROM TO` for each trip, among `p` and `c` lines.
pub fn trips(text: &str, graph: &NamedGraph) -> Result<Vec<[Node; 2]>, Error> {
    let (mut trips, mut promised) = (Vec::new(), 0);
    for source in sources(text) {
        let find = |name| {
            let fault = || format!("names {}, which is not a vertex of the graph", shortened(name));
            graph.find(name).ok_or_else(|| source.refusal(&fault()))
        };
        match words(source.1) {
            ["p", "aux", "sp", "p2p", trips] => promised = count(source, trips)?,
            ["p", ..] => {}
            ["q", from, to, "", ""] if !to.is_empty() => trips.push([find(from)?, find(to)?]),
            _ => return Err(source.refusal("is not a trip, which looks like “q 1 5”")),
        }
    }
    match trips.len() {
        0 => {
            Err(Error::new(ErrorKind::Empty, "There are no trips. Write one a line, like “q 1 5”."))
        }
        listed if listed < promised => Err(Error::new(
            ErrorKind::CutOff,
            format!(
                "The file is cut off: it has {}, and its header promises {}.",
                counted(listed, "trip"),
                grouped(promised)
            ),
        )),
        _ => Ok(trips),
    }
}

/// A `.gr` file, whose vertices are numbered from 1.
pub fn write(title: &str, network: &Graph, weight: impl Fn(Cost) -> Cost) -> String {
    let mut text = format!("c {title}\np sp {} {}\n", network.node_count(), network.arcs().len());
    for from in 0..network.node_count() as Node {
        network.for_each_successor(from, |to, cost| {
            let _ = writeln!(text, "a {} {} {}", from + 1, to + 1, weight(cost));
        });
    }
    text
}

/// The lines that are neither blank nor comments.
fn sources(text: &str) -> impl Iterator<Item = Source<'_>> {
    Source::lines(text).filter(|source| {
        !source.1.trim_start().starts_with(['c', '#']) && !source.1.trim().is_empty()
    })
}

/// The first five words, with empty ones for any that are missing.
fn words(line: &str) -> [&str; 5] {
    let mut words = line.split_whitespace();
    std::array::from_fn(|_| words.next().unwrap_or_default())
}

fn count(source: Source, word: &str) -> Result<usize, Error> {
    let fault = || format!("has “{}” where a whole number belongs", shortened(word));
    word.parse().map_err(|_| source.refusal(&fault()))
}
