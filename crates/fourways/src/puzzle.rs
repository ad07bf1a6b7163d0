//! `fourways puzzle`: solves an 8-puzzle or a 15-puzzle.

use anyhow::{Context, Result, bail};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressFinish};
use pathcore::{Algorithm, Guarantee};
use pathfiles::text::{counted, grouped};
use puzzles::{Board, Ending, Estimator, Heuristic, Impossible, Puzzle, Solver};
use serde_json::json;

use crate::{
    output,
    parsers::{algorithm, one_of},
};

const STEPS_BETWEEN_UPDATES: usize = 1_000_000;
/// Depth-first may take many thousands.
const MOST_MOVES_PRINTED: usize = 200;

#[derive(clap::Args)]
pub struct Args {
    /// Nine or sixteen numbers, row by row, with 0 for the gap: "7 2 4 5 0 6 8 3 1"
    #[arg(required = true, allow_negative_numbers = true)]
    board: Vec<String>,
    /// The goal [default: the gap, and then the tiles in order]
    #[arg(long, value_name = "BOARD")]
    to: Option<String>,
    /// The search [default: astar for 9 places, idastar for 16]
    #[arg(long, value_parser = algorithm(&puzzles::ALGORITHMS))]
    algo: Option<Algorithm>,
    /// For astar, idastar and greedy [default: manhattan for 9 places, patterns for 16]
    #[arg(long, alias = "guess", value_parser = one_of(Heuristic::ALL.map(|it| (it.id(), it))))]
    heuristic: Option<Heuristic>,
    /// The most boards to hold in memory, at about 60 bytes each; idastar and iddfs need no limit
    #[arg(long, value_name = "BOARDS", default_value_t = 2_000_000, value_parser = value_parser!(u32).range(5..))]
    limit: u32,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// What was asked, with the defaults filled in, and what came of it.
struct Answer {
    start: Board,
    goal: Board,
    algorithm: Algorithm,
    /// `None` for a search that has no use for one.
    heuristic: Option<Heuristic>,
    limit: usize,
    solver: Result<Solver, Impossible>,
}

pub fn run(args: &Args) -> Result<bool> {
    let start: Board = args.board.join(" ").parse().context("the board")?;
    let goal = args.to.as_deref().map(str::parse).transpose().context("the goal")?;
    let goal = goal.unwrap_or(Board::ordered(start.side()));
    let puzzle = Puzzle::new(start, goal);
    if let Err(sizes @ Impossible::Sizes { .. }) = puzzle {
        bail!(sizes);
    }

    let usual = match start.side() {
        3 => (Algorithm::AStar, Heuristic::Manhattan),
        _ => (Algorithm::IdaStar, Heuristic::Patterns),
    };
    let (algorithm, limit) = (args.algo.unwrap_or(usual.0), args.limit as usize);
    let heuristic = algorithm.uses_heuristic().then_some(args.heuristic.unwrap_or(usual.1));
    if args.heuristic.is_some() && heuristic.is_none() {
        output::note(&format!("{algorithm} uses no heuristic, so --heuristic was ignored."));
    }
    let solver = puzzle.map(|puzzle| {
        let estimator = Estimator::built(heuristic.unwrap_or(Heuristic::Misplaced), goal);
        finished(Solver::new(algorithm, puzzle, limit), &estimator)
    });

    let answer = Answer { start, goal, algorithm, heuristic, limit, solver };
    if args.json {
        answer.reason().inspect(|reason| output::note(reason));
        output::json(&answer.json())?;
    } else {
        output::text(&answer.words())?;
    }
    let other_goal = Board::gap_last(start.side());
    if args.to.is_none() && puzzle.is_err() && Puzzle::new(start, other_goal).is_ok() {
        output::note(&format!(
            "It can reach the goal that has the gap last: --to \"{other_goal}\""
        ));
    }
    Ok(!answer.route().is_empty())
}

/// Shows progress if standard error is a terminal.
fn finished(mut solver: Solver, estimator: &Estimator) -> Solver {
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    while !solver.advance(STEPS_BETWEEN_UPDATES, estimator) {
        let bound = solver.rounds().last().map(|round| format!(", bound {}", round.bound));
        let boards = counted(solver.searched(), "board");
        spinner.set_message(boards + &bound.unwrap_or_default());
    }
    solver
}

impl Answer {
    fn route(&self) -> &[Board] {
        self.solver.as_ref().map_or(&[], Solver::route)
    }

    /// The tiles that slide, and the ways that the gap goes.
    fn moves(&self) -> (Vec<u8>, Vec<&'static str>) {
        let moves = self.route().windows(2).map(|pair| pair[0].move_to(pair[1]));
        moves.map(|(tile, direction)| (tile, direction.name())).unzip()
    }

    /// Every move costs the same, and every heuristic is admissible.
    fn is_guaranteed(&self) -> bool {
        self.algorithm.guarantee() != Guarantee::AnyRoute
    }

    fn is_stopped(&self) -> bool {
        self.solver.as_ref().is_ok_and(|solver| solver.ending() == Some(&Ending::OutOfMemory))
    }

    /// Why there are no moves to give.
    fn reason(&self) -> Option<String> {
        match &self.solver {
            Err(impossible) => Some(format!("There is no solution: {impossible}.")),
            Ok(solver) => self.is_stopped().then(|| {
                format!(
                    "{} stopped at its memory limit of {} boards, after searching {}. It keeps \
                     every board that it finds. This is why IDA* exists: --algo idastar keeps \
                     only the path that it is on. Or raise --limit.",
                    self.algorithm,
                    grouped(self.limit),
                    grouped(solver.searched()),
                )
            }),
        }
    }

    fn json(&self) -> serde_json::Value {
        let (solver, (moves, directions)) = (self.solver.as_ref().ok(), self.moves());
        json!({
            "algorithm": self.algorithm.id(),
            "heuristic": self.heuristic.map(Heuristic::id),
            "goal": Vec::from_iter(self.goal.tiles()),
            "found": !self.route().is_empty(),
            "cost": solver.and_then(Solver::cost),
            "searched": solver.map_or(0, Solver::searched),
            "guaranteed": self.is_guaranteed(),
            "moves": moves,
            "directions": directions,
            "stopped": self.is_stopped(),
            "reason": self.reason(),
        })
    }

    fn words(&self) -> String {
        let result = self.reason().unwrap_or_else(|| self.solution());
        format!("{}\n{result}\n", self.picture())
    }

    fn solution(&self) -> String {
        let (tiles, directions) = self.moves();
        let summary = format!(
            "{}{} searched {} and found a solution of {}. {}",
            self.algorithm,
            self.heuristic.map_or(String::new(), |it| format!(" with {}", it.in_prose())),
            counted(self.solver.as_ref().map_or(0, Solver::searched), "board"),
            counted(tiles.len(), "move"),
            if self.is_guaranteed() {
                "It is the shortest."
            } else {
                "There may be a shorter one."
            },
        );
        match tiles.len() {
            0 => summary,
            1..=MOST_MOVES_PRINTED => format!(
                "Slide the tiles: {}\nThe gap goes: {}\n\n{summary}",
                Vec::from_iter(tiles.iter().map(u8::to_string)).join(" "),
                directions.join(" "),
            ),
            _ => summary + " --json lists the moves.",
        }
    }

    /// The start beside the goal.
    fn picture(&self) -> String {
        let side = self.start.side();
        let row = |board: Board, y: usize| -> String {
            let tiles = board.tiles().skip(y * side).take(side);
            tiles.map(|tile| if tile == 0 { "  .".into() } else { format!("{tile:3}") }).collect()
        };
        let line = |y| {
            let between = if y == 1 { "to" } else { "" };
            format!("{}   {between:2} {}\n", row(self.start, y), row(self.goal, y))
        };
        (0..side).map(line).collect()
    }
}
