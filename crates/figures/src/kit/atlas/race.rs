//! Searches side by side on one clock, or one alone.

use pathcore::Algorithm;

use super::{Frame, Subject, Trip};
use crate::kit::{picture::Scene, run::Run};

pub struct Race {
    algorithms: Vec<Algorithm>,
    runs: Vec<Run>,
}

impl Race {
    pub fn new(algorithms: Vec<Algorithm>) -> Self {
        Self { algorithms, runs: Vec::new() }
    }
}

impl Subject for Race {
    fn search(&mut self, trip: Trip) {
        self.runs = trip.run(&self.algorithms);
    }

    fn runs(&self) -> &[Run] {
        &self.runs
    }

    fn draw(&self, frame: &Frame, scene: &mut Scene) {
        frame.search(scene, &self.runs[frame.board]);
    }

    fn boards(&self) -> usize {
        self.algorithms.len()
    }

    fn seconds(&self) -> f64 {
        if self.runs.len() > 1 { 9.0 } else { 7.0 }
    }
}
