//! The conventions on which courses differ, and the searches for which each means anything.

mod words;

use std::{fmt, str::FromStr};

use pathcore::{Algorithm, Conventions, FirstLimit, GoalTest, Order, Revisit, Stop, Ties};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CourseRules {
    pub ties: Ties,
    pub neighbours: Neighbours,
    pub revisit: Revisit,
    pub goal_test: GoalTest,
    pub first_limit: FirstLimit,
    pub stop: Stop,
    pub depth: u32,
    pub width: u32,
    pub allows_negative: bool,
}

impl Default for CourseRules {
    fn default() -> Self {
        let Conventions { revisit, goal_test, first_limit, stop, depth_limit, beam_width, .. } =
            Conventions::default();
        let (ties, neighbours, allows_negative) = Default::default();
        let (depth, width) = (depth_limit, beam_width);
        Self {
            ties,
            neighbours,
            revisit,
            goal_test,
            first_limit,
            stop,
            depth,
            width,
            allows_negative,
        }
    }
}

/// The order in which a vertex's neighbours are visited.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Neighbours {
    #[default]
    Name,
    Reverse,
    Listed,
    /// What a stack makes of neighbours that are pushed as listed.
    ReverseListed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Ties,
    Neighbours,
    Revisit,
    GoalTest,
    FirstLimit,
    Stop,
    Depth,
    Width,
    Negative,
}

/// One answer on one topic. Flags and links write it like `ties=oldest`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Ties(Ties),
    Neighbours(Neighbours),
    Revisit(Revisit),
    GoalTest(GoalTest),
    FirstLimit(FirstLimit),
    Stop(Stop),
    Depth(u32),
    Width(u32),
    /// Whether Dijkstra may run on a negative edge.
    Negative(bool),
}

/// The highest number that a menu lists.
const MOST_LISTED: u32 = 9;

/// Every rule but the numbers, with its id and its name in a menu. Each topic's default comes first.
const RULES: [(Rule, &str, &str); 25] = [
    (Rule::Ties(Ties::Heuristic), "guess", "Lower heuristic, then name"),
    (Rule::Ties(Ties::Name), "name", "Earlier name"),
    (Rule::Ties(Ties::Oldest), "oldest", "Oldest entry"),
    (Rule::Ties(Ties::Newest), "newest", "Newest entry"),
    (Rule::Ties(Ties::Cost), "cost", "Lower g, then name"),
    (Rule::Ties(Ties::Heap), "heap", "Lower g, then heapq’s pick"),
    (Rule::Ties(Ties::Ranked), "codepoint", "Name, in Python’s order"),
    (Rule::Neighbours(Neighbours::Name), "name", "By name, A to Z"),
    (Rule::Neighbours(Neighbours::Reverse), "reverse", "By name, Z to A"),
    (Rule::Neighbours(Neighbours::Listed), "listed", "As listed"),
    (Rule::Neighbours(Neighbours::ReverseListed), "reverse-listed", "Last listed first"),
    (Rule::Revisit(Revisit::Never), "never", "Never (graph search)"),
    (Rule::Revisit(Revisit::Pushed), "pushed", "Never, once pushed"),
    (Rule::Revisit(Revisit::Cheaper), "cheaper", "For a cheaper path"),
    (Rule::Revisit(Revisit::Always), "always", "Always (tree search)"),
    (Rule::Revisit(Revisit::Path), "path", "Unless on its own path"),
    (Rule::GoalTest(GoalTest::Expanded), "taken", "When it is expanded"),
    (Rule::GoalTest(GoalTest::Generated), "found", "When it is first found"),
    (Rule::FirstLimit(FirstLimit::Zero), "0", "0 edges"),
    (Rule::FirstLimit(FirstLimit::One), "1", "1 edge"),
    (Rule::Stop(Stop::Sum), "sum", "When the sum reaches it"),
    (Rule::Stop(Stop::Past), "past", "When the sum passes it"),
    (Rule::Stop(Stop::Middle), "middle", "In the middle (MM)"),
    (Rule::Negative(false), "refuse", "Are refused"),
    (Rule::Negative(true), "allow", "Run anyway"),
];

impl Topic {
    pub const ALL: [Self; 9] = {
        use Topic::*;
        [Ties, Neighbours, Revisit, GoalTest, FirstLimit, Stop, Depth, Width, Negative]
    };
    /// Those that a question may leave unsaid. The rest are part of the question.
    pub const CONVENTIONS: &[Self] = Self::ALL.split_at(6).0;

    pub fn id(self) -> &'static str {
        match self {
            Self::Ties => "ties",
            Self::Neighbours => "neighbours",
            Self::Revisit => "revisit",
            Self::GoalTest => "goal-test",
            Self::FirstLimit => "first-limit",
            Self::Stop => "stop",
            Self::Depth => "depth",
            Self::Width => "width",
            Self::Negative => "negative",
        }
    }

    /// Those for a menu. Unless they are numbers, the default is first.
    pub fn rules(self) -> impl Iterator<Item = Rule> {
        let numbers = (0..=MOST_LISTED).map(Rule::Depth).chain((1..=MOST_LISTED).map(Rule::Width));
        RULES.iter().map(|row| row.0).chain(numbers).filter(move |rule| rule.topic() == self)
    }

    /// Why it means nothing for this search, if it does not.
    pub fn moot(self, algorithm: Algorithm) -> Option<&'static str> {
        let order = algorithm.order();
        Some(match self {
            _ if algorithm == Algorithm::Hierarchy => "A hierarchy keeps rules of its own.",
            Self::Ties if algorithm == Algorithm::BellmanFord => {
                "A pass takes the edges in a fixed order, so nothing ties."
            }
            Self::Ties | Self::Revisit if algorithm == Algorithm::Topological => {
                "Each vertex is expanded once, in topological order."
            }
            Self::Revisit if algorithm.prunes() => "It never goes back to a vertex.",
            Self::Depth if algorithm != Algorithm::DepthLimited => {
                "Only depth-limited search has one limit."
            }
            Self::Width if algorithm != Algorithm::Beam => "Only beam search has a width.",
            Self::Negative if algorithm != Algorithm::Dijkstra => {
                "Only Dijkstra can be made to run where it should not."
            }
            Self::Ties if order == Order::Fifo => "A queue leaves no ties.",
            Self::Ties if order == Order::Lifo => "A stack leaves no ties.",
            Self::Revisit if algorithm == Algorithm::BellmanFord => {
                "Any cost may fall until the last pass."
            }
            Self::Revisit if algorithm == Algorithm::Bidirectional => {
                "Each side expands a vertex at its lowest cost, and so only once."
            }
            Self::GoalTest if algorithm.has_fixed_order() => {
                "It finds the cost of every vertex, whichever is the goal."
            }
            Self::GoalTest if algorithm == Algorithm::Bidirectional => {
                "It stops when no cheaper meeting is possible."
            }
            Self::FirstLimit if algorithm != Algorithm::IterativeDeepening => {
                "Only iterative deepening has rounds of growing depth."
            }
            Self::Stop if algorithm != Algorithm::Bidirectional => {
                "Only a search from both ends has sides."
            }
            _ => return None,
        })
    }
}

impl Rule {
    pub fn topic(self) -> Topic {
        match self {
            Self::Ties(_) => Topic::Ties,
            Self::Neighbours(_) => Topic::Neighbours,
            Self::Revisit(_) => Topic::Revisit,
            Self::GoalTest(_) => Topic::GoalTest,
            Self::FirstLimit(_) => Topic::FirstLimit,
            Self::Stop(_) => Topic::Stop,
            Self::Depth(_) => Topic::Depth,
            Self::Width(_) => Topic::Width,
            Self::Negative(_) => Topic::Negative,
        }
    }

    /// Its id, and its name in a menu.
    fn names(self) -> [String; 2] {
        if let Self::Depth(number) | Self::Width(number) = self {
            return [number.to_string(), number.to_string()];
        }
        let row = RULES.iter().find(|row| row.0 == self).expect("every other rule has a row");
        [row.1.into(), row.2.into()]
    }

    pub fn id(self) -> String {
        let [id, _] = self.names();
        id
    }

    /// Its name in a menu.
    pub fn label(self) -> String {
        let [_, label] = self.names();
        label
    }

    /// Why it means nothing for this search, if it does not.
    pub fn moot(self, algorithm: Algorithm) -> Option<&'static str> {
        let is_blind = matches!(algorithm, Algorithm::BreadthFirst | Algorithm::DepthFirst);
        self.topic().moot(algorithm).or(match self {
            Self::Revisit(Revisit::Cheaper) if is_blind => {
                Some("This search never compares costs, so no path counts as cheaper.")
            }
            Self::Revisit(Revisit::Pushed) if algorithm != Algorithm::DepthFirst => {
                Some("Only depth-first would move a vertex that is found again.")
            }
            Self::Revisit(Revisit::Path) if algorithm.has_limit() => {
                Some("A search with a limit avoids its own path by default.")
            }
            _ => None,
        })
    }
}

impl CourseRules {
    pub fn on(self, topic: Topic) -> Rule {
        match topic {
            Topic::Ties => Rule::Ties(self.ties),
            Topic::Neighbours => Rule::Neighbours(self.neighbours),
            Topic::Revisit => Rule::Revisit(self.revisit),
            Topic::GoalTest => Rule::GoalTest(self.goal_test),
            Topic::FirstLimit => Rule::FirstLimit(self.first_limit),
            Topic::Stop => Rule::Stop(self.stop),
            Topic::Depth => Rule::Depth(self.depth),
            Topic::Width => Rule::Width(self.width),
            Topic::Negative => Rule::Negative(self.allows_negative),
        }
    }

    pub fn set(&mut self, rule: Rule) {
        match rule {
            Rule::Ties(ties) => self.ties = ties,
            Rule::Neighbours(neighbours) => self.neighbours = neighbours,
            Rule::Revisit(revisit) => self.revisit = revisit,
            Rule::GoalTest(goal_test) => self.goal_test = goal_test,
            Rule::FirstLimit(limit) => self.first_limit = limit,
            Rule::Stop(stop) => self.stop = stop,
            Rule::Depth(depth) => self.depth = depth,
            Rule::Width(width) => self.width = width,
            Rule::Negative(is_allowed) => self.allows_negative = is_allowed,
        }
    }

    pub fn each(self) -> [Rule; Topic::ALL.len()] {
        Topic::ALL.map(|topic| self.on(topic))
    }

    /// The same, but with the default wherever a rule means nothing for this search.
    #[must_use]
    pub fn in_force(self, algorithm: Algorithm) -> Self {
        self.each().into_iter().filter(|rule| rule.moot(algorithm).is_none()).collect()
    }

    /// Every set of conventions that can be in force for this search.
    pub fn all(algorithm: Algorithm) -> Vec<Self> {
        let vary = |sets: Vec<Self>, topic: Topic| {
            let others = topic.rules().skip(1).filter(|rule| rule.moot(algorithm).is_none());
            let changed = others.flat_map(|rule| {
                sets.iter().map(move |set| set.each().into_iter().chain([rule]).collect())
            });
            sets.iter().copied().chain(changed).collect()
        };
        Topic::CONVENTIONS.iter().copied().fold(vec![Self::default()], vary)
    }
}

impl FromIterator<Rule> for CourseRules {
    fn from_iter<T: IntoIterator<Item = Rule>>(chosen: T) -> Self {
        let mut rules = Self::default();
        chosen.into_iter().for_each(|rule| rules.set(rule));
        rules
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}={}", self.topic().id(), self.id())
    }
}

impl FromStr for Rule {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = text.split_once('=').and_then(|(_, number)| number.parse().ok());
        let numbers = [number.map(Self::Depth), number.filter(|&it| it > 0).map(Self::Width)];
        let mut all = RULES.iter().map(|row| row.0).chain(numbers.into_iter().flatten());
        all.find(|rule| rule.to_string() == text)
            .ok_or_else(|| format!("there is no rule “{text}”"))
    }
}
