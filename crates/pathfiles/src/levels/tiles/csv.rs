//! One layer as rows of numbers, as Tiled exports it or a spreadsheet saves it again.

use crate::{
    grids::{Choice, Options, level},
    levels::{Refusal, Sheet, sheet::Origin},
};

pub fn read(text: &str, options: &Options) -> Result<(Sheet, Vec<Choice>), Refusal> {
    let mut cells = Vec::new();
    let (size, choices) = level::table(text, options, |content| {
        cells.push(super::parse(content).ok_or("which is no tile's number")?);
        Ok(())
    })?;
    Ok((Sheet::new(size, cells, Origin::Table), choices))
}
