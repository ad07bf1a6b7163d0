//! What the rows of one grid have in common, and whether a line beside them shares it.

use crate::{
    grids::{
        sort::sorted,
        symbols::{FLOORS, SURE_MARKERS, SURE_WALLS, WALLS, is_cell, is_in, is_value},
        table::Split,
    },
    text::{has_word, is_blank, is_rule, sample},
};

/// The most numbers on a line of sizes or coordinates.
const MOST_FIGURES: usize = 4;

pub enum Verdict {
    Row,
    /// More like a row than a caption.
    Doubtful,
    /// A row only if there are more rows beyond it.
    RowIfInside,
    Text,
}

pub struct Pattern<'a> {
    pub split: Split,
    /// The usual number of cells, and the middle row of that length.
    pub width: usize,
    pub model: &'a str,
    pub has_blank_floor: bool,
    /// What the inner rows are made of.
    symbols: Vec<&'a str>,
    /// The cells from the left edge of the rows to the right.
    span: usize,
    is_size_stated: bool,
}

/// The few small whole numbers that `line` consists of, as in `5 8` or `7x5`.
pub fn figures(line: &str) -> Option<Vec<usize>> {
    let words = sample(line).split([' ', '\t', ',', ';', 'x', '×']).filter(|it| !it.is_empty());
    let number =
        |word: &str| word.parse().ok().filter(|it: &usize| *it < 10_000 && it.to_string() == word);
    let numbers: Vec<_> = words.map(number).collect::<Option<_>>()?;
    ((1..=MOST_FIGURES).contains(&numbers.len()) && !line.contains("xx")).then_some(numbers)
}

/// Whether `line` holds a place such as `3,0`, as no picture does.
pub fn has_place(line: &str) -> bool {
    let is_digit = |it: char| it.is_ascii_digit();
    sample(line)
        .split_once(',')
        .is_some_and(|(x, y)| x.ends_with(is_digit) && y.trim_start().starts_with(is_digit))
}

/// The first cells of `line`, without the blanks round them.
fn cells(split: Split, line: &str) -> Vec<&str> {
    let line = sample(line);
    split.cells(line).take(split.count(line)).skip_while(|cell| cell.is_empty()).collect()
}

impl<'a> Pattern<'a> {
    /// `core` is a run of `lines` that is mostly rows.
    pub fn of(core: &[&'a str], lines: &[&str], split: Split) -> Option<Self> {
        // Where the floor is blank, the blanks that end a row are cells too.
        let length = |line: &str| {
            if split.is_glyphs() { line.chars().take(9999).count() } else { split.count(line) }
        };
        let filled = core.iter().zip(0..).filter(|(line, _)| !is_blank(line));
        let by_length = sorted(filled.map(|(line, at)| (length(line), at)));
        let weight = |&(length, at): &(usize, usize)| if is_rule(core[at]) { 1 } else { length };
        let groups = by_length.chunk_by(|one, other| one.0 == other.0);
        let usual = groups.max_by_key(|group| group.iter().map(weight).sum::<usize>())?;
        let (first, middle, last) =
            (usual[0].1, usual[usual.len() / 2].1, usual[usual.len() - 1].1);
        let (model, width) = (core[middle], split.count(core[middle]));

        // The outermost lines are the ones on trial, so they give no evidence.
        let third = core.len() / 3;
        let inner = &core[(first + 1).min(third)..last.max(core.len() - third)];
        let is_evidence = |line: &&str| {
            length(line) == length(model) || !(is_rule(line) || figures(line).is_some())
        };
        let inner = inner.iter().copied().step_by(inner.len().div_ceil(64));
        let body: Vec<_> = inner
            .filter(|line| is_evidence(line) && line.as_ptr() != model.as_ptr())
            .chain([model])
            .collect();
        let all = sorted(body.iter().flat_map(|line| cells(split, line)));
        let kinds = || all.chunk_by(|one, other| one == other);
        let repeated = || kinds().filter(|kind| kind.len() > 1).map(|kind| kind[0]);
        let symbols: Vec<_> = kinds()
            .filter(|it| it.len() > 1 || !is_in(SURE_MARKERS, it[0]))
            .map(|it| it[0])
            .collect();
        let has_floor = repeated().any(|it| is_in(FLOORS, it))
            || symbols.iter().filter(|it| is_value(it)).count() > 2
            || (symbols.contains(&"0") && symbols.contains(&"1"));
        let has_blank_floor = match split {
            Split::Glyphs(_) => !has_floor || body.iter().any(|it| it.trim().contains("  ")),
            _ => {
                symbols.contains(&"")
                    || body.iter().any(|line| {
                        let is_padded = split.spans(line).count() == split.spans(model).count();
                        is_padded && cells(split, line).len() != cells(split, model).len()
                    })
            }
        };
        let indent = |line: &&str| split.cells(line).position(|cell| !cell.is_empty());
        let rows = || usual.iter().take(64).map(|it| core[it.1]);
        let span = rows()
            .map(|row| split.count(row))
            .max()?
            .checked_sub(rows().filter_map(|row| indent(&row)).min()?)?;
        let size = lines.iter().find_map(|line| figures(line)).filter(|sizes| sizes.len() < 3);
        let is_size_stated = size.is_some_and(|sizes| sizes.contains(&width));
        Some(Self { split, width, model, has_blank_floor, symbols, span, is_size_stated })
    }

    /// Whether `line` is a whole row of blank floor.
    pub fn is_floor(&self, line: &str) -> bool {
        self.has_blank_floor
            && self.split.count(line) == 0
            && self.split.spans(line).nth(self.width.max(self.span).max(2) - 1).is_some()
    }

    /// Whether `line` is a row of spaces that stops short, and that `neighbour` opens onto.
    pub fn is_short_floor(&self, line: &str, neighbour: &str) -> bool {
        let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
        self.has_blank_floor
            && self.split.is_glyphs()
            && indent(line) > indent(neighbour).min(indent(self.model))
            && self.percent_wall(neighbour) < 100
    }

    /// Whether `line` carries on from `neighbour` across a blank line, and begins no other maze.
    pub fn continues(&self, neighbour: &str, line: &str) -> bool {
        let is_border = |line| self.percent_wall(line) >= 80;
        let is_ragged = self.has_blank_floor && !is_border(neighbour);
        (self.is_as_wide(line) || is_ragged)
            && !(is_border(neighbour) && is_border(line))
            && !is_blank(line)
    }

    /// `neighbour` is the row next to `line`, on the side of the grid.
    pub fn judge(&self, line: &str, neighbour: &str, is_upward: bool) -> Verdict {
        let (cells, is_as_wide) = (cells(self.split, line), self.is_as_wide(line));
        let (is_glyphs, wall_beside) = (self.split.is_glyphs(), self.percent_wall(neighbour));
        let (is_beside_border, is_shut_out) = (wall_beside >= 80, wall_beside == 100);
        let is_known = |cell: &&str| self.knows(cell, is_as_wide);
        let known = cells.iter().filter(|cell| !cell.is_empty() && is_known(cell)).count();
        let odd: Vec<_> =
            cells.iter().filter(|cell| !is_known(cell) && !is_in(SURE_MARKERS, cell)).collect();
        let is_wordy = if is_glyphs {
            !odd.is_empty() && has_word(line)
        } else {
            !odd.iter().all(|cell| is_cell(cell))
        };
        let is_sentence = is_wordy
            && match self.split {
                Split::Glyphs(_) => {
                    odd.contains(&&"")
                        || has_word(&cells[..cells.len().min(3)].concat()) && !is_known(&cells[0])
                }
                split => split == Split::Blanks,
            };
        let is_ruler = ["0123", "1234", "0 1 2 3", "1 2 3 4"]
            .iter()
            .any(|count| sample(line).starts_with(count))
            && is_glyphs
            && self.symbols.iter().any(|symbol| is_in(SURE_WALLS, symbol))
            && !line.contains(['#', '.']);
        let is_frame = is_glyphs && is_rule(line) && self.symbols.iter().any(|it| is_in("|│║", it));
        let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
        let is_initials = known == 0 && (is_shut_out || filled > 2);

        let is_row = if cells.is_empty() {
            self.has_blank_floor && !(is_beside_border && self.is_walled())
        } else {
            odd.is_empty() && !is_initials
        };
        let has_odd_markers = (1..=2).contains(&odd.len())
            && filled > 2 * odd.len()
            && !is_wordy
            && !is_beside_border;
        let is_lone_marker = odd.len() == 1 && (is_as_wide || line.starts_with(' '));
        let is_ragged_row = self.has_blank_floor
            && !is_wordy
            && !is_beside_border
            && (known >= 2 * odd.len() || is_lone_marker);
        let is_full_row = is_as_wide
            && known * 3 > cells.len()
            && !is_sentence
            && !(is_wordy && is_beside_border);
        let is_figures = figures(line).is_some()
            && !line.starts_with(' ')
            && (!odd.is_empty() || (is_beside_border && !is_as_wide && line.contains(' ')));
        if is_ruler || (is_glyphs && (is_figures || has_place(line))) {
            Verdict::Text
        } else if !is_as_wide && self.is_coordinates(&cells, is_upward) {
            if figures(line).is_some_and(|it| it.contains(&self.width)) {
                Verdict::Text
            } else {
                Verdict::RowIfInside
            }
        } else if is_row || is_frame || (is_as_wide && has_odd_markers) {
            Verdict::Row
        } else if !odd.is_empty() && !is_shut_out && (is_full_row || is_ragged_row) {
            Verdict::Doubtful
        } else if cells.is_empty()
            || (!is_shut_out && cells.iter().take(2).all(is_known))
            || (is_as_wide && !is_wordy)
        {
            Verdict::RowIfInside
        } else {
            Verdict::Text
        }
    }

    fn is_as_wide(&self, line: &str) -> bool {
        let with_blanks = |line| self.split.spans(line).take(2 * self.width + 99).count();
        self.split.count(line) == self.width
            || (self.has_blank_floor && with_blanks(line) == with_blanks(self.model))
    }

    /// Whether `cell` is of a kind that the rows hold. In a full row, any number is like any other.
    fn knows(&self, cell: &str, is_as_wide: bool) -> bool {
        let is_like = |is_of_kind: &dyn Fn(&str) -> bool| {
            is_of_kind(cell) && self.symbols.iter().any(|it| is_of_kind(it))
        };
        let has_numbers = || self.symbols.iter().filter(|symbol| is_value(symbol)).count() > 2;
        self.symbols.binary_search(&cell).is_ok()
            || (is_as_wide && is_in(".⬛⬜", cell))
            || (is_in(SURE_WALLS, cell)
                && (is_as_wide || !self.symbols.iter().any(|it| is_in(WALLS, it))))
            || (cell.is_empty() && (self.has_blank_floor || !self.split.is_glyphs()))
            || (is_value(cell) && (!self.split.is_glyphs() || has_numbers()))
            || (is_as_wide && (is_like(&is_value) || is_like(&|cell| !is_cell(cell))))
    }

    /// Whether a line of another width is a few numbers and markers, and not a row cut short.
    fn is_coordinates(&self, cells: &[&str], is_upward: bool) -> bool {
        let could_be_cut =
            !is_upward && (self.width < 4 || (cells.len() == 3 && is_value(cells[0])));
        let is_figure =
            |cell: &&str| is_value(cell) || is_in(SURE_MARKERS, cell) || cells == [cells[0], "."];
        !self.has_blank_floor
            && (1..=MOST_FIGURES).contains(&cells.len())
            && cells.iter().all(is_figure)
            && (self.is_size_stated || (cells.len() + 2 <= self.width && !could_be_cut))
    }

    fn is_wall(&self, cell: &str) -> bool {
        is_in(WALLS, cell) || (cell == "0" && self.has_blank_floor)
    }

    fn is_walled(&self) -> bool {
        let cells = cells(self.split, self.model);
        cells.len() >= self.span.clamp(4, 100) && self.is_wall(cells[0])
    }

    fn percent_wall(&self, line: &str) -> usize {
        let cells = cells(self.split, line);
        let walls = cells.iter().filter(|cell| self.is_wall(cell)).count();
        walls * 100 / cells.len().max(self.span.clamp(3, 100))
    }
}
