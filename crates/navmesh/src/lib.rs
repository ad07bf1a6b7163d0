//! Navigation meshes: the open ground of a level, cut into convex polygons.
//!
//! The walker is a point. It may run along a wall and round a corner, but never between two walls
//! that touch. Coordinates are integers, so every test of which side of a line a point lies on is
//! exact. Only lengths are floats.
//!
//! ```
//! use navmesh::{Mesh, Point, Polyanya};
//! use pathcore::{Cell, Grid, Rules};
//!
//! let grid = Grid::new(3, 2, [Some(1), None, Some(1), Some(1), Some(1), Some(1)], Rules::FOUR_WAY)?;
//! let mesh = Mesh::of_grid(&grid)?;
//! let [from, to] = [Cell::new(0, 0), Cell::new(2, 0)].map(Point::centre_of);
//! let route = Polyanya::default().run(&mesh, from, to).expect("there is a way round");
//! assert_eq!(route.points, [from, Point::new(2, 2), Point::new(4, 2), to]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bridges;
mod build;
mod corridor;
mod funnel;
mod geometry;
mod index;
mod mesh;
mod polyanya;

pub use build::MeshError;
pub use corridor::{Corridor, Hops};
pub use funnel::{Funnel, pull_tight};
pub use geometry::{Point, Portal, Route};
pub use mesh::Mesh;
pub use polyanya::{Cone, Event, Polyanya};
