//! `fourways exercise`: a set of exercises from a seed, with their keys.

use anyhow::{Result, ensure};
use course::{PRESETS, Preset, table::Shape};
use exercises::{Exercise, Request, Setter, Variant, sheets};
use pathcore::{Algorithm, GoalTest, Node};
use pathfiles::graphs::{self, UNIT};
use serde_json::{Map, Value, json};

use crate::{
    output,
    parsers::{algorithm, one_of},
};

type Writer = fn(&[Exercise], Shape, &str) -> String;

#[derive(clap::Args)]
pub struct Args {
    /// The search
    #[arg(long, value_parser = algorithm(&course::ALGORITHMS))]
    algo: Algorithm,
    /// Any whole number. It gives the same exercises in every release
    #[arg(long, value_name = "N")]
    seed: u64,
    /// How many exercises, up to 500
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u32,
    /// From 5 to 12 [default: 7, or 12 open cells on a grid]
    #[arg(long, value_name = "N")]
    vertices: Option<u32>,
    /// What the exercises are about, beyond the search's own lesson
    #[arg(long, default_value = "plain", value_parser = one_of(Variant::ALL.map(|it| (it.names().0, it))))]
    variant: Variant,
    /// Follow this course's rules
    #[arg(long, value_parser = one_of(PRESETS.iter().map(|preset| (preset.id, preset))))]
    course: Option<&'static Preset>,
    /// Print a sheet for each student, and then the keys
    #[arg(long, value_name = "FORMAT", conflicts_with = "json", value_parser = one_of([
        ("markdown", sheets::markdown as Writer), ("latex", sheets::latex),
    ]))]
    export: Option<Writer>,
    /// The shape of the tables [default: columns for dijkstra, bellman-ford and dag]
    #[arg(long, value_name = "SHAPE", value_parser = one_of(Shape::ALL.map(|shape| (shape.id(), shape))))]
    table: Option<Shape>,
    /// Where the homework page is, for each exercise's link
    #[arg(long, value_name = "ADDRESS", default_value = "homework.html")]
    url: String,
    /// Print a JSON list
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<bool> {
    let shape = args.table.unwrap_or(Shape::usual(args.algo));
    ensure!(shape.suits(args.algo), "--table {} is for --algo dijkstra", shape.id());
    let usual = Request::new(args.algo, args.seed).with_variant(args.variant);
    let course = args.course.map(|course| course.id);
    let request = Request { vertices: args.vertices.unwrap_or(usual.vertices), course, ..usual };
    let set = Setter::new(request)?.set(args.count)?;
    if let Some(course) = args.course {
        crate::graph::rules_of(course, args.algo);
    }
    match args.export {
        Some(write) => output::text(&write(&set, shape, &args.url))?,
        None if args.json => {
            output::json(&Vec::from_iter(set.iter().map(|it| json(it, &args.url))))?
        }
        None => output::text(
            &Vec::from_iter(set.iter().map(|it| words(it, shape, &args.url))).join("\n"),
        )?,
    }
    Ok(true)
}

fn words(exercise: &Exercise, shape: Shape, page: &str) -> String {
    let (problem, key) = (exercise.problem(), exercise.key());
    let (mut graph, is_directed) = graphs::write(problem.graph);
    graph += if is_directed { "Each edge runs one way, from its first vertex.\n" } else { "" };
    format!(
        "Exercise {}: {}\n{}\n\n{graph}\n{}{}\n",
        exercise.code.number,
        exercise.link(page),
        exercise.question(),
        problem.working(&key, shape, 0..usize::MAX).aligned(),
        problem.conclusion(&key)
    )
}

fn json(exercise: &Exercise, page: &str) -> Value {
    let (graph, key) = (&exercise.reading.graph, exercise.key());
    let by_vertex = |value: &dyn Fn(Node) -> Value| {
        Map::from_iter((0..).zip(&graph.vertices).map(|(node, it)| (it.name.clone(), value(node))))
    };
    let edges = |node: Node| {
        let leaving = graph.arcs().into_iter().filter(|arc| arc.0 == node);
        leaving.map(|(_, to, weight)| (graph.name(to), weight / UNIT)).collect()
    };
    let unexpanded_goal = key.route().last().filter(|_| key.rules.goal_test == GoalTest::Generated);
    let order = key.order().chain(unexpanded_goal.copied());
    json!({
        "algorithm": key.algorithm().id(),
        "graph": by_vertex(&edges),
        "h": by_vertex(&|node| (key.estimate(node) / UNIT).into()),
        "start": graph.name(exercise.start),
        "goal": graph.name(exercise.goal),
        "order": Vec::from_iter(order.map(|node| graph.name(node))),
        "path": Vec::from_iter(key.route().iter().map(|&node| graph.name(node))),
        "cost": key.cost().map(|cost| cost / UNIT),
        "question": exercise.question(),
        "positions": by_vertex(&|node| json!(exercise.places[node as usize])),
        "link": exercise.link(page),
    })
}
