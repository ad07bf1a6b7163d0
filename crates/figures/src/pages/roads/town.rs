//! The race again, in a town from OpenStreetMap: the sample, or the reader's own file.

use std::{cell::RefCell, rc::Rc};

use pathcore::End;
use pathfiles::{
    Error,
    towns::{self, Extract, Mode, Reader},
};
use roads::{Measure, Router, Spot};

use super::{
    Command, Tour,
    country::{Prepared, Preparing},
    map::Camera,
    numbers::{self, Numbers, to_the_centimetre},
    stage::Stage,
    subjects::Race,
    tour::Travel,
    view::View,
};
use crate::kit::{
    figure::{Figure, Key},
    link::LinkError,
    picture::{Scene, Surface},
    player::{Control, Player},
    pointer::Pointer,
    words,
};

/// How many of a reader's slices fit in a frame.
const SLICES_A_FRAME: usize = 6;

thread_local! {
    static SAMPLE: RefCell<Option<Rc<Extract>>> = const { RefCell::new(None) };
}

/// Takes `maps/helsinki.osm.gz`, and returns whether the bytes were a town.
pub fn load_sample(bytes: &[u8]) -> bool {
    let extract = Reader::new(bytes.into()).and_then(Reader::finish);
    extract.map(|extract| SAMPLE.set(Some(Rc::new(extract)))).is_ok()
}

pub struct Town {
    tour: Tour,
    source: Source,
    /// The town on show stays until the next is ready, so that a bad file loses nothing.
    coming: Option<Job>,
    next_name: String,
    /// The ends that the figure last chose by itself.
    suggested: [Spot; 2],
}

#[derive(Clone)]
struct Source {
    extract: Rc<Extract>,
    /// `None` for the sample.
    file: Option<String>,
    mode: Mode,
    notes: Vec<String>,
}

enum Job {
    Reading(Reader),
    Cutting(Source),
    Preparing(Source, Box<Preparing>),
}

impl Source {
    fn sample(mode: Mode) -> Self {
        let extract = SAMPLE.with_borrow(Clone::clone).expect("the sample has been loaded");
        Self { extract, file: None, mode, notes: Vec::new() }
    }

    fn cut(&mut self) -> Result<Preparing, Error> {
        let towns::Town { map, notes } = self.extract.town(self.mode)?;
        self.notes = notes;
        Ok(Preparing::new(Rc::new(Router::new(map, Measure::Time)), &[]))
    }
}

fn prepared_sample(mode: Mode) -> (Source, Prepared) {
    let mut source = Source::sample(mode);
    let prepared = source.cut().expect("the sample has roads").finish();
    (source, prepared)
}

fn race(prepared: Prepared) -> Tour {
    Tour::of(Stage::town(prepared), Box::new(Race::new(roads::ALGORITHMS.into_iter().collect())))
}

impl Town {
    fn advance(&mut self, job: Job) -> Result<Option<Job>, Error> {
        Ok(Some(match job {
            Job::Reading(mut reader) => {
                for _ in 0..SLICES_A_FRAME {
                    if reader.advance()? {
                        let (extract, file) =
                            (Rc::new(reader.finish()?), Some(self.next_name.clone()));
                        // A park has paths and no roads.
                        let mode = if extract.serves(self.source.mode) {
                            self.source.mode
                        } else {
                            Mode::Foot
                        };
                        return Ok(Some(Job::Cutting(Source {
                            extract,
                            file,
                            mode,
                            notes: Vec::new(),
                        })));
                    }
                }
                Job::Reading(reader)
            }
            Job::Cutting(mut source) => {
                let preparing = source.cut()?;
                Job::Preparing(source, Box::new(preparing))
            }
            Job::Preparing(source, mut preparing) => {
                if preparing.advance() {
                    self.show(source, preparing.finish());
                    return Ok(None);
                }
                Job::Preparing(source, preparing)
            }
        }))
    }

    /// The same town by another mode keeps the reader's trip and view. A trip that the figure chose
    /// is kept only if it can still be made.
    fn show(&mut self, source: Source, prepared: Prepared) {
        let old = std::mem::replace(&mut self.tour, race(prepared));
        self.tour.player = old.player;
        self.tour.stage.rasters.density = old.stage.rasters.density;
        let (was, is) = (old.stage.map().projection(), self.tour.stage.map().projection());
        let same_place = |spot| to_the_centimetre(is.spot(was.place(spot)));
        let suggested = std::mem::replace(&mut self.suggested, self.tour.usual);
        if Rc::ptr_eq(&source.extract, &self.source.extract) {
            self.tour.move_ends(old.stage.asked.map(same_place));
            if old.stage.asked.iter().all(|end| suggested.contains(end)) {
                match self.tour.stage.quickest.drive {
                    Some(_) => self.suggested = self.tour.stage.asked,
                    None => self.tour.move_ends(self.suggested),
                }
            }
            if old.stage.camera != old.stage.whole {
                let centre = same_place(old.stage.camera.centre);
                self.tour.cut_to(Camera { centre, ..old.stage.camera });
            }
        }
        self.tour.pace();
        self.tour.player.control(Control::Autoplay);
        self.source = source;
    }

    fn refuse(&mut self, name: &str, cause: impl std::fmt::Display) {
        self.tour.alert = Some(format!("{name}: {cause}."));
    }

    fn show_sample(&mut self, mode: Mode) {
        let (source, prepared) = prepared_sample(mode);
        self.coming = None;
        self.show(source, prepared);
    }

    fn open_numbers(&mut self, mut numbers: Numbers) -> Result<(), LinkError> {
        self.show_sample([Mode::Car, Mode::Foot][numbers.below(2)?]);
        if numbers.is_empty() {
            self.tour.apply(Command::Reset);
            return Ok(());
        }
        self.tour.open_numbers(numbers)
    }
}

impl Figure for Town {
    type Spec = ();
    type Command = Command;
    type View = View;

    fn new((): ()) -> Self {
        let (source, prepared) = prepared_sample(Mode::Car);
        let tour = race(prepared);
        Self { suggested: tour.usual, tour, source, coming: None, next_name: String::new() }
    }

    fn apply(&mut self, command: Command) {
        match command {
            Command::Travel(travel) => {
                let mode = if travel == Travel::Car { Mode::Car } else { Mode::Foot };
                let source = match self.coming.take() {
                    Some(Job::Cutting(source) | Job::Preparing(source, _)) => source,
                    Some(reading) => return self.coming = Some(reading),
                    None => self.source.clone(),
                };
                self.coming = Some(Job::Cutting(Source { mode, ..source }));
            }
            Command::Sample => self.coming = Some(Job::Cutting(Source::sample(self.source.mode))),
            Command::Name(name) => self.next_name = name,
            Command::Unread(name, bytes) if bytes > towns::MAX_BYTES as f64 => {
                self.refuse(&name, towns::too_large())
            }
            Command::Unread(name, _) => self.refuse(&name, "the browser could not read this file"),
            command => self.tour.apply(command),
        }
    }

    /// The reader's own file stays open, since there would be no way back to it.
    fn reset(&mut self) {
        if self.source.file.is_none() {
            self.show_sample(Mode::Car);
        }
        self.tour.reset();
    }

    fn load(&mut self, bytes: &[u8]) {
        self.tour.alert = None;
        match Reader::new(bytes.into()) {
            Ok(reader) => self.coming = Some(Job::Reading(reader)),
            Err(refusal) => self.refuse(&self.next_name.clone(), refusal),
        }
    }

    fn tick(&mut self, elapsed: f64) -> bool {
        let Some(job) = self.coming.take() else { return self.tour.tick(elapsed) };
        let name = match &job {
            Job::Reading(_) => self.next_name.clone(),
            Job::Cutting(source) | Job::Preparing(source, _) => {
                source.file.clone().unwrap_or_default()
            }
        };
        match self.advance(job) {
            Ok(next) => self.coming = next,
            Err(refusal) => self.refuse(&name, refusal),
        }
        true
    }

    fn view(&self) -> View {
        let (stage, Source { file, mode, notes, .. }) = (&self.tour.stage, &self.source);
        let (status, mode) = match &self.coming {
            None => (String::new(), mode),
            Some(Job::Reading(reader)) => {
                (format!("Reading… {}", words::counted(reader.points(), "point")), mode)
            }
            Some(Job::Cutting(source)) => ("Finding the junctions…".into(), &source.mode),
            Some(Job::Preparing(source, job)) => {
                (format!("Adding shortcuts… {}%", job.percent()), &source.mode)
            }
        };
        let mut caption = format!(
            "{}: {}. The trip is from {} to {}.",
            file.as_deref().unwrap_or("Central Helsinki"),
            words::counted(stage.map().junctions().len(), "junction"),
            stage.coordinates(stage.trip.start.spot),
            stage.coordinates(stage.trip.goal.spot),
        );
        for (end, name) in [(End::Start, "start"), (End::Goal, "goal")] {
            if stage.stop(end).was_moved {
                caption += &format!(
                    " The road nearest to the {name} is cut off, so it was moved to the main network."
                );
            }
        }
        caption.extend(
            stage.quickest.obstacle.map(|obstacle| format!(" There is no route. {obstacle}")),
        );
        let detour = stage.quickest.drive.as_ref().and_then(|drive| drive.note(stage.map()));
        let notes = detour.into_iter().chain(notes.iter().map(String::as_str));
        caption.extend(notes.map(|note| format!(" {note}")));
        let keys = vec![
            if *mode == Mode::Foot { "foot" } else { "car" }.into(),
            file.clone().unwrap_or_default(),
        ];
        View { busy: self.coming.is_some(), status, caption, keys, ..self.tour.view() }
    }

    fn player(&mut self) -> &mut Player {
        self.tour.player()
    }

    fn scene(&self, board: usize, surface: Surface) -> Scene {
        self.tour.scene(board, surface)
    }

    fn point(&mut self, pointer: Pointer) -> bool {
        self.tour.point(pointer)
    }

    fn press(&mut self, key: Key) -> bool {
        self.tour.press(key)
    }

    /// Only for the sample: nothing about the reader's own file goes into an address.
    fn link(&self) -> Option<String> {
        let on_foot = self.source.mode == Mode::Foot;
        let numbers = [u64::from(on_foot)].into_iter().chain(self.tour.link_numbers());
        (self.source.file.is_none() && (on_foot || !self.tour.is_untouched()))
            .then(|| numbers::seal(numbers))
    }

    fn open_link(&mut self, text: &str) {
        let opened = Numbers::open(text).and_then(|numbers| self.open_numbers(numbers));
        self.tour.alert = opened.err().map(|error| error.to_string());
    }

    fn pose(&self) -> Vec<u64> {
        if self.source.file.is_none() { self.tour.pose() } else { Vec::new() }
    }

    fn set_pose(&mut self, pose: &[u64]) {
        self.tour.set_pose(pose);
    }
}
