//! The graph that the reader rebuilds, by pointer or keyboard.

mod edits;

use pathcore::{Algorithm, Node};
use pathfiles::graphs;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::kit::{
    figure::{Export, Figure, Key},
    history::History,
    network::{
        Network,
        diagram::{Diagram, Spot, next_spot},
        guess::Audit,
        hand::{self, Hand, Handling},
        link, plain_weight,
        samples::Sample,
        study::{BEATS_PER_SECOND, Pane, Study},
    },
    player::{Player, PlayerView},
    pointer::Pointer,
    readout::Readout,
    stamp::{Piece, Stamp, Tally},
};

/// How far Shift and an arrow key move a vertex.
const NUDGE: f32 = 12.0;

#[derive(Debug)]
pub struct Editor {
    study: Study,
    history: History<(Network, Piece)>,
    tally: Tally,
    piece: Piece,
    player: Player,
    hand: Hand,
    cursor: Spot,
    chosen: Option<Spot>,
    /// Whether the next vertex picked will be joined to the chosen one.
    joining: bool,
    /// What is in the weight's field, which may not be a weight yet.
    draft: String,
    /// Whether the last change was typing, so that more of it belongs to the same undo.
    typing: bool,
    refusal: Option<String>,
    alert: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    Algorithm(Algorithm),
    Pick(Spot),
    Unpick,
    AddVertex,
    Join,
    StartHere,
    GoalHere,
    Weight(String),
    /// Two-way, then one way, then the other.
    Turn,
    Remove,
    Undo,
    Redo,
    Reset,
    /// Starts afresh, with a cheap edge that the straight line knows nothing about.
    Tunnel,
    Dismiss,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub panes: [Pane; 1],
    pub runs: [Readout; 1],
    pub player: PlayerView,
    pub audit: Audit,
    /// Which controls to offer: `nothing`, `vertex`, `joining` or `edge`.
    pub mode: &'static str,
    pub chosen: String,
    pub draft: String,
    pub stamp: Stamp,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Why the last edit was not made.
    pub refusal: Option<String>,
    pub alert: Option<String>,
    pub spoken: &'static str,
}

impl Editor {
    fn vertex(&self) -> Option<Node> {
        self.chosen.filter(|spot| self.study.network.nodes().contains(spot))
    }

    fn edge(&self) -> Option<usize> {
        (self.chosen? as usize).checked_sub(self.study.network.vertices.len())
    }

    fn spots(&self) -> usize {
        self.study.network.vertices.len() + self.study.network.edges.len()
    }

    fn choose(&mut self, spot: Option<Spot>) {
        (self.chosen, self.joining) = (spot, false);
        self.cursor = spot.unwrap_or(self.cursor).min(self.spots() as Spot - 1);
        let weight = self.edge().map(|index| self.study.network.edges[index].weight);
        self.draft = weight.map_or(String::new(), plain_weight);
    }
}

impl Figure for Editor {
    type Spec = ();
    type Command = Edit;
    type View = View;

    fn new((): ()) -> Self {
        let study = Study::new(Sample::Town.network(), Algorithm::AStar);
        let mut player = Player::default();
        player.load(study.search.length(), BEATS_PER_SECOND);
        Self {
            cursor: study.network.start,
            study,
            history: History::default(),
            tally: Tally::default(),
            piece: 0,
            player,
            hand: Hand::default(),
            chosen: None,
            joining: false,
            draft: String::new(),
            typing: false,
            refusal: None,
            alert: None,
        }
    }

    fn apply(&mut self, edit: Edit) {
        self.hand.release();
        self.refusal = self.edit(edit).err();
    }

    fn point(&mut self, pointer: Pointer) -> bool {
        match hand::follow(&mut self.hand, pointer, &self.study.network, &self.study.placement) {
            Some(Handling::Pick(spot, _)) => self.apply(spot.map_or(Edit::Unpick, Edit::Pick)),
            Some(Handling::Move { vertex, to, is_first }) => {
                self.typing = false;
                self.shift(vertex, to, !is_first);
            }
            None => {}
        }
        self.hand.is_holding()
    }

    fn press(&mut self, key: Key) -> bool {
        let network = &self.study.network;
        match (key.arrow(), key.name.as_str()) {
            (Some((across, down)), _) if key.shift && network.nodes().contains(&self.cursor) => {
                let to =
                    network.at(self.cursor).shifted(across as f32 * NUDGE, down as f32 * NUDGE);
                self.typing = false;
                self.shift(self.cursor, to, false);
            }
            (Some(arrow), _) => {
                let count = if self.joining { network.vertices.len() } else { self.spots() };
                self.cursor = next_spot(self.cursor, count, arrow);
            }
            (_, "Delete" | "Backspace") => {
                self.choose(Some(self.cursor));
                self.apply(Edit::Remove);
            }
            (_, "Escape") if self.chosen.is_some() => self.apply(Edit::Unpick),
            _ => return false,
        }
        true
    }

    fn view(&self) -> View {
        let Self { study, player, chosen, .. } = self;
        let network = &study.network;
        let diagram =
            Diagram { chosen: *chosen, editable: true, ..study.diagram(player, self.cursor) };
        let (mode, name) = match (self.vertex(), self.edge()) {
            (Some(node), _) if self.joining => ("joining", network.name(node).into()),
            (Some(node), _) => ("vertex", network.name(node).into()),
            (_, Some(index)) => ("edge", network.edge_name(&network.edges[index])),
            _ => ("nothing", String::new()),
        };
        View {
            panes: [study.pane(player, &diagram)],
            runs: [study.search.slide(player.step()).readout()],
            player: player.view(),
            audit: network.audit(),
            mode,
            chosen: name,
            draft: self.draft.clone(),
            stamp: self.tally.stamp(self.piece, format!("A graph of {}", network.size_text())),
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
            refusal: self.refusal.clone(),
            alert: self.alert.clone(),
            spoken: if self.joining { "Pick the vertex to join it to." } else { "" },
        }
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }

    fn link(&self) -> Option<String> {
        let Study { network, search, .. } = &self.study;
        let untouched =
            *network == Sample::Town.network() && search.algorithm() == Algorithm::AStar;
        (!untouched).then(|| link::write(&self.study))
    }

    fn open_link(&mut self, link: &str) {
        let opened = link::read(link, true);
        self.alert = opened.as_ref().err().map(ToString::to_string);
        if let Ok((network, algorithm)) = opened {
            let is_first = !self.tally.has_changed();
            self.begin(network, algorithm);
            if is_first {
                self.history = History::default();
            }
            self.hand.release();
            self.choose(None);
        }
    }

    fn export(&self, kind: Export) -> Option<String> {
        match kind {
            Export::Link | Export::Work => Some(link::write(&self.study)),
            Export::File => Some(graphs::write(&self.study.network.named()).0),
            Export::Solved | Export::Steps | Export::Program(_) => None,
        }
    }
}
