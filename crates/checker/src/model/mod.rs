//! Searches of our own, right or with one mistake, to compare someone else's with.
//!
//! A model has no rule for ties. It [follows](Model::follow) an observed order wherever that is one
//! of its choices, so it explains a search whatever that search does about ties. The order may come
//! from running code, or from a student's paper.

mod walk;

use pathcore::{Algorithm, Node};

use crate::{Case, Mistake};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Model {
    pub cost: CostSoFar,
    pub estimate: Estimate,
    pub take: Take,
    pub revisit: Revisit,
    pub reopens: bool,
    pub goal_test: GoalTest,
}

/// What stands for g in a priority.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CostSoFar {
    Whole,
    Nothing,
    LastEdge,
    Steps,
    /// The parent's priority, plus the edge.
    Accumulated,
}

/// What stands for h.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Estimate {
    /// The case's own heuristic, multiplied.
    Times(f64),
    /// The case's own, but of the vertex being expanded.
    OfParent,
    Euclidean,
    Chebyshev,
    Squared,
}

/// Which entry leaves the frontier.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Take {
    Lowest,
    Highest,
    Oldest,
    Newest,
    /// The last in the array of a binary heap.
    EndOfHeap,
    FirstByName,
}

/// What is done about a cheaper way to a vertex that has been reached before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Revisit {
    Improve,
    Ignore,
    KeepPriority,
    KeepParent,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GoalTest {
    Expanded,
    Generated,
    Never,
}

/// What is known of the order of someone's search. Each vertex is listed once, at its first time.
#[derive(Clone, Copy, Debug)]
pub enum Order<'a> {
    Unknown,
    Expansions(&'a [Node]),
    /// The order in which vertices other than the ends were first reached.
    Discoveries(&'a [Node]),
}

/// What a model did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub expansions: Vec<Node>,
    /// Empty if it found none.
    pub route: Vec<Node>,
    /// Whether it met a tie that the order did not settle.
    pub guessed: bool,
    /// How much of the order it followed, if it came to a choice that it could not make.
    pub parted_after: Option<usize>,
}

const NO_ESTIMATE: Estimate = Estimate::Times(0.0);
const GIVEN: Estimate = Estimate::Times(1.0);

impl Model {
    pub fn right(algorithm: Algorithm) -> Self {
        let is_by_steps = matches!(algorithm, Algorithm::BreadthFirst | Algorithm::DepthFirst);
        Self {
            cost: if is_by_steps { CostSoFar::Steps } else { CostSoFar::Whole },
            estimate: if algorithm == Algorithm::AStar { GIVEN } else { NO_ESTIMATE },
            take: if algorithm == Algorithm::DepthFirst { Take::Newest } else { Take::Lowest },
            revisit: Revisit::Improve,
            reopens: false,
            goal_test: GoalTest::Expanded,
        }
    }

    /// Those that rank their frontier wrongly. Where several explain a search, the first is likeliest.
    pub fn misranking(algorithm: Algorithm, is_grid: bool) -> Vec<(Mistake, Self)> {
        use {CostSoFar::*, Take::*};
        let right = Self::right(algorithm);
        let mut models = Vec::new();
        let mut add = |mistake, cost, estimate, take| {
            models.push((mistake, Self { cost, estimate, take, ..right }));
        };
        let estimates: &[_] = match (algorithm, is_grid) {
            (Algorithm::AStar, true) => &[GIVEN, Estimate::Euclidean],
            (Algorithm::AStar, false) => &[GIVEN],
            _ => &[NO_ESTIMATE],
        };
        if algorithm == Algorithm::DepthFirst {
            add(Mistake::QueueForStack, Steps, NO_ESTIMATE, Lowest);
            return models;
        }
        if algorithm == Algorithm::BreadthFirst {
            add(Mistake::StackForQueue, Steps, NO_ESTIMATE, Newest);
            add(Mistake::CostForSteps, Whole, NO_ESTIMATE, Lowest);
        } else if !is_grid {
            add(Mistake::TakesOldest, Whole, NO_ESTIMATE, Oldest);
            add(Mistake::CountsSteps, Steps, NO_ESTIMATE, Lowest);
            add(Mistake::CountsSteps, Steps, GIVEN, Lowest);
            add(Mistake::RanksByLastEdge, LastEdge, NO_ESTIMATE, Lowest);
            add(Mistake::RanksByLastEdge, LastEdge, GIVEN, Lowest);
            add(Mistake::RanksByName, Whole, NO_ESTIMATE, FirstByName);
        }
        for &estimate in estimates {
            add(Mistake::TakesWorst, right.cost, estimate, Highest);
        }
        add(Mistake::TakesNewest, Whole, NO_ESTIMATE, Newest);
        if algorithm == Algorithm::AStar {
            let inflated = if is_grid { Mistake::Overestimates } else { Mistake::Inflates };
            for weight in [1.5, 2.0, 3.0, 4.0, 5.0] {
                add(inflated, Whole, Estimate::Times(weight), Lowest);
            }
            match is_grid {
                true => add(Mistake::SquaresDistance, Whole, Estimate::Squared, Lowest),
                false => add(Mistake::EstimatesParent, Whole, Estimate::OfParent, Lowest),
            }
            for &estimate in estimates {
                add(Mistake::Accumulates, Accumulated, estimate, Lowest);
                add(Mistake::RanksByHeuristic, Nothing, estimate, Lowest);
            }
        } else {
            add(Mistake::RanksByHeuristic, Nothing, GIVEN, Lowest);
        }
        if !is_grid {
            add(Mistake::TakesEndOfHeap, right.cost, right.estimate, EndOfHeap);
        }
        models
    }

    /// Those that rank as this one does, and go wrong over the goal or a second way to a vertex.
    pub fn mishandling(self) -> Vec<(Mistake, Self)> {
        let mut models =
            vec![(Mistake::StopsEarly, Self { goal_test: GoalTest::Generated, ..self })];
        for goal_test in [GoalTest::Expanded, GoalTest::Never] {
            for (mistake, revisit, reopens) in [
                (Mistake::IgnoresCheaperWay, Revisit::Ignore, false),
                (Mistake::KeepsPriority, Revisit::KeepPriority, false),
                (Mistake::KeepsPriority, Revisit::KeepPriority, true),
                (Mistake::KeepsParent, Revisit::KeepParent, false),
            ] {
                models.push((mistake, Self { revisit, reopens, goal_test, ..self }));
            }
        }
        models
    }

    /// Whether it could have gone in this order, wherever it would stop.
    pub fn allows(self, case: &Case, order: Order) -> bool {
        Self { goal_test: GoalTest::Never, ..self }.follow(case, order).parted_after.is_none()
    }

    /// Runs to its end, in `order` for as long as its own rules allow that.
    pub fn follow(self, case: &Case, order: Order) -> Run {
        walk::follow(self, case, order)
    }

    /// A whole order of its own that agrees with `theirs` for as long as it can, and its route.
    pub fn alongside(self, case: &Case, theirs: &[Node]) -> Run {
        let run = self.follow(case, Order::Expansions(theirs));
        let followed = &theirs[..run.parted_after.unwrap_or(theirs.len())];
        let agreed = followed.iter().take_while(|node| run.expansions.contains(node)).count();
        let (shared, own) = (&theirs[..agreed], run.expansions.iter().copied());
        let mut expansions = shared.to_vec();
        if !shared.contains(&case.goal) {
            expansions.extend(own.filter(|node| !shared.contains(node)));
        }
        Run { expansions, ..run }
    }

    fn estimate(self, case: &Case, node: Node) -> f64 {
        let offset = case.walls.as_ref().map_or((0, 0), |walls| walls.offset(node, case.goal));
        let squared = f64::from(offset.0 * offset.0 + offset.1 * offset.1);
        match self.estimate {
            Estimate::Times(weight) => weight * case.heuristic[node as usize] as f64,
            Estimate::OfParent => case.heuristic[node as usize] as f64,
            Estimate::Euclidean => squared.sqrt(),
            Estimate::Chebyshev => f64::from(offset.0.max(offset.1)),
            Estimate::Squared => squared,
        }
    }
}

#[cfg(test)]
mod tests {
    use pathcore::Cost;

    use super::*;
    use crate::{Form, suite};

    fn cost(model: Model, case: &Case) -> Option<Cost> {
        let route = model.follow(case, Order::Unknown).route;
        case.cost_of(&route).filter(|_| !route.is_empty())
    }

    #[test]
    fn the_right_models_find_the_engines_cost() {
        for case in [Form::Graph, Form::Grid].into_iter().flat_map(suite::cases) {
            let best = case.survey(Algorithm::Dijkstra).cost_to(case.goal);
            for algorithm in [Algorithm::Dijkstra, Algorithm::AStar] {
                assert_eq!(cost(Model::right(algorithm), &case), best, "{case:?}");
            }
        }
    }

    #[test]
    fn the_suite_catches_every_faulty_model() {
        let (cases, right) = (suite::cases(Form::Graph), Model::right(Algorithm::AStar));
        for (mistake, model) in Model::misranking(Algorithm::AStar, false) {
            assert!(cases.iter().any(|case| cost(model, case) != cost(right, case)), "{mistake:?}");
        }
        // With reopening and no stop at the goal, a stale priority only wastes work.
        for (mistake, model) in right.mishandling().into_iter().filter(|it| !it.1.reopens) {
            assert!(cases.iter().any(|case| cost(model, case) != cost(right, case)), "{mistake:?}");
        }
    }

    #[test]
    fn an_order_on_paper_tells_one_model_from_another() {
        let cases = suite::cases(Form::Graph);
        let right = Model::right(Algorithm::AStar);
        for (mistake, model) in Model::misranking(Algorithm::AStar, false) {
            let is_told_apart = |case: &Case| {
                let order = model.follow(case, Order::Unknown).expansions;
                assert!(model.allows(case, Order::Expansions(&order)), "{mistake:?}");
                !right.allows(case, Order::Expansions(&order))
            };
            assert!(cases.iter().any(is_told_apart), "{mistake:?}");
        }
    }
}
