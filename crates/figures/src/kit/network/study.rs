//! One search on one graph, ready to be shown at any position.

use pathcore::{Algorithm, Node, Query};
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Network, UNIT,
    diagram::{Diagram, Spot},
    placement::Placement,
};
use crate::kit::{
    inspection::Inspection,
    markup::Element,
    player::Player,
    walkthrough::{Panels, Vocabulary, Walkthrough},
};

pub const BEATS_PER_SECOND: f64 = 0.8;

#[derive(Clone, Debug)]
pub struct Study {
    pub network: Network,
    pub search: Walkthrough,
    pub placement: Placement,
}

/// A search's picture and what stands beside it.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Pane {
    pub picture: Element,
    pub panels: Panels,
}

impl Study {
    pub fn new(network: Network, algorithm: Algorithm) -> Self {
        let names = network.vertices.iter().map(|vertex| vertex.name.clone()).collect();
        let words = Vocabulary { names, unit: UNIT, noun: "vertex", plural: "vertices" };
        let guesses = network.guesses();
        let guess = |node: Node| guesses[node as usize];
        let query = Query::new(algorithm, network.start, network.goal);
        let search = Walkthrough::new(&network.graph(), &guess, query, words);
        let placement =
            Placement::new(&network, if algorithm == Algorithm::AStar { 22.0 } else { 16.0 });
        Self { network, search, placement }
    }

    /// Searches again after an edit.
    pub fn revise(&mut self, network: Network, algorithm: Algorithm, player: &mut Player) {
        *self = Self::new(network, algorithm);
        player.load(self.search.length(), BEATS_PER_SECOND);
    }

    pub fn diagram(&self, player: &Player, cursor: Spot) -> Diagram<'_> {
        let Self { network, search, placement } = self;
        let slide = Some(search.slide(player.step()));
        Diagram { network, placement, slide, cursor, chosen: None, editable: false }
    }

    pub fn pane(&self, player: &Player, diagram: &Diagram) -> Pane {
        let describe = |node| self.inspect(node, player).spoken();
        Pane {
            picture: diagram.draw(&self.search.conclusion(), describe),
            panels: self.search.slide(player.step()).panels(player.is_playing()),
        }
    }

    pub fn inspect(&self, node: Node, player: &Player) -> Inspection {
        self.search.slide(player.step()).inspect(node, self.network.card(node))
    }
}

impl Network {
    /// The inspector's card, with only its title and place.
    pub fn card(&self, node: Node) -> Inspection {
        let role = match node {
            _ if node == self.start => ", the start",
            _ if Some(node) == self.goal => ", the goal",
            _ => "",
        };
        Inspection {
            x: self.at(node).x / self.sheet.x,
            y: self.at(node).y / self.sheet.y,
            title: format!("Vertex {}{role}", self.name(node)),
            ..Inspection::default()
        }
    }
}
