//! Marks a student's table. Each row is judged by their own earlier numbers, so that a slip which
//! is carried forward counts once.

mod entries;
mod marker;

use checker::Mistake;
use course::{Problem, Record};
use pathcore::Order;
use pathfiles::text::counted;

use crate::mistake;
use marker::Marker;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Vertex,
    Parent,
    G,
    F,
}

/// One expansion as it was typed, by [`Column`].
pub type Row = [String; 4];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// From 0.
    pub row: usize,
    pub column: Column,
    pub words: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks {
    /// At most one in each row, the earliest first.
    pub slips: Vec<Slip>,
    pub is_finished: bool,
    /// The known mistake that gives this very table.
    pub mistake: Option<Mistake>,
}

impl Column {
    /// Those that this search's table has.
    pub fn of(problem: &Problem) -> &'static [Self] {
        let all = &[Self::Vertex, Self::Parent, Self::G, Self::F];
        match problem.shown_order() {
            Order::LowestF => all,
            Order::LowestG => &all[..3],
            Order::Fifo | Order::Lifo | Order::LowestH => &all[..2],
        }
    }
}

impl Marks {
    /// The first slip and the tally, in sentences.
    pub fn words(&self) -> String {
        let ending = if self.is_finished { "" } else { " The search goes on." };
        let Some(Slip { row, words, .. }) = self.slips.first() else {
            return if self.is_finished {
                "Right, in every cell.".into()
            } else {
                format!("Right so far.{ending}")
            };
        };
        let rest = match self.slips.len() - 1 {
            0 => "That is the only slip: nothing that follows from it is counted again.".into(),
            more => format!(
                "Leaving aside what follows from it, later rows have {}.",
                counted(more, "more slip")
            ),
        };
        format!("Row {}: {words} {}", row + 1, self.mistake.map_or(rest, mistake::words))
    }
}

/// `None` if nothing has been filled in. Bellman–Ford's table has a row for each vertex, in any
/// order, with its final cost.
pub fn mark(problem: &Problem, record: &Record, rows: &[Row]) -> Option<Marks> {
    let count = rows.iter().rposition(|row| row.iter().any(|cell| !cell.trim().is_empty()))? + 1;
    let mut marker = Marker::new(problem, record, &rows[..count]);
    let slips = Vec::from_iter((0..count).filter_map(|row| marker.slip(row)));
    // One wrong sum is only that, whatever faulty search would happen to agree with it.
    let is_method = !matches!(slips[..], [] | [Slip { column: Column::G | Column::F, .. }]);
    let mistake = marker.mistake().filter(|_| is_method);
    Some(Marks { slips, is_finished: marker.is_finished(), mistake })
}
