//! What the page's controls can say, and what each does to the draft.

use std::str::FromStr;

use course::{
    Preset, Rule,
    table::{Format, Shape},
};
use graphfile::{Choice, Edge, NamedGraph};
use methods::{Method, World};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Example, Homework, Stroke,
    draft::{Draft, MOST_BYTES},
    layout::Plan,
    table::Leaf,
};
use crate::kit::{figure::Export, history::Way, network::diagram::Spot, stamp};

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Text(String),
    /// A file's text and its name.
    Open(String, String),
    /// Why a file could not be opened.
    Refuse(String),
    Example(Example),
    Directed(bool),
    /// Settles a doubt about the text.
    Read(Parsed<Choice>),
    /// Takes back every such choice but the direction.
    Reread,

    Algorithm(Method),
    Start(String),
    /// Empty for no goal.
    Goal(String),
    Rule(Parsed<Rule>),
    /// Empty for none.
    Preset(String),
    /// Takes on the preset's rules, where a link held others.
    FollowPreset,
    /// Takes on the rules under which the student's order is right.
    Excuse,
    Shape(Parsed<Shape>),
    Format(TableFormat),
    /// Goes to the table's next rows, or its earlier ones.
    LaterRows(bool),
    Answer(String),
    /// Hides the answer, or shows it.
    Problem(bool),
    /// Makes the sheet ready to print. The next change puts it away.
    Handout,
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
#[serde(try_from = "String", bound = "T: FromStr<Err = String>")]
pub struct Parsed<T>(pub T);

impl<T: FromStr<Err = String>> TryFrom<String> for Parsed<T> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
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
                let last = self.stage().map(|stage| stage.record.steps.len());
                match step {
                    Some(_) if step == last && is_later => self.player.finish(),
                    Some(step) => self.player.seek(2 * step),
                    None => {}
                }
            }
            Command::Answer(answer) => {
                self.draft.answer = answer;
                self.bench.stop_typing();
                self.mark();
                self.note_change();
            }
            Command::Handout => self.is_printing = true,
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
                self.change(change);
                self.bench.clear();
                self.work_out();
                if self.draft != before.0 {
                    self.history.record(before);
                } else {
                    self.piece = before.1;
                }
            }
        }
    }

    fn change(&mut self, command: Command) {
        let draft = &mut self.draft;
        match command {
            Command::Text(text) if !stamp::is_rewrite(&draft.text, &text) => {
                draft.text = text;
                self.forget_places_if_reshaped();
                self.tally.edit();
            }
            Command::Text(text) | Command::Open(text, _) => {
                // The search and its rules belong to the course. The rest belonged to the old graph.
                let Draft { method, rules, preset, shape, .. } = *draft;
                let mut fresh = Draft { rules, preset, shape, ..Draft::new(text, method) };
                fresh.read_plainly(draft.is_directed());
                self.begin(fresh);
                self.tally.edit();
            }
            Command::Example(example) => {
                self.begin(example.draft());
                self.is_drawing = example == Example::Blank;
                self.player.finish();
            }
            Command::Directed(true) => draft.options.choose(Choice::Directed),
            Command::Directed(false) => draft.options.forget(&Choice::Directed),
            Command::Read(Parsed(choice)) => {
                draft.options.choose(choice);
                self.forget_places_if_reshaped();
            }
            Command::Reread => {
                draft.read_plainly(draft.is_directed());
                self.forget_places_if_reshaped();
            }
            Command::Algorithm(method)
                if Method::on(World::Homework).any(|known| known == method) =>
            {
                draft.method = method;
                draft.follow_preset();
            }
            Command::Start(name) => draft.start = Some(name),
            Command::Goal(name) => draft.goal = Some(name),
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
            Command::Problem(is_problem) => {
                draft.is_problem = is_problem;
                // The setter's own attempt must not go out with the problem.
                if is_problem {
                    draft.answer.clear();
                }
            }
            Command::LayOut => draft.plan = Plan::default(),
            _ => {}
        }
    }

    /// A new weight leaves the vertices where they are. A new edge lays them out again, unless
    /// they were placed by hand.
    fn forget_places_if_reshaped(&mut self) {
        let pairs = |graph: &NamedGraph| graph.edges.iter().map(Edge::pair).collect::<Vec<_>>();
        let old = pairs(self.case.graph());
        if !self.draft.plan.is_tidied && self.reading().is_ok_and(|new| pairs(&new.graph) != old) {
            self.draft.plan = Plan::default();
        }
    }
}
