//! A worked example: one or two searches of a fixed graph, on one clock.

use pathcore::{Algorithm, Effect, Node};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{diagram::next_spot, samples::Sample, study::Study};
use crate::kit::{
    figure::{Figure, Key},
    inspection::Inspection,
    markup::{Element, element},
    player::{Player, PlayerView},
    readout::Readout,
    walkthrough::{BEATS_PER_SECOND, Beat, Pane, Slide},
};

#[derive(Debug)]
pub struct Demo {
    studies: Vec<Study>,
    player: Player,
    cursor: Node,
    /// Which picture, and which vertex in it.
    inspected: Option<(usize, Node)>,
}

#[derive(Debug, Deserialize)]
pub struct Spec {
    graph: Sample,
    searches: Vec<Algorithm>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Show(Event),
    Inspect(Option<(usize, Node)>),
    Pick(Node),
}

/// What the prose can point at in the first search: the first time that each of these happens.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Event {
    FirstRelaxations,
    DeadEnd,
    Improvement,
    GoalReached,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub panes: Vec<Pane>,
    pub runs: Vec<Readout>,
    /// What a recursive depth-first search would have on its call stack.
    pub calls: Element,
    pub facts: Vec<Facts>,
    /// Whether some edge costs less than its length in the picture.
    pub has_short_cut: bool,
    pub player: PlayerView,
    pub inspection: Option<Inspection>,
}

/// What the prose may quote about a search.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Facts {
    /// The vertices expanded, in order.
    order: Vec<String>,
    route: Vec<String>,
    /// The vertex that has just been expanded.
    current: Option<String>,
    /// A vertex whose path has just been improved, with the old cost and the new.
    improved: Option<(String, f64, f64)>,
    /// The cost of the best path to the goal so far.
    goal: Option<f64>,
}

impl Event {
    fn happens(self, slide: Slide) -> bool {
        let relaxations = slide.relaxations();
        match self {
            Self::FirstRelaxations => !relaxations.is_empty(),
            Self::DeadEnd => matches!(slide.beat, Beat::Relax(_)) && relaxations.is_empty(),
            Self::Improvement => relaxations.iter().any(|path| path.effect == Effect::Improved),
            Self::GoalReached => relaxations.iter().any(|path| Some(path.node) == slide.of.goal()),
        }
    }
}

fn facts(slide: Slide) -> Facts {
    let of = slide.of;
    let name = |&node: &Node| of.name(node).to_owned();
    let improved = slide
        .relaxations()
        .into_iter()
        .find(|path| path.effect == Effect::Improved)
        .and_then(|path| Some((name(&path.node), of.real(path.old_cost?), of.real(path.cost))));
    Facts {
        order: of.replay.expansions(usize::MAX).map(|expansion| name(&expansion.of.node)).collect(),
        route: of.route().iter().map(name).collect(),
        current: slide.current().as_ref().map(name),
        improved,
        goal: of.goal().and_then(|goal| slide.best(goal)).map(|best| of.real(best.cost)),
    }
}

fn calls(slide: Slide) -> Element {
    let (replay, step) = (&slide.of.replay, slide.expanded());
    let open = replay
        .expansion(step)
        .map_or(Vec::new(), |expansion| replay.path_to(expansion.of.node, step));
    let calls = open.iter().map(|&node| element("li").text(slide.of.name(node)));
    element("ol").set("aria-label", "Calls to visit that have not returned").children(calls)
}

impl Figure for Demo {
    type Spec = Spec;
    type Command = Command;
    type View = View;

    fn new(spec: Spec) -> Self {
        let study = |&algorithm: &Algorithm| Study::new(spec.graph.network(), algorithm);
        let studies: Vec<_> = spec.searches.iter().map(study).collect();
        let mut player = Player::default();
        let length = studies.iter().map(|study| study.search.length()).max();
        player.load(length.unwrap_or(0), BEATS_PER_SECOND);
        Self { cursor: spec.graph.network().start, studies, player, inspected: None }
    }

    fn apply(&mut self, command: Command) {
        let first = &self.studies[0];
        match command {
            Command::Show(event) => {
                if let Some(position) = first.search.first(|slide| event.happens(slide)) {
                    self.player.seek(position);
                }
            }
            Command::Inspect(spot) => self.inspected = spot,
            Command::Pick(node) if first.network.nodes().contains(&node) => self.cursor = node,
            Command::Pick(_) => {}
        }
    }

    fn press(&mut self, key: Key) -> bool {
        let count = self.studies[0].network.vertices.len();
        key.arrow().map(|arrow| self.cursor = next_spot(self.cursor, count, arrow)).is_some()
    }

    fn view(&self) -> View {
        let Self { studies, player, .. } = self;
        let slides = || studies.iter().map(|study| study.search.slide(player.step()));
        let pane = |study: &Study| Pane {
            picture: study.picture(player.step(), self.cursor),
            panels: study.search.slide(player.step()).panels(player.is_playing()),
        };
        let network = &studies[0].network;
        let inspection = self.inspected.and_then(|(board, node)| {
            let study = studies.get(board).filter(|study| study.network.nodes().contains(&node))?;
            Some(Inspection { board, ..study.inspect(node, player.step()) })
        });
        View {
            panes: studies.iter().map(pane).collect(),
            runs: slides().map(Slide::readout).collect(),
            calls: calls(studies[0].search.slide(player.step())),
            facts: slides().map(facts).collect(),
            has_short_cut: network
                .edges
                .iter()
                .any(|edge| edge.weight < network.straight_line(edge.from, edge.to)),
            player: player.view(),
            inspection,
        }
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }
}
