//! Any course's graph, under that course's rules.
//!
//! A `Draft` is what the reader chose, a `Case` is that worked out, and a `Stage` is its search at
//! one position of the player. The searches themselves are in the `course` crate.

mod attempt;
mod boxes;
mod case;
mod code;
mod columns;
mod command;
mod controls;
mod draft;
mod drawing;
mod examples;
mod exercise;
mod hand;
mod handout;
mod layout;
mod narration;
mod old_links;
mod picture;
mod revision;
mod stage;
mod table;
mod tree;
mod view;

use std::rc::Rc;

use course::Marking;
use exercises::{mark_order, sheets};
use pathcore::{Algorithm, Node};
use pathfiles::{
    Options,
    graphs::{self, GraphFile, Preview},
};

pub use command::{Command, Parsed, TableFormat};
pub use drawing::Stroke;
pub use examples::Example;
pub use exercise::Choice;
pub use view::View;

use crate::{
    build::Build,
    kit::{
        figure::{Export, Figure, Key},
        history::{History, Way},
        link::LONGEST_LINK,
        markup::Element,
        network::{
            diagram::{Spot, next_spot},
            samples::Sample,
        },
        picture::Point,
        player::Player,
        pointer::Pointer,
        stamp::{Piece, Tally},
        walkthrough::BEATS_PER_SECOND,
    },
};
use case::{Case, LIMITS, MOST_STEPS};
use draft::{Draft, MOST_BYTES};
use drawing::Bench;
use hand::{Hand, Handling};
use layout::Layout;
use stage::Stage;

/// A long search plays faster, so as to be over in this many seconds.
const LONGEST_SHOW: f64 = 120.0;
/// How far Shift and an arrow key move a vertex.
const NUDGE: f32 = 12.0;

pub fn register(build: &mut impl Build) {
    build.figure::<Homework>("homework");
    build.facts("homework_link", |[sample]: [Sample; 1]| {
        Ok(Draft::of(&sample.network(), Algorithm::AStar).link())
    });
    build.facts("homework_limits", |_: [(); 0]| Ok([LIMITS.vertices, LIMITS.edges, MOST_STEPS]));
}

#[derive(Debug)]
pub struct Homework {
    /// What the page opened with.
    example: Example,
    draft: Draft,
    /// Its graph is the last that could be read.
    case: Case,
    /// The text and choices that were last read, and what came of that.
    read: (String, Options, Result<Rc<GraphFile>, String>),
    /// The top of that text's table, if it is one.
    preview: Option<Preview>,
    marking: Option<Marking>,
    memo: view::Memo,
    player: Player,
    hand: Hand,
    cursor: Spot,
    inspected: Option<Node>,
    is_drawing: bool,
    bench: Bench,
    format: TableFormat,
    /// What is ready to be printed, until the next change.
    handout: Option<Element>,
    /// The address of the page, for the links on a class's sheets.
    page: String,
    /// The link to the figure as it stands, at any length.
    code: Option<String>,
    /// The same for other people, who must not get an attempt at a problem.
    shared: Option<String>,
    /// The same as it opens, which needs no remembering.
    untouched: Option<String>,
    tally: Tally,
    piece: Piece,
    alert: Option<String>,
    history: History<(Draft, Piece)>,
    /// Whether the last change was a reset. It and the graph that follows are undone as one.
    was_reset: bool,
}

impl Homework {
    /// The draft's text, read.
    fn reading(&mut self) -> Result<Rc<GraphFile>, String> {
        let Draft { text, options, .. } = &self.draft;
        if (text, options) != (&self.read.0, &self.read.1) {
            let (reading, preview) = graphs::read_with_preview(text, options, &LIMITS);
            self.read = (text.clone(), options.clone(), reading.map(Rc::new).map_err(String::from));
            self.preview = preview;
        }
        self.read.2.clone()
    }

    /// Brings everything up to date with the draft.
    fn work_out(&mut self) {
        let exercise = self.exercise();
        self.case = match self.reading() {
            Ok(reading) => Case::new(reading, &mut self.draft),
            // The last graph stays on show, and the layout waits for a text that can be read.
            Err(_) => {
                let mut stand_in =
                    Draft { layout: Layout::of(&self.case.network, true), ..self.draft.clone() };
                Case::new(self.case.reading.clone(), &mut stand_in)
            }
        };
        self.case.set_exercise(exercise);
        self.memo = view::Memo::default();
        let length = self.search().map_or(0, case::Search::length);
        self.player.load_for(length, LONGEST_SHOW, BEATS_PER_SECOND);
        (self.cursor, self.inspected) = (self.case.network.start, None);
        self.hand.release();
        self.mark();
        self.note_change();
    }

    fn mark(&mut self) {
        let search = self.case.search.as_ref().ok().filter(|_| self.read.2.is_ok());
        self.marking = search.and_then(|search| {
            mark_order(&self.case.problem(), &search.record, &self.draft.answer)
        });
    }

    fn note_change(&mut self) {
        self.code = self.draft.link();
        let is_attempted = !self.draft.answer.is_empty() || !self.draft.attempt.is_empty();
        let (answer, attempt, is_checked) = Default::default();
        self.shared = match self.draft.is_answer_hidden && is_attempted {
            true => Draft { answer, attempt, is_checked, ..self.draft.clone() }.link(),
            false => self.code.clone(),
        };
        (self.handout, self.was_reset) = (None, false);
        self.tally.change();
    }

    /// `None` if it cannot run, or its answer is hidden.
    fn search(&self) -> Option<&case::Search> {
        self.case.search.as_ref().ok().filter(|_| !self.draft.is_answer_hidden)
    }

    fn stage(&self) -> Option<Stage<'_>> {
        self.search().map(|search| Stage::new(&self.case, search, self.player.step()))
    }

    fn spots(&self) -> usize {
        self.case.network.vertices.len() + self.case.network.edges.len()
    }

    /// Adopts an example, a link or a wholly new text, which is stored apart from what it replaces.
    fn begin(&mut self, draft: Draft) {
        if draft != self.draft {
            (self.draft, self.piece) = (draft, self.tally.new_piece());
        }
    }

    fn draw(&mut self, stroke: Stroke) {
        self.apply(Command::Draw(stroke));
    }

    fn inspect(&mut self, spot: Option<Spot>) {
        self.inspected = spot.filter(|spot| self.case.network.nodes().contains(spot));
    }

    fn travel(&mut self, way: Way) {
        let mut present = (self.draft.clone(), self.piece);
        self.history.travel(way, |other| std::mem::replace(&mut present, other));
        (self.draft, self.piece) = present;
        self.bench.clear();
        self.work_out();
    }

    /// `finish_moving` must follow.
    fn move_vertex(&mut self, vertex: Node, to: Point, is_first: bool) {
        if is_first {
            self.history.record((self.draft.clone(), self.piece));
            self.bench.stop_typing();
        }
        self.case.network.place(vertex, to);
        self.inspected = None;
    }

    fn finish_moving(&mut self) {
        self.case.relabel(false);
        self.draft.layout = Layout::of(&self.case.network, true);
        self.tally.edit();
        self.note_change();
    }

    fn tap(&mut self, spot: Option<Spot>, at: Point) {
        match spot {
            _ if !self.is_drawing => self.inspect(spot),
            Some(spot) => self.draw(Stroke::Pick(spot)),
            None if self.bench.is_joining => self.draw(Stroke::Unpick),
            None => self.draw(Stroke::AddVertexAt(at)),
        }
    }
}

impl Figure for Homework {
    type Spec = Example;
    type Command = Command;
    type View = View;

    fn new(example: Example) -> Self {
        let mut draft = example.draft();
        let (reading, preview) = graphs::read_with_preview(&draft.text, &draft.options, &LIMITS);
        let reading = Rc::new(reading.expect("an example"));
        let case = Case::new(reading.clone(), &mut draft);
        let mut player = Player::default();
        player.load(case.search.as_ref().map_or(0, case::Search::length), BEATS_PER_SECOND);
        Self {
            read: (draft.text.clone(), draft.options.clone(), Ok(reading)),
            example,
            preview,
            marking: None,
            memo: view::Memo::default(),
            player,
            hand: Hand::default(),
            cursor: case.network.start,
            inspected: None,
            is_drawing: false,
            bench: Bench::default(),
            format: TableFormat::Markdown,
            handout: None,
            page: "homework.html".into(),
            code: draft.link(),
            shared: draft.link(),
            untouched: draft.link(),
            tally: Tally::default(),
            piece: 0,
            alert: None,
            history: History::default(),
            was_reset: false,
            draft,
            case,
        }
    }

    fn apply(&mut self, command: Command) {
        match command {
            Command::Refuse(reason) => self.alert = Some(reason),
            command => self.obey(command),
        }
        self.history.trim(8 * MOST_BYTES, |(draft, _)| draft.text.len());
    }

    fn reset(&mut self) {
        self.apply(Command::Reset);
    }

    fn point(&mut self, pointer: Pointer) -> bool {
        let was_dragging = self.hand.is_dragging();
        match hand::follow(&mut self.hand, pointer, &self.case.network, &self.case.placement) {
            Some(Handling::Pick(spot, at)) => self.tap(spot, at),
            Some(Handling::Move { vertex, to, is_first }) => {
                self.move_vertex(vertex, to, is_first);
                self.case.relabel(true);
            }
            None if was_dragging && !self.hand.is_dragging() => self.finish_moving(),
            None => {}
        }
        self.hand.is_holding()
    }

    fn press(&mut self, key: Key) -> bool {
        let network = &self.case.network;
        match (key.arrow(), key.name.as_str()) {
            (Some((across, down)), _) if key.shift && network.nodes().contains(&self.cursor) => {
                let to =
                    network.at(self.cursor).shifted(across as f32 * NUDGE, down as f32 * NUDGE);
                self.move_vertex(self.cursor, to, true);
                self.finish_moving();
            }
            (Some(arrow), _) => {
                let has_weights =
                    self.is_drawing && !self.bench.is_joining && !self.case.is_crowded();
                let count = if has_weights { self.spots() } else { network.vertices.len() };
                self.cursor = next_spot(self.cursor, count, arrow);
            }
            (_, "Delete" | "Backspace") if self.is_drawing => {
                self.bench.clear();
                self.draw(Stroke::Pick(self.cursor));
                self.draw(Stroke::Remove);
            }
            (_, "Escape") if self.bench.chosen.is_some() => self.draw(Stroke::Unpick),
            _ => return false,
        }
        true
    }

    fn view(&self) -> View {
        View::of(self)
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }

    fn link(&self) -> Option<String> {
        self.export(Export::Link).filter(|_| self.shared != self.untouched)
    }

    fn open_link(&mut self, link: &str) {
        let opened = Draft::open(link);
        self.alert = opened.as_ref().err().map(ToString::to_string);
        if let Ok(draft) = opened {
            if self.tally.has_changed() {
                self.history.record((self.draft.clone(), self.piece));
            }
            self.begin(draft);
            self.bench.clear();
            self.work_out();
        }
    }

    /// Whether it is being drawn on, the format of its tables, and any vertex that is inspected.
    fn pose(&self) -> Vec<u64> {
        let mut pose = vec![self.is_drawing.into(), self.format as u64];
        pose.extend(self.inspected.map(u64::from));
        if pose == [0, 0] { Vec::new() } else { pose }
    }

    fn set_pose(&mut self, pose: &[u64]) {
        let [is_drawing, format, inspected @ ..] = pose else { return };
        self.is_drawing = *is_drawing == 1;
        self.format = *TableFormat::ALL.get(*format as usize).unwrap_or(&self.format);
        self.inspect(inspected.first().and_then(|&node| node.try_into().ok()));
    }

    fn export(&self, kind: Export) -> Option<String> {
        match kind {
            Export::Link => self.shared.clone().filter(|code| code.len() <= LONGEST_LINK),
            Export::Work if self.draft.text.trim().is_empty() => Some(String::new()),
            Export::Work => self.code.clone(),
            Export::File => Some(self.draft.text.clone()),
            Export::Steps => {
                let search = self.search().filter(|_| self.read.2.is_ok())?;
                let (problem, format) = (self.case.problem(), self.format.parts().0);
                Some(problem.export(&search.record, self.draft.shape(), format).ok()?.collect())
            }
            Export::Markdown => {
                Some(sheets::markdown(&self.class_set()?, self.draft.shape(), &self.page))
            }
            Export::Latex => {
                Some(sheets::latex(&self.class_set()?, self.draft.shape(), &self.page))
            }
            _ => None,
        }
    }
}
