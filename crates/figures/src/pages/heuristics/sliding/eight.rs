//! The 8-puzzle, with its search tree growing beside it.

use pathcore::Id;
use puzzles::{Board, Estimator, Solver};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Method,
    tray::{Edit, Look, Tray, TrayView},
    tree::{Subject, Tree},
};
use crate::kit::{
    figure::{BoardView, Figure, Key},
    inspection::Inspection,
    picture::{Point, Scene, Surface},
    player::{Control, Player, PlayerView},
    pointer::{Gesture, Pointer, Tracker},
    readout::{Readout, Status},
    words::{count, counted, ordinal},
};

/// The board of Russell and Norvig's textbook.
const USUAL: [u32; 9] = [7, 2, 4, 5, 0, 6, 8, 3, 1];
const USUAL_METHOD: Method = Method::Manhattan;
const EXPANSIONS_A_FRAME: usize = 15_000;

#[derive(Debug)]
pub struct Eight {
    tray: Tray,
    method: Method,
    estimator: Estimator,
    /// `None` for a board with no solution.
    solver: Option<Solver>,
    tree: Tree,
    player: Player,
    hand: Tracker<()>,
    /// The node being asked about, and the picture in which it was picked.
    inspected: Option<(Id, Surface)>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Tray(Edit),
    Method(Method),
    /// Searches to the end in one go, for the page's numbers.
    Finish,
    Dismiss,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct View {
    tray: TrayView,
    method: Method,
    /// The heuristic's value for the board on show.
    estimate: Option<u32>,
    runs: [Status; 1],
    boards: [BoardView; 1],
    player: PlayerView,
    inspection: Option<Inspection>,
    busy: bool,
}

impl Eight {
    fn search_again(&mut self) {
        let algorithm = self.method.algorithm();
        self.estimator = self.method.estimator(self.tray.ends()[1]);
        self.solver = self.tray.puzzle().ok().map(|puzzle| Solver::traced(algorithm, puzzle));
        (self.tree, self.inspected) = (Tree::default(), None);
        self.tray.set_route(&[]);
        self.player.finish();
        self.advance(EXPANSIONS_A_FRAME);
    }

    fn advance(&mut self, expansions: usize) {
        if let Some(solver) = &mut self.solver {
            solver.advance(expansions, &self.estimator);
            solver.trace().inspect(|trace| self.tree.grow(trace));
            self.tray.set_route(solver.route());
        }
        self.pace();
    }

    /// The first few steps are slow enough to read, and then the tree doubles every second or so.
    fn pace(&mut self) {
        let steps = self.solver.as_ref().map_or(0, Solver::searched);
        self.player.load(steps, (self.player.position() * 0.9 - 2.5).max(1.4));
    }

    fn is_busy(&self) -> bool {
        self.solver.as_ref().is_some_and(|solver| solver.ending().is_none())
    }

    fn is_done(&self) -> bool {
        !self.is_busy() && self.player.is_at_end()
    }

    fn subject(&self) -> Option<Subject<'_>> {
        Some(Subject {
            solver: self.solver.as_ref()?,
            estimator: self.method.heuristic().map(|_| &self.estimator),
            is_done: self.is_done(),
            walked: if self.is_done() { self.tray.walked } else { 0 },
            inspected: self.inspected.map(|it| it.0),
        })
    }

    fn position(&self) -> f64 {
        let position = self.player.position();
        if self.player.is_playing() { position } else { position.floor() }
    }

    fn status(&self) -> Status {
        let (algorithm, [from, to]) = (self.method.algorithm(), self.tray.ends());
        let (name, is_done) = (algorithm.name(), self.is_done());
        let count = format!("{} expanded", counted(self.player.step(), "board"));
        if self.is_busy() {
            return Status::Working { name, count, verdict: "searching…", grade: "searching" };
        }
        let cost = self.solver.as_ref().and_then(Solver::cost);
        let (verdict, grade) = match cost {
            None => ("no solution", "none"),
            Some(_) if is_done => ("shortest", "cheapest"),
            Some(_) => ("searching…", "searching"),
        };
        Status::Done(Readout {
            run: algorithm.id(),
            searched: self.solver.as_ref().map_or(0, Solver::searched),
            cost: cost.map(|moves| moves as f64),
            from: from.to_string(),
            to: to.to_string(),
            name,
            count,
            cost_text: cost.filter(|_| is_done).map_or(String::new(), |it| counted(it, "move")),
            verdict: verdict.into(),
            grade,
        })
    }

    fn inspection(&self) -> Option<Inspection> {
        let ((id, surface), subject) = (self.inspected?, self.subject()?);
        let at = *self.tree.layout(self.position(), surface).points.get(id as usize)?;
        let (trace, board, g) = (subject.solver.trace()?, subject.board(id)?, self.tree.depth(id));
        let h = subject.estimator.map(|estimator| estimator.estimate(board));
        let reason = if h.is_some() { "it had the lowest sum" } else { "it had waited longest" };
        let left = trace.left_at(id).map(|step| (step, trace.expanded_path(step) == Some(id)));
        let status = match left {
            _ if id == 0 => "It is the start.".into(),
            Some((step, true)) if step <= self.player.step() => {
                format!("Expanded {}: {reason}.", ordinal(step))
            }
            Some((step, true)) => {
                format!("On the frontier. It will be expanded {}.", ordinal(step))
            }
            Some((_, false)) => "Never expanded here: a shorter way to it turns up.".into(),
            None => "On the frontier. Its turn never comes.".into(),
        };
        Some(Inspection {
            x: at.x / surface.width,
            y: at.y / surface.height,
            title: format!("Board {board}"),
            status,
            so_far: Some(g.to_string()),
            heuristic: h.map(|h| h.to_string()),
            sum: h.map(|h| (g + h).to_string()),
            key: if h.is_some() { "sum" } else { "turn" },
            ..Inspection::default()
        })
    }

    fn inspect(&mut self, at: Point, reach: f32, surface: Surface) {
        let nearest = self.tree.layout(self.position(), surface).nearest(at, reach);
        self.inspected = nearest.map(|id| (id, surface));
    }

    fn look(&self, tile: u8) -> Look {
        let (board, goal) = (self.tray.shown(), self.tray.ends()[1]);
        let is_home = board.place_of(tile) == goal.place_of(tile);
        let share = self.method.heuristic().and_then(|_| self.estimator.share(board, tile));
        Look { class: if is_home { "home" } else { "away" }, share: share.unwrap_or(0) }
    }
}

impl Figure for Eight {
    type Spec = ();
    type Command = Command;
    type View = View;

    fn new((): ()) -> Self {
        let tray = Tray::new(Board::new(&USUAL).expect("it has each tile once"));
        let mut figure = Self {
            estimator: USUAL_METHOD.estimator(tray.ends()[1]),
            tray,
            method: USUAL_METHOD,
            solver: None,
            tree: Tree::default(),
            player: Player::default(),
            hand: Tracker::default(),
            inspected: None,
        };
        figure.search_again();
        figure
    }

    fn reset(&mut self) {
        self.tray.reset();
        self.method = USUAL_METHOD;
        self.search_again();
    }

    fn apply(&mut self, command: Command) {
        match command {
            Command::Tray(edit) => {
                let (is_walk, is_scramble) =
                    (matches!(edit, Edit::Walk), matches!(edit, Edit::Scramble));
                if self.tray.edit(edit) {
                    self.search_again();
                }
                if is_scramble {
                    self.player.control(Control::Autoplay);
                } else if is_walk {
                    self.player.finish();
                }
            }
            Command::Method(method) => {
                self.method = method;
                self.search_again();
            }
            Command::Finish => self.advance(usize::MAX),
            Command::Dismiss => self.tray.dismiss(),
        }
    }

    fn tick(&mut self, elapsed: f64) -> bool {
        if self.is_busy() {
            self.advance(EXPANSIONS_A_FRAME);
        }
        self.pace();
        self.player.tick(elapsed) | self.tray.tick(elapsed) | self.is_busy()
    }

    fn point(&mut self, pointer: Pointer) -> bool {
        match self.hand.follow(pointer, || None) {
            Some(Gesture::Hover | Gesture::Tap(_)) => {
                self.inspect(pointer.at(), pointer.reach(), pointer.surface());
            }
            Some(Gesture::Leave) => self.inspected = None,
            _ => {}
        }
        false
    }

    fn press(&mut self, key: Key) -> bool {
        if key.name == "Escape" {
            return self.inspected.take().is_some();
        }
        self.tray.slide_for(&key).map(|slide| self.apply(Command::Tray(slide))).is_some()
    }

    fn view(&self) -> View {
        let label = match self.solver.as_ref().map(|solver| (solver.searched(), solver.cost())) {
            Some((searched, Some(moves))) => format!(
                "The search tree: {} boards expanded, and the goal {} from the start.",
                count(searched),
                counted(moves, "move")
            ),
            Some(_) => "The search tree, which is still growing.".into(),
            None => "There is no search tree, since the board has no solution.".into(),
        };
        View {
            tray: self.tray.view(&|tile| self.look(tile)),
            method: self.method,
            estimate: self.method.heuristic().map(|_| self.estimator.estimate(self.tray.shown())),
            runs: [self.status()],
            boards: [BoardView { cols: 4, rows: 3, cursor: "crosshair", label }],
            player: self.player.view(),
            inspection: self.inspection(),
            busy: self.is_busy(),
        }
    }

    fn scene(&self, _board: usize, surface: Surface) -> Scene {
        let draw = |subject| self.tree.layout(self.position(), surface).draw(&subject);
        self.subject().map_or(Scene::new(surface), draw)
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }

    fn link(&self) -> Option<String> {
        self.tray.link(self.method as u64, USUAL_METHOD as u64)
    }

    fn open_link(&mut self, link: &str) {
        if let Some(method) = self.tray.open_link(link, Method::ALL.len()) {
            self.apply(Command::Method(Method::ALL[method]));
        }
    }

    fn pose(&self) -> Vec<u64> {
        Vec::from_iter((self.tray.walked > 0).then_some(self.tray.walked as u64))
    }

    fn set_pose(&mut self, pose: &[u64]) {
        self.tray.walked = pose.first().map_or(0, |&moves| moves as usize);
        self.player.finish();
    }
}
