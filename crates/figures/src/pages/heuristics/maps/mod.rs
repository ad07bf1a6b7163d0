//! This page's figures on the map of the United States.

mod landmarks;
mod river;
mod weight;

use pathcore::Algorithm;
use serde::Deserialize;

use crate::kit::atlas::{Race, Spec, Subject};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum HeuristicsMap {
    Weight,
    /// Dijkstra beside A\*, which shows what the heuristic saves.
    Saving,
    River,
    Landmarks,
}

impl Spec for HeuristicsMap {
    fn subject(&self) -> Box<dyn Subject> {
        match self {
            Self::Weight => Box::<weight::Weighted>::default(),
            Self::Saving => Box::new(Race::new(vec![Algorithm::Dijkstra, Algorithm::AStar])),
            Self::River => Box::<river::River>::default(),
            Self::Landmarks => Box::<landmarks::WithLandmarks>::default(),
        }
    }
}
