//! An adjacency matrix, with or without names along its top and down its side.

use crate::{
    Doubt, Error, Format, Options,
    graphs::{
        limits::Limits,
        line::{self, TypedEdge, is_number},
        parts::{Parts, two_way_doubt},
        source::{Source, shortened},
    },
    text::counted,
};

use super::gaps::{Entry, Gaps};

const UNFILLED: [&str; 6] = ["", "-", "–", "—", ".", "_"];
const BARRED: [&str; 9] = ["∞", "inf", "infinity", "none", "null", "nil", "x", "×", "oo"];
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

type Row<'a> = (Source<'a>, Vec<&'a str>);

/// Lines that have the shape of a matrix. They may yet be meant as edges.
pub struct Matrix<'a> {
    header: Option<Row<'a>>,
    /// Empty if the rows have no names.
    labels: Vec<&'a str>,
    rows: Vec<Row<'a>>,
    /// The names to use if the text gives none.
    stand_ins: Vec<String>,
}

impl<'a> Matrix<'a> {
    pub fn find(lines: &[Source<'a>]) -> Option<Self> {
        // This spares a long list of edges from being cut into cells.
        let longest = lines.iter().map(|source| source.1.len()).max()?;
        let filled = lines.iter().filter(|source| source.1.contains(char::is_alphanumeric));
        (filled.count() <= longest + 3).then_some(())?;
        let mut rows = rows(lines);
        Self::among(&rows).or_else(|| {
            // A spreadsheet may save empty rows, and an empty last column.
            rows.retain(|row| row.1.iter().any(|cell| !cell.is_empty()));
            if rows.iter().all(|row| row.1.last() == Some(&"")) {
                rows.iter_mut().for_each(|row| row.1.truncate(row.1.len() - 1));
            }
            Self::among(&rows)
        })
    }

    fn among(rows: &[Row<'a>]) -> Option<Self> {
        Self::square(None, rows).or_else(|| {
            let (first, rest) = rows.split_first()?;
            let is_size = matches!(first.1[..], [size] if size.parse() == Ok(rest.len()));
            Self::square((!is_size).then_some(first), rest)
        })
    }

    fn square(header: Option<&Row<'a>>, rows: &[Row<'a>]) -> Option<Self> {
        let (size, mut rows, mut header) = (rows.len(), rows.to_vec(), header.cloned());
        fill_triangle(&mut rows);
        let mut labels = Vec::new();
        if rows.iter().all(|row| row.1.len() == size + 1) {
            labels = rows.iter_mut().map(|row| row.1.remove(0)).collect();
        }
        if let Some((_, names)) = header.as_mut().filter(|row| row.1.len() == size + 1) {
            names.remove(0);
        }
        // Numbers pass for names only where they count the vertices, and `--` joins an edge.
        let are_names = |names: &[&str]| {
            let counts = |first| names.iter().zip(first..).all(|(name, n)| name.parse() == Ok(n));
            names.len() == size
                && !names.iter().any(|name| name.contains("--"))
                && (counts(0_u32)
                    || counts(1)
                    || !names.iter().any(|name| is_box(name) && !is_x(name)))
        };
        let fits = size > 1
            && rows.iter().all(|row| row.1.len() == size && row.1.iter().all(|cell| is_box(cell)))
            && header.as_ref().is_none_or(|row| are_names(&row.1))
            && (labels.is_empty() || are_names(&labels));
        let stand_in = |index: usize| {
            if size <= LETTERS.len() {
                LETTERS[index..=index].into()
            } else {
                (index + 1).to_string()
            }
        };
        fits.then(|| Self { header, labels, rows, stand_ins: (0..size).map(stand_in).collect() })
    }

    /// Three lines of three numbers, for one, are also three edges.
    pub fn could_be_edges(&self) -> bool {
        let mut lines = self.header.iter().chain(&self.rows);
        lines.all(|row| line::read(row.0).is_ok())
    }

    /// Whether anything but its shape speaks for a matrix, and against a table with headings.
    pub fn is_likely(&self) -> bool {
        let is_lettered = |row: &Row| row.1.iter().all(|name| name.chars().count() <= 2);
        self.has_empty_diagonal()
            || !self.labels.is_empty()
            || self.rows.len() > 3
            || self.header.as_ref().is_none_or(is_lettered)
    }

    /// A matrix rarely has an edge from a vertex to itself, and edges rarely fall into this pattern.
    pub fn has_empty_diagonal(&self) -> bool {
        let mut diagonal = self.rows.iter().enumerate().map(|(index, row)| row.1[index]);
        diagonal.all(|cell| !is_number(cell) || line::weight(cell) == Ok(0))
    }

    /// What to say if the lines are taken for edges after all.
    pub fn passed_over(&self) -> Option<Doubt> {
        let doubt = Doubt::new("Each line was taken as an edge.")
            .or("Read them as a matrix", |it| it.format = Some(Format::Matrix));
        (self.header.is_none() && self.rows.len() <= 3).then_some(doubt)
    }

    pub fn add_to<'b>(
        &'b self,
        parts: &mut Parts<'b>,
        options: &Options,
        limits: &Limits,
    ) -> Result<(), Error> {
        let (names, entries) = (self.names(limits)?, self.entries()?);
        let gaps = Gaps::find(&entries, options)?;
        let directed = options.is_directed();
        let pairs = || (0..names.len()).flat_map(|from| (0..names.len()).map(move |to| (from, to)));
        let given = |from: usize, to: usize| gaps.weight(entries[from][to], from == to);
        let is_mirrored = gaps.is_half && !directed;
        let weight = |from, to| given(from, to).or(given(to, from).filter(|_| is_mirrored));
        let is_symmetric = pairs().all(|(from, to)| weight(from, to) == weight(to, from));
        let one_way = directed || !is_symmetric;
        let edges = pairs().filter(|(from, to)| one_way || from <= to).filter_map(|(from, to)| {
            let (ends, weight) = ([names[from], names[to]], Some(weight(from, to)?));
            Some((self.rows[from].0, TypedEdge { ends, weight, one_way: Some(one_way) }))
        });

        let Parts { notes, doubts, .. } = parts;
        notes.push(gaps.summary());
        doubts.extend(gaps.doubts.iter().cloned());
        let rises = || {
            pairs()
                .filter(|&(from, to)| from != to && given(from, to).is_some())
                .map(|(from, to)| from < to)
        };
        let lopsided = "It is not symmetric, so edges run from row to column.";
        if is_mirrored {
            doubts.push(two_way_doubt(
                "Only half of it is filled in, so its edges were taken as two-way.",
            ));
        } else if !is_symmetric && rises().min() == rises().max() {
            doubts
                .push(Doubt::new(lopsided).or("Make them two-way", |it| it.directed = Some(false)));
        } else if !is_symmetric {
            notes.push(lopsided.into());
        }
        if self.could_be_edges() {
            doubts.push(
                Doubt::new("Each line was taken as a row.")
                    .or("Read each as an edge", |it| it.format = Some(Format::Edges)),
            );
        }
        parts.vertices.extend(self.rows.iter().map(|row| row.0).zip(names.iter().copied()));
        parts.edges.extend(edges);
        Ok(())
    }

    fn names(&self, limits: &Limits) -> Result<Vec<&str>, Error> {
        if let Some((source, _)) = self.rows.get(limits.vertices) {
            return Err(source.over_limit(limits.vertices, "vertices", limits));
        }
        let names = match &self.header {
            Some((_, names)) => names.clone(),
            None if self.labels.is_empty() => self.stand_ins.iter().map(String::as_str).collect(),
            None => self.labels.clone(),
        };
        for (index, (&name, (row, _))) in names.iter().zip(&self.rows).enumerate() {
            let source = self.header.as_ref().map_or(*row, |header| header.0);
            let short = shortened(name);
            if line::name(name) != Some(name) {
                return Err(source.refusal(&format!("has “{short}”, which cannot be a name")));
            } else if names[..index].contains(&name) {
                return Err(source.refusal(&format!("names {short} twice")));
            } else if self.labels.get(index).is_some_and(|&label| label != name) {
                return Err(
                    row.refusal(&format!("should be the row of {short}, to match the columns"))
                );
            }
        }
        Ok(names)
    }

    fn entries(&self) -> Result<Vec<Vec<Entry>>, Error> {
        let entry = |text: &&str| match text {
            _ if is_number(text) => line::weight(text).map(Entry::Number),
            _ if UNFILLED.contains(text) => Ok(Entry::Unfilled),
            _ => Ok(Entry::Barred),
        };
        let row = |(source, boxes): &Row| {
            let entries: Result<Vec<_>, _> = boxes.iter().map(entry).collect();
            entries.map_err(|fault| source.bad_weight(fault))
        };
        self.rows.iter().map(row).collect()
    }
}

/// Squares off rows that stop at a diagonal of zeros, or start from one.
fn fill_triangle(rows: &mut [Row]) {
    let size = rows.len();
    for labels in [0, 1] {
        let is_row = |row: &Row, length: usize, diagonal: usize| {
            row.1.len() == labels + length && ["0", "-"].contains(&row.1[labels + diagonal])
        };
        if rows.iter().zip(0..).all(|(row, at)| is_row(row, at + 1, at)) {
            return rows.iter_mut().for_each(|row| row.1.resize(labels + size, ""));
        } else if rows.iter().zip(0..).all(|(row, at)| is_row(row, size - at, 0)) {
            for (at, row) in rows.iter_mut().enumerate() {
                row.1.splice(labels..labels, vec![""; at]);
            }
            return;
        }
    }
}

/// Whether the lines begin as a matrix does, with nothing from any vertex to itself.
pub fn has_diagonal(lines: &[Source]) -> bool {
    let rows = rows(&lines[..lines.len().min(12)]);
    let is_empty = |cell: &&str| is_box(cell) && line::weight(cell).unwrap_or(0) == 0;
    [(0, 0), (1, 0), (1, 1)].into_iter().any(|(top, side)| {
        let rows = rows.get(top..).unwrap_or_default();
        let diagonal: Vec<_> =
            rows.iter().zip(side..).map_while(|(row, at)| row.1.get(at)).collect();
        diagonal.len() > 1 && diagonal.into_iter().all(is_empty)
    })
}

/// Why lines that are plainly meant for a matrix are not one.
pub fn misshapen(lines: &[Source]) -> Option<Error> {
    let rows = rows(lines);
    let boxes = |row: &Row| row.1.iter().rev().take_while(|cell| is_box(cell)).count();
    let has_header = !rows.first()?.1.iter().any(|cell| is_number(cell));
    let rows = &rows[usize::from(has_header)..];
    let least = if has_header { 3 } else { 4 };
    let are_numbers = rows.iter().all(|row| boxes(row) + 1 >= row.1.len());
    let is_wide = 2 * rows.iter().filter(|row| boxes(row) >= least).count() > rows.len();
    if is_wide && !are_numbers {
        let (source, cells) = rows.iter().find(|row| boxes(row) + 1 < row.1.len())?;
        return Some(source.refusal(&match cells[1..].iter().find(|cell| !is_box(cell)) {
            Some(cell) if  cells.iter().any(|cell| is_number(cell)) => {
                format!("has “{}”, which is neither a weight nor a mark for no edge, like 0 or ∞", shortened(cell))
            }
            _ => "is no row of the matrix. Only one row of names may stand above it; start any other line with #".into(),
        }));
    }
    let odd = rows.iter().find(|row| is_wide && boxes(row) != rows.len())?;
    let (across, down) = (counted(boxes(odd), "value"), counted(rows.len(), "row"));
    Some(odd.0.refusal(&format!("has {across}, in a matrix of {down}. A matrix must be square")))
}

pub fn is_box(text: &str) -> bool {
    is_number(text)
        || UNFILLED.contains(&text)
        || BARRED.iter().any(|mark| mark.eq_ignore_ascii_case(text))
}

/// It bars a box, but it is a common name too.
fn is_x(text: &str) -> bool {
    text.eq_ignore_ascii_case("x")
}

fn rows<'a>(lines: &[Source<'a>]) -> Vec<Row<'a>> {
    let is_rule = |text: &str| text.contains("---") && !text.contains(char::is_alphanumeric);
    let lines = lines.iter().filter(|source| !is_rule(source.1));
    lines.map(|&source| (source, cells(source.1))).filter(|row| !row.1.is_empty()).collect()
}

fn cells(line: &str) -> Vec<&str> {
    let is_trim = |letter: char| " []{}()\"'".contains(letter);
    let line = line::uncommented(line);
    // Brackets and a table's outer bars go, but a spreadsheet's empty cells count.
    let line = match line.trim_end().trim_end_matches([',', ';']) {
        closed if closed.ends_with([']', '}', ')', '|']) => closed.trim().trim_matches('|'),
        _ => line,
    };
    let (label, line) =
        line.split_once(':').map_or((None, line), |halves| (Some(halves.0), halves.1));
    let mark = ['\t', ',', ';', '|'].into_iter().find(|&mark| line.contains(mark));
    let parted = |mark| line.split(mark).map(|cell| cell.trim_matches(is_trim)).collect::<Vec<_>>();
    // In `A | 0 4 2` the bar only sets the name apart.
    let is_run = |cell: &&str| cell.contains(' ') && cell.split_whitespace().all(is_box);
    let cells = mark.map(parted).filter(|cells| cells.len() > 2 && !cells.iter().any(is_run));
    let words = line
        .split(|letter| is_trim(letter) || "\t,;|".contains(letter))
        .filter(|word| !word.is_empty());
    let label = label.map(|label| label.trim_matches(is_trim));
    label.into_iter().chain(cells.unwrap_or_else(|| words.collect())).collect()
}
