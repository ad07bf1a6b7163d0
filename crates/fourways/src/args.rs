//! The commands and their flags.

use std::path::PathBuf;

use clap::{Parser, Subcommand, value_parser};
use pathcore::{Algorithm, Corners, Metric, Ties, Weight};

use crate::{
    check, drive, graph,
    maps::{Map, Printable},
    overrules::Overrules,
    parsers::{algorithm, one_of},
    puzzle,
    solve::Method,
};

const AFTER_HELP: &str = "\
Examples:
  fourways solve --map us --algo dijkstra
  fourways solve maze.txt --moves 8
  fourways drive --map us-roads --algo hierarchy
  fourways maze --width 20 --height 8 --seed 1 | fourways solve -

Cells are X,Y, counted from 0 at the top left.
Exit status: 0 route found, 1 no route (or a scenario did not match), 2 refused.";

#[derive(Parser)]
#[command(version, about, after_help = AFTER_HELP)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Find a route through a maze, a grid of costs or a built-in map
    #[command(after_help = AFTER_HELP)]
    Solve(Solve),
    /// Search a graph: typed edges, lists, a matrix or a DIMACS file
    Graph(graph::Args),
    /// Run your own search, in Python or JavaScript, and name its mistake
    Check(check::Args),
    /// Set exercises in graph search, with their keys
    Exercise(crate::exercise::Args),
    /// Get directions on the highways of the United States, or in a town from OpenStreetMap
    Drive(drive::Args),
    /// Solve an 8-puzzle or a 15-puzzle
    Puzzle(puzzle::Args),
    /// Print a built-in map: its costs as CSV with # for a blocked cell, or its roads as DIMACS
    Map {
        /// The map to print
        name: Printable,
    },
    /// Run a Moving AI scenario file, and compare each cost with the file's
    Scen(Scen),
    /// Print a maze that `solve` reads back
    Maze {
        /// Rooms across, up to 2047
        #[arg(long, value_name = "W")]
        width: u32,
        /// Rooms down, up to 2047
        #[arg(long, value_name = "H")]
        height: u32,
        /// The same size and seed always give the same maze
        #[arg(long, value_name = "N")]
        seed: u64,
        /// Remove this share of the inner walls left standing
        #[arg(long, value_name = "PERCENT", default_value_t = 0, value_parser = value_parser!(u32).range(..=100))]
        loops: u32,
    },
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source").args(["file", "map"]).required(true))]
pub struct Solve {
    /// A maze, a grid of numbers, a Moving AI map, a level from Tiled or LDtk, or a picture; - for standard input
    pub file: Option<PathBuf>,
    /// A built-in map, crossed from Corvallis to Jacksonville
    #[arg(long)]
    pub map: Option<Map>,
    /// The search; navmesh is the shortest at any angle [default: astar, or the one in an exported grid]
    #[arg(long, value_parser = one_of(Method::all().map(|method| (method.id(), method))))]
    pub algo: Option<Method>,
    /// When a diagonal may pass walls: never, past one, or always [default: never]
    #[arg(long, value_parser = one_of(Corners::ALL.map(|rule| (rule.id(), rule))))]
    pub corners: Option<Corners>,
    /// How the heuristic measures distance [default: manhattan with 4 moves, octile with 8]
    #[arg(long, alias = "guess", conflicts_with = "landmarks", value_parser = one_of(Metric::ALL.map(|metric| (metric.id(), metric))))]
    pub heuristic: Option<Metric>,
    /// Which of two equal cells goes first: the lower heuristic, reading order, or by age [default: heuristic]
    #[arg(long, value_parser = one_of(Ties::ON_GRIDS.map(|rule| (rule.id(), rule))))]
    pub ties: Option<Ties>,
    /// Multiply A*'s heuristic: 0 is Dijkstra, and above 1 the route may cost more
    #[arg(long, value_name = "W", value_parser = weight, allow_negative_numbers = true)]
    pub weight: Option<Weight>,
    /// Sharpen A*'s heuristic with distances measured from N cells, up to 256
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(..=256))]
    pub landmarks: Option<u16>,
    /// Print one JSON object in place of the picture
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub overrules: Overrules<false>,
}

#[derive(clap::Args)]
pub struct Scen {
    /// The scenario file; - for standard input
    #[arg(value_name = "FILE.scen")]
    pub file: PathBuf,
    /// The map [default: the one that the scenarios name, beside their file]
    #[arg(long, value_name = "FILE")]
    pub map: Option<PathBuf>,
    /// The search; dijkstra, astar, bidirectional, jps and flow are sure to match
    #[arg(long, default_value = "astar", value_parser = algorithm(Algorithm::ON_GRIDS))]
    pub algo: Algorithm,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

fn weight(text: &str) -> Result<Weight, &'static str> {
    text.parse().ok().and_then(Weight::new).ok_or("a weight is a number from 0 to 1000")
}
