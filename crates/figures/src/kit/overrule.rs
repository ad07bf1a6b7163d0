//! How a grid's text was read, and the reader's ways to say otherwise.

use pathfiles::{Doubt, Format, Options};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::kit::markup::{Element, element};

/// An empty text hands the decision back.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Overrule {
    Format(ReadAs),
    Wall(String),
    Start(String),
    Goal(String),
    /// The first and last lines of the grid, as `3-12`.
    Lines(String),
    /// One of the alternatives of one of the doubts.
    Alternative(usize, usize),
}

/// A format by its id, or `None` for `auto`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct ReadAs(pub Option<Format>);

impl TryFrom<String> for ReadAs {
    type Error = pathfiles::Error;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        Ok(Self((id != "auto").then(|| id.parse()).transpose()?))
    }
}

impl Overrule {
    /// `doubts` are those of the reading on show.
    pub fn apply(self, options: &mut Options, doubts: &[Doubt]) -> Result<(), String> {
        let (name, value) = match self {
            Self::Format(ReadAs(format)) => ("format", format.map_or("", Format::id).into()),
            Self::Wall(text) => ("wall", text),
            Self::Start(text) => ("start", text),
            Self::Goal(text) => ("goal", text),
            Self::Lines(text) => ("lines", text),
            Self::Alternative(doubt, index) => {
                let other = doubts.get(doubt).and_then(|doubt| doubt.alternatives.get(index));
                options.clone_from(&other.ok_or("That reading is no longer on offer.")?.1);
                return Ok(());
            }
        };
        let value = Some(&*value).filter(|value| !value.is_empty());
        options.set(name, value).map_err(|error| format!("{error}."))
    }
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ReadingView {
    pub summary: String,
    /// A paragraph for each doubt, with a button for each other reading.
    pub doubts: String,
    format: &'static str,
    wall: Option<String>,
    start: Option<String>,
    goal: Option<String>,
    lines: Option<String>,
}

impl ReadingView {
    pub fn new(summary: String, doubts: &[Doubt], options: &Options) -> Self {
        Self {
            summary,
            doubts: doubts
                .iter()
                .enumerate()
                .map(|(at, doubt)| paragraph(at, doubt).to_string())
                .collect(),
            format: options.format.map_or("auto", Format::id),
            wall: options.wall.clone(),
            start: options.start.clone(),
            goal: options.goal.clone(),
            lines: options.get("lines"),
        }
    }
}

fn paragraph(at: usize, doubt: &Doubt) -> Element {
    // Tiles go to the picker, by a button of the sandbox's own.
    let alternatives = doubt.alternatives.iter().enumerate();
    let buttons = alternatives.filter(|(_, it)| it.1.format != Some(Format::Tiles)).map(
        |(index, (label, _))| {
            let command = format!(r#"{{"overrule":{{"alternative":[{at},{index}]}}}}"#);
            element("button").set("type", "button").set("data-send", command).text(label)
        },
    );
    element("p").text(format_args!("{} ", doubt.words)).children(buttons)
}
