//! Marks a student's table. Each row is judged by their own earlier numbers, so that a slip which
//! is carried forward counts once.

use checker::Mistake;
use course::{Problem, Record, Topic};
use pathcore::{Algorithm, Cost, GoalTest, Node, Order, Revisit};
use pathfiles::text::{counted, shortened};

use crate::mistake;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Vertex,
    Parent,
    G,
    F,
}

/// One expansion as it was typed, by [`Column`].
pub type Row = [String; 4];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// From 0.
    pub row: usize,
    pub column: Column,
    pub words: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks {
    /// At most one in each row, the earliest first.
    pub slips: Vec<Slip>,
    pub is_finished: bool,
    /// The known mistake that gives this very table.
    pub mistake: Option<Mistake>,
}

impl Column {
    /// Those that this search's table has.
    pub fn of(problem: &Problem) -> &'static [Self] {
        let all = &[Self::Vertex, Self::Parent, Self::G, Self::F];
        match problem.shown_order() {
            Order::LowestF => all,
            Order::LowestG => &all[..3],
            Order::Fifo | Order::Lifo | Order::LowestH => &all[..2],
        }
    }
}

impl Marks {
    /// The first slip and the tally, in sentences.
    pub fn words(&self) -> String {
        let ending = if self.is_finished { "" } else { " The search goes on." };
        let Some(Slip { row, words, .. }) = self.slips.first() else {
            return if self.is_finished {
                "Right, in every cell.".into()
            } else {
                format!("Right so far.{ending}")
            };
        };
        let rest = match self.slips.len() - 1 {
            0 => "That is the only slip: nothing that follows from it is counted again.".into(),
            more => format!(
                "Leaving aside what follows from it, later rows have {}.",
                counted(more, "more slip")
            ),
        };
        format!("Row {}: {words} {}", row + 1, self.mistake.map_or(rest, mistake::words))
    }
}

/// `None` if nothing has been filled in. Bellman–Ford's table has a row for each vertex, in any
/// order, with its final cost.
pub fn mark(problem: &Problem, record: &Record, rows: &[Row]) -> Option<Marks> {
    let count = rows.iter().rposition(|row| row.iter().any(|cell| !cell.trim().is_empty()))? + 1;
    let entries = Vec::from_iter(rows[..count].iter().map(|row| Entry::read(problem, row)));
    let mut marker =
        Marker { problem, record, rows, entries, passed_over: Vec::new(), is_exact: true };
    let slips = (0..count).filter_map(|row| {
        let (column, words) = marker.check(row).err()?;
        marker.is_exact = false;
        Some(Slip { row, column, words })
    });
    let slips = Vec::from_iter(slips);
    // One wrong sum is only that, whatever faulty search would happen to agree with it.
    let is_method = !matches!(slips[..], [] | [Slip { column: Column::G | Column::F, .. }]);
    let mistake = marker.mistake().filter(|_| is_method);
    Some(Marks { slips, is_finished: marker.is_finished(), mistake })
}

/// A row, as far as it can be read.
#[derive(Clone, Copy)]
struct Entry {
    vertex: Option<Node>,
    parent: Option<Node>,
    g: Option<Cost>,
    f: Option<Cost>,
}

impl Entry {
    fn read(problem: &Problem, [vertex, parent, g, f]: &Row) -> Self {
        let number = |text: &str| {
            let number: f64 =
                text.trim().replace(['−', '–'], "-").replace(',', ".").parse().ok()?;
            (number.abs() < 1e12).then(|| (number * problem.graph.unit() as f64).round() as Cost)
        };
        let [vertex, parent] = [vertex, parent].map(|name| problem.graph.find(name));
        Self { vertex, parent, g: number(g), f: number(f) }
    }
}

struct Marker<'a> {
    problem: &'a Problem<'a>,
    record: &'a Record,
    rows: &'a [Row],
    entries: Vec<Entry>,
    /// The vertices that have been missed once, and are not held against a later row.
    passed_over: Vec<Node>,
    /// Whether every row so far is the key's.
    is_exact: bool,
}

type Check<T = ()> = Result<T, (Column, String)>;

impl Marker<'_> {
    fn check(&mut self, row: usize) -> Check {
        let vertex = self.entries[row].vertex;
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
            let is_repeat = self.entries[..row].iter().any(|it| it.vertex == Some(vertex));
            if is_repeat && record.rules.revisit == Revisit::Never {
                return refuse(format!(
                    "{name} has been expanded already, and no vertex is expanded twice."
                ));
            }
            let own = self.priority(row, vertex);
            let is_better = |other: &(Cost, Node)| {
                own.is_some_and(|own| other.0 < own) && !self.passed_over.contains(&other.1)
            };
            let nodes = 0..problem.graph.vertices.len() as Node;
            let waiting = nodes.filter(|&node| self.is_waiting(row, node));
            let ranked = waiting.filter_map(|node| Some((self.priority(row, node)?, node)));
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
        let is_on_track = self.given(row).eq(record.order().take(row).map(Some));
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
        if next.is_some_and(|next| self.priority(row, next) > self.priority(row, vertex)) {
            self.is_exact = false;
            return Ok(());
        }
        let words = problem.correction(record, row + 1, vertex);
        let is_name = words.starts_with("The ") || words.starts_with("By ");
        refuse(if is_name { words[..1].to_ascii_lowercase() + &words[1..] } else { words })
    }

    fn check_parent(&self, row: usize, vertex: Node) -> Check {
        let (name, refuse) = (self.name(vertex), |words| Err((Column::Parent, words)));
        let Some(parent) = self.entries[row].parent else {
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
        if !self.given(row).any(|earlier| earlier == Some(parent)) {
            return refuse(format!(
                "{from} has not been expanded yet, so {name} cannot have come from it."
            ));
        } else if self.weight(parent, vertex).is_none() {
            return refuse(format!("no edge leads from {from} to {name}."));
        }
        let compares_costs = self.record.algorithm() == Algorithm::Topological
            || self.follows_own_numbers() && self.problem.shown_order().reads_cost();
        let own = self.ways(row, vertex).filter(|way| way.1 == parent).min();
        match (self.ways(row, vertex).min(), own) {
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
        let (entry, columns) = (self.entries[row], Column::of(self.problem));
        let (name, text) = (self.name(vertex), |cost| self.problem.graph.text(cost));
        if !columns.contains(&Column::G) {
            return Ok(());
        }
        let g = self.number(row, Column::G, entry.g)?;
        let mut ways = self.ways(row, vertex).filter(|way| Some(way.1) == entry.parent);
        let is_right = |way: &Way| way.0 == g;
        match self.ways(row, vertex).filter(|way| Some(way.1) == entry.parent).last() {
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
            Some(from) if self.is_exact && self.entries[row].parent != path.from => {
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
        let (Entry { parent, g, .. }, name) = (self.entries[row], self.name(vertex));
        let (g, all) = (self.number(row, Column::G, g)?, self.entries.len());
        let text = |cost| self.problem.graph.text(cost);
        let own = self.ways(all, vertex).filter(|way| Some(way.1) == parent).min();
        match (own, self.ways(all, vertex).min()) {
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
    fn mistake(&self) -> Option<Mistake> {
        let order: Vec<_> = self.given(self.entries.len()).collect::<Option<_>>()?;
        let parent = |&node: &Node| self.entries.iter().find(|it| it.vertex == Some(node))?.parent;
        let back = std::iter::successors(order.last().copied(), parent).take(order.len());
        let mut route = Vec::from_iter(back);
        route.reverse();
        mistake::find(self.problem, self.record, &order, Some((&route, self.entries.last()?.g)))
    }

    fn is_finished(&self) -> bool {
        let (record, count) = (self.record, self.entries.len());
        if record.algorithm() == Algorithm::BellmanFord {
            let costs = (0..).zip(self.problem.distances(record));
            let mut reached = costs.filter_map(|(node, cost)| cost.and(Some(node)));
            return reached.all(|node| self.given(count).any(|it| it == Some(node)));
        }
        count >= record.steps()
            || !self.is_exact
                && self.given(count).last() == record.route().last().copied().map(Some)
    }

    /// A goal that counts when it is generated may be given a row all the same.
    fn may_list_goal(&self) -> bool {
        Topic::GoalTest.moot(self.record.algorithm()).is_none()
            && self.record.rules.goal_test == GoalTest::Generated
    }

    fn is_waiting(&self, row: usize, node: Node) -> bool {
        let best = self.ways(row, node).min();
        let Some(expanded) = self.entries[..row].iter().rfind(|it| it.vertex == Some(node)) else {
            return self.entries[..row]
                .iter()
                .any(|it| it.vertex.is_some_and(|from| self.weight(from, node).is_some()));
        };
        self.record.rules.revisit == Revisit::Cheaper
            && best.zip(expanded.g).is_some_and(|(best, g)| best.0 < g)
    }

    /// What the frontier sorts `node` by, before `row`. Where the student goes on to give it a row,
    /// their number there is taken to be the one that they had for it all along.
    fn priority(&self, row: usize, node: Node) -> Option<Cost> {
        let (order, h) = (self.problem.shown_order(), self.record.estimate(node));
        if order == Order::LowestH {
            return Some(h);
        }
        let later = self.entries[row..].iter().find(|it| it.vertex == Some(node));
        let own = later.filter(|it| self.given(row).any(|earlier| earlier == it.parent));
        let g = own.and_then(|it| it.g).or_else(|| Some(self.ways(row, node).min()?.0))?;
        match order {
            Order::LowestF => Some(own.and_then(|it| it.f).unwrap_or(g.saturating_add(h))),
            _ => Some(g),
        }
    }

    /// The ways into `node` from the rows before `row`.
    fn ways(&self, row: usize, node: Node) -> impl Iterator<Item = Way> {
        self.entries[..row].iter().filter_map(move |entry| {
            let (from, g) = entry.vertex.zip(entry.g)?;
            self.weight(from, node).map(|weight| (g + weight, from, weight))
        })
    }

    /// The goal's side of a bidirectional search follows edges backwards.
    fn weight(&self, from: Node, to: Node) -> Option<Cost> {
        let goes_back = self.record.algorithm() == Algorithm::Bidirectional
            && self.record.trace.expanded_on(pathcore::Side::Backward, from).is_some();
        let (from, to) = if goes_back { (to, from) } else { (from, to) };
        let edges = self.problem.graph.edges.iter().filter(|edge| edge.leads(from, to));
        edges.map(|edge| edge.weight).min()
    }

    fn given(&self, rows: usize) -> impl Iterator<Item = Option<Node>> {
        self.entries[..rows].iter().map(|entry| entry.vertex)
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

/// The cost of a way into a vertex, where it comes from, and the weight of its last edge.
type Way = (Cost, Node, Cost);
