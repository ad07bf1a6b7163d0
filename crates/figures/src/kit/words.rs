//! Numbers, lists and verdicts as the pages print them.

use pathcore::{Ties, Verdict};
pub use pathfiles::text::{counted, grouped as count};
use pathfiles::text::{grouped, listed, rounded, shortened};

/// At most `places` decimals, with no trailing zeros: `1,204.5`, `7`.
pub fn number(value: f64, places: usize) -> String {
    grouped(rounded(value, places))
}

/// Exactly `places` decimals, for columns: `7.0`.
pub fn fixed(value: f64, places: usize) -> String {
    grouped(format!("{value:.places$}"))
}

/// `30%`, with a decimal where a whole number would mislead, and never `0%` for something.
pub fn percent(share: f64) -> String {
    match share * 100.0 {
        tiny if tiny > 0.0 && tiny < 0.05 => "under 0.1%".into(),
        small if small < 9.95 => number(small, 1) + "%",
        large => number(large, 0) + "%",
    }
}

/// `1,204th`
pub fn ordinal(value: usize) -> String {
    let ending = match (value % 10, value % 100) {
        (_, 11..=13) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    };
    count(value) + ending
}

/// `A`, `A and B`, `A, B and C`
pub fn list(names: &[&str]) -> String {
    listed(names.iter().map(|&name| name.into()))
}

/// With a capital and a full stop.
pub fn sentence(words: &str) -> String {
    let mut text = format!("{words}.");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// A tie rule, as a label.
pub fn ties(ties: Ties) -> &'static str {
    match ties {
        Ties::Heuristic => "lower heuristic",
        Ties::Name => "reading order",
        Ties::Oldest => "oldest first",
        Ties::Newest => "newest first",
        Ties::Cost | Ties::Heap | Ties::Ranked => ties.id(),
    }
}

/// The first few words of a text, on one line.
pub fn opening_of(text: &str) -> String {
    let lines: Vec<_> =
        text.lines().map(str::trim).filter(|line| !line.is_empty()).take(12).collect();
    shortened(&lines.join(" / "), 40)
}

pub fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Cheapest => "cheapest".into(),
        Verdict::Over(f64::INFINITY) => "over the cheapest, which is free".into(),
        Verdict::Over(excess) => format!("{} over the cheapest", percent(excess)),
        Verdict::Under(0.0) => "level with the grid’s best".into(),
        Verdict::Under(saving) => format!("beats the grid by {}", percent(saving)),
        Verdict::NoRoute => "no route".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!([count(0), count(999), count(1_234_567)], ["0", "999", "1,234,567"]);
        assert_eq!(
            [number(1200.0, 1), number(7.65, 2), number(100.0, 0)],
            ["1,200", "7.65", "100"]
        );
        assert_eq!([ordinal(1), ordinal(112), ordinal(1023)], ["1st", "112th", "1,023rd"]);
        let shares = [0.0, 0.0001, 0.038, 1.02].map(percent);
        assert_eq!(shares, ["0%", "under 0.1%", "3.8%", "102%"]);
    }

    #[test]
    fn verdicts_never_round_a_dearer_route_down_to_the_cheapest() {
        let words = |cost, cheapest| {
            verdict(Verdict::new(pathcore::Algorithm::Greedy, cost, Some(cheapest)))
        };
        assert_eq!(words(Some(0), 0), "cheapest");
        assert_eq!(words(Some(6), 4), "50% over the cheapest");
        assert_eq!(words(Some(100_001), 100_000), "under 0.1% over the cheapest");
        assert_eq!(words(Some(3), 0), "over the cheapest, which is free");
        assert_eq!(words(None, 4), "no route");
    }
}
