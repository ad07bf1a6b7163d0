//! A junction where left is forbidden, searched in three ways.

use pathcore::{
    Algorithm, Cost, EdgesOnly, Graph, NoHeuristic, Node, Query, Replay, Route, Search, Trace,
};
use serde::Deserialize;

use super::{Pad, Sketch, SketchView};
use crate::kit::{
    figure::Figure,
    link::{self, LinkError},
    picture::{Colour, Face, Label, Pen, Point, Scene, Surface},
    player::{Control, Player},
    words,
};

static SKETCH: Sketch = Sketch {
    shape: [16, 10],
    vertices: &[
        ("S", 8.0, 8.8),
        ("G", 2.2, 5.0),
        ("X", 8.0, 5.0),
        ("C", 13.8, 5.0),
        ("B", 13.8, 1.2),
        ("A", 8.0, 1.2),
        ("D", 2.2, 8.8),
    ],
    edges: &[
        (0, 2, 2),
        (2, 1, 2),
        (3, 2, 2),
        (4, 3, 1),
        (5, 4, 2),
        (2, 5, 1),
        (0, 6, 8),
        (6, 1, 7),
    ],
};
const START: Node = 0;
const GOAL: Node = 1;
const FORBIDDEN: [Node; 3] = [START, 2, GOAL];
const RED: Colour = Colour::hex(0xd62f36);
const LINK_VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Over {
    /// Junctions, with no regard to the sign.
    Unsigned,
    /// Junctions, obeying the sign by the one way in that each remembers.
    Junctions,
    Roads,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Over(Over),
    Dismiss,
}

pub struct Turning {
    over: Over,
    /// What each of the search's nodes is: a junction, and over roads the one before it.
    nodes: Vec<(Option<Node>, Node)>,
    trace: Trace,
    route: Route,
    player: Player,
    alert: Option<String>,
}

impl Over {
    const ALL: [Self; 3] = [Self::Unsigned, Self::Junctions, Self::Roads];
    const USUAL: Self = Self::Junctions;

    fn search(self) -> (Vec<(Option<Node>, Node)>, Trace, Route) {
        let roads: Vec<_> = SKETCH.arcs().collect();
        let nodes: Vec<_> = match self {
            Self::Roads => [(None, START)]
                .into_iter()
                .chain(roads.iter().map(|road| (Some(road.0), road.1)))
                .collect(),
            _ => SKETCH.nodes().map(|node| (None, node)).collect(),
        };
        let mut arcs = Vec::new();
        for (from, &(before, here)) in (0..).zip(&nodes) {
            for &(_, next, cost) in roads.iter().filter(|road| road.0 == here) {
                let is_legal = match self {
                    Self::Unsigned => true,
                    // The cheapest way into that junction is the one that the sign is about.
                    Self::Junctions => [here, next] != FORBIDDEN[1..],
                    Self::Roads => before
                        .is_none_or(|before| before != next && [before, here, next] != FORBIDDEN),
                };
                let arrival = (Some(here).filter(|_| self == Self::Roads), next);
                let to = nodes.iter().position(|&node| node == arrival).filter(|_| is_legal);
                arcs.extend(to.map(|to| (from, to as Node, cost)));
            }
        }
        let goals = (0..).zip(&nodes).filter(|(_, node)| node.1 == GOAL).map(|(goal, _)| goal);
        let (mut search, query) = (Search::traced(), Query::new(Algorithm::Dijkstra, START, goals));
        let route = search
            .run(&EdgesOnly(&Graph::from_arcs(nodes.len(), arcs)), &NoHeuristic, &query)
            .ok()
            .and_then(|it| it.route);
        (nodes, search.into_listener(), route.expect("the goal can be reached"))
    }
}

impl Turning {
    fn of(over: Over, mut player: Player) -> Self {
        let (nodes, trace, route) = over.search();
        player.load(trace.steps(), 0.55);
        Self { over, nodes, trace, route, player, alert: None }
    }

    fn cost(&self, node: Node) -> Cost {
        self.trace.best(node, self.player.step()).map_or(0, |relaxation| relaxation.cost)
    }

    fn junctions(&self) -> impl Iterator<Item = Node> {
        self.route.nodes.iter().map(|&node| self.nodes[node as usize].1)
    }

    fn narration(&self) -> String {
        let Some(node) = self.trace.order().take(self.player.step()).next_back() else {
            return "You are at S, and the numbers are minutes. Coming from S, you may not turn left at X.".into();
        };
        let ((before, here), cost) = (self.nodes[node as usize], self.cost(node));
        let path = self.junctions().map(|node| SKETCH.name(node)).collect::<Vec<_>>().join("–");
        let place = match before {
            Some(before) => {
                format!("the road from {} to {}", SKETCH.name(before), SKETCH.name(here))
            }
            None => SKETCH.name(here).into(),
        };
        let remark = match (self.over, self.player.is_at_end()) {
            (Over::Unsigned, true) => {
                return format!("{path} takes {cost}, and earns you a ticket.");
            }
            (Over::Junctions, true) => {
                return format!(
                    "{path} takes {cost}. It is legal, but going round the block would be quicker."
                );
            }
            (Over::Roads, true) => {
                return format!("{path} takes {cost}, and passes X twice, on two different roads.");
            }
            (Over::Unsigned, _) if here == FORBIDDEN[1] => " It turns left regardless.",
            _ if here == FORBIDDEN[1] && before.is_none_or(|before| before == START) => {
                " You came from S, so you may not go on to G."
            }
            _ if here == FORBIDDEN[1] => {
                " This time you did not come from S, so you may go on to G."
            }
            (Over::Junctions, _) if self.is_beside_the_sign(here) => {
                " It leads back to X, but X is settled, and gets no second turn."
            }
            _ => "",
        };
        format!(
            "Dijkstra settles {place}, after {}.{remark}",
            words::counted(cost as usize, "minute")
        )
    }

    fn is_beside_the_sign(&self, junction: Node) -> bool {
        junction != START && SKETCH.arcs().any(|arc| (arc.0, arc.1) == (junction, FORBIDDEN[1]))
    }
}

/// An arrow in the right-hand lane of a road.
fn arrow(pad: &mut Pad, [from, to]: [Node; 2], pen: Pen) {
    let (from, to, radius) = (pad.at(from), pad.at(to), pad.radius);
    let (across, down) = ((to.x - from.x) / from.distance(to), (to.y - from.y) / from.distance(to));
    let at = |end: Point, ahead: f32, right: f32| {
        end.shifted(
            (across * ahead - down * right) * radius,
            (down * ahead + across * right) * radius,
        )
    };
    let tip = at(to, -1.2, 0.36);
    pad.scene.line(vec![at(from, 1.2, 0.36), tip], pen);
    pad.scene.line(vec![at(to, -1.6, 0.12), tip, at(to, -1.6, 0.6)], pen);
}

fn no_left_turn(pad: &mut Pad) {
    let size = pad.radius * 1.15;
    let centre = pad.at(FORBIDDEN[1]).shifted(size * 1.85, size * 1.85);
    let at = |(x, y): (f32, f32)| centre.shifted(x * size, y * size);
    let pen = Pen::new(Colour::hex(0x1d1b18), size * 0.15);
    pad.scene.dot(centre, size, RED);
    pad.scene.dot(centre, size * 0.8, Colour::WHITE);
    pad.scene.line([(0.28, 0.52), (0.28, -0.02), (0.1, -0.2), (-0.48, -0.2)].map(at).into(), pen);
    pad.scene.line([(-0.22, -0.46), (-0.5, -0.2), (-0.22, 0.06)].map(at).into(), pen);
    pad.scene.line([(0.6, -0.6), (-0.6, 0.6)].map(at).into(), Pen::new(RED, size * 0.15));
}

impl Figure for Turning {
    type Spec = ();
    type Command = Command;
    type View = SketchView;

    fn new((): ()) -> Self {
        Self::of(Over::USUAL, Player::default())
    }

    fn apply(&mut self, command: Command) {
        self.alert = None;
        if let Command::Over(over) = command {
            *self = Self::of(over, self.player.clone());
            self.player.control(Control::Autoplay);
        }
    }

    /// The numbers are the route's cost, and how often it passes the sign.
    fn view(&self) -> SketchView {
        let (setting, title) = match self.over {
            Over::Unsigned => ("unsigned", "Ignoring the sign"),
            Over::Junctions => ("junctions", "Searching over junctions"),
            Over::Roads => ("roads", "Searching over roads"),
        };
        let result = format!("{title}: {}", words::counted(self.route.cost as usize, "minute"));
        let label = format!("Streets from S to G, with no left turn at X. {result}.");
        SketchView {
            boards: SKETCH.board("default", label),
            player: self.player.view(),
            tally: if self.player.is_at_end() { result } else { title.into() },
            narration: self.narration(),
            setting,
            numbers: vec![
                self.route.cost as u64,
                self.junctions().filter(|&node| node == FORBIDDEN[1]).count() as u64,
            ],
            alert: self.alert.clone(),
            spoken: if self.player.is_playing() { String::new() } else { self.narration() },
        }
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }

    fn reset(&mut self) {
        self.apply(Command::Over(Over::USUAL));
    }

    fn scene(&self, _: usize, surface: Surface) -> Scene {
        let (mut pad, settled) =
            (SKETCH.on(surface), &Vec::from_iter(self.trace.order().take(self.player.step()))[..]);
        let (theme, radius) = (pad.theme, pad.radius);
        let amber = theme.text(Algorithm::Dijkstra);
        for &(one, other, minutes) in SKETCH.edges {
            pad.edge(one, other, Pen::new(theme.floor.mix(theme.faint, 0.2), radius * 1.5));
            let middle = pad.at(one).towards(pad.at(other), 0.5);
            let (side, is_level) = (radius * 1.35, pad.at(one).y == pad.at(other).y);
            let inwards = if middle.y < surface.height * 0.3 { side } else { -side };
            let beside =
                if is_level { middle.shifted(0.0, inwards) } else { middle.shifted(-side, 0.0) };
            pad.scene.label(
                Label::new(minutes.to_string(), beside, pad.number_size(), theme.ink)
                    .face(Face::Plain),
            );
        }
        let is_over = self.player.is_at_end();
        for &node in settled {
            let from =
                self.trace.best(node, self.player.step()).and_then(|relaxation| relaxation.from);
            let Some(from) = from else { continue };
            let pen = match self.route.nodes.contains(&node) && is_over {
                true => Pen::new(
                    if self.over == Over::Unsigned { RED } else { theme.ink },
                    radius * 0.22,
                ),
                false => Pen::new(amber, radius * if is_over { 0.08 } else { 0.16 }),
            };
            arrow(&mut pad, [from, node].map(|node| self.nodes[node as usize].1), pen);
        }
        for junction in SKETCH.nodes() {
            // Over roads, a junction is never settled.
            match self.over != Over::Roads && settled.contains(&junction) {
                true => pad.vertex(junction, amber, amber, theme.floor),
                false => pad.vertex(junction, theme.ink, theme.floor, theme.ink),
            }
        }
        no_left_turn(&mut pad);
        pad.scene
    }

    fn link(&self) -> Option<String> {
        (self.over != Over::USUAL)
            .then(|| link::seal(LINK_VERSION, &link::join_numbers([self.over as u64])))
    }

    fn open_link(&mut self, text: &str) {
        let known = |numbers: Vec<usize>| {
            numbers.first().and_then(|&place| Over::ALL.get(place)).ok_or(LinkError::Damaged)
        };
        match link::open(LINK_VERSION, text).and_then(link::split_numbers).and_then(known) {
            Ok(&over) => *self = Self::of(over, self.player.clone()),
            Err(error) => self.alert = Some(error.to_string()),
        }
    }
}
