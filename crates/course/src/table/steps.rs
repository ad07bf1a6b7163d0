//! The working, in both usual shapes.

use std::{ops::Range, str::FromStr};

use pathcore::{Algorithm, Id, Node, Order, Relaxation, Side, Standing};

use super::{Cell, Entry, Kind, Row, Table};
use crate::{Moment, Record, Task};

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
    pub fn usual(algorithm: Algorithm) -> Self {
        match algorithm {
            Algorithm::Dijkstra | Algorithm::BellmanFord => Self::Columns,
            _ => Self::Frontier,
        }
    }
}

impl Record {
    /// For each row of the table, the step after which it can be written.
    pub fn row_steps(&self, shape: Shape) -> Vec<usize> {
        match (shape, self.algorithm()) {
            (Shape::Columns, Algorithm::BellmanFord) => {
                self.trace.rounds().iter().map(|round| round.after).chain([self.steps()]).collect()
            }
            _ => (0..=self.steps()).collect(),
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
    pub fn path_name(&self, record: &Record, id: Id) -> String {
        let (bid, name) = (record.trace.relaxation(id), |node| self.graph.name(node));
        if !record.rules.revisit.is_tree_search() {
            return format!(
                "{}{}",
                if bid.side == Side::Backward { "←" } else { "" },
                name(bid.node)
            );
        }
        let mut names: Vec<_> = record
            .trace
            .lineage(id)
            .take(LONGEST_PATH)
            .map(|id| name(record.trace.relaxation(id).node))
            .collect();
        if record.trace.lineage(id).nth(LONGEST_PATH).is_some() {
            names.splice(3.., ["…", name(self.start)]);
        }
        names.reverse();
        names.join("→")
    }

    /// The numbers that decide a bid's turn, if any do.
    pub fn path_numbers(&self, record: &Record, bid: &Relaxation) -> Option<String> {
        let guess = record.estimate(bid.node);
        let [g, h, f] =
            [bid.cost, guess, bid.cost.saturating_add(guess)].map(|number| self.graph.text(number));
        match (self.algorithm, self.algorithm.order()) {
            (Algorithm::IdaStar, _) | (_, Order::LowestF) => Some(format!("{g}+{h}={f}")),
            (Algorithm::BellmanFord, _) | (_, Order::LowestG) => Some(g),
            (_, Order::LowestH) => Some(h),
            (_, Order::Fifo | Order::Lifo) => None,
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
        (self.shape, self.record.algorithm()) == (Shape::Columns, Algorithm::BellmanFord)
    }

    /// The start first.
    fn columns(&self) -> impl Iterator<Item = Node> {
        let others =
            (0..self.record.estimates.len() as Node).filter(|&node| node != self.task.start);
        [self.task.start].into_iter().chain(others)
    }

    fn round_heading(&self) -> Option<&'static str> {
        match self.record.algorithm() {
            Algorithm::IterativeDeepening | Algorithm::IdaStar => Some("Limit"),
            Algorithm::BellmanFord => Some("Pass"),
            _ => None,
        }
    }

    fn number_headings(&self) -> &'static [&'static str] {
        match self.task.algorithm {
            Algorithm::BreadthFirst | Algorithm::DepthFirst | Algorithm::IterativeDeepening => {
                &["Depth"]
            }
            Algorithm::Greedy => &["g", "h"],
            Algorithm::AStar | Algorithm::IdaStar => &["g", "h", "f"],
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
            head.push(match (self.task.algorithm, self.task.algorithm.order()) {
                (Algorithm::BellmanFord, _) => "Costs lowered",
                (Algorithm::IdaStar, _) => "Stack, top first (g+h=f)",
                (_, Order::Fifo) => "Queue, front first",
                (_, Order::Lifo) => "Stack, top first",
                (_, Order::LowestG) => "Frontier, next first (g)",
                (_, Order::LowestF) => "Frontier, next first (g+h=f)",
                (_, Order::LowestH) => "Frontier, next first (h)",
            });
        }
        head.into_iter().map(String::from).collect()
    }

    /// The row that covers the steps after `since`, up to `step`.
    fn row(&self, index: usize, since: usize, step: usize) -> Row {
        let Self { task, record, .. } = self;
        let (moment, taken) = (record.moment(step, true), record.trace.expanded_path(step));
        let is_new = |bid: &Relaxation| bid.step > since;
        let mut cells = vec![Cell::plain(index)];
        if !self.is_by_pass() {
            cells.push(Cell::new(
                Kind::Taken,
                taken.map_or("–".into(), |id| task.path_name(record, id)),
            ));
            let bound = record.trace.rounds()[moment.round].bound.unwrap_or(0);
            cells.extend(self.round_heading().map(|_| match task.algorithm {
                Algorithm::IdaStar => Cell::plain(task.graph.text(bound)),
                Algorithm::IterativeDeepening => Cell::plain(bound),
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
        let Some(id) = taken else { return Cell::plain("–") };
        let bid = self.record.trace.relaxation(id);
        let guess = self.record.estimate(bid.node);
        Cell::plain(match heading {
            "g" => self.task.graph.text(bid.cost),
            "h" => self.task.graph.text(guess),
            "f" => self.task.graph.text(bid.cost.saturating_add(guess)),
            _ => (self.record.trace.lineage(id).count() - 1).to_string(),
        })
    }

    fn via(&self, bid: &Relaxation) -> Option<String> {
        bid.from.map(|from| self.task.graph.name(from).into())
    }

    fn distance(
        &self,
        moment: &Moment,
        node: Node,
        taken: Option<Id>,
        is_new: &dyn Fn(&Relaxation) -> bool,
    ) -> Cell {
        let Self { task, record, .. } = self;
        let entry = |(id, standing): (Id, Standing)| {
            let bid = record.trace.relaxation(id);
            let side = if bid.side == Side::Backward { "←" } else { "" };
            let mut text = format!("{side}{}", task.graph.text(bid.cost));
            if task.uses_guesses()
                && task.algorithm != Algorithm::Greedy
                && standing == Standing::Open
            {
                text = format!("{text}+{}", task.graph.text(record.estimate(node)));
            }
            Entry { text, via: self.via(&bid), is_new: is_new(&bid) }
        };
        let entries: Vec<_> = moment.paths_to(node).map(entry).collect();
        let kind = match moment.standing(node) {
            Standing::Unseen => return Cell::new(Kind::Unfound, "∞"),
            _ if entries.iter().any(|entry| entry.is_new) => Kind::Relaxed,
            // No cost is final before the last pass.
            _ if self.is_by_pass() => Kind::Plain,
            _ if taken.is_some_and(|id| record.trace.relaxation(id).node == node) => Kind::Current,
            Standing::Closed => Kind::Settled,
            Standing::Open => Kind::Plain,
        };
        Cell { entries, kind }
    }

    fn frontier(&self, moment: &Moment, step: usize, is_new: &dyn Fn(&Relaxation) -> bool) -> Cell {
        let Self { task, record, .. } = self;
        let entry = |id: Id| {
            let (bid, name) = (record.trace.relaxation(id), task.path_name(record, id));
            let text = task
                .path_numbers(record, &bid)
                .map_or(name.clone(), |numbers| format!("{name} ({numbers})"));
            Entry { text, via: None, is_new: is_new(&bid) }
        };
        let (mut entries, nothing): (Vec<_>, _) = match step {
            1.. if record.algorithm() == Algorithm::BellmanFord => (
                record
                    .trace
                    .proposed(step)
                    .filter(|&id| record.trace.relaxation(id).effect.is_accepted())
                    .map(entry)
                    .collect(),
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
