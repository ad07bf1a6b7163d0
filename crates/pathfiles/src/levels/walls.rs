//! A mosaic with its walls chosen.

use crate::{
    Doubt, Error, ErrorKind, Options,
    grids::{self, GridFile},
    levels::{
        Mosaic,
        mosaic::Origin,
        picture::{mask::Mask, trim::Trim},
        tiles,
        value::{CellValue, EMPTY},
    },
    text::{listed, quoted},
};
use pathcore::Cell;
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
                return Err(Error::new(
                    ErrorKind::BadOption,
                    "list the walls or the floor, and not both",
                ));
            }
            (Some(list), _) => (list, true),
            (_, Some(list)) => (list, false),
            _ if options.layer.is_some() => return Ok((self.all_but(&[EMPTY]), None)),
            _ => {
                let (walls, words) = match &self.origin {
                    Origin::Picture(tones) => tones.likely_walls(&self.census),
                    Origin::Layer(_) | Origin::Table => tiles::likely_walls(self),
                };
                let doubt = self.with_other_walls(Doubt::new(words), &walls);
                return Ok((walls, Some(doubt)));
            }
        };
        let (named, absent) = self.named(list)?;
        let doubt = (!absent.is_empty()).then(|| {
            let absent = listed(absent.into_iter().map(quoted));
            Doubt::new(format!("No cell holds {absent}. The cells hold {}.", self.contents()))
        });
        let others = self.all_but(&named);
        Ok((if blocks { self.all_but(&others) } else { others }, doubt))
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
        if walls.len() == self.census.len() {
            return Err(Error::new(
                ErrorKind::Empty,
                format!("every cell is a wall; pick a floor among {}", self.contents()),
            ));
        }
        let mut doubts: Vec<_> = self.doubts.iter().cloned().chain(doubt).collect();
        let mut blocked = self.mask(&walls);
        let Trim { frame, is_cropped, ends } = match &self.origin {
            Origin::Picture(tones) => {
                // What is transparent round a maze is its margin, even where it blocks.
                let is_drawn = |&wall: &CellValue| wall != EMPTY || tones.is_robot_map;
                let drawn = self.mask(&walls.iter().copied().filter(is_drawn).collect::<Vec<_>>());
                Trim::of(tones, &drawn, &mut blocked, options.crop, &mut doubts)
            }
            Origin::Layer(_) | Origin::Table => Trim::none(&blocked),
        };

        let (width, height) = frame.size();
        let mut text = format!("fourways grid 1\nsize {width}x{height}\nmoves 4\ncost enter\n");
        for (name, end) in ["start", "goal"].into_iter().zip(ends.into_iter().flatten()) {
            text += &format!("{name} {}\n", Cell::new(end.x - frame.left, end.y - frame.top));
        }
        text += "symbols\n";
        for y in frame.top..=frame.bottom {
            text.extend(
                (frame.left..=frame.right)
                    .map(|x| if blocked.has(Cell::new(x, y)) { '#' } else { '.' }),
            );
            text.push('\n');
        }
        text += "end\n";
        doubts.iter_mut().for_each(|doubt| doubt.rebase(options));
        Ok(LevelGrid { text, sentence: self.sentence(frame.size(), &walls), doubts, is_cropped })
    }

    fn mask(&self, walls: &[CellValue]) -> Mask {
        Mask { width: self.width, height: self.height, cells: self.blocked(walls) }
    }

    /// For each cell, whether it holds one of `walls`.
    pub(crate) fn blocked(&self, walls: &[CellValue]) -> Vec<bool> {
        let walls: FxHashSet<_> = walls.iter().collect();
        let runs = self.cells.chunk_by(PartialEq::eq);
        runs.flat_map(|run| std::iter::repeat_n(walls.contains(&run[0]), run.len())).collect()
    }

    fn sentence(&self, (width, height): (u32, u32), walls: &[CellValue]) -> String {
        let what = match &self.origin {
            Origin::Layer(name) => format!("the layer {} of a Tiled map", quoted(name)),
            Origin::Table => "tiles".into(),
            Origin::Picture(tones) if tones.is_robot_map => "a robot's map".into(),
            Origin::Picture(_) => "a picture".into(),
        };
        let is_of_tiles = !matches!(self.origin, Origin::Picture(_));
        let walls = if is_of_tiles && self.all_but(walls) == [EMPTY] && !walls.is_empty() {
            "every tile".into()
        } else {
            self.in_words(walls)
        };
        format!("Read as {what}, in {width}×{height} cells, with {walls} as wall.")
    }
}
