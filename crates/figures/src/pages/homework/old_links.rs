//! Opens the links and stored work of earlier releases. `docs/links.md` describes their formats.

use course::Neighbours;
use pathcore::{Algorithm, Cost, Node};
use pathfiles::graphs::{self, Edge, NamedGraph, Vertex};

use super::{
    case::LIMITS,
    draft::{Draft, algorithm, field, point},
    layout::Layout,
};
use crate::kit::{link::LinkError, network::Network};

/// `text` is the unpacked payload of a link of a version from 1 to 3.
pub fn homework(version: u32, text: &str) -> Result<Draft, LinkError> {
    let mut draft = match version {
        1 => graph(text).map(|(network, algorithm)| Draft::of(&network, algorithm))?,
        2 => version_2(text)?,
        _ => version_3(text)?,
    };
    // It keeps the graph that it showed, where today's reader would make another of the text.
    let mut earlier = draft.options.clone();
    earlier.earlier = Some(true);
    let read = |options| graphs::read(&draft.text, options, &LIMITS).map(|it| it.graph);
    if read(&earlier).is_ok_and(|then| read(&draft.options) != Ok(then)) {
        draft.options = earlier;
    }
    Ok(draft)
}

/// From the editor that the graphs page had, whose heuristic was the straight line to the goal.
pub fn drawn_to_scale(text: &str) -> Result<Draft, LinkError> {
    let (mut network, algorithm) = graph(text)?;
    network.use_straight_lines();
    Ok(Draft::of(&network, algorithm))
}

/// A priority queue then got its neighbours in name order, whatever the link says.
fn version_3(text: &str) -> Result<Draft, LinkError> {
    let mut draft = Draft::parse(text)?;
    let order = draft.algorithm.order();
    if order.reads_cost() || order.reads_heuristic() {
        draft.rules.neighbours = Neighbours::Name;
    }
    Ok(draft)
}

/// The direction and the ends, the last graph that could be read, and the text.
fn version_2(whole: &str) -> Result<Draft, LinkError> {
    let (head, rest) = whole.split_once('\n').ok_or(LinkError::Damaged)?;
    let (lines, text) = rest.split_once("\n\n").ok_or(LinkError::Damaged)?;
    let [directed @ ("0" | "1"), start, goal] = head.split('\t').collect::<Vec<_>>()[..] else {
        return Err(LinkError::Damaged);
    };
    let (network, algorithm) = graph(lines)?;
    let [start, goal] = [start, goal].map(|end| end.strip_prefix('=').map(String::from));
    let (goals, layout) = (goal.map(|goal| vec![goal]), Layout::of(&network, true));
    let mut draft = Draft { start, goals, layout, ..Draft::new(text.into(), algorithm) };
    draft.read_plainly(directed == "1");
    Ok(draft)
}

/// A search and its ends, and then a line for each vertex and each edge.
fn graph(text: &str) -> Result<(Network, Algorithm), LinkError> {
    let mut lines = text.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let [search, start, goal] = lines.next().unwrap_or_default()[..] else {
        return Err(LinkError::Damaged);
    };
    let goals = (!goal.is_empty()).then(|| field(goal)).into_iter().collect::<Result<_, _>>()?;
    let mut network = Network::new(NamedGraph::default(), field(start)?, goals);
    let cost = |text| field::<u32>(text).map(Cost::from);
    for line in lines {
        match line[..] {
            _ if network.vertices.len() > LIMITS.vertices || network.edges.len() > LIMITS.edges => {
                return Err(LinkError::TooBig);
            }
            ["v", x, y, estimate, name] if !name.is_empty() => {
                let heuristic = (!estimate.is_empty()).then(|| cost(estimate)).transpose()?;
                network.graph.vertices.push(Vertex { name: name.into(), heuristic });
                network.places.push(point(x, y)?);
            }
            ["e", from, to, weight, ways @ ("1" | "2")] => {
                let (from, to, weight) = (field(from)?, field(to)?, cost(weight)?);
                network.graph.edges.push(Edge { from, to, weight, one_way: ways == "1" });
            }
            _ => return Err(LinkError::Damaged),
        }
    }
    let ends = network.edges.iter().flat_map(|edge| [edge.from, edge.to]);
    let last: Option<Node> = ends.chain([network.start]).chain(network.goals.iter().copied()).max();
    match last.is_some_and(|last| network.nodes().contains(&last)) {
        true => Ok((network, algorithm(search)?)),
        false => Err(LinkError::Damaged),
    }
}
