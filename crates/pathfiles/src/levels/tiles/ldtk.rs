//! Projects from the LDtk editor, and their levels' own files.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{
    Bounds, Lattice, Layer, Map, Object,
    art::Sprite,
    element::{Element, malformed},
    file_name,
    json::Json,
    objects::Shape,
    roles::wall_rank,
};
use crate::{
    Doubt, Error, ErrorKind, Options,
    levels::value::CellValue,
    text::{listed, quoted},
};

pub struct Project {
    /// What the values of each IntGrid layer are called.
    values: FxHashMap<String, Vec<(CellValue, String)>>,
    /// The side of a tile in each tileset, by the path of its picture.
    tile_sizes: FxHashMap<String, f64>,
    /// Never empty.
    levels: Vec<Entry>,
}

struct Entry {
    name: String,
    /// Its own file, until that has been read.
    path: Option<String>,
    /// One level's fault does not keep the others from opening.
    map: Result<Map, Error>,
}

impl Project {
    pub fn read(text: &str) -> Result<Self, Error> {
        let root = Json::parse(text, "LDtk project")?;
        let (values, tile_sizes) = Default::default();
        let mut project = Self { values, tile_sizes, levels: Vec::new() };
        let definitions = root.child("defs")?.unwrap_or_default();
        for layer in definitions.each("layers")? {
            let mut values = Vec::new();
            for value in layer.each("intGridValues")?.iter().take(1000) {
                // Early versions numbered them by their places.
                let number = value.number("value")?.unwrap_or(values.len() as f64 + 1.0);
                values.push((number as CellValue, value.string("identifier")));
            }
            project.values.insert(layer.string("identifier"), values);
        }
        for tileset in definitions.each("tilesets")? {
            let size = tileset.number("tileGridSize")?;
            project.tile_sizes.extend(size.map(|size| (tileset.string("relPath"), size)));
        }

        let mut levels = root.each("levels")?;
        for world in root.each("worlds")? {
            levels.extend(world.each("levels")?);
        }
        levels.extend(root.raw("layerInstances").map(|_| root.clone()));
        for level in levels {
            let name = level.string("identifier");
            let path =
                level.text("externalRelPath").filter(|_| level.raw("layerInstances").is_none());
            let map = match &path {
                None => project.map(&level),
                Some(path) => Err(Error::new(
                    ErrorKind::Io,
                    format!(
                        "the level {} is in the file {}, which is missing",
                        quoted(&name),
                        file_name(path)
                    ),
                )),
            };
            project.levels.push(Entry { name, path: path.map(Into::into), map });
        }
        if project.levels.is_empty() {
            return Err(Error::new(ErrorKind::Empty, "this LDtk project has no levels"));
        }
        Ok(project)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.levels.iter().map(|level| &*level.name)
    }

    fn entry(&self, options: &Options) -> Result<&Entry, Error> {
        let Some(name) = &options.level else { return Ok(&self.levels[0]) };
        self.levels.iter().find(|level| level.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let (name, names) = (quoted(name), listed(self.names().take(20).map(quoted)));
            let cause = format!("the level {name} is not there; the levels are {names}");
            Error::new(ErrorKind::BadOption, cause)
        })
    }

    pub fn level(&self, options: &Options) -> Result<&Map, Error> {
        self.entry(options)?.map.as_ref().map_err(Error::clone)
    }

    /// Says that the first level was taken, if there are others and none was asked for.
    pub fn doubt(&self, options: &Options) -> Option<Doubt> {
        let count =
            Some(self.levels.len()).filter(|&count| count > 1 && options.level.is_none())?;
        let doubt = Doubt::new(format!("Of {count} levels, the first was taken."));
        Some(self.names().skip(1).take(8).fold(doubt, |doubt, name| {
            doubt.or(format!("Take {}", quoted(name)), |it| it.level = Some(name.into()))
        }))
    }

    /// The path of the level that `options` ask for, if it is in a file that has not been read.
    pub fn wanted(&self, options: &Options) -> Option<&str> {
        self.entry(options).ok()?.path.as_deref()
    }

    /// Takes the text of a level's file, by its path or its name. Returns whether it was wanted.
    pub fn supply(&mut self, name: &str, text: &str) -> Result<bool, Error> {
        let is_it = |path: &str| path == name || file_name(path) == name;
        let Some(at) = self.levels.iter().position(|it| it.path.as_deref().is_some_and(is_it))
        else {
            return Ok(false);
        };
        let map = self.map(&Json::parse(text, "LDtk level")?);
        (self.levels[at].path, self.levels[at].map) = (None, map);
        Ok(true)
    }

    fn map(&self, level: &Json) -> Result<Map, Error> {
        let name = quoted(&level.string("identifier"));
        self.layers(level, format!("the LDtk level {name}"))
            .map_err(|error| error.prefixed(&format!("in the level {name}, ")))
    }

    fn layers(&self, level: &Json, what: String) -> Result<Map, Error> {
        // LDtk lists the topmost first.
        let mut instances = level.each("layerInstances")?;
        instances.reverse();
        let is_grid = |layer: &&Json| layer.string("__type") == "IntGrid";
        let is_walls = |layer: &Json| {
            let name = layer.string("__identifier");
            let mut values = self.values.get(&name).into_iter().flatten();
            (wall_rank(&name).is_some(), values.any(|(_, name)| wall_rank(name).is_some()))
        };
        // Layers may differ in the size of their cells. The likeliest walls decide.
        let likeliest = instances.iter().filter(is_grid).max_by_key(|layer| is_walls(layer));
        let likeliest = likeliest.ok_or_else(|| {
            Error::new(ErrorKind::Empty, "there is no IntGrid layer, so nothing says what blocks")
        })?;
        let side =
            |layer: &Json| Ok::<_, Error>(layer.number("__gridSize")?.unwrap_or(16.0).max(1.0));
        let offset = |layer: &Json| layer.pair(["__pxTotalOffsetX", "__pxTotalOffsetY"]);
        let (cell, origin) = (side(likeliest)?, offset(likeliest)?);
        let mut map = Map { what, lattice: Lattice::of_squares([cell; 2]), ..Map::default() };

        for instance in &instances {
            let (name, own_cell) = (instance.string("__identifier"), side(instance)?);
            let own = offset(instance)?;
            let mut layer =
                Layer { offset: [own[0] - origin[0], own[1] - origin[1]], ..Layer::default() };
            self.add_sprites(&mut map, instance, layer.offset, own_cell)?;
            for entity in instance.each("entityInstances")? {
                let middle = entity.point("__grid")?.map(|at| at.map(|at| (at + 0.5) * own_cell));
                let at = middle.or(entity.point("px")?).unwrap_or_default();
                let name = entity.string("__identifier");
                layer.objects.push(Object { name, at, shape: Shape::Point, ..Object::default() });
                layer.is_of_objects = true;
            }
            if is_grid(&instance) && own_cell == cell {
                let [width, height] = instance.pair(["__cWid", "__cHei"])?;
                let data = instance.numbers("intGridCsv");
                let missing =
                    || malformed(format!("the layer {} has no “intGridCsv”", quoted(&name)));
                layer.chunks.push((
                    Bounds::new(0, 0, width as u32, height as u32),
                    data.ok_or_else(missing)?,
                ));
                layer.values = Some(self.values.get(&name).cloned().unwrap_or_default());
            } else if is_grid(&instance) {
                map.passed_over.push(name.clone());
            }
            if layer.is_of_objects || layer.values.is_some() {
                map.add(Layer { name, ..layer })?;
            }
        }
        map.finished(Bounds::default())
    }

    fn add_sprites(
        &self,
        map: &mut Map,
        layer: &Json,
        offset: [f64; 2],
        cell: f64,
    ) -> Result<(), Error> {
        let Some(image) =
            layer.text("__tilesetRelPath").filter(|_| layer.flag("visible") != Some(false))
        else {
            return Ok(());
        };
        let side = self.tile_sizes.get(&*image).copied().unwrap_or(cell);
        let (image, opacity): (Arc<str>, _) =
            (image.into(), layer.number("__opacity")?.unwrap_or(1.0));
        for tile in layer.each("autoLayerTiles")?.into_iter().chain(layer.each("gridTiles")?) {
            let Some(([x, y], [left, top])) = tile.point("px")?.zip(tile.point("src")?) else {
                continue;
            };
            let flips = tile.number("f")?.unwrap_or(0.0) as u32;
            let sprite = Sprite {
                source: [left, top, side, side],
                place: [x + offset[0], y + offset[1], side, side],
                flips: (flips & 1) << 31 | (flips & 2) << 29,
                turn: 0.0,
                opacity: opacity * tile.number("a")?.unwrap_or(1.0),
            };
            map.sprites.push((image.clone(), sprite));
        }
        Ok(())
    }
}
