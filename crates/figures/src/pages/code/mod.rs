//! The reader's own search: checked, and shown beside a right one where it goes wrong.
//!
//! The code never runs here. While a check lasts, the view holds a request for the page's sandbox,
//! and each reply comes back as a command.

mod comparison;
mod finding;
mod picture;
pub mod rivals;
mod view;
mod work;

use checker::{ALGORITHMS, Check, Language, Program, Refusal, Reply, Report, Request, Step};
use pathcore::{Algorithm, Node};
use serde::Deserialize;

use crate::{
    build::Build,
    kit::{
        figure::{Export, Figure, Key},
        network::diagram::next_spot,
        player::Player,
        stamp::{Piece, Tally, is_rewrite},
    },
};
use comparison::Comparison;
use finding::Finding;
pub use view::View;
use work::{MOST_BYTES, Work};

pub fn register(build: &mut impl Build) {
    build.figure::<Code>("code");
    build.figure::<rivals::Rivals>("rivals");
    build.facts("code_sample", |_: [(); 0]| Ok(Work::default().source().to_owned()));
}

#[derive(Default)]
pub struct Code {
    work: Work,
    tally: Tally,
    piece: Piece,
    running: Option<(Check, Request)>,
    /// Of the latest check, even if the code has been edited since.
    result: Option<Result<Report, Refusal>>,
    /// The work has changed since the result, or since the check began.
    is_stale: bool,
    /// With no result, it came in a link.
    comparison: Option<Comparison>,
    player: Player,
    cursor: Node,
    inspected: Option<(usize, Node)>,
    alert: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Text(String),
    /// A file's text and name.
    Open(String, String),
    Language(Language),
    Algorithm(Algorithm),
    /// Shows the sample again.
    Sample,
    Check,
    Reply(Reply),
    /// Gives up the check, for this reason if it is not the reader's wish.
    Stop(Option<String>),
    Pick(Node),
    Inspect(Option<(usize, Node)>),
    Refuse(String),
    Explain(Export),
    Dismiss,
}

impl Code {
    fn write(&mut self, text: String, is_new: bool) {
        if is_new {
            self.piece = self.tally.new_piece();
            self.work.language = work::language_of(&text).unwrap_or(self.work.language);
        }
        self.work.own = Some(text);
        self.tally.edit();
        self.is_stale = true;
    }

    /// Puts other work on show, as a piece of its own.
    fn begin(&mut self, work: Work) {
        (self.work, self.piece) = (work, self.tally.new_piece());
        self.tally.change();
        self.forget();
    }

    fn forget(&mut self) {
        (self.running, self.result, self.is_stale, self.alert) = (None, None, false, None);
        self.show(None);
    }

    fn show(&mut self, finding: Option<Finding>) {
        (self.comparison, self.inspected) = (finding.map(Comparison::new), None);
        let comparison = self.comparison.as_ref();
        self.cursor = comparison.map_or(0, |it| it.finding.case.start);
        self.player.load(comparison.map_or(0, Comparison::length), 1.0);
        self.player.seek(comparison.map_or(0, Comparison::opening_step));
    }

    fn advance(&mut self, mut check: Check, reply: Option<Reply>) {
        match check.advance(reply) {
            Step::Ask(request) => self.running = Some((check, request)),
            Step::Done(result) => {
                self.show(result.as_ref().as_ref().ok().and_then(Finding::of));
                self.result = Some(*result);
            }
        }
    }

    fn report(&self) -> Option<&Report> {
        self.result.as_ref()?.as_ref().ok()
    }

    fn finding(&self) -> Option<&Finding> {
        self.comparison.as_ref().map(|comparison| &comparison.finding)
    }
}

impl Figure for Code {
    type Spec = ();
    type Command = Command;
    type View = View;

    fn new((): ()) -> Self {
        Self::default()
    }

    fn apply(&mut self, command: Command) {
        match command {
            Command::Text(text) => {
                let is_new = is_rewrite(self.work.source(), &text);
                self.write(text, is_new);
            }
            Command::Open(text, name) if text.len() > MOST_BYTES => {
                self.alert = Some(format!("{name} is larger than the limit of 1 MB."));
            }
            Command::Open(text, _) => {
                self.write(text, true);
                self.forget();
            }
            Command::Language(language) => {
                self.work.language = language;
                self.tally.change();
                self.forget();
            }
            Command::Algorithm(algorithm) if ALGORITHMS.contains(&algorithm) => {
                self.work.algorithm = algorithm;
                self.tally.change();
                self.forget();
            }
            Command::Algorithm(_) => {}
            Command::Sample => self.begin(Work { language: self.work.language, ..Work::default() }),
            Command::Check => {
                self.forget();
                let Work { language, algorithm, .. } = self.work;
                let (source, algorithm) = (self.work.source().into(), Some(algorithm));
                self.advance(Check::new(Program { language, source, algorithm }), None);
            }
            Command::Reply(reply) => {
                if let Some((check, _)) = self.running.take() {
                    self.advance(check, Some(reply));
                }
            }
            Command::Stop(reason) => (self.running, self.alert) = (None, reason),
            Command::Pick(node) => self.cursor = node,
            Command::Inspect(spot) => self.inspected = spot,
            Command::Refuse(reason) => self.alert = Some(reason),
            Command::Explain(_) => self.alert = Some("There is no failing input yet.".into()),
            Command::Dismiss => self.alert = None,
        }
    }

    fn view(&self) -> View {
        View::of(self)
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }

    fn press(&mut self, key: Key) -> bool {
        let Some((arrow, finding)) = key.arrow().zip(self.finding()) else { return false };
        self.cursor = next_spot(self.cursor, finding.case.names.len(), arrow);
        true
    }

    /// The reader's own failure stays out of the address, since a reload brings back their code.
    fn link(&self) -> Option<String> {
        let received = self.finding().filter(|_| self.result.is_none());
        let is_sample = self.work.own.is_none() && self.work != Work::default();
        (received.is_some() || is_sample).then(|| self.work.link(received))
    }

    fn open_link(&mut self, link: &str) {
        match Work::open(link) {
            Ok((work, finding)) => {
                self.begin(work);
                self.show(finding);
            }
            Err(error) => self.alert = Some(error.to_string()),
        }
    }

    fn export(&self, kind: Export) -> Option<String> {
        match kind {
            Export::File => Some(self.work.source().into()),
            Export::Test => Some(self.report()?.failure.as_ref()?.test.clone()),
            Export::Link => Some(self.work.link(self.finding())),
            Export::Work => self.work.stored(),
            _ => None,
        }
    }
}
