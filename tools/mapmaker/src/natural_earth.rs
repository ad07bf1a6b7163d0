//! Reads rivers, lakes and countries from Natural Earth's shapefiles.

use std::io::Cursor;

use anyhow::Result;
use shapefile::dbase::{self, FieldValue};
use shapefile::{Polygon, ShapeReader};

use crate::grid::Grid;
use crate::projection::LatLon;
use crate::shape::Shape;

/// Every line of every river in the file.
pub fn rivers(shapes: &[u8]) -> Result<Vec<Vec<LatLon>>> {
    let mut lines = Vec::new();
    for shape in ShapeReader::new(Cursor::new(shapes))?.read()? {
        // The file also holds empty records.
        if let shapefile::Shape::Polyline(river) = shape {
            lines.extend(river.parts().iter().map(|part| part.iter().map(lat_lon).collect()));
        }
    }
    Ok(lines)
}

/// Every lake that is not classed as a reservoir.
pub fn lakes(shapes: &[u8], attributes: &[u8]) -> Result<Vec<Shape>> {
    let polygons = ShapeReader::new(Cursor::new(shapes))?.read_as::<Polygon>()?;
    let records = dbase::Reader::new(Cursor::new(attributes))?.read()?;
    let reservoir = FieldValue::Character(Some("Reservoir".into()));
    let lakes = polygons.iter().zip(records);
    Ok(lakes
        .filter(|(_, record)| record.get("featurecla") != Some(&reservoir))
        .map(|(polygon, _)| project(polygon))
        .collect())
}

/// The countries that have some part on the main grid.
pub fn countries(shapes: &[u8]) -> Result<Vec<Shape>> {
    let polygons = ShapeReader::new(Cursor::new(shapes))?.read_as::<Polygon>()?;
    let mut countries: Vec<_> = polygons.iter().map(project).collect();
    for country in &mut countries {
        country.rings.retain(|ring| ring.iter().any(|&point| Grid::MAIN.cell_at(point).is_some()));
    }
    countries.retain(|country| !country.rings.is_empty());
    Ok(countries)
}

fn project(polygon: &Polygon) -> Shape {
    let rings = polygon.rings().iter();
    Shape {
        rings: rings.map(|r| r.points().iter().map(|p| lat_lon(p).project()).collect()).collect(),
    }
}

fn lat_lon(point: &shapefile::Point) -> LatLon {
    LatLon { lat: point.y, lon: point.x }
}
