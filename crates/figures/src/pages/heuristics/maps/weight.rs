//! A\* with its heuristic turned up or down, beside a plot of every setting.

use pathcore::{Algorithm, EdgesOnly, Search, Weight};

use crate::kit::{
    atlas::{Command, Facts, Frame, Map, Role, Subject, Trip},
    link::{self, LinkError},
    picture::{
        Align, Face, Label, Pen, Point, Scene,
        palette::Theme,
        plot::{Axis, Plot},
    },
    run::Run,
    words,
};

const LINK_VERSION: u32 = 1;
/// The slider moves in twentieths, from 0 to 5.
const NOTCHES: u32 = 20;
const HIGHEST: u32 = 5 * NOTCHES;
/// The settings plotted, closest together where the curve bends.
const PLOTTED: [u32; 18] = [0, 10, 15, 18, 20, 21, 22, 24, 26, 28, 30, 35, 40, 50, 60, 70, 80, 100];

pub struct Weighted {
    notch: u32,
    runs: Vec<Run>,
    plotted_trip: Option<Trip>,
    /// Each plotted notch, with the cells searched and the cost.
    curve: Vec<(u32, f64, f64)>,
}

impl Default for Weighted {
    fn default() -> Self {
        Self { notch: NOTCHES, runs: Vec::new(), plotted_trip: None, curve: Vec::new() }
    }
}

fn weight(notch: u32) -> Weight {
    Weight::new(f64::from(notch) / f64::from(NOTCHES)).unwrap_or(Weight::ONE)
}

fn weight_text(notch: u32) -> String {
    words::number(weight(notch).get(), 2)
}

impl Weighted {
    fn draw_plot(&self, scene: &mut Scene) {
        let run = &self.runs[0];
        let now = (self.notch, run.steps() as f64, run.grid.real_cost(run.cost().unwrap_or(0)));
        let mut curve = self.curve.clone();
        curve.insert(curve.partition_point(|sample| sample.0 < self.notch), now);

        let most = |of: fn(&(u32, f64, f64)) -> f64| self.curve.iter().map(of).fold(0.0, f64::max);
        let (cheapest, highest) = (curve[0].2, most(|sample| sample.2).max(now.2));
        let up = Axis::spanning(cheapest * 0.98, highest);
        let plot = Plot {
            across: Axis::spanning(0.0, most(|sample| sample.1)),
            up,
            surface: scene.surface,
        };
        plot.draw_axes(scene, "cells expanded", "cost of the route");

        let theme = Theme::new(scene.surface.dark);
        let colour = theme.fill(Algorithm::AStar);
        let at = |&(_, cells, cost): &(u32, f64, f64)| plot.point(cells, cost);
        let points: Vec<Point> = curve.iter().map(at).collect();
        scene.line(points.clone(), Pen::new(colour.opacity(0.55), 2.0));
        scene.dots(points, 2.5, colour);

        scene.dot(at(&now), 8.5, theme.paper);
        scene.dot(at(&now), 6.5, colour);
        let text = format!("weight {}", weight_text(self.notch));
        let label =
            Label::new(text, at(&now).shifted(10.0, -15.0), 15.0, theme.text(Algorithm::AStar));
        scene.label(
            label.face(Face::Bold).align(Align::Left).halo(theme.paper).kept_on(scene.surface),
        );
        for (notch, name) in [(0, "0: Dijkstra"), (NOTCHES, "1: A*"), (HIGHEST, "5")] {
            let Some(place) = curve.iter().find(|sample| sample.0 == notch).map(at) else {
                continue;
            };
            let label = Label::new(name, place.shifted(6.0, -13.0), 13.0, theme.faint)
                .align(Align::Left)
                .kept_on(scene.surface);
            if scene.has_room_for(&label) && !label.touches([at(&now); 2], 8.5) {
                scene.label(label);
            }
        }
    }
}

impl Subject for Weighted {
    fn search(&mut self, trip: Trip) {
        let grid = Map::Main.grid();
        let query = |notch| trip.query(&grid, Algorithm::AStar).weighted(weight(notch));
        self.runs = vec![Run::new(&grid, query(self.notch))];

        if self.plotted_trip.replace(trip) != Some(trip) {
            let (mut search, heuristic) = (Search::new(), grid.heuristic(&query(0).goals));
            let sample = |notch| {
                let answer = search
                    .run(&EdgesOnly(&*grid), &heuristic, &query(notch))
                    .expect("A* suits a grid");
                (notch, answer.searched as f64, grid.real_cost(answer.cost().unwrap_or(0)))
            };
            self.curve = PLOTTED.map(sample).into();
        }
    }

    fn runs(&self) -> &[Run] {
        &self.runs
    }

    fn draw(&self, frame: &Frame, scene: &mut Scene) {
        if frame.board == 0 { frame.search(scene, &self.runs[0]) } else { self.draw_plot(scene) }
    }

    fn boards(&self) -> usize {
        2
    }

    fn role(&self, board: usize) -> Role {
        if board == 0 { Role::Outward } else { Role::Plot }
    }

    fn describe(&self, board: usize, trip: Trip) -> String {
        if board == 0 {
            let (title, weight) = (trip.title(), weight_text(self.notch));
            return format!("{title}, at weight {weight}. {}", self.runs[0].summary());
        }
        let stated = self.curve.iter().filter(|sample| [0, NOTCHES, HIGHEST].contains(&sample.0));
        stated.fold("Work against cost.".into(), |text, &(notch, cells, cost)| {
            let (cells, cost) = (words::count(cells as usize), words::number(cost, 1));
            format!("{text} Weight {}: {cells} cells, cost {cost}.", weight_text(notch))
        })
    }

    fn facts(&self) -> Facts {
        let caption = match self.notch {
            0 => "No heuristic at all: this is Dijkstra’s search.".into(),
            1..NOTCHES => "Still admissible: cheapest for certain, with extra work.".into(),
            NOTCHES => "Plain A*: cheapest for certain.".into(),
            bold => {
                format!("The route costs at most {} times the cheapest.", weight_text(bold))
            }
        };
        Facts { caption, setting: weight_text(self.notch), ..Facts::default() }
    }

    fn needs_fine(&self, _: Trip) -> bool {
        false
    }

    fn apply(&mut self, command: &Command) -> bool {
        let Command::Weight(weight) = *command else { return false };
        self.notch = ((weight * f64::from(NOTCHES)).round() as u32).min(HIGHEST);
        true
    }

    fn link(&self, _: Trip) -> Option<String> {
        let thousandths = self.notch * 1000 / NOTCHES;
        (self.notch != NOTCHES).then(|| link::seal(LINK_VERSION, &thousandths.to_string()))
    }

    fn open_link(&mut self, text: &str, trip: Trip) -> Result<Trip, LinkError> {
        let payload = link::open(LINK_VERSION, text)?;
        let thousandths: u32 = payload.parse().map_err(|_| LinkError::Damaged)?;
        self.apply(&Command::Weight(f64::from(thousandths) / 1000.0));
        Ok(trip)
    }
}
