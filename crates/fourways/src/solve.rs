//! `fourways solve`: one search, on a file or a built-in map.

use anyhow::{Result, ensure};
use pathcore::{
    Algorithm, Cell, Corners, End, Grid, Landmarks, Node, Query, Rules, Search, Setting, Space,
    Weight,
};
use pathfiles::grids::{GridFile, Options, level::MAY_BE_TILES};

use crate::{
    args::{self, Solve},
    level,
    maps::{self, Map},
    output,
    report::Report,
};

const MOST_LANDMARK_BYTES: u64 = 1 << 30;

pub fn run(args: &Solve) -> Result<bool> {
    let options = args.options();
    let mut source = match (&args.file, args.map) {
        (Some(path), _) => {
            Source::File(Box::new(level::read(path, &options, &args.level, args.is_tiles())?))
        }
        (None, map) => Source::built_in(map.expect("clap requires a file or a map"), &options),
    };
    if let Some(corners) = args.corners {
        source = source.with_corners(corners);
    }
    let (grid, query) = (source.grid(), query(args, &source)?);
    let landmarks = landmarks(grid, query.starts[0], args.landmarks.unwrap_or(0))?;
    if let Source::File(reading) = &source {
        announce_choices(reading, &options);
    }

    let outcome = match args.landmarks {
        Some(_) => Search::new().run(grid, &landmarks.heuristic(grid, &query.goals), &query)?,
        None => grid.run(&query)?,
    };
    if let Some(warning) = grid.overestimate_in(&query).filter(|_| args.json) {
        output::note(&format!("{warning}, so the route carries no guarantee"));
    }
    let report = Report { grid, query: &query, outcome: &outcome, landmarks: &landmarks };
    if args.json {
        output::json(&report.json(source.summary()))?;
    } else {
        let (picture, words) = (source.picture(&report.cells_crossed()), report.words());
        output::text(&format!("{picture}\n{}\n{words}", source.summary()))?;
    }
    Ok(outcome.route.is_some())
}

enum Source {
    File(Box<GridFile>),
    BuiltIn { grid: Grid, start: Cell, goal: Cell },
}

impl Source {
    fn built_in(map: Map, options: &Options) -> Self {
        let (grid, (start, goal)) = (map.grid(), map.trip());
        let rules = Rules {
            moves: options.moves.unwrap_or(grid.rules().moves),
            charge: options.charge.unwrap_or(grid.rules().charge),
        };
        let (start, goal) = (options.from.unwrap_or(start), options.to.unwrap_or(goal));
        Self::BuiltIn { grid: grid.with_rules(rules), start, goal }
    }

    fn with_corners(self, corners: Corners) -> Self {
        match self {
            Self::File(mut reading) => {
                reading.grid = reading.grid.with_corners(corners);
                Self::File(reading)
            }
            Self::BuiltIn { grid, start, goal } => {
                Self::BuiltIn { grid: grid.with_corners(corners), start, goal }
            }
        }
    }

    fn grid(&self) -> &Grid {
        match self {
            Self::File(reading) => &reading.grid,
            Self::BuiltIn { grid, .. } => grid,
        }
    }

    fn summary(&self) -> String {
        match self {
            Self::File(reading) => reading.summary(),
            Self::BuiltIn { grid, start, goal } => format!(
                "The United States in {}×{} cells. The start is {start} and the goal is {goal}.",
                grid.width(),
                grid.height()
            ),
        }
    }

    fn picture(&self, route: &[Node]) -> String {
        match self {
            Self::File(reading) => {
                output::highlighted(&reading.marked(route), reading.route_symbol())
            }
            Self::BuiltIn { grid, .. } => {
                output::highlighted(&maps::picture(grid, route), maps::ROUTE_SYMBOL)
            }
        }
    }
}

fn query(args: &Solve, source: &Source) -> Result<Query> {
    let (start, goals, saved) = match source {
        Source::File(reading) => (reading.start, &reading.goals[..], reading.searches.first()),
        Source::BuiltIn { start, goal, .. } => (*start, std::slice::from_ref(goal), None),
    };
    let saved = saved.copied().unwrap_or_default();
    let algorithm = args.algo.or(saved.algorithm).unwrap_or(Algorithm::AStar);
    let settings = [
        ("--weight", Setting::Weight, args.weight.is_some()),
        ("--landmarks", Setting::Landmarks, args.landmarks.is_some()),
        ("--heuristic", Setting::Metric, args.heuristic.is_some()),
        ("--ties", Setting::Ties, args.ties.is_some()),
    ];
    for (flag, setting, is_given) in settings {
        let takers = Algorithm::ON_GRIDS
            .iter()
            .copied()
            .filter(|taker| taker.has(setting))
            .map(Algorithm::id);
        ensure!(
            !is_given || algorithm.has(setting),
            "{flag} applies only to --algo {}, and this search is {}",
            takers.collect::<Vec<_>>().join(" or "),
            algorithm.id()
        );
    }
    let start = source.grid().end(End::Start, start)?;
    let goals = goals.iter().map(|&goal| source.grid().end(End::Goal, goal));
    let query = Query::new(algorithm, start, goals.collect::<Result<Vec<_>, _>>()?);
    let metric = args.heuristic.or(saved.metric).filter(|_| args.landmarks.is_none());
    let query = query.with_metric(metric).with_ties(args.ties.unwrap_or(saved.ties));
    Ok(query.weighted(args.weight.or(saved.weight).unwrap_or(Weight::ONE)))
}

fn landmarks(grid: &Grid, start: Node, count: u16) -> Result<Landmarks> {
    let most = MOST_LANDMARK_BYTES / (8 * grid.node_count() as u64);
    ensure!(
        u64::from(count) <= most,
        "the tables for {count} landmarks would take more than 1 GB; this grid allows {most}"
    );
    Ok(Landmarks::farthest_first(grid, start, count.into()))
}

fn announce_choices(reading: &GridFile, given: &Options) {
    let given = args::flags(given);
    for choice in &reading.choices {
        let mut words = choice.words.clone();
        for (label, options) in &choice.alternatives {
            let mut flags = args::flags(options);
            flags.retain(|flag| !given.contains(flag));
            words += &format!("\n  {label}: {}", flags.join(" "));
        }
        if choice.words == MAY_BE_TILES {
            words += "\n  Read as tiles: --format tiles";
        }
        output::note(&words);
    }
}
