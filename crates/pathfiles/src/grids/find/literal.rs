//! Grids pasted from programs: lists of lists, and lists of strings.

use super::MOST_LINES;
use crate::{
    Error,
    grids::reader::Reader,
    text::{between, filled_lines, has_word, is_blank, offset, sample},
};

const OPENERS: [char; 3] = ['[', '{', '('];
const QUOTES: [char; 2] = ['"', '\''];

/// The first Python or Java string of several lines, or else all of `text`.
pub fn inside_triple_quotes(text: &str) -> &str {
    let inside = |quotes| Some(text.split_once(quotes)?.1.split_once(quotes)?.0);
    let string = inside("\"\"\"").or_else(|| inside("'''")).map(|it| it.trim_start_matches('\\'));
    let is_picture =
        |it: &&str| filled_lines(it).take(9).filter(|line| !has_word(line)).count() > 1;
    string.filter(is_picture).unwrap_or(text)
}

/// The rows, if the bulk of `text` is a list of them.
pub fn rows<'a>(reader: &mut Reader, text: &'a str) -> Result<Option<Vec<&'a str>>, Error> {
    let lists = longest_series(reader, text)?;
    let one_string = |list: &&'a str| match strings(list)[..] {
        [only] if only.chars().nth(1).is_some() => Some(only),
        _ => None,
    };
    let rows = match lists[..] {
        [] => Vec::new(),
        [list] => match strings(list) {
            rows if rows.len() > 1 && rows.iter().all(|it| it.chars().nth(1).is_some()) => rows,
            // MATLAB ends a row with a semicolon.
            _ => list
                .split([';', '\n', '\r'])
                .filter(|it| !is_blank(it))
                .take(MOST_LINES + 1)
                .collect(),
        },
        _ => lists.iter().map(one_string).collect::<Option<_>>().unwrap_or(lists),
    };
    let found = [quoted_lines(text), rows].into_iter().filter(|rows| is_bulk(text, rows));
    let found = found.max_by_key(|rows| bytes(rows));
    Ok(found.map(|rows| rows.into_iter().map(|it| it.strip_suffix("\\n").unwrap_or(it)).collect()))
}

fn bytes(rows: &[&str]) -> usize {
    rows.iter().map(|row| row.len()).sum()
}

/// Whether `rows` outweigh whatever else in `text` might be a grid.
fn is_bulk(text: &str, rows: &[&str]) -> bool {
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return false };
    let (before, after) = (&text[..offset(text, first)], &text[offset(text, last) + last.len()..]);
    let gaps = rows.windows(2).map(|pair| between(text, pair[0], pair[1])).chain([before, after]);
    let is_rival = |line: &&str| !has_word(line) && !line.contains(|it| "[]{}()\"'`".contains(it));
    let outside = gaps.flat_map(filled_lines).take(MOST_LINES).filter(is_rival);
    let rivals: usize = outside.map(|line| line.trim().len()).sum();
    let is_one_row = || before.trim_end().ends_with("[[") || before.trim() == "[";
    bytes(rows) > rivals && (rows.len() > 1 || is_one_row())
}

/// The insides of the longest series of innermost brackets that stand side by side.
fn longest_series<'a>(reader: &mut Reader, text: &'a str) -> Result<Vec<&'a str>, Error> {
    let (mut best, mut series) = (Vec::new(), Vec::<&str>::new());
    let (mut best_bytes, mut has_twin) = (0, false);
    let mut close = |series: &mut Vec<&'a str>| {
        has_twin |= series.len() > 1 && series.len() == best.len() && bytes(series) == best_bytes;
        if bytes(series) > best_bytes {
            (best_bytes, has_twin) = (bytes(series), false);
            best = std::mem::take(series);
        }
        series.clear();
    };
    let (mut open, mut closer, mut in_comment) = (None, 0, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'\n' | b'\r' => in_comment = false,
            _ if in_comment => {}
            b'#' | b'/' => in_comment = open.is_none() && !series.is_empty(),
            b'=' | b':' if open.is_none() => close(&mut series),
            b'[' | b'{' | b'(' if open.replace(at + 1).is_some() => close(&mut series),
            b']' | b'}' | b')' => match open.take() {
                Some(from) if from == at || series.len() > MOST_LINES => {}
                Some(from) => {
                    // Coordinates in other brackets may follow the rows.
                    if std::mem::replace(&mut closer, byte) != byte {
                        close(&mut series);
                    }
                    series.push(&text[from..at]);
                }
                None => close(&mut series),
            },
            _ => {}
        }
    }
    if let Some(from) = open.filter(|_| series.len() > 1 && is_bulk(text, &series)) {
        let cause = "this row is never closed; is the file cut off?";
        return Err(reader.refusal(&text[from - 1..], cause));
    }
    close(&mut series);

    let mut gaps = best.windows(2).map(|pair| between(text, pair[0], pair[1]));
    let is_elision = |gap: &&str| filled_lines(gap).any(|it| ["...", "...,"].contains(&it.trim()));
    if let Some(gap) = gaps.find(is_elision) {
        return Err(reader.refusal(gap, "rows were left out after this one, where “...” stands"));
    }
    if has_twin && best[0].len() > 2 {
        reader.announce("The file holds more than one list of rows. The first was read.");
    }
    Ok(best)
}

/// The insides of the quotes in `text`.
fn strings(text: &str) -> Vec<&str> {
    let quote = sample(text).chars().find(|it| QUOTES.contains(it));
    quote.iter().flat_map(|&it| text.split(it).skip(1).step_by(2)).take(MOST_LINES + 1).collect()
}

/// The strings of the lines that hold one string and no other data.
fn quoted_lines(text: &str) -> Vec<&str> {
    let only_string = |line| {
        let [string] = strings(line)[..] else { return None };
        let (before, after) = str::split_at(line, offset(line, string));
        let after = after.get(string.len() + 1..)?.trim();
        let has_more =
            before.contains([',', ';', '|']) || after.contains(|it: char| it.is_ascii_digit());
        let is_code =
            after.len() < 3 || after.contains([')', ']', '}']) || after.ends_with(OPENERS);
        (is_code && !has_more && !has_word(string)).then_some(string)
    };
    filled_lines(text).take(MOST_LINES + 1).filter_map(only_string).collect()
}
