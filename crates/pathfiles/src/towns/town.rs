//! Cuts an extract's ways into roads, at the points where they meet.

use std::{collections::HashMap, ops::Range, sync::Arc};

use roads::{Part, Projection, Road, RoadId, RoadMap, metres_between};

use crate::{
    Error,
    towns::{
        Extract, Mode, Refusal,
        access::Access,
        parts,
        profile::Passage,
        restrictions::{Broken, Cut},
    },
};

#[derive(Clone, Debug)]
pub struct Town {
    pub map: Arc<RoadMap>,
    /// What the reader should know about how the file was understood.
    pub notes: Vec<String>,
}

/// A way, or the part of one between points that the file lacks.
struct Run {
    /// Its place among the extract's ways.
    way: usize,
    /// In the direction of travel, if it is one-way.
    points: Vec<usize>,
    there: Passage,
    back: Option<Passage>,
}

impl Extract {
    pub fn town(&self, mode: Mode) -> Result<Town, Error> {
        let runs = self.runs(mode);
        if runs.is_empty() {
            return Err(
                if self.serves(mode) { Refusal::NoPoints } else { Refusal::NoRoads(mode) }.into()
            );
        }
        let (mut map, roads, points) = self.cut(&runs, mode);
        let mut notes = Vec::new();
        if mode == Mode::Car {
            notes.extend(self.restrict(&mut map, &roads, &points));
            notes.extend(self.odd_limits());
        }
        let (regions, mut map) = (parts::regions(self, &map, &points), Arc::new(map));
        let parts = parts::parts(&map, &regions);
        Arc::make_mut(&mut map).divide(parts, regions);
        Ok(Town { map, notes })
    }

    fn runs(&self, mode: Mode) -> Vec<Run> {
        let mut runs = Vec::new();
        for (index, way) in self.ways.iter().enumerate() {
            let (mut there, mut back, is_reversed) = match way.profile.passages(mode) {
                [Some(there), back] => (there, back, false),
                [None, Some(there)] => (there, None, true),
                [None, None] => continue,
            };
            let mut points = self.points_of(way);
            points.dedup();
            if is_reversed {
                points.reverse();
            }
            let is_whole = !points.contains(&None);
            for known in points.split(Option::is_none).filter(|known| known.len() > 1) {
                let points: Vec<_> = known.iter().flatten().copied().collect();
                if let Some(hours) = way.profile.hours.filter(|_| is_whole) {
                    let kmh = (self.metres(&points) / 1000.0 / hours).max(f64::MIN_POSITIVE);
                    back.iter_mut().chain([&mut there]).for_each(|passage| passage.kmh = kmh);
                }
                runs.push(Run { way: index, points, there, back });
            }
        }
        runs
    }

    /// Returns a map, each way's roads on it, and each junction's place among the points.
    fn cut(&self, runs: &[Run], mode: Mode) -> (RoadMap, Vec<Range<RoadId>>, Vec<usize>) {
        let access = self.access(mode);
        let mut junction_points =
            junctions(runs, self.points.len(), |point| access[point] != Access::Open);
        let mut junction_at = vec![None; self.points.len()];
        (0..).zip(&junction_points).for_each(|(node, &point)| junction_at[point] = Some(node));
        // Each road that comes to a barrier ends at a junction of its own.
        let mut is_taken = vec![false; junction_points.len()];
        let mut end_at = |junction: u32| {
            let point = junction_points[junction as usize];
            if access[point] == Access::Shut
                && std::mem::replace(&mut is_taken[junction as usize], true)
            {
                junction_points.push(point);
                return junction_points.len() as u32 - 1;
            }
            junction
        };

        let (mut names, mut name_ids) = (Vec::new(), HashMap::new());
        let (mut roads, mut roads_of_ways) = (Vec::new(), vec![0..0; self.ways.len()]);
        for Run { way, points, there, back } in runs {
            let profile = &self.ways[*way].profile;
            let name = *name_ids.entry(&profile.name).or_insert_with(|| {
                names.push(profile.name.clone());
                names.len() as u32 - 1
            });
            let cuts: Vec<_> =
                (0..points.len()).filter_map(|at| Some((at, junction_at[points[at]]?))).collect();
            for (&(start, from), &(end, to)) in cuts.iter().zip(&cuts[1..]) {
                let (metres, passages) =
                    (self.metres(&points[start..=end]), [*there, back.unwrap_or(*there)]);
                let is_gated = [start, end].iter().any(|&at| access[points[at]] == Access::Local);
                let road = Road {
                    ends: [from, to].map(&mut end_at),
                    is_one_way: back.is_none(),
                    metres,
                    milliseconds: passages.map(|it| (metres * 3600.0 / it.kmh).ceil() as u64),
                    is_local: passages.map(|it| it.is_local || is_gated),
                    grade: profile.grade,
                    part: Part::Main,
                    name,
                };
                roads.push((road, &points[start + 1..end]));
            }
            roads_of_ways[*way] =
                roads.len() - (roads_of_ways[*way].len() + cuts.len() - 1)..roads.len();
        }

        let projection = Projection::Around(self.points[runs[0].points[0]].place());
        let spot = |&point: &usize| projection.spot(self.points[point].place());
        let mut map = RoadMap::new(projection, junction_points.iter().map(spot).collect(), names);
        for (road, bends) in roads {
            map.add(road, bends.iter().map(spot));
        }
        (map, roads_of_ways, junction_points)
    }

    fn metres(&self, points: &[usize]) -> f64 {
        let place = |point: usize| self.points[point].place();
        points.windows(2).map(|piece| metres_between(place(piece[0]), place(piece[1]))).sum()
    }

    /// Puts the turn restrictions on the map, and returns a note of any that are broken.
    fn restrict(
        &self,
        map: &mut RoadMap,
        roads: &[Range<RoadId>],
        points: &[usize],
    ) -> Option<String> {
        let mut broken = Vec::new();
        for relation in &self.relations {
            match (Cut { extract: self, map, roads, points }).restrictions(relation) {
                Ok(restrictions) => restrictions.into_iter().for_each(|it| map.restrict(it)),
                Err(Broken) => broken.push(relation.id),
            }
        }
        let cause = "members are missing from the file, or do not describe one turn";
        Some(match broken[..] {
            [] => return None,
            [id] => format!("1 turn restriction was skipped, relation {id}: its {cause}."),
            [id, ..] => format!(
                "{} turn restrictions were skipped, such as relation {id}: their {cause}.",
                broken.len()
            ),
        })
    }

    fn odd_limits(&self) -> Option<String> {
        let mut odd = self.ways.iter().filter_map(|way| way.profile.odd_limit.as_ref());
        let example = odd.next()?.escape_debug();
        Some(match odd.count() {
            0 => format!(
                "One speed limit, “{example}”, is not a plain speed, so the usual one for its kind of road was taken."
            ),
            more => format!(
                "{} speed limits, such as “{example}”, are not plain speeds, so the usual ones for their kinds of road were taken.",
                more + 1
            ),
        })
    }
}

/// In order, the points where a run ends, is met again or has a barrier. A loop gets one more, so
/// that no road has both ends at one junction.
fn junctions(runs: &[Run], point_count: usize, is_barrier: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut visits = vec![0_u8; point_count];
    for Run { points, .. } in runs {
        for &point in points.iter().chain([&points[0], &points[points.len() - 1]]) {
            visits[point] = visits[point].saturating_add(1 + u8::from(is_barrier(point)));
        }
    }
    for Run { points, .. } in runs {
        let mut last_junction = points[0];
        for pair in points.windows(2) {
            if pair[1] == last_junction {
                visits[pair[0]] = 2;
            }
            if visits[pair[1]] > 1 {
                last_junction = pair[1];
            }
        }
    }
    (0..point_count).filter(|&point| visits[point] > 1).collect()
}
