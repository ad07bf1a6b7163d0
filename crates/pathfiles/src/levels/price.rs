//! What a level, or its reader, says that a tile costs.

use std::ops::RangeInclusive;

use super::value::CellValue;
use crate::{Error, ErrorKind, decimal, text::quoted};

/// A cost in thousandths, or one of the three values above any cost.
pub type Price = u32;
pub const PLACES: u32 = 3;
pub const ONE: Price = 10_u32.pow(PLACES);
/// Nothing is said of it.
pub const UNSAID: Price = u32::MAX - 2;
/// It is no wall, and costs whatever lies under it.
pub const FLOOR: Price = u32::MAX - 1;
pub const WALL: Price = u32::MAX;

pub const EXPECTED: &str = "a cost from 0 to 1,000,000";

pub fn parse(text: &str) -> Option<Price> {
    let unit = 10_u64.pow(decimal::PLACES - PLACES);
    match text.trim() {
        "wall" => Some(WALL),
        "floor" => Some(FLOOR),
        number => Some(((decimal::parse(number, '.').ok()? + unit / 2) / unit) as Price),
    }
}

pub fn written(price: Price) -> String {
    match price {
        WALL => "wall".into(),
        FLOOR | UNSAID => "floor".into(),
        cost => decimal::written(cost.into(), PLACES),
    }
}

/// Lays one price over another. A wall stays one, and otherwise the topmost cost counts.
pub fn lay(under: &mut Price, over: Price) {
    if *under != WALL && !matches!(over, UNSAID | FLOOR) {
        *under = over;
    }
}

/// The prices that the options give to tiles or colours.
#[derive(Default)]
pub struct Tariff<'a>(Vec<(&'a str, RangeInclusive<CellValue>, Price)>);

impl<'a> Tariff<'a> {
    /// From a list such as `3=5,20-23=2.5,7=wall`. `range` says what an item's name covers.
    pub fn new(
        list: Option<&'a str>,
        range: impl Fn(&str) -> Result<RangeInclusive<CellValue>, Error>,
    ) -> Result<Self, Error> {
        let mut tariff = Self::default();
        let items = list.unwrap_or_default().split([',', ';']).map(str::trim);
        for item in items.filter(|item| !item.is_empty()) {
            let parts = item.split_once('=').and_then(|(name, cost)| Some((name, parse(cost)?)));
            let (name, price) = parts.ok_or_else(|| {
                let cause = format!("{} is not a tile and {EXPECTED}, such as 3=5", quoted(item));
                Error::new(ErrorKind::BadOption, cause)
            })?;
            tariff.0.push((name.trim(), range(name.trim())?, price));
        }
        Ok(tariff)
    }

    /// Adds an item that all the others overrule.
    pub fn underlay(&mut self, name: &'a str, range: RangeInclusive<CellValue>, price: Price) {
        self.0.insert(0, (name, range, price));
    }

    pub fn of(&self, value: CellValue) -> Option<Price> {
        self.0.iter().rev().find(|item| item.1.contains(&value)).map(|item| item.2)
    }

    /// The items that name none of `values`.
    pub fn unused(&self, values: &[CellValue]) -> Vec<&'a str> {
        let unused = self.0.iter().filter(|item| !values.iter().any(|it| item.1.contains(it)));
        unused.map(|item| item.0).collect()
    }
}
