//! One of the searches in the race on the 15-puzzle, with its work and its memory as bars.

use pathcore::Algorithm;
use puzzles::{Board, Ending, Estimator, Heuristic, Solver};
use schemars::JsonSchema;
use serde::Serialize;

use super::{miniature, tray::Look};
use crate::kit::{
    markup::{Element, element},
    words::{count, counted, percent},
};

/// The most boards that A* may hold on a page.
pub const LIMIT: usize = 500_000;
/// What A* spends on each, with its index and its place in the queue. It puts tables on the same scale.
const BYTES_A_BOARD: usize = 60;
/// A narrower share of the bar has no room for its round's bound.
const LABELLED: f64 = 0.07;

pub struct Lane<'a> {
    pub algorithm: Algorithm,
    pub heuristic: Heuristic,
    pub estimator: &'a Estimator,
    /// `None` for a board with no solution.
    pub solver: Option<&'a Solver>,
    pub start: Board,
    pub is_running: bool,
}

/// For the prose.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Facts {
    searched: usize,
    stored: usize,
    cost: Option<usize>,
    rounds: usize,
    last_full_round: Option<[usize; 2]>,
}

impl Lane<'_> {
    pub fn facts(&self) -> Option<Facts> {
        let solver = self.solver?;
        let rounds = Vec::from_iter(solver.rounds().map(|round| round.searched));
        Some(Facts {
            searched: solver.searched(),
            stored: solver.stored(),
            cost: solver.cost(),
            rounds: rounds.len(),
            last_full_round: match &rounds[..] {
                [earlier @ .., last_full, _] => Some([*last_full, earlier.iter().sum()]),
                _ => None,
            },
        })
    }

    /// `most` expansions fill the bar.
    pub fn markup(&self, most: usize, look: &dyn Fn(u8) -> Look) -> Element {
        let (verdict, grade) = self.verdict();
        let ended = self.solver.filter(|solver| solver.ending().is_some());
        let latest = self.solver.map_or(self.start, Solver::latest);
        let name = element("b").text(self.algorithm.name());
        let heading = element("p")
            .child(
                element("span")
                    .child(name)
                    .text(format_args!(" with {}", self.heuristic.in_prose())),
            )
            .child(element("span").class("verdict").set("data-grade", grade).text(verdict));
        let cost = ended.and_then(Solver::cost).map_or(String::new(), |cost| cost.to_string());
        element("div")
            .class("lane")
            .set("data-run", self.algorithm.id())
            .set_if(ended.is_some(), "data-searched", ended.map_or(0, Solver::searched))
            .set_if(ended.is_some(), "data-cost", cost)
            .child(miniature::markup(latest, "The board expanded last", look))
            .children([heading, self.work(most), self.memory()])
    }

    fn verdict(&self) -> (String, &'static str) {
        let Some(solver) = self.solver else { return ("no solution".into(), "none") };
        let building = self.estimator.patterns().filter(|it| !it.is_built() && it.filled() > 0);
        let progress = match (solver.ending(), building, solver.rounds().last()) {
            (Some(Ending::Solved(route)), ..) => {
                return (counted(route.len() - 1, "move"), "cheapest");
            }
            (Some(Ending::OutOfMemory), ..) => return ("out of memory".into(), "full"),
            (_, Some(tables), _) => {
                format!("tables {}", percent(tables.filled() as f64 / tables.entries() as f64))
            }
            _ if solver.searched() == 0 => "ready".into(),
            _ if !self.is_running => "stopped".into(),
            (.., Some(round)) => format!("bound {}…", round.bound),
            _ => "searching…".into(),
        };
        (progress, "searching")
    }

    fn work(&self, most: usize) -> Element {
        let searched = self.solver.map_or(0, Solver::searched);
        let share = |searched: usize| searched as f64 / most.max(1) as f64;
        let rounds = self.solver.into_iter().flat_map(Solver::rounds).map(|round| {
            let part = part(share(round.searched));
            if share(round.searched) < LABELLED { part } else { part.text(round.bound) }
        });
        let whole = (!self.algorithm.deepens()).then(|| part(share(searched)));
        meter("work", "Expanded", rounds.chain(whole).collect(), count(searched))
    }

    fn memory(&self) -> Element {
        let stored = self.solver.map_or(0, Solver::stored);
        let tables = self.estimator.patterns().filter(|it| it.is_built()).map(|it| it.bytes());
        let parts = tables.map(|bytes| bytes / BYTES_A_BOARD).into_iter().chain([stored]);
        let more = if tables.is_some() { " + tables" } else { "" };
        let parts = parts.map(|boards| part(boards as f64 / LIMIT as f64)).collect();
        meter("memory", "Boards held", parts, count(stored) + more)
    }
}

fn part(share: f64) -> Element {
    element("i").set("style", format_args!("width:{:.1}%", share * 100.0))
}

fn meter(class: &str, name: &str, parts: Vec<Element>, value: String) -> Element {
    element("div")
        .class(format_args!("meter {class}"))
        .child(element("span").text(name))
        .child(element("div").set("aria-hidden", true).children(parts))
        .child(element("span").text(value))
}
