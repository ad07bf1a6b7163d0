//! Presses a map's layers into one mosaic, and the ground that goes with it.

use std::cmp::Reverse;

use pathcore::End;
use rustc_hash::FxHashMap;

use super::{
    Layer, Map, file_name,
    objects::Allowance,
    roles::{Roles, wall_rank},
};
use crate::{
    Doubt, Error, Options,
    levels::{
        Mosaic,
        ground::Ground,
        mosaic::{Layers, Likely, Origin, items, tile_range},
        price::{FLOOR, Price, Tariff, UNSAID, WALL},
        value::{CellValue, EMPTY, NUMBER_BITS},
    },
    text::{counted, listed, quoted},
};

/// The work in hand, from the bottom layer up.
struct Press<'a> {
    map: &'a Map,
    roles: Roles<'a>,
    tariff: Tariff<'a>,
    cells: Vec<CellValue>,
    ground: Ground,
    /// Whether each cell is on a layer that marks the way, if there is one.
    on_way: Vec<bool>,
    /// Each tile's price, and how often it lies outside the mosaic.
    met: FxHashMap<CellValue, (Price, usize)>,
    allowance: Allowance,
}

fn holds(layers: &[&Layer], layer: &Layer) -> bool {
    layers.iter().any(|it| it.name == layer.name)
}

fn names(layers: &[&Layer]) -> Vec<String> {
    layers.iter().map(|layer| layer.name.clone()).collect()
}

impl Map {
    pub fn mosaic(&self, options: &Options) -> Result<Mosaic, Error> {
        let (roles, (width, height)) = (self.roles(options)?, self.frame.size());
        let count = (width * height) as usize;
        let range = |item: &str| tile_range(item, true);
        let mut tariff = Tariff::new(options.tile_cost.as_deref(), range)?;
        // With no layer for them to describe, the walls that are listed may be on any.
        for item in items(options.wall.as_deref().filter(|_| roles.mosaic.is_empty()).unwrap_or(""))
        {
            tariff.underlay(item, range(item)?, WALL);
        }
        let mut press = Press {
            map: self,
            tariff,
            cells: vec![EMPTY; count],
            ground: Ground {
                top: vec![EMPTY; count],
                stagger: self.lattice.stagger,
                ..Ground::default()
            },
            on_way: vec![false; if roles.ways.is_empty() { 0 } else { count }],
            met: FxHashMap::default(),
            allowance: Allowance::new(),
            roles,
        };
        for layer in &self.layers {
            let price = layer.properties.price(|| format!("the layer {}", quoted(&layer.name)))?;
            press.lay_tiles(layer, price)?;
            press.lay_objects(layer, price)?;
        }
        Ok(press.finished())
    }

    /// What the user should know of the map, however its layers are read.
    fn notes(&self) -> Vec<Doubt> {
        let mut notes = Vec::new();
        let wanted = self.wanted();
        if !wanted.is_empty() {
            let names = listed(wanted.iter().take(4).map(|path| quoted(file_name(path))));
            let (verb, whose) =
                if wanted.len() > 1 { ("are", "they state") } else { ("is", "it states") };
            notes.push(format!(
                "{names} {verb} missing, so any costs and walls that {whose} are unknown. A tileset \
                 or a template must lie beside its map, or be opened with it."
            ));
        }
        if !self.passed_over.is_empty() {
            let names = listed(self.passed_over.iter().take(4).map(|name| quoted(name)));
            notes.push(format!("The cells of {names} are of another size, and were not read."));
        }
        if self.lattice.is_isometric {
            notes.push("The map is isometric. Its top corner is the grid's top left.".into());
        }
        if self.is_infinite {
            let (left, top) = (self.frame.left, self.frame.top);
            let edge = match self.lattice.has_ground {
                true => "where it has no tile there is a wall",
                false => "it was cut off at its own size, or at its last tiles",
            };
            let moved =
                ((left, top) != (0, 0)).then(|| format!(" Cell 0,0 is Tiled's {left},{top}."));
            notes.push(format!("The map is infinite, so {edge}.{}", moved.unwrap_or_default()));
        }
        notes.into_iter().map(Doubt::new).collect()
    }
}

impl Press<'_> {
    fn price_of(&mut self, tile: CellValue, count: usize) -> Result<Price, Error> {
        if let Some((price, seen)) = self.met.get_mut(&tile) {
            *seen += count;
            return Ok(*price);
        }
        let price = self.tariff.of(tile).map_or_else(|| self.map.stated_price(tile as u32), Ok)?;
        self.met.insert(tile, (price, count));
        Ok(price)
    }

    fn lay_tiles(&mut self, layer: &Layer, layer_price: Price) -> Result<(), Error> {
        let Roles { mosaic, walls, ways, .. } = &self.roles;
        let [is_mosaic, is_walls, is_way] = [mosaic, walls, ways].map(|it| holds(it, layer));
        let (count, map) = (self.cells.len(), self.map);
        let (mut fault, mut blocking) = (Ok(()), FxHashMap::default());
        layer.for_each_tile(|x, y, tile| {
            let Some(at) = map.frame.index(x, y) else { return };
            let tile = (tile & NUMBER_BITS) as CellValue;
            let price = match self.price_of(tile, usize::from(!is_mosaic)) {
                Err(error) => return fault = Err(error),
                Ok(_)
                    if is_walls && *blocking.entry(tile).or_insert_with(|| layer.blocks(tile)) =>
                {
                    WALL
                }
                Ok(UNSAID) => layer_price,
                Ok(price) => price,
            };
            // A tile that decides a cell is not hidden by the scenery over it.
            if price != UNSAID || self.ground.prices.get(at).is_none_or(|&it| it == UNSAID) {
                self.ground.top[at] = tile;
            }
            self.ground.lay(count, at, price);
            if is_mosaic && self.cells[at] == EMPTY {
                self.cells[at] = tile;
            }
            if is_way {
                self.on_way[at] = true;
            }
        })?;
        fault
    }

    fn lay_objects(&mut self, layer: &Layer, layer_price: Price) -> Result<(), Error> {
        let [is_walls, is_way] = [&self.roles.walls, &self.roles.ways].map(|it| holds(it, layer));
        let (count, map, mut blocks) = (self.cells.len(), self.map, false);
        for object in layer.objects.iter().filter(|it| map.end_of(layer, it).is_none()) {
            let tile =
                object.tile.map(|tile| (tile & NUMBER_BITS) as CellValue).filter(|&it| it > 0);
            let whose = || format!("an object in the layer {}", quoted(&layer.name));
            let is_wall = is_walls || wall_rank(&object.class).is_some_and(|rank| rank <= 2);
            let prices = [
                object.properties.price(whose)?,
                tile.map_or(Ok(UNSAID), |tile| self.price_of(tile, 1))?,
                layer_price,
                if is_wall { WALL } else { UNSAID },
            ];
            let price = prices.into_iter().find(|&price| price != UNSAID).unwrap_or(UNSAID);
            if is_way || !matches!(price, UNSAID | FLOOR) {
                map.cover(layer, object, &mut self.allowance, |at| {
                    self.ground.lay(count, at, price);
                    blocks |= price == WALL;
                    if is_way {
                        self.on_way[at] = true;
                    }
                })?;
            }
        }
        self.ground
            .other_walls
            .extend(blocks.then(|| format!("the shapes in {}", quoted(&layer.name))));
        Ok(())
    }

    fn finished(mut self) -> Mosaic {
        let (map, count) = (self.map, self.cells.len());
        for at in 0..count {
            let is_void = map.lattice.has_ground && self.ground.top[at] == EMPTY;
            if is_void || self.on_way.get(at) == Some(&false) {
                self.ground.lay(count, at, WALL);
            }
        }
        let doubts = [self.doubts(), map.notes()].concat();
        let Self { roles, cells, mut ground, met, .. } = self;
        let quoted_names =
            |layers: &[&Layer]| listed(layers.iter().take(4).map(|it| quoted(&it.name)));
        let of_tiles: Vec<_> = roles.walls.iter().copied().filter(|it| !it.is_of_objects).collect();
        let collides = |layer: &&Layer| layer.properties.price(String::new) == Ok(WALL);
        let of_tiles =
            [of_tiles, map.layers.iter().filter(|it| !it.is_of_objects).filter(collides).collect()]
                .concat();
        let colliding = met.values().filter(|it| it.0 == WALL).count();
        let other_walls = [
            (colliding > 0).then(|| format!("{} of tile", counted(colliding, "colliding kind"))),
            (!of_tiles.is_empty()).then(|| quoted_names(&of_tiles)),
            (!roles.ways.is_empty()).then(|| format!("all outside {}", quoted_names(&roles.ways))),
        ];
        ground.other_walls.splice(..0, other_walls.into_iter().flatten());
        ground
            .priced
            .extend(met.iter().map(|(&tile, it)| (tile, it.0)).filter(|it| it.1 != UNSAID));
        ground.other_tiles.extend(met.iter().map(|(&tile, it)| (tile, it.1)).filter(|it| it.1 > 0));
        ground.other_tiles.sort_unstable_by_key(|&(tile, count)| (Reverse(count), tile));
        (ground.starts, ground.goals) = (map.marks(End::Start), map.marks(End::Goal));

        let first = roles.mosaic.first().copied();
        let bottom = map.layers.iter().find(|layer| layer.painted > 0);
        let likely = match first {
            None => Likely::Nothing,
            Some(layer) if layer.is_way() => Likely::Empty,
            Some(layer) if layer.values.is_some() => {
                Likely::Values(met.keys().copied().filter(|&value| layer.blocks(value)).collect())
            }
            Some(_)
                if map.lattice.has_ground && bottom.is_some_and(|it| holds(&roles.mosaic, it)) =>
            {
                Likely::AmongGround
            }
            Some(_) => Likely::ByLooks,
        };
        let layers = Layers {
            what: map.what.clone(),
            names: names(&roles.mosaic),
            chosen: [&roles.mosaic, &roles.walls, &roles.ways]
                .into_iter()
                .flat_map(|it| names(it))
                .collect(),
            labels: first.and_then(|layer| layer.values.clone()).unwrap_or_default(),
            shares_numbers: map.layers.iter().filter(|layer| layer.values.is_some()).count() > 1,
            likely,
        };
        Mosaic { doubts, ground, ..Mosaic::new(map.frame.size(), cells, Origin::Layers(layers)) }
    }

    fn doubts(&self) -> Vec<Doubt> {
        let Self { map, roles, .. } = self;
        let mut doubts = roles.doubts.clone();
        let mut tiles: Vec<_> = self.met.keys().copied().collect();
        tiles.sort_unstable();
        let unused = self.tariff.unused(&tiles);
        if !unused.is_empty() {
            doubts.push(Doubt::new(format!(
                "No layer holds {}. Tiles are numbered as in the map's own data, from 1.",
                listed(unused.into_iter().map(quoted))
            )));
        }

        let has_role = |layer: &Layer| {
            [&roles.mosaic, &roles.walls, &roles.ways].iter().any(|it| holds(it, layer))
        };
        let is_stated = map.states(|it| it.collides.is_some());
        let has_shapes =
            |tile: &CellValue| map.tile(*tile as u32).is_some_and(|tile| tile.has_shapes);
        tiles.retain(|tile| {
            !is_stated && has_shapes(tile) && self.met[tile].0 == UNSAID && self.met[tile].1 > 0
        });
        if !tiles.is_empty() {
            let kinds = counted(tiles.len(), "kind");
            let list = Vec::from_iter(tiles.iter().map(|tile| format!("{tile}=wall"))).join(",");
            let doubt =
                Doubt::new(format!("The collision shapes inside {kinds} of tile block nothing."));
            doubts.push(doubt.or("Make those tiles walls", |it| it.tile_cost = Some(list)));
        }

        let is_idle = |layer: &&Layer| {
            let is_unread = |it: &super::Object| {
                let is_said = it.properties.collides.is_some() || it.properties.cost.is_some();
                it.has_body()
                    && it.tile.is_none()
                    && !is_said
                    && map.end_of(layer, it).is_none()
                    && wall_rank(&it.class).is_none()
            };
            !has_role(layer)
                && layer.properties.collides.is_none()
                && layer.objects.iter().any(is_unread)
        };
        let idle: Vec<_> = map.layers.iter().filter(is_idle).take(4).collect();
        if !idle.is_empty() {
            let chosen = [&roles.mosaic, &roles.walls, &roles.ways].map(|it| names(it)).concat();
            let all = listed(idle.iter().map(|layer| quoted(&layer.name)));
            let doubt = Doubt::new(format!("The shapes in {all} block nothing."));
            doubts.push(idle.iter().fold(doubt, |doubt, Layer { name, .. }| {
                let names = [&chosen[..], std::slice::from_ref(name)].concat().join("\n");
                doubt.or(format!("Let {} block", quoted(name)), |it| it.layer = Some(names))
            }));
        }
        doubts
    }
}
