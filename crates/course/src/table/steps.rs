//! The working, in each usual shape.

use std::{ops::Range, str::FromStr};

use pathcore::{Algorithm, Id, Node, Order, Relaxation, Side, Standing};

use super::{Cell, Entry, Kind, Row, Table};
use crate::{Moment, Problem, Record};

/// A longer path loses its middle.
const LONGEST_PATH: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A column for each vertex. Bellman–Ford then has a row for each pass.
    Columns,
    /// The vertex expanded, and the frontier in order.
    Frontier,
    /// Each vertex's order of labelling, final value and working values. For Dijkstra.
    Boxes,
}

impl FromStr for Shape {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        let known = Self::ALL.into_iter().find(|shape| shape.id() == id);
        known.ok_or_else(|| format!("there is no table “{id}”"))
    }
}

impl Shape {
    pub const ALL: [Self; 3] = [Self::Columns, Self::Frontier, Self::Boxes];

    pub fn suits(self, algorithm: Algorithm) -> bool {
        self != Self::Boxes || algorithm == Algorithm::Dijkstra
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Columns => "columns",
            Self::Frontier => "frontier",
            Self::Boxes => "boxes",
        }
    }

    /// The one that most courses use for this search.
    pub fn usual(algorithm: Algorithm) -> Self {
        match algorithm {
            Algorithm::Dijkstra | Algorithm::BellmanFord | Algorithm::Topological => Self::Columns,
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
            (Shape::Boxes, _) => vec![self.steps(); self.estimates.len()],
            _ => (0..=self.steps()).collect(),
        }
    }
}

impl Problem<'_> {
    /// Those of the `rows` that exist. Row 0 shows the search before it begins.
    pub fn working(&self, record: &Record, shape: Shape, rows: Range<usize>) -> Table {
        if shape == Shape::Boxes {
            return self.boxes(record, rows);
        }
        let table = StepTable { problem: self, record, shape };
        let steps = record.row_steps(shape);
        let row = |index: usize| table.row(index, steps[index.saturating_sub(1)], steps[index]);
        Table {
            head: table.head(),
            rows: (rows.start..rows.end.min(steps.len())).map(row).collect(),
            stub: if table.is_by_pass() { 1 } else { 2 },
        }
    }

    /// A path as the frontier lists it: its last vertex, or under tree search all. An arrow marks
    /// the goal's side.
    pub fn path_name(&self, record: &Record, id: Id) -> String {
        let (path, name) = (record.trace.relaxation(id), |node| self.graph.name(node));
        if !record.rules.revisit.is_tree_search() {
            return format!(
                "{}{}",
                if path.side == Side::Backward { "←" } else { "" },
                name(path.node)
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

    /// The numbers by which a path is ordered or cut off, if any.
    pub fn path_numbers(&self, record: &Record, path: &Relaxation) -> Option<String> {
        let estimate = record.estimate(path.node);
        let [g, h, f] = [path.cost, estimate, path.cost.saturating_add(estimate)]
            .map(|number| self.graph.text(number));
        match self.shown_order() {
            Order::LowestF => Some(format!("{g}+{h}={f}")),
            Order::LowestG => Some(g),
            Order::LowestH => Some(h),
            Order::Fifo | Order::Lifo => None,
        }
    }
}

struct StepTable<'a> {
    problem: &'a Problem<'a>,
    record: &'a Record,
    shape: Shape,
}

impl StepTable<'_> {
    fn is_by_pass(&self) -> bool {
        (self.shape, self.record.algorithm()) == (Shape::Columns, Algorithm::BellmanFord)
    }

    /// The start first.
    fn columns(&self) -> impl Iterator<Item = Node> {
        let others =
            (0..self.record.estimates.len() as Node).filter(|&node| node != self.problem.start);
        [self.problem.start].into_iter().chain(others)
    }

    fn round_heading(&self) -> Option<&'static str> {
        match self.record.algorithm() {
            Algorithm::IterativeDeepening | Algorithm::IdaStar => Some("Limit"),
            Algorithm::BellmanFord => Some("Pass"),
            _ => None,
        }
    }

    fn number_headings(&self) -> &'static [&'static str] {
        match self.problem.algorithm {
            Algorithm::BreadthFirst | Algorithm::DepthFirst => &["Depth"],
            Algorithm::IterativeDeepening | Algorithm::DepthLimited => &["Depth"],
            Algorithm::Greedy | Algorithm::HillClimbing => &["g", "h"],
            Algorithm::Beam => &["Depth", "h"],
            Algorithm::AStar | Algorithm::IdaStar => &["g", "h", "f"],
            _ => &["g"],
        }
    }

    fn head(&self) -> Vec<String> {
        let mut head = if self.is_by_pass() { vec!["Pass"] } else { vec!["Step", "Expanded"] };
        head.extend(self.round_heading().filter(|_| !self.is_by_pass()));
        if self.shape == Shape::Columns {
            head.extend(self.columns().map(|node| self.problem.graph.name(node)));
        } else {
            head.extend(self.number_headings());
            head.push(match (self.problem.algorithm, self.problem.algorithm.order()) {
                (Algorithm::BellmanFord, _) => "Costs lowered",
                (Algorithm::Topological, _) => "Reached, next first (g)",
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
        let Self { problem, record, .. } = self;
        let (moment, expanded) = (record.moment(step, true), record.trace.expanded_path(step));
        let is_new = |path: &Relaxation| path.step > since;
        let mut cells = vec![Cell::plain(index)];
        if !self.is_by_pass() {
            cells.push(Cell::new(
                Kind::Expanded,
                expanded.map_or("–".into(), |id| problem.path_name(record, id)),
            ));
            let bound = record.trace.rounds()[moment.round].bound.unwrap_or(0);
            cells.extend(self.round_heading().map(|_| match problem.algorithm {
                Algorithm::IdaStar => Cell::plain(problem.graph.text(bound)),
                Algorithm::IterativeDeepening => Cell::plain(bound),
                _ => Cell::plain(moment.round + usize::from(step > 0)),
            }));
        }
        if self.shape == Shape::Columns {
            cells
                .extend(self.columns().map(|node| self.distance(&moment, node, expanded, &is_new)));
        } else {
            cells.extend(
                self.number_headings().iter().map(|heading| self.number(heading, expanded)),
            );
            cells.push(self.frontier(&moment, step, &is_new));
        }
        Row { step, cells }
    }

    fn number(&self, heading: &str, expanded: Option<Id>) -> Cell {
        let Some(id) = expanded else { return Cell::plain("–") };
        let path = self.record.trace.relaxation(id);
        let estimate = self.record.estimate(path.node);
        Cell::plain(match heading {
            "g" => self.problem.graph.text(path.cost),
            "h" => self.problem.graph.text(estimate),
            "f" => self.problem.graph.text(path.cost.saturating_add(estimate)),
            _ => (self.record.trace.lineage(id).count() - 1).to_string(),
        })
    }

    fn via(&self, path: &Relaxation) -> Option<String> {
        path.from.map(|from| self.problem.graph.name(from).into())
    }

    fn distance(
        &self,
        moment: &Moment,
        node: Node,
        expanded: Option<Id>,
        is_new: &dyn Fn(&Relaxation) -> bool,
    ) -> Cell {
        let Self { problem, record, .. } = self;
        let entry = |(id, standing): (Id, Standing)| {
            let path = record.trace.relaxation(id);
            let side = if path.side == Side::Backward { "←" } else { "" };
            let mut text = format!("{side}{}", problem.graph.text(path.cost));
            if problem.shown_order() == Order::LowestF && standing == Standing::Open {
                text = format!("{text}+{}", problem.graph.text(record.estimate(node)));
            }
            Entry { text, via: self.via(&path), is_new: is_new(&path) }
        };
        let entries: Vec<_> = moment.paths_to(node).map(entry).collect();
        let kind = match moment.standing(node) {
            Standing::Unseen => return Cell::new(Kind::Unfound, "∞"),
            _ if entries.iter().any(|entry| entry.is_new) => Kind::Relaxed,
            // No cost is final before the last pass.
            _ if self.is_by_pass() => Kind::Plain,
            _ if expanded.is_some_and(|id| record.trace.relaxation(id).node == node) => {
                Kind::Current
            }
            Standing::Closed => Kind::Settled,
            Standing::Open => Kind::Plain,
        };
        Cell { entries, kind }
    }

    fn frontier(&self, moment: &Moment, step: usize, is_new: &dyn Fn(&Relaxation) -> bool) -> Cell {
        let Self { problem, record, .. } = self;
        let entry = |id: Id| {
            let (path, name) = (record.trace.relaxation(id), problem.path_name(record, id));
            let text = problem
                .path_numbers(record, &path)
                .map_or(name.clone(), |numbers| format!("{name} ({numbers})"));
            Entry { text, via: None, is_new: is_new(&path) }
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
        let unlisted = moment.frontier_len - moment.frontier.len();
        entries.extend((unlisted > 0).then(|| Entry::new(format!("and {unlisted} more"))));
        entries.extend(entries.is_empty().then(|| Entry::new(nothing)));
        Cell { entries, kind: Kind::Names }
    }
}
