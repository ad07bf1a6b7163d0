//! Reading mazes and grids from text, in the forms that people keep them in.
//!
//! The reader works out the format and says what it found. Where the text could mean two things
//! it lists a [`Doubt`](crate::Doubt), and where it means nothing it names the line and column.
//!
//! ```
//! use pathcore::Algorithm;
//! use pathfiles::grids;
//!
//! let reading = grids::read("S.#\n#.G\n", &pathfiles::Options::default())?;
//! let outcome = reading.grid.solve(Algorithm::AStar, reading.start, reading.goals[0])?;
//! assert_eq!(reading.marked(&outcome.route.unwrap().nodes), "S*#\n#*G\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// A text goes one way: `find` picks the lines that are rows, `split` cuts them into cells,
// `formats` interprets the cells as a grid, and `ends` places the trip. All of them pass on slices
// of the original text, so any of them can say where a fault lies.
mod census;
mod ends;
mod file;
mod find;
mod formats;
mod layout;
mod pgm;
mod reader;
mod saved;
mod scenario;
mod sort;
mod split;
mod stated;
mod symbols;
mod table;

pub use file::GridFile;
pub use formats::native::{export, export_for};
pub use pgm::from_pgm;
pub use saved::SavedSearch;
pub use scenario::{Scenario, is_scenario, scenarios};

pub use crate::text::MAX_BYTES;
use crate::{Error, ErrorKind, Format, Kind, Options, text};
use find::Found;
use reader::Reader;

/// Reads a maze or a grid, with the trip across it. Its ends are open cells of the grid.
pub fn read(text: &str, options: &Options) -> Result<GridFile, Error> {
    let is_insisted_on = options.format.is_some() || options.lines.is_some();
    if let Some(kind) = Kind::of_text(text).filter(|_| !is_insisted_on) {
        return Err(kind.refusal());
    }
    if let Some(format) = options.format.filter(|format| !Format::OF_GRIDS.contains(format)) {
        return Err(Error::new(ErrorKind::BadOption, format!("a {format} is no text grid")));
    }
    let text = admitted(text)?;
    if is_scenario(text) {
        return Err(Error::new(
            ErrorKind::Unsupported,
            "this is a list of Moving AI scenarios; open its map instead",
        ));
    }
    let mut reader = Reader::new(text, options)?;
    let draft = match find::grid(&mut reader)? {
        Found::Export => formats::native::draft(&mut reader)?,
        Found::MovingAi => formats::moving_ai::draft(&mut reader)?,
        Found::Rooms(plan) => formats::boxes::draft(&mut reader, &plan)?,
        Found::Rows(rows) => {
            let table = split::table(&mut reader, rows)?;
            formats::draft(&mut reader, &table)?
        }
    };
    GridFile::new(reader, draft)
}

/// Finds the table in `text` as for a number grid, and hands over each cell in reading order.
/// `take` may refuse one. Gives the table's size, whether it looks like an IntGrid from LDtk, and
/// the doubts about it.
#[cfg(feature = "levels")]
pub(crate) fn table(
    text: &str,
    options: &Options,
    mut take: impl FnMut(&str) -> Result<(), &'static str>,
) -> Result<(Size, bool, Vec<crate::Doubt>), Error> {
    let mut reader = Reader::new(admitted(text)?, options)?;
    let Found::Rows(rows) = find::grid(&mut reader)? else {
        return Err(Error::new(ErrorKind::Empty, "there are no rows of tile numbers in it"));
    };
    let table = split::table(&mut reader, rows)?;
    table.refuse_uneven_rows(reader.text)?;
    for (cell, content) in table.cells() {
        let held = || text::quoted(content);
        let refusal = |why| reader.refusal(content, format!("cell {cell} holds {}, {why}", held()));
        take(content).map_err(refusal)?;
    }
    let is_intgrid = formats::intgrid::is_likely(&table, &census::Census::of(&table));
    Ok((table.size(), is_intgrid, reader.doubts))
}

fn admitted(text: &str) -> Result<&str, Error> {
    match text::admitted(text)? {
        text if text::is_blank(text) => Err(Error::new(ErrorKind::Empty, "the file is empty")),
        text => Ok(text),
    }
}

#[cfg(feature = "levels")]
type Size = (u32, u32);
