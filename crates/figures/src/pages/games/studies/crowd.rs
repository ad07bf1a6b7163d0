//! Walkers that know nothing but the arrow under their feet.

use std::rc::Rc;

use fastrand::Rng;
use pathcore::{Algorithm, EdgesOnly, Grid, Node, Query, Search};
use serde::Serialize;

use super::flow_field;
use crate::kit::{
    board::Board,
    drawing::Drawing,
    picture::{Pen, Point},
    player::{Control, Player},
    words,
};

pub const WALKERS: usize = 500;

/// The player is the crowd's clock. It runs down, so that a page left open comes to rest.
const STEPS_A_SECOND: f64 = 10.0;
const SECONDS: usize = 90;
/// A first picture shows the crowd this many steps on, when it has begun to form streams.
const HEAD_START: usize = 25;
/// How far a walker keeps from the middle of its cells. Any more, and it would clip corners.
const LEEWAY: f32 = 0.3;

pub struct Crowd {
    grid: Rc<Grid>,
    field: Search,
    /// The cells that have an arrow.
    led: Vec<Node>,
    searched: usize,
    walkers: Vec<Walker>,
    dice: Rng,
}

/// It crosses its cell on a curve, from the side of the last one to the side of the next.
#[derive(Clone, Copy)]
struct Walker {
    /// The last cell, this one and the next.
    cells: [Node; 3],
    /// How much of the crossing is done, from 0 to 1.
    progress: f32,
    /// Cells crossed since it came on.
    age: f32,
    /// In cells a second, on open ground.
    pace: f32,
    offset: Point,
}

/// Sets the clock going again if it has run down, unless the reader prefers things still.
pub fn wind(player: &mut Player) {
    let has_run_down = player.is_at_end();
    player.load(SECONDS * STEPS_A_SECOND as usize, STEPS_A_SECOND);
    if has_run_down {
        player.control(Control::Autoplay);
    }
}

impl Crowd {
    pub fn on(drawing: &Drawing) -> Self {
        let mut crowd = Self::gathered(drawing);
        (0..HEAD_START).for_each(|_| crowd.walk(1.0));
        crowd
    }

    fn gathered(drawing: &Drawing) -> Self {
        let Drawing { grid, setup, .. } = drawing;
        let field = flow_field(grid, &setup.goals);
        let led = (0..drawing.cells()).filter(|&node| field.parent(node).is_some()).collect();
        let searched = field.searched();
        let dice = Rng::with_seed(1);
        let mut crowd =
            Self { grid: grid.clone(), field, led, searched, walkers: Vec::new(), dice };
        crowd.walkers = (0..WALKERS).map(|_| crowd.newcomer(setup.goals[0])).collect();
        crowd
    }

    /// Takes on a changed level. A walker that has been built over starts again elsewhere.
    pub fn redirect(&mut self, drawing: &Drawing) {
        let fresh = Self::gathered(drawing);
        let Self { walkers, dice, .. } = std::mem::replace(self, fresh);
        self.dice = dice;
        for (walker, place) in walkers.into_iter().zip(&mut self.walkers) {
            let [last, here, next] = walker.cells;
            if self.grid.terrain(here).is_some() {
                let onward = |cell| if self.grid.sees(here, cell) { cell } else { here };
                *place = Walker { cells: [onward(last), here, onward(next)], ..walker };
            }
        }
    }

    /// Lets so many of the player's steps pass.
    pub fn walk(&mut self, steps: f64) {
        let seconds = (steps / STEPS_A_SECOND) as f32;
        for index in 0..self.walkers.len() {
            let mut walker = self.walkers[index];
            let [last, here, next] = walker.cells.map(|node| self.grid.cell(node));
            let half = |other: pathcore::Cell| {
                if other.x != here.x && other.y != here.y { 0.707 } else { 0.5 }
            };
            let mud = self.grid.terrain(walker.cells[1]).unwrap_or(1) as f32;
            let gone = walker.pace * seconds / (half(last) + half(next)) / mud;
            (walker.progress, walker.age) = (walker.progress + gone, walker.age + gone);
            while walker.progress >= 1.0 {
                let [_, here, next] = walker.cells;
                walker = match self.field.cost_to(here) {
                    Some(0) => self.newcomer(here),
                    _ => Walker {
                        cells: [here, next, self.field.parent(next).unwrap_or(next)],
                        progress: walker.progress - 1.0,
                        ..walker
                    },
                };
            }
            self.walkers[index] = walker;
        }
    }

    /// Anywhere that has an arrow or, if nowhere has, at the `goal`.
    fn newcomer(&mut self, goal: Node) -> Walker {
        let Self { dice, led, field, .. } = self;
        let place = dice.u32(..led.len().max(1) as u32);
        let here = led.get(place as usize).copied().unwrap_or(goal);
        let [x, y] = [(); 2].map(|()| (dice.f32() * 2.0 - 1.0) * LEEWAY);
        let cells = [here, here, field.parent(here).unwrap_or(here)];
        Walker {
            cells,
            progress: 0.0,
            age: 0.0,
            pace: 2.2 + dice.f32() * 1.6,
            offset: Point::new(x, y),
        }
    }

    /// Where each walker is, in cells from the level's top left corner.
    pub fn places(&self) -> impl Iterator<Item = Point> {
        self.walkers.iter().map(|&Walker { cells, progress, offset, .. }| {
            let [last, here, next] = cells.map(|node| {
                let cell = self.grid.cell(node);
                offset.shifted(cell.x as f32 + 0.5, cell.y as f32 + 0.5)
            });
            let entering = last.towards(here, 0.5).towards(here, progress);
            entering.towards(here.towards(next, progress / 2.0), progress)
        })
    }

    pub fn cut_off(&self) -> usize {
        self.walkers.iter().filter(|walker| self.field.cost_to(walker.cells[1]).is_none()).count()
    }

    pub fn caption(&self) -> String {
        let cells = words::counted(self.searched, "cell");
        match self.cut_off() {
            0 => format!("One search of {cells} steers all {WALKERS} walkers."),
            lost => format!(
                "One search of {cells} steers {}, and {lost} cannot get there.",
                words::counted(WALKERS - lost, "walker")
            ),
        }
    }

    pub fn draw(&self, board: &mut Board, shows_field: bool) {
        let (lens, theme) = (board.lens, board.theme);
        if shows_field {
            let steps = self.led.iter().filter_map(|&node| Some((node, self.field.parent(node)?)));
            board.arrows(steps, Pen::new(theme.faint.opacity(0.42), 1.0));
            let route = self.field.route_to(board.drawing.setup.start);
            let trail = route.map(|route| lens.trail(&route.nodes)).unwrap_or_default();
            board.scene.line(trail, Pen::new(theme.ink.opacity(0.6), 2.0));
        }
        // Newcomers grow to full size, so that they do not flicker on.
        let colour = theme.fill(Algorithm::FlowField);
        let styles = [
            (0.4, colour),
            (0.7, colour),
            (1.0, colour),
            (1.0, theme.text(Algorithm::FlowField)),
            (0.8, theme.faint),
        ];
        let mut groups = styles.map(|_| Vec::new());
        for (index, (walker, place)) in self.walkers.iter().zip(self.places()).enumerate() {
            let style = match (walker.age * 3.0) as usize {
                _ if self.field.cost_to(walker.cells[1]).is_none() => 4,
                young @ ..2 => young,
                _ => 2 + usize::from(index % 3 == 0),
            };
            groups[style].push(lens.project(place));
        }
        for (group, (scale, colour)) in groups.into_iter().zip(styles) {
            board.scene.dots(group, (lens.cell_size() * 0.16).max(1.9) * scale, colour);
        }
    }
}

/// The cells searched to lead a crowd.
#[derive(Serialize)]
pub struct Work {
    field: usize,
    /// By A\*, once for each walker.
    separately: usize,
}

pub fn work(drawing: &Drawing) -> Work {
    let (crowd, goals, mut search) =
        (Crowd::gathered(drawing), &drawing.setup.goals, Search::new());
    let separately = crowd.walkers.iter().map(|walker| {
        let query = Query::new(Algorithm::AStar, walker.cells[1], goals.clone());
        search
            .run(&EdgesOnly(&*crowd.grid), &crowd.grid.heuristic(goals), &query)
            .map_or(0, |it| it.searched)
    });
    Work { field: crowd.searched, separately: separately.sum() }
}
