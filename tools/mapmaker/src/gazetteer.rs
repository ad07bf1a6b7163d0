//! Projects the model-labelled places and trails in `data/` onto the main grid.

use std::fmt::Write;

use anyhow::{Context, Result, bail};

use crate::corridors::CORRIDORS;
use crate::grid::Grid;
use crate::projection::LatLon;

pub fn places() -> Result<String> {
    let mut table = String::from("kind\tname\tx\ty\n");
    for row in include_str!("../data/places.tsv").lines().skip(1) {
        let (kind, name, (x, y)) = parse(row).with_context(|| format!("bad place {row:?}"))?;
        writeln!(table, "{kind}\t{name}\t{x:.3}\t{y:.3}")?;
    }
    Ok(table)
}

pub fn trails() -> Result<String> {
    let mut table = String::from("trail\tx\ty\n");
    for row in include_str!("../data/trails.tsv").lines().skip(1) {
        let (trail, _, (x, y)) = parse(row).with_context(|| format!("bad waypoint {row:?}"))?;
        writeln!(table, "{trail}\t{x:.3}\t{y:.3}")?;
    }
    for (number, corridor) in (1..).zip(CORRIDORS) {
        for point in corridor {
            let (x, y) = Grid::MAIN.position(point.project());
            writeln!(table, "Corridor {number}\t{x:.3}\t{y:.3}")?;
        }
    }
    Ok(table)
}

/// A row of either table is a group, a name, a latitude and a longitude.
fn parse(row: &str) -> Result<(&str, &str, (f64, f64))> {
    let [group, name, lat, lon] = row.split('\t').collect::<Vec<_>>()[..] else {
        bail!("expected four columns");
    };
    Ok((group, name, Grid::MAIN.position(LatLon::new(lat.parse()?, lon.parse()?).project())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_committed_tables_are_up_to_date() -> Result<()> {
        let advice = "run `cargo xtask bake`";
        assert!(places()? == include_str!("../../../maps/places.tsv"), "{advice}");
        assert!(trails()? == include_str!("../../../maps/trails.tsv"), "{advice}");
        Ok(())
    }
}
