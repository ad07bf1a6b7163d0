//! A drawing as a link, and as stored work. `docs/links.md` describes the bytes.

use std::{cell::OnceCell, rc::Rc};

use pathcore::{
    Algorithm, Charge, Corners, End, Grid, Metric, MoveRange, Moves, Rules, Stagger, Ties, Unit,
    Weight,
};

use super::{Drawing, Paint, Plan, Setup};
use crate::kit::link::{self, LONGEST_LINK, LinkError};

const VERSION: u32 = 4;
/// What a link stores is a place in one of these, so they may only grow.
const CORNERS: [Corners; 3] = [Corners::Never, Corners::One, Corners::Always];
const TIES: [Ties; 4] = [Ties::Heuristic, Ties::Name, Ties::Oldest, Ties::Newest];
const METRICS: [Option<Metric>; 5] = [
    None,
    Some(Metric::Manhattan),
    Some(Metric::Octile),
    Some(Metric::Euclidean),
    Some(Metric::Chebyshev),
];
const STAGGERS: [Option<Stagger>; 5] = [
    None,
    Some(Stagger::OddRows),
    Some(Stagger::EvenRows),
    Some(Stagger::OddColumns),
    Some(Stagger::EvenColumns),
];
/// Room for the largest grid at two bits a cell.
const MOST_BYTES_LINKED: usize = 4_300_000;
/// Room for the largest grid with any costs.
const MOST_BYTES_STORED: usize = 120_000_000;
const MOST_SHADES: usize = 256;

/// What a link stores for each search. The numbers never change, and 0 is the four racers.
const SEARCHES: [(Algorithm, u32); 10] = [
    (Algorithm::BreadthFirst, 1),
    (Algorithm::DepthFirst, 2),
    (Algorithm::Dijkstra, 3),
    (Algorithm::AStar, 4),
    (Algorithm::Greedy, 5),
    (Algorithm::Bidirectional, 6),
    (Algorithm::JumpPoints, 10),
    (Algorithm::ThetaStar, 11),
    (Algorithm::StringPulling, 12),
    (Algorithm::FlowField, 13),
];

/// The sealed forms of a drawing, each made when it is first wanted.
#[derive(Clone, Debug, Default)]
pub struct Packed {
    pub whole: OnceCell<Option<Rc<str>>>,
    /// A huge drawing as it once was, and the cells painted since.
    base: Rc<OnceCell<String>>,
    pub repainted: Paint,
}

impl Drawing {
    /// The value for `sandbox.html#grid=…`, unless it is too long for chat and mail to carry.
    pub fn link(&self) -> Option<&str> {
        let is_hopeless = self.is_huge() && self.is_too_big_to_link();
        (!is_hopeless).then(|| self.whole())?.filter(|code| code.len() <= LONGEST_LINK)
    }

    /// Quick even for a huge drawing, of which it may say no when [`link`](Self::link) would fail.
    pub fn is_too_big_to_link(&self) -> bool {
        if self.is_huge() { self.base().len() > LONGEST_LINK } else { self.link().is_none() }
    }

    /// A link of any length. A huge drawing's has a second line, of what has changed since the first.
    pub fn stored(&self) -> String {
        if let Some(whole) = (!self.is_huge()).then(|| self.whole()).flatten() {
            return whole.into();
        }
        let mut changes = Writer::default();
        changes.setup(&self.setup);
        let mut last = 0;
        for (&node, cost) in &self.packed.repainted {
            changes.numbers([node - std::mem::replace(&mut last, node), value_of(*cost)]);
        }
        format!("{}\n{}", self.base(), changes.sealed())
    }

    /// Opens a link, or what [`stored`](Self::stored) gave.
    pub fn from_link(text: &str) -> Result<Self, LinkError> {
        let (base, changes) =
            text.split_once('\n').map_or((text, None), |(base, rest)| (base, Some(rest)));
        let limit = if changes.is_some() { MOST_BYTES_STORED } else { MOST_BYTES_LINKED };
        let unsealed = |line| {
            let (version, payload) = link::open_up_to(VERSION, line)?;
            Ok((link::unpack(payload, limit)?, version))
        };
        let (bytes, version) = unsealed(base)?;
        let mut drawing = Reader { bytes: &bytes, version }.drawing()?;
        if drawing.is_huge() {
            drawing.packed.base.get_or_init(|| base.into());
        }
        if let Some(changes) = changes {
            let (bytes, version) = unsealed(changes)?;
            Reader { bytes: &bytes, version }.change(&mut drawing).ok_or(LinkError::Damaged)?;
        }
        Ok(drawing)
    }

    fn whole(&self) -> Option<&str> {
        let pack = || Some(self.bytes()).filter(|writer| writer.bytes.len() <= MOST_BYTES_LINKED);
        self.packed.whole.get_or_init(|| pack().map(|bytes| bytes.sealed().into())).as_deref()
    }

    fn base(&self) -> &str {
        self.packed.base.get_or_init(|| self.bytes().sealed())
    }

    fn bytes(&self) -> Writer {
        let (grid, mut bytes) = (&self.grid, Writer::default());
        let Rules { moves, charge } = grid.rules();
        let rules = u32::from(moves == Moves::Eight)
            | u32::from(charge == Charge::Mean) << 1
            | place(&CORNERS, grid.corners()) << 2
            | place(&STAGGERS, moves.stagger()) << 4;
        bytes.numbers([grid.width(), grid.height(), rules, grid.decimals()]);
        bytes.setup(&self.setup);
        bytes.numbers([grid.fences().len() as u32]);
        let mut last = 0;
        for &(low, high) in grid.fences() {
            let gap = low - std::mem::replace(&mut last, low);
            bytes.numbers([gap * 2 + u32::from(high - low == grid.width())]);
        }
        bytes.cells(grid);
        bytes
    }
}

fn place<T: PartialEq>(list: &[T], item: T) -> u32 {
    list.iter().position(|listed| *listed == item).expect("every setting is listed") as u32
}

fn value_of(cost: Option<u32>) -> u32 {
    cost.map_or(0, |cost| cost + 1)
}

/// How many bits pick one of so many shades. No cell straddles two bytes.
fn bits_for(shades: usize) -> usize {
    [1, 2, 4].into_iter().find(|bits| shades <= 1 << bits).unwrap_or(8)
}

#[derive(Default)]
struct Writer {
    bytes: Vec<u8>,
}

impl Writer {
    fn numbers(&mut self, numbers: impl IntoIterator<Item = u32>) {
        for mut number in numbers {
            while number >= 0x80 {
                self.bytes.push(number as u8 | 0x80);
                number >>= 7;
            }
            self.bytes.push(number as u8);
        }
    }

    fn list(&mut self, numbers: &[u32]) {
        self.numbers([numbers.len() as u32].iter().chain(numbers).copied());
    }

    fn plan(&mut self, &Plan { algorithm, weight, metric, ties }: &Plan) {
        let search = SEARCHES.iter().find(|it| Some(it.0) == algorithm).map_or(0, |it| it.1);
        self.numbers([search, (weight.get() * 1000.0).round() as u32]);
        self.numbers([place(&METRICS, metric), place(&TIES, ties)]);
    }

    fn setup(&mut self, Setup { start, goals, plan, rival, shows_differences, unit }: &Setup) {
        self.plan(plan);
        self.numbers([rival.is_some().into()]);
        rival.iter().for_each(|rival| self.plan(rival));
        self.numbers([(*shows_differences).into(), unit.size, unit.nearest.into()]);
        let range = unit.range.map(|range| range.get().to_bits());
        self.list(&Vec::from_iter(
            range.into_iter().flat_map(|bits| [(bits >> 32) as u32, bits as u32]),
        ));
        self.numbers([*start]);
        self.list(goals);
    }

    fn cells(&mut self, grid: &Grid) {
        let cells = grid.width() * grid.height();
        let values = || (0..cells).map(|node| value_of(grid.terrain(node)));
        let mut shades = Vec::new();
        for value in values() {
            if let Err(at) = shades.binary_search(&value) {
                shades.insert(at, value);
            }
            if shades.len() > MOST_SHADES {
                return self.numbers([0].into_iter().chain(values()));
            }
        }
        self.list(&shades);
        let (bits, first) = (bits_for(shades.len()), self.bytes.len());
        self.bytes.resize(first + (cells as usize * bits).div_ceil(8), 0);
        for (at, value) in values().enumerate() {
            let shade = shades.partition_point(|&shade| shade < value) as u8;
            self.bytes[first + at * bits / 8] |= shade << (at * bits % 8);
        }
    }

    fn sealed(&self) -> String {
        link::seal(VERSION, &link::pack(&self.bytes))
    }
}

struct Reader<'a> {
    bytes: &'a [u8],
    version: u32,
}

impl Reader<'_> {
    fn number(&mut self) -> Option<u32> {
        let length = self.bytes.iter().take(5).position(|&byte| byte < 0x80)? + 1;
        let digits = self.bytes.split_off(..length)?.iter().rev();
        digits.fold(0, |number, &byte| number << 7 | u64::from(byte & 0x7f)).try_into().ok()
    }

    /// A count, and that many numbers.
    fn list(&mut self) -> Option<Vec<u32>> {
        (0..self.number()?).map(|_| self.number()).collect()
    }

    /// One of `list`, or its first in version 1, which had no such setting.
    fn setting<T: Copy>(&mut self, list: &[T]) -> Option<T> {
        let place = if self.version > 1 { self.number()? } else { 0 };
        list.get(place as usize).copied()
    }

    fn plan(&mut self) -> Option<Plan> {
        let algorithm = match self.number()? {
            0 => None,
            number => Some(SEARCHES.iter().find(|it| it.1 == number)?.0),
        };
        let weight = Weight::new(f64::from(self.number()?) / 1000.0)?;
        Some(Plan {
            algorithm,
            weight,
            metric: self.setting(&METRICS)?,
            ties: self.setting(&TIES)?,
        })
    }

    fn setup(&mut self) -> Option<Setup> {
        let plan = self.plan()?;
        let rival = match self.setting(&[false, true])? {
            true => Some(self.plan().filter(|rival| rival.algorithm.is_some())?),
            false => None,
        };
        let shows_differences = self.version > 2 && self.setting(&[false, true])?;
        let unit = if self.version > 3 { self.unit()? } else { Unit::default() };
        let (start, goals) = (self.number()?, self.list().filter(|goals| !goals.is_empty())?);
        Some(Setup { start, goals, plan, rival, shows_differences, unit })
    }

    fn unit(&mut self) -> Option<Unit> {
        let size = self.number().filter(|size| (1..=Grid::MAX_SIDE).contains(size))?;
        let nearest = self.setting(&[false, true])?;
        let range = match self.list()?[..] {
            [] => None,
            [high, low] => {
                Some(MoveRange::new(f64::from_bits(u64::from(high) << 32 | u64::from(low)))?)
            }
            _ => return None,
        };
        Some(Unit { size, range, nearest })
    }

    fn drawing(&mut self) -> Result<Drawing, LinkError> {
        let (width, height) = self.number().zip(self.number()).ok_or(LinkError::Damaged)?;
        if width.max(height) > Grid::MAX_SIDE {
            return Err(LinkError::TooBig);
        }
        self.drawing_of(width, height).ok_or(LinkError::Damaged)
    }

    fn drawing_of(&mut self, width: u32, height: u32) -> Option<Drawing> {
        let (rules, decimals) = (self.number()?, self.number()?);
        let corners = *CORNERS.get(rules as usize >> 2 & 3)?;
        let squares = if rules & 1 == 0 { Moves::Four } else { Moves::Eight };
        let rules = Rules {
            moves: STAGGERS.get(rules as usize >> 4)?.map_or(squares, Moves::Six),
            charge: if rules & 2 == 0 { Charge::Enter } else { Charge::Mean },
        };
        let (setup, mut low) = (self.setup()?, 0_u32);
        let fence = |gap: u32| {
            low = low.checked_add(gap / 2)?;
            Some((low, low.checked_add(if gap % 2 == 1 { width } else { 1 })?))
        };
        let fences: Vec<_> = self.list()?.into_iter().map(fence).collect::<Option<_>>()?;
        let shades = self.list().filter(|shades| shades.len() <= MOST_SHADES)?;
        let (bits, cells) = (bits_for(shades.len()), (width * height) as usize);
        if !shades.is_empty() && self.bytes.len() != (cells * bits).div_ceil(8) {
            return None;
        }
        // A value that is missing ends the costs early, and the grid refuses too few.
        let values = (0..cells).map_while(|at| match shades[..] {
            [] => self.number(),
            _ => shades
                .get(usize::from(self.bytes[at * bits / 8] >> (at * bits % 8)) & ((1 << bits) - 1))
                .copied(),
        });
        let costs = values.map(|value| value.checked_sub(1));
        let grid =
            Grid::with_decimals(width, height, costs, decimals, rules).ok()?.with_corners(corners);
        let grid = if fences.is_empty() { grid } else { grid.with_fences(fences) };
        let goals: Vec<_> = setup.goals.iter().map(|&goal| grid.cell(goal)).collect();
        let start = grid.cell(setup.start);
        let drawing = Drawing::for_unit(setup.unit, grid, start, &goals).ok()?;
        Some(Drawing { setup, ..drawing })
    }

    fn change(&mut self, drawing: &mut Drawing) -> Option<()> {
        let (setup, mut paint, mut node) = (self.setup()?, Paint::new(), 0_u32);
        while !self.bytes.is_empty() {
            node = node.checked_add(self.number()?).filter(|&node| node < drawing.cells())?;
            paint.insert(node, self.number()?.checked_sub(1));
        }
        drawing.repaint(&paint).ok()?;
        let grid = &drawing.grid;
        grid.end(End::Start, grid.cell(setup.start)).ok()?;
        for &goal in &setup.goals {
            setup.unit.end(grid, grid, End::Goal, grid.cell(goal)).ok()?;
        }
        drawing.setup = setup;
        Some(())
    }
}
