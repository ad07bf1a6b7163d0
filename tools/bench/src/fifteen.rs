//! Random 15-puzzles, solved optimally by IDA* with pattern databases that are built each time.

use anyhow::{Result, ensure};
use cpu_time::ThreadTime;
use pathcore::Algorithm;
use pathfinding::prelude::idastar;
use puzzles::{Board, Estimator, Heuristic, Puzzle, Solver};

use crate::growth::MEMORY;

const BOARDS: usize = 101;

pub fn report() -> Result<()> {
    let (goal, mut random) = (Board::ordered(4), fastrand::Rng::with_seed(1));
    let mut rows = Vec::new();
    for _ in 0..BOARDS {
        rows.push(measure(Puzzle::new(goal.scrambled(&mut random), goal)?)?);
    }

    println!("{BOARDS} random 15-puzzles, by processor time.\n");
    println!("| | Median | Mean | Worst |\n|---|--:|--:|--:|");
    let print = |name: &str, places: usize, value: fn(&Row) -> f64| {
        let mut values = Vec::from_iter(rows.iter().map(value));
        values.sort_by(f64::total_cmp);
        let mean = values.iter().sum::<f64>() / BOARDS as f64;
        let (median, worst) = (values[BOARDS / 2], values[BOARDS - 1]);
        println!("| {name} | {median:.places$} | {mean:.places$} | {worst:.places$} |");
    };
    print("Moves", 0, |row| row.moves);
    print("Boards expanded", 0, |row| row.ours.expanded);
    print("Building the tables, s", 2, |row| row.building);
    print("Tables and search, s", 2, |row| row.building + row.ours.seconds);
    print("Peak of the heap, MB", 1, |row| row.bytes / 1e6);

    println!("\n| IDA* | Millions expanded | Seconds | Millions a second |\n|---|--:|--:|--:|");
    let print = |name: &str, work: fn(&Row) -> &Work| {
        let millions = rows.iter().map(|row| work(row).expanded).sum::<f64>() / 1e6;
        let seconds: f64 = rows.iter().map(|row| work(row).seconds).sum();
        println!("| {name} | {millions:.1} | {seconds:.1} | {:.1} |", millions / seconds);
    };
    print("Ours", |row| &row.ours);
    print("`pathfinding`", |row| &row.theirs);
    println!();
    Ok(())
}

struct Row {
    moves: f64,
    building: f64,
    bytes: f64,
    ours: Work,
    theirs: Work,
}

struct Work {
    expanded: f64,
    seconds: f64,
}

fn measure(puzzle: Puzzle) -> Result<Row> {
    let before = MEMORY.current_usage();
    MEMORY.reset_peak_usage();
    let (estimator, building) = timed(|| Estimator::built(Heuristic::Patterns, puzzle.goal()));
    let mut solver = Solver::new(Algorithm::IdaStar, puzzle, usize::MAX);
    let (_, seconds) = timed(|| solver.advance(usize::MAX, &estimator));
    let ours = Work { expanded: solver.searched() as f64, seconds };
    let bytes = (MEMORY.peak_usage() - before) as f64;

    let mut expanded = 1_u64;
    let successors = |board: &Board| {
        expanded += 1;
        board.successors().map(|next| (next, 1))
    };
    let (heuristic, is_goal) =
        (|&board: &Board| estimator.estimate(board), |&board: &Board| board == puzzle.goal());
    let (route, seconds) = timed(|| idastar(&puzzle.start(), successors, heuristic, is_goal));
    let moves = route.map_or(0, |route| route.1);
    ensure!(solver.cost() == Some(moves as usize), "the two disagree on {}", puzzle.start());
    let theirs = Work { expanded: expanded as f64, seconds };
    Ok(Row { moves: moves.into(), building, bytes, ours, theirs })
}

/// These runs are too long to take the fastest of several, so waiting for a core is left out instead.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    (work(), start.elapsed().as_secs_f64())
}
