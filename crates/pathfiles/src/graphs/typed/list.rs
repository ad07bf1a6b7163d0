//! Adjacency lists: a vertex and then its neighbours, as in `A: B 4, C 2`.

use std::collections::{HashMap, HashSet};

use crate::{
    Error,
    graphs::{
        line::{self, TypedEdge, is_number},
        parts::{Parts, two_way_doubt},
        source::Source,
    },
};

const PUNCTUATION: [char; 10] = [',', ';', ':', '=', '(', ')', '[', ']', '{', '}'];
const SHAPE: &str = "is not a list of neighbours, each with its weight, like “A: B 4, C 2”";

/// One vertex's line.
pub struct List<'a> {
    pub vertex: &'a str,
    rest: &'a str,
    has_arrow: bool,
}

impl<'a> List<'a> {
    /// `None` if the line is better read as one edge.
    pub fn find(line: &'a str) -> Option<Self> {
        let line = line::bare(line);
        let after = |mark: &str| {
            let (vertex, rest) = line.split_once(mark)?;
            Some(Self { vertex: line::name(vertex)?, rest: rest.trim(), has_arrow: mark != ":" })
        };
        let is_several = |list: &Self| {
            let is_one_edge =
                list.rest.rsplit_once(',').is_some_and(|halves| is_number(halves.1.trim()));
            (list.rest.starts_with(['(', '[']) || !is_one_edge)
                && (list.rest.contains(',') || list.words().any(is_number))
                && list
                    .edges(Source(0, line), None, &HashSet::new())
                    .is_ok_and(|edges| edges.len() > 1)
        };
        match line::FORWARDS.into_iter().find(|&arrow| line.contains(arrow)) {
            Some(arrow) => after(arrow).filter(is_several),
            // `A-B: 3` is an edge and its weight.
            None => {
                after(":").filter(|list| !is_number(list.rest) || line::ends(list.vertex).is_none())
            }
        }
    }

    fn pieces(&self) -> impl Iterator<Item = &'a str> {
        self.rest.split(PUNCTUATION).map(str::trim).filter(|piece| !piece.is_empty())
    }

    fn words(&self) -> impl Iterator<Item = &'a str> {
        self.pieces().flat_map(str::split_whitespace)
    }

    /// Whether it gives weights, if that can be told from this line alone.
    pub fn is_weighted(&self) -> Option<bool> {
        let (words, numbers) =
            (self.words().count(), self.words().filter(|word| is_number(word)).count());
        let inner = self.rest.strip_prefix(['[', '{']).unwrap_or(self.rest);
        match self.pieces().count() {
            0 => None,
            _ if numbers < words => Some(numbers > 0),
            _ if inner.contains(['(', '[', ':', '=']) => Some(true),
            1 => (words % 2 == 1).then_some(false),
            pieces => Some(pieces < words),
        }
    }

    /// `usual` is whether the other lines give weights, and `known` the vertices that have lines.
    pub fn edges(
        &self,
        source: Source,
        usual: Option<bool>,
        known: &HashSet<&str>,
    ) -> Result<Vec<TypedEdge<'a>>, Error> {
        let edge = |name, weight: Option<&str>| {
            let weight = weight.map(line::weight).transpose();
            Ok(TypedEdge {
                ends: [self.vertex, line::name(name).ok_or_else(|| source.refusal(SHAPE))?],
                weight: weight.map_err(|fault| source.bad_weight(fault))?,
                one_way: self.has_arrow.then_some(true),
            })
        };
        if self.pieces().all(|piece| ["-", "–", "—", "∅", "none"].contains(&piece)) {
            return Ok(Vec::new());
        }
        let doubt = "could be neighbours alone, or neighbours and weights. Write “1, 2” for two neighbours, or “1(2)” for one and its weight";
        match self.is_weighted().or(usual).ok_or_else(|| source.refusal(doubt))? {
            true => self
                .pairs()
                .ok_or_else(|| source.refusal(SHAPE))?
                .into_iter()
                .map(|pair| edge(pair.0, Some(pair.1)))
                .collect(),
            false if self.rest.contains(',') || known.contains(self.rest) => {
                self.pieces().map(|name| edge(name, None)).collect()
            }
            false => self.words().map(|name| edge(name, None)).collect(),
        }
    }

    /// Each name and its weight. A name runs on over spaces until a number ends it.
    fn pairs(&self) -> Option<Vec<(&'a str, &'a str)>> {
        let mut parts = Vec::new();
        for mut piece in self.pieces() {
            while !piece.is_empty() {
                let starts = piece.match_indices(char::is_whitespace).map(|space| space.0);
                let is_weight =
                    |&at: &usize| piece[at..].split_whitespace().next().is_some_and(is_number);
                let mut cuts = starts.filter(|at| parts.len() % 2 == 1 || is_weight(at));
                let (part, rest) = piece.split_at(cuts.next().unwrap_or(piece.len()));
                parts.push(part);
                piece = rest.trim_start();
            }
        }
        let pair = |pair: &[&'a str]| Some((pair[0], *pair.get(1).filter(|word| is_number(word))?));
        parts.chunks(2).map(pair).collect()
    }
}

/// Adds the `listed` edges. Lists name a two-way edge from both of its ends, and it counts once.
pub fn merge<'a>(parts: &mut Parts<'a>, listed: Vec<(Source<'a>, TypedEdge<'a>)>, directed: bool) {
    parts.listed = listed.iter().map(|(_, edge)| edge.ends).collect();
    let mut kept = Vec::new();
    // By their ends, the weights of the edges without an arrow that no later one has answered.
    let mut unpaired = HashMap::<[&str; 2], Vec<_>>::new();
    // An edge with an arrow never waits for a twin, but it may disagree with one that does.
    let mut arrows = Vec::new();
    for &(source, edge) in &listed {
        let [from, to] = edge.ends;
        if let Some(weights) = unpaired.get_mut(&[to, from])
            && let Some(twin) = weights.iter().position(|&weight| weight == edge.weight)
        {
            weights.remove(twin);
            continue;
        }
        kept.push((source, edge));
        match edge.one_way {
            _ if from == to => {}
            None => unpaired.entry(edge.ends).or_default().push(edge.weight),
            Some(_) => arrows.push(edge.ends),
        }
    }
    unpaired.retain(|_, weights| !weights.is_empty());
    if directed {
        kept = listed;
    } else if unpaired.keys().chain(&arrows).any(|&[from, to]| unpaired.contains_key(&[to, from])) {
        parts.notes.push("The lists give an edge two weights, so every edge is one-way.".into());
        kept = listed;
        kept.iter_mut().for_each(|sourced| sourced.1.one_way = Some(true));
    } else if !unpaired.is_empty() {
        parts.doubts.push(two_way_doubt(
            "Some edges are listed from one end only, and were taken as two-way.",
        ));
    }
    parts.edges.extend(kept);
    tiny_sort::stable::sort_by_key(&mut parts.edges, |sourced| sourced.0.0);
}
