//! A maze being carved and then solved by A\*, on one lattice and one player.

mod carve;
mod curve;
mod draw;
mod steer;
mod view;

use std::rc::Rc;

use pathcore::{Cell, Grid};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    carving::Carving,
    recipe::{self, BOLDEST, Recipe, START, Wall},
    solving::{self, Solving},
};
use crate::kit::{
    drawing::Drawing,
    figure::{Export, Figure, Key},
    picture::{Scene, Surface},
    player::{Control, Player},
    pointer::{Pointer, Tracker},
    probe::Probe,
    run::Run,
    stamp::{Piece, Tally},
};
use curve::Curve;
use steer::Handle;

/// Which of the page's figures this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Part {
    /// The carving, and then the search.
    Whole,
    /// The carving alone, in a maze small enough to letter, with its stack.
    Thread,
    /// The search alone, in a perfect maze.
    Perfect,
    /// The search alone, opening on a maze whose loops catch out a heavy guess.
    Loops,
}

impl Part {
    /// A link to the maze that it opens with.
    pub fn link(self) -> String {
        self.recipe().link()
    }

    fn recipe(self) -> Recipe {
        match self {
            Self::Whole => Recipe::new(24, 9),
            Self::Thread => Recipe::new(6, 25),
            Self::Perfect => Recipe::new(18, 6),
            Self::Loops => Recipe { loops: 10, tenths: 30, ..Recipe::new(18, 315) },
        }
    }
}

/// What a click or a tap does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Tool {
    Goal,
    Walls,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    NewMaze,
    Seed(u32),
    /// The number of columns.
    Size(u32),
    Loops(u32),
    Weight(f64),
    Goal(u32, u32),
    FirstDeadEnd,
    Reset,
    Tool(Tool),
    Inspect(bool),
    Dismiss,
}

pub struct Labyrinth {
    part: Part,
    recipe: Recipe,
    tally: Tally,
    piece: Piece,
    carving: Carving,
    run: Run,
    curve: Curve,
    /// The value for the sandbox's address, if the maze fits in one.
    sandbox: Option<String>,
    player: Player,
    probe: Probe,
    tool: Tool,
    hand: Tracker<Handle>,
    /// The wall that a click would knock out or put back.
    aimed: Option<Wall>,
    over_goal: bool,
    alert: Option<String>,
}

impl Labyrinth {
    /// Takes on a changed recipe, working out again only what depends on the change.
    fn follow(&mut self, recipe: Recipe) {
        if (recipe.width, recipe.seed) != (self.recipe.width, self.recipe.seed) {
            self.carving = Carving::new(&recipe);
            (self.probe.focus, self.aimed) = (None, None);
            self.hand.release();
        }
        let mut rooms = self.run.grid.clone();
        if recipe != (Recipe { tenths: recipe.tenths, ..self.recipe.clone() }) {
            rooms = Rc::new(recipe.rooms(&self.carving.maze));
            self.curve = Curve::new(&rooms, &recipe);
        }
        self.run = Run::new(&rooms, recipe.query(recipe.tenths));
        (self.recipe, self.alert) = (recipe, None);
        self.tally.change();
        self.settle();
    }

    fn settle(&mut self) {
        let (rooms, weight) = (&self.run.grid, recipe::weight(self.recipe.tenths));
        let [start, goal] = [START, self.recipe.goal].map(|room| rooms.cell(room));
        let drawing = Drawing::new(Grid::clone(rooms), start, &[goal]).ok();
        self.sandbox = drawing.and_then(|drawing| {
            Some(drawing.with(|setup| setup.plan.weight = weight).link()?.into())
        });
        self.pace();
    }

    /// Shows the result at once, for changes that are dragged or made one after another.
    fn adjust(&mut self, change: impl FnOnce(&mut Recipe)) {
        let mut recipe = self.recipe.clone();
        change(&mut recipe);
        self.follow(recipe);
        self.player.finish();
    }

    /// The same, for what is placed by hand. That makes the maze worth keeping.
    fn edit(&mut self, change: impl FnOnce(&mut Recipe)) {
        self.adjust(change);
        self.tally.edit();
    }

    /// Plays another maze, which is stored apart from the one that it replaces.
    fn replay(&mut self, recipe: Recipe) {
        self.piece = self.tally.new_piece();
        self.follow(recipe);
        self.player.control(Control::Autoplay);
    }

    /// Plays the search without the carving.
    fn solve(&mut self) {
        if self.player.is_calm() {
            return self.player.finish();
        }
        self.player.seek(self.carving_steps());
        self.player.control(Control::Toggle);
    }

    fn send_to(&mut self, cell: Cell) {
        if let Some(goal) = self.run.grid.node(cell) {
            self.adjust(|recipe| recipe.goal = goal);
            self.solve();
        }
    }

    /// Whether the maze is the one that the prose describes, whatever the weight.
    fn is_usual_maze(&self) -> bool {
        self.recipe == Recipe { tenths: self.recipe.tenths, ..self.part.recipe() }
    }

    /// How many of the player's steps belong to the carving.
    fn carving_steps(&self) -> usize {
        if matches!(self.part, Part::Whole | Part::Thread) { self.carving.steps() } else { 0 }
    }

    /// The search, once the carving is over.
    fn solving(&self) -> Option<Solving<'_>> {
        let step = self.player.step().checked_sub(self.carving_steps())?;
        (self.part != Part::Thread).then_some(Solving { run: &self.run, step })
    }

    /// Gives each act its own speed, so that all are worth watching in a maze of any size.
    fn pace(&mut self) {
        let (step, carving) = (self.player.step(), self.carving_steps());
        if self.part == Part::Thread {
            return self.player.load(carving, 1.6);
        }
        let full_speed = carving as f64 / (6.0 + f64::from(self.recipe.width) / 4.0);
        let steps_per_second = match self.solving() {
            Some(it) if it.is_searching() => self.run.steps() as f64 / 4.0,
            Some(_) => solving::moves(&self.run) as f64 / 1.2,
            // Nothing is left to find on the last rewind.
            None if self.carving.carved(step).len() == self.carving.order.len() => 2.5 * full_speed,
            // A slow start lets the eye find the head.
            None => full_speed.min(10.0 + step as f64),
        };
        self.player.load(carving + solving::length(&self.run), steps_per_second.max(8.0));
    }
}

impl Figure for Labyrinth {
    type Spec = Part;
    type Command = Command;
    type View = view::View;

    fn new(part: Part) -> Self {
        let recipe = part.recipe();
        let carving = Carving::new(&recipe);
        let rooms = Rc::new(recipe.rooms(&carving.maze));
        let mut labyrinth = Self {
            part,
            tally: Tally::default(),
            piece: 0,
            run: Run::new(&rooms, recipe.query(recipe.tenths)),
            curve: Curve::new(&rooms, &recipe),
            recipe,
            carving,
            sandbox: None,
            player: Player::default(),
            probe: Probe::default(),
            tool: if part == Part::Loops { Tool::Walls } else { Tool::Goal },
            hand: Tracker::default(),
            aimed: None,
            over_goal: false,
            alert: None,
        };
        labyrinth.probe.inspecting = part == Part::Thread;
        labyrinth.settle();
        labyrinth
    }

    fn apply(&mut self, command: Command) {
        let Recipe { width, seed, .. } = self.recipe;
        match command {
            Command::NewMaze => self.replay(self.recipe.recarved(width, seed.wrapping_add(1))),
            Command::Seed(seed) => self.replay(self.recipe.recarved(width, seed)),
            Command::Size(width) => self.replay(self.recipe.recarved(width, seed)),
            Command::Loops(percent) => self.adjust(|recipe| recipe.loops = percent.min(100)),
            Command::Weight(weight) => {
                self.adjust(|recipe| recipe.tenths = ((weight * 10.0).round() as u32).min(BOLDEST));
            }
            Command::Goal(x, y) => self.send_to(Cell::new(x, y)),
            Command::FirstDeadEnd => {
                let first = self.carving.dead_ends().next();
                self.player.seek(first.map_or(0, |room| self.carving.room(room).pushed));
            }
            Command::Reset => self.reset(),
            Command::Tool(tool) => (self.tool, self.probe) = (tool, Probe::default()),
            Command::Inspect(on) => self.probe.set_inspecting(on),
            Command::Dismiss => self.alert = None,
        }
    }

    fn reset(&mut self) {
        self.replay(self.part.recipe());
    }

    fn view(&self) -> view::View {
        self.describe()
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }

    fn tick(&mut self, elapsed: f64) -> bool {
        self.pace();
        self.player.tick(elapsed)
    }

    fn scene(&self, board: usize, surface: Surface) -> Scene {
        let mut scene = Scene::new(surface);
        match board {
            0 => self.draw_maze(&mut scene),
            _ if self.part == Part::Thread => self.draw_stack(&mut scene),
            _ => self.curve.draw(&mut scene, curve::Measure::on(board), self.recipe.tenths),
        }
        scene
    }

    fn point(&mut self, pointer: Pointer) -> bool {
        self.steer(pointer);
        self.hand.is_holding()
    }

    fn press(&mut self, key: Key) -> bool {
        self.obey(&key)
    }

    fn link(&self) -> Option<String> {
        (self.recipe != self.part.recipe()).then(|| self.recipe.link())
    }

    fn open_link(&mut self, link: &str) {
        match Recipe::from_link(link) {
            Ok(recipe) => self.replay(recipe),
            Err(error) => self.alert = Some(format!("{error} This is not the maze that it held.")),
        }
    }

    fn export(&self, kind: Export) -> Option<String> {
        match kind {
            Export::File => Some(self.recipe.text(&self.carving.maze)),
            Export::Work => Some(self.recipe.link()),
            _ => None,
        }
    }
}
