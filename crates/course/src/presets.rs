//! The rules of some well-known courses, as their own code has them.

use pathcore::{Algorithm, FirstLimit, GoalTest, Revisit, Stop, Ties};

use crate::{CourseRules, Neighbours, Rule};

pub struct Preset {
    pub id: &'static str,
    pub name: &'static str,
    /// Where the rules were read.
    pub source: &'static str,
    /// Only the searches that the source has.
    searches: &'static [(&'static [Algorithm], &'static [Rule])],
}

const BEST_FIRST: &[Algorithm] = &[Algorithm::Dijkstra, Algorithm::Greedy, Algorithm::AStar];
const LISTED: Rule = Rule::Neighbours(Neighbours::Listed);
const STACKED: Rule = Rule::Neighbours(Neighbours::ReverseListed);
const EARLY_BREADTH_FIRST: (&[Algorithm], &[Rule]) =
    (&[Algorithm::BreadthFirst], &[LISTED, Rule::GoalTest(GoalTest::Generated)]);

pub static PRESETS: [Preset; 3] = [
    Preset {
        id: "aima3",
        name: "Russell and Norvig, 3rd edition",
        source: "From search.py in the book’s own code, aima-python, at commit e23b08e2.",
        searches: &[
            EARLY_BREADTH_FIRST,
            (&[Algorithm::DepthFirst], &[STACKED, Rule::Revisit(Revisit::Pushed)]),
            (BEST_FIRST, &[LISTED, Rule::Ties(Ties::Ranked)]),
            (&[Algorithm::IterativeDeepening], &[LISTED, Rule::Revisit(Revisit::Always)]),
            (&[Algorithm::IdaStar], &[LISTED]),
            (
                &[Algorithm::Bidirectional],
                &[LISTED, Rule::Ties(Ties::Oldest), Rule::Stop(Stop::Middle)],
            ),
        ],
    },
    Preset {
        id: "aima4",
        name: "Russell and Norvig, 4th edition",
        source: "From search4e.ipynb in the book’s own code, aima-python, at commit e23b08e2.",
        searches: &[
            EARLY_BREADTH_FIRST,
            (&[Algorithm::DepthFirst], &[LISTED, Rule::Revisit(Revisit::Path)]),
            (BEST_FIRST, &[LISTED, Rule::Ties(Ties::Heap), Rule::Revisit(Revisit::Cheaper)]),
            (&[Algorithm::IterativeDeepening], &[STACKED, Rule::FirstLimit(FirstLimit::One)]),
            (
                &[Algorithm::Bidirectional],
                &[LISTED, Rule::Ties(Ties::Heap), Rule::Stop(Stop::Past)],
            ),
        ],
    },
    Preset {
        id: "cs188",
        name: "Berkeley CS 188, Pac-Man",
        source: "From util.py and the autograder’s answers in the course’s search project, version 1.001.",
        searches: &[
            (&[Algorithm::BreadthFirst], &[LISTED]),
            (&[Algorithm::DepthFirst], &[STACKED]),
            (BEST_FIRST, &[LISTED, Rule::Ties(Ties::Oldest)]),
        ],
    },
];

impl Preset {
    pub fn find(id: &str) -> Option<&'static Self> {
        PRESETS.iter().find(|preset| preset.id == id)
    }

    /// `None` if the source does not have this search.
    pub fn rules(&self, algorithm: Algorithm) -> Option<CourseRules> {
        let (_, rules) =
            self.searches.iter().find(|(algorithms, _)| algorithms.contains(&algorithm))?;
        Some(rules.iter().copied().collect())
    }
}
