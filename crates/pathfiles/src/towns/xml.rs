//! The XML format, as the website's Export button, Overpass and editors write it.

use std::{
    borrow::Cow,
    error::Error,
    io::{BufRead, ErrorKind, Read, Take},
    str::FromStr,
};

use quick_xml::{
    XmlVersion,
    events::{BytesStart, Event},
};

use crate::towns::{
    Extract, MAX_BYTES, Refusal,
    restrictions::{Member, Relation},
    tags::Tags,
};

const EVENTS_IN_A_SLICE: usize = 4000;

pub(crate) struct Xml {
    events: quick_xml::Reader<Take<Box<dyn BufRead>>>,
    buffer: Vec<u8>,
    has_begun: bool,
    /// How many elements are open.
    depth: usize,
    element: Option<Open>,
}

/// An element of the map whose end has not come yet.
struct Open {
    id: i64,
    depth: usize,
    kind: Kind,
    tags: Vec<[String; 2]>,
}

enum Kind {
    Node,
    Way(Vec<i64>),
    Relation(Vec<Member>),
    /// How Overpass says that it ran out of time or memory.
    Remark(String),
}

impl Xml {
    pub fn new(source: impl BufRead + 'static) -> Box<Self> {
        let source: Box<dyn BufRead> = Box::new(source);
        let mut events = quick_xml::Reader::from_reader(source.take(MAX_BYTES + 1));
        events.config_mut().expand_empty_elements = true;
        Box::new(Self { events, buffer: Vec::new(), has_begun: false, depth: 0, element: None })
    }

    /// Returns whether it has reached the end.
    pub fn advance(&mut self, extract: &mut Extract) -> Result<bool, Refusal> {
        for _ in 0..EVENTS_IN_A_SLICE {
            self.buffer.clear();
            let event = self.events.read_event_into(&mut self.buffer);
            if self.events.get_ref().limit() == 0 {
                return Err(Refusal::TooLarge);
            }
            let damaged = |cause: &dyn Error| Refusal::Damaged {
                place: format!("at byte {}", self.events.buffer_position()),
                cause: cause.to_string(),
            };
            match event {
                Ok(Event::Start(element)) => {
                    match (self.depth, element.name().0) {
                        (0, "osm") => self.has_begun = true,
                        (0, _) => return Err(Refusal::NotOsm),
                        _ => open(&element, self.depth, &mut self.element, extract)
                            .map_err(|cause| damaged(&*cause))?,
                    }
                    self.depth += 1;
                }
                Ok(Event::Text(text)) => {
                    if let Some(Open { kind: Kind::Remark(words), .. }) = &mut self.element {
                        words.push_str(&text);
                    }
                }
                Ok(Event::End(_)) => {
                    self.depth -= 1;
                    if let Some(element) = self.element.take_if(|open| open.depth == self.depth) {
                        close(element, extract)?;
                    }
                }
                Err(quick_xml::Error::Io(error)) if error.kind() == ErrorKind::UnexpectedEof => {
                    return Err(Refusal::CutOff);
                }
                Ok(Event::Eof) | Err(_) if !self.has_begun => return Err(Refusal::NotOsm),
                Ok(Event::Eof) if self.depth > 0 => return Err(Refusal::CutOff),
                Ok(Event::Eof) => return Ok(true),
                Err(error) => return Err(damaged(&error)),
                Ok(_) => {}
            }
        }
        Ok(false)
    }
}

fn open(
    element: &BytesStart,
    depth: usize,
    parent: &mut Option<Open>,
    extract: &mut Extract,
) -> Result<(), Box<dyn Error>> {
    match (element.name().0, &mut *parent) {
        (name @ ("node" | "way" | "relation" | "remark"), _) => {
            let [id, lat, lon, action, visible] =
                values(element, ["id", "lat", "lon", "action", "visible"])?;
            // An editor's file keeps what its user has deleted.
            if action.as_deref() == Some("delete") || visible.as_deref() == Some("false") {
                return Ok(());
            }
            // Nothing can refer to a way or a relation that has no id, but it is still of use.
            let id = if id.is_none() && name != "node" { 0 } else { number("id", id)? };
            let kind = match name {
                "way" => Kind::Way(Vec::new()),
                "relation" => Kind::Relation(Vec::new()),
                "remark" => Kind::Remark(String::new()),
                _ => {
                    extract.add_point(id, number("lat", lat)?, number("lon", lon)?)?;
                    Kind::Node
                }
            };
            *parent = Some(Open { id, depth, kind, tags: Vec::new() });
        }
        ("nd", Some(Open { kind: Kind::Way(points), .. })) => {
            let [id, lat, lon] = values(element, ["ref", "lat", "lon"])?;
            let id = number("ref", id)?;
            points.push(id);
            if lat.is_some() {
                extract.add_point(id, number("lat", lat)?, number("lon", lon)?)?;
            }
        }
        ("member", Some(Open { kind: Kind::Relation(members), .. })) => {
            let [role, kind, id] = values(element, ["role", "type", "ref"])?;
            let [role, kind] = [role, kind].map(Option::unwrap_or_default);
            members.extend(number("ref", id).ok().and_then(|id| Member::new(&role, &kind, id)));
        }
        ("tag", Some(Open { tags, .. })) => {
            tags.push(
                values(element, ["k", "v"])?.map(|text| text.unwrap_or_default().into_owned()),
            );
        }
        _ => {}
    }
    Ok(())
}

fn close(Open { id, kind, tags, .. }: Open, extract: &mut Extract) -> Result<(), Refusal> {
    let tags: Vec<_> = tags.iter().map(|[key, value]| (&key[..], &value[..])).collect();
    match kind {
        Kind::Node => extract.tag_point(id, Tags(&tags)),
        Kind::Way(points) => extract.add_way(id, points, Tags(&tags)),
        Kind::Relation(members) => {
            extract.relations.extend(Relation::new(id, Tags(&tags), members))
        }
        Kind::Remark(words) => {
            let opening = words.trim().chars().filter(|sign| !sign.is_control()).take(120);
            return Err(Refusal::Abandoned(opening.collect()));
        }
    }
    Ok(())
}

fn values<'a, const N: usize>(
    element: &'a BytesStart,
    keys: [&str; N],
) -> quick_xml::Result<[Option<Cow<'a, str>>; N]> {
    let mut values = [const { None }; N];
    for attribute in element.attributes().with_checks(false) {
        let attribute = attribute?;
        if let Some(place) = keys.iter().position(|&key| key == attribute.key.0) {
            values[place] = Some(attribute.normalized_value(XmlVersion::Implicit1_0)?);
        }
    }
    Ok(values)
}

fn number<T: FromStr>(key: &str, value: Option<Cow<str>>) -> Result<T, String> {
    let value = value.ok_or_else(|| format!("“{key}” is missing"))?;
    value.trim().parse().map_err(|_| format!("{key}=“{value}” is not a number"))
}
