//! All that a level says beyond which of its mosaic's tiles are walls: costs, other walls, ends.

use pathcore::{Cell, Stagger};
use rustc_hash::FxHashMap;

use super::{
    price::{self, Price, UNSAID, WALL},
    value::CellValue,
};
use crate::{Doubt, Options, decimal, text::quoted};

#[derive(Clone, Debug, Default)]
pub struct Ground {
    /// For each cell, or empty while nothing is said of any.
    pub prices: Vec<Price>,
    /// Each tile that has a price.
    pub priced: FxHashMap<CellValue, Price>,
    /// The tile that shows in each cell, or empty if the mosaic holds them all.
    pub top: Vec<CellValue>,
    /// The tiles of the layers that are not in the mosaic, with their counts, the commonest first.
    pub other_tiles: Vec<(CellValue, usize)>,
    /// What else blocks, in words.
    pub other_walls: Vec<String>,
    pub stagger: Option<Stagger>,
    /// The likeliest first.
    pub starts: Vec<Mark>,
    pub goals: Vec<Mark>,
}

/// An object that marks an end of the trip.
#[derive(Clone, Debug)]
pub struct Mark {
    pub name: String,
    /// `None` if it lies off the map.
    pub cell: Option<Cell>,
}

impl Ground {
    pub fn lay(&mut self, count: usize, at: usize, price: Price) {
        if price != UNSAID {
            self.prices.resize(count, UNSAID);
            price::lay(&mut self.prices[at], price);
        }
    }

    pub fn blocks(&self, at: usize) -> bool {
        self.prices.get(at) == Some(&WALL)
    }

    /// What an open cell costs.
    pub fn cost(&self, at: usize) -> Price {
        self.prices.get(at).copied().filter(|&price| price < UNSAID).unwrap_or(price::ONE)
    }

    /// The header's lines for the ends that objects mark, and the options leave to them.
    pub fn ends(
        &self,
        is_open: impl Fn(Cell) -> bool,
        options: &Options,
        doubts: &mut Vec<Doubt>,
    ) -> String {
        let mut lines = String::new();
        let starts = if options.from.is_some() { &[] } else { &self.starts[..] };
        let goals = if options.to.is_some() { &[] } else { &self.goals[..] };
        if let [first, others @ ..] = starts
            && !others.is_empty()
        {
            let (count, name) = (starts.len(), quoted(&first.name));
            let doubt = Doubt::new(format!("{count} objects may be the start. {name} was taken."));
            let others = others.iter().filter_map(|mark| mark.cell).take(4);
            doubts.push(others.fold(doubt, |doubt, cell| {
                doubt.or(format!("Start at {cell}"), |it| it.from = Some(cell))
            }));
        }
        if goals.len() > 1 {
            doubts
                .push(Doubt::new(format!("{} objects are goals. The nearest wins.", goals.len())));
        }

        let marks = starts.iter().take(1).map(|mark| ("start", mark));
        let mut notes = Vec::new();
        for (end, Mark { name, cell }) in marks.chain(goals.iter().map(|mark| ("goal", mark))) {
            let name = quoted(name);
            let Some(cell @ Cell { x, y }) = *cell else {
                notes.push(format!("{name} lies off the map, so it is not the {end}."));
                continue;
            };
            let mut cells = vec![cell];
            if !is_open(cell) && (end == "start" || options.nearest != Some(true)) {
                let sides =
                    [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))];
                let open =
                    sides.map(|(x, y)| Cell::new(x, y)).into_iter().filter(|&it| is_open(it));
                cells = open.take(if end == "start" { 1 } else { 4 }).collect();
                let fate = if cells.is_empty() { "is elsewhere" } else { "is beside it" };
                notes.push(format!("{name} stands on a wall at {cell}, so the {end} {fate}."));
            }
            lines.extend(cells.iter().map(|cell| format!("{end} {cell}\n")));
        }
        doubts.extend(notes.into_iter().take(4).map(Doubt::new));
        lines
    }
}

/// The rows of an exported grid with the lines that lead into them, and the range of its costs.
pub fn rows(
    width: u32,
    costs: impl Iterator<Item = Option<Price>> + Clone,
) -> (String, [Price; 2]) {
    let (mut low, mut high, mut places) = (WALL, 0, 0);
    for cost in costs.clone().flatten() {
        (low, high) = (low.min(cost), high.max(cost));
        while cost % 10_u32.pow(price::PLACES - places) != 0 {
            places += 1;
        }
    }
    let is_plain = [low, high] == [price::ONE; 2];
    let mut text =
        if is_plain { "symbols\n".into() } else { format!("decimals {places}\nnumbers\n") };
    let mut written = FxHashMap::default();
    for (cost, count) in costs.zip(1_u32..) {
        text += match cost {
            None => "#",
            Some(_) if is_plain => ".",
            Some(cost) => written
                .entry(cost)
                .or_insert_with(|| decimal::written(cost.into(), price::PLACES))
                .as_str(),
        };
        text.extend(if count % width == 0 { Some('\n') } else { (!is_plain).then_some(' ') });
    }
    (text, [low, high])
}
