//! Writes a search on a grid as a function in Python, JavaScript, C++, C# or GDScript.
//!
//! A program holds only what its own search and rules need. It counts in the engine's whole
//! numbers, so that its ties fall the same way. Its example calls the function on the given grid,
//! and ends by printing `cost C, N searched`.

mod recipe;

use askama::Template;
use pathcore::{Algorithm, Corners, Grid, Metric, Order, Query, Ties, Unit};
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
    CSharp,
    GdScript,
}

/// Why there is no program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// It is not a flow field, or one of the five classic searches with one of a grid's tie rules.
    Search,
    /// A rule, or two together, that the programs lack. It follows "a program for".
    Rule(&'static str),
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

#[derive(Template)]
#[template(path = "search.cs.jinja", escape = "none")]
struct CSharp<'a> {
    r: &'a Recipe,
}

#[derive(Template)]
#[template(path = "search.gd.jinja", escape = "none")]
struct GdScript<'a> {
    r: &'a Recipe,
}

/// Whether there is a program for a query, without writing it.
pub fn check(grid: &Grid, query: &Query, unit: Unit) -> Result<(), Obstacle> {
    let is_known =
        Algorithm::CLASSIC.contains(&query.algorithm) || query.algorithm == Algorithm::FlowField;
    if !is_known || !Ties::ON_GRIDS.contains(&query.ties) {
        return Err(Obstacle::Search);
    }
    let (is_hexagonal, has_fences) =
        (grid.rules().moves.stagger().is_some(), !grid.fences().is_empty());
    let is_guided = matches!(query.algorithm.order(), Order::LowestF | Order::LowestH);
    let lacking = [
        (unit.range.is_some(), "a movement range"),
        (unit.nearest, "going to the nearest cell"),
        (unit.size > 1 && has_fences, "a wide unit among thin walls"),
        (is_hexagonal && has_fences, "hexagons with thin walls"),
        (
            is_hexagonal && is_guided && query.goals.len() > 1,
            "a heuristic on hexagons with several goals",
        ),
    ];
    if let Some((_, rule)) = lacking.into_iter().find(|&(applies, _)| applies) {
        return Err(Obstacle::Rule(rule));
    }
    if grid.width().max(grid.height()) > LONGEST_SIDE {
        return Err(Obstacle::Size);
    }
    let max_edge_cost = u128::from(grid.cost_range().1) * u128::from(recipe::DIAGONAL);
    let estimated_steps = (grid.width() + grid.height()) * recipe::fraction(query.weight)[0];
    let steps = grid.width() * grid.height() + estimated_steps;
    (max_edge_cost * u128::from(steps) < 1 << 53).then_some(()).ok_or(Obstacle::Costs)
}

/// The grid is the ground itself, whatever the unit's size. The query must have a goal.
pub fn write(
    grid: &Grid,
    query: &Query,
    unit: Unit,
    language: Language,
) -> Result<String, Obstacle> {
    check(grid, query, unit)?;
    let r = &Recipe::new(grid, query, unit.size);
    Ok(match language {
        Language::Python => format!("{}\n", Python { r }),
        Language::JavaScript => format!("{}\n", JavaScript { r }),
        Language::Cpp => format!("{}\n", Cpp { r }),
        Language::CSharp => format!("{}\n", CSharp { r }),
        Language::GdScript => format!("{}\n", GdScript { r }),
    })
}
