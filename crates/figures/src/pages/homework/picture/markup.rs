//! The picture as SVG that the page styles, and that can be pointed at.

use pathcore::{Node, Standing};

use super::{Part, Picture};
use crate::kit::{
    markup::{Element, element, layer, picture, pill},
    network::diagram::{Diagram, Spot},
    walkthrough::class_of,
};

impl Picture<'_> {
    /// `label` states the result.
    pub fn markup(&self, label: &str, cursor: Spot, editable: bool) -> Element {
        let (network, placement) = (&self.case.network, &self.case.placement);
        let weights = self.weights();
        // Some spot must take the focus, even if the cursor's weight is not on show.
        let is_shown = network.nodes().contains(&cursor)
            || editable && weights.iter().any(|weight| self.edge_spot(weight.0) == cursor);
        let cursor = if is_shown { cursor } else { network.start };
        let diagram =
            Diagram { network, placement, slide: None, cursor, chosen: self.chosen, editable };

        let all = 0..self.edges.len();
        let backdrop = self.case.is_crowded().then(|| {
            self.case.backdrop.get_or_init(|| diagram.lines(all.clone(), "faint")).clone()
        });
        let classes = all.map(|index| (index, self.edge_classes(index)));
        let drawn = classes.filter(|(_, classes)| !self.case.is_crowded() || !classes.is_empty());
        let lines = drawn.map(|(index, classes)| diagram.line(index, &classes));
        let weights = weights
            .iter()
            .map(|(index, at, text)| diagram.weight(*index, &self.edge_classes(*index), *at, text));
        let vertices = network
            .nodes()
            .map(|node| diagram.vertex(node, &self.vertex_classes(node), self.speech(node)));
        let badges = network.nodes().zip(&self.vertices).filter_map(|(node, look)| {
            let (at, text) = self.badge(node)?;
            Some(pill(&format!("badge {}", class_of(look.standing)), at, text))
        });
        picture(network.sheet.x, network.sheet.y, label)
            .child(layer("edges", backdrop.into_iter().chain(lines)))
            .child(element("g").set_if(!editable, "aria-hidden", true).children(weights))
            .child(element("g").children(vertices))
            .child(layer("tags", diagram.tags()))
            .child(layer("badges", badges))
    }

    fn edge_classes(&self, index: usize) -> String {
        let look = self.edges[index];
        let part = match look.part {
            Part::Idle => "",
            Part::Tentative => "tentative",
            Part::Tree => "tree",
            Part::Routed => "routed",
            Part::Cycle => "routed cycle",
        };
        let offering = if look.is_offering { " offering" } else { "" };
        [part, offering, if self.chosen == Some(self.edge_spot(index)) { " chosen" } else { "" }]
            .concat()
    }

    fn vertex_classes(&self, node: Node) -> String {
        let look = &self.vertices[node as usize];
        let marks = [
            (look.is_relaxed, " relaxed"),
            (look.is_current, " current"),
            (look.is_routed, " routed"),
        ];
        let marks = marks.into_iter().filter_map(|(holds, class)| holds.then_some(class));
        [class_of(look.standing)].into_iter().chain(marks).collect()
    }

    fn speech(&self, node: Node) -> String {
        let look = &self.vertices[node as usize];
        let standing = match look.standing {
            Standing::Unseen => "Not found",
            Standing::Open => "Waiting",
            Standing::Closed => "Taken",
        };
        let badge = look.badge.as_ref().map_or(String::new(), |badge| format!(": {badge}"));
        format!("{}. {standing}{badge}.", self.case.network.card(node).title)
    }
}
