//! An element's tags, and the small grammars of their values.

const KM_IN_A_MILE: f64 = roads::METRES_IN_A_MILE / 1000.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tags<'a>(pub &'a [(&'a str, &'a str)]);

impl<'a> Tags<'a> {
    pub fn get(self, key: &str) -> Option<&'a str> {
        self.joined(key, "")
    }

    /// The value of the key that is `stem` and then `ending`.
    pub fn joined(self, stem: &str, ending: &str) -> Option<&'a str> {
        let is_it = |key: &str| {
            key.len() == stem.len() + ending.len() && key.strip_prefix(stem) == Some(ending)
        };
        self.0.iter().find(|tag| is_it(tag.0)).map(|tag| tag.1.trim())
    }

    /// The value of the first of `keys` that is present.
    pub fn first(self, keys: &[&str]) -> Option<&'a str> {
        keys.iter().find_map(|key| self.get(key))
    }

    pub fn is(self, key: &str, value: &str) -> bool {
        self.get(key) == Some(value)
    }

    /// What `key:conditional` says at some times, as in `no @ (Mo-Fr 07:00-09:00)`. A condition
    /// that compares, such as `weight>7.5`, is about larger vehicles.
    pub fn at_times(self, key: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        let pieces = self.joined(key, ":conditional").unwrap_or_default().split('@');
        let timed =
            pieces.clone().zip(pieces.skip(1)).filter(|(_, when)| !when.contains(['<', '>']));
        timed.filter_map(|(before, _)| before.rsplit(';').next()).map(str::trim)
    }
}

pub(crate) fn list(value: &str) -> impl Iterator<Item = &str> {
    value.split([';', ',']).map(str::trim)
}

/// `50`, `30 mph`, `none` or a zone such as `RU:urban`, in km/h.
pub(crate) fn speed(limit: &str) -> Option<f64> {
    match limit.split_once(':') {
        Some((country, zone)) => zone_speed(&country.to_ascii_uppercase(), zone),
        None => signed_speed(limit),
    }
}

/// The commonest limit for each kind of zone, and some countries' own, after OSRM's car profile.
fn zone_speed(country: &str, zone: &str) -> Option<f64> {
    Some(match (country, zone) {
        ("BY" | "RU", "urban") => 60.0,
        (_, "urban") => 50.0,
        ("AT" | "DE", "rural") => 100.0,
        ("CH" | "DK" | "FR" | "NL" | "NO", "rural") => 80.0,
        (_, "rural") => 90.0,
        ("AT" | "CH" | "NL" | "RO", "trunk") => 100.0,
        ("BY" | "NO" | "RU", "motorway") | (_, "trunk") => 110.0,
        ("BE" | "CH", "motorway") => 120.0,
        ("GB" | "UK", "motorway" | "nsl_dual") => 70.0 * KM_IN_A_MILE,
        (_, "motorway") => 130.0,
        (_, "nsl_single") => 60.0 * KM_IN_A_MILE,
        ("RU", "living_street") => 20.0,
        (_, "living_street") => 7.0,
        _ => {
            let unit = if matches!(country, "GB" | "UK") { KM_IN_A_MILE } else { 1.0 };
            signed_speed(zone.trim_start_matches("zone").trim_start_matches(':'))? * unit
        }
    })
}

fn signed_speed(limit: &str) -> Option<f64> {
    let digits =
        limit.find(|sign: char| !sign.is_ascii_digit() && sign != '.').unwrap_or(limit.len());
    let unit = match (&limit[..digits], limit[digits..].trim()) {
        ("", "none") => return Some(130.0),
        ("", "walk") => return Some(5.0),
        (_, "" | "km/h" | "kmh" | "kph") => 1.0,
        (_, "mph") => KM_IN_A_MILE,
        (_, "knots") => 1.852,
        _ => return None,
    };
    let number: f64 = limit[..digits].parse().ok()?;
    Some(number * unit).filter(|kmh| (1.0..=300.0).contains(kmh))
}

/// `MM`, `HH:MM`, `HH:MM:SS` or `PT1H30M`, in hours.
pub(crate) fn duration(text: &str) -> Option<f64> {
    let part =
        |digits: &str, in_an_hour: f64| Some(f64::from(digits.parse::<u16>().ok()?) / in_an_hour);
    let hours = match (text.strip_prefix("PT"), &text.split(':').collect::<Vec<_>>()[..]) {
        (Some(parts), _) => {
            let units = [('H', 1.0), ('M', 60.0), ('S', 3600.0)];
            let read = |text: &str| {
                units.iter().find_map(|&(unit, share)| part(text.strip_suffix(unit)?, share))
            };
            parts.split_inclusive(['H', 'M', 'S']).map(read).sum()
        }
        (None, [minutes]) => part(minutes, 60.0),
        (None, parts) if parts.len() <= 3 => {
            parts.iter().zip([1.0, 60.0, 3600.0]).map(|(digits, share)| part(digits, share)).sum()
        }
        _ => None,
    };
    hours.filter(|&hours| hours > 0.0 && hours < 1000.0)
}
