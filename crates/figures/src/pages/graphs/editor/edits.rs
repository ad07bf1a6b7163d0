//! What each edit does to the graph, and to undo.

use pathcore::{Algorithm, Cost, Node};
use pathfiles::graphs::{self, Limits};

use super::{Edit, Editor};
use crate::kit::{
    history::Way,
    network::{
        Edge, HEAVIEST, LETTERS, MOST_EDGES, MOST_VERTICES, Network, UNIT, diagram::Spot,
        samples::Sample,
    },
    picture::Point,
};

impl Editor {
    /// Shows `network`, and remembers the old one unless this `continues` the last change.
    fn commit(&mut self, network: Network, continues: bool) {
        if network != self.study.network {
            if !continues {
                self.record();
            }
            self.tally.edit();
            self.show(network, self.study.search.algorithm());
        }
    }

    /// Shows a sample or a link, which is stored apart from what it replaces.
    pub(super) fn begin(&mut self, network: Network, algorithm: Algorithm) {
        if network != self.study.network {
            self.record();
            self.piece = self.tally.new_piece();
        }
        self.show(network, algorithm);
    }

    fn record(&mut self) {
        self.history.record((self.study.network.clone(), self.piece));
    }

    fn show(&mut self, network: Network, algorithm: Algorithm) {
        self.tally.change();
        self.study.revise(network, algorithm, &mut self.player);
    }

    pub(super) fn shift(&mut self, vertex: Node, to: Point, continues: bool) {
        let mut network = self.study.network.clone();
        network.place(vertex, to);
        if !continues {
            self.record();
        }
        self.commit(network, true);
    }

    /// On the way to `2,5` the field held `2`. A refusal takes that back too.
    fn weigh(&mut self, edge: usize, text: String, continues: bool) -> Result<(), String> {
        let mut network = self.study.network.clone();
        let weight = weight(&text);
        self.draft = text;
        match weight {
            Ok(weight) => {
                network.edges[edge].weight = weight;
                self.typing = continues || network != self.study.network;
                self.commit(network, continues);
                Ok(())
            }
            Err(fault) => {
                if let Some((before, _)) = continues.then(|| self.history.retract()).flatten() {
                    self.show(before, self.study.search.algorithm());
                }
                Err(format!("That weight {fault}."))
            }
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) -> Result<(), String> {
        let mut network = self.study.network.clone();
        let mut chosen = self.chosen;
        let was_typing = std::mem::take(&mut self.typing);
        match (edit, self.vertex(), self.edge()) {
            (Edit::Algorithm(algorithm), ..) => self.show(network.clone(), algorithm),
            (Edit::Pick(to), Some(from), _) if self.joining && network.nodes().contains(&to) => {
                chosen = Some(if from == to { to } else { join(&mut network, from, to)? });
            }
            (Edit::Pick(spot), ..) if (spot as usize) < self.spots() => chosen = Some(spot),
            (Edit::Unpick, ..) => chosen = self.chosen.filter(|_| self.joining),
            (Edit::AddVertex, ..) => chosen = Some(self.add_vertex(&mut network)?),
            (Edit::Join, Some(_), _) => {
                self.joining = true;
                return Ok(());
            }
            (Edit::StartHere, Some(node), _) => network.start = node,
            (Edit::GoalHere, Some(node), _) => network.goal = Some(node),
            (Edit::Weight(text), _, Some(index)) => return self.weigh(index, text, was_typing),
            (Edit::Turn, _, Some(index)) => network.edges[index].turn(),
            (Edit::Remove, Some(node), _) => {
                if node == network.start || Some(node) == network.goal {
                    let end = if node == network.start { "start" } else { "goal" };
                    return Err(format!(
                        "{} is the {end}. Put the {end} elsewhere first.",
                        network.name(node)
                    ));
                }
                network.remove(node);
                chosen = None;
            }
            (Edit::Remove, _, Some(index)) => {
                network.edges.remove(index);
                chosen = None;
            }
            (travel @ (Edit::Undo | Edit::Redo), ..) => {
                let way = if matches!(travel, Edit::Undo) { Way::Undo } else { Way::Redo };
                let mut present = (network, self.piece);
                self.history.travel(way, |other| std::mem::replace(&mut present, other));
                (network, self.piece, chosen) = (present.0, present.1, None);
                self.show(network.clone(), self.study.search.algorithm());
            }
            (Edit::Reset, ..) => {
                (network, chosen) = (Sample::Town.network(), None);
                self.begin(network.clone(), self.study.search.algorithm());
            }
            (Edit::Tunnel, ..) => {
                network = Sample::Town.network();
                let [from, to] = ["B", "H"].map(|name| network.find(name).unwrap_or(0));
                network.edges.push(Edge { from, to, weight: 0, one_way: false });
                self.begin(network.clone(), Algorithm::AStar);
                self.player.finish();
                chosen = Some(self.spots() as Spot - 1);
            }
            (Edit::Dismiss, ..) => self.alert = None,
            _ => {}
        }
        self.commit(network, false);
        self.choose(chosen);
        Ok(())
    }

    /// The new vertex gets the first free letter and the emptiest place.
    fn add_vertex(&self, network: &mut Network) -> Result<Node, String> {
        let name = LETTERS.chars().map(String::from).find(|name| network.find(name).is_none());
        let name = name.filter(|_| network.vertices.len() < MOST_VERTICES);
        let name = name.ok_or(format!("There is room for only {MOST_VERTICES} vertices."))?;
        Ok(network.insert(&name, self.study.placement.emptiest(&self.study.network)))
    }
}

/// The spot of the edge between two vertices. A new one is priced so that the guess stays sound.
fn join(network: &mut Network, from: Node, to: Node) -> Result<Spot, String> {
    let weight = (network.straight_line(from, to) / UNIT + 1) * UNIT;
    let edge = Edge { from, to, weight, one_way: false };
    let index = network.edges.iter().position(|other| other.pair() == edge.pair());
    if index.is_none() && network.edges.len() == MOST_EDGES {
        return Err(format!("There is room for only {MOST_EDGES} edges."));
    }
    network.edges.extend(index.is_none().then_some(edge));
    Ok((network.vertices.len() + index.unwrap_or(network.edges.len() - 1)) as Spot)
}

/// The error finishes a sentence that begins "The weight".
fn weight(text: &str) -> Result<Cost, String> {
    let limits = Limits { weight: (HEAVIEST / UNIT) as u32, ..Limits::NONE };
    Some(graphs::weight(text, &limits)?).filter(|&weight| weight >= 0).ok_or_else(|| {
        "is negative. Dijkstra relies on a trip never getting cheaper as it goes on".into()
    })
}
