//! The pseudocode of each search, as its rules make it.

use course::{CourseRules, Problem};
use pathcore::{Algorithm, Effect, FirstLimit, GoalTest, Order, Revisit, Stop};

use super::stage::Stage;
use crate::kit::{
    markup::Element,
    walkthrough::{Beat, listing},
};

/// What a line is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Job {
    Begin,
    Repeat,
    Expand,
    Stop,
    Visit,
    Relax,
    Cut,
    Drop,
    Keep,
    Meet,
    Raise,
    Cycle,
}

/// The second part stands out: it is what differs from one search or rule to another.
type Line = (Job, u8, [&'static str; 3]);

fn bidirectional(stop: Stop) -> Vec<Line> {
    let test = match stop {
        Stop::Sum => ["if ", "their lowest costs add up to the best meeting", " or more: stop"],
        Stop::Past => ["if ", "their lowest costs add up to more than the best meeting", ": stop"],
        Stop::Middle => ["if ", "both lowest costs are half the best meeting", " or more: stop"],
    };
    vec![
        (Job::Begin, 0, ["put each end on a frontier of its own", "", ""]),
        (Job::Repeat, 0, ["while neither frontier is empty:", "", ""]),
        (Job::Stop, 1, test),
        (Job::Expand, 1, ["expand the vertex ", "with the lowest cost on either side", ""]),
        (Job::Visit, 1, ["for each neighbour not yet expanded on that side:", "", ""]),
        (Job::Relax, 2, ["try cost so far + weight", "", ""]),
        (Job::Keep, 2, ["if it is the best yet: keep it", "", ""]),
        (Job::Meet, 2, ["if the other side knows it: note the meeting", "", ""]),
    ]
}

const BELLMAN_FORD: [Line; 8] = [
    (Job::Begin, 0, ["the start costs 0, and all else ∞", "", ""]),
    (Job::Repeat, 0, ["repeat, at most ", "once for each vertex", ":"]),
    (Job::Expand, 1, ["for ", "every", " vertex with a new cost:"]),
    (Job::Visit, 2, ["for each edge out of it:", "", ""]),
    (Job::Relax, 3, ["try cost + weight", "", ""]),
    (Job::Keep, 3, ["if it is the best yet: keep it", "", ""]),
    (Job::Stop, 1, ["if nothing changed: stop", "", ""]),
    (Job::Cycle, 0, ["report a negative cycle", "", ""]),
];

const TOPOLOGICAL: [Line; 6] = [
    (Job::Begin, 0, ["the start costs 0, and all else ∞", "", ""]),
    (Job::Expand, 0, ["for each vertex, ", "in topological order", ":"]),
    (Job::Visit, 1, ["for each edge out of it:", "", ""]),
    (Job::Relax, 2, ["try cost + weight", "", ""]),
    (Job::Keep, 2, ["if it is the best yet: keep it", "", ""]),
    (Job::Stop, 0, ["every cost is now final", "", ""]),
];

/// With no line marked if there is no `stage`.
pub fn code(problem: &Problem, stage: Option<&Stage>) -> Element {
    let lines = match problem.algorithm {
        Algorithm::Bidirectional => bidirectional(problem.rules.stop),
        Algorithm::BellmanFord => BELLMAN_FORD.into(),
        Algorithm::Topological => TOPOLOGICAL.into(),
        _ => one_frontier(problem.algorithm, problem.rules.in_force(problem.algorithm)),
    };
    let job = stage.map(job);
    let running = lines.iter().position(|line| Some(line.0) == job).unwrap_or(usize::MAX);
    listing(lines.into_iter().map(|(_, depth, parts)| (depth, parts)), running)
}

fn one_frontier(
    algorithm: Algorithm,
    CourseRules { revisit, goal_test, first_limit, .. }: CourseRules,
) -> Vec<Line> {
    let has_limit = algorithm.has_limit();
    let which = match algorithm.order() {
        _ if algorithm == Algorithm::Beam => "of this level with the lowest heuristic",
        Order::Fifo => "that has waited longest",
        Order::Lifo => "that was found last",
        Order::LowestF => "with the lowest g+h",
        Order::LowestG => "with the lowest cost so far",
        Order::LowestH => "with the lowest heuristic",
    };
    let whom = match revisit {
        Revisit::Never if has_limit => "not on this path",
        Revisit::Path => "not on this path",
        Revisit::Never | Revisit::Pushed => "not yet expanded",
        Revisit::Cheaper | Revisit::Always => "expanded or not",
    };
    let keep = match (revisit, algorithm) {
        _ if revisit.is_tree_search() || has_limit && revisit == Revisit::Never => {
            ["", "always", " add the longer path"]
        }
        (_, Algorithm::HillClimbing) => ["if its heuristic is ", "lower than here", ": keep it"],
        (Revisit::Cheaper, Algorithm::IterativeDeepening | Algorithm::DepthLimited) => {
            ["if it has ", "the fewest edges yet", ": keep it"]
        }
        (Revisit::Cheaper, _) => ["if it is ", "the best yet", ": keep it, and reopen"],
        (Revisit::Pushed, _) => ["if it is ", "not on the stack", ": push it"],
        (_, Algorithm::DepthFirst) => ["keep it, as ", "the newest", ""],
        (_, Algorithm::BreadthFirst | Algorithm::Greedy | Algorithm::Beam) => {
            ["if it is ", "the first", ": keep it"]
        }
        _ => ["if it is ", "the best yet", ": keep it"],
    };
    let expand = if revisit.is_tree_search() { "expand the path " } else { "expand the vertex " };
    let mut lines = vec![
        (Job::Begin, 0, ["put the start on the frontier", "", ""]),
        (Job::Repeat, 0, ["while the frontier is not empty:", "", ""]),
        (Job::Expand, 1, [expand, which, ""]),
        (Job::Visit, 1, ["for each neighbour, ", whom, ":"]),
        (Job::Relax, 2, ["try cost so far + weight", "", ""]),
        (Job::Keep, 2, keep),
    ];
    match goal_test {
        GoalTest::Expanded => lines.insert(3, (Job::Stop, 1, ["if it is the goal: stop", "", ""])),
        GoalTest::Generated => {
            lines.push((Job::Stop, 2, ["if it is the goal: ", "stop at once", ""]))
        }
    }
    match algorithm {
        Algorithm::HillClimbing => lines.push((Job::Drop, 1, ["drop ", "all but the best", ""])),
        Algorithm::Beam => {
            lines.push((Job::Drop, 1, ["after a level, drop ", "all but the best few", ""]))
        }
        _ => {}
    }
    if has_limit {
        let [first, measure, raise] = match algorithm {
            Algorithm::IdaStar => {
                ["the heuristic at the start", "its g+h", "to the lowest sum skipped"]
            }
            _ if first_limit == FirstLimit::One => ["1", "its depth", "by 1"],
            _ => ["0", "its depth", "by 1"],
        };
        let keeping = lines.iter().position(|line| line.0 == Job::Keep).unwrap_or(0);
        lines.insert(keeping, (Job::Cut, 2, ["if ", measure, " is past the limit: skip it"]));
        if algorithm.deepens() {
            lines.insert(0, (Job::Begin, 0, ["set the limit to ", first, ""]));
            lines.push((Job::Raise, 0, ["raise the limit ", raise, ", and start again"]));
        }
    }
    lines
}

/// The furthest that this beat goes.
fn job(stage: &Stage) -> Job {
    let record = stage.record;
    let any = |test: fn(Effect) -> bool| stage.relaxations().any(|(_, path)| test(path.effect));
    let is_root = stage.current().is_some_and(|id| record.trace.parent(id).is_none());
    match stage.beat {
        Beat::Begin => Job::Begin,
        _ if stage.is_expanding_goal() || stage.is_generating_goal() => Job::Stop,
        Beat::Expand(_) if is_root && stage.moment.round > 0 && record.algorithm().deepens() => {
            Job::Raise
        }
        Beat::Expand(_) => Job::Expand,
        Beat::Relax(step) if record.meetings().iter().any(|meeting| meeting.step == step) => {
            Job::Meet
        }
        Beat::Relax(step) if record.trace.dropped_at(step).next().is_some() => Job::Drop,
        Beat::Relax(_) if any(Effect::is_accepted) => Job::Keep,
        Beat::Relax(_) if any(|effect| effect == Effect::CutOff) => match record.algorithm() {
            Algorithm::HillClimbing => Job::Keep,
            _ => Job::Cut,
        },
        Beat::Relax(_) if any(|effect| effect == Effect::NotBetter) => Job::Relax,
        Beat::Relax(_) => Job::Visit,
        _ if !stage.cycle().is_empty() => Job::Cycle,
        _ if record.cost().is_some() || record.algorithm().has_fixed_order() => Job::Stop,
        _ => Job::Repeat,
    }
}
