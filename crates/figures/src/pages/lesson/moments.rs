//! The moments that the prose points at, each found by what happens in it.

use pathcore::{Effect, Node, Relaxation};
use serde::{Deserialize, Serialize};

use super::Lesson;
use crate::kit::walkthrough::{Beat, Slide};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Moment {
    Beginning,
    StartTaken,
    FirstOffers,
    RoughOffered,
    /// An offer equals the one that a waiting cell holds.
    OfferTies,
    /// An offer is dearer than the one that a waiting cell holds.
    OfferLoses,
    RoughTaken,
    GoalOffered,
    GoalTaken,
    End,
}

/// What the prose may quote about a moment.
#[derive(Clone, Debug, Serialize)]
pub struct Facts {
    pub position: usize,
    pub taken: usize,
    pub waiting: usize,
    /// The cell that has just been taken, and its cost so far.
    pub cell: Option<(String, f64)>,
    /// The offer that makes the moment: who gets it, its cost, and the cost that it holds after.
    pub offer: Option<(String, f64, f64)>,
}

impl Lesson {
    /// The player's position at `moment`, if the search has such a moment.
    pub fn position_of(&self, moment: Moment) -> Option<usize> {
        self.search.first(|slide| {
            let takes = |wanted: &dyn Fn(Node) -> bool| {
                matches!(slide.beat, Beat::Expand(_)) && slide.current().is_some_and(wanted)
            };
            match moment {
                Moment::Beginning => slide.beat == Beat::Begin,
                Moment::StartTaken => takes(&|node| node == self.field.start),
                Moment::RoughTaken => takes(&|node| self.field.is_rough(node)),
                Moment::GoalTaken => takes(&|node| node == self.field.goal),
                Moment::End => slide.beat == Beat::End,
                _ => self.telling_offer(moment, slide).is_some(),
            }
        })
    }

    fn telling_offer(&self, moment: Moment, slide: Slide) -> Option<Relaxation> {
        slide.relaxations().into_iter().find(|offer| {
            let held = slide.best(offer.node).map_or(0, |held| held.cost);
            match moment {
                Moment::FirstOffers => true,
                Moment::RoughOffered => self.field.is_rough(offer.node),
                Moment::OfferTies => !offer.effect.is_accepted() && offer.cost == held,
                Moment::OfferLoses => offer.cost > held,
                Moment::GoalOffered => offer.node == self.field.goal,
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
        let offer = self.telling_offer(moment, slide).and_then(|offer| {
            holding(offer.node).map(|(name, held)| (name, search.real(offer.cost), held))
        });
        let (taken, waiting) = (slide.expanded(), slide.frontier().len());
        Some(Facts { position, taken, waiting, cell: slide.current().and_then(holding), offer })
    }

    /// How many offers replaced an earlier one.
    pub fn improvements(&self) -> usize {
        let offers = self.search.slides().flat_map(Slide::relaxations);
        offers.filter(|offer| offer.effect == Effect::Improved).count()
    }

    /// The cost of walking due east from the start to the goal, which share a row.
    pub fn straight_cost(&self) -> Option<u32> {
        (self.field.start + 1..=self.field.goal).map(|node| self.field.grid.terrain(node)).sum()
    }

    pub fn moves(&self) -> usize {
        self.search.route().len().saturating_sub(1)
    }
}
