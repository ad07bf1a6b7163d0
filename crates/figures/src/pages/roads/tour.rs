//! A figure on a road map.

use pathcore::{Algorithm, End};
use roads::Spot;
use serde::Deserialize;

use super::{
    country,
    map::{Camera, Frame, MapPainter, NIGHT},
    numbers::{self, Numbers},
    places::Named,
    stage::{Stage, to_the_metre},
    steering::Steering,
    subjects::{Blockage, Subject, Topic},
    view::View,
};
use crate::kit::{
    figure::{Figure, Key},
    link::LinkError,
    picture::{Pen, Point, Scene, Surface},
    player::{Control, Player},
    pointer::Pointer,
};

/// A camera that stays still for this long has come to rest.
const REST_MS: f64 = 140.0;

pub struct Tour {
    pub(super) stage: Stage,
    pub(super) subject: Box<dyn Subject>,
    pub(super) player: Player,
    pub(super) steering: Steering,
    /// The trip that the prose is about.
    pub(super) usual: [Spot; 2],
    /// What a link would hold of the figure as it opens.
    untouched: Vec<u64>,
    /// The view that the figure chose for the trip.
    pub(super) home: Camera,
    /// Where the camera last rested. The small boards stay there, to keep a gesture's frames quick.
    pub(super) settled: Camera,
    /// Where it was in the last frame, and for how many milliseconds it had been there.
    resting: (Camera, f64),
    pub(super) alert: Option<String>,
}

#[derive(Deserialize)]
pub struct Spec {
    topic: Topic,
    ends: [Named; 2],
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Reset,
    Reverse,
    From(Named),
    To(Named),
    /// Closer by a factor, round a point given as shares of the board's width and height.
    Zoom(f64, f32, f32),
    /// Device pixels to a CSS pixel.
    Density(f32),
    Inspect(bool),
    Dismiss,

    /// The search for a race's large board.
    Show(Algorithm),
    /// How far to peel the country, from 0 to 100.
    Peel(f64),
    /// What a tap does to a road.
    Tool(Blockage),
    Repair,
    Reopen,

    Travel(Travel),
    /// The name of the file whose bytes come next.
    Name(String),
    /// The name and size of a file that was not read.
    Unread(String, f64),
    Sample,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Travel {
    Car,
    Foot,
}

impl Tour {
    /// A race leaves its searches to the first ticks, one in each, so that a page can pause between.
    pub fn unhurried(Spec { topic, ends }: Spec) -> Self {
        let stage = Stage::country(country::highways(), ends.map(|end| to_the_metre(end.0)));
        let is_race = matches!(topic, Topic::Race(_));
        let subject = topic.subject(&stage);
        if is_race { Self::before_searching(stage, subject) } else { Self::of(stage, subject) }
    }

    pub(super) fn of(stage: Stage, mut subject: Box<dyn Subject>) -> Self {
        subject.search(&stage);
        Self::before_searching(stage, subject)
    }

    fn before_searching(mut stage: Stage, subject: Box<dyn Subject>) -> Self {
        stage.look(subject.camera(&stage));
        let (usual, home) = (stage.asked, stage.camera);
        let (player, steering) = Default::default();
        let mut tour = Self {
            stage,
            subject,
            player,
            steering,
            usual,
            untouched: Vec::new(),
            home,
            settled: home,
            resting: (home, 0.0),
            alert: None,
        };
        tour.pace();
        tour.untouched = tour.link_numbers();
        tour
    }

    pub(super) fn move_ends(&mut self, ends: [Spot; 2]) {
        self.stage.set_ends(ends);
        self.subject.search(&self.stage);
        self.pace();
        self.alert = None;
        if self.stage.is_dragging {
            self.player.finish()
        } else {
            self.player.control(Control::Autoplay)
        }
    }

    pub(super) fn move_end(&mut self, end: End, spot: Spot) {
        let ([start, goal], spot) = (self.stage.asked, to_the_metre(spot));
        self.move_ends(if end == End::Start { [spot, goal] } else { [start, spot] });
    }

    /// For ends that the reader did not point at, and so may be out of sight.
    fn travel(&mut self, ends: [Spot; 2]) {
        self.move_ends(ends);
        self.cut_to(self.subject.camera(&self.stage));
        self.home = self.stage.camera;
    }

    pub(super) fn pace(&mut self) {
        self.player.load(self.subject.steps(), self.subject.steps_a_second(self.player.step()));
    }

    pub(super) fn frame(&self, board: usize, surface: Surface) -> Frame {
        let is_small = board > 0 && self.subject.has_thumbnails();
        let camera = if is_small { self.settled } else { self.stage.camera };
        Frame { camera, surface, is_moving: camera != self.settled }
    }

    /// Returns whether the camera is still on the move.
    fn settle(&mut self, elapsed: f64) -> bool {
        let (camera, (last, still_for)) = (self.stage.camera, self.resting);
        self.resting = (camera, if camera == last { still_for + elapsed } else { 0.0 });
        if self.resting.1 >= REST_MS {
            self.settled = camera;
        }
        camera != self.settled
    }

    pub(super) fn is_untouched(&self) -> bool {
        self.link_numbers() == self.untouched
    }

    pub(super) fn link_numbers(&self) -> Vec<u64> {
        let ends = self.stage.asked.into_iter().flat_map(numbers::spot);
        ends.chain(self.subject.settings()).collect()
    }

    pub(super) fn open_numbers(&mut self, mut numbers: Numbers) -> Result<(), LinkError> {
        let mut end = || {
            let spot = numbers.spot()?;
            // An end was then written like a sign in the traffic, with a kind.
            if numbers.is_first_version { numbers.below(1).map(|_| spot) } else { Ok(spot) }
        };
        let ends = [end()?, end()?];
        self.subject.restore(&self.stage, &mut numbers)?;
        self.travel(ends);
        Ok(())
    }

    /// Moves the camera at once, and the small boards with it.
    pub(super) fn cut_to(&mut self, camera: Camera) {
        self.stage.look(camera);
        self.settled = self.stage.camera;
    }
}

impl Figure for Tour {
    type Spec = Spec;
    type Command = Command;
    type View = View;

    fn new(spec: Spec) -> Self {
        let mut tour = Self::unhurried(spec);
        while tour.tick(0.0) {}
        tour
    }

    fn apply(&mut self, command: Command) {
        let [start, goal] = self.stage.asked;
        self.subject.apply(&self.stage, &command);
        match command {
            Command::Reset => self.travel(self.usual),
            Command::Reverse => self.move_ends([goal, start]),
            Command::From(Named(spot)) => self.travel([to_the_metre(spot), goal]),
            Command::To(Named(spot)) => self.travel([start, to_the_metre(spot)]),
            Command::Zoom(factor, across, down) => {
                let frame = self.stage.unit_frame();
                let fixed = Point::new(across * frame.surface.width, down * frame.surface.height);
                self.stage.zoom(factor, frame.spot(fixed));
            }
            Command::Density(density) => {
                self.stage.rasters.density = Some(density);
                self.stage.rasters.forget();
            }
            Command::Inspect(is_on) => self.steering.set_inspecting(is_on),
            Command::Dismiss => self.alert = None,
            _ => {}
        }
    }

    fn view(&self) -> View {
        View::of(self)
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }

    fn reset(&mut self) {
        self.steering = Steering::default();
        self.open_numbers(Numbers::of(&self.untouched)).expect("the figure wrote them");
    }

    fn tick(&mut self, elapsed: f64) -> bool {
        let is_working = self.subject.work(&self.stage);
        self.pace();
        self.player.tick(elapsed) | self.settle(elapsed) | is_working
    }

    fn scene(&self, board: usize, surface: Surface) -> Scene {
        let (frame, scene) = (self.frame(board, surface), Scene::new(surface));
        let mut painter =
            MapPainter { stage: &self.stage, board, step: self.player.step(), frame, scene };
        self.subject.draw(&mut painter);
        if let Some(spot) = self.steering.marked(&self.stage, board) {
            let at = frame.point(spot);
            let corners = [(0.0, -8.0), (8.0, 0.0), (0.0, 8.0), (-8.0, 0.0), (0.0, -8.0)];
            let outline = corners.map(|(across, down)| at.shifted(across, down));
            painter.scene.cased_line(outline.into(), Pen::new(NIGHT.ink, 2.0), NIGHT.paper);
        }
        painter.scene
    }

    fn point(&mut self, pointer: Pointer) -> bool {
        self.follow(pointer)
    }

    fn press(&mut self, key: Key) -> bool {
        self.obey(&key)
    }

    fn link(&self) -> Option<String> {
        (!self.is_untouched()).then(|| numbers::seal(self.link_numbers()))
    }

    fn open_link(&mut self, text: &str) {
        let opened = Numbers::open(text).and_then(|numbers| self.open_numbers(numbers));
        self.alert = opened.err().map(|error| error.to_string());
    }

    /// The camera, unless a link to this trip would open with it anyway.
    fn pose(&self) -> Vec<u64> {
        let camera = self.stage.camera;
        if camera == self.stage.allowed(self.subject.camera(&self.stage)) {
            return Vec::new();
        }
        numbers::spot(camera.centre).into_iter().chain([numbers::length(camera.span)]).collect()
    }

    fn set_pose(&mut self, pose: &[u64]) {
        let mut numbers = Numbers::of(pose);
        if let (Ok(centre), Ok(span)) = (numbers.spot(), numbers.length()) {
            self.cut_to(Camera { centre, span: span.max(1.0) });
        }
    }
}
