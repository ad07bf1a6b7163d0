//! "Your turn": the reader plays the priority queue.

use pathcore::{Algorithm, Cost, Node, Standing};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::field::Field;
use crate::kit::{
    figure::{Figure, Key},
    markup::Element,
    player::Player,
    walkthrough::{Beat, Slide, Walkthrough},
    words::{self, list},
};

#[rustfmt::skip]
const FIELDS: [[&str; 4]; 3] = [
    ["#..~.#",
     "S.~~G.",
     ".#~#..",
     "......"],
    ["S~.#..",
     ".~G~..",
     ".#.#~.",
     "....~."],
    ["..#.~G",
     "~.~.#.",
     "S~#...",
     ".~..~#"],
];

#[derive(Debug)]
pub struct Quiz {
    round: usize,
    field: Field,
    search: Walkthrough,
    /// The cells expanded so far, in the reader's order.
    picks: Vec<Node>,
    slips: usize,
    hints: usize,
    cursor: Node,
    grade: &'static str,
    feedback: String,
    player: Player,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Answer {
    Pick(Node),
    ShowMe,
    Again,
    Another,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct View {
    pub picture: Element,
    /// `right`, `wrong` or `asking`.
    pub grade: &'static str,
    pub feedback: String,
    pub score: String,
    pub done: bool,
}

impl Quiz {
    fn round(round: usize) -> Self {
        let field = Field::new(&FIELDS[round % FIELDS.len()]);
        let picks = vec![field.start];
        Self {
            round,
            search: in_order_of(&picks, &field),
            cursor: field.start,
            field,
            picks,
            slips: 0,
            hints: 0,
            grade: "asking",
            feedback: "S is settled, and its neighbours are waiting. Which cell is expanded next?"
                .into(),
            player: Player::default(),
        }
    }

    fn is_done(&self) -> bool {
        self.picks.contains(&self.field.goal)
    }

    fn slide(&self) -> Slide<'_> {
        self.search.slide_of(if self.is_done() { Beat::End } else { Beat::Relax(self.picks.len()) })
    }

    /// Why `node` is not next, unless it is.
    fn objection(&self, node: Node) -> Option<String> {
        let (slide, name) = (self.slide(), self.search.name(node));
        let best = *slide.frontier().first()?;
        let cost = |cost| self.search.cost_text(cost);
        Some(match slide.best(node) {
            None if self.field.grid.terrain(node).is_none() => {
                format!("{name} is a wall. Its turn will be a long time coming.")
            }
            None => {
                format!("{name} has not been reached yet. Only the dashed cells are in the queue.")
            }
            Some(_) if slide.standing(node) == Standing::Closed => {
                format!("{name} is settled already, and no cell is expanded twice.")
            }
            Some(held) if held.cost == best.cost => return None,
            Some(held) => format!(
                "{name} holds {}, but {} holds only {}. The cheapest goes first{}.",
                cost(held.cost),
                self.search.name(best.node),
                cost(best.cost),
                if node == self.field.goal { ", and even the goal must wait" } else { "" }
            ),
        })
    }

    fn take(&mut self, node: Node, opening: &str) {
        let waiting = self.slide().frontier();
        let lowest = waiting[0].cost;
        let tied = waiting.iter().filter(|other| other.cost == lowest && other.node != node);
        let tied: Vec<&str> = tied.map(|other| self.search.name(other.node)).collect();
        let (name, cost) = (self.search.name(node), self.search.cost_text(lowest));
        let reason = match tied[..] {
            [] => format!("{name} is the cheapest, at {cost}."),
            _ => format!("{name} ties with {} at {cost}, so it will do.", list(&tied)),
        };
        self.picks.push(node);
        self.search = in_order_of(&self.picks, &self.field);
        let sequel = match self.is_done() {
            true => format!("That is the goal, so you can stop. {}", self.credit()),
            false => self.slide().narration(),
        };
        (self.grade, self.feedback) = ("right", format!("{opening}{reason} {sequel}"));
    }

    fn credit(&self) -> String {
        match (self.picks.len() - 1 - self.hints, self.hints) {
            (_, 0) => "You have just run Dijkstra by hand.".into(),
            (0, _) => "That was Dijkstra. Now try one by hand.".into(),
            (own, shown) => format!("You picked {own} of Dijkstra’s {} cells.", own + shown),
        }
    }

    fn describe(&self, node: Node) -> String {
        let (slide, ground) = (self.slide(), self.field.card(node).title);
        let cost = slide.best(node).map(|held| self.search.cost_text(held.cost));
        match (slide.standing(node), cost) {
            (Standing::Closed, Some(cost)) => format!("{ground}. Settled at {cost}."),
            (_, Some(cost)) => format!("{ground}. On the frontier, holding {cost}."),
            _ => format!("{ground}."),
        }
    }
}

/// Dijkstra's search, with ties broken the way the reader broke them.
///
/// The engine's own tie rule is fixed, so the preference goes in as a heuristic. It is thousands of
/// times smaller than the cheapest step, and can reorder only cells that cost the same.
fn in_order_of(picks: &[Node], field: &Field) -> Walkthrough {
    let turn = |node| picks.iter().position(|&pick| pick == node).unwrap_or(picks.len()) as Cost;
    field.search(Algorithm::AStar, &turn)
}

impl Figure for Quiz {
    type Spec = ();
    type Command = Answer;
    type View = View;

    fn new((): ()) -> Self {
        Self::round(0)
    }

    fn apply(&mut self, answer: Answer) {
        match answer {
            Answer::Again => *self = Self::round(self.round),
            Answer::Another => *self = Self::round(self.round + 1),
            Answer::Pick(node) if !self.field.nodes().contains(&node) => {}
            // The second half of a double tap is no slip.
            Answer::Pick(node) if self.is_done() || self.picks[1..].last() == Some(&node) => {
                self.cursor = node
            }
            Answer::Pick(node) => {
                self.cursor = node;
                let Some(objection) = self.objection(node) else { return self.take(node, "Yes. ") };
                self.slips += 1;
                (self.grade, self.feedback) = ("wrong", format!("No. {objection}"));
            }
            Answer::ShowMe if self.is_done() => {}
            Answer::ShowMe => {
                self.hints += 1;
                self.take(self.slide().frontier()[0].node, "");
                self.grade = "asking";
            }
        }
    }

    fn press(&mut self, key: Key) -> bool {
        let next = self.field.beside(self.cursor, &key);
        self.cursor = next.unwrap_or(self.cursor);
        next.is_some()
    }

    fn view(&self) -> View {
        let right = self.picks.len() - 1 - self.hints;
        let score = format!("{right} right, {}", words::counted(self.slips, "slip"));
        let label = format!("Pick the cell that is expanded next. So far: {score}.");
        View {
            picture: self.field.draw(self.slide(), &label, self.cursor, |node| self.describe(node)),
            grade: self.grade,
            feedback: self.feedback.clone(),
            score,
            done: self.is_done(),
        }
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn order(search: &Walkthrough) -> Vec<Node> {
        search.replay.expansions(usize::MAX).map(|expansion| expansion.of.node).collect()
    }

    #[test]
    fn any_tied_cell_is_right_and_the_search_carries_on_from_it() {
        for round in 0..FIELDS.len() {
            let mut quiz = Quiz::round(round);
            while !quiz.is_done() {
                let waiting = quiz.slide().frontier();
                let last_tied = waiting
                    .iter()
                    .rfind(|relaxation| relaxation.cost == waiting[0].cost)
                    .unwrap()
                    .node;
                quiz.apply(Answer::Pick(last_tied));
                assert_eq!((quiz.grade, quiz.slips), ("right", 0));
                assert_eq!(order(&quiz.search)[..quiz.picks.len()], quiz.picks);
            }
            let plain = quiz.field.search(Algorithm::Dijkstra, &pathcore::NoHeuristic);
            assert_ne!(order(&plain), quiz.picks);
            assert_eq!(quiz.search.cost(), plain.cost());
        }
    }
}
