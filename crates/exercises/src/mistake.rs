//! Names the mistake behind a wrong answer, if it is one that the checker of code knows.

use checker::{
    Arc, Case, Fault, Mistake,
    model::{Model, Order},
};
use course::{Grade, Marking, Problem, Record, Topic};
use pathcore::{Cost, Node};

/// Marks an order of expansion. A known mistake is named, and no longer excused by the rules that
/// would happen to give the same order. A tie rule or an order of neighbours still excuses it.
pub fn mark_order(problem: &Problem, record: &Record, typed: &str) -> Option<Marking> {
    let marking = problem.mark(record, typed)?;
    let is_fair = marking.excuse.is_some_and(|rules| {
        let mut changed = rules.each().into_iter().filter(|it| !record.rules.each().contains(it));
        changed.all(|rule| matches!(rule.topic(), Topic::Ties | Topic::Neighbours))
    });
    let is_wrong = matches!(marking.grade, Grade::WrongAt(_));
    Some(match find(problem, record, &marking.order, None).filter(|_| is_wrong && !is_fair) {
        Some(mistake) => Marking { appeal: Some(words(mistake)), excuse: None, ..marking },
        None => marking,
    })
}

pub(crate) fn words(mistake: Mistake) -> String {
    format!("Your answer is that of a search which {}.", mistake.does())
}

/// The likeliest mistake that gives the whole of `order`, and also the route and its cost if those
/// are known. `None` if a right search could give them too.
pub(crate) fn find(
    problem: &Problem,
    record: &Record,
    order: &[Node],
    route: Option<(&[Node], Option<Cost>)>,
) -> Option<Mistake> {
    let (&[goal], algorithm, graph) = (problem.goals, problem.algorithm, problem.graph) else {
        return None;
    };
    let is_known = checker::ALGORITHMS.contains(&algorithm) && graph.negative_edge().is_none();
    is_known.then_some(())?;
    let arcs = graph.network().arcs().to_vec();
    let case = Case {
        names: graph.vertices.iter().map(|vertex| vertex.name.clone()).collect(),
        heuristic: record.estimates.clone(),
        arcs: arcs.iter().map(|&(from, to, cost)| Arc { from, to, cost }).collect(),
        start: problem.start,
        goal,
        walls: None,
    };
    let before_goal = order.strip_suffix(&[goal]).unwrap_or(order);
    let explains = |model: Model| {
        let run = model.follow(&case, Order::Expansions(before_goal));
        run.expansions.strip_suffix(&[goal]).unwrap_or(&run.expansions) == before_goal
            && route.is_none_or(|(route, _)| route == run.route)
    };
    // Only the cost that was written down tells a stale parent from a way that was ignored.
    let has_right_cost = route.is_some_and(|(_, cost)| cost.is_some() && cost == record.cost());
    let fits = |mistake: Mistake| {
        let is_only_in_code =
            mistake == Mistake::TakesEndOfHeap || mistake.fault() == Fault::Unknown;
        !is_only_in_code && (mistake == Mistake::KeepsParent) == has_right_cost
    };
    let right = Model::right(algorithm);
    let mut faulty = right.mishandling().into_iter().chain(Model::misranking(algorithm, false));
    let found = faulty.find(|&(mistake, model)| fits(mistake) && explains(model));
    found.filter(|_| !explains(right)).map(|(mistake, _)| mistake)
}
