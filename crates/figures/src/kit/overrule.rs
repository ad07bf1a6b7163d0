//! How a grid's text was read, and the reader's ways to say otherwise.

use std::ops::RangeInclusive;

use pathfiles::grids::{Choice, Format, Options};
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
    /// One of the alternatives of one of the choices.
    Alternative(usize, usize),
}

/// A format by its id, or `None` for `auto`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct ReadAs(pub Option<Format>);

impl TryFrom<String> for ReadAs {
    type Error = pathfiles::grids::UnknownFormat;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        Ok(Self((id != "auto").then(|| id.parse()).transpose()?))
    }
}

impl Overrule {
    /// `choices` are those of the reading on show.
    pub fn apply(self, options: &mut Options, choices: &[Choice]) -> Result<(), String> {
        let symbol = |text: String| Some(text).filter(|text| !text.is_empty());
        match self {
            Self::Format(ReadAs(format)) => options.format = format,
            Self::Wall(text) => options.wall = symbol(text),
            Self::Start(text) => options.start = symbol(text),
            Self::Goal(text) => options.goal = symbol(text),
            Self::Lines(text) => {
                let refusal = format!("“{text}” is not a first and a last line, such as 3-12.");
                options.lines =
                    symbol(text).map(|text| line_range(&text).ok_or(refusal)).transpose()?;
            }
            Self::Alternative(choice, index) => {
                let other = choices.get(choice).and_then(|choice| choice.alternatives.get(index));
                options.clone_from(&other.ok_or("That reading is no longer on offer.")?.1);
            }
        }
        Ok(())
    }
}

pub fn line_range(text: &str) -> Option<RangeInclusive<usize>> {
    let (first, last) = text.split_once(['-', '–'])?;
    let lines = first.trim().parse().ok()?..=last.trim().parse().ok()?;
    Some(lines).filter(|lines| *lines.start() > 0 && !lines.is_empty())
}

pub fn line_range_text(options: &Options) -> Option<String> {
    options.lines.as_ref().map(|lines| format!("{}-{}", lines.start(), lines.end()))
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
    pub fn new(summary: String, choices: &[Choice], options: &Options) -> Self {
        Self {
            summary,
            doubts: choices
                .iter()
                .enumerate()
                .map(|(at, choice)| doubt(at, choice).to_string())
                .collect(),
            format: options.format.map_or("auto", Format::id),
            wall: options.wall.clone(),
            start: options.start.clone(),
            goal: options.goal.clone(),
            lines: line_range_text(options),
        }
    }
}

fn doubt(at: usize, choice: &Choice) -> Element {
    let buttons = choice.alternatives.iter().enumerate().map(|(index, (label, _))| {
        let command = format!(r#"{{"overrule":{{"alternative":[{at},{index}]}}}}"#);
        element("button").set("type", "button").set("data-send", command).text(label)
    });
    element("p").text(format_args!("{} ", choice.words)).children(buttons)
}
