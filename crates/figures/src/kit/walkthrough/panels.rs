//! What stands beside the picture: the container, the pseudocode and the narration.

use pathcore::Order;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Beat, Slide};
use crate::kit::markup::{Element, element};

/// A search's picture and what stands beside it.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Pane {
    pub picture: Element,
    pub panels: Panels,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Panels {
    pub container: Element,
    pub code: Element,
    pub narration: Element,
}

/// A sentence, with room kept for the `longest`. While the figure is `playing`, a screen reader
/// could not keep up and is told nothing.
pub fn narration(sentence: &str, longest: &str, playing: bool) -> Element {
    let live = element("p").set("aria-live", if playing { "off" } else { "polite" });
    let room = element("div").class("narration").set("data-longest", longest);
    room.child(live.set("aria-atomic", true).text(sentence))
}

/// The frontier. Each entry has its classes, its name and its priority.
pub fn container(
    order: Order,
    entries: impl Iterator<Item = (String, String, Option<String>)>,
) -> Element {
    let (title, exit) = match order {
        Order::Fifo => ("Queue", "front first"),
        Order::Lifo => ("Stack", "top first"),
        Order::LowestF => ("Priority queue", "lowest sum first"),
        Order::LowestG => ("Priority queue", "cheapest first"),
        Order::LowestH => ("Priority queue", "lowest heuristic first"),
    };
    let entries = entries.map(|(classes, name, key)| {
        element("li")
            .class(classes)
            .child(element("span").text(name))
            .children(key.map(|key| element("b").text(format_args!(" {key}"))))
    });
    let heading = [element("b").text(title), element("span").text(format_args!(" {exit}"))];
    element("div")
        .class("container")
        .child(element("p").children(heading))
        .child(element("ol").set("aria-label", title).children(entries))
}

/// Pseudocode. Each line has its depth and three parts, of which the second stands out.
pub fn listing<'a>(lines: impl IntoIterator<Item = (u8, [&'a str; 3])>, running: usize) -> Element {
    let items = lines.into_iter().enumerate().map(|(index, (depth, [before, varying, after]))| {
        element("li")
            .set("style", format_args!("--depth:{depth}"))
            .set_if(index == running, "aria-current", "step")
            .text(before)
            .children((!varying.is_empty()).then(|| element("em").text(varying)))
            .text(after)
    });
    element("ol").class("code").set("aria-label", "Pseudocode").children(items)
}

impl Slide<'_> {
    pub fn panels(self, playing: bool) -> Panels {
        let narration = narration(&self.narration(), &self.of.longest_narration, playing);
        Panels { container: self.container(), code: self.code(), narration }
    }

    fn container(self) -> Element {
        let of = self.of;
        let entries = self.frontier().into_iter().map(|path| {
            let key = of.priority(&path).map(|key| of.cost_text(key));
            (self.marks(path.node).classes(), of.name(path.node).into(), key)
        });
        container(of.order(), entries)
    }

    fn code(self) -> Element {
        let (which, test) = match self.of.order() {
            Order::Fifo => ("that has waited longest", "the first"),
            Order::Lifo => ("that was found last", "the newest"),
            Order::LowestF => ("with the lowest sum", "the best yet"),
            Order::LowestG => ("with the lowest cost so far", "the best yet"),
            Order::LowestH => ("with the lowest heuristic", "the first"),
        };
        // The words that differ from one search to another stand out.
        let expand = format!("expand the {} ", self.of.vocabulary.noun);
        let lines = [
            (0, ["put the start on the frontier, at cost 0", "", ""]),
            (0, ["while the frontier is not empty:", "", ""]),
            (1, [&expand, which, ""]),
            (1, ["if it is the goal: walk back, and stop", "", ""]),
            (1, ["for each neighbour not yet expanded:", "", ""]),
            (2, ["try cost so far + cost of the step", "", ""]),
            (2, ["if it is ", test, ": keep it, point back"]),
        ];
        listing(lines, self.line())
    }

    /// The furthest line of the pseudocode that this beat carries out.
    fn line(self) -> usize {
        let relaxations = self.relaxations();
        match self.beat {
            Beat::Begin => 0,
            Beat::End if self.route().is_empty() => 1,
            Beat::Expand(_) if self.current() != self.of.goal() => 2,
            Beat::Expand(_) | Beat::Back(_) | Beat::End => 3,
            Beat::Relax(_) if relaxations.is_empty() => 4,
            Beat::Relax(_) if relaxations.iter().all(|path| !path.effect.is_accepted()) => 5,
            Beat::Relax(_) => 6,
        }
    }
}
