//! Reading mazes and grids from text, in the forms that people keep them in.
//!
//! The reader works out the format and says what it found. Where the text could mean two things
//! it lists a [`Choice`], and where it means nothing it names the line and column.
//!
//! ```
//! use pathcore::Algorithm;
//! use pathfiles::grids;
//!
//! let reading = grids::read("S.#\n#.G\n", &grids::Options::default())?;
//! let outcome = reading.grid.solve(Algorithm::AStar, reading.start, reading.goals[0])?;
//! assert_eq!(reading.marked(&outcome.route.unwrap().nodes), "S*#\n#*G\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// A text goes one way: `find` picks the lines that are rows, `split` cuts them into cells,
// `formats` interprets the cells as a grid, and `ends` places the trip. All of them pass on slices
// of the original text, so any of them can say where a fault lies.
mod census;
mod ends;
mod error;
mod file;
mod find;
mod formats;
mod layout;
mod options;
mod reader;
mod saved;
mod scenario;
mod sort;
mod split;
mod stated;
mod symbols;
mod table;

#[doc(hidden)]
pub mod level;

pub use error::ReadError;
pub use file::GridFile;
pub use formats::native::export;
pub use options::{Choice, Format, Options, UnknownFormat};
pub use saved::SavedSearch;
pub use scenario::{Scenario, is_scenario, scenarios};

use crate::text;
pub use crate::text::MAX_BYTES;
use find::Found;
pub(crate) use find::SIGNATURE;
use reader::Reader;

/// Reads a maze or a grid, with the trip across it. Its ends are open cells of the grid.
pub fn read(text: &str, options: &Options) -> Result<GridFile, ReadError> {
    let is_insisted_on = options.format.is_some() || options.lines.is_some();
    if let Some(kind) = level::Kind::of(text).filter(|_| !is_insisted_on) {
        return Err(kind.refusal());
    }
    let text = admitted(text)?;
    if is_scenario(text) {
        return Err(ReadError::new("this is a list of Moving AI scenarios; open its map instead"));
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

fn admitted(text: &str) -> Result<&str, ReadError> {
    match text::admitted(text).map_err(ReadError::new)? {
        text if text::is_blank(text) => Err(ReadError::new("the file is empty")),
        text => Ok(text),
    }
}
