//! Lines cut into cells by the `csv` crate, and the row that heads them.

use super::{Row, Table, cell, columns, numbers::is_measure};
use crate::{
    Error, FirstLine, Options,
    graphs::{line, source::Source},
};

/// A comma comes last, since it is also found in names and numbers.
const DELIMITERS: [u8; 4] = *b"\t;|,";
/// How many rows settle the shape of a table.
pub const SAMPLE: usize = 200;

impl<'a> Table<'a> {
    /// Every line that has a cell is a row. Spaces part the cells if nothing else does.
    pub fn cut(lines: &[Source<'a>]) -> Result<Self, Error> {
        let sample = &lines[..lines.len().min(SAMPLE)];
        let width = |mark| rows(sample, mark).map_or(0, |rows| usual_width(&rows));
        let delimiter = [3, 2]
            .into_iter()
            .find_map(|least| DELIMITERS.into_iter().find(|&mark| width(mark) >= least));
        let delimiter = delimiter.unwrap_or(b' ');
        Ok(Self { heads: Vec::new(), rows: rows(lines, delimiter)?, delimiter: Some(delimiter) })
    }

    pub fn usual_width(&self) -> usize {
        usual_width(&self.rows)
    }

    /// Headings that were typed above a table may be parted in another way than its rows.
    pub fn recut_first_row(&mut self) {
        let width = self.usual_width();
        if let Some(first) = self.rows.first_mut().filter(|row| row.cells.len() < width)
            && let Some(row) = Table::cut(&[first.source]).ok().and_then(|mut it| it.rows.pop())
            && row.cells.len() == width
            && !columns::ends(&row.cells).contains(&None)
        {
            *first = row;
        }
    }

    /// The row of headings, and whether its words leave no doubt that it is one.
    pub fn find_heads(&self, options: &Options) -> Option<(usize, bool)> {
        let width = self.usual_width();
        let first = self.rows.iter().take(SAMPLE).position(|row| row.cells.len() >= width)?;
        if let Some(first_line) = options.first_line {
            return (first_line == FirstLine::Headings).then_some((first, true));
        }
        let wanted: Vec<_> =
            options.columns.as_deref().unwrap_or_default().split(',').map(str::trim).collect();
        let is_known = |&at: &usize| {
            let cells = &self.rows[at].cells;
            let is_wanted =
                |cell: &String| cell.contains(char::is_alphabetic) && line::is_among(&wanted, cell);
            // Two words, far down, are more likely an edge between Start and End.
            let may_head = cells.len() + 1 >= width.min(4) && (at <= first || cells.len() > 2);
            let has_ends = || matches!(columns::ends(cells), [Some(from), Some(to)] if self.stands_apart(at, [from, to]));
            cells.iter().any(is_wanted)
                || may_head
                    && !cells.iter().any(|cell| is_measure(cell.trim_end_matches([')', ']', '}'])))
                    && has_ends()
        };
        match (0..self.rows.len().min(SAMPLE)).find(is_known) {
            Some(known) => Some((known, true)),
            None => self.looks_like_heads(first).then_some((first, false)),
        }
    }

    /// Whether the first row is words that no other row has, and that are unlike the names below it
    /// or speak of neighbours. Lists have no numbers to set their headings apart.
    pub fn has_stray_first_row(&self) -> bool {
        let [first, below @ ..] = &self.rows[..] else { return false };
        let is_word =
            |cell: &String| cell.chars().all(|it| it.is_alphabetic() || " _".contains(it));
        let is_small = |cell: &str| cell.starts_with(char::is_lowercase);
        let is_unlike = first.cells.iter().all(|cell| is_small(cell))
            && !below.iter().any(|row| is_small(row.cell(0)));
        let is_stray = |cell: &String| !below.iter().any(|row| row.cells.contains(cell));
        below.len() > 1
            && first.cells.len() > 1
            && self.delimiter != Some(b' ')
            && (is_unlike && first.cells.iter().any(|cell| cell.len() > 1)
                || columns::says(first.cell(1), &columns::NEIGHBOURS))
            && first.cells.iter().all(|cell| is_word(cell) && is_stray(cell))
    }

    /// Words above numbers are headings in any language.
    fn looks_like_heads(&self, at: usize) -> bool {
        let (cells, below) =
            (&self.rows[at].cells, &self.rows[at + 1..self.rows.len().min(at + SAMPLE)]);
        // Pandas numbers the columns that have no names.
        let is_numbered = cells.len() > 3
            && cells[0].is_empty()
            && cells[1..].iter().zip(0..).all(|(cell, at)| cell.parse() == Ok(at));
        let has_number = |cell: &str| {
            cell.split(|it: char| !it.is_alphanumeric() && it != '_').any(line::is_number)
        };
        let is_wordy =
            !cells.iter().zip(0..).any(|(cell, at)| has_number(cell) || at > 1 && is_measure(cell));
        let is_numeric = |column| {
            2 * below.iter().filter(|row| is_measure(row.cell(column))).count() > below.len()
        };
        let is_island = self.delimiter != Some(b' ')
            && below.len() > 1
            && cells.len() == 2
            && cells.iter().all(|cell| {
                cell.len() > 2 && cell.chars().all(|it| it.is_alphanumeric() || " _".contains(it))
            });
        is_numbered
            || is_wordy
                && ((0..cells.len()).any(is_numeric) || is_island)
                && self.stands_apart(at, [0, 1])
    }

    /// Whether neither of a row's two ends is an end in any other row.
    fn stands_apart(&self, at: usize, ends: [usize; 2]) -> bool {
        let row = &self.rows[at];
        let names = ends.map(|end| row.cell(end));
        let others = self.rows.iter().filter(|other| other.cells != row.cells);
        others
            .flat_map(|other| ends.map(|end| other.cell(end)))
            .all(|name| name.is_empty() || !names.contains(&name))
    }

    /// Takes its headings from a comment such as `# from to weight`, if that is what it is.
    pub fn head_with_remark(&mut self, remark: Source) -> bool {
        let cells =
            Table::cut(&[remark]).ok().and_then(|mut table| table.rows.pop()).map(|row| row.cells);
        let are_heads = |cells: &Vec<String>| {
            cells.len() == self.usual_width()
                && !columns::ends(cells).contains(&None)
                && (cells.len() != 3 || cells.iter().any(|cell| columns::speaks_of_weight(cell)))
        };
        self.heads = cells.filter(are_heads).unwrap_or_default();
        !self.heads.is_empty()
    }

    /// Whether the rows are cells and nothing more, with no arrows, lists or brackets to part them.
    /// `is_sure` is whether the headings name an edge's ends.
    pub fn has_plain_cells(&self, is_sure: bool) -> bool {
        let (rows, width) = (&self.rows[..self.rows.len().min(SAMPLE)], self.usual_width());
        let is_spaced = self.delimiter == Some(b' ');
        let begin_with = |mark: &dyn Fn(usize) -> String| {
            rows.iter().zip(1..).all(|(row, at)| row.source.1.trim_start().starts_with(&mark(at)))
        };
        let are_bulleted = ["- ", "* ", "•"].iter().any(|mark| begin_with(&|_| (*mark).into()))
            || rows.len() > 1 && begin_with(&|at| format!("{at}. "));
        let are_lists =
            rows.iter().all(|row| !row.source.1.starts_with('"') && row.cell(0).contains(':'))
                && !rows.iter().all(|row| row.cell(1).contains(':') && !row.cell(0).contains(": "));
        let marked = || rows.iter().filter(|row| row.has_marks());
        let are_marked = 2 * marked().count() > rows.len()
            || marked().any(|row| is_spaced || row.cells.len() < 3);
        if width < 2 || are_bulleted || are_lists || are_marked {
            return false;
        } else if !self.heads.is_empty()
            && (is_sure || width > 3)
            && (self.heads.len() == width || !is_spaced)
        {
            return true;
        }
        let full = rows.iter().filter(|row| row.cells.len() >= width.min(3)).count();
        if self.heads.is_empty() && rows.iter().any(|row| row.cells.len() < 2)
            || 5 * full < 4 * rows.len()
        {
            return false;
        }
        match width {
            3 if !is_spaced && self.is_numeric(2) => true,
            _ if rows.len() < 2 && self.heads.is_empty() => false,
            // A space may also be inside a name, as in `Lobby Room 101 5`.
            _ if is_spaced => {
                let is_edge = |row: &Row| {
                    row.cells
                        .iter()
                        .map(|cell| line::is_number(cell))
                        .eq([false, false, true, true])
                };
                rows.iter().all(is_edge) && rows.iter().any(|row| row.cell(1) != rows[0].cell(1))
            }
            // `A-B,3` and `A,B 3` are typed edges.
            2 => {
                let is_vertex = |name: &str| {
                    rows.iter().any(|row| row.cell(0) == name.trim_end_matches([':', ' ', '=']))
                };
                let has_weight = |row: &Row| {
                    row.cell(1)
                        .rsplit_once([' ', ':'])
                        .is_some_and(|(name, last)| line::is_number(last) && is_vertex(name))
                };
                self.is_numeric(0) == self.is_numeric(1)
                    && rows.iter().all(|row| row.cells.len() == 2 && !has_weight(row))
            }
            _ => true,
        }
    }

    /// Makes this row the headings. Returns the lines above it, and those that repeat it.
    pub fn head_with(&mut self, row: usize) -> Vec<usize> {
        let mut above: Vec<_> = self.rows.drain(..=row).collect();
        self.heads = above.pop().map(|row| row.cells).unwrap_or_default();
        above.extend(self.rows.extract_if(.., |row| row.cells == self.heads));
        above.iter().map(|row| row.source.0).collect()
    }

    /// A cell too many may be half of `2,5`, of `1,200` or of `Washington, DC`.
    pub fn check_width(&self, options: &Options) -> Result<(), Error> {
        let least = self.rows.iter().map(|row| row.cells.len()).filter(|&length| length > 2).min();
        let width = match self.heads.len() {
            0 if options.columns.is_some() => return Ok(()),
            0 => least.unwrap_or(2).min(self.usual_width()),
            width => width,
        };
        let is_spilt = |row: &&Row| {
            let is_shifted =
                || width > 2 && !is_measure(row.cell(width - 1)) && self.is_numeric(width - 1);
            row.cells.len() > width
                && (self.delimiter == Some(b' ')
                    || line::is_number(row.cell(width))
                    || is_shifted())
        };
        let Some(row) = self.rows.iter().find(is_spilt) else { return Ok(()) };
        Err(row.source.refusal(&format!(
            "has {} cells, in a table of {width} columns. Write weights like 2.5 or 1200, and put quotes round a name that would be cut in two",
            row.cells.len()
        )))
    }
}

impl Row<'_> {
    /// Whether its first cells have, outside quotes, what joins a typed edge or opens a tuple.
    fn has_marks(&self) -> bool {
        let bare: String = self.source.1.split('"').step_by(2).collect();
        let is_joined = |cell: &str| {
            line::has_arrow(cell) || cell.contains("--") || ["-", "–", "to"].contains(&cell)
        };
        let is_open = |cell: &str| {
            cell.matches(['(', '[', '{']).count() > cell.matches([')', ']', '}']).count()
        };
        let has = |cell: &str| {
            (is_joined(cell) || is_open(cell))
                && bare.contains(cell.split('"').next().unwrap_or_default())
        };
        has(self.cell(0)) || has(self.cell(1))
    }
}

/// The commonest length of a row; of two, the longer.
fn usual_width(rows: &[Row]) -> usize {
    let widths = || rows.iter().take(SAMPLE).map(|row| row.cells.len());
    let count = |width| widths().filter(|&other| other == width).count();
    widths().max_by_key(|&width| (count(width), width)).unwrap_or(0)
}

/// Without the empty cells at the end of each, and the empty columns before them all.
fn rows<'a>(lines: &[Source<'a>], delimiter: u8) -> Result<Vec<Row<'a>>, Error> {
    let mark = char::from(delimiter);
    let (mut text, mut sources) = (String::new(), Vec::new());
    for &source in lines.iter().filter(|source| source.1.contains(char::is_alphanumeric)) {
        let line = Some(line::uncommented(source.1).trim_end()).filter(|line| {
            line.ends_with(|it: char| it.is_ascii_digit()) && !source.1.contains('"')
        });
        let line = line.unwrap_or(source.1);
        match delimiter {
            b' ' => text += &line.trim().replace('\t', " "),
            // People put a space before a quote, and `csv` would take that quote as a letter.
            _ => {
                text += &line
                    .trim_start_matches(' ')
                    .replace(&format!("{mark} \""), &format!("{mark}\""))
            }
        }
        text.push('\n');
        sources.push(source);
    }
    let mut builder = csv::ReaderBuilder::new();
    let mut reader =
        builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut rows, mut record) = (Vec::with_capacity(sources.len()), csv::ByteRecord::new());
    for source in sources {
        let is_read = reader.read_byte_record(&mut record).unwrap_or(false);
        let breaks = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte == b'\n').count();
        if !is_read || breaks(record.as_slice()) != breaks(source.1.as_bytes()) {
            return Err(source.refusal("has a quote that never closes"));
        }
        let fields = record.iter().filter(|field| delimiter != b' ' || !field.is_empty());
        let mut cells: Vec<_> = fields
            .map(|field| cell(line::unquoted(str::from_utf8(field).unwrap_or_default())))
            .collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        rows.push(Row { source, cells });
    }
    let margins = rows.iter().filter_map(|row| row.cells.iter().position(|cell| !cell.is_empty()));
    let margin = margins.min().unwrap_or(0);
    rows.retain(|row| !row.cells.is_empty());
    rows.iter_mut().for_each(|row| drop(row.cells.drain(..margin)));
    Ok(rows)
}
