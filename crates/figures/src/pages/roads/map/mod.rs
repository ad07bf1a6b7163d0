//! Draws a road map: a camera, the roads as a raster, and the marks that go over them.

mod camera;
mod painter;
mod raster;

pub use camera::{Camera, Frame};
pub use painter::{HALO, MapPainter, NIGHT, UNLIT, bow};
pub use raster::Rasters;
