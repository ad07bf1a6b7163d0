//! Reads a board as people type it, or paste it from a program.

use std::str::FromStr;

use crate::Board;

/// What textbooks and programs write for the gap, besides 0.
const GAPS: [&str; 10] = ["_", ".", "-", "*", "x", "b", "blank", "none", "null", "□"];
const LONGEST_QUOTE: usize = 20;

/// Why a text is not a board. Places are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("“{word}”, in place {place}, is not a tile: write whole numbers, with 0 for the gap")]
    NotATile { word: String, place: usize },
    #[error("a board is 9 or 16 numbers, row by row, with 0 for the gap, and this has {count}{}", hint(*.fault))]
    Count { count: usize, fault: Option<(u8, &'static str)> },
    #[error("tile {tile} is too high for a board whose tiles go up to {highest}, and {} is missing", named(*.missing))]
    TooHigh { tile: u32, highest: usize, missing: u8 },
    #[error("{} is there twice, in places {} and {}, and {} is missing", named(*.tile), .places[0], .places[1], named(*.missing))]
    Repeated { tile: u8, places: [usize; 2], missing: u8 },
}

fn named(tile: u8) -> String {
    if tile == 0 { "the gap (0)".into() } else { format!("tile {tile}") }
}

fn hint(fault: Option<(u8, &str)>) -> String {
    fault.map_or(String::new(), |(tile, fault)| format!(": {} is {fault}", named(tile)))
}

impl Board {
    /// From its tiles in reading order, with 0 for the gap.
    pub fn new(tiles: &[u32]) -> Result<Self, BoardError> {
        let count = tiles.len();
        let missing = (0..16).find(|&tile| !tiles.contains(&tile.into())).unwrap_or(0);
        let repeat = |at: usize| Some([tiles[..at].iter().position(|&it| it == tiles[at])?, at]);
        if !matches!(count, 9 | 16) {
            let fault = match count {
                8 | 15 => Some((missing, "missing")),
                10 | 17 => (0..count).find_map(|at| {
                    let tile = u8::try_from(tiles[at]).ok()?;
                    let is_spare = usize::from(tile) >= count - 1;
                    repeat(at)
                        .map(|_| (tile, "there twice"))
                        .or(is_spare.then_some((tile, "spare")))
                }),
                _ => None,
            };
            return Err(BoardError::Count { count, fault });
        }
        if let Some(&tile) = tiles.iter().find(|&&tile| tile as usize >= count) {
            return Err(BoardError::TooHigh { tile, highest: count - 1, missing });
        }
        if let Some(places) = (0..count).find_map(repeat) {
            let (tile, places) = (tiles[places[0]] as u8, places.map(|place| place + 1));
            return Err(BoardError::Repeated { tile, places, missing });
        }
        Ok(Self::packed(tiles.iter().map(|&tile| tile as u8)))
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let is_between = |it: char| it.is_whitespace() || ",;/|[](){}\"'\u{feff}".contains(it);
        let mut words = Vec::from_iter(text.split(is_between).filter(|word| !word.is_empty()));
        // An 8-puzzle needs no spaces: `724506831`, or `724/506/831`.
        let is_run = |word: &&str| word.len() * words.len() == 9 && word.is_ascii();
        if words.iter().all(is_run) && text.contains(|it: char| it.is_ascii_digit()) {
            words = words.iter().flat_map(|word| word.split_inclusive(|_| true)).collect();
        }
        let tile = |(word, place): (&str, usize)| match word.parse() {
            Ok(tile) => Ok(tile),
            Err(_) if GAPS.iter().any(|gap| gap.eq_ignore_ascii_case(word)) => Ok(0),
            Err(_) => Err(BoardError::NotATile {
                word: word.chars().take(LONGEST_QUOTE).collect(),
                place,
            }),
        };
        Self::new(&words.into_iter().zip(1..).map(tile).collect::<Result<Vec<_>, _>>()?)
    }
}
