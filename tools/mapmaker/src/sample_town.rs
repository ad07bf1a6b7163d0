//! The centre of Helsinki, as an OpenStreetMap file that holds only its roads and their rules.

use std::collections::BTreeSet;
use std::io::Write;

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use osmpbf::{Element, ElementReader, RelMemberType};
use quick_xml::escape::escape;

use crate::sources::{HELSINKI, Sources};

const OPENING: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<osm version="0.6" generator="Four Ways to Florida" copyright="OpenStreetMap contributors" attribution="https://www.openstreetmap.org/copyright" license="https://opendatacommons.org/licenses/odbl/1-0/">"#;

/// Every tag that the `osm` crate reads, and the endings that any of them may have.
const KEPT: &str = "access area barrier conveying duration except foot highway impassable junction \
                    kerb locked man_made maxheight maxspeed motor_vehicle motorcar motorroad name \
                    oneway public_transport railway ref restriction route service sidewalk status type \
                    vehicle bicycle hgv";
const ENDINGS: &str = "forward backward conditional motorcar motor_vehicle vehicle foot";
/// A node without one of these is only a place.
const NODE_KEYS: [&str; 6] = ["barrier", "access", "foot", "vehicle", "motor_vehicle", "motorcar"];

pub fn bake(sources: &Sources) -> Result<Vec<u8>> {
    let (mut nodes, mut rest) = (Vec::new(), String::new());
    let (mut used, mut ways) = (BTreeSet::new(), BTreeSet::new());
    ElementReader::new(&sources.read(&HELSINKI)?[..]).for_each(|element| match element {
        Element::DenseNode(node) => {
            let has_rules = node.tags().any(|(key, _)| NODE_KEYS.contains(&key));
            let tags = written(node.tags().filter(|_| has_rules));
            nodes.push((node.id(), node.lat(), node.lon(), tags));
        }
        Element::Way(way) if way.tags().any(is_travelled) => {
            used.extend(way.refs());
            ways.insert(way.id());
            rest += &format!("<way id=\"{}\">", way.id());
            rest.extend(way.refs().map(|id| format!("<nd ref=\"{id}\"/>")));
            rest += &format!("{}</way>\n", written(way.tags()));
        }
        Element::Relation(relation)
            if relation.tags().any(|tag| tag == ("type", "restriction")) =>
        {
            let mut members = String::new();
            for member in relation.members() {
                let is_way = member.member_type == RelMemberType::Way;
                let (kind, id) = (if is_way { "way" } else { "node" }, member.member_id);
                // The edge of the extract has cut this one.
                if is_way && !ways.contains(&id) {
                    return;
                }
                let role = escape(member.role().unwrap_or_default());
                members += &format!("<member type=\"{kind}\" ref=\"{id}\" role=\"{role}\"/>");
            }
            let tags = written(relation.tags());
            rest += &format!("<relation id=\"{}\">{members}{tags}</relation>\n", relation.id());
        }
        _ => {}
    })?;

    let mut file = GzEncoder::new(Vec::new(), Compression::best());
    writeln!(file, "{OPENING}")?;
    for (id, lat, lon, tags) in nodes.into_iter().filter(|(id, ..)| used.contains(id)) {
        let end = if tags.is_empty() { "/>".into() } else { format!(">{tags}</node>") };
        writeln!(file, "<node id=\"{id}\" lat=\"{lat:.7}\" lon=\"{lon:.7}\"{end}")?;
    }
    writeln!(file, "{rest}</osm>")?;
    Ok(file.finish()?)
}

fn is_travelled(tag: (&str, &str)) -> bool {
    matches!(
        tag,
        ("highway", _)
            | ("route", "ferry")
            | ("man_made", "pier")
            | ("railway" | "public_transport", "platform")
    )
}

fn written<'a>(tags: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let is_among = |word: &str, words: &str| words.split(' ').any(|other| other == word);
    let is_kept = |key: &str| {
        let mut parts = key.split(':');
        parts.next().is_some_and(|stem| is_among(stem, KEPT))
            && parts.all(|part| is_among(part, ENDINGS))
    };
    let kept = tags.filter(|tag| is_kept(tag.0));
    kept.map(|(key, value)| format!("<tag k=\"{key}\" v=\"{}\"/>", escape(value))).collect()
}
