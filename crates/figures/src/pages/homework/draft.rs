//! All that the reader has chosen: what undo brings back, and what a link holds.
//! `docs/links.md` describes the format.

use std::str::FromStr;

use course::{CourseRules, Preset, table::Shape};
use exercises::{Code, attempt::Row};
use pathcore::Algorithm;
use pathfiles::{Options, graphs};

use super::{
    Example,
    attempt::MOST_ROWS,
    layout::{Layout, MAX_EXTENT},
    old_links,
};
use crate::kit::{
    link::{self, LinkError},
    network::{Network, USUAL_EXTENT},
    picture::Point,
};

const VERSION: u32 = 5;
const USUAL_CLASS: u32 = 30;
pub const MOST_BYTES: usize = 2_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// As it was typed, whether or not it can be read.
    pub text: String,
    pub options: Options,
    /// The ends that the reader chose. They outlast a moment in which the text lacks them.
    pub start: Option<String>,
    pub goals: Option<Vec<String>>,
    pub algorithm: Algorithm,
    pub rules: CourseRules,
    /// The id of the course whose rules follow each change of search.
    pub preset: Option<&'static str>,
    /// `None` for the search's usual one.
    pub shape: Option<Shape>,
    /// Whether the search's answer is hidden.
    pub is_answer_hidden: bool,
    /// The student's order of expansion.
    pub answer: String,
    /// Their table, and whether they have had it marked since they last changed it.
    pub attempt: Vec<Row>,
    pub is_checked: bool,
    /// The exercise that this is, and how many of its set a class gets.
    pub exercise: Option<Code>,
    pub class_size: u32,
    pub layout: Layout,
}

impl Draft {
    pub fn new(text: String, algorithm: Algorithm) -> Self {
        Self {
            text,
            options: Options::default(),
            start: None,
            goals: None,
            algorithm,
            rules: CourseRules::default(),
            preset: None,
            shape: None,
            is_answer_hidden: false,
            answer: String::new(),
            attempt: Vec::new(),
            is_checked: false,
            exercise: None,
            class_size: USUAL_CLASS,
            layout: Layout::default(),
        }
    }

    /// A graph that has a picture but no text.
    pub fn of(network: &Network, algorithm: Algorithm) -> Self {
        let (text, is_directed) = graphs::write(network);
        let mut draft = Self { layout: Layout::of(network, true), ..Self::new(text, algorithm) };
        draft.read_plainly(is_directed);
        draft.choose_ends_of(network);
        draft
    }

    pub fn choose_ends_of(&mut self, network: &Network) {
        self.start = Some(network.name(network.start).into());
        self.choose_goals(network.goals.iter().map(|&goal| network.name(goal)));
    }

    /// An empty name is no goal.
    pub fn choose_goals<'a>(&mut self, names: impl Iterator<Item = &'a str>) {
        self.goals = Some(names.filter(|name| !name.is_empty()).map(String::from).collect());
    }

    /// The search and its rules belong to the course. The rest belonged to the old graph.
    pub fn with_other_graph(&self, text: String) -> Self {
        let Self { algorithm, rules, preset, shape, .. } = *self;
        let mut other = Self { rules, preset, shape, ..Self::new(text, algorithm) };
        // Directed, ticked before the reader has a graph of their own, is meant for that graph.
        let is_own = !self.text.trim().is_empty() && Example::with_text(&self.text).is_none();
        other.read_plainly(self.is_directed() && !is_own);
        other
    }

    pub fn shape(&self) -> Shape {
        self.shape
            .filter(|shape| shape.suits(self.algorithm))
            .unwrap_or(Shape::usual(self.algorithm))
    }

    pub fn is_directed(&self) -> bool {
        self.options.is_directed()
    }

    /// Forgets every other choice about how to read the text.
    pub fn read_plainly(&mut self, is_directed: bool) {
        self.options = Options::default();
        self.options.directed = is_directed.then_some(true);
    }

    /// Where the preset is silent on this search, the rules go back to their defaults.
    pub fn follow_preset(&mut self) {
        if let Some(preset) = self.preset.and_then(Preset::find) {
            self.rules = preset.rules(self.algorithm).unwrap_or_default();
        }
    }

    /// A link of any length. `None` if the text is past the limit.
    pub fn link(&self) -> Option<String> {
        let Layout { extent, places, is_tidied } = &self.layout;
        let mut lines = vec![format!("search\t{}", self.algorithm.id())];
        let usual = CourseRules::default().each();
        let stated = self.rules.each().into_iter().filter(|rule| !usual.contains(rule));
        lines.extend(stated.map(|rule| format!("rule\t{rule}")));
        lines.extend(self.preset.map(|id| format!("preset\t{id}")));
        lines.extend(self.options.settings().iter().map(|setting| format!("read\t{setting}")));
        lines.extend(self.start.iter().map(|name| format!("start\t{name}")));
        lines.extend(self.goals.iter().map(|names| format!("goal\t{}", names.join("\t"))));
        lines.extend(self.shape.map(|shape| format!("table\t{}", shape.id())));
        lines.extend(self.is_answer_hidden.then(|| "problem".into()));
        let answer = self.answer.replace(['\t', '\n', '\r'], " ");
        lines.extend((!answer.is_empty()).then(|| format!("answer\t{answer}")));
        lines.extend(self.attempt.iter().map(|row| format!("row\t{}", row.join("\t"))));
        lines.extend(self.is_checked.then(|| "checked".into()));
        lines.extend(self.exercise.map(|code| format!("exercise\t{code}\t{}", self.class_size)));
        lines.push(format!("sheet\t{}\t{}", extent.x as u16, extent.y as u16));
        lines.extend(is_tidied.then(|| "tidied".into()));
        let mut names: Vec<_> = places.keys().collect();
        tiny_sort::stable::sort(&mut names);
        lines.extend(names.into_iter().map(|name| {
            format!("at\t{}\t{}\t{name}", places[name].x as u16, places[name].y as u16)
        }));
        let whole = format!("{}\n\n{}", lines.join("\n"), self.text);
        (whole.len() <= MOST_BYTES).then(|| link::seal(VERSION, &link::pack(whole.as_bytes())))
    }

    pub fn open(link: &str) -> Result<Self, LinkError> {
        let from_graphs_page = link.strip_prefix("graph-");
        let (version, payload) = link::open_up_to(VERSION, from_graphs_page.unwrap_or(link))?;
        let bytes = link::unpack(payload, MOST_BYTES)?;
        let text = str::from_utf8(&bytes).map_err(|_| LinkError::Damaged)?;
        match version {
            _ if from_graphs_page.is_some() => old_links::drawn_to_scale(text),
            1..=3 => old_links::homework(version, text),
            _ => Self::parse(text),
        }
    }

    /// The unpacked payload of a link of version 3 or later.
    pub fn parse(whole: &str) -> Result<Self, LinkError> {
        let (head, text) = whole.split_once("\n\n").ok_or(LinkError::Damaged)?;
        let mut draft = Self::new(text.into(), Algorithm::Dijkstra);
        head.lines().try_for_each(|line| draft.parse_line(line))?;
        Ok(draft)
    }

    fn parse_line(&mut self, line: &str) -> Result<(), LinkError> {
        match line.split('\t').collect::<Vec<_>>()[..] {
            ["search", id] => self.algorithm = algorithm(id)?,
            ["rule", rule] => self.rules.set(field(rule)?),
            ["preset", id] => self.preset = Preset::find(id).map(|preset| preset.id),
            ["read", setting] => self.options = self.options.with(&field(setting)?),
            ["start", name] => self.start = Some(name.into()),
            ["goal", ref names @ ..] => self.choose_goals(names.iter().copied()),
            ["table", shape] => self.shape = Some(field(shape)?),
            ["problem"] => self.is_answer_hidden = true,
            ["answer", answer] => self.answer = answer.into(),
            ["row", vertex, parent, g, f] if self.attempt.len() < MOST_ROWS => {
                self.attempt.push([vertex, parent, g, f].map(String::from));
            }
            ["checked"] => self.is_checked = true,
            ["exercise", code, count] => {
                (self.exercise, self.class_size) = (Some(field(code)?), field(count)?);
            }
            ["sheet", width, height] => {
                let extent = point(width, height)?;
                if extent.x < USUAL_EXTENT.x
                    || extent.y < USUAL_EXTENT.y
                    || extent.x.max(extent.y) > MAX_EXTENT
                {
                    return Err(LinkError::TooBig);
                }
                self.layout.extent = extent;
            }
            ["tidied"] => self.layout.is_tidied = true,
            ["at", x, y, name] => drop(self.layout.places.insert(name.into(), point(x, y)?)),
            _ => return Err(LinkError::Damaged),
        }
        Ok(())
    }
}

pub fn algorithm(id: &str) -> Result<Algorithm, LinkError> {
    course::ALGORITHMS.into_iter().find(|known| known.id() == id).ok_or(LinkError::Damaged)
}

pub fn point(x: &str, y: &str) -> Result<Point, LinkError> {
    Ok(Point::new(field::<u16>(x)?.into(), field::<u16>(y)?.into()))
}

pub fn field<T: FromStr>(text: &str) -> Result<T, LinkError> {
    text.parse().map_err(|_| LinkError::Damaged)
}
