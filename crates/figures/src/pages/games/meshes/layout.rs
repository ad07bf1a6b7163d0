//! The two levels, and where the reader has put their ends and obstacles.

use navmesh::{Mesh, Point};
use pathcore::{Cell, Grid, Rules};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    /// A few obstacles to drag.
    Yard,
    /// A level of cells, searched both ways.
    Castle,
}

/// A column and a row: of cells in the castle, and in the yard of the steps that a drag moves by.
pub type Place = [i32; 2];

/// The start and the goal come first among the pieces, and then the obstacles.
pub const ENDS: usize = 2;

/// With this scale and these slopes, obstacles cross at whole coordinates: see [`Mesh::among`].
const STEP: i32 = 60;
const OBSTACLES: [(&str, &[Place]); 5] = [
    ("slanting wall", &[[-10, -12], [-4, -15], [10, 13], [4, 16]]),
    ("diamond", &[[0, -10], [10, 0], [0, 10], [-10, 0]]),
    ("level wall", &[[-12, -4], [12, -4], [12, 4], [-12, 4]]),
    ("triangle", &[[-8, 8], [0, -8], [8, 8]]),
    ("square", &[[-6, -6], [6, -6], [6, 6], [-6, 6]]),
];
const YARD: [Place; 7] = [[8, 44], [89, 16], [31, 51], [54, 18], [61, 63], [21, 11], [86, 37]];

const CASTLE_ENDS: [Place; 2] = [[5, 66], [60, 6]];
/// Each is a left, a top, a width and a height.
#[rustfmt::skip]
const ROOMS: [[u32; 4]; 21] = [
    [2, 58, 12, 12], [22, 44, 28, 26], [56, 52, 14, 18], [2, 28, 14, 18], [22, 18, 28, 22],
    [56, 24, 14, 16], [2, 2, 14, 14], [36, 2, 14, 12], [56, 2, 14, 16], [20, 2, 12, 12],
    // The passages.
    [14, 63, 8, 3], [50, 62, 6, 3], [6, 46, 3, 12], [16, 34, 6, 3], [34, 40, 4, 4], [50, 22, 3, 3],
    [52, 22, 6, 3], [62, 40, 3, 12], [7, 16, 3, 12], [16, 6, 20, 3], [66, 18, 3, 6],
];
#[rustfmt::skip]
const PILLARS: [[u32; 4]; 10] = [
    [32, 53, 8, 7], [27, 23, 3, 3], [42, 23, 3, 3], [27, 32, 3, 3], [42, 32, 3, 3],
    [62, 57, 8, 2], [62, 64, 8, 2], [2, 38, 7, 2], [60, 30, 6, 4], [60, 11, 10, 2],
];

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub part: Part,
    pub places: Vec<Place>,
}

impl Part {
    pub fn size(self) -> Place {
        match self {
            Self::Yard => [96, 72],
            Self::Castle => [72, 72],
        }
    }

    /// The mesh's units in a column.
    pub fn scale(self) -> i32 {
        if self == Self::Yard { STEP } else { Point::CELL }
    }

    /// A length in the mesh's units, as the reader is told it.
    pub fn length(self, length: f64) -> f64 {
        length / f64::from(self.scale())
    }

    pub fn usual(self) -> Layout {
        Layout {
            part: self,
            places: if self == Self::Yard { YARD.into() } else { CASTLE_ENDS.into() },
        }
    }
}

fn is_floor([x, y]: Place) -> bool {
    let holds = |&[left, top, width, height]: &[u32; 4]| {
        (x as u32).wrapping_sub(left) < width && (y as u32).wrapping_sub(top) < height
    };
    ROOMS.iter().any(holds) && !PILLARS.iter().any(holds)
}

pub fn name(piece: usize) -> &'static str {
    piece.checked_sub(ENDS).map_or_else(|| ["start", "goal"][piece], |it| OBSTACLES[it].0)
}

impl Layout {
    /// With one piece as near to `place` as the edges allow. An end never enters the castle's walls.
    pub fn with(&self, piece: usize, place: Place) -> Self {
        let place = [0, 1].map(|axis| place[axis].clamp(2, self.part.size()[axis] - 2));
        let mut moved = self.clone();
        if self.part == Part::Yard || is_floor(place) {
            moved.places[piece] = place;
        }
        moved
    }

    pub fn point(&self, piece: usize) -> Point {
        let [x, y] = self.places[piece];
        match self.part {
            Part::Yard => Point::new(x * STEP, y * STEP),
            Part::Castle => Point::centre_of(self.cell(piece)),
        }
    }

    pub fn cell(&self, piece: usize) -> Cell {
        Cell::new(self.places[piece][0] as u32, self.places[piece][1] as u32)
    }

    pub fn outline(&self, piece: usize) -> Vec<Point> {
        let corner = |&[x, y]: &Place| self.point(piece) + Point::new(x * STEP, y * STEP);
        OBSTACLES[piece - ENDS].1.iter().map(corner).collect()
    }

    pub fn outlines(&self) -> Vec<Vec<Point>> {
        (ENDS..self.places.len()).map(|piece| self.outline(piece)).collect()
    }

    pub fn obstacle_at(&self, at: Point) -> Option<usize> {
        (ENDS..self.places.len()).rfind(|&piece| {
            let corners = self.outline(piece);
            let mut sides = corners.iter().zip(corners.iter().cycle().skip(1));
            sides.all(|(&from, &to)| (to - from).cross(at - from) >= 0)
        })
    }

    /// The mesh and, for the castle, the grid that it was made from.
    pub fn build(&self) -> (Mesh, Option<Grid>) {
        let [width, height] = self.part.size();
        if self.part == Part::Yard {
            let mesh = Mesh::among(Point::new(width * STEP, height * STEP), &self.outlines());
            return (mesh.expect("the slopes suit the scale"), None);
        }
        let cells = (0..width * height).map(|at| is_floor([at % width, at / width]).then_some(1));
        let grid =
            Grid::new(width as u32, height as u32, cells, Rules::EIGHT_WAY).expect("it is small");
        (Mesh::of_grid(&grid).expect("its ground is even"), Some(grid))
    }
}
