//! One graph three ways: as a picture, as adjacency lists and as a matrix.

use pathcore::{Cost, Node};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::kit::{
    figure::{Figure, Key},
    markup::{Element, element},
    network::{
        Network,
        diagram::{Diagram, Part, next_spot},
        placement::Placement,
        samples::Sample,
    },
    player::Player,
    words::list,
};

#[derive(Debug)]
pub struct Storage {
    network: Network,
    placement: Placement,
    chosen: Node,
    player: Player,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Pick(Node),
    OneWay(bool),
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct View {
    picture: Element,
    lists: Element,
    matrix: Element,
    sentence: String,
    one_way: bool,
    vertices: usize,
    edges: usize,
    entries: usize,
    boxes: usize,
}

impl Storage {
    /// A vertex's adjacency list, in name order.
    fn successors(&self, from: Node) -> impl Iterator<Item = (Node, Cost)> {
        self.network.nodes().filter_map(move |to| {
            Some((to, self.network.edges.iter().find(|edge| edge.leads(from, to))?.weight))
        })
    }

    fn row(&self, node: Node) -> Element {
        let heading = element("th").set("scope", "row").text(self.network.name(node));
        element("tr").set_if(node == self.chosen, "class", "chosen").child(heading)
    }

    fn lists(&self) -> Element {
        let network = &self.network;
        let heading = ["Vertex", "Neighbours"].map(|words| {
            element("th").set("scope", "col").child(element("span").class("unseen").text(words))
        });
        let rows = network.nodes().map(|node| {
            let entries = self.successors(node).map(|(to, weight)| {
                let weight = element("small").text(format_args!(" {} ", network.text(weight)));
                element("span").text(network.name(to)).child(weight)
            });
            self.row(node).child(element("td").children(entries))
        });
        let body = element("tbody").child(element("tr").children(heading)).children(rows);
        element("table").set("aria-label", "Adjacency list").child(body)
    }

    fn matrix(&self) -> Element {
        let network = &self.network;
        let names =
            network.nodes().map(|node| element("th").set("scope", "col").text(network.name(node)));
        let rows = network.nodes().map(|from| {
            self.row(from).children(network.nodes().map(|to| {
                match self.successors(from).find(|step| step.0 == to) {
                    Some((_, weight)) => element("td").class("full").text(network.text(weight)),
                    None => element("td"),
                }
            }))
        });
        let heading = element("tr").child(element("td")).children(names);
        let body = element("tbody").child(heading).children(rows);
        element("table").set("aria-label", "Adjacency matrix").child(body)
    }

    fn neighbours(&self, node: Node) -> String {
        let network = &self.network;
        let names: Vec<&str> = self.successors(node).map(|(to, _)| network.name(to)).collect();
        let name = network.name(node);
        match names[..] {
            [] => format!("No edge leads out of {name}."),
            _ => format!("From {name} you can reach {}.", list(&names)),
        }
    }
}

impl Figure for Storage {
    type Spec = ();
    type Command = Command;
    type View = View;

    fn new((): ()) -> Self {
        let network = Sample::Town.network();
        let placement = Placement { tags: Vec::new(), ..Placement::new(&network, 10.0) };
        Self {
            chosen: network.find("C").unwrap_or(0),
            network,
            placement,
            player: Player::default(),
        }
    }

    fn apply(&mut self, command: Command) {
        match command {
            Command::Pick(node) if self.network.nodes().contains(&node) => self.chosen = node,
            Command::Pick(_) => {}
            Command::OneWay(on) => {
                self.network.graph.edges.iter_mut().for_each(|edge| edge.one_way = on)
            }
        }
    }

    fn press(&mut self, key: Key) -> bool {
        let count = self.network.vertices.len();
        key.arrow().map(|arrow| self.chosen = next_spot(self.chosen, count, arrow)).is_some()
    }

    fn view(&self) -> View {
        let Self { network, placement, chosen, .. } = self;
        let mut diagram = Diagram::new(network, placement, *chosen);
        diagram.chosen = Some(*chosen);
        for (node, look) in network.nodes().zip(&mut diagram.vertices) {
            look.speech = self.neighbours(node);
        }
        for (edge, look) in network.edges.iter().zip(&mut diagram.edges) {
            let leaves = edge.leads(*chosen, edge.to) || edge.leads(*chosen, edge.from);
            look.part = if leaves { Part::Tree } else { Part::Idle };
        }
        let label = format!("A graph of {}.", network.size_text());
        let vertices = network.vertices.len();
        View {
            picture: diagram.draw(&label),
            lists: self.lists(),
            matrix: self.matrix(),
            sentence: format!(
                "{} To find that out, the list reads {} and the matrix reads {vertices}.",
                self.neighbours(*chosen),
                match self.successors(*chosen).count() {
                    1 => "1 entry".into(),
                    count => format!("{count} entries"),
                }
            ),
            one_way: network.edges.iter().all(|edge| edge.one_way),
            vertices,
            edges: network.edges.len(),
            entries: network.arcs().len(),
            boxes: vertices * vertices,
        }
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }
}
