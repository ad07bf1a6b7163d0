//! The top of a table, for a reader to say which column is which.

use super::{Table, columns::Columns};
use crate::{Options, graphs::source::shortened};

const ROWS: usize = 3;
const MOST_COLUMNS: usize = 40;

/// In the order that `--columns` names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    From,
    To,
    Weight,
    Heuristic,
}

impl Role {
    pub const ALL: [Self; 4] = [Self::From, Self::To, Self::Weight, Self::Heuristic];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// Empty if the table has none.
    pub heads: Vec<String>,
    /// The first few, all of one length.
    pub rows: Vec<Vec<String>>,
    columns: Columns,
}

impl Preview {
    pub(super) fn new(table: &Table, columns: Columns) -> Self {
        let width = table.width().min(MOST_COLUMNS);
        let fitted = |cells: &Vec<String>| {
            (0..width)
                .map(|at| cells.get(at).map_or(String::new(), |cell| shortened(cell)))
                .collect()
        };
        Self {
            heads: if table.heads.is_empty() { Vec::new() } else { fitted(&table.heads) },
            rows: table.rows.iter().take(ROWS).map(|row| fitted(&row.cells)).collect(),
            columns,
        }
    }

    pub fn role(&self, column: usize) -> Option<Role> {
        Role::ALL.into_iter().find(|&role| self.columns.0[role as usize] == Some(column))
    }

    /// Gives a column a role, or none. The column that had the role takes this one's in exchange.
    /// Returns the option that says so.
    pub fn with(&self, column: usize, role: Option<Role>) -> Options {
        let mut columns = self.columns.clone();
        let other = role.and_then(|role| columns.0[role as usize]);
        if let Some(old) = self.role(column) {
            columns.0[old as usize] = other;
        }
        if let Some(role) = role {
            columns.0[role as usize] = Some(column);
        }
        Options { columns: Some(columns.list()), ..Options::default() }
    }
}
