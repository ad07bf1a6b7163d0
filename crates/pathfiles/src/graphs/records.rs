//! A graph as a table of vertices and a table of edges, which is what most formats come down to.

use std::collections::{HashMap, HashSet};

use crate::{
    Doubt, Error,
    graphs::{
        GraphFile, Job,
        line::TypedEdge,
        parts::{Mention, Parts, two_way_doubt},
        source::Source,
        table::{Table, columns},
        typed::list,
    },
};

/// What a format says of the edges that do not say which way they run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ways {
    OneWay,
    TwoWay,
    /// Two-way, as a typed edge is.
    Usual,
    /// Two-way, with an offer of the other reading.
    Unsaid,
    /// Each vertex lists those that can be reached from it.
    Neighbours,
    /// The same, but an edge need be listed at only one of its ends.
    Lists,
}

pub struct Records<'a> {
    /// What it was taken as, if that is worth saying.
    format: &'static str,
    pub vertices: Table<'a>,
    pub edges: Table<'a>,
    pub ways: Ways,
    /// Whether a second edge between two vertices replaces the first.
    pub is_simple: bool,
    pub ends: [Option<Mention<'a>>; 2],
    pub more_goals: Vec<Mention<'a>>,
    pub notes: Vec<String>,
}

impl<'a> Records<'a> {
    pub fn new(format: &'static str, ways: Ways) -> Self {
        let (vertices, edges, ends, notes) = Default::default();
        Self {
            more_goals: Vec::new(),
            format,
            vertices,
            edges,
            ways,
            is_simple: false,
            ends,
            notes,
        }
    }

    pub fn add_vertex(&mut self, source: Source<'a>, id: &str) {
        self.vertices.begin_row(source);
        self.vertices.set("id", id);
    }

    /// `weight` may be empty.
    pub fn add_edge(&mut self, source: Source<'a>, [from, to]: [&str; 2], weight: &str) {
        self.edges.begin_row(source);
        self.edges.set("from", from);
        self.edges.set("to", to);
        if !weight.is_empty() {
            self.edges.set("weight", weight);
        }
    }

    /// `parts` has what stood round them.
    pub fn read(&self, parts: Parts, job: &mut Job) -> Result<GraphFile, Error> {
        let mut parts = parts;
        parts
            .notes
            .extend((!self.format.is_empty()).then(|| format!("It was taken as {}.", self.format)));
        parts.notes.extend(self.notes.iter().cloned());
        for (end, named) in parts.ends.iter_mut().zip(&self.ends) {
            *end = end.take().or(named.clone());
        }
        parts.more_goals.extend(self.more_goals.iter().cloned());
        let mut edges = self.edges.edges(&mut parts, job)?;
        let is_directed = job.options.is_directed();
        for (_, edge) in &mut edges {
            // What the reader asks for outranks "undirected" in the file.
            edge.one_way = edge.one_way.filter(|&is_one_way| is_one_way || !is_directed);
        }
        if self.is_simple {
            keep_last(&mut edges, is_directed || self.ways == Ways::OneWay);
        }
        let labels = self.add_vertices(&mut parts, &edges, job)?;
        self.add_edges(&mut parts, edges, job);
        relabel(&mut parts, &labels);
        parts.assemble(is_directed || self.ways == Ways::OneWay, job.limits)
    }

    fn add_edges<'b>(
        &self,
        parts: &mut Parts<'b>,
        mut edges: Vec<(Source<'b>, TypedEdge<'b>)>,
        job: &Job,
    ) {
        let is_directed = job.options.is_directed();
        let is_unsaid = !is_directed && edges.iter().all(|(_, edge)| edge.one_way.is_none());
        let mut one_way = |mut edges: Vec<(Source<'b>, TypedEdge<'b>)>, words: &str| {
            edges.iter_mut().for_each(|(_, edge)| edge.one_way = Some(true));
            parts
                .doubts
                .push(Doubt::new(words).or("Make them two-way", |it| it.directed = Some(false)));
            edges
        };
        let may_turn = is_unsaid && !job.is_earlier() && job.options.directed != Some(false);
        match self.ways {
            Ways::Neighbours | Ways::Lists => {
                let is_one_way =
                    self.ways == Ways::Neighbours && may_turn && twins(&edges).1 < edges.len();
                if is_one_way {
                    edges = one_way(
                        edges,
                        "Each edge runs one way, from the vertex that lists it, as a program would walk it.",
                    );
                }
                return list::merge(parts, edges, is_directed || is_one_way);
            }
            Ways::Unsaid if is_unsaid && !edges.is_empty() => match twins(&edges) {
                (_, alike) if may_turn && alike == edges.len() => {
                    return list::merge(parts, edges, false);
                }
                (turned, alike) if may_turn && alike < turned && 2 * turned > edges.len() => {
                    edges = one_way(
                        edges,
                        "Most edges are listed in both directions, and not all at one weight, so each runs one way.",
                    );
                }
                _ => parts.doubts.push(two_way_doubt(
                    "Nothing says which way the edges run, so they were taken as two-way.",
                )),
            },
            _ => {}
        }
        parts.edges.extend(edges);
    }

    /// Returns the label of each id, if the labels can serve as names.
    fn add_vertices<'b>(
        &'b self,
        parts: &mut Parts<'b>,
        edges: &[(Source, TypedEdge)],
        job: &Job,
    ) -> Result<HashMap<&'b str, &'b str>, Error> {
        let table = &self.vertices;
        let Some(first) = table.rows.first() else { return Ok(HashMap::new()) };
        let ends: HashSet<_> = edges.iter().flat_map(|(_, edge)| edge.ends).collect();
        // The edges may name their vertices by any field.
        let hits = |column: usize| table.column(column).filter(|cell| ends.contains(cell)).count();
        let [id, label] = [&columns::IDS[..], &columns::LABELS].map(|words| table.headed(words));
        let id = [id, label].into_iter().flatten().rev().max_by_key(|&column| hits(column));
        let id =
            id.ok_or_else(|| first.source.refusal("is a vertex with neither an id nor a name"))?;
        let named = table.rows.iter().filter(|row| !row.cell(id).is_empty());
        parts.vertices.extend(named.clone().map(|row| (row.source, row.cell(id))));
        if let Some(heuristic) = columns::heuristic(table) {
            table.add_heuristics(id, heuristic, parts, job);
        }

        let Some(label) = label.filter(|&label| label != id) else { return Ok(HashMap::new()) };
        let labels = named.map(|row| (row.cell(id), row.cell(label)));
        let mut labels: HashMap<_, _> = labels.filter(|pair| !pair.1.is_empty()).collect();
        let ids: HashSet<_> = ends.iter().copied().chain(table.column(id)).collect();
        let names: HashSet<_> = ids.iter().map(|id| *labels.get(id).unwrap_or(id)).collect();
        let is_short = |name: &&str| name.chars().count() <= job.limits.name_length;
        if names.len() < ids.len() || !names.iter().all(is_short) {
            parts.notes.push(
                "The vertices go by their ids, since their labels repeat or are too long.".into(),
            );
            labels.clear();
        }
        Ok(labels)
    }
}

/// How many edges are listed the other way too, and how many of those at the same weight.
fn twins(edges: &[(Source, TypedEdge)]) -> (usize, usize) {
    let mut weights = HashMap::<_, Vec<_>>::new();
    edges.iter().for_each(|(_, edge)| weights.entry(edge.ends).or_default().push(edge.weight));
    edges.iter().fold((0, 0), |(turned, alike), (_, edge)| {
        let back = weights.get(&[edge.ends[1], edge.ends[0]]);
        let is_alike = back.is_some_and(|back| back.contains(&edge.weight));
        (turned + usize::from(back.is_some()), alike + usize::from(is_alike))
    })
}

/// An edge that is given again keeps its place, and takes the new weight.
fn keep_last(edges: &mut Vec<(Source, TypedEdge)>, is_directed: bool) {
    let mut places = HashMap::new();
    for (source, edge) in std::mem::take(edges) {
        let [from, to] = edge.ends;
        let key = if is_directed || from < to { [from, to] } else { [to, from] };
        let place = *places.entry(key).or_insert(edges.len());
        match edges.get_mut(place) {
            Some((_, first)) => first.weight = edge.weight.or(first.weight),
            None => edges.push((source, edge)),
        }
    }
}

fn relabel<'a>(parts: &mut Parts<'a>, labels: &HashMap<&'a str, &'a str>) {
    let ends = parts.edges.iter_mut().flat_map(|(_, edge)| &mut edge.ends);
    let vertices = parts.vertices.iter_mut().map(|vertex| &mut vertex.1);
    for name in ends.chain(vertices).chain(parts.listed.iter_mut().flatten()) {
        *name = labels.get(name).unwrap_or(name);
    }
    let heuristics = parts.heuristics.iter_mut().map(|pair| &mut pair.0);
    for Mention { name, .. } in
        heuristics.chain(parts.ends.iter_mut().flatten()).chain(&mut parts.more_goals)
    {
        if let Some(&label) = labels.get(name.as_str()) {
            *name = label.into();
        }
    }
    parts.ids.extend(labels.iter().map(|(&id, &label)| (id, label)));
}
