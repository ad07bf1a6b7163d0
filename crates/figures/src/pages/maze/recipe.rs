//! Everything that the reader has chosen about a maze, and its form in a link.

use std::collections::BTreeSet;

use pathcore::{Algorithm, Grid, Maze, Node, Query, Weight};

use crate::kit::link::{self, LinkError};

const LINK_VERSION: u32 = 1;

/// The carver and the search both begin at the top left.
pub const START: Node = 0;
/// Mazes grow by three columns and two rows at a time, so the figure keeps its shape.
pub const NARROWEST: u32 = 6;
pub const WIDEST: u32 = 72;
/// The weight is counted in tenths.
pub const PLAIN: u32 = 10;
pub const BOLDEST: u32 = 50;
/// As many as keep a link under 2,000 characters.
pub const MOST_KNOCKED: usize = 300;

/// The rooms on either side, the lower first.
pub type Wall = (Node, Node);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub width: u32,
    pub height: u32,
    pub seed: u32,
    /// The percentage of the carver's walls that is removed at random.
    pub loops: u32,
    pub tenths: u32,
    pub goal: Node,
    pub knocked: BTreeSet<Wall>,
}

pub fn weight(tenths: u32) -> Weight {
    Weight::new(f64::from(tenths) / 10.0).unwrap_or(Weight::ONE)
}

impl Recipe {
    /// A perfect maze of about `width` columns, with its goal in the far corner.
    pub fn new(width: u32, seed: u32) -> Self {
        let size = width.clamp(NARROWEST, WIDEST) / 3;
        let (width, height) = (3 * size, 2 * size);
        let goal = width * height - 1;
        Self { width, height, seed, loops: 0, tenths: PLAIN, goal, knocked: BTreeSet::new() }
    }

    /// Another maze under the same sliders. What was placed by hand belonged to the old one.
    pub fn recarved(&self, width: u32, seed: u32) -> Self {
        Self { loops: self.loops, tenths: self.tenths, ..Self::new(width, seed) }
    }

    pub fn query(&self, tenths: u32) -> Query {
        Query::new(Algorithm::AStar, START, [self.goal]).weighted(weight(tenths))
    }

    /// The `carved` maze, less the walls that the slider and the reader took out.
    pub fn rooms(&self, carved: &Maze) -> Grid {
        let looped = carved.with_loops(self.loops);
        looped.rooms().with_fences(looped.walls().filter(|wall| !self.knocked.contains(wall)))
    }

    /// The maze as `fourways maze` prints it, but for the reader's own goal and missing walls.
    pub fn text(&self, carved: &Maze) -> String {
        let mut text = carved.with_loops(self.loops).to_text().replace('G', ".").into_bytes();
        let line = 2 * self.width + 2;
        let place =
            |room| ((2 * (room / self.width) + 1) * line + 2 * (room % self.width) + 1) as usize;
        for &(low, high) in &self.knocked {
            text[place(low).midpoint(place(high))] = b'.';
        }
        text[place(self.goal)] = b'G';
        text.into_iter().map(char::from).collect()
    }

    pub fn link(&self) -> String {
        let settings = [self.width, self.height, self.seed, self.loops, self.tenths, self.goal];
        // Each room has two walls of its own: an even number to the east, an odd one to the south.
        let walls = self.knocked.iter().map(|&(low, high)| 2 * low + u32::from(high - low > 1));
        let numbers = settings.into_iter().chain(walls).map(u64::from);
        link::seal(LINK_VERSION, &link::join_numbers(numbers))
    }

    pub fn from_link(text: &str) -> Result<Self, LinkError> {
        let numbers: Vec<u32> = link::split_numbers(link::open(LINK_VERSION, text)?)?;
        let [width, height, seed, loops, tenths, goal, ref walls @ ..] = numbers[..] else {
            return Err(LinkError::Damaged);
        };
        let sized = Self::new(width, seed);
        if width > WIDEST || tenths > BOLDEST || walls.len() > MOST_KNOCKED {
            return Err(LinkError::TooBig);
        }
        if (width, height) != (sized.width, sized.height) || loops > 100 || goal > sized.goal {
            return Err(LinkError::Damaged);
        }
        let wall = |&number: &u32| {
            let (low, is_east) = (number / 2, number % 2 == 0);
            let high = low + if is_east { 1 } else { width };
            let is_inner = high <= sized.goal && !(is_east && high % width == 0);
            is_inner.then_some((low, high)).ok_or(LinkError::Damaged)
        };
        let knocked = walls.iter().map(wall).collect::<Result<_, _>>()?;
        Ok(Self { loops, tenths, goal, knocked, ..sized })
    }
}
