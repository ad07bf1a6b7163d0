//! The reader removes the vertices of a small graph, and sees each witness and shortcut.

mod lines;

use pathcore::{
    Algorithm, Cost, EdgesOnly, Graph, Hierarchy, NoHeuristic, Node, Preparation, Query, Route,
    Search, Space,
};
use serde::Deserialize;

use super::{Pad, Sketch, SketchView};
use crate::kit::{
    figure::{Figure, Key},
    link::{self, LinkError},
    picture::{Colour, Face, Pen, Scene, Surface},
    player::{Control, Player},
    pointer::{Gesture, Pointer, Tracker},
    words,
};
use lines::{cost_places, shape};

static SKETCH: Sketch = Sketch {
    shape: [16, 10],
    vertices: &[
        ("A", 1.0, 2.2),
        ("B", 1.0, 7.8),
        ("C", 4.0, 5.2),
        ("D", 5.8, 1.2),
        ("E", 8.0, 4.8),
        ("F", 7.2, 8.9),
        ("G", 12.0, 5.4),
        ("H", 10.8, 1.2),
        ("I", 15.0, 2.8),
        ("J", 14.6, 8.6),
    ],
    edges: &[
        (0, 2, 2),
        (1, 2, 2),
        (0, 3, 4),
        (2, 4, 4),
        (3, 4, 3),
        (4, 5, 4),
        (1, 5, 5),
        (4, 6, 3),
        (3, 7, 4),
        (6, 7, 3),
        (6, 8, 2),
        (6, 9, 2),
        (7, 8, 4),
        (5, 9, 4),
    ],
};

const LINK_VERSION: u32 = 1;

type Edge = (Node, Node, Cost);

pub struct Removal {
    order: Vec<Node>,
    /// The graph at the start, and after each removal.
    contractions: Vec<Contraction>,
    player: Player,
    tracker: Tracker<()>,
    /// The vertex under the pointer or the keyboard's cursor.
    pointed: Option<Node>,
    alert: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Clear,
    /// The engine's own order.
    Good,
    /// Always the vertex that needs the most shortcuts.
    Bad,
    Remove(Node),
    Dismiss,
}

#[derive(Default)]
struct Contraction {
    edges: Vec<Edge>,
    added: Vec<Edge>,
    /// For each of those, the cost of its first half.
    first_halves: Vec<Cost>,
    /// For each trip through the removed vertex that needed no shortcut: its cost, and the way round.
    witnesses: Vec<(Cost, Route)>,
}

fn edges(space: &impl Space) -> Vec<Edge> {
    let mut edges = Vec::new();
    for from in SKETCH.nodes() {
        space.for_each_successor(from, |to, cost| {
            edges.extend((from < to).then_some((from, to, cost)))
        });
    }
    edges
}

impl Contraction {
    fn after(node: Node, preparation: &mut Preparation) -> Self {
        let (touching, others): (Vec<Edge>, Vec<Edge>) =
            edges(preparation).into_iter().partition(|edge| edge.0 == node || edge.1 == node);
        let added: Vec<Edge> =
            preparation.remove(node).into_iter().filter(|arc| arc.0 < arc.1).collect();
        let arcs: Vec<Edge> = others
            .iter()
            .flat_map(|&(one, other, cost)| [(one, other, cost), (other, one, cost)])
            .collect();
        let (without, mut witnesses) = (Graph::from_arcs(SKETCH.vertices.len(), arcs), Vec::new());
        for (first, second) in
            touching.iter().flat_map(|first| touching.iter().map(move |second| (first, second)))
        {
            let [from, to] = [first, second].map(|edge| edge.0 + edge.1 - node);
            if from < to && !added.iter().any(|edge| (edge.0, edge.1) == (from, to)) {
                let way = Search::new()
                    .run(
                        &EdgesOnly(&without),
                        &NoHeuristic,
                        &Query::new(Algorithm::Dijkstra, from, [to]),
                    )
                    .ok()
                    .and_then(|it| it.route);
                witnesses.extend(way.map(|way| (first.2 + second.2, way)));
            }
        }
        let first_half = |shortcut: &Edge| {
            touching
                .iter()
                .find(|edge| edge.0 + edge.1 - node == shortcut.0)
                .map_or(0, |edge| edge.2)
        };
        let first_halves = added.iter().map(first_half).collect();
        Self { edges: edges(preparation), added, first_halves, witnesses }
    }
}

impl Removal {
    fn follow(&mut self, order: Vec<Node>) {
        let mut preparation = Preparation::new(&SKETCH.network());
        self.contractions =
            vec![Contraction { edges: edges(&preparation), ..Contraction::default() }];
        self.contractions
            .extend(order.iter().map(|&node| Contraction::after(node, &mut preparation)));
        self.order = order;
        self.player.load(self.order.len(), 0.6);
        self.player.finish();
    }

    fn removed(&self) -> &[Node] {
        &self.order[..self.player.step()]
    }

    fn shortcuts(&self, step: usize) -> usize {
        self.contractions[..=step].iter().map(|contraction| contraction.added.len()).sum()
    }

    fn narration(&self) -> String {
        let Some(name) = self.removed().last().map(|&node| SKETCH.name(node)) else {
            return "Pick any vertex to remove it. The numbers are minutes.".into();
        };
        let Contraction { added, first_halves, witnesses, .. } =
            &self.contractions[self.player.step()];
        let trip = |from: Node, to: Node| format!("{} to {}", SKETCH.name(from), SKETCH.name(to));
        let sum = |place: usize| {
            let (whole, first) = (added[place].2, first_halves[place]);
            format!("{first}\u{a0}+\u{a0}{}\u{a0}=\u{a0}{whole}", whole - first)
        };
        let needed = match added[..] {
            [] if witnesses.is_empty() => " No trip went through it.".into(),
            [] => " No shortcut is needed.".into(),
            [(from, to, _)] => format!(
                " {} has no other way as quick, so it gets a shortcut of {}.",
                trip(from, to),
                sum(0)
            ),
            _ => {
                let told = |(place, edge): (usize, &Edge)| {
                    format!("{} is {}", trip(edge.0, edge.1), sum(place))
                };
                let sums: Vec<_> = added.iter().enumerate().map(told).collect();
                format!(" {} trips need shortcuts: {}.", added.len(), sums.join(", "))
            }
        };
        let spared = witnesses.first().map(|(through, way)| {
            let path: Vec<_> = way.nodes.iter().map(|&node| SKETCH.name(node)).collect();
            let others = if witnesses.len() > 1 {
                format!(", and so do {} more", witnesses.len() - 1).replace("do 1 ", "does 1 ")
            } else {
                String::new()
            };
            format!(
                " {} has a witness ({} takes {}, against {through}){others}.",
                trip(way.nodes[0], way.nodes[way.steps()]),
                path.join("–"),
                way.cost
            )
        });
        format!("{name} is gone.{needed}{}", spared.unwrap_or_default())
    }

    fn vertex_near(&self, pointer: Pointer) -> Option<Node> {
        let pad = SKETCH.on(pointer.surface());
        let is_near =
            |&node: &Node| pad.at(node).distance(pointer.at()) <= pad.radius.max(pointer.reach());
        SKETCH.nodes().filter(|node| !self.removed().contains(node)).find(is_near)
    }
}

fn worst_order() -> Vec<Node> {
    let (mut preparation, mut standing) =
        (Preparation::new(&SKETCH.network()), SKETCH.nodes().collect::<Vec<_>>());
    let remove_worst = |_| {
        let place = (0..standing.len())
            .max_by_key(|&place| preparation.clone().remove(standing[place]).len())?;
        preparation.remove(standing[place]);
        Some(standing.remove(place))
    };
    SKETCH.nodes().filter_map(remove_worst).collect()
}

impl Figure for Removal {
    type Spec = ();
    type Command = Command;
    type View = SketchView;

    fn new((): ()) -> Self {
        let (order, contractions, player, tracker) = Default::default();
        let mut removal = Self { order, contractions, player, tracker, pointed: None, alert: None };
        removal.follow(Vec::new());
        removal
    }

    fn apply(&mut self, command: Command) {
        self.alert = None;
        match command {
            Command::Clear => self.follow(Vec::new()),
            Command::Good => self.follow(Hierarchy::new(&SKETCH.network()).order().into()),
            Command::Bad => self.follow(worst_order()),
            Command::Remove(node)
                if SKETCH.nodes().any(|known| known == node) && !self.removed().contains(&node) =>
            {
                self.follow([self.removed(), &[node]].concat());
            }
            Command::Remove(_) | Command::Dismiss => {}
        }
        if matches!(command, Command::Good | Command::Bad) {
            self.player.control(Control::Autoplay);
        }
    }

    /// The numbers are the shortcuts that the whole order makes, and the edges that it began with.
    fn view(&self) -> SketchView {
        let step = self.player.step();
        let tally = format!(
            "{step} of {} removed · {}",
            SKETCH.vertices.len(),
            words::counted(self.shortcuts(step), "shortcut")
        );
        let pointed = self.pointed.map(|node| format!(" The cursor is on {}.", SKETCH.name(node)));
        SketchView {
            boards: SKETCH.board(
                if self.pointed.is_some() { "pointer" } else { "default" },
                format!("A graph of ten vertices to remove. {tally}."),
            ),
            player: self.player.view(),
            tally,
            narration: self.narration(),
            numbers: vec![self.shortcuts(self.order.len()) as u64, SKETCH.edges.len() as u64],
            setting: "",
            alert: self.alert.clone(),
            spoken: self.narration() + &pointed.unwrap_or_default(),
        }
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }

    fn reset(&mut self) {
        self.pointed = None;
        self.apply(Command::Clear);
    }

    fn scene(&self, _: usize, surface: Surface) -> Scene {
        let (mut pad, step) = (SKETCH.on(surface), self.player.step());
        let (theme, contraction) = (pad.theme, &self.contractions[step]);
        let shortcut = theme.text(Algorithm::Hierarchy);
        let witness = theme.floor.mix(Colour::hex(0x2fae66), 0.45);

        // What has gone stays as a ghost, so that the finished picture shows every shortcut.
        let mut gone: Vec<Edge> =
            self.contractions[..step].iter().flat_map(|earlier| earlier.edges.clone()).collect();
        gone.retain(|edge| !contraction.edges.contains(edge));
        for edge in gone {
            let colour = if SKETCH.edges.contains(&edge) {
                theme.rule
            } else {
                theme.floor.mix(shortcut, 0.4)
            };
            pad.scene.line(shape(&pad, edge), Pen::new(colour, 1.5).dashed(3.0, 4.0));
        }
        for pair in contraction.witnesses.iter().flat_map(|(_, way)| way.nodes.windows(2)) {
            let ends = (pair[0].min(pair[1]), pair[0].max(pair[1]));
            for &edge in
                self.contractions[step - 1].edges.iter().filter(|edge| (edge.0, edge.1) == ends)
            {
                pad.scene.line(shape(&pad, edge), Pen::new(witness, pad.radius * 0.6));
            }
        }
        let ink = |edge: &Edge| if SKETCH.edges.contains(edge) { theme.ink } else { shortcut };
        let lines: Vec<_> = contraction.edges.iter().map(|&edge| shape(&pad, edge)).collect();
        for (edge, line) in contraction.edges.iter().zip(&lines) {
            let width = if contraction.added.contains(edge) { 3.5 } else { 1.6 };
            pad.scene.line(line.clone(), Pen::new(ink(edge), width));
        }
        for node in SKETCH.nodes() {
            match self.removed().contains(&node) {
                true => {
                    pad.vertex(node, theme.rule, theme.floor, theme.floor.mix(theme.faint, 0.6))
                }
                false if self.pointed == Some(node) => {
                    pad.vertex(node, theme.ink, theme.ink, theme.floor)
                }
                false => pad.vertex(node, theme.ink, theme.floor, theme.ink),
            }
        }
        for (edge, at) in contraction.edges.iter().zip(cost_places(&pad, &lines)) {
            let face = if contraction.added.contains(edge) { Face::Bold } else { Face::Plain };
            pad.number(edge.2, at, ink(edge), face);
        }
        pad.scene
    }

    fn link(&self) -> Option<String> {
        let order = self.order.iter().map(|&node| u64::from(node));
        (!self.order.is_empty()).then(|| link::seal(LINK_VERSION, &link::join_numbers(order)))
    }

    fn open_link(&mut self, text: &str) {
        let is_an_order = |order: &Vec<Node>| {
            SKETCH.nodes().filter(|node| order.contains(node)).count() == order.len()
        };
        let numbers = link::open(LINK_VERSION, text).and_then(link::split_numbers);
        let order =
            numbers.and_then(|order| Some(order).filter(is_an_order).ok_or(LinkError::Damaged));
        self.alert = order.map(|order| self.follow(order)).err().map(|error| error.to_string());
    }

    fn point(&mut self, pointer: Pointer) -> bool {
        match (self.tracker.follow(pointer, || None), self.vertex_near(pointer)) {
            (Some(Gesture::Tap(_)), Some(node)) => {
                self.apply(Command::Remove(node));
                self.pointed = None;
            }
            (Some(Gesture::Hover), node) => self.pointed = node,
            (Some(Gesture::Leave), _) => self.pointed = None,
            _ => {}
        }
        false
    }

    /// The arrows go round the vertices that are standing, and a letter removes its own.
    fn press(&mut self, key: Key) -> bool {
        let count = SKETCH.vertices.len() as i32;
        let onward = |figure: &Self, way: i32| {
            let here = figure.pointed.map_or(-1, |node| node as i32);
            let mut round = (1..=count).map(|turns| (here + way * turns).rem_euclid(count) as Node);
            round.find(|node| !figure.removed().contains(node))
        };
        let lettered =
            SKETCH.nodes().find(|&node| SKETCH.name(node).eq_ignore_ascii_case(&key.name));
        match (
            key.name.as_str(),
            key.arrow(),
            lettered.or(self.pointed.filter(|_| key.name == "Enter")),
        ) {
            (_, Some((across, down)), _) => self.pointed = onward(self, across + down),
            (.., Some(node)) => {
                self.apply(Command::Remove(node));
                self.pointed = onward(self, 1);
            }
            ("Focus", ..) => self.pointed = onward(self, 1),
            ("Blur", ..) => self.pointed = None,
            _ => return false,
        }
        true
    }
}
