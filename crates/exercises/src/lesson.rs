//! Whether a candidate teaches what its search is there to teach, and has one right answer.

use course::{CourseRules, Neighbours, Problem, Record};
use pathcore::{Algorithm, Effect, Ending, Id, Relaxation, Revisit, Ties};

use crate::Variant;

pub struct Trial<'a> {
    pub problem: Problem<'a>,
    pub record: &'a Record,
    pub variant: Variant,
}

impl Trial<'_> {
    pub fn teaches(&self) -> bool {
        let Self { problem, record, .. } = self;
        match self.variant {
            Variant::Plain => self.holds_lesson() && !self.has_tie(),
            Variant::Ties => self.holds_lesson() && self.depends_on_ties(),
            Variant::Negative if problem.algorithm == Algorithm::Dijkstra => {
                self.overpays(record) && !self.has_tie()
            }
            Variant::Negative if problem.algorithm == Algorithm::Topological => {
                self.uses_negative_edge() && self.fools_dijkstra() && !self.has_tie()
            }
            Variant::Negative => self.holds_lesson() && !self.has_tie(),
            Variant::Inconsistent => {
                let [never, cheaper] = [Revisit::Never, Revisit::Cheaper]
                    .map(|revisit| CourseRules { revisit, ..problem.rules });
                let is_clear = |rules| !Trial { record: &self.under(rules), ..*self }.has_tie();
                self.overpays(&self.under(never)) && is_clear(never) && is_clear(cheaper)
            }
            Variant::Grid => {
                let moves = record.route().len() - 1;
                moves >= 4 && record.steps() > moves + 2 && self.has_loop()
            }
        }
    }

    fn holds_lesson(&self) -> bool {
        let (record, trace) = (self.record, &self.record.trace);
        let has = |effect| self.paths().any(|path| path.effect == effect);
        let goes_round = || record.route().len() > self.by(Algorithm::BreadthFirst).route().len();
        match self.problem.algorithm {
            Algorithm::Dijkstra | Algorithm::Topological => has(Effect::Improved) && goes_round(),
            Algorithm::AStar => {
                let may_not_spare = self.variant == Variant::Ties;
                has(Effect::Improved) && goes_round() && (may_not_spare || self.spares_a_vertex())
            }
            Algorithm::DepthFirst => {
                // From the end of the alphabet, G comes so soon that a small graph has no dead end.
                let is_hasty = self.problem.rules.neighbours == Neighbours::Reverse
                    && self.problem.graph.vertices.len() < 8;
                goes_round() && (is_hasty || self.backtracks())
            }
            Algorithm::DepthLimited => has(Effect::CutOff) && record.cost().is_some(),
            Algorithm::Bidirectional => record.meetings().len() > 1 && self.has_one_best_route(),
            Algorithm::IdaStar => (3..=4).contains(&trace.rounds().len()),
            Algorithm::BellmanFord => {
                // The last pass changes nothing, so a third means that one was not enough.
                trace.rounds().len() > 2 && self.uses_negative_edge() && self.fools_dijkstra()
            }
            Algorithm::HillClimbing => record.outcome.ending == Ending::GaveUp,
            Algorithm::Beam => {
                let cheapest = || self.by(Algorithm::Dijkstra);
                let mut dropped = (1..=record.steps()).flat_map(|step| trace.dropped_at(step));
                dropped.any(|id| cheapest().route().contains(&trace.end_of(id).0))
                    && self.overpays(record)
            }
            _ => self.overpays(record),
        }
    }

    /// Whether a rule that courses differ on, or leave unsaid, could change the order or the route.
    fn has_tie(&self) -> bool {
        let (record, trace, algorithm) = (self.record, &self.record.trace, self.record.algorithm());
        let priority = |id: Id| record.priority(&trace.relaxation(id));
        let ties_at = |step: usize| {
            let Some(next) = trace.expanded_path(step) else { return false };
            trace.open_paths(step - 1).any(|id| id != next && priority(id) == priority(next))
        };
        let order = Vec::from_iter(record.order());
        match algorithm {
            Algorithm::Topological => {
                let edges = &self.problem.graph.edges;
                let is_forced = |pair: &[u32]| edges.iter().any(|it| it.leads(pair[0], pair[1]));
                !order.windows(2).all(is_forced) || self.paths().any(rivals_its_holder)
            }
            Algorithm::BellmanFord => self.paths().any(rivals_its_holder),
            _ if algorithm.prunes() => {
                // Hill climbing also compares each neighbour with the vertex that it stands on.
                let reach = usize::from(algorithm == Algorithm::HillClimbing);
                let mark = |id: Id| (trace.lineage(id).count(), trace.end_of(id).0);
                let marks = Vec::from_iter((0..trace.path_count()).map(mark));
                let are_twins = |one: &(usize, u32), other: &(usize, u32)| {
                    one.0.abs_diff(other.0) <= reach
                        && one.1 != other.1
                        && record.estimate(one.1) == record.estimate(other.1)
                };
                marks.iter().any(|one| marks.iter().any(|other| are_twins(one, other)))
                    || self.paths().any(|path| self.is_on_route(&path) && rivals_its_holder(path))
            }
            // A queue or a stack has only the order of neighbours, which the question states.
            _ if priority(0).is_none() => false,
            _ => self.paths().any(rivals_its_holder) || (2..=record.steps()).any(ties_at),
        }
    }

    fn depends_on_ties(&self) -> bool {
        let [oldest, newest] = [Ties::Oldest, Ties::Newest]
            .map(|ties| self.under(CourseRules { ties, ..self.problem.rules }));
        !oldest.order().eq(newest.order())
    }

    /// Whether Dijkstra would expand more, however its ties went.
    fn spares_a_vertex(&self) -> bool {
        let dijkstra = self.by(Algorithm::Dijkstra);
        let expanded = (1..=dijkstra.steps()).filter_map(|step| dijkstra.trace.expanded_path(step));
        let nearer =
            expanded.filter(|&id| Some(dijkstra.trace.relaxation(id).cost) < dijkstra.cost());
        nearer.count() >= self.record.steps()
    }

    fn backtracks(&self) -> bool {
        let trace = &self.record.trace;
        let follows_on = |step: usize| {
            trace.expanded_path(step).and_then(|id| trace.parent(id))
                == trace.expanded_path(step - 1)
        };
        !(2..=self.record.steps()).all(follows_on)
    }

    fn overpays(&self, record: &Record) -> bool {
        self.problem.cheapest(record).is_some_and(|cheapest| Some(cheapest) < record.cost())
    }

    fn has_one_best_route(&self) -> bool {
        let dijkstra = Trial { record: &self.by(Algorithm::Dijkstra), ..*self };
        !dijkstra.paths().any(|path| dijkstra.is_on_route(&path) && rivals_its_holder(path))
    }

    fn uses_negative_edge(&self) -> bool {
        let edge = self.problem.graph.negative_edge();
        let mut moves = self.record.route().windows(2);
        moves.any(|pair| edge.is_some_and(|edge| edge.leads(pair[0], pair[1])))
    }

    fn fools_dijkstra(&self) -> bool {
        self.by(Algorithm::Dijkstra).cost() > self.record.cost()
    }

    fn is_on_route(&self, path: &Relaxation) -> bool {
        self.record.route().contains(&path.node)
    }

    fn has_loop(&self) -> bool {
        self.problem.graph.edges.len() >= self.problem.graph.vertices.len()
    }

    fn paths(&self) -> impl Iterator<Item = Relaxation> {
        (0..self.record.trace.path_count()).map(|id| self.record.trace.relaxation(id))
    }

    fn by(&self, algorithm: Algorithm) -> Record {
        let rules = CourseRules { allows_negative: true, ..CourseRules::default() };
        Problem { algorithm, rules, ..self.problem }.solve().expect("it suits any candidate")
    }

    fn under(&self, rules: CourseRules) -> Record {
        Problem { rules, ..self.problem }.solve().expect("the same search has run already")
    }
}

/// Whether a path lost to one that is no cheaper, which another course's search might not let it.
fn rivals_its_holder(path: Relaxation) -> bool {
    path.effect == Effect::NotBetter && path.old_cost.is_some_and(|old| path.cost <= old)
}
