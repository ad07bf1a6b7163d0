//! What the labyrinth tells the page.

use pathcore::{Node, Verdict};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Labyrinth, Part, Tool, curve::Measure};
use crate::{
    kit::{
        figure::BoardView, inspection::Inspection, picture::Window, player::PlayerView,
        readout::Readout, run::ground_card, stamp::Stamp, words,
    },
    pages::maze::{
        recipe::{self, PLAIN, Recipe},
        solving::{self, Solving},
        strip,
    },
};

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub player: PlayerView,
    pub runs: [Readout; 1],
    pub boards: Vec<BoardView>,
    pub inspection: Option<Inspection>,
    pub inspecting: bool,
    pub tool: Tool,
    /// `carving` or `solving`, for style sheets.
    pub act: &'static str,
    /// How many of the player's steps belong to the carving.
    pub carving_steps: usize,
    pub narration: String,
    pub width: u32,
    pub height: u32,
    pub seed: u32,
    pub loops: u32,
    pub weight: String,
    pub shortest: usize,
    pub is_usual: bool,
    /// The same, whatever the weight.
    pub is_usual_maze: bool,
    /// The same again, wherever the goal is.
    pub is_usual_walls: bool,
    pub stamp: Stamp,
    /// The address of the same maze in the sandbox, if it fits in one.
    pub sandbox: Option<String>,
    pub alert: Option<String>,
    /// For screen readers.
    pub spoken: String,
}

impl Labyrinth {
    pub(super) fn describe(&self) -> View {
        let Recipe { width, height, seed, loops, tenths, .. } = self.recipe;
        let solving = self.solving();
        let inspection = self.probe.node(&self.run.grid).map(|node| match solving {
            Some(solving) => solving.inspect(node),
            None => self.inspect_carving(node),
        });
        let narration = match solving {
            Some(solving) => self.narrate_search(solving),
            None if self.part == Part::Thread => self.narrate_step(),
            None => {
                "At a dead end, the carver winds its thread in until it finds fresh rock.".into()
            }
        };
        let boards = self.boards();
        let news = match self.part {
            _ if self.player.is_playing() || self.hand.is_holding() => "",
            Part::Thread => &narration,
            _ if self.player.is_at_end() => &boards[0].label,
            _ => "",
        };
        View {
            player: self.player.view(),
            runs: [solving.map_or_else(|| self.carving_readout(), |solving| solving.readout())],
            spoken: self.probe.spoken(inspection.as_ref()).unwrap_or_else(|| news.into()),
            boards,
            inspection,
            inspecting: self.probe.inspecting,
            tool: self.tool,
            act: if solving.is_some() { "solving" } else { "carving" },
            carving_steps: self.carving_steps(),
            narration,
            width,
            height,
            seed,
            loops,
            weight: words::number(recipe::weight(tenths).get(), 1),
            shortest: self.curve.shortest.len() - 1,
            is_usual: self.recipe == self.part.recipe(),
            is_usual_maze: self.is_usual_maze(),
            is_usual_walls: self.recipe
                == Recipe { tenths, goal: self.recipe.goal, ..self.part.recipe() },
            stamp: self.tally.stamp(self.piece, self.title()),
            sandbox: self.sandbox.as_ref().map(|grid| format!("sandbox.html#grid={grid}")),
            alert: self.alert.clone(),
        }
    }

    fn title(&self) -> String {
        let Recipe { width, height, seed, ref knocked, .. } = self.recipe;
        match knocked.len() {
            0 => format!("Seed {seed}, {width}×{height}"),
            walls => format!("Seed {seed}, {} broken", words::counted(walls, "wall")),
        }
    }

    /// How many of the carver's walls are gone. Each one closes a loop.
    fn loop_count(&self) -> usize {
        let Recipe { width, height, .. } = self.recipe;
        ((width - 1) * (height - 1)) as usize - self.run.grid.fences().len()
    }

    fn boards(&self) -> Vec<BoardView> {
        let Recipe { width: cols, height: rows, tenths, .. } = self.recipe;
        let cursor = match self.tool {
            _ if self.hand.is_holding() => "grabbing",
            _ if self.over_goal => "grab",
            Tool::Walls => "pointer",
            Tool::Goal => "crosshair",
        };
        let loops = words::counted(self.loop_count(), "loop");
        let maze = format!("A maze of {cols}×{rows} rooms, with {loops}.");
        if self.part == Part::Thread {
            let (carving, step) = (&self.carving, self.player.step());
            let dead_ends = self.letters(carving.dead_ends());
            let label =
                format!("{maze} Rooms are lettered as they are carved. Dead ends: {dead_ends}.");
            let stack = format!("The stack, bottom first: {}.", self.letters(carving.thread(step)));
            return vec![BoardView { cols, rows, cursor, label }, strip::board(stack)];
        }
        let (weight, goal) = (recipe::weight(tenths).get(), self.run.grid.cell(self.recipe.goal));
        let label =
            format!("{maze} The goal is at {goal}. At weight {weight}, {}", self.run.summary());
        let plots = [Measure::Searched, Measure::Moves].map(|measure| self.curve.board(measure));
        [BoardView { cols, rows, cursor, label }].into_iter().chain(plots).collect()
    }

    fn letters(&self, rooms: impl IntoIterator<Item = Node>) -> String {
        let letters: Vec<String> =
            rooms.into_iter().map(|room| self.carving.letter(room).into()).collect();
        if letters.is_empty() { "none".into() } else { letters.join(", ") }
    }

    /// The public attributes stay the search's, and the words are the carver's.
    fn carving_readout(&self) -> Readout {
        let (carving, step) = (&self.carving, self.player.step());
        let [carved, all] = [carving.carved(step).len(), carving.order.len()].map(words::count);
        let doing = match carving.head(step) {
            None => "finished",
            Some(_) if carving.rewinds(step) => "rewinding…",
            Some(_) => "carving…",
        };
        Readout {
            name: "Carver",
            count: format!("{carved} of {all} rooms"),
            cost_text: format!("thread of {}", words::count(carving.thread(step).len())),
            verdict: doing.into(),
            grade: "searching",
            ..self.run.readout(0)
        }
    }

    fn narrate_step(&self) -> String {
        let (carving, step) = (&self.carving, self.player.step());
        let letter = |step| carving.head(step).map(|room| carving.letter(room));
        let (Some(before), Some(now)) = (letter(step.saturating_sub(1)), letter(step)) else {
            return "Pop A. The stack is empty, so every room has been carved. Crosses mark the \
                    dead ends."
                .into();
        };
        let is_stuck = carving.rewinds(step + 1);
        match carving.rewinds(step) {
            _ if step == 0 => format!("Push {now}, the first room. All the rest is rock."),
            false if is_stuck => format!("Push {now}. There is no rock beside it: a dead end."),
            false => format!("There is rock beside {before}. Break through, and push {now}."),
            true if is_stuck => format!("Pop {before}, and go back to {now}. No rock here either."),
            true => format!("Pop {before}, and go back to {now}, which still has rock beside it."),
        }
    }

    fn narrate_search(&self, solving: Solving) -> String {
        let (tenths, moves) = (self.recipe.tenths, solving::moves(&self.run));
        let shortest = self.curve.shortest.len() - 1;
        match self.run.verdict() {
            _ if solving.is_searching() => {
                "Bright dots are the frontier. The search expands the one with the lowest sum."
            }
            _ if !solving.is_done() => {
                "Found it. Now back, from each cell to the one that found it."
            }
            Verdict::Over(_) => {
                let [shortest, extra] = [shortest, moves - shortest].map(words::count);
                return format!(
                    "Caught out. The dashed route takes {shortest} moves: {extra} fewer."
                );
            }
            _ if tenths == 0 => "No guess at all: this is Dijkstra’s search, cell for cell.",
            _ if self.loop_count() == 0 => "With no loops there is only one route, at any weight.",
            _ if tenths <= PLAIN => {
                "Up to weight 1 the guess never overshoots: shortest for certain."
            }
            _ => "The shortest route, but by luck. Above weight 1 there is no guarantee.",
        }
        .into()
    }

    fn inspect_carving(&self, node: Node) -> Inspection {
        let (room, step) = (self.carving.room(node), self.player.step());
        let turn = words::ordinal(room.rank + 1);
        let depth = words::counted(self.carving.path_to(node).len() - 1, "move");
        let (status, way) = if room.pushed > step {
            (format!("Still rock. It will be carved {turn}."), String::new())
        } else {
            let state = if room.popped > step { "still on the stack" } else { "since popped" };
            (format!("Carved {turn}, and {state}."), format!("{depth} back to the start."))
        };
        let rooms = &self.run.grid;
        Inspection { status, way, ..ground_card(rooms, node, 0, Window::whole(rooms)) }
    }
}
