//! Naming the lines that are no part of the grid, and offering to read them.

use crate::{
    grids::reader::Reader,
    text::{self, has_word, is_blank, is_rule, line_range, listed, offset, quoted},
};

/// A table with a rule under each row passes over thousands.
const MOST_NAMED: usize = 8;

/// `used` are the slices that hold the grid, in order. `could_grow` is whether a line beside them
/// could be one more row, as it could not beside a header or a closed list.
pub fn give(reader: &mut Reader, used: &[&str], could_grow: bool) {
    let (Some(top), Some(bottom)) = (used.first(), used.last()) else { return };
    let (first, last) = (reader.line_of(top), reader.line_of(&bottom[bottom.len()..]));
    let end = |part: &str| offset(reader.text, part) + part.len();
    let mut used = used.iter().peekable();
    // Stretches of lines that are passed over, and the first among them that is like another grid.
    let (mut passed, mut rival, mut example) = (Vec::<(usize, usize)>::new(), None, "");
    let (mut is_apart, mut wordless) = (true, 0);
    for (line, number) in text::lines(reader.page).zip(reader.line_of(reader.page)..) {
        while used.next_if(|part| end(part) < offset(reader.text, line)).is_some() {}
        let is_used = used.peek().is_some_and(|part| offset(reader.text, part) <= end(line));
        let is_margin =
            !could_grow || line.len() < top.len() || ![first - 1, last + 1].contains(&number);
        let is_empty = is_margin && is_blank(line.trim_matches(|it| "[]{}(),; ".contains(it)));
        wordless =
            if is_used || is_empty || has_word(line) || is_rule(line) { 0 } else { wordless + 1 };
        if wordless > 1 && rival.is_none_or(|(_, end)| end + 1 == number) {
            rival = Some((number + 1 - wordless, number));
        }
        match passed.last_mut() {
            _ if is_used || is_empty => {}
            Some(stretch) if !is_apart => stretch.1 = number,
            Some(_) => passed.push((number, number)),
            None => (passed, example) = (vec![(number, number)], line.trim()),
        }
        is_apart = is_used || (is_apart && is_empty);
    }

    let Some(&(_, end)) = passed.last() else { return };
    let more = (passed.len() > MOST_NAMED).then(|| format!("more like them up to line {end}"));
    let mut named: Vec<_> = passed.iter().take(MOST_NAMED).copied().map(line_range).collect();
    named[0] += &format!(" ({})", quoted(example));
    let (grid, named) = (line_range((first, last)), listed(named.into_iter().chain(more)));
    reader.announce(format!("The reader found the grid on {grid}, and passed over {named}."));
    let above = passed.iter().rfind(|stretch| stretch.1 < first).map(|it| (it.1, last));
    let below = passed.iter().find(|stretch| stretch.0 > last).map(|it| (first, it.0));
    for lines in [above, below].into_iter().flatten().filter(|_| could_grow).chain(rival) {
        reader.suggest_lines("Read", lines);
    }
}
