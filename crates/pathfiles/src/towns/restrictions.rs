//! Turn restrictions: what a relation says to a car, and which roads it means.

use std::ops::Range;

use roads::{Heading, Restriction, RestrictionKind, RoadId, RoadMap};

use crate::towns::{
    Extract, Mode,
    tags::{Tags, list},
};

/// No junction needs more, and following them takes time as their square.
const MOST_MEMBERS: usize = 64;

/// A relation's member: its role, whether it is a way or a node, and its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Member {
    From(i64),
    ViaNode(i64),
    ViaWay(i64),
    To(i64),
}

/// A restriction that binds cars, as the file has it.
#[derive(Clone, Debug)]
pub(crate) struct Relation {
    pub id: i64,
    /// `None` if its value is not understood.
    is_only: Option<bool>,
    members: Vec<Member>,
}

/// A relation whose members are missing, or do not make one manoeuvre.
pub(crate) struct Broken;

impl Member {
    pub fn new(role: &str, kind: &str, id: i64) -> Option<Self> {
        match (role, kind) {
            ("from", "way") => Some(Self::From(id)),
            ("via", "node") => Some(Self::ViaNode(id)),
            ("via", "way") => Some(Self::ViaWay(id)),
            ("to", "way") => Some(Self::To(id)),
            _ => None,
        }
    }
}

impl Relation {
    /// `None` unless it is a restriction that binds cars. One that holds at some hours is taken to
    /// hold at all, so that a route is legal whenever it is driven.
    pub fn new(id: i64, tags: Tags, members: impl IntoIterator<Item = Member>) -> Option<Self> {
        let keys = [
            "restriction:motorcar",
            "restriction:motor_vehicle",
            "restriction:vehicle",
            "restriction",
        ];
        tags.get("type").filter(|kind| keys.contains(kind))?;
        let is_car = |vehicle| matches!(vehicle, "motorcar" | "motor_vehicle" | "vehicle");
        if tags.get("except").is_some_and(|vehicles| list(vehicles).any(is_car)) {
            return None;
        }
        let value = keys.iter().find_map(|key| tags.get(key).or_else(|| tags.at_times(key).next()));
        let is_for_others = tags.0.iter().any(|(key, _)| key.starts_with("restriction:"));
        let is_only = match value {
            None if is_for_others => return None,
            Some(value) if value.ends_with("_on_red") => return None,
            Some("none" | "give_way" | "stop") => return None,
            Some(value) if value.starts_with("no_") => Some(false),
            Some(value) if value.starts_with("only_") => Some(true),
            _ => None,
        };
        Some(Self { id, is_only, members: members.into_iter().collect() })
    }

    fn ids(&self, pick: impl Fn(Member) -> Option<i64>) -> Vec<i64> {
        self.members.iter().copied().filter_map(pick).collect()
    }
}

/// How an extract was cut into a map for cars.
pub(crate) struct Cut<'a> {
    pub extract: &'a Extract,
    pub map: &'a RoadMap,
    /// For each of the extract's ways, its roads, in order.
    pub roads: &'a [Range<RoadId>],
    /// For each junction, its place among the extract's points.
    pub points: &'a [usize],
}

impl Cut<'_> {
    /// There are none if no car could break it.
    pub fn restrictions(&self, relation: &Relation) -> Result<Vec<Restriction>, Broken> {
        let is_only =
            relation.is_only.filter(|_| relation.members.len() <= MOST_MEMBERS).ok_or(Broken)?;
        let ways = |ids: Vec<i64>| -> Result<Vec<usize>, Broken> {
            ids.iter().map(|id| self.extract.way_places.get(id).copied().ok_or(Broken)).collect()
        };
        let froms =
            ways(relation.ids(|it| if let Member::From(id) = it { Some(id) } else { None }))?;
        let vias =
            ways(relation.ids(|it| if let Member::ViaWay(id) = it { Some(id) } else { None }))?;
        let tos = ways(relation.ids(|it| if let Member::To(id) = it { Some(id) } else { None }))?;
        let node = match relation
            .ids(|it| if let Member::ViaNode(id) = it { Some(id) } else { None })[..]
        {
            [id] if vias.is_empty() => Some(self.extract.point_with(id).ok_or(Broken)?),
            [] if !vias.is_empty() => None,
            _ => return Err(Broken),
        };
        if froms.is_empty() || tos.is_empty() || is_only && tos.len() > 1 {
            return Err(Broken);
        }

        let is_shut = |&way: &usize| !self.extract.ways[way].profile.serves(Mode::Car);
        let mut restrictions = Vec::new();
        for &from in froms.iter().filter(|from| !is_shut(from)) {
            for &to in &tos {
                let kind = match (is_only, is_shut(&to)) {
                    (false, _) if vias.iter().chain([&to]).any(is_shut) => continue,
                    (false, _) => RestrictionKind::No,
                    (true, false) => RestrictionKind::Only,
                    (true, true) => RestrictionKind::OnlyIntoShutRoad,
                };
                let mut paths = self.paths(from, node, &vias, to);
                if paths.is_empty() {
                    return Err(Broken);
                }
                paths.retain(|path| path.iter().all(|&heading| self.map.allows(heading)));
                match paths.pop() {
                    Some(path) if paths.is_empty() => restrictions.push(Restriction { path, kind }),
                    None if !is_only => {}
                    // It could mean either of two manoeuvres, or demands one against a one-way street.
                    _ => return Err(Broken),
                }
            }
        }
        Ok(restrictions)
    }

    /// Every way of driving off `from`, through `node` or along all of `vias`, and on to `to`. If
    /// that is shut to cars, and so is not on the map, they stop where it begins.
    fn paths(
        &self,
        from: usize,
        node: Option<usize>,
        vias: &[usize],
        to: usize,
    ) -> Vec<Vec<Heading>> {
        let firsts = self
            .headings(from)
            .filter(|&first| node.is_none_or(|node| self.ends(first)[1] == node));
        let (mut paths, way) = (Vec::new(), &self.extract.ways[to]);
        for path in firsts.filter_map(|first| self.along(first, vias)) {
            let reached = self.ends(path[path.len() - 1])[1];
            let lasts = self.headings(to).filter(|&last| self.ends(last)[0] == reached);
            paths.extend(lasts.map(|last| [&path[..], &[last]].concat()));
            if !way.profile.serves(Mode::Car)
                && self.extract.points_of(way).contains(&Some(reached))
            {
                paths.push(path);
            }
        }
        paths
    }

    /// `first`, and then each of `vias` from end to end. They may be listed in any order.
    fn along(&self, first: Heading, vias: &[usize]) -> Option<Vec<Heading>> {
        let (mut path, mut left) = (vec![first], vias.to_vec());
        while !left.is_empty() {
            let reached = self.ends(path[path.len() - 1])[1];
            let (place, onward) = left.iter().enumerate().find_map(|(place, &way)| {
                let roads = self.roads[way].clone();
                let [forwards, backwards] = [
                    Heading::new(roads.clone().next()?, false),
                    Heading::new(roads.clone().next_back()?, true),
                ];
                let onward: Vec<_> = if self.ends(forwards)[0] == reached {
                    roads.map(|road| Heading::new(road, false)).collect()
                } else if self.ends(backwards)[0] == reached {
                    roads.rev().map(|road| Heading::new(road, true)).collect()
                } else {
                    return None;
                };
                Some((place, onward))
            })?;
            left.remove(place);
            path.extend(onward);
        }
        path.windows(2).all(|pair| self.ends(pair[0])[1] == self.ends(pair[1])[0]).then_some(path)
    }

    fn headings(&self, way: usize) -> impl Iterator<Item = Heading> {
        self.roads[way].clone().flat_map(Heading::both)
    }

    /// As points, since a barrier parts the junctions of roads that do meet.
    fn ends(&self, heading: Heading) -> [usize; 2] {
        self.map.ends(heading).map(|junction| self.points[junction as usize])
    }
}
