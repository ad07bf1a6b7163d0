//! A maze with a key and a door, in which each cell is two states, and a heuristic can be caught out.

mod draw;
mod level;

use pathcore::{Cost, Node};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::kit::{
    figure::{BoardView, Figure, Key},
    inspection::{Inspection, Question},
    link::{self, LinkError},
    picture::{Scene, Surface},
    player::{Player, PlayerView},
    pointer::{Gesture, Pointer, Tracker},
    readout::Readout,
    solution::Solution,
    words::counted,
};
use draw::Plan;
use level::{Audit, COLS, FLOOR, Heuristic, Level, Piece, ROWS};

const LINK_VERSION: u32 = 1;
const USUAL_HEURISTIC: Heuristic = Heuristic::Goal;

#[derive(Debug)]
pub struct Floors {
    level: Level,
    heuristic: Heuristic,
    solution: Solution,
    audit: Audit,
    player: Player,
    hand: Tracker<Piece>,
    /// The state under the pointer or the keyboard's cursor.
    focus: Option<Node>,
    by_keyboard: bool,
    /// Taps ask about a state, and change no wall.
    inspecting: bool,
    /// The picture as the pointer last saw it, which decides where the floors lie.
    surface: Surface,
    alert: Option<LinkError>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Heuristic(Heuristic),
    /// Builds or removes the wall in this column and row.
    Wall(u8, u8),
    Inspect(bool),
    /// Brings back the level that the page opened with.
    Usual,
    Dismiss,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct View {
    heuristic: Heuristic,
    formula: &'static str,
    is_admissible: bool,
    judgement: &'static str,
    evidence: String,
    states: usize,
    is_usual: bool,
    runs: [Readout; 1],
    boards: [BoardView; 1],
    player: PlayerView,
    inspection: Option<Inspection>,
    inspecting: bool,
    spoken: Option<String>,
    alert: Option<String>,
}

fn solve(level: &Level, heuristic: Heuristic) -> Solution {
    let estimate = |state: Node| level.estimate(heuristic, state);
    let solve = |query| super::solve(&level.graph(), &estimate, query);
    // The heuristic may be wrong, so a search without one is the judge.
    let mut reference = level.query();
    reference.algorithm = pathcore::Algorithm::BreadthFirst;
    Solution { cheapest: solve(reference).cost(), ..solve(level.query()) }
}

fn place(state: Node) -> String {
    let (column, row) = (state % COLS + 1, state % FLOOR / COLS + 1);
    format!("column {column}, row {row} {} the key", if state < FLOOR { "without" } else { "with" })
}

impl Floors {
    /// A level that is not sound is passed over.
    fn show(&mut self, level: Level, heuristic: Heuristic) {
        if level.is_sound() {
            (self.level, self.heuristic) = (level, heuristic);
            (self.solution, self.audit) = (solve(&level, heuristic), level.audit(heuristic));
            self.player.load_for(self.solution.steps(), 5.0, 6.0);
            self.player.finish();
        }
    }

    fn edit(&mut self, level: Level) {
        self.show(level, self.heuristic);
    }

    fn estimate(&self, state: Node) -> Cost {
        self.level.estimate(self.heuristic, state)
    }

    fn evidence(&self) -> String {
        let Audit { states, overestimated, proof } = &self.audit;
        match proof {
            Some(proof) => format!(
                "It is too high in {}, marked “!”. In {} it says {}, but {} will do.",
                counted(overestimated.len(), "state"),
                place(proof[0]),
                self.estimate(proof[0]),
                counted(proof.len() - 1, "move"),
            ),
            None if self.solution.cost().is_none() => {
                "With no way to the goal, nothing is too high.".into()
            }
            None => {
                format!("It is no higher than the true cost in any of the {} states.", states.len())
            }
        }
    }

    fn inspection(&self) -> Option<Inspection> {
        let state = self.focus?;
        let (at, step) = (Plan::new(self.surface).centre(state), self.player.step());
        let card = Inspection {
            x: at.x / self.surface.width,
            y: at.y / self.surface.height,
            title: place(state).replacen('c', "C", 1),
            ..Inspection::default()
        };
        let status = match self.level.piece_at(state) {
            _ if self.level.is_wall(state % FLOOR) => "A wall.",
            _ if self.audit.states.contains(&state) => "",
            Some(Piece::Key) => "A step onto the key leads to the other floor.",
            Some(Piece::Door) => "The door is locked.",
            _ => "No moves lead to this state.",
        };
        if !status.is_empty() {
            return Some(Inspection { status: status.into(), ..card });
        }
        Some(card.answering(&Question {
            solution: &self.solution,
            node: state,
            expanded: step,
            relaxed: step,
            heuristic: self.estimate(state),
            cost_text: &|cost| cost.to_string(),
            way_text: &|_| String::new(),
        }))
    }
}

impl Figure for Floors {
    type Spec = ();
    type Command = Command;
    type View = View;

    fn new((): ()) -> Self {
        let level = Level::default();
        let mut figure = Self {
            level,
            heuristic: USUAL_HEURISTIC,
            solution: solve(&level, USUAL_HEURISTIC),
            audit: level.audit(USUAL_HEURISTIC),
            player: Player::default(),
            hand: Tracker::default(),
            focus: None,
            by_keyboard: false,
            inspecting: false,
            surface: Surface { width: 205.0, height: 68.0, dark: false },
            alert: None,
        };
        figure.reset();
        figure
    }

    fn reset(&mut self) {
        self.hand.release();
        self.focus = None;
        self.show(Level::default(), USUAL_HEURISTIC);
    }

    fn apply(&mut self, command: Command) {
        match command {
            Command::Heuristic(heuristic) => self.show(self.level, heuristic),
            Command::Wall(x, y) => {
                self.edit(self.level.with_wall_toggled(Node::from(y) * COLS + Node::from(x)))
            }
            Command::Inspect(is_on) => (self.inspecting, self.focus) = (is_on, None),
            Command::Usual => self.edit(Level::default()),
            Command::Dismiss => self.alert = None,
        }
    }

    fn point(&mut self, pointer: Pointer) -> bool {
        let (plan, level) = (Plan::new(pointer.surface()), self.level);
        let (state, is_asking) = (plan.state_at(pointer.at()), pointer.touch && self.inspecting);
        // The start is drawn on the lower floor alone.
        let is_there =
            |&piece: &Piece| !is_asking && (piece != Piece::Start || state < Some(FLOOR));
        let piece = state.and_then(|state| level.piece_at(state % FLOOR)).filter(is_there);
        (self.surface, self.by_keyboard) = (pointer.surface(), false);
        match (self.hand.follow(pointer, || piece), state) {
            (Some(Gesture::Hover), _) => self.focus = state,
            (Some(Gesture::Tap(None)), _) if is_asking => self.focus = state,
            (Some(Gesture::Tap(None)), Some(state)) => {
                self.focus = None;
                self.edit(level.with_wall_toggled(state));
            }
            (Some(Gesture::Leave | Gesture::Grab(_)), _) => self.focus = None,
            (Some(Gesture::Drag { held, .. }), _) => {
                self.edit(level.with_piece(held, plan.nearest(pointer.at()) % FLOOR));
            }
            _ => {}
        }
        self.hand.is_holding()
    }

    fn press(&mut self, key: Key) -> bool {
        let state = self.focus.unwrap_or(self.level.cell(Piece::Start));
        let piece = Piece::ALL.into_iter().find(|it| it.letter().eq_ignore_ascii_case(&key.name));
        // The arrows take the floors as one tall grid.
        let (dx, dy) = key.arrow().unwrap_or((0, 0));
        let x = (state % COLS).saturating_add_signed(dx).min(COLS - 1);
        let y = (state / COLS).saturating_add_signed(dy).min(2 * ROWS - 1);
        match (key.name.as_str(), piece) {
            ("Blur", _) if !self.by_keyboard => return false,
            ("Escape" | "Blur", _) => return self.focus.take().is_some(),
            ("Enter", _) => self.edit(self.level.with_wall_toggled(state)),
            (_, Some(piece)) => self.edit(self.level.with_piece(piece, state % FLOOR)),
            (name, _) if name != "Focus" && key.arrow().is_none() => return false,
            _ => {}
        }
        (self.focus, self.by_keyboard) = (Some(y * COLS + x), true);
        true
    }

    fn view(&self) -> View {
        let cost = self.solution.cost().map(|cost| (cost as f64, cost.to_string()));
        let name =
            |piece| format!("{},{}", self.level.cell(piece) % COLS, self.level.cell(piece) / COLS);
        let run = Readout {
            from: name(Piece::Start),
            to: name(Piece::Goal),
            count: format!("{} expanded", counted(self.player.step(), "state")),
            ..Readout::new(&self.solution, cost, self.player.is_at_end())
        };
        let label = format!(
            "A maze drawn twice, without the key and with it. A* expands {}, and {}.",
            counted(self.solution.steps(), "state"),
            self.solution
                .cost()
                .map_or("finds no route".into(), |cost| format!("its route costs {cost}")),
        );
        let is_on_piece =
            self.focus.is_some_and(|state| self.level.piece_at(state % FLOOR).is_some());
        let cursor = if self.hand.is_holding() {
            "grabbing"
        } else if is_on_piece {
            "grab"
        } else {
            "pointer"
        };
        let (inspection, is_admissible) = (self.inspection(), self.audit.proof.is_none());
        View {
            heuristic: self.heuristic,
            formula: match self.heuristic {
                Heuristic::Zero => "0, everywhere",
                Heuristic::Goal => "here to goal, key or no key",
                Heuristic::ByKey => "here to key + key to goal",
                Heuristic::Sum => "here to key + here to goal",
            },
            is_admissible,
            judgement: if is_admissible { "Admissible." } else { "Not admissible." },
            evidence: self.evidence(),
            states: self.audit.states.len(),
            is_usual: self.level == Level::default(),
            runs: [run],
            boards: [BoardView { cols: 205, rows: 68, cursor, label }],
            player: self.player.view(),
            spoken: inspection.as_ref().filter(|_| self.by_keyboard).map(Inspection::spoken),
            inspection,
            inspecting: self.inspecting,
            alert: self.alert.map(|error| error.to_string()),
        }
    }

    fn scene(&self, _board: usize, surface: Surface) -> Scene {
        draw::scene(self, surface)
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }

    fn link(&self) -> Option<String> {
        let numbers = [self.heuristic as u64].into_iter().chain(self.level.cells.map(u64::from));
        ((self.level, self.heuristic) != (Level::default(), USUAL_HEURISTIC)).then(|| {
            link::seal(LINK_VERSION, &link::join_numbers(numbers.chain([self.level.walls])))
        })
    }

    fn open_link(&mut self, text: &str) {
        let read = |numbers: Vec<u64>| {
            let [heuristic, start, goal, key, door, walls] = numbers[..] else { return None };
            let cells = [start, goal, key, door].map(|cell| cell.min(FLOOR.into()) as Node);
            let level = Some(Level { cells, walls }).filter(Level::is_sound)?;
            Some((level, *Heuristic::ALL.get(usize::try_from(heuristic).ok()?)?))
        };
        let numbers = link::open(LINK_VERSION, text).and_then(link::split_numbers);
        let opened = numbers.and_then(|numbers| read(numbers).ok_or(LinkError::Damaged));
        self.alert = opened.map(|(level, heuristic)| self.show(level, heuristic)).err();
    }
}
