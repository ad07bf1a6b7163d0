//! Finding the cells that a picture is drawn in. A lattice is proposed from the edges of the ink,
//! and kept only if its cells account for those edges, with none left inside a cell's side.

use crate::{levels::value::CellValue, text::gcd};
use pathcore::Cell;

use super::{
    bands::{Band, Bands},
    colour,
    ink::Ink,
    margin::Frame,
    pixels::Picture,
};

/// Edges that fit by chance more often than this are no evidence of cells.
const MOST_FLUKE: f64 = 0.002;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Even,
    /// Walls and halls of two widths.
    Alternating,
    /// Cells parted by ruled lines, which are left out.
    Ruled,
}

pub struct Lattice<'a> {
    ink: &'a Ink<'a>,
    pub columns: Bands,
    pub rows: Bands,
    pub style: Style,
    /// How many pixels of a cell's rim may be blurred.
    pub slack: usize,
    /// Whether ink fills the wide cells between thin lines.
    has_dark_rooms: bool,
}

/// The largest square that the picture is wholly made of, counting from its top left.
pub fn exact_side(picture: &Picture) -> usize {
    let width = picture.width as usize;
    let (mut side, mut has_edge) = (gcd(width, picture.height as usize), false);
    let mut above = &picture.pixels[..width];
    for (y, row) in picture.pixels.chunks(width).enumerate() {
        let across = (1..width).filter(|&x| row[x] != row[x - 1]);
        for edge in across.chain((row != above).then_some(y)) {
            (side, has_edge) = (gcd(side, edge), true);
        }
        if side == 1 {
            break;
        }
        above = row;
    }
    if has_edge { side } else { 1 }
}

impl<'a> Lattice<'a> {
    /// Tries sharp edges before blurred ones, and all edges before only the long ones.
    pub fn find(ink: &'a Ink, has_shades: bool) -> Option<Self> {
        let weights = ink.weights();

        let slacks: &[usize] = if has_shades { &[0, 1, 2, 4] } else { &[0, 1] };
        let mut attempts =
            slacks.iter().flat_map(|&slack| [u32::MAX, 24, 10, 4].map(|share| (share, slack)));
        attempts.find_map(|(share, slack)| {
            let propose = |style, fit: fn(&[u32], u32, usize) -> Option<Bands>| {
                let fit =
                    |weights: &[u32]| fit(weights, (weights.iter().max()? / share).max(1), slack);
                let (columns, rows) = (fit(&weights[0])?, fit(&weights[1])?);
                let lattice = Self { ink, columns, rows, style, slack, has_dark_rooms: false };
                let edges = lattice.columns.edges_within(&weights[0])
                    + lattice.rows.edges_within(&weights[1]);
                (lattice.is_clean() && lattice.edges() * 5 >= edges * 4).then_some(lattice)
            };
            // In a sharp picture a stray pixel beside a thin wall may be a door.
            let lined =
                (has_shades || slack == 0).then(|| propose(Style::Alternating, Bands::alternating));
            let even = || propose(Style::Even, Bands::even).filter(Self::is_no_fluke);
            lined.flatten().and_then(Self::with_its_lines_judged).or_else(even)
        })
    }

    fn is_no_fluke(&self) -> bool {
        let Self { columns, rows, .. } = self;
        let stretch = columns.pitch.max(rows.pitch) / columns.pitch.min(rows.pitch);
        match stretch {
            ..1.05 => columns.fluke * rows.fluke < MOST_FLUKE,
            _ => stretch < 1.9 && columns.fluke.max(rows.fluke) < MOST_FLUKE,
        }
    }

    fn size(&self) -> (u32, u32) {
        (self.columns.list.len() as u32, self.rows.list.len() as u32)
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (width, height) = self.size();
        (0..height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }

    fn bands(&self, Cell { x, y }: Cell) -> [&Band; 2] {
        [&self.columns.list[x as usize], &self.rows.list[y as usize]]
    }

    /// 0 for a room, 1 for a line between two, and 2 for a post where lines meet.
    fn thin_sides(&self, cell: Cell) -> usize {
        self.bands(cell).iter().filter(|band| band.is_thin).count()
    }

    /// A cell's first and last pixels, across and down, inside what may be blurred.
    fn inner(&self, cell: Cell) -> [[usize; 2]; 2] {
        self.bands(cell).map(|Band { pixels, .. }| {
            let inset = self.slack.min((pixels.len() + 1) / 4);
            [pixels.start + inset, pixels.end - 1 - inset]
        })
    }

    fn is_inked(&self, cell: Cell) -> bool {
        let [[left, _], [top, _]] = self.inner(cell);
        self.ink.at(left, top)
    }

    /// Whether each cell is all ink or all clear round its rim. A letter may stand in the middle,
    /// and pens leave a post in many shapes.
    fn is_clean(&self) -> bool {
        self.cells().filter(|&cell| self.thin_sides(cell) < 2).all(|cell| {
            let [[left, right], [top, bottom]] = self.inner(cell);
            let is_alike = |x, y| self.ink.at(x, y) == self.ink.at(left, top);
            (left..=right).all(|x| is_alike(x, top) && is_alike(x, bottom))
                && (top..=bottom).all(|y| is_alike(left, y) && is_alike(right, y))
        })
    }

    /// The length in pixels of the edges between its inked cells and its clear ones.
    fn edges(&self) -> usize {
        let before = |cell @ Cell { x, y }| {
            let side = |other, band: &Band| {
                usize::from(self.is_inked(cell) != self.is_inked(other)) * band.pixels.len()
            };
            let [column, row] = self.bands(cell);
            side(Cell::new(x.saturating_sub(1), y), row)
                + side(Cell::new(x, y.saturating_sub(1)), column)
        };
        self.cells().map(before).sum()
    }

    /// The cell itself or, for a post, a line that ends at it.
    fn spokesman(&self, cell @ Cell { x, y }: Cell) -> Cell {
        if self.thin_sides(cell) < 2 {
            return cell;
        }
        let (width, height) = self.size();
        let beside = [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))];
        let mut lines = beside
            .into_iter()
            .filter(|&(x, y)| x < width && y < height)
            .map(|(x, y)| Cell::new(x, y));
        lines.find(|&line| self.is_inked(line) != self.has_dark_rooms).unwrap_or(cell)
    }

    /// The share that is inked of the rooms, of the lines and of the posts in `frame`.
    fn inked_shares(&self, frame: Frame) -> [f64; 3] {
        let mut tallies = [(0.0, 0.0); 3];
        for cell in self.cells().filter(|&cell| frame.holds(cell)) {
            let (inked, all) = &mut tallies[self.thin_sides(cell)];
            (*inked, *all) = (*inked + f64::from(self.is_inked(self.spokesman(cell))), *all + 1.0);
        }
        tallies.map(|(inked, all)| inked / all)
    }

    /// Thin lines are a maze's walls or a table's rules. Pillars in a field are neither.
    fn with_its_lines_judged(mut self) -> Option<Self> {
        let (width, height) = self.size();
        let frame = Frame::of(width, height, |cell| self.is_inked(self.spokesman(cell)));
        let within = frame.unwrap_or(Frame::whole(width, height));
        let [rooms, lines, _] = self.inked_shares(within);
        if rooms > 0.0 && rooms < 1.0 && (lines == 0.0 || lines == 1.0) {
            self.columns.drop_lines();
            self.rows.drop_lines();
            self.style = Style::Ruled;
            return Some(self).filter(|ruled| ruled.cells().next().is_some());
        }
        self.has_dark_rooms = rooms > 0.5;
        let [rooms, _, posts] = self.inked_shares(within);
        let is_maze = if self.has_dark_rooms {
            rooms > 0.9 && posts < 0.5
        } else {
            rooms < 0.2 && posts > 0.75
        };
        (is_maze && frame.is_some()).then_some(self)
    }

    /// The colour of each cell, without any letter or dot that stands in it.
    pub fn colours(&self) -> Vec<CellValue> {
        let colour = |cell| {
            let cell = self.spokesman(cell);
            let ([[left, _], [top, _]], [x, y]) =
                (self.inner(cell), self.bands(cell).map(Band::middle));
            let (rim, centre) = (self.ink.picture.at(left, top), self.ink.picture.at(x, y));
            let is_marked = self.ink.at(x, y) != self.ink.at(left, top)
                || colour::vividness(centre) > colour::vividness(rim) + 80;
            if is_marked { rim } else { centre }
        };
        self.cells().map(colour).collect()
    }
}
