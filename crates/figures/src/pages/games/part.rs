//! The page's figures, and the searches that each one runs.

use pathcore::{Algorithm, Corners, Metric, Ties};
use serde::Deserialize;

use super::levels::Sample;
use crate::kit::{
    drawing::{Drawing, Plan},
    words,
};

/// In the order of the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    Opening,
    Contours,
    /// Its id is also the key of its links.
    #[serde(rename = "guesses")]
    Heuristics,
    Ties,
    Corners,
    Sizes,
    Range,
    Hexagons,
    Routes,
    Pruning,
    Scans,
    Jumps,
    Mud,
    Angles,
    Flow,
    Crowd,
}

impl Part {
    /// The levels that it can show, the usual one first.
    pub fn samples(self) -> &'static [Sample] {
        match self {
            Self::Opening => &[Sample::Title],
            Self::Contours => &[Sample::Yard],
            Self::Heuristics => &[Sample::Lure],
            Self::Ties => &[Sample::Field],
            Self::Corners => &[Sample::Gap],
            Self::Sizes => &[Sample::Gates],
            Self::Range => &[Sample::Skirmish],
            Self::Hexagons => &[Sample::Hive],
            Self::Routes => &[Sample::Room],
            Self::Pruning => &[Sample::Straight, Sample::Diagonal, Sample::Forced],
            Self::Scans => &[Sample::Halls],
            Self::Jumps => &[Sample::Dungeon, Sample::Clutter],
            Self::Mud => &[Sample::Puddle],
            Self::Angles => &[Sample::Ledges, Sample::Pillars, Sample::Snare],
            Self::Flow => &[Sample::Pen],
            Self::Crowd => &[Sample::Town],
        }
    }

    pub fn usual(self) -> Drawing {
        self.samples()[0].drawing()
    }

    /// The drawing as each board searches it. A part that only studies the level has none.
    pub fn setups(self, drawing: &Drawing) -> Vec<Drawing> {
        let planned = |plan| drawing.with(|setup| setup.plan = plan);
        let each = |algorithms: &[Algorithm]| {
            algorithms.iter().map(|&one| planned(Plan::of(one))).collect()
        };
        let astar = Plan::of(Algorithm::AStar);
        match self {
            Self::Heuristics => {
                Metric::ALL.map(|metric| planned(Plan { metric: Some(metric), ..astar })).into()
            }
            Self::Ties => Ties::ON_GRIDS.map(|ties| planned(Plan { ties, ..astar })).into(),
            Self::Corners => Corners::ALL.map(|rule| planned(astar).with_corners(rule)).into(),
            Self::Sizes | Self::Hexagons => vec![planned(astar)],
            Self::Scans => each(&[Algorithm::JumpPoints]),
            Self::Jumps => each(&[Algorithm::AStar, Algorithm::JumpPoints]),
            Self::Angles => {
                each(&[Algorithm::AStar, Algorithm::StringPulling, Algorithm::ThetaStar])
            }
            Self::Flow => each(&[Algorithm::FlowField]),
            Self::Opening | Self::Contours | Self::Range | Self::Routes => Vec::new(),
            Self::Pruning | Self::Mud | Self::Crowd => Vec::new(),
        }
    }

    /// What sets one of those boards apart from the others.
    pub fn label(self, Drawing { grid, setup, .. }: &Drawing) -> &'static str {
        match (self, grid.corners()) {
            (Self::Heuristics, _) => setup.plan.metric.map_or("", Metric::name),
            (Self::Ties, _) => words::ties(setup.plan.ties),
            (Self::Corners, corners) => corners.id(),
            _ => "",
        }
    }

    /// The drawing as the sandbox should open it, which has room for two searches.
    pub fn for_sandbox(self, drawing: &Drawing) -> Drawing {
        let setups = self.setups(drawing);
        let compared = |first: usize, second: usize| {
            setups[first].with(|setup| setup.rival = Some(setups[second].setup.plan))
        };
        let searched = |algorithm| drawing.with(|setup| setup.plan.algorithm = Some(algorithm));
        match self {
            Self::Heuristics | Self::Jumps => compared(0, 1),
            Self::Ties => compared(0, 2),
            Self::Angles => compared(1, 2),
            Self::Corners => setups[2].clone(),
            Self::Contours | Self::Routes | Self::Mud => searched(Algorithm::AStar),
            Self::Sizes | Self::Range | Self::Hexagons => searched(Algorithm::AStar),
            Self::Pruning | Self::Scans => searched(Algorithm::JumpPoints),
            Self::Opening | Self::Flow | Self::Crowd => searched(Algorithm::FlowField),
        }
    }

    /// In steps a second.
    pub fn slowest_pace(self) -> f64 {
        if self == Self::Scans { 0.9 } else { 6.0 }
    }
}
