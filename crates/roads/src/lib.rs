//! Road maps, and trips on them between any two points.
//!
//! A [`RoadMap`] is the drawing. A [`Router`] prices the [`Turns`] that it allows and searches
//! them, for a [`Trip`] whose ends may lie between junctions. The result is a [`Drive`], with its
//! line and directions, or an [`Obstacle`].

pub mod albers;
pub mod baked;
mod drive;
mod map;
mod obstacle;
mod plane;
mod router;
mod space;
mod trip;
mod turns;
mod words;

pub use albers::LatLon;
pub use drive::{Drive, Leg, Stretch};
pub use map::{Grade, Heading, Part, Restriction, RestrictionKind, Road, RoadId, RoadMap};
pub use obstacle::{Obstacle, Regions};
pub use plane::{METRES_IN_A_MILE, Projection, Spot, metres_between};
pub use router::{Measure, Router};
pub use space::{ALGORITHMS, TripSpace};
pub use trip::{Stop, Trip};
pub use turns::{Turns, without_penalties};
pub use words::{Units, duration};

/// The ends of the trip that the whole site is about. The coordinates are model-labelled.
pub const CORVALLIS: LatLon = LatLon::new(44.5646, -123.262);
pub const JACKSONVILLE: LatLon = LatLon::new(30.3322, -81.6557);
