//! One search of a sample graph, ready to be drawn at any position.

use pathcore::{Algorithm, Node, Query, Relaxation, Standing};

use super::{
    Network, SCALE, UNIT,
    diagram::{Diagram, Part, Spot, VertexLook},
    placement::Placement,
};
use crate::kit::{
    inspection::Inspection,
    markup::{Element, element, layer, pair, struck},
    walkthrough::{Beat, Slide, Vocabulary, Walkthrough, badge},
};

#[derive(Clone, Debug)]
pub struct Study {
    pub network: Network,
    pub search: Walkthrough,
    pub placement: Placement,
}

impl Study {
    pub fn new(network: Network, algorithm: Algorithm) -> Self {
        let names = network.vertices.iter().map(|vertex| vertex.name.clone()).collect();
        let words = Vocabulary { names, unit: UNIT, noun: "vertex", plural: "vertices" };
        let heuristic = |node: Node| network.vertices[node as usize].heuristic.unwrap_or(0);
        let query = Query::new(algorithm, network.start, network.goals.clone());
        let search = Walkthrough::new(&network.network(), &heuristic, query, words);
        let badge = if algorithm == Algorithm::AStar { 22.0 } else { 16.0 };
        Self { placement: Placement::new(&network, badge), network, search }
    }

    pub fn picture(&self, position: usize, cursor: Spot) -> Element {
        let Self { network, search, placement } = self;
        let (slide, mut diagram) =
            (search.slide(position), Diagram::new(network, placement, cursor));
        for node in network.nodes() {
            let best = slide.best(node);
            let cost = best.map_or("∞".into(), |path| search.cost_text(path.cost));
            let estimate = search.cost_text(search.estimates[node as usize]);
            let step = search.replay.last_expanded(node, slide.expanded());
            diagram.vertices[node as usize] = VertexLook {
                marks: slide.marks(node),
                badge: badge(search.order(), cost, estimate, step)
                    .map(|text| (placement.badges[node as usize], text)),
                speech: self.inspect(node, position).spoken(),
            };
            if let Some(index) = best.and_then(|path| self.last_edge(&path)) {
                diagram.edges[index].part = match slide.standing(node) {
                    _ if slide.route().iter().skip(1).any(|&on| on == node) => Part::Routed,
                    Standing::Closed => Part::Tree,
                    Standing::Open | Standing::Unseen => Part::Tentative,
                };
            }
        }
        for index in slide.relaxations().iter().filter_map(|path| self.last_edge(path)) {
            diagram.edges[index].is_relaxing = true;
        }
        if search.order().reads_heuristic() {
            diagram.guides = vec![layer("aim", self.aim(slide)), layer("ruler", [self.ruler()])];
        }
        diagram.draw(&search.conclusion()).child(layer("rejected", self.rejected(slide)))
    }

    pub fn inspect(&self, node: Node, position: usize) -> Inspection {
        self.search.slide(position).inspect(node, self.network.card(node))
    }

    /// No sample has parallel edges.
    fn last_edge(&self, path: &Relaxation) -> Option<usize> {
        let from = path.from?;
        self.network.edges.iter().position(|edge| edge.leads(from, path.node))
    }

    /// The length that counts as 1, so that the reader can check the heuristic by eye.
    fn ruler(&self) -> Element {
        let bar = element("path").set("d", format_args!("M0 -4v4h-{SCALE}v-4"));
        let words = element("text").set("x", -SCALE / 2.0).set("y", -11).text("length 1");
        element("g").at(self.network.extent.shifted(-8.0, -6.0)).child(bar).child(words)
    }

    /// The straight line from the vertex being expanded to the goal.
    fn aim(&self, slide: Slide) -> Option<Element> {
        let from = slide.current().filter(|_| !matches!(slide.beat, Beat::Back(_)))?;
        let [from, to] = [from, self.search.goal()?].map(|node| pair(self.network.at(node)));
        Some(element("path").set("d", format_args!("M{from}L{to}")))
    }

    /// The cost of each path that this beat rejected or replaced, crossed out on its last edge.
    fn rejected(&self, slide: Slide) -> Vec<Element> {
        let Self { network, search, placement } = self;
        let crossed_out = |path: Relaxation| {
            let earlier = search.replay.best(path.node, path.step - 1);
            let worse = if path.effect.is_accepted() { earlier? } else { path };
            let index = self.last_edge(&worse).filter(|_| search.order().reads_cost())?;
            let at_end = network.edges[index].to == worse.node;
            let at = placement.curves[index].clear_of(network.shape(worse.node), at_end, 18.0);
            Some(struck(at, &search.cost_text(worse.cost)))
        };
        slide.relaxations().into_iter().filter_map(crossed_out).collect()
    }
}
