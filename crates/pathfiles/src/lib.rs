#![doc = include_str!("../README.md")]

#[doc(hidden)]
pub mod decimal;
#[cfg(feature = "graphs")]
pub mod graphs;
pub mod grids;
#[cfg(feature = "levels")]
pub mod levels;
#[doc(hidden)]
pub mod text;
#[cfg(feature = "towns")]
pub mod towns;
