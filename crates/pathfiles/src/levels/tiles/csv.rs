//! One layer as rows of numbers, as Tiled or LDtk exports it, or a spreadsheet saves it again.

use crate::{
    Doubt, Error, Options, grids,
    levels::{Mosaic, mosaic::Origin, value::parse_tile},
};

pub fn read(text: &str, options: &Options) -> Result<(Mosaic, Vec<Doubt>), Error> {
    let mut cells = Vec::new();
    let (size, is_intgrid, doubts) = grids::table(text, options, |content| {
        cells.push(parse_tile(content).ok_or("which is no tile's number")?);
        Ok(())
    })?;
    Ok((Mosaic::new(size, cells, Origin::Table { is_intgrid }), doubts))
}
