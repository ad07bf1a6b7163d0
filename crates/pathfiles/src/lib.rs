#![doc = include_str!("../README.md")]

#[doc(hidden)]
pub mod decimal;
mod doubt;
mod error;
mod format;
#[cfg(feature = "graphs")]
pub mod graphs;
pub mod grids;
mod kind;
#[cfg(feature = "levels")]
pub mod levels;
mod open;
mod options;
#[doc(hidden)]
pub mod text;
#[cfg(feature = "towns")]
pub mod towns;

pub use doubt::Doubt;
pub use error::{Error, ErrorKind, Place};
pub use format::Format;
pub use kind::Kind;
pub use open::*;
pub use options::{FirstLine, Options, Setting};
