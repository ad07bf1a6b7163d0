//! A walkthrough's results: the readout, the conclusion and "why this cell?".

use pathcore::Node;

use super::{Beat, Slide, Walkthrough};
use crate::kit::{
    inspection::{Inspection, Question},
    readout::Readout,
    words,
};

/// The inspector spells out no longer a path.
const LONGEST_PATH: usize = 12;

/// A path from its last node to its first, in a sentence.
pub fn way_back(path: &[Node], start: Node, path_text: &dyn Fn(&[Node]) -> String) -> String {
    match path {
        [end] => format!("This is the {}.", if *end == start { "start" } else { "goal" }),
        _ => {
            let back: Vec<_> = path.iter().rev().take(LONGEST_PATH).copied().collect();
            let ending = if path.len() > LONGEST_PATH { " → …" } else { "." };
            format!("The way back: {}{ending}", path_text(&back))
        }
    }
}

impl Walkthrough {
    /// `1 vertex`, `2 vertices`
    pub fn counted(&self, count: usize) -> String {
        let noun = if count == 1 { self.vocabulary.noun } else { self.vocabulary.plural };
        format!("{count} {noun}")
    }

    /// `S → M → D`
    pub fn path_text(&self, path: &[Node]) -> String {
        path.iter().map(|&node| self.name(node)).collect::<Vec<_>>().join(" → ")
    }

    /// The result, which is the last beat's narration and the picture's text alternative.
    pub fn conclusion(&self) -> String {
        let work = format!("{} searched {}", self.algorithm(), self.counted(self.outcome.searched));
        match (self.cost(), self.goal()) {
            (Some(cost), _) => format!(
                "{work} and found {}, which costs {}: {}.",
                self.path_text(self.route()),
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
            count: of.counted(self.expanded()),
            ..Readout::new(of, cost, matches!(self.beat, Beat::Back(_) | Beat::End))
        }
    }

    /// Adds what the search knows of `node` to a card that has its title and place.
    pub fn inspect(self, node: Node, card: Inspection) -> Inspection {
        let of = self.of;
        card.answering(&Question {
            solution: of,
            node,
            expanded: self.expanded(),
            relaxed: self.relaxed(),
            heuristic: of.estimates[node as usize],
            cost_text: &|cost| of.cost_text(cost),
            way_text: &|path| way_back(path, of.start(), &|nodes| of.path_text(nodes)),
        })
    }
}
