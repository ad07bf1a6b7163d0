//! From cells to pixels and back.

use pathcore::{Cell, Grid, Node, Stagger};

use super::{Point, Raster, Surface};

/// The part of a grid on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub left: u32,
    pub top: u32,
    pub cols: u32,
    pub rows: u32,
}

impl Window {
    pub fn whole(grid: &Grid) -> Self {
        Self { left: 0, top: 0, cols: grid.width(), rows: grid.height() }
    }

    /// The left, top, width and height of its picture, in columns and rows. A shifted line of
    /// hexagons sticks out by half a cell, and their points by a sixth.
    pub fn frame(&self, stagger: Option<Stagger>) -> [f32; 4] {
        let [left, top, cols, rows] =
            [self.left, self.top, self.cols, self.rows].map(|it| it as f32);
        match stagger.map(Stagger::shifts_rows) {
            None => [left, top, cols, rows],
            Some(true) => [left, top - 1.0 / 6.0, cols + 0.5, rows + 1.0 / 3.0],
            Some(false) => [left - 1.0 / 6.0, top, cols + 1.0 / 3.0, rows + 0.5],
        }
    }

    /// The width and height of that picture, if its cells are regular and a step is 1 long.
    pub fn shape(&self, stagger: Option<Stagger>) -> [f32; 2] {
        let ([.., width, height], pitch) = (self.frame(stagger), 0.75_f32.sqrt());
        match stagger.map(Stagger::shifts_rows) {
            None => [width, height],
            Some(true) => [width, height * pitch],
            Some(false) => [width * pitch, height],
        }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.x.wrapping_sub(self.left) < self.cols && cell.y.wrapping_sub(self.top) < self.rows
    }

    /// The cell of the window nearest to column `x` of row `y`.
    pub fn clamp(&self, x: i32, y: i32) -> Cell {
        let within =
            |at: i32, low: u32, length: u32| (at.max(0) as u32).clamp(low, low + length - 1);
        Cell::new(within(x, self.left, self.cols), within(y, self.top, self.rows))
    }
}

/// A window of a grid, stretched over a surface.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub window: Window,
    pub surface: Surface,
    /// How the cells lie, if they are hexagons.
    pub stagger: Option<Stagger>,
    grid_width: u32,
    /// The surface's top left corner, in cells.
    origin: Point,
    across: f32,
    down: f32,
}

/// Beyond this a raster samples its cells, since no screen could show them all.
const LARGEST_RASTER: u32 = 1024;

/// A canvas strokes about this many bends in a frame.
const LONGEST_TRAIL: usize = 6000;

impl Lens {
    pub fn new(grid: &Grid, window: Window, surface: Surface) -> Self {
        let stagger = grid.rules().moves.stagger();
        let [left, top, width, height] = window.frame(stagger);
        let (origin, across, down) =
            (Point::new(left, top), surface.width / width, surface.height / height);
        Self { window, surface, stagger, grid_width: grid.width(), origin, across, down }
    }

    pub fn whole(grid: &Grid, surface: Surface) -> Self {
        Self::new(grid, Window::whole(grid), surface)
    }

    /// The side of a cell, in pixels.
    pub fn cell_size(&self) -> f32 {
        self.across.min(self.down)
    }

    /// Where a position measured in cells from the grid's top left corner falls.
    pub fn project(&self, at: Point) -> Point {
        Point::new((at.x - self.origin.x) * self.across, (at.y - self.origin.y) * self.down)
    }

    /// Undoes [`project`](Self::project).
    pub fn unproject(&self, at: Point) -> Point {
        Point::new(at.x / self.across + self.origin.x, at.y / self.down + self.origin.y)
    }

    pub fn cell_centre(&self, cell: Cell) -> Point {
        self.project(self.middle(cell.x as i32, cell.y as i32))
    }

    /// The centre of column `x` of row `y`, in cells.
    fn middle(&self, x: i32, y: i32) -> Point {
        let middle = Point::new(x as f32 + 0.5, y as f32 + 0.5);
        match self.stagger.filter(|it| it.shifts(Cell::new(x as u32, y as u32))) {
            Some(stagger) if stagger.shifts_rows() => middle.shifted(0.5, 0.0),
            Some(_) => middle.shifted(0.0, 0.5),
            None => middle,
        }
    }

    /// A cell's corners in order, at a `share` of its size.
    pub fn corners(&self, cell: Cell, share: f32) -> Vec<Point> {
        // In sixths of a cell.
        const SQUARE: &[[i8; 2]] = &[[-3, -3], [3, -3], [3, 3], [-3, 3]];
        const HEXAGON: &[[i8; 2]] = &[[0, -4], [3, -2], [3, 2], [0, 4], [-3, 2], [-3, -2]];
        let (centre, is_turned) =
            (self.cell_centre(cell), self.stagger.is_some_and(|it| !it.shifts_rows()));
        let corner = |&[x, y]: &[i8; 2]| {
            let [x, y] =
                if is_turned { [y, x] } else { [x, y] }.map(|it| f32::from(it) * share / 6.0);
            centre.shifted(x * self.across, y * self.down)
        };
        if self.stagger.is_some() { HEXAGON } else { SQUARE }.iter().map(corner).collect()
    }

    /// The sides between those corners.
    pub fn sides(&self, cell: Cell, share: f32) -> impl Iterator<Item = [Point; 2]> + use<> {
        let corners = self.corners(cell, share);
        (0..corners.len()).map(move |at| [corners[at], corners[(at + 1) % corners.len()]])
    }

    /// The sides of `cells` beyond which lies a cell that `is_inside` denies.
    pub fn boundary(
        &self,
        cells: impl Iterator<Item = Cell>,
        is_inside: impl Fn(Cell) -> bool,
    ) -> Vec<[Point; 2]> {
        let sides = cells.flat_map(|cell| self.sides(cell, 1.0).map(move |side| (cell, side)));
        let is_outer = |(cell, [one, other]): &(Cell, [Point; 2])| {
            let (x, y) =
                self.locate(self.cell_centre(*cell).towards(one.towards(*other, 0.5), 2.0));
            !is_inside(Cell::new(x as u32, y as u32))
        };
        sides.filter(is_outer).map(|(_, side)| side).collect()
    }

    pub fn centre(&self, node: Node) -> Point {
        self.cell_centre(self.cell(node))
    }

    pub fn shows(&self, node: Node) -> bool {
        self.window.contains(self.cell(node))
    }

    /// The centres of a walk's cells, leaving out those in the middle of a straight stretch.
    pub fn trail(&self, nodes: &[Node]) -> Vec<Point> {
        if nodes.len() > LONGEST_TRAIL {
            return self.rough_trail(nodes);
        }
        let stride = |at: usize| {
            let (from, to) = (self.cell(nodes[at]), self.cell(nodes[at + 1]));
            (to.x.wrapping_sub(from.x), to.y.wrapping_sub(from.y))
        };
        // Among hexagons, equal strides need not be in line.
        let is_kept = |at: usize| at == 0 || at + 1 == nodes.len() || self.stagger.is_some();
        let bends = |at: usize| is_kept(at) || stride(at - 1) != stride(at);
        (0..nodes.len()).filter(|&at| bends(at)).map(|at| self.centre(nodes[at])).collect()
    }

    /// A very long walk, without the cells that are out of sight or too close to tell apart.
    fn rough_trail(&self, nodes: &[Node]) -> Vec<Point> {
        let Window { left, top, cols, rows } = self.window;
        let stride = ((2.0 / self.cell_size()) as usize).max(1);
        let (mut points, mut at) = (Vec::new(), 0);
        while let Some(&node) = nodes.get(at) {
            let Cell { x, y } = self.cell(node);
            let gap = |at: u32, low: u32, length: u32| {
                low.saturating_sub(at).max(at.saturating_sub(low + length))
            };
            points.push(self.centre(node));
            // A walk needs this many moves to come back into sight.
            at += stride.max(gap(x, left, cols).max(gap(y, top, rows)) as usize / 2);
        }
        let thinned = points.iter().step_by(points.len().div_ceil(LONGEST_TRAIL)).copied();
        thinned.chain(nodes.last().map(|&node| self.centre(node))).collect()
    }

    /// The cell under a point, or the nearest on show.
    pub fn cell_at(&self, at: Point) -> Cell {
        let (x, y) = self.locate(at);
        self.window.clamp(x, y)
    }

    /// The column and the row under a point, whether or not the grid has them.
    pub fn locate(&self, at: Point) -> (i32, i32) {
        let at = self.unproject(at);
        let (x, y) = (at.x.floor() as i32, at.y.floor() as i32);
        let Some(stagger) = self.stagger else { return (x, y) };
        let (wide, tall) = if stagger.shifts_rows() { (4.0, 3.0) } else { (3.0, 4.0) };
        let gap = |&(x, y): &(i32, i32)| {
            let middle = self.middle(x, y);
            wide * (middle.x - at.x).powi(2) + tall * (middle.y - at.y).powi(2)
        };
        let around = (0..9).map(|at| (x.saturating_add(at % 3 - 1), y.saturating_add(at / 3 - 1)));
        around.min_by(|one, other| gap(one).total_cmp(&gap(other))).unwrap_or((x, y))
    }

    /// The cells on show, in reading order.
    pub fn nodes(&self) -> impl Iterator<Item = Node> + use<> {
        let (Window { left, top, cols, rows }, width) = (self.window, self.grid_width);
        (top..top + rows).flat_map(move |y| (left..left + cols).map(move |x| y * width + x))
    }

    /// A picture of the window with a pixel for each cell.
    // Inside a whole scene's code, a browser compiles this loop badly.
    #[inline(never)]
    pub fn raster(&self, colour: impl Fn(Node) -> [u8; 4]) -> Raster {
        let Window { left, top, cols, rows } = self.window;
        let (width, height) = (cols.min(LARGEST_RASTER), rows.min(LARGEST_RASTER));
        let columns: Vec<u32> = (0..width).map(|x| left + x * cols / width).collect();
        let mut pixels = Vec::with_capacity((width * height) as usize);
        for y in 0..height {
            let row = (top + y * rows / height) * self.grid_width;
            pixels.extend(columns.iter().map(|x| colour(row + x)));
        }
        Raster { width, height, pixels }
    }

    /// Which pixel of the [`raster`](Self::raster) stands for a cell on show.
    pub fn pixel(&self, node: Node) -> usize {
        let (Window { left, top, cols, rows }, Cell { x, y }) = (self.window, self.cell(node));
        let (width, height) = (cols.min(LARGEST_RASTER), rows.min(LARGEST_RASTER));
        ((y - top) * height / rows * width + (x - left) * width / cols) as usize
    }

    pub fn cell(&self, node: Node) -> Cell {
        Cell::new(node % self.grid_width, node / self.grid_width)
    }
}
