//! `fourways solve`: one search, on a file or a built-in map.

use anyhow::{Context, Result, ensure};
use pathcore::{
    Algorithm, Cell, Corners, End, Grid, Landmarks, Node, Query, Rules, Search, Setting, Space,
    Unit, Weight,
};
use pathfiles::{Options, grids::GridFile};

use crate::{
    args::Solve,
    input,
    maps::{self, Map},
    output, overrules,
    report::Report,
};

const MOST_LANDMARK_BYTES: u64 = 1 << 30;

pub fn run(args: &Solve) -> Result<bool> {
    let options = &args.overrules.0;
    let mut source = match (&args.file, args.map) {
        (Some(path), _) => {
            let file = pathfiles::open_grid(path, options);
            let file = file.inspect_err(|error| overrules::announce(error.doubts(), options));
            Source::File(Box::new(file.with_context(|| input::name(path))?))
        }
        (None, map) => Source::built_in(map.expect("clap requires a file or a map"), options),
    };
    if let Some(corners) = args.corners {
        source = source.with_corners(corners);
    }
    let unit = match &source {
        Source::File(file) => file.unit,
        Source::BuiltIn { .. } => options.unit(Unit::default()),
    };
    let grid = &*unit.places(source.grid())?;
    let query = query(args, &source, unit, grid)?;
    let landmarks = landmarks(grid, query.starts[0], args.landmarks.unwrap_or(0))?;
    if let Source::File(file) = &source {
        overrules::announce(&file.doubts, options);
    }

    let outcome = match args.landmarks {
        Some(_) => Search::new().run(grid, &landmarks.heuristic(grid, &query.goals), &query)?,
        None => grid.run(&query)?,
    };
    if let Some(warning) = grid.overestimate_in(&query).filter(|_| args.json) {
        output::note(&format!("{warning}, so the route carries no guarantee"));
    }
    let reached = &unit.reached(grid, &query, &outcome)?;
    let report =
        Report { grid, query: &query, outcome: &outcome, landmarks: &landmarks, unit, reached };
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
    BuiltIn { grid: Box<Grid>, start: Cell, goal: Cell },
}

impl Source {
    fn built_in(map: Map, options: &Options) -> Self {
        let (grid, (start, goal)) = (map.grid(), map.trip());
        let rules = Rules {
            moves: options.moves.unwrap_or(grid.rules().moves),
            charge: options.charge.unwrap_or(grid.rules().charge),
        };
        let (start, goal) = (options.from.unwrap_or(start), options.to.unwrap_or(goal));
        Self::BuiltIn { grid: grid.with_rules(rules).into(), start, goal }
    }

    fn with_corners(self, corners: Corners) -> Self {
        match self {
            Self::File(mut file) => {
                file.grid = file.grid.with_corners(corners);
                Self::File(file)
            }
            Self::BuiltIn { grid, start, goal } => {
                Self::BuiltIn { grid: grid.with_corners(corners).into(), start, goal }
            }
        }
    }

    fn grid(&self) -> &Grid {
        match self {
            Self::File(file) => &file.grid,
            Self::BuiltIn { grid, .. } => grid,
        }
    }

    fn summary(&self) -> String {
        match self {
            Self::File(file) => file.summary(),
            Self::BuiltIn { grid, start, goal } => format!(
                "The United States in {}×{} cells. The start is {start} and the goal is {goal}.",
                grid.width(),
                grid.height()
            ),
        }
    }

    fn picture(&self, route: &[Node]) -> String {
        match self {
            Self::File(file) => output::highlighted(&file.marked(route), file.route_symbol()),
            Self::BuiltIn { grid, .. } => {
                output::highlighted(&maps::picture(grid, route), maps::ROUTE_SYMBOL)
            }
        }
    }
}

fn query(args: &Solve, source: &Source, unit: Unit, places: &Grid) -> Result<Query> {
    let (start, goals, saved) = match source {
        Source::File(file) => (file.start, &file.goals[..], file.searches.first()),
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
        let suited =
            Algorithm::ON_GRIDS.iter().copied().filter(|it| it.has(setting)).map(Algorithm::id);
        ensure!(
            !is_given || algorithm.has(setting),
            "{flag} applies only to --algo {}, and this search is {}",
            suited.collect::<Vec<_>>().join(" or "),
            algorithm.id()
        );
    }
    unit.check(algorithm)?;
    let start = unit.end(source.grid(), places, End::Start, start)?;
    let goals = goals.iter().map(|&goal| unit.end(source.grid(), places, End::Goal, goal));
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
