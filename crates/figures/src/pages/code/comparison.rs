//! The reader's search and a right one, on one input and one clock.

use checker::{Case, model::Model};
use pathcore::{Cell, Effect, Grid, Node, Replay, Rules, Standing, Trace};
use pathfiles::graphs;

use super::{finding::Finding, picture::Stage};
use crate::kit::{
    drawing::{Drawing, Plan},
    link,
    observed::trace_of,
    words,
};

pub struct Comparison {
    pub finding: Finding,
    /// The reader's, and then the right one.
    pub sides: [Side; 2],
    pub stage: Stage,
}

pub struct Side {
    pub expansions: Vec<Node>,
    pub answer: Vec<String>,
    pub trace: Trace,
}

impl Side {
    fn new(case: &Case, expansions: Vec<Node>, answer: Vec<String>) -> Self {
        let successors = |node| case.arcs_from(node).map(|arc| (arc.to, arc.cost)).collect();
        let trace = trace_of(case.start, case.goal, &expansions, successors);
        Self { expansions, answer, trace }
    }

    pub fn is_done(&self, step: usize) -> bool {
        step >= self.expansions.len().max(1)
    }

    /// What has become of a vertex or a cell, in a sentence.
    pub fn status(&self, node: Node, step: usize) -> String {
        let turn = self.expansions.iter().take(step).position(|&other| other == node);
        match (turn, self.trace.standing(node, step)) {
            (Some(turn), _) => format!("Expanded {}.", words::ordinal(turn + 1)),
            (None, Standing::Unseen) => "Not reached yet.".into(),
            (None, _) => "Waiting: a neighbour has been expanded.".into(),
        }
    }
}

impl Comparison {
    pub fn new(finding: Finding) -> Self {
        let Finding { case, algorithm, .. } = &finding;
        let mut own = Vec::new();
        for &node in &finding.expansions {
            // A second look at a vertex is often only a stale entry, but an endless loop is all repeats.
            if finding.fault == "never-ends" || !own.contains(&node) {
                own.push(node);
            }
        }
        let right = Model::right(*algorithm).alongside(case, &own);
        let route = right.route.iter().map(|&node| case.name(node).into()).collect();
        let sides = [
            Side::new(case, own, finding.answer.clone()),
            Side::new(case, right.expansions, route),
        ];
        Self { stage: Stage::of(case), finding, sides }
    }

    pub fn length(&self) -> usize {
        self.sides[0].expansions.len().max(self.sides[1].expansions.len()).max(1)
    }

    /// The first step at which the two expand different things, or only one records a cheaper way.
    pub fn parting(&self) -> Option<usize> {
        let [own, right] = &self.sides;
        (1..=self.length() * usize::from(!own.expansions.is_empty())).find(|&step| {
            own.expansions.get(step - 1) != right.expansions.get(step - 1)
                || self.missed_improvement(step).is_some()
        })
    }

    /// The vertex to which both find a cheaper way at this step, if the reader's fault is with those.
    fn missed_improvement(&self, step: usize) -> Option<Node> {
        let [own, right] = &self.sides;
        let is_its_fault = ["never-improves", "stale-parent"].contains(&&*self.finding.fault);
        if !is_its_fault || own.expansions.get(step - 1)? != right.expansions.get(step - 1)? {
            return None;
        }
        let improved = right.trace.relaxations(step).into_iter();
        improved.filter(|it| it.effect == Effect::Improved).map(|it| it.node).next()
    }

    /// Once the two have parted, each shows the route that it is going to return.
    pub fn shows_route(&self, side: &Side, step: usize) -> bool {
        side.is_done(step) || step >= self.opening_step()
    }

    pub fn opening_step(&self) -> usize {
        self.parting().unwrap_or(self.length())
    }

    /// What went wrong. Two long routes on a grid are better seen than listed.
    pub fn summary(&self) -> String {
        let Finding { case, saw, .. } = &self.finding;
        let steps = self.sides.each_ref().map(|side| {
            let route: Vec<_> =
                side.answer.iter().map(|it| case.node(it)).collect::<Option<_>>()?;
            let is_whole = route.first() == Some(&case.start) && route.last() == Some(&case.goal);
            case.cost_of(&route).filter(|_| is_whole && case.walls.is_some())
        });
        match steps {
            [Some(own), Some(right)] if own > right && saw.contains('→') => {
                format!("Its route takes {own} steps, where the shortest takes {right}.")
            }
            _ => saw.clone(),
        }
    }

    pub fn narration(&self, step: usize) -> String {
        let case = &self.finding.case;
        let [own, right] = self.sides.each_ref().map(|side| {
            let node = step.checked_sub(1).and_then(|at| side.expansions.get(at));
            node.map_or("has stopped".into(), |&node| {
                format!("expands {}", case.label(case.name(node)))
            })
        });
        match self.parting() {
            _ if self.sides[0].expansions.is_empty() => {
                "Yours was not seen to expand anything, so only how it ends is shown.".into()
            }
            _ if step == 0 => format!("Both begin at {}.", case.label(case.name(case.start))),
            Some(parting) if step == parting => match self.missed_improvement(step) {
                Some(node) => format!(
                    "Here they part: each {own}, but only a right one makes full use of the cheaper way to {}.",
                    case.label(case.name(node))
                ),
                None => format!("Here they part: yours {own}, and a right one {right}."),
            },
            Some(parting) if step > parting && own != right => {
                format!("Yours {own}, and a right one {right}.")
            }
            None if step == self.length() => {
                "They went in the same order, and differ only in how they end.".into()
            }
            _ => format!("Each {own}."),
        }
    }

    /// The input on the page that can edit it: its address, and words for the link.
    pub fn elsewhere(&self) -> Option<(String, &'static str)> {
        let Finding { case, algorithm, .. } = &self.finding;
        match &self.stage {
            Stage::Graph(network, _) => {
                // As `docs/links.md` gives a link to homework.
                let (text, is_directed) = graphs::write(network);
                let read = if is_directed { "\nread\tdirected" } else { "" };
                let (search, start, goal) =
                    (algorithm.id(), case.name(case.start), case.name(case.goal));
                let whole =
                    format!("search\t{search}{read}\nstart\t{start}\ngoal\t{goal}\n\n{text}");
                let link = link::seal(5, &link::pack(whole.as_bytes()));
                Some((format!("homework.html#homework={link}"), "Open in homework"))
            }
            Stage::Grid(walls) => {
                let costs = walls.cells.iter().map(|&is_wall| (!is_wall).then_some(1));
                let grid = Grid::new(walls.cols, walls.rows, costs, Rules::FOUR_WAY).ok()?;
                let [start, goal] = [case.start, case.goal].map(|node| walls.cell(node));
                let [start, goal] = [start, goal].map(|(row, col)| Cell::new(col, row));
                let drawing = Drawing::new(grid, start, &[goal]).ok()?;
                let drawing = drawing.with(|setup| setup.plan = Plan::of(*algorithm));
                Some((format!("sandbox.html#grid={}", drawing.link()?), "Open in the sandbox"))
            }
        }
    }
}
