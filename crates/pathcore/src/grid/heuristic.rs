//! The plain heuristic: the cost of the trip if nothing were in the way.

use super::{
    Cell, Grid, Metric, Stagger,
    rules::{DIAGONAL, STRAIGHT},
};
use crate::{Algorithm, Cost, Guarantee, Heuristic, Node, Query};

impl Grid {
    /// The heuristic for a search that ends at any of `goals`: Manhattan distance with four moves,
    /// octile with eight, and the count of hexagons with six. It is consistent.
    pub fn heuristic(&self, goals: &[Node]) -> GridHeuristic {
        GridHeuristic::new(self, Metric::fitting(self.rules.moves), goals)
    }

    /// The one that `query` asks for, by its goals and its [metric](Query::metric).
    pub fn heuristic_for(&self, query: &Query) -> GridHeuristic {
        let metric = match query.algorithm {
            Algorithm::ThetaStar => Metric::Euclidean,
            _ => query.metric.unwrap_or(Metric::fitting(self.rules.moves)),
        };
        GridHeuristic::new(self, metric, &query.goals)
    }

    /// A warning with no full stop, if `query` relies on a metric that can overestimate here.
    pub fn overestimate_in(&self, query: &Query) -> Option<String> {
        let metric = query.metric.filter(|metric| metric.can_overestimate(self.rules.moves))?;
        (query.algorithm.guarantee() == Guarantee::CheapestIfConsistent)
            .then(|| format!("{} can overestimate with 8 moves", metric.name()))
    }
}

/// A [`Metric`]'s distance to the goal, priced at the grid's cheapest cell. Made by
/// [`Grid::heuristic`].
#[derive(Clone, Copy, Debug)]
pub struct GridHeuristic {
    /// Whether it is made of a long and a short side. The rest are kept out of the hot loop.
    has_sides: bool,
    /// On hexagons, the least and the most of each axis over all the goals.
    hexagons: Option<(Stagger, [(i32, i32); 3])>,
    is_consistent: bool,
    width: u32,
    /// Multiplying by this and shifting finds a node's row several times sooner than dividing.
    inverse_width: u64,
    /// The box round all the goals. Lengths are in half cells, so that its centre is whole.
    centre: Cell,
    radius: Cell,
    per_long_side: Cost,
    per_short_side: Cost,
}

/// Exact while node × width stays under 2³⁸, and the limits keep it under 2³⁶.
const INVERSE_BITS: u32 = 38;

impl GridHeuristic {
    fn new(grid: &Grid, metric: Metric, goals: &[Node]) -> Self {
        let mut low = Cell::new(grid.width, grid.height);
        let mut high = Cell::new(0, 0);
        for Cell { x, y } in goals.iter().map(|&goal| grid.cell(goal)) {
            low = Cell::new(low.x.min(x), low.y.min(y));
            high = Cell::new(high.x.max(x), high.y.max(y));
        }
        let price = if goals.is_empty() { 0 } else { Cost::from(grid.min_cost) };
        let turn = match metric {
            Metric::Manhattan => STRAIGHT,
            Metric::Octile => DIAGONAL - STRAIGHT,
            Metric::Euclidean | Metric::Chebyshev => 0,
        };
        let hexagons = grid.rules.moves.stagger().map(|stagger| {
            let mut spans = [(i32::MAX / 2, i32::MIN / 2); 3];
            for &goal in goals {
                for ((low, high), at) in spans.iter_mut().zip(stagger.axes(grid.cell(goal))) {
                    (*low, *high) = (at.min(*low), at.max(*high));
                }
            }
            (stagger, spans)
        });
        Self {
            has_sides: metric != Metric::Euclidean && hexagons.is_none(),
            hexagons,
            is_consistent: !metric.can_overestimate(grid.rules.moves),
            width: grid.width,
            inverse_width: (1 << INVERSE_BITS) / u64::from(grid.width) + 1,
            centre: Cell::new(low.x + high.x, low.y + high.y),
            radius: Cell::new(high.x.abs_diff(low.x), high.y.abs_diff(low.y)),
            per_long_side: price * STRAIGHT,
            per_short_side: price * turn,
        }
    }

    /// For any metric of squares but the straight line.
    #[inline(always)]
    pub(crate) fn at(&self, cell: Cell) -> Cost {
        let (across, down) = self.gaps(cell);
        Cost::from(across.max(down)) * self.per_long_side
            + Cost::from(across.min(down)) * self.per_short_side
    }

    #[inline(never)]
    fn without_sides(&self, cell: Cell) -> Cost {
        let Some((stagger, spans)) = self.hexagons else { return self.straight_line(cell) };
        let gaps = stagger.axes(cell).into_iter().zip(spans);
        let longest = gaps.fold(0, |most, (at, (low, high))| most.max(low - at).max(at - high));
        Cost::from(longest) * self.per_long_side
    }

    /// Rounded down, which keeps it consistent.
    fn straight_line(&self, cell: Cell) -> Cost {
        let (across, down) = self.gaps(cell);
        let square = Cost::from(across * across + down * down) * STRAIGHT * STRAIGHT;
        (square as u64).isqrt() as Cost * (self.per_long_side / STRAIGHT)
    }

    #[inline(always)]
    fn cell(&self, node: Node) -> Cell {
        let y = ((u64::from(node) * self.inverse_width) >> INVERSE_BITS) as u32;
        Cell::new(node - y * self.width, y)
    }

    /// The half columns and half rows from a cell to the goals' box.
    #[inline(always)]
    fn gaps(&self, Cell { x, y }: Cell) -> (u32, u32) {
        let gap = |at: u32, centre: u32, radius: u32| {
            (2 * at as i32 - centre as i32).unsigned_abs().saturating_sub(radius)
        };
        (gap(x, self.centre.x, self.radius.x), gap(y, self.centre.y, self.radius.y))
    }
}

impl Heuristic for GridHeuristic {
    #[inline(always)]
    fn estimate(&self, node: Node) -> Cost {
        let cell = self.cell(node);
        if self.has_sides { self.at(cell) } else { self.without_sides(cell) }
    }

    fn is_consistent(&self) -> bool {
        self.is_consistent
    }
}
