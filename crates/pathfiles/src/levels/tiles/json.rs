//! Tiled's JSON, and LDtk's. A field is parsed only when it is asked for.

use std::{borrow::Cow, collections::BTreeMap};

use serde_json::value::RawValue;

use super::{
    Data,
    element::{Element, List, malformed},
    objects::Shape,
};
use crate::{Error, ErrorKind, text::quoted};

#[derive(Clone, Default)]
pub struct Json<'a> {
    fields: BTreeMap<String, &'a RawValue>,
    /// Before version 1.2, Tiled listed tiles under their ids.
    id: Option<String>,
}

impl<'a> Json<'a> {
    /// `what` names the file in a refusal.
    pub fn parse(text: &'a str, what: &str) -> Result<Self, Error> {
        let fields = serde_json::from_str(text).map_err(|error| {
            let kind = if error.is_eof() { ErrorKind::CutOff } else { ErrorKind::Malformed };
            Error::new(kind, format!("this {what} is not sound JSON: {error}"))
                .with_place(error.line(), Some(error.column()))
        })?;
        Ok(Self { fields, id: None })
    }

    /// A field's JSON, unless it is missing or null.
    pub fn raw(&self, key: &str) -> Option<&'a str> {
        self.fields.get(key).map(|raw| raw.get()).filter(|&raw| raw != "null")
    }

    /// The objects in a list, which may be left out.
    pub fn each(&self, key: &str) -> Result<Vec<Self>, Error> {
        let list: Vec<_> = serde_json::from_str(self.raw(key).unwrap_or("[]"))
            .map_err(|_| malformed(format!("{} should be a list of objects", quoted(key))))?;
        Ok(list.into_iter().map(|fields| Self { fields, id: None }).collect())
    }

    /// A list of two numbers.
    pub fn point(&self, key: &str) -> Result<Option<[f64; 2]>, Error> {
        let parsed = self.raw(key).map(serde_json::from_str).transpose();
        parsed.map_err(|_| malformed(format!("{} should be two numbers", quoted(key))))
    }

    /// A list of numbers, as its text.
    pub fn numbers(&self, key: &str) -> Option<Data> {
        Some(Data::Numbers(self.raw(key)?.strip_prefix('[')?.strip_suffix(']')?.into()))
    }

    fn is_keyed(&self, key: &str) -> bool {
        self.raw(key).is_some_and(|raw| raw.starts_with('{'))
    }
}

impl Element for Json<'_> {
    fn text(&self, key: &str) -> Option<Cow<'_, str>> {
        match self.raw(key) {
            None if key == "id" => self.id.as_deref().map(Cow::from),
            Some(raw) if raw.starts_with('"') => serde_json::from_str(raw).ok().map(Cow::Owned),
            raw => raw.map(Cow::from),
        }
    }

    fn child(&self, name: &str) -> Result<Option<Self>, Error> {
        let parsed = self.raw(name).map(|raw| Self::parse(raw, name)).transpose();
        parsed.map_err(|_| malformed(format!("{} should be an object", quoted(name))))
    }

    fn list(&self, list: List) -> Result<Vec<Self>, Error> {
        match list {
            List::Layers => self.each("layers"),
            List::Tilesets => self.each("tilesets"),
            List::Objects => self.each("objects"),
            List::Chunks => self.each("chunks"),
            List::Tiles if self.is_keyed("tiles") || self.is_keyed("tileproperties") => {
                let by_id = self.child("tileproperties")?.unwrap_or_default().fields.into_iter();
                let tile =
                    |(id, raw)| Self { fields: [("properties".into(), raw)].into(), id: Some(id) };
                Ok(by_id.map(tile).collect())
            }
            List::Tiles => self.each("tiles"),
        }
    }

    fn property(&self, name: &str) -> Result<Option<String>, Error> {
        if self.is_keyed("properties") {
            let all = self.child("properties")?.unwrap_or_default();
            let key = all.fields.keys().find(|key| key.eq_ignore_ascii_case(name));
            return Ok(key.map(|key| all.string(key)));
        }
        let all = self.each("properties")?;
        let found = all.iter().find(|it| it.string("name").eq_ignore_ascii_case(name));
        Ok(found.map(|it| it.string("value")))
    }

    fn image(&self) -> Option<String> {
        self.text("image").map(Cow::into_owned)
    }

    fn colour_key(&self) -> Option<String> {
        self.text("transparentcolor").map(Cow::into_owned)
    }

    fn shape(&self) -> Result<Shape, Error> {
        let points = |key| -> Result<Vec<_>, Error> {
            self.each(key)?.iter().map(|point| point.pair(["x", "y"])).collect()
        };
        let has = |key: &&str| self.raw(key).is_some_and(|raw| raw != "false");
        Ok(
            match ["polygon", "polyline", "ellipse", "capsule", "point", "text"]
                .into_iter()
                .find(has)
            {
                Some("polygon") => Shape::Polygon(points("polygon")?),
                Some("polyline") => Shape::Line(points("polyline")?),
                Some("ellipse") => Shape::Ellipse,
                Some("capsule") => Shape::Capsule,
                Some(_) => Shape::Point,
                None => Shape::Box,
            },
        )
    }

    fn data(&self, chunk: Option<&Self>) -> Result<Option<Data>, Error> {
        let holder = chunk.unwrap_or(self);
        let is_of_tiles = holder.raw("data").is_some() || self.string("type") == "tilelayer";
        let packed = || Data::Base64 {
            text: holder.string("data"),
            compression: self.string("compression"),
        };
        Ok(is_of_tiles.then(|| holder.numbers("data").unwrap_or_else(packed)))
    }
}
