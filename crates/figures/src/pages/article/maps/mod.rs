//! The article's figures on the map of the United States.

mod costs;
mod round_trip;
mod scoreboard;
mod trail;

use pathcore::Algorithm;
use serde::Deserialize;

use crate::kit::{
    atlas::{Race, Spec, Subject},
    run::RACERS,
};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ArticleMap {
    Race,
    Solo(Algorithm),
    Costs,
    Scoreboard,
    Trail,
    RoundTrip,
}

impl Spec for ArticleMap {
    fn subject(&self) -> Box<dyn Subject> {
        match *self {
            Self::Race => Box::new(Race::new(RACERS.to_vec())),
            Self::Solo(algorithm) => Box::new(Race::new(vec![algorithm])),
            Self::Costs => Box::<costs::Costs>::default(),
            Self::Scoreboard => Box::<scoreboard::Scoreboard>::default(),
            Self::Trail => Box::<trail::Trail>::default(),
            Self::RoundTrip => Box::<round_trip::RoundTrip>::default(),
        }
    }
}
