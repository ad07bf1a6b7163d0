//! "Why this cell?", and "why this vertex?".

use pathcore::{Cost, Node, Order, Side, Standing};
use schemars::JsonSchema;
use serde::Serialize;

use crate::kit::solution::Solution;
use crate::kit::words;

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    pub board: usize,
    /// Where the node is, as shares of the board's width and height.
    pub x: f32,
    pub y: f32,
    pub title: String,
    pub place: String,
    pub status: String,
    /// Each number is there only if the node has been reached and the search has such a number.
    pub so_far: Option<String>,
    pub heuristic: Option<String>,
    pub sum: Option<String>,
    /// Which of the numbers decides the node's priority, for style sheets.
    pub key: &'static str,
    pub way: String,
}

/// One node of a search, at one moment.
pub struct Question<'a> {
    pub solution: &'a Solution,
    pub node: Node,
    /// How many nodes have been expanded.
    pub expanded: usize,
    /// How many of them have had their edges relaxed.
    pub relaxed: usize,
    /// The heuristic at the node, as the search would see it.
    pub heuristic: Cost,
    pub cost_text: &'a dyn Fn(Cost) -> String,
    /// The way to the node, start first, in a sentence.
    pub way_text: &'a dyn Fn(&[Node]) -> String,
}

impl Inspection {
    /// Adds what a search knows to a card that has its title and place.
    pub fn answering(self, question: &Question) -> Self {
        let Question { solution, node, relaxed, heuristic, cost_text, way_text, .. } = *question;
        let (order, status) = (solution.order(), question.status());
        let has_heuristic = order.reads_heuristic() && !solution.query.goals.is_empty();
        let Some(held) = solution.replay.best(node, relaxed) else {
            let way = has_heuristic
                .then(|| format!("The heuristic from here is {}.", cost_text(heuristic)));
            return Self { status, way: way.unwrap_or_default(), ..self };
        };
        Self {
            status,
            so_far: Some(cost_text(held.cost)),
            heuristic: has_heuristic.then(|| cost_text(heuristic)),
            sum: (has_heuristic && order.reads_cost())
                .then(|| cost_text(held.cost.saturating_add(heuristic))),
            key: match order {
                Order::LowestG => "so-far",
                Order::LowestF => "sum",
                Order::LowestH => "heuristic",
                Order::Fifo | Order::Lifo => "order",
            },
            way: way_text(&solution.replay.path_to(node, relaxed)),
            ..self
        }
    }

    /// The whole card in sentences, for screen readers.
    pub fn spoken(&self) -> String {
        let Self { title, place, status, so_far, heuristic, sum, way, .. } = self;
        let numbers = [("Cost so far", so_far), (", heuristic", heuristic), (", sum", sum)];
        let known =
            numbers.iter().filter_map(|(name, value)| Some(format!("{name} {}", value.as_ref()?)));
        let numbers: String = known.chain(so_far.as_ref().map(|_| ".".into())).collect();
        format!("{title}. {place} {status} {numbers} {way}")
    }
}

impl Question<'_> {
    fn status(&self) -> String {
        let Self { solution, node, expanded, relaxed, .. } = *self;
        let replay = &solution.replay;
        let is_just_expanded =
            expanded > relaxed && replay.last_expanded(node, expanded) == Some(expanded);
        let next = replay.next_expanded(node, expanded).map(words::ordinal);
        let standing =
            if is_just_expanded { Standing::Closed } else { replay.standing(node, relaxed) };
        match (standing, replay.last_expanded(node, expanded), next) {
            (Standing::Unseen, ..) if relaxed >= solution.steps() => "Never found.".into(),
            (Standing::Unseen, ..) => "Not found yet.".into(),
            (Standing::Closed, Some(step), None) => self.expansion(step),
            (Standing::Closed, Some(step), Some(next)) => {
                format!("{} It will be expanded again, {next}.", self.expansion(step))
            }
            (_, earlier, next) => format!(
                "{} the frontier. {}",
                if earlier.is_some() { "Back on" } else { "On" },
                next.map_or("It is never expanded.".into(), |next| format!(
                    "It will be expanded {next}."
                ))
            ),
        }
    }

    fn expansion(&self, step: usize) -> String {
        let Some(expansion) = self.solution.replay.expansion(step) else { return String::new() };
        let reason = match (expansion.of.from, expansion.of.side, self.solution.order()) {
            (None, Side::Forward, _) => "it is the start",
            (None, Side::Backward, _) => "it is the goal",
            (.., Order::LowestG) => "it had the lowest cost so far",
            (.., Order::LowestF) => "it had the lowest sum",
            (.., Order::LowestH) => "it had the lowest heuristic",
            (.., Order::Fifo) => "it had waited longest",
            (.., Order::Lifo) => "it was on top of the stack",
        };
        let when = if step == 1 { "first".into() } else { words::ordinal(step) };
        let round = if expansion.round > 1 {
            format!(", in round {}", expansion.round)
        } else {
            String::new()
        };
        let side =
            if expansion.of.side == Side::Backward { ", from the goal’s side" } else { "" };
        format!("Expanded {when}{round}{side}: {reason}.")
    }
}
