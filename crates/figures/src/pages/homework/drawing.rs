//! Changing the graph in its picture. Each change writes the text afresh, and the text is then read
//! like any other, so the two cannot disagree.

use pathcore::{Cost, Node};
use pathfiles::graphs::{self, Edge, INFINITE, NamedGraph, UNIT, Vertex};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Homework, case::LIMITS, draft::Draft};
use crate::kit::{
    network::{Network, diagram::Spot},
    picture::Point,
    stamp::Piece,
};

/// Names for new vertices. I and O come last, since they pass for numbers.
const LETTERS: &str = "ABCDEFGHJKLMNPQRSTUVWXYZIO";

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Stroke {
    Unpick,
    AddVertex,
    /// The next vertex picked is joined to the chosen one.
    Join,
    /// Two-way, then one way, then the other.
    Turn,
    Remove,
    Name(String),
    Heuristic(String),
    Weight(String),
    #[serde(skip)]
    Pick(Spot),
    #[serde(skip)]
    AddVertexAt(Point),
}

#[derive(Debug, Default)]
pub struct Bench {
    pub chosen: Option<Spot>,
    pub is_joining: bool,
    /// What is in the field in use, which may not be valid yet, and the state before it was touched.
    typing: Option<(Stroke, (Draft, Piece), Option<Spot>)>,
    /// Why the last change was not made.
    fault: Option<String>,
}

#[derive(Debug, Default, Serialize, JsonSchema)]
pub struct BenchView {
    /// Which controls to show: `nothing`, `vertex`, `joining` or `edge`.
    pub mode: &'static str,
    pub chosen: String,
    pub name: String,
    pub heuristic: String,
    pub weight: String,
    pub fault: Option<String>,
}

/// What is chosen after a change. A vertex's number may change with the names round it.
enum Next {
    Nothing,
    Vertex(String),
    Edge(usize),
}

impl Bench {
    /// After a change that was not a stroke, what was chosen may be gone.
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// More typing will be a change of its own.
    pub fn stop_typing(&mut self) {
        self.typing = None;
    }

    /// The chosen vertex, or the chosen edge.
    fn split(&self, graph: &NamedGraph) -> (Option<Node>, Option<usize>) {
        let edge = self.chosen.and_then(|spot| (spot as usize).checked_sub(graph.vertices.len()));
        (self.chosen.filter(|_| edge.is_none()), edge)
    }

    pub fn view(&self, graph: &Network) -> BenchView {
        let mut view =
            BenchView { mode: "nothing", fault: self.fault.clone(), ..BenchView::default() };
        match self.split(graph) {
            (Some(node), _) => {
                let Vertex { name, heuristic: estimate } = &graph.vertices[node as usize];
                view.mode = if self.is_joining { "joining" } else { "vertex" };
                (view.chosen, view.name) = (name.clone(), name.clone());
                view.heuristic = estimate.map_or(String::new(), |estimate| graph.text(estimate));
            }
            (_, Some(index)) => {
                let edge = &graph.edges[index];
                view.mode = "edge";
                view.chosen = graph.edge_name(edge);
                view.weight = graph.text(edge.weight);
            }
            _ => {}
        }
        match &self.typing {
            Some((Stroke::Name(text), ..)) => view.name.clone_from(text),
            Some((Stroke::Heuristic(text), ..)) => view.heuristic.clone_from(text),
            Some((Stroke::Weight(text), ..)) => view.weight.clone_from(text),
            _ => {}
        }
        view
    }
}

impl Homework {
    pub(super) fn stroke(&mut self, stroke: Stroke) {
        // All the typing in one field is one change, made afresh at each key. So `2,5` is refused
        // whole, and does not leave the 2 behind.
        let is_same_field =
            |earlier: &Stroke| std::mem::discriminant(earlier) == std::mem::discriminant(&stroke);
        let typing = self.bench.typing.take().filter(|typing| is_same_field(&typing.0));
        let piece = typing.as_ref().map_or(self.piece, |(_, before, _)| before.1);
        if let Some((_, (before, _), chosen)) = typing
            && before != self.draft
        {
            self.history.retract();
            self.draft = before;
            self.work_out();
            self.bench.chosen = chosen;
        }
        let (before, chosen) = (self.draft.clone(), self.bench.chosen);
        // Comments and columns are lost when a text is written afresh, so the store keeps both.
        let loses_text = self.piece == piece && graphs::write(&self.case.network).0 != before.text;
        self.bench.fault = self.redraw(&stroke).err();
        self.cursor = self.bench.chosen.unwrap_or(self.case.network.start);
        if before != self.draft {
            self.history.record((before.clone(), piece));
            if loses_text {
                self.piece = self.tally.new_piece();
            }
            self.tally.edit();
        }
        if matches!(stroke, Stroke::Name(_) | Stroke::Heuristic(_) | Stroke::Weight(_)) {
            self.bench.typing = Some((stroke, (before, piece), chosen));
        }
    }

    fn redraw(&mut self, stroke: &Stroke) -> Result<(), String> {
        let (mut graph, mut draft) = (self.case.network.graph.clone(), self.draft.clone());
        let network = &self.case.network;
        // The new text may imply other ends than the old one did.
        draft.choose_ends_of(network);
        let was_joining = std::mem::take(&mut self.bench.is_joining);
        let next = match (stroke, self.bench.split(&graph)) {
            (&Stroke::Pick(to), (Some(from), _))
                if was_joining && to != from && network.nodes().contains(&to) =>
            {
                let is_directed = draft.is_directed()
                    || !graph.edges.is_empty() && graph.edges.iter().all(|edge| edge.one_way);
                let known = graph.edges.iter().position(|edge| edge.leads(from, to));
                let edge = Edge { from, to, weight: graph.unit(), one_way: is_directed };
                graph.edges.extend(known.is_none().then_some(edge));
                Next::Edge(known.unwrap_or(graph.edges.len() - 1))
            }
            (&Stroke::Pick(spot), _) => {
                self.bench.chosen = Some(spot).filter(|&spot| (spot as usize) < self.spots());
                return Ok(());
            }
            (Stroke::Join, (Some(_), _)) => {
                self.bench.is_joining = true;
                return Ok(());
            }
            (Stroke::AddVertex, _) => {
                add_vertex(&mut graph, &mut draft, self.case.placement.emptiest(network))
            }
            (&Stroke::AddVertexAt(at), _) => add_vertex(&mut graph, &mut draft, at),
            (Stroke::Name(name), (Some(node), _)) => rename(&mut graph, &mut draft, node, name)?,
            (Stroke::Heuristic(text), (Some(node), _)) => {
                graph.vertices[node as usize].heuristic = match text.trim() {
                    "" => None,
                    text if graphs::is_infinite(text) => Some(INFINITE),
                    text => Some(
                        Some(number(&graph, text, "heuristic")?)
                            .filter(|&value| value >= 0)
                            .ok_or("A heuristic cannot be negative.")?,
                    ),
                };
                Next::Vertex(graph.name(node).into())
            }
            (Stroke::Weight(text), (_, Some(index))) => {
                graph.edges[index].weight = number(&graph, text, "weight")?;
                Next::Edge(index)
            }
            (Stroke::Turn, (_, Some(index))) => {
                graph.edges[index].turn();
                Next::Edge(index)
            }
            (Stroke::Remove, (Some(node), _)) => remove_vertex(&mut graph, node)?,
            (Stroke::Remove, (_, Some(index))) => {
                graph.edges.remove(index);
                Next::Nothing
            }
            _ => {
                self.bench.chosen = self.bench.chosen.filter(|_| was_joining);
                return Ok(());
            }
        };
        if graph != self.case.network.graph {
            self.draft = written_out(&graph, draft)?;
            self.work_out();
        }
        let graph = &self.case.network;
        self.bench.chosen = match next {
            Next::Nothing => None,
            Next::Vertex(name) => graph.find(&name),
            Next::Edge(index) => Some((graph.vertices.len() + index) as Spot),
        };
        Ok(())
    }
}

/// The draft with this graph for its text, if that reads back whole.
fn written_out(graph: &NamedGraph, mut draft: Draft) -> Result<Draft, String> {
    let (text, is_directed) = graphs::write(graph);
    draft.read_plainly(is_directed || graph.edges.is_empty() && draft.is_directed());
    let read = graphs::read(&text, &draft.options, &LIMITS)?.graph;
    let has_names = graph.vertices.iter().all(|vertex| read.find(&vertex.name).is_some());
    if !has_names
        || (read.vertices.len(), read.edges.len()) != (graph.vertices.len(), graph.edges.len())
    {
        return Err("That would be misread in the text. Try another name.".into());
    }
    (draft.text, draft.layout.is_tidied) = (text, true);
    Ok(draft)
}

fn number(graph: &NamedGraph, text: &str, what: &str) -> Result<Cost, String> {
    let thousandths =
        graphs::weight(text, &LIMITS).map_err(|fault| format!("That {what} {fault}."))?;
    Ok(thousandths * (graph.unit() / UNIT))
}

/// It gets the first free letter or, after those, number.
fn add_vertex(graph: &mut NamedGraph, draft: &mut Draft, at: Point) -> Next {
    let mut names = LETTERS
        .chars()
        .map(String::from)
        .chain((1..=LIMITS.vertices).map(|number| format!("v{number}")));
    let name = names.find(|name| graph.find(name).is_none()).unwrap_or_default();
    graph.vertices.push(Vertex { name: name.clone(), heuristic: None });
    draft.layout.places.insert(name.clone(), at);
    Next::Vertex(name)
}

fn rename(
    graph: &mut NamedGraph,
    draft: &mut Draft,
    node: Node,
    typed: &str,
) -> Result<Next, String> {
    let name = graphs::name(typed)
        .ok_or("A name needs a letter or a digit, and no brackets, commas or arrows.")?;
    if graph.find(name).is_some_and(|other| other != node) {
        return Err(format!("There is a vertex called {name} already."));
    }
    let old = std::mem::replace(&mut graph.vertices[node as usize].name, name.into());
    for end in
        draft.start.iter_mut().chain(draft.goals.iter_mut().flatten()).filter(|end| **end == old)
    {
        *end = name.into();
    }
    let place = draft.layout.places.remove(&old);
    draft.layout.places.extend(place.map(|at| (name.into(), at)));
    Ok(Next::Vertex(name.into()))
}

fn remove_vertex(graph: &mut NamedGraph, gone: Node) -> Result<Next, String> {
    if graph.vertices.len() == 1 {
        return Err("A graph needs a vertex to start from.".into());
    }
    graph.vertices.remove(gone as usize);
    graph.edges.retain(|edge| edge.from != gone && edge.to != gone);
    for end in graph.edges.iter_mut().flat_map(|edge| [&mut edge.from, &mut edge.to]) {
        *end -= Node::from(*end > gone);
    }
    Ok(Next::Nothing)
}
