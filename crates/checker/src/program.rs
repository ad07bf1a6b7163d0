//! The code to be checked, and which of its functions to call.

use pathcore::Algorithm;
use serde::{Deserialize, Serialize};

use crate::{Refusal, protocol::Function};

/// The searches that can be checked.
pub const ALGORITHMS: &[Algorithm] =
    &[Algorithm::BreadthFirst, Algorithm::DepthFirst, Algorithm::Dijkstra, Algorithm::AStar];
/// What Berkeley's course calls each of them.
const BERKELEY: [&str; 4] =
    ["breadthFirstSearch", "depthFirstSearch", "uniformCostSearch", "aStarSearch"];

#[derive(Clone, Debug)]
pub struct Program {
    pub language: Language,
    pub source: String,
    /// One of [`ALGORITHMS`]. Without it, the function's name and parameters decide.
    pub algorithm: Option<Algorithm>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Python,
    JavaScript,
}

impl Language {
    /// The source of what answers [`Request`](crate::Request)s in this language.
    pub fn harness(self) -> &'static str {
        match self {
            Self::Python => include_str!("../harness/harness.py"),
            Self::JavaScript => include_str!("../harness/harness.js"),
        }
    }
}

/// What a function is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    Graph,
    Grid,
    /// Berkeley's search problem. The function returns actions.
    Problem,
}

/// A function to check, and the search that it should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subject {
    pub form: Form,
    pub algorithm: Algorithm,
}

impl Subject {
    pub fn function(self) -> &'static str {
        match self.form {
            Form::Graph => "search",
            Form::Grid => "search_grid",
            Form::Problem => {
                BERKELEY[ALGORITHMS.iter().position(|&it| it == self.algorithm).unwrap_or(0)]
            }
        }
    }
}

impl Program {
    /// Only a file of Berkeley's, with no search chosen, has several.
    pub(crate) fn subjects(&self, functions: &[Function]) -> Result<Vec<Subject>, Refusal> {
        let find = |name: &str| functions.iter().find(|function| function.name == name);
        for (function, form) in [("search", Form::Graph), ("search_grid", Form::Grid)] {
            let Some(found) = find(function) else { continue };
            // Beside one of the others, `search` is likely to be its helper.
            let is_helper = form == Form::Graph
                && (BERKELEY.into_iter().any(|name| find(name).is_some())
                    || find("search_grid").is_some())
                && found.parameters.first().is_none_or(|first| first != "graph");
            if !is_helper {
                let lacks_heuristic = form == Form::Graph && found.parameters.len() == 3;
                let likely = if lacks_heuristic { Algorithm::Dijkstra } else { Algorithm::AStar };
                let algorithm = self.algorithm.unwrap_or(likely);
                return Ok(vec![Subject { form, algorithm }]);
            }
        }
        let all =
            ALGORITHMS.iter().rev().map(|&algorithm| Subject { form: Form::Problem, algorithm });
        let subjects = Vec::from_iter(all.filter(|subject| {
            find(subject.function()).is_some()
                && self.algorithm.is_none_or(|chosen| chosen == subject.algorithm)
        }));
        if subjects.is_empty() { Err(self.missing(functions)) } else { Ok(subjects) }
    }

    fn missing(&self, functions: &[Function]) -> Refusal {
        let is_berkeley = functions.iter().any(|function| BERKELEY.contains(&&*function.name));
        if let Some(algorithm) = self.algorithm.filter(|_| is_berkeley) {
            let wanted = Subject { form: Form::Problem, algorithm }.function();
            return Refusal::new(format!("There is no function called {wanted}."));
        }
        let likeliest = functions.iter().max_by_key(|function| likelihood(function));
        let (name, parameters) = match likeliest.filter(|function| likelihood(function) > 0) {
            Some(function) => (&*function.name, function.parameters.clone()),
            None => ("my_search", ["graph", "start", "goal", "h"].map(String::from).into()),
        };
        let arguments = Vec::from_iter(parameters.iter().map(|name| argument_for(name)));
        let is_grid = arguments.contains(&Some("grid"));
        let (head, usual) = match is_grid {
            true => ("search_grid(grid, start, goal)", &["grid", "start", "goal"][..]),
            false => ("search(graph, start, goal, h)", &["graph", "start", "goal", "h"][..]),
        };
        let mut spare = usual.iter().copied().filter(|&word| !arguments.contains(&Some(word)));
        let known = arguments.iter().map(|argument| argument.filter(|word| usual.contains(word)));
        let given = Vec::from_iter(known.map_while(|argument| argument.or_else(|| spare.next())));
        let call = format!("{name}({})", given.join(", "));
        let wrapper = match self.language {
            Language::Python => format!("def {head}:\n    route = {call}\n    return route"),
            Language::JavaScript => format!("function {head} {{\n  return {call};\n}}"),
        };
        let says = "There is no function called search or search_grid. Add these three lines, and \
                    have them return the route from start to goal.";
        Refusal { wrapper: Some(wrapper), ..Refusal::new(says) }
    }
}

/// How much a function looks like the one that its author would call. This only words the wrapper.
fn likelihood(function: &Function) -> usize {
    let name = function.name.to_ascii_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
    let is_named = has(&["star", "search", "dijkstra", "bfs", "dfs", "ucs", "find", "solve"]);
    let known = function.parameters.iter().filter_map(|name| argument_for(name)).count();
    known + usize::from(function.parameters.len() >= 3) + 4 * usize::from(is_named)
}

fn argument_for(parameter: &str) -> Option<&'static str> {
    let name = parameter.to_ascii_lowercase();
    let beginnings: [(_, &[_]); 5] = [
        ("grid", &["grid", "maze", "board"]),
        ("graph", &["graph", "adj", "edges"]),
        ("start", &["start", "source", "src", "origin", "begin"]),
        ("goal", &["goal", "end", "target", "dest", "dst", "stop"]),
        ("h", &["heur", "estimate"]),
    ];
    let found = beginnings.iter().find(|(_, words)| words.iter().any(|it| name.starts_with(it)));
    found.map(|(argument, _)| *argument).or((name == "h").then_some("h"))
}
