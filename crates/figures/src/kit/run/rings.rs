//! Contour lines of the measure by which a search orders its cells, by marching squares.

use pathcore::{Expansion, Node, Order, Space};

use super::Run;
use crate::kit::picture::Point;

/// A short stretch of a ring, in cells, and the step from which it shows.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub ends: [Point; 2],
    pub step: u32,
}

/// About this many rings span the measure's range.
const RINGS: f32 = 13.0;
/// A wider grid is sampled, since finer rings would only be slower to draw.
const MOST_COLUMNS: usize = 256;

impl Run {
    pub(super) fn rings(&self) -> &[Piece] {
        self.rings.get_or_init(|| trace_rings(self))
    }
}

/// Each cell's measure, and the step from which it counts. NaN where there is none.
fn measure(run: &Run) -> Vec<(f32, u32)> {
    let (grid, replay, heuristic) = (&run.grid, &run.replay, run.heuristic());
    let unit = grid.unit() as f32;
    let mut values = vec![(f32::NAN, 0); grid.node_count()];

    for (Expansion { of: held, .. }, step) in replay.expansions(usize::MAX).zip(1..) {
        let node = held.node;
        let value = match run.order() {
            Order::LowestG => held.cost as f32 / unit,
            Order::LowestF => (held.cost + heuristic(node)) as f32 / unit,
            Order::LowestH => heuristic(node) as f32 / unit,
            Order::Fifo => run.moves_reached_at(held.step) as f32,
            Order::Lifo => step as f32,
        };
        values[node as usize] = (value, step);
        // Greedy's cells make a line, with no area to draw on, so its frontier counts too.
        if run.order() == Order::LowestH {
            for relaxation in replay.relaxations(step as usize) {
                values[relaxation.node as usize] = (heuristic(relaxation.node) as f32 / unit, step);
            }
        }
    }
    values
}

fn trace_rings(run: &Run) -> Vec<Piece> {
    let values = measure(run);
    let known = values.iter().map(|measured| measured.0).filter(|value| !value.is_nan());
    let (low, high) =
        known.fold((f32::MAX, 0.0_f32), |(low, high), it| (low.min(it), high.max(it)));
    // Rings closer than this are noise on a map whose steps cost about 1.
    let spacing = ((high - low) / RINGS).round().max(4.0);
    // Half a unit off, so that no whole number of moves lands exactly on a ring.
    let first = low - 0.5;
    let bands: Vec<i32> = values
        .iter()
        .map(
            |measured| {
                if measured.0.is_nan() { -1 } else { ((measured.0 - first) / spacing) as i32 }
            },
        )
        .collect();

    let width = run.grid.width() as usize;
    let stride = width.div_ceil(MOST_COLUMNS);
    let rows = (0..values.len().saturating_sub(stride * width)).step_by(stride * width);
    let mut pieces = Vec::new();
    for at in rows.flat_map(|row| (row..row + width - stride).step_by(stride)) {
        let corners = [at, at + stride, at + stride + stride * width, at + stride * width];
        let [a, b, c, d] = [bands[at], bands[corners[1]], bands[corners[2]], bands[corners[3]]];
        let (lowest, highest) = (a.min(b).min(c.min(d)), a.max(b).max(c.max(d)));
        if lowest == highest || lowest < 0 {
            continue;
        }
        let step = corners.iter().fold(0, |step, &corner| values[corner].1.max(step));
        let centre = |corner: usize| {
            let cell = run.grid.cell(corner as Node);
            Point::new(cell.x as f32 + 0.5, cell.y as f32 + 0.5)
        };
        for band in lowest + 1..=highest {
            let level = first + band as f32 * spacing;
            let sides = (0..4).map(|side| (corners[side], corners[(side + 1) % 4]));
            let crossed = sides.filter(|&(from, to)| (bands[from] < band) != (bands[to] < band));
            let mut crossings = crossed.map(|(from, to)| {
                let share = (level - values[from].0) / (values[to].0 - values[from].0);
                centre(from).towards(centre(to), share)
            });
            while let Some((from, to)) = crossings.next().zip(crossings.next()) {
                pieces.push(Piece { ends: [from, to], step });
            }
        }
    }
    pieces
}
