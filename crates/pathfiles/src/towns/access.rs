//! Who may pass: the access tags of ways and nodes, and barriers.

use crate::towns::tags::{Tags, list};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Car,
    Foot,
}

/// The freest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Access {
    Open,
    /// For trips that begin or end there.
    Local,
    Shut,
}

/// What the access tags say to one traveller.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stated {
    pub access: Option<Access>,
    /// Whether the tag names this mode of travel, and is not plain `access`.
    pub is_specific: bool,
    is_shut_at_times: bool,
}

impl Mode {
    pub(crate) const BOTH: [Self; 2] = [Self::Car, Self::Foot];

    pub(crate) fn user(self) -> &'static str {
        match self {
            Self::Car => "that a car may use",
            Self::Foot => "that a walker may use",
        }
    }

    /// The keys that can speak of it, the most specific first.
    pub(crate) fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Car => &["motorcar", "motor_vehicle", "vehicle", "access"],
            Self::Foot => &["foot", "access"],
        }
    }

    /// `direction` is `:forward` or `:backward` for a way, and empty for a node.
    pub(crate) fn stated(self, tags: Tags, direction: &str) -> Stated {
        let mut is_shut_at_times = false;
        for &key in self.keys() {
            // Of a list, one value that lets you through is enough.
            let meaning = |value| list(value).filter_map(|value| self.meaning(key, value)).min();
            is_shut_at_times |= tags.at_times(key).any(|value| meaning(value) > Some(Access::Open));
            if let access @ Some(_) =
                tags.joined(key, direction).or(tags.get(key)).and_then(meaning)
            {
                return Stated { access, is_specific: key != "access", is_shut_at_times };
            }
        }
        Stated { access: None, is_specific: false, is_shut_at_times }
    }

    fn meaning(self, key: &str, value: &str) -> Option<Access> {
        Some(match value {
            "yes" | "designated" | "official" | "permissive" | "public" | "discouraged" => {
                Access::Open
            }
            // Mappers put these on `access` with vehicles in mind.
            "destination" | "customers" | "unknown" if self == Self::Foot && key == "access" => {
                Access::Open
            }
            "destination" | "customers" | "unknown" => Access::Local,
            "foot" if self == Self::Foot => Access::Open,
            "no" | "private" | "permit" | "residents" | "restricted" | "military" | "emergency"
            | "agricultural" | "forestry" | "delivery" | "service" | "use_sidepath" | "foot"
            | "psv" | "bus" | "taxi" => Access::Shut,
            _ => return None,
        })
    }

    /// Whether it may pass through a node.
    pub(crate) fn through(self, tags: Tags) -> Access {
        let is_stopped =
            tags.get("barrier").is_some_and(|barrier| self.is_stopped_by(barrier, tags));
        self.stated(tags, "").or(if is_stopped { Access::Shut } else { Access::Open })
    }

    fn is_stopped_by(self, barrier: &str, tags: Tags) -> bool {
        match (self, barrier) {
            _ if tags.is("locked", "yes") => true,
            (Self::Foot, "yes" | "wall" | "fence" | "hedge" | "retaining_wall" | "city_wall") => {
                true
            }
            (Self::Foot, _) => false,
            (Self::Car, "kerb") => {
                !matches!(tags.get("kerb"), Some("lowered" | "flush"))
                    && !tags.is("highway", "crossing")
            }
            (Self::Car, "height_restrictor") => {
                let metres = |height: &str| height.trim_end_matches([' ', 'm']).parse::<f64>().ok();
                tags.get("maxheight").and_then(metres).is_some_and(|height| height < 2.0)
            }
            (Self::Car, _) => !matches!(
                barrier,
                "no" | "entrance"
                    | "arch"
                    | "sally_port"
                    | "cattle_grid"
                    | "toll_booth"
                    | "border_control"
                    | "gate"
                    | "lift_gate"
                    | "swing_gate"
                    | "sliding_gate"
            ),
        }
    }
}

impl Stated {
    /// The hour of a trip is not known, so what is shut at times is no way through.
    pub fn or(self, usual: Access) -> Access {
        let least = if self.is_shut_at_times { Access::Local } else { Access::Open };
        self.access.unwrap_or(usual).max(least)
    }

    pub fn allows(self) -> bool {
        self.access.is_some_and(|access| access != Access::Shut)
    }
}
