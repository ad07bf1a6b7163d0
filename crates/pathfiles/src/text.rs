//! Lines, glyphs and places in a text, and the wording of numbers and lists.

use std::{fmt::Display, iter};

use crate::{Error, ErrorKind, Kind};

/// How an exported grid begins.
pub const SIGNATURE: &str = "fourways grid";

/// The longest text that is read, unless it is an exported grid: 64 MB.
pub const MAX_BYTES: usize = 64 << 20;

/// The longest exported grid that is read: 256 MB, which holds the largest grid of the longest costs.
pub const MAX_EXPORT_BYTES: usize = 256 << 20;

/// Refuses a file that is past its limit.
pub fn admitted_size(bytes: &[u8]) -> Result<(), Error> {
    let limit = if bytes.starts_with(SIGNATURE.as_bytes()) { MAX_EXPORT_BYTES } else { MAX_BYTES };
    if bytes.len() > limit {
        let cause = format!("the file is larger than the limit of {} MB", limit >> 20);
        return Err(Error::new(ErrorKind::TooLarge, cause));
    }
    Ok(())
}

/// The text without its byte-order mark, or why it cannot be worth reading.
pub fn admitted(text: &str) -> Result<&str, Error> {
    admitted_size(text.as_bytes())?;
    if text.contains('\0') {
        return Err(Kind::Binary.not_text());
    }
    // Ctrl-Z ends files from DOS.
    Ok(text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}'))
}

/// The lines of `text`, whether they end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    iter::from_fn(move || {
        let text = rest.take()?;
        let Some(end) = text.bytes().position(|it| it == b'\n' || it == b'\r') else {
            return Some(text);
        };
        rest = Some(text[end..].strip_prefix("\r\n").unwrap_or(&text[end + 1..]));
        Some(&text[..end])
    })
}

/// Each line, after its number from 1.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(lines(text))
}

/// The lines that hold more than blanks.
pub fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    lines(text).filter(|line| !is_blank(line))
}

/// The first symbol as a reader sees it: a character and the emoji modifiers that follow it.
#[inline]
pub fn first_glyph(text: &str) -> &str {
    if let [0..0x80, 0..0x80, ..] | [0..0x80] = text.as_bytes() {
        return &text[..1];
    }
    let mut is_joined = true;
    let end = text.char_indices().find(|&(_, it)| {
        let modifies = matches!(it, '\u{300}'..='\u{36f}' | '\u{200d}' | '\u{20e3}')
            || matches!(it, '\u{fe0e}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}');
        !std::mem::replace(&mut is_joined, it == '\u{200d}') && !modifies
    });
    &text[..end.map_or(text.len(), |(at, _)| at)]
}

pub fn glyphs(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    iter::from_fn(move || {
        let glyph = first_glyph(text);
        text = &text[glyph.len()..];
        (!glyph.is_empty()).then_some(glyph)
    })
}

pub fn is_blank(text: &str) -> bool {
    text.trim_start().is_empty()
}

/// Enough of a line to tell its kind, so that judging a file takes no longer when it is huge.
pub fn sample(line: &str) -> &str {
    let line = line.trim_start();
    &line[..line.floor_char_boundary(300)]
}

/// Whether `text` holds a word, as against a run of the letters that mazes are drawn with.
pub fn has_word(text: &str) -> bool {
    sample(text).split(|it: char| !it.is_alphabetic()).any(|run| {
        let mut unusual = run.chars().filter(|&it| !"XOSEGFWHBxosegw".contains(it));
        run == "Fig" || unusual.next().is_some_and(|first| unusual.any(|other| other != first))
    })
}

/// Whether `line` only underlines or frames something.
pub fn is_rule(line: &str) -> bool {
    let strokes = || sample(line).chars().filter(|it| !"+|: \t".contains(*it));
    strokes().count() >= 3 && strokes().all(|it| "-=_~─━═".contains(it))
}

/// The first word of `line`, and the rest.
pub fn key_and_value(line: &str) -> (&str, &str) {
    let line = line.trim();
    let (key, value) = line.split_at(line.find([' ', '\t']).unwrap_or(line.len()));
    (key, value.trim_start())
}

/// Where `part`, a slice of `text`, begins in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// What lies between two slices of `text`.
pub fn between<'a>(text: &'a str, first: &str, second: &str) -> &'a str {
    &text[offset(text, first) + first.len()..offset(text, second)]
}

/// From the start of one slice of `text` to the end of another.
pub fn spanning<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    &text[offset(text, first)..offset(text, last) + last.len()]
}

/// The line and column of `part`, a slice of `text`, counted from 1.
pub fn place(text: &str, part: &str) -> (usize, usize) {
    let (index, line) = lines(&text[..offset(text, part)]).enumerate().last().unwrap_or_default();
    (index + 1, line.chars().count() + 1)
}

/// An error at `part`, a slice of `text`.
pub fn error_at(text: &str, part: &str, cause: impl Into<String>) -> Error {
    let (line, column) = place(text, part);
    let error = Error::new(ErrorKind::Malformed, cause).with_place(line, Some(column));
    error.prefixed(&format!("line {line}, column {column}: "))
}

/// A piece of the file, made safe to show in a message and cut to `most` characters.
pub fn shortened(part: &str, most: usize) -> String {
    let safe = |it: char| if it.is_control() && it != '\t' { '\u{fffd}' } else { it };
    part.chars().take(most).map(safe).chain(part.chars().nth(most).map(|_| '…')).collect()
}

pub fn quoted(part: &str) -> String {
    if part.is_empty() { "a blank".to_owned() } else { format!("“{}”", shortened(part, 24)) }
}

/// "line 4" or "lines 4–6".
pub fn line_range((first, last): (usize, usize)) -> String {
    if first == last { format!("line {first}") } else { format!("lines {first}–{last}") }
}

/// A number with commas between its thousands: `1,932`, `-1,204.5`.
pub fn grouped(number: impl Display) -> String {
    let mut text = number.to_string();
    let mut at = text.find('.').unwrap_or(text.len());
    while at > 3 && text.as_bytes()[at - 4].is_ascii_digit() {
        at -= 3;
        text.insert(at, ',');
    }
    text
}

/// At most `places` decimals, with no zeros at the end: `1204.5`, `7`.
pub fn rounded(number: f64, places: usize) -> String {
    let text = format!("{number:.places$}");
    if places == 0 { text } else { text.trim_end_matches('0').trim_end_matches('.').to_owned() }
}

/// `1 cell`, `1,932 cells`, `2 vertices`
pub fn counted(count: usize, noun: &str) -> String {
    let (stem, ending) = match noun.strip_suffix("ex") {
        _ if count == 1 => (noun, ""),
        Some(stem) => (stem, "ices"),
        None if noun.ends_with('s') || noun.ends_with("ch") => (noun, "es"),
        None => (noun, "s"),
    };
    format!("{} {stem}{ending}", grouped(count))
}

/// "a, b and c".
pub fn listed(items: impl Iterator<Item = String>) -> String {
    match &items.collect::<Vec<_>>()[..] {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        few => few.concat(),
    }
}

pub fn gcd(mut one: usize, mut other: usize) -> usize {
    while other != 0 {
        (one, other) = (other, one % other);
    }
    one
}
