//! What reads the reader's files, and writes their programs.

use pathcore::{Grid, Query};
use pathfiles::grids::{self, GridFile, Options, ReadError, Scenario};
use takehome::{Language, Obstacle};

/// These are a third of the sandbox's code, and no first drawing needs them. It calls them only
/// through here, so that the page can fetch them later.
#[derive(Clone, Copy)]
pub struct Files {
    pub(super) grid: fn(&str, &Options) -> Result<GridFile, ReadError>,
    pub(super) scenarios: fn(&str) -> Result<Vec<Scenario>, ReadError>,
    pub(super) program: fn(&Grid, &Query, Language) -> Result<String, Obstacle>,
}

impl Files {
    pub const ALL: Self =
        Self { grid: grids::read, scenarios: grids::scenarios, program: takehome::write };
}
