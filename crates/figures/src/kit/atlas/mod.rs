//! Figures on the map of the United States. Those on a page all follow one trip, so one [`Atlas`]
//! does the steering and the playing, and a [`Subject`] decides what is searched and drawn.

pub mod facts;
pub mod marks;
pub mod places;
mod race;
mod steering;
mod subject;
pub mod terrain;
mod trip;
mod view;

use pathcore::{Algorithm, Cell, End};
use serde::Deserialize;

use crate::kit::{
    figure::{Export, Figure, Key},
    picture::{Lens, Scene, Surface},
    player::{Control, Player},
    pointer::Pointer,
    run::{self, paint},
};
use marks::THEME;
use places::Named;
use steering::Steering;

pub use marks::Frame;
pub use race::Race;
pub use steering::{Handle, Request};
pub use subject::{Facts, Role, Spec, Subject};
pub use terrain::Map;
pub use trip::{Journey, Trip};
pub use view::View;

pub struct Atlas<S> {
    spec: S,
    trip: Trip,
    /// The last trip that the reader chose.
    own: Option<Trip>,
    subject: Box<dyn Subject>,
    steering: Steering,
    player: Player,
    /// The board shown alone, if any.
    enlarged: Option<usize>,
    alert: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// Takes up another figure's trip.
    Follow(Journey),
    From(Named),
    To(Named),
    /// A trip that the prose talks about, on the main map.
    Visit(Named, Named),
    Reverse,
    Reset,
    YourTrip,
    /// Takes back the reader's own trip after a reload, as [`Export::Work`] gave it.
    Remember(String),
    Map(Map),
    Inspect(bool),
    Enlarge(usize),
    Dismiss,

    // For one subject or another.
    Algorithm(Algorithm),
    Weight(f64),
    AddLandmark,
    RemoveLandmark,
    Landmarks(usize),
}

impl<S> Atlas<S> {
    fn search(&mut self, dragging: bool) {
        // The fine map cannot keep up with a finger, so the main one answers until the drop.
        let stand_in = self.trip.map == Map::Fine && (dragging || !Map::Fine.is_loaded());
        self.subject.search(if stand_in { self.trip.on(Map::Main) } else { self.trip });
        self.player.load_for(run::longest(self.subject.runs()), self.subject.seconds(), 25.0);
    }

    fn send(&mut self, trip: Trip) {
        (self.trip, self.alert) = (trip, None);
        self.search(false);
        if self.subject.seconds() > 0.0 {
            self.player.control(Control::Autoplay);
        }
    }

    /// Sends the searches on a trip of the reader's own.
    fn choose(&mut self, trip: Trip) {
        self.own = Some(trip);
        self.send(trip);
    }

    fn glide(&mut self, trip: Trip, dragging: bool) {
        self.trip = trip;
        self.search(dragging);
        self.player.finish();
    }

    /// The trip as one board shows it, which may be backwards.
    fn seen_on(&self, board: usize, trip: Trip) -> Trip {
        if self.subject.role(board) == Role::Homeward { trip.reversed() } else { trip }
    }

    fn handles(&self, board: usize) -> Vec<(Handle, Cell)> {
        let trip = self.seen_on(board, self.trip);
        let ends =
            self.subject.role(board).ends().iter().map(|&end| (Handle::End(end), trip.end(end)));
        let landmarks = self.subject.landmarks(board).into_iter().enumerate();
        ends.chain(landmarks.map(|(index, cell)| (Handle::Landmark(index), cell))).collect()
    }

    fn obey(&mut self, board: usize, request: Request) {
        if self.subject.obey(board, request) {
            return self.glide(self.trip, false);
        }
        let ends = self.subject.role(board).ends();
        let seen = self.seen_on(board, self.trip);
        let moved = |end, cell| self.seen_on(board, seen.with_end(end, cell));
        match request {
            // A click on the start is a fumbled drag, not a wish to go nowhere.
            Request::Pick(cell, _) if ends.contains(&End::Goal) && cell != seen.end(End::Start) => {
                self.choose(moved(End::Goal, cell));
            }
            Request::Place(end, cell) if ends.contains(&end) => self.choose(moved(end, cell)),
            Request::Drag(Handle::End(end), cell) if cell != seen.end(end) => {
                let trip = moved(end, cell);
                self.own = Some(trip);
                self.glide(trip, true);
            }
            Request::Drop => self.glide(self.trip, false),
            _ => {}
        }
    }

    fn frame(&self, board: usize, surface: Surface) -> Frame {
        let lens = Lens::new(&Map::Main.grid(), self.subject.window(), surface);
        Frame { board, step: self.player.step(), lens }
    }
}

impl<S: Spec> Figure for Atlas<S> {
    type Spec = S;
    type Command = Command;
    type View = View;

    fn new(spec: S) -> Self {
        let subject = spec.subject();
        let mut steering = Steering::default();
        steering.probe.inspecting = subject.inspects_on_tap();
        let (trip, player) = (Trip::default(), Player::default());
        let mut atlas =
            Self { spec, trip, own: None, subject, steering, player, enlarged: None, alert: None };
        atlas.search(false);
        atlas
    }

    fn apply(&mut self, command: Command) {
        if self.subject.apply(&command) {
            return self.glide(self.trip, false);
        }
        match command {
            Command::Follow(Journey { trip, own, dragging }) => {
                self.own = own;
                if dragging || trip == self.trip {
                    self.glide(trip, dragging)
                } else {
                    self.send(trip)
                }
            }
            Command::From(Named(cell)) => self.choose(self.trip.with_end(End::Start, cell)),
            Command::To(Named(cell)) => self.choose(self.trip.with_end(End::Goal, cell)),
            Command::Visit(Named(from), Named(to)) => {
                self.send(Trip::default().with_end(End::Start, from).with_end(End::Goal, to))
            }
            Command::Reverse => self.choose(self.trip.reversed()),
            Command::Reset => self.send(Trip::default()),
            Command::YourTrip => self.send(self.own.unwrap_or(self.trip)),
            Command::Remember(link) => self.own = Trip::from_link(&link).ok().or(self.own),
            // Another map for a trip from the prose does not make it the reader's.
            Command::Map(map) if self.own.is_some_and(|own| own != self.trip) => {
                self.send(self.trip.on(map))
            }
            Command::Map(map) => self.choose(self.trip.on(map)),
            Command::Inspect(on) => self.steering.probe.set_inspecting(on),
            Command::Enlarge(board) => {
                self.enlarged = Some(board).filter(|_| self.enlarged.is_none())
            }
            Command::Dismiss => self.alert = None,
            _ => {}
        }
    }

    fn reset(&mut self) {
        (self.subject, self.enlarged) = (self.spec.subject(), None);
        self.send(Trip::default());
    }

    fn view(&self) -> View {
        View::of(self)
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }

    fn scene(&self, board: usize, surface: Surface) -> Scene {
        let mut scene = Scene::new(surface);
        let frame = self.frame(board, surface);
        self.subject.draw(&frame, &mut scene);
        if self.subject.role(board) == Role::Plot {
            return scene;
        }
        let focus =
            self.steering.probe.focus.filter(|focus| self.subject.role(focus.board) != Role::Plot);
        if let Some((focus, run)) = focus.zip(self.subject.run_on(board)) {
            frame.painter(run).way_back(&mut scene, view::node_at(&run.grid, focus.at));
        }
        self.subject.label(&frame, &mut scene, self.seen_on(board, self.trip));
        if let Some(focus) = focus {
            let cell = focus.cell();
            paint::cursor(&mut scene, &frame.lens, cell, &THEME);
        }
        scene
    }

    fn point(&mut self, pointer: Pointer) -> bool {
        let Pointer { board, .. } = pointer;
        let (lens, handles) = (self.frame(board, pointer.surface()).lens, self.handles(board));
        if self.subject.role(board) != Role::Plot
            && let Some(request) = self.steering.point(pointer, lens, &handles)
        {
            self.obey(board, request);
        }
        self.steering.hand.is_holding()
    }

    fn press(&mut self, key: Key) -> bool {
        let (trip, handles) = (self.seen_on(key.board, self.trip), self.handles(key.board));
        let answer = self.steering.press(&key, self.subject.window(), trip, &handles);
        if let Some(Some(request)) = answer {
            self.obey(key.board, request);
        }
        answer.is_some()
    }

    fn link(&self) -> Option<String> {
        self.subject.link(self.trip)
    }

    fn open_link(&mut self, link: &str) {
        match self.subject.open_link(link, self.trip) {
            Ok(trip) if trip == self.trip => self.send(trip),
            Ok(trip) => self.choose(trip),
            Err(error) => self.alert = Some(format!("{error} The figure has ignored it.")),
        }
    }

    fn pose(&self) -> Vec<u64> {
        Vec::from_iter(self.enlarged.map(|board| board as u64))
    }

    fn set_pose(&mut self, pose: &[u64]) {
        let board = pose.first().map(|&board| board as usize);
        self.enlarged = board.filter(|&board| board < self.subject.boards());
    }

    fn export(&self, kind: Export) -> Option<String> {
        self.own.filter(|_| kind == Export::Work).map(|own| own.link())
    }

    fn load(&mut self, bytes: &[u8]) {
        if Map::load_fine(bytes) {
            self.send(self.trip);
        } else {
            self.own = self.own.map(|own| own.on(Map::Main));
            self.glide(self.trip.on(Map::Main), false);
            self.alert = Some("The fine map could not be downloaded. Please try again.".into());
        }
    }
}
