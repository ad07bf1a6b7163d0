//! The outer wall of a maze, and so the margin outside it.

use pathcore::Cell;

use crate::Doubt;

pub fn doubt() -> Doubt {
    Doubt::new("The margin outside the outer wall was cut off, so that no route goes round by it.")
        .or("Keep the margin", |it| it.crop = Some(false))
}

/// A rectangle of cells. Its sides are part of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Frame {
    pub left: u32,
    pub top: u32,
    pub right: u32,
    pub bottom: u32,
}

impl Frame {
    pub fn whole(width: u32, height: u32) -> Self {
        Self { left: 0, top: 0, right: width - 1, bottom: height - 1 }
    }

    pub fn at(Cell { x, y }: Cell) -> Self {
        Self { left: x, top: y, right: x, bottom: y }
    }

    /// Stretched to hold the cell.
    pub fn with(self, Cell { x, y }: Cell) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left.min(x), top: top.min(y), right: right.max(x), bottom: bottom.max(y) }
    }

    pub fn padded(self, pad: u32) -> Self {
        self.with(Cell::new(self.left.saturating_sub(pad), self.top.saturating_sub(pad)))
            .with(Cell::new(self.right + pad, self.bottom + pad))
    }

    /// The smallest that holds every wall, if three quarters of its rim are wall and it has a
    /// floor inside.
    pub fn of(width: u32, height: u32, is_wall: impl Fn(Cell) -> bool + Copy) -> Option<Self> {
        let in_row = |&y: &u32| (0..width).any(|x| is_wall(Cell::new(x, y)));
        let in_column = |&x: &u32| (0..height).any(|y| is_wall(Cell::new(x, y)));
        let (top, bottom) = ((0..height).find(in_row)?, (0..height).rfind(in_row)?);
        let (left, right) = ((0..width).find(in_column)?, (0..width).rfind(in_column)?);
        let frame = Self { left, top, right, bottom };
        let is_closed =
            frame.rim().filter(|&cell| is_wall(cell)).count() * 4 >= frame.rim().count() * 3;
        let is_hollow =
            (top + 1..bottom).any(|y| (left + 1..right).any(|x| !is_wall(Cell::new(x, y))));
        (right - left >= 4 && bottom - top >= 4 && is_closed && is_hollow).then_some(frame)
    }

    pub fn size(self) -> (u32, u32) {
        (self.right - self.left + 1, self.bottom - self.top + 1)
    }

    pub fn area(self) -> usize {
        (self.size().0 * self.size().1) as usize
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let row = move |y| (self.left..self.right + 1).map(move |x| Cell::new(x, y));
        (self.top..self.bottom + 1).flat_map(row)
    }

    pub fn holds(self, Cell { x, y }: Cell) -> bool {
        (self.left..=self.right).contains(&x) && (self.top..=self.bottom).contains(&y)
    }

    pub fn surrounds(self, inner: Self) -> bool {
        (self.left < inner.left && inner.right < self.right)
            && (self.top < inner.top && inner.bottom < self.bottom)
    }

    pub fn openings(self, is_wall: impl Fn(Cell) -> bool) -> usize {
        let steps = self.rim().zip(self.rim().cycle().skip(1));
        steps.filter(|&(cell, next)| is_wall(cell) && !is_wall(next)).count()
    }

    /// Clockwise from the top left.
    pub fn rim(self) -> impl Iterator<Item = Cell> + Clone {
        let Self { left, top, right, bottom } = self;
        ((left..right).map(move |x| Cell::new(x, top)))
            .chain((top..bottom).map(move |y| Cell::new(right, y)))
            .chain((left..right).rev().map(move |x| Cell::new(x + 1, bottom)))
            .chain((top..bottom).rev().map(move |y| Cell::new(left, y + 1)))
    }
}
