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
mod pixels;
pub mod robot;
mod tones;
pub mod trim;

use pathcore::Cell;
use rustc_hash::FxHashSet;

use crate::{
    Doubt, Options,
    levels::value::{CellValue, EMPTY},
};
use cut::Cut;
use ink::Ink;
use lattice::Style;
use margin::Frame;
pub use pixels::Picture;
use robot::RobotYaml;
pub use tones::Tones;

/// More colours than this are shades of a few.
const MOST_EXACT_COLOURS: usize = 48;

/// A picture cut into cells.
pub struct Cells {
    pub size: (u32, u32),
    pub colours: Vec<CellValue>,
    pub tones: Tones,
    pub doubts: Vec<Doubt>,
}

impl Picture {
    /// The cells that it is drawn in, and a doubt if they are those of only a part of it.
    fn cut(
        &self,
        options: &Options,
        exact: usize,
        parting: i32,
        has_shades: bool,
    ) -> (Cut, Option<Doubt>) {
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
        match (exact == 1 && options.crop != Some(false)).then(walled).flatten() {
            Some(cut) => (cut, Some(margin::doubt())),
            None => (Cut::squares(self, exact), None),
        }
    }

    pub fn to_cells(&self, options: &Options, yaml: Option<&RobotYaml>) -> Cells {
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
                return evened.as_ref().unwrap_or(self).cells(options, &palette, free_from);
            }
        };
        let mut cells = plain.cells(options, &palette, Some(free_from));
        let words = "The map is not stored with black for occupied, so its greys were converted.";
        cells.doubts.extend((plain.pixels != self.pixels).then(|| Doubt::new(words)));
        cells
    }

    /// Only a robot's map has a lightness that it is `free_from`.
    fn cells(&self, options: &Options, palette: &[CellValue], free_from: Option<i32>) -> Cells {
        let (parting, exact) = (colour::parting(&self.pixels), lattice::exact_side(self));
        let is_robot_map = free_from.is_some();
        let is_clear_unknown = palette.contains(&EMPTY) && (is_robot_map || self.has_white_floor());
        let (mut cut, cropping) = match options.pixels.or(is_robot_map.then_some(1)) {
            Some(side) => (Cut::squares(self, side.max(1) as usize), None),
            None => self.cut(options, exact, parting, palette.len() > 2),
        };
        if let Some(dots) = cut.ends.is_none().then(|| dots::find(self)).flatten() {
            cut.mark(&dots);
        }
        let is_plain = cut.cells.len() == self.pixels.len()
            && exact == 1
            && (is_robot_map || self.width.max(self.height) < 100);
        let cutting = (options.pixels.is_none() && !is_plain).then(|| cut.doubt(exact));

        let is_dark = |&colour: &CellValue| colour::lightness(colour) < 128;
        let has_both = cut.cells.iter().any(is_dark) && !cut.cells.iter().all(is_dark);
        let dark_below = free_from.unwrap_or(match cut.style {
            Style::Even | Style::Ruled if has_both => 128,
            // A thin line is paler than its ink, and some pictures have no dark or no light.
            _ => parting,
        });
        let mut seen = FxHashSet::default();
        let is_one_too_many =
            |run: &[CellValue]| seen.insert(run[0]) && seen.len() > MOST_EXACT_COLOURS;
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
        let doubts = cutting.into_iter().chain(cropping).collect();
        Cells { size, colours: cut.cells, tones, doubts }
    }
}
