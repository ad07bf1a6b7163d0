//! The outline of a maze of any shape: tilted, round, drawn by hand or set inside a page's border.
//!
//! A square that is wider than a corridor is slid round the walls. All that it can cover is outside.

use std::cmp::Reverse;

use pathcore::Cell;

use super::{
    margin::Frame,
    mask::{Joined, Mask, Region, neighbours},
};

/// With more, the walls are scattered obstacles.
const MOST_DOORS: usize = 8;
/// A double rule round a page that lies on a dark table.
const MOST_BORDERS: usize = 3;
/// In narrower corridors the cells are the maze's own, and no line wobbles.
const NARROWEST_DRAWN: u32 = 4;

pub struct Outline {
    pub inside: Mask,
    pub bounds: Frame,
    pub is_rectangle: bool,
    /// The middle of each gap in the outer wall, the widest first.
    pub doors: Vec<Cell>,
    /// Whether each corridor is many cells wide.
    pub is_drawn: bool,
}

impl Outline {
    /// `None` unless the walls look like one maze.
    pub fn of(walls: &Mask) -> Option<Self> {
        let (whole, page) = (Self::round(walls), Frame::whole(walls.width, walls.height));
        if whole.as_ref().is_some_and(|it| !it.doors.is_empty() && page.surrounds(it.bounds)) {
            return whole;
        }
        Self::within_borders(walls, page).or(whole)
    }

    /// Takes away what runs off the picture, such as a table, or else the widest figure, until a
    /// maze with a way in and a way out is left. It must stand clear of all that was taken.
    fn within_borders(walls: &Mask, page: Frame) -> Option<Self> {
        let mut figures: Vec<_> = walls.clone().regions(Joined::ByCornersToo).collect();
        figures.sort_by_key(|it| Reverse((!page.surrounds(it.bounds), it.bounds.area())));
        let first = figures.partition_point(|figure| !page.surrounds(figure.bounds)).max(1);
        for count in first..(first + MOST_BORDERS).min(figures.len()) {
            let (borders, mut rest) = (&figures[..count], walls.clone());
            borders.iter().for_each(|border| rest.set(&border.cells, false));
            if let Some(outline) = Self::round(&rest).filter(|it| !it.doors.is_empty()) {
                let mut taken = borders.iter().flat_map(|border| &border.cells);
                let is_clear = !taken.any(|&cell| outline.inside.has(cell));
                let last = borders[count - 1].bounds;
                let is_table = outline.is_drawn && !page.surrounds(last);
                let is_within = is_table || last.surrounds(outline.bounds);
                let has_ends = (2..=4).contains(&outline.doors.len());
                return (is_clear && is_within && has_ends).then_some(outline);
            }
        }
        None
    }

    fn round(walls: &Mask) -> Option<Self> {
        let corridor = walls.usual_gap()?;
        let is_roomy = |frame: Frame| frame.size().0.min(frame.size().1) >= 3 * corridor + 2;
        let page = Some(Frame::whole(walls.width, walls.height)).filter(|&page| is_roomy(page))?;

        let mut strokes = walls.clone();
        for figure in walls.clone().regions(Joined::ByCornersToo) {
            // A letter, an arrow or a speck.
            if figure.bounds.size().0.max(figure.bounds.size().1) < 2 * corridor {
                strokes.set(&figure.cells, false);
            }
        }
        let bodies = closed(&strokes, corridor * 5 / 4).regions(Joined::ByCornersToo);
        let body = bodies.max_by_key(|body| body.cells.len()).filter(|it| is_roomy(it.bounds))?;
        let mut inside = walls.like(|_| false);
        inside.set(&body.cells, true);

        let is_drawn = corridor >= NARROWEST_DRAWN;
        let floor = walls.like(|cell| inside.has(cell) && !walls.has(cell));
        let (floors, area) = (floor.count(), body.cells.len());
        let is_mazy = floors * 3 >= area && (area - floors) * 5 >= strokes.count() * 3;
        // Open ground that runs off the page is part of a level, unless it is the sliver of a tilt.
        let on_rim = page.rim().filter(|&cell| inside.has(cell)).count();
        let is_tight = on_rim * 2 < page.rim().count() || area * 20 >= page.area() * 19;
        let has_margin = on_rim == 0 || (is_drawn && is_tight);
        if !is_mazy || !has_margin {
            return None;
        }

        // The square cannot reach into each wobble of a line, and leaves shallow pockets there.
        for Region { cells, .. } in floor.regions(Joined::BySides).filter(|_| is_drawn) {
            let mouth = cells.iter().filter(|&&cell| is_on_edge(&inside, cell)).count();
            if cells.len() * 3 < mouth * corridor as usize {
                inside.set(&cells, false);
            }
        }
        let edge = walls.like(|cell| is_on_edge(&inside, cell));
        let gaps = walls.like(|cell| edge.has(cell) && !walls.has(cell));
        let is_walled = gaps.count() * 5 <= edge.count();
        let mut doors: Vec<_> = gaps.regions(Joined::ByCornersToo).map(|gap| gap.cells).collect();
        doors.sort_by_key(|door| Reverse(door.len()));
        (is_walled && doors.len() <= MOST_DOORS).then(|| Self {
            inside,
            bounds: body.bounds,
            is_rectangle: area == body.bounds.area(),
            doors: doors.iter().map(|door| middle(door)).collect(),
            is_drawn,
        })
    }

    /// The two widest doors, in reading order.
    pub fn ends(&self) -> Option<[Cell; 2]> {
        let mut ends = *self.doors.first_chunk()?;
        ends.sort_by_key(|end| (end.y, end.x));
        Some(ends)
    }

    /// The cell itself or, if it is outside, the door that it stands by.
    pub fn admit(&self, cell: Cell) -> Option<Cell> {
        if self.inside.has(cell) { Some(cell) } else { nearest(&self.doors, cell) }
    }
}

/// All that a square cannot cover if it comes from beyond the edge and never overlaps a stroke.
/// `reach` is from the square's middle to its side.
fn closed(strokes: &Mask, reach: u32) -> Mask {
    let pad = reach + 1;
    let (width, height) = (strokes.width + 2 * pad, strokes.height + 2 * pad);
    let unpadded = |Cell { x, y }| Cell::new(x.wrapping_sub(pad), y.wrapping_sub(pad));
    let near = Mask::from_fn(width, height, |cell| strokes.has(unpadded(cell))).dilated(reach);
    let middles = near.like(|cell| !near.has(cell)).take(Cell::new(0, 0), Joined::BySides);
    let mut covered = near.like(|_| false);
    covered.set(&middles.cells, true);
    let covered = covered.dilated(reach);
    strokes.like(|Cell { x, y }| !covered.has(Cell::new(x + pad, y + pad)))
}

fn is_on_edge(mask: &Mask, cell: Cell) -> bool {
    mask.has(cell) && !neighbours(cell, Joined::BySides).all(|next| mask.has(next))
}

/// The one of `cells`, which must not be empty, that is nearest to their mean.
pub fn middle(cells: &[Cell]) -> Cell {
    let mean = |part: fn(&Cell) -> u32| {
        (cells.iter().map(|cell| u64::from(part(cell))).sum::<u64>() / cells.len() as u64) as u32
    };
    nearest(cells, Cell::new(mean(|cell| cell.x), mean(|cell| cell.y))).unwrap_or(cells[0])
}

fn nearest(cells: &[Cell], to: Cell) -> Option<Cell> {
    let squared = |cell: &Cell| cell.x.abs_diff(to.x).pow(2) + cell.y.abs_diff(to.y).pow(2);
    cells.iter().copied().min_by_key(squared)
}
