//! What the sandbox's markup and controls can say.

use pathcore::{Algorithm, Charge, Corners, Moves, Stagger};
use serde::{Deserialize, Serialize};

use super::{Change, Preset, UnitChange};
use crate::kit::{
    drawing::{Brush, file::Level},
    figure::Export,
    named::Named,
    overrule::Overrule,
};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Spec {
    /// For a phone.
    pub upright: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Brush(Brush),
    Preset(Preset),
    /// A preset, with the search and the rules that it was made for.
    Show(Preset, Lineup),
    Undo,
    Redo,
    Algorithm(Lineup),
    Weight(f64),
    /// Any setting of the first search, or of the one beside it.
    Plan(Change),
    Rival(Change),
    Compare(bool),
    /// Whether to grey the cells that both searched.
    Differences(bool),
    Moves(Named<Moves>),
    /// Squares, or hexagons that lie in this way.
    Cells(Named<Option<Stagger>>),
    Unit(UnitChange),
    Corners(Named<Corners>),
    Charge(#[serde(with = "ChargeName")] Charge),
    Width(u32),
    Height(u32),
    /// By a factor, about a point given as shares of the board.
    Zoom(f32, f32, f32),
    Inspect(bool),
    Stop,
    /// A file's name and text.
    Open(String, String),
    ReadAsTiles,
    /// A level's name, and the grid that the picker has made of it.
    OpenLevel(String, String, Level),
    /// The same for stored work that was made from that level. The drawing stays as it is.
    RecallLevel(String, String, Level),
    Overrule(Overrule),
    Scenario(usize),
    CloseScenarios,
    /// The page could not do something, and says why.
    Refuse(String),
    /// `export` had nothing of this kind to give.
    Explain(Export),
    Dismiss,
}

/// One search, or `None` for the four racers, which markup calls `all`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Lineup(pub Option<Algorithm>);

impl Lineup {
    pub fn id(self) -> &'static str {
        self.0.map_or("all", Algorithm::id)
    }
}

impl TryFrom<String> for Lineup {
    type Error = pathcore::UnknownAlgorithm;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        Ok(Self((id != Self(None).id()).then(|| id.parse()).transpose()?))
    }
}

#[derive(Deserialize, Serialize)]
#[serde(remote = "Charge", rename_all = "lowercase")]
pub enum ChargeName {
    Enter,
    Mean,
}
