//! Which symbols a table holds, how often, and whether one of them frames it.

use super::{symbols, table::Table};
use pathcore::Cell;

/// No maze has more kinds of cell than this.
const MOST_KINDS: usize = 40;

pub struct Census<'a> {
    /// In order of appearance.
    pub kinds: Vec<Kind<'a>>,
    /// False if counting stopped because there were too many kinds.
    pub is_complete: bool,
    rim: usize,
    has_inside: bool,
}

pub struct Kind<'a> {
    pub symbol: &'a str,
    pub count: usize,
    /// Its first appearance, as a slice of the text.
    pub first: &'a str,
    on_rim: usize,
    in_corners: usize,
}

impl<'a> Census<'a> {
    pub fn of(table: &Table<'a>) -> Self {
        let (width, height) = table.size();
        let has_inside = width.min(height) > 2 && width.max(height) > 3;
        let mut census = Self { kinds: Vec::new(), is_complete: true, rim: 0, has_inside };
        for (Cell { x, y }, content) in table.cells() {
            let symbol = symbols::plain(content);
            let at = census.position(symbol).unwrap_or(census.kinds.len());
            if at == MOST_KINDS {
                census.is_complete = false;
                break;
            }
            if at == census.kinds.len() {
                census.kinds.push(Kind {
                    symbol,
                    count: 0,
                    first: content,
                    on_rim: 0,
                    in_corners: 0,
                });
            }
            let (at_side, at_end) = (x == 0 || x + 1 == width, y == 0 || y + 1 == height);
            let kind = &mut census.kinds[at];
            kind.count += 1;
            kind.on_rim += usize::from(at_side || at_end);
            kind.in_corners += usize::from(at_side && at_end);
            census.rim += usize::from(at_side || at_end);
        }
        census
    }

    #[inline]
    pub fn position(&self, symbol: &str) -> Option<usize> {
        // Comparing bytes one by one is far quicker than a call to compare so few.
        self.kinds.iter().position(|kind| kind.symbol.bytes().eq(symbol.bytes()))
    }

    pub fn count(&self, symbol: &str) -> usize {
        self.position(symbol).map_or(0, |at| self.kinds[at].count)
    }

    pub fn has(&self, symbol: &str) -> bool {
        self.count(symbol) > 0
    }

    pub fn symbols(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.kinds.iter().map(|kind| kind.symbol)
    }

    /// The symbols of `list` that the table holds, in the list's order.
    pub fn among(&self, list: &'static str) -> impl Iterator<Item = &'static str> {
        crate::text::glyphs(list).filter(|symbol| self.has(symbol))
    }

    /// How many of the outermost cells hold something other than `symbol`.
    pub fn gaps_in(&self, symbol: &str) -> usize {
        self.rim - self.position(symbol).map_or(0, |at| self.kinds[at].on_rim)
    }

    /// The symbol that runs all round the table, but for a few gaps.
    pub fn border(&self) -> Option<&'a str> {
        let gaps = (self.rim / 10).max(2);
        let frames = |kind: &&Kind| kind.in_corners == 4 && kind.on_rim + gaps >= self.rim;
        let kind = self.kinds.iter().find(frames)?;
        let others = self.kinds.iter().map(|it| it.count).sum::<usize>() - kind.count;
        (self.has_inside && others > 1).then_some(kind.symbol)
    }
}
