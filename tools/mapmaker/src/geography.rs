//! Everything the cost maps are made from, read once.

use anyhow::Result;

use crate::heights::Heights;
use crate::natural_earth;
use crate::projection::LatLon;
use crate::shape::Shape;
use crate::sources::{HEIGHTS, LAKE_ATTRIBUTES, LAKES, RIVERS, STATES, Sources};
use crate::states::{self, State};

pub struct Geography {
    pub heights: Heights,
    pub states: Vec<State>,
    pub lakes: Vec<Shape>,
    pub rivers: Vec<Vec<LatLon>>,
}

impl Geography {
    pub fn load(sources: &Sources) -> Result<Self> {
        Ok(Self {
            heights: Heights::from_etopo5(&sources.read(&HEIGHTS)?),
            states: states::parse(&sources.read(&STATES)?)?,
            lakes: natural_earth::lakes(&sources.read(&LAKES)?, &sources.read(&LAKE_ATTRIBUTES)?)?,
            rivers: natural_earth::rivers(&sources.read(&RIVERS)?)?,
        })
    }
}
