//! Tiled's maps, and the tilesets and templates that lie beside them.

use pathcore::Stagger;
use rustc_hash::FxHashSet;

use super::{
    Bounds, Lattice, Layer, Map, Object, Properties, Tileset,
    element::{Element, List, malformed},
    file_name,
    json::Json,
    xml,
};
use crate::{Error, ErrorKind, text::quoted};

const DEEPEST_GROUP: usize = 32;

pub fn read_xml(text: &str) -> Result<Map, Error> {
    map(&xml::parse(text, "Tiled map")?.root_element())
}

pub fn read_json(text: &str) -> Result<Map, Error> {
    map(&Json::parse(text, "Tiled map")?)
}

fn map(root: &impl Element) -> Result<Map, Error> {
    let mut map = Map {
        what: "a Tiled map".into(),
        lattice: lattice(root)?,
        is_infinite: root.flag("infinite") == Some(true),
        ..Map::default()
    };
    for element in root.list(List::Tilesets)? {
        map.tilesets.push(Tileset::listed(&element)?);
    }
    map.tilesets.sort_by_key(|tileset| tileset.first);
    let top = Layer { opacity: 1.0, ..Layer::default() };
    // A file may be one layer, cut from its map.
    if root.data(None)?.is_some() {
        add(&mut map, root, root, &top, 0)?;
    } else {
        for element in root.list(List::Layers)? {
            add(&mut map, &element, root, &top, 0)?;
        }
    }
    let [width, height] = root.pair(["width", "height"])?;
    map.finished(Bounds::new(0, 0, width as u32, height as u32))
}

fn lattice(root: &impl Element) -> Result<Lattice, Error> {
    let tile = root.pair(["tilewidth", "tileheight"])?.map(|side| side.max(1.0));
    match root.text("orientation").as_deref().unwrap_or("orthogonal") {
        "orthogonal" | "oblique" => Ok(Lattice::of_squares(tile)),
        "isometric" => Ok(Lattice::isometric(tile)),
        "hexagonal" => {
            let stagger = match (&*root.string("staggeraxis"), &*root.string("staggerindex")) {
                ("x", "even") => Stagger::EvenColumns,
                ("x", _) => Stagger::OddColumns,
                (_, "even") => Stagger::EvenRows,
                _ => Stagger::OddRows,
            };
            Ok(Lattice::of_hexagons(tile, root.number("hexsidelength")?.unwrap_or(0.0), stagger))
        }
        other => {
            let kind = quoted(if other == "staggered" { "staggered isometric" } else { other });
            let cause = format!(
                "this map is {kind}; only orthogonal, hexagonal and plain isometric maps can be read"
            );
            Err(Error::new(ErrorKind::Unsupported, cause))
        }
    }
}

/// Adds a layer, or all those in a group. Each takes after the `group` that it is in.
fn add<E: Element>(
    map: &mut Map,
    element: &E,
    root: &E,
    group: &Layer,
    depth: usize,
) -> Result<(), Error> {
    let name = element.string("name");
    let in_layer = |error: Error| error.prefixed(&format!("in the layer {}, ", quoted(&name)));
    let mut layer = layer(element, group).map_err(in_layer)?;
    map.is_infinite |= !element.list(List::Chunks)?.is_empty();
    let inner = element.list(List::Layers)?;
    if depth == DEEPEST_GROUP {
        return Err(Error::new(ErrorKind::TooLarge, "groups lie deeper than the limit of 32"));
    }
    inner.iter().try_for_each(|inner| add(map, inner, root, &layer, depth + 1))?;

    if let Some(data) = element.data(None)? {
        // A layer of an infinite map has no chunks until it is painted.
        if !map.is_infinite || layer.chunks.is_empty() && !data.is_blank() {
            let side = |key| Ok::<_, Error>(element.number(key)?.or(root.number(key)?));
            let size = side("width")?.zip(side("height")?).ok_or_else(|| {
                malformed(format!("the layer {} has no width and height", quoted(&name)))
            })?;
            layer.chunks = vec![(Bounds::new(0, 0, size.0 as u32, size.1 as u32), data)];
        }
    } else if layer.objects.is_empty() {
        return Ok(());
    }
    map.add(layer)
}

fn layer(element: &impl Element, group: &Layer) -> Result<Layer, Error> {
    let [across, down] = element.pair(["offsetx", "offsety"])?;
    let is_shown = element.flag("visible") != Some(false);
    let opacity = if is_shown { element.number("opacity")?.unwrap_or(1.0) } else { 0.0 };
    let mut layer = Layer {
        name: element.string("name"),
        properties: Properties::of(element)?.or(&group.properties),
        opacity: opacity * group.opacity,
        offset: [group.offset[0] + across, group.offset[1] + down],
        ..Layer::default()
    };
    for chunk in element.list(List::Chunks)? {
        let ([x, y], [width, height]) = (chunk.pair(["x", "y"])?, chunk.pair(["width", "height"])?);
        let bounds = Bounds::new(x as i32, y as i32, width as u32, height as u32);
        layer.chunks.extend(element.data(Some(&chunk))?.map(|data| (bounds, data)));
    }
    for object in element.list(List::Objects)? {
        layer.objects.push(Object::of(&object)?);
    }
    layer.is_of_objects = !layer.objects.is_empty();
    Ok(layer)
}

impl Map {
    /// The paths of the tilesets and templates that it names, and has not been given.
    pub fn wanted(&self) -> Vec<&str> {
        let tilesets = self.tilesets.iter().filter_map(|tileset| tileset.source.as_deref());
        let objects = self.layers.iter().flat_map(|layer| &layer.objects);
        let mut seen = FxHashSet::default();
        let paths = tilesets.chain(objects.filter_map(|object| object.template.as_deref()));
        paths.filter(|&path| seen.insert(path)).collect()
    }

    /// Takes the text of one of those, by its path or its name. Returns whether it was wanted.
    pub fn supply(&mut self, name: &str, text: &str) -> Result<bool, Error> {
        let wanted = self.wanted();
        let alike = || wanted.iter().find(|path| file_name(path) == name);
        let Some(path) = wanted.iter().find(|&&path| path == name).or_else(alike) else {
            return Ok(false);
        };
        let path = path.to_string();
        if text.trim_start().starts_with('{') {
            self.take(&path, &Json::parse(text, "file")?)?;
        } else {
            self.take(&path, &xml::parse(text, "file")?.root_element())?;
        }
        Ok(true)
    }

    fn take(&mut self, path: &str, root: &impl Element) -> Result<(), Error> {
        for tileset in self.tilesets.iter_mut().filter(|it| it.source.as_deref() == Some(path)) {
            if root.text("tilewidth").is_none() && root.list(List::Tiles)?.is_empty() {
                return Err(malformed("this file is no Tiled tileset"));
            }
            *tileset = Tileset::of(root, tileset.first)?;
        }
        let template = root.child("object")?.as_ref().map(Object::of).transpose()?;
        let objects = self.layers.iter_mut().flat_map(|layer| &mut layer.objects);
        for object in objects.filter(|object| object.template.as_deref() == Some(path)) {
            object
                .take_after(template.as_ref().ok_or(malformed("this file is no Tiled template"))?);
        }
        Ok(())
    }
}
