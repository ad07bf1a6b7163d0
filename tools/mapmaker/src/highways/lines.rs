//! Reads the highways of the lower 48 from Natural Earth's shapefile.

use std::io::Cursor;

use anyhow::{Result, bail};
use geo::{Coord, LineString};
use roads::{Grade, LatLon, Projection};
use shapefile::ShapeReader;
use shapefile::dbase::{self, FieldValue};

pub struct Highway {
    pub line: LineString,
    pub grade: Grade,
    pub class: Class,
    pub name: String,
}

/// Who numbers a road, the grandest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    Interstate,
    Federal,
    State,
    Nobody,
}

pub fn read(shapes: &[u8], attributes: &[u8]) -> Result<Vec<Highway>> {
    let shapes = ShapeReader::new(Cursor::new(shapes))?.read()?;
    let records = dbase::Reader::new(Cursor::new(attributes))?.read()?;
    let mut highways = Vec::new();
    for (shape, record) in shapes.iter().zip(records) {
        let field = |name| match record.get(name) {
            Some(FieldValue::Character(Some(text))) => text.as_str(),
            _ => "",
        };
        let shapefile::Shape::Polyline(shape) = shape else { continue };
        if field("country") != "United States"
            || ["Alaska", "Hawaii", "Puerto Rico"].contains(&field("state"))
            || ["Closed", "U/C"].contains(&field("class"))
        {
            continue;
        }
        let grade = match field("type") {
            "Freeway" | "Tollway" => Grade::Freeway,
            "Primary" => Grade::Primary,
            "Secondary" => Grade::Secondary,
            "Other Paved" | "Paved" => Grade::Minor,
            "Unpaved" => Grade::Track,
            "Ferry" => Grade::Ferry,
            "Trail" => continue,
            other => bail!("no speed is known for roads of the type {other:?}"),
        };
        let (class, name) = match (field("prefix"), field("number")) {
            (_, "") if grade == Grade::Ferry => (Class::Nobody, "Ferry".to_owned()),
            (_, "") => (Class::Nobody, String::new()),
            ("I", number) => (Class::Interstate, format!("I-{number}")),
            ("", number) => (Class::State, format!("{} {number}", field("state"))),
            (prefix, number) => (Class::Federal, format!("{prefix} {number}")),
        };
        for part in shape.parts() {
            let spots =
                part.iter().map(|point| Projection::Atlas.spot(LatLon::new(point.y, point.x)));
            let mut line: Vec<Coord> = spots.map(|spot| Coord { x: spot.x, y: spot.y }).collect();
            line.dedup();
            if line.len() > 1 {
                highways.push(Highway { line: LineString(line), grade, class, name: name.clone() });
            }
        }
    }
    Ok(highways)
}
