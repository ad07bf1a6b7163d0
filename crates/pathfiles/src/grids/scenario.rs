//! Moving AI scenario files: trips across one map, each with its optimal length.

use crate::{
    Error, ErrorKind,
    text::{self, filled_lines, quoted, sample},
};
use pathcore::Cell;

/// One trip from a Moving AI scenario file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scenario {
    /// The map's file name, without the folders that the scenario puts before it.
    pub map: String,
    /// The map's number of columns.
    pub width: u32,
    /// The map's number of rows.
    pub height: u32,
    /// Where the trip begins.
    pub start: Cell,
    /// Where it ends.
    pub goal: Cell,
    /// The cost of the cheapest route, as the file rounds it.
    pub length: f64,
    /// Its line in the file, counted from 1.
    pub line: usize,
    has_two_decimals: bool,
}

impl Scenario {
    /// Whether `cost` is the file's length, as nearly as the file prints it.
    pub fn matches(&self, cost: f64) -> bool {
        let rounding = if self.has_two_decimals { 0.0051 } else { 0.0 };
        (cost - self.length).abs() <= (1e-5 * self.length.max(1.0)).max(rounding)
    }
}

/// Whether `text` begins as a Moving AI scenario file does.
pub fn is_scenario(text: &str) -> bool {
    let mut lines = filled_lines(text.trim_start_matches('\u{feff}'));
    let is_trip =
        |line| fields(sample(line)).is_some_and(|(map, _)| map.contains(char::is_alphabetic));
    lines.next().and_then(version).is_some() && lines.next().is_none_or(is_trip)
}

/// Reads a Moving AI scenario file. It holds at least one scenario.
pub fn scenarios(text: &str) -> Result<Vec<Scenario>, Error> {
    let text = super::admitted(text)?;
    let mut lines = text::numbered_lines(text).filter(|(_, line)| !line.trim().is_empty());
    let header = lines.next().map_or(text, |(_, line)| line);
    if !matches!(version(header), Some("1" | "1.0")) {
        return Err(text::error_at(text, header, "a scenario file begins with “version 1”"));
    }

    let (mut scenarios, mut places) = (Vec::new(), 0);
    for (line, row) in lines {
        let nine = "a scenario has nine fields: bucket, map, width, height, start x and y, goal x \
                    and y, and length";
        let (path, numbers) = fields(row).ok_or_else(|| text::error_at(text, row, nine))?;
        let refusal =
            |field, what| text::error_at(text, field, format!("{} is not {what}", quoted(field)));
        let whole =
            |at: usize| numbers[at].parse().map_err(|_| refusal(numbers[at], "a whole number"));
        let length = crate::decimal::real(numbers[6]);
        scenarios.push(Scenario {
            map: path.rsplit(['/', '\\']).next().unwrap_or(path).to_owned(),
            width: whole(0)?,
            height: whole(1)?,
            start: Cell::new(whole(2)?, whole(3)?),
            goal: Cell::new(whole(4)?, whole(5)?),
            length: length.ok_or_else(|| refusal(numbers[6], "a length"))?,
            line,
            has_two_decimals: false,
        });
        places = places.max(numbers[6].split_once('.').map_or(0, |(_, fraction)| fraction.len()));
    }
    if scenarios.is_empty() {
        return Err(Error::new(ErrorKind::Empty, "the file lists no scenarios"));
    }
    scenarios.iter_mut().for_each(|scenario| scenario.has_two_decimals = places == 2);
    Ok(scenarios)
}

fn version(line: &str) -> Option<&str> {
    line.trim().strip_prefix("version").map(str::trim)
}

/// The map's path, which may hold spaces, and the seven numbers after it.
fn fields(line: &str) -> Option<(&str, [&str; 7])> {
    let (_bucket, mut rest) = line.trim().split_once([' ', '\t'])?;
    let mut numbers = [""; 7];
    for number in numbers.iter_mut().rev() {
        (rest, *number) = rest.trim_end().rsplit_once([' ', '\t'])?;
    }
    Some((rest.trim(), numbers))
}
