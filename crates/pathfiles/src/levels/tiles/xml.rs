//! Tiled's XML.

use std::borrow::Cow;

use roxmltree::{Document, Node, ParsingOptions};

use super::{
    Data,
    element::{Element, List, malformed, number},
    objects::Shape,
};
use crate::{Error, ErrorKind, text::quoted};

/// `what` names the file in a refusal.
pub fn parse<'a>(text: &'a str, what: &str) -> Result<Document<'a>, Error> {
    // Early versions of Tiled wrote a DOCTYPE.
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Document::parse_with_options(text.trim_start(), options).map_err(|error| {
        malformed(format!("this {what} is not sound XML: {error}"))
            .with_place(error.pos().row as usize, Some(error.pos().col as usize))
    })
}

fn first<'a, 'b>(node: &Node<'a, 'b>, tag: &str) -> Option<Node<'a, 'b>> {
    node.children().find(|child| child.has_tag_name(tag))
}

impl Element for Node<'_, '_> {
    fn text(&self, key: &str) -> Option<Cow<'_, str>> {
        self.attribute(key).map(Cow::from)
    }

    fn child(&self, name: &str) -> Result<Option<Self>, Error> {
        Ok(first(self, name))
    }

    fn list(&self, list: List) -> Result<Vec<Self>, Error> {
        let (parent, tags): (_, &[_]) = match list {
            List::Layers => (Some(*self), &["layer", "objectgroup", "group"]),
            List::Tilesets => (Some(*self), &["tileset"]),
            List::Tiles => (Some(*self), &["tile"]),
            List::Objects => (Some(*self), &["object"]),
            List::Chunks => (first(self, "data"), &["chunk"]),
        };
        let children = parent.iter().flat_map(Node::children);
        Ok(children.filter(|child| tags.contains(&child.tag_name().name())).collect())
    }

    fn property(&self, name: &str) -> Result<Option<String>, Error> {
        let is_it =
            |it: &Node| it.attribute("name").is_some_and(|it| it.eq_ignore_ascii_case(name));
        let found = first(self, "properties").and_then(|all| all.children().find(is_it));
        Ok(found.map(|it| it.attribute("value").or(Node::text(&it)).unwrap_or_default().into()))
    }

    fn image(&self) -> Option<String> {
        Some(first(self, "image")?.attribute("source")?.into())
    }

    fn colour_key(&self) -> Option<String> {
        Some(first(self, "image")?.attribute("trans")?.into())
    }

    fn shape(&self) -> Result<Shape, Error> {
        let points = |node: Node| -> Result<Vec<_>, Error> {
            let pairs = node.attribute("points").unwrap_or_default().split_whitespace();
            let pairs = pairs.map(|pair| pair.split_once(',').unwrap_or((pair, "")));
            pairs.map(|(x, y)| Ok([number("points", x)?, number("points", y)?])).collect()
        };
        let is_shape = |child: &Node| child.is_element() && !child.has_tag_name("properties");
        let Some(child) = self.children().find(is_shape) else { return Ok(Shape::Box) };
        Ok(match child.tag_name().name() {
            "polygon" => Shape::Polygon(points(child)?),
            "polyline" => Shape::Line(points(child)?),
            "ellipse" => Shape::Ellipse,
            "capsule" => Shape::Capsule,
            "point" | "text" => Shape::Point,
            _ => Shape::Box,
        })
    }

    fn data(&self, chunk: Option<&Self>) -> Result<Option<Data>, Error> {
        let Some(data) = first(self, "data") else {
            return Ok(self.has_tag_name("layer").then(|| Data::Numbers(String::new())));
        };
        let children = chunk.unwrap_or(&data).children();
        let text =
            children.clone().filter(Node::is_text).filter_map(|it| Node::text(&it)).collect();
        Ok(Some(match data.attribute("encoding") {
            Some("csv") => Data::Numbers(text),
            Some("base64") => Data::Base64 { text, compression: data.string("compression") },
            Some(other) => {
                let cause = format!("a layer is encoded as {}, not csv or base64", quoted(other));
                return Err(Error::new(ErrorKind::Unsupported, cause));
            }
            None => {
                let tiles = children.filter(|child| child.has_tag_name("tile"));
                Data::Numbers(
                    tiles.flat_map(|it| [it.attribute("gid").unwrap_or("0"), ","]).collect(),
                )
            }
        }))
    }
}
