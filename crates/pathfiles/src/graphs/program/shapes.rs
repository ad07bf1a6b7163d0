//! The ways in which a literal can be a graph.

use std::collections::HashSet;

use super::{
    literal::Value,
    scan::{Binding, Program, ways_of},
};
use crate::graphs::{
    line::{is_among, is_number},
    records::{Records, Ways},
    table::{Table, columns},
    typed::{Line, matrix::is_box},
};

/// The keys under which a neighbour's record may name it.
#[rustfmt::skip]
const NEIGHBOUR: [&str; 12] =
    ["to", "target", "node", "neighbor", "neighbour", "destination", "dest", "vertex", "city", "v", "id", "name"];

pub enum Shape<'a> {
    /// Rows of numbers, for the reader of matrices.
    Rows(Vec<Line>),
    Records(Box<Records<'a>>),
}

impl<'a> Shape<'a> {
    pub fn of(binding: &Binding<'a>, program: &Program<'a>) -> Option<Self> {
        let value = Some(&binding.value).filter(|value| !is_frame(value))?;
        let is_vertices =
            program.vertices().is_some_and(|vertices| std::ptr::eq(vertices, binding));
        if !binding.is_called
            && !columns::says(&binding.name, &["edges", "links"])
            && let Some(rows) = matrix(value)
        {
            return Some(Self::Rows(rows));
        }
        let listed = (!is_vertices).then(|| edges(binding, program)).flatten();
        let mut records = listed.or_else(|| neighbours(binding, program))?;
        if let Some(vertices) = program.vertices().filter(|_| !is_vertices) {
            add_vertices(&mut records, &vertices.value);
        }
        (!records.edges.rows.is_empty()).then(|| Self::Records(Box::new(records)))
    }

    /// How many edges it has, or boxes.
    pub fn size(&self) -> usize {
        match self {
            Self::Rows(rows) => rows.len() * rows.len() / 2,
            Self::Records(records) => records.edges.rows.len(),
        }
    }

    /// That of a matrix, and else 0.
    pub fn vertex_count(&self) -> usize {
        if let Self::Rows(rows) = self { rows.len() } else { 0 }
    }

    pub fn is_weighted(&self) -> bool {
        match self {
            Self::Rows(_) => true,
            Self::Records(records) => {
                (2..records.edges.width()).any(|at| records.edges.is_numeric(at))
            }
        }
    }
}

/// Lists of numbers that are square, or too wide to be edges and too odd to be neighbours.
fn matrix(value: &Value) -> Option<Vec<Line>> {
    let items = value.items().filter(|items| items.len() > 1)?;
    let rows: Vec<_> = items.iter().map(Value::texts).collect::<Option<_>>()?;
    let is_keyed = value.entries().is_some();
    let is_square = rows.iter().all(|row| row.len() == rows.len());
    let has_diagonal = rows.iter().enumerate().all(|(at, row)| {
        row.get(at).or(row.last()).is_some_and(|cell| *cell == "0" || !is_number(cell))
    });
    let is_matrix = match is_keyed {
        true => is_square && has_diagonal,
        false => {
            is_square && (rows.len() > 2 || has_diagonal)
                || has_diagonal
                    && rows.iter().any(|row| row.len() != 3)
                    && rows.iter().any(|row| row.len() > 2)
        }
    };
    let line = |(item, row): (&Value, &Vec<&str>)| {
        let label = if is_keyed { format!("{}: ", item.name()) } else { String::new() };
        (item.source.0, format!("{label}[{}]", row.join(", ")))
    };
    (is_matrix && rows.iter().flatten().all(|cell| is_box(cell)))
        .then(|| items.iter().zip(&rows).map(line).collect())
}

/// Whether it is a record with a field for each end of an edge.
pub fn names_both_ends(value: &Value) -> bool {
    let mut table = Table::default();
    table.begin_row(value.source);
    add_fields(&mut table, value);
    !columns::ends(&table.heads).contains(&None)
}

/// Whether a dict is a data frame, with a list for each column. A graph's keys would be found in
/// its lists too.
fn is_frame(value: &Value) -> bool {
    [["source", "target"], ["from", "to"], ["src", "dst"]].iter().any(|&[from, to]| {
        let mut lists = value.items().unwrap_or_default().iter().map(Value::texts);
        value.get(&[from]).is_some()
            && value.get(&[to]).is_some()
            && lists.all(|list| list.is_some_and(|list| !list.contains(&to)))
    })
}

/// `[(A, B, 4)]`, `[{from: A, to: B}]` or `{(A, B): 4}`.
fn edges<'a>(binding: &Binding<'a>, program: &Program<'a>) -> Option<Records<'a>> {
    let mut records = Records::new("", program.ways.unwrap_or(Ways::Unsaid));
    records.is_simple = program.is_simple;
    let items = binding.value.items()?;
    // A call or two between variables is in a loop.
    let has_variables =
        |call: &Value| call.items().is_some_and(|it| it.iter().take(2).any(Value::is_variable));
    (!binding.is_called || items.len() > 2 || !items.iter().any(has_variables)).then_some(())?;
    // In `{s: {u: 1, v: 2}}`, u and v are vertices and not the fields of an edge.
    let first = items.first()?;
    let has_names = || {
        first.items().into_iter().flatten().any(|it| it.text().is_some() && it.number().is_none())
    };
    let are_records = match first.key {
        // The first record may be the one that lacks an end.
        None if first.entries().is_some() && !program.is_earlier => {
            items.iter().any(names_both_ends)
        }
        _ => names_both_ends(first) && (first.key.is_none() || has_names()),
    };
    for item in items {
        if are_records {
            item.entries()?;
            records.edges.begin_row(item.source);
            add_fields(&mut records.edges, item);
            continue;
        }
        let fields: Vec<&Value> = match (&item.key, item.list().and_then(<[_]>::split_first)) {
            (Some(key), _) => key.list()?.iter().chain([item]).collect(),
            (_, Some((ends, rest)))
                if ends.texts().is_some()
                    && rest.iter().all(|it| it.text().is_some())
                    && rest.len() == 1 =>
            {
                ends.list()?.iter().chain(rest).collect()
            }
            _ => item.items()?.iter().collect(),
        };
        let mut fields = &fields[..];
        // Kruskal's algorithm likes the weight first.
        let leading = fields.first()?.number().filter(|_| {
            fields.len() == 3
                && fields[1..].iter().all(|it| it.text().is_some() && it.number().is_none())
        });
        fields = &fields[usize::from(leading.is_some())..];
        let [from, to, rest @ ..] = fields else { return None };
        // A name and a number are a vertex and its heuristic value, or one of its coordinates.
        (binding.is_called
            || from.number().is_some()
            || to.number().is_none()
            || items.iter().any(|it| {
                it.list().is_some_and(|it| it.get(1).is_some_and(|it| it.number().is_none()))
            }))
        .then_some(())?;
        records.add_edge(item.source, [from.text()?, to.text()?], leading.unwrap_or_default());
        add_rest(&mut records.edges, rest, item.key.is_some())?;
        if let Some(ways) = ways_of(item.maker, false) {
            records.edges.set("directed", if ways == Ways::OneWay { "true" } else { "false" });
        }
    }
    // Ragged lists of numbers are each a vertex's neighbours.
    let length = |item: &Value| item.items().map(<[_]>::len);
    let is_ragged = items.iter().any(|item| {
        length(item) != length(&items[0])
            && item.texts().is_some_and(|it| it.iter().all(|it| is_number(it)))
    });
    let is_adjacency = columns::says(&binding.name, &["adj", "adjacency"])
        && items.iter().all(|it| {
            it.texts().is_some_and(|it| {
                it.iter().all(|it| it.parse().is_ok_and(|at: usize| at < items.len()))
            })
        });
    (binding.is_called || !is_ragged && !is_adjacency).then_some(records)
}

/// What follows the ends of an edge: a weight, more numbers, keywords, or a dict of attributes.
fn add_rest(table: &mut Table, rest: &[&Value], is_keyed_by_ends: bool) -> Option<()> {
    let mut has_weight = false;
    for (at, value) in rest.iter().enumerate() {
        match value.text() {
            Some(text) if value.key.is_some() && !is_keyed_by_ends => table.set(value.name(), text),
            Some(_) if value.is_nothing() => {}
            Some(text)
                if !has_weight
                    && (value.number().is_some()
                        || value.is_variable() && !is_among(&["true", "false"], text)) =>
            {
                table.set("weight", text);
                has_weight = true;
            }
            Some(text) => table.set(&format!("item {}", at + 3), text),
            None if value.key.is_some() && !is_keyed_by_ends => {}
            None => {
                value.items().filter(|items| items.iter().all(|item| item.key.is_some()))?;
                add_fields(table, value);
            }
        }
    }
    Some(())
}

/// Its keyed texts, and those of the records inside it, as under Cytoscape's `data`.
fn add_fields(table: &mut Table, record: &Value) {
    for field in record.entries().unwrap_or_default() {
        match field.text() {
            Some(_) if field.is_nothing() => {}
            Some(text) => table.set(field.name(), text),
            // D3 puts the whole vertex in place of its id.
            None if is_among(&["source", "target", "from", "to"], field.name()) => {
                table.set(
                    field.name(),
                    field.get(&["id", "name"]).and_then(Value::text).unwrap_or_default(),
                );
            }
            None if is_among(
                &["data", "attributes", "properties", "metadata", "attrs"],
                field.name(),
            ) =>
            {
                add_fields(table, field)
            }
            None => {}
        }
    }
}

/// Each vertex, by its key, its record or its place, with those that can be reached from it.
fn neighbours<'a>(binding: &Binding<'a>, program: &Program<'a>) -> Option<Records<'a>> {
    let items = binding.value.items()?;
    let is_said = program.is_data && program.ways == Some(Ways::TwoWay)
        || ways_of(binding.value.maker, program.is_simple) == Some(Ways::TwoWay);
    let mut records = Records::new("", if is_said { Ways::Lists } else { Ways::Neighbours });
    let ids =
        program.vertices().and_then(|it| it.value.list()).filter(|list| list.len() == items.len());
    let keys: HashSet<_> = items.iter().map(Value::name).collect();
    let mut is_linked = false;
    // Lists with no keys are for the vertices in turn, from 1 if that is how the neighbours count.
    let heads = items
        .iter()
        .filter_map(Value::list)
        .flatten()
        .filter_map(|it| it.text().or(it.list()?.first()?.text()));
    let (has, count) =
        (|name: &str| heads.clone().any(|head| head == name), items.len().to_string());
    let first = usize::from(has(&count) && !has("0") && !program.is_earlier);
    let names = program
        .names_of(items.len())
        .and_then(|it| it.value.texts())
        .filter(|names| has(names[0]) || has(names[1]));
    for (at, item) in items.iter().enumerate() {
        let inner = item
            .get(&columns::NEIGHBOURS[..9])
            .filter(|inner| inner.items().is_some() || inner.is_nothing());
        let id = match &item.key {
            Some(key) => Some(key.text()?),
            None if inner.is_some() => {
                Some(item.get(&NEIGHBOUR[10..]).or(item.get(&NEIGHBOUR))?.text()?)
            }
            None => ids
                .and_then(|ids| ids[at].get(&["id"])?.text())
                .or(names.as_ref().map(|names| names[at])),
        };
        let id = id.map_or((first + at).to_string(), String::from);
        records.add_vertex(item.source, &id);
        if inner.is_some() {
            add_fields(&mut records.vertices, item);
        }
        // A record in a list is a vertex's own, unless its keys are other places in that list.
        let is_own =
            item.key.is_none() && item.entries().is_some_and(|it| !is_number(it[0].name()));
        let list = inner.or((!is_own).then_some(item))?;
        let mut rest = if list.is_nothing() { &[][..] } else { list.items()? };
        while let [first, later @ ..] = rest {
            rest = later;
            let pair = first.list().unwrap_or_default();
            let (to, more): (&str, Vec<&Value>) = match (first.key.as_ref(), pair, later) {
                (Some(key), ..)
                    if first.number().is_some()
                        || first.items().is_some()
                        || first.is_nothing() =>
                {
                    (key.text()?, if pair.is_empty() { vec![first] } else { pair.iter().collect() })
                }
                (Some(_), ..) => return None,
                _ if first.get(&["nodes"]).is_some() => return None,
                (_, [weight, to], _)
                    if weight.number().is_some() && to.number().is_none() && !is_number(&id) =>
                {
                    (to.text()?, vec![weight])
                }
                (_, [to, more @ ..], _) => (to.text()?, more.iter().collect()),
                _ if first.entries().is_some() => match (first.get(&NEIGHBOUR), first.entries()?) {
                    (Some(to), _) => (to.text()?, vec![first]),
                    (None, [only]) => (only.name(), vec![only]),
                    _ => return None,
                },
                (_, _, [weight, later @ ..])
                    if weight.number().is_some() && first.number().is_none() =>
                {
                    rest = later;
                    (first.text()?, vec![weight])
                }
                _ => (first.text()?, Vec::new()),
            };
            // Coordinates are numbers that name no vertex.
            (!is_number(to)
                || to.parse::<u64>().is_ok()
                    && (is_number(&id) || keys.contains(to) || !more.is_empty()))
            .then_some(())?;
            is_linked |= keys.contains(to)
                || item.key.is_none()
                    && (inner.is_some() || ids.is_some() || names.is_some() || is_number(to))
                || item.key.is_some()
                    && items.len() == 1
                    && !first.is_variable()
                    && !columns::speaks_of_weight(to);
            records.add_edge(first.source, [&id, to], "");
            add_rest(
                &mut records.edges,
                &more,
                first.key.is_some() || more.first().is_some_and(|it| it.key.is_some()),
            )?;
            records.edges.set("from", &id);
            records.edges.set("to", to);
        }
    }
    // `{A: {x: 1, y: 2}}` describes its vertices, and does not join them.
    let is_described = records
        .edges
        .column(1)
        .all(|to| columns::speaks_of_place(to) || columns::speaks_of_heuristic(to));
    (is_linked
        || !is_described
            && binding.value.entries().is_some_and(|entries| {
                entries.iter().all(|it| {
                    !it.key.as_ref().is_some_and(|key| key.is_variable())
                        || !binding.value.maker.is_empty()
                })
            }))
    .then_some(records)
}

/// From a list of names or of records, or from records by their ids.
fn add_vertices<'a>(records: &mut Records<'a>, vertices: &Value<'a>) {
    let mut ends = columns::ends(&records.edges.heads).into_iter().flatten();
    let are_numbered = ends.all(|end| records.edges.column(end).all(is_number));
    let items = vertices.items().unwrap_or_default();
    for (at, item) in items.iter().enumerate() {
        let own = item.text().or(item.list().and_then(|list| list.first()?.text()));
        // D3's links may give a vertex by its place in the list.
        let id = if item.key.is_some() { Some(item.name()) } else { None };
        records.add_vertex(item.source, id.unwrap_or(&at.to_string()));
        if let Some(name) = own.filter(|_| id.is_none()) {
            let is_id = is_number(name) || !are_numbered;
            records.vertices.set(if is_id { "id" } else { "name" }, name);
        }
        add_fields(&mut records.vertices, item);
        if let Some(id) = item.get(&["id", "key"]).and_then(Value::text) {
            let is_by_place = !is_number(id) && are_numbered;
            records.vertices.set("id", &if is_by_place { at.to_string() } else { id.into() });
            if is_by_place {
                records.vertices.set("label", id);
            }
        }
    }
}
