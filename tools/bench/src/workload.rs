//! The maps, and the trips that every contestant is asked for.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use pathcore::{Algorithm, End, Grid, Maze, NoHeuristic, Node, Query, Rules, Search, Space};
use pathfiles::grids;

const TRIPS_A_FILE: usize = 12;

pub struct Workload {
    pub name: String,
    pub grid: Grid,
    pub trips: Vec<[Node; 2]>,
}

pub fn united_states(root: &Path) -> Result<Vec<Workload>> {
    let load = |(name, trips): (&str, usize)| {
        let bytes = fs::read(root.join(format!("maps/{name}.pgm")))?;
        let grid = grids::from_pgm(&bytes).with_context(|| format!("{name}.pgm is damaged"))?;
        Ok(Workload { name: name.into(), trips: random_trips(&grid, trips), grid })
    };
    [("us", 100), ("us-fine", 16)].into_iter().map(load).collect()
}

pub fn carved_maze() -> Result<Workload> {
    let grid = Maze::carve(255, 255, 1)?.blocks().with_rules(Rules::EIGHT_WAY);
    Ok(Workload { name: "our maze, 511×511".into(), trips: Vec::new(), grid })
}

/// Evenly spaced lines of each scenario file, since they run from short trips to long.
pub fn moving_ai(folder: &Path) -> Result<Vec<Workload>> {
    let files = files_in(folder, "scen")?;
    let is_of_use = !files.is_empty() || !files_in(folder, "gr")?.is_empty();
    ensure!(is_of_use, "{} holds no .scen or .gr file", folder.display());

    let load = |path: &Path| -> Result<Workload> {
        let scenarios = grids::scenarios(&fs::read_to_string(path)?)?;
        let map = &scenarios[0].map;
        let text = fs::read_to_string(folder.join(map)).with_context(|| map.clone())?;
        let grid = grids::read(&text, &pathfiles::Options::default())?.grid;
        let stride = scenarios.len().div_ceil(TRIPS_A_FILE);
        let trips =
            scenarios.iter().skip(stride / 2).step_by(stride).map(|trip| {
                Ok([grid.end(End::Start, trip.start)?, grid.end(End::Goal, trip.goal)?])
            });
        let trips = trips.collect::<Result<_>>()?;
        Ok(Workload { name: map.trim_end_matches(".map").into(), grid, trips })
    };
    files.iter().map(|path| load(path).with_context(|| path.display().to_string())).collect()
}

pub fn files_in(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| folder.display().to_string())?;
    let mut files: Vec<_> = entries.filter_map(|entry| Some(entry.ok()?.path())).collect();
    files.retain(|path| path.extension().is_some_and(|found| found == extension));
    files.sort();
    Ok(files)
}

/// Seeded trips within the largest of a few sampled islands, so that each has a route.
pub fn random_trips(grid: &Grid, count: usize) -> Vec<[Node; 2]> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut pick = |nodes: &[Node]| nodes[random.u32(..nodes.len() as u32) as usize];
    let open: Vec<Node> =
        (0..grid.node_count() as Node).filter(|&node| grid.terrain(node).is_some()).collect();
    let islands = (0..5).map(|_| {
        let mut search = Search::traced();
        let everywhere = Query::new(Algorithm::BreadthFirst, pick(&open), []);
        search.run(grid, &NoHeuristic, &everywhere).expect("it suits a grid");
        Vec::from_iter(search.listener().order())
    });
    let mainland = islands.max_by_key(Vec::len).unwrap_or_default();
    (0..count).map(|_| [pick(&mainland), pick(&mainland)]).collect()
}
