//! `fourways graph`: one search of a graph with named vertices, or many trips on it.

mod args;
mod report;
mod trips;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
pub use args::Args;
use course::{CourseRules, Preset, Problem, Rule, table::Shape};
use pathcore::{Algorithm, Ending, NoHeuristic, Query, Search};
use pathfiles::{
    ErrorKind,
    graphs::{self, GraphFile, Limits, Preview},
};

use crate::{input, output, overrules, preparing};
use report::Finding;

/// What the engine allows a route to cost.
const MAX_ROUTE_COST: u128 = 9 * 10_u128.pow(18);

pub fn run(args: &Args) -> Result<bool> {
    let reading = read(args)?;
    let graph = &reading.graph;
    let find = |flag: &str, name: &String| {
        reading
            .find(name)
            .with_context(|| format!("{flag} {name}: the graph has no vertex of that name"))
    };
    let first = graph.edges.first().map(|edge| edge.from);
    let from = args.from.as_ref().map(|name| find("--from", name)).transpose()?;
    let start = from.or(reading.start).or(first).unwrap_or(0);
    let mut goals = args.to.iter().map(|name| find("--to", name)).collect::<Result<Vec<_>>>()?;
    goals.sort_unstable();
    goals.dedup();
    let applies = |rule: &Rule| rule.moot(args.algo).is_none();
    let usual = args.course.map_or(CourseRules::default(), |course| rules_of(course, args.algo));
    let problem = Problem {
        rules: usual.each().into_iter().chain(args.rules().filter(applies)).collect(),
        limit: args.limit as usize,
        ..Problem::new(&reading, args.algo, start, &goals)
    };
    let dare = if args.algo == Algorithm::Dijkstra {
        " To see Dijkstra try, add --negative allow."
    } else {
        ""
    };
    problem.check().map_err(|refusal| anyhow!("{refusal} Add --algo bellman-ford.{dare}"))?;
    let shape = args.table.unwrap_or(Shape::usual(args.algo));
    ensure!(shape.suits(args.algo), "--table {} is for --algo dijkstra", shape.id());
    for (rule, reason) in args.rules().filter_map(|rule| Some((rule, rule.moot(args.algo)?))) {
        output::note(&format!(
            "--{rule} means nothing for --algo {}, and is ignored. {reason}",
            args.algo.id()
        ));
    }
    if let Some(path) = &args.trips {
        let trips = input::read(path, |text| graphs::dimacs::trips(text, graph))?;
        return trips::run(&problem, &reading.summary, &trips, args.json);
    }

    ensure!(
        !problem.goals.is_empty()
            || !matches!(args.algo, Algorithm::Bidirectional | Algorithm::Hierarchy),
        "--algo {} searches from the goal too, so it needs --to",
        args.algo.id()
    );
    let mut account = format!("{} The start is {}.", reading.summary, graph.name(start));
    if goals.is_empty() && !reading.goals.is_empty() {
        let flags: String =
            reading.goals.iter().flat_map(|&it| [" --to ", graph.name(it)]).collect();
        let noun = if reading.goals.len() == 1 { "goal" } else { "goals" };
        account += &format!(" For the {noun} that the file names, add{flags}.");
    }
    if args.json && problem.other_target().is_some() {
        problem.heuristic_report().inspect(|report| output::note(report));
    }
    let finding = match args.algo {
        Algorithm::Hierarchy => {
            ensure!(args.export.is_none(), "a hierarchy has no table to export");
            let (network, mut search) = (graph.network(), Search::traced());
            let (hierarchy, query) =
                (preparing::hierarchy(&network, &[]), Query::new(args.algo, start, goals.clone()));
            let outcome = search.run(&hierarchy.over(&network), &NoHeuristic, &query)?;
            Finding::of_hierarchy(&problem, outcome, search.listener())
        }
        _ => Finding::of_course(&problem, problem.solve().map_err(Error::msg)?),
    };
    match args.export.zip(finding.record.as_ref()) {
        Some((format, record)) => {
            let advice = if problem.goals.is_empty() { "--to, --limit" } else { "--limit" };
            problem
                .export(record, shape, format)
                .map_err(|refusal| anyhow!("{refusal} See {advice} and --table, or use --json."))?
                .try_for_each(|part| output::text(&part))?
        }
        None if args.json => output::json(&finding.json(&account))?,
        None => output::text(&finding.words(&account, shape))?,
    }
    match finding.outcome.ending {
        // Status 1 would say that there is no route.
        _ if finding.record.as_ref().is_some_and(|record| record.was_cut_short) => {
            bail!("{} Raise --limit, or change --revisit.", finding.conclusion)
        }
        Ending::GaveUp | Ending::OutOfBudget | Ending::NegativeCycle(_) if args.json => {
            output::note(&finding.conclusion)
        }
        _ => {}
    }
    Ok(finding.is_found())
}

/// A course that lacks this search gets the defaults, and a note.
pub fn rules_of(course: &Preset, algorithm: Algorithm) -> CourseRules {
    course.rules(algorithm).unwrap_or_else(|| {
        let (course, algo) = (course.id, algorithm.id());
        output::note(&format!(
            "--course {course} has no --algo {algo}, so the default rules stand."
        ));
        CourseRules::default()
    })
}

/// Its doubts are printed, and added to its summary.
fn read(args: &Args) -> Result<GraphFile> {
    let mut reading = input::read(&args.file, |text| {
        let (reading, table) = graphs::read_with_preview(text, &args.overrules.0, &Limits::NONE);
        let reading = reading.map_err(|refusal| anyhow!("{refusal}{}", way_in(&refusal, table)))?;
        let total: u128 =
            reading.graph.edges.iter().map(|edge| u128::from(edge.weight.unsigned_abs())).sum();
        let most = if reading.graph.is_fine { "9 × 10¹²" } else { "9 × 10¹⁵" };
        ensure!(total < MAX_ROUTE_COST, "the weights add up to more than the limit of {most}");
        Ok(reading)
    })?;
    if let Some(path) = &args.heuristics {
        input::read(path, |text| reading.take_heuristics(text, &Limits::NONE))?;
    }
    if let Some(note) = reading.summary.find("Note that ") {
        output::note(&reading.summary[note..]);
    }
    overrules::announce(&reading.doubts, &args.overrules.0);
    reading.summary.extend(reading.doubts.iter().map(|doubt| format!(" {}", doubt.words)));
    Ok(reading)
}

/// The flags that may get round a refusal.
fn way_in(refusal: &pathfiles::Error, table: Option<Preview>) -> &'static str {
    match table {
        Some(_) => " See --columns FROM,TO,WEIGHT and --lines FIRST-LAST.",
        None if refusal.place().is_some() && refusal.kind() != ErrorKind::CutOff => {
            " If only a part of the file is the graph, add --lines FIRST-LAST."
        }
        None => "",
    }
}
