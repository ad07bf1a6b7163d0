//! Puts the ends of a trip on the roads.

use pathcore::{Algorithm, Node, Search};

use crate::{Part, Road, RoadId, RoadMap, Router, Spot, map::length};

/// An end is not moved further than this to reach the main network.
const LONGEST_MOVE_METRES: f64 = 2000.0;
/// An end this near a junction is at it, since coordinates are written to about a centimetre.
const AT_A_JUNCTION_METRES: f64 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trip {
    pub start: Stop,
    pub goal: Stop,
}

/// A point on a road.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop {
    pub spot: Spot,
    pub road: RoadId,
    /// How far it is from the road's first end to its second, from 0 to 1.
    pub share: f64,
    /// Whether a nearer road was passed over, because no route could use it.
    pub was_moved: bool,
}

impl Stop {
    /// The junction, if it is at one. A trip that starts there has come by no road in particular.
    pub(crate) fn junction(&self, map: &RoadMap) -> Option<Node> {
        (self.share.fract() == 0.0).then(|| map.roads()[self.road].ends[self.share as usize])
    }
}

impl RoadMap {
    /// The nearest point of any road that `is_wanted`. A tie goes to the road listed first.
    pub fn nearest(&self, spot: Spot, is_wanted: impl Fn(&Road) -> bool) -> Option<Stop> {
        let gap = |[low, high]: [Spot; 2]| {
            spot.distance_squared(Spot::new(
                spot.x.clamp(low.x, high.x),
                spot.y.clamp(low.y, high.y),
            ))
        };
        let mut bundles: Vec<_> =
            self.bundles().map(|(corners, ids)| (gap(corners), ids)).collect();
        tiny_sort::stable::sort_by_key(&mut bundles, |(gap, _)| gap.to_bits());

        let (mut least, mut nearest) = ((f64::INFINITY, 0), None);
        for (gap, ids) in bundles {
            if gap > least.0 {
                break;
            }
            for id in ids.filter(|&id| is_wanted(&self.roads()[id])) {
                for (index, piece) in self.shape(id).windows(2).enumerate() {
                    let point = piece[0].towards(piece[1], spot.share_along(piece[0], piece[1]));
                    if (spot.distance_squared(point), id) < least {
                        (least, nearest) =
                            ((spot.distance_squared(point), id), Some((id, index, point)));
                    }
                }
            }
        }
        let (road, index, spot) = nearest?;
        let shape = self.shape(road);
        let (along, whole) =
            (length(&shape[..=index]) + shape[index].distance(spot), length(shape));
        let share = match along {
            ..=AT_A_JUNCTION_METRES => 0.0,
            _ if whole - along <= AT_A_JUNCTION_METRES => 1.0,
            _ => along / whole,
        };
        Some(Stop { spot, road, share, was_moved: false })
    }
}

impl Router {
    /// The trip between the points of road nearest to two spots. If it has no route, an end that
    /// lies on a scrap is moved to the main network, when that is close by and gives it one.
    ///
    /// # Panics
    /// If the map has no roads.
    pub fn trip(&self, from: Spot, to: Spot) -> Trip {
        let map = self.map();
        let nearest = |spot| map.nearest(spot, |_| true).expect("a map has roads");
        let asked = Trip { start: nearest(from), goal: nearest(to) };
        let part = |stop: Stop| map.roads()[stop.road].part;
        let is_all_main = part(asked.start) == Part::Main && part(asked.goal) == Part::Main;
        if is_all_main || asked.start.road == asked.goal.road || self.has_route(&asked) {
            return asked;
        }

        let moved = |stop: Stop, spot: Spot| {
            let main = map.nearest(spot, |road| road.part == Part::Main);
            let is_close = |main: &Stop| main.spot.distance(stop.spot) <= LONGEST_MOVE_METRES;
            let main = main.filter(|main| part(stop) == Part::Scrap && is_close(main));
            main.map_or(stop, |main| Stop { was_moved: true, ..main })
        };
        let (start, goal) = (moved(asked.start, from), moved(asked.goal, to));
        let remedies = [Trip { start, ..asked }, Trip { goal, ..asked }, Trip { start, goal }];
        remedies.into_iter().find(|trip| self.has_route(trip)).unwrap_or(asked)
    }

    fn has_route(&self, trip: &Trip) -> bool {
        let outcome = self.space(trip).search(Algorithm::Bidirectional, None, &mut Search::new());
        outcome.is_ok_and(|outcome| outcome.route.is_some())
    }
}
