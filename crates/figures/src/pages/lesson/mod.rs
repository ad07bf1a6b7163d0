//! Dijkstra one step at a time: the 8×5 grid that the chapters drive, and the quiz after it.

mod facts;
pub mod field;
mod moments;
mod quiz;
mod refund;
mod tour;

use pathcore::{Algorithm, Node};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::kit::{
    figure::{Figure, Key},
    inspection::Inspection,
    markup::Element,
    player::{Control, Player, PlayerView},
    readout::Readout,
    walkthrough::{Panels, Walkthrough},
};
use field::Field;

pub use facts::register;
pub use moments::{Facts, Moment};
pub use quiz::{Answer, Quiz};
pub use refund::Refund;

#[rustfmt::skip]
const ROWS: [&str; 5] = [
    "........",
    "..##~.#.",
    ".S.~~~G.",
    "...~~#..",
    ".#......",
];
const BEATS_PER_SECOND: f64 = 1.5;

#[derive(Debug)]
pub struct Lesson {
    field: Field,
    search: Walkthrough,
    player: Player,
    /// The moment of the chapter in view, to which the tour returns.
    chapter: Moment,
    tour: Option<usize>,
    cursor: Node,
    inspected: Option<Node>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// The reader has scrolled to the chapter about this moment.
    Chapter(Moment),
    Show(Moment),
    PlayFrom(Moment),
    /// Which picture, and which cell in it.
    Inspect(Option<(usize, Node)>),
    Pick(Node),
    StartTour,
    TourOn,
    TourBack,
    EndTour,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct View {
    pub picture: Element,
    pub panels: Panels,
    pub runs: [Readout; 1],
    pub player: PlayerView,
    pub inspection: Option<Inspection>,
    pub tour: Option<tour::TourView>,
}

impl Lesson {
    fn show(&mut self, moment: Moment) {
        if let Some(position) = self.position_of(moment) {
            self.player.seek(position);
        }
    }

    fn visit(&mut self, stop: Option<usize>) {
        self.tour = stop.filter(|&stop| stop < tour::STOPS.len());
        self.show(self.tour.map_or(self.chapter, |stop| tour::STOPS[stop].moment));
    }

    fn inspect(&self, node: Node) -> Inspection {
        let card = self.field.card(node);
        if self.field.grid.terrain(node).is_none() {
            return card;
        }
        self.search.slide(self.player.step()).inspect(node, card)
    }
}

impl Figure for Lesson {
    type Spec = ();
    type Command = Command;
    type View = View;

    fn new((): ()) -> Self {
        let field = Field::new(&ROWS);
        let search = field.search(Algorithm::Dijkstra, &field.grid.heuristic(&[field.goal]));
        let mut player = Player::default();
        player.load(search.length(), BEATS_PER_SECOND);
        let cursor = field.start;
        Self { field, search, player, chapter: Moment::End, tour: None, cursor, inspected: None }
    }

    fn apply(&mut self, command: Command) {
        match command {
            Command::Chapter(moment) => {
                // A reader who has scrolled on has left the tour.
                self.chapter = moment;
                self.visit(None);
            }
            Command::Show(moment) => self.show(moment),
            Command::PlayFrom(moment) => {
                self.show(moment);
                self.player.control(Control::Toggle);
            }
            Command::Inspect(spot) => {
                self.inspected =
                    spot.map(|spot| spot.1).filter(|node| self.field.nodes().contains(node));
            }
            Command::Pick(node) => {
                self.apply(Command::Inspect(Some((0, node))));
                self.cursor = self.inspected.unwrap_or(self.cursor);
            }
            Command::StartTour => self.visit(Some(0)),
            Command::TourOn => self.visit(self.tour.map(|stop| stop + 1)),
            Command::TourBack => self.visit(self.tour.map(|stop| stop.saturating_sub(1))),
            Command::EndTour => self.visit(None),
        }
    }

    fn reset(&mut self) {
        self.tour = None;
    }

    fn press(&mut self, key: Key) -> bool {
        let next = self.field.beside(self.cursor, &key);
        self.cursor = next.unwrap_or(self.cursor);
        next.is_some()
    }

    fn view(&self) -> View {
        let slide = self.search.slide(self.player.step());
        let [from, to] =
            [self.field.start, self.field.goal].map(|end| self.field.grid.cell(end).to_string());
        let describe = |node| self.inspect(node).spoken();
        View {
            picture: self.field.draw(slide, &self.search.conclusion(), self.cursor, describe),
            panels: slide.panels(self.player.is_playing()),
            runs: [Readout { from, to, ..slide.readout() }],
            player: self.player.view(),
            inspection: self.inspected.map(|node| self.inspect(node)),
            tour: self.tour.map(tour::view),
        }
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }
}
