//! The flags of `fourways graph`.

use std::path::PathBuf;

use clap::builder::TypedValueParser;
use course::{PRESETS, Preset, Problem, Rule, Topic, table};
use pathcore::Algorithm;

use crate::{
    overrules::{HEADING, Overrules},
    parsers::{algorithm, one_of},
};

#[derive(clap::Args)]
pub struct Args {
    /// Edges such as `A B 3`, a table, lists, a matrix, JSON, GraphML, DOT or DIMACS; - for standard input
    pub file: PathBuf,
    /// Start at this vertex [default: the one that the file names, or the first of the first edge]
    #[arg(long, value_name = "NAME")]
    pub from: Option<String>,
    /// End at this vertex; repeat it to end at any of several [default: find the cost of every vertex]
    #[arg(long, value_name = "NAME")]
    pub to: Vec<String>,
    /// The search
    #[arg(long, default_value = "dijkstra", value_parser = algorithm(&[&course::ALGORITHMS[..], &[Algorithm::Hierarchy]].concat()))]
    pub algo: Algorithm,
    /// Run and time many trips: a line `q FROM TO` for each
    #[arg(long, value_name = "FILE.p2p", conflicts_with_all = ["from", "to"])]
    pub trips: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Print the tables for handing in
    #[arg(long, value_name = "FORMAT", conflicts_with_all = ["json", "trips"], value_parser = one_of([
        ("markdown", table::Format::Markdown), ("csv", table::Format::Csv), ("latex", table::Format::Latex),
    ]))]
    pub export: Option<table::Format>,
    /// The shape of the table of steps [default: columns for dijkstra, bellman-ford and dag]
    #[arg(long, value_name = "SHAPE", value_parser = one_of(table::Shape::ALL.map(|shape| (shape.id(), shape))))]
    pub table: Option<table::Shape>,

    /// Set every rule as this course's own code has it; a rule's own flag overrules it
    #[arg(long, help_heading = "Rules", value_parser = one_of(PRESETS.iter().map(|preset| (preset.id, preset))))]
    pub course: Option<&'static Preset>,
    /// Which of two equal vertices goes first [default: heuristic]
    #[arg(long, value_name = "RULE", value_parser = rule(Topic::Ties), help_heading = "Rules")]
    ties: Option<Rule>,
    /// The order in which neighbours are visited [default: name]
    #[arg(long, value_name = "ORDER", value_parser = rule(Topic::Neighbours), help_heading = "Rules")]
    neighbours: Option<Rule>,
    /// When a vertex may be expanded again; always is tree search [default: never]
    #[arg(long, value_name = "WHEN", value_parser = rule(Topic::Revisit), help_heading = "Rules")]
    revisit: Option<Rule>,
    /// The goal counts when it is expanded, or when it is generated [default: taken]
    #[arg(long, value_name = "WHEN", value_parser = rule(Topic::GoalTest), help_heading = "Rules")]
    goal_test: Option<Rule>,
    /// The depth of the first round of iddfs [default: 0]
    #[arg(long, value_name = "EDGES", value_parser = rule(Topic::FirstLimit), help_heading = "Rules")]
    first_limit: Option<Rule>,
    /// When a bidirectional search is sure of its best meeting [default: sum]
    #[arg(long, value_name = "WHEN", value_parser = rule(Topic::Stop), help_heading = "Rules")]
    stop: Option<Rule>,
    /// The most edges on a path of dls [default: 3]
    #[arg(long, value_name = "EDGES", alias = "depth-limit", help_heading = "Rules")]
    depth: Option<u32>,
    /// How many vertices of each level beam keeps [default: 2]
    #[arg(long, value_name = "VERTICES", alias = "beam-width", help_heading = "Rules", value_parser = clap::value_parser!(u32).range(1..))]
    width: Option<u32>,
    /// Whether dijkstra runs on a negative edge, where it may go wrong [default: refuse]
    #[arg(long, value_name = "WHAT", value_parser = rule(Topic::Negative), help_heading = "Rules")]
    negative: Option<Rule>,
    /// Stop a search that can revisit after this many steps, or ten times as many relaxations
    #[arg(long, value_name = "STEPS", default_value_t = Problem::USUAL_LIMIT as u32, help_heading = "Rules",
        value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    pub limit: u32,

    /// Take the heuristic from this file: a table, a dict, or a name and its value on each line
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    pub heuristics: Option<PathBuf>,
    #[command(flatten)]
    pub overrules: Overrules<true>,
}

impl Args {
    /// The rules that were asked for one by one.
    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        [self.ties, self.neighbours, self.revisit, self.goal_test, self.first_limit, self.stop]
            .into_iter()
            .chain([self.depth.map(Rule::Depth), self.width.map(Rule::Width), self.negative])
            .flatten()
    }
}

fn rule(topic: Topic) -> impl TypedValueParser<Value = Rule> {
    one_of(topic.rules().map(|rule| (&*rule.id().leak(), rule)))
}
