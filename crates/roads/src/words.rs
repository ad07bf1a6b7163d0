//! Distances and times as a driver says them.

use crate::METRES_IN_A_MILE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Units {
    Miles,
    Kilometres,
}

impl Units {
    pub fn distance(self, metres: f64) -> String {
        let (amount, unit) = match self {
            Self::Miles => (metres / METRES_IN_A_MILE, "mi"),
            Self::Kilometres if metres < 999.5 => return format!("{metres:.0} m"),
            Self::Kilometres => (metres / 1000.0, "km"),
        };
        match amount.round() as u64 {
            _ if amount < 99.95 => format!("{amount:.1} {unit}"),
            whole @ ..1000 => format!("{whole} {unit}"),
            whole => format!("{},{:03} {unit}", whole / 1000, whole % 1000),
        }
    }
}

/// `40 s`, `12 min`, `43 h 35 min`
pub fn duration(seconds: f64) -> String {
    match (seconds / 60.0).round() as u64 {
        _ if seconds < 59.5 => format!("{seconds:.0} s"),
        minutes @ ..60 => format!("{minutes} min"),
        minutes => format!("{} h {} min", minutes / 60, minutes % 60),
    }
}
