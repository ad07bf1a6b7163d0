//! Levels and pictures that are made from a known grid, and read back.

mod drawings;
mod ldtk;
mod meant;
mod picker;
mod pictures;
mod tiled;

use fastrand::Rng;
use pathcore::Maze;
use pathfiles::{
    Error, Options,
    grids::GridFile,
    levels::{Level, LevelGrid},
};

/// Rows of cells, true for a wall.
type Blocks = Vec<Vec<bool>>;

fn level(bytes: &[u8]) -> Result<Level, Error> {
    Level::open(bytes, &Options::default())
}

fn grid(bytes: impl AsRef<[u8]>, options: &Options) -> Result<LevelGrid, Error> {
    level(bytes.as_ref())?.mosaic(options)?.grid(options)
}

fn refusal(bytes: impl AsRef<[u8]>, options: &Options) -> String {
    grid(bytes, options).err().expect("it is refused").to_string()
}

fn blocks(grid: &LevelGrid) -> Blocks {
    let grid = grid.read(&Options::default()).unwrap().grid;
    let row = |y| (0..grid.width()).map(|x| grid.terrain(y * grid.width() + x).is_none()).collect();
    (0..grid.height()).map(row).collect()
}

/// In reading order, with `None` for a wall.
fn costs(GridFile { grid, .. }: &GridFile) -> Vec<Option<f64>> {
    let real = |cost| f64::from(cost) / 10_f64.powi(grid.decimals() as i32);
    (0..grid.width() * grid.height()).map(|node| grid.terrain(node).map(real)).collect()
}

/// From settings that are parted by spaces.
fn options(settings: &str) -> Options {
    let settings = settings.split(' ').filter(|setting| !setting.is_empty());
    settings.fold(Options::default(), |all, setting| all.with(&setting.parse().unwrap()))
}

fn drawn(text: &str) -> Blocks {
    text.lines().map(|row| row.chars().map(|symbol| symbol == '#').collect()).collect()
}

fn walls(list: &str) -> Options {
    format!("wall={list}").parse().unwrap()
}

fn field(rng: &mut Rng) -> Blocks {
    let (width, height) = (rng.usize(8..24), rng.usize(8..18));
    let mut field: Blocks =
        (0..height).map(|_| (0..width).map(|_| rng.u8(..10) < 3).collect()).collect();
    (field[0][0], field[1][1], field[height - 1][width - 1]) = (false, true, false);
    field
}

/// With a way in at the top and a way out at the bottom.
fn maze(rng: &mut Rng) -> Blocks {
    let mut maze =
        drawn(&Maze::carve(rng.u32(4..12), rng.u32(4..9), rng.u64(..)).unwrap().to_text());
    let (right, bottom) = (maze[0].len() - 1, maze.len() - 1);
    for (y, row) in maze.iter_mut().enumerate() {
        row.iter_mut().for_each(|cell| *cell |= y == 0 || y == bottom);
        (row[0], row[right]) = (true, true);
    }
    (maze[0][1], maze[bottom][right - 1]) = (false, false);
    maze
}
