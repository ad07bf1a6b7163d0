//! What a figure tells the store about the reader's work, so that it knows what to keep.

use schemars::JsonSchema;
use serde::Serialize;

/// A sample, a link or a file each begins a new piece, which is stored apart from the others.
pub type Piece = u32;

const LONG_LINE: usize = 20;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Stamp {
    pub piece: Piece,
    /// Rises when the reader makes or brings something. A piece is kept from its first edit.
    pub edits: u32,
    /// Rises with those, and with anything else that a link would hold.
    pub changes: u32,
    /// For the list of recent work.
    pub title: String,
}

#[derive(Debug, Default)]
pub struct Tally {
    pieces: Piece,
    edits: u32,
    changes: u32,
}

impl Tally {
    pub fn new_piece(&mut self) -> Piece {
        self.pieces += 1;
        self.pieces
    }

    pub fn change(&mut self) {
        self.changes += 1;
    }

    pub fn edit(&mut self) {
        self.edits += 1;
        self.change();
    }

    /// Until then the figure shows its sample, which undo need not bring back.
    pub fn has_changed(&self) -> bool {
        self.changes > 0
    }

    pub fn stamp(&self, piece: Piece, title: String) -> Stamp {
        Stamp { piece, edits: self.edits, changes: self.changes, title }
    }
}

/// Whether typed text has been replaced rather than revised, and so is a new piece.
pub fn is_rewrite(old: &str, new: &str) -> bool {
    match lines_kept(old, new) {
        (0, _) => false,
        _ if new.trim().is_empty() => true,
        // A whole file may be one line, so that is judged by its letters.
        (1, 0) if old.len() > LONG_LINE || new.trim().contains('\n') => {
            let is_alike = |(one, other): &(u8, u8)| one == other;
            let front = old.bytes().zip(new.bytes()).take_while(is_alike).count();
            let back = old.bytes().rev().zip(new.bytes().rev()).take_while(is_alike).count();
            2 * (front + back) <= old.len()
        }
        (had, kept) => had - kept >= 2 && 2 * kept <= had,
    }
}

/// Whether half the old text's lines, or more, are in the new.
pub fn is_half_kept(old: &str, new: &str) -> bool {
    let (had, kept) = lines_kept(old, new);
    2 * kept >= had
}

/// How many lines the old text had, and how many of them the new one has.
fn lines_kept(old: &str, new: &str) -> (usize, usize) {
    let lines = |text| str::lines(text).map(str::trim).filter(|line| !line.is_empty());
    let new_lines: std::collections::HashSet<_> = lines(new).collect();
    (lines(old).count(), lines(old).filter(|line| new_lines.contains(line)).count())
}
