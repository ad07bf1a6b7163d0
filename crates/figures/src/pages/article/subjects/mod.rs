//! What each of the article's figures searches and draws.

mod costs;
mod finer;
mod landmarks;
mod race;
mod river;
mod round_trip;
mod scoreboard;
mod trail;
mod weight;

use pathcore::{Algorithm, Cell, End, Node};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Command, Trip,
    marks::Sheet,
    steering::Request,
    terrain::{self, Map},
};
use crate::kit::{
    link::LinkError,
    picture::{Scene, Window},
    run::{RACERS, Run},
};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Spec {
    Race,
    Solo(Algorithm),
    Costs,
    Scoreboard,
    Trail,
    RoundTrip,
    Weight,
    Landmarks,
    River,
    Finer,
}

impl Spec {
    pub(super) fn subject(self) -> Box<dyn Subject> {
        match self {
            Self::Race => Box::new(race::Race::new(RACERS.to_vec())),
            Self::Solo(algorithm) => Box::new(race::Race::new(vec![algorithm])),
            Self::Costs => Box::new(costs::Costs),
            Self::Scoreboard => Box::<scoreboard::Scoreboard>::default(),
            Self::Trail => Box::<trail::Trail>::default(),
            Self::RoundTrip => Box::<round_trip::RoundTrip>::default(),
            Self::Weight => Box::<weight::Weighing>::default(),
            Self::Landmarks => Box::<landmarks::Surveying>::default(),
            Self::River => Box::<river::River>::default(),
            Self::Finer => Box::<finer::Finer>::default(),
        }
    }
}

/// How a board relates to the trip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Outward,
    Homeward,
    /// It has a start and no goal.
    Source,
    /// A map that ignores the trip.
    Fixed,
    Plot,
}

impl Role {
    /// The ends that can be moved there.
    pub fn ends(self) -> &'static [End] {
        match self {
            Self::Outward | Self::Homeward => &[End::Goal, End::Start],
            Self::Source => &[End::Start],
            Self::Fixed | Self::Plot => &[],
        }
    }
}

/// Whatever a subject has to say beyond its readouts. Each fills in the fields it needs.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Facts {
    pub caption: String,
    /// The value of its own control.
    pub setting: String,
    /// Whether its own control can go no lower, and no higher.
    pub limits: [bool; 2],
    pub table: Vec<Vec<String>>,
}

pub trait Subject {
    fn search(&mut self, trip: Trip);
    fn runs(&self) -> &[Run];
    fn draw(&self, sheet: &Sheet, scene: &mut Scene);

    fn boards(&self) -> usize {
        1
    }

    fn role(&self, _board: usize) -> Role {
        Role::Outward
    }

    /// The search that "why this cell?" asks on a board.
    fn run_on(&self, board: usize) -> Option<&Run> {
        self.runs().get(board)
    }

    /// What the card says of a cell on a board that has no one search to ask.
    fn remark(&self, _node: Node) -> String {
        String::new()
    }

    fn title(&self, trip: Trip) -> String {
        trip.title()
    }

    /// Draws what must stay on top of an inspected cell's way back.
    fn label(&self, sheet: &Sheet, scene: &mut Scene, trip: Trip) {
        sheet.ends(scene, trip);
    }

    /// A board's text alternative.
    fn describe(&self, board: usize, trip: Trip) -> String {
        format!("{}. {}", trip.title(), self.run_on(board).map(Run::summary).unwrap_or_default())
    }

    fn facts(&self) -> Facts {
        Facts::default()
    }

    fn window(&self) -> Window {
        Window { left: 0, top: 0, cols: terrain::COLS, rows: terrain::ROWS }
    }

    /// How long one playing lasts: 0 for a still picture.
    fn seconds(&self) -> f64 {
        7.0
    }

    fn needs_fine(&self, trip: Trip) -> bool {
        trip.map == Map::Fine
    }

    fn landmarks(&self, _board: usize) -> Vec<Cell> {
        Vec::new()
    }

    /// Returns whether the command was for this subject, which then searches again.
    fn apply(&mut self, _command: &Command) -> bool {
        false
    }

    /// Returns whether the request was for this subject, which then searches again.
    fn obey(&mut self, _board: usize, _gesture: Request) -> bool {
        false
    }

    fn link(&self, trip: Trip) -> Option<String> {
        (trip != Trip::default()).then(|| trip.link())
    }

    /// Returns the trip to show.
    fn open_link(&mut self, link: &str, _trip: Trip) -> Result<Trip, LinkError> {
        Trip::from_link(link)
    }
}

fn run_all(trip: Trip, algorithms: &[Algorithm]) -> Vec<Run> {
    let grid = trip.map.grid();
    Run::all(&grid, algorithms.iter().map(|&algorithm| trip.query(&grid, algorithm)).collect())
}
