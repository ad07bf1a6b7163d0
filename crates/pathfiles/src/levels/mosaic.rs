//! A rectangle of tiles or colours, before any of them is a wall.

use std::ops::RangeInclusive;

use crate::{
    Doubt, Error, ErrorKind, Options,
    levels::{
        ground::Ground,
        picture::{Tones, colour},
        price::Tariff,
        value::{CellValue, EMPTY, census, parse_tile},
    },
    text::{listed, quoted},
};

#[derive(Clone, Debug)]
pub struct Mosaic {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) cells: Vec<CellValue>,
    /// Each thing in it and its number of cells, the commonest first.
    pub(crate) census: Vec<(CellValue, usize)>,
    pub(crate) origin: Origin,
    pub(crate) doubts: Vec<Doubt>,
    pub(crate) ground: Ground,
}

#[derive(Clone, Debug)]
pub enum Origin {
    /// Tiles count from 1, and 0 is empty.
    Layers(Layers),
    /// Tiles count from 0, and -1 is empty.
    Table {
        is_intgrid: bool,
    },
    Picture(Tones),
}

#[derive(Clone, Debug)]
pub struct Layers {
    /// What they are of, as it stands in a sentence.
    pub what: String,
    /// Those that the mosaic was made from. There are none where the map states its walls.
    pub names: Vec<String>,
    /// Those, and then the others that block or that mark the way.
    pub chosen: Vec<String>,
    /// What the values of an IntGrid are called.
    pub labels: Vec<(CellValue, String)>,
    /// Whether one number may mean different things on different layers.
    pub shares_numbers: bool,
    pub likely: Likely,
}

/// Which tiles are walls, unless the options say.
#[derive(Clone, Debug)]
pub enum Likely {
    Nothing,
    /// The tiles are the way.
    Empty,
    Values(Vec<CellValue>),
    /// Some of them are the ground, and the rest is outside the level.
    AmongGround,
    ByLooks,
}

impl Mosaic {
    pub(crate) fn new((width, height): (u32, u32), cells: Vec<CellValue>, origin: Origin) -> Self {
        let (doubts, ground) = Default::default();
        Self { width, height, census: census(&cells), cells, origin, doubts, ground }
    }

    /// With the costs that the options give, where there are no other layers to think of.
    pub(crate) fn priced(mut self, options: &Options) -> Result<Self, Error> {
        let tariff = Tariff::new(options.tile_cost.as_deref(), |item| self.range(item))?;
        let values: Vec<_> = self.values().collect();
        self.ground.priced.extend(values.iter().filter_map(|&it| Some((it, tariff.of(it)?))));
        self.doubts.extend(self.absence(&tariff.unused(&values)));
        if !self.ground.priced.is_empty() {
            for (at, value) in self.cells.iter().enumerate() {
                if let Some(&price) = self.ground.priced.get(value) {
                    self.ground.lay(self.cells.len(), at, price);
                }
            }
        }
        Ok(self)
    }

    /// The name that the level gives a value.
    pub(crate) fn label(&self, value: CellValue) -> Option<&str> {
        let Origin::Layers(layers) = &self.origin else { return None };
        layers.labels.iter().find(|it| it.0 == value && !it.1.is_empty()).map(|it| &*it.1)
    }

    pub(crate) fn values(&self) -> impl Iterator<Item = CellValue> {
        self.census.iter().map(|&(value, _)| value)
    }

    /// As a list names it.
    pub(crate) fn name(&self, value: CellValue) -> String {
        match (&self.origin, value) {
            (Origin::Layers(_), EMPTY) => "0".into(),
            (Origin::Picture(_), _) => colour::name(value),
            (Origin::Layers(_) | Origin::Table { .. }, _) => value.to_string(),
        }
    }

    pub(crate) fn list(&self, values: impl Iterator<Item = CellValue>) -> String {
        values.map(|value| self.name(value)).collect::<Vec<_>>().join(",")
    }

    /// "tile 17", "tiles 17 and 18", "#000000" or "12 colours".
    pub(crate) fn in_words(&self, values: &[CellValue]) -> String {
        let is_picture = matches!(self.origin, Origin::Picture(_));
        let names = || listed(values.iter().map(|&value| self.name(value)));
        let labelled =
            |&value: &CellValue| Some(format!("{} ({value})", quoted(self.label(value)?)));
        if let Some(labels @ [_, ..]) =
            values.iter().map(labelled).collect::<Option<Vec<_>>>().as_deref()
        {
            return listed(labels.iter().cloned());
        }
        match (values, is_picture) {
            ([], _) => "nothing".into(),
            ([EMPTY], false) => "empty cells".into(),
            ([_], false) => format!("tile {}", names()),
            (_, false) if values.len() <= 6 => format!("tiles {}", names()),
            (_, true) if values.len() <= 4 => names(),
            (_, false) => format!("{} tiles", values.len()),
            (_, true) => format!("{} colours", values.len()),
        }
    }

    /// What `list` names here, and those of its items that name nothing.
    pub(crate) fn named<'a>(&self, list: &'a str) -> Result<(Vec<CellValue>, Vec<&'a str>), Error> {
        let mut present: Vec<_> = self.values().collect();
        present.sort_unstable();
        let (mut named, mut absent) = (Vec::new(), Vec::new());
        for item in items(list) {
            let range = self.range(item)?;
            let from = present.partition_point(|value| value < range.start());
            let found = &present[from..present.partition_point(|value| value <= range.end())];
            named.extend(found);
            absent.extend(found.is_empty().then_some(item));
        }
        Ok((named, absent))
    }

    fn range(&self, item: &str) -> Result<RangeInclusive<CellValue>, Error> {
        let Origin::Picture(tones) = &self.origin else {
            return tile_range(item, matches!(self.origin, Origin::Layers(_)));
        };
        let wanted =
            colour::parse(item).ok_or_else(|| refusal(item, "a colour, such as #ff0000"))?;
        let found = tones.stand_in(wanted, self.values());
        Ok(found..=found)
    }
}

pub fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', ';', ' ']).filter(|item| !item.is_empty())
}

pub fn tile_range(item: &str, zero_is_empty: bool) -> Result<RangeInclusive<CellValue>, Error> {
    let tile =
        |text: &str| parse_tile(text).map(|it| if zero_is_empty && it == 0 { EMPTY } else { it });
    let (first, last) =
        item.split_once('-').filter(|_| tile(item).is_none()).unwrap_or((item, item));
    let range = tile(first).zip(tile(last)).filter(|(first, last)| first <= last);
    let (first, last) =
        range.ok_or_else(|| refusal(item, "a tile's number, or a range such as 20-23"))?;
    Ok(first..=last)
}

fn refusal(item: &str, expected: &str) -> Error {
    Error::new(ErrorKind::BadOption, format!("{} is not {expected}", quoted(item)))
}
