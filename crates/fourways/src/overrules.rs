//! The flags that say how to read a file. `pathfiles::Options` parses and writes their values.

use clap::{Arg, ArgAction, ArgMatches, Command, builder::PossibleValuesParser};
use pathfiles::{Doubt, Format, Options, Setting};

use crate::output;

/// An option's name, what its value is called, and its help.
type Flag = (&'static str, &'static str, &'static str);

/// These apply to a built-in map too.
#[rustfmt::skip]
const TRIP: &[Flag] = &[
    ("from", "X,Y", "Start here, whatever the file marks"),
    ("to", "X,Y", "End here, whatever the file marks"),
    ("moves", "MOVES", "8 adds diagonals, and 6 makes hexagons with odd rows shifted [default: by the format]"),
    ("cost", "COST", "Pay for the cell entered, or the mean of both cells [default: by the format]"),
    ("size", "N", "The unit covers N×N cells, and is placed by the top left one"),
    ("range", "COST", "Also list every cell that can be reached for this cost or less"),
    ("nearest", "", "If the goal has no route, or is a wall or out of range, get as near as possible"),
];

#[rustfmt::skip]
const GRID: &[Flag] = &[
    ("format", "FORMAT", "The kind of file. Pictures and levels need none; tiles is for a layer saved as CSV"),
    ("wall", "SYMBOLS", "The symbol that blocks, or several ('#T'), or a number (-1); or tiles (17,18) or colours"),
    ("start", "SYMBOL", "The symbol that marks the start"),
    ("goal", "SYMBOL", "The symbol that marks the goal"),
    ("cell-width", "N", "How many characters wide each cell of a maze is drawn"),
    ("labels", "LABELS", "Whether a first row or column that counts 0, 1, 2… only labels the cells"),
    ("decimal", "MARK", "The decimal mark; the other one may set off thousands"),
    ("lines", "FIRST-LAST", "The lines that hold the grid, counted from 1; none of them is taken for a title"),
    ("odd-ends", "ODD_ENDS", "Whether two unknown symbols that each occur once mark the ends"),
    ("floor", "LIST", "The tiles or colours that are floor (-1 or '#ffffff,#00ff00'); every other is wall"),
    ("layer", "NAME", "A layer of a level whose tiles or shapes block, unless --wall or --floor says otherwise; may repeat"),
    ("tile-cost", "LIST", "What tiles or colours cost, on any layer: 3=5,20-23=2.5,7=wall"),
    ("level", "NAME", "The level of an LDtk project [default: the first]"),
    ("pixels", "N", "How many pixels wide each cell of a picture is drawn"),
    ("crop", "CROP", "Whether the margin round a picture's outer wall is cut off"),
];

#[rustfmt::skip]
const GRAPH: &[Flag] = &[
    ("columns", "FROM,TO[,WEIGHT]", "A table's columns, by their headings or numbers from 1; a fourth is the heuristic"),
    ("lines", "FIRST-LAST", "Read only these lines"),
    ("directed", "", "An edge without an arrow runs one way, from its first vertex to its second"),
    ("undirected", "", "Every edge runs both ways, even an arrow or a DIMACS arc"),
    ("format", "FORMAT", "What the lines are; places are lists with two coordinates after each name"),
    ("first-line", "WHAT", "What the first line is"),
    ("decimal", "MARK", "The decimal mark in a table"),
    ("no-edge", "LIST", "The numbers that mean no edge in a matrix, like 0,-1; or none"),
];

pub const HEADING: &str = "How to read the file (worked out unless given)";

pub struct Overrules<const IS_GRAPH: bool>(pub Options);

impl<const IS_GRAPH: bool> clap::Args for Overrules<IS_GRAPH> {
    fn augment_args(command: Command) -> Command {
        if IS_GRAPH {
            let args = GRAPH.iter().map(|flag| arg(flag, Format::OF_GRAPHS).help_heading(HEADING));
            return command.args(args).mut_arg("directed", |it| it.conflicts_with("undirected"));
        }
        let formats = [Format::OF_GRIDS, &[Format::Tiles]].concat();
        let of_file = |flag| arg(flag, &formats).help_heading(HEADING).conflicts_with("map");
        command
            .args(TRIP.iter().map(|flag| arg(flag, &[])))
            .args(GRID.iter().map(of_file))
            .mut_arg("floor", |it| it.conflicts_with("wall"))
            .mut_arg("layer", |it| it.action(ArgAction::Append))
            .mut_arg("tile-cost", |it| it.action(ArgAction::Append))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const IS_GRAPH: bool> clap::FromArgMatches for Overrules<IS_GRAPH> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut options = Options::default();
        for (name, ..) in if IS_GRAPH { GRAPH.to_vec() } else { [TRIP, GRID].concat() } {
            if let Some(values) = matches.get_many::<String>(name) {
                let value =
                    Vec::from_iter(values.cloned()).join(if name == "layer" { "\n" } else { "," });
                options.set(name, Some(&value)).expect("clap has checked the value");
            }
        }
        Ok(Self(options))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}

fn arg(&(name, value_name, help): &Flag, formats: &[Format]) -> Arg {
    let arg = Arg::new(name).long(name).help(help);
    let valued = |arg: Arg| arg.value_name(value_name).allow_hyphen_values(true);
    match Options::values(name) {
        [""] => arg.action(ArgAction::Set).num_args(0).default_missing_value(""),
        [] if name == "format" => {
            valued(arg).value_parser(PossibleValuesParser::new(formats.iter().map(|it| it.id())))
        }
        [] => valued(arg).value_parser(move |value: &str| {
            Options::default().set(name, Some(value)).map(|()| value.to_owned())
        }),
        words => valued(arg).value_parser(PossibleValuesParser::new(words)),
    }
}

/// Prints each doubt, with the flags to add for each other reading.
pub fn announce(doubts: &[Doubt], given: &Options) {
    for doubt in doubts {
        let mut words = doubt.words.clone();
        for (label, options) in &doubt.alternatives {
            words += &format!("\n  {label}:");
            words.extend(options.changes_from(given).into_iter().map(flag));
        }
        output::note(&words);
    }
}

/// As it is typed in a shell, after a space.
fn flag(Setting { name, value }: Setting) -> String {
    let Some(value) = value else { return format!(" --{name}") };
    if name == "layer" && value.contains('\n') {
        return value.lines().map(|it| flag(Setting { name, value: Some(it.into()) })).collect();
    }
    let is_plain = value.starts_with(|it: char| it.is_ascii_alphanumeric())
        && value.chars().all(|it| it.is_ascii_alphanumeric() || ",-=".contains(it));
    match is_plain {
        true => format!(" --{name} {value}"),
        false => format!(" --{name} '{}'", value.replace('\'', r"'\''")),
    }
}
