//! Graphs as people type them and programs save them.

mod dimacs;
mod handouts;
mod saved;
mod tables;
mod typed;
