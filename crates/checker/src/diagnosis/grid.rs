//! The mistakes that only a grid allows.

use pathcore::{Algorithm, Node};

use crate::{
    Case, Ending, Mistake, Reply, Walls,
    evidence::Evidence,
    model::{Estimate, Model, Revisit},
    symptom::{Symptom, Trial},
};

fn walls(trial: &Trial) -> &Walls {
    trial.case.walls.as_ref().expect("it is a trial on a grid")
}

fn is_square(trial: &Trial) -> bool {
    walls(trial).rows == walls(trial).cols
}

fn is_open(trial: &Trial) -> bool {
    !walls(trial).cells.contains(&true)
}

/// A mistake about where a cell is, and the symptom that shows it best.
pub fn of_coordinates(evidence: &Evidence) -> Option<(Mistake, Symptom)> {
    let failures = evidence.failures();
    let plainest = [Symptom::Stray, Symptom::Illegal, Symptom::Missed, Symptom::Crash];
    let symptom = plainest.into_iter().chain([Symptom::Endless]).find(|&it| evidence.has(it))?;
    // Code that was stopped early may not have met a square or an enclosed grid at all.
    let passes_many = |is_kind: fn(&Trial) -> bool| {
        !failures.clone().any(is_kind)
            && evidence.trials.iter().filter(|it| is_kind(it)).count() > 9
    };
    if symptom == Symptom::Illegal && failures.clone().all(moves_diagonally) {
        return Some((Mistake::MovesDiagonally, symptom));
    }
    if passes_many(is_square) && failures.clone().any(is_open) {
        return Some((Mistake::SwapsBounds, symptom));
    }
    if [[true, false, false], [false, true, false], [false, false, true], [false, true, true]]
        .into_iter()
        .any(|swaps| is_right_if_swapped(evidence, swaps))
    {
        return Some((Mistake::SwapsAxes, symptom));
    }
    let has_left = |trial: &Trial| match trial.symptom {
        Some(Symptom::Crash | Symptom::Illegal) => true,
        // One that goes round in circles on the grid may also peep over its edge.
        Some(Symptom::Endless) => {
            let looks = &trial.reply.looks;
            looks.last() == Some(&-1) && looks.len() <= 10 * trial.case.names.len()
        }
        symptom => symptom != Some(Symptom::Costlier) && trial.reply.looks.contains(&-1),
    };
    let needs_a_border = passes_many(|trial| walls(trial).is_enclosed());
    (symptom == Symptom::Stray || needs_a_border && failures.clone().any(has_left))
        .then_some((Mistake::LeavesTheGrid, symptom))
}

/// Whether its route would be legal with eight moves, and is not with four.
fn moves_diagonally(trial: &Trial) -> bool {
    let (case, route) = (&trial.case, trial.route().unwrap_or_default());
    let is_move = |step: &[Node]| {
        let (rows, cols) = walls(trial).offset(step[0], step[1]);
        rows.max(cols) == 1 && !walls(trial).cells[step[1] as usize]
    };
    trial.symptom == Some(Symptom::Illegal)
        && [route.first(), route.last()] == [Some(&case.start), Some(&case.goal)]
        && route.windows(2).all(is_move)
}

/// Whether every answer on a square is right once rows and columns are swapped in the walls, in the
/// ends that it was given, or in the route.
fn is_right_if_swapped(evidence: &Evidence, [in_walls, in_ends, in_route]: [bool; 3]) -> bool {
    let mut repaired = 0;
    for trial in evidence.trials.iter().filter(|trial| is_square(trial)) {
        let walls = if in_walls { walls(trial).transposed() } else { walls(trial).clone() };
        let [start, goal] = [trial.case.start, trial.case.goal].map(|node| {
            let (row, col) = walls.cell(node);
            if in_ends { (col, row) } else { (row, col) }
        });
        if walls.is_wall(start.0, start.1) || walls.is_wall(goal.0, goal.1) {
            continue;
        }
        let swapped = |name: &String| Vec::from_iter(name.rsplit(',')).join(",");
        let ending = match &trial.reply.ending {
            Ending::Returned(cells) if in_route => {
                Ending::Returned(cells.iter().map(swapped).collect())
            }
            other => other.clone(),
        };
        let case = Case::grid(walls, start, goal);
        if Trial::new(evidence.subject, case, Reply::from(ending)).symptom.is_some() {
            return false;
        }
        repaired += usize::from(trial.symptom.is_some());
    }
    repaired > 0
}

/// For legal routes that are too long, where no wrong ranking that we know explains the order.
pub fn of_longer_routes(evidence: &Evidence) -> Option<Mistake> {
    let right = Model::right(evidence.subject.algorithm);
    let admissible =
        [right.estimate, Estimate::Euclidean, Estimate::Chebyshev, Estimate::Times(0.0)];
    let mut models = admissible.into_iter().map(|estimate| Model { estimate, ..right });
    let Some(model) = models.find(|&model| evidence.ranks_like(model)) else {
        let heads_for_the_goal = !evidence.failures().any(is_open);
        let is_astar = evidence.subject.algorithm == Algorithm::AStar;
        return (is_astar && heads_for_the_goal).then_some(Mistake::Overestimates);
    };
    // An expansion that reads no new cell cannot be seen, so the fit is close and never exact.
    let failures = evidence.failures().filter(|trial| trial.symptom == Some(Symptom::Costlier));
    let misfits = |revisit| {
        let misfits = |trial: &&Trial| {
            let looks = evidence.first_looks(trial);
            let run = Model { revisit, ..model }.follow(&trial.case, evidence.order(&looks));
            let is_as_long = trial.symptom.is_none() || run.route.len() == trial.answer.len();
            run.parted_after.is_some() || !is_as_long
        };
        (evidence.trials.iter().filter(misfits).count(), failures.clone().filter(misfits).count())
    };
    let kinds = [
        (Mistake::IgnoresCheaperWay, Revisit::Ignore),
        (Mistake::KeepsParent, Revisit::KeepParent),
        (Mistake::KeepsPriority, Revisit::KeepPriority),
    ];
    let fits = kinds.map(|(mistake, revisit)| (mistake, misfits(revisit)));
    let (mistake, (_, unexplained)) = fits.into_iter().min_by_key(|&(_, misfits)| misfits)?;
    (2 * unexplained <= failures.count()).then_some(mistake)
}
