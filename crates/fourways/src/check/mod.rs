//! `fourways check`: runs someone's search, and names its mistake.

mod interpreter;

use std::{
    fs,
    path::{self, Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail};
use checker::{Check, Ending, Input, Language, Program, Refusal, Report, Step};
use pathcore::Algorithm;
use serde::Serialize;

use crate::{input, output, parsers::algorithm};
use interpreter::Interpreter;

const AFTER_HELP: &str = "\
The file defines one of these, and returns the route from start to goal, or nothing:
  search(graph, start, goal, h)      graph[a][b] is a cost, and h[a] a consistent heuristic
  search_grid(grid, start, goal)     rows of 0 (open) and 1 (wall); a cell is (row, column)
  aStarSearch(problem, heuristic)    and its three siblings, from Berkeley's course

The file is run with your own rights, by python3 or node. Check only code that you would run.
Exit status: 0 it is right, 1 it is wrong, 2 it could not be tried.";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// The search, in Python or JavaScript
    #[arg(value_name = "FILE.py|FILE.js")]
    file: PathBuf,
    /// What it is meant to be [default: astar; dijkstra if `search` takes no h; all of Berkeley's that are written]
    #[arg(long, value_parser = algorithm(checker::ALGORITHMS))]
    algo: Option<Algorithm>,
    /// On a failure, write the code and a test of the failing input to this new file
    #[arg(long, value_name = "FILE")]
    save_test: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    passed: bool,
    fault: Option<&'a str>,
    says: &'a str,
    input: Option<Input>,
    saw: Option<&'a str>,
    advice: Option<&'a str>,
    line: Option<u32>,
    algorithm: Option<&'a str>,
    printed: &'a str,
    notes: &'a [String],
}

pub fn run(args: &Args) -> Result<bool> {
    let name = input::name(&args.file);
    let extension = args.file.extension().map(|it| it.to_string_lossy().to_lowercase());
    let language = match extension.as_deref() {
        Some("py") => Language::Python,
        Some("js" | "mjs" | "cjs") => Language::JavaScript,
        _ => bail!("{name}: the name must end in .py or .js, to tell its language"),
    };
    let source = input::read(&args.file, |text| anyhow::Ok(text.replace("\r\n", "\n")))?;
    let source = source.trim_start_matches('\u{feff}');
    let file = path::absolute(&args.file)?;
    let program = Program { language, source: source.into(), algorithm: args.algo };
    let report = check(program, file.parent().unwrap_or(&file))
        .with_context(|| name.clone())?
        .map_err(|refusal| anyhow!("{name}: {refusal}{}", quoted(source, refusal.line)))?;

    if args.json { output::json(&json(&report)) } else { output::text(&text(&report, source)) }?;
    if let (Some(path), Some(failure)) = (&args.save_test, &report.failure) {
        let file = fs::File::create_new(path);
        file.and_then(|_| fs::write(path, &failure.test)).with_context(|| input::name(path))?;
    }
    Ok(report.fault.is_none())
}

fn check(program: Program, folder: &Path) -> Result<Result<Report, Refusal>> {
    let (language, mut check) = (program.language, Check::new(program));
    let (mut running, mut reply) = (None, None);
    loop {
        let request = match check.advance(reply) {
            Step::Ask(request) => request,
            Step::Done(result) => return Ok(*result),
        };
        let mut interpreter = running.map_or_else(|| Interpreter::start(language, folder), Ok)?;
        let answer = interpreter.ask(&request);
        running = (!matches!(answer.ending, Ending::Stalled | Ending::Died)).then_some(interpreter);
        reply = Some(answer);
    }
}

fn json(report: &Report) -> Json<'_> {
    let failure = report.failure.as_ref();
    Json {
        passed: report.fault.is_none(),
        fault: report.fault.map(|fault| fault.id()),
        says: &report.says,
        input: failure.map(|failure| Input(failure.case.clone())),
        saw: failure.map(|failure| &*failure.saw),
        advice: failure.map(|failure| failure.advice),
        line: report.line,
        algorithm: report.subject.map(|subject| subject.algorithm.id()),
        printed: &report.printed,
        notes: &report.notes,
    }
}

fn text(report: &Report, source: &str) -> String {
    let fault = report.fault.map_or(String::new(), |fault| format!(" [{}]", fault.id()));
    let mut parts = vec![format!("{}{fault}{}", report.says, quoted(source, report.line))];
    parts.extend(report.notes.iter().cloned());
    if let Some(failure) = &report.failure {
        let case = &failure.case;
        let (map, [start, goal]) =
            (case.map_literal(), [case.start, case.goal].map(|it| case.name(it)));
        let input = match case.walls {
            Some(_) => format!(
                "grid = {}\n  start, goal = {}, {}",
                map.replace("], ", "],\n          "),
                case.label(start),
                case.label(goal)
            ),
            None => format!(
                "graph = {map}\n  h = {}\n  start, goal = {start:?}, {goal:?}",
                case.heuristic_literal()
            ),
        };
        parts.push(format!("The smallest input that shows it:\n  {input}"));
        parts.push(format!("{}\n{}", failure.saw, failure.advice));
    }
    if report.fault.is_some() && !report.printed.is_empty() {
        let lines = Vec::from_iter(report.printed.lines().take(20));
        parts.push(format!("It printed:\n  {}", lines.join("\n  ")));
    }
    parts.join("\n\n") + "\n"
}

/// A line of the source, to follow a sentence about it.
fn quoted(source: &str, line: Option<u32>) -> String {
    let found =
        line.and_then(|line| Some((line, source.lines().nth(line.checked_sub(1)? as usize)?)));
    found.map_or(String::new(), |(line, text)| format!("\n{line:>4} | {text}"))
}
