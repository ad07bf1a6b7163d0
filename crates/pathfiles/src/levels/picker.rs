//! An interactive picker of layers and walls: its state, words and preview.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{
    Error, ErrorKind, Options,
    levels::{
        Level, LevelGrid, Mosaic, RobotYaml,
        mosaic::Origin,
        picture::colour,
        value::{CellValue, EMPTY},
    },
};

/// Rarer tiles and colours have no button, but can be picked in the preview.
const MOST_SWATCHES: usize = 96;
/// Tiles have no pictures without their tileset, so each gets one of these.
const HUES: [CellValue; 10] = [
    0x2f6fb5, 0xc2571a, 0x2e8555, 0x8a4fb0, 0xb08a00, 0xc23a5c, 0x14858f, 0x7a5a3c, 0x5f7f1c,
    0x5a5fc7,
];

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Layer(String),
    /// `None` hands the decision back.
    Pixels(Option<u32>),
    Crop(bool),
    /// Turns a tile or a colour from floor to wall, or back.
    Toggle(CellValue),
    /// The same for whatever is at this point, given as shares of the preview.
    ToggleAt(f64, f64),
    Swap,
    /// The text of a robot's YAML file.
    Describe(String),
}

pub struct Picker {
    level: Level,
    options: Options,
    mosaic: Result<Mosaic, Error>,
    walls: Vec<CellValue>,
    grid: Result<LevelGrid, Error>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View<'a> {
    pub layers: Vec<&'a str>,
    pub layer: Option<&'a str>,
    pub is_picture: bool,
    pub pixels: Option<u32>,
    /// `None` if there is no margin.
    pub is_cropped: Option<bool>,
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
    pub share: String,
    pub is_wall: bool,
}

impl Picker {
    pub fn new(level: Level) -> Self {
        let options = Options::default();
        let mosaic = level.mosaic(&options);
        let grid = Err(Error::new(ErrorKind::Empty, ""));
        let mut picker = Self { level, options, mosaic, walls: Vec::new(), grid };
        picker.update();
        picker
    }

    pub fn apply(&mut self, command: Command) {
        match (command, &self.mosaic) {
            (Command::Layer(name), _) => {
                self.cut(Options { layer: Some(name), ..Options::default() })
            }
            (Command::Pixels(pixels), _) => self.cut(Options { pixels, ..Options::default() }),
            (Command::Describe(text), _) => match RobotYaml::read(&text) {
                Ok(yaml) => {
                    self.level.describe(yaml);
                    self.cut(Options::default());
                }
                Err(refusal) => self.mosaic = Err(refusal),
            },
            (Command::Crop(crops), _) => self.options.crop = Some(crops),
            (Command::Toggle(value), _) => self.toggle(value),
            (Command::ToggleAt(across, down), Ok(mosaic)) => {
                let place =
                    |share: f64, cells: u32| ((share * f64::from(cells)) as u32).min(cells - 1);
                let at = place(down, mosaic.height) * mosaic.width + place(across, mosaic.width);
                self.toggle(mosaic.cells[at as usize]);
            }
            (Command::Swap, Ok(mosaic)) => {
                let floor = mosaic.list(self.walls.iter().copied());
                (self.options.wall, self.options.floor) = (None, Some(floor));
            }
            (Command::ToggleAt(..) | Command::Swap, Err(_)) => {}
        }
        self.update();
    }

    fn cut(&mut self, options: Options) {
        self.mosaic = self.level.mosaic(&options);
        // With no layer among the options, a layer that is full of tiles has its floor inferred.
        self.options = Options { layer: None, ..options };
    }

    fn toggle(&mut self, value: CellValue) {
        let Ok(mosaic) = &self.mosaic else { return };
        let others = self.walls.iter().copied().filter(|&wall| wall != value);
        let added = (!self.walls.contains(&value)).then_some(value);
        (self.options.wall, self.options.floor) = (Some(mosaic.list(others.chain(added))), None);
    }

    fn update(&mut self) {
        let mosaic = self.mosaic.as_ref().map_err(Error::clone);
        self.walls =
            mosaic.clone().and_then(|mosaic| mosaic.walls(&self.options)).unwrap_or_default().0;
        self.grid = mosaic.and_then(|mosaic| mosaic.grid(&self.options));
    }

    pub fn grid(&self) -> Option<&LevelGrid> {
        self.grid.as_ref().ok()
    }

    pub fn view(&self) -> View<'_> {
        let (mosaic, grid) = (self.mosaic.as_ref().ok(), self.grid());
        let swatches = mosaic.map_or(Vec::new(), |mosaic| self.swatches(mosaic));
        let rest = mosaic.map_or(0, |mosaic| mosaic.census.len() - swatches.len());
        let doubts = self.level.doubts.iter().map(|doubt| doubt.words.clone());
        let others = grid.iter().flat_map(|grid| &grid.doubts).map(|doubt| doubt.words.clone());
        let rest =
            (rest > 0).then(|| format!("The {rest} rarest can be picked only in the preview."));
        View {
            layers: self.level.layers(),
            layer: mosaic.and_then(|mosaic| match &mosaic.origin {
                Origin::Layer(name) => Some(&**name),
                Origin::Table | Origin::Picture(_) => None,
            }),
            is_picture: self.level.is_picture(),
            pixels: self.options.pixels,
            is_cropped: grid.and_then(|grid| grid.is_cropped),
            width: mosaic.map_or(0, |mosaic| mosaic.width),
            height: mosaic.map_or(0, |mosaic| mosaic.height),
            swatches,
            notes: doubts.chain(others).chain(rest).collect(),
            problem: self
                .grid
                .as_ref()
                .err()
                .map(|refusal| format!("The grid is unchanged: {refusal}.")),
        }
    }

    fn swatches(&self, mosaic: &Mosaic) -> Vec<Swatch> {
        let swatch = |(rank, &(value, count)): (usize, &(CellValue, usize))| {
            let is_wall = self.walls.contains(&value);
            let label = match (self.level.is_picture(), value) {
                (true, EMPTY) => "Clear".into(),
                (true, _) => mosaic.name(value),
                (false, EMPTY) => "Empty".into(),
                (false, _) => format!("Tile {value}"),
            };
            let share = match (count * 100 + mosaic.cells.len() / 2) / mosaic.cells.len() {
                0 => "<1%".into(),
                percent => format!("{percent}%"),
            };
            Swatch {
                value,
                label,
                colour: colour::name(self.colour(rank, value, is_wall)),
                share,
                is_wall,
            }
        };
        mosaic.census.iter().take(MOST_SWATCHES).enumerate().map(swatch).collect()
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
        let ranks: FxHashMap<_, _> = mosaic.values().zip(0..).collect();
        let blocked = mosaic.blocked(&self.walls);
        let mut pixels = Vec::with_capacity(4 * mosaic.cells.len());
        for run in mosaic.cells.chunk_by(PartialEq::eq) {
            let colour = self.colour(ranks[&run[0]], run[0], blocked[pixels.len() / 4]);
            let [red, green, blue] = colour::channels(colour).map(|channel| channel as u8);
            let alpha = if colour == EMPTY { 0 } else { 255 };
            run.iter().for_each(|_| pixels.extend([red, green, blue, alpha]));
        }
        pixels
    }
}
