//! The walls of convex obstacles, which may overlap.

use crate::{Mesh, MeshError, Point, geometry::sides};

impl Mesh {
    /// The mesh of a field from the origin to `size`, less some convex obstacles, each given
    /// anticlockwise. It compares every side with every other, so it suits dozens of obstacles.
    ///
    /// Sides must cross at whole coordinates. They will, if each runs along one of the moves of a
    /// queen or a knight and every coordinate is a multiple of 60.
    pub fn among(size: Point, obstacles: &[Vec<Point>]) -> Result<Self, MeshError> {
        let field = [Point::new(0, 0), Point::new(size.x, 0), size, Point::new(0, size.y)];
        let whole: Vec<_> =
            sides(&field).chain(obstacles.iter().flat_map(|it| sides(it))).collect();
        let mut joints: Vec<Point> = whole.iter().map(|side| side[0]).collect();
        for (at, &side) in whole.iter().enumerate() {
            for &other in &whole[..at] {
                joints.extend(crossing(side, other)?);
            }
        }
        joints.sort_unstable();
        joints.dedup();

        let mut walls = Vec::new();
        for &[from, to] in &whole {
            let cuts: Vec<_> = joints.iter().filter(|joint| joint.is_between(from, to)).collect();
            for piece in cuts.windows(2).map(|ends| [*ends[0], *ends[1]]) {
                if !walls.contains(&piece) {
                    walls.push(piece);
                }
            }
        }
        let holds = |outline: &[Point], tripled: Point| {
            sides(outline).all(|[from, to]| (to - from).cross(tripled - from - from - from) > 0)
        };
        Ok(Self::within(&walls, |inside| {
            holds(&field, inside) && !obstacles.iter().any(|obstacle| holds(obstacle, inside))
        }))
    }
}

/// Where two sides pass through each other, if they do.
fn crossing([from, to]: [Point; 2], [one, other]: [Point; 2]) -> Result<Option<Point>, MeshError> {
    let side_of = |from: Point, to: Point, point: Point| (to - from).cross(point - from);
    let (before, after) = (side_of(one, other, from), side_of(one, other, to));
    let is_straddled = side_of(from, to, one).signum() * side_of(from, to, other).signum() < 0;
    if before.signum() * after.signum() >= 0 || !is_straddled {
        return Ok(None);
    }
    let divisor = i128::from(before - after);
    let [x, y] = [to.x - from.x, to.y - from.y].map(|it| i128::from(it) * i128::from(before));
    let point = from + Point::new((x / divisor) as i32, (y / divisor) as i32);
    if x % divisor == 0 && y % divisor == 0 {
        Ok(Some(point))
    } else {
        Err(MeshError::Inexact(point))
    }
}
