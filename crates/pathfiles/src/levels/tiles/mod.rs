//! Maps from the Tiled editor. Their tilesets are never needed, since a tile is only a number.

pub mod csv;
mod data;
pub mod json;
pub mod tmx;

use crate::{
    Doubt, Error, ErrorKind, Options,
    levels::{
        Mosaic,
        mosaic::Origin,
        value::{CellValue, EMPTY, admitted, census},
    },
    text::{listed, quoted},
};

use data::Data;

/// Parts of the names that people give to a layer of walls, the surest first.
const WALL_NAMES: [&str; 6] = ["colli", "wall", "obstacle", "block", "solid", "barrier"];
/// Each is unpacked, so a small file must not have many.
const MOST_JOINED: usize = 8;

#[derive(Default)]
pub struct Map {
    layers: Vec<Layer>,
    /// The names of the layers that hold shapes instead of tiles.
    object_layers: Vec<String>,
    is_isometric: bool,
}

struct Layer {
    name: String,
    size: (u32, u32),
    /// Still packed: only a layer that gives the walls is ever unpacked.
    data: Data,
}

impl Layer {
    fn is_named(&self, part: &str) -> bool {
        self.name.to_lowercase().contains(part)
    }

    fn tiles(&self) -> Result<Vec<CellValue>, Error> {
        let what = format!("the layer {}", quoted(&self.name));
        let count = admitted(&what, self.size, "tiles")?;
        self.data.tiles(count).map_err(|error| error.prefixed(&format!("{what} ")))
    }
}

/// Whether a layer of this name holds the way, and not the walls.
fn is_walkable(name: &str) -> bool {
    ["walkable", "passable"].iter().any(|word| name.to_lowercase().starts_with(word))
}

impl Map {
    fn new(orientation: Option<&str>, is_infinite: bool) -> Result<Self, Error> {
        let is_isometric = match orientation.unwrap_or("orthogonal") {
            "orthogonal" | "oblique" => false,
            "isometric" => true,
            other => {
                let kind = if other == "staggered" { "staggered isometric" } else { other };
                return Err(Error::new(
                    ErrorKind::Unsupported,
                    format!(
                        "this map is {}, so its tiles do not meet as the squares of a grid do; only \
                     orthogonal and plain isometric maps can be read",
                        quoted(kind)
                    ),
                ));
            }
        };
        if is_infinite { Err(infinite()) } else { Ok(Self { is_isometric, ..Self::default() }) }
    }

    fn add(&mut self, name: &str, size: (u32, u32), data: Data) -> Result<(), Error> {
        if self.layers.len() == 1000 {
            return Err(Error::new(
                ErrorKind::TooLarge,
                "there are more tile layers than the limit of 1,000",
            ));
        }
        let base = if name.is_empty() { "Layer" } else { name };
        let mut name = base.to_owned();
        // Tiled lets layers share a name.
        for copy in 2.. {
            if self.names().all(|taken| taken != name) {
                break;
            }
            name = format!("{base} ({copy})");
        }
        self.layers.push(Layer { name, size, data });
        Ok(())
    }

    fn finished(self) -> Result<Self, Error> {
        if self.layers.is_empty() {
            return Err(Error::new(
                ErrorKind::Empty,
                "this map has no tile layer, and objects are not read",
            ));
        }
        Ok(self)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.layers.iter().map(|layer| &*layer.name)
    }

    pub fn mosaic(&self, options: &Options) -> Result<Mosaic, Error> {
        let layer = options.layer.as_ref().map_or(Ok(self.likeliest()), |name| self.find(name))?;
        let (mut cells, mut taken) = (layer.tiles()?, vec![&*layer.name]);
        for other in self.walls_beside(layer).filter(|_| options.layer.is_none()) {
            let tiles = other.tiles()?;
            // In a layer that is full, some tiles are floor.
            if tiles.contains(&EMPTY) && cells.contains(&EMPTY) {
                let empty = cells.iter_mut().zip(tiles).filter(|(cell, _)| **cell == EMPTY);
                empty.for_each(|(cell, tile)| *cell = tile);
                taken.push(&other.name);
            }
        }
        let mut mosaic = Mosaic::new(layer.size, cells, Origin::Layer(layer.name.clone()));

        if options.layer.is_none() && self.layers.len() > 1 {
            let names = listed(taken.iter().map(|name| quoted(name)));
            let verb = if taken.len() > 1 { "were joined" } else { "was taken" };
            let words = format!("Of {} tile layers, {names} {verb}.", self.layers.len());
            let others = self.names().filter(|&name| taken != [name]).take(8);
            mosaic.doubts.push(others.fold(Doubt::new(words), |doubt, name| {
                doubt.or(format!("Take {}", quoted(name)), |it| it.layer = Some(name.into()))
            }));
        }
        if !self.object_layers.is_empty() {
            let names = listed(self.object_layers.iter().take(4).map(|name| quoted(name)));
            mosaic.doubts.push(Doubt::new(format!(
                "Objects block nothing: those in {names} were not read."
            )));
        }
        if self.is_isometric {
            mosaic
                .doubts
                .push(Doubt::new("The map is isometric. Its top corner is the grid's top left."));
        }
        Ok(mosaic)
    }

    /// The other layers that are named like walls. Layers for collisions join only each other, since
    /// beside them the rest are scenery.
    fn walls_beside(&self, first: &Layer) -> impl Iterator<Item = &Layer> {
        let parts = match WALL_NAMES.iter().position(|part| first.is_named(part)) {
            Some(0) => &WALL_NAMES[..1],
            Some(_) => &WALL_NAMES[..],
            None => &[],
        };
        let others = self
            .layers
            .iter()
            .filter(move |layer| layer.name != first.name && layer.size == first.size);
        others
            .filter(move |layer| parts.iter().any(|part| layer.is_named(part)))
            .take(MOST_JOINED - 1)
    }

    /// One that is named like walls or like the way, or else the one that lies on the ground.
    fn likeliest(&self) -> &Layer {
        let named = |part| self.layers.iter().find(|layer| layer.is_named(part));
        let walkable = self.layers.iter().find(|layer| is_walkable(&layer.name));
        let likeliest = WALL_NAMES.into_iter().find_map(named).or(walkable);
        likeliest.or(self.layers.get(1)).unwrap_or(&self.layers[0])
    }

    fn find(&self, name: &str) -> Result<&Layer, Error> {
        let exact = self.layers.iter().find(|layer| layer.name == name);
        let alike = || self.layers.iter().find(|layer| layer.name.eq_ignore_ascii_case(name));
        exact.or_else(alike).ok_or_else(|| {
            let is_of_objects = self.object_layers.iter().any(|other| other == name);
            let fault = if is_of_objects { "holds objects, not tiles" } else { "is not there" };
            let names = listed(self.names().take(20).map(quoted));
            Error::new(
                ErrorKind::BadOption,
                format!("the layer {} {fault}; the tile layers are {names}", quoted(name)),
            )
        })
    }
}

/// Where such a map ends is not in the file, and an assumed edge could open a way round its walls.
fn infinite() -> Error {
    Error::new(
        ErrorKind::Unsupported,
        "this map is infinite, so it has no edge; in Tiled, turn Infinite off in the map's properties and save it again",
    )
}

/// What is likely to block, and why.
pub fn likely_walls(mosaic: &Mosaic) -> (Vec<CellValue>, String) {
    if mosaic.values().any(|value| value == EMPTY) {
        if matches!(&mosaic.origin, Origin::Layer(name) if is_walkable(name)) {
            return (
                vec![EMPTY],
                "As the layer's name says, its tiles were taken for floor.".into(),
            );
        }
        return (
            mosaic.all_but(&[EMPTY]),
            "Every tile was taken for wall, and empty cells for floor.".into(),
        );
    }
    let (width, height) = (mosaic.width as usize, mosaic.height as usize);
    let (mut rim, mut inside) = (Vec::new(), Vec::new());
    for (at, &tile) in mosaic.cells.iter().enumerate() {
        let is_on_rim =
            [0, width - 1].contains(&(at % width)) || [0, height - 1].contains(&(at / width));
        if is_on_rim { &mut rim } else { &mut inside }.push(tile);
    }
    let (edge, on_rim) = census(&rim)[0];
    let elsewhere = inside.iter().filter(|&&tile| tile != edge).count();
    // Open ground runs round the edge too, but then it fills most of the inside as well.
    if on_rim * 5 >= rim.len() * 4 && elsewhere * 5 > inside.len() * 2 {
        return (
            vec![edge],
            format!("Tile {edge} runs round the edge, so it was taken for the wall."),
        );
    }
    let floor = census(&inside).first().map_or(edge, |&(tile, _)| tile);
    let words =
        format!("Tile {floor} is the commonest inside, so it was taken for the only floor.");
    (mosaic.all_but(&[floor]), words)
}
