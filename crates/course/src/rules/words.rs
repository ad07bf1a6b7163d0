//! The rules in prose.

use pathcore::{Algorithm, FirstLimit, GoalTest, Order, Revisit, Stop, Ties};

use pathfiles::text::counted;

use super::{CourseRules, Neighbours, Rule, Topic};

impl Topic {
    /// Its name beside a menu, and what it decides.
    pub fn label(self) -> (&'static str, &'static str) {
        match self {
            Self::Ties => ("Ties go to", "Which of two equal vertices is expanded first."),
            Self::Neighbours => ("Neighbours", "The order in which a vertex’s edges are tried."),
            Self::Revisit => ("Revisit", "Whether a vertex can be expanded a second time."),
            Self::GoalTest => ("The goal counts", "When the search may stop."),
            Self::FirstLimit => ("First limit", "How deep the first round goes."),
            Self::Stop => {
                ("The sides stop", "How their lowest costs end the search for a better meeting.")
            }
            Self::Depth => ("Depth limit", "The most edges that a path may have."),
            Self::Width => ("Beam width", "How many vertices of each level are kept."),
            Self::Negative => {
                ("Negative edges", "Dijkstra is not made for them, and may go wrong.")
            }
        }
    }
}

impl Rule {
    /// The rule as a clause.
    pub fn words(self, algorithm: Algorithm) -> String {
        let (deepens, passes) = (algorithm.has_limit(), algorithm == Algorithm::BellmanFord);
        let fixed = match self {
            Self::Depth(depth) => {
                return format!("no path has more than {}", counted(depth as usize, "edge"));
            }
            Self::Width(width) => {
                return format!(
                    "each level keeps its best {width}, and expands the lowest heuristic first"
                );
            }
            Self::Negative(true) => "a negative edge is relaxed like any other",
            Self::Negative(false) => "a negative edge is refused",
            Self::Ties(Ties::Heuristic) if algorithm.order() == Order::LowestF => {
                "ties go to the lower heuristic and then to the earlier name"
            }
            Self::Ties(Ties::Heuristic | Ties::Name) => "ties go to the earlier name",
            Self::Ties(Ties::Oldest) => "ties go to the oldest entry",
            Self::Ties(Ties::Newest) => "ties go to the newest entry",
            Self::Ties(Ties::Cost) => {
                "ties go to the lower cost so far and then to the earlier name"
            }
            Self::Ties(Ties::Heap) => {
                "ties go to the lower cost so far and then as Python’s heapq leaves them"
            }
            Self::Ties(Ties::Ranked) => "ties go to the name that Python sorts first",
            Self::Neighbours(Neighbours::Name) if passes => {
                "each pass tries the edges in name order, and a new cost counts at once"
            }
            Self::Neighbours(Neighbours::Reverse) if passes => {
                "each pass tries the edges in reverse name order, and a new cost counts at once"
            }
            Self::Neighbours(Neighbours::Listed) if passes => {
                "each pass tries the edges in the order listed, and a new cost counts at once"
            }
            Self::Neighbours(Neighbours::ReverseListed) if passes => {
                "each pass tries the edges from the last listed to the first, and a new cost counts at once"
            }
            Self::Neighbours(Neighbours::ReverseListed) => {
                "neighbours are visited from the last listed to the first"
            }
            Self::Neighbours(Neighbours::Name) => "neighbours are visited in name order",
            Self::Neighbours(Neighbours::Reverse) => "neighbours are visited in reverse name order",
            Self::Neighbours(Neighbours::Listed) => "neighbours are visited in the order listed",
            Self::Revisit(Revisit::Never) if deepens => {
                "no path returns to a vertex that is already on it"
            }
            Self::Revisit(Revisit::Never) => "no vertex is expanded twice (graph search)",
            Self::Revisit(Revisit::Cheaper) if deepens && algorithm != Algorithm::IdaStar => {
                "within a round a vertex is revisited only by fewer edges"
            }
            Self::Revisit(Revisit::Cheaper) if deepens => {
                "within a round a vertex is revisited only at a lower cost"
            }
            Self::Revisit(Revisit::Cheaper) => "a cheaper path reopens a closed vertex",
            Self::Revisit(Revisit::Always) => "any path may revisit any vertex (tree search)",
            Self::Revisit(Revisit::Pushed) => {
                "a vertex is marked as it is pushed, and never pushed again"
            }
            Self::Revisit(Revisit::Path) => {
                "a path may revisit any vertex that is not already on it"
            }
            Self::FirstLimit(FirstLimit::Zero) => "the first limit is 0 edges",
            Self::FirstLimit(FirstLimit::One) => "the first limit is 1 edge",
            Self::Stop(Stop::Sum) => {
                "the side with the cheaper vertex moves, or the start’s side if they are level"
            }
            Self::Stop(Stop::Past) => {
                "the side with the cheaper entry moves, or the goal’s side if they are level, until the two add up to more than the best meeting"
            }
            Self::Stop(Stop::Middle) => {
                "the side with the cheaper vertex moves, or the start’s side if they are level, until both are half way to the best meeting’s cost"
            }
            Self::GoalTest(GoalTest::Expanded) => "the goal counts when it is expanded",
            Self::GoalTest(GoalTest::Generated) => {
                "the goal counts as soon as it joins the frontier"
            }
        };
        fixed.into()
    }
}

impl CourseRules {
    /// The rules in force, in one sentence.
    pub fn sentence(self, algorithm: Algorithm, has_goal: bool) -> String {
        let rules = self.in_force(algorithm);
        let is_sorted = algorithm.order().reads_cost() || algorithm.order().reads_heuristic();
        let ties_by_arrival = matches!(rules.ties, Ties::Oldest | Ties::Newest | Ties::Heap);
        let matters = |rule: &Rule| match rule {
            _ if rule.moot(algorithm).is_some() => false,
            Rule::GoalTest(_) => has_goal,
            Rule::Neighbours(Neighbours::Name) => !is_sorted || ties_by_arrival,
            rule => ![Rule::FirstLimit(FirstLimit::Zero), Rule::Negative(false)].contains(rule),
        };
        let method = match algorithm {
            Algorithm::HillClimbing => Some(
                "it moves to the neighbour with the lowest heuristic, if that is lower than here",
            ),
            Algorithm::Topological => Some(
                "of the vertices that could come next in topological order, the earliest name does",
            ),
            _ => None,
        };
        let stated = rules.each().into_iter().filter(matters).map(|rule| rule.words(algorithm));
        let clauses: Vec<_> = method.map(String::from).into_iter().chain(stated).collect();
        let sentence = clauses.join("; ") + ".";
        sentence[..1].to_ascii_uppercase() + &sentence[1..]
    }
}
