//! The working, in both usual shapes.

use std::{ops::Range, str::FromStr};

use methods::{Engine, Method, Order, Side, Standing};
use pathcore::Node;

use super::{Cell, Entry, Kind, Row, Table};
use crate::{Bid, Id, Moment, Record, Task};

/// A longer path loses its middle.
const LONGEST_PATH: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A column for each vertex. Bellman–Ford then has a row for each pass.
    Columns,
    /// The vertex taken, and the frontier in order.
    Frontier,
}

impl FromStr for Shape {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        let known = [Self::Columns, Self::Frontier].into_iter().find(|shape| shape.id() == id);
        known.ok_or_else(|| format!("there is no table “{id}”"))
    }
}

impl Shape {
    pub fn id(self) -> &'static str {
        match self {
            Self::Columns => "columns",
            Self::Frontier => "frontier",
        }
    }

    /// The one that most courses use for this search.
    pub fn usual(method: Method) -> Self {
        match method {
            Method::Dijkstra | Method::BellmanFord => Self::Columns,
            _ => Self::Frontier,
        }
    }
}

impl Record {
    /// For each row of the table, the step after which it can be written.
    pub fn row_steps(&self, shape: Shape) -> Vec<usize> {
        match (shape, self.engine()) {
            (Shape::Columns, Engine::Passes) => {
                self.rounds.iter().map(|round| round.after).chain([self.steps.len()]).collect()
            }
            _ => (0..=self.steps.len()).collect(),
        }
    }
}

impl Task<'_> {
    /// Those of the `rows` that exist. Row 0 shows the search before it begins.
    pub fn working(&self, record: &Record, shape: Shape, rows: Range<usize>) -> Table {
        let sheet = Sheet { task: self, record, shape };
        let steps = record.row_steps(shape);
        let row = |index: usize| sheet.row(index, steps[index.saturating_sub(1)], steps[index]);
        Table {
            head: sheet.head(),
            rows: (rows.start..rows.end.min(steps.len())).map(row).collect(),
            stub: if sheet.is_by_pass() { 1 } else { 2 },
        }
    }

    /// A bid as the frontier lists it: its vertex, or under tree search its path. An arrow marks
    /// the goal's side.
    pub fn bid_name(&self, record: &Record, id: Id) -> String {
        let (bid, name) = (record.bid(id), |node| self.graph.name(node));
        if !record.rules.revisit.is_tree_search() {
            return format!("{}{}", if bid.side == Side::Goal { "←" } else { "" }, name(bid.node));
        }
        let mut names: Vec<_> =
            record.lineage(id).take(LONGEST_PATH).map(|id| name(record.bid(id).node)).collect();
        if bid.depth as usize >= LONGEST_PATH {
            names.splice(3.., ["…", name(self.start)]);
        }
        names.reverse();
        names.join("→")
    }

    /// The numbers that decide a bid's turn, if any do.
    pub fn bid_numbers(&self, record: &Record, bid: &Bid) -> Option<String> {
        let guess = record.guess(bid.node);
        let [g, h, f] =
            [bid.cost, guess, bid.cost.saturating_add(guess)].map(|number| self.graph.text(number));
        match (self.method, self.method.order()) {
            (Method::IdaStar, _) | (_, Order::Sum) => Some(format!("{g}+{h}={f}")),
            (Method::BellmanFord, _) | (_, Order::Cost) => Some(g),
            (_, Order::Guess) => Some(h),
            (_, Order::Oldest | Order::Newest) => None,
        }
    }
}

struct Sheet<'a> {
    task: &'a Task<'a>,
    record: &'a Record,
    shape: Shape,
}

impl Sheet<'_> {
    fn is_by_pass(&self) -> bool {
        (self.shape, self.record.engine()) == (Shape::Columns, Engine::Passes)
    }

    /// The start first.
    fn columns(&self) -> impl Iterator<Item = Node> {
        let others = (0..self.record.guesses.len() as Node).filter(|&node| node != self.task.start);
        [self.task.start].into_iter().chain(others)
    }

    fn round_heading(&self) -> Option<&'static str> {
        match self.record.engine() {
            Engine::Rounds => Some("Limit"),
            Engine::Passes => Some("Pass"),
            _ => None,
        }
    }

    fn number_headings(&self) -> &'static [&'static str] {
        match self.task.method {
            Method::BreadthFirst | Method::DepthFirst | Method::Deepening => &["Depth"],
            Method::Greedy => &["g", "h"],
            Method::AStar | Method::IdaStar => &["g", "h", "f"],
            _ => &["g"],
        }
    }

    fn head(&self) -> Vec<String> {
        let mut head = if self.is_by_pass() { vec!["Pass"] } else { vec!["Step", "Taken"] };
        head.extend(self.round_heading().filter(|_| !self.is_by_pass()));
        if self.shape == Shape::Columns {
            head.extend(self.columns().map(|node| self.task.graph.name(node)));
        } else {
            head.extend(self.number_headings());
            head.push(match (self.task.method, self.task.method.order()) {
                (Method::BellmanFord, _) => "Costs lowered",
                (Method::IdaStar, _) => "Stack, top first (g+h=f)",
                (_, Order::Oldest) => "Queue, front first",
                (_, Order::Newest) => "Stack, top first",
                (_, Order::Cost) => "Frontier, next first (g)",
                (_, Order::Sum) => "Frontier, next first (g+h=f)",
                (_, Order::Guess) => "Frontier, next first (h)",
            });
        }
        head.into_iter().map(String::from).collect()
    }

    /// The row that covers the steps after `since`, up to `step`.
    fn row(&self, index: usize, since: usize, step: usize) -> Row {
        let Self { task, record, .. } = self;
        let (moment, taken) = (record.moment(step, true), record.step(step).map(|step| step.taken));
        let is_new = |bid: &Bid| bid.made as usize > since;
        let mut cells = vec![Cell::plain(index)];
        if !self.is_by_pass() {
            cells.push(Cell::new(
                Kind::Taken,
                taken.map_or("–".into(), |id| task.bid_name(record, id)),
            ));
            let bound = record.rounds[moment.round].bound;
            cells.extend(self.round_heading().map(|_| match task.method {
                Method::IdaStar => Cell::plain(task.graph.text(bound)),
                Method::Deepening => Cell::plain(bound),
                _ => Cell::plain(moment.round + usize::from(step > 0)),
            }));
        }
        if self.shape == Shape::Columns {
            cells.extend(self.columns().map(|node| self.distance(&moment, node, taken, &is_new)));
        } else {
            cells.extend(self.number_headings().iter().map(|heading| self.number(heading, taken)));
            cells.push(self.frontier(&moment, step, &is_new));
        }
        Row { step, cells }
    }

    fn number(&self, heading: &str, taken: Option<Id>) -> Cell {
        let Some(bid) = taken.map(|id| self.record.bid(id)) else { return Cell::plain("–") };
        let guess = self.record.guess(bid.node);
        Cell::plain(match heading {
            "g" => self.task.graph.text(bid.cost),
            "h" => self.task.graph.text(guess),
            "f" => self.task.graph.text(bid.cost.saturating_add(guess)),
            _ => bid.depth.to_string(),
        })
    }

    fn via(&self, bid: &Bid) -> Option<String> {
        bid.parent.map(|parent| self.task.graph.name(self.record.bid(parent).node).into())
    }

    fn distance(
        &self,
        moment: &Moment,
        node: Node,
        taken: Option<Id>,
        is_new: &dyn Fn(&Bid) -> bool,
    ) -> Cell {
        let Self { task, record, .. } = self;
        let entry = |(id, standing): (Id, Standing)| {
            let bid = record.bid(id);
            let side = if bid.side == Side::Goal { "←" } else { "" };
            let mut text = format!("{side}{}", task.graph.text(bid.cost));
            if task.uses_guesses() && task.method != Method::Greedy && standing == Standing::Waiting
            {
                text = format!("{text}+{}", task.graph.text(record.guess(node)));
            }
            Entry { text, via: self.via(bid), is_new: is_new(bid) }
        };
        let entries: Vec<_> = moment.holdings(node).map(entry).collect();
        let kind = match moment.standing(node) {
            Standing::Unseen => return Cell::new(Kind::Unfound, "∞"),
            _ if entries.iter().any(|entry| entry.is_new) => Kind::Relaxed,
            // No cost is final before the last pass.
            _ if self.is_by_pass() => Kind::Plain,
            _ if taken.is_some_and(|id| record.bid(id).node == node) => Kind::Current,
            Standing::Settled => Kind::Settled,
            Standing::Waiting => Kind::Plain,
        };
        Cell { entries, kind }
    }

    fn frontier(&self, moment: &Moment, step: usize, is_new: &dyn Fn(&Bid) -> bool) -> Cell {
        let Self { task, record, .. } = self;
        let entry = |id: Id| {
            let (bid, name) = (record.bid(id), task.bid_name(record, id));
            let text = task
                .bid_numbers(record, bid)
                .map_or(name.clone(), |numbers| format!("{name} ({numbers})"));
            Entry { text, via: None, is_new: is_new(bid) }
        };
        let (mut entries, nothing): (Vec<_>, _) = match record.step(step) {
            Some(step) if record.engine() == Engine::Passes => (
                step.offers.clone().filter(|&id| record.bid(id).fate.wins()).map(entry).collect(),
                "none",
            ),
            _ => (moment.frontier.iter().copied().map(entry).collect(), "empty"),
        };
        let unlisted = moment.waiting - moment.frontier.len();
        entries.extend((unlisted > 0).then(|| Entry::new(format!("and {unlisted} more"))));
        entries.extend(entries.is_empty().then(|| Entry::new(nothing)));
        Cell { entries, kind: Kind::Names }
    }
}
