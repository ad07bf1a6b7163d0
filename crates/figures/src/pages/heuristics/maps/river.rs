//! Every cheapest route from the start at once, thicker where more of them share the way.

use pathcore::{Algorithm, End, Node, Query, Space};

use crate::kit::{
    atlas::{
        Facts, Frame, Map, Role, Subject, Trip,
        marks::{BELOW, THEME},
        places,
    },
    picture::{Colour, Pen, Point, Scene},
    run::Run,
    words,
};

/// A stream is drawn in one of this many widths, each for three times the flow of the last.
const WIDTHS: usize = 9;

#[derive(Default)]
pub struct River {
    runs: Vec<Run>,
    /// Each cell in the order expanded, with the cell that its route arrives from.
    links: Vec<(Node, Node)>,
}

impl River {
    /// For each cell, how many of the first `step` routes pass through it.
    fn flow(&self, step: usize) -> Vec<u32> {
        let mut flow = vec![0; self.runs[0].grid.node_count()];
        for &(node, parent) in self.links.iter().take(step.saturating_sub(1)).rev() {
            flow[node as usize] += 1;
            flow[parent as usize] += flow[node as usize];
        }
        flow
    }
}

impl Subject for River {
    fn search(&mut self, trip: Trip) {
        let grid = Map::Main.grid();
        let start = places::node(&grid, trip.end(End::Start));
        let run = Run::new(&grid, Query::new(Algorithm::Dijkstra, start, []));
        self.links = run
            .replay
            .expansions(usize::MAX)
            .filter_map(|expansion| Some((expansion.of.node, expansion.of.from?)))
            .collect();
        self.runs = vec![run];
    }

    fn runs(&self) -> &[Run] {
        &self.runs
    }

    fn draw(&self, frame: &Frame, scene: &mut Scene) {
        let flow = self.flow(frame.step);
        // Chains of links of one width, so that a long straight stream is a single stroke.
        let mut streams: [Vec<[Point; 2]>; WIDTHS] = Default::default();
        let mut ending_at = vec![(usize::MAX, 0, 0); flow.len()];
        for &(node, parent) in self.links.iter().take(frame.step.saturating_sub(1)) {
            let class = (flow[node as usize].ilog(3) as usize).min(WIDTHS - 1);
            let (heading, end) = (node.wrapping_sub(parent), frame.lens.centre(node));
            let strokes = &mut streams[class];
            let index = match ending_at[parent as usize] {
                (width, way, index) if (width, way) == (class, heading) => index,
                _ => {
                    strokes.push([frame.lens.centre(parent), end]);
                    strokes.len() - 1
                }
            };
            strokes[index][1] = end;
            ending_at[node as usize] = (class, heading, index);
        }

        let (pale, deep) = (THEME.fill(Algorithm::Dijkstra), Colour::hex(0x5c2e00));
        let cell = frame.lens.cell_size();
        for (class, strokes) in streams.into_iter().enumerate() {
            let share = class as f32 / (WIDTHS - 1) as f32;
            let width = (cell * (0.07 + 0.85 * share * share)).max(0.3 + share);
            let colour = pale.mix(deep, 0.2 + 0.8 * share).opacity((0.55 + share).min(1.0));
            if width > 2.0 {
                scene.dots(strokes.iter().map(|stroke| stroke[1]).collect(), width / 2.0, colour);
            }
            scene.segments(strokes, Pen::new(colour, width));
        }
        frame.painter(&self.runs[0]).frontier(scene);
    }

    fn role(&self, _: usize) -> Role {
        Role::Source
    }

    fn label(&self, frame: &Frame, scene: &mut Scene, trip: Trip) {
        frame.end(scene, End::Start, trip.end(End::Start), BELOW, &[]);
    }

    fn title(&self, trip: Trip) -> String {
        format!("From {}", places::describe(trip.end(End::Start)))
    }

    fn describe(&self, _: usize, _: Trip) -> String {
        self.facts().caption + " They merge like the streams of a river."
    }

    fn facts(&self) -> Facts {
        let run = &self.runs[0];
        let start = places::describe(run.grid.cell(run.query.starts[0]));
        let others = words::count(self.links.len());
        Facts {
            caption: format!("The cheapest routes from {start} to all {others} other cells."),
            ..Facts::default()
        }
    }

    fn needs_fine(&self, _: Trip) -> bool {
        false
    }
}
