//! Mazes carved by the recursive backtracker.
//!
//! Links store only a seed, so every draw of the dice here, and their order, is fixed for ever.

use crate::{Dice, Grid, Node, Rules};

/// A rectangle of rooms with thin walls between them. Rooms are numbered in reading order.
///
/// The size and the seed decide the maze, on every platform and in every release.
///
/// ```
/// let maze = pathcore::Maze::carve(8, 5, 1)?;
/// // One route joins any two rooms, so 39 of the 67 inner walls are gone.
/// assert_eq!(maze.walls().count(), 28);
/// assert_eq!(maze.with_loops(25).walls().count(), 21);
/// # Ok::<(), pathcore::MazeSizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    width: u32,
    height: u32,
    seed: u64,
    /// For each room, whether its wall to the `EAST` and its wall to the `SOUTH` are gone.
    doors: Vec<u8>,
}

const EAST: u8 = 1;
const SOUTH: u8 = 2;

/// A size that [`Maze::carve`] refuses.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a maze of {width}×{height} rooms is outside the limits: at least two rooms, and at most \
     {0}×{0}",
    Maze::MAX_SIDE
)]
pub struct MazeSizeError {
    width: u32,
    height: u32,
}

impl Maze {
    /// The most rooms along a side: with its walls drawn as blocks, it still fits a [`Grid`].
    pub const MAX_SIDE: u32 = (Grid::MAX_SIDE - 1) / 2;

    /// A maze with exactly one route between any two rooms, carved from the top left.
    pub fn carve(width: u32, height: u32, seed: u64) -> Result<Self, MazeSizeError> {
        Self::carve_watched(width, height, seed, |_| {})
    }

    /// The same maze, and where the head stood: room 0, then the room after each step forward or
    /// back. That is 2n − 1 entries for n rooms, ending in room 0 again.
    pub fn carve_traced(
        width: u32,
        height: u32,
        seed: u64,
    ) -> Result<(Self, Vec<Node>), MazeSizeError> {
        let mut heads = Vec::new();
        let maze = Self::carve_watched(width, height, seed, |room| heads.push(room))?;
        Ok((maze, heads))
    }

    fn carve_watched(
        width: u32,
        height: u32,
        seed: u64,
        mut watch: impl FnMut(Node),
    ) -> Result<Self, MazeSizeError> {
        if width.max(height) > Self::MAX_SIDE || width * height < 2 {
            return Err(MazeSizeError { width, height });
        }
        let mut maze = Self { width, height, seed, doors: vec![0; (width * height) as usize] };
        let mut dice = Dice(seed);
        let mut visited = vec![false; maze.doors.len()];
        let mut thread = vec![0];
        let mut fresh = Vec::with_capacity(4);

        while let Some(&head) = thread.last() {
            visited[head as usize] = true;
            watch(head);
            fresh.clear();
            fresh.extend(maze.neighbours(head).filter(|&room| !visited[room as usize]));
            if fresh.is_empty() {
                thread.pop();
            } else {
                let next = fresh[dice.below(fresh.len())];
                maze.open(head, next);
                thread.push(next);
            }
        }
        Ok(maze)
    }

    /// The same maze without `percent` (up to 100) of its inner walls, to the nearest wall.
    /// A higher percentage removes the same walls and more.
    #[must_use]
    pub fn with_loops(&self, percent: u32) -> Self {
        let mut maze = self.clone();
        let mut walls: Vec<_> = self.walls().collect();
        let count = (walls.len() as u64 * u64::from(percent.min(100)) + 50) / 100;
        let mut dice = Dice(!self.seed);
        for done in 0..count as usize {
            let pick = done + dice.below(walls.len() - done);
            walls.swap(done, pick);
            maze.open(walls[done].0, walls[done].1);
        }
        maze
    }

    /// The number of rooms in a row.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows of rooms.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The inner walls that stand, as the rooms on either side, sorted, lower room first.
    pub fn walls(&self) -> impl Iterator<Item = (Node, Node)> + '_ {
        (0..self.width * self.height).flat_map(move |room| {
            let is_shut = move |&next: &Node| {
                next > room && self.doors[room as usize] & self.side(room, next) == 0
            };
            self.neighbours(room).filter(is_shut).map(move |next| (room, next))
        })
    }

    /// The maze as one cell for each room, with fences for walls.
    pub fn rooms(&self) -> Grid {
        four_way(self.width, self.height, self.doors.iter().map(|_| true)).with_fences(self.walls())
    }

    /// The maze with blocked cells for walls. Room `x,y` is cell `2x+1,2y+1`.
    pub fn blocks(&self) -> Grid {
        let (columns, rows) = self.size_in_blocks();
        let cells = (0..rows).flat_map(|y| (0..columns).map(move |x| self.is_floor(x, y)));
        four_way(columns, rows, cells)
    }

    /// The [`blocks`](Self::blocks) as text: `#` for a wall, `.` for floor, `S` in the top left
    /// room and `G` in the bottom right one.
    pub fn to_text(&self) -> String {
        let (columns, rows) = self.size_in_blocks();
        let mut text = String::with_capacity(((columns + 1) * rows) as usize);
        for y in 0..rows {
            text.extend((0..columns).map(|x| match (x, y) {
                (1, 1) => 'S',
                _ if (x + 2, y + 2) == (columns, rows) => 'G',
                _ if self.is_floor(x, y) => '.',
                _ => '#',
            }));
            text.push('\n');
        }
        text
    }

    fn size_in_blocks(&self) -> (u32, u32) {
        (2 * self.width + 1, 2 * self.height + 1)
    }

    fn is_floor(&self, x: u32, y: u32) -> bool {
        let doors = || self.doors[((y - 1) / 2 * self.width + (x - 1) / 2) as usize];
        match (x % 2, y % 2) {
            (1, 1) => true,
            (0, 1) => x > 0 && doors() & EAST != 0,
            (1, 0) => y > 0 && doors() & SOUTH != 0,
            _ => false,
        }
    }

    /// East, south, west, north.
    fn neighbours(&self, room: Node) -> impl Iterator<Item = Node> + use<> {
        let (x, y) = (room % self.width, room / self.width);
        let east = (x + 1 < self.width).then(|| room + 1);
        let south = (y + 1 < self.height).then(|| room + self.width);
        let west = (x > 0).then(|| room - 1);
        [east, south, west, room.checked_sub(self.width)].into_iter().flatten()
    }

    fn side(&self, low: Node, high: Node) -> u8 {
        if high - low == self.width { SOUTH } else { EAST }
    }

    fn open(&mut self, one: Node, other: Node) {
        let (low, high) = (one.min(other), one.max(other));
        self.doors[low as usize] |= self.side(low, high);
    }
}

fn four_way(width: u32, height: u32, floor: impl Iterator<Item = bool>) -> Grid {
    Grid::new(width, height, floor.map(|is_floor| is_floor.then_some(1)), Rules::FOUR_WAY)
        .expect("a maze's limits lie within a grid's")
}
