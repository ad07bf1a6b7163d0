//! What a root can see of one edge, and what a route through there must cost.

use crate::Point;

/// The part of an edge that lies between two rays from a root. The rays are kept as whole
/// directions, so however many polygons they cross, they never drift. A cone always has some width.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cone {
    pub root: Point,
    /// The right one and the left, here and below.
    pub rays: [Point; 2],
    /// The ends of the whole edge, measured from the root.
    pub edge: [Point; 2],
}

/// A cone in floats, for measuring.
pub(super) struct Measured {
    /// How far along the edge each ray meets it, from 0 at its right end to 1 at its left.
    pub shares: [f64; 2],
    /// How far that is from the root.
    pub distances: [f64; 2],
}

impl Cone {
    /// Where the rays meet the edge, as x and y.
    pub fn ends(&self) -> [[f64; 2]; 2] {
        let Point { x, y } = self.root;
        self.shares()
            .map(|share| self.along(share))
            .map(|it| [f64::from(x) + it[0], f64::from(y) + it[1]])
    }

    #[inline(always)]
    pub(super) fn measure(&self) -> Measured {
        let shares = self.shares();
        Measured {
            shares,
            distances: [length(self.along(shares[0])), length(self.along(shares[1]))],
        }
    }

    /// The shortest way from the root to `goal` by this part of the edge, if nothing else were in it.
    #[inline(always)]
    pub(super) fn estimate(&self, measured: &Measured, goal: Point) -> f64 {
        let (side, goal) = (self.edge[1] - self.edge[0], goal - self.root);
        let (mut x, mut y) = (f64::from(goal.x), f64::from(goal.y));
        // A goal on the root's side is as far as its reflection in the edge.
        let nearside = side.cross(goal - self.edge[0]).max(0) as f64;
        let back = 2.0 * nearside / side.dot(side) as f64;
        (x, y) = (x + back * f64::from(side.y), y - back * f64::from(side.x));

        let leftwards = |ray: Point| f64::from(ray.x) * y - f64::from(ray.y) * x;
        let round = |end: usize| {
            let [end_x, end_y] = self.along(measured.shares[end]);
            measured.distances[end] + length([x - end_x, y - end_y])
        };
        if leftwards(self.rays[0]) < 0.0 {
            round(0)
        } else if leftwards(self.rays[1]) > 0.0 {
            round(1)
        } else {
            length([x, y])
        }
    }

    #[inline(always)]
    fn shares(&self) -> [f64; 2] {
        let [right, left] = self.edge;
        let share = |ray: Point| right.cross(ray) as f64 / (right - left).cross(ray) as f64;
        [share(self.rays[0]), share(self.rays[1])]
    }

    #[inline(always)]
    fn along(&self, share: f64) -> [f64; 2] {
        let (right, side) = (self.edge[0], self.edge[1] - self.edge[0]);
        [
            f64::from(right.x) + share * f64::from(side.x),
            f64::from(right.y) + share * f64::from(side.y),
        ]
    }
}

#[inline(always)]
fn length([x, y]: [f64; 2]) -> f64 {
    (x * x + y * y).sqrt()
}
