//! The reward for a pass: the reader's search against the four, from Corvallis to Jacksonville.

use std::rc::Rc;

use checker::{Arc, Case, Form, Outing, Performance, Reply, Request, Subject, Walls};
use pathcore::{Algorithm, Cost, End, Grid, Heuristic, Node, Rules, Space};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::kit::{
    atlas::{Frame, Map, Trip},
    figure::{BoardView, Figure},
    observed::trace_of,
    picture::{Lens, Scene, Surface},
    player::{Control, Player, PlayerView},
    readout::Readout,
    run::{self, RACERS, Run},
    solution::Solution,
};

pub struct Rivals {
    /// The reader's first, and then the four.
    runs: Vec<Run>,
    entry: Option<Entry>,
    player: Player,
    problem: Option<String>,
}

/// A search that has yet to run.
struct Entry {
    outing: Outing,
    /// The map's node for each of the case's.
    nodes: Vec<Node>,
    requests: Vec<Request>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Enter {
        source: String,
        form: Form,
        algorithm: Algorithm,
    },
    Reply(Reply),
    /// Gives up, for this reason if it is not the reader's wish.
    Stop(Option<String>),
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct View {
    #[schemars(with = "Option<String>")]
    pub request: Option<Request>,
    pub has_run: bool,
    pub caption: String,
    pub runs: Vec<Readout>,
    pub boards: Vec<BoardView>,
    /// The part of the base picture on show: left, top, columns and rows.
    pub window: [u32; 4],
    pub player: PlayerView,
}

impl Rivals {
    /// Until the reader's has run, one of ours of the same kind holds its place.
    fn line_up(&mut self, grid: &Rc<Grid>, algorithm: Algorithm) {
        let algorithms = [algorithm].into_iter().chain(RACERS);
        self.runs = Run::all(grid, algorithms.map(|it| Trip::default().query(grid, it)).collect());
        self.player.load(0, 1.0);
    }

    fn enter(&mut self, source: String, subject: Subject) {
        let map = Map::Main.grid();
        let all = || 0..map.width() * map.height();
        let [start, goal] = [End::Start, End::Goal].map(|end| Trip::default().end(end));
        let (case, nodes) = if subject.form == Form::Grid {
            let land = all().map(|node| map.terrain(node).map(|_| 1));
            let flat = Grid::new(map.width(), map.height(), land, Rules::FOUR_WAY);
            self.line_up(&Rc::new(flat.expect("it is the size of the map")), subject.algorithm);
            let cells = all().map(|node| map.terrain(node).is_none()).collect();
            let walls = Walls { rows: map.height(), cols: map.width(), cells };
            (Case::grid(walls, (start.y, start.x), (goal.y, goal.x)), all().collect())
        } else {
            self.line_up(&map, subject.algorithm);
            let land = Vec::from_iter(all().filter(|&node| map.terrain(node).is_some()));
            (as_graph(&self.runs[0], &land), land)
        };
        let outing = Outing { subject, case };
        let requests = outing.requests(source).into_iter().rev().collect();
        (self.entry, self.problem) = (Some(Entry { outing, nodes, requests }), None);
    }

    fn start(&mut self, performance: Performance, nodes: &[Node]) {
        let on_map =
            |list: Vec<Node>| Vec::from_iter(list.into_iter().map(|it| nodes[it as usize]));
        let (expansions, route) = (on_map(performance.expansions), on_map(performance.route));
        let (grid, mut solution) = (self.runs[0].grid.clone(), Solution::clone(&self.runs[0]));
        let edge =
            |step: &[Node]| successors(&grid, step[0]).into_iter().find(|it| it.0 == step[1]);
        let (start, goal) = (route[0], route[route.len() - 1]);
        solution.replay = Rc::new(trace_of(start, goal, &expansions, |it| successors(&grid, it)));
        solution.outcome.searched = expansions.len();
        if let Some(ours) = &mut solution.outcome.route {
            ours.cost = route.windows(2).filter_map(edge).map(|(_, cost)| cost).sum();
            ours.nodes = route;
        }
        self.runs[0] = Run::of(&grid, solution);
        self.player.load_for(run::longest(&self.runs), 9.0, 25.0);
        self.player.control(Control::Autoplay);
    }
}

fn successors(grid: &Grid, node: Node) -> Vec<(Node, Cost)> {
    let mut found = Vec::new();
    grid.for_each_successor(node, |next, cost| found.push((next, cost)));
    found
}

/// The trip of `run` as a graph whose vertices are the `land`, named by their cells.
fn as_graph(run: &Run, land: &[Node]) -> Case {
    let (grid, vertex) = (&run.grid, |node: Node| land.partition_point(|&it| it < node) as Node);
    let heuristic = grid.heuristic(&run.query.goals);
    let arcs = land.iter().flat_map(|&from| {
        let arc = move |(to, cost)| Arc { from: vertex(from), to: vertex(to), cost };
        successors(grid, from).into_iter().map(arc)
    });
    Case {
        names: land.iter().map(|&node| grid.cell(node).to_string()).collect(),
        heuristic: land.iter().map(|&node| heuristic.estimate(node)).collect(),
        arcs: arcs.collect(),
        start: vertex(run.query.starts[0]),
        goal: vertex(run.query.goals[0]),
        walls: None,
    }
}

impl Figure for Rivals {
    type Spec = ();
    type Command = Command;
    type View = View;

    fn new((): ()) -> Self {
        let mut rivals =
            Self { runs: Vec::new(), entry: None, player: Player::default(), problem: None };
        rivals.line_up(&Map::Main.grid(), Algorithm::AStar);
        rivals
    }

    fn apply(&mut self, command: Command) {
        match command {
            Command::Enter { source, form, algorithm } => {
                self.enter(source, Subject { form, algorithm });
            }
            Command::Reply(reply) => {
                let Some(mut entry) = self.entry.take() else { return };
                entry.requests.pop();
                if !entry.requests.is_empty() {
                    return self.entry = Some(entry);
                }
                match entry.outing.read(reply) {
                    Ok(performance) => self.start(performance, &entry.nodes),
                    Err(reason) => {
                        self.problem = Some(format!(
                            "Your search is right on small maps, but on the whole country {reason}."
                        ));
                    }
                }
            }
            Command::Stop(reason) => (self.entry, self.problem) = (None, reason),
        }
    }

    fn view(&self) -> View {
        let (player, grid) = (self.player.view(), &self.runs[0].grid);
        let (cols, rows) = (grid.width(), grid.height());
        let ground = match grid.is_uniform() {
            true => "with four moves and no terrain, since that is all that search_grid knows",
            false => "over real terrain",
        };
        let board = |run: &Run| BoardView { cols, rows, cursor: "auto", label: run.summary() };
        View {
            request: self.entry.as_ref().and_then(|entry| entry.requests.last().cloned()),
            has_run: player.length > 0,
            caption: match &self.problem {
                Some(problem) => problem.clone(),
                None if self.entry.is_some() => "Your search is crossing the country…".into(),
                None => format!("{}, {ground}.", Trip::default().title()),
            },
            runs: self.runs.iter().map(|run| run.readout(player.step)).collect(),
            boards: self.runs.iter().map(board).collect(),
            window: [0, 0, cols, rows],
            player,
        }
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }

    fn scene(&self, board: usize, surface: Surface) -> Scene {
        let (mut scene, run) = (Scene::new(surface), &self.runs[board]);
        let frame =
            Frame { board, step: self.player.step(), lens: Lens::whole(&run.grid, surface) };
        frame.search(&mut scene, run);
        frame.ends(&mut scene, Trip::default());
        scene
    }
}
