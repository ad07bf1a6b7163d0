//! Tilesets, and the properties that say what a tile, a layer or an object costs.

use rustc_hash::FxHashMap;

use super::{
    Map,
    element::{Element, List, malformed},
};
use crate::{
    Error,
    levels::price::{self, FLOOR, Price, UNSAID, WALL},
    text::quoted,
};

/// As they are written. One that makes no sense is refused only if it is used.
#[derive(Clone, Debug, Default)]
pub struct Properties {
    pub cost: Option<String>,
    pub collides: Option<String>,
}

impl Properties {
    pub fn of(element: &impl Element) -> Result<Self, Error> {
        Ok(Self { cost: element.property("cost")?, collides: element.property("collides")? })
    }

    pub fn or(self, other: &Self) -> Self {
        Self {
            cost: self.cost.or_else(|| other.cost.clone()),
            collides: self.collides.or_else(|| other.collides.clone()),
        }
    }

    /// `whose` begins the refusal.
    pub fn price(&self, whose: impl Fn() -> String) -> Result<Price, Error> {
        let refusal = |name, value: &str, expected| {
            malformed(format!(
                "{} has {} for its “{name}”, which is not {expected}",
                whose(),
                quoted(value)
            ))
        };
        let unpriced = match self.collides.as_ref().map(|it| it.trim().to_lowercase()).as_deref() {
            Some("true" | "1" | "yes") => return Ok(WALL),
            Some("false" | "0" | "no" | "") => FLOOR,
            Some(other) => return Err(refusal("collides", other, "true or false")),
            None => UNSAID,
        };
        match self.cost.as_deref().filter(|cost| !cost.is_empty()) {
            Some(cost) => price::parse(cost).ok_or_else(|| refusal("cost", cost, price::EXPECTED)),
            None => Ok(unpriced),
        }
    }
}

#[derive(Default)]
pub struct Tileset {
    /// The number that the map gives its first tile.
    pub first: u32,
    /// Its file, until that has been read.
    pub source: Option<String>,
    pub name: String,
    pub image: Option<String>,
    /// As `0xRRGGBB`, the colour that stands for transparent in it.
    pub colour_key: Option<u32>,
    pub tile_size: [f64; 2],
    pub columns: u32,
    pub margin: f64,
    pub spacing: f64,
    pub offset: [f64; 2],
    /// Where an object's place lies in its tile, as shares of the tile.
    pub anchor: Option<[f64; 2]>,
    /// Only those that have something to say.
    pub tiles: FxHashMap<u32, Tile>,
}

pub struct Tile {
    pub properties: Properties,
    pub class: String,
    /// Whether it has been given shapes in Tiled's collision editor.
    pub has_shapes: bool,
    /// In a collection of pictures: its own, and its part of that, which is all if it has no size.
    pub image: Option<(String, [f64; 4])>,
}

impl Tileset {
    /// As a map lists it: whole, or by its file.
    pub fn listed(element: &impl Element) -> Result<Self, Error> {
        let first = element.number("firstgid")?.unwrap_or(1.0) as u32;
        match element.text("source") {
            Some(source) => Ok(Self { first, source: Some(source.into()), ..Self::default() }),
            None => Self::of(element, first),
        }
    }

    pub fn of(element: &impl Element, first: u32) -> Result<Self, Error> {
        let mut tiles = FxHashMap::default();
        for tile in element.list(List::Tiles)? {
            let ([x, y], [width, height]) =
                (tile.pair(["x", "y"])?, tile.pair(["width", "height"])?);
            let shapes = tile.child("objectgroup")?.map(|group| group.list(List::Objects));
            let id = tile.number("id")?.ok_or_else(|| malformed("a tile has no “id”"))? as u32;
            let tile = Tile {
                properties: Properties::of(&tile)?,
                class: tile.string("type") + &tile.string("class"),
                has_shapes: shapes.transpose()?.is_some_and(|shapes| !shapes.is_empty()),
                image: tile.image().map(|image| (image, [x, y, width, height])),
            };
            tiles.insert(id, tile);
        }
        let [margin, spacing] = element.pair(["margin", "spacing"])?;
        let alignment = element.text("objectalignment").filter(|it| it != "unspecified");
        let anchor = alignment.map(|name| {
            [["left", "right"], ["top", "bottom"]].map(|[low, high]| {
                0.5 + 0.5 * (f64::from(name.contains(high)) - f64::from(name.contains(low)))
            })
        });
        Ok(Self {
            first,
            source: None,
            name: element.string("name"),
            image: element.image(),
            colour_key: element
                .colour_key()
                .and_then(|hex| u32::from_str_radix(hex.trim_start_matches('#'), 16).ok()),
            tile_size: element.pair(["tilewidth", "tileheight"])?,
            columns: element.number("columns")?.unwrap_or(0.0) as u32,
            margin,
            spacing,
            offset: element.child("tileoffset")?.map_or(Ok([0.0; 2]), |it| it.pair(["x", "y"]))?,
            anchor,
            tiles,
        })
    }
}

impl Map {
    /// The tileset that a tile of the map is from, and its id there.
    pub(super) fn origin_of(&self, tile: u32) -> Option<(&Tileset, u32)> {
        let after = self.tilesets.partition_point(|tileset| tileset.first <= tile);
        let tileset = &self.tilesets[after.checked_sub(1)?];
        Some((tileset, tile - tileset.first))
    }

    pub(super) fn tile(&self, tile: u32) -> Option<&Tile> {
        self.origin_of(tile).and_then(|(tileset, id)| tileset.tiles.get(&id))
    }

    pub(super) fn stated_price(&self, tile: u32) -> Result<Price, Error> {
        let Some((tileset, id)) = self.origin_of(tile) else { return Ok(UNSAID) };
        let whose =
            || format!("the tile with the id {id} in the tileset {}", quoted(&tileset.name));
        tileset.tiles.get(&id).map_or(Ok(UNSAID), |tile| tile.properties.price(whose))
    }

    /// Whether any tile, or any tile layer, has properties that pass the test.
    pub(super) fn states(&self, test: impl Fn(&Properties) -> bool) -> bool {
        let tiles = self.tilesets.iter().flat_map(|tileset| tileset.tiles.values());
        let layers = self.layers.iter().filter(|layer| !layer.is_of_objects);
        tiles.map(|tile| &tile.properties).chain(layers.map(|layer| &layer.properties)).any(test)
    }
}
