//! Which way of cutting lines into cells suits a text. Each line has a vote.

use super::pattern::{figures, has_place};
use crate::{
    decimal::is_numeric,
    grids::{
        symbols::{is_cell, is_value},
        table::Split,
    },
    text::{has_word, is_blank, is_rule, sample},
};

/// A semicolon comes before a comma, which may be a decimal mark.
const SPLITS: [Split; 6] = [
    Split::At(b'\t'),
    Split::At(b';'),
    Split::At(b'|'),
    Split::At(b','),
    Split::Blanks,
    Split::Glyphs(1),
];

/// The split that makes sense of the most cells.
pub fn likeliest_split(lines: &[&str]) -> Option<Split> {
    // A pair of numbers is a size or a place, unless most lines are such pairs.
    let is_pair = |line: &&&str| figures(line).is_some_and(|numbers| numbers.len() == 2);
    let are_pairs_rows = lines.iter().filter(is_pair).count() * 2
        >= lines.iter().filter(|it| !it.is_empty() && !has_word(it)).count();
    let voters = lines.iter().filter(|line| are_pairs_rows || !is_pair(line));
    let ballots: Vec<_> = voters.filter_map(|line| ballot(sample(line))).collect();
    let votes = |split: &Split| -> usize {
        ballots.iter().filter(|it| it.0 == *split).map(|it| it.1).sum()
    };
    let split = SPLITS.into_iter().rev().max_by_key(votes).filter(|split| votes(split) > 0)?;
    Some(if split == Split::Blanks && is_drawn_in_a_digit(lines) {
        Split::Glyphs(1)
    } else {
        split
    })
}

/// Whether the lines are walls of one digit on a floor of spaces, which only look like numbers.
fn is_drawn_in_a_digit(lines: &[&str]) -> bool {
    let is_row = |line: &&str| !has_word(line) && !is_blank(line);
    let rows = || lines.iter().map(|line| sample(line)).filter(is_row).take(99);
    let count = |digit| rows().map(|row| row.matches(digit).count()).sum::<usize>();
    let wall = ('0'..='9').max_by_key(|&digit| count(digit)).unwrap_or('1');
    // A few other digits may mark the ends, or give the size.
    let others = ('0'..='9').map(count).sum::<usize>() - count(wall);
    let has_run = rows().any(|row| row.contains(&wall.to_string().repeat(3)) || row.contains("  "));
    let widths = || rows().skip(1).map(|row| Split::Blanks.count(row));
    (widths().min() != widths().max() || (others == 0 && rows().any(|row| row.contains("111"))))
        && rows().filter(|row| row.contains(['#', '.'])).count() * 3 < rows().count()
        && (others == 0 || (has_run && others <= (count(wall) / 5).min(8)))
}

/// The split that suits `line`, and how many cells it finds.
fn ballot(line: &str) -> Option<(Split, usize)> {
    if is_fence(line) || line.is_empty() {
        return None;
    }
    if is_rule(line) {
        // It may be a wall, but it must not outvote a small table under it.
        return Some((Split::Glyphs(1), 1));
    }
    let tallies = SPLITS.map(|split| (split, tally(line, split)));
    let first = |suits: &dyn Fn(Split, usize, usize) -> bool| {
        let (split, (good, _)) =
            tallies.into_iter().find(|&(split, (good, bad))| suits(split, good, bad))?;
        Some((split, good.max(1)))
    };
    first(&|split, good, bad| !split.is_glyphs() && good > 0 && bad == 0)
        .or_else(|| first(&|split, good, bad| good > bad || has_fields_with_digits(line, split)))
}

/// How many of the pieces of `line` could be cells, and how many could not.
fn tally(line: &str, split: Split) -> (usize, usize) {
    // Between commas, a blank is a cell of floor. Beside tabs and bars it may be only margin.
    let counts_blanks =
        matches!(split, Split::At(b',' | b';')) && split.cells(line).nth(2).is_some();
    let cells = || split.cells(line).filter(|cell| counts_blanks || !cell.is_empty());
    let is_several = cells().nth(1).is_some();
    let is_plausible = match split {
        Split::Glyphs(_) => !has_word(line),
        Split::Blanks if is_several => cells().any(is_value) || line.starts_with(['"', '\'']),
        Split::Blanks => is_numeric(line.trim()) && line.matches('.').count() == 1,
        Split::At(b'|') => {
            is_several && split.cells(line.trim().trim_matches('|')).all(|it| !it.is_empty())
        }
        Split::At(_) => is_several,
    };
    if !is_plausible {
        return (0, 0);
    }
    let good = cells().filter(|cell| is_cell(cell)).count();
    (good, cells().count() - good)
}

/// Whether `line` is more words than cells.
pub fn is_prose(line: &str, split: Split) -> bool {
    let cells = || split.cells(sample(line)).filter(|cell| !cell.is_empty());
    let is_mostly_words = || cells().filter(|cell| is_cell(cell)).count() * 2 < cells().count();
    match split {
        Split::Glyphs(_) => is_fence(line) || has_word(line) || has_place(line),
        _ => is_mostly_words() && !has_fields_with_digits(sample(line), split),
    }
}

/// Whether `line` is like `c1,c2` or `$5;$7`: no picture, though its fields are not numbers.
fn has_fields_with_digits(line: &str, split: Split) -> bool {
    let mut cells = split.cells(line);
    matches!(split, Split::At(b'\t' | b';' | b','))
        && cells.clone().nth(1).is_some()
        && cells.all(|cell| cell.contains(|it: char| it.is_ascii_digit()))
}

/// Whether `line` opens or closes a block of code in Markdown.
fn is_fence(line: &str) -> bool {
    sample(line).starts_with("```")
}
