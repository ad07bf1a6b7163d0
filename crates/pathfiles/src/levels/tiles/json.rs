//! Tiled's JSON.

use serde::{Deserialize, de::IgnoredAny};
use serde_json::value::RawValue;

use super::{Data, Map, infinite};
use crate::{Error, ErrorKind};

/// The map itself, a group or a layer.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Part<'a> {
    name: String,
    orientation: Option<String>,
    infinite: bool,
    width: Option<u32>,
    height: Option<u32>,
    #[serde(borrow)]
    layers: Vec<Part<'a>>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    compression: Option<String>,
    chunks: Option<IgnoredAny>,
    objects: Vec<IgnoredAny>,
}

pub fn read(text: &str) -> Result<Map, Error> {
    let root: Part = serde_json::from_str(text).map_err(unsound)?;
    let mut map = Map::new(root.orientation.as_deref(), root.infinite)?;
    add(&mut map, &root, &root)?;
    map.finished()
}

fn unsound(error: serde_json::Error) -> Error {
    let kind = if error.is_eof() { ErrorKind::CutOff } else { ErrorKind::Malformed };
    Error::new(kind, format!("this Tiled map is not sound JSON: {error}"))
        .with_place(error.line(), Some(error.column()))
}

fn add(map: &mut Map, part: &Part, root: &Part) -> Result<(), Error> {
    if part.chunks.is_some() {
        return Err(infinite());
    }
    if let Some(raw) = part.data.map(RawValue::get) {
        let data = match raw.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            Some(numbers) => Data::Numbers(numbers.into()),
            None => Data::Base64 {
                text: serde_json::from_str(raw).map_err(unsound)?,
                compression: part.compression.clone().unwrap_or_default(),
            },
        };
        let size =
            (part.width.or(root.width).unwrap_or(0), part.height.or(root.height).unwrap_or(0));
        map.add(&part.name, size, data)?;
    } else if !part.objects.is_empty() {
        map.object_layers.push(part.name.clone());
    }
    part.layers.iter().try_for_each(|inner| add(map, inner, root))
}
