//! What a file says about its roads, whichever format it was in.

use std::{collections::HashMap, ops::Range};

use roads::LatLon;

use crate::towns::{
    access::{Access, Mode},
    profile::Profile,
    restrictions::Relation,
    tags::Tags,
};

/// The file's units of angle.
const IN_A_DEGREE: f64 = 1e7;

#[derive(Clone, Debug, Default)]
pub struct Extract {
    /// Sorted by id, once the file has been read.
    pub(crate) points: Vec<Point>,
    pub(crate) ways: Vec<Way>,
    /// The ids of every way's points, end to end.
    pub(crate) visits: Vec<i64>,
    /// For each way's id, its place in `ways`.
    pub(crate) way_places: HashMap<i64, usize>,
    pub(crate) relations: Vec<Relation>,
    /// The nodes that someone may not pass freely, and how each mode may.
    barriers: Vec<(i64, [Access; 2])>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Point {
    id: i64,
    angles: [i32; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct Way {
    pub visits: Range<usize>,
    pub profile: Profile,
}

impl Point {
    pub fn place(&self) -> LatLon {
        let [lat, lon] = self.angles.map(|angle| f64::from(angle) / IN_A_DEGREE);
        LatLon::new(lat, lon)
    }
}

impl Extract {
    /// Whether it lists any road for this mode of travel.
    pub fn serves(&self, mode: Mode) -> bool {
        self.ways.iter().any(|way| way.profile.serves(mode))
    }

    pub(crate) fn add_point(&mut self, id: i64, lat: f64, lon: f64) -> Result<(), String> {
        if !(lat.abs() <= 90.0 && lon.abs() <= 180.0) {
            return Err(format!("node {id} is at {lat},{lon}, which is not on the globe"));
        }
        self.points.push(Point {
            id,
            angles: [lat, lon].map(|angle| (angle * IN_A_DEGREE).round() as i32),
        });
        Ok(())
    }

    pub(crate) fn tag_point(&mut self, id: i64, tags: Tags) {
        // Most have no tags, and few of the rest say who may pass.
        let matters = |key: &str| {
            key == "barrier"
                || Mode::BOTH.iter().flat_map(|mode| mode.keys()).any(|stem| key.starts_with(stem))
        };
        if !tags.0.iter().any(|tag| matters(tag.0)) {
            return;
        }
        let access = Mode::BOTH.map(|mode| mode.through(tags));
        if access != [Access::Open; 2] {
            self.barriers.push((id, access));
        }
    }

    pub(crate) fn add_way(&mut self, id: i64, points: impl IntoIterator<Item = i64>, tags: Tags) {
        let Some(profile) = Profile::of(tags) else { return };
        let start = self.visits.len();
        self.visits.extend(points);
        // Files that were joined repeat ways, and a second copy would be free of the restrictions.
        let twin =
            self.way_places.get(&id).map(|&twin| &self.visits[self.ways[twin].visits.clone()]);
        if twin == Some(&self.visits[start..]) {
            return self.visits.truncate(start);
        }
        self.way_places.insert(id, self.ways.len());
        self.ways.push(Way { visits: start..self.visits.len(), profile });
    }

    /// Most of a file's points are the corners of buildings.
    pub(crate) fn keep_points_on_roads(&mut self) {
        let mut wanted = self.visits.clone();
        wanted.sort_unstable();
        self.points.retain(|point| wanted.binary_search(&point.id).is_ok());
        self.points.sort_by_key(|point| point.id);
        self.points.dedup_by_key(|point| point.id);
        self.points.shrink_to_fit();
    }

    /// For each of `points`, whether it may be passed.
    pub(crate) fn access(&self, mode: Mode) -> Vec<Access> {
        let mut all = vec![Access::Open; self.points.len()];
        for &(id, access) in &self.barriers {
            if let Some(point) = self.point_with(id) {
                all[point] = access[mode as usize];
            }
        }
        all
    }

    /// The place in `points` of each point of a way, or `None` where the file lacks it.
    pub(crate) fn points_of(&self, way: &Way) -> Vec<Option<usize>> {
        self.visits[way.visits.clone()].iter().map(|&id| self.point_with(id)).collect()
    }

    pub(crate) fn point_with(&self, id: i64) -> Option<usize> {
        self.points.binary_search_by_key(&id, |point| point.id).ok()
    }
}
