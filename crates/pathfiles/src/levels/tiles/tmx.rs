//! Tiled's XML.

use crate::{Error, ErrorKind, text::quoted};
use roxmltree::{Document, Node, ParsingOptions};

use super::{Data, Map, infinite};

pub fn read(text: &str) -> Result<Map, Error> {
    // Early versions of Tiled wrote a DOCTYPE.
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text.trim_start(), options).map_err(|error| {
        Error::new(ErrorKind::Malformed, format!("this Tiled map is not sound XML: {error}"))
            .with_place(error.pos().row as usize, Some(error.pos().col as usize))
    })?;
    let root = document.root_element();
    let mut map = Map::new(root.attribute("orientation"), root.attribute("infinite") == Some("1"))?;
    for node in root.descendants() {
        let name = node.attribute("name").unwrap_or_default();
        // A tileset's tiles have object groups of their own.
        let is_of_tile = node.parent().is_some_and(|parent| parent.has_tag_name("tile"));
        if node.has_tag_name("layer") {
            let side = |key| node.attribute(key).or(root.attribute(key))?.trim().parse().ok();
            let size = side("width").zip(side("height"));
            let size = size.ok_or_else(|| {
                Error::new(
                    ErrorKind::Malformed,
                    format!("the layer {} has no width and height", quoted(name)),
                )
            })?;
            map.add(name, size, data(node)?)?;
        } else if node.has_tag_name("objectgroup")
            && !is_of_tile
            && node.first_element_child().is_some()
        {
            map.object_layers.push(name.into());
        }
    }
    map.finished()
}

fn data(layer: Node) -> Result<Data, Error> {
    let Some(data) = layer.children().find(|child| child.has_tag_name("data")) else {
        return Ok(Data::Numbers(String::new()));
    };
    if data.children().any(|child| child.has_tag_name("chunk")) {
        return Err(infinite());
    }
    let text = data.children().filter(Node::is_text).filter_map(|child| child.text()).collect();
    match data.attribute("encoding") {
        Some("csv") => Ok(Data::Numbers(text)),
        Some("base64") => Ok(Data::Base64 {
            text,
            compression: data.attribute("compression").unwrap_or_default().into(),
        }),
        Some(other) => Err(Error::new(
            ErrorKind::Unsupported,
            format!("a layer is encoded as {}, not csv or base64", quoted(other)),
        )),
        None => {
            let tiles = data.children().filter(|child| child.has_tag_name("tile"));
            Ok(Data::Numbers(
                tiles.flat_map(|tile| [tile.attribute("gid").unwrap_or("0"), ","]).collect(),
            ))
        }
    }
}
