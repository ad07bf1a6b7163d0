//! What a figure on the map searches and draws.

use pathcore::{Cell, End, Node};
use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};

use super::{
    Command, Trip,
    marks::Frame,
    steering::Request,
    terrain::{self, Map},
};
use crate::kit::{
    link::LinkError,
    picture::{Scene, Window},
    run::Run,
};

/// A page's list of its maps, by the names that its markup gives them.
pub trait Spec: DeserializeOwned {
    fn subject(&self) -> Box<dyn Subject>;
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
    fn draw(&self, frame: &Frame, scene: &mut Scene);

    fn boards(&self) -> usize {
        1
    }

    fn role(&self, _board: usize) -> Role {
        Role::Outward
    }

    /// Whether a tap asks about a cell, as it does wherever it has no goal to move.
    fn inspects_on_tap(&self) -> bool {
        !self.role(0).ends().contains(&End::Goal)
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
    fn label(&self, frame: &Frame, scene: &mut Scene, trip: Trip) {
        frame.ends(scene, trip);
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
