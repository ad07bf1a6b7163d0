//! What a close-up tells the page.

use std::collections::BTreeSet;

use pathcore::{Node, Order, Relaxation, Standing};
use schemars::JsonSchema;
use serde::Serialize;

use super::{COLS, CloseUp, HILL, ROWS, marked, name};
use crate::kit::{
    figure::BoardView,
    markup::{Element, element},
    player::PlayerView,
    readout::Readout,
    words,
};

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub player: PlayerView,
    pub runs: [Readout; 1],
    pub boards: [BoardView; 1],
    /// The frontier as a list, with the next to be expanded first.
    pub queue: Element,
    pub narration: String,
    pub is_changed: bool,
    pub hill: u32,
    /// For screen readers.
    pub spoken: String,
}

impl CloseUp {
    pub(super) fn describe(&self) -> View {
        let (step, narration) = (self.player.step(), self.narrate());
        let chip = |path: &Relaxation| {
            let parts =
                [element("span").text(name(path.node)), element("b").text(self.number(path))];
            element("li").set_if(path.step == step, "class", "fresh").children(parts)
        };
        let list = element("ol").set_if(!self.player.is_at_end(), "class", "running");
        let cursor = if self.hand.is_holding() { "grabbing" } else { "pointer" };
        let label = format!("A field of {COLS}×{ROWS} cells. {}", self.run.summary());
        let at_cursor = self
            .probe
            .node(&self.run.grid)
            .filter(|_| self.probe.focus.is_some_and(|focus| focus.by_keyboard));
        let news = if self.player.is_playing() { "" } else { &narration };
        View {
            player: self.player.view(),
            runs: [self.run.readout(step)],
            boards: [BoardView { cols: COLS, rows: ROWS, cursor, label }],
            queue: list.children(self.queue().iter().map(chip)),
            spoken: at_cursor.map_or_else(|| news.into(), |node| self.describe_cell(node)),
            narration,
            is_changed: !marked(b'#').eq(BTreeSet::from_iter(self.walls.iter().copied())),
            hill: HILL,
        }
    }

    fn describe_cell(&self, node: Node) -> String {
        let (replay, step) = (&self.run.replay, self.player.step());
        let Some(cost) = self.run.grid.terrain(node) else {
            return format!("{}: a wall.", name(node));
        };
        let standing = match replay.standing(node, step) {
            Standing::Unseen => "Not found yet",
            Standing::Open => "On the frontier",
            Standing::Closed => "Expanded",
        };
        let number = replay
            .best(node, step)
            .map_or(String::new(), |path| format!(", with {}", self.number(&path)));
        format!("{} costs {cost}. {standing}{number}.", name(node))
    }

    fn narrate(&self) -> String {
        let (replay, step) = (&self.run.replay, self.player.step());
        if self.player.is_at_end() {
            return match self.run.cost() {
                Some(cost) => format!(
                    "It is the goal’s turn. The lines lead back to the start in {}, which cost {}.",
                    words::counted(self.run.moves(), "move"),
                    self.whole(cost)
                ),
                None => "The frontier is empty, so there is no route.".into(),
            };
        }
        let Some(expansion) = replay.expansion(step) else {
            return format!("Only the start, {}, is waiting.", name(self.run.query.starts[0]));
        };
        let names = Vec::from_iter(replay.relaxations(step).iter().map(|path| name(path.node)));
        let found = match &Vec::from_iter(names.iter().map(String::as_str))[..] {
            [] => "had nothing new to offer".into(),
            names => format!("offered a way in to {}", words::list(names)),
        };
        format!("{} was expanded, and {found}. {}", name(expansion.of.node), self.why_next())
    }

    fn why_next(&self) -> String {
        let queue = self.queue();
        let Some(first) = queue.first() else { return String::new() };
        let (cell, number) = (name(first.node), self.number(first));
        let is_tied = |other: &&Relaxation| self.number(other) == number;
        let tied: Vec<_> = queue[1..].iter().take_while(is_tied).collect();
        let measure = match self.run.order() {
            Order::Fifo => return format!("{cell} is next: it has waited longest."),
            Order::Lifo => return format!("{cell} is next: it is the newest."),
            Order::LowestG => "cost so far",
            Order::LowestF => "sum",
            Order::LowestH => "h",
        };
        let is_as_near = |other: &Relaxation| self.parts(other)[1] == self.parts(first)[1];
        let as_near = tied.iter().filter(|other| is_as_near(other)).count();
        let reason = match (tied.len(), self.run.order()) {
            (0, _) => return format!("{cell} is next: it has the lowest {measure}, {number}."),
            (_, Order::LowestF) if as_near == 0 => "has the lowest h",
            (all, Order::LowestF) if as_near < all => "reads first of those with the lowest h",
            _ => "is first in reading order",
        };
        format!("{cell} is next: it ties on {number}, and {reason}.")
    }
}
