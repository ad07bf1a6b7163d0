//! Three searches race on a 15-puzzle. It is too long to record, so the reader watches it run.

use pathcore::Algorithm;
use puzzles::{Board, Ending, Estimator, Heuristic, Solver, groups};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    lane::{Facts, LIMIT, Lane},
    tray::{Edit, Look, Tray, TrayView},
};
use crate::kit::{
    figure::{Figure, Key},
    markup::{Element, element},
    player::{Control, Player},
    words::{count, counted},
};

const USUAL: [u32; 16] = [13, 4, 15, 14, 3, 2, 11, 12, 0, 6, 8, 10, 9, 7, 5, 1];
const LANES: [(Algorithm, Heuristic); 3] = [
    (Algorithm::AStar, Heuristic::Manhattan),
    (Algorithm::IdaStar, Heuristic::Manhattan),
    (Algorithm::IdaStar, Heuristic::Patterns),
];
/// The race speeds up by a factor of e in this time, so that its short first rounds can be seen.
const SPEED_UP_MS: f64 = 750.0;
/// The least and the most expansions that each search gets in a frame. Frames may be late through no
/// fault of the race, so even the least must get somewhere.
const SLICES: [f64; 2] = [40_000.0, 200_000.0];
/// How many times longer a step of the race takes while A* is in it.
const DEARER: f64 = 8.0;
/// WebAssembly counts to twice this, so the race goes no further.
const LONGEST: usize = 2_000_000_000;

#[derive(Debug)]
pub struct Fifteen {
    tray: Tray,
    manhattan: Estimator,
    patterns: Estimator,
    /// One for each lane, or none for a board with no solution.
    solvers: Vec<Solver>,
    /// How many expansions each search has been allowed. All that is on show follows from it.
    clock: usize,
    /// The clock of a link's sender, until the race has been run that far.
    target: Option<usize>,
    /// How many expansions this device fits in a frame.
    slice: f64,
    /// It has no steps, and only says whether the race is running.
    player: Player,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Tray(Edit),
    /// Stops the race, or goes on with it, or runs it again.
    Toggle,
    /// Runs it to the end in one go, for the page's numbers.
    Finish,
    Dismiss,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct View {
    tray: TrayView,
    lanes: Element,
    facts: Vec<Facts>,
    /// What the two heuristics say of the board on show.
    manhattan: u32,
    patterns: Element,
    pattern_sum: u32,
    entries: usize,
    limit: usize,
    action: &'static str,
    caption: String,
}

impl Fifteen {
    fn line_up(&mut self) {
        let goal = self.tray.ends()[1];
        if goal != self.patterns.goal() {
            self.manhattan = Estimator::new(Heuristic::Manhattan, goal);
            self.patterns = Estimator::new(Heuristic::Patterns, goal);
        }
        let solvers =
            |puzzle| LANES.map(|(algorithm, _)| Solver::new(algorithm, puzzle, LIMIT)).into();
        self.solvers = self.tray.puzzle().map(solvers).unwrap_or_default();
        (self.clock, self.target) = (0, None);
        self.tray.set_route(&[]);
        self.player.finish();
    }

    fn is_over(&self) -> bool {
        self.clock >= LONGEST || self.solvers.iter().all(|solver| solver.ending().is_some())
    }

    fn run(&mut self, expansions: usize) {
        self.clock += expansions;
        for (solver, (_, heuristic)) in self.solvers.iter_mut().zip(LANES) {
            let estimator =
                if heuristic == Heuristic::Patterns { &self.patterns } else { &self.manhattan };
            solver.advance(expansions, estimator);
        }
        // The lane that finished first, so that a solution does not change as it plays.
        let solved = self.solvers.iter().filter(|solver| solver.cost().is_some());
        if let Some(first) = solved.min_by_key(|solver| solver.searched()) {
            self.tray.set_route(first.route());
        }
        if self.is_over() || self.target.is_some_and(|target| self.clock >= target) {
            self.target = None;
            self.player.finish();
        }
    }

    fn run_for_a_frame(&mut self, elapsed: f64) {
        let change = match elapsed {
            ..25.0 => 1.08,
            45.0.. => 0.7,
            _ => 1.0,
        };
        self.slice = (self.slice * change).clamp(SLICES[0], SLICES[1]);
        if !self.patterns.is_ready() {
            self.patterns.build((self.slice / DEARER) as usize * 2);
            return;
        }
        let has_astar = self.solvers[0].ending().is_none();
        let most = if has_astar { self.slice / DEARER } else { self.slice };
        let paced = (self.clock + 200) as f64 * elapsed.min(100.0) / SPEED_UP_MS;
        let wanted = self.target.map_or(paced as usize + 1, |target| target - self.clock);
        self.run(wanted.min(most as usize));
    }

    fn lanes(&self) -> impl Iterator<Item = Lane<'_>> {
        LANES.into_iter().enumerate().map(|(at, (algorithm, heuristic))| Lane {
            algorithm,
            heuristic,
            estimator: if heuristic == Heuristic::Patterns {
                &self.patterns
            } else {
                &self.manhattan
            },
            solver: self.solvers.get(at),
            start: self.tray.ends()[0],
            is_running: self.player.is_playing(),
        })
    }

    /// It changes only when a search ends, so that it can be read aloud.
    fn caption(&self) -> String {
        let [astar, plain, tabled] = &self.solvers[..] else { return String::new() };
        let full = (astar.ending() == Some(&Ending::OutOfMemory)).then(|| {
            format!(
                "A* stopped at its limit of {} boards, which is why IDA* exists. ",
                count(LIMIT)
            )
        });
        let result = match (plain.cost(), tabled.cost()) {
            (Some(moves), Some(_)) => {
                format!("Both heuristics give {}, the fewest.", counted(moves, "move"))
            }
            (Some(moves), None) | (None, Some(moves)) => {
                format!("The shortest solution has {}.", counted(moves, "move"))
            }
            _ if full.is_some() => String::new(),
            _ => {
                "The searches take turns, so that each expands as many boards as the others.".into()
            }
        };
        full.unwrap_or_default() + &result
    }
}

fn group_class(index: usize) -> &'static str {
    ["first", "second", "third"][index]
}

impl Figure for Fifteen {
    type Spec = ();
    type Command = Command;
    type View = View;

    fn new((): ()) -> Self {
        let tray = Tray::new(Board::new(&USUAL).expect("it has each tile once"));
        let mut figure = Self {
            manhattan: Estimator::new(Heuristic::Manhattan, tray.ends()[1]),
            patterns: Estimator::new(Heuristic::Patterns, tray.ends()[1]),
            tray,
            solvers: Vec::new(),
            clock: 0,
            target: None,
            slice: 1.5 * SLICES[0],
            player: Player::default(),
        };
        figure.player.load(1, 0.0);
        figure.line_up();
        figure
    }

    fn reset(&mut self) {
        self.tray.reset();
        self.line_up();
    }

    fn apply(&mut self, command: Command) {
        match command {
            Command::Tray(edit) => {
                let is_scramble = matches!(edit, Edit::Scramble);
                if self.tray.edit(edit) {
                    self.line_up();
                }
                if is_scramble {
                    self.player.control(Control::Autoplay);
                }
            }
            Command::Toggle => {
                if self.is_over() {
                    self.line_up();
                }
                self.target = None;
                self.player.control(Control::Toggle);
            }
            Command::Finish => {
                self.patterns.build(usize::MAX);
                self.run(LONGEST - self.clock.min(LONGEST));
            }
            Command::Dismiss => self.tray.dismiss(),
        }
    }

    fn tick(&mut self, elapsed: f64) -> bool {
        if self.target.is_some() && !self.player.is_playing() {
            self.player.control(Control::Toggle);
        }
        if self.is_over() || !self.player.is_playing() {
            self.player.finish();
        } else {
            self.run_for_a_frame(elapsed);
        }
        self.tray.tick(elapsed) | self.player.is_playing()
    }

    fn press(&mut self, key: Key) -> bool {
        self.tray.slide_for(&key).map(|slide| self.apply(Command::Tray(slide))).is_some()
    }

    fn view(&self) -> View {
        let (board, groups) = (self.tray.shown(), groups(self.tray.ends()[1]));
        let look = |tile: u8| Look {
            class: group_class(groups.iter().position(|group| group.contains(&tile)).unwrap_or(0)),
            share: 0,
        };
        let most = self.solvers.iter().map(Solver::searched).max().unwrap_or(0);
        let tables = self.patterns.patterns();
        let entries = Vec::from_iter(tables.into_iter().flat_map(|tables| tables.estimates(board)));
        let known = |value: Option<u32>| value.map_or("?".into(), |value| value.to_string());
        let chips = (0..groups.len())
            .map(|at| element("span").class(group_class(at)).text(known(entries.get(at).copied())));
        let sum = self.patterns.is_ready().then(|| entries.iter().sum());
        View {
            tray: self.tray.view(&look),
            lanes: element("div").children(self.lanes().map(|lane| lane.markup(most, &look))),
            facts: self.lanes().filter_map(|lane| lane.facts()).collect(),
            manhattan: self.manhattan.estimate(board),
            patterns: element("span").children(chips).child(element("b").text(known(sum))),
            pattern_sum: sum.unwrap_or(0),
            entries: tables.map_or(0, |tables| tables.entries()),
            limit: LIMIT,
            action: match self.player.is_playing() {
                true => "Stop",
                false if self.clock == 0 => "Race",
                false if self.is_over() => "Race again",
                false => "Go on",
            },
            caption: self.caption(),
        }
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }

    fn link(&self) -> Option<String> {
        self.tray.link(0, 0)
    }

    fn open_link(&mut self, link: &str) {
        if self.tray.open_link(link, 1).is_some() {
            self.line_up();
        }
    }

    fn pose(&self) -> Vec<u64> {
        let is_at_rest = self.clock > 0 && !self.player.is_playing();
        if is_at_rest { vec![self.clock as u64, self.tray.walked as u64] } else { Vec::new() }
    }

    fn set_pose(&mut self, pose: &[u64]) {
        if let &[clock, walked] = pose {
            self.line_up();
            self.target = Some(clock.min(LONGEST as u64) as usize).filter(|_| !self.is_over());
            self.tray.walked = walked as usize;
        }
    }
}
