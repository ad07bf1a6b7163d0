//! Points, and the exact tests on them. Left and right are as with y upwards, so a screen mirrors them.

use std::ops::{Add, Sub};

use pathcore::Cell;

/// A position, or the step from one to another. Coordinates lie within ±2²⁴.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    /// The side of a grid's cell in its mesh, which makes the centres whole numbers too.
    pub const CELL: i32 = 2;

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn centre_of(cell: Cell) -> Self {
        Self::new(Self::CELL * cell.x as i32 + 1, Self::CELL * cell.y as i32 + 1)
    }

    /// Positive if `other` points to the left of this, and 0 if the two are parallel.
    #[inline(always)]
    pub fn cross(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.y) - i64::from(self.y) * i64::from(other.x)
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }

    /// Whether the two point exactly the same way.
    #[inline(always)]
    pub fn is_along(self, other: Self) -> bool {
        self.cross(other) == 0 && self.dot(other) > 0
    }

    #[inline(always)]
    pub fn length(self) -> f64 {
        (self.dot(self) as f64).sqrt()
    }

    /// Whether it lies on the segment, ends included.
    pub fn is_between(self, one: Self, other: Self) -> bool {
        (one - self).cross(other - self) == 0 && (one - self).dot(other - self) <= 0
    }
}

impl Add for Point {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// An edge that two polygons share, with its ends named as by someone walking through it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portal {
    pub right: Point,
    pub left: Point,
}

/// Straight legs from a start to a goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// The start, each point where it turns, and the goal.
    pub points: Vec<Point>,
    pub length: f64,
}

impl Route {
    /// The route through these points, less any at which it does not turn.
    pub fn through(all: impl IntoIterator<Item = Point>) -> Self {
        let mut points: Vec<Point> = Vec::new();
        for point in all {
            match points[..] {
                [.., last] if last == point => continue,
                [.., before, last] if (last - before).is_along(point - last) => _ = points.pop(),
                _ => {}
            }
            points.push(point);
        }
        let length = points.windows(2).fold(0.0, |sum, leg| sum + (leg[1] - leg[0]).length());
        Self { points, length }
    }
}

/// The sides of a polygon, the closing one included.
pub(crate) fn sides(outline: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    (0..outline.len()).map(|at| [outline[at], outline[(at + 1) % outline.len()]])
}
