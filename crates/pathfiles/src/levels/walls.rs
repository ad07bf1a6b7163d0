//! A mosaic with its walls chosen.

use crate::{
    Doubt, Error, ErrorKind, Options,
    grids::{self, GridFile},
    levels::{
        Mosaic, ground,
        mosaic::{Layers, Likely, Origin},
        picture::{mask::Mask, trim::Trim},
        price::{self, Price, WALL},
        tiles::likely,
        value::{CellValue, EMPTY},
    },
    text::{listed, quoted},
};
use pathcore::{Cell, Moves};
use rustc_hash::FxHashSet;

pub struct LevelGrid {
    /// An exported grid. It has ends only if the level marks them.
    pub text: String,
    /// How the level was read, in one sentence.
    pub sentence: String,
    pub doubts: Vec<Doubt>,
    /// Whether there is a margin that could be cut off, and if so whether it was.
    pub(crate) is_cropped: Option<bool>,
}

impl LevelGrid {
    /// Of `options`, only the ends and the rules of the unit and its moves count.
    pub fn read(&self, options: &Options) -> Result<GridFile, Error> {
        let mut trip = Options::default();
        (trip.from, trip.to) = (options.from, options.to);
        (trip.moves, trip.charge) = (options.moves, options.charge);
        (trip.size, trip.range, trip.nearest) = (options.size, options.range, options.nearest);
        Ok(grids::read(&self.text, &trip)?.retold(&self.sentence))
    }
}

impl Mosaic {
    /// What blocks, the commonest first, and a doubt if that was inferred or the list names what no cell holds.
    pub(crate) fn walls(
        &self,
        options: &Options,
    ) -> Result<(Vec<CellValue>, Option<Doubt>), Error> {
        let (list, blocks) = match (&options.wall, &options.floor) {
            (Some(_), Some(_)) => {
                let cause = "list the walls or the floor, and not both";
                return Err(Error::new(ErrorKind::BadOption, cause));
            }
            // The walls that are listed have been laid on the ground already.
            (Some(_), _) if self.is_of_no_layer() => return Ok((Vec::new(), None)),
            (Some(list), _) => (list, true),
            (_, Some(list)) => (list, false),
            (None, None) => return Ok(self.likely_walls(options.layer.is_some())),
        };
        let (named, absent) = self.named(list)?;
        let others = self.all_but(&named);
        let walls = if blocks { self.all_but(&others) } else { self.unpriced(others) };
        Ok((walls, self.absence(&absent)))
    }

    fn is_of_no_layer(&self) -> bool {
        matches!(&self.origin, Origin::Layers(layers) if layers.names.is_empty())
    }

    fn likely_walls(&self, is_named: bool) -> (Vec<CellValue>, Option<Doubt>) {
        let (walls, words) = match &self.origin {
            Origin::Picture(tones) => tones.likely_walls(&self.census),
            Origin::Table { is_intgrid: true } => likely::walls(self, &Likely::Values(vec![1])),
            Origin::Table { is_intgrid: false } => likely::walls(self, &Likely::ByLooks),
            Origin::Layers(layers) => match layers.likely {
                // If its tiles have costs, a layer that is full of them was named as the ground.
                Likely::ByLooks | Likely::AmongGround if is_named => {
                    let is_ground =
                        !self.ground.priced.is_empty() && self.values().all(|it| it != EMPTY);
                    (if is_ground { Vec::new() } else { self.all_but(&[EMPTY]) }, String::new())
                }
                ref likely => likely::walls(self, likely),
            },
        };
        let (count, walls) = (walls.len(), self.unpriced(walls));
        let rest = if walls.len() < count { " What has a cost is no wall." } else { "" };
        let doubt =
            Some(words).filter(|words| !words.is_empty()).map(|words| Doubt::new(words + rest));
        let doubt = doubt.map(|doubt| self.with_other_walls(doubt, &walls));
        (walls, doubt)
    }

    /// Less those that are said to be open.
    fn unpriced(&self, mut walls: Vec<CellValue>) -> Vec<CellValue> {
        if !matches!(&self.origin, Origin::Layers(layers) if layers.shares_numbers) {
            walls.retain(|value| self.ground.priced.get(value).is_none_or(|&price| price == WALL));
        }
        walls
    }

    /// Says that these items of a list name nothing.
    pub(crate) fn absence(&self, items: &[&str]) -> Option<Doubt> {
        let absent = (!items.is_empty()).then(|| listed(items.iter().copied().map(quoted)))?;
        Some(Doubt::new(format!("No cell holds {absent}. The cells hold {}.", self.contents())))
    }

    pub(crate) fn all_but(&self, some: &[CellValue]) -> Vec<CellValue> {
        let some: FxHashSet<_> = some.iter().collect();
        self.values().filter(|value| !some.contains(value)).collect()
    }

    fn contents(&self) -> String {
        let shown = self.values().take(8).map(|value| self.name(value));
        let more = self.census.len().checked_sub(8).filter(|&more| more > 0);
        listed(shown.chain(more.map(|more| format!("{more} more"))))
    }

    fn with_other_walls(&self, doubt: Doubt, walls: &[CellValue]) -> Doubt {
        let floors = self.all_but(walls);
        let label = "Swap wall and floor";
        match (floors.len(), walls.len()) {
            (0, _) | (_, 0) | (9.., 9..) => doubt,
            (few, many) if few <= many => {
                doubt.or(label, |it| it.wall = Some(self.list(floors.into_iter())))
            }
            _ => doubt.or(label, |it| it.floor = Some(self.list(walls.iter().copied()))),
        }
    }

    pub fn grid(&self, options: &Options) -> Result<LevelGrid, Error> {
        let (walls, doubt) = self.walls(options)?;
        let mut blocked = self.mask(&walls);
        if !blocked.cells.contains(&false) {
            return Err(Error::new(
                ErrorKind::Empty,
                format!("every cell is a wall; pick a floor among {}", self.contents()),
            ));
        }
        let mut doubts: Vec<_> = self.doubts.iter().cloned().chain(doubt).collect();
        let Trim { frame, is_cropped, ends } = match &self.origin {
            Origin::Picture(tones) => {
                // What is transparent round a maze is its margin, even where it blocks.
                let is_drawn = |&wall: &CellValue| wall != EMPTY || tones.is_robot_map;
                let drawn = self.mask(&walls.iter().copied().filter(is_drawn).collect::<Vec<_>>());
                Trim::of(tones, &drawn, &mut blocked, options.crop, &mut doubts)
            }
            Origin::Layers(_) | Origin::Table { .. } => Trim::none(&blocked),
        };

        let (width, height) = frame.size();
        let moves = self.ground.stagger.map_or(Moves::Four, Moves::Six).id();
        let mut text =
            format!("fourways grid 3\nsize {width}x{height}\nmoves {moves}\ncost enter\n");
        for (name, end) in ["start", "goal"].into_iter().zip(ends.into_iter().flatten()) {
            text += &format!("{name} {}\n", Cell::new(end.x - frame.left, end.y - frame.top));
        }
        let is_open =
            |cell: Cell| cell.x < self.width && cell.y < self.height && !blocked.has(cell);
        text += &self.ground.ends(is_open, options, &mut doubts);
        let cells = (frame.top..=frame.bottom)
            .flat_map(|y| (frame.left..=frame.right).map(move |x| Cell::new(x, y)));
        let cost = |cell: Cell| self.ground.cost((cell.y * self.width + cell.x) as usize);
        let (rows, costs) =
            ground::rows(width, cells.map(|it| (!blocked.has(it)).then(|| cost(it))));
        text.extend([&rows, "end\n"]);
        doubts.iter_mut().for_each(|doubt| doubt.rebase(options));
        Ok(LevelGrid {
            text,
            sentence: self.sentence(frame.size(), &walls, costs),
            doubts,
            is_cropped,
        })
    }

    fn mask(&self, walls: &[CellValue]) -> Mask {
        Mask { width: self.width, height: self.height, cells: self.blocked(walls) }
    }

    /// For each cell, whether it holds one of `walls`, or the ground blocks it.
    pub(crate) fn blocked(&self, walls: &[CellValue]) -> Vec<bool> {
        let walls: FxHashSet<_> = walls.iter().collect();
        let runs = self.cells.chunk_by(PartialEq::eq);
        let cells = runs.flat_map(|run| std::iter::repeat_n(walls.contains(&run[0]), run.len()));
        cells.enumerate().map(|(at, is_wall)| is_wall || self.ground.blocks(at)).collect()
    }

    fn sentence(
        &self,
        (width, height): (u32, u32),
        walls: &[CellValue],
        costs: [Price; 2],
    ) -> String {
        let what = match &self.origin {
            Origin::Layers(Layers { what, names, .. }) => match &names[..] {
                [] => what.clone(),
                [name] => format!("the layer {} of {what}", quoted(name)),
                names => format!(
                    "the layers {} of {what}",
                    listed(names.iter().take(4).map(|it| quoted(it)))
                ),
            },
            Origin::Table { .. } => "tiles".into(),
            Origin::Picture(tones) if tones.is_robot_map => "a robot's map".into(),
            Origin::Picture(_) => "a picture".into(),
        };
        let is_of_tiles = !matches!(self.origin, Origin::Picture(_));
        let others = &self.ground.other_walls;
        let own = match walls.first() {
            None if !others.is_empty() => None,
            Some(&first)
                if is_of_tiles && self.all_but(walls) == [EMPTY] && self.label(first).is_none() =>
            {
                Some("every tile".into())
            }
            _ => Some(self.in_words(walls)),
        };
        let walls = listed(own.into_iter().chain(others.iter().take(6).cloned()));
        let cells = if self.ground.stagger.is_some() { "hexagons" } else { "cells" };
        let [low, high] = costs.map(price::written);
        let costs = match costs {
            [price::ONE, price::ONE] => String::new(),
            _ if low == high => format!(", and a cost of {low}"),
            _ => format!(", and costs from {low} to {high}"),
        };
        format!("Read as {what}, in {width}×{height} {cells}, with {walls} as wall{costs}.")
    }
}
