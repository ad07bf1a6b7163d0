//! The commands and their flags.

use std::{ops::RangeInclusive, path::PathBuf};

use clap::{
    Parser, Subcommand,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
    value_parser,
};
use pathcore::{Algorithm, Cell, Charge, Corners, Metric, Moves, Ties, Weight};
use pathfiles::grids::{Format, Options};

use crate::{
    drive, graph, level,
    maps::{Map, Printable},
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
    /// Get directions on the highways of the United States, or in a town from OpenStreetMap
    Drive(drive::Args),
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
    /// A maze, a grid of numbers, a Moving AI or Tiled map, or a picture; - for standard input
    pub file: Option<PathBuf>,
    /// A built-in map, crossed from Corvallis to Jacksonville
    #[arg(long, conflicts_with = "Overrules")]
    pub map: Option<Map>,
    /// The search [default: astar, or the one in an exported grid]
    #[arg(long, value_parser = algorithm(Algorithm::ON_GRIDS))]
    pub algo: Option<Algorithm>,
    /// Start here, whatever the file marks
    #[arg(long, value_name = "X,Y", value_parser = cell, allow_hyphen_values = true)]
    pub from: Option<Cell>,
    /// End here, whatever the file marks
    #[arg(long, value_name = "X,Y", value_parser = cell, allow_hyphen_values = true)]
    pub to: Option<Cell>,
    /// 8 adds diagonals [default: by the format]
    #[arg(long, value_parser = one_of([("4", Moves::Four), ("8", Moves::Eight)]))]
    pub moves: Option<Moves>,
    /// When a diagonal may pass walls: never, past one, or always [default: never]
    #[arg(long, value_parser = one_of(Corners::ALL.map(|rule| (rule.id(), rule))))]
    pub corners: Option<Corners>,
    /// Pay for the cell entered, or the mean of both cells [default: by the format]
    #[arg(long, value_parser = one_of([("enter", Charge::Enter), ("mean", Charge::Mean)]))]
    pub cost: Option<Charge>,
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
    overrules: Overrules,
    #[command(flatten)]
    pub level: level::Args,
}

#[derive(clap::Args)]
#[command(next_help_heading = "How to read the file (worked out unless given)")]
struct Overrules {
    /// The kind of file. Pictures and Tiled maps need none; tiles is for a layer saved as CSV
    #[arg(long, value_parser = one_of(Format::ALL.iter().map(|&format| (format.id(), ReadAs::Text(format))).chain([("tiles", ReadAs::Tiles)])))]
    format: Option<ReadAs>,
    /// The symbol that blocks, or several ('#T'), or a number (-1); or tiles (17,18) or colours
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    wall: Option<String>,
    /// The symbol that marks the start
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    start: Option<String>,
    /// The symbol that marks the goal
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    goal: Option<String>,
    /// How many characters wide each cell of a maze is drawn
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=4))]
    cell_width: Option<u8>,
    /// Whether a first row or column that counts 0, 1, 2… only labels the cells
    #[arg(long, value_parser = one_of([("yes", true), ("no", false)]))]
    labels: Option<bool>,
    /// The decimal mark; the other one may set off thousands
    #[arg(long, value_parser = one_of([("point", false), ("comma", true)]))]
    decimal: Option<bool>,
    /// The lines that hold the grid, counted from 1; none of them is taken for a title
    #[arg(long, value_name = "FIRST-LAST", value_parser = lines)]
    lines: Option<RangeInclusive<usize>>,
    /// Whether two unknown symbols that each occur once mark the ends
    #[arg(long, value_parser = one_of([("yes", true), ("no", false)]))]
    odd_ends: Option<bool>,
}

#[derive(Clone, Copy, PartialEq)]
enum ReadAs {
    Text(Format),
    Tiles,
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

impl Solve {
    pub fn is_tiles(&self) -> bool {
        self.overrules.format == Some(ReadAs::Tiles)
    }

    pub fn options(&self) -> Options {
        let Overrules { format, wall, start, goal, cell_width, labels, decimal, lines, odd_ends } =
            &self.overrules;
        let mut options = Options::default();
        (options.from, options.to) = (self.from, self.to);
        (options.moves, options.charge) = (self.moves, self.cost);
        (options.wall, options.start, options.goal) = (wall.clone(), start.clone(), goal.clone());
        options.format = if let Some(ReadAs::Text(format)) = format { Some(*format) } else { None };
        options.cell_width = *cell_width;
        (options.labels, options.decimal_comma) = (*labels, *decimal);
        (options.lines, options.odd_ends) = (lines.clone(), *odd_ends);
        options
    }
}

/// The flags that ask for `options`, as they are typed in a shell. The rules of movement are left
/// out, since the reader is never in doubt about them.
pub fn flags(options: &Options) -> Vec<String> {
    let yes_or_no = |is_so| if is_so { "yes" } else { "no" }.to_owned();
    let values = [
        ("format", options.format.map(|format| format.id().to_owned())),
        ("wall", options.wall.as_deref().map(quoted)),
        ("start", options.start.as_deref().map(quoted)),
        ("goal", options.goal.as_deref().map(quoted)),
        ("from", options.from.map(|cell| cell.to_string())),
        ("to", options.to.map(|cell| cell.to_string())),
        ("cell-width", options.cell_width.map(|width| width.to_string())),
        ("labels", options.labels.map(yes_or_no)),
        ("lines", options.lines.as_ref().map(|lines| format!("{}-{}", lines.start(), lines.end()))),
        ("odd-ends", options.odd_ends.map(yes_or_no)),
        (
            "decimal",
            options
                .decimal_comma
                .map(|is_comma| if is_comma { "comma" } else { "point" }.to_owned()),
        ),
    ];
    values.into_iter().filter_map(|(flag, value)| Some(format!("--{flag} {}", value?))).collect()
}

/// As one word of a shell.
pub fn quoted(value: &str) -> String {
    let is_plain = !value.is_empty() && value.chars().all(|letter| letter.is_ascii_alphanumeric());
    if is_plain { value.into() } else { format!("'{}'", value.replace('\'', r"'\''")) }
}

/// A parser for the library's own enums, which know nothing of clap.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    values: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let values: Vec<_> = values.into_iter().collect();
    PossibleValuesParser::new(values.iter().map(|(name, _)| spelling(name))).map(move |name| {
        let is_named = |value: &&(&'static str, T)| spelling(value.0).matches(&name, false);
        values.iter().find(is_named).expect("clap has checked the name").1
    })
}

/// Links and files call the heuristic `guess`. A flag takes either word.
fn spelling(id: &'static str) -> PossibleValue {
    if id == "guess" { PossibleValue::new("heuristic").alias(id) } else { PossibleValue::new(id) }
}

pub fn algorithm(offered: &[Algorithm]) -> impl TypedValueParser<Value = Algorithm> + use<> {
    one_of(Vec::from_iter(offered.iter().map(|&algorithm| (algorithm.id(), algorithm))))
}

fn cell(text: &str) -> Result<Cell, &'static str> {
    let parse =
        |(x, y): (&str, &str)| Some(Cell::new(x.trim().parse().ok()?, y.trim().parse().ok()?));
    text.split_once(',').and_then(parse).ok_or("a cell is a column and a row from 0, such as 3,0")
}

fn lines(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first @ 1..), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("lines are a first and a last, counted from 1, such as 3-12"),
    }
}

fn weight(text: &str) -> Result<Weight, &'static str> {
    text.parse().ok().and_then(Weight::new).ok_or("a weight is a number from 0 to 1000")
}
