//! What a way's tags mean for a driver and for a walker.

use roads::Grade;

use crate::towns::{
    access::{Access, Mode, Stated},
    tags::{self, Tags},
};

const WALKING_KMH: f64 = 5.0;
/// For a ferry with no `duration`. It is model-labelled.
const FERRY_KMH: f64 = 10.0;
const DIRECTIONS: [&str; 2] = [":forward", ":backward"];

#[derive(Clone, Debug)]
pub(crate) struct Profile {
    pub name: String,
    pub grade: Grade,
    /// For each mode: along the order of the way's points, and against it.
    passages: [[Option<Passage>; 2]; 2],
    /// What a ferry's timetable gives for the whole way.
    pub hours: Option<f64>,
    /// A speed limit that is not a speed, and was ignored.
    pub odd_limit: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Passage {
    pub kmh: f64,
    pub is_local: bool,
}

impl Profile {
    /// `None` unless the way is a road, a path or a ferry. It may be shut to everyone.
    pub fn of(tags: Tags) -> Option<Self> {
        let kind = kind(tags)?;
        let (grade, usual_kmh) = class(kind);
        let limit = |direction| tags.joined("maxspeed", direction).or(tags.get("maxspeed"));
        let limits = DIRECTIONS.map(limit);
        let passage = |mode: Mode, side: usize| {
            let stated = mode.stated(tags, DIRECTIONS[side]);
            let (is_for_it, kmh) = match mode {
                Mode::Car => (
                    is_for_cars(tags, kind, stated),
                    limits[side].and_then(tags::speed).unwrap_or(usual_kmh),
                ),
                Mode::Foot => (is_for_walkers(tags, kind, stated), WALKING_KMH),
            };
            let access = stated.or(Access::Open).max(by_direction(tags, kind, mode, side));
            let kmh = if grade == Grade::Ferry { usual_kmh } else { kmh };
            (is_for_it && access != Access::Shut)
                .then_some(Passage { kmh, is_local: access == Access::Local })
        };
        let is_impassable = tags.is("impassable", "yes") || tags.is("status", "impassable");
        let passages = Mode::BOTH
            .map(|mode| [0, 1].map(|side| passage(mode, side).filter(|_| !is_impassable)));
        let driven = limits.into_iter().zip(passages[Mode::Car as usize]);
        let mut obeyed = driven.filter_map(|(limit, passage)| passage.and(limit));
        Some(Self {
            name: tags.first(&["name", "ref"]).unwrap_or_default().to_owned(),
            grade,
            passages,
            hours: tags.get("duration").filter(|_| grade == Grade::Ferry).and_then(tags::duration),
            odd_limit: obeyed.find(|limit| tags::speed(limit).is_none()).map(str::to_owned),
        })
    }

    pub fn passages(&self, mode: Mode) -> [Option<Passage>; 2] {
        self.passages[mode as usize]
    }

    pub fn serves(&self, mode: Mode) -> bool {
        self.passages(mode).iter().any(Option::is_some)
    }
}

/// Its `highway`, or a word in place of one.
fn kind<'a>(tags: Tags<'a>) -> Option<&'a str> {
    let is_platform = tags.is("railway", "platform") || tags.is("public_transport", "platform");
    match (tags.get("highway"), tags.get("route")) {
        (Some("proposed"), _) => None,
        (highway @ Some(_), _) => highway,
        (None, route @ Some("ferry" | "shuttle_train")) => route,
        (None, _) => (is_platform || tags.is("man_made", "pier")).then_some("platform"),
    }
}

/// Its grade, and a car's speed where no limit is given. The speeds are model-labelled.
fn class(kind: &str) -> (Grade, f64) {
    match kind {
        "motorway" => (Grade::Freeway, 110.0),
        "trunk" => (Grade::Freeway, 90.0),
        "motorway_link" | "trunk_link" => (Grade::Primary, 60.0),
        "primary" => (Grade::Primary, 65.0),
        "secondary" => (Grade::Secondary, 55.0),
        "tertiary" | "primary_link" | "secondary_link" => (Grade::Secondary, 45.0),
        "unclassified" | "tertiary_link" => (Grade::Minor, 40.0),
        "residential" | "road" => (Grade::Minor, 30.0),
        "service" => (Grade::Minor, 15.0),
        "living_street" => (Grade::Minor, 10.0),
        "ferry" | "shuttle_train" => (Grade::Ferry, FERRY_KMH),
        _ => (Grade::Track, 10.0),
    }
}

fn is_for_cars(tags: Tags, kind: &str, stated: Stated) -> bool {
    match (kind, class(kind).0) {
        _ if tags.is("area", "yes") || tags.is("service", "emergency_access") => false,
        ("track", _) => stated.allows(),
        ("pedestrian", _) => stated.allows() && stated.is_specific,
        // A ferry that names only walkers or bicycles takes no cars.
        (_, Grade::Ferry) => {
            stated.is_specific
                || tags.is("hgv", "yes")
                || tags.first(&["foot", "bicycle"]).is_none()
        }
        (_, grade) => grade != Grade::Track,
    }
}

fn is_for_walkers(tags: Tags, kind: &str, stated: Stated) -> bool {
    let has_sidewalk = matches!(tags.get("sidewalk"), Some("yes" | "both" | "left" | "right"));
    match kind {
        "construction" => false,
        _ if stated.is_specific || has_sidewalk => true,
        _ if tags.is("motorroad", "yes") => false,
        "motorway" | "motorway_link" | "shuttle_train" => false,
        "footway" | "path" | "pedestrian" | "steps" | "track" | "cycleway" | "bridleway"
        | "platform" => true,
        _ => class(kind).0 != Grade::Track,
    }
}

/// What one-way tags say to going along the way's points, as `side` 0, or against them.
fn by_direction(tags: Tags, kind: &str, mode: Mode, side: usize) -> Access {
    let keys: &[_] = match (mode, kind) {
        (Mode::Car, _) => &["oneway:motorcar", "oneway:motor_vehicle", "oneway:vehicle", "oneway"],
        (Mode::Foot, "steps" | "ferry") => &["oneway:foot", "oneway", "conveying"],
        (Mode::Foot, _) => &["oneway:foot", "conveying"],
    };
    let is_against = |(key, value): (&str, &str)| match (key, value) {
        ("conveying", "forward") => Some(side == 1),
        ("conveying", "backward") => Some(side == 0),
        ("conveying", _) => None,
        (_, "yes" | "true" | "1") => Some(side == 1),
        (_, "-1" | "reverse") => Some(side == 0),
        (_, "no" | "false" | "0" | "alternating") => Some(false),
        // Which way it runs depends on the hour.
        (_, "reversible") => Some(true),
        _ => None,
    };
    let is_ring = matches!(tags.get("junction"), Some("roundabout" | "circular"));
    let implied = mode == Mode::Car && side == 1 && (is_ring || kind == "motorway");
    let at_times =
        |&key: &&str| tags.at_times(key).any(|value| is_against((key, value)) == Some(true));
    if keys.iter().find_map(|&key| is_against((key, tags.get(key)?))).unwrap_or(implied) {
        Access::Shut
    } else if keys.iter().any(at_times) {
        Access::Local
    } else {
        Access::Open
    }
}
