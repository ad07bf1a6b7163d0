//! Maps from the Tiled and LDtk editors.
//!
//! `tiled` and `ldtk` each build a [`Map`], out of the elements of `xml` or `json`. `roles` says
//! which layers block, and `flatten` presses them all into one mosaic.

pub mod art;
pub mod csv;
mod data;
mod element;
mod flatten;
mod json;
mod lattice;
pub mod ldtk;
pub mod likely;
mod objects;
mod roles;
pub mod tiled;
mod tileset;
mod xml;

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::{
    Error, ErrorKind,
    levels::value::{CellValue, NUMBER_BITS, admitted},
    text::{grouped, quoted},
};
use data::Data;
use lattice::{Bounds, Lattice};
use objects::Object;
use tileset::{Properties, Tileset};

const MOST_LAYERS: usize = 1000;
/// Over all layers: eight of the largest. A small file can unpack to far more.
const MOST_TILES: usize = 1 << 27;

#[derive(Default)]
pub struct Map {
    /// As it stands in a sentence: "a Tiled map".
    what: String,
    lattice: Lattice,
    /// The cells of the grid, in the editor's coordinates.
    frame: Bounds,
    is_infinite: bool,
    /// From the bottom up.
    layers: Vec<Layer>,
    tilesets: Vec<Tileset>,
    /// Art that is placed by the pixel, as LDtk's is, after the path of its picture.
    sprites: Vec<(Arc<str>, art::Sprite)>,
    /// The IntGrid layers whose cells are of another size.
    passed_over: Vec<String>,
}

#[derive(Default)]
struct Layer {
    name: String,
    properties: Properties,
    /// 0 if it is hidden.
    opacity: f64,
    /// In pixels.
    offset: [f64; 2],
    /// One, unless the map is infinite or the layer is of objects. They stay packed.
    chunks: Vec<(Bounds, Data)>,
    /// How many of its cells hold a tile.
    painted: usize,
    is_of_objects: bool,
    objects: Vec<Object>,
    /// What the values of an IntGrid are called, where they have names. `None` in Tiled.
    values: Option<Vec<(CellValue, String)>>,
}

impl Layer {
    /// Hands over the place of each tile, and its number with its flips.
    fn for_each_tile(&self, mut visit: impl FnMut(i32, i32, u32)) -> Result<(), Error> {
        let what = format!("the layer {}", quoted(&self.name));
        for (bounds, data) in &self.chunks {
            let count = admitted(&what, bounds.size(), "tiles")?;
            let tiles = data.tiles(count).map_err(|error| error.prefixed(&format!("{what} ")))?;
            for (row, y) in tiles.chunks(bounds.size().0 as usize).zip(bounds.top..) {
                let filled = row.iter().zip(bounds.left..).filter(|it| it.0 & NUMBER_BITS != 0);
                filled.for_each(|(&tile, x)| visit(x, y, tile));
            }
        }
        Ok(())
    }
}

impl Map {
    fn add(&mut self, mut layer: Layer) -> Result<(), Error> {
        if self.layers.len() == MOST_LAYERS {
            let cause = "there are more layers than the limit of 1,000";
            return Err(Error::new(ErrorKind::TooLarge, cause));
        }
        // Tiled lets layers share a name.
        let base = if layer.name.is_empty() { "Layer".into() } else { layer.name };
        let taken: FxHashSet<_> = self.layers.iter().map(|layer| &layer.name).collect();
        let copies = (2..).map(|copy| format!("{base} ({copy})"));
        let mut names = std::iter::once(base.clone()).chain(copies);
        layer.name = names.find(|name| !taken.contains(name)).unwrap_or_default();
        self.layers.push(layer);
        Ok(())
    }

    /// Checks every layer, and finds the frame. `declared` is the size that the header gives.
    fn finished(mut self, declared: Bounds) -> Result<Self, Error> {
        let (mut total, mut painted, mut spanned) = (0, Bounds::default(), Bounds::default());
        for layer in &self.layers {
            for (bounds, _) in &layer.chunks {
                total += admitted(
                    &format!("the layer {}", quoted(&layer.name)),
                    bounds.size(),
                    "tiles",
                )?;
                spanned = spanned.with(*bounds);
                if total > MOST_TILES {
                    let limit = grouped(MOST_TILES);
                    let cause =
                        format!("the layers have more cells in all than the limit of {limit}");
                    return Err(Error::new(ErrorKind::TooLarge, cause));
                }
            }
        }
        for layer in &mut self.layers {
            let mut count = 0;
            layer.for_each_tile(|x, y, _| {
                (count, painted) = (count + 1, painted.with(Bounds::new(x, y, 1, 1)));
            })?;
            layer.painted = count;
        }
        if self.names().next().is_none() || self.is_infinite && painted.is_empty() {
            return Err(Error::new(ErrorKind::Empty, "this map has no tiles and no shapes"));
        }
        self.frame = if !self.is_infinite {
            if spanned.is_empty() { declared } else { spanned }
        } else {
            self.frame_round(painted, declared)
        };
        admitted("the map", self.frame.size(), "tiles")?;
        Ok(self)
    }

    /// An infinite map ends where its tiles do, and not at the padding of its chunks, which could
    /// open a way round a wall. It keeps Tiled's coordinates where it can.
    fn frame_round(&mut self, painted: Bounds, declared: Bounds) -> Bounds {
        let tiles: Vec<_> = self.layers.iter().filter(|layer| layer.painted > 0).collect();
        let (width, height) = painted.size();
        let is_dense = 5 * tiles[0].painted as u64 >= 3 * u64::from(width) * u64::from(height);
        self.lattice.has_ground = !tiles[0].is_named_for_walls() && (tiles.len() > 1 || is_dense);
        let wanted = if self.lattice.has_ground { Bounds::new(0, 0, 1, 1) } else { declared };
        let widened = Some(painted.with(wanted)).filter(|it| admitted("", it.size(), "").is_ok());
        let mut frame = widened.unwrap_or(painted);
        if self.lattice.stagger.is_some() {
            // Which lines are shifted depends on where the count starts.
            (frame.left, frame.top) = (frame.left & !1, frame.top & !1);
        }
        frame
    }

    /// The layers that could block, from the bottom up.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let could_block = |layer: &&Layer| {
            !layer.is_of_objects || layer.objects.iter().any(|object| object.has_body())
        };
        self.layers.iter().filter(could_block).map(|layer| &*layer.name)
    }
}

/// The last part of a path, from any system.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
