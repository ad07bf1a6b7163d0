//! The moments that the prose points at, each found by what happens in it.

use pathcore::{Effect, Node, Relaxation};
use serde::{Deserialize, Serialize};

use super::Lesson;
use crate::kit::walkthrough::{Beat, Slide};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Moment {
    Beginning,
    StartExpanded,
    FirstRelaxations,
    RoughReached,
    /// A path costs as much as the one that a waiting cell holds.
    Tie,
    /// A path costs more than the one that a waiting cell holds.
    NoImprovement,
    RoughExpanded,
    GoalReached,
    GoalExpanded,
    End,
}

/// What the prose may quote about a moment.
#[derive(Clone, Debug, Serialize)]
pub struct Facts {
    pub position: usize,
    pub expanded: usize,
    pub waiting: usize,
    /// The cell that has just been expanded, and its cost so far.
    pub cell: Option<(String, f64)>,
    /// The relaxation that makes the moment: its cell, its cost, and what the cell holds after.
    pub relaxation: Option<(String, f64, f64)>,
}

impl Lesson {
    /// The player's position at `moment`, if the search has such a moment.
    pub fn position_of(&self, moment: Moment) -> Option<usize> {
        self.search.first(|slide| {
            let expands = |wanted: &dyn Fn(Node) -> bool| {
                matches!(slide.beat, Beat::Expand(_)) && slide.current().is_some_and(wanted)
            };
            match moment {
                Moment::Beginning => slide.beat == Beat::Begin,
                Moment::StartExpanded => expands(&|node| node == self.field.start),
                Moment::RoughExpanded => expands(&|node| self.field.is_rough(node)),
                Moment::GoalExpanded => expands(&|node| node == self.field.goal),
                Moment::End => slide.beat == Beat::End,
                _ => self.telling_relaxation(moment, slide).is_some(),
            }
        })
    }

    fn telling_relaxation(&self, moment: Moment, slide: Slide) -> Option<Relaxation> {
        slide.relaxations().into_iter().find(|relaxation| {
            let held = slide.best(relaxation.node).map_or(0, |held| held.cost);
            match moment {
                Moment::FirstRelaxations => true,
                Moment::RoughReached => self.field.is_rough(relaxation.node),
                Moment::Tie => !relaxation.effect.is_accepted() && relaxation.cost == held,
                Moment::NoImprovement => relaxation.cost > held,
                Moment::GoalReached => relaxation.node == self.field.goal,
                _ => false,
            }
        })
    }

    pub fn facts(&self, moment: Moment) -> Option<Facts> {
        let (search, position) = (&self.search, self.position_of(moment)?);
        let slide = search.slide(position);
        let holding = |node| {
            slide.best(node).map(|held| (search.name(node).to_owned(), search.real(held.cost)))
        };
        let relaxation = self.telling_relaxation(moment, slide).and_then(|relaxation| {
            holding(relaxation.node).map(|(name, held)| (name, search.real(relaxation.cost), held))
        });
        let (expanded, waiting) = (slide.expanded(), slide.frontier().len());
        Some(Facts {
            position,
            expanded,
            waiting,
            cell: slide.current().and_then(holding),
            relaxation,
        })
    }

    /// How many relaxations improved on an earlier path.
    pub fn improvements(&self) -> usize {
        let relaxations = self.search.slides().flat_map(Slide::relaxations);
        relaxations.filter(|relaxation| relaxation.effect == Effect::Improved).count()
    }

    /// The cost of walking due east from the start to the goal, which share a row.
    pub fn straight_cost(&self) -> Option<u32> {
        (self.field.start + 1..=self.field.goal).map(|node| self.field.grid.terrain(node)).sum()
    }

    pub fn moves(&self) -> usize {
        self.search.route().len().saturating_sub(1)
    }
}
