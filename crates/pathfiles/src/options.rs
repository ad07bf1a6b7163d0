//! How a reader is overruled. Flags, links and buttons all go through the one table here.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use pathcore::{Cell, Charge, MoveRange, Moves, Stagger::*, Unit};

use crate::{Error, ErrorKind, Format, text::quoted};

/// What the caller knows better than the reader. Whatever is `None` is worked out from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The layout of a text.
    pub format: Option<Format>,
    /// The symbol that blocks, or several run together (`#T`), or one number or word (`-1`).
    /// In a level, a list of tiles (`17,20-23`) or colours (`#000000,#f00`).
    pub wall: Option<String>,
    /// The symbol that marks the start.
    pub start: Option<String>,
    /// The symbol that marks the goal.
    pub goal: Option<String>,
    /// The start, whatever the file marks.
    pub from: Option<Cell>,
    /// The goal, whatever the file marks.
    pub to: Option<Cell>,
    /// Where one step can lead.
    pub moves: Option<Moves>,
    /// What a step pays.
    pub charge: Option<Charge>,
    /// How many cells wide the unit is.
    pub size: Option<u32>,
    /// The most that it may spend on a move.
    pub range: Option<MoveRange>,
    /// Whether it settles for the nearest cell. Then the goal may be a wall.
    pub nearest: Option<bool>,
    /// How many characters wide each cell of a character maze is drawn.
    pub cell_width: Option<u8>,
    /// Whether a first row or column that counts 0, 1, 2… or 1, 2, 3… only labels the cells.
    pub labels: Option<bool>,
    /// Whether a comma in a number marks its decimals, and a point its thousands.
    pub decimal_comma: Option<bool>,
    /// The lines that hold the grid or the graph, counted from 1.
    pub lines: Option<RangeInclusive<usize>>,
    /// Whether two unknown symbols that each occur once mark the ends.
    pub odd_ends: Option<bool>,

    /// The tiles or colours of a level that are floor, if `wall` does not list the others.
    pub floor: Option<String>,
    /// The layers of a Tiled map or an LDtk level that give the walls, one on each line.
    pub layer: Option<String>,
    /// What tiles or colours cost, on any layer: `3=5,20-23=2.5,7=wall`.
    pub tile_cost: Option<String>,
    /// The level of an LDtk project.
    pub level: Option<String>,
    /// The side of a picture's cells.
    pub pixels: Option<u32>,
    /// Whether the margin round a picture's outer wall is cut off.
    pub crop: Option<bool>,

    /// True makes an edge without an arrow one-way. False makes every edge two-way, even an arrow.
    pub directed: Option<bool>,
    /// What the first line of a graph is.
    pub first_line: Option<FirstLine>,
    /// A table's from, to, weight and heuristic: headings or numbers, with commas between.
    pub columns: Option<String>,
    /// The numbers that mean no edge in a matrix, with commas between, or `none`.
    pub no_edge: Option<String>,
    /// Whether to read a graph as homework's links up to version 3 were read: lines are never a
    /// table, a program's neighbours are two-way, and all of a DOT file's edges count.
    pub earlier: Option<bool>,
}

/// What the first line of a graph can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstLine {
    /// The numbers of vertices and edges.
    Counts,
    Edge,
    Headings,
}

/// One option as text: `lines=3-12`, or `directed` for a switch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    /// Its flag, without the dashes.
    pub name: &'static str,
    /// `None` for a switch.
    pub value: Option<String>,
}

struct Row {
    name: &'static str,
    /// Its values, if they are few. A switch has only the empty one.
    words: &'static [&'static str],
    /// What a value should be, if they are many.
    expected: &'static str,
    get: fn(&Options) -> Option<String>,
    /// `None` clears the field. Returns `None` for a bad value.
    set: fn(&mut Options, Option<&str>) -> Option<()>,
}

macro_rules! row {
    ($name:literal, $field:ident, $($word:literal => $value:expr),+) => {
        row!($name, $field, &[$($word),+], "",
            |text| match text { $($word => Some($value),)+ _ => None },
            |value| [$(($word, $value)),+].iter().find(|it| it.1 == *value).map(|it| it.0.into()))
    };
    ($name:literal, $field:ident) => {
        row!($name, $field, &[], "", |text| Some(text.into()), |text| Some(text.clone()))
    };
    ($name:literal, $field:ident, $expected:literal, $parse:expr, |$it:ident| $text:expr) => {
        row!($name, $field, &[], $expected, $parse, |$it| Some($text))
    };
    ($name:literal, $field:ident, $words:expr, $expected:literal, $parse:expr, $write:expr) => {
        Row {
            name: $name,
            words: $words,
            expected: $expected,
            get: |options| options.$field.as_ref().and_then($write),
            set: |options, text| {
                let value = text.and_then($parse);
                (value.is_some() == text.is_some()).then(|| options.$field = value)
            },
        }
    };
}

/// Links hold these names and values, so none may change.
#[rustfmt::skip]
static TABLE: [Row; 28] = [
    row!("format", format, "the name of a format", |id| id.parse().ok(), |it| it.id().into()),
    row!("wall", wall),
    row!("start", start),
    row!("goal", goal),
    row!("from", from, "a column and a row from 0, such as 3,0", cell, |it| it.to_string()),
    row!("to", to, "a column and a row from 0, such as 3,0", cell, |it| it.to_string()),
    row!("moves", moves, "4" => Moves::Four, "8" => Moves::Eight, "6" => Moves::Six(OddRows), "6-even-rows" => Moves::Six(EvenRows), "6-odd-columns" => Moves::Six(OddColumns), "6-even-columns" => Moves::Six(EvenColumns)),
    row!("cost", charge, "enter" => Charge::Enter, "mean" => Charge::Mean),
    row!("size", size, "a number from 1 to 4096", side, |it| it.to_string()),
    row!("range", range, "a cost of 0 or more", range, |it| crate::text::rounded(it.get(), 9)),
    row!("nearest", nearest, "" => true),
    row!("cell-width", cell_width, "1" => 1, "2" => 2, "3" => 3, "4" => 4),
    row!("labels", labels, "yes" => true, "no" => false),
    row!("decimal", decimal_comma, "point" => false, "comma" => true),
    row!("lines", lines, "a first and a last line, such as 3-12", lines, |it| format!("{}-{}", it.start(), it.end())),
    row!("odd-ends", odd_ends, "yes" => true, "no" => false),
    row!("floor", floor),
    row!("layer", layer),
    row!("tile-cost", tile_cost),
    row!("level", level),
    row!("pixels", pixels, "a number from 1 to 4096", side, |it| it.to_string()),
    row!("crop", crop, "yes" => true, "no" => false),
    row!("directed", directed, "" => true),
    row!("undirected", directed, "" => false),
    row!("first-line", first_line, "counts" => FirstLine::Counts, "edge" => FirstLine::Edge, "headings" => FirstLine::Headings),
    row!("columns", columns),
    row!("no-edge", no_edge),
    row!("reader", earlier, "1" => true),
];

impl Options {
    /// Sets an option by its flag's name, or clears it with `None`. A switch takes the empty value.
    pub fn set(&mut self, name: &str, value: Option<&str>) -> Result<(), Error> {
        let refusal = |cause| Error::new(ErrorKind::BadOption, cause);
        let row = row(name)
            .ok_or_else(|| refusal(format!("there is no option called {}", quoted(name))))?;
        (row.set)(self, value).ok_or_else(|| {
            let expected = match row.words {
                [""] => "empty".into(),
                words => words.join(" or ") + row.expected,
            };
            refusal(format!("{} is not {expected}", quoted(value.unwrap_or_default())))
        })
    }

    /// An option's value, as [`set`](Self::set) takes it.
    pub fn get(&self, name: &str) -> Option<String> {
        (row(name)?.get)(self)
    }

    /// The values that an option takes, if they are few.
    pub fn values(name: &str) -> &'static [&'static str] {
        row(name).map_or(&[], |row| row.words)
    }

    /// The options that are set.
    pub fn settings(&self) -> Vec<Setting> {
        self.changes_from(&Self::default())
    }

    /// The options that are set here, and otherwise in `given`.
    pub fn changes_from(&self, given: &Self) -> Vec<Setting> {
        let change = |row: &Row| {
            let value = (row.get)(self).filter(|value| (row.get)(given).as_ref() != Some(value))?;
            Some(Setting { name: row.name, value: (row.words != [""]).then_some(value) })
        };
        TABLE.iter().filter_map(change).collect()
    }

    /// These options, overruled by all that `changes` sets.
    #[must_use]
    pub fn with(&self, changes: &Self) -> Self {
        let mut options = self.clone();
        for row in &TABLE {
            if let Some(value) = (row.get)(changes) {
                (row.set)(&mut options, Some(&value));
            }
        }
        options
    }

    /// The unit's `usual` rules, as far as these options leave them.
    pub fn unit(&self, usual: Unit) -> Unit {
        Unit {
            size: self.size.unwrap_or(usual.size),
            range: self.range.or(usual.range),
            nearest: self.nearest.unwrap_or(usual.nearest),
        }
    }

    /// Whether an edge without an arrow runs one way.
    pub fn is_directed(&self) -> bool {
        self.directed == Some(true)
    }
}

/// Undoes the `Display` of one [`Setting`].
impl FromStr for Options {
    type Err = Error;

    fn from_str(setting: &str) -> Result<Self, Error> {
        let (name, value) = setting.split_once('=').unwrap_or((setting, ""));
        let mut options = Self::default();
        options.set(name, Some(value)).map(|()| options)
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name)?;
        self.value.iter().try_for_each(|value| write!(out, "={value}"))
    }
}

fn row(name: &str) -> Option<&'static Row> {
    TABLE.iter().find(|row| row.name == name)
}

fn cell(text: &str) -> Option<Cell> {
    let (x, y) = text.split_once(',')?;
    Some(Cell::new(x.trim().parse().ok()?, y.trim().parse().ok()?))
}

fn lines(text: &str) -> Option<RangeInclusive<usize>> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    let lines = first.trim().parse().ok()?..=last.trim().parse().ok()?;
    Some(lines).filter(|lines| *lines.start() > 0 && !lines.is_empty())
}

pub(crate) fn range(text: &str) -> Option<MoveRange> {
    MoveRange::new(crate::decimal::real(text)?)
}

pub(crate) fn side(text: &str) -> Option<u32> {
    text.parse().ok().filter(|side| (1..=4096).contains(side))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_option_is_written_as_it_was_read() {
        for row in &TABLE {
            let others = ["tiles", "3,0", "3-12", "17"];
            let tried = row.words.iter().chain(&others).map(|value| match *value {
                "" => row.name.to_owned(),
                value => format!("{}={value}", row.name),
            });
            let read: Vec<(_, Options)> =
                tried.filter_map(|text| Some((text.clone(), text.parse().ok()?))).collect();
            assert!(read.len() >= row.words.len().max(1), "{}", row.name);
            for (text, options) in read.into_iter().filter(|(text, _)| text != "lines=17") {
                assert_eq!(
                    Vec::from_iter(options.settings().iter().map(Setting::to_string)),
                    [text]
                );
                assert_eq!(Options::default().with(&options), options);
            }
        }
    }

    #[test]
    fn a_bad_value_is_refused_and_changes_nothing() {
        let mut options: Options = "moves=8".parse().unwrap();
        let error = options.set("cost", Some("6")).unwrap_err();
        assert_eq!(
            (error.kind(), &*error.to_string()),
            (ErrorKind::BadOption, "“6” is not enter or mean")
        );
        assert_eq!(options.moves, Some(Moves::Eight));
    }
}
