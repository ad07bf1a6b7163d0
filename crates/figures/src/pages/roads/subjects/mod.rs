//! What each figure on a road map is about.

mod measures;
mod peel;
mod race;
mod traffic;
mod trail;
mod upward;

use pathcore::{Algorithm, Node};
pub use race::Race;
use roads::Spot;
use serde::Deserialize;
pub use traffic::Blockage;

use super::{
    Command,
    map::{Camera, MapPainter},
    numbers::Numbers,
    stage::Stage,
    view::View,
};
use crate::kit::link::LinkError;
use crate::kit::solution::Solution;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Topic {
    Race(Vec<Algorithm>),
    Measures,
    /// The cells of the cheapest route over the terrain.
    Trail(Vec<Node>),
    Peel,
    Upward,
    Traffic,
}

impl Topic {
    pub fn subject(self, stage: &Stage) -> Box<dyn Subject> {
        match self {
            Self::Race(algorithms) => Box::new(Race::new(algorithms)),
            Self::Measures => Box::new(measures::Measures::new(stage)),
            Self::Trail(cells) => Box::new(trail::Trail::new(&cells)),
            Self::Peel => Box::new(peel::Peel::new(stage)),
            Self::Upward => Box::new(upward::Upward::default()),
            Self::Traffic => Box::new(traffic::Traffic::new(stage)),
        }
    }
}

pub trait Subject {
    /// The trip has changed. While an end is being dragged, only quick work should be done.
    fn search(&mut self, _stage: &Stage) {}

    fn draw(&self, painter: &mut MapPainter);

    /// Fills in its part of the view, and returns each board's text alternative.
    fn report(&self, stage: &Stage, step: usize, view: &mut View) -> Vec<String>;

    fn apply(&mut self, _stage: &Stage, _command: &Command) {}

    /// Returns whether it had a use for a tap, which otherwise moves the goal. `reach` is in metres.
    fn tap(&mut self, _stage: &Stage, _spot: Spot, _reach: f64) -> bool {
        false
    }

    /// Does a slice of any long work, and returns whether there was some.
    fn work(&mut self, _stage: &Stage) -> bool {
        false
    }

    fn steps(&self) -> usize {
        0
    }

    fn steps_a_second(&self, _step: usize) -> f64 {
        1.0
    }

    /// The search that a board can be asked about.
    fn solution<'a>(&'a self, _stage: &'a Stage, _board: usize) -> Option<&'a Solution> {
        None
    }

    /// The best view of the stage's trip.
    fn camera(&self, stage: &Stage) -> Camera {
        stage.whole
    }

    fn shape(&self, stage: &Stage, _board: usize) -> [u32; 2] {
        stage.shape
    }

    fn is_steered_on(&self, board: usize) -> bool {
        board == 0
    }

    /// Whether the reader may move the ends.
    fn has_ends(&self) -> bool {
        true
    }

    /// Whether the boards after the first are small copies of it.
    fn has_thumbnails(&self) -> bool {
        false
    }

    /// Whether it is as the prose describes it.
    fn is_usual(&self) -> bool {
        true
    }

    /// What a link must hold besides the ends.
    fn settings(&self) -> Vec<u64> {
        Vec::new()
    }

    /// Reads what [`settings`](Self::settings) gave. If it cannot, it changes nothing.
    fn restore(&mut self, _stage: &Stage, _numbers: &mut Numbers) -> Result<(), LinkError> {
        Ok(())
    }
}
