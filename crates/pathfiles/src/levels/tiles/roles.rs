//! Which layers block, and which mark the way: as the options say, or the file, or their names.

use pathcore::End;

use super::{Layer, Map};
use crate::{
    Doubt, Error, ErrorKind, Options,
    levels::value::CellValue,
    text::{listed, quoted},
};

/// Parts of the names that people give to walls, the surest first.
const WALL_NAMES: [&str; 9] = [
    "colli",
    "wall",
    "obstacle",
    "block",
    "solid",
    "barrier",
    "impassable",
    "unwalkable",
    "nonwalkable",
];
const WAY_NAMES: [&str; 4] = ["walkable", "passable", "navigable", "navmesh"];
/// Of the values of an IntGrid.
const FLOOR_NAMES: [&str; 5] = ["floor", "walkable", "path", "road", "grass"];

fn letters(name: &str) -> String {
    name.to_lowercase().replace("not", "non").replace([' ', '-', '_'], "")
}

/// Its place among the [`WALL_NAMES`].
pub fn wall_rank(name: &str) -> Option<usize> {
    let name = letters(name);
    WALL_NAMES.iter().position(|part| name.contains(part))
}

/// With the choice of each of the first few `layers`.
fn offering<'a>(doubt: Doubt, layers: impl Iterator<Item = &'a Layer>) -> Doubt {
    layers.take(8).fold(doubt, |doubt, Layer { name, .. }| {
        doubt.or(format!("Take {}", quoted(name)), |it| it.layer = Some(name.clone()))
    })
}

/// Layers, from the bottom up.
#[derive(Default)]
pub struct Roles<'a> {
    /// Those whose tiles make the mosaic.
    pub mosaic: Vec<&'a Layer>,
    /// The others that block.
    pub walls: Vec<&'a Layer>,
    /// All that none of these covers is a wall.
    pub ways: Vec<&'a Layer>,
    pub doubts: Vec<Doubt>,
}

impl Layer {
    fn wall_rank(&self) -> Option<usize> {
        let by_values = || {
            let mut names = self.values.iter().flatten();
            names.any(|(_, name)| wall_rank(name).is_some()).then_some(1)
        };
        wall_rank(&self.name).or_else(by_values)
    }

    pub fn is_named_for_walls(&self) -> bool {
        self.wall_rank().is_some()
    }

    pub fn is_way(&self) -> bool {
        let is_floor =
            |(_, name): &(_, String)| FLOOR_NAMES.iter().any(|it| letters(name).contains(it));
        let is_all_floor =
            self.values.as_ref().is_some_and(|all| matches!(&all[..], [one] if is_floor(one)));
        !self.is_named_for_walls()
            && (is_all_floor || WAY_NAMES.iter().any(|word| letters(&self.name).contains(word)))
    }

    /// Whether one of its tiles blocks, if it is a layer of walls. In an IntGrid those do that are
    /// named like walls or, if none is, the 1.
    pub fn blocks(&self, value: CellValue) -> bool {
        let Some(values) = &self.values else { return true };
        let name =
            values.iter().find(|it| it.0 == value).map_or(String::new(), |it| letters(&it.1));
        let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
        let is_any_named = || values.iter().any(|(_, name)| wall_rank(name).is_some());
        wall_rank(&name).is_some()
            || !has(&FLOOR_NAMES) && (has(&["stone", "rock"]) || value == 1 && !is_any_named())
    }
}

impl Map {
    pub(super) fn roles(&self, options: &Options) -> Result<Roles<'_>, Error> {
        let mut roles = Roles::default();
        let chosen = match &options.layer {
            Some(names) => names.lines().map(|name| self.find(name)).collect::<Result<_, _>>()?,
            None => self.likeliest(options, &mut roles.doubts),
        };
        let (ways, walls): (Vec<_>, Vec<_>) = chosen.into_iter().partition(|layer| layer.is_way());
        // Each IntGrid has numbers of its own, so no two can share a mosaic.
        let most = if self.is_ldtk() { 1 } else { usize::MAX };
        let is_of_tiles = |layer: &&Layer| !layer.is_of_objects;
        roles.mosaic = walls.iter().copied().filter(is_of_tiles).take(most).collect();
        if roles.mosaic.is_empty() && ways.iter().all(is_of_tiles) && ways.len() <= most {
            roles.mosaic = ways;
        } else {
            roles.ways = ways;
        }
        roles.walls = walls;
        roles.walls.retain(|&layer| !roles.mosaic.iter().any(|it| it.name == layer.name));
        Ok(roles)
    }

    pub(super) fn is_ldtk(&self) -> bool {
        self.layers.iter().any(|layer| layer.values.is_some())
    }

    fn likeliest(&self, options: &Options, doubts: &mut Vec<Doubt>) -> Vec<&Layer> {
        let (shapes, tiles): (Vec<_>, Vec<_>) = self.layers.iter().partition(|it| it.is_of_objects);
        let has_role = |layer: &&Layer| layer.is_named_for_walls() || layer.is_way();
        let is_drawn = |layer: &&Layer| layer.objects.iter().any(|object| object.has_body());
        let mut chosen: Vec<_> = shapes.into_iter().filter(has_role).filter(is_drawn).collect();

        // Beside a layer for collisions, the rest are scenery.
        let surest = tiles
            .iter()
            .copied()
            .filter(|it| it.is_named_for_walls())
            .min_by_key(|it| it.wall_rank());
        let joins = |layer: &&Layer| match (surest, layer.wall_rank()) {
            (Some(first), Some(rank)) if first.name != layer.name => {
                (rank == 0 || first.wall_rank() != Some(0) || self.is_ldtk())
                    && !self.is_full(first)
                    && !self.is_full(layer)
            }
            _ => has_role(layer),
        };
        let mut taken: Vec<_> = tiles.iter().copied().filter(joins).collect();
        let is_listed = options.floor.is_some();
        if self.states(|it| it.collides.is_some()) && !is_listed {
            taken.retain(|layer| layer.is_way());
        }
        let is_said = !chosen.is_empty()
            || self.states(|it| it.collides.is_some() || it.cost.is_some())
            || self
                .layers
                .iter()
                .flat_map(|it| &it.objects)
                .any(|it| it.properties.collides.is_some());
        if taken.is_empty() && (is_listed || !is_said) {
            let on_ground = if self.is_ldtk() { tiles.last() } else { tiles.get(1) };
            let guess = on_ground.or(tiles.first()).copied();
            match guess.filter(|it| tiles.len() > 1 && !is_listed && self.is_stood_on(it)) {
                Some(Layer { name, .. }) => {
                    let words = format!(
                        "The start is on {}, so no layer was taken for walls.",
                        quoted(name)
                    );
                    doubts.push(offering(Doubt::new(words), tiles.iter().copied()));
                }
                None => taken.extend(guess),
            }
        }

        if tiles.len() > 1 && !taken.is_empty() {
            let names = listed(taken.iter().take(8).map(|layer| quoted(&layer.name)));
            let verb = if taken.len() > 1 { "were joined" } else { "was taken" };
            let doubt = Doubt::new(format!("Of {} tile layers, {names} {verb}.", tiles.len()));
            let others = tiles.iter().filter(|it| taken.len() > 1 || it.name != taken[0].name);
            doubts.push(offering(doubt, others.copied()));
        }
        chosen.splice(..0, taken);
        chosen
    }

    /// Whether an object marks the start on one of a layer's tiles, which then are hardly walls.
    fn is_stood_on(&self, layer: &Layer) -> bool {
        let start = self.marks(End::Start).first().and_then(|mark| mark.cell);
        let mut is_under = false;
        let read = layer.for_each_tile(|x, y, _| is_under |= self.frame.cell(x, y) == start);
        read.is_ok()
            && start.is_some()
            && is_under
            && layer.values.is_none()
            && !self.is_full(layer)
    }

    /// In a layer that is full, some tiles are floor.
    fn is_full(&self, layer: &Layer) -> bool {
        let (width, height) = self.frame.size();
        layer.values.is_none() && layer.painted == (width * height) as usize
    }

    fn find(&self, name: &str) -> Result<&Layer, Error> {
        let exact = self.layers.iter().find(|layer| layer.name == name);
        let alike = || self.layers.iter().find(|layer| layer.name.eq_ignore_ascii_case(name));
        exact.or_else(alike).ok_or_else(|| {
            let (name, names) = (quoted(name), listed(self.names().take(20).map(quoted)));
            let cause = format!("the layer {name} is not there; the layers are {names}");
            Error::new(ErrorKind::BadOption, cause)
        })
    }
}
