//! What the page's controls can say, and what each does to the draft.

use std::{fmt::Display, str::FromStr};

use course::{
    Preset, Rule,
    table::{Format, Shape},
};
use pathcore::Algorithm;
use pathfiles::Options;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Choice, Example, Homework, Stroke, columns::Assignment, draft::MOST_BYTES, handout,
    layout::Layout, table::Leaf,
};
use crate::kit::{figure::Export, history::Way, network::diagram::Spot};

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Text(String),
    /// A file's text and its name.
    Open(String, String),
    /// Why a file could not be opened.
    Refuse(String),
    Example(Example),
    /// Goes back to what the page opened with.
    #[serde(skip)]
    Reset,
    Directed(bool),
    /// Settles a doubt about the text.
    Read(Box<Parsed<Options>>),
    /// Says what a column of the text's table is.
    Column(Parsed<Assignment>),
    /// Undoes every such choice but the direction.
    Reread,

    Algorithm(Algorithm),
    Start(String),
    /// Names parted by tabs, or empty for no goal.
    Goal(String),
    Rule(Parsed<Rule>),
    /// Empty for none.
    Preset(String),
    /// Adopts the preset's rules, where a link held others.
    FollowPreset,
    /// Adopts the rules under which the student's order is right.
    Excuse,
    Shape(Parsed<Shape>),
    Format(TableFormat),
    /// Goes to the table's next rows, or its earlier ones.
    LaterRows(bool),
    Answer(String),
    /// Hides the answer, or shows it.
    HideAnswer(bool),
    /// Makes the handout ready to print. The next change puts it away.
    Handout,
    /// The same for a sheet for each student.
    ClassHandout,
    ClassSize(u32),
    /// The address of the page.
    Page(String),
    /// Another exercise like the last. The script rolls the seed.
    Another(u32),
    Exercise(Choice),
    /// The row, the column and the text of a cell of the student's table.
    Cell(usize, usize, String),
    Check,
    Drawing(bool),
    Draw(Stroke),
    LayOut,
    Undo,
    Redo,
    Inspect(Option<(usize, Spot)>),
    Pick(Spot),
    /// `export` had nothing of this kind to give.
    Explain(Export),
    Dismiss,
}

/// A value as flags and links write it.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String", bound = "T: FromStr<Err: Display>")]
pub struct Parsed<T>(pub T);

impl<T: FromStr<Err: Display>> TryFrom<String> for Parsed<T> {
    type Error = T::Err;

    fn try_from(text: String) -> Result<Self, T::Err> {
        text.parse().map(Self)
    }
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum TableFormat {
    Markdown,
    Csv,
    Latex,
}

impl TableFormat {
    pub(super) const ALL: [Self; 3] = [Self::Markdown, Self::Csv, Self::Latex];

    /// The format, and the name of a file in it.
    pub(super) fn parts(self) -> (Format, &'static str) {
        match self {
            Self::Markdown => (Format::Markdown, "homework.md"),
            Self::Csv => (Format::Csv, "homework.csv"),
            Self::Latex => (Format::Latex, "homework.tex"),
        }
    }
}

impl Homework {
    pub(super) fn obey(&mut self, command: Command) {
        let nodes = self.case.network.nodes();
        match command {
            Command::Inspect(spot) => self.inspect(spot.map(|(_, spot)| spot)),
            Command::Pick(spot) if self.is_drawing => self.stroke(Stroke::Pick(spot)),
            Command::Pick(spot) => self.cursor = spot.min(nodes.end - 1),
            Command::Draw(stroke) => self.stroke(stroke),
            Command::Drawing(is_drawing) => {
                self.is_drawing = is_drawing;
                self.bench.clear();
            }
            Command::Format(format) => self.format = format,
            Command::LaterRows(is_later) => {
                let step = self
                    .stage()
                    .and_then(|stage| Leaf::new(&stage, self.draft.shape()).neighbour(is_later));
                let last = self.stage().map(|stage| stage.record.steps());
                match step {
                    Some(_) if step == last && is_later => self.player.finish(),
                    Some(step) => self.player.seek(2 * step),
                    None => {}
                }
            }
            Command::Answer(answer) => {
                self.draft.answer = answer;
                self.tally.edit();
                self.bench.stop_typing();
                self.mark();
                self.note_change();
            }
            Command::Cell(row, column, text) => {
                self.draft.fill_in(row, column, &text);
                self.tally.edit();
                self.note_change();
            }
            Command::Check => {
                self.draft.is_checked = !self.draft.attempt.is_empty();
                self.tally.edit();
                self.note_change();
            }
            Command::Page(address) => self.page = address,
            Command::Handout => self.handout = handout::problem(&self.case, self.draft.shape()),
            Command::ClassHandout => {
                let (set, shape) = (self.class_set(), self.draft.shape());
                self.handout = set.and_then(|set| handout::class_set(set, shape, &self.page));
            }
            Command::Undo => self.travel(Way::Undo),
            Command::Redo => self.travel(Way::Redo),

            Command::Open(text, name) if text.len() > MOST_BYTES / 2 => {
                self.alert = Some(format!(
                    "{name} is over this page’s limit of 1 MB. The command line, fourways graph, takes larger files."
                ));
            }
            Command::Explain(Export::Link) => {
                self.alert =
                    Some("This text is too long for a link. Copy the text itself instead.".into());
            }
            Command::Explain(_) => {
                let size =
                    self.search().map(|search| search.record.check_export(self.draft.shape()));
                let refusal = size.and_then(Result::err);
                self.alert = refusal.or(Some("There is no table until the search can run.".into()));
            }
            Command::Dismiss => self.alert = None,
            change => {
                let before = (self.draft.clone(), self.piece);
                let is_reset = matches!(change, Command::Reset);
                let follows_reset =
                    self.was_reset && matches!(change, Command::Example(_) | Command::Open(..));
                self.change(change);
                self.bench.clear();
                self.work_out();
                if self.draft == before.0 {
                    self.piece = before.1;
                } else if !follows_reset {
                    self.history.record(before);
                    self.was_reset = is_reset;
                }
            }
        }
    }

    fn change(&mut self, command: Command) {
        let draft = &mut self.draft;
        match command {
            Command::Text(text) => self.retype(text),
            Command::Another(seed) => self.choose(Choice::Seed(seed)),
            Command::Exercise(choice) => self.choose(choice),
            Command::ClassSize(count) if draft.exercise.is_some() => {
                draft.class_size = count.clamp(1, exercises::MOST_EXERCISES);
            }
            Command::Algorithm(algorithm) if draft.exercise.is_some() => {
                self.choose(Choice::Search(algorithm));
            }
            Command::Preset(id) if draft.exercise.is_some() => {
                self.choose(Choice::Course(id));
            }
            Command::Open(text, _) => {
                self.begin(self.draft.with_other_graph(text));
                self.tally.edit();
            }
            Command::Reset => {
                self.change(Command::Example(self.example));
                (self.format, self.alert) = (TableFormat::Markdown, None);
            }
            Command::Example(example) => {
                self.begin(example.draft());
                self.is_drawing = example == Example::Blank;
                self.player.finish();
            }
            Command::Directed(is_directed) => draft.options.directed = is_directed.then_some(true),
            Command::Read(change) => {
                let Parsed(change) = *change;
                draft.options = draft.options.with(&change);
                self.forget_places_if_reshaped();
            }
            Command::Column(Parsed(Assignment { column, role })) => {
                if let Some(preview) = &self.preview {
                    let choice = preview.with(column, role);
                    self.change(Command::Read(Parsed(choice).into()));
                }
            }
            Command::Reread => {
                draft.read_plainly(draft.is_directed());
                self.forget_places_if_reshaped();
            }
            Command::Algorithm(algorithm)
                if course::ALGORITHMS.into_iter().any(|known| known == algorithm) =>
            {
                draft.algorithm = algorithm;
                draft.follow_preset();
            }
            Command::Start(name) => draft.start = Some(name),
            Command::Goal(names) => draft.choose_goals(names.split('\t')),
            Command::Rule(Parsed(rule)) => {
                draft.rules.set(rule);
                draft.preset = None;
            }
            Command::Preset(id) => {
                draft.preset = Preset::find(&id).map(|preset| preset.id);
                draft.follow_preset();
            }
            Command::FollowPreset => draft.follow_preset(),
            Command::Excuse => {
                if let Some(rules) = self.marking.as_ref().and_then(|marking| marking.excuse) {
                    (draft.rules, draft.preset) = (rules, None);
                }
            }
            Command::Shape(Parsed(shape)) => draft.shape = Some(shape),
            Command::HideAnswer(is_answer_hidden) => {
                draft.is_answer_hidden = is_answer_hidden;
                // An order that is marked right would give the answer away.
                if is_answer_hidden {
                    draft.answer.clear();
                }
            }
            Command::LayOut => draft.layout = Layout::default(),
            _ => {}
        }
    }
}
