//! What waits behind "More searches and settings": each search's settings, and the comparison.

use pathcore::{Algorithm, Corners, Metric, Moves, Query, Setting, Ties, Weight};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Lineup, Sandbox};
use crate::kit::{
    drawing::{Plan, Setup},
    named::{Nameable, Named},
    run::Run,
    words,
};

/// A change to one of the two searches.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Change {
    Algorithm(Lineup),
    Weight(f64),
    Heuristic(Named<Option<Metric>>),
    Ties(Named<Ties>),
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct PlanView {
    pub algorithm: &'static str,
    /// What the search does, in a line.
    pub about: &'static str,
    pub weight: f64,
    pub heuristic: &'static str,
    pub ties: &'static str,
    pub has_weight: bool,
    pub has_heuristic: bool,
    pub has_ties: bool,
}

impl PlanView {
    pub(super) fn of(plan: &Plan) -> Self {
        Self {
            algorithm: Lineup(plan.algorithm).id(),
            about: about(plan.algorithm),
            weight: plan.weight.get(),
            heuristic: plan.metric.name(),
            ties: plan.ties.name(),
            has_weight: plan.has(Setting::Weight),
            has_heuristic: plan.has(Setting::Metric),
            has_ties: plan.has(Setting::Ties),
        }
    }
}

fn about(algorithm: Option<Algorithm>) -> &'static str {
    match algorithm {
        Some(Algorithm::Bidirectional) => {
            "Dijkstra from the start and from the goal, taking turns."
        }
        Some(Algorithm::JumpPoints) => {
            "A* that scans ahead, and stops only where a route may turn."
        }
        Some(Algorithm::ThetaStar) => "A* whose routes run straight wherever they can see.",
        Some(Algorithm::StringPulling) => "A*’s route, less every turn that can be seen past.",
        Some(Algorithm::FlowField) => "One search from the goal gives every cell an arrow.",
        _ => "Five more, mostly from games. Pick one to see what it does.",
    }
}

impl Change {
    fn apply(self, plan: &mut Plan) {
        match self {
            Self::Algorithm(Lineup(algorithm)) => plan.algorithm = algorithm,
            Self::Weight(weight) => plan.weight = Weight::new(weight).unwrap_or(plan.weight),
            Self::Heuristic(Named(metric)) => plan.metric = metric,
            Self::Ties(Named(ties)) => plan.ties = ties,
        }
    }
}

impl Sandbox {
    /// `is_sliding` says that the last command moved a slider, whose whole slide is one undo.
    pub(super) fn adjust(&mut self, is_rival: bool, change: Change, is_sliding: bool) {
        let next = self.drawing.with(|Setup { plan, rival, .. }| {
            match (is_rival, rival.as_mut()) {
                (false, _) => change.apply(plan),
                (true, Some(rival)) => change.apply(rival),
                (true, None) => {}
            }
            // All four take the place of a comparison.
            if matches!(change, Change::Algorithm(Lineup(None))) {
                *rival = None;
            }
        });
        let is_slider = matches!(change, Change::Weight(_));
        self.is_sliding = is_slider && (is_sliding || next != self.drawing);
        if is_slider && is_sliding {
            self.show(next);
            self.changed();
        } else {
            self.commit(next);
        }
    }

    /// A comparison begins against Dijkstra, which has no heuristic to be misled by.
    pub(super) fn compare(&mut self, is_on: bool) {
        self.commit(self.drawing.with(|Setup { plan, rival, .. }| {
            if is_on {
                let first = *plan.algorithm.get_or_insert(Algorithm::AStar);
                let other = if first == Algorithm::Dijkstra {
                    Algorithm::AStar
                } else {
                    Algorithm::Dijkstra
                };
                rival.get_or_insert(Plan::of(other));
            } else {
                *rival = None;
            }
        }));
    }

    /// The two searches being compared, once both have results.
    pub(super) fn pair(&self) -> Option<[&Run; 2]> {
        self.drawing.setup.rival.and(Some([self.job.run(0)?, self.job.run(1)?]))
    }

    /// What the reader should know before trusting the boards: refusals, and heuristics that overestimate.
    pub(super) fn warnings(&self) -> String {
        let overestimates = self.job.runs().iter().filter_map(Run::warning);
        let mut warnings: Vec<_> = self.job.refusals().chain(overestimates).collect();
        warnings.dedup();
        warnings.join(" ")
    }

    /// The corner rule, which nothing else shows while the settings are folded away.
    pub(super) fn corner_note(&self) -> &'static str {
        match (self.drawing.grid.rules().moves, self.drawing.grid.corners()) {
            (Moves::Four | Moves::Six(_), _) | (_, Corners::Never) => "",
            (_, Corners::One) => " A diagonal may pass one wall.",
            (_, Corners::Always) => " A diagonal may pass between two walls.",
        }
    }
}

/// The settings that are not the usual ones, to follow a search's name.
pub fn label(Query { weight, metric, ties, .. }: &Query) -> String {
    let weight = (*weight != Weight::ONE).then(|| format!("×{}", weight.get()));
    let ties = (*ties != Ties::Heuristic).then(|| words::ties(*ties));
    let parts = [metric.map(Metric::name), weight.as_deref(), ties];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// How the work of two searches overlaps at `step`.
pub fn overlap([first, second]: [&Run; 2], step: usize) -> String {
    let only = |run: &Run, other: &Run| {
        let expanded =
            run.replay.expansions(step).zip(1..).map(|(expansion, at)| (expansion.of.node, at));
        // A cell that both sides expand counts once.
        let cells = expanded.filter(|&(node, at)| run.replay.last_expanded(node, step) == Some(at));
        cells.filter(|&(node, _)| other.replay.last_expanded(node, step).is_none()).count()
    };
    format!(
        "Grey cells were searched by both. In colour: {} that only the first searched, and {} that only the second did.",
        words::counted(only(first, second), "cell"),
        words::count(only(second, first)),
    )
}
