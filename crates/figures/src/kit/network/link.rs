//! A graph and its search as a link. `docs/links.md` describes the format.

use std::{fmt::Write, str::FromStr};

use pathcore::{Algorithm, Cost, Node};

use super::{
    Edge, HEAVIEST, LONGEST_NAME, MOST_EDGES, MOST_VERTICES, Network, Vertex, study::Study,
};
use crate::kit::{
    link::{self, LinkError},
    picture::Point,
};

const VERSION: u32 = 1;

const MOST_BYTES: usize = 16_000;

pub fn write(study: &Study) -> String {
    link::seal(VERSION, &link::pack(lines(study).as_bytes()))
}

fn lines(study: &Study) -> String {
    let Network { vertices, edges, start, goal, .. } = &study.network;
    let or_empty = |value: Option<i64>| value.map_or(String::new(), |value| value.to_string());
    let goal = or_empty(goal.map(i64::from));
    let mut text = format!("{}\t{start}\t{goal}", study.search.algorithm().id());
    for Vertex { name, at, guess } in vertices {
        let _ = write!(text, "\nv\t{}\t{}\t{}\t{name}", at.x as u16, at.y as u16, or_empty(*guess));
    }
    for Edge { from, to, weight, one_way } in edges {
        let _ = write!(text, "\ne\t{from}\t{to}\t{weight}\t{}", if *one_way { 1 } else { 2 });
    }
    text
}

pub fn read(link: &str, to_scale: bool) -> Result<(Network, Algorithm), LinkError> {
    parse(&text_of(link::open(VERSION, link)?, MOST_BYTES)?, to_scale)
}

pub fn text_of(payload: &str, limit: usize) -> Result<String, LinkError> {
    String::from_utf8(link::unpack(payload, limit)?).map_err(|_| LinkError::Damaged)
}

/// The lines of an unpacked link.
pub fn parse(text: &str, to_scale: bool) -> Result<(Network, Algorithm), LinkError> {
    let mut lines = text.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let Some([algorithm, start, goal]) =
        lines.next().and_then(|fields| <[_; 3]>::try_from(fields).ok())
    else {
        return Err(LinkError::Damaged);
    };
    let mut network =
        Network { start: field(start)?, goal: optional(goal)?, ..Network::empty(to_scale) };
    for line in lines {
        match line[..] {
            ["v", x, y, guess, name] if !name.is_empty() && network.find(name).is_none() => {
                let at = Point::new(field::<u16>(x)?.into(), field::<u16>(y)?.into());
                network.vertices.push(Vertex { name: name.into(), at, guess: optional(guess)? });
                network.place(network.nodes().end - 1, at);
            }
            ["e", from, to, weight, ways @ ("1" | "2")] => {
                let (from, to, weight) = (field(from)?, field(to)?, field(weight)?);
                if weight < 0 {
                    return Err(LinkError::Damaged);
                }
                network.edges.push(Edge { from, to, weight, one_way: ways == "1" });
            }
            _ => return Err(LinkError::Damaged),
        }
    }
    check(&network)?;
    let algorithm = Algorithm::CLASSIC.iter().copied().find(|known| known.id() == algorithm);
    Ok((network, algorithm.ok_or(LinkError::Damaged)?))
}

fn check(network: &Network) -> Result<(), LinkError> {
    let Network { vertices, edges, start, goal, .. } = network;
    let ends = edges.iter().flat_map(|edge| [edge.from, edge.to]).chain([*start]).chain(*goal);
    let costs = edges
        .iter()
        .map(|edge| edge.weight)
        .chain(vertices.iter().filter_map(|vertex| vertex.guess));
    if ends.max() >= Some(vertices.len() as Node) {
        return Err(LinkError::Damaged);
    }
    let fits = vertices.len() <= MOST_VERTICES
        && edges.len() <= MOST_EDGES
        && costs.fold(0, Cost::max) <= HEAVIEST
        && vertices.iter().all(|vertex| vertex.name.chars().count() <= LONGEST_NAME);
    if fits { Ok(()) } else { Err(LinkError::TooBig) }
}

pub fn field<T: FromStr>(text: &str) -> Result<T, LinkError> {
    text.parse().map_err(|_| LinkError::Damaged)
}

fn optional<T: FromStr>(text: &str) -> Result<Option<T>, LinkError> {
    (!text.is_empty()).then(|| field(text)).transpose()
}
