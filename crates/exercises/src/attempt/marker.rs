//! Finds the first thing that is wrong with each row, and says it in the student's own numbers.

use checker::Mistake;
use course::{Problem, Record, Topic};
use pathcore::{Algorithm, Cost, GoalTest, Node, Order, Revisit};
use pathfiles::text::shortened;

use super::{
    Column, Row, Slip,
    entries::{Entries, Entry, Way},
};
use crate::mistake;

pub struct Marker<'a> {
    problem: &'a Problem<'a>,
    record: &'a Record,
    rows: &'a [Row],
    own: Entries<'a>,
    /// The vertices that have been missed once, and are not held against a later row.
    passed_over: Vec<Node>,
    /// Whether every row so far is the key's.
    is_exact: bool,
}

type Check<T = ()> = Result<T, (Column, String)>;

impl<'a> Marker<'a> {
    pub fn new(problem: &'a Problem, record: &'a Record, rows: &'a [Row]) -> Self {
        let own = Entries::read(problem, record, rows);
        Self { problem, record, rows, own, passed_over: Vec::new(), is_exact: true }
    }

    /// The rows must be asked about in order.
    pub fn slip(&mut self, row: usize) -> Option<Slip> {
        let (column, words) = self.check(row).err()?;
        self.is_exact = false;
        Some(Slip { row, column, words })
    }

    fn check(&mut self, row: usize) -> Check {
        let vertex = self.own.entries[row].vertex;
        let vertex = vertex.ok_or((Column::Vertex, "it names no vertex.".into()))?;
        if self.record.algorithm() == Algorithm::BellmanFord {
            return self.check_final(row, vertex);
        }
        // A wrong sum explains a wrong order, so the sums are looked at first.
        let sums = self.check_parent(row, vertex).and_then(|()| self.check_sums(row, vertex));
        match (self.check_order(row, vertex), sums) {
            (Err(_), Err(slip)) if slip.0 != Column::Parent => Err(slip),
            (order, sums) => order.and(sums).and_then(|()| self.check_against_key(row)),
        }
    }

    /// Whether the next vertex follows from the student's own numbers alone.
    fn follows_own_numbers(&self) -> bool {
        matches!(
            self.record.algorithm(),
            Algorithm::Dijkstra | Algorithm::AStar | Algorithm::Greedy
        ) && matches!(self.record.rules.revisit, Revisit::Never | Revisit::Cheaper)
    }

    fn check_order(&mut self, row: usize, vertex: Node) -> Check {
        let (problem, record, name) = (self.problem, self.record, self.name(vertex).to_owned());
        let refuse = |words| Err((Column::Vertex, words));
        if row > 0 && self.follows_own_numbers() {
            let is_repeat = self.own.entries[..row].iter().any(|it| it.vertex == Some(vertex));
            if is_repeat && record.rules.revisit == Revisit::Never {
                return refuse(format!(
                    "{name} has been expanded already, and no vertex is expanded twice."
                ));
            }
            let own = self.own.priority(row, vertex);
            let is_better = |other: &(Cost, Node)| {
                own.is_some_and(|own| other.0 < own) && !self.passed_over.contains(&other.1)
            };
            let nodes = 0..problem.graph.vertices.len() as Node;
            let waiting = nodes.filter(|&node| self.own.is_waiting(row, node));
            let ranked = waiting.filter_map(|node| Some((self.own.priority(row, node)?, node)));
            let better = Vec::from_iter(ranked.filter(is_better));
            if let (Some(&(lower, other)), Some(own)) = (better.iter().min(), own) {
                let measure = match problem.shown_order() {
                    Order::LowestF => "f",
                    Order::LowestH => "h",
                    _ => "g",
                };
                let [lower, own] = [lower, own].map(|cost| problem.graph.text(cost));
                let words = format!(
                    "by your own numbers {} is waiting with {measure} = {lower}, which is lower than {name}’s {own}.",
                    self.name(other)
                );
                self.passed_over.extend(better.iter().map(|it| it.1));
                return refuse(words);
            }
        }
        let is_on_track = self.own.given(row).eq(record.order().take(row).map(Some));
        let is_closing_goal = row == record.steps() && record.route().last() == Some(&vertex);
        let may_differ = !is_on_track || self.follows_own_numbers() && !self.is_exact;
        if may_differ
            || record.order().nth(row) == Some(vertex)
            || self.may_list_goal() && is_closing_goal
        {
            return Ok(());
        }
        // A vertex whose number is wrong in its own row is marked there.
        let next = record.order().nth(row).filter(|_| self.follows_own_numbers());
        if next.is_some_and(|next| self.own.priority(row, next) > self.own.priority(row, vertex)) {
            self.is_exact = false;
            return Ok(());
        }
        let words = problem.correction(record, row + 1, vertex);
        let is_name = words.starts_with("The ") || words.starts_with("By ");
        refuse(if is_name { words[..1].to_ascii_lowercase() + &words[1..] } else { words })
    }

    fn check_parent(&self, row: usize, vertex: Node) -> Check {
        let (name, refuse) = (self.name(vertex), |words| Err((Column::Parent, words)));
        let Some(parent) = self.own.entries[row].parent else {
            let is_end = vertex == self.problem.start
                || self.record.algorithm() == Algorithm::Bidirectional
                    && self.problem.goals.contains(&vertex);
            return if is_end {
                Ok(())
            } else {
                refuse(format!("say which vertex {name} was reached from."))
            };
        };
        let from = self.name(parent);
        if !self.own.given(row).any(|earlier| earlier == Some(parent)) {
            return refuse(format!(
                "{from} has not been expanded yet, so {name} cannot have come from it."
            ));
        } else if self.own.weight(parent, vertex).is_none() {
            return refuse(format!("no edge leads from {from} to {name}."));
        }
        let compares_costs = self.record.algorithm() == Algorithm::Topological
            || self.follows_own_numbers() && self.problem.shown_order().reads_cost();
        let own = self.own.ways(row, vertex).filter(|way| way.1 == parent).min();
        match (self.own.ways(row, vertex).min(), own) {
            (Some(best), Some(own)) if compares_costs && best.0 < own.0 => refuse(format!(
                "through {from}, {name} costs {}. But your row for {} gives it {}, which is lower.",
                self.sum(own),
                self.name(best.1),
                self.sum(best)
            )),
            _ => Ok(()),
        }
    }

    fn check_sums(&self, row: usize, vertex: Node) -> Check {
        let (entry, columns) = (self.own.entries[row], Column::of(self.problem));
        let (name, text) = (self.name(vertex), |cost| self.problem.graph.text(cost));
        if !columns.contains(&Column::G) {
            return Ok(());
        }
        let g = self.number(row, Column::G, entry.g)?;
        let mut ways = self.own.ways(row, vertex).filter(|way| Some(way.1) == entry.parent);
        let is_right = |way: &Way| way.0 == g;
        match self.own.ways(row, vertex).filter(|way| Some(way.1) == entry.parent).last() {
            Some(way) if !ways.any(|way| is_right(&way)) => {
                let words = format!(
                    "you have {} at {}, and its edge to {name} costs {}, so g is {} and not {}.",
                    self.name(way.1),
                    text(way.0 - way.2),
                    text(way.2),
                    text(way.0),
                    text(g)
                );
                return Err((Column::G, words));
            }
            None if entry.parent.is_none() && g != 0 => {
                return Err((Column::G, format!("the search begins at {name}, so its g is 0.")));
            }
            _ => {}
        }
        let (h, has_f) = (self.record.estimate(vertex), columns.contains(&Column::F));
        if has_f && self.number(row, Column::F, entry.f)? != g.saturating_add(h) {
            let [g, h, f] = [g, h, g.saturating_add(h)].map(text);
            return Err((Column::F, format!("f is g + h, which for {name} is {g} + {h} = {f}.")));
        }
        Ok(())
    }

    /// What only the rules decide: which of several possible parents a vertex keeps.
    fn check_against_key(&self, row: usize) -> Check {
        let trace = &self.record.trace;
        let Some(path) = trace.expanded_path(row + 1).map(|id| trace.relaxation(id)) else {
            return Ok(());
        };
        match path.from {
            Some(from) if self.is_exact && self.own.entries[row].parent != path.from => {
                let (name, from) = (self.name(path.node), self.name(from));
                Err((
                    Column::Parent,
                    format!(
                        "the path to {name} that is on the frontier by then comes from {from}."
                    ),
                ))
            }
            _ => Ok(()),
        }
    }

    /// A row of Bellman–Ford's table, which may lean on any other.
    fn check_final(&self, row: usize, vertex: Node) -> Check {
        let (Entry { parent, g, .. }, name) = (self.own.entries[row], self.name(vertex));
        let (g, all) = (self.number(row, Column::G, g)?, self.own.entries.len());
        let text = |cost| self.problem.graph.text(cost);
        let own = self.own.ways(all, vertex).filter(|way| Some(way.1) == parent).min();
        match (own, self.own.ways(all, vertex).min()) {
            _ if vertex == self.problem.start && g == 0 => Ok(()),
            _ if vertex == self.problem.start => Err((Column::G, "the start costs 0.".into())),
            (None, _) => Err((
                Column::Parent,
                format!(
                    "{name} must come from a vertex that is in your table, and has an edge to it."
                ),
            )),
            (Some(own), _) if own.0 != g => Err((
                Column::G,
                format!(
                    "through {}, {name} costs {}, and not {}.",
                    self.name(own.1),
                    self.sum(own),
                    text(g)
                ),
            )),
            (_, Some(best)) if best.0 < g => Err((
                Column::Parent,
                format!(
                    "another pass would lower {name}: your row for {} gives it {}.",
                    self.name(best.1),
                    self.sum(best)
                ),
            )),
            _ => Ok(()),
        }
    }

    /// The table must end at the goal, and its parents lead back from there.
    pub fn mistake(&self) -> Option<Mistake> {
        let order: Vec<_> = self.own.given(self.own.entries.len()).collect::<Option<_>>()?;
        let parent =
            |&node: &Node| self.own.entries.iter().find(|it| it.vertex == Some(node))?.parent;
        let back = std::iter::successors(order.last().copied(), parent).take(order.len());
        let mut route = Vec::from_iter(back);
        route.reverse();
        mistake::find(self.problem, self.record, &order, Some((&route, self.own.entries.last()?.g)))
    }

    pub fn is_finished(&self) -> bool {
        let (record, count) = (self.record, self.own.entries.len());
        if record.algorithm() == Algorithm::BellmanFord {
            let costs = (0..).zip(self.problem.distances(record));
            let mut reached = costs.filter_map(|(node, cost)| cost.and(Some(node)));
            return reached.all(|node| self.own.given(count).any(|it| it == Some(node)));
        }
        count >= record.steps()
            || !self.is_exact
                && self.own.given(count).last() == record.route().last().copied().map(Some)
    }

    /// A goal that counts when it is generated may be given a row all the same.
    fn may_list_goal(&self) -> bool {
        Topic::GoalTest.moot(self.record.algorithm()).is_none()
            && self.record.rules.goal_test == GoalTest::Generated
    }

    fn number(&self, row: usize, column: Column, read: Option<Cost>) -> Check<Cost> {
        read.ok_or_else(|| match self.rows[row][column as usize].trim() {
            "" => (column, "a number is missing.".into()),
            typed => (column, format!("“{}” is not a number.", shortened(typed, 20))),
        })
    }

    fn sum(&self, (cost, _, weight): Way) -> String {
        let [before, edge, cost] =
            [cost - weight, weight, cost].map(|it| self.problem.graph.text(it));
        if weight < 0 {
            format!("{before} − {} = {cost}", &edge[1..])
        } else {
            format!("{before} + {edge} = {cost}")
        }
    }

    fn name(&self, node: Node) -> &str {
        self.problem.graph.name(node)
    }
}
