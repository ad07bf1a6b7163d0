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
    mesh, output, overrules,
    report::Report,
};

const MOST_LANDMARK_BYTES: u64 = 1 << 30;

/// What `--algo` can name.
#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    OnCells(Algorithm),
    Navmesh,
}

impl Method {
    pub fn all() -> impl Iterator<Item = Self> {
        Algorithm::ON_GRIDS.iter().copied().map(Self::OnCells).chain([Self::Navmesh])
    }

    pub fn id(self) -> &'static str {
        self.on_cells().map_or(mesh::ID, Algorithm::id)
    }

    fn on_cells(self) -> Option<Algorithm> {
        if let Self::OnCells(algorithm) = self { Some(algorithm) } else { None }
    }
}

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
    if args.algo == Some(Method::Navmesh) {
        return on_mesh(args, &source, unit, grid);
    }
    let query = query(args, &source, unit, grid)?;
    let landmarks = landmarks(grid, query.starts[0], args.landmarks.unwrap_or(0))?;
    source.announce(options);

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

fn on_mesh(args: &Solve, source: &Source, unit: Unit, places: &Grid) -> Result<bool> {
    check_settings(args, Method::Navmesh)?;
    mesh::check(places, unit)?;
    let (start, goals) = source.ends(unit, places)?;
    let solved = mesh::solve(places, start, &goals)?;
    source.announce(&args.overrules.0);
    if args.json {
        output::json(&solved.json(source.summary()))?;
    } else {
        let (picture, words) = (source.picture(&solved.cells_crossed()), solved.words());
        output::text(&format!("{picture}\n{}\n{words}", source.summary()))?;
    }
    Ok(solved.is_found())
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

    /// The start and the goals, as nodes of the unit's `places`.
    fn ends(&self, unit: Unit, places: &Grid) -> Result<(Node, Vec<Node>)> {
        let (start, goals) = match self {
            Self::File(file) => (file.start, &file.goals[..]),
            Self::BuiltIn { start, goal, .. } => (*start, std::slice::from_ref(goal)),
        };
        let start = unit.end(self.grid(), places, End::Start, start)?;
        let goals = goals.iter().map(|&goal| unit.end(self.grid(), places, End::Goal, goal));
        Ok((start, goals.collect::<Result<_, _>>()?))
    }

    fn announce(&self, options: &Options) {
        if let Self::File(file) = self {
            overrules::announce(&file.doubts, options);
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
    let saved = match source {
        Source::File(file) => file.searches.first().copied().unwrap_or_default(),
        Source::BuiltIn { .. } => Default::default(),
    };
    let algorithm =
        args.algo.and_then(Method::on_cells).or(saved.algorithm).unwrap_or(Algorithm::AStar);
    check_settings(args, Method::OnCells(algorithm))?;
    unit.check(algorithm)?;
    let (start, goals) = source.ends(unit, places)?;
    let query = Query::new(algorithm, start, goals);
    let metric = args.heuristic.or(saved.metric).filter(|_| args.landmarks.is_none());
    let query = query.with_metric(metric).with_ties(args.ties.unwrap_or(saved.ties));
    Ok(query.weighted(args.weight.or(saved.weight).unwrap_or(Weight::ONE)))
}

fn check_settings(args: &Solve, method: Method) -> Result<()> {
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
            !is_given || method.on_cells().is_some_and(|algorithm| algorithm.has(setting)),
            "{flag} applies only to --algo {}, and this search is {}",
            suited.collect::<Vec<_>>().join(" or "),
            method.id()
        );
    }
    Ok(())
}

fn landmarks(grid: &Grid, start: Node, count: u16) -> Result<Landmarks> {
    let most = MOST_LANDMARK_BYTES / (8 * grid.node_count() as u64);
    ensure!(
        u64::from(count) <= most,
        "the tables for {count} landmarks would take more than 1 GB; this grid allows {most}"
    );
    Ok(Landmarks::farthest_first(grid, start, count.into()))
}
