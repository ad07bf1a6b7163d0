//! From the evidence to a mistake, or to none that we know.

mod grid;

use pathcore::Algorithm;

use crate::{
    Mistake,
    evidence::Evidence,
    model::{GoalTest, Model, Order, Revisit, Take},
    symptom::{Symptom, Trial},
};

#[derive(Clone, Copy, Debug)]
pub struct Diagnosis {
    pub mistake: Option<Mistake>,
    /// What the smallest input must show.
    pub symptom: Symptom,
    /// Something else that is wrong, which the mistake does not explain.
    pub other: Option<Symptom>,
}

/// `None` for a right search.
pub fn diagnose(evidence: &Evidence) -> Option<Diagnosis> {
    let Some(first) = evidence.failures().next() else { return of_order(evidence) };
    // A mistake about the goal test or the route's ends may do anything where the start is the goal.
    let telling = || evidence.failures().filter(|trial| trial.case.start != trial.case.goal);
    let other_than = |explained: &[Symptom]| {
        telling().filter_map(|trial| trial.symptom).find(|symptom| !explained.contains(symptom))
    };
    let named =
        |mistake, symptom, other| Some(Diagnosis { mistake: Some(mistake), symptom, other });

    if evidence.is_grid()
        && let Some((mistake, symptom)) = grid::of_coordinates(evidence)
    {
        return named(mistake, symptom, None);
    }
    if never_answers(evidence) {
        return named(Mistake::NeverAnswers, Symptom::Missed, None);
    }
    if evidence.has(Symptom::Reversed) {
        return named(Mistake::Reverses, Symptom::Reversed, other_than(&[Symptom::Reversed]));
    }
    if always_drops_an_end(evidence) {
        let other = other_than(&[Symptom::Incomplete, Symptom::Missed]);
        return named(Mistake::DropsAnEnd, Symptom::Incomplete, other);
    }
    if evidence.has(Symptom::Costlier) {
        if let Some(mistake) = misranking(evidence) {
            // A wrong order can tie parents in a loop, but cannot be to blame where there is no route.
            let other = telling().find(|trial| !trial.is_journey()).and_then(|trial| trial.symptom);
            return named(mistake, Symptom::Costlier, other.filter(|&it| it != Symptom::Endless));
        }
        let mistake = match evidence.is_grid() {
            true => grid::of_longer_routes(evidence),
            false => mishandling(evidence),
        };
        let other = other_than(&[Symptom::Costlier]);
        if mistake.is_some() || other.is_none() {
            return Some(Diagnosis { mistake, symptom: Symptom::Costlier, other });
        }
    }
    let stopped = [Symptom::Memory, Symptom::Crash, Symptom::Endless];
    let symptom = stopped.into_iter().find(|&symptom| evidence.has(symptom));
    let symptom = symptom.or(telling().next().unwrap_or(first).symptom)?;
    Some(Diagnosis { mistake: None, symptom, other: None })
}

/// Every result is right, so it takes the whole of a known pattern to find fault with the order.
fn of_order(evidence: &Evidence) -> Option<Diagnosis> {
    let found = |mistake, symptom| {
        let is_shown = evidence.trials.iter().any(|trial| evidence.shows(trial, symptom));
        is_shown.then_some(Diagnosis { mistake, symptom, other: None })
    };
    let algorithm = evidence.subject.algorithm;
    if algorithm == Algorithm::AStar {
        let is_unread = !evidence.trials.iter().any(|trial| trial.reply.read_heuristic);
        let is_dijkstra = evidence.floods() && evidence.goes_by_distance();
        if is_dijkstra || is_unread && !evidence.is_grid() && !evidence.is_watched {
            return found(Some(Mistake::NoHeuristic), Symptom::Wasteful);
        }
    }
    if evidence.deepens() || evidence.ranks_like(Model::right(algorithm)) {
        return None;
    }
    match misranking(evidence) {
        // A heuristic that is never seen to cost a route may be one that we do not know.
        Some(Mistake::Overestimates) => None,
        Some(mistake) if evidence.is_watched => found(Some(mistake), Symptom::OutOfOrder),
        _ if evidence.floods() && !evidence.is_grid() => found(None, Symptom::Wasteful),
        _ => None,
    }
}

fn never_answers(evidence: &Evidence) -> bool {
    let mut journeys = evidence.trials.iter().filter(|trial| trial.is_journey()).peekable();
    journeys.peek().is_some() && journeys.all(|trial| trial.symptom == Some(Symptom::Missed))
}

fn always_drops_an_end(evidence: &Evidence) -> bool {
    let mut journeys = evidence.trials.iter().filter(|trial| trial.is_journey());
    evidence.has(Symptom::Incomplete) && journeys.all(|trial| trial.symptom.is_some())
}

/// The wrong way of ranking that explains the code's order on every tree.
fn misranking(evidence: &Evidence) -> Option<Mistake> {
    let algorithm = evidence.subject.algorithm;
    if evidence.ranks_like(Model::right(algorithm)) {
        return None;
    }
    if !evidence.is_watched && !evidence.is_grid() && mishandling(evidence).is_some() {
        return None;
    }
    let explains = |model: Model| match evidence.is_watched {
        true => evidence.ranks_like(model),
        false if evidence.is_grid() => false,
        false => [(Revisit::Improve, false), (Revisit::Improve, true), (Revisit::Ignore, false)]
            .into_iter()
            .any(|(revisit, reopens)| {
                explains(evidence, Model { revisit, reopens, ..model }, false)
            }),
    };
    let models = Model::misranking(algorithm, evidence.is_grid());
    let mistake = models.into_iter().find(|&(_, model)| explains(model)).map(|found| found.0);
    let could_count =
        !evidence.is_grid() && matches!(algorithm, Algorithm::Dijkstra | Algorithm::AStar);
    let uses_heuristic = algorithm == Algorithm::AStar
        && evidence.trials.iter().any(|trial| trial.reply.read_heuristic);
    // A plain queue that never heeds a cost is breadth-first search.
    let is_breadth_first = || could_count && !uses_heuristic && takes_fewest_steps(evidence);
    match mistake {
        Some(Mistake::TakesOldest) | None if is_breadth_first() => Some(Mistake::CountsSteps),
        _ => mistake,
    }
}

fn takes_fewest_steps(evidence: &Evidence) -> bool {
    evidence.trials.iter().filter(|trial| trial.is_journey()).all(
        |Trial { case, answer, .. }| {
            let steps = case.survey(Algorithm::BreadthFirst).cost_to(case.goal);
            steps == Some(answer.len() as i64 - 1)
        },
    )
}

/// The mistake of a search that ranks rightly, if just one fault explains all its routes.
fn mishandling(evidence: &Evidence) -> Option<Mistake> {
    let right = Model::right(evidence.subject.algorithm);
    let is_dijkstra = evidence.ranks_like(Model::right(Algorithm::Dijkstra));
    if is_dijkstra && evidence.subject.algorithm == Algorithm::AStar {
        return None;
    }
    [true, false].into_iter().filter(|&by_order| evidence.is_watched || !by_order).find_map(
        |by_order| {
            let mut models = right.mishandling();
            models.retain(|&(_, model)| explains(evidence, model, by_order));
            let (mistake, _) = *models.first()?;
            models.iter().all(|(other, _)| other.fault() == mistake.fault()).then_some(mistake)
        },
    )
}

/// Whether `model` finds a route of the same cost every time, the wrong ones included.
fn explains(evidence: &Evidence, model: Model, by_order: bool) -> bool {
    let (mut failures, mut explained) = (0, 0);
    let is_legal = |trial: &&Trial| matches!(trial.symptom, None | Some(Symptom::Costlier));
    for trial in evidence.trials.iter().filter(|trial| trial.is_journey()).filter(is_legal) {
        let (case, looks) = (&trial.case, evidence.first_looks(trial));
        let run =
            model.follow(case, if by_order { evidence.order(&looks) } else { Order::Unknown });
        let is_same = case.cost_of(&run.route) == trial.route().and_then(|it| case.cost_of(&it));
        // A plain queue has no ties: it takes neighbours as they are listed.
        let is_unsure = run.guessed
            && model.take != Take::Oldest
            && (!by_order || model.goal_test == GoalTest::Never);
        if run.parted_after.is_some() || !is_same && !is_unsure {
            return false;
        }
        failures += usize::from(trial.symptom.is_some());
        explained += usize::from(trial.symptom.is_some() && is_same);
    }
    // Ties excuse a few.
    4 * explained > 3 * failures
}
