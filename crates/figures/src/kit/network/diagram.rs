//! A graph as SVG. Each figure says how its vertices and edges look, and this draws them.

use pathcore::Node;

use super::{
    Network,
    placement::{Placement, RADIUS, half_width, label},
};
use crate::kit::{
    markup::{Element, arrowhead, element, layer, pair, picture, pill, tile},
    picture::Point,
    walkthrough::Marks,
};

/// Something to point at: the vertices are numbered first, and then the edges.
pub type Spot = u32;

pub struct Diagram<'a> {
    network: &'a Network,
    placement: &'a Placement,
    pub vertices: Vec<VertexLook>,
    pub edges: Vec<EdgeLook>,
    /// The edges whose weights are shown, each with the place for it.
    pub weights: Vec<(usize, Point)>,
    /// Every edge, drawn once. With it, only the edges in play are drawn again.
    pub backdrop: Option<Element>,
    /// Layers between the edges and the vertices.
    pub guides: Vec<Element>,
    /// The spot that the keyboard reaches first.
    pub cursor: Spot,
    pub chosen: Option<Spot>,
    /// Whether edges can be picked too.
    pub is_editable: bool,
}

#[derive(Clone, Debug, Default)]
pub struct VertexLook {
    pub marks: Marks,
    pub badge: Option<(Point, String)>,
    /// What a screen reader says.
    pub speech: String,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct EdgeLook {
    pub part: Part,
    pub is_relaxing: bool,
}

/// What an edge is to the search, the least prominent first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    #[default]
    Idle,
    Tentative,
    Tree,
    Routed,
    Cycle,
}

impl<'a> Diagram<'a> {
    /// With no search on it.
    pub fn new(network: &'a Network, placement: &'a Placement, cursor: Spot) -> Self {
        Self {
            network,
            placement,
            vertices: vec![VertexLook::default(); network.vertices.len()],
            edges: vec![EdgeLook::default(); network.edges.len()],
            weights: placement.weights.iter().copied().enumerate().collect(),
            backdrop: None,
            guides: Vec::new(),
            cursor,
            chosen: None,
            is_editable: false,
        }
    }

    /// `label` is its text alternative.
    pub fn draw(mut self, label: &str) -> Element {
        let Self { network, placement, .. } = self;
        // Some spot must take the focus, even if the cursor's weight is not on show.
        let is_on_weight = self.weights.iter().any(|it| self.edge_spot(it.0) == self.cursor);
        if !(network.nodes().contains(&self.cursor) || self.is_editable && is_on_weight) {
            self.cursor = network.start;
        }
        let (backdrop, guides) = (self.backdrop.take(), std::mem::take(&mut self.guides));
        let has_backdrop = backdrop.is_some();
        let lines = (0..self.edges.len()).filter_map(|index| {
            let classes = self.edge_classes(index);
            (!has_backdrop || !classes.is_empty()).then(|| self.lines(index..index + 1, &classes))
        });
        let weights = self.weights.iter().map(|&(index, at)| self.weight(index, at));
        let tags = placement.tags.iter().map(|&(word, at)| element("text").at(at).text(word));
        let badges = self.vertices.iter().filter_map(|VertexLook { marks, badge, .. }| {
            badge.as_ref().map(|(at, text)| pill(&format!("badge {}", marks.state), *at, text))
        });
        picture(network.extent.x, network.extent.y, label)
            .child(layer("edges", backdrop.into_iter().chain(lines)))
            .children(guides)
            .child(element("g").set_if(!self.is_editable, "aria-hidden", true).children(weights))
            .child(element("g").children(network.nodes().map(|node| self.vertex(node))))
            .child(layer("tags", tags))
            .child(layer("badges", badges))
    }

    pub fn edge_spot(&self, index: usize) -> Spot {
        (self.vertices.len() + index) as Spot
    }

    /// Edges that look alike, in one path and their arrowheads in another.
    pub fn lines(&self, edges: std::ops::Range<usize>, classes: &str) -> Element {
        let (mut lines, mut heads) = (String::new(), String::new());
        for index in edges {
            let [from, one, other, to] = self.placement.curves[index].0.map(pair);
            lines += &format!("M{from}C{one} {other} {to}");
            let arrow = self.placement.arrow(self.network, index);
            heads.extend(arrow.map(|[neck, tip]| arrowhead(neck, tip, 12.0)));
        }
        let heads = (!heads.is_empty()).then(|| element("path").class("head").set("d", heads));
        element("g")
            .class(format_args!("edge {classes}"))
            .child(element("path").set("d", lines))
            .children(heads)
    }

    fn spot(&self, spot: Spot, speech: &str) -> Element {
        element("g")
            .set("data-spot", spot)
            .set("role", "button")
            .set("tabindex", if spot == self.cursor { 0 } else { -1 })
            .set("aria-label", speech)
            .set_if(self.is_editable, "aria-pressed", self.chosen == Some(spot))
            .child(element("circle").class("reach").set("r", 26))
    }

    fn vertex(&self, node: Node) -> Element {
        let ((at, name), look) = (self.network.shape(node), &self.vertices[node as usize]);
        let width = 2.0 * half_width(name);
        let chosen = if self.chosen == Some(node) { " chosen" } else { "" };
        let long = if width > 2.0 * RADIUS { " long" } else { "" };
        self.spot(node, &look.speech)
            .class(format_args!("vertex {}{chosen}{long}", look.marks.classes()))
            .at(at)
            .child(tile("state", width, 2.0 * RADIUS, RADIUS))
            .child(element("text").text(label(name)))
            .child(tile("ring", width + 10.0, 2.0 * RADIUS + 10.0, RADIUS + 5.0))
    }

    fn weight(&self, index: usize, middle: Point) -> Element {
        let (edge, classes) = (&self.network.edges[index], self.edge_classes(index));
        let text = self.network.text(edge.weight);
        if !self.is_editable {
            return pill(&format!("weight {classes}"), middle, &text);
        }
        let speech = format!("Edge {}, weight {text}", self.network.edge_name(edge));
        let width = (12.0 + 8.5 * text.len() as f32).max(24.0);
        self.spot(self.edge_spot(index), &speech)
            .class(format_args!("pill weight {classes}"))
            .at(middle)
            .child(tile("face", width, 24.0, 7.0))
            .child(element("text").text(text))
            .child(tile("ring", width + 6.0, 30.0, 10.0))
    }

    fn edge_classes(&self, index: usize) -> String {
        let part = match self.edges[index].part {
            Part::Idle => "",
            Part::Tentative => "tentative",
            Part::Tree => "tree",
            Part::Routed => "routed",
            Part::Cycle => "routed cycle",
        };
        let relaxing = if self.edges[index].is_relaxing { " relaxing" } else { "" };
        let chosen = if self.chosen == Some(self.edge_spot(index)) { " chosen" } else { "" };
        [part, relaxing, chosen].concat()
    }
}

/// Where an arrow key leads among `count` spots: on or back through the list, so that none is
/// out of reach however the graph is drawn.
pub fn next_spot(spot: Spot, count: usize, (across, down): (i32, i32)) -> Spot {
    (spot as i32 + across + down).rem_euclid(count as i32) as Spot
}
