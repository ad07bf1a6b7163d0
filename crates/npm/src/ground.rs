//! A grid, with the places on it for the sizes of unit that have been asked about.

use pathcore::{Grid, GridError, Node, Places};

/// Each is as large as the grid, and has to follow every change to it.
const MOST_SIZES: usize = 8;

pub struct Ground {
    grid: Grid,
    sized: Vec<Places>,
}

impl Ground {
    pub fn new(grid: Grid) -> Self {
        Self { grid, sized: Vec::new() }
    }

    /// The grid that a unit of this size searches.
    pub fn places(&mut self, size: u32) -> Result<&Grid, GridError> {
        if size == 1 {
            return Ok(&self.grid);
        }
        if let Some(known) = self.sized.iter().position(|places| places.size() == size) {
            return Ok(self.sized[known].grid());
        }
        let places = Places::new(&self.grid, size)?;
        self.sized.truncate(MOST_SIZES - 1);
        self.sized.push(places);
        Ok(self.sized[self.sized.len() - 1].grid())
    }

    pub fn repaint(&mut self, node: Node, cost: Option<u32>) -> Result<(), GridError> {
        self.grid.repaint([(node, cost)])?;
        // One that breaks a limit is made again when it is next wanted, and is refused then.
        self.sized.retain_mut(|places| places.follow(&self.grid, &[node]).is_ok());
        Ok(())
    }
}
