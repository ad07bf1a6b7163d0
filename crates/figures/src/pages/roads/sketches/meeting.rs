//! A search from both ends whose first meeting is not the answer.

use pathcore::{Algorithm, Cost, EdgesOnly, NoHeuristic, Node, Query, Replay, Search, Side, Trace};

use super::{Sketch, SketchView};
use crate::kit::{
    figure::Figure,
    picture::{Align, Face, Label, Pen, Scene, Surface},
    player::Player,
};

static SKETCH: Sketch = Sketch {
    shape: [16, 9],
    vertices: &[
        ("S", 3.0, 4.0),
        ("G", 13.0, 4.0),
        ("M", 8.0, 1.7),
        ("A", 6.0, 7.0),
        ("B", 10.0, 7.0),
        ("C", 1.1, 7.0),
        ("D", 14.9, 7.0),
    ],
    edges: &[(0, 2, 6), (2, 1, 6), (0, 3, 3), (3, 4, 4), (4, 1, 3), (0, 5, 2), (1, 6, 5)],
};

pub struct Meeting {
    trace: Trace,
    player: Player,
}

impl Meeting {
    fn held(&self, side: Side, node: Node, step: usize) -> Option<Cost> {
        Some(self.trace.relaxation(self.trace.best_on(side, node, step)?.0).cost)
    }

    /// The lowest cost on each side's frontier.
    fn next_costs(&self, step: usize) -> [Cost; 2] {
        Side::BOTH.map(|side| {
            let open = self.trace.open_paths(step).map(|id| self.trace.relaxation(id));
            open.filter(|path| path.side == side).map(|path| path.cost).min().unwrap_or(0)
        })
    }

    fn narration(&self, step: usize) -> String {
        let Some((node, side)) = self.trace.expanded_path(step).map(|id| self.trace.end_of(id))
        else {
            return "One search starts at S and another at G. Whichever has the lower cost waiting goes next.".into();
        };
        let expanded =
            format!("The search from {} expands {}.", SKETCH.name(side as Node), SKETCH.name(node));
        let meetings = self.trace.meetings(step);
        let Some(best) = meetings.last() else { return expanded + " The two have not met." };
        let news = match (best.step == step, meetings.len()) {
            (true, 1) => format!(" They meet at {}, for {}.", SKETCH.name(best.node), best.cost),
            (true, _) => {
                format!(" They meet again at {}, for only {}.", SKETCH.name(best.node), best.cost)
            }
            (false, _) => String::new(),
        };
        let [forward, backward] = self.next_costs(step);
        let (sum, best) = (forward + backward, best.cost);
        let outlook = if sum < best {
            format!("that is under {best}, so go on")
        } else {
            format!("that cannot beat {best}, so stop")
        };
        format!(
            "{expanded}{news} Any route still unseen costs at least {forward} + {backward} = {sum}: {outlook}."
        )
    }
}

impl Figure for Meeting {
    type Spec = ();
    type Command = ();
    type View = SketchView;

    fn new((): ()) -> Self {
        let (mut search, query) = (Search::traced(), Query::new(Algorithm::Bidirectional, 0, [1]));
        search.run(&EdgesOnly(&SKETCH.network()), &NoHeuristic, &query).expect("it suits a graph");
        let (trace, mut player) = (search.into_listener(), Player::default());
        player.load(trace.steps(), 0.3);
        Self { trace, player }
    }

    fn apply(&mut self, (): ()) {}

    /// The numbers are the costs of the meetings.
    fn view(&self) -> SketchView {
        let step = self.player.step();
        let numbers: Vec<_> =
            self.trace.meetings(usize::MAX).iter().map(|meeting| meeting.cost as u64).collect();
        let label = format!(
            "A graph of seven vertices, searched from S and G. The first meeting costs {}, and the best {}.",
            numbers[0],
            numbers[numbers.len() - 1]
        );
        SketchView {
            boards: SKETCH.board("default", label),
            player: self.player.view(),
            tally: self
                .trace
                .meetings(step)
                .last()
                .map_or("No route yet".into(), |best| format!("Best route so far: {}", best.cost)),
            narration: self.narration(step),
            setting: "",
            numbers,
            alert: None,
            spoken: if self.player.is_playing() { String::new() } else { self.narration(step) },
        }
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }

    fn scene(&self, _: usize, surface: Surface) -> Scene {
        let (mut pad, step) = (SKETCH.on(surface), self.player.step());
        let theme = pad.theme;
        let colours = [theme.text(Algorithm::Dijkstra), theme.text(Algorithm::Bidirectional)];
        for side in Side::BOTH {
            let best = self.trace.meetings(step).last();
            let half = best.and_then(|best| self.trace.best_on(side, best.node, step));
            let way = half.map(|(id, _)| self.trace.nodes(id));
            let pen = Pen::new(theme.floor.mix(colours[side as usize], 0.4), pad.radius * 0.7);
            pad.scene
                .line(way.unwrap_or_default().into_iter().map(|node| pad.at(node)).collect(), pen);
        }
        for &(one, other, cost) in SKETCH.edges {
            pad.edge(one, other, Pen::new(theme.faint, 1.5));
            pad.number(cost, pad.at(one).towards(pad.at(other), 0.5), theme.ink, Face::Plain);
        }
        for node in SKETCH.nodes() {
            let taker = Side::BOTH.into_iter().find(|&side| {
                self.trace.expanded_on(side, node).is_some_and(|expanded| expanded <= step)
            });
            match taker.map(|side| colours[side as usize]) {
                Some(colour) => pad.vertex(node, colour, colour, theme.floor),
                None => pad.vertex(node, theme.ink, theme.floor, theme.ink),
            }
            // Each side's tentative cost stands on that side of the vertex.
            let (at, radius) = (pad.at(node), pad.radius);
            let beside =
                at.shifted(0.0, radius * if at.y < surface.height * 0.6 { -1.6 } else { 1.65 });
            let costs = Side::BOTH.map(|side| self.held(side, node, step));
            for (side, sign, align) in [(0, -1.0, Align::Right), (1, 1.0, Align::Left)] {
                let Some(cost) = costs[side] else { continue };
                let (gap, align) = if costs[1 - side].is_some() {
                    (radius * 0.45, align)
                } else {
                    (0.0, Align::Centre)
                };
                pad.scene.label(
                    Label::new(
                        cost.to_string(),
                        beside.shifted(sign * gap, 0.0),
                        radius * 1.05,
                        colours[side],
                    )
                    .face(Face::Bold)
                    .align(align),
                );
            }
            if costs.iter().all(Option::is_some) {
                pad.scene.label(Label::new("+", beside, radius, theme.faint));
            }
        }
        pad.scene
    }
}
