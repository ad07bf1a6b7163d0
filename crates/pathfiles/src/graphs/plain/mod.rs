//! Text in no standard format: a table or typed lines, among titles, ends and facts about vertices.

mod neighbours;
mod sections;
mod vertex_rows;

use sections::Sections;
pub use sections::{end_named, take_stated};

use crate::{
    Doubt, Error, FirstLine, Format,
    graphs::{
        GraphFile, Job,
        line::{self, is_number},
        parts::Parts,
        records::{Records, Ways},
        source::Source,
        table::{Row, Table, columns},
        typed,
    },
};

const MOST_TITLE_LINES: usize = 3;

/// `parts` has what is known already.
pub fn read<'a>(text: &'a str, mut parts: Parts<'a>, job: &mut Job) -> Result<GraphFile, Error> {
    let sections = Sections::find(text, &mut parts, job)?;
    let (lines, remark) =
        (vertex_rows::set_aside(&sections.lines, &mut parts, job)?, sections.remark);
    let refusal = match edges(&lines, remark, parts.clone(), job) {
        Err(refusal) => refusal,
        reading => return reading,
    };
    // Lines of words above the graph are its title, unless they speak of its vertices.
    let is_prose = |source: &&Source| crate::text::has_word(source.1);
    let preview = job.preview.take();
    let most = if preview.as_ref().is_some_and(|table| !table.heads.is_empty()) {
        0
    } else {
        MOST_TITLE_LINES
    };
    let titles = lines.iter().take(most).take_while(is_prose).count();
    for count in (1..=titles).filter(|count| count + 1 < lines.len()) {
        let (title, rest) = lines.split_at(count);
        parts.passed_over.push(title[count - 1].0);
        let mut words = title
            .iter()
            .flat_map(|source| vertex_rows::words(source.1))
            .filter(|word| !is_number(word));
        match edges(rest, None, parts.clone(), job) {
            Ok(reading) if words.all(|word| reading.find(word).is_none()) => return Ok(reading),
            _ => {}
        }
    }
    job.preview = preview;
    Err(refusal)
}

/// A text that is all heuristic values.
pub fn heuristics<'a>(text: &'a str, job: &Job) -> Result<Parts<'a>, Error> {
    let mut parts = Parts::default();
    let lines: Vec<_> =
        Sections::find(text, &mut parts, job)?.lines.iter().map(|line| line.source).collect();
    let mut table = Table::cut(&lines)?;
    let is_head = |row: &Row| {
        !row.cells
            .iter()
            .any(|cell| line::is_value(cell.rsplit([' ', ':', '=']).next().unwrap_or_default()))
    };
    let titles = table.rows.iter().take_while(|row| is_head(row)).count();
    if let Some(last) = titles.checked_sub(1) {
        parts.passed_over = table.head_with(last);
    }
    if let Some(values) = columns::heuristic(&table).filter(|_| {
        table.heads.len() > 1 && table.delimiter != Some(b' ') || table.usual_width() > 2
    }) {
        let names = table.headed(&columns::LABELS).or(table.headed(&columns::IDS));
        table.add_heuristics(names.unwrap_or(usize::from(values == 0)), values, &mut parts, job);
    } else if table.usual_width() == 2 && table.delimiter != Some(b' ') && table.is_numeric(1) {
        table.check_width(job.options)?;
        table.add_heuristics(0, 1, &mut parts, job);
    } else {
        for &Row { source, .. } in &table.rows {
            if !sections::add_pairs(source, source.1, &mut parts) {
                return Err(source.refusal("is not a name and its heuristic value. In a wider table, head their column “h”"));
            }
        }
    }
    Ok(parts)
}

/// `remark` is the comment above the lines, which may head their columns.
fn edges(
    lines: &[Source],
    remark: Option<Source>,
    parts: Parts,
    job: &mut Job,
) -> Result<GraphFile, Error> {
    let (options, limits, mut parts) = (job.options, job.limits, parts);
    let is_told = options.columns.is_some() || options.first_line == Some(FirstLine::Headings);
    let is_typed = options.format.is_some_and(|format| format != Format::Edges);
    let mut table = match Table::cut(lines) {
        Ok(table) if is_told || !is_typed => table,
        Err(refusal) if is_told || !job.is_earlier() => return Err(refusal),
        _ => return typed::read(lines, parts, options, limits),
    };
    table.recut_first_row();
    let mut heads = table.find_heads(options);
    let is_stray = heads.is_none()
        && options.first_line.is_none()
        && !job.is_earlier()
        && table.has_stray_first_row();
    heads = heads.or(is_stray.then_some((0, false)));
    let from_row = |table: &Table, row: usize| {
        lines.partition_point(|source| source.0 < table.rows[row].source.0)
    };
    let is_sure = heads.is_some_and(|(row, is_sure)| {
        let cells = &table.rows[row].cells;
        let heads_weights = !job.is_earlier()
            && cells.len() == 3
            && cells.len() == table.usual_width()
            && columns::speaks_of_weight(&cells[2]);
        (is_sure || heads_weights) && !typed::matrix::has_diagonal(&lines[from_row(&table, row)..])
    });
    let is_table =
        is_told || is_sure || !typed::claims(lines, options) || neighbours::is_numbered(&table);
    let was_edge = job.is_earlier() && !is_sure && table.usual_width() == 2;
    heads = heads.filter(|_| is_table && !was_edge);
    let above = heads.map_or(0, |(row, _)| from_row(&table, row) + 1);
    if let Some((row, is_sure)) = heads {
        if is_stray || !is_sure && table.usual_width() == 2 && !table.is_numeric(0) {
            let words = format!("Line {} was taken as headings.", table.rows[row].source.0);
            parts.doubts.push(
                Doubt::new(words)
                    .or("Read it as an edge", |it| it.first_line = Some(FirstLine::Edge)),
            );
        }
        parts.passed_over.extend(table.head_with(row));
    }
    let is_sure =
        is_sure || heads.is_none() && remark.is_some_and(|remark| table.head_with_remark(remark));

    let records = match is_table && !job.is_earlier() {
        true if options.columns.is_none()
            && options.format.is_none()
            && let Some(records) = neighbours::headed(&table) =>
        {
            records
        }
        true if !is_told
            && !is_sure
            && let Some(records) = neighbours::find(&table) =>
        {
            records
        }
        is_table if is_told || is_table && table.has_plain_cells(is_sure) => {
            table.check_width(options)?;
            let ways =
                if heads.is_some() || table.width() > 3 { Ways::Unsaid } else { Ways::Usual };
            let mut records = Records::new("", ways);
            records.edges = table;
            records
        }
        // Typed edges may have headings too.
        _ => {
            parts.passed_over.extend(lines[..above].iter().map(|source| source.0));
            return typed::read(&lines[above..], parts, options, limits);
        }
    };
    records.read(parts, job)
}
