//! Grids read from Tiled and LDtk maps, pictures and robots' maps.
//!
//! A file opens as a [`Level`]. Its layers of walls, or the picture cut into cells, is a [`Mosaic`] of
//! tiles or colours, and with its walls chosen that is a [`LevelGrid`].

mod ground;
mod level;
mod mosaic;
mod picker;
mod picture;
mod price;
mod tiles;
mod value;
mod walls;

pub use level::Level;
pub use mosaic::Mosaic;
pub use picker::{Command, Picker};
pub use picture::robot::RobotYaml;
pub use tiles::art::Art;
pub use walls::LevelGrid;
