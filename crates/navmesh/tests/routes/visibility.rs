//! The slow, sure answer: Dijkstra on a visibility graph. It shares no code and no method with the
//! crate. It grows each obstacle by a hair, which seals the places where walls touch and leaves no
//! three corners in line, and then works in floats.

pub type Spot = [f64; 2];

const HAIR: f64 = 1e-8;
/// How far its lengths may be from the exact ones.
pub const ERROR: f64 = 1e-4;

/// A convex obstacle, as its sides' outward normals and their distances from the origin.
pub struct Obstacle(Vec<(Spot, f64)>);

fn dot(one: Spot, other: Spot) -> f64 {
    one[0] * other[0] + one[1] * other[1]
}

pub fn distance(one: Spot, other: Spot) -> f64 {
    (one[0] - other[0]).hypot(one[1] - other[1])
}

impl Obstacle {
    /// It may have no thickness.
    pub fn rectangle(low: Spot, high: Spot) -> Self {
        Self(vec![
            ([0.0, -1.0], -low[1]),
            ([1.0, 0.0], high[0]),
            ([0.0, 1.0], high[1]),
            ([-1.0, 0.0], -low[0]),
        ])
    }

    pub fn polygon(corners: &[Spot]) -> Self {
        let sides = corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&from, &to)| {
            let normal = [to[1] - from[1], from[0] - to[0]].map(|it| it / distance(from, to));
            (normal, dot(normal, from))
        });
        Self(sides.collect())
    }

    /// The four that hem in a field.
    pub fn border([width, height]: Spot) -> [Self; 4] {
        [
            Self::rectangle([-1.0, -1.0], [width + 1.0, 0.0]),
            Self::rectangle([-1.0, height], [width + 1.0, height + 1.0]),
            Self::rectangle([-1.0, -1.0], [0.0, height + 1.0]),
            Self::rectangle([width, -1.0], [width + 1.0, height + 1.0]),
        ]
    }

    /// Its corners, a little further out than the hair.
    fn corners(&self) -> impl Iterator<Item = Spot> {
        self.0.iter().zip(self.0.iter().cycle().skip(1)).map(|(&([a, b], e), &([c, d], f))| {
            let (e, f) = (e + 2.0 * HAIR, f + 2.0 * HAIR);
            [e * d - b * f, a * f - e * c].map(|it| it / (a * d - b * c))
        })
    }

    pub fn blocks(&self, from: Spot, to: Spot) -> bool {
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        for &(normal, offset) in &self.0 {
            let (before, after) =
                (dot(normal, from) - offset - HAIR, dot(normal, to) - offset - HAIR);
            match (before > 0.0, after > 0.0) {
                (true, true) => return false,
                (true, false) => enters = enters.max(before / (before - after)),
                (false, true) => leaves = leaves.min(before / (before - after)),
                (false, false) => {}
            }
        }
        enters <= leaves
    }
}

/// The length of the shortest route from `from` to each of `goals`, or infinity.
pub fn shortest(obstacles: &[Obstacle], from: Spot, goals: &[Spot]) -> Vec<f64> {
    let is_clear = |from, to| !obstacles.iter().any(|obstacle| obstacle.blocks(from, to));
    let corners = obstacles.iter().flat_map(Obstacle::corners).filter(|&it| is_clear(it, it));
    let mut waiting: Vec<_> = corners.map(|it| (it, f64::INFINITY)).chain([(from, 0.0)]).collect();
    let mut lengths = vec![f64::INFINITY; goals.len()];
    while let Some((here, so_far)) = waiting.pop().filter(|it| it.1.is_finite()) {
        let goals = goals.iter().copied().zip(&mut lengths);
        for (there, best) in waiting.iter_mut().map(|it| (it.0, &mut it.1)).chain(goals) {
            if so_far + distance(here, there) < *best && is_clear(here, there) {
                *best = so_far + distance(here, there);
            }
        }
        waiting.sort_by(|one, other| other.1.total_cmp(&one.1));
    }
    lengths
}
