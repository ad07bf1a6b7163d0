//! Pictures of mazes and levels, and robots' maps.

mod bands;
pub mod colour;
mod cut;
pub mod decode;
mod dots;
mod ink;
mod lattice;
mod light;
mod margin;
pub mod mask;
mod outline;
pub mod robot;
pub mod trim;

use std::ops::Range;

use pathcore::Cell;
use rustc_hash::FxHashSet;

use crate::levels::{
    Note, Picks, Sheet,
    sheet::{EMPTY, Origin, Stuff, census},
};
use cut::Cut;
use ink::Ink;
use lattice::Style;
use margin::Frame;
use robot::RobotYaml;

/// More colours than this are shades of a few.
const MOST_EXACT_COLOURS: usize = 48;

pub struct Picture {
    width: u32,
    height: u32,
    pixels: Vec<Stuff>,
}

/// What a sheet keeps of the picture that it was cut from.
#[derive(Clone, Debug)]
pub struct Tones {
    pub is_robot_map: bool,
    /// Whether the picture's edges cut through cells, as a margin's do.
    pub is_off_lattice: bool,
    /// Whether what is transparent blocks, since the picture has a floor of its own.
    is_clear_unknown: bool,
    /// The cells that are marked green and red.
    pub ends: Option<[Cell; 2]>,
    /// Their cells' colours.
    marks: Vec<Stuff>,
    dark_below: i32,
    /// How far a shade may be from the colour that it was gathered into.
    reach: i32,
}

impl Picture {
    fn at(&self, x: usize, y: usize) -> Stuff {
        self.pixels[y * self.width as usize + x]
    }

    /// Its colours, commonest first, or a sample of them if it is large.
    fn palette(&self) -> Vec<Stuff> {
        let stride = (self.pixels.len() >> 20) | 1;
        let sample: Vec<_> = self.pixels.iter().copied().step_by(stride).collect();
        census(&sample).into_iter().map(|(colour, _)| colour).collect()
    }

    fn recoloured(&self, change: impl Fn(Stuff) -> Stuff) -> Self {
        Self { pixels: self.pixels.iter().copied().map(change).collect(), ..*self }
    }

    /// Whether more of it is opaque white than is dark. If not, it is a drawing on nothing.
    fn has_white_floor(&self) -> bool {
        let opaque = self.pixels.iter().filter(|&&pixel| pixel != EMPTY);
        let vote = |&pixel: &Stuff| match colour::lightness(pixel) {
            250.. => 1,
            ..128 => -1,
            _ => 0,
        };
        opaque.map(vote).sum::<i32>() > 0
    }

    fn part(&self, [columns, rows]: [Range<usize>; 2]) -> Self {
        let pixels = rows.clone().flat_map(|y| columns.clone().map(move |x| self.at(x, y)));
        Self { width: columns.len() as u32, height: rows.len() as u32, pixels: pixels.collect() }
    }

    /// The cells that it is drawn in, and a note if they are those of only a part of it.
    fn cut(
        &self,
        picks: &Picks,
        exact: usize,
        parting: i32,
        has_shades: bool,
    ) -> (Cut, Option<Note>) {
        let ink = Ink::of(self, parting);
        // Whole squares are the plainer reading, unless a margin is all that makes them small.
        let is_better = |cut: &Cut| {
            exact == 1 || cut.style != Style::Even || (cut.is_ragged() && !ink.at(0, 0))
        };
        if let Some(cut) = Cut::found(&ink, has_shades).filter(is_better) {
            return (cut, None);
        }
        let walled = || {
            let part = self.part(ink.between_long_strokes()?);
            let ink = Ink::of(&part, parting);
            let whole = Frame::whole(part.width, part.height);
            let is_smaller = part.pixels.len() < self.pixels.len();
            let frame =
                Frame::of(part.width, part.height, |Cell { x, y }| ink.at(x as usize, y as usize));
            (is_smaller && frame == Some(whole)).then(|| Cut::found(&ink, has_shades))?
        };
        match (exact == 1 && picks.crop != Some(false)).then(walled).flatten() {
            Some(cut) => (cut, Some(margin::note())),
            None => (Cut::squares(self, exact), None),
        }
    }

    pub fn sheet(&self, picks: &Picks, yaml: Option<&RobotYaml>) -> Sheet {
        let palette = self.palette();
        let (plain, free_from) = match yaml {
            Some(yaml) => (yaml.plain(self), yaml.free_from()),
            None if robot::is_negated_map(&palette) => {
                (self.recoloured(robot::negative), robot::FREE_FROM)
            }
            None => {
                let free_from = robot::is_map(&palette).then_some(robot::FREE_FROM);
                let is_photo = free_from.is_none() && palette.len() > MOST_EXACT_COLOURS;
                let evened = is_photo.then(|| light::evened(self)).flatten();
                return evened.as_ref().unwrap_or(self).cells(picks, &palette, free_from);
            }
        };
        let mut sheet = plain.cells(picks, &palette, Some(free_from));
        let words = "The map is not stored with black for occupied, so its greys were converted.";
        sheet.notes.extend((plain.pixels != self.pixels).then(|| Note::new(words)));
        sheet
    }

    /// Only a robot's map has a lightness that it is `free_from`.
    fn cells(&self, picks: &Picks, palette: &[Stuff], free_from: Option<i32>) -> Sheet {
        let (parting, exact) = (colour::parting(&self.pixels), lattice::exact_side(self));
        let is_robot_map = free_from.is_some();
        let is_clear_unknown = palette.contains(&EMPTY) && (is_robot_map || self.has_white_floor());
        let (mut cut, cropping) = match picks.pixels.or(is_robot_map.then_some(1)) {
            Some(side) => (Cut::squares(self, side.max(1) as usize), None),
            None => self.cut(picks, exact, parting, palette.len() > 2),
        };
        if let Some(dots) = cut.ends.is_none().then(|| dots::find(self)).flatten() {
            cut.mark(&dots);
        }
        let is_plain = cut.cells.len() == self.pixels.len()
            && exact == 1
            && (is_robot_map || self.width.max(self.height) < 100);
        let cutting = (picks.pixels.is_none() && !is_plain).then(|| cut.note(exact));

        let is_dark = |&colour: &Stuff| colour::lightness(colour) < 128;
        let has_both = cut.cells.iter().any(is_dark) && !cut.cells.iter().all(is_dark);
        let dark_below = free_from.unwrap_or(match cut.style {
            Style::Even | Style::Ruled if has_both => 128,
            // A thin line is paler than its ink, and some pictures have no dark or no light.
            _ => parting,
        });
        let mut seen = FxHashSet::default();
        let is_one_too_many =
            |run: &[Stuff]| seen.insert(run[0]) && seen.len() > MOST_EXACT_COLOURS;
        let has_shades = cut.is_blurred || cut.cells.chunk_by(PartialEq::eq).any(is_one_too_many);
        let reach = if has_shades { colour::gather(&mut cut.cells, dark_below) } else { 0 };

        let (size, ends) = (cut.size(), cut.ends);
        let marks =
            ends.iter().flatten().map(|end| cut.cells[(end.y * size.0 + end.x) as usize]).collect();
        let is_off_lattice = cut.is_ragged();
        let tones = Tones {
            is_robot_map,
            is_off_lattice,
            is_clear_unknown,
            ends,
            marks,
            dark_below,
            reach,
        };
        let notes = cutting.into_iter().chain(cropping).collect();
        Sheet { notes, ..Sheet::new(size, cut.cells, Origin::Picture(tones)) }
    }
}

impl Tones {
    /// What is likely to block, and why.
    pub fn guess_walls(&self, sheet: &Sheet) -> (Vec<Stuff>, String) {
        let is_mark = |colour, count| count == 1 && self.marks.contains(&colour);
        let is_wall = |&&(colour, count): &&(Stuff, usize)| {
            (colour::lightness(colour) < self.dark_below && !is_mark(colour, count))
                || (self.is_clear_unknown && colour == EMPTY)
                || (self.is_robot_map && robot::is_unseen(colour))
        };
        let walls: Vec<_> =
            sheet.census.iter().filter(is_wall).map(|&(colour, _)| colour).collect();
        let words = match walls[..] {
            [] => "Nothing in the picture is dark, so it has no walls.",
            _ if self.is_robot_map => "Black is wall, and so is what the robot has not seen.",
            _ if walls.contains(&EMPTY) => {
                "Dark was taken for wall, and so was what is transparent."
            }
            _ => "Dark was taken for wall.",
        };
        (walls, words.into())
    }

    /// The one of `colours` that `wanted` would have been gathered into, or else itself.
    pub fn stand_in(&self, wanted: Stuff, colours: impl Iterator<Item = Stuff>) -> Stuff {
        let near =
            colours.map(|colour| (colour::distance(colour, wanted), colour != wanted, colour));
        near.min()
            .filter(|&(distance, ..)| distance < self.reach)
            .map_or(wanted, |(.., colour)| colour)
    }
}
