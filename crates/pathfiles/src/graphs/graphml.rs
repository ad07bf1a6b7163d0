//! GraphML, as networkx, OSMnx, Gephi and yEd save it.

use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesStart, Event},
};

use crate::{
    Error, ErrorKind,
    graphs::{
        records::{Records, Ways},
        source::Source,
        table::{Field, Table},
    },
};

/// What a `<key>` declares.
#[derive(Default)]
struct Key {
    id: String,
    name: String,
    /// `node`, `edge` or `all`.
    owner: String,
    default: Option<String>,
}

/// `None` unless it is XML.
pub fn parse(text: &str) -> Option<Result<Records<'_>, Error>> {
    let is_xml =
        ["<?xml", "<graphml", "<!--", "<gexf"].iter().any(|it| text.trim_start().starts_with(it));
    is_xml.then(|| match text.contains("<graphml") {
        true => records(text),
        false => Err(Error::new(
            ErrorKind::Unsupported,
            "The file is XML, but not GraphML. Save the graph as GraphML, or its edges as CSV.",
        )),
    })
}

fn records(text: &str) -> Result<Records<'_>, Error> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let (mut records, mut keys) = (Records::new("GraphML", Ways::OneWay), Vec::<Key>::new());
    // The elements that are open, each with where its content begins and the field that it fills.
    let mut open = Vec::<(String, usize, String)>::new();
    let mut source = Source(1, text);
    loop {
        let at = reader.buffer_position() as usize;
        let passed = &source.1[..source.1.len() - (text.len() - at)];
        source = Source(source.0 + passed.matches('\n').count(), &text[at..]);
        let broken = || source.refusal("is where the GraphML stops making sense, or is cut off");
        match reader.read_event().map_err(|_| broken())? {
            Event::Start(element) => {
                let name = element.local_name().into_inner().to_owned();
                let fields = attributes(&element).ok_or_else(broken)?;
                let get = |key| {
                    fields.iter().find(|it| it.0 == key).map(|it| it.1.clone()).unwrap_or_default()
                };
                let mut field = String::new();
                match name.as_str() {
                    "key" => keys.push(Key {
                        id: get("id"),
                        name: get("attr.name"),
                        owner: get("for"),
                        default: None,
                    }),
                    "graph" if get("edgedefault") == "undirected" => records.ways = Ways::TwoWay,
                    "hyperedge" => return Err(source.refusal("joins more than two vertices")),
                    "data" => {
                        let id = get("key");
                        field =
                            keys.iter().find(|key| key.id == id).map_or(id, |key| key.name.clone());
                    }
                    "NodeLabel" | "EdgeLabel" => field = "label".into(),
                    _ => {}
                }
                if let Some(table) = table(&mut records, &name) {
                    table.begin_row(source);
                    for key in keys.iter().filter(|key| [&name, "all", ""].contains(&&*key.owner)) {
                        key.default.iter().for_each(|default| table.set(&key.name, default));
                    }
                    fields.iter().for_each(|(key, value)| table.set(key, value));
                }
                open.push((name, reader.buffer_position() as usize, field));
            }
            Event::End(_) => {
                let (name, start, field) = open.pop().ok_or_else(broken)?;
                let content = text[start..at].trim();
                let content = match content.strip_prefix("<![CDATA[") {
                    Some(raw) => raw.trim_end_matches("]]>").into(),
                    None => plain(content.split('<').next().unwrap_or_default()),
                };
                if let Some(key) = keys.last_mut().filter(|_| name == "default") {
                    key.default = Some(content);
                } else if !field.is_empty()
                    && !content.is_empty()
                    && let Some(owner) =
                        open.iter().rfind(|it| ["node", "edge", "graph"].contains(&&*it.0))
                    && let Some(table) = table(&mut records, &owner.0)
                {
                    // A datum that is called `id` or `source` does not rename its element.
                    let is_taken = ["id", "source", "target"].contains(&&*field);
                    table.set(&if is_taken { field + " (data)" } else { field }, &content);
                }
            }
            Event::Eof if open.is_empty() => return Ok(records),
            Event::Eof => {
                return Err(Error::new(
                    ErrorKind::CutOff,
                    "The GraphML file is cut off: it lacks its closing tags.",
                ));
            }
            _ => {}
        }
    }
}

fn table<'a, 'b>(records: &'b mut Records<'a>, element: &str) -> Option<&'b mut Table<'a>> {
    match element {
        "node" => Some(&mut records.vertices),
        "edge" => Some(&mut records.edges),
        _ => None,
    }
}

fn attributes(element: &BytesStart) -> Option<Vec<Field>> {
    let mut all = element.attributes();
    all.with_checks(false);
    all.map(|found| found.ok().map(|it| (it.key.0.into(), plain(&it.value)))).collect()
}

fn plain(text: &str) -> String {
    unescape(text).unwrap_or(text.into()).into()
}
