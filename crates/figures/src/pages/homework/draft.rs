//! All that the reader has chosen: what undo brings back, and what a link holds.
//! `docs/links.md` describes the format.

use course::{Neighbours, Preset, Rules, table::Shape};
use pathcore::Algorithm;
use pathfiles::graphs::{self, Choice, Options};

use super::{
    Example,
    case::LIMITS,
    layout::{Plan, WIDEST_SHEET},
};
use crate::kit::{
    link::{self, LinkError},
    network::{
        self, Network, SHEET,
        link::{field, text_of},
    },
    picture::Point,
};

const VERSION: u32 = 4;
pub const MOST_BYTES: usize = 2_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// As it was typed, whether or not it can be read.
    pub text: String,
    pub options: Options,
    /// The ends that the reader chose. They outlast a moment in which the text lacks them.
    pub start: Option<String>,
    /// Empty for no goal.
    pub goal: Option<String>,
    pub algorithm: Algorithm,
    pub rules: Rules,
    /// The id of the course whose rules follow each change of search.
    pub preset: Option<&'static str>,
    /// `None` for the search's usual one.
    pub shape: Option<Shape>,
    /// Whether the search's answer is hidden.
    pub is_problem: bool,
    /// The student's order of expansion.
    pub answer: String,
    pub plan: Plan,
}

impl Draft {
    pub fn new(text: String, algorithm: Algorithm) -> Self {
        Self {
            text,
            options: Options::default(),
            start: None,
            goal: None,
            algorithm,
            rules: Rules::default(),
            preset: None,
            shape: None,
            is_problem: false,
            answer: String::new(),
            plan: Plan::default(),
        }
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
        self.shape.unwrap_or(Shape::usual(self.algorithm))
    }

    pub fn is_directed(&self) -> bool {
        self.options.has(&Choice::Directed)
    }

    /// Forgets every other choice about how to read the text.
    pub fn read_plainly(&mut self, is_directed: bool) {
        self.options = is_directed.then_some(Choice::Directed).into_iter().collect();
    }

    /// Where the preset is silent on this search, the rules go back to their defaults.
    pub fn follow_preset(&mut self) {
        if let Some(preset) = self.preset.and_then(Preset::find) {
            self.rules = preset.rules(self.algorithm).unwrap_or_default();
        }
    }

    /// A link of any length. `None` if the text is past the limit.
    pub fn link(&self) -> Option<String> {
        let Plan { sheet, places, is_tidied } = &self.plan;
        let mut lines = vec![format!("search\t{}", self.algorithm.id())];
        lines.extend(self.rules.each().map(|rule| format!("rule\t{rule}")));
        lines.extend(self.preset.map(|id| format!("preset\t{id}")));
        lines.extend(self.options.choices().iter().map(|choice| format!("read\t{choice}")));
        lines.extend(self.start.iter().map(|name| format!("start\t{name}")));
        lines.extend(self.goal.iter().map(|name| format!("goal\t{name}")));
        lines.extend(self.shape.map(|shape| format!("table\t{}", shape.id())));
        lines.extend(self.is_problem.then(|| "problem".into()));
        let answer = self.answer.replace(['\t', '\n', '\r'], " ");
        lines.extend((!answer.is_empty()).then(|| format!("answer\t{answer}")));
        lines.push(format!("sheet\t{}\t{}", sheet.x as u16, sheet.y as u16));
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
        match link::open(VERSION, link) {
            Err(LinkError::Damaged) => link::open(3, link)
                .map_or_else(|_| Self::open_older(link), Self::unpack_3)
                .map(Self::read_as_then),
            payload => Self::unpack(payload?),
        }
    }

    /// Keeps the graph that a link of version 3 or earlier showed, where today's would differ.
    fn read_as_then(mut self) -> Self {
        let mut earlier = self.options.clone();
        earlier.choose(Choice::Earlier);
        let graph = |options| graphs::read(&self.text, options, &LIMITS).map(|it| it.graph);
        if graph(&earlier).is_ok_and(|then| graph(&self.options) != Ok(then)) {
            self.options = earlier;
        }
        self
    }

    /// Under version 3 a priority queue got its offers in name order, whatever the link says.
    fn unpack_3(payload: &str) -> Result<Self, LinkError> {
        let mut draft = Self::unpack(payload)?;
        let order = draft.algorithm.order();
        if order.reads_cost() || order.reads_heuristic() {
            draft.rules.neighbours = Neighbours::Name;
        }
        Ok(draft)
    }

    fn unpack(payload: &str) -> Result<Self, LinkError> {
        let whole = text_of(payload, MOST_BYTES)?;
        let (head, text) = whole.split_once("\n\n").ok_or(LinkError::Damaged)?;
        let mut draft = Self::new(text.into(), Algorithm::Dijkstra);
        head.lines().try_for_each(|line| draft.take_line(line))?;
        Ok(draft)
    }

    fn take_line(&mut self, line: &str) -> Result<(), LinkError> {
        let point = |x, y| Ok(Point::new(field::<u16>(x)?.into(), field::<u16>(y)?.into()));
        match line.split('\t').collect::<Vec<_>>()[..] {
            ["search", id] => {
                let algorithm =
                    course::ALGORITHMS.into_iter().find(|algorithm| algorithm.id() == id);
                self.algorithm = algorithm.ok_or(LinkError::Damaged)?;
            }
            ["rule", rule] => self.rules.set(field(rule)?),
            ["preset", id] => self.preset = Preset::find(id).map(|preset| preset.id),
            ["read", choice] => self.options.choose(field(choice)?),
            ["start", name] => self.start = Some(name.into()),
            ["goal", name] => self.goal = Some(name.into()),
            ["table", shape] => self.shape = Some(field(shape)?),
            ["problem"] => self.is_problem = true,
            ["answer", answer] => self.answer = answer.into(),
            ["sheet", width, height] => {
                let sheet = point(width, height)?;
                if sheet.x < SHEET.x || sheet.y < SHEET.y || sheet.x.max(sheet.y) > WIDEST_SHEET {
                    return Err(LinkError::TooBig);
                }
                self.plan.sheet = sheet;
            }
            ["tidied"] => self.plan.is_tidied = true,
            ["at", x, y, name] => drop(self.plan.places.insert(name.into(), point(x, y)?)),
            _ => return Err(LinkError::Damaged),
        }
        Ok(())
    }

    /// Version 2 has a text and its picture. Version 1 has only a graph, which is written out.
    fn open_older(link: &str) -> Result<Self, LinkError> {
        let older = |text: &str,
                     is_directed,
                     [start, goal]: [Option<&str>; 2],
                     network: &Network,
                     algorithm| {
            let mut draft = Self {
                start: start.map(String::from),
                goal: goal.map(String::from),
                plan: Plan::of(network, true),
                ..Self::new(text.into(), algorithm)
            };
            draft.read_plainly(is_directed);
            draft
        };
        let Ok(payload) = link::open(2, link) else {
            let (network, algorithm) = network::link::read(link, false)?;
            let (text, is_directed) = graphs::write(&network.named());
            let goal = network.goal.map_or("", |goal| network.name(goal));
            let ends = [network.name(network.start), goal].map(Some);
            return Ok(older(&text, is_directed, ends, &network, algorithm));
        };
        let whole = text_of(payload, MOST_BYTES)?;
        let (head, rest) = whole.split_once('\n').ok_or(LinkError::Damaged)?;
        let (graph, text) = rest.split_once("\n\n").ok_or(LinkError::Damaged)?;
        let [directed @ ("0" | "1"), start, goal] = head.split('\t').collect::<Vec<_>>()[..] else {
            return Err(LinkError::Damaged);
        };
        let (network, algorithm) = network::link::parse(graph, false)?;
        let ends = [start, goal].map(|end| end.strip_prefix('='));
        Ok(older(text, directed == "1", ends, &network, algorithm))
    }
}
