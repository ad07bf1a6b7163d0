//! A sheet with its walls chosen.

use crate::{
    grids::{self, GridFile, Options},
    levels::{
        Note, Picks, Refusal, Sheet, Walls,
        picture::{mask::Mask, trim::Trim},
        sheet::{EMPTY, Origin, Stuff},
        tiles,
    },
    text::{listed, quoted},
};
use pathcore::Cell;
use rustc_hash::FxHashSet;

pub struct Plan {
    /// An exported grid. It has ends only if the level marks them.
    pub text: String,
    /// How the level was read, in one sentence.
    pub sentence: String,
    pub notes: Vec<Note>,
    /// Whether there is a margin that could be cut off, and if so whether it was.
    pub(crate) is_cropped: Option<bool>,
}

impl Plan {
    /// Of `options`, only the ends and the rules of movement count.
    pub fn reading(&self, options: &Options) -> Result<GridFile, Refusal> {
        let mut trip = Options::default();
        (trip.from, trip.to) = (options.from, options.to);
        (trip.moves, trip.charge) = (options.moves, options.charge);
        Ok(grids::read(&self.text, &trip)?.retold(&self.sentence))
    }
}

impl Sheet {
    /// What blocks, the commonest first, and a note if that is a guess or the list names a stranger.
    pub(crate) fn walls(&self, picks: &Picks) -> Result<(Vec<Stuff>, Option<Note>), Refusal> {
        let (list, blocks) = match (&picks.walls, &self.origin) {
            (Some(Walls::These(list)), _) => (list, true),
            (Some(Walls::AllBut(list)), _) => (list, false),
            (None, _) if picks.layer.is_some() => return Ok((self.all_but(&[EMPTY]), None)),
            (None, origin) => {
                let (walls, words) = match origin {
                    Origin::Picture(tones) => tones.guess_walls(self),
                    Origin::Layer(_) | Origin::Table => tiles::guess_walls(self),
                };
                let note = self.with_other_walls(Note::new(words), &walls);
                return Ok((walls, Some(note)));
            }
        };
        let (named, absent) = self.named(list)?;
        let note = (!absent.is_empty()).then(|| {
            let absent = listed(absent.into_iter().map(quoted));
            Note::new(format!("No cell holds {absent}. The cells hold {}.", self.contents()))
        });
        let others = self.all_but(&named);
        Ok((if blocks { self.all_but(&others) } else { others }, note))
    }

    pub(crate) fn all_but(&self, some: &[Stuff]) -> Vec<Stuff> {
        let some: FxHashSet<_> = some.iter().collect();
        self.stuffs().filter(|stuff| !some.contains(stuff)).collect()
    }

    fn contents(&self) -> String {
        let shown = self.stuffs().take(8).map(|stuff| self.name(stuff));
        let more = self.census.len().checked_sub(8).filter(|&more| more > 0);
        listed(shown.chain(more.map(|more| format!("{more} more"))))
    }

    fn with_other_walls(&self, note: Note, walls: &[Stuff]) -> Note {
        let floors = self.all_but(walls);
        let swapped = match (floors.len(), walls.len()) {
            (0, _) | (_, 0) | (9.., 9..) => return note,
            (few, many) if few <= many => Walls::These(self.list(floors.into_iter())),
            _ => Walls::AllBut(self.list(walls.iter().copied())),
        };
        note.offer("Swap wall and floor", Picks { walls: Some(swapped), ..Picks::default() })
    }

    pub fn plan(&self, picks: &Picks) -> Result<Plan, Refusal> {
        let (walls, note) = self.walls(picks)?;
        if walls.len() == self.census.len() {
            return Err(Refusal(format!(
                "every cell is a wall; pick a floor among {}",
                self.contents()
            )));
        }
        let mut notes: Vec<_> = self.notes.iter().cloned().chain(note).collect();
        let mut blocked = self.mask(&walls);
        let Trim { frame, is_cropped, ends } = match &self.origin {
            Origin::Picture(tones) => {
                // What is transparent round a maze is its margin, even where it blocks.
                let is_drawn = |&wall: &Stuff| wall != EMPTY || tones.is_robot_map;
                let drawn = self.mask(&walls.iter().copied().filter(is_drawn).collect::<Vec<_>>());
                Trim::of(tones, &drawn, &mut blocked, picks.crop, &mut notes)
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
        Ok(Plan { text, sentence: self.sentence(frame.size(), &walls), notes, is_cropped })
    }

    fn mask(&self, walls: &[Stuff]) -> Mask {
        Mask { width: self.width, height: self.height, cells: self.blocked(walls) }
    }

    /// For each cell, whether it holds one of `walls`.
    pub(crate) fn blocked(&self, walls: &[Stuff]) -> Vec<bool> {
        let walls: FxHashSet<_> = walls.iter().collect();
        let runs = self.cells.chunk_by(PartialEq::eq);
        runs.flat_map(|run| std::iter::repeat_n(walls.contains(&run[0]), run.len())).collect()
    }

    fn sentence(&self, (width, height): (u32, u32), walls: &[Stuff]) -> String {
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
