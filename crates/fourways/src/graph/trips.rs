//! Many trips on one graph, timed.

use std::time::Instant;

use anyhow::{Error, Result, bail};
use course::{CourseRules, Problem};
use pathcore::{Algorithm, Ending, NoHeuristic, Node, Outcome, Query, Search};
use pathfiles::text::counted;
use serde::Serialize;
use serde_json::Number;

use super::report::number;
use crate::{output, preparing};

#[derive(Serialize)]
struct Totals<'a> {
    algorithm: &'static str,
    reading: &'a str,
    costs: Vec<Option<Number>>,
    searched: usize,
    seconds: f64,
    preparation_seconds: f64,
}

/// Returns whether any trip has a route.
pub fn run(problem: &Problem, reading: &str, trips: &[[Node; 2]], as_json: bool) -> Result<bool> {
    let Problem { graph, algorithm, rules, .. } = *problem;
    let (network, began) = (graph.network(), Instant::now());
    let hierarchy =
        (algorithm == Algorithm::Hierarchy).then(|| preparing::hierarchy(&network, &[]));
    let preparation_seconds = hierarchy.as_ref().map_or(0.0, |_| began.elapsed().as_secs_f64());

    // Only a course's rules, a heuristic that suits only some goals, or a search that may have to be stopped, need a record.
    let needs_record = algorithm.has_limit()
        || algorithm.has_fixed_order()
        || algorithm.prunes()
        || algorithm.uses_heuristic() && graph.vertices.iter().any(|it| it.heuristic.is_some())
        || rules.in_force(algorithm) != CourseRules::default();
    let (began, mut search) = (Instant::now(), Search::new());
    let travel = |&[start, goal]: &[Node; 2]| {
        let query = Query::new(algorithm, start, [goal]);
        let outcome = match &hierarchy {
            Some(hierarchy) => search.run(&hierarchy.over(&network), &NoHeuristic, &query)?,
            None if needs_record => recorded(Problem { start, goals: &[goal], ..*problem })?,
            None => search.run(&network, &NoHeuristic, &query)?,
        };
        Ok((outcome.cost(), outcome.searched))
    };
    let results: Vec<_> = trips.iter().map(travel).collect::<Result<_>>()?;
    let seconds = began.elapsed().as_secs_f64();

    let searched = results.iter().map(|result| result.1).sum();
    let costs: Vec<_> = results.iter().map(|result| number(graph, result.0?)).collect();
    let has_route = costs.iter().any(Option::is_some);
    if as_json {
        output::json(&Totals {
            algorithm: algorithm.id(),
            reading,
            costs,
            searched,
            seconds,
            preparation_seconds,
        })?;
        return Ok(has_route);
    }
    let line = |(&[from, to], cost): (&[Node; 2], &Option<Number>)| {
        let cost = cost.as_ref().map_or("no route".to_owned(), Number::to_string);
        format!("{} to {}: {cost}\n", graph.name(from), graph.name(to))
    };
    output::text(&format!(
        "{}\n{reading}\n{}: {} searched for {} in {seconds:.3} s, after {preparation_seconds:.3} s of preparation.\n",
        trips.iter().zip(&costs).map(line).collect::<String>(),
        algorithm,
        counted(searched, "vertex"),
        counted(trips.len(), "trip"),
    ))?;
    Ok(has_route)
}

fn recorded(problem: Problem) -> Result<Outcome> {
    let record = problem.solve().map_err(Error::msg)?;
    if record.was_cut_short || matches!(record.outcome.ending, Ending::NegativeCycle(_)) {
        bail!("{}: {}", problem.title(), problem.conclusion(&record));
    }
    Ok(record.outcome)
}
