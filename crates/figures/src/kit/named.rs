//! The engine's settings, under the names that markup gives them.

use pathcore::{Corners, Metric, Moves, Stagger, Ties};
use serde::Deserialize;

pub trait Nameable: Copy + 'static {
    const ALL: &[Self];

    fn name(self) -> &'static str;
}

/// A setting in a command.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String", bound = "")]
pub struct Named<T: Nameable>(pub T);

impl<T: Nameable> TryFrom<String> for Named<T> {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let known = T::ALL.iter().copied().find(|setting| setting.name() == name);
        known.map(Self).ok_or_else(|| format!("there is no setting called “{name}”"))
    }
}

impl Nameable for Moves {
    const ALL: &[Self] = &[Self::Four, Self::Eight];

    fn name(self) -> &'static str {
        match self {
            Self::Four => "four",
            Self::Eight => "eight",
            Self::Six(_) => "six",
        }
    }
}

impl Nameable for Option<Stagger> {
    const ALL: &[Self] = &[
        None,
        Some(Stagger::OddRows),
        Some(Stagger::EvenRows),
        Some(Stagger::OddColumns),
        Some(Stagger::EvenColumns),
    ];

    fn name(self) -> &'static str {
        self.map_or("squares", |stagger| Moves::Six(stagger).id())
    }
}

impl Nameable for Corners {
    const ALL: &[Self] = &Self::ALL;

    fn name(self) -> &'static str {
        self.id()
    }
}

impl Nameable for Ties {
    const ALL: &[Self] = &Self::ON_GRIDS;

    fn name(self) -> &'static str {
        self.id()
    }
}

impl Nameable for Option<Metric> {
    const ALL: &[Self] = &[
        None,
        Some(Metric::Manhattan),
        Some(Metric::Octile),
        Some(Metric::Euclidean),
        Some(Metric::Chebyshev),
    ];

    fn name(self) -> &'static str {
        self.map_or("fitting", Metric::id)
    }
}
