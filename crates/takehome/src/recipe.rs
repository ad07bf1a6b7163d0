//! What the templates need to know of a search, in terms that suit every language.

use std::collections::BTreeSet;

use pathcore::{Charge, Corners, Grid, Metric, Moves, Node, Order, Query, Space, Ties, Weight};

/// The engine's own lengths, doubled as it doubles them so that a mean is whole.
pub const STRAIGHT: u64 = 27_720;
pub const DIAGONAL: u64 = 39_202;

/// As `row, column`, which sorts in reading order.
type Place = String;

pub struct Recipe {
    pub name: &'static str,
    pub order: Order,
    /// Each row as symbols or, if there are more costs than symbols, as a list with -1 for a wall.
    pub rows: Vec<String>,
    /// Each symbol's cost. Empty if the rows hold numbers.
    pub symbols: Vec<(char, u32)>,
    /// Costs are written this many times too large, to be whole.
    pub scale: u64,
    pub cheapest: u32,
    pub fences: Vec<[Place; 2]>,
    pub start: Place,
    pub goals: Vec<Place>,
    /// The top, left, bottom and right of the box round the goals.
    pub bounds: [u32; 4],
    pub has_diagonals: bool,
    pub corners: Corners,
    pub pays_mean: bool,
    /// Whether a step is [`STRAIGHT`] long. Where nothing is ever a fraction, it is 1.
    pub has_lengths: bool,
    pub metric: Option<Metric>,
    /// As a fraction, unless it is 1.
    pub weight: Option<[u32; 2]>,
    pub ties: Ties,
}

/// In its lowest terms.
pub fn fraction(weight: Weight) -> [u32; 2] {
    let thousandths = (weight.get() * 1000.0).round() as u32;
    let is_shared =
        |factor: &u32| thousandths.is_multiple_of(*factor) && 1000_u32.is_multiple_of(*factor);
    let factor = (1..=1000).rfind(is_shared).unwrap_or(1);
    [thousandths / factor, 1000 / factor]
}

impl Recipe {
    pub fn new(grid: &Grid, query: &Query) -> Self {
        let (rules, order) = (grid.rules(), query.algorithm.order());
        let place = |node: Node| format!("{}, {}", grid.cell(node).y, grid.cell(node).x);
        let costs = BTreeSet::from_iter(
            (0..grid.node_count() as Node).filter_map(|node| grid.terrain(node)),
        );
        let symbols = Vec::from_iter(
            ['.', '~'].into_iter().zip(costs.iter().copied()).filter(|_| costs.len() <= 2),
        );
        let goals = || query.goals.iter().map(|&goal| grid.cell(goal));
        let (rows, columns) = (|| goals().map(|goal| goal.y), || goals().map(|goal| goal.x));

        let (has_diagonals, pays_mean) =
            (rules.moves == Moves::Eight, rules.charge == Charge::Mean && costs.len() > 1);
        let metric = matches!(order, Order::LowestF | Order::LowestH)
            .then(|| query.metric.unwrap_or(Metric::fitting(rules.moves)));
        let weight = (query.weight != Weight::ONE).then(|| fraction(query.weight));
        let has_roots = matches!(metric, Some(Metric::Octile | Metric::Euclidean));
        Self {
            name: query.algorithm.name(),
            order,
            rows: written_rows(grid, &symbols),
            symbols,
            scale: 10_u64.pow(grid.decimals()),
            cheapest: grid.cost_range().0,
            fences: grid.fences().iter().map(|&(low, high)| [low, high].map(place)).collect(),
            start: place(query.starts[0]),
            goals: query.goals.iter().copied().map(place).collect(),
            bounds: [rows().min(), columns().min(), rows().max(), columns().max()]
                .map(Option::unwrap_or_default),
            has_diagonals,
            corners: grid.corners(),
            pays_mean,
            has_lengths: has_diagonals || pays_mean || has_roots || weight.is_some(),
            metric,
            weight,
            ties: query.ties,
        }
    }

    pub fn has_heap(&self) -> bool {
        !matches!(self.order, Order::Fifo | Order::Lifo)
    }

    /// Whether a waiting cell can join the frontier a second time.
    pub fn repeats(&self) -> bool {
        !matches!(self.order, Order::Fifo | Order::LowestH)
    }

    pub fn counts_entries(&self) -> bool {
        self.has_heap() && matches!(self.ties, Ties::Oldest | Ties::Newest)
    }

    pub fn needs_diagonal(&self) -> bool {
        self.has_diagonals || self.metric == Some(Metric::Octile)
    }

    /// Whether a diagonal step must look at the cells beside it.
    pub fn minds_corners(&self) -> bool {
        self.has_diagonals && (self.corners != Corners::Always || !self.fences.is_empty())
    }

    pub fn expands(&self) -> &'static str {
        match self.order {
            Order::Fifo => "that has waited longest",
            Order::Lifo => "that was found last",
            Order::LowestG => "with the lowest cost so far, g",
            Order::LowestF => "with the lowest cost so far plus heuristic, g + h",
            Order::LowestH => "with the lowest heuristic, h",
        }
    }

    pub fn corner_rule(&self) -> &'static str {
        match self.corners {
            Corners::Never => "A diagonal needs both ways round its corner to be open.",
            Corners::One => "A diagonal needs one way round its corner to be open.",
            Corners::Always => "A diagonal may pass between walls, but not through a fence.",
        }
    }

    pub fn tie_rule(&self) -> &'static str {
        match self.ties {
            Ties::Heuristic if self.order == Order::LowestF => {
                "the lower heuristic, then to reading order"
            }
            Ties::Oldest => "the oldest entry",
            Ties::Newest => "the newest entry",
            _ => "reading order",
        }
    }

    /// The parts of a place in the queue, in terms of `g`, `h` and the number of an entry.
    pub fn priority(&self, entry: &str) -> Vec<String> {
        let first = match self.order {
            Order::LowestF => "g + h",
            Order::LowestH => "h",
            Order::Fifo | Order::Lifo | Order::LowestG => "g",
        };
        let second = match self.ties {
            Ties::Heuristic => (self.order == Order::LowestF).then(|| "h".into()),
            Ties::Oldest => Some(entry.into()),
            Ties::Newest => Some(format!("-{entry}")),
            _ => None,
        };
        [first.into()].into_iter().chain(second).collect()
    }

    /// What follows a distance to make it a cost.
    pub fn at_cheapest(&self) -> String {
        if self.cheapest == 1 { String::new() } else { format!(" * {}", self.cheapest) }
    }

    /// What follows a cost to make it a plain number again. `straight` names that length.
    pub fn unscaled(&self, straight: &str) -> String {
        let divisors = [
            self.has_lengths.then(|| straight.into()),
            (self.scale > 1).then(|| self.scale.to_string()),
        ];
        divisors.into_iter().flatten().map(|divisor| format!(" / {divisor}")).collect()
    }
}

fn written_rows(grid: &Grid, symbols: &[(char, u32)]) -> Vec<String> {
    let room = grid.cost_range().1.to_string().len().max(2);
    let row = |y: u32| {
        let costs = (0..grid.width()).map(|x| grid.terrain(y * grid.width() + x));
        if symbols.is_empty() {
            let number = |cost: Option<u32>| format!("{:room$}", cost.map_or(-1, i64::from));
            return Vec::from_iter(costs.map(number)).join(", ");
        }
        let symbol =
            |cost| symbols.iter().find(|known| Some(known.1) == cost).map_or('#', |known| known.0);
        costs.map(symbol).collect()
    };
    (0..grid.height()).map(row).collect()
}
