//! The sandbox's picker of layers and walls: its state, words and preview.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::levels::{
    Level, Picks, Plan, Refusal, RobotYaml, Sheet, Walls,
    picture::colour,
    sheet::{EMPTY, Origin, Stuff},
};

/// Rarer tiles and colours have no button, but can be picked in the preview.
const MOST_SWATCHES: usize = 96;
/// Tiles have no pictures without their tileset, so each gets one of these.
const HUES: [Stuff; 10] = [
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
    Toggle(Stuff),
    /// The same for whatever is at this point, given as shares of the preview.
    ToggleAt(f64, f64),
    Swap,
    /// The text of a robot's YAML file.
    Describe(String),
}

pub struct Picker {
    level: Level,
    picks: Picks,
    sheet: Result<Sheet, Refusal>,
    walls: Vec<Stuff>,
    plan: Result<Plan, Refusal>,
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
    pub stuff: Stuff,
    pub label: String,
    pub colour: String,
    pub share: String,
    pub is_wall: bool,
}

impl Picker {
    pub fn new(level: Level) -> Self {
        let (picks, unplanned) = (Picks::default(), Refusal(String::new()));
        let sheet = level.sheet(&picks);
        let mut picker = Self { level, picks, sheet, walls: Vec::new(), plan: Err(unplanned) };
        picker.replan();
        picker
    }

    pub fn apply(&mut self, command: Command) {
        match (command, &self.sheet) {
            (Command::Layer(name), _) => self.cut(Picks { layer: Some(name), ..Picks::default() }),
            (Command::Pixels(pixels), _) => self.cut(Picks { pixels, ..Picks::default() }),
            (Command::Describe(text), _) => match RobotYaml::read(&text) {
                Ok(yaml) => {
                    self.level.describe(yaml);
                    self.cut(Picks::default());
                }
                Err(refusal) => self.sheet = Err(refusal),
            },
            (Command::Crop(crops), _) => self.picks.crop = Some(crops),
            (Command::Toggle(stuff), _) => self.toggle(stuff),
            (Command::ToggleAt(across, down), Ok(sheet)) => {
                let place =
                    |share: f64, cells: u32| ((share * f64::from(cells)) as u32).min(cells - 1);
                let at = place(down, sheet.height) * sheet.width + place(across, sheet.width);
                self.toggle(sheet.cells[at as usize]);
            }
            (Command::Swap, Ok(sheet)) => {
                self.picks.walls = Some(Walls::AllBut(sheet.list(self.walls.iter().copied())));
            }
            (Command::ToggleAt(..) | Command::Swap, Err(_)) => {}
        }
        self.replan();
    }

    fn cut(&mut self, picks: Picks) {
        self.sheet = self.level.sheet(&picks);
        // With no layer among the picks, a layer that is full of tiles gets a guess at its floor.
        self.picks = Picks { layer: None, ..picks };
    }

    fn toggle(&mut self, stuff: Stuff) {
        let Ok(sheet) = &self.sheet else { return };
        let others = self.walls.iter().copied().filter(|&wall| wall != stuff);
        let added = (!self.walls.contains(&stuff)).then_some(stuff);
        self.picks.walls = Some(Walls::These(sheet.list(others.chain(added))));
    }

    fn replan(&mut self) {
        let sheet = self.sheet.as_ref().map_err(Refusal::clone);
        self.walls = sheet.clone().and_then(|sheet| sheet.walls(&self.picks)).unwrap_or_default().0;
        self.plan = sheet.and_then(|sheet| sheet.plan(&self.picks));
    }

    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref().ok()
    }

    pub fn view(&self) -> View<'_> {
        let (sheet, plan) = (self.sheet.as_ref().ok(), self.plan());
        let swatches = sheet.map_or(Vec::new(), |sheet| self.swatches(sheet));
        let rest = sheet.map_or(0, |sheet| sheet.census.len() - swatches.len());
        let doubts = self.level.choices.iter().map(|choice| choice.words.clone());
        let notes = plan.iter().flat_map(|plan| &plan.notes).map(|note| note.words.clone());
        let rest =
            (rest > 0).then(|| format!("The {rest} rarest can be picked only in the preview."));
        View {
            layers: self.level.layers(),
            layer: sheet.and_then(|sheet| match &sheet.origin {
                Origin::Layer(name) => Some(&**name),
                Origin::Table | Origin::Picture(_) => None,
            }),
            is_picture: self.level.is_picture(),
            pixels: self.picks.pixels,
            is_cropped: plan.and_then(|plan| plan.is_cropped),
            width: sheet.map_or(0, |sheet| sheet.width),
            height: sheet.map_or(0, |sheet| sheet.height),
            swatches,
            notes: doubts.chain(notes).chain(rest).collect(),
            problem: self
                .plan
                .as_ref()
                .err()
                .map(|refusal| format!("The grid is unchanged: {refusal}.")),
        }
    }

    fn swatches(&self, sheet: &Sheet) -> Vec<Swatch> {
        let swatch = |(rank, &(stuff, count)): (usize, &(Stuff, usize))| {
            let is_wall = self.walls.contains(&stuff);
            let label = match (self.level.is_picture(), stuff) {
                (true, EMPTY) => "Clear".into(),
                (true, _) => sheet.name(stuff),
                (false, EMPTY) => "Empty".into(),
                (false, _) => format!("Tile {stuff}"),
            };
            let share = match (count * 100 + sheet.cells.len() / 2) / sheet.cells.len() {
                0 => "<1%".into(),
                percent => format!("{percent}%"),
            };
            Swatch {
                stuff,
                label,
                colour: colour::name(self.colour(rank, stuff, is_wall)),
                share,
                is_wall,
            }
        };
        sheet.census.iter().take(MOST_SWATCHES).enumerate().map(swatch).collect()
    }

    /// A picture keeps its colours. A tile is deep as wall and pale as floor.
    fn colour(&self, rank: usize, stuff: Stuff, is_wall: bool) -> Stuff {
        let hue = HUES[rank % HUES.len()];
        match (stuff, is_wall) {
            _ if self.level.is_picture() => stuff,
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
        let Ok(sheet) = &self.sheet else { return Vec::new() };
        let ranks: FxHashMap<_, _> = sheet.stuffs().zip(0..).collect();
        let blocked = sheet.blocked(&self.walls);
        let mut pixels = Vec::with_capacity(4 * sheet.cells.len());
        for run in sheet.cells.chunk_by(PartialEq::eq) {
            let colour = self.colour(ranks[&run[0]], run[0], blocked[pixels.len() / 4]);
            let [red, green, blue] = colour::channels(colour).map(|channel| channel as u8);
            let alpha = if colour == EMPTY { 0 } else { 255 };
            run.iter().for_each(|_| pixels.extend([red, green, blue, alpha]));
        }
        pixels
    }
}
