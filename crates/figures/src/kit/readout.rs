//! The line of results beside a search.

use pathcore::{Algorithm, Verdict};
use schemars::JsonSchema;
use serde::Serialize;

use crate::kit::solution::Solution;
use crate::kit::words;

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Readout {
    // The final result, whatever the player shows. These become the public `data-` attributes.
    pub run: &'static str,
    pub searched: usize,
    pub cost: Option<f64>,
    pub from: String,
    pub to: String,

    // What the reader sees at this step.
    pub name: &'static str,
    pub count: String,
    pub cost_text: String,
    pub verdict: String,
    pub grade: &'static str,
}

/// What stands above a board, whether or not its search has a result.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Status {
    Done(Readout),
    /// No result, so none of a result's attributes.
    Working {
        name: &'static str,
        count: String,
        verdict: &'static str,
        grade: &'static str,
    },
}

impl Status {
    pub fn refused(algorithm: Algorithm) -> Self {
        Self::Working {
            name: algorithm.name(),
            count: "no search".into(),
            verdict: "cannot run here",
            grade: "none",
        }
    }
}

impl Readout {
    /// What holds on any space. The caller names the ends and counts the nodes. `cost` is the route's, as a number and in words.
    pub fn new(solution: &Solution, cost: Option<(f64, String)>, is_done: bool) -> Self {
        let (cost, in_words) = cost.unzip();
        let (verdict, grade) = match solution.verdict() {
            _ if !is_done => ("searching…".into(), "searching"),
            _ if solution.query.goals.is_empty() => ("finished".into(), "finished"),
            verdict @ (Verdict::Cheapest | Verdict::Under(_)) => {
                (words::verdict(verdict), "cheapest")
            }
            verdict @ Verdict::Over(_) => (words::verdict(verdict), "over"),
            verdict @ Verdict::NoRoute => (words::verdict(verdict), "none"),
        };
        Self {
            run: solution.algorithm().id(),
            searched: solution.outcome.searched,
            cost,
            name: solution.algorithm().name(),
            cost_text: in_words
                .filter(|_| is_done)
                .map_or(String::new(), |cost| format!("cost {cost}")),
            verdict,
            grade,
            ..Self::default()
        }
    }
}
