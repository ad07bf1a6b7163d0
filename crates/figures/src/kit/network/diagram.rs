//! A graph as SVG, with or without a search on it.

use pathcore::{Node, Order, Relaxation, Standing};

use super::{
    Network,
    guess::STRIDE,
    placement::{Placement, RADIUS, half_width, label},
    weight_text,
};
use crate::kit::{
    markup::{Element, arrowhead, element, layer, pair, picture, pill, struck, tile},
    picture::Point,
    walkthrough::{Beat, Slide, class_of},
    words,
};

/// Something to point at: the vertices are numbered first, and then the edges.
pub type Spot = u32;

pub struct Diagram<'a> {
    pub network: &'a Network,
    pub placement: &'a Placement,
    pub slide: Option<Slide<'a>>,
    /// The spot that the keyboard reaches first.
    pub cursor: Spot,
    pub chosen: Option<Spot>,
    /// Whether edges can be picked too.
    pub editable: bool,
}

impl Diagram<'_> {
    /// `describe` speaks for each vertex.
    pub fn draw(&self, result: &str, describe: impl Fn(Node) -> String) -> Element {
        let Self { network, placement, .. } = self;
        let edges = 0..network.edges.len();
        let looks: Vec<String> = edges.clone().map(|index| self.edge_classes(index)).collect();
        let weights = edges.clone().map(|index| {
            self.weight(
                index,
                &looks[index],
                placement.weights[index],
                &weight_text(network.edges[index].weight),
            )
        });
        let classes = |node| self.slide.map_or(String::new(), |slide| slide.classes(node));
        let vertices =
            network.nodes().map(|node| self.vertex(node, &classes(node), describe(node)));

        let badges = network.nodes().filter_map(|node| self.badge(node));
        picture(network.sheet.x, network.sheet.y, result)
            .child(layer("edges", edges.map(|index| self.line(index, &looks[index]))))
            .child(layer("aim", self.aim()))
            .child(layer("ruler", self.ruler()))
            .child(element("g").set_if(!self.editable, "aria-hidden", true).children(weights))
            .child(element("g").children(vertices))
            .child(layer("tags", self.tags().filter(|_| self.slide.is_some())))
            .child(layer("badges", badges))
            .child(layer("offers", self.beaten().into_iter().flatten()))
    }

    fn spot(&self, spot: Spot, speech: String) -> Element {
        element("g")
            .set("data-spot", spot)
            .set("role", "button")
            .set("tabindex", if spot == self.cursor { 0 } else { -1 })
            .set("aria-label", speech)
            .set_if(self.editable, "aria-pressed", self.chosen == Some(spot))
            .child(element("circle").class("reach").set("r", 26))
    }

    pub fn tags(&self) -> impl Iterator<Item = Element> {
        self.placement.tags.iter().map(|&(word, at)| element("text").at(at).text(word))
    }

    pub fn vertex(&self, node: Node, classes: &str, speech: String) -> Element {
        let (at, name) = self.network.shape(node);
        let width = 2.0 * half_width(name);

        let chosen = if self.chosen == Some(node) { " chosen" } else { "" };
        let long = if width > 2.0 * RADIUS { " long" } else { "" };
        self.spot(node, speech)
            .class(format_args!("vertex {classes}{chosen}{long}"))
            .at(at)
            .child(tile("state", width, 2.0 * RADIUS, RADIUS))
            .child(element("text").text(label(name)))
            .child(tile("ring", width + 10.0, 2.0 * RADIUS + 10.0, RADIUS + 5.0))
    }

    pub fn line(&self, index: usize, classes: &str) -> Element {
        self.lines([index].into_iter(), classes)
    }

    /// Edges that look alike, in one path and their arrowheads in another.
    pub fn lines(&self, edges: impl Iterator<Item = usize>, classes: &str) -> Element {
        let (mut lines, mut heads) = (String::new(), String::new());
        for index in edges {
            let [from, one, other, to] = self.placement.curves[index].0.map(pair);
            lines += &format!("M{from}C{one} {other} {to}");
            heads.extend(
                self.placement
                    .arrow(self.network, index)
                    .map(|[neck, tip]| arrowhead(neck, tip, 12.0)),
            );
        }
        let heads = (!heads.is_empty()).then(|| element("path").class("head").set("d", heads));
        element("g")
            .class(format_args!("edge {classes}"))
            .child(element("path").set("d", lines))
            .children(heads)
    }

    pub fn weight(&self, index: usize, classes: &str, middle: Point, text: &str) -> Element {
        let edge = &self.network.edges[index];
        if !self.editable {
            return pill(&format!("weight {classes}"), middle, text);
        }
        let speech = format!("Edge {}, weight {text}", self.network.edge_name(edge));
        let width = 12.0 + 8.5 * text.len() as f32;
        self.spot((self.network.vertices.len() + index) as Spot, speech)
            .class(format_args!("pill weight {classes}"))
            .at(middle)
            .child(tile("face", width.max(24.0), 24.0, 7.0))
            .child(element("text").text(text))
            .child(tile("ring", width.max(24.0) + 6.0, 30.0, 10.0))
    }

    /// The edge along which an offer came. Only its cost tells parallel edges apart.
    fn carrier(&self, offer: &Relaxation) -> Option<usize> {
        let from = offer.from?;
        let weight = offer.cost - self.slide?.held(from)?.cost;
        self.network
            .edges
            .iter()
            .position(|edge| edge.leads(from, offer.node) && edge.weight == weight)
    }

    fn edge_classes(&self, index: usize) -> String {
        let edge = &self.network.edges[index];
        let spot = (self.network.vertices.len() + index) as Spot;
        let Some(slide) = self.slide else {
            let leaves = |from| edge.leads(from, edge.to) || edge.leads(from, edge.from);
            return if self.chosen.is_some_and(leaves) { "tree" } else { "" }.into();
        };
        let carried = |offer: &Relaxation| self.carrier(offer) == Some(index);
        let held = [edge.from, edge.to].into_iter().filter_map(|end| slide.held(end)).find(carried);
        let part = match held {
            Some(held) if slide.route().iter().skip(1).any(|&on| on == held.node) => "routed",
            Some(held) if slide.standing(held.node) == Standing::Closed => "tree",
            Some(_) => "tentative",
            None => "",
        };
        let offering = if slide.offers().iter().any(carried) { " offering" } else { "" };
        [part, offering, if self.chosen == Some(spot) { " chosen" } else { "" }].concat()
    }

    /// The number that decides a vertex's turn, or else the turn that it had.
    fn badge(&self, node: Node) -> Option<Element> {
        let slide = self.slide?;
        let (of, standing) = (slide.of, slide.standing(node));
        let cost = slide.held(node).map_or("∞".into(), |held| of.cost_text(held.cost));
        let guess = of.cost_text(of.guesses[node as usize]);
        let text = match of.order() {
            Order::LowestF => format!("{cost}+{guess}"),
            Order::LowestG => cost,
            Order::LowestH => guess,
            Order::Fifo | Order::Lifo => {
                words::ordinal(of.replay.last_expanded(node, slide.taken())?)
            }
        };
        Some(pill(
            &format!("badge {}", class_of(standing)),
            self.placement.badges[node as usize],
            &text,
        ))
    }

    fn measures(&self) -> bool {
        let aims = self.slide.is_some_and(|slide| slide.of.order().reads_heuristic());
        aims && self.network.to_scale
    }

    /// The length that counts as 1, so that the reader can check the guesses by eye.
    fn ruler(&self) -> Option<Element> {
        let bar = element("path").set("d", format_args!("M0 -4v4h-{STRIDE}v-4"));
        let words = element("text").set("x", -STRIDE / 2.0).set("y", -11).text("length 1");
        let corner = element("g").at(self.network.sheet.shifted(-8.0, -6.0));
        self.measures().then(|| corner.child(bar).child(words))
    }

    /// The straight line that A* has just measured.
    fn aim(&self) -> Option<Element> {
        let slide = self.slide.filter(|_| self.measures())?;
        let from = slide.current().filter(|_| !matches!(slide.beat, Beat::Back(_)))?;
        let [from, to] = [from, self.network.goal?].map(|node| pair(self.network.at(node)));
        Some(element("path").set("d", format_args!("M{from}L{to}")))
    }

    /// Each offer that lost or was replaced in this beat, crossed out on the edge that it came by.
    fn beaten(&self) -> Option<Vec<Element>> {
        let slide = self.slide.filter(|slide| slide.of.reads_cost())?;
        let crossed = slide.offers().into_iter().filter_map(|offer| {
            let earlier = slide.of.replay.best(offer.node, offer.step - 1);
            let loser = if offer.effect.is_accepted() { earlier? } else { offer };
            let index = self.carrier(&loser)?;
            let at_end = self.network.edges[index].to == loser.node;
            let at =
                self.placement.curves[index].clear_of(self.network.shape(loser.node), at_end, 18.0);
            Some(struck(at, &slide.of.cost_text(loser.cost)))
        });
        Some(crossed.collect())
    }
}

/// Where an arrow key leads among `count` spots: on or back through the list, so that none is
/// out of reach however the graph is drawn.
pub fn next_spot(spot: Spot, count: usize, (across, down): (i32, i32)) -> Spot {
    (spot as i32 + across + down).rem_euclid(count as i32) as Spot
}
