//! A walkthrough's results: the readout, the conclusion and "why this cell?".

use pathcore::Node;

use super::{Beat, Slide, Walkthrough};
use crate::kit::{
    inspection::{Inspection, Question},
    readout::Readout,
    words,
};

impl Walkthrough {
    /// `1 vertex`, `2 vertices`
    pub fn counted(&self, count: usize) -> String {
        let noun = if count == 1 { self.vocabulary.noun } else { self.vocabulary.plural };
        format!("{count} {noun}")
    }

    /// `S → M → D`
    pub fn way_text(&self, way: &[Node]) -> String {
        way.iter().map(|&node| self.name(node)).collect::<Vec<_>>().join(" → ")
    }

    /// The result, which is the last beat's narration and the picture's text alternative.
    pub fn conclusion(&self) -> String {
        let work = format!("{} searched {}", self.algorithm(), self.counted(self.outcome.searched));
        match (self.cost(), self.goal()) {
            (Some(cost), _) => format!(
                "{work} and found {}, which costs {}: {}.",
                self.way_text(self.route()),
                self.cost_text(cost),
                words::verdict(self.verdict())
            ),
            (None, Some(goal)) => {
                format!(
                    "{work}, and the frontier is empty. There is no route to {}.",
                    self.name(goal)
                )
            }
            (None, None) => format!("{work}: all that can be reached. The frontier is empty."),
        }
    }
}

impl Slide<'_> {
    pub fn readout(self) -> Readout {
        let of = self.of;
        let cost = of.cost().map(|cost| (of.real(cost), of.cost_text(cost)));
        Readout {
            from: of.name(of.start()).into(),
            to: of.goal().map_or("", |goal| of.name(goal)).into(),
            count: of.counted(self.taken()),
            ..Readout::new(of, cost, matches!(self.beat, Beat::Back(_) | Beat::End))
        }
    }

    /// Adds what the search knows of `node` to a card that has its title and place.
    pub fn inspect(self, node: Node, card: Inspection) -> Inspection {
        let of = self.of;
        let way_text = |way: &[Node]| match way {
            [_] => "This is the start.".into(),
            _ => format!(
                "The way back: {}.",
                of.way_text(&way.iter().rev().copied().collect::<Vec<_>>())
            ),
        };
        card.answering(&Question {
            solution: of,
            node,
            taken: self.taken(),
            offered: self.offered(),
            guess: of.guesses[node as usize],
            cost_text: &|cost| of.cost_text(cost),
            way_text: &way_text,
        })
    }
}
