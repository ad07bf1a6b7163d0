//! One search, out and back.

use pathcore::Algorithm;

use crate::kit::{
    atlas::{Command, Facts, Frame, Role, Subject, Trip},
    picture::Scene,
    run::Run,
};

pub struct RoundTrip {
    algorithm: Algorithm,
    runs: Vec<Run>,
}

impl Default for RoundTrip {
    fn default() -> Self {
        Self { algorithm: Algorithm::AStar, runs: Vec::new() }
    }
}

impl Subject for RoundTrip {
    fn search(&mut self, trip: Trip) {
        let legs = [trip, trip.reversed()].into_iter();
        self.runs = legs.flat_map(|leg| leg.run(&[self.algorithm])).collect();
    }

    fn runs(&self) -> &[Run] {
        &self.runs
    }

    fn draw(&self, frame: &Frame, scene: &mut Scene) {
        frame.search(scene, &self.runs[frame.board]);
    }

    fn boards(&self) -> usize {
        2
    }

    fn role(&self, board: usize) -> Role {
        if board == 0 { Role::Outward } else { Role::Homeward }
    }

    fn facts(&self) -> Facts {
        Facts { setting: self.algorithm.id().into(), ..Facts::default() }
    }

    fn apply(&mut self, command: &Command) -> bool {
        let Command::Algorithm(algorithm) = *command else { return false };
        self.algorithm = algorithm;
        true
    }
}
