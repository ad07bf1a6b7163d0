//! Writes a search on a grid as a short program in Python, JavaScript or C++.
//!
//! A program holds only what its own search and rules need. It counts in the engine's whole
//! numbers, so that its ties fall the same way, and it ends by printing `cost C, N searched`.

mod recipe;

use askama::Template;
use pathcore::{Algorithm, Corners, Grid, Metric, Order, Query, Ties};
use serde::Deserialize;

use recipe::Recipe;

/// A wider or taller grid would bury the search under its data.
pub const LONGEST_SIDE: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Python,
    JavaScript,
    Cpp,
}

/// Why there is no program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// It is not one of the five classic searches, with one of a grid's tie rules.
    Search,
    Size,
    /// Its sums could pass the whole numbers that JavaScript holds exactly.
    Costs,
}

#[derive(Template)]
#[template(path = "search.py.jinja", escape = "none")]
struct Python<'a> {
    r: &'a Recipe,
}

#[derive(Template)]
#[template(path = "search.js.jinja", escape = "none")]
struct JavaScript<'a> {
    r: &'a Recipe,
}

#[derive(Template)]
#[template(path = "search.cpp.jinja", escape = "none")]
struct Cpp<'a> {
    r: &'a Recipe,
}

/// Whether there is a program for a query, without writing it.
pub fn check(grid: &Grid, query: &Query) -> Result<(), Obstacle> {
    if !Algorithm::CLASSIC.contains(&query.algorithm) || !Ties::ON_GRIDS.contains(&query.ties) {
        return Err(Obstacle::Search);
    }
    if grid.width().max(grid.height()) > LONGEST_SIDE {
        return Err(Obstacle::Size);
    }
    let max_edge_cost = u128::from(grid.cost_range().1) * u128::from(recipe::DIAGONAL);
    let estimated_steps = (grid.width() + grid.height()) * recipe::fraction(query.weight)[0];
    let steps = grid.width() * grid.height() + estimated_steps;
    (max_edge_cost * u128::from(steps) < 1 << 53).then_some(()).ok_or(Obstacle::Costs)
}

/// The query must have a goal.
pub fn write(grid: &Grid, query: &Query, language: Language) -> Result<String, Obstacle> {
    check(grid, query)?;
    let r = &Recipe::new(grid, query);
    Ok(match language {
        Language::Python => format!("{}\n", Python { r }),
        Language::JavaScript => format!("{}\n", JavaScript { r }),
        Language::Cpp => format!("{}\n", Cpp { r }),
    })
}
