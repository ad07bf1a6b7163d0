//! What the templates need to know of a search, in terms that suit every language.

use std::collections::BTreeSet;

use pathcore::{
    Algorithm, Cell, Charge, Corners, Grid, Metric, Moves, Node, Order, Places, Query, Space,
    Stagger, Ties, Weight,
};

/// The engine's own lengths, doubled as it doubles them so that a mean is whole.
pub const STRAIGHT: u64 = 27_720;
pub const DIAGONAL: u64 = 39_202;

/// Down and across, in the engine's order.
const MOVES: [(i32, i32); 8] =
    [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];
/// Tile 0 is the cheapest ground, so a plain level is the usual matrix of 0 and 1.
const WALL: usize = 1;

pub struct Recipe {
    pub algorithm: Algorithm,
    pub order: Order,
    /// Each open tile, with its cost.
    pub tiles: Vec<(usize, u32)>,
    /// Costs are written this many times too large, to be whole.
    pub scale: u64,
    pub moves: Vec<(i32, i32)>,
    /// Hexagons have two of the four diagonal moves, which two depending on the cell's line.
    pub stagger: Option<Stagger>,
    pub corners: Corners,
    /// The unit's, in cells each way.
    pub size: u32,
    /// The cheapest place for a wide unit, if it fits nowhere on the cheapest ground.
    pub cheapest_place: Option<u32>,
    pub pays_mean: bool,
    /// Whether a step is [`STRAIGHT`] long. Where nothing is ever a fraction, it is 1.
    pub has_lengths: bool,
    pub metric: Option<Metric>,
    /// As a fraction, unless it is 1.
    pub weight: Option<[u32; 2]>,
    pub ties: Ties,
    /// The example's tiles, with commas between them.
    pub rows: Vec<String>,
    pub fences: Vec<[Cell; 2]>,
    pub start: Cell,
    pub goals: Vec<Cell>,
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
    pub fn new(grid: &Grid, query: &Query, size: u32) -> Self {
        let (rules, order) = (grid.rules(), query.algorithm.order());
        let costs = (0..grid.node_count() as Node).filter_map(|node| grid.terrain(node));
        let costs = Vec::from_iter(BTreeSet::from_iter(costs));
        let tile = |cost| {
            let rank = costs.partition_point(|&other| other < cost);
            rank + usize::from(rank >= WALL)
        };
        let room = costs.len().to_string().len();
        let row = |y: u32| {
            let tiles = (0..grid.width()).map(|x| grid.terrain(y * grid.width() + x));
            Vec::from_iter(tiles.map(|it| format!("{:room$}", it.map_or(WALL, tile)))).join(", ")
        };

        let (has_diagonals, pays_mean) =
            (rules.moves == Moves::Eight, rules.charge == Charge::Mean);
        let mut moves = MOVES[..if rules.moves == Moves::Four { 4 } else { 8 }].to_vec();
        if order == Order::Lifo {
            moves.reverse();
        }
        let metric = matches!(order, Order::LowestF | Order::LowestH)
            .then(|| query.metric.unwrap_or(Metric::fitting(rules.moves)));
        let weight = (query.weight != Weight::ONE).then(|| fraction(query.weight));
        let has_roots = matches!(metric, Some(Metric::Octile | Metric::Euclidean));
        let cell = |node| grid.cell(node);
        let places = (size > 1 && metric.is_some()).then(|| Places::new(grid, size).ok()).flatten();
        let cheapest_place = places.map(|places| places.grid().cost_range().0);
        Self {
            algorithm: query.algorithm,
            order,
            tiles: costs.iter().map(|&cost| (tile(cost), cost)).collect(),
            scale: 10_u64.pow(grid.decimals()),
            moves,
            stagger: rules.moves.stagger(),
            corners: grid.corners(),
            size,
            cheapest_place: cheapest_place.filter(|cost| Some(cost) != costs.first()),
            pays_mean,
            has_lengths: has_diagonals || pays_mean || has_roots || weight.is_some(),
            metric,
            weight,
            ties: query.ties,
            rows: (0..grid.height()).map(row).collect(),
            fences: grid.fences().iter().map(|&(low, high)| [low, high].map(cell)).collect(),
            start: cell(query.starts[0]),
            goals: query.goals.iter().copied().map(cell).collect(),
        }
    }

    pub fn is_field(&self) -> bool {
        self.algorithm == Algorithm::FlowField
    }

    pub fn has_goals(&self) -> bool {
        self.goals.len() > 1
    }

    pub fn has_fences(&self) -> bool {
        !self.fences.is_empty()
    }

    pub fn has_diagonals(&self) -> bool {
        self.moves.len() == 8 && self.stagger.is_none()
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
        self.has_diagonals() || self.metric == Some(Metric::Octile)
    }

    /// Whether a diagonal step must look at the cells beside it.
    pub fn minds_corners(&self) -> bool {
        self.has_diagonals() && (self.corners != Corners::Always || self.has_fences())
    }

    /// The search that the code checker should take it for, unless it is one that it cannot judge.
    pub fn checked_as(&self) -> Option<&'static str> {
        let is_plain = self.order != Order::LowestH && self.weight.is_none() && self.tiles[0].1 > 0;
        let is_plain = is_plain && self.size == 1 && self.stagger.is_none();
        is_plain.then(|| if self.is_field() { Algorithm::Dijkstra } else { self.algorithm }.id())
    }

    /// Whether the moves are an argument, since the checker wants only four.
    pub fn takes_moves(&self) -> bool {
        self.has_diagonals() && self.checked_as().is_some()
    }

    /// The name of the argument.
    pub fn goal(&self) -> &'static str {
        if self.has_goals() { "goals" } else { "goal" }
    }

    /// The words, if there are thin walls.
    pub fn fenced(&self, words: &'static str) -> &'static str {
        if self.has_fences() { words } else { "" }
    }

    /// The words, if the moves are an argument.
    pub fn moved(&self, words: &'static str) -> &'static str {
        if self.takes_moves() { words } else { "" }
    }

    pub fn summary(&self) -> String {
        let expands = match self.order {
            _ if self.is_field() => {
                return "A flow field on a grid: one search from the goal tells every cell where to step.".into();
            }
            Order::Fifo => "that has waited longest",
            Order::Lifo => "that was found last",
            Order::LowestG => "with the lowest cost so far, g",
            Order::LowestF => "with the lowest cost so far plus heuristic, g + h",
            Order::LowestH => "with the lowest heuristic, h",
        };
        format!("{} search on a grid: expand the waiting cell {expands}.", self.algorithm.name())
    }

    /// The lines of the comment on the costs.
    pub fn about_costs(&self) -> Vec<String> {
        let mut lines =
            vec!["What each kind of tile costs. Any other, such as 1, is a wall.".into()];
        if self.scale > 1 {
            lines.push(format!("Costs are written {} times too large, to be whole.", self.scale));
        }
        if let Some(cost) = self.cheapest_place {
            lines.push(format!(
                "The heuristic takes {cost} as the least that this unit can pay, as in the example."
            ));
        }
        lines
    }

    /// The lowest cost, given how a language finds the lowest of the table.
    pub fn cheapest(&self, lowest: &str) -> String {
        self.cheapest_place.map_or(lowest.into(), |cost| cost.to_string())
    }

    /// The name of the function that reads one tile: the first, unless a wide unit needs that.
    pub fn tile_reader(&self, ground: &'static str, other: &'static str) -> &'static str {
        if self.size > 1 { other } else { ground }
    }

    pub fn about_size(&self) -> &'static str {
        "The unit is placed by its top left cell, and pays for the dearest that it covers."
    }

    /// Of two things that a row and a column have, the one of the lines that hexagons are shifted in.
    pub fn of_line(&self, row: &'static str, col: &'static str) -> &'static str {
        if self.stagger.is_some_and(Stagger::shifts_rows) { row } else { col }
    }

    /// 1 for a hexagon in a shifted line, and 0 for the others.
    pub fn shift(&self, row: &'static str, col: &'static str) -> String {
        let shifts_first = self.stagger.is_some_and(|it| it.shifts(Cell::new(0, 0)));
        format!("{}{} % 2", if shifts_first { "1 - " } else { "" }, self.of_line(row, col))
    }

    pub fn about_shift(&self) -> &'static str {
        self.of_line(
            "The cells are hexagons. This is 1 in the rows that are half a cell to the right.",
            "The cells are hexagons. This is 1 in the columns that are half a cell lower.",
        )
    }

    pub fn about_lengths(&self) -> &'static str {
        match self.needs_diagonal() {
            true => "Whole numbers in the ratio 1 : sqrt(2), so that equal routes tie exactly.",
            false => {
                "The length of a step. It is large so that whole numbers can hold parts of it."
            }
        }
    }

    pub fn about_steps(&self) -> &'static str {
        match self.is_field() {
            true => "Each cell that is one move away, and what the move from it costs.",
            false => "Each cell that is one move away, and what the move costs.",
        }
    }

    pub fn about_heuristic(&self) -> String {
        let goal = if self.has_goals() { "box round the goals" } else { "goal" };
        let name = self.metric.filter(|_| self.stagger.is_none()).map_or("hexagonal", Metric::name);
        format!("The {name} distance to the {goal}, priced as the cheapest ground.")
    }

    pub fn corner_rule(&self) -> &'static str {
        match self.corners {
            Corners::Never => "A diagonal needs both ways round its corner to be open.",
            Corners::One => "A diagonal needs one way round its corner to be open.",
            Corners::Always => "A diagonal may pass between walls, but not through a fence.",
        }
    }

    /// That a diagonal can go from `cell` to `there` by way of `side`, in a language's own words.
    pub fn is_open(&self, and: &str, not: &str, ground: &str, fenced: &str) -> String {
        let mut tests = Vec::new();
        if self.corners != Corners::Always {
            tests.push(format!("{ground}(grid, side) >= 0"));
        }
        if self.has_fences() {
            tests
                .extend(["cell", "there"].map(|end| format!("{not}{fenced}(fences, {end}, side)")));
        }
        tests.join(and)
    }

    /// What a move costs, in terms of the ground `here` and `beyond`.
    pub fn price(&self, straight: &str, divide: &str) -> String {
        let length = match self.has_diagonals() {
            true => "length * ".into(),
            false if self.has_lengths => format!("{straight} * "),
            false => String::new(),
        };
        match self.pays_mean {
            true => format!("{length}(here + beyond) {divide} 2"),
            false => length + if self.is_field() { "here" } else { "beyond" },
        }
    }

    pub fn reads_here(&self) -> bool {
        self.pays_mean || self.is_field()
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

    /// The parts of a place in the queue, in terms of `g`, `h` and the count of `entries`.
    pub fn priority(&self) -> Vec<&'static str> {
        let first = match self.order {
            Order::LowestF => "g + h",
            Order::LowestH => "h",
            Order::Fifo | Order::Lifo | Order::LowestG => "g",
        };
        let second = match self.ties {
            Ties::Heuristic => (self.order == Order::LowestF).then_some("h"),
            Ties::Oldest => Some("entries"),
            Ties::Newest => Some("-entries"),
            _ => None,
        };
        [first].into_iter().chain(second).collect()
    }

    /// `part` once for each part of a place in the queue.
    pub fn for_each_part(&self, part: &str) -> String {
        part.repeat(self.priority().len())
    }

    /// What follows a cost to make it a plain number again. `straight` names that length.
    pub fn unscaled(&self, straight: &str) -> String {
        let divisors = [
            self.has_lengths.then(|| straight.into()),
            (self.scale > 1).then(|| self.scale.to_string()),
        ];
        divisors.into_iter().flatten().map(|divisor| format!(" / {divisor}")).collect()
    }

    /// The tiles, in a form such as `[TILE] = COST`, eight to a line.
    pub fn costs(&self, form: &str, indent: &str) -> String {
        let filled = |&(tile, cost): &(usize, u32)| {
            form.replace("TILE", &tile.to_string()).replace("COST", &cost.to_string())
        };
        let lines = self.tiles.chunks(8).map(|it| Vec::from_iter(it.iter().map(filled)).join(", "));
        Vec::from_iter(lines).join(&format!(",\n{indent}"))
    }

    /// The moves, each in a form such as `(ROW, COL)`.
    pub fn moves_as(&self, form: &str) -> String {
        listed(form, self.moves.iter().copied())
    }

    /// The same for cells.
    pub fn cells_as(&self, form: &str, cells: &[Cell]) -> String {
        listed(form, cells.iter().map(|cell| (cell.y as i32, cell.x as i32)))
    }
}

fn listed(form: &str, places: impl Iterator<Item = (i32, i32)>) -> String {
    let filled = |(row, col): (i32, i32)| {
        form.replace("ROW", &row.to_string()).replace("COL", &col.to_string())
    };
    Vec::from_iter(places.map(filled)).join(", ")
}
