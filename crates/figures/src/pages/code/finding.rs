//! A failing input and what a search did with it: all of a failure that a link may hold.

use checker::{Arc, Case, Report, Walls};
use pathcore::{Algorithm, Node};

const MOST_VERTICES: usize = 8;
const LONGEST_SIDE: usize = 12;
/// Of a route or an order. One that is longer has long since made its point.
const LONGEST_LIST: usize = 120;

#[derive(Clone, Debug)]
pub struct Finding {
    pub algorithm: Algorithm,
    pub case: Case,
    pub fault: String,
    pub says: String,
    pub saw: String,
    pub advice: String,
    /// Empty if it could not be watched.
    pub expansions: Vec<Node>,
    pub answer: Vec<String>,
    /// `saw` may quote the code, as an exception's message does, and so must stay out of links.
    may_quote: bool,
}

impl Finding {
    pub fn of(report: &Report) -> Option<Self> {
        let failure = report.failure.as_ref()?;
        let case = &failure.case;
        let is_place = |name: &&String| case.walls.is_some() || case.node(name).is_some();
        let answer = Vec::from_iter(failure.answer.iter().filter(is_place).cloned());
        Some(Self {
            algorithm: report.subject?.algorithm,
            case: case.clone(),
            fault: report.fault?.id().into(),
            says: report.says.clone(),
            saw: failure.saw.clone(),
            advice: failure.advice.into(),
            expansions: failure.expansions.iter().flatten().copied().take(LONGEST_LIST).collect(),
            may_quote: report.line.is_some() || answer.len() < failure.answer.len(),
            answer: answer.into_iter().take(LONGEST_LIST).collect(),
        })
    }

    pub fn lines(&self) -> Vec<String> {
        let case = &self.case;
        let line = |key: &str, fields: Vec<String>| [vec![key.into()], fields].concat().join("\t");
        let numbers = |nodes: &[Node]| nodes.iter().map(Node::to_string).collect();
        let saw = if self.may_quote { "" } else { &self.saw };
        let words = [&self.fault, &self.says, saw, &self.advice];
        let mut lines = vec![
            line("fault", words.map(|text| text.replace(['\t', '\n', '\r'], " ")).into()),
            line("ends", numbers(&[case.start, case.goal])),
            line("order", numbers(&self.expansions)),
            line("answer", self.answer.clone()),
        ];
        if let Some(walls) = &case.walls {
            let row = |row: &[bool]| row.iter().map(|&it| if it { '#' } else { '.' }).collect();
            lines.push(line("grid", walls.cells.chunks(walls.cols as usize).map(row).collect()));
        } else {
            let vertices = case.names.iter().zip(&case.heuristic);
            lines.extend(vertices.map(|(name, heuristic)| format!("vertex\t{name}\t{heuristic}")));
            let arc = |Arc { from, to, cost }: &Arc| format!("arc\t{from}\t{to}\t{cost}");
            lines.extend(case.arcs.iter().map(arc));
        }
        lines
    }

    /// Undoes [`lines`](Self::lines), which are already split into fields.
    pub fn parse(algorithm: Algorithm, lines: &[Vec<&str>]) -> Option<Self> {
        let all = |key| lines.iter().filter(move |line| line[0] == key).map(|line| &line[1..]);
        let one = |key| all(key).next().filter(|fields| fields.len() <= LONGEST_LIST);
        let numbers = |fields: &[&str]| -> Option<Vec<u32>> {
            fields.iter().map(|field| field.parse().ok()).collect()
        };
        let [start, goal] = numbers(one("ends")?)?[..] else { return None };
        let case = if let Some(rows) = one("grid") {
            let cols = rows.first()?.len();
            let fits = [cols, rows.len()].iter().all(|side| (1..=LONGEST_SIDE).contains(side));
            if !fits || rows.iter().any(|row| row.len() != cols) {
                return None;
            }
            let cells = rows.concat().bytes().map(|symbol| symbol == b'#').collect();
            let walls = Walls { rows: rows.len() as u32, cols: cols as u32, cells };
            let is_open = |node: Node| walls.cells.get(node as usize) == Some(&false);
            let [start, goal] = [start, goal].map(|it| is_open(it).then(|| walls.cell(it)));
            Case::grid(walls, start?, goal?)
        } else {
            let (mut names, mut heuristic, mut arcs) = (Vec::new(), Vec::new(), Vec::new());
            for fields in all("vertex").take(MOST_VERTICES) {
                let [name, value] = fields else { return None };
                names.push(name.chars().take(12).collect());
                heuristic.push(value.parse::<u32>().ok()?.into());
            }
            for fields in all("arc").take(MOST_VERTICES * MOST_VERTICES) {
                let [from, to, cost] = numbers(fields)?[..] else { return None };
                arcs.push(Arc { from, to, cost: cost.into() });
            }
            Case { names, heuristic, arcs, start, goal, walls: None }
        };
        let expansions = numbers(one("order")?)?;
        let mentioned = case.arcs.iter().flat_map(|arc| [arc.from, arc.to]);
        let mut mentioned = mentioned.chain([start, goal]).chain(expansions.iter().copied());
        if !mentioned.all(|node| case.nodes().contains(&node)) {
            return None;
        }
        let [fault, says, saw, advice] =
            <[&str; 4]>::try_from(one("fault")?).ok()?.map(String::from);
        let answer = one("answer")?.iter().map(|&name| name.into()).collect();
        Some(Self {
            algorithm,
            case,
            fault,
            says,
            saw,
            advice,
            expansions,
            answer,
            may_quote: false,
        })
    }

    /// The figure that teaches the point: its address, and words for the link.
    pub fn lesson(&self) -> Option<(&'static str, &'static str)> {
        Some(match &*self.fault {
            "goal-too-early" => ("graphs.html#dijkstra", "Why Dijkstra waits for the goal’s turn"),
            "never-improves" | "stale-parent" => {
                ("lesson.html#bypass", "When a cheaper path turns up")
            }
            "heuristic-accumulates" | "no-cost-so-far" | "no-heuristic" => {
                ("graphs.html#astar", "How A* ranks its frontier")
            }
            "ignores-weights" => ("graphs.html#dijkstra", "How Dijkstra adds up costs"),
            "wrong-end-of-queue" => match self.algorithm {
                Algorithm::BreadthFirst => {
                    ("graphs.html#bfs", "Breadth-first search and its queue")
                }
                Algorithm::DepthFirst => ("graphs.html#dfs", "Depth-first search and its stack"),
                _ => ("graphs.html#heap", "Inside the priority queue"),
            },
            "overestimates" => ("heuristics.html#too-high", "When a heuristic is too high"),
            "path-reversed" | "path-incomplete" => {
                ("lesson.html", "The lesson, which ends by walking back")
            }
            _ => return None,
        })
    }
}
