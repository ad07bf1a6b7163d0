//! The engine against slower searches written apart from it, and against known faults.

mod bidirectional;
mod door;
mod faults;
mod games;
mod graphs;
mod landmarks;
mod laws;
mod repainting;
mod reuse;
mod slow;
mod states;
mod trace;
mod units;
mod worlds;
