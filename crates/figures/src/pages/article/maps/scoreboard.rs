//! All four routes on one map, and the table of what each cost to find and to drive.

use pathcore::{End, Node};

use crate::kit::{
    atlas::{Facts, Frame, Subject, Trip, marks::THEME},
    picture::{Face, Label, Pen, Scene},
    run::{RACERS, Run, paint},
    words,
};

#[derive(Default)]
pub struct Scoreboard {
    runs: Vec<Run>,
}

impl Subject for Scoreboard {
    fn search(&mut self, trip: Trip) {
        self.runs = trip.run(&RACERS);
    }

    fn runs(&self) -> &[Run] {
        &self.runs
    }

    fn draw(&self, frame: &Frame, scene: &mut Scene) {
        let lens = frame.lens_for(&self.runs[0].grid);
        let width = paint::route_width(&lens);
        // Routes often share a road, so the widest goes underneath and two are dashed.
        let pens = [
            (1, Pen::new(THEME.fill(RACERS[1]), width * 1.6)),
            (2, Pen::new(THEME.text(RACERS[2]), width * 0.7)),
            (0, Pen::new(THEME.fill(RACERS[0]), width * 0.8).dashed(width * 2.5, width * 1.6)),
            (3, Pen::new(THEME.fill(RACERS[3]), width * 0.9).dashed(0.1, width * 1.5)),
        ];
        for (index, pen) in pens {
            let trail = lens.trail(self.runs[index].route());
            if index == 1 {
                scene.cased_line(trail, pen, THEME.floor);
            } else {
                scene.line(trail, pen);
            }
        }
    }

    /// Each route is named where it has the road to itself, if it ever does, and only where there is room.
    fn label(&self, frame: &Frame, scene: &mut Scene, trip: Trip) {
        frame.ends(scene, trip);
        let (lens, size) = (frame.lens_for(&self.runs[0].grid), frame.text_size());
        let marks = [End::Start, End::Goal].map(|end| frame.lens.cell_centre(trip.end(end)));
        for run in &self.runs {
            let shares = [0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2];
            let mut stops = shares
                .map(|share| run.route().get((run.route().len() as f32 * share) as usize).copied());
            tiny_sort::stable::sort_by_key(&mut stops, |stop| {
                self.runs
                    .iter()
                    .filter(|other| stop.is_some_and(|node| other.route().contains(&node)))
                    .count()
            });
            let names = stops.into_iter().flatten().map(|node| {
                Label::new(
                    run.algorithm().name(),
                    lens.centre(node),
                    size,
                    THEME.text(run.algorithm()),
                )
                .face(Face::Bold)
                .kept_on(lens.surface)
            });
            if let Some(name) = frame.clear_of(scene, &marks, names) {
                frame.write(scene, name);
            }
        }
    }

    fn run_on(&self, _: usize) -> Option<&Run> {
        None
    }

    /// A line for each search.
    fn remark(&self, node: Node) -> String {
        let line = |run: &Run| {
            let fate = match run.replay.last_expanded(node, usize::MAX).map(words::ordinal) {
                Some(step) if run.route().contains(&node) => {
                    format!("expanded {step}, on its route")
                }
                Some(step) => format!("expanded {step}"),
                None if run.replay.best(node, usize::MAX).is_some() => {
                    "found, never expanded".into()
                }
                None => "not reached".into(),
            };
            format!("{}: {fate}.", run.algorithm())
        };
        self.runs.iter().map(line).collect::<Vec<_>>().join("\n")
    }

    fn describe(&self, _: usize, trip: Trip) -> String {
        self.runs.iter().fold(trip.title() + ".", |text, run| text + " " + &run.summary())
    }

    /// For each search: cells, share of the land, its bar, cost, its bar.
    fn facts(&self) -> Facts {
        let grid = &self.runs[0].grid;
        let land = (0..grid.width() * grid.height()).filter_map(|node| grid.terrain(node)).count();
        let highest = self.runs.iter().filter_map(|run| run.cost()).max().unwrap_or(0).max(1);
        let row = |run: &Run| {
            let (share, cost) = (run.steps() as f64 / land as f64, run.cost().unwrap_or(0));
            vec![
                words::count(run.steps()),
                words::percent(share),
                words::fixed(share, 3),
                words::fixed(grid.real_cost(cost), 1),
                words::fixed(cost as f64 / highest as f64, 3),
            ]
        };
        Facts { table: self.runs.iter().map(row).collect(), ..Facts::default() }
    }

    fn seconds(&self) -> f64 {
        0.0
    }
}
