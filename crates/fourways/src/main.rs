//! `fourways`: the command line of Four Ways to Florida.

mod args;
mod check;
mod drive;
mod exercise;
mod graph;
mod input;
mod maps;
mod mesh;
mod output;
mod overrules;
mod parsers;
mod preparing;
mod puzzle;
mod report;
mod scen;
mod solve;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use pathcore::Maze;

use args::{Args, Command};

fn main() -> ExitCode {
    match run(Args::parse().command) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(refusal) => {
            output::error(&refusal);
            ExitCode::from(2)
        }
    }
}

/// Whether the answer is yes: a route was found, a search is right, or every scenario matched.
fn run(command: Command) -> Result<bool> {
    match command {
        Command::Solve(args) => solve::run(&args),
        Command::Scen(args) => scen::run(&args),
        Command::Graph(args) => graph::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Exercise(args) => exercise::run(&args),
        Command::Drive(args) => drive::run(&args),
        Command::Puzzle(args) => puzzle::run(&args),
        Command::Map { name } => output::text(&name.text()).map(|()| true),
        Command::Maze { width, height, seed, loops } => {
            let maze = Maze::carve(width, height, seed)?.with_loops(loops);
            output::text(&maze.to_text()).map(|()| true)
        }
    }
}
