//! Finding rooms with thin walls, drawn with `+--+`, `o---o`, `|_` or box-drawing characters.

use crate::{
    grids::symbols::{SURE_MARKERS, is_box_drawing, is_in},
    text::{gcd, glyphs, has_word, is_blank, sample},
};

pub const HORIZONTALS: &str = "-_=─━═—–";
pub const VERTICALS: &str = "|│┃║";
/// What stands where walls meet, besides `+` and the box-drawing corners.
pub const POSTS: &str = "oO.:*•·";

/// The lattice that the walls lie on, in glyphs and lines.
pub struct Rooms<'a> {
    pub lines: Vec<&'a str>,
    pub left: usize,
    pub pitch: (usize, usize),
    pub width: usize,
    pub height: usize,
}

pub fn is_corner(glyph: &str) -> bool {
    let is_straight = is_in(HORIZONTALS, glyph) || is_in(VERTICALS, glyph);
    glyph == "+" || (glyph.starts_with(is_box_drawing) && !is_straight)
}

fn has(line: &str, list: &str) -> bool {
    sample(line).contains(|it| list.contains(it))
}

/// The column after a line's last glyph.
fn reach(line: &str) -> usize {
    line.trim_end().chars().count()
}

fn has_corner(line: &str) -> bool {
    glyphs(sample(line)).any(|it| is_corner(it) || is_in(POSTS, it))
}

/// Whether `line` is dashes with blanks where the posts would stand, the first among them.
fn lacks_posts(line: &str) -> bool {
    let is_dash = |glyph| glyph != '_' && HORIZONTALS.contains(glyph);
    let dashes = sample(line).trim();
    line.starts_with(' ') && !dashes.is_empty() && dashes.chars().all(|it| it == ' ' || is_dash(it))
}

/// The tallest drawing among `lines`, if its rooms are of one size and are no table of numbers.
pub fn plan<'a>(lines: &[&'a str]) -> Option<Rooms<'a>> {
    let is_drawn = |line: &str| {
        let has_stroke = has(line, HORIZONTALS) || has(line, VERTICALS) || has_corner(line);
        // A corridor from side to side leaves a blank line.
        let is_corridor = || glyphs(sample(line)).all(|it| it == " " || is_in(SURE_MARKERS, it));
        (has_stroke || is_corridor())
            && !has(line, "#█%")
            && (!has_word(line) || sample(line).starts_with(['|', '│']))
    };
    let is_closed = |line: &str| has(line, HORIZONTALS) && !has(line, VERTICALS);
    let parts_two = |three: &[&str]| {
        let (upper, lower) = (three[0].trim(), three[2].trim());
        let differ = reach(three[0]) != reach(three[2]);
        let are_solid = !upper.contains(' ') && !lower.contains(' ');
        is_blank(three[1]) && is_closed(upper) && is_closed(lower) && (differ || are_solid)
    };
    let is_break = |&at: &usize| {
        !is_drawn(lines[at]) || lines.get(at.wrapping_sub(1)..at + 2).is_some_and(parts_two)
    };
    let mut start = 0;
    let runs = (0..lines.len())
        .filter(is_break)
        .chain([lines.len()])
        .map(|end| &lines[std::mem::replace(&mut start, end + 1)..end]);
    lattice(runs.filter_map(trimmed).min_by_key(|run| usize::MAX - run.len())?)
}

/// From the top wall to the bottom one, without any rule or caption.
fn trimmed<'a, 'b>(run: &'b [&'a str]) -> Option<&'b [&'a str]> {
    let is_edge = |line: &&str| {
        let is_caption =
            has(line, ">0123456789") && !has(line, "+") && !sample(line).contains("--");
        has_corner(line) && (has(line, HORIZONTALS) || has(line, "+")) && !is_caption
    };
    let first = run.iter().position(|line| has(line, VERTICALS))?;
    let is_underscored = run.iter().any(|line| has(line, "_") && has(line, "|"))
        && !run.iter().any(|line| has(line, "+"));
    // Where both ends of the first or last row are open, its outer wall stands alone.
    let is_lone_wall = |at: &usize, strokes: &str, within: &[&str]| {
        let widest = within.iter().map(|line| reach(line)).max().unwrap_or(0);
        let is_bare =
            |line: &str| line.chars().all(|glyph| glyph == ' ' || strokes.contains(glyph));
        run.get(*at)
            .is_some_and(|line| is_bare(line) && (widest - 1..=widest).contains(&reach(line)))
    };
    if let Some(top) = run.iter().position(is_edge).filter(|_| !is_underscored) {
        let bottom = run.iter().rposition(is_edge)?;
        let is_wall = |at: &usize| is_lone_wall(at, "─━═", &run[top..=bottom]);
        let above = (0..top.saturating_sub(1)).rev().find(is_wall);
        return run
            .get(above.unwrap_or(top)..=(bottom + 2..run.len()).find(is_wall).unwrap_or(bottom));
    }
    let (top, last) = (first.checked_sub(1)?, run.iter().rposition(|line| has(line, VERTICALS))?);
    if !is_underscored && let Some(top) = (0..first).rfind(|&at| lacks_posts(run[at])) {
        let bottom = (last + 1..run.len()).find(|&at| lacks_posts(run[at]))?;
        return run.get(top..=bottom);
    }
    // A solid line is a rule.
    let is_wall =
        |at: &usize| is_lone_wall(at, "_", &run[top..=last]) && run[*at].trim().contains(' ');
    let top = top.checked_sub(1).filter(is_wall).unwrap_or(top);
    let last = Some(last + 1).filter(is_wall).unwrap_or(last);
    run.get(top..=last).filter(|run| run[0].contains('_'))
}

/// The pitches across and down that the free ends of walls fall on, counting from column `left`.
/// Double lines and underscores end without a post, and may be all that shows a row or a column.
fn pitch_of_ends(lines: &[&str], left: usize) -> (usize, usize) {
    let (mut across, mut down, mut above) = (0, 0, Vec::new());
    let is_postless = lacks_posts(lines[0]);
    for (y, line) in lines.iter().enumerate() {
        if is_postless && is_blank(line) {
            down = gcd(y, down);
        }
        // Like an underscore, such a dash stops short of its post.
        let plain = |glyph| if is_postless && HORIZONTALS.contains(glyph) { '_' } else { glyph };
        let row: Vec<_> = line.chars().map(plain).collect();
        let at = |row: &[char], x: usize| row.get(x).copied().unwrap_or(' ');
        for x in 0..=row.len().max(above.len()) {
            let post = match (at(&row, x.wrapping_sub(1)), at(&row, x)) {
                (' ', '─' | '━' | '═') | ('_', ' ') => x,
                ('─' | '━' | '═', ' ') | (' ', '_') => x.saturating_sub(1),
                _ => left,
            };
            across = gcd(post.abs_diff(left), across);
            match (at(&above, x), at(&row, x)) {
                (' ', '│' | '┃' | '║') => down = gcd(y, down),
                ('│' | '┃' | '║', ' ') => down = gcd(y - 1, down),
                _ => {}
            }
        }
        above = row;
    }
    (across, down)
}

fn lattice<'a>(lines: &[&'a str]) -> Option<Rooms<'a>> {
    let post = glyphs(lines[0].trim_start()).next().filter(|it| is_in(POSTS, it));
    let (mut first, mut left, mut right, mut across, mut down) = (None, usize::MAX, 0, 0, 0);
    for (y, line) in lines.iter().enumerate() {
        let is_wall_line = !line.contains(|it| VERTICALS.contains(it));
        for (x, glyph) in glyphs(line).enumerate().filter(|(_, it)| *it != " ") {
            let is_post = is_corner(glyph) || (is_wall_line && Some(glyph) == post);
            if is_post || is_in(VERTICALS, glyph) {
                across = gcd(x.abs_diff(*first.get_or_insert(x)), across);
                (left, right) = (left.min(x), right.max(x));
            }
            if is_post || (x > left && x < right && is_in(HORIZONTALS, glyph)) {
                down = gcd(y, down);
            }
        }
    }
    let finer =
        |pitch, of_ends| Some(gcd(pitch, of_ends)).filter(|&finer| finer > 1).unwrap_or(pitch);
    let ends = pitch_of_ends(lines, left);
    let (across, down) = (finer(across, ends.0), finer(down, ends.1));
    // Only underscores and box-drawing characters can show a room and its wall in one line.
    let is_compact = lines[0].contains(|it| it == '_' || is_box_drawing(it));
    let down = if lines[0].contains('_') && !lines[0].contains('+') { 1 } else { down };
    let is_lattice = (2..=8).contains(&across)
        && (1..=across.min(4)).contains(&down)
        && (down > 1 || is_compact);
    let (width, height) =
        (right.checked_sub(left)?.checked_div(across)?, (lines.len() - 1).checked_div(down)?);
    let numbers = lines.iter().flat_map(|line| line.split(|it: char| !it.is_ascii_digit()));
    let is_table = numbers.filter(|number| !number.is_empty()).count() * 2 >= width * height;
    let plan = Rooms { lines: lines.to_vec(), left, pitch: (across, down), width, height };
    (is_lattice && width * height > 1 && !is_table).then_some(plan)
}
