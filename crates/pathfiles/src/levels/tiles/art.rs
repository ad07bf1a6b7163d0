//! A map's own art, as a list of what to copy from which picture to where.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::{Map, file_name};
use crate::levels::value::NUMBER_BITS;

/// A browser draws this many in a second or two.
const MOST_SPRITES: usize = 400_000;

/// A picture that the user has given: its file's name, its width and its height.
pub type Picture = (String, u32, u32);

#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    /// Left, top, width and height in its picture.
    pub source: [f64; 4],
    /// The same on the map, in pixels.
    pub place: [f64; 4],
    /// The top bits of a Tiled tile.
    pub flips: u32,
    /// In degrees, clockwise about its middle.
    pub turn: f64,
    pub opacity: f64,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Art {
    /// The size of a cell in pixels, or of the step from one hexagon to the next.
    pub pitch: [f64; 2],
    /// The pictures, by their places in the list, in which a colour stands for transparent.
    pub colour_keys: Vec<(usize, u32)>,
    /// Twelve numbers for each, from the back to the front: its picture's place in the list, its
    /// left, top, width and height there, and its opacity; then the six of the matrix that takes a
    /// unit square about the origin to its place, in cells.
    #[serde(skip)]
    pub sprites: Vec<f32>,
}

impl Map {
    /// The names of the pictures that its art is cut from.
    pub fn pictures(&self) -> Vec<&str> {
        let of_tilesets = self.tilesets.iter().flat_map(|tileset| {
            let own = tileset.tiles.values().filter_map(|tile| Some(&*tile.image.as_ref()?.0));
            tileset.image.as_deref().into_iter().chain(own)
        });
        let mut seen = FxHashSet::default();
        let paths = of_tilesets.chain(self.sprites.iter().map(|sprite| &*sprite.0));
        // An isometric tile is no square, so it cannot be drawn in a cell.
        paths
            .map(file_name)
            .filter(|name| !name.ends_with(".aseprite") && !name.ends_with(".ase"))
            .filter(|&name| !self.lattice.is_isometric && seen.insert(name))
            .collect()
    }

    /// Which of `pictures` a tile is cut from, and where.
    pub fn source_of(&self, tile: u32, pictures: &[Picture]) -> Option<(usize, [f64; 4])> {
        let (tileset, id) = self.origin_of(tile & NUMBER_BITS)?;
        if let Some((path, [x, y, width, height])) =
            tileset.tiles.get(&id).and_then(|it| it.image.as_ref())
        {
            let at = position(pictures, path)?;
            let whole = [0.0, 0.0, pictures[at].1.into(), pictures[at].2.into()];
            return Some((at, if *width > 0.0 { [*x, *y, *width, *height] } else { whole }));
        }
        let at = position(pictures, tileset.image.as_ref()?)?;
        let ([width, height], margin, gap) = (tileset.tile_size, tileset.margin, tileset.spacing);
        let fitting = (f64::from(pictures[at].1) - margin + gap) / (width + gap);
        let columns = if tileset.columns > 0 { tileset.columns } else { (fitting as u32).max(1) };
        let (column, row) = (f64::from(id % columns), f64::from(id / columns));
        Some((at, [margin + column * (width + gap), margin + row * (height + gap), width, height]))
    }

    /// `None` if nothing can be drawn from these pictures, or too much.
    pub fn art(&self, pictures: &[Picture]) -> Option<Art> {
        let shown = || self.layers.iter().filter(|layer| layer.opacity > 0.0);
        let count =
            self.sprites.len() + shown().map(|it| it.painted + it.objects.len()).sum::<usize>();
        if pictures.is_empty() || self.lattice.is_isometric || count > MOST_SPRITES {
            return None;
        }
        let keyed =
            |set: &super::Tileset| position(pictures, set.image.as_ref()?).zip(set.colour_key);
        let colour_keys = self.tilesets.iter().filter_map(keyed).collect();
        let mut art = Art { pitch: self.lattice.pitch, colour_keys, sprites: Vec::new() };
        for (path, sprite) in &self.sprites {
            position(pictures, path)
                .into_iter()
                .for_each(|at| self.add_sprite(&mut art, at, sprite));
        }
        for layer in shown() {
            let mut add = |tile: u32, turn: f64, place: &dyn Fn([f64; 2]) -> [f64; 4]| {
                let Some((at, source)) = self.source_of(tile, pictures) else { return };
                let nudge = self.origin_of(tile & NUMBER_BITS).map_or([0.0; 2], |it| it.0.offset);
                let mut place = place([source[2], source[3]]);
                (0..2).for_each(|axis| place[axis] += layer.offset[axis] + nudge[axis]);
                let sprite = Sprite { source, place, flips: tile, turn, opacity: layer.opacity };
                self.add_sprite(&mut art, at, &sprite);
            };
            // A tile that is larger than its cell stands on the cell's bottom left corner.
            let drawn = layer.for_each_tile(|x, y, tile| {
                let ([left, top], cell) = (self.lattice.corner(x, y), self.lattice.tile[1]);
                add(tile, 0.0, &|[width, height]| [left, top + cell - height, width, height]);
            });
            drawn.ok()?;
            for object in layer.objects.iter().filter(|object| !object.is_hidden) {
                let ([left, top], [width, height]) = self.box_of(object);
                let (sin, cos) = object.rotation.to_radians().sin_cos();
                let [x, y] = [left + width / 2.0, top + height / 2.0];
                let [x, y] = [object.at[0] + x * cos - y * sin, object.at[1] + x * sin + y * cos];
                let place = [x - width / 2.0, y - height / 2.0, width, height];
                add(object.tile.unwrap_or(0), object.rotation, &|_| place);
            }
        }
        Some(art).filter(|art| !art.sprites.is_empty())
    }

    fn add_sprite(&self, art: &mut Art, picture: usize, sprite: &Sprite) {
        let Sprite { source, place: [left, top, width, height], flips, mut turn, opacity } =
            *sprite;
        let [across, down, diagonal, twice] = [31, 30, 29, 28].map(|bit| flips >> bit & 1 == 1);
        let sign = |is_flipped| if is_flipped { -1.0 } else { 1.0 };
        // Where the picture's own two axes point. A hexagon is turned where a square is transposed.
        let mut axes = [[width, 0.0], [0.0, height]];
        if self.lattice.stagger.is_some() {
            turn += 60.0 * f64::from(diagonal) + 120.0 * f64::from(twice);
        } else if diagonal {
            axes = [[0.0, width], [height, 0.0]];
        }
        let ((sin, cos), pitch) = (turn.to_radians().sin_cos(), self.lattice.pitch);
        let axes = axes.map(|[x, y]| [x * sign(across), y * sign(down)]);
        let axes =
            axes.map(|[x, y]| [(x * cos - y * sin) / pitch[0], (x * sin + y * cos) / pitch[1]]);
        let [x, y] = self.lattice.in_cells([left + width / 2.0, top + height / 2.0]);
        let middle = [x - f64::from(self.frame.left), y - f64::from(self.frame.top)];
        let numbers = [&[picture as f64][..], &source, &[opacity], axes.as_flattened(), &middle];
        art.sprites.extend(numbers.into_iter().flatten().map(|&number| number as f32));
    }
}

fn position(pictures: &[Picture], path: &str) -> Option<usize> {
    let name = file_name(path);
    pictures.iter().position(|picture| picture.0 == name)
}
