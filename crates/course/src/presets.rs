//! The rules of some well-known courses, as their own code has them.

use methods::Method;

use crate::{FirstLimit, GoalTest, Neighbours, Revisit, Rule, Rules, Stop, Ties};

pub struct Preset {
    pub id: &'static str,
    pub name: &'static str,
    /// Where the rules were read.
    pub source: &'static str,
    /// Only the searches that the source has.
    searches: &'static [(&'static [Method], &'static [Rule])],
}

const BEST_FIRST: &[Method] = &[Method::Dijkstra, Method::Greedy, Method::AStar];
const LISTED: Rule = Rule::Neighbours(Neighbours::Listed);
const STACKED: Rule = Rule::Neighbours(Neighbours::ReverseListed);
const EARLY_BREADTH_FIRST: (&[Method], &[Rule]) =
    (&[Method::BreadthFirst], &[LISTED, Rule::GoalTest(GoalTest::Found)]);

pub static PRESETS: [Preset; 3] = [
    Preset {
        id: "aima3",
        name: "Russell and Norvig, 3rd edition",
        source: "From search.py in the book’s own code, aima-python, at commit e23b08e2.",
        searches: &[
            EARLY_BREADTH_FIRST,
            (&[Method::DepthFirst], &[STACKED, Rule::Revisit(Revisit::Pushed)]),
            (BEST_FIRST, &[LISTED, Rule::Ties(Ties::Codepoint)]),
            (&[Method::Deepening], &[LISTED, Rule::Revisit(Revisit::Always)]),
            (&[Method::IdaStar], &[LISTED]),
            (
                &[Method::Bidirectional],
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
            (&[Method::DepthFirst], &[LISTED, Rule::Revisit(Revisit::Path)]),
            (BEST_FIRST, &[LISTED, Rule::Ties(Ties::Heap), Rule::Revisit(Revisit::Cheaper)]),
            (&[Method::Deepening], &[STACKED, Rule::FirstLimit(FirstLimit::One)]),
            (&[Method::Bidirectional], &[LISTED, Rule::Ties(Ties::Heap), Rule::Stop(Stop::Past)]),
        ],
    },
    Preset {
        id: "cs188",
        name: "Berkeley CS 188, Pac-Man",
        source: "From util.py and the autograder’s answers in the course’s search project, version 1.001.",
        searches: &[
            (&[Method::BreadthFirst], &[LISTED]),
            (&[Method::DepthFirst], &[STACKED]),
            (BEST_FIRST, &[LISTED, Rule::Ties(Ties::Oldest)]),
        ],
    },
];

impl Preset {
    pub fn find(id: &str) -> Option<&'static Self> {
        PRESETS.iter().find(|preset| preset.id == id)
    }

    /// `None` if the source does not have this search.
    pub fn rules(&self, method: Method) -> Option<Rules> {
        let (_, rules) = self.searches.iter().find(|(methods, _)| methods.contains(&method))?;
        Some(rules.iter().copied().collect())
    }
}
