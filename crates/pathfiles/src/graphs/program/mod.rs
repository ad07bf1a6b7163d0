//! A graph in JSON, or in a program that is not run: its literals and its calls to add edges.

mod literal;
mod scan;
mod shapes;

use crate::{
    Error, ErrorKind,
    graphs::{
        GraphFile, Job, line,
        parts::{Mention, Parts},
        plain,
        records::Ways,
        source::Source,
        table::columns,
        typed,
    },
};
use literal::Value;
use scan::{Binding, Program};
use shapes::Shape;

/// What a program calls its own working, and not a heuristic.
#[rustfmt::skip]
const WORKING: [&str; 12] = [
    "g", "f", "dist", "distances", "distance", "cost", "costs", "visited", "index", "parent", "parents", "degree",
];
const PLACES: [&str; 8] =
    ["pos", "position", "positions", "coords", "coordinates", "locations", "points", "directions"];

/// Whether any line opens a table or adds an edge.
pub fn is_program(text: &str) -> bool {
    text.contains(['[', '{', '('])
        && typed::sources(text).any(|source| scan::is_code(line::uncommented(source.1).trim()))
}

pub fn read(text: &str, job: &mut Job) -> Result<GraphFile, Error> {
    let (mut parts, mut lines) = (Parts::default(), typed::sources(text).collect::<Vec<_>>());
    // An indented line belongs to a function, whose `start` is not the graph's.
    let mut stated: Vec<_> = lines
        .extract_if(.., |source| !source.1.starts_with([' ', '\t']) || job.is_earlier())
        .collect();
    plain::take_stated(&mut stated, &mut parts, false)?;
    lines.extend(stated);

    let program = Program::scan(text, job.is_earlier())?;
    let mut used = add_heuristic(&program.bindings, &mut parts);
    let is_place = |binding: &&Binding| columns::says(&binding.name, &PLACES);
    let mut graphs: Vec<_> = program
        .bindings
        .iter()
        .filter(|binding| !is_place(binding))
        .filter_map(|binding| Some((binding, Shape::of(binding, &program)?)))
        .collect();
    // Small tables beside the graph are a program's working: a first frontier, or four directions.
    let is_weighted = graphs.iter().any(|graph| graph.1.is_weighted());
    let most = graphs.iter().map(|graph| graph.1.size()).max().unwrap_or(0);
    let is_large = |shape: &Shape| 2 * shape.size() >= most;
    let chosen =
        graphs.iter().position(|graph| is_large(&graph.1) && graph.1.is_weighted() == is_weighted);
    let Some(chosen) = chosen.or(graphs.iter().position(|graph| is_large(&graph.1))) else {
        return without_graph(text, &program, &used, job);
    };
    let (binding, shape) = graphs.remove(chosen);
    if let Some((_, source)) = program.faults.iter().find(|fault| fault.0 > 2 * binding.length) {
        return Err(not_literal(*source));
    }
    if let Some((other, _)) = graphs.iter().find(|graph| is_large(&graph.1)) {
        let line = other.value.source.0;
        parts
            .notes
            .push(format!("Note that line {line} begins another table, which was not read."));
    }
    for Binding { name, value, .. } in &program.bindings {
        if let Some((end, name)) = plain::end_named(name).zip(value.text()) {
            parts.ends[end].get_or_insert_with(|| Mention::loose(value.source, name));
        }
    }
    used.push(binding);
    let names = program.names_of(shape.vertex_count());
    used.extend(names.or(program.vertices()));
    lines.retain(|source| {
        !used.iter().any(|binding| binding.covers(source.0))
            && source.1.contains(char::is_alphanumeric)
    });

    match shape {
        Shape::Rows(mut rows) => {
            let heads = names
                .and_then(|names| Some((names.value.source.0, names.value.texts()?.join("\t"))));
            rows.splice(..0, heads);
            parts
                .passed_over
                .extend(lines.iter().map(|source| source.0).filter(|_| !program.is_data));
            typed::read(
                &rows.iter().map(typed::source).collect::<Vec<_>>(),
                parts,
                job.options,
                job.limits,
            )
        }
        Shape::Records(mut records) => {
            for source in lines {
                // Someone may type more edges under what they have pasted.
                let edge = line::read(source).ok().flatten().filter(|_| {
                    !source.1.contains(['=', '(', '"'])
                        && source.1.starts_with(char::is_alphanumeric)
                });
                let is_known = |name: &&str| {
                    (0..2).any(|end| records.edges.column(end).any(|known| known == *name))
                };
                match edge
                    .zip(edge.and_then(|edge| edge.weight))
                    .filter(|(edge, _)| edge.ends.iter().any(is_known))
                {
                    Some((edge, weight)) => {
                        records.add_edge(
                            source,
                            edge.ends,
                            &crate::graphs::graph::fine_weight(weight),
                        );
                        if edge.one_way != Some(true) && records.ways == Ways::Neighbours {
                            records.add_edge(
                                source,
                                [edge.ends[1], edge.ends[0]],
                                &crate::graphs::graph::fine_weight(weight),
                            );
                        }
                    }
                    None if program.is_data => {}
                    None => parts.passed_over.push(source.0),
                }
            }
            records.read(parts, job)
        }
    }
}

/// A program that is all heuristic values.
pub fn heuristics(text: &str) -> Result<Parts<'_>, Error> {
    let mut parts = Parts::default();
    add_heuristic(&Program::scan(text, false)?.bindings, &mut parts);
    Ok(parts)
}

/// Typed edges may come with a dict of heuristic values, or between brackets.
fn without_graph(
    text: &str,
    program: &Program,
    used: &[&Binding],
    job: &mut Job,
) -> Result<GraphFile, Error> {
    let is_bracket = |line: &str| {
        let line = line.trim().trim_end_matches([';', ',']);
        ["]", "}", "[", "{"].contains(&line) || line.contains('=') && line.ends_with(['[', '{'])
    };
    let kept = text.split('\n').zip(1..).map(|(line, at)| {
        if is_bracket(line) || used.iter().any(|binding| binding.covers(at)) { "" } else { line }
    });
    let (rest, mut parts) = (kept.collect::<Vec<_>>().join("\n"), Parts::default());
    add_heuristic(&program.bindings, &mut parts);
    let reading = plain::read(&rest, parts, job);
    let fault = program.faults.iter().max_by_key(|fault| fault.0);
    match (reading, fault) {
        (Ok(reading), _) if !program.is_data || job.is_earlier() || !text.contains('"') => {
            Ok(reading)
        }
        (_, Some(fault)) => Err(not_literal(fault.1)),
        (Err(refusal), _) if !used.is_empty() && !program.is_data && !rest.contains('(') => {
            Err(refusal)
        }
        _ => Err(Error::new(
            ErrorKind::Malformed,
            "No table in the text is a graph. Write one like {\"A\": {\"B\": 3}}, or like [[\"A\", \"B\", 3]].",
        )),
    }
}

fn not_literal(source: Source) -> Error {
    source.refusal("is neither a name in quotes nor a number, and the program is not run. Print the table, and paste that")
}

/// Returns the table that it took. One that is called a heuristic comes first.
fn add_heuristic<'a, 'b>(
    bindings: &'b [Binding<'a>],
    parts: &mut Parts<'a>,
) -> Vec<&'b Binding<'a>> {
    let is_called = |binding: &Binding| {
        columns::speaks_of_heuristic(&binding.name)
            || ["heur", "guess", "straight"]
                .iter()
                .any(|it| binding.name.to_ascii_lowercase().contains(it))
    };
    let pairs = |binding: &Binding<'a>| {
        let pair = |(item, at): (&Value<'a>, usize)| {
            let (name, value) = match (&item.key, item.list()) {
                (Some(key), _) if !key.is_variable() || binding.value.items()?.len() > 1 => {
                    (key.text()?.to_owned(), item.number()?)
                }
                (None, Some([name, value])) if is_called(binding) => {
                    (name.text()?.to_owned(), value.number()?)
                }
                (None, None) if is_called(binding) => (at.to_string(), item.number()?),
                _ => return None,
            };
            Some((Mention::loose(item.source, &name), value.to_owned()))
        };
        let items = binding.value.items().filter(|items| !items.is_empty())?;
        items.iter().zip(0..).map(pair).collect::<Option<Vec<_>>>()
    };
    // In a program of any size, a dict of numbers may be anything.
    let could_be = |binding: &&Binding| {
        !columns::says(&binding.name, &WORKING)
            && (bindings.len() <= 4
                || binding
                    .value
                    .items()
                    .is_some_and(|items| items.iter().any(|item| item.text() == Some("0"))))
    };
    let called = bindings.iter().filter(|binding| is_called(binding));
    let Some((binding, pairs)) = called
        .chain(bindings.iter().filter(could_be))
        .find_map(|binding| Some((binding, pairs(binding)?)))
    else {
        return Vec::new();
    };
    if !is_called(binding) {
        parts.notes.push(format!(
            "The table on line {} was taken as the heuristic.",
            binding.value.source.0
        ));
    }
    parts.heuristics.extend(pairs);
    vec![binding]
}
