//! Makes a failing case simpler, one change at a time, until no change keeps the failure.

use pathcore::{Cost, Node};

use crate::{
    Arc, Case, Walls,
    evidence::Evidence,
    runner::Runner,
    symptom::{Symptom, Trial},
};

/// Failures to begin from, since one of them may get stuck while it is still large.
const BEGINNINGS: usize = 4;
const SMALL_ENOUGH: usize = 4;
/// A guard against code that fails at random.
const MOST_RUNS: usize = 1500;

pub async fn smallest(runner: &mut Runner, evidence: &Evidence, symptom: Symptom) -> Option<Trial> {
    let mut failures =
        Vec::from_iter(evidence.trials.iter().filter(|it| evidence.shows(it, symptom)));
    // A start that is the goal is a poor example of anything else.
    let is_trip = |trial: &&Trial| trial.case.start != trial.case.goal;
    if failures.iter().any(is_trip) {
        failures.retain(is_trip);
    }
    let (mut best, mut tried) = (None::<Trial>, Vec::new());
    for failure in failures.into_iter().take(BEGINNINGS) {
        let mut trial = failure.clone();
        // Carrying on from the last change that worked saves trying the earlier ones each time.
        let mut resume = 0;
        'simplify: loop {
            let mut cases = simpler(&trial.case);
            let count = cases.len().max(1);
            cases.rotate_left(resume % count);
            for (skipped, case) in cases.into_iter().enumerate() {
                if tried.len() >= MOST_RUNS || tried.contains(&case) {
                    continue;
                }
                match runner.run(evidence.subject, case.clone()).await {
                    Some(next) if evidence.shows(&next, symptom) => {
                        (trial, resume) = (next, (resume + skipped) % count);
                        continue 'simplify;
                    }
                    _ => tried.push(case),
                }
            }
            break;
        }
        let is_small = trial.case.names.len() <= SMALL_ENOUGH;
        if best.as_ref().is_none_or(|best| trial.case.size() < best.case.size()) {
            best = Some(trial);
        }
        if is_small {
            break;
        }
    }
    best
}

/// Each is simpler by a measure that cannot fall for ever. The boldest come first.
fn simpler(case: &Case) -> Vec<Case> {
    let mut cases = match &case.walls {
        Some(walls) => smaller_grids(case, walls),
        None => [smaller_graphs(case), lower_numbers(case), plainer_names(case)].concat(),
    };
    cases.retain(|other| other != case && (other.start == other.goal) == (case.start == case.goal));
    cases
}

fn smaller_grids(case: &Case, walls: &Walls) -> Vec<Case> {
    let mut cases = Vec::new();
    let ends = [case.start, case.goal].map(|node| walls.cell(node));
    let rows = (0..walls.rows).map(|row| (row, u32::MAX));
    let cols = (0..walls.cols).map(|col| (u32::MAX, col));
    for (row, col) in rows.chain(cols) {
        let size =
            (walls.rows - u32::from(col == u32::MAX), walls.cols - u32::from(row == u32::MAX));
        if size.0 == 0 || size.1 == 0 {
            continue;
        }
        // An end on the line that goes moves to the next.
        let [start, goal] = ends.map(|(r, c)| {
            ((r - u32::from(r > row)).min(size.0 - 1), (c - u32::from(c > col)).min(size.1 - 1))
        });
        let rest = Walls::from_fn(size.0, size.1, |r, c| {
            walls.is_wall(r + u32::from(r >= row), c + u32::from(c >= col))
                && ![start, goal].contains(&(r, c))
        });
        cases.push(Case::grid(rest, start, goal));
    }
    for node in (0..walls.cells.len()).filter(|&node| walls.cells[node]) {
        let mut fewer = walls.clone();
        fewer.cells[node] = false;
        cases.push(Case::grid(fewer, ends[0], ends[1]));
    }
    cases
}

fn smaller_graphs(case: &Case) -> Vec<Case> {
    let mut cases = Vec::new();
    let inner = || case.nodes().filter(|&node| node != case.start && node != case.goal);
    cases.extend(inner().map(|node| without(case.clone(), node)));
    for node in inner() {
        cases.push(without(bypassed(case, node), node));
        cases.push(without(Case { start: node, ..case.clone() }, case.start));
        cases.push(without(Case { goal: node, ..case.clone() }, case.goal));
    }
    for index in 0..case.arcs.len() {
        let mut fewer = case.clone();
        fewer.arcs.remove(index);
        cases.push(fewer);
    }
    cases.retain(|case| case.nodes().contains(&case.start) && case.nodes().contains(&case.goal));
    cases.into_iter().map(Case::made_consistent).collect()
}

/// If `node` was an end, that end is left out of range.
fn without(mut case: Case, node: Node) -> Case {
    let renumber =
        |other: Node| if other == node { Node::MAX } else { other - Node::from(other > node) };
    case.names.remove(node as usize);
    case.heuristic.remove(node as usize);
    case.arcs.retain(|arc| arc.from != node && arc.to != node);
    case.arcs
        .iter_mut()
        .for_each(|arc| (arc.from, arc.to) = (renumber(arc.from), renumber(arc.to)));
    Case { start: renumber(case.start), goal: renumber(case.goal), ..case }
}

/// With an edge for each way through `node`.
fn bypassed(case: &Case, node: Node) -> Case {
    let mut result = case.clone();
    for first in case.arcs.iter().filter(|arc| arc.to == node) {
        for second in case.arcs_from(node).filter(|second| second.to != first.from) {
            if case.cost(first.from, second.to).is_none() {
                result.arcs.push(Arc { to: second.to, cost: first.cost + second.cost, ..*first });
            }
        }
    }
    result
}

/// A cost of 1 is the simplest, so a 0 stays only where it matters.
fn lower_numbers(case: &Case) -> Vec<Case> {
    let mut cases = Vec::new();
    let mut add = |change: &dyn Fn(&mut Case)| {
        let mut changed = case.clone();
        change(&mut changed);
        cases.push(changed.made_consistent());
    };
    add(&|case| case.heuristic.fill(0));
    for lower in [|value| (value + 1) / 2, |value: Cost| value - Cost::from(value > 1)] {
        add(&|case| {
            case.arcs.iter_mut().for_each(|arc| arc.cost = lower(arc.cost));
            case.heuristic.iter_mut().for_each(|value| *value = lower(*value));
        });
    }
    for (index, arc) in case.arcs.iter().enumerate() {
        for cost in [1, arc.cost / 2, arc.cost - 1].into_iter().filter(|&cost| cost > 0) {
            add(&|case| case.arcs[index].cost = cost);
        }
        // Two routes that are nearly level can only come down together.
        for other in (0..index).filter(|&other| arc.cost > 1 && case.arcs[other].cost > 1) {
            add(&|case| [index, other].into_iter().for_each(|index| case.arcs[index].cost -= 1));
        }
    }
    for (node, &value) in case.heuristic.iter().enumerate().filter(|(_, value)| **value > 0) {
        for lower in [0, value / 2, value - 1] {
            add(&|case| case.heuristic[node] = lower);
        }
    }
    cases
}

/// S, A, B and G, unless the failure needs the names in their order, or needs them long.
fn plainer_names(case: &Case) -> Vec<Case> {
    if case.name(case.start) == "S" {
        return Vec::new();
    }
    let letter = |among: &dyn Fn(Node) -> bool, node: Node| {
        let earlier = case.nodes().filter(|&it| among(it) && case.name(it) < case.name(node));
        char::from(b'A' + earlier.count() as u8).to_string()
    };
    let usual = |node: Node| match node {
        _ if node == case.start => "S".into(),
        _ if node == case.goal => "G".into(),
        _ => letter(&|other| other != case.start && other != case.goal, node),
    };
    let namings: [Vec<String>; 2] =
        [case.nodes().map(usual).collect(), case.nodes().map(|it| letter(&|_| true, it)).collect()];
    namings.map(|names| Case { names, ..case.clone() }).into()
}
