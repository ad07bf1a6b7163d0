//! Writes a scene as SVG.

use std::collections::{BTreeMap, BTreeSet};

use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use figures::kit::picture::{Colour, Raster, Scene, svg};

pub fn write(scene: &Scene) -> String {
    let (width, height) = (scene.surface.width, scene.surface.height);
    let raster = scene.raster.as_ref().map_or(String::new(), |raster| {
        let is_fine = raster.width as f32 >= width;
        is_fine
            .then(|| image(raster, width, height))
            .flatten()
            .unwrap_or_else(|| cells(raster, width, height))
    });
    let shapes = svg::shapes(&scene.shapes);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{raster}{shapes}</svg>"#
    )
}

/// A PNG, for a raster that is too fine for paths. `None` if it has more than 256 colours.
fn image(raster: &Raster, width: f32, height: f32) -> Option<String> {
    let colours = Vec::from_iter(BTreeSet::from_iter(raster.pixels.iter().copied()));
    let place = |pixel| u8::try_from(colours.binary_search(pixel).ok()?).ok();
    let pixels: Vec<u8> = raster.pixels.iter().map(place).collect::<Option<_>>()?;

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, raster.width, raster.height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_filter(png::Filter::NoFilter);
    encoder
        .set_palette(colours.iter().flat_map(|colour| &colour[..3]).copied().collect::<Vec<_>>());
    encoder.set_trns(colours.iter().map(|colour| colour[3]).collect::<Vec<_>>());
    encoder.write_header().ok()?.write_image_data(&pixels).ok()?;
    let address = format!("data:image/png;base64,{}", BASE64.encode(file));
    Some(format!(r#"<image width="{width}" height="{height}" href="{address}"/>"#))
}

/// One path for each colour, made of its runs along the rows.
fn cells(raster: &Raster, width: f32, height: f32) -> String {
    let mut paths = BTreeMap::<[u8; 4], String>::new();
    for (y, row) in raster.pixels.chunks(raster.width as usize).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(PartialEq::eq) {
            *paths.entry(run[0]).or_default() += &format!("M{x} {y}h{}v1H{x}z", run.len());
            x += run.len();
        }
    }
    paths.remove(&Colour::CLEAR.0);
    let paths: String = paths
        .into_iter()
        .map(|(colour, path)| svg::filled(&path, Colour(colour)).to_string())
        .collect();
    let (across, down) = (width / raster.width as f32, height / raster.height as f32);
    format!(r#"<g transform="scale({across} {down})" shape-rendering="crispEdges">{paths}</g>"#)
}
