//! A rectangle of tiles or colours, before any of them is a wall.

use std::ops::RangeInclusive;

use crate::{
    Doubt, Error, ErrorKind,
    levels::{
        picture::{Tones, colour},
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
}

#[derive(Clone, Debug)]
pub enum Origin {
    /// Tiles count from 1, and 0 is empty.
    Layer(String),
    /// Tiles count from 0, and -1 is empty.
    Table,
    Picture(Tones),
}

impl Mosaic {
    pub(crate) fn new((width, height): (u32, u32), cells: Vec<CellValue>, origin: Origin) -> Self {
        Self { width, height, census: census(&cells), cells, origin, doubts: Vec::new() }
    }

    pub(crate) fn values(&self) -> impl Iterator<Item = CellValue> {
        self.census.iter().map(|&(value, _)| value)
    }

    /// As a list names it.
    pub(crate) fn name(&self, value: CellValue) -> String {
        match (&self.origin, value) {
            (Origin::Layer(_), EMPTY) => "0".into(),
            (Origin::Picture(_), _) => colour::name(value),
            (Origin::Layer(_) | Origin::Table, _) => value.to_string(),
        }
    }

    pub(crate) fn list(&self, values: impl Iterator<Item = CellValue>) -> String {
        values.map(|value| self.name(value)).collect::<Vec<_>>().join(",")
    }

    /// "tile 17", "tiles 17 and 18", "#000000" or "12 colours".
    pub(crate) fn in_words(&self, values: &[CellValue]) -> String {
        let is_picture = matches!(self.origin, Origin::Picture(_));
        let names = || listed(values.iter().map(|&value| self.name(value)));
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
        for item in list.split([',', ';', ' ']).filter(|item| !item.is_empty()) {
            let range = self.range(item)?;
            let from = present.partition_point(|value| value < range.start());
            let found = &present[from..present.partition_point(|value| value <= range.end())];
            named.extend(found);
            absent.extend(found.is_empty().then_some(item));
        }
        Ok((named, absent))
    }

    fn range(&self, item: &str) -> Result<RangeInclusive<CellValue>, Error> {
        let refusal =
            |what| Error::new(ErrorKind::BadOption, format!("{} is not {what}", quoted(item)));
        if let Origin::Picture(tones) = &self.origin {
            let wanted = colour::parse(item).ok_or_else(|| refusal("a colour, such as #ff0000"))?;
            let found = tones.stand_in(wanted, self.values());
            return Ok(found..=found);
        }
        let tile = |text: &str| match (&self.origin, parse_tile(text)?) {
            (Origin::Layer(_), 0) => Some(EMPTY),
            (_, tile) => Some(tile),
        };
        let (first, last) =
            item.split_once('-').filter(|_| tile(item).is_none()).unwrap_or((item, item));
        let range = tile(first).zip(tile(last)).filter(|(first, last)| first <= last);
        let (first, last) =
            range.ok_or_else(|| refusal("a tile's number, or a range such as 20-23"))?;
        Ok(first..=last)
    }
}
