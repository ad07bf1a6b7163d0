//! A rectangle of tiles or colours, before any of them is a wall.

use std::{cmp::Reverse, ops::RangeInclusive};

use crate::{
    levels::{
        Note, Refusal,
        picture::{Tones, colour},
        tiles,
    },
    text::{listed, quoted},
};
use rustc_hash::FxHashMap;

/// What a cell holds: a tile's number, a colour as `0xRRGGBB`, or [`EMPTY`].
pub type Stuff = i32;
/// No tile, or a transparent pixel.
pub const EMPTY: Stuff = -1;

#[derive(Clone, Debug)]
pub struct Sheet {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) cells: Vec<Stuff>,
    /// Each thing in it and its number of cells, the commonest first.
    pub(crate) census: Vec<(Stuff, usize)>,
    pub(crate) origin: Origin,
    pub(crate) notes: Vec<Note>,
}

#[derive(Clone, Debug)]
pub enum Origin {
    /// Tiles count from 1, and 0 is empty.
    Layer(String),
    /// Tiles count from 0, and -1 is empty.
    Table,
    Picture(Tones),
}

pub fn census(cells: &[Stuff]) -> Vec<(Stuff, usize)> {
    let mut counts = FxHashMap::default();
    for run in cells.chunk_by(PartialEq::eq) {
        *counts.entry(run[0]).or_default() += run.len();
    }
    let mut census: Vec<_> = counts.into_iter().collect();
    census.sort_unstable_by_key(|&(stuff, count)| (Reverse(count), stuff));
    census
}

impl Sheet {
    pub(crate) fn new((width, height): (u32, u32), cells: Vec<Stuff>, origin: Origin) -> Self {
        Self { width, height, census: census(&cells), cells, origin, notes: Vec::new() }
    }

    pub(crate) fn stuffs(&self) -> impl Iterator<Item = Stuff> {
        self.census.iter().map(|&(stuff, _)| stuff)
    }

    /// As a list names it.
    pub(crate) fn name(&self, stuff: Stuff) -> String {
        match (&self.origin, stuff) {
            (Origin::Layer(_), EMPTY) => "0".into(),
            (Origin::Picture(_), _) => colour::name(stuff),
            (Origin::Layer(_) | Origin::Table, _) => stuff.to_string(),
        }
    }

    pub(crate) fn list(&self, stuffs: impl Iterator<Item = Stuff>) -> String {
        stuffs.map(|stuff| self.name(stuff)).collect::<Vec<_>>().join(",")
    }

    /// "tile 17", "tiles 17 and 18", "#000000" or "12 colours".
    pub(crate) fn in_words(&self, stuffs: &[Stuff]) -> String {
        let is_picture = matches!(self.origin, Origin::Picture(_));
        let names = || listed(stuffs.iter().map(|&stuff| self.name(stuff)));
        match (stuffs, is_picture) {
            ([], _) => "nothing".into(),
            ([EMPTY], false) => "empty cells".into(),
            ([_], false) => format!("tile {}", names()),
            (_, false) if stuffs.len() <= 6 => format!("tiles {}", names()),
            (_, true) if stuffs.len() <= 4 => names(),
            (_, false) => format!("{} tiles", stuffs.len()),
            (_, true) => format!("{} colours", stuffs.len()),
        }
    }

    /// What `list` names here, and those of its items that name nothing.
    pub(crate) fn named<'a>(&self, list: &'a str) -> Result<(Vec<Stuff>, Vec<&'a str>), Refusal> {
        let mut present: Vec<_> = self.stuffs().collect();
        present.sort_unstable();
        let (mut named, mut absent) = (Vec::new(), Vec::new());
        for item in list.split([',', ';', ' ']).filter(|item| !item.is_empty()) {
            let range = self.range(item)?;
            let from = present.partition_point(|stuff| stuff < range.start());
            let found = &present[from..present.partition_point(|stuff| stuff <= range.end())];
            named.extend(found);
            absent.extend(found.is_empty().then_some(item));
        }
        Ok((named, absent))
    }

    fn range(&self, item: &str) -> Result<RangeInclusive<Stuff>, Refusal> {
        let refusal = |what| Refusal(format!("{} is not {what}", quoted(item)));
        if let Origin::Picture(tones) = &self.origin {
            let wanted = colour::parse(item).ok_or_else(|| refusal("a colour, such as #ff0000"))?;
            let found = tones.stand_in(wanted, self.stuffs());
            return Ok(found..=found);
        }
        let tile = |text: &str| match (&self.origin, tiles::parse(text)?) {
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
