//! What Tiled's XML and its JSON have in common, which is nearly every name.

use std::borrow::Cow;

use super::{Data, objects::Shape};
use crate::{Error, ErrorKind, text::quoted};

/// The lists that an element may hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum List {
    Layers,
    Tilesets,
    Tiles,
    Objects,
    Chunks,
}

pub trait Element: Sized {
    /// An attribute, or a field that is a string, a number or a boolean.
    fn text(&self, key: &str) -> Option<Cow<'_, str>>;
    fn child(&self, name: &str) -> Result<Option<Self>, Error>;
    fn list(&self, list: List) -> Result<Vec<Self>, Error>;
    /// A custom property, whatever the case of its name.
    fn property(&self, name: &str) -> Result<Option<String>, Error>;
    /// The path of a tileset's picture, or of a tile's.
    fn image(&self) -> Option<String>;
    /// The colour that stands for transparent in that picture, as `ff00ff` or `#ff00ff`.
    fn colour_key(&self) -> Option<String>;
    fn shape(&self) -> Result<Shape, Error>;
    /// The tiles of a tile layer, or of one of its chunks. `None` for any other layer.
    fn data(&self, chunk: Option<&Self>) -> Result<Option<Data>, Error>;

    fn string(&self, key: &str) -> String {
        self.text(key).unwrap_or_default().into()
    }

    fn number(&self, key: &str) -> Result<Option<f64>, Error> {
        self.text(key).map(|text| number(key, &text)).transpose()
    }

    /// Two numbers, each 0 if it is left out.
    fn pair(&self, keys: [&str; 2]) -> Result<[f64; 2], Error> {
        Ok([self.number(keys[0])?.unwrap_or(0.0), self.number(keys[1])?.unwrap_or(0.0)])
    }

    fn flag(&self, key: &str) -> Option<bool> {
        self.text(key).map(|text| matches!(&*text, "1" | "true"))
    }
}

pub fn number(key: &str, text: &str) -> Result<f64, Error> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite()).ok_or_else(|| {
        malformed(format!("{} should be a number, and is {}", quoted(key), quoted(text)))
    })
}

pub fn malformed(cause: impl Into<String>) -> Error {
    Error::new(ErrorKind::Malformed, cause)
}
