//! What a figure works out about its level, beyond running searches on it.

pub mod contours;
pub mod crowd;
mod distances;
pub mod pruning;
pub mod range;
pub mod routes;
pub mod shortest;

use super::{Part, view::Facts};
use crate::kit::{board::Board, drawing::Drawing};
use pathcore::{Algorithm, EdgesOnly, Grid, Node, Query, Search};

pub enum Study {
    None,
    Contours(contours::Contours),
    Range(Box<range::Range>),
    Routes(routes::Routes),
    Pruning(pruning::Pruning),
    Shortest(shortest::Shortest),
    Crowd(crowd::Crowd),
}

impl Study {
    /// Starts afresh on a changed drawing. Only a crowd carries on from where it was.
    pub(super) fn follow(&mut self, part: Part, drawing: &Drawing) {
        if let Self::Crowd(crowd) = self {
            return crowd.redirect(drawing);
        }
        *self = match part {
            Part::Contours => Self::Contours(contours::Contours::of(drawing)),
            Part::Range => Self::Range(range::Range::of(drawing).into()),
            Part::Sizes | Part::Hexagons => Self::None,
            Part::Routes | Part::Mud => {
                Self::Routes(routes::Routes::of(drawing, part == Part::Mud))
            }
            Part::Pruning => Self::Pruning(pruning::Pruning::of(drawing)),
            Part::Angles => Self::Shortest(shortest::Shortest::of(drawing)),
            Part::Opening | Part::Crowd => Self::Crowd(crowd::Crowd::on(drawing)),
            Part::Heuristics | Part::Ties | Part::Corners => Self::None,
            Part::Scans | Part::Jumps | Part::Flow => Self::None,
        }
    }

    pub(super) fn ground(&self, board: &mut Board) {
        let theme = board.theme;
        match self {
            Self::Range(range) => {
                board.ground_with(|node, ground| range.tint(node, ground, &theme))
            }
            _ => board.ground(),
        }
    }

    pub(super) fn draw(&self, part: Part, board: &mut Board, step: usize) {
        match self {
            Self::None if part == Part::Hexagons => distances::draw(board),
            Self::None => {}
            Self::Range(range) => range.draw(board),
            Self::Contours(contours) => contours.draw(board),
            Self::Routes(routes) => routes.draw(board, step),
            Self::Pruning(pruning) => pruning.draw(board),
            Self::Shortest(shortest) => shortest.draw(board),
            Self::Crowd(crowd) => crowd.draw(board, part == Part::Crowd),
        }
    }

    pub(super) fn caption(&self, step: usize) -> String {
        match self {
            Self::None => String::new(),
            Self::Range(range) => range.caption(),
            Self::Contours(contours) => contours.caption(),
            Self::Routes(routes) => routes.caption(step),
            Self::Pruning(pruning) => pruning.caption(),
            Self::Shortest(shortest) => shortest.caption(),
            Self::Crowd(crowd) => crowd.caption(),
        }
    }

    pub(super) fn facts(&self) -> Facts {
        let none = Facts::default();
        match self {
            Self::None | Self::Range(_) => none,
            Self::Contours(contours) => Facts { overestimates: contours.overestimates(), ..none },
            Self::Routes(routes) => Facts {
                routes: routes.count(),
                least: routes.cheapest.unwrap_or_default(),
                blind: routes.blind.as_ref().map_or(0.0, |blind| blind.1),
                ..none
            },
            Self::Pruning(pruning) => Facts {
                kept: pruning.count(pruning::Fate::Kept),
                forced: pruning.count(pruning::Fate::Forced),
                ..none
            },
            Self::Shortest(shortest) => Facts { least: shortest.length, ..none },
            Self::Crowd(_) => Facts { walkers: crowd::WALKERS, ..none },
        }
    }
}

/// A finished search, whose parents are the arrows and whose costs are what is left to pay.
pub fn flow_field(grid: &Grid, goals: &[Node]) -> Search {
    let (mut search, query) =
        (Search::new(), Query::from_starts(Algorithm::FlowField, [], goals.to_vec()));
    search.run(&EdgesOnly(grid), &grid.heuristic(goals), &query).expect("a level has a goal");
    search
}
