//! One line of a typed graph, in whichever of the usual notations it comes.

use crate::{
    Error, decimal,
    graphs::{
        graph::FINE_PLACES,
        limits::BadWeight,
        source::{Source, shortened},
    },
};
use pathcore::Cost;

#[derive(Clone, Copy, Debug)]
pub struct TypedEdge<'a> {
    pub ends: [&'a str; 2],
    pub weight: Option<Cost>,
    /// Whether it is one-way, if an arrow says.
    pub one_way: Option<bool>,
}

const BOTH_WAYS: [&str; 4] = ["<-->", "<->", "<=>", "↔"];
pub const FORWARDS: [&str; 7] = ["-->", "->", "–>", "=>", "→", "⟶", "⇒"];
const BACKWARDS: [&str; 3] = ["<--", "<-", "←"];
/// Strongest first, so that `New York, Winston-Salem` is split at its comma.
const JOINS: [&str; 13] =
    ["\t", ",", ";", "|", ":", "--", "—", " - ", " – ", " to ", " ", "–", "-"];
const DASHES: [char; 4] = ['-', '–', '—', '−'];
const NOT_IN_NAMES: &str = "\t,;|:=()[]{}→←↔";
const INFINITIES: [&str; 5] = ["∞", "inf", "infinity", "infinite", "oo"];

pub fn is_among(words: &[&str], text: &str) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(text))
}

pub fn is_infinite(text: &str) -> bool {
    is_among(&INFINITIES, text)
}

/// What a spreadsheet saves in place of a value that it could not work out.
pub fn is_formula_error(cell: &str) -> bool {
    is_among(&["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"], cell)
}

/// `None` if the line says nothing.
pub fn read(source: Source<'_>) -> Result<Option<TypedEdge<'_>>, Error> {
    let line = bare(source.1);
    if line.is_empty() {
        return Ok(None);
    }
    let is_gap = |letter: char| letter.is_whitespace() || ",;:=|([{".contains(letter);
    let before = line.trim_end_matches(|letter| !is_gap(letter));
    let (last, front) = (&line[before.len()..], before.trim_end_matches(is_gap));
    let gap = &before[front.len()..];
    let last = last.trim_matches('"');
    let front = front.trim_end_matches([')', ']', '}']);
    // In `A - B - 3` the second dash is no minus sign.
    let front =
        front.strip_suffix(" -").filter(|it| it.contains(" - ")).map_or(front, str::trim_end);

    // In `A -> B 3 4` and `A, B 2,5` the stray number must not become part of a name.
    let is_stray = match gap.trim_matches(' ') {
        "" => ends(front).is_some_and(|edge| {
            edge.ends.iter().any(|name| front.ends_with(name) && ends_in_number(name))
        }),
        _ => {
            gap == ","
                && (ends_in_number(front)
                    || front
                        .rsplit_once(';')
                        .is_some_and(|cells| is_number(cells.1) && cells.0.contains(';')))
        }
    };
    if is_stray && is_number(last) {
        return Err(source.refusal(
            "has more than one number where the weight should be. Write weights like 2.5 or 1200",
        ));
    }
    let edge = match (ends(front), ends(line)) {
        (Some(edge), _) if is_number(last) => {
            TypedEdge { weight: Some(weight(last).map_err(|fault| source.bad_weight(fault))?), ..edge }
        }
        (_, Some(edge)) if !edge.ends.iter().any(|name| name.contains(' ')) => edge,
        (Some(_), _) => return Err(source.refusal(&format!("ends in “{}”, where the weight should be", shortened(last)))),
        _ => return Err(source.refusal("is not two names and a weight, like “A B 3”. If a name has a space in it, use commas: “New York, Boston, 215”")),
    };
    Ok(Some(edge))
}

/// In millionths, to which it is rounded.
pub fn weight(text: &str) -> Result<Cost, BadWeight> {
    let text = text.trim();
    if text.is_empty() {
        return Err(BadWeight::Empty);
    } else if !is_number(text) {
        return Err(BadWeight::NotANumber);
    }
    // A number too long to hold is over any limit.
    let size = decimal::scaled(text.trim_start_matches(DASHES), '.', FINE_PLACES).ok();
    let size = size.and_then(|size| size.try_into().ok()).unwrap_or(Cost::MAX);
    Ok(if text.starts_with(DASHES) { -size } else { size })
}

/// Whether [`weight`] rounds it.
pub fn is_long(text: &str) -> bool {
    let (digits, power) = exponent(text);
    let fraction = digits.split_once('.').map_or("", |halves| halves.1.trim_end_matches('0'));
    fraction.len() as i64 - i64::from(power) > FINE_PLACES.into() && is_number(text)
}

/// The digits, and the power of ten of a number such as `4.5e+00`.
fn exponent(text: &str) -> (&str, i8) {
    let parts = text
        .split_once(['e', 'E'])
        .filter(|(digits, power)| digits.contains('.') || power.starts_with(['+', '-']));
    parts.and_then(|(digits, power)| Some((digits, power.parse().ok()?))).unwrap_or((text, 0))
}

pub fn is_heuristics(line: &str) -> bool {
    ["h(", "H("].iter().any(|opening| bare(line).starts_with(opening))
}

pub fn is_number(text: &str) -> bool {
    let (text, _) = exponent(text);
    let digits = text.strip_prefix(DASHES).or(text.strip_prefix('+')).unwrap_or(text);
    let digits = digits.replacen('.', "", 1);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// A number, or infinity.
pub fn is_value(text: &str) -> bool {
    is_number(text) || is_infinite(text)
}

pub fn ends_in_number(text: &str) -> bool {
    text.rsplit_once(char::is_whitespace).is_some_and(|(_, last)| is_number(last))
}

pub fn uncommented(line: &str) -> &str {
    if ["#", "//"].iter().any(|mark| line.trim_start().starts_with(mark)) {
        return "";
    }
    [" # ", " //"].iter().fold(line, |line, mark| line.split(mark).next().unwrap_or(""))
}

/// Without its comment, its bullet, and the brackets of a tuple.
pub fn bare(line: &str) -> &str {
    let line = uncommented(line.trim());
    let is_bullet = |word: &str| {
        ["-", "*", "•"].contains(&word) || word.strip_suffix(['.', ')']).is_some_and(is_number)
    };
    let line =
        line.split_once(' ').filter(|halves| is_bullet(halves.0)).map_or(line, |halves| halves.1);
    let line =
        line.trim_start_matches(|letter: char| letter.is_whitespace() || "([{|".contains(letter));
    line.trim_end_matches(|letter: char| letter.is_whitespace() || ")]},;|".contains(letter))
}

pub fn has_arrow(text: &str) -> bool {
    arrows().any(|arrow| text.contains(arrow))
}

fn arrows() -> impl Iterator<Item = &'static &'static str> {
    BOTH_WAYS.iter().chain(&FORWARDS).chain(&BACKWARDS)
}

/// Two names and whatever joins them.
pub fn ends(text: &str) -> Option<TypedEdge<'_>> {
    let mark = arrows().chain(&JOINS).find(|&mark| text.contains(mark))?;
    let (one, other) = text.split_once(mark)?;
    let [one, other] = [name(one)?, name(other)?];
    let chained = other.contains(mark);
    // In `A-B 3` the dash is the join, and 3 is no name.
    let dashed = |one: &str, other| one.contains(DASHES) && is_number(other);
    if chained || dashed(one, other) || dashed(other, one) {
        return None;
    }
    let ends = if BACKWARDS.contains(mark) { [other, one] } else { [one, other] };
    let one_way = (!JOINS.contains(mark)).then(|| !BOTH_WAYS.contains(mark));
    Some(TypedEdge { ends, weight: None, one_way })
}

pub fn unquoted(text: &str) -> &str {
    let text = text.trim();
    let quoted = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let inner =
        quoted.into_iter().find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    inner.unwrap_or(text).trim()
}

/// The name that a text is, unless it has marks that would part it.
pub fn name(text: &str) -> Option<&str> {
    let text = unquoted(text);
    let odd = text.is_empty()
        || text.contains(|letter: char| letter.is_control() || NOT_IN_NAMES.contains(letter))
        || has_arrow(text)
        || text.starts_with(DASHES)
        || text.ends_with(DASHES);
    (!odd).then_some(text)
}

/// `h(A) = 4, h(B) = 2`, as each name and its number.
pub fn heuristics(line: &str) -> Option<Vec<(&str, &str)>> {
    let entries = bare(line)[2..].split("h(").flat_map(|part| part.split("H("));
    let read = entries.map(|entry| {
        let (vertex, rest) = entry.split_once(')')?;
        Some((
            name(vertex)?,
            rest.trim_matches(|letter: char| letter.is_whitespace() || "=:,;".contains(letter)),
        ))
    });
    read.collect()
}
