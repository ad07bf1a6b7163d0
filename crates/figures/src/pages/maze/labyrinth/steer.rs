//! What a pointer or a key does to the maze: moving the goal and knocking out walls.

use pathcore::Cell;

use super::{Labyrinth, Part, Tool};
use crate::{
    kit::{
        figure::Key,
        picture::{Lens, Point},
        pointer::{GRIP, Gesture, Phase, Pointer},
    },
    pages::maze::recipe::{MOST_KNOCKED, Wall},
};

/// What a pointer can hold.
#[derive(Clone, Copy, Debug)]
pub enum Handle {
    Goal,
    /// The marker on a plot.
    Weight,
}

impl Labyrinth {
    pub(super) fn steer(&mut self, pointer: Pointer) {
        let lens = Lens::whole(&self.run.grid, pointer.surface());
        let (on_maze, is_free) = (pointer.board == 0, !self.probe.inspecting);
        let on_plot = !on_maze && self.part != Part::Thread;
        let gap = lens.centre(self.recipe.goal).distance(pointer.at());
        self.over_goal = on_maze && is_free && gap <= GRIP.max(lens.cell_size() * 0.35);
        // A finger on a plot may be on its way down the page, so it waits to be a tap.
        let handle = self
            .over_goal
            .then_some(Handle::Goal)
            .or((on_plot && !pointer.touch).then_some(Handle::Weight));
        match self.hand.follow(pointer, || handle) {
            Some(Gesture::Grab(Handle::Weight) | Gesture::Drag { held: Handle::Weight, .. }) => {
                self.weigh(pointer)
            }
            Some(Gesture::Grab(Handle::Goal) | Gesture::Leave) => self.probe.focus = None,
            Some(Gesture::Drag { held: Handle::Goal, .. }) => {
                self.drag_goal(lens.cell_at(pointer.at()))
            }
            Some(Gesture::Tap(_)) if on_plot => self.weigh(pointer),
            // The goal's grip covers its neighbours, and they can be clicked too.
            Some(Gesture::Tap(_)) if on_maze && self.probe.tap(pointer, &lens) => {
                self.click(pointer, &lens)
            }
            Some(Gesture::Hover) if on_maze => self.probe.hover(pointer, &lens),
            _ => {}
        }
        let hovers = on_maze && is_free && !pointer.touch && pointer.phase != Phase::Leave;
        let aims = hovers
            && !self.over_goal
            && !self.hand.is_holding()
            && self.tool == Tool::Walls
            && self.solving().is_some();
        self.aimed = aims.then(|| self.wall_near(&lens, pointer.at())).flatten();
    }

    fn weigh(&mut self, pointer: Pointer) {
        let tenths = self.curve.tenths_at(pointer.surface(), pointer.x);
        self.adjust(|recipe| recipe.tenths = tenths);
    }

    fn drag_goal(&mut self, cell: Cell) {
        if let Some(goal) = self.run.grid.node(cell).filter(|&room| room != self.recipe.goal) {
            self.edit(|recipe| recipe.goal = goal);
        }
    }

    fn place_goal(&mut self, cell: Cell) {
        self.send_to(cell);
        self.tally.edit();
    }

    fn click(&mut self, pointer: Pointer, lens: &Lens) {
        match self.tool {
            Tool::Goal => self.place_goal(lens.cell_at(pointer.at())),
            Tool::Walls => self.knock(self.wall_near(lens, pointer.at())),
        }
    }

    /// The nearest wall that can be knocked out or put back, among the four round a point.
    fn wall_near(&self, lens: &Lens, at: Point) -> Option<Wall> {
        let sides = [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter();
        let walls = sides.filter_map(|side| self.wall_beside(lens.cell_at(at), side));
        walls.min_by_key(|&(low, high)| {
            lens.centre(low).towards(lens.centre(high), 0.5).distance(at).to_bits()
        })
    }

    fn wall_beside(&self, cell: Cell, (dx, dy): (i32, i32)) -> Option<Wall> {
        let rooms = &self.run.grid;
        let next = Cell::new(cell.x.checked_add_signed(dx)?, cell.y.checked_add_signed(dy)?);
        let (one, other) = (rooms.node(cell)?, rooms.node(next)?);
        let wall = (one.min(other), one.max(other));
        let stands = rooms.fences().binary_search(&wall).is_ok();
        (stands || self.recipe.knocked.contains(&wall)).then_some(wall)
    }

    /// Knocks a wall out, or puts back one that the reader knocked out before.
    fn knock(&mut self, wall: Option<Wall>) {
        let Some(wall) = wall else { return };
        if self.recipe.knocked.contains(&wall) {
            self.edit(|recipe| recipe.knocked.retain(|&knocked| knocked != wall));
        } else if self.recipe.knocked.len() < MOST_KNOCKED {
            self.edit(|recipe| recipe.knocked.extend([wall]));
        } else {
            self.alert = Some(format!(
                "A link has room for {MOST_KNOCKED} walls knocked out by hand. \
                 The Loops slider can take out the rest."
            ));
        }
    }

    pub(super) fn obey(&mut self, key: &Key) -> bool {
        let goal = self.run.grid.cell(self.recipe.goal);
        let here = self.probe.cell().unwrap_or(goal);
        let can_edit = self.part != Part::Thread;
        match (key.name.as_str(), key.arrow()) {
            ("Enter" | "g", _) if can_edit => self.place_goal(here),
            (_, Some(side)) if can_edit && key.shift => self.knock(self.wall_beside(here, side)),
            _ => return self.probe.press(key, &self.run.grid, goal),
        }
        true
    }
}
