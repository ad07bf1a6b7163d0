//! Adjacency lists saved as a table: a vertex, perhaps its heuristic value or two coordinates, and
//! its neighbours.
//!
//! ```text
//! A,7,B:4,C:2
//! A,B,4,C,2
//! A,B,C
//! ```

use std::collections::HashSet;

use crate::graphs::{
    line::{self, is_number},
    records::{Records, Ways},
    table::{Row, Table, columns},
};

/// `None` unless every row is such a list, and could not well be one edge with more columns.
pub fn find<'a>(table: &Table<'a>) -> Option<Records<'a>> {
    let vertices: HashSet<_> = table.column(0).collect();
    let are_names = vertices.len() == table.rows.len()
        && vertices.iter().all(|name| line::name(name).is_some());
    are_names.then_some(())?;
    if is_numbered(table) {
        let mut records = Records::new("adjacency lists", Ways::Lists);
        for Row { source, cells } in &table.rows {
            records.add_vertex(*source, &cells[0]);
            cells[1..].iter().for_each(|to| records.add_edge(*source, [&cells[0], to], ""));
        }
        return Some(records);
    }
    let known: HashSet<_> = table.column(1).chain(vertices).collect();
    let mut records = Records::new("adjacency lists", Ways::Lists);
    // Of the neighbours that are not the first in their rows: how many, and how many are sure.
    let (mut later_count, mut sure_count, mut is_weighted) = (0, 0, None);
    for Row { source, cells } in &table.rows {
        let (vertex, mut rest) = (cells[0].as_str(), &cells[1..]);
        records.add_vertex(*source, vertex);
        let numbers = rest.iter().take_while(|cell| is_number(cell) && !is_number(vertex)).count();
        if numbers == 1 {
            records.vertices.set("h", &rest[0]);
        }
        rest = &rest[numbers.min(2)..];
        let first = rest.len();
        while let [cell, later @ ..] = rest {
            let pair = cell.rsplit_once(':').filter(|halves| is_number(halves.1.trim()));
            let next =
                later.first().filter(|next| is_number(next) && table.delimiter != Some(b' '));
            let (name, weight) = pair.unwrap_or((cell, next.map_or("", String::as_str)));
            let name = line::name(name)
                .filter(|name| pair.is_some() || !is_number(name) && !line::ends_in_number(name))?;
            (*is_weighted.get_or_insert(!weight.is_empty()) != weight.is_empty()).then_some(())?;
            if rest.len() < first {
                later_count += 1;
                sure_count += usize::from(pair.is_some() || known.contains(name));
            }
            records.add_edge(*source, [vertex, name], weight);
            rest = &later[usize::from(pair.is_none() && next.is_some())..];
        }
    }
    (table.rows.len() > 1 && 2 * sure_count > later_count).then_some(records)
}

/// Lists without weights, under headings such as `node,neighbours`. One cell may hold a whole list.
pub fn headed<'a>(table: &Table<'a>) -> Option<Records<'a>> {
    let vertices: HashSet<_> = table.column(0).collect();
    let are_lists = columns::says(table.heads.get(1)?, &columns::NEIGHBOURS)
        && !table
            .heads
            .iter()
            .any(|head| columns::speaks_of_weight(head) || columns::speaks_of_heuristic(head))
        && vertices.len() == table.rows.len();
    are_lists.then_some(())?;
    let is_flag = |cell| line::is_among(&["true", "false", "yes", "no", "1", "0"], cell);
    let direction = table.headed(&["dir", "directed"]).filter(|&at| table.column(at).all(is_flag));
    let mut records = Records::new("adjacency lists", Ways::Lists);
    for row in &table.rows {
        records.add_vertex(row.source, row.cell(0));
        for (_, cell) in row.cells.iter().enumerate().skip(1).filter(|it| Some(it.0) != direction) {
            let is_spaced = !vertices.contains(&**cell)
                && !cell.contains([',', ';'])
                && cell.split(' ').any(|word| vertices.contains(word));
            let names = cell.split(|it| ",;".contains(it) || is_spaced && it == ' ');
            for name in names.filter(|name| !name.trim().is_empty()) {
                // A number that is no vertex is a weight.
                let name = line::name(name).filter(|it| !is_number(it) || vertices.contains(it))?;
                records.add_edge(row.source, [row.cell(0), name], "");
                direction.into_iter().for_each(|at| records.edges.set("directed", row.cell(at)));
            }
        }
    }
    Some(records)
}

/// Whether rows of different lengths are all numbers, and each lists those that list it.
pub fn is_numbered(table: &Table) -> bool {
    let rows = || table.rows.iter().map(|row| &row.cells);
    if rows().all(|cells| cells.len() == table.rows[0].cells.len())
        || !rows().flatten().all(|cell| is_number(cell))
    {
        return false;
    }
    let pairs: HashSet<_> =
        rows().flat_map(|cells| cells[1..].iter().map(|to| [&cells[0][..], &to[..]])).collect();
    pairs.iter().all(|&[from, to]| from != to && pairs.contains(&[to, from]))
}
