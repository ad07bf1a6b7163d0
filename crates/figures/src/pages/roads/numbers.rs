//! The whole numbers that a link to a road map is made of.

use roads::Spot;

use crate::kit::link::{self, LinkError};

const VERSION: u32 = 2;
/// A link holds no negative numbers, and a town has spots on every side of its origin.
const OFFSET_METRES: f64 = 10_000_000.0;

pub fn seal(numbers: impl IntoIterator<Item = u64>) -> String {
    link::seal(VERSION, &link::join_numbers(numbers))
}

pub fn length(metres: f64) -> u64 {
    (metres * 100.0).round() as u64
}

pub fn spot(Spot { x, y }: Spot) -> [u64; 2] {
    [x, y].map(|metres| length(metres + OFFSET_METRES))
}

/// As a link stores it.
pub fn rounded(metres: f64) -> f64 {
    (metres * 100.0).round() / 100.0
}

pub fn to_the_centimetre(Spot { x, y }: Spot) -> Spot {
    Spot::new(rounded(x), rounded(y))
}

/// A link being read, from the front.
pub struct Numbers {
    /// The first version was in metres, and held only the ends and the traffic.
    pub is_first_version: bool,
    rest: std::vec::IntoIter<u64>,
}

impl Numbers {
    pub fn open(text: &str) -> Result<Self, LinkError> {
        let first = link::open(1, text);
        let numbers = link::split_numbers(first.or(link::open(VERSION, text))?)?;
        Ok(Self { is_first_version: first.is_ok(), rest: numbers.into_iter() })
    }

    pub fn of(numbers: &[u64]) -> Self {
        Self { is_first_version: false, rest: Vec::from(numbers).into_iter() }
    }

    pub fn is_empty(&self) -> bool {
        self.rest.len() == 0
    }

    pub fn below(&mut self, limit: usize) -> Result<usize, LinkError> {
        let number = self.rest.next().filter(|&number| number < limit as u64);
        number.map(|number| number as usize).ok_or(LinkError::Damaged)
    }

    pub fn length(&mut self) -> Result<f64, LinkError> {
        let number = self.rest.next().ok_or(LinkError::Damaged)? as f64;
        Ok(if self.is_first_version { number } else { number / 100.0 })
    }

    pub fn spot(&mut self) -> Result<Spot, LinkError> {
        Ok(to_the_centimetre(Spot::new(
            self.length()? - OFFSET_METRES,
            self.length()? - OFFSET_METRES,
        )))
    }
}
