//! One run of the code, and what is plainly wrong with its result.

use pathcore::{Algorithm, Cost, Node};

use crate::{Case, Ending, Form, Reply, Subject};

#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Case,
    pub reply: Reply,
    /// The names that it returned, or that its actions pass through.
    pub answer: Vec<String>,
    /// From the start: in steps for breadth-first, and otherwise in cost.
    pub distances: Vec<Option<Cost>>,
    pub symptom: Option<Symptom>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    Endless,
    Crash,
    Memory,
    WrongType,
    /// It says that there is no route, and there is.
    Missed,
    /// A right route, backwards.
    Reversed,
    /// A right route but for one end, or both.
    Incomplete,
    /// The route holds something that is no vertex, or a cell off the grid.
    Stray,
    /// The route has a step that is no edge, or the wrong ends.
    Illegal,
    /// A legal route, but not the best.
    Costlier,
    /// A right result, for which it expanded something that A\* would not.
    Wasteful,
    /// A right result, for which it took its frontier in the wrong order.
    OutOfOrder,
}

impl Trial {
    pub fn new(subject: Subject, case: Case, reply: Reply) -> Self {
        let survey = case.survey(subject.algorithm);
        let distances = case.nodes().map(|node| survey.cost_to(node)).collect();
        let answer = match &reply.ending {
            Ending::Returned(actions) if subject.form == Form::Problem => passed(&case, actions),
            Ending::Returned(names) => names.clone(),
            _ => Vec::new(),
        };
        let mut trial = Self { case, reply, answer, distances, symptom: None };
        trial.symptom = match &trial.reply.ending {
            Ending::Returned(_) | Ending::ReturnedNothing => trial.judge(subject.algorithm),
            Ending::ReturnedOther(_) | Ending::Loaded(_) => Some(Symptom::WrongType),
            Ending::Raised(kind, _) if kind == "MemoryError" => Some(Symptom::Memory),
            Ending::Raised(..) => Some(Symptom::Crash),
            Ending::Died => Some(Symptom::Memory),
            Ending::OutOfFuel | Ending::OutOfTime | Ending::Stalled => Some(Symptom::Endless),
        };
        trial
    }

    pub fn best(&self) -> Option<Cost> {
        self.distances[self.case.goal as usize]
    }

    /// The answer, if it is all vertices.
    pub fn route(&self) -> Option<Vec<Node>> {
        self.answer.iter().map(|name| self.case.node(name)).collect()
    }

    /// Whether there is a route, and it goes somewhere.
    pub fn is_journey(&self) -> bool {
        self.best().is_some() && self.case.start != self.case.goal
    }

    fn judge(&self, algorithm: Algorithm) -> Option<Symptom> {
        let Self { case, .. } = self;
        let Some(route) = self.route() else { return Some(Symptom::Stray) };
        if route.is_empty() {
            return self.best().map(|_| Symptom::Missed);
        }
        // `None` for what is no route at all.
        let is_best = |route: &[Node]| {
            let has_ends = route.first() == Some(&case.start) && route.last() == Some(&case.goal);
            let cost = case.cost_of(route).filter(|_| has_ends)?;
            Some(match algorithm {
                Algorithm::DepthFirst => true,
                Algorithm::BreadthFirst => Some(route.len() as Cost - 1) == self.best(),
                _ => Some(cost) == self.best(),
            })
        };
        if let Some(is_best) = is_best(&route) {
            return (!is_best).then_some(Symptom::Costlier);
        }
        let reversed = Vec::from_iter(route.iter().rev().copied());
        let mut completed = [&[case.start], &route[..], &[case.goal]].concat();
        completed.dedup();
        let has_both_ends = route[0] == case.start && route.ends_with(&[case.goal]);
        Some(if is_best(&reversed) == Some(true) {
            Symptom::Reversed
        } else if !has_both_ends && is_best(&completed) == Some(true) {
            Symptom::Incomplete
        } else {
            Symptom::Illegal
        })
    }
}

/// The vertices that actions pass through. Actions in reverse order give the route in reverse.
fn passed(case: &Case, actions: &[String]) -> Vec<String> {
    let steps: Option<Vec<_>> = actions.iter().map(|action| action.split_once("->")).collect();
    let Some(mut steps) = steps else { return actions.to_vec() };
    if steps.is_empty() && case.start == case.goal {
        return vec![case.name(case.start).into()];
    }
    if steps.len() > 1 && steps.windows(2).all(|pair| pair[0].0 == pair[1].1) {
        steps = steps.into_iter().map(|(from, to)| (to, from)).collect();
    }
    let mut names = Vec::<String>::new();
    for (from, to) in steps {
        if names.last().is_none_or(|last| last != from) {
            // An action that does not follow on from the last must not pass for an edge.
            names.extend(names.last().cloned());
            names.push(from.into());
        }
        names.push(to.into());
    }
    names
}
