//! `fourways scen`: every trip of a Moving AI scenario file, checked against its optimal length.

use std::{
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use pathcore::{Algorithm, End, Grid, Query, Search};
use pathfiles::{
    Format, Options,
    grids::{self, Scenario},
    text::{counted, grouped},
};
use serde::Serialize;

use crate::{
    args::Scen,
    input, output,
    report::{rounded, unit_of_work},
};

const MISMATCHES_SHOWN: usize = 10;

#[derive(Default, Serialize)]
struct Totals {
    algorithm: &'static str,
    scenarios: usize,
    matched: usize,
    searched: usize,
    seconds: f64,
}

pub fn run(args: &Scen) -> Result<bool> {
    let scenarios = input::read(&args.file, grids::scenarios)?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} scenarios, {elapsed}")?;
    let bar = ProgressBar::new(scenarios.len() as u64)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);

    let mut totals = Totals { algorithm: args.algo.id(), ..Totals::default() };
    let mut mismatches = Vec::new();
    for trips in
        scenarios.chunk_by(|a, b| (&a.map, a.width, a.height) == (&b.map, b.width, b.height))
    {
        let grid = map_for(args, &trips[0])?;
        Query::new(args.algo, 0, [0]).check(&grid)?;
        let mut search = Search::new();
        for trip in trips {
            let found = match totals.search(&mut search, &grid, args.algo, trip) {
                Ok(Some(cost)) if trip.matches(cost) => None,
                Ok(Some(cost)) => Some(format!("the route costs {}", rounded(cost))),
                Ok(None) => Some("there is no route".to_owned()),
                Err(bad_end) => Some(bad_end.to_string()),
            };
            let Scenario { line, length, .. } = trip;
            mismatches
                .extend(found.map(|it| format!("line {line}: the file says {length}, but {it}")));
            bar.inc(1);
        }
    }
    drop(bar);

    (totals.scenarios, totals.matched) = (scenarios.len(), scenarios.len() - mismatches.len());
    mismatches.iter().take(MISMATCHES_SHOWN).for_each(|words| output::note(words));
    if mismatches.len() > MISMATCHES_SHOWN {
        output::note(&format!("and {} more", mismatches.len() - MISMATCHES_SHOWN));
    }
    if args.json {
        output::json(&totals)?;
    } else {
        let Totals { matched, searched, seconds, .. } = totals;
        let (all, algorithm) = (counted(totals.scenarios, "scenario"), args.algo);
        let (matched, searched) = (grouped(matched), counted(searched, unit_of_work(algorithm)));
        output::text(&format!(
            "{matched} of {all} matched. {algorithm} searched {searched} in {seconds:.3} s.\n"
        ))?;
    }
    Ok(mismatches.is_empty())
}

impl Totals {
    /// Runs one trip and counts its work. Returns its cost, if it has a route.
    fn search(
        &mut self,
        search: &mut Search,
        grid: &Grid,
        algorithm: Algorithm,
        trip: &Scenario,
    ) -> Result<Option<f64>> {
        let (start, goal) = (grid.end(End::Start, trip.start)?, grid.end(End::Goal, trip.goal)?);
        let began = Instant::now();
        let query = Query::new(algorithm, start, [goal]);
        let answer = search.run(grid, &grid.heuristic_for(&query), &query)?;
        self.seconds += began.elapsed().as_secs_f64();
        self.searched += answer.searched;
        Ok(grid.real_cost_of(algorithm, &answer))
    }
}

fn map_for(args: &Scen, trip: &Scenario) -> Result<Grid> {
    let missing = || {
        format!(
            "the map {:?} is not beside {}; name it with --map",
            trip.map,
            input::name(&args.file)
        )
    };
    let path = args.map.clone().or_else(|| beside(&args.file, &trip.map)).with_context(missing)?;
    let mut options = Options::default();
    options.format = Some(Format::MovingAi);
    let grid = input::read(&path, |text| grids::read(text, &options))?.grid;
    let (width, height) = (grid.width(), grid.height());
    ensure!(
        (width, height) == (trip.width, trip.height),
        "line {} is for a map of {}×{} cells, but {} has {width}×{height}",
        trip.line,
        trip.width,
        trip.height,
        input::name(&path),
    );
    Ok(grid)
}

/// The map of that name or, if both were renamed, `a.map` for `a.map.scen`.
fn beside(scenarios: &Path, name: &str) -> Option<PathBuf> {
    let namesake = scenarios.with_extension("").with_extension("map");
    [scenarios.with_file_name(name), namesake].into_iter().find(|path| path.is_file())
}
