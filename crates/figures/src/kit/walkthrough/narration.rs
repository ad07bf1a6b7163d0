//! What happens at each beat, in whole sentences.

use pathcore::{Cost, Effect, Node, Order, Relaxation};

use super::{Beat, Slide};
use crate::kit::words::{self, list};

/// A vertex with many neighbours has the rest of them counted.
const MOST_SENTENCES: usize = 5;
const MOST_NAMES: usize = 6;

/// The clauses that the narration of any search is made of.
pub struct Wording<'a> {
    pub order: Order,
    /// Whether costs decide which of two paths to a node is kept.
    pub compares_costs: bool,
    pub cost_text: &'a dyn Fn(Cost) -> String,
}

impl Wording<'_> {
    /// `1 + 4 = 5`, which no line break can split.
    pub fn sum(&self, one: Cost, other: Cost) -> String {
        let [first, second, total] = [one, other, one.saturating_add(other)].map(self.cost_text);
        let second = if other < 0 { format!("({second})") } else { second };
        [&first, "+", &second, "=", &total].join("\u{a0}")
    }

    /// Why a node with this cost and estimate is expanded next. `lowest` is like "has the lowest",
    /// or `None` if no other node is open.
    pub fn why_next(&self, lowest: Option<&str>, cost: Cost, estimate: Cost) -> String {
        let Some(lowest) = lowest else { return "is alone on the frontier".into() };
        match self.order {
            Order::Fifo => "is at the front of the queue".into(),
            Order::Lifo => "is on top of the stack".into(),
            Order::LowestF => format!("{lowest} sum, {}", self.sum(cost, estimate)),
            Order::LowestG => format!("{lowest} cost so far"),
            Order::LowestH => format!("{lowest} heuristic, {}", (self.cost_text)(estimate)),
        }
    }

    /// What a relaxation does to one neighbour, or to `several`: the rest of their sentence.
    pub fn effect(&self, path: &Relaxation, cost_before: Cost, several: bool) -> String {
        let (is, s, they) = if several { ("are", "", "they") } else { ("is", "s", "it") };
        let proposal =
            format!("{is} reached at {}", self.sum(cost_before, path.cost - cost_before));
        let old = path.old_cost.map_or("∞".into(), self.cost_text);
        let (joins, container) = match self.order {
            Order::Fifo => (format!("join{s} the back of the queue"), "in the queue"),
            Order::Lifo => (format!("{is} put on the stack"), "on the frontier"),
            _ => (format!("join{s} the frontier"), "on the frontier"),
        };
        match (path.effect, self.compares_costs) {
            (Effect::Discovered, true) => format!("{proposal} and {joins}"),
            (Effect::Discovered, false) => joins,
            (Effect::Improved, true) => format!("{proposal}, which beats the {old} {they} held"),
            (Effect::Improved, false) => format!("{is} found again, and {is} stacked afresh"),
            (Effect::Reopened, true) => {
                format!("{proposal}, which beats the {old} {they} held, and {is} reopened")
            }
            (Effect::Reopened, false) => {
                format!("{is} found by fewer edges, and {is} stacked again")
            }
            (Effect::NotBetter, true) => format!("{proposal} but keep{s} the {old} {they} hold{s}"),
            (Effect::NotBetter, false) => format!("{is} {container} already, and stay{s} put"),
            (Effect::Cycle | Effect::Closed, _) => format!("{is} on this path already"),
            (Effect::CutOff, _) => format!("lie{s} past the limit"),
        }
    }
}

/// The relaxations from the node called `expanded`. Each neighbour comes with its name and what
/// happens to it, in the singular and the plural. Those to which the same happens share a sentence.
pub fn by_neighbour(expanded: &str, neighbours: Vec<(&str, [String; 2])>) -> String {
    let mut groups: Vec<([String; 2], Vec<&str>)> = Vec::new();
    for (name, effect) in neighbours {
        match groups.iter_mut().find(|group| group.0 == effect) {
            Some((_, names)) if names.contains(&name) => {}
            Some((_, names)) => names.push(name),
            None => groups.push((effect, vec![name])),
        }
    }
    if groups.is_empty() {
        return format!("{expanded} has no neighbour left to try.");
    }
    let sentence = |(effect, names): &([String; 2], Vec<&str>)| {
        let others = words::counted(names.len().saturating_sub(MOST_NAMES), "other");
        let named = match names.split_at_checked(MOST_NAMES) {
            Some((first, [_, ..])) => list(&[first, &[&others]].concat()),
            _ => list(names),
        };
        format!("{named} {}.", effect[usize::from(names.len() > 1)])
    };
    let untold: usize = groups.iter().skip(MOST_SENTENCES).map(|group| group.1.len()).sum();
    let rest = (untold > 0).then(|| format!("It reaches {} more.", words::count(untold)));
    groups.iter().take(MOST_SENTENCES).map(sentence).chain(rest).collect::<Vec<_>>().join(" ")
}

impl Slide<'_> {
    pub fn narration(self) -> String {
        let of = self.of;
        let (order, cost_text) = (of.order(), &|cost| of.cost_text(cost));
        let wording = Wording { order, compares_costs: order.reads_cost(), cost_text };
        match (self.beat, self.current()) {
            (Beat::Expand(_), Some(node)) => self.expanding(node, &wording),
            (Beat::Relax(_), Some(node)) => {
                let before = self.best(node).map_or(0, |path| path.cost);
                let told = |path: Relaxation| {
                    (of.name(path.node), [false, true].map(|it| wording.effect(&path, before, it)))
                };
                by_neighbour(of.name(node), self.relaxations().into_iter().map(told).collect())
            }
            (Beat::Back(_), Some(node)) => format!(
                "{} was reached from {}, so the route runs back through there.",
                of.name(self.route()[1]),
                of.name(node)
            ),
            (Beat::Begin, _) => format!(
                "The search has not begun. Only the start, {}, is on the frontier{}.",
                of.name(of.start()),
                if order.reads_cost() { ", with a cost so far of 0" } else { "" }
            ),
            _ => of.conclusion(),
        }
    }

    fn expanding(self, node: Node, wording: &Wording) -> String {
        let of = self.of;
        let Some(path) = self.best(node) else { return String::new() };
        let lowest =
            self.frontier().first().map(|next| match of.priority(next) == of.priority(&path) {
                true => "ties for the lowest",
                false => "has the lowest",
            });
        let reason = wording.why_next(lowest, path.cost, of.estimates[node as usize]);
        let settled = match wording.compares_costs {
            true => format!(" and settled at {}", of.cost_text(path.cost)),
            false => String::new(),
        };
        let ending =
            if of.goal() == Some(node) { " It is the goal: the search stops." } else { "" };
        format!("{} {reason}, so it is expanded{settled}.{ending}", of.name(node))
    }
}
