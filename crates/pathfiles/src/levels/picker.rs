//! An interactive picker of layers, walls and costs: its state, words and preview.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use crate::{
    Error, ErrorKind, Options,
    levels::{
        Art, Level, LevelGrid, Mosaic, RobotYaml,
        mosaic::Origin,
        picture::colour,
        price::{self, FLOOR, Price, UNSAID, WALL},
        tiles::art::Picture,
        value::{CellValue, EMPTY},
    },
    text::listed,
};

/// Rarer tiles and colours have no button, but can be picked in the preview.
const MOST_SWATCHES: usize = 96;
/// Each tile gets one of these, in the preview and wherever it has no picture.
const HUES: [CellValue; 10] = [
    0x2f6fb5, 0xc2571a, 0x2e8555, 0x8a4fb0, 0xb08a00, 0xc23a5c, 0x14858f, 0x7a5a3c, 0x5f7f1c,
    0x5a5fc7,
];

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// One of an LDtk project's.
    Level(String),
    /// The one layer that gives the walls. An empty name hands the decision back.
    Layer(String),
    /// Whether another layer joins it.
    Join(String, bool),
    /// `None` hands the decision back.
    Pixels(Option<u32>),
    Crop(bool),
    /// Turns a tile or a colour from floor to wall, or back.
    Toggle(CellValue),
    /// The same for whatever is at this point, given as shares of the preview.
    ToggleAt(f64, f64),
    /// Makes it floor at this cost, as it was typed. An empty text hands the cost back.
    Cost(CellValue, String),
    Swap,
    /// Whether the search is drawn over the level's art.
    Art(bool),
    /// The text of a robot's YAML file.
    Describe(String),
}

pub struct Picker {
    level: Level,
    options: Options,
    /// What the user has said of tiles, on whichever layer they lie.
    prices: BTreeMap<CellValue, Price>,
    pictures: Vec<Picture>,
    hides_art: bool,
    mosaic: Result<Mosaic, Error>,
    walls: Vec<CellValue>,
    grid: Result<LevelGrid, Error>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View<'a> {
    pub levels: Vec<&'a str>,
    pub level: Option<&'a str>,
    pub layers: Vec<&'a str>,
    /// The first that gives the walls, if any does.
    pub layer: Option<&'a str>,
    /// The others that do.
    pub joined: &'a [String],
    pub is_picture: bool,
    pub pixels: Option<u32>,
    /// `None` if there is no margin.
    pub is_cropped: Option<bool>,
    /// `None` if there is no art.
    pub shows_art: Option<bool>,
    /// The names of the files that the level asks for, and has not been given.
    pub wanted: Vec<&'a str>,
    /// The size of the preview.
    pub width: u32,
    pub height: u32,
    pub swatches: Vec<Swatch>,
    pub notes: Vec<String>,
    /// Why there is no grid.
    pub problem: Option<String>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Swatch {
    pub value: CellValue,
    pub label: String,
    pub colour: String,
    /// Which picture it is cut from, and its left, top, width and height there.
    pub art: Option<(usize, [f64; 4])>,
    pub share: String,
    pub is_wall: bool,
    /// Empty if it has none of its own, and `None` if it cannot have one.
    pub cost: Option<String>,
}

impl Picker {
    pub fn new(level: Level) -> Self {
        let (options, prices, pictures, walls) = Default::default();
        let (mosaic, grid) = (level.mosaic(&options), Err(Error::new(ErrorKind::Empty, "")));
        let mut picker =
            Self { level, options, prices, pictures, hides_art: false, mosaic, walls, grid };
        picker.update();
        picker
    }

    /// Takes a tileset, a template or a level's own file. Returns whether it was wanted.
    pub fn supply(&mut self, name: &str, text: &str) -> Result<bool, Error> {
        let was_wanted = self.level.supply(name, text)?;
        if was_wanted {
            self.cut();
            self.update();
        }
        Ok(was_wanted)
    }

    /// Notes a picture that the art can be cut from. Sprites count them in this order.
    pub fn add_picture(&mut self, name: &str, width: u32, height: u32) {
        self.pictures.push((name.into(), width, height));
    }

    pub fn apply(&mut self, command: Command) {
        let level = self.options.level.clone();
        match (command, &self.mosaic) {
            (Command::Level(name), _) => {
                self.start(Options { level: Some(name), ..Options::default() })
            }
            (Command::Layer(name), _) => {
                let layer = Some(name).filter(|name| !name.is_empty());
                self.start(Options { level, layer, ..Options::default() })
            }
            (Command::Join(name, joins), _) => {
                let others = self.chosen().iter().filter(|&it| *it != name).cloned();
                let names = Vec::from_iter(others.chain(joins.then(|| name.clone()))).join("\n");
                self.start(Options { level, layer: Some(names), ..Options::default() })
            }
            (Command::Pixels(pixels), _) => {
                self.prices.clear();
                self.start(Options { pixels, ..Options::default() })
            }
            (Command::Describe(text), _) => match RobotYaml::read(&text) {
                Ok(yaml) => {
                    self.level.describe(yaml);
                    self.prices.clear();
                    self.start(Options::default());
                }
                Err(refusal) => self.mosaic = Err(refusal),
            },
            (Command::Crop(crops), _) => self.options.crop = Some(crops),
            (Command::Art(shows), _) => self.hides_art = !shows,
            (Command::Toggle(value), _) => self.set_walls(&[(value, !self.is_wall(value))]),
            (Command::ToggleAt(across, down), Ok(mosaic)) => {
                let place =
                    |share: f64, cells: u32| ((share * f64::from(cells)) as u32).min(cells - 1);
                let at = place(down, mosaic.height) * mosaic.width + place(across, mosaic.width);
                let value = self.shown(mosaic, at as usize);
                self.set_walls(&[(value, !self.is_wall(value))]);
            }
            (Command::Cost(value, text), _) => {
                self.set_walls(&[(value, false)]);
                match price::parse(&text) {
                    Some(price) => self.prices.insert(value, price),
                    None => self.prices.remove(&value),
                };
                self.cut();
            }
            (Command::Swap, Ok(mosaic)) => {
                let is_bare = matches!(mosaic.census[..], [(EMPTY, _)]);
                let values = if is_bare { &mosaic.ground.other_tiles } else { &mosaic.census };
                let walls: FxHashSet<_> = self.walls.iter().collect();
                let is_wall = |value| {
                    walls.contains(&value) || mosaic.ground.priced.get(&value) == Some(&WALL)
                };
                self.set_walls(&Vec::from_iter(values.iter().map(|it| (it.0, !is_wall(it.0)))));
            }
            (Command::ToggleAt(..) | Command::Swap, Err(_)) => {}
        }
        self.update();
    }

    /// Forgets which of the mosaic's tiles were picked as walls.
    fn start(&mut self, options: Options) {
        self.options = options;
        self.cut();
    }

    fn cut(&mut self) {
        let name =
            |value| if self.level.is_picture() { colour::name(value) } else { value.to_string() };
        let items = self
            .prices
            .iter()
            .map(|(&value, &it)| format!("{}={}", name(value), price::written(it)));
        let tile_cost = Some(Vec::from_iter(items).join(","));
        self.mosaic = self.level.mosaic(&Options { tile_cost, wall: None, ..self.options.clone() });
    }

    /// The mosaic's own tiles go in the list of walls, and those of other layers get a price.
    fn set_walls(&mut self, changes: &[(CellValue, bool)]) {
        let Ok(mosaic) = &self.mosaic else { return };
        let own: FxHashSet<_> = mosaic.values().collect();
        let (mut walls, before) =
            (FxHashSet::from_iter(self.walls.iter().copied()), self.prices.clone());
        for &(value, is_wall) in changes {
            if own.contains(&value) && is_wall {
                walls.insert(value);
            } else if is_wall {
                self.prices.insert(value, WALL);
            } else {
                walls.remove(&value);
                // If it was the user who made it a wall, it gets back any cost that the file gives.
                if mosaic.ground.priced.get(&value) == Some(&WALL)
                    && self.prices.remove(&value).is_none()
                {
                    self.prices.insert(value, FLOOR);
                }
            }
            if is_wall && before.get(&value) == Some(&FLOOR) {
                self.prices.remove(&value);
            }
        }
        self.options.wall =
            Some(mosaic.list(mosaic.values().filter(|value| walls.contains(value))));
        if self.prices != before {
            self.cut();
        }
    }

    fn update(&mut self) {
        // With no layer among the options, a layer that is full of tiles has its floor inferred.
        let options = Options { layer: None, ..self.options.clone() };
        let mosaic = self.mosaic.as_ref().map_err(Error::clone);
        self.walls = mosaic.clone().and_then(|mosaic| mosaic.walls(&options)).unwrap_or_default().0;
        self.grid = mosaic.and_then(|mosaic| mosaic.grid(&options));
    }

    fn price(&self, value: CellValue) -> Price {
        let mosaic = self.mosaic.as_ref().ok();
        mosaic.and_then(|mosaic| mosaic.ground.priced.get(&value).copied()).unwrap_or(UNSAID)
    }

    fn is_wall(&self, value: CellValue) -> bool {
        self.walls.contains(&value) || self.price(value) == WALL
    }

    fn chosen(&self) -> &[String] {
        match self.mosaic.as_ref().map(|mosaic| &mosaic.origin) {
            Ok(Origin::Layers(layers)) => &layers.chosen,
            _ => &[],
        }
    }

    /// What the preview shows in a cell: the mosaic's tile, or else what lies under it.
    fn shown(&self, mosaic: &Mosaic, at: usize) -> CellValue {
        match (mosaic.cells[at], mosaic.ground.top.get(at)) {
            (EMPTY, Some(&tile)) if tile != EMPTY && !self.walls.contains(&EMPTY) => tile,
            (value, _) => value,
        }
    }

    pub fn grid(&self) -> Option<&LevelGrid> {
        self.grid.as_ref().ok()
    }

    /// The level's art, if there is any and it is to be shown.
    pub fn art(&self) -> Option<Art> {
        self.level.map(&self.options).filter(|_| !self.hides_art)?.art(&self.pictures)
    }

    pub fn view(&self) -> View<'_> {
        let (mosaic, grid) = (self.mosaic.as_ref().ok(), self.grid());
        let (map, listed_tiles) =
            (self.level.map(&self.options), mosaic.map(listed_tiles).unwrap_or_default());
        let swatches = mosaic.map_or(Vec::new(), |mosaic| self.swatches(mosaic, &listed_tiles));
        let rest = listed_tiles.len() - swatches.len();
        let rest =
            (rest > 0).then(|| format!("The {rest} rarest can be picked only in the preview."));
        let mut pictures = map.map(|map| map.pictures()).unwrap_or_default();
        let count = pictures.len();
        pictures.retain(|&name| self.pictures.iter().all(|picture| picture.0 != name));
        let has_art = pictures.len() < count;
        let invitation = (!pictures.is_empty()).then(|| {
            let names = listed(pictures.iter().take(3).map(|&name| name.to_owned()));
            format!("Open {names} too, to see the search over the level’s own art.")
        });
        let doubts = self.level.doubts.iter().chain(grid.iter().flat_map(|grid| &grid.doubts));
        let files = self.level.wanted(&self.options).into_iter().map(super::tiles::file_name);
        let levels = self.level.levels();
        View {
            level: self.options.level.as_deref().or(levels.first().copied()),
            levels,
            layers: map.into_iter().flat_map(|map| map.names()).collect(),
            layer: self.chosen().first().map(String::as_str),
            joined: self.chosen().get(1..).unwrap_or_default(),
            is_picture: self.level.is_picture(),
            pixels: self.options.pixels,
            is_cropped: grid.and_then(|grid| grid.is_cropped),
            shows_art: has_art.then_some(!self.hides_art),
            wanted: files.chain(pictures).collect(),
            width: mosaic.map_or(0, |mosaic| mosaic.width),
            height: mosaic.map_or(0, |mosaic| mosaic.height),
            swatches,
            notes: doubts.map(|doubt| doubt.words.clone()).chain(rest).chain(invitation).collect(),
            problem: self
                .grid
                .as_ref()
                .err()
                .map(|refusal| format!("The grid is unchanged: {refusal}.")),
        }
    }

    fn swatches(&self, mosaic: &Mosaic, tiles: &[(CellValue, usize)]) -> Vec<Swatch> {
        let map = self.level.map(&self.options);
        let swatch = |(rank, &(value, count)): (usize, &(CellValue, usize))| {
            let is_wall = self.is_wall(value);
            let label = match (self.level.is_picture(), value) {
                (true, EMPTY) => "Clear".into(),
                (true, _) => mosaic.name(value),
                (false, EMPTY) => "Empty".into(),
                (false, _) => mosaic.label(value).map_or(format!("Tile {value}"), str::to_owned),
            };
            let share = match (count * 100 + mosaic.cells.len() / 2) / mosaic.cells.len() {
                0 => "<1%".into(),
                percent => format!("{}%", percent.min(100)),
            };
            let cost = Some(self.price(value)).filter(|&price| price < UNSAID && !is_wall);
            Swatch {
                value,
                label,
                colour: colour::name(self.colour(rank, value, is_wall)),
                art: map
                    .filter(|_| value > 0)
                    .and_then(|map| map.source_of(value as u32, &self.pictures)),
                share,
                is_wall,
                cost: (value != EMPTY).then(|| cost.map(price::written).unwrap_or_default()),
            }
        };
        tiles.iter().take(MOST_SWATCHES).enumerate().map(swatch).collect()
    }

    /// A picture keeps its colours. A tile is deep as wall and pale as floor.
    fn colour(&self, rank: usize, value: CellValue, is_wall: bool) -> CellValue {
        let hue = HUES[rank % HUES.len()];
        match (value, is_wall) {
            _ if self.level.is_picture() => value,
            (EMPTY, true) => 0x55_5555,
            (EMPTY, false) => EMPTY,
            (_, true) => hue,
            (_, false) => {
                colour::joined(colour::channels(hue).map(|channel| 255 - (255 - channel) / 4))
            }
        }
    }

    /// A pixel for each cell, as RGBA.
    pub fn preview(&self) -> Vec<u8> {
        let Ok(mosaic) = &self.mosaic else { return Vec::new() };
        let ranks: FxHashMap<_, _> = listed_tiles(mosaic).iter().map(|it| it.0).zip(0..).collect();
        let mut pixels = Vec::with_capacity(4 * mosaic.cells.len());
        let (mut last, mut pixel) = (None, [0; 4]);
        for (at, is_wall) in mosaic.blocked(&self.walls).into_iter().enumerate() {
            let value = self.shown(mosaic, at);
            if last.replace((value, is_wall)) != Some((value, is_wall)) {
                let colour = self.colour(ranks.get(&value).copied().unwrap_or(0), value, is_wall);
                let [red, green, blue] = colour::channels(colour).map(|channel| channel as u8);
                pixel = [red, green, blue, if colour == EMPTY { 0 } else { 255 }];
            }
            pixels.extend(pixel);
        }
        pixels
    }
}

/// All that can be picked, with its number of cells: the mosaic's own first, and then the rest.
fn listed_tiles(mosaic: &Mosaic) -> Vec<(CellValue, usize)> {
    let own: FxHashSet<_> = mosaic.values().collect();
    let others = mosaic.ground.other_tiles.iter().filter(|tile| !own.contains(&tile.0));
    let is_bare =
        matches!(mosaic.census[..], [(EMPTY, _)]) && !mosaic.ground.other_tiles.is_empty();
    mosaic.census.iter().filter(|_| !is_bare).chain(others).copied().collect()
}
