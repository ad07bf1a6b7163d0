//! What a check found, in words.

use std::fmt;

use pathcore::{Algorithm, Node};

use crate::{
    Case, Ending, Fault, Form, Program, Subject,
    diagnosis::Diagnosis,
    evidence::Evidence,
    model::{Model, Order},
    suite,
    symptom::{Symptom, Trial},
    test_file::{self, Expectation},
};

/// The most steps of a route or an order that a sentence lists.
const LONGEST_LIST: usize = 14;

#[derive(Clone, Debug)]
pub struct Report {
    /// `None` on a pass.
    pub fault: Option<Fault>,
    /// The verdict, in a sentence.
    pub says: String,
    /// `None` if the code failed before any function was called.
    pub subject: Option<Subject>,
    pub failure: Option<Failure>,
    /// Where the code raised an exception, or was stopped.
    pub line: Option<u32>,
    /// What it printed as it loaded, and on the failing input or the last one.
    pub printed: String,
    /// Whether its order of expansion could be told.
    pub is_watched: bool,
    pub notes: Vec<String>,
}

/// The smallest input that shows a fault.
#[derive(Clone, Debug)]
pub struct Failure {
    pub case: Case,
    /// What the code did with it, and what it should have done.
    pub saw: String,
    /// What to look for in the code.
    pub advice: &'static str,
    /// The code's expansions, if they could be told from its looks.
    pub expansions: Option<Vec<Node>>,
    /// The names that it returned, whatever they are.
    pub answer: Vec<String>,
    /// The program, followed by a test that fails on this input.
    pub test: String,
    fault: Fault,
    says: String,
    line: Option<u32>,
}

/// Why the code could not be tried.
#[derive(Clone, Debug, Default)]
pub struct Refusal {
    pub says: String,
    pub line: Option<u32>,
    /// Lines to add, which would call the reader's function under the name that we need.
    pub wrapper: Option<String>,
    pub printed: String,
}

impl Refusal {
    pub fn new(says: impl Into<String>) -> Self {
        Self { says: says.into(), ..Self::default() }
    }

    pub(crate) fn on_loading(kind: &str, message: &str, line: Option<u32>) -> Self {
        let place = on_line(line);
        let says = match kind {
            "SyntaxError" | "IndentationError" | "TabError" => {
                format!("There is a syntax error{place}: {message}.")
            }
            "EOFError" | "FileNotFoundError" => format!(
                "Before any search, your code asks for input or a file{place}. Only the functions are \
                 needed: take out the lines that run your own example."
            ),
            _ => format!("Before any search, your code raises {kind}{place}: {message}."),
        };
        Self { line, ..Self::new(says) }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.says)?;
        self.wrapper.iter().try_for_each(|wrapper| write!(out, "\n\n{wrapper}"))
    }
}

impl std::error::Error for Refusal {}

impl Report {
    pub(crate) fn on_loading(ending: &Ending, line: Option<u32>, printed: String) -> Self {
        let (fault, does) = match ending.is_endless() {
            true => (Fault::NeverEnds, format!("never ends, and was stopped{}", on_line(line))),
            false => (Fault::Crash, "runs out of memory, or ends its own process".into()),
        };
        let says = format!("Before any search, your code {does}.");
        let (fault, notes) = (Some(fault), Vec::new());
        Self { fault, says, subject: None, failure: None, line, printed, is_watched: false, notes }
    }

    pub(crate) fn failed(evidence: &Evidence, failure: Failure, printed: String) -> Self {
        Self {
            fault: Some(failure.fault),
            says: failure.says.clone(),
            subject: Some(evidence.subject),
            line: failure.line,
            failure: Some(failure),
            printed,
            is_watched: evidence.is_watched,
            notes: Vec::new(),
        }
    }

    /// Each pass comes with the number of cases that it was offered.
    pub(crate) fn passed(
        passes: &[(Evidence, usize)],
        printed: String,
        remembers: bool,
    ) -> Option<Self> {
        let (first, _) = passes.first()?;
        let names = Vec::from_iter(passes.iter().map(|(it, _)| title(it.subject.algorithm)));
        let says = format!(
            "Your {} {} right on {} {}, with {}.",
            names.join(" and "),
            if names.len() > 1 { "were" } else { "was" },
            first.trials.len(),
            if first.is_grid() { "grids" } else { "graphs" },
            suite::features(first.subject.form),
        );
        let mut notes = Vec::new();
        if remembers {
            let note = "But it is right only the first time that it is called. Does a global, or a \
                        default argument, keep something from one call to the next?";
            notes.push(note.into());
        }
        for (evidence, offered) in passes {
            let left = offered - evidence.trials.len();
            if left > 0 {
                notes.push(format!("It is too slow for the {left} largest, which were left out."));
            }
            if !evidence.is_watched {
                notes
                    .push("Its order could not be watched, so only its routes were judged.".into());
            } else if evidence.floods() {
                notes.push("It expands all that Dijkstra would. Does it stop at the goal?".into());
            }
        }
        let printed = printed + first.trials.last().map_or("", |trial| &trial.reply.printed);
        let subject = Some(first.subject);
        Some(Self {
            fault: None,
            says,
            subject,
            failure: None,
            line: None,
            printed,
            is_watched: first.is_watched,
            notes,
        })
    }
}

impl Failure {
    pub(crate) fn new(
        program: &Program,
        evidence: &Evidence,
        Diagnosis { mistake, symptom, other }: Diagnosis,
        trial: &Trial,
    ) -> Self {
        let (mut fault, mut does, advice) = match mistake {
            Some(mistake) => (mistake.fault(), mistake.does().into(), mistake.advice()),
            None => (fault_of(symptom), described(evidence, trial, symptom), advice_for(symptom)),
        };
        if let Some(other) = other
            && let Some(example) = evidence.failures().find(|it| it.symptom == Some(other))
        {
            let more = described(evidence, example, other);
            does = format!("has more than one mistake: it {does}; and it {more}");
            fault = Fault::Unknown;
        }
        let expectation = match symptom {
            Symptom::Wasteful => Expectation::Avoids(evidence.wasted(trial).unwrap_or_default()),
            Symptom::OutOfOrder => Expectation::OtherOrder(evidence.first_looks(trial)),
            _ => Expectation::RightRoute,
        };
        Self {
            case: trial.case.clone(),
            saw: saw(evidence, trial, symptom),
            advice,
            expansions: evidence.expansions(trial),
            answer: trial.answer.clone(),
            test: test_file::write(program, evidence.subject, trial, &expectation),
            fault,
            says: format!("Your search {does}."),
            line: trial.reply.line,
        }
    }
}

fn title(algorithm: Algorithm) -> String {
    let is_adjective = matches!(algorithm, Algorithm::BreadthFirst | Algorithm::DepthFirst);
    [algorithm.in_prose(), if is_adjective { " search" } else { "" }].concat()
}

fn on_line(line: Option<u32>) -> String {
    line.map_or(String::new(), |line| format!(" on line {line}"))
}

fn fault_of(symptom: Symptom) -> Fault {
    match symptom {
        Symptom::Endless => Fault::NeverEnds,
        Symptom::Crash | Symptom::Memory => Fault::Crash,
        _ => Fault::Unknown,
    }
}

fn advice_for(symptom: Symptom) -> &'static str {
    match symptom {
        Symptom::Endless | Symptom::Memory => {
            "What has to become true for this loop to stop? On this input, does it ever?"
        }
        Symptom::Crash => "Run this input by hand as far as that line. What does the line assume?",
        _ => {
            "This is no mistake that we know by name. Follow this input through your code by hand."
        }
    }
}

/// What a symptom is, as it follows "Your search", and when it is seen.
fn described(evidence: &Evidence, trial: &Trial, symptom: Symptom) -> String {
    let does = match (symptom, &trial.reply.ending) {
        (Symptom::Endless, _) => "never ends".into(),
        (Symptom::Memory, Ending::Died) => "runs out of memory, or ends its own process".into(),
        (Symptom::Memory, _) => "runs out of memory".into(),
        (_, Ending::Raised(kind, _)) => format!("raises {kind}{}", on_line(trial.reply.line)),
        (_, Ending::ReturnedOther(what)) => format!("returns {what} in place of a list"),
        (Symptom::Missed, _) => "finds no route where there is one".into(),
        (Symptom::Costlier, _) if evidence.subject.algorithm == Algorithm::BreadthFirst => {
            "returns a route with more steps than it needs".into()
        }
        (Symptom::Costlier, _) => "returns a route that is not the cheapest".into(),
        (Symptom::Wasteful, _) => "finds the cheapest route, but not in the order of A*".into(),
        _ => "returns something that is not a route from the start to the goal".into(),
    };
    type Condition = (&'static str, fn(&Trial) -> bool);
    let conditions: [Condition; 4] = [
        (" when the start is the goal", |trial| trial.case.start == trial.case.goal),
        (" when there is no route", |trial| trial.best().is_none()),
        (" when an edge costs 0", |trial| trial.case.arcs.iter().any(|arc| arc.cost == 0)),
        (" when names have more than one letter", |trial| {
            trial.case.walls.is_none() && trial.case.name(0).len() > 1
        }),
    ];
    let failures = evidence.trials.iter().filter(|trial| evidence.shows(trial, symptom));
    let condition = conditions.into_iter().find(|(_, holds)| {
        failures.clone().all(holds) && evidence.trials.iter().any(|other| !holds(other))
    });
    does + condition.map_or("", |(words, _)| words)
}

/// What happened on one input.
fn saw(evidence: &Evidence, trial: &Trial, symptom: Symptom) -> String {
    let Trial { case, answer, reply, .. } = trial;
    let algorithm = evidence.subject.algorithm;
    let label = |node: Node| case.label(case.name(node));
    let listed = |nodes: &[Node], joint| list(nodes.iter().map(|&node| label(node)), joint);
    let measured = |route: &[Node]| match algorithm {
        _ if algorithm == Algorithm::BreadthFirst || case.walls.is_some() => {
            format!("takes {} step{}", route.len() - 1, if route.len() == 2 { "" } else { "s" })
        }
        _ => format!("costs {}", case.cost_of(route).unwrap_or_default()),
    };
    let returned = list(answer.iter().map(|name| case.label(name)), " → ");
    let did = match (symptom, &reply.ending) {
        (Symptom::Wasteful, _) => {
            let wasted = label(evidence.wasted(trial).unwrap_or_default());
            return format!("It searches as far as {wasted}, which A* has no need to look at.");
        }
        (Symptom::OutOfOrder, _) => {
            let looks = evidence.first_looks(trial);
            let right = Model::right(algorithm).follow(case, evidence.order(&looks)).expansions;
            let (own, right) =
                (evidence.expansions(trial).unwrap_or_default(), listed(&right, ", "));
            return format!("It expands {}. A right order is {right}.", listed(&own, ", "));
        }
        (_, Ending::Raised(kind, message)) => {
            let colon = if message.is_empty() { "" } else { ": " };
            format!("It raises {kind}{}{colon}{message}", on_line(reply.line))
        }
        (_, Ending::ReturnedOther(what)) => format!("It returns {what}"),
        (Symptom::Endless, _) => {
            format!("It was still running{}, and was stopped", on_line(reply.line))
        }
        (Symptom::Memory, _) => "It was lost before it could answer".into(),
        (Symptom::Missed, _) => "It returns no route".into(),
        (Symptom::Costlier, _) => {
            format!("It returns {returned}, which {}", measured(&trial.route().unwrap_or_default()))
        }
        (Symptom::Illegal, _) if evidence.subject.form != Form::Problem => {
            let route = trial.route().unwrap_or_default();
            match route.windows(2).find(|step| case.cost_of(step).is_none()) {
                Some(&[from, to]) => {
                    let (from, to) = (label(from), label(to));
                    format!("It returns {returned}, but no step leads from {from} to {to}")
                }
                _ => format!("It returns {returned}"),
            }
        }
        (_, Ending::Returned(actions)) if evidence.subject.form == Form::Problem => {
            format!("It returns the actions {}", list(actions.iter().cloned(), ", "))
        }
        _ => format!("It returns {returned}"),
    };
    let right = Model::right(algorithm).follow(case, Order::Unknown).route;
    let should = match &right[..] {
        [] => "This input has no route".into(),
        [only] => format!("The route is just {}", label(*only)),
        _ if symptom == Symptom::Costlier => {
            format!("{} {}", listed(&right, " → "), measured(&right))
        }
        _ => format!("A right answer is {}", listed(&right, " → ")),
    };
    format!("{}. {should}.", did.trim_end_matches('.'))
}

fn list(items: impl Iterator<Item = String>, joint: &str) -> String {
    let mut items = Vec::from_iter(items.take(LONGEST_LIST + 1));
    if let Some(extra) = items.get_mut(LONGEST_LIST) {
        *extra = "…".into();
    }
    items.join(joint)
}
